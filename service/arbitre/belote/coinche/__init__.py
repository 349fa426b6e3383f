"""Belote coinchée, under any table's rulebook."""

from dataclasses import replace
from functools import partial

from arbitre.belote.coinche.contract import CoincheContract
from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.coinche.variant import CoincheVariant
from arbitre.belote.events import EVENTS
from arbitre.belote.setup import BeloteSetup
from arbitre.belote.sheet.scorer import BeloteScorer
from arbitre.belote.table import BeloteTable
from arbitre.core.cards import PACK_32
from arbitre.core.fold import Game


def _table(
    rules: CoincheRules, setup: BeloteSetup, *, on_sheet: bool = False
) -> BeloteTable[BeloteSetup, CoincheContract]:
    return BeloteTable(CoincheVariant(rules), setup, on_sheet=on_sheet)


GAME = Game(
    name="coinche",
    rules=CoincheRules,
    default_rulebook="lanespirit",
    setup=BeloteSetup,
    pack=PACK_32,
    events=EVENTS,
    table=_table,
    wording="coinche.impossible",
)
_ON_SHEET = replace(GAME, table=partial(_table, on_sheet=True))


def scorer(rules: CoincheRules) -> BeloteScorer[CoincheRules, BeloteSetup, CoincheContract]:
    return BeloteScorer(_ON_SHEET, CoincheVariant(rules))
