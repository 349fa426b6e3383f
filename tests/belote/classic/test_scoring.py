"""One deal's score, from the federation's sections 9 and 10. North takes."""

import pytest

from tests.belote.classic.tables import CONCOURS, TAKEN, score
from tests.belote.tables import WHOLE, event, pair
from tests.support.client import codes


@pytest.mark.parametrize(("belote", "need"), [([], 82), ("NS", 72), ("EW", 92)])
def test_the_takers_need_more_than_the_defence_with_the_belote_counted(api, belote, need):
    verdicts = [
        score(api, declarer_points=need - short, belote=belote)["made"] for short in range(3)
    ]
    assert verdicts == [True, None, False]


ANNONCES = {"annonces": True}
CASES = {
    "their belote is held too": (71, {"belote": "NS"}, {}, (0, 91, 91)),
    "their belote is scored": (71, {"belote": "NS"}, {"litige_belote": "scored"}, (20, 91, 71)),
    "a tie makes": (81, {}, {"tie": "takers_succeed"}, (81, 81, 0)),
    "no tie by their belote": (71, {"belote": "NS"}, {"belote_counts_in_tie": False}, (20, 162, 0)),
    "no tie by the other's": (91, {"belote": "EW"}, {"belote_counts_in_tie": False}, (91, 91, 0)),
    "82 is enough": (82, {"belote": "EW"}, {"takers_need": "more_in_tricks"}, (82, 100, 0)),
    "dedans at 160": (60, {}, {"dedans": 160}, (0, 160, 0)),
    "capot against a dedans at 160": (0, {"declarer_tricks": 0}, {"dedans": 160}, (0, 252, 0)),
    "162 with a trick lost": (162, {"declarer_tricks": 7}, {}, (162, 0, 0)),
    "a litige is rounded": (81, {}, {"rounding": "five_up"}, (0, 80, 80)),
    "annonces are not played": (90, {"annonces": {"EW": 50}}, {}, (90, 72, 0)),
    "annonces beat the takers": (90, {"annonces": {"EW": 50}}, ANNONCES, (0, 212, 0)),
    "annonces save the takers": (60, {"annonces": {"NS": 50}}, ANNONCES, (110, 102, 0)),
}


@pytest.mark.parametrize(("points", "fields", "house_rules", "expected"), CASES.values(), ids=CASES)
def test_each_table_gets_its_own_score(api, points, fields, house_rules, expected):
    scored = score(api, declarer_points=points, house_rules=house_rules, **fields)
    assert (*pair(scored["score"]), scored.get("held", 0)) == expected


def test_a_litige_lists_the_open_points_that_it_rests_on(api):
    assumed = codes(score(api, declarer_points=71, belote="NS")["assumptions"])
    assert {"tie", "litige_belote"} <= set(assumed)
    assert "tie" not in codes(score(api, declarer_points=100)["assumptions"])


def test_a_deal_is_counted_from_its_cards(api):
    assert pair(api.belote(**TAKEN, cards=WHOLE)["result"]["score"]) == (116 + 20, 46)
    half_called = [event("belote", "S", said="belote")]
    ruling = api.belote(**TAKEN, cards=WHOLE, events=half_called)
    assert (codes(ruling["findings"]), ruling["result"]["score"]["NS"]) == (
        ["belote_not_called"],
        116,
    )


@pytest.mark.parametrize(
    ("cards", "points"),
    [(WHOLE, 116), (WHOLE.replace("HQ H7  H9 D7 HK", "HK H7  H9 D7 HQ"), 136)],
    ids=["queen first", "king first"],
)
def test_some_tables_want_the_king_played_first(api, cards, points):
    ruling = api.belote(**TAKEN, cards=cards, house_rules={"belote_calls": "both_king_first"})
    assert ruling["result"]["score"]["NS"] == points


def test_compare_scores_a_tie_under_each_rulebook_and_the_tables_own(api):
    deal = {"declarer": "N", "defence_points": 81, "house_rules": {"tie": "takers_fail"}}
    results = api.post("/v1/belote/compare", deal)["results"]
    assert {name: (each["score"]["EW"], each.get("held")) for name, each in results.items()} == {
        "ffb-belote-2016": (81, 81),
        CONCOURS: (81, 81),
        "house_rules": (162, None),
    }


@pytest.mark.parametrize(
    ("deal", "pointer"),
    [
        ({"declarer_points": 90}, "/declarer"),
        ({"declarer": "N"}, "/declarer_points"),
        ({"declarer": "N", "declarer_points": 163}, "/declarer_points"),
        ({"declarer": "N", "declarer_points": 90, "defence_points": 90}, "/defence_points"),
        ({"declarer": "N", "declarer_points": 90, "belote": ["NS", "EW"]}, "/belote"),
        ({"declarer": "N", "declarer_points": 150, "declarer_tricks": 1}, "/declarer_tricks"),
    ],
)
def test_an_impossible_result_is_refused(api, deal, pointer):
    assert api.refusal("/v1/belote/score", deal)[0] == pointer
