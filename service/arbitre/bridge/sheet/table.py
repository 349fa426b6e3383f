"""A deal on a sheet, where a result may end it and other deals come before and after."""

from dataclasses import replace

from arbitre.bridge import GAME
from arbitre.bridge.board import Setup
from arbitre.bridge.contract import Contract
from arbitre.bridge.events import Adjust, PointedOut
from arbitre.bridge.rules import BridgeRules
from arbitre.bridge.table import BridgeTable
from arbitre.core.calls import PASS
from arbitre.core.events import Event
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.rulings import ContractReport
from arbitre.core.sheet.records import Awarded


class SheetTable(BridgeTable):
    def __init__(self, rules: BridgeRules, setup: Setup) -> None:
        super().__init__(rules, setup)
        self._at_rubber = rules.scoring.value == "rubber"
        self._at_duplicate = rules.scoring.value == "duplicate"
        # The latest adjusted score, when it is one result and not points.
        self.awarded: Awarded | None = None

    def step(self, event: Event) -> None:
        if isinstance(event, PointedOut) and event.late and not self.play_begun:
            # It can only be about an earlier deal, whose ruling is frozen.
            raise Impossible(say("bridge.sheet.late_notice"), "noticed")
        super().step(event)
        if isinstance(event, Adjust):
            ruling = self.judge()
            result = ruling["result"]
            if result and "artificial" in result["adjusted"] and not self._at_duplicate:
                given = "split" if event.split else "artificial"
                raise Impossible(say("bridge.impossible.no_average"), given)
            self.awarded = _awarded(event, ruling["contract"])
            if self._at_rubber and not self.awarded:
                # Points alone do not say what goes below the line, nor who has made game.
                given = "split" if event.split else "weighted" if event.weighted else "score_ns"
                raise Impossible(say("bridge.sheet.adjust_at_rubber"), given)


def _awarded(event: Adjust, played: ContractReport | None) -> Awarded | None:
    if event.split or event.weighted or event.artificial:
        return None
    if event.contract == PASS:
        # With points beside it, it is those points that were awarded, and no pass-out.
        return None if event.score_ns else {"contract": None, "declarer_tricks": None}
    code = event.contract or (played["code"] if played else None)
    declarer = event.declarer or (played["declarer"] if played else None)
    if not (code and declarer) or event.declarer_tricks is None:
        return None
    contract = Contract.of(code, declarer)
    return {"contract": contract.report(), "declarer_tricks": event.declarer_tricks}


GAME_ON_A_SHEET = replace(GAME, table=SheetTable)
