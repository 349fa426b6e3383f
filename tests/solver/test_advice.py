import pytest

from tests.support.bridge_table import ELEVEN_TRICKS, events
from tests.support.dealing import without_hands
from tests.support.double_dummy import by_endplay, by_search, deals_with_a_revoke, figures

# The published cases give the play or the outcome, not the deal. These deals fit what they give.
LONG_CLUB = {
    "contract": "2H",
    "declarer": "S",
    "hands": "N:AJ.A542.765.QJT5 8653.Q6.KJ98.K73 Q74.KJ873.42.A96 KT92.T9.AQT3.842",
}
BLOCKED = {
    "contract": "3NT",
    "declarer": "S",
    "hands": "N:432.432.32.AKQ54 987.KQJT.JT9.JT9 A65.A65.87654.32 KQJT.987.AKQ.876",
    "cards": "SK S2 S7 SA C2 C6 CA S8 CK C9",
}


def advice(api, deal, **more):
    findings = api.bridge(**deal | more | {"equity": True})["findings"]
    return [each.get("equity") for each in findings if each["code"] == "revoke"]


def summary(each):
    return each["without_revoke"], each["baseline"], each["review"], *each["clauses"]


def test_a_revoke_that_blocks_a_long_suit_turns_two_down_into_four(api):
    ruling = api.bridge(**BLOCKED, declarer_tricks=5, equity=True)
    equity = ruling["findings"][0].pop("equity")
    assert (*summary(equity), equity["after_revoke"]) == (7, 7, True, "64C1", 5)
    assert "North-South one trick short" in equity["message"]
    assert "only advice" in equity["message"]
    assert ruling == api.bridge(**BLOCKED, declarer_tricks=5, equity=False)
    assert ruling["result"]["declarer_tricks"] == 6


def test_a_repeated_revoke_is_measured_from_after_the_first_with_its_transfer(api):
    cards = "SK SA S3 S4 HA H6 H3 H9 H2 HQ HK C2 HJ D3 H5 S5 S7 S2 SJ S6 CQ C3 C6 C4 C5 CK CA C8"
    first, second = advice(api, LONG_CLUB, cards=f"{cards} C9 HT CT C7", declarer_tricks=10)
    assert (summary(first), first["after_revoke"]) == ((12, 12, True, "64C1"), 12)
    assert summary(second) == (12, 13, True, "64C2(a)")
    assert "cost them nothing" in first["message"]
    assert "cost them nothing" not in second["message"]


def test_declarer_ruffs_out_a_long_suit_by_revoking_twice_and_owes_two_tricks_in_all(api):
    hands = "N:5432.32.A4.AKQ54 9876..QJT98765.7 A.AKQJT98.32.632 KQJT.7654.K.JT98"
    cards = "SK S2 S6 SA HA H4 H2 D5 HK H5 H3 D6 HQ H6 S3 D7 HJ H7 S4 D8"
    cards += " C2 C8 CA C7 CK D9 C3 C9 CQ DT D2 CT C4 DJ H8 CJ HT"
    deal = {"contract": "4H", "declarer": "S", "hands": hands, "cards": cards}
    assert summary(advice(api, deal, declarer_tricks=13)[1]) == (12, 11, True, "64C2(a)")


def test_a_ruff_and_an_overruff_are_measured_as_if_neither_had_revoked(api):
    east, south = advice(api, LONG_CLUB, cards="SK SA H6 H7 H3 H9 HA HQ", declarer_tricks=11)
    assert summary(east)[1:] == (12, True, "64C2(b)")
    assert summary(south)[1:] == (12, False, "64C2(b)")


@pytest.mark.parametrize(("total", "review"), [(12, False), (13, True)])
def test_dummys_revoke_costs_no_transfer_but_may_have_damaged_the_defence(api, total, review):
    (dummy,) = advice(api, LONG_CLUB, cards="SK H2 S3 S4 HA", declarer_tricks=total)
    assert summary(dummy) == (12, 12, review, "64C1")


def test_the_figures_come_before_the_end_and_the_review_waits_for_it(api):
    assert summary(advice(api, BLOCKED)[0]) == (7, 7, None, "64C1")


def test_a_revoke_that_is_not_established_gets_no_advice(api):
    assert advice(api, BLOCKED, cards="SK S2 S7 SA C2 C6 CA S8") == [None]


def test_without_the_hands_the_ruling_stands(api):
    ruling = api.bridge(**without_hands(BLOCKED), declarer_tricks=5, equity=True)
    equity = ruling["findings"][0].pop("equity")
    assert (equity["unavailable"], equity["review"]) == ("hands_unknown", None)
    assert ruling == api.bridge(**without_hands(BLOCKED), declarer_tricks=5)


def test_once_the_director_has_adjusted_there_is_nothing_to_review(api):
    adjust = {"type": "adjust", "declarer_tricks": 6}
    assert summary(advice(api, BLOCKED, events=[adjust])[0]) == (7, 7, None, "64C1")


@pytest.mark.parametrize(
    ("deal", "log", "reason"),
    [
        (LONG_CLUB, "SK S:H3 N:SA E:S3 S:HK", "irregular_play"),
        (LONG_CLUB, "SK E+exposed_card+S8 E+exposed_card+S6 SA S3 S4 HA H6", "other_duty"),
        ({"contract": "4H", "declarer": "S"}, ELEVEN_TRICKS + "S2 D2 C2 H2 W:S3 !N", "corrected"),
    ],
)
def test_a_revoke_that_leaves_nothing_to_solve(api, deal, log, reason):
    assert advice(api, deal, events=events(log))[0]["unavailable"] == reason


def test_when_a_dummy_without_rights_spoke_first_only_the_defenders_score_may_change(api):
    log = events("N+dummy_lost_rights", BLOCKED["cards"].replace("S8", "S8 !N"))
    (each,) = advice(api, BLOCKED, cards=None, events=log, declarer_tricks=5)
    assert summary(each) == (7, 7, True, "43B3")
    assert "keeps that score" in each["message"]


def test_only_bridge_has_equity(api):
    assert api.refusal("/v1/coinche/deal", {"equity": True})[0] == "/equity"


@pytest.mark.parametrize(
    ("oracle", "first", "last"),
    [(by_endplay, 1, 9), (by_search, 11, 12)],
    ids=["endplay", "search"],
)
def test_random_revokes_with_the_hands_rebuilt_from_the_play(api, oracle, first, last):
    deals = deals_with_a_revoke(40, first, last)
    batch = [without_hands(deal.request) | {"equity": True} for deal in deals]
    rulings = api.send("POST", "/v1/bridge/batch", json={"deals": batch}).json["rulings"]
    for deal, ruling in zip(deals, rulings, strict=True):
        equity, expected = ruling["findings"][0]["equity"], figures(deal, oracle)
        assert [equity["without_revoke"], equity["after_revoke"]] == expected
        gain = ruling["result"]["declarer_tricks"] - expected[0]
        defender = (deal.revoke[0] in "NS") != (ruling["contract"]["declarer"] in "NS")
        assert equity["review"] == (gain < 0 if defender else gain > 0)


def test_a_batch_shares_one_allowance_and_the_next_request_has_its_own(api):
    deal = deals_with_a_revoke(1, 11, 11)[0].request | {"equity": True}
    rulings = api.send("POST", "/v1/bridge/batch", json={"deals": [deal] * 102}).json["rulings"]
    reasons = [each["findings"][0]["equity"].get("unavailable") for each in rulings]
    assert reasons == [None] * 100 + ["over_budget"] * 2
    assert rulings[-1]["result"] == rulings[0]["result"]
    assert "unavailable" not in advice(api, deal)[0]
