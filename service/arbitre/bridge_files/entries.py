"""One table's result, as an entry of a traveller request."""

from functools import cache

from arbitre.bridge.comparing.limits import HIGHEST_SCORE, MAX_NAME_LENGTH
from arbitre.bridge.contract import Contract
from arbitre.bridge.scoring import duplicate
from arbitre.core.calls import PASS
from arbitre.core.reports import Report
from arbitre.core.seats import SIDES, Seat


@cache
def score_ns(contract: str, declarer: Seat, tricks: int, vulnerable: str) -> int:
    result = duplicate.result(Contract.of(contract, declarer), vulnerable, tricks)
    points: int = result["score"]["NS"]
    return points


def is_score(points: int) -> bool:
    return points % 10 == 0 and abs(points) <= HIGHEST_SCORE


def played(
    contract: str | None, declarer: Seat | None, tricks: int | None, vulnerable: str | None
) -> Report:
    """With its score, when the vulnerability is known. Empty when a fact is missing."""
    if contract == PASS:
        return {"contract": PASS, "score_ns": 0}
    if contract is None or declarer is None or tricks is None:
        return {}
    entry: Report = {"contract": contract, "declarer": declarer, "declarer_tricks": tricks}
    if vulnerable:
        entry["score_ns"] = score_ns(contract, declarer, tricks, vulnerable)
    return entry


def scored(ns: int, ew: int | None, entry: Report) -> Report:
    """A recorded score outranks the contract in ``entry``, since a ruling may have changed it."""
    if not (is_score(ns) and is_score(ew or 0)):
        return entry
    if ew is not None and ew != -ns:
        return {"split": {"NS": {"score_ns": ns}, "EW": {"score_ns": -ew}}}
    return entry if entry.get("score_ns") == ns else {"score_ns": ns}


def adjusted(award: Report) -> Report:
    """A ruling's weighted or split score."""

    def side(outcomes: list[Report]) -> Report:
        weighted = [{name: each[name] for name in ("weight", "score_ns")} for each in outcomes]
        return {"weighted": weighted} if weighted[1:] else {"score_ns": weighted[0]["score_ns"]}

    if award["kind"] == "split":
        return {"split": {each: side(award[each]) for each in SIDES}}
    return side(award["NS"])


def named(entry: Report, ns: str, ew: str) -> Report:
    names = {"ns": ns[:MAX_NAME_LENGTH].strip(), "ew": ew[:MAX_NAME_LENGTH].strip()}
    return {side: name for side, name in names.items() if name} | entry
