"""The director's assigned score (12C1). It replaces the table's, and so any transfer too."""

from collections.abc import Mapping
from typing import Any

from arbitre.bridge.contract import Contract
from arbitre.bridge.scoring import duplicate
from arbitre.core.calls import PASS
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say, speech
from arbitre.core.reports import Report
from arbitre.core.results import item
from arbitre.core.seats import SIDES, Side

Award = Mapping[str, Any]


def adjusted_result(award: Award, played: Contract | None, vulnerable: str) -> Report:
    """``award`` has the fields of an ``adjust`` event. ``played`` is the table's contract."""
    split = award.get("split")
    if split:
        _check_form(award)
    outcomes: Report = {
        side: _outcomes(split[side] if split else award, played, vulnerable) for side in SIDES
    }
    score: dict[Side, int] = {"NS": _mean(outcomes["NS"]), "EW": -_mean(outcomes["EW"])}
    kind = "split" if split else "weighted" if "weighted" in award else "assigned"
    clause = {"split": "12C1(f)", "weighted": "12C1(c)", "assigned": "12C1(a)"}[kind]
    said = say(f"bridge.adjusted.{kind}", **{str(side): score[side] for side in SIDES})
    items = [
        item("adjusted_score", side, points, [clause], say("bridge.adjusted.item", points=points))
        for side, points in score.items()
        if split or points > 0
    ]
    result: Report = {"declarer_tricks": None, "score": score, "items": items, "message": said}
    if "declarer_tricks" in award and (contract := _contract(award, played)):
        result = duplicate.result(contract, vulnerable, award["declarer_tricks"])
        result["message"] = speech(say("bridge.adjusted.tricks"), result["message"])
        if contract != played:
            result["declarer_tricks"] = None  # They would be read against the table's contract.
    adjusted = {"kind": kind, "clauses": [clause], **outcomes}
    result.pop("table_tricks", None)  # That is the table's to give.
    return result | {"transferred": 0, "adjusted": adjusted}


def _contract(outcome: Award, played: Contract | None) -> Contract | None:
    code = outcome.get("contract") or (played and played.code)
    declarer = outcome.get("declarer") or (played and played.declarer)
    if code == PASS:
        return None
    if not (code and declarer):
        raise Impossible(say("bridge.impossible.adjust_needs_contract"))
    return Contract.of(code, declarer)


def _check_form(award: Award) -> None:
    by_tricks = "declarer_tricks" in award or award.get("contract") == PASS
    forms = sum(form in award for form in ("weighted", "split")) + (
        by_tricks or "score_ns" in award
    )
    if forms != 1:
        raise Impossible(say("bridge.impossible.adjust_form"))


def _outcomes(award: Award, played: Contract | None, vulnerable: str) -> list[Report]:
    _check_form(award)
    # A contract beside the list holds for each outcome that names none.
    shared = {field: award[field] for field in ("contract", "declarer") if field in award}
    return [
        _outcome({**shared, **each}, played, vulnerable) for each in award.get("weighted", [award])
    ]


def _outcome(outcome: Award, played: Contract | None, vulnerable: str) -> Report:
    _check_form(outcome)
    score = outcome.get("score_ns", 0)
    if "declarer_tricks" in outcome and (contract := _contract(outcome, played)):
        score = duplicate.result(contract, vulnerable, outcome["declarer_tricks"])["score"]["NS"]
        if outcome.get("score_ns", score) != score:
            raise Impossible(say("bridge.impossible.adjust_differs", score=score))
    return {"weight": outcome.get("weight", 100), "score_ns": score}


def _mean(outcomes: list[Report]) -> int:
    total = sum(each["weight"] * each["score_ns"] for each in outcomes)
    mean: int = round(total / sum(each["weight"] for each in outcomes))
    return mean
