"""A revoke ruled from a few answers: the verdict once the facts settle it, or else a question."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from arbitre.bridge.board import marked_vulnerability
from arbitre.bridge.contract import NO_TRUMPS, Contract
from arbitre.bridge.disputes.revoke_facts import (
    ANSWERS,
    Rarities,
    Story,
    Verdict,
    possible_stories,
    verdict,
)
from arbitre.bridge.revoke.transfer import TWELFTH_TRICK, equity_clause
from arbitre.bridge.scoring import duplicate
from arbitre.bridge.scoring.reported import ReportedBoard
from arbitre.core.calls import PASS
from arbitre.core.fold import Impossible
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.reports import Report

Verdicts = Mapping[Story, Verdict]

_ASSUMED = {
    "noticed": "noticed_in_time",
    "repeat": "no_repeat",
    "both_sides": "not_both_sides",
    "penalty_card": "no_penalty_card",
    "dummy_lost_rights": "dummy_kept_rights",
}


def rule_on_facts(facts: Mapping[str, Any]) -> Report:
    """``facts`` holds only what the caller gave: answers, rarer facts and a score request."""
    rare = Rarities(**{name: facts[name] for name in Rarities._fields if name in facts})
    known = {name: facts[name] for name in ANSWERS if name in facts}
    board = _board(facts)
    no_trumps = board is not None and NO_TRUMPS in board.contract
    stories = possible_stories(known, rare, facts.get("declarer_tricks"), no_trumps=no_trumps)
    verdicts = {story: verdict(story, rare) for story in stories}
    shared = _shared(verdicts)
    if shared is None:
        return {"status": "needs_facts", "question": _question(verdicts)}
    return _ruling(shared, stories, rare, facts, board)


def _board(facts: Mapping[str, Any]) -> ReportedBoard | None:
    if "contract" not in facts:
        return None
    if facts["contract"] == PASS:
        raise Impossible(say("impossible.passed_out"), "contract")
    if "declarer" not in facts:
        raise Impossible(say("impossible.no_declarer"), "declarer")
    return ReportedBoard(
        **{each.name: facts[each.name] for each in fields(ReportedBoard) if each.name in facts}
    )


def _outcome(story: Story, ruled: Verdict) -> object:
    """What the table has to do, whatever the reasons."""
    payer = story.offender if ruled.transfer else None
    return ruled.established, ruled.transfer, ruled.remedy, payer


def _shared(verdicts: Verdicts) -> Verdict | None:
    """The verdict that holds in every story, with the reasons that do."""
    if len({_outcome(*each) for each in verdicts.items()}) > 1:
        return None
    first, *others = set(verdicts.values())
    reasons = set(first.reasons).intersection(*(other.reasons for other in others))
    if first.reasons and not reasons:
        return None
    return first._replace(reasons=tuple(sorted(reasons)))


def _matters(place: int, verdicts: Verdicts) -> bool:
    """Whether two stories that differ in this one answer have different outcomes."""
    seen: dict[object, object] = {}
    for story, ruled in verdicts.items():
        outcome = _outcome(story, ruled)
        if seen.setdefault(story[:place] + story[place + 1 :], outcome) != outcome:
            return True
    return False


def _question(verdicts: Verdicts) -> Report:
    answers = [set(column) for column in zip(*verdicts, strict=True)]
    unsettled = [place for place, values in enumerate(answers) if len(values) > 1]
    # Declarer's total can tie two answers together, so that neither matters alone.
    place = next((each for each in unsettled if _matters(each, verdicts)), unsettled[0])
    field = Story._fields[place]
    corrected = field == "won_by" and all(each.remedy for each in verdicts.values())
    return {
        "field": field,
        "text": say(f"bridge.questions.ask.{'won_once_corrected' if corrected else field}"),
        "answers": [
            {"value": value, "label": _label(field, value)}
            for value in ANSWERS[field]
            if value in answers[place]
        ],
    }


def _label(field: str, value: str | int) -> Phrase:
    if field in ("trick", "later_tricks"):
        return say(f"bridge.questions.label.{field}", count=value)
    return say(f"bridge.questions.label.{field}.{str(value).lower()}")


def _ruling(
    ruled: Verdict,
    stories: list[Story],
    rare: Rarities,
    facts: Mapping[str, Any],
    board: ReportedBoard | None,
) -> Report:
    clauses = [*ruled.remedy, *ruled.reasons]
    assumptions = _assumed_rarities(stories, facts)
    if ruled.established:
        clauses.insert(0, "63A" if any(story.played_on for story in stories) else "63A4")
    if "64B6" in clauses and rare.noticed == "in_time" and ruled.established:
        clauses.append("62D1")
    sentences = [
        say(f"bridge.questions.ruled.{clause}", count=ruled.transfer)
        for clause in clauses
        if clause != "62A"
    ]
    if ruled.reasons and ruled.reasons != ("43B3",):
        maybe_twelfth = "62D1" not in clauses and max(s.trick for s in stories) == TWELFTH_TRICK
        if maybe_twelfth and rare.noticed == "in_time" and ruled.established:
            sentences.append(say("bridge.questions.ruled.if_twelfth"))
        equity = equity_clause(ruled.reasons)
        clauses.append(equity)
        sentences.append(say(f"bridge.questions.ruled.{equity}"))
    if board and NO_TRUMPS in board.contract and "64A1" in clauses and not ruled.remedy:
        assumptions.append(_assumed("won_by_a_lead"))
    result = None
    if board and board.declarer and board.declarer_tricks is not None:
        vulnerable, assumed = marked_vulnerability(board.vulnerable, board.board)
        gained = ruled.transfer if stories[0].offender == "defender" else -ruled.transfer
        contract = Contract.of(board.contract, board.declarer)
        result = duplicate.result(contract, vulnerable, board.declarer_tricks, gained)
        assumptions += assumed
        if ruled.remedy or "62D1" in clauses:
            assumptions.append(_assumed("total_after_correction"))
    return {
        "status": "ruled",
        "established": ruled.established,
        "transfer": ruled.transfer,
        "clauses": clauses,
        "message": speech(*sentences),
        "result": result,
        "assumptions": assumptions,
    }


def _assumed_rarities(stories: list[Story], facts: Mapping[str, Any]) -> list[Report]:
    """Those left out, unless the other facts rule them out."""
    ruled_out = {
        "repeat": all(story.trick == 1 for story in stories),
        "penalty_card": all(story.offender != "defender" for story in stories),
    }
    return [
        _assumed(_ASSUMED[field]) | {"field": field, "value": value}
        for field, value in Rarities()._asdict().items()
        if field not in facts and not ruled_out.get(field)
    ]


def _assumed(code: str) -> Report:
    return {"code": code, "message": say(f"bridge.questions.assumed.{code}")}
