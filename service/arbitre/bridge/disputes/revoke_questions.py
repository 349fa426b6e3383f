"""A revoke ruled from a few answers: the verdict once the facts settle it, or else a question."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from arbitre.bridge.disputes.revoke_facts import (
    ANSWERS,
    AskedFact,
    RareFacts,
    RevokeAccount,
    Story,
    StoryVerdict,
    possible_stories,
    verdict,
)
from arbitre.bridge.disputes.revoke_ruling import RevokeRuled, ruling
from arbitre.bridge.disputes.score import Board
from arbitre.core.phrases import Phrase, say

Verdicts = Mapping[Story, StoryVerdict]


class OfferedAnswer(TypedDict):
    value: str | int
    label: Phrase


class FactQuestion(TypedDict):
    field: AskedFact
    text: Phrase
    answers: list[OfferedAnswer]


class NeedsFacts(TypedDict):
    status: Literal["needs_facts"]
    question: FactQuestion


def rule_on_facts(account: RevokeAccount) -> RevokeRuled | NeedsFacts:
    board = Board(contract=account.get("contract"), declarer=account.get("declarer"))
    rare, contract = RareFacts.of(account), board.played()
    stories = possible_stories(account, rare, no_trumps=board.no_trumps)
    verdicts = {story: verdict(story, rare) for story in stories}
    shared = _shared(verdicts)
    if shared is None:
        return {"status": "needs_facts", "question": _question(verdicts)}
    return ruling(shared, stories, account, contract)


def _outcome(story: Story, ruled: StoryVerdict) -> object:
    """What the table has to do, whatever the reasons."""
    payer = story.offender if ruled.transfer else None
    return ruled.established, ruled.transfer, ruled.remedy, payer


def _shared(verdicts: Verdicts) -> StoryVerdict | None:
    """The verdict that holds in every story, with the reasons that do."""
    if len({(_outcome(story, ruled), ruled.waived) for story, ruled in verdicts.items()}) > 1:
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


def _question(verdicts: Verdicts) -> FactQuestion:
    answers = [set(column) for column in zip(*verdicts, strict=True)]
    unsettled = [place for place, values in enumerate(answers) if len(values) > 1]
    # Declarer's total can tie two answers together, so that neither matters alone.
    place = next((each for each in unsettled if _matters(each, verdicts)), unsettled[0])
    field = list(ANSWERS)[place]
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


def _label(field: AskedFact, value: str | int) -> Phrase:
    if field in ("trick", "later_tricks"):
        return say(f"bridge.questions.label.{field}", count=value)
    return say(f"bridge.questions.label.{field}.{str(value).lower()}")
