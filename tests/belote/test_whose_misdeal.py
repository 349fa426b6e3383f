"""Which deal a misdeal belongs to, and what waiting to report it costs (IV.1, IV.3)."""

import pytest

from tests.belote.shorthand import cards, charged, log
from tests.belote.tables import event, pair
from tests.support.client import codes

BID = "80H P P P P"
PLAYED = f"deal {BID} {cards()}"
MADE = "=80H/N/100"


def sheet(api, text, *more, **setup):
    return api.post(
        "/v1/coinche/sheet", {"first_dealer": "W", "events": [*log(text), *more]} | setup
    )


@pytest.mark.parametrize(("bid", "score"), [("80H", (80, 0)), ("120H", (0, 0))])
def test_a_lone_deal_has_no_next_dealer_to_blame(api, bid, score):
    ruling = api.coinche(dealer="W", events=log(f"{bid} P P P P {cards()} #misdeal"))
    assert (charged(ruling), pair(ruling["result"]["score"])) == (["W misdeal late"], score)


def test_nor_has_one_that_was_passed_out(api):
    assert charged(api.coinche(dealer="W", events=log("P P P P #misdeal"))) == ["W misdeal"]


@pytest.mark.parametrize("deal", [MADE, PLAYED], ids=["result", "cards"])
def test_a_sheet_says_that_it_takes_a_misdeal_as_the_next_dealers(api, deal):
    state = sheet(api, f"{deal} #misdeal")
    (line,) = state["faults"]
    assert (line["seat"], line["deal"], pair(state["totals"])) == ("N", 2, (80, 0))
    assert "next_deal_misdealt" in codes(line["assumptions"] + state["deals"][0]["assumptions"])


@pytest.mark.parametrize("deal", [MADE, PLAYED], ids=["result", "cards"])
@pytest.mark.parametrize("rule", ["void", "played_out"])
def test_the_next_dealers_late_misdeal_leaves_the_last_deal_alone(api, deal, rule):
    state = sheet(api, f"{deal} #misdeal/N/late", house_rules={"late_misdeal": rule})
    (line,) = state["faults"]
    assert (pair(state["totals"]), line["deal"], state["next_deal"]) == (
        (80, 0),
        2,
        {"dealer": "N"},
    )
    assert "next_deal_in_play" in codes(line["assumptions"])
    assert state["tolerances"]["N"]["misdeal"] == 0


@pytest.mark.parametrize("deal", [MADE, PLAYED], ids=["result", "cards"])
def test_any_other_players_is_a_deal_out_of_turn_and_the_sheet_says_so(api, deal):
    state = sheet(api, f"{deal} #misdeal/S/late")
    assert pair(state["totals"]) == (0, 0)
    assert "another_dealer" in codes(state["faults"][0]["assumptions"])


# North-South have 75 points after four tricks, and 92 after five.
@pytest.mark.parametrize(
    ("played", "after", "totals", "dealer"),
    [
        pytest.param(16, "", (0, 0), "W", id="still open"),
        pytest.param(20, "", (80, 0), "N", id="made"),
        pytest.param(31, "", (80, 0), "N", id="the last card but one"),
        pytest.param(20, cards(20), (80, 0), "N", id="played out"),
        pytest.param(20, "=80H/E/100", (80, 80), "E", id="the next result"),
        pytest.param(20, "P P P P", (80, 0), "N", id="the table deals again"),
    ],
)
def test_a_dealer_cannot_cancel_a_contract_that_is_made(api, played, after, totals, dealer):
    state = sheet(api, f"deal {BID} {cards(0, played)} #misdeal {after}")
    assert (pair(state["totals"]), state["next_deal"]) == (totals, {"dealer": dealer})
    assert state["tolerances"]["W"]["misdeal"] == 0


def test_nor_his_own_that_is_beaten(api):
    state = sheet(api, f"deal P 100H P P P P {cards(0, 12)} #misdeal")
    assert pair(state["totals"]) == (160, 0)


@pytest.mark.parametrize(
    ("fault", "more", "flagged"),
    [
        ("#misdeal/late", [], True),
        ("#renonce/E/late", [], True),
        ("#renonce/S/late", [], False),
        ("#misdeal/late", [event("adjust", deal=1, score={"NS": 0, "EW": 0})], False),
        ("#misdeal/late", [event("award", side="EW", points=-100, decides=2)], False),
    ],
)
def test_a_typed_score_that_leaves_the_offenders_points_is_referred(api, fault, more, flagged):
    typed = event("score", score={"NS": 0, "EW": 100})
    state = sheet(api, "", typed, *log(fault), *more)
    deal = state["deals"][0]
    assert codes(deal.get("warnings", [])) == ["late_fault_not_applied"] * flagged
    assert deal.get("referred", False) == state["faults"][0].get("review", False) == flagged


@pytest.mark.parametrize(
    ("text", "totals", "sanction"),
    [
        (f"{BID} N:HJ #misdeal {cards(1)}", (80, 0), "deal_lost"),
        (f"{BID} N:HJ #misdeal #misdeal {cards(1)} #misdeal/after_play", (80, 0), "deal_lost"),
        (f"{BID} N:HJ #misdeal {cards(1, 4)} =80H/N/116", (80, 0), "deal_lost"),
        (f"P 80H P P P P N:HJ #misdeal {cards(1)}", (160, 0), "deal_lost"),
        (f"120H P P P P N:HJ #misdeal {cards(1)}", (0, 0), "deal_lost"),
        (f"N:80H #misdeal E:P S:P W:P N:P {cards()}", (80, 0), "tolerated"),
        (f"120H P P P P #misdeal {cards()}", (0, 160), "tolerated"),
        (f"{BID} N:HJ #misdeal E:H8 {BID} {cards()}", (80, 0), "deal_void"),
    ],
)
def test_a_table_that_plays_on_has_the_deal_scored(api, text, totals, sanction):
    state = sheet(api, f"deal {text}")
    assert (pair(state["totals"]), state["next_deal"]) == (totals, {"dealer": "N"})
    assert [(each["seat"], each["sanction"]) for each in state["faults"]] == [("W", sanction)]


def test_a_won_deal_still_counts_when_the_next_begins_with_its_calls(api):
    state = sheet(api, f"deal {BID} {cards(0, 20)} #misdeal E:80S S:P W:P N:P E:P =80S/E/100")
    assert (pair(state["totals"]), state["next_deal"]) == ((80, 80), {"dealer": "E"})
    assert "dealt_after_won_deal" in codes(state["faults"][0]["assumptions"])


@pytest.mark.parametrize("fault", ["misdeal", "misdeal/W", "renonce/E"])
@pytest.mark.parametrize("begun", ["deal", "deal 80H P"])
def test_a_fault_found_after_the_play_is_not_of_a_deal_that_has_had_none(api, begun, fault):
    state = sheet(api, f"=80H/E/100 {begun} #{fault}/after_play")
    (line,) = state["faults"]
    assert (line["deal"], line["side"], pair(state["totals"])) == (1, "EW", (0, 0))
    assert "last_deal_at_fault" in codes(line["assumptions"])


@pytest.mark.parametrize("deal", [MADE, PLAYED], ids=["result", "cards"])
def test_a_misdeal_found_after_the_play_is_the_finished_deals_whoever_dealt(api, deal):
    state = sheet(api, f"{deal} #misdeal/N/after_play")
    assert (state["faults"][0]["deal"], pair(state["totals"])) == (1, (0, 0))


def test_a_stray_call_does_not_void_a_deal_that_was_to_be_scored(api):
    state = sheet(api, f"deal {BID} N:HJ #misdeal/after_play P {cards(1)}")
    assert pair(state["totals"]) == (80, 0)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_naming_the_last_dealer_says_how_to_reach_his_deal(api, lang):
    made = event("result", contract="80H", declarer="N", declarer_points=100)
    body = {"first_dealer": "N", "events": [made, event("fault", "N", fault="misdeal")]}
    (line,) = api.post(f"/v1/coinche/sheet?lang={lang}", body)["faults"]
    said = {each["code"]: each["message"] for each in line["assumptions"]}
    assert "after_play" in said["another_dealer"]
