"""Results as a table gives them, and what the sheet makes of them."""

import pytest

from tests.belote.tables import fault
from tests.core.sheets import (
    COUNTED,
    DOWN,
    GAME,
    MADE,
    PASSED,
    award,
    refused,
    sheet,
    totals,
    typed,
)
from tests.support.client import codes


@pytest.mark.parametrize(
    ("contract", "made", "score"),
    [
        pytest.param("100", True, (100, 0), id="II.3 the bid"),
        pytest.param(100, False, (0, 160), id="II.2 a failure, bid as a number"),
        pytest.param("100 coinché", True, (200, 0), id="II.3 coinched"),
        pytest.param("90xx", False, (0, 640), id="II.4 surcoinched"),
        pytest.param("Capot", True, (250, 0), id="II.1 capot"),
        pytest.param("capot", False, (0, 160), id="II.2 a failed capot"),
    ],
)
def test_a_side_a_level_and_made_or_down(api, contract, made, score):
    state = sheet(api, MADE | {"contract": contract, "declarer": "nord-sud", "made": made})
    (deal,) = state["deals"]
    assert totals(state) == score
    assert (deal["contract"]["declarer"], deal["contract"]["strain"]) == ("NS", "")
    said = " ".join(each["message"] for each in deal["result"]["items"] + deal["assumptions"][:1])
    said = said.replace("North-South", "")
    assert not any(word in said for word in ("North", "South", " in ", "spade"))
    assert deal["result"]["points"] is None or (contract, made) == ("Capot", True)


@pytest.mark.parametrize(
    ("result", "rules", "pointer"),
    [
        pytest.param(MADE, "pagat", "declarer_points", id="the score needs the points"),
        pytest.param(COUNTED | {"made": False}, "lanespirit", "made", id="the points say made"),
        pytest.param(MADE | {"declarer_tricks": 0}, "lanespirit", "made", id="no trick"),
        pytest.param(MADE | {"contract": "75"}, "lanespirit", "contract", id="no such bid"),
        pytest.param(MADE | {"made": None}, "lanespirit", "declarer_points", id="no outcome"),
    ],
)
def test_a_result_that_cannot_be_scored(api, result, rules, pointer):
    assert refused(api, result, rules=rules) == f"/events/0/{pointer}"


def test_a_failure_needs_no_points_under_pagat(api):
    assert totals(sheet(api, DOWN, rules="pagat")) == (0, 160 + 100)


def test_a_short_result_finishes_a_deal_with_its_suit_and_taker(api):
    begun = {"type": "deal", "contract": "100H", "declarer": "S"}
    contract = sheet(api, begun, MADE)["deals"][0]["contract"]
    assert (contract["code"], contract["declarer"]) == ("100H", "S")
    assert refused(api, begun, MADE | {"declarer": "EW"}) == "/events/1/declarer"


def test_a_game_begun_on_paper(api):
    state = sheet(api, award("NS", 700, note="Paper"), award("EW", 420), typed(250, 0), MADE)
    assert (totals(state), state["winner"]) == ((1050, 420), "NS")
    assert [(each["number"], each["entered"]) for each in state["deals"]] == [
        (1, "score"),
        (2, "result"),
    ]
    assert state["awards"][0]["note"] == "Paper"


def test_a_game_of_so_many_deals_leaves_out_pass_outs(api):
    rules = {"deals": 2, "pass_out_dealer": "same", "target": 50}
    state = sheet(api, MADE, PASSED, house_rules=rules)
    assert (state["finished"], state["deals_left"], state["next_deal"]) == (
        False,
        1,
        {"dealer": "E"},
    )
    assert sheet(api, MADE, PASSED, DOWN, house_rules=rules)["winner"] == "EW"


@pytest.mark.parametrize(
    ("options", "bid", "score"),
    [
        pytest.param({}, 90, (110, 0), id="it helps and is scored"),
        pytest.param({"belote_scored": False}, 90, (90, 0), id="it helps and is not scored"),
        pytest.param({"belote_helps_from": 100}, 90, (20, 160), id="too low to be helped"),
        pytest.param({"belote_helps_from": 100}, 100, (120, 0), id="high enough"),
    ],
)
def test_what_a_belote_does(api, options, bid, score):
    result = COUNTED | {"contract": f"{bid}H", "declarer_points": 85, "belote": "NS"}
    assert totals(sheet(api, result, house_rules={"belote": "either_side", **options})) == score


def test_the_award_for_a_late_fault(api):
    rules = {"late_fault": "deal_lost", "late_fault_award": 250}
    assert totals(sheet(api, COUNTED | {"late_faults": ["NS"]}, house_rules=rules)) == (0, 250)


@pytest.mark.parametrize(
    ("typo", "hint"), [("litige", None), ("targt", "target"), ("multiplier", "coinche_multiplier")]
)
def test_only_a_near_option_is_suggested(api, typo, hint):
    detail = api.client.post("/v1/coinche/sheet", json={"house_rules": {typo: 1}}).json["detail"]
    assert (hint in detail) if hint else ("mean" not in detail)


def test_annonces_for_both_sides(api):
    result = COUNTED | {"annonces": {"NS": 20, "EW": 50}}
    (deal,) = sheet(api, result, rules="ffb-coinche-2015")["deals"]
    assert codes(deal["warnings"]) == ["annonces_both_sides"]


def test_a_misdeal_does_not_silently_change_the_first_dealer(api):
    state = sheet(api, fault("misdeal", "N"), first_dealer="E")
    assert state["next_deal"] == {"dealer": "E"}
    assert "another_dealer" in codes(state["faults"][0]["assumptions"])
    assert "misdealer_dealt_first" in codes(
        sheet(api, fault("misdeal", "S"))["faults"][0]["assumptions"]
    )


@pytest.mark.parametrize(
    ("events", "options", "why"),
    [
        ([award("NS", 1010)], {}, "deal_must_end"),
        ([typed(1010, 0)], {"target_must_be": "exceeded"}, "target_not_exceeded"),
        ([typed(1010, 1010)], {}, "tied_past_target"),
        (
            [typed(1000, 0), DOWN | {"belote": "NS"}],
            {"belote": "either_side", "win_on_belote_alone": False},
            "belote_alone",
        ),
    ],
)
def test_a_side_at_the_target_is_told_why_it_has_not_won(api, events, options, why):
    state = sheet(api, *events, house_rules=options)
    assert (state["winner"], codes(state["warnings"])) == (None, [why])


def test_boards_follow_a_pass_out_and_a_correction(api):
    state = sheet(api, GAME, PASSED | {"board": 7}, GAME, game="bridge")
    assert [deal["board"] for deal in state["deals"]] == [1, 7, 8]
    state = sheet(api, GAME, GAME, GAME | {"type": "amend", "deal": 1, "board": 13}, game="bridge")
    # Law 2: both sides are vulnerable on board 13, and neither on board 14.
    assert [(deal["board"], deal["score"]["NS"]) for deal in state["deals"]] == [
        (13, 620),
        (14, 420),
    ]


def test_a_board_entered_twice(api):
    first, second = sheet(api, *[GAME | {"board": 2}] * 2, game="bridge")["deals"]
    assert ("warnings" in first, codes(second["warnings"])) == (False, ["board_repeated"])


def test_a_revoke_on_a_bridge_line(api):
    (deal,) = sheet(api, GAME | {"revoke": {"side": "NS", "tricks": 2}}, game="bridge")["deals"]
    result = deal["result"]
    assert (result["table_tricks"], result["transferred"], deal["score"]["NS"]) == (10, 2, -100)
    slam = GAME | {"declarer_tricks": 13, "revoke": {"side": "EW", "tricks": 1}}
    assert refused(api, slam, game="bridge") == "/events/0/revoke"


def test_a_rubber_marks_its_games_and_takes_no_bare_points(api):
    assert sheet(api, GAME, game="bridge", scoring="rubber")["deals"][0]["game_won"] == "NS"
    assert refused(api, typed(120, 0), game="bridge", scoring="rubber") == "/events/0/score"


@pytest.mark.parametrize(
    ("game", "result", "score"),
    [
        ("coinche", {"contract": "100X", "made": True}, {"NS": 0, "EW": 200}),
        ("belote", {"declarer_points": 100}, {"NS": 62, "EW": 100}),
        ("belote", {"made": False}, {"NS": 162, "EW": 0}),
        (
            "bridge",
            {"contract": "4S", "declarer_tricks": 10, "vulnerable": "EW"},
            {"NS": -620, "EW": 620},
        ),
    ],
)
def test_one_score_is_asked_for_as_it_is_entered(api, game, result, score):
    assert api.post(f"/v1/{game}/score", {"declarer": "EW", **result})["score"] == score
