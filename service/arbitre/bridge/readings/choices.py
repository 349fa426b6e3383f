"""Choices that were made at the table and not recorded, or recorded late."""

from collections.abc import Collection, Iterator, Sequence

from arbitre.bridge.choices import Question
from arbitre.core.alternatives import DOUBTFUL, LESS_LIKELY, Alternative, after_choice
from arbitre.core.events import Choice, Event
from arbitre.core.phrases import say, speech
from arbitre.core.seats import Seat

# The options that can be followed by another choice, with no call or card in between.
_FIRST_OF_TWO = ("deliberate", "not_comparable", "refuse", "free_lead", "keep")
# These penalise nobody, so it is never too late to say that they were chosen.
_HARMLESS = ("accept", "keep", "change", "comparable")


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


def told_late(
    question: Question, event: Event, choice: Choice, offered: Sequence[Alternative]
) -> Iterator[Alternative]:
    """The choice comes straight after the call or card that acted on it.

    One that penalises must be among those ``offered``, for the chooser may have played on (60A1).
    """
    option = choice.option
    if option in _HARMLESS or (
        question.option_named(option) and any(e.name == option for e in offered)
    ):
        yield chosen_before(event, choice, question.seat)


def chosen_before(event: Event, choice: Choice, seat: Seat) -> Alternative:
    """The choice that follows the event was made before it."""
    meaning = say("bridge.readings.chosen_before", text=choice.option)
    otherwise = say("bridge.readings.chosen_after", text=choice.option)
    name, weight = f"late_{choice.option}", 2 * LESS_LIKELY
    return Alternative(name, (choice, event), seat, meaning, otherwise, weight, moves=1)
