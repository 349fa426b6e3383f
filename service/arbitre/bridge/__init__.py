"""Contract bridge, under the 2017 Laws of Duplicate Bridge."""

from arbitre.bridge.board import Setup
from arbitre.bridge.events import EVENTS
from arbitre.bridge.rules import BridgeRules
from arbitre.bridge.table import BridgeTable
from arbitre.core.cards import PACK_52
from arbitre.core.fold import Game

GAME = Game(
    name="bridge",
    rules=BridgeRules,
    default_rulebook="bridge-2017",
    setup=Setup,
    pack=PACK_52,
    events=EVENTS,
    table=BridgeTable,
)
