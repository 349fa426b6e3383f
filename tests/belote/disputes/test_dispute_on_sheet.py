"""A dispute opened from a sheet, and its events appended to that sheet."""

import pytest

from tests.belote.disputes.asking import RULEBOOKS, interviewed, opened_from

MISDEAL = {"situation": "misdeal", "mistake": "cards", "already_scored": False}
RENONCE = {"situation": "renonce", "mistake": "did_not_follow", "already_scored": False}
FAULTS = [
    RENONCE | {"seen_at_once": True},
    RENONCE | {"seen_at_once": False},
    RENONCE | {"seen_at_once": False, "already_scored": True},
    *(MISDEAL | {"found": found} for found in ("in_time", "during_play", "after_play")),
    MISDEAL | {"found": "after_play", "already_scored": True},
    *({"situation": "table_talk", "remark": remark} for remark in ("about_cards", "signal")),
    {"situation": "slow_play", "waiting_for": "card", "over_time": True},
    {
        "situation": "belote",
        "announced": True,
        "by_takers": True,
        "held_both": True,
        "said": "both",
    },
]
AT_COINCHE = [
    {"situation": "bid_slip", "mistake": "regretted", "next_spoke": False},
    {"situation": "bid_slip", "mistake": "insufficient"},
    {
        "situation": "late_coinche",
        "call": "coinche",
        "since": "partner_bid",
        "on_capot": False,
        "in_turn": True,
    },
]
HOUSE = {"redeal": "next_dealer", "penalties_repeat": False, "tolerances_last": "deal"}
TABLES = [*((*each, {}) for each in RULEBOOKS), ("coinche", "lanespirit", HOUSE)]


def contract(game):
    return {"contract": "80H" if game == "coinche" else "H", "declarer": "E"}


def result(game):
    return {"type": "result", **contract(game), "declarer_points": 100}


def sheet(api, game, setup, events):
    response = api.client.post(f"/v1/{game}/sheet", json={**setup, "events": events})
    assert response.status_code == 200, (events, response.text)
    return response.json


@pytest.mark.parametrize("deal_open", [False, True], ids=["between deals", "during a deal"])
@pytest.mark.parametrize(("game", "rules", "house"), TABLES)
def test_the_sheet_gives_the_sanction_that_was_announced(api, game, rules, house, deal_open):
    setup = {"rules": rules, "house_rules": house, "first_dealer": "E"}
    for truth in FAULTS + AT_COINCHE * (game == "coinche"):
        taken = {} if truth.get("found") == "in_time" else contract(game)
        events = [result(game), *[{"type": "deal", **taken}] * deal_open]
        before = sheet(api, game, setup, events)
        for _ in range(3):
            known = opened_from(before) | {"situation": truth["situation"]}
            ruling, asked = interviewed(game, known, truth | {"seat": "E", "takers": "EW"})
            assert "earlier_faults" not in asked
            assert "seat" not in asked or truth["situation"] != "misdeal"
            events += ruling["events"]
            after, outcome = sheet(api, game, setup, events), ruling["outcome"]
            if not ruling["events"]:
                assert outcome.get("sanction", "none") == "none"
                break
            line = after["faults"][-1]
            assert line["sanction"] == outcome["sanction"], (truth, events)
            assert line["seat"] in (outcome["seat"], None)
            assert line["points"] == {s: outcome.get(f"points_{s}", 0) for s in ("NS", "EW")}
            assert after["next_deal"] is None or outcome.get("dealer") in (
                None,
                after["next_deal"]["dealer"],
            )
            if line.get("late") and line["sanction"] != "deal_void":
                break
            before = after


@pytest.mark.parametrize(
    ("game", "rules", "score"),
    [
        ("coinche", "lanespirit", {"NS": 0, "EW": 0}),
        ("coinche", "ffb-coinche-2015", {"NS": 160, "EW": 0}),
        ("coinche", "ffb-contree-2016", {"NS": 160, "EW": 0}),
        ("coinche", "pagat", {"NS": 60, "EW": 180}),
        ("belote", "ffb-belote-2016", {"NS": 62, "EW": 100}),
        ("belote", "belote-concours", {"NS": 162, "EW": 0}),
    ],
)
@pytest.mark.parametrize("scored", [False, True], ids=["before the result", "after it"])
def test_a_late_renonce_reaches_the_score_of_its_deal(api, game, rules, score, scored):
    events = [result(game)] * scored
    known = opened_from(sheet(api, game, {"rules": rules}, events))
    truth = RENONCE | {"seat": "W", "seen_at_once": False, "already_scored": True, "takers": "EW"}
    events += interviewed(game, known, truth)[0]["events"]
    if sheet(api, game, {"rules": rules}, events)["current"]:
        events.append(result(game))
    assert [each["score"] for each in sheet(api, game, {"rules": rules}, events)["deals"]] == [
        score
    ]


def test_tolerances_alone_leave_one_question_about_a_slow_player(api):
    events = [{"type": "fault", "fault": "slow_play", "seat": "W"}]
    known = {"tolerances": sheet(api, "coinche", {}, events)["tolerances"], "seat": "E"}
    known |= {"situation": "slow_play", "waiting_for": "card", "over_time": True}
    answers = api.post("/v1/coinche/dispute", known)["question"]["answers"]
    assert [each["label"] for each in answers[:-1]] == ["1 before", "2 or more before"]


def test_a_fault_found_late_needs_a_deal_and_a_kind_that_can_be_late(api):
    late = {"type": "fault", "fault": "renonce", "seat": "E", "found": "late"}
    assert api.refusal("/v1/coinche/sheet", {"events": [late]})[0].startswith("/events/0")
    events = [{"type": "deal"}, late | {"fault": "table_talk"}]
    assert api.refusal("/v1/coinche/sheet", {"events": events})[0] == "/events/1/found"


def test_a_misdeal_is_not_in_time_once_the_sheet_shows_a_lead(api):
    events = [{"type": "deal", **contract("coinche")}, {"type": "card", "card": "SA"}]
    known = opened_from(sheet(api, "coinche", {}, events)) | MISDEAL
    answers = api.post("/v1/coinche/dispute", known)["question"]["answers"]
    assert [each["value"] for each in answers] == ["during_play", "after_play", "unknown"]
    assert api.refusal("/v1/coinche/dispute", known | {"found": "in_time"})[0] == "/found"


def test_a_belote_that_was_not_called_is_kept_out_of_the_recorded_deal(api):
    setup = {"rules": "ffb-coinche-2015"}
    events = [{"type": "deal", **contract("coinche"), "hands": {"E": "HK HQ H7 H8 S7 S8 D7 D8"}}]
    truth = {"situation": "belote", "held_both": True, "said": "nothing", "seat": "E"}
    ruling, _ = interviewed("coinche", opened_from(sheet(api, "coinche", setup, events)), truth)
    ruled = sheet(api, "coinche", setup, [*events, *ruling["events"], result("coinche")])
    unruled = sheet(api, "coinche", setup, [*events, result("coinche")])
    assert (ruled["totals"]["EW"], unruled["totals"]["EW"]) == (180, 200)
