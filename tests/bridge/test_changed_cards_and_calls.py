"""A card of dummy's or a call is changed, and the record says little of it. South plays 4S."""

import pytest

from tests.support.bridge_table import HANDS, events, ruled

# South takes nine tricks, with no irregularity.
PLAY = (
    "HK H2 H4 HA SA S2 S4 S3 SJ S6 SQ S7 DK D4 D2 D6 D3 D9 DA D7 D5 DT D8 DJ H6 H5 HQ H3 "
    "HT H9 H7 S8 C2 C4 CQ C8 C6 C9 CK CA CT C7 CJ C3 DQ S9 C5 S5 ST H8 SK HJ"
)
DOWN_ONE = {"NS": -50, "EW": 50}


@pytest.mark.parametrize(
    ("place", "unbidden", "followers"),
    [(10, "SK", 0), (10, "S5", 1), (10, "SK", 1), (12, "D8", 1), (12, "D8", 3), (34, "C7", 1)],
)
def test_a_bare_card_replaces_dummys_unbidden_one(api, place, unbidden, followers):
    """45D1: the card goes back, and nobody else has done anything wrong."""
    cards, resumed = PLAY.split(), place + 1 + followers
    before = [*cards[:place], unbidden, *cards[place + 1 : resumed]]
    report = {"type": "fault", "fault": "dummy_unbidden", "card": unbidden}
    ruling = ruled(api, *before, report, cards[place], *cards[resumed:], hands=None)
    assert [each["code"] for each in ruling["findings"]] == ["dummy_played"]
    assert ruling["result"]["score"] == DOWN_ONE


@pytest.mark.parametrize(
    ("calls", "option"),
    [
        ("pass S:1S 4S", "reading_6_unintended_then_keep"),
        ("2H S:1S pass 4S", "reading_6_unintended"),
    ],
)
def test_a_director_who_is_asked_may_rule_the_call_a_slip(api, calls, option):
    """25A1 and 25A6: South mends his call, and West keeps or changes his own."""
    deal = {"board": 1, "calls": f"pass pass 1H {calls} pass pass pass", "cards": PLAY}
    assert option in api.bridge(**deal)["next"]["options"]
    ruling = api.bridge(**deal, events=events(f"={option}"))
    assert (ruling["findings"], ruling["result"]["score"]) == ([], DOWN_ONE)


@pytest.mark.parametrize("hands", [HANDS, None], ids=["hands", "no hands"])
@pytest.mark.parametrize(("card", "referred"), [("D8", True), ("C7", False)])
def test_a_revoke_over_a_misnamed_card_is_for_the_director(api, hands, card, referred):
    """45C4(b) frees only a card that was legal."""
    report = {"type": "fault", "fault": "dummy_misnamed"}
    ruling = ruled(api, f"C9 C2 {card}", report, hands=hands)
    assert ("Law 62" in ruling["findings"][0]["message"]) == referred
