"""A whole game: rotation, the ladders, and the end."""

import pytest

from tests.belote.tables import (
    CONTREE,
    FFB,
    WHOLE,
    acts,
    event,
    fault,
    new_deal,
    pair,
    result,
    sheet,
)
from tests.support.client import codes

PASSED = event("result", contract="pass")


def capot(seat, doubling=""):
    return result(f"capotH{doubling}", seat, 162, declarer_tricks=8)


def sanctions(state):
    return [each["sanction"] for each in state["faults"]]


def test_deals_by_cards_and_by_result_go_round_the_table(api):
    passes = [event("deal"), *acts("call", "P P P P")]
    state = sheet(api, new_deal(), *acts("card", WHOLE), result("90S", "E", 80), *passes, PASSED)
    assert [deal["dealer"] for deal in state["deals"]] == ["W", "N", "E", "S"]
    assert [pair(deal["totals"]) for deal in state["deals"]] == [(80, 0), *[(240, 0)] * 3]
    assert state["next_deal"] == {"dealer": "W"}


def test_a_dealer_out_of_turn_is_shown(api):
    assert sheet(api, PASSED, PASSED | {"dealer": "W"})["deals"][1]["dealer_due"] == "E"


def test_1010_wins_and_1000_does_not(api):
    assert sheet(api, capot("N", "XX"))["winner"] is None
    before = [capot("N", "X"), capot("N"), result("160H", "N", 160)]
    state = sheet(api, *before, result("100H", "N", 100))
    assert (state["totals"]["NS"], state["winner"], state["finished"]) == (1010, "NS", True)
    strict = {"house_rules": {"target_must_be": "exceeded"}}
    assert sheet(api, *before, result("100H", "N", 100), **strict)["winner"] is None


@pytest.mark.parametrize(
    ("kind", "seats", "expected", "totals"),
    [
        pytest.param(
            "misdeal",
            "NSNN",
            ["tolerated", "tolerated", "penalty", "penalty"],
            (0, 160),
            id="misdeal",
        ),
        pytest.param(
            "renonce", "EWE", ["tolerated", "tolerated", "penalty"], (80, 0), id="renonce"
        ),
        pytest.param(
            "table_talk",
            "NESN",
            ["tolerated", "tolerated", "penalty", "penalty"],
            (-160, 0),
            id="table talk",
        ),
        pytest.param(
            "slow_play", "EWE", ["tolerated", "penalty", "game_lost"], (0, -80), id="slow play"
        ),
        pytest.param(
            "bid_slip", "NSN", ["tolerated", "tolerated", "recorded"], (0, 0), id="bid slip"
        ),
        pytest.param("signalling", "NN", ["referred", "referred"], (0, 0), id="signalling"),
    ],
)
@pytest.mark.parametrize("where", ["no deal", "in a deal", "between deals"])
def test_a_ladder(api, kind, seats, expected, totals, where):
    faults = [fault(kind, seat) for seat in seats]
    events = {
        "no deal": faults,
        "in a deal": [event("deal"), *faults],
        "between deals": [each for one in faults for each in (PASSED, one)],
    }[where]
    state = sheet(api, *events)
    assert (sanctions(state), pair(state["totals"])) == (expected, totals)
    assert state["winner"] == ("NS" if kind == "slow_play" else None)


@pytest.mark.parametrize(
    ("house_rules", "totals"),
    [
        pytest.param({"conduct_penalties": "to_opponents"}, (0, 160), id="paid to the opponents"),
        pytest.param({"table_talk_counted": "per_player"}, (-80, 0), id="counted per player"),
        pytest.param({"penalties_repeat": False}, (-80, 0), id="penalty only once"),
        pytest.param(
            {"table_talk_penalty": 50, "table_talk_tolerated": 0}, (-150, 0), id="no tolerance"
        ),
        pytest.param({"tolerances_last": "deal"}, (-80, 0), id="tolerance renewed each deal"),
    ],
)
def test_each_reading_of_a_ladder_is_an_option(api, house_rules, totals):
    north, south = fault("table_talk", "N"), fault("table_talk", "S")
    state = sheet(api, north, south, PASSED, north, house_rules=house_rules)
    assert pair(state["totals"]) == totals


def test_the_state_shows_the_tolerances_left(api):
    left = sheet(api, fault("misdeal"), fault("table_talk", "E"))["tolerances"]
    whole = dict.fromkeys(["bid_slip", "misdeal", "renonce", "table_talk", "slow_play"], 1)
    talked = whole | {"table_talk": 0}
    assert left == {"N": whole | {"misdeal": 0}, "E": talked, "S": whole, "W": talked}
    assert sheet(api, rules=FFB)["tolerances"]["N"] == {}


def test_a_caught_renonce_and_a_reported_one_share_a_ladder(api):
    state = sheet(api, fault("renonce", "E"), new_deal(), *acts("card", "HJ D7 !"))
    assert (sanctions(state), pair(state["totals"])) == (["tolerated", "penalty"], (80, 0))


def test_the_clock_feeds_the_ladders(api):
    calls = [
        event("call", call=call, at=f"2025-03-01T20:0{n}:00Z")
        for n, call in enumerate(["80H", "X", "XX"])
    ]
    cards = [
        event("card", card=card, at=f"2025-03-01T20:{n}0:00Z")
        for n, card in enumerate(["SA", "S7", "S8"], 1)
    ]
    state = sheet(api, event("deal", dealer="W"), *calls, *cards)
    assert [(each["fault"], each["seat"], each["sanction"]) for each in state["faults"]] == [
        ("bid_slip", "S", "tolerated"),
        ("slow_play", "N", "tolerated"),
        ("slow_play", "E", "tolerated"),
        ("slow_play", "S", "penalty"),
    ]


def test_one_slip_is_withdrawn_in_a_game_and_the_next_stands(api):
    slip = [event("deal", dealer="W"), *acts("call", "120H"), fault("bid_slip", "N")]
    first = sheet(api, *slip)["current"]
    assert (first["contract"], first["next"]["seat"]) == (None, "N")
    second = sheet(api, *slip, *acts("call", "P P P P"), *slip)
    assert (second["current"]["contract"]["code"], second["current"]["next"]["seat"]) == (
        "120H",
        "E",
    )
    assert sanctions(second) == ["tolerated", "recorded"]


def test_an_illegal_call_is_one_slip_even_when_it_is_also_reported(api):
    state = sheet(api, event("deal", dealer="W"), *acts("call", "90H 80S"), fault("bid_slip", "E"))
    assert (sanctions(state), state["tolerances"]["E"]["bid_slip"]) == (["tolerated"], 0)


def test_an_unnoticed_renonce_stays_off_the_sheet_until_the_deal_ends(api):
    start = [new_deal(), *acts("card", "HJ D7 HQ")]
    state, clean = sheet(api, *start), sheet(api, new_deal())
    assert [state[key] == clean[key] for key in ("faults", "totals", "tolerances")] == [True] * 3
    assert sanctions(sheet(api, *start, event("attention"))) == ["deal_lost"]
    ended = sheet(api, *start, result("80H", "N", 60))
    assert (pair(ended["totals"]), ended["faults"][0]["review"]) == ((0, 0), True)
    assert ended["tolerances"] == clean["tolerances"]


def test_a_late_fault_in_a_result_has_its_line(api):
    (line,) = sheet(api, result("80H", "N", 90, late_faults=["NS"]))["faults"]
    assert (line["side"], line["sanction"], line["clauses"]) == ("NS", "deal_lost", ["IV.3"])


@pytest.mark.parametrize(("redeal", "dealer"), [("same_dealer", "W"), ("next_dealer", "N")])
@pytest.mark.parametrize("cards", ["", "HJ"])
def test_who_deals_after_a_misdeal(api, redeal, dealer, cards):
    events = [new_deal(), *acts("card", cards), fault("misdeal")]
    state = sheet(api, *events, house_rules={"redeal": redeal})
    assert (state["deals"][0]["result"]["void"], state["next_deal"]["dealer"]) == (True, dealer)
    assert state["tolerances"]["W"]["misdeal"] == 0


def test_a_misdeal_after_a_finished_deal_is_the_next_dealers(api):
    for deal in ([new_deal(), *acts("card", WHOLE)], [result("80H", "N", 116, dealer="W")]):
        state = sheet(api, *deal, fault("misdeal"))
        assert [(each["deal"], each["seat"]) for each in state["faults"]] == [(2, "N")]
        assert (pair(state["totals"]), state["next_deal"]["dealer"]) == ((80, 0), "N")


def test_the_calls_may_follow_a_misdeal_at_once(api):
    state = sheet(api, event("deal", dealer="W"), fault("misdeal"), *acts("call", "80H"))
    assert (state["deals"], state["current"]["contract"]["declarer"]) == ([], "N")


def test_only_the_first_deal_may_be_shuffled(api):
    shuffled = [event("deal", shuffled=True), *acts("call", "P P P P")]
    faults = sheet(api, *shuffled, *shuffled)["faults"]
    assert [(each["deal"], each["fault"]) for each in faults] == [(2, "irregular_deal")]


def test_a_penalty_during_a_deal_wins_only_when_the_deal_ends(api):
    events = [capot("N", "XX"), capot("E", "XX"), new_deal(), *[fault("renonce", "E")] * 2]
    assert sheet(api, *events)["winner"] is None
    assert sheet(api, *events, result("80H", "N", 70))["winner"] == "EW"
    events[2] = new_deal() | {"declarer": "E"}
    tied = sheet(api, *events, result("80H", "E", 90))
    assert (pair(tied["totals"]), tied["winner"]) == ((1080, 1080), None)
    assert "tie_past_target" in codes(tied["assumptions"])
    rules = {"house_rules": {"tie_past_target": "last_deal_winners"}}
    assert sheet(api, *events, result("80H", "E", 90), **rules)["winner"] == "EW"


def test_a_side_with_no_trick_cannot_win_on_its_belote(api):
    events = [result("100H", "E", 110), capot("N") | {"belote": "EW"}]
    rules = {"rules": FFB, "house_rules": {"target": 2000}}
    events = [capot("E", "X"), capot("E"), result("140H", "E", 140), *events]
    state = sheet(api, *events, **rules)
    assert (state["totals"]["EW"], state["winner"]) == (2010, None)
    assert sheet(api, *events, PASSED, capot("N"), **rules)["winner"] is None
    assert sheet(api, *events, result("80H", "N", 140), **rules)["winner"] == "EW"
    assert sheet(api, *events, rules=CONTREE)["winner"] == "EW"


def test_the_last_deal_can_be_counted_exactly(api):
    for exact, total, winner in ((False, 210, "NS"), (True, 206, None)):
        rules = {"rules": CONTREE, "house_rules": {"target": 210, "last_deal_exact": exact}}
        state = sheet(api, result("100H", "N", 106), **rules)
        assert (state["totals"]["NS"], state["winner"]) == (total, winner)


def test_an_amendment_changes_the_score_and_keeps_the_faults(api):
    talk = [fault("table_talk", "E")] * 2
    amend = result("80H", "N", 70) | {"type": "amend", "deal": 1}
    state = sheet(api, new_deal(), *talk, *acts("card", WHOLE), PASSED, amend)
    assert (pair(state["totals"]), sanctions(state)) == ((0, 80), ["tolerated", "penalty"])


def test_a_penalty_between_deals_waits_for_the_next_to_end(api):
    events = [capot("N", "XX"), capot("E", "XX"), *[fault("renonce", "E")] * 2]
    state = sheet(api, *events)
    assert (state["winner"], "target_checked" in codes(state["assumptions"])) == (None, True)
    assert sheet(api, *events, result("100H", "E", 100))["winner"] == "EW"
    assert sheet(api, *events, house_rules={"target_checked": "between_deals"})["winner"] == "NS"


@pytest.mark.parametrize(
    "last",
    [
        pytest.param([result("80H", "N", 116)], id="won by a result"),
        pytest.param([new_deal(), *acts("card", WHOLE)], id="won card by card"),
    ],
)
def test_a_fault_after_the_win_is_noted_and_changes_nothing(api, last):
    state = sheet(api, capot("N", "XX"), *last, *[fault("table_talk", "N")] * 2)
    assert (state["totals"]["NS"], state["winner"]) == (1080, "NS")
    assert sanctions(state) == ["recorded"] * 2


def test_the_organiser_can_lift_a_late_penalty_by_amending(api):
    deal = [new_deal() | {"declarer": "E"}, *acts("card", "SA D7"), result("80H", "E", 90)]
    assert pair(sheet(api, *deal)["totals"]) == (0, 0)
    state = sheet(api, *deal, result("80H", "E", 90) | {"type": "amend", "deal": 1})
    assert (pair(state["totals"]), sanctions(state)) == ((0, 80), ["recorded"])


def test_a_misdeal_is_not_the_end_of_a_deal_however_it_is_entered(api):
    for misdeal in ([fault("misdeal")], [event("deal"), fault("misdeal")]):
        events = [capot("N", "XX"), *misdeal * 2]
        state = sheet(api, *events)
        assert (pair(state["totals"]), state["winner"]) == ((1080, 0), None)
        assert sheet(api, *events, PASSED)["winner"] == "NS"
        assert (
            sheet(api, *events, house_rules={"target_checked": "between_deals"})["winner"] == "NS"
        )


def test_a_misdeal_names_the_player_who_deals_next(api):
    state = sheet(api, PASSED, fault("misdeal", "S"))
    assert state["next_deal"]["dealer"] == "E"
    assert "East to deal again" in state["faults"][0]["message"]


def test_a_deal_that_was_passed_on_shows_its_real_dealer(api):
    events = [event("deal", dealer="W"), fault("misdeal"), *acts("call", "P P P P")]
    state = sheet(api, *events, house_rules={"redeal": "next_dealer"})
    assert (state["deals"][0]["dealer"], state["next_deal"]["dealer"]) == ("N", "E")


def test_the_first_dealer_is_owned_up_to_when_nobody_gave_it(api):
    for given, listed in (({}, True), ({"dealer": "N"}, False)):
        first, second = sheet(api, PASSED | given, PASSED)["deals"]
        current = sheet(api, event("deal", **given))["current"]
        assert ["dealer" in codes(each["assumptions"]) for each in (first, current, second)] == [
            listed,
            listed,
            False,
        ]
    for seat, listed in ((None, True), ("N", False)):
        (line,) = sheet(api, fault("misdeal", seat))["faults"]
        assert ("dealer" in codes(line["assumptions"])) is listed


def test_a_result_keeps_the_late_faults_of_its_deal_event(api):
    deal, made = event("deal", contract="100H", declarer="N"), result("100H", "N", 120)
    on_deal = sheet(api, deal | {"late_faults": ["NS"]}, made)
    on_result = sheet(api, deal, made | {"late_faults": ["NS"]})
    assert on_deal["totals"] == on_result["totals"] == {"NS": 0, "EW": 0}


@pytest.mark.parametrize(
    "start",
    [
        pytest.param([event("deal", dealer="N")], id="in a deal"),
        pytest.param([PASSED | {"dealer": "W"}], id="between deals"),
    ],
)
@pytest.mark.parametrize(("seat", "flagged"), [("N", False), ("E", True)])
def test_a_misdeal_charged_to_a_player_who_was_not_due_to_deal_says_so(api, start, seat, flagged):
    (line,) = sheet(api, *start, fault("misdeal", seat))["faults"]
    assert (line["seat"], "another_dealer" in codes(line["assumptions"])) == (seat, flagged)


@pytest.mark.parametrize(
    "late_faults", [pytest.param([], id="no fault"), pytest.param(["EW"], id="late fault")]
)
def test_rounding_does_not_win_an_exact_last_deal_even_after_a_late_fault(api, late_faults):
    rules = {"rules": CONTREE, "house_rules": {"last_deal_exact": True, "target": 190}}
    state = sheet(api, result("80H", "N", 106, late_faults=late_faults), **rules)
    assert (state["totals"]["NS"], state["winner"]) == (80 + 106, None)


def test_a_misdeal_that_the_dealing_shows_and_the_table_reports_counts_once(api):
    log = event("deal", dealer="W", packets=[4, 4]), fault("misdeal")
    state = sheet(api, *log, house_rules={"irregular_deal": "misdeal"})
    assert pair(state["totals"]) == (0, 0)
    assert [each["fault"] for each in state["faults"]].count("misdeal") == 1


def test_a_slow_card_that_is_taken_back_and_then_reported_counts_once(api):
    lead = event("card", card="SA", at="2026-01-01T20:00:00Z")
    slow = event("card", card="D7", at="2026-01-01T20:01:10Z")
    state = sheet(api, new_deal(), lead, slow, event("attention"), fault("slow_play", "E"))
    assert [each["fault"] for each in state["faults"]] == ["slow_play", "renonce"]


def test_a_deal_in_which_the_game_is_forfeited_does_not_count(api):
    slow, cards = fault("slow_play", "E"), acts("card", WHOLE)
    state = sheet(api, slow, slow, new_deal(), *cards[:5], slow, *cards[5:])
    assert (state["winner"], pair(state["totals"])) == ("NS", (0, -80))
    assert state["deals"][0]["counted"] is False


def test_a_penalty_after_a_deal_is_not_in_that_deals_totals(api):
    state = sheet(api, result("80H", "N", 90), *[fault("table_talk", "N")] * 2)
    assert (state["deals"][0]["totals"]["NS"], state["totals"]["NS"]) == (80, 0)


def test_where_one_trick_can_win_the_game_no_points_do_not_prove_one(api):
    (line,) = sheet(api, result("80H", "N", 0), rules=FFB)["deals"]
    assert "no_capot" in codes(line["assumptions"])


@pytest.mark.parametrize(
    ("cards", "late_misdeal"),
    [
        pytest.param("", "void", id="before the lead"),
        pytest.param("HJ", "void", id="after the lead"),
        pytest.param("HJ", "played_out", id="in a deal that is played out"),
        pytest.param(WHOLE, "void", id="at the count"),
    ],
)
def test_a_second_misdeal_gives_80_however_late_it_is_reported(api, cards, late_misdeal):
    deal = new_deal() | {"contract": "120H"}
    events = [fault("misdeal", "W"), deal, *acts("card", cards), fault("misdeal", "W")]
    state = sheet(api, *events, house_rules={"late_misdeal": late_misdeal})
    assert [pair(each["points"]) for each in state["faults"]] == [(0, 0), (80, 0)]
    assert pair(state["totals"]) == (80, 0)
