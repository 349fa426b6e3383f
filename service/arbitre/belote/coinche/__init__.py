"""Belote coinchée, under any table's rulebook."""

from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.coinche.table import CoincheTable, Setup
from arbitre.belote.events import EVENTS
from arbitre.core.fold import Game

GAME = Game(
    name="coinche",
    rules=CoincheRules,
    default_preset="lanespirit",
    setup=Setup,
    events=EVENTS,
    table=CoincheTable,
)
