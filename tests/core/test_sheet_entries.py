"""Results as a table gives them, the referee's word, names, strict games and the export."""

import csv
import io

import pytest

from tests.live.tables import UNDO, Table, as_a_sheet

MADE = {"type": "result", "contract": "100", "declarer": "NS", "made": True}
DOWN = MADE | {"made": False}
COUNTED = {"type": "result", "contract": "100H", "declarer": "N", "declarer_points": 112}
PASSED = {"type": "result", "contract": "pass"}
GAME = {"type": "result", "contract": "4S", "declarer": "NS", "declarer_tricks": 10}
LITIGE = {"type": "result", "declarer": "NS", "declarer_points": 81}


def sheet(api, *events, game="coinche", lang="en", **setup):
    return api.post(f"/v1/{game}/sheet?lang={lang}", {**setup, "events": events})


def refused(api, *events, game="coinche", **setup):
    return api.refusal(f"/v1/{game}/sheet", {**setup, "events": events})[0]


def totals(state):
    return state["totals"]["NS"], state["totals"]["EW"]


def codes(remarks):
    return [each["code"] for each in remarks]


def fault(kind, seat):
    return {"type": "fault", "fault": kind, "seat": seat}


def award(side, points, **more):
    return {"type": "award", "side": side, "points": points, **more}


def typed(ns, ew, **more):
    return {"type": "score", "score": {"NS": ns, "EW": ew}, **more}


def strike(seq):
    return {"type": "strike", "seq": seq}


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


def test_a_penalty_after_the_last_deal_reopens_the_game(api):
    assert not sheet(api, typed("+1010", 0), award("NS", "−80"))["finished"]
    state = sheet(api, typed(100, 90), award("NS", -80), house_rules={"deals": 1})
    assert state["winner"] == "EW"


def test_a_referred_deal_is_marked_until_it_is_decided(api):
    late = COUNTED | {"late_faults": ["NS"]}
    decision = {"type": "adjust", "deal": 1, "score": {"NS": 0, "EW": 160}, "note": "It mattered"}
    for waiting in ([], [award("EW", 10)], [decision, UNDO], [decision, strike(3)]):
        state = sheet(api, late, MADE, *waiting)
        assert (state["deals"][0]["referred"], state["faults"][0]["review"]) == (True, True)
    state = sheet(api, late, MADE, decision)
    deal, (line,) = state["deals"][0], state["faults"]
    assert (totals(state), deal["adjusted"]) == ((100, 160), {"seq": 3, "note": "It mattered"})
    assert ("referred" in deal, line["review"], line["decided_by"]) == (False, False, 3)
    assert sum(each["points"] for each in deal["result"]["items"] if each["side"] == "EW") == 160


def test_an_award_decides_a_signal(api):
    events = MADE, fault("signalling", "E"), MADE
    assert sheet(api, *events)["faults"][0]["review"]
    assert not sheet(api, *events, award("EW", 0, decides=2))["faults"][0]["review"]


@pytest.mark.parametrize(("game", "deal"), [("coinche", MADE), ("bridge", GAME)])
def test_the_side_that_walks_out_does_not_win(api, game, deal):
    forfeit = {"type": "forfeit", "side": "NS", "note": "Left"}
    state = sheet(api, deal, forfeit, game=game)
    assert (state["winner"], state["finished"], state["forfeit"]["note"]) == ("EW", True, "Left")
    assert refused(api, deal, forfeit, deal, game=game) == "/events/2"
    assert len(sheet(api, deal, forfeit, strike(2), deal, game=game)["deals"]) == 2
    state = sheet(api, deal, {"type": "end", "seat": "S"}, game=game)
    assert (state["winner"], codes(state["warnings"])) == (None, ["ended_by_leader"])
    assert sheet(api, deal, {"type": "end", "seat": "E"}, game=game)["winner"] == "NS"


def test_a_deal_entered_twice_is_struck_although_it_ended_the_game(api):
    twice = typed(600, 0), typed(600, 0)
    assert sheet(api, *twice)["winner"] == "NS"
    state = sheet(api, *twice, strike(1), MADE)
    assert (totals(state), state["finished"], state["next_deal"]) == (
        (700, 0),
        False,
        {"dealer": "S"},
    )
    assert sheet(api, *twice, strike(1), UNDO)["winner"] == "NS"


def test_an_amendment_keeps_to_its_deal_when_the_numbers_move(api):
    amend = typed(5, 0) | {"type": "amend", "deal": 2}
    assert totals(sheet(api, typed(100, 0), typed(10, 0), typed(1000, 0), amend, strike(1))) == (
        1005,
        0,
    )


@pytest.mark.parametrize(
    "seq", [2, 4, 5, 6, 9], ids=["struck", "a call", "a strike", "itself", "none"]
)
def test_what_cannot_be_struck(api, seq):
    events = MADE, MADE, {"type": "deal"}, {"type": "call", "call": "80H"}, strike(2)
    assert refused(api, *events, strike(seq)) == "/events/5/seq"


def test_a_struck_misdeal_lets_the_deal_go_on(api):
    begun = {"type": "deal"}, {"type": "call", "call": "80H"}
    state = sheet(api, *begun, fault("misdeal", "N"), strike(3))
    assert (state["current"]["contract"]["code"], state["faults"], state["deals"]) == (
        "80H",
        [],
        [],
    )


@pytest.mark.parametrize(
    ("game", "setup", "result"),
    [
        ("coinche", {}, MADE | {"dealer": "W", "note": "Quick"}),
        ("coinche", {}, typed(90, 70)),
        ("belote", {}, LITIGE),
        ("bridge", {}, GAME | {"board": 7, "revoke": {"side": "EW", "tricks": 1}}),
        ("bridge", {}, typed(-50, 50, board=3)),
        ("bridge", {"scoring": "rubber"}, GAME | {"honours": {"NS": 100}}),
    ],
)
def test_an_entry_sent_back_changes_nothing(api, game, setup, result):
    (deal,) = sheet(api, result, game=game, **setup)["deals"]
    amend = {"type": "amend", "deal": 1, **deal["entry"]}
    assert sheet(api, result, amend, game=game, **setup)["deals"] == [deal | {"amended": True}]


def test_a_rename_reaches_frozen_deals_and_names_stay_text(api):
    table = Table(api, "coinche", players={"E": "élise"}, teams=["Bleus", "{0} <b>"])
    before = table.add(MADE, *[fault("table_talk", "E")] * 3, MADE, MADE)
    assert before["faults"][2]["message"] == (
        "élise talked about the cards. It is the third fault of this kind for {0} <b>."
        " That costs {0} <b> 80 points."
    )
    after = table.add({"type": "rename", "teams": {"NS": ""}, "players": {"N": "Ana", "S": "Luc"}})
    assert after["deals"][0]["result"]["items"][0]["message"].startswith("Ana and Luc make")
    assert table.add(UNDO)["deals"] == before["deals"]
    table.add(*[fault("misdeal", "E")] * 2)
    assert (
        "deuxième faute de ce genre d'élise" in table.get("?lang=fr").json["faults"][-1]["message"]
    )


def test_a_copy_from_the_set_up_and_the_log(api):
    setup = {"house_rules": {"target": 500}, "first_dealer": "W", "teams": {"NS": "Bleus"}}
    table = Table(api, "coinche", strict=True, **setup)
    state = table.add(MADE, DOWN, UNDO, MADE, strike(1), award("EW", -20), {"type": "deal"})
    names = ("rules", "house_rules", "teams", "first_dealer", "strict")
    copy = Table(api, "coinche", events=table.log(), **{name: state[name] for name in names})
    assert as_a_sheet(copy.get().json) == as_a_sheet(state)
    assert state["created_at"] <= state["updated_at"] < state["expires_at"]


def test_first_events_are_added_once_or_refuse_the_game(api):
    sent = {"json": {"game": "coinche", "events": [MADE]}, "headers": {"Idempotency-Key": "copy"}}
    first, again = (api.send("POST", "/v1/games", **sent).json for _ in range(2))
    assert (first["seq"], again) == (1, first)
    assert (
        api.refusal("/v1/games", {"game": "coinche", "events": [MADE, strike(5)]})[0]
        == "/events/1/seq"
    )


@pytest.mark.parametrize(
    ("lang", "separator", "contract"), [("en", ",", "100 in hearts"), ("fr", ";", "100 à cœur")]
)
def test_the_spreadsheet(api, lang, separator, contract):
    table = Table(api, "coinche", teams={"NS": "=1+1", "EW": "Zoé;@x,-y"}, players={"N": "+33"})
    table.add(COUNTED, award("EW", -80, note='\t=cmd|"a"'), DOWN, strike(3), typed(10, 20))
    response = table.get(f"?lang={lang}", table.spectator | {"Accept": "text/csv"})
    assert response.data.startswith(b"\xef\xbb\xbf")
    text = response.data.decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(text), delimiter=separator))
    assert rows[1][5] == contract
    assert [row[7:11] for row in rows[1:]] == [
        ["100", "0", "100", "0"],
        ["0", "-80", "100", "-80"],
        ["10", "20", "110", "-60"],
    ]
    for delimiter in ",;\t":  # Even when it is opened in the wrong language.
        for row in csv.reader(io.StringIO(text), delimiter=delimiter):
            cells = (cell.strip(' "') for cell in row)
            assert not [c for c in cells if c.startswith(tuple("=+-@")) and not c[1].isdigit()]
    assert rows[1][4] == "'+33"


@pytest.mark.parametrize(
    ("game", "legal", "move", "code"),
    [
        ("bridge", ["1S"], {"type": "call", "call": "1H"}, "insufficient_bid"),
        ("bridge", ["1S", "pass", "pass", "pass"], {"type": "card", "card": "W:SA"}, "out_of_turn"),
        ("coinche", ["90S"], {"type": "call", "call": "80H"}, "insufficient_bid"),
        ("belote", [], {"type": "call", "call": "W:H"}, "out_of_turn"),
    ],
)
def test_a_strict_game_refuses_an_illegal_move(api, game, legal, move, code):
    table = Table(api, game, strict=True)
    before = table.add({"type": "deal"}, *({"type": "call", "call": call} for call in legal))
    problem = table.send(award("NS", 1), move).json
    assert (problem["code"], codes(problem["findings"])) == ("illegal_move", [code])
    assert (problem["errors"][0]["pointer"], table.get().json) == ("/events/1", before)


@pytest.mark.parametrize("game", ["bridge", "coinche", "belote"])
def test_a_strict_game_takes_a_whole_deal_but_no_revoke(api, game):
    for planted, status in (({}, 200), ({"fault": "revoke"}, 422)):
        deal = api.post(f"/v1/{game}/sample", {"seed": 3, **planted})
        events = [
            {"type": "deal", **{k: deal[k] for k in ("dealer", "hands", "turned") if k in deal}},
            *({"type": "call", "call": call} for call in deal["calls"]),
            *({"type": "card", "card": card} for card in deal["cards"]),
        ]
        response = Table(api, game, strict=True).send(*events)
        assert response.status_code == status
        assert codes(response.json.get("findings", [])) == [*planted.values()]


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
    assert (hint or "mean") in detail if hint else "mean" not in detail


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


def test_striking_a_litige_takes_its_held_points_away(api):
    events = LITIGE, LITIGE | {"declarer_points": 100}
    assert totals(sheet(api, *events, game="belote")) == (100 + 81, 81 + 62)
    assert totals(sheet(api, *events, strike(1), game="belote")) == (100, 62)


@pytest.mark.parametrize(
    "correction", [GAME | {"type": "amend", "deal": 1}, None], ids=["amend", "strike"]
)
def test_a_long_game_with_twenty_corrections_passes(api, correction):
    events = [GAME] * 220
    for seq in range(1, 21):
        events += [correction or strike(seq), GAME]
    assert len(sheet(api, *events, game="bridge")["deals"]) == (240 if correction else 220)


def test_endless_corrections_are_refused(api):
    attention = {"type": "attention"}
    events = [{"type": "deal"}, *[attention] * 438, *[attention, UNDO] * 80]
    answer = api.client.post("/v1/bridge/sheet", json={"events": events}).json
    assert "too many undo and amend" in answer["detail"]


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


def test_the_export_counts_held_points_that_go_back_at_the_end(api):
    body = {"events": [LITIGE, {"type": "end"}]}
    text = api.client.post("/v1/belote/sheet", json=body, headers={"Accept": "text/csv"}).text
    *_, details, ns, ew, total_ns, total_ew, _ = [*csv.reader(io.StringIO(text))][-1]
    assert (ns, ew, total_ns, total_ew) == ("81", "0", "81", "81")
    assert "81 held points go back" in details
