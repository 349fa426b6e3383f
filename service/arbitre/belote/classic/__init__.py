"""Classic belote, with a turned card and two rounds of taking."""

from dataclasses import replace
from functools import partial

from arbitre.belote.classic.contract import Take
from arbitre.belote.classic.rules import ClassicRules
from arbitre.belote.classic.setup import ClassicSetup
from arbitre.belote.classic.variant import ClassicVariant
from arbitre.belote.events import EVENTS
from arbitre.belote.sheet.entry import BeloteCarry
from arbitre.belote.sheet.scorer import BeloteScorer
from arbitre.belote.table import BeloteTable
from arbitre.core.cards import PACK_32
from arbitre.core.fold import Game
from arbitre.core.sheet.lines import Summary


def _table(
    rules: ClassicRules, setup: ClassicSetup, *, on_sheet: bool = False
) -> BeloteTable[ClassicSetup, Take]:
    return BeloteTable(ClassicVariant(rules), setup, on_sheet=on_sheet)


GAME = Game(
    name="belote",
    rules=ClassicRules,
    default_rulebook="ffb-belote-2016",
    setup=ClassicSetup,
    pack=PACK_32,
    events=EVENTS,
    table=_table,
    wording="coinche.impossible",
)
_ON_SHEET = replace(GAME, table=partial(_table, on_sheet=True))


class ClassicScorer(BeloteScorer[ClassicRules, ClassicSetup, Take]):
    def summary(self, carry: BeloteCarry) -> Summary:
        return super().summary(carry) | {"held": sum(carry["held"].values())}


def scorer(rules: ClassicRules) -> ClassicScorer:
    return ClassicScorer(_ON_SHEET, ClassicVariant(rules))
