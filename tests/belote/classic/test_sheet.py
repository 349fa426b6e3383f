"""A game of classic belote: the held points, the dealer and the end."""

import pytest

from tests.belote.classic.tables import CONCOURS, PASS_OUT, begun, sheet, standing, took
from tests.belote.tables import HANDS, WHOLE, event, fault
from tests.core.sheets import typed
from tests.live.tables import Table

# North-South have 81 held, and East-West score 81.
LITIGE = took("N", 81)
END, LOST = event("end"), {"late_fault": "deal_lost"}
AFTER_A_LITIGE = {
    "the defence wins the next deal": ([took("E", 50)], {}, (162 + 81, 81, 0)),
    "a pass-out": ([PASS_OUT], {}, (0, 81, 81)),
    "a pass-out, then a deal": ([PASS_OUT, took("E", 100)], {}, (62, 81 + 100 + 81, 0)),
    "a misdeal": ([*begun("HJ"), fault("misdeal")], {}, (0, 81, 81)),
    "a deal in progress": (begun("HJ"), {}, (0, 81, 81)),
    "a deal card by card": (begun(WHOLE), {}, (136 + 81, 81 + 46, 0)),
    "a result that finishes a deal": (
        [*begun("HJ"), took("N", 116)],
        {},
        (136 + 81, 127, 0),
    ),
    "a second litige pays": ([took("E", 81)], {"second_litige": "pays_defence"}, (162, 81, 81)),
    "the winners committed a fault": ([took("E", 100, late_faults=["EW"])], LOST, (243, 81, 0)),
    "a fault in a tied deal": ([took("E", 81, late_faults=["NS"])], LOST, (0, 81 + 243, 0)),
    "a referred fault": ([took("E", 100, late_faults=["EW"])], {}, (62, 262, 0)),
    "the players stop": ([END], {}, (81, 81, 0)),
    "the players stop after a pass-out": ([PASS_OUT, END], {}, (81, 81, 0)),
    "the last deal ties too": ([took("E", 81)], {"deals": 2}, (162, 162, 0)),
    "nobody scores them": ([END], {"litige_on_last_deal": "lost"}, (0, 81, 81)),
    "the defence reaches the target": ([], {"target": 80}, (0, 81, 81)),
    "the players stop in mid-deal": ([*begun("HJ"), END], {}, (81, 81, 0)),
    "an end after the target": ([END], {"target": 80}, (0, 81, 81)),
    "a forfeit": ([event("forfeit", side="EW")], {}, (0, 81, 81)),
    "an award": ([event("award", side="NS", points=10)], {}, (10, 81, 81)),
    "a dedans with no count": ([took("EW", made=False, belote="EW")], {}, (243, 81 + 20, 0)),
    "typed without them": ([typed(100, 62)], {}, (181, 143, 0)),
    "typed with them": ([typed(181, 62)], {}, (181, 143, 0)),
    "typed as a tie": ([typed(81, 81)], {}, (81, 162, 81)),
    "the litige is struck": ([took("E", 100), event("strike", seq=1)], {}, (62, 100, 0)),
    "the next deal is struck": ([took("E", 100), event("strike", seq=2)], {}, (0, 81, 81)),
    "the litige is adjusted": ([typed(81, 81) | {"type": "adjust", "deal": 1}], {}, (81, 81, 0)),
    "the next deal is adjusted": (
        [took("E", 100), typed(62, 150) | {"type": "adjust", "deal": 2}],
        {},
        (62, 231, 0),
    ),
    "undone": ([took("E", 100), event("undo")], {}, (0, 81, 81)),
    "amended": ([took("E", 100), took("N", 82) | {"type": "amend", "deal": 1}], {}, (144, 180, 0)),
}


@pytest.mark.parametrize(
    ("events", "house_rules", "expected"), AFTER_A_LITIGE.values(), ids=AFTER_A_LITIGE
)
def test_what_becomes_of_held_points(api, events, house_rules, expected):
    assert standing(sheet(api, LITIGE, *events, house_rules=house_rules)) == expected


def test_held_points_can_win_the_game(api):
    state = sheet(api, LITIGE, took("N", 100), house_rules={"target": 180})
    assert (state["winner"], state["deals"][1]["score"]["NS"]) == ("NS", 181)


def test_the_federation_plays_to_1000(api):
    capot = took("N", declarer_tricks=8)
    assert [sheet(api, *[capot] * count)["winner"] for count in (3, 4)] == [None, "NS"]


def test_a_concours_lasts_12_deals_with_a_litige_counted_and_a_pass_out_not(api):
    eleven = [LITIGE, PASS_OUT, *[took("N", 120)] * 10]
    assert not sheet(api, *eleven, rules=CONCOURS)["finished"]
    state = sheet(api, *eleven, took("E", 100), rules=CONCOURS)
    assert (state["winner"], sum(standing(state))) == ("NS", 12 * 162)


@pytest.mark.parametrize(("rules", "dealer"), [("ffb-belote-2016", "E"), (CONCOURS, "N")])
def test_who_deals_after_a_pass_out(api, rules, dealer):
    assert sheet(api, PASS_OUT | {"dealer": "N"}, rules=rules)["next_deal"]["dealer"] == dealer


@pytest.mark.parametrize(
    ("result", "field"),
    [
        (took("EW", 90), "declarer"),
        (took("E", 90), "declarer"),
        (took("N", 116, contract="S"), "contract"),
    ],
)
def test_a_result_may_not_contradict_the_take(api, result, field):
    events = [*begun("HJ"), result]
    assert api.refusal("/v1/belote/sheet", {"events": events})[0] == f"/events/3/{field}"


@pytest.mark.parametrize(
    ("result", "field"),
    [(took("NS", made=True), "declarer_points"), (took("NS", 81, made=False), "made")],
)
def test_only_a_dedans_is_told_by_made_alone(api, result, field):
    assert api.refusal("/v1/belote/sheet", {"events": [result]})[0] == f"/events/0/{field}"


def test_a_refusal_names_the_suits(api):
    events = [*begun("HJ"), took("N", 116, contract="S")]
    detail = api.refusal("/v1/belote/sheet", {"events": events})[1]
    assert "in hearts, not spades" in detail


def test_a_live_game_keeps_held_points_and_shows_them_with_the_turned_card(api):
    table = Table(api, "belote")
    for each in (LITIGE, took("E", 81), *begun("HJ")):
        table.add(each)
    assert standing(table.get("", table.spectator).json) == (81, 81, 162)
    deal = table.get("/events", table.spectator).json["events"][2]
    assert (deal["turned"], "hands" in deal) == ("H9", False)
    assert standing(table.add(took("N", 116))) == (81 + 136 + 162, 81 + 46, 0)


@pytest.mark.parametrize(
    ("score", "after"),
    [
        pytest.param((100, 60), (181, 141, 0), id="rounded"),
        pytest.param((0, 0), (0, 81, 81), id="annulled"),
        pytest.param((180, 60), (180, 141, 0), id="rounded, and included"),
    ],
)
def test_held_points_are_not_taken_to_be_in_a_score_too_low_for_them(api, score, after):
    assert standing(sheet(api, took("NS", 81), typed(*score))) == after


def test_an_adjusted_score_says_that_it_includes_the_held_points(api):
    adjust = event("adjust", deal=2, score={"NS": 0, "EW": 162})
    deal = sheet(api, took("NS", 81), took("EW", 100), adjust)["deals"][1]
    assert "held_in_typed_score" in [each["code"] for each in deal["assumptions"]]


def test_a_stopped_deal_whose_fault_is_struck_waits_for_its_result(api):
    renonce = event("fault", fault="renonce", seat="E")
    log = [*begun(), renonce, took("EW", 100), event("strike", seq=3)]
    state = sheet(api, *log, rules="belote-concours")
    assert (standing(state), state["faults"], state["deals_left"]) == ((62, 100, 0), [], 11)
    assert [each["code"] for each in state["deals"][0]["warnings"]] == ["deal_unscored"]
    assert state["next_deal"] == {"dealer": "E"}
    amend = event("amend", deal=1, declarer="N", declarer_points=90)
    state = sheet(api, *log, amend, rules="belote-concours")
    assert (standing(state), state["deals_left"]) == ((152, 172, 0), 10)


@pytest.mark.parametrize(
    ("passes", "taker", "suit", "hands", "status"),
    [
        pytest.param(0, "N", "S", {}, 200, id="the passes were not recorded"),
        pytest.param(4, "N", "H", {}, 422, id="the turned suit in round two"),
        pytest.param(1, "N", "H", {}, 422, id="he has refused it"),
        pytest.param(1, "NS", "H", {}, 200, id="his partner has not"),
        pytest.param(7, "NS", None, {}, 422, id="both have passed twice"),
        pytest.param(7, "EW", None, {}, 200, id="the dealer has the last word"),
        pytest.param(0, "EW", "H", HANDS, 422, id="the other side holds the turned card"),
        pytest.param(0, "NS", "H", HANDS, 200, id="the takers hold it"),
    ],
)
def test_a_result_keeps_to_the_turned_card(api, passes, taker, suit, hands, status):
    deal = event("deal", dealer="W", turned="H9", hands=hands)
    events = [deal, *[event("call", call="pass")] * passes, took(taker, 100, contract=suit)]
    assert api.client.post("/v1/belote/sheet", json={"events": events}).status_code == status


def test_a_stopped_deal_is_closed_by_naming_the_takers_and_goes_with_its_fault(api):
    log = [event("deal"), event("fault", fault="renonce", seat="N", found="late"), took("NS")]
    assert standing(sheet(api, *log, rules=CONCOURS)) == (0, 162, 0)
    state = sheet(api, *log, event("strike", seq=2), rules=CONCOURS)
    assert (standing(state), state["faults"], state["deals_left"]) == ((0, 0, 0), [], 12)
