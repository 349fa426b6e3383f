"""Belote coinchée, under any table's rulebook."""

from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.events import EVENTS
from arbitre.belote.table import CoincheTable, Setup
from arbitre.core.cards import PACK_32
from arbitre.core.fold import Game

GAME = Game(
    name="coinche",
    rules=CoincheRules,
    default_rulebook="lanespirit",
    setup=Setup,
    pack=PACK_32,
    events=EVENTS,
    table=CoincheTable,
)
