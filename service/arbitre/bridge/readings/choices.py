"""Choices that were made at the table and not recorded."""

from collections.abc import Collection, Iterator

from arbitre.bridge.choices import Question
from arbitre.core.alternatives import DOUBTFUL, Alternative, after_choice
from arbitre.core.events import Choice, Event
from arbitre.core.phrases import say, speech

# The options that can be followed by another choice, with no call or card in between.
_FIRST_OF_TWO = ("deliberate", "not_comparable", "refuse", "free_lead", "keep")


def unrecorded(
    question: Question, event: Event, options: Collection[str], weight: int
) -> Iterator[Alternative]:
    """One alternative for each of these options that the question offers."""
    for name, _, effect in question.options:
        if name in options:
            alternative = after_choice(event, question.seat, name, effect, weight)
            if question.by_director:
                meaning = speech(say("bridge.readings.director_chose", text=name), effect)
                otherwise = say("bridge.readings.no_decision")
                alternative = alternative._replace(meaning=meaning, otherwise=otherwise)
            yield alternative


def before_choice(question: Question, event: Choice) -> Iterator[Alternative]:
    """A choice that does not answer the question may answer the one after it."""
    if not question.option_named(event.option):
        yield from unrecorded(question, event, _FIRST_OF_TWO, DOUBTFUL)
