"""A table can be copied at any point, and the copy then goes its own way."""

from copy import deepcopy

import pytest

from arbitre.bridge import GAME
from arbitre.bridge.board import Setup
from arbitre.core.events import event_from_json
from arbitre.core.fold import record, replay
from arbitre.schemas.games import shipped_rulebooks
from tests.support.bridge_table import events

RULES = shipped_rulebooks().resolve(GAME, None, None)
SETUP = Setup(board=1, contract="4S", declarer="S")
SOUTH_WINS = "C9 C2 C7 CA "


def steps(log):
    """The jottings as events. ``W:HK`` names the player of a card."""
    for event in events(log):
        if ":" in event.get("card", ""):
            event["seat"], event["card"] = event["card"].split(":")
        yield event_from_json(GAME.events, event)


@pytest.mark.parametrize(
    "log",
    [
        pytest.param("E:H3", id="opening lead out of turn"),
        pytest.param(SOUTH_WINS + "N:HA", id="lead out of turn"),
        pytest.param(SOUTH_WINS + "S:H4 E:H3", id="played before partner"),
        pytest.param("E+exposed_card+DA W:DK", id="led before declarer's option"),
        pytest.param("W+exposed_card+HK W:DK", id="another card for a penalty card"),
        pytest.param("H8 HQ D8 H4 !S E:H3", id="keep or change"),
        pytest.param("H8 HA S6 H4 E+exposed_card+H3 S@9 =agree !S", id="established or not"),
    ],
)
def test_a_choice_made_on_a_copy_leaves_the_table_as_it_was(log):
    table = GAME.table(RULES, SETUP)
    record(table, list(steps(log)))
    before = table.judge()
    assert len(before["next"]["options"]) > 1
    for option in before["next"]["options"]:
        copy = deepcopy(table)
        copy.step(*steps(f"={option}"))
        assert copy.judge() == replay(GAME, RULES, SETUP, list(steps(f"{log} ={option}")))
        assert table.judge() == before


def test_an_agreed_total_holds_for_one_ruling_only():
    table = GAME.table(RULES, SETUP)
    assert not table.play_begun
    record(table, list(steps(SOUTH_WINS)))
    assert table.play_begun
    assert table.judge(declarer_tricks=10)["result"]["score"]["NS"] == 420
    assert table.judge()["result"] is None
