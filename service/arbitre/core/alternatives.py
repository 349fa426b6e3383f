"""Another way to read one event: the same event, told more fully."""

from collections.abc import Sequence, Set
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from arbitre.core.cards import Card
from arbitre.core.codes import AssumptionCode
from arbitre.core.events import Attention, Call, Choice, Event, Play
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.seats import ROTATION, Seat

# What a reading weighs: so much for each irregularity, plus its alternatives. The lightest wins.
IRREGULARITY = 100
LIKELIER = -10  # It wins a tie with the plain reading.
AS_LIKELY = 0  # A tie goes to the director.
DOUBTFUL = 1  # The plain reading serves while play goes on, but a score waits for the director.
LESS_LIKELY = 10  # It must spare an irregularity.
UNLIKELY = 50  # The same, and it also loses to a few alternatives that are less likely.
UNPROMPTED = 150  # It brings in an irregularity of which the record gives no sign.
CONTRADICTED = 1000  # Another field of the request says otherwise.
# A reading that is heavier than the best by more than this has no bearing on the ruling.
CLOSE_SECOND = IRREGULARITY + DOUBTFUL

_CALLED = "readings.called"


class Alternative(NamedTuple):
    """``events`` stand in for the recorded event, which is the last of them.

    When others come before it, it is offered to the table again, and may have more alternatives.
    """

    name: str  # Letters, digits and underscores. It ends up in the option that settles it.
    events: tuple[Event, ...]
    seat: Seat  # Whom the doubt is about.
    meaning: Phrase
    otherwise: Phrase  # What the plain reading says instead.
    weight: int = LESS_LIKELY
    code: AssumptionCode = "reading_taken"
    # An act out of turn of which there is no sign. It could explain away any typo, so it is tried
    # only when the rest of the record hints at it.
    unseen: bool = False
    brings: int = 0  # How many irregularities it is sure to add, or -1 if it excuses one.
    # How far ahead lies a recorded event that was told late. ``events`` hold it, so it is dropped.
    moves: int = 0


class Ahead(NamedTuple):
    """What the rest of a record holds that may be a sign of a slip."""

    following: Event | None
    events: int  # How many are still to come.
    repeated: Set[Card]  # The cards that the record shows more than once.
    cards: int  # How many different ones it shows.
    soon: Sequence[Event] = ()  # The next few events, from the following one on.

    @property
    def after_that(self) -> Event | None:
        return self.soon[1] if len(self.soon) > 1 else None

    @property
    def table_stops(self) -> bool:
        """Whether somebody speaks up, or states a choice that the table then acts on."""
        if isinstance(self.following, Choice):
            return self.events > 1  # One that ends the record may have been sent by mistake.
        return isinstance(self.following, Attention)

    def went_back(self, card: Card, pack: Set[Card]) -> bool:
        """Whether the card is shown twice, and not by a typing error, which would drop another."""
        return card in self.repeated and self.cards == len(pack)


def act(event: Call | Play, seat: Seat, called: str = _CALLED) -> Phrase:
    """The sentence that this seat made the call, or played the card.

    ``called`` is the catalogues' key for a call, which each game words in its own way.
    """
    if isinstance(event, Call):
        return say(called, seat=seat, call=event.call)
    return say("readings.played", seat=seat, card=event.card)


def by_seat(
    event: Call | Play, seat: Seat, turn: Seat, weight: int, called: str = _CALLED
) -> Alternative:
    """A bare call or card was this seat's, and not that of the player on turn."""
    meaning, otherwise = act(event, seat, called), act(event, turn, called)
    return Alternative(f"by_{seat}", (replace(event, seat=seat),), seat, meaning, otherwise, weight)


def out_of_turn(
    event: Call | Play, turn: Seat, weight: int = LESS_LIKELY, called: str = _CALLED
) -> list[Alternative]:
    """A bare call or card was any other player's."""
    others = ROTATION[turn][1:]
    return [by_seat(event, seat, turn, weight, called)._replace(brings=1) for seat in others]


@lru_cache(maxsize=1024)  # Every draft of a search asks again, for nearly every event.
def unseen_out_of_turn(
    event: Call | Play, turn: Seat, called: str = _CALLED
) -> Sequence[Alternative]:
    """The same, though nobody at the table is on record as having noticed."""
    others = out_of_turn(event, turn, UNPROMPTED, called)
    return tuple(each._replace(unseen=True) for each in others)


def after_choice(event: Event, seat: Seat, option: str, effect: Phrase, weight: int) -> Alternative:
    """This seat chose an option before the event, and nobody recorded it."""
    meaning = speech(say("readings.chose", seat=seat, text=option), effect)
    otherwise = say("readings.went_on", seat=seat)
    return Alternative(option, (Choice(option=option), event), seat, meaning, otherwise, weight)
