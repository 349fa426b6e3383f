"""The score of one board (Law 77), line by line."""

from collections.abc import Iterator
from functools import cache

from arbitre.bridge.board import is_vulnerable
from arbitre.bridge.clauses import cite
from arbitre.bridge.contract import NO_TRUMPS, Contract
from arbitre.bridge.results import BridgeResult
from arbitre.core.codes import BridgeScoreCode
from arbitre.core.phrases import Phrase, say
from arbitre.core.results import item
from arbitre.core.seats import OPPONENTS, SIDE, Vulnerable

BOOK = 6
GAME_POINTS = 100

_LAW_77 = cite("77")
_TRICK_VALUE = {"C": 20, "D": 20, "H": 30, "S": 30, NO_TRUMPS: 30}
_MULTIPLIER = {"": 1, "X": 2, "XX": 4}
_SLAMS: dict[int, tuple[BridgeScoreCode, int, int]] = {
    6: ("small_slam", 500, 750),
    7: ("grand_slam", 1000, 1500),
}


def lines(
    contract: Contract, tricks: int, vulnerable: bool
) -> Iterator[tuple[BridgeScoreCode, int, int]]:
    """Each line's code, its points, and the number of tricks that it pays for."""
    multiplier = _MULTIPLIER[contract.doubling]
    over = tricks - BOOK - contract.level
    if over < 0:
        yield "undertricks", _undertricks(-over, multiplier, vulnerable), -over
        return
    value = _TRICK_VALUE[contract.strain]
    bid_and_made = (value * contract.level + 10 * (contract.strain == NO_TRUMPS)) * multiplier
    yield "contract_tricks", bid_and_made, contract.level
    if over:
        each = value if multiplier == 1 else (100 if vulnerable else 50) * multiplier
        yield "overtricks", over * each, over
    if bid_and_made >= GAME_POINTS:
        yield "game_bonus", 500 if vulnerable else 300, 0
    else:
        yield "partscore_bonus", 50, 0
    if contract.level in _SLAMS:
        code, plain, when_vulnerable = _SLAMS[contract.level]
        yield code, when_vulnerable if vulnerable else plain, 0
    if multiplier > 1:
        yield "doubled_bonus" if contract.doubling == "X" else "redoubled_bonus", 25 * multiplier, 0


def _undertricks(down: int, multiplier: int, vulnerable: bool) -> int:
    if multiplier == 1:
        return down * (100 if vulnerable else 50)
    first = (200,) if vulnerable else (100, 200, 200)
    doubled = sum(first[:down]) + 300 * len(range(len(first), down))
    return doubled * multiplier // 2


def result(
    contract: Contract, vulnerable: Vulnerable, table_tricks: int, gained: int = 0
) -> BridgeResult:
    """``gained`` is the revoke transfer, negative when declarer's side pays it."""
    tricks = table_tricks + gained
    over = tricks - BOOK - contract.level
    side = SIDE[contract.declarer] if over >= 0 else OPPONENTS[SIDE[contract.declarer]]
    items, total = [], 0
    for code, points, count in lines(
        contract, tricks, is_vulnerable(contract.declarer, vulnerable)
    ):
        items.append(item(code, side, points, _LAW_77, _sentence(code, points, count)))
        total += points
    north_south = total if side == "NS" else -total
    outcome = "down" if over < 0 else "made"
    return {
        "table_tricks": table_tricks,
        "transferred": abs(gained),
        "declarer_tricks": tricks,
        "score": {"NS": north_south, "EW": -north_south},
        "items": items,
        "message": say(f"bridge.score.{outcome}", count=abs(over), side=side, points=total),
    }


@cache
def _sentence(code: BridgeScoreCode, points: int, count: int) -> Phrase:
    return say(f"bridge.score.{code}", points=points, count=count)


@cache
def score_ns(contract: Contract, vulnerable: Vulnerable, tricks: int) -> int:
    return result(contract, vulnerable, tricks)["score"]["NS"]


def passed_out() -> BridgeResult:
    return {
        "table_tricks": None,
        "transferred": 0,
        "declarer_tricks": None,
        "score": {"NS": 0, "EW": 0},
        "items": [],
        "message": say("bridge.score.passed_out"),
    }
