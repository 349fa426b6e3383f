"""A ruling that comes while play has moved on, or has stopped. South plays 4S, and West leads."""

import pytest

from tests.support.bridge_table import HANDS, attention, penalty_cards, ruled

TWO_LEADS = "W:HK W+second_card+DK N:H2"
EAST_REVOKES = "W:HK N:H2 E:D8", attention("W", offender="E")
WEST_REVOKES = "W:HK N:H2 E:H3 S:H4  W:C9 N:C2 E:C7 S:CA  S:SA W:DT N:S3", attention(offender="W")
TWO_TRICKS = "W:HK N:HA E:H3 S:H4  N:HQ E:H6 S:H5 W:H8"
CONCEDED = "W:HK N:H2 E:H3 S:H4 W@11"


@pytest.fixture(params=[HANDS, None], ids=["hands", "no hands"])
def table(api, request):
    return lambda *log: ruled(api, *log, hands=request.param)


def charges(ruling):
    return sorted((each["code"], each["seat"]) for each in ruling["findings"])


def last_trick(ruling):
    return " ".join(ruling["tricks"][-1]["cards"])


@pytest.mark.parametrize("rest", ["=play_DK N:D2", "N:D2", "W:DK N:D2"])
def test_the_next_card_takes_no_pick_away(table, rest):
    """58B2, and 58B3 for dummy's card."""
    ruling = table(TWO_LEADS, rest, "E:D8 S:D5")
    assert (charges(ruling), last_trick(ruling)) == ([("exposed_card", "W")], "DK D2 D8 D5")
    assert penalty_cards(ruling) == {"HK": "major"}


@pytest.mark.parametrize(
    ("rest", "code"), [("", "extra_card"), ("=play_H9", "exposed_card")], ids=["58B4", "picked"]
)
def test_a_second_card_belongs_to_the_trick_named_if_the_record_allows(table, rest, code):
    report = {"type": "fault", "fault": "second_card", "seat": "E", "card": "H9", "trick": 1}
    assert charges(table(TWO_TRICKS, report, rest)) == [(code, "E")]


@pytest.mark.parametrize(
    ("fault", "charge"),
    [("dummy_unbidden", ("dummy_played", "N")), ("dummy_misnamed", ("misnamed_card", "S"))],
)
@pytest.mark.parametrize(
    ("log", "revoker", "cards", "trick"),
    [(EAST_REVOKES, "E", "N:HA E:H3", "HK HA H3"), (WEST_REVOKES, "W", "W:S2 N:S5", "SA S2 S5")],
    ids=["before the revoke", "after it"],
)
def test_dummys_card_goes_back_during_a_correction(api, fault, charge, log, revoker, cards, trick):
    """45D1 and 45C4(b)."""
    ruling = ruled(api, *log, f"N+{fault}", cards)
    assert (charges(ruling), last_trick(ruling)) == ([charge, ("revoke", revoker)], trick)


@pytest.mark.parametrize(
    "log",
    [
        [*EAST_REVOKES, "S:H4 E:H3 N+dummy_unbidden !S =keep"],
        [*WEST_REVOKES, "N+dummy_unbidden W:S2 =keep"],
    ],
)
def test_a_correction_may_go_on_with_dummys_card_as_it_was(api, log):
    assert last_trick(ruled(api, *log)) in ("HK H2 H3 H4", "SA S2 S3")


def test_dummys_card_stayed_if_the_one_offered_for_it_is_played_later(api):
    ruling = ruled(api, *EAST_REVOKES, "N+dummy_unbidden N:HA E:H3 S:H4  W:HJ N:HA")
    assert last_trick(ruling) == "HJ HA"


@pytest.mark.parametrize("stop", [["S@10"], ["S@10 !W"], ["S:C6", attention("W", offender="S")]])
def test_a_misled_lead_is_excused_once_play_has_stopped(table, stop):
    """47E1."""
    ruling = table("E:D8", *stop, "E+told_to_lead")
    (found,) = ruling["findings"]
    assert ("47E1" in found["clauses"], ruling["tricks"]) == (True, [])


@pytest.mark.parametrize(
    ("log", "status"),
    [("!S !E", "cancelled"), ("!N !S !E", "cancelled"), ("!S !E =tricks_10", "adjudicated")],
)
def test_partner_stops_a_concession_though_another_spoke_first(table, log, status):
    """68B2."""
    assert table(CONCEDED, log)["claim"]["status"] == status
