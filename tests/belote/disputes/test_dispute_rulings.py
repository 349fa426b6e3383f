"""Expected rulings come from the rulebooks' texts."""

import pytest

from tests.belote.disputes.asking import RULEBOOKS, interviewed
from tests.support.disputes import answer_to, walk

FFB, PAGAT = {"rules": "ffb-coinche-2015"}, {"rules": "pagat"}
VOID = {"situation": "must_play", "led": "plain_suit", "holds": "trumps"}
OVERRUFFED = {"winning": "opponent_ruffed", "can_beat": False}
DISCARDED = {"situation": "renonce", "mistake": "did_not_ruff"}
RENONCE = {"situation": "renonce", "mistake": "did_not_follow", "seat": "E"}
SLOW = {"situation": "slow_play", "waiting_for": "card", "over_time": True, "seat": "E"}
REGRET = {"situation": "bid_slip", "mistake": "regretted", "seat": "E"}
COINCHE = {"situation": "late_coinche", "call": "coinche"}
SURCOINCHE = {"situation": "late_coinche", "call": "surcoinche", "since": "nothing"}
BELOTE = {"situation": "belote", "held_both": True}
FIRST = {"seat": "E", "earlier_faults": 0}
CASES = {
    "III.10 partner is winning": (VOID | {"winning": "partner"}, {"duty": "partner_winning"}),
    "an opponent is winning": (VOID | {"winning": "opponent"}, {"duty": "ruff"}),
    "III.10 undertrump": (VOID | OVERRUFFED, {"duty": "undertrump"}),
    "FFB 5.2 no undertrump": (FFB | VOID | OVERRUFFED, {"duty": "cannot_overtrump"}),
    "III.9 rise on a trump lead": (
        {"situation": "must_play", "led": "trumps", "holds": "suit_led", "can_beat": True},
        {"duty": "overtrump"},
    ),
    "III.10 a discard on partner's trick": (
        DISCARDED | {"winning": "partner"},
        {"sanction": "none"},
    ),
    "FFB 5.2 a discard under a ruff": (FFB | DISCARDED | OVERRUFFED, {"sanction": "none"}),
    "IV.2 first": (RENONCE | FIRST | {"seen_at_once": True}, {"sanction": "tolerated"}),
    "IV.2 second": (RENONCE | {"seen_at_once": True, "earlier_faults": 1}, {"points_NS": 80}),
    "IV.3": (RENONCE | {"seen_at_once": False}, {"sanction": "deal_lost"}),
    "IV.5 second": (SLOW | {"earlier_faults": 1}, {"points_EW": -80}),
    "IV.5 third": (SLOW | {"earlier_faults": 2}, {"sanction": "game_lost"}),
    "IV.5 within the minute": (SLOW | {"over_time": False}, {"sanction": "none"}),
    "I.1 first": (REGRET | FIRST | {"next_spoke": False}, {"call": "withdrawn"}),
    "I.1 second": (REGRET | {"earlier_faults": 1}, {"call": "stands"}),
    "I.5": (REGRET | FIRST | {"mistake": "sans_atout"}, {"call": "void"}),
    "FFB sans atout": (FFB | REGRET | {"mistake": "sans_atout"}, {"call": "stands"}),
    "I.6 in turn or not": (COINCHE | {"since": "nothing"}, {"call": "stands"}),
    "I.6 after the fourth pass": (COINCHE | {"since": "last_pass"}, {"call": "void"}),
    "I.6 after an early lead": (COINCHE | {"since": "early_lead"}, {"call": "stands"}),
    "FFB 4.1 out of turn": (
        FFB | COINCHE | {"since": "nothing", "in_turn": False, "seat": "E"},
        {"call": "void"},
    ),
    "Pagat capot": (PAGAT | COINCHE | {"since": "nothing", "on_capot": True}, {"call": "void"}),
    "I.7 in time": (SURCOINCHE | {"over_time": False}, {"call": "stands"}),
    "I.7 too late": (SURCOINCHE | FIRST | {"over_time": True}, {"call": "void"}),
    "III.11": (BELOTE | FIRST | {"announced": True}, {"belote": False, "fault": "table_talk"}),
    "FFB 7 both words": (FFB | BELOTE | {"said": "both"}, {"belote": True}),
    "FFB 7 no rebelote": (FFB | BELOTE | {"said": "belote"}, {"belote": False}),
    "Pagat takers only": (PAGAT | BELOTE | {"by_takers": False}, {"belote": False}),
}


@pytest.mark.parametrize(("facts", "outcome"), CASES.values(), ids=CASES)
def test_these_facts_are_enough_for_the_ruling(facts, outcome):
    assert answer_to("coinche", facts)["outcome"].items() >= outcome.items()


# The default rulebooks are walked with the other games'.
@pytest.mark.parametrize(
    ("game", "rules"),
    [each for each in RULEBOOKS if each[1] not in ("lanespirit", "ffb-belote-2016")],
)
def test_every_path_ends_in_a_ruling_under_each_rulebook(game, rules):
    paths = walk(game, {"rules": rules, "seat": "E"}, ["seat"])
    assert [facts for facts, _, ruling in paths if not ruling["clauses"]] == []


def test_every_path_ends_in_a_ruling_under_house_rules():
    house = {
        "belote": "takers_only",
        "belote_calls": "both_king_first",
        "rise_over_partner_ruff": "only_trumps_left",
        "rise_over_partner_on_trump_lead": False,
        "caught_at_once": "before_next_trick",
        "irregular_deal": "misdeal",
        "after_coinche": "bidding_goes_on",
        "slow_play_tolerated": 2,
        "slow_play_forfeit": 5,
        "seconds_to_play": 0,
    }
    assert len(walk("coinche", {"house_rules": house, "seat": "E"}, ["seat"])) > 100


def test_a_concours_does_not_ask_when_a_renonce_was_seen():
    known = {"rules": "belote-concours", "situation": "renonce"}
    ruling, asked = interviewed("belote", known, RENONCE | {"takers": "NS"})
    assert asked == ["mistake", "seat", "takers"]
    assert "North-South score 162" in ruling["message"]


def test_the_ruling_uses_the_names_and_words_of_the_table(api):
    names = {"players": {"E": "Odile"}, "teams": {"NS": "Les Anciens"}}
    facts = RENONCE | names | {"seen_at_once": "oui", "tolerances": {"E": {"renonce": 0}}}
    assert api.post("/v1/coinche/dispute?lang=fr", facts)["message"] == (
        "Odile devait fournir : c'est une renonce. Odile reprend sa carte, et en joue une bonne. "
        "Cela donne 80 points à l'équipe Les Anciens."
    )
    contree = COINCHE | {"rules": "ffb-contree-2016", "since": "last_pass"}
    assert "Le contre arrive" in api.post("/v1/coinche/dispute?lang=fr", contree)["message"]


@pytest.mark.parametrize(
    ("facts", "fields"),
    [
        (VOID | {"led": "trumps"}, {"/led", "/holds"}),
        (VOID | {"holds": "neither", "can_beat": True}, {"/holds", "/can_beat"}),
        (DISCARDED | {"holds": "neither"}, {"/mistake", "/holds"}),
        (PAGAT | {"situation": "must_play", "led": "tout_atout"}, {"/led", "/rules"}),
        (
            RENONCE | {"seen_at_once": True, "already_scored": True},
            {"/seen_at_once", "/already_scored"},
        ),
        (
            SLOW | FIRST | {"tolerances": {"E": {"slow_play": 0}}},
            {"/earlier_faults", "/tolerances"},
        ),
    ],
)
def test_facts_that_clash_are_both_named(api, facts, fields):
    errors = api.post("/v1/coinche/dispute", facts, 422)["errors"]
    assert {each["pointer"] for each in errors} == fields


def test_a_count_that_is_no_number_gets_its_range(api):
    pointer, detail = api.refusal("/v1/coinche/dispute", SLOW | {"earlier_faults": "two"})
    assert (pointer, "0 to 100" in detail) == ("/earlier_faults", True)
