"""The director's score (12C). It replaces the table's, and so any transfer too."""

from arbitre.bridge.clauses import Clause, cite
from arbitre.bridge.contract import Contract
from arbitre.bridge.results import (
    AdjustedKind,
    AdjustedOutcome,
    AdjustedScore,
    ArtificialScore,
    BridgeResult,
)
from arbitre.bridge.scoring import duplicate
from arbitre.bridge.scoring.outcomes import (
    Adjustment,
    AssignedOutcome,
    AssignedScore,
)
from arbitre.core.calls import PASS
from arbitre.core.fold import Impossible
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.results import BySide, item
from arbitre.core.seats import SIDES, Side, Vulnerable

_CLAUSES: dict[AdjustedKind, Clause] = {
    "assigned": "12C1(a)",
    "weighted": "12C1(c)",
    "split": "12C1(f)",
    "artificial": "12C2(a)",
}
_AVERAGES = {"A+": "average_plus", "A": "average", "A-": "average_minus"}


def adjusted_result(
    adjustment: Adjustment, played: Contract | None, vulnerable: Vulnerable
) -> BridgeResult:
    """``played`` is the table's contract. The table fills in ``table_tricks``."""
    adjusted = _adjusted_score(adjustment, played, vulnerable)
    tricks = adjustment.get("declarer_tricks")
    if tricks is not None and (contract := _contract(adjustment, played)):
        result = duplicate.result(contract, vulnerable, tricks)
        result["table_tricks"] = None
        result["message"] = speech(say("bridge.adjusted.tricks"), result["message"])
        if contract != played:
            result["declarer_tricks"] = None  # They would be read against the table's contract.
        result["adjusted"] = adjusted
        return result
    score: BySide = {"NS": _mean(adjusted["NS"]), "EW": -_mean(adjusted["EW"])}
    clauses = cite(_CLAUSES[adjusted["kind"]])
    items = [
        item("adjusted_score", side, points, clauses, say("bridge.adjusted.item", points=points))
        for side, points in score.items()
        if adjusted[side] and (adjusted["kind"] == "split" or points > 0)
    ]
    return {
        "table_tricks": None,
        "declarer_tricks": None,
        "score": score,
        "items": items,
        "message": _message(adjusted, score),
        "transferred": 0,
        "adjusted": adjusted,
    }


def _adjusted_score(
    adjustment: Adjustment, played: Contract | None, vulnerable: Vulnerable
) -> AdjustedScore:
    split, weighted = adjustment.get("split"), adjustment.get("weighted")
    _check_one_form(adjustment, split, weighted, adjustment.get("artificial"))
    artificial = dict(adjustment.get("artificial") or {})
    for side, part in (split or {}).items():
        _check_one_form(part, part.get("weighted"), award := part.get("artificial"))
        if award is not None:
            artificial[side] = award
    ns, ew = (
        []
        if side in artificial
        else _outcomes(split[side] if split else adjustment, played, vulnerable)
        for side in SIDES
    )
    kind: AdjustedKind = "split" if split else "weighted" if weighted else "assigned"
    if not (ns or ew):
        kind = "artificial"
    adjusted: AdjustedScore = {"kind": kind, "clauses": cite(_CLAUSES[kind]), "NS": ns, "EW": ew}
    if artificial:
        adjusted["clauses"] = cite(_CLAUSES[kind], _CLAUSES["artificial"])
        adjusted["artificial"] = artificial
    return adjusted


def _message(adjusted: AdjustedScore, score: BySide) -> Phrase:
    artificial = adjusted.get("artificial")
    if not artificial:
        return say(f"bridge.adjusted.{adjusted['kind']}", NS=score["NS"], EW=score["EW"])
    sides = (_side_gets(side, artificial.get(side), score[side]) for side in SIDES)
    return speech(*sides, say("bridge.adjusted.artificial"))


def _side_gets(side: Side, award: ArtificialScore | None, points: int) -> Phrase:
    if award is None:
        return say("bridge.adjusted.gets.points", side=side, points=points)
    if isinstance(award, str):
        return say(f"bridge.adjusted.gets.{_AVERAGES[award]}", side=side)
    return say("bridge.adjusted.gets.percent", side=side, percent=f"{award:g}")


def _contract(outcome: AssignedOutcome, default: Contract | None) -> Contract | None:
    """None for a pass-out."""
    code = outcome.get("contract") or (default.code if default else None)
    declarer = outcome.get("declarer") or (default.declarer if default else None)
    if code == PASS:
        return None
    if not (code and declarer):
        raise Impossible(say("bridge.impossible.adjust_needs_contract"))
    return Contract.of(code, declarer)


def _check_one_form(outcome: AssignedOutcome, *other_forms: object) -> None:
    """A score is given in exactly one way: as an outcome, weighted, split or artificial."""
    is_result = (
        outcome.get("declarer_tricks") is not None
        or outcome.get("score_ns") is not None
        or outcome.get("contract") == PASS
    )
    if is_result + sum(form is not None for form in other_forms) != 1:
        raise Impossible(say("bridge.impossible.adjust_form"))


def _outcomes(
    given: AssignedScore, played: Contract | None, vulnerable: Vulnerable
) -> list[AdjustedOutcome]:
    weighted = given.get("weighted")
    if weighted is None:
        return [{"weight": 100, "score_ns": _score_ns(given, played, vulnerable)}]
    # A contract beside the list holds for each outcome that names none.
    shared: AssignedOutcome = {"contract": given.get("contract"), "declarer": given.get("declarer")}
    return [
        {"weight": each["weight"], "score_ns": _score_ns(shared | each, played, vulnerable)}
        for each in weighted
    ]


def _score_ns(outcome: AssignedOutcome, played: Contract | None, vulnerable: Vulnerable) -> int:
    _check_one_form(outcome)
    stated, tricks = outcome.get("score_ns"), outcome.get("declarer_tricks")
    if tricks is None or not (contract := _contract(outcome, played)):
        return stated or 0
    score = duplicate.score_ns(contract, vulnerable, tricks)
    if stated not in (None, score):
        raise Impossible(say("bridge.impossible.adjust_differs", score=score))
    return score


def _mean(outcomes: list[AdjustedOutcome]) -> int:
    if not outcomes:
        return 0
    total = sum(each["weight"] * each["score_ns"] for each in outcomes)
    return round(total / sum(each["weight"] for each in outcomes))
