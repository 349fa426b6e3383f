"""The board's details, which a request may add so that a ruling comes with its score."""

from dataclasses import dataclass

from arbitre.bridge.board import TRICKS, marked_vulnerability
from arbitre.bridge.contract import NO_TRUMPS, Contract
from arbitre.bridge.disputes.wording import rule
from arbitre.bridge.scoring import duplicate
from arbitre.core.calls import PASS
from arbitre.core.disputes.interview import Interview
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.seats import OPPONENTS, SIDE, Seat, Vulnerable


@dataclass(frozen=True, kw_only=True)
class Board:
    contract: str | None = None
    declarer: Seat | None = None
    declarer_tricks: int | None = None  # At the table, or as claimed.
    vulnerable: Vulnerable | None = None
    board: int | None = None

    def played(self) -> Contract | None:
        if self.contract is None:
            return None
        if self.contract == PASS:
            raise Impossible(say("impossible.passed_out"), "contract")
        if self.declarer is None:
            raise Impossible(say("impossible.no_declarer"), "declarer")
        return Contract.of(self.contract, self.declarer)

    @property
    def no_trumps(self) -> bool:
        contract = self.played()
        return contract is not None and contract.strain == NO_TRUMPS

    def may_have_won(self, tricks: int, *, defenders: bool) -> bool:
        """Whether declarer's total leaves that side at least so many tricks."""
        total = self.declarer_tricks
        return total is None or tricks <= (TRICKS - total if defenders else total)


def score(table: Interview, board: Board, *, awarded: int = 0, transferred: int = 0) -> None:
    """Declarer gains tricks by the director's award or by a revoke. A loss is negative."""
    contract = board.played()
    if contract is None or board.declarer_tricks is None:
        table.outcome["can_be_scored"] = True
    if board.declarer_tricks is None:
        if contract:
            rule(table, "score.no_total")
        return
    tricks = board.declarer_tricks + awarded
    table.outcome["declarer_tricks"] = tricks + transferred
    rule(table, "score.total", count=tricks + transferred)
    if contract is None:
        return
    vulnerable, assumptions = marked_vulnerability(board.vulnerable, board.board)
    table.result = duplicate.result(contract, vulnerable, tricks, transferred)
    table.assumptions += assumptions
    markings = {"board": board.board, "vulnerable": board.vulnerable}
    event: dict[str, object] = {
        "type": "result",
        "contract": board.contract,
        "declarer": contract.declarer,
        "declarer_tricks": tricks,
        **{name: value for name, value in markings.items() if value is not None},
    }
    if transferred:
        side = SIDE[contract.declarer]
        offenders = OPPONENTS[side] if transferred > 0 else side
        event["revoke"] = {"side": offenders, "tricks": abs(transferred)}
    table.events.append(event)
