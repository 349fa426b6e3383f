"""One table's result, as an entry of a traveller request."""

from functools import cache

from arbitre.bridge.comparing.limits import HIGHEST_SCORE, MAX_NAME_LENGTH
from arbitre.bridge.contract import Contract
from arbitre.bridge.results import AdjustedScore
from arbitre.bridge.scoring import duplicate
from arbitre.bridge_files.requests import SideEntry, TravellerEntry
from arbitre.core.calls import PASS
from arbitre.core.seats import SIDES, Seat, Side, Vulnerable


@cache
def score_ns(contract: str, declarer: Seat, tricks: int, vulnerable: Vulnerable) -> int:
    return duplicate.score_ns(Contract.of(contract, declarer), vulnerable, tricks)


def is_score(points: int) -> bool:
    return abs(points) <= HIGHEST_SCORE


def played(
    contract: str | None, declarer: Seat | None, tricks: int | None, vulnerable: Vulnerable | None
) -> TravellerEntry:
    """A contract's entry, with its score if that can be worked out. Empty if a fact is missing."""
    if contract == PASS:
        return {"contract": PASS, "score_ns": 0}
    if contract is None or declarer is None or tricks is None:
        return {}
    entry: TravellerEntry = {"contract": contract, "declarer": declarer, "declarer_tricks": tricks}
    if vulnerable:
        entry["score_ns"] = score_ns(contract, declarer, tricks, vulnerable)
    return entry


def scored(ns: int, ew: int | None, entry: TravellerEntry) -> TravellerEntry:
    """The entry for a recorded score. That outranks the contract, as a ruling may have set it."""
    if not (is_score(ns) and is_score(ew or 0)):
        return entry
    if ew is not None and ew != -ns:
        return {"split": {"NS": {"score_ns": ns}, "EW": {"score_ns": -ew}}}
    return entry if entry.get("score_ns") == ns else {"score_ns": ns}


def adjusted(score: AdjustedScore) -> TravellerEntry:
    """A ruling's weighted, split or artificial score."""
    if score["kind"] == "artificial":
        return {"artificial": {side: score["artificial"][side] for side in SIDES}}
    if score["kind"] == "split":
        return {"split": {side: _side_entry(score, side) for side in SIDES}}
    outcomes = score["NS"]
    return {"weighted": outcomes} if outcomes[1:] else {"score_ns": outcomes[0]["score_ns"]}


def _side_entry(score: AdjustedScore, side: Side) -> SideEntry:
    if not (outcomes := score[side]):
        return {"artificial": score["artificial"][side]}
    return {"weighted": outcomes} if outcomes[1:] else {"score_ns": outcomes[0]["score_ns"]}


def named(entry: TravellerEntry, ns: str, ew: str) -> TravellerEntry:
    names: TravellerEntry = {}
    if ns := ns[:MAX_NAME_LENGTH].strip():
        names["ns"] = ns
    if ew := ew[:MAX_NAME_LENGTH].strip():
        names["ew"] = ew
    return names | entry
