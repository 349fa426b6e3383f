"""What looks wrong in a set of results that can still be scored."""

from collections.abc import Hashable
from functools import cache
from itertools import product
from typing import Literal, TypedDict

from arbitre.bridge.board import TRICKS
from arbitre.bridge.contract import BIDS, Contract
from arbitre.bridge.scoring import duplicate
from arbitre.core.phrases import Phrase, say
from arbitre.core.seats import Vulnerable

MAX_WARNINGS = 50

ResultsWarningCode = Literal[
    "impossible_score",
    "repeated_board",
    "different_boards",
    "different_vulnerability",
    "repeated_pair",
    "few_boards",
    "more_warnings",
]


class ResultsWarning(TypedDict):
    code: ResultsWarningCode
    pointer: str  # Into the request.
    message: Phrase


class ResultsWarnings(list[ResultsWarning]):
    def add(self, at: str, code: ResultsWarningCode, case: str = "", /, **values: Hashable) -> None:
        """``case`` picks the sentence, for a code that has several."""
        if len(self) > MAX_WARNINGS:
            return
        if len(self) == MAX_WARNINGS:
            at, code, case, values = "", "more_warnings", "", {}
        message = say(f"comparing.warning.{code}" + (f".{case}" if case else ""), **values)
        self.append({"code": code, "pointer": at, "message": message})

    def check_score(self, at: str, score_ns: int, vulnerable: Vulnerable | None) -> None:
        if not is_possible(score_ns, None):
            self.add(at, "impossible_score", "ever", score=score_ns)
        elif not is_possible(score_ns, vulnerable):
            self.add(at, "impossible_score", "here", score=score_ns)


def is_possible(score_ns: int, vulnerable: Vulnerable | None) -> bool:
    """Whether a contract gives North-South this score, at that vulnerability or else at any."""
    # East-West's scores are North-South's with the sign changed.
    ours = {None: (False, True), "NS": (True,), "both": (True,)}.get(vulnerable, (False,))
    theirs = {None: (False, True), "EW": (True,), "both": (True,)}.get(vulnerable, (False,))
    return (
        score_ns == 0
        or any(score_ns in _declarers_scores(each) for each in ours)
        or any(-score_ns in _declarers_scores(each) for each in theirs)
    )


@cache
def _declarers_scores(vulnerable: bool) -> frozenset[int]:
    scores = set()
    for bid, doubling, tricks in product(BIDS, ("", "X", "XX"), range(TRICKS + 1)):
        contract = Contract.of(bid + doubling, "N")
        total = sum(points for _, points, _ in duplicate.lines(contract, tricks, vulnerable))
        scores.add(total if tricks >= duplicate.BOOK + contract.level else -total)
    return frozenset(scores)
