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
from arbitre.core.reports import Report


class SheetTable(BridgeTable):
    """Its ruling has ``awarded`` when the latest adjusted score is one result, and not points."""

    def __init__(self, rules: BridgeRules, setup: Setup) -> None:
        super().__init__(rules, setup)
        self._at_rubber = rules.scoring.value == "rubber"
        self._awarded: Report | None = None

    def step(self, event: Event) -> None:
        if isinstance(event, PointedOut) and event.late and not self._play:
            # It can only be about an earlier deal, whose ruling is frozen.
            raise Impossible(say("bridge.sheet.late_notice"), "noticed")
        super().step(event)
        if isinstance(event, Adjust):
            self._awarded = _awarded(event, super().judge()["contract"] or {})
            if self._at_rubber and not self._awarded:
                # Points alone do not say what goes below the line, nor who has made game.
                given = "split" if event.split else "weighted" if event.weighted else "score_ns"
                raise Impossible(say("bridge.sheet.adjust_at_rubber"), given)

    def judge(self) -> Report:
        ruling = super().judge()
        return ruling | {"awarded": self._awarded} if self._awarded else ruling

    def judge_with(self, table_tricks: int) -> Report:
        """The ruling if play stopped here, with this total agreed."""
        setup = self._setup
        self._setup = replace(setup, declarer_tricks=table_tricks)
        try:
            return self.judge()
        finally:
            self._setup = setup


def _awarded(event: Adjust, played: Report) -> Report | None:
    if event.split or event.weighted or (event.declarer_tricks is None and event.contract != PASS):
        return None
    if event.contract == PASS:
        return {"contract": None, "declarer_tricks": None}
    contract = Contract.of(event.contract or played["code"], event.declarer or played["declarer"])
    return {"contract": contract.report(), "declarer_tricks": event.declarer_tricks}


GAME_ON_A_SHEET = replace(GAME, table=SheetTable)
