"""A board reported as one line of a score sheet, checked and then scored."""

from dataclasses import dataclass

from arbitre.bridge.board import marked_vulnerability
from arbitre.bridge.contract import Contract
from arbitre.bridge.results import BridgeResult
from arbitre.bridge.rules import BridgeRules
from arbitre.bridge.scoring import duplicate
from arbitre.core.assumptions import Assumption
from arbitre.core.calls import PASS
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.seats import Seat, Vulnerable


@dataclass(frozen=True, kw_only=True)
class ReportedBoard:
    contract: str
    declarer: Seat | None = None
    declarer_tricks: int | None = None
    vulnerable: Vulnerable | None = None
    board: int | None = None


class BridgeScore(BridgeResult):
    """A result, with the ruleset's name and the assumptions that it rests on."""

    rules: str
    assumptions: list[Assumption]


def score_reported(rules: BridgeRules, board: ReportedBoard) -> BridgeScore:
    if board.contract == PASS:
        if board.declarer_tricks:
            raise Impossible(say("impossible.passed_out"), "declarer_tricks")
        return {"rules": rules.id, **duplicate.passed_out(), "assumptions": []}
    if board.declarer is None:
        raise Impossible(say("impossible.no_declarer"), "declarer")
    if board.declarer_tricks is None:
        raise Impossible(say("bridge.score.no_tricks"), "declarer_tricks")
    vulnerable, assumptions = marked_vulnerability(board.vulnerable, board.board)
    contract = Contract.of(board.contract, board.declarer)
    result = duplicate.result(contract, vulnerable, board.declarer_tricks)
    return {"rules": rules.id, **result, "assumptions": assumptions}
