"""Scores that others have published. North-South's total, East-West's, and the points held."""

import pytest

from arbitre.belote import classic
from arbitre.belote.play.values import values_in
from arbitre.schemas.games import shipped_rulebooks
from tests.belote.classic.tables import score, sheet, standing, took
from tests.belote.tables import pair

EXAMPLES = {
    # The tests of github.com/trivialloop/scorehub.
    "made-100": ({}, [took("N", 100)], (100, 62, 0)),
    "dedans-60": ({}, [took("N", 60)], (0, 162, 0)),
    "made-with-belote": ({}, [took("N", 90, belote="NS")], (110, 72, 0)),
    "dedans-keeps-belote": ({}, [took("N", 60, belote="NS")], (20, 162, 0)),
    "capot": ({}, [took("N", 162, declarer_tricks=8)], (252, 0, 0)),
    "capot-by-defence": ({}, [took("N", 0, declarer_tricks=0)], (0, 252, 0)),
    "capot-defence-keeps-belote": (
        {},
        [took("N", 162, declarer_tricks=8, belote="EW")],
        (252, 20, 0),
    ),
    "litige-81": ({}, [took("N", 81)], (0, 81, 81)),
    "litige-won-back": ({}, [took("N", 81), took("N", 90)], (171, 153, 0)),
    "two-litiges-pile-up": ({}, [took("N", 81), took("E", 81)], (81, 81, 162)),
    "litige-then-capot": ({}, [took("N", 81), took("E", 162, declarer_tricks=8)], (0, 414, 0)),
    "litige-waits-through-a-failure": (
        {"house_rules": {"litige_goes_to": "next_taker_who_succeeds"}},
        [took("N", 81), took("E", 50)],
        (162, 81, 81),
    ),
    # The tests of github.com/ElysiumDisc/belote.
    "defence-belote-on-made": ({}, [took("N", 101, belote="EW")], (101, 81, 0)),
    "defence-capot-takes-annonces": (
        {"house_rules": {"annonces": True}},
        [took("N", 0, declarer_tricks=0, annonces={"NS": 120})],
        (0, 372, 0),
    ),
    # A player's account of a concours, at blacksuccube.blogspot.com (February 2017).
    "litige-101-then-capot": (
        {"house_rules": {"annonces": True}},
        [took("N", 61, annonces={"NS": 40}), took("N", 162, declarer_tricks=8)],
        (353, 101, 0),
    ),
    # The federation's rules, 10.1 to 10.3.
    "ffb-litige-91-defence-belote": ({}, [took("N", 91, belote="EW")], (0, 91, 91)),
    "ffb-defence-belote-sinks-takers": ({}, [took("N", 88, belote="EW")], (0, 182, 0)),
    "ffb-belote-saves-takers": ({}, [took("N", 75, belote="NS")], (95, 87, 0)),
    "ffb-rounding-84": ({"house_rules": {"rounding": "five_up"}}, [took("N", 84)], (80, 80, 0)),
    # The rules of four concours (ASCEE, Casson, Bruche, La Grand-Combe), as a survey quotes them.
    "last-deal-litige": (
        {"house_rules": {"litige_on_last_deal": "each_keeps", "deals": 1}},
        [took("N", 81)],
        (81, 81, 0),
    ),
    "litige-ignores-belote": (
        {"house_rules": {"belote_counts_in_tie": False}},
        [took("N", 81, belote="NS")],
        (20, 81, 81),
    ),
    "no-litige-81-loses": ({"house_rules": {"tie": "takers_fail"}}, [took("N", 81)], (0, 162, 0)),
    "capot-162": (
        {"house_rules": {"capot": 162}},
        [took("N", 162, declarer_tricks=8)],
        (162, 0, 0),
    ),
    # club-belote.com
    "capot-250": (
        {"house_rules": {"capot": 250}},
        [took("N", 162, declarer_tricks=8)],
        (250, 0, 0),
    ),
    # contree.org/marque
    "dedans-loses-annonces": (
        {"house_rules": {"annonces": True, "tie": "takers_fail"}},
        [took("N", 50, annonces={"NS": 50})],
        (0, 212, 0),
    ),
    # ASCEE, article 10.
    "fault-costs-162": ({"rules": "belote-concours"}, [took("N", late_faults=["NS"])], (0, 162, 0)),
}


@pytest.mark.parametrize(("rules", "deals", "expected"), EXAMPLES.values(), ids=EXAMPLES)
def test_a_sheet_gives_the_published_figures(api, rules, deals, expected):
    assert standing(sheet(api, *deals, **rules)) == expected
    if len(deals) == 1 and "deals" not in rules.get("house_rules", {}):
        fields = {name: value for name, value in deals[0].items() if name != "type"}
        alone = score(api, **fields, **rules)
        assert (*pair(alone["score"]), alone.get("held", 0)) == expected


def test_198_at_tout_atout_with_a_belote_scores_144(api):
    """The federation's 11.3."""
    house_rules = {"sans_atout_tout_atout": "second_round"}
    rules = shipped_rulebooks().resolve(classic.GAME, None, house_rules)
    points = values_in(rules, "AT").points(198 - 10, last_trick=True)
    scored = score(api, declarer_points=points, contract="AT", belote="NS", house_rules=house_rules)
    assert (points, scored["score"]["NS"]) == (124, 144)
