"""A lead over which declarer had an option (26B, 50D2), when the record does not say which."""

from collections.abc import Iterator

from arbitre.bridge.choices import Question
from arbitre.bridge.events import PointedOut
from arbitre.bridge.play.inferred import DefiantLead
from arbitre.bridge.play.lead_options import RestrictLead
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.readings.choices import unrecorded
from arbitre.core.alternatives import (
    AS_LIKELY,
    IRREGULARITY,
    LESS_LIKELY,
    Ahead,
    Alternative,
)
from arbitre.core.cards import Card
from arbitre.core.events import Play
from arbitre.core.phrases import say, speech
from arbitre.core.readings.repeats import taking_back

# Nobody stops a lead for nothing, so its fault weighs no more than none.
_STOPPED = AS_LIKELY - IRREGULARITY


def alternatives(
    state: PlayState, choice: RestrictLead, event: Play, ahead: Ahead
) -> Iterator[Alternative]:
    if state.play.known_player(event) not in (None, choice.leader):
        return
    question = choice.question(state)
    if state.trick:
        yield from _led_too_soon(state, choice, event, ahead)
        return
    if choice.cause == "penalty_card":  # Partner's card was then picked up.
        yield from unrecorded(question, event, obeyed(choice, event.card), LESS_LIKELY)
    for each in defied(state, choice, question, event, ahead, called=True):
        # To lead too soon is the lesser charge, and costs the same.
        yield each._replace(weight=each.weight + 2 * LESS_LIKELY)


def obeyed(choice: RestrictLead, lead: Card) -> list[str]:
    """The options that this lead complies with."""
    return [each.option for each in choice.offered if not each.may_be_defied_by(lead)]


def defied(
    state: PlayState,
    choice: RestrictLead,
    question: Question,
    event: Play,
    ahead: Ahead,
    *,
    called: bool,
) -> Iterator[Alternative]:
    """This lead broke declarer's option, and another took its place (61A, 62A)."""
    lead, leader = event.card, choice.leader
    if isinstance(event, DefiantLead) or not ahead.events:
        return
    stopped = called and isinstance(ahead.following, PointedOut) and ahead.events > 1
    weight = _STOPPED if stopped else AS_LIKELY
    said = say("bridge.readings.option_defied", seat=leader, card=lead)
    for restriction in choice.offered:
        if restriction.may_be_defied_by(lead):
            read = DefiantLead(seat=leader, card=lead, at=event.at, restriction=restriction)
            chosen = unrecorded(question, read, [restriction.option], weight)
            for each in taking_back(lead, ahead, state.play.pack, chosen):
                yield each._replace(meaning=speech(each.meaning, said), brings=1)


def never_obeyed(state: PlayState) -> int:
    """How many leads were supposed defiant, though no card that obeys has replaced them."""
    leads = dict(enumerate((trick.cards[0] for trick in state.play.tricks), 1))
    return sum(
        number not in leads or restriction.may_be_defied_by(leads[number])
        for number, restriction in state.notes.supposed_defied.items()
    )


def _led_too_soon(
    state: PlayState, choice: RestrictLead, event: Play, ahead: Ahead
) -> Iterator[Alternative]:
    """Declarer stated his option after the lead, so that went back and this is another (49)."""
    first, called = state.trick[0], state.choices.pointed_out
    if len(state.trick) > 1 or not (
        called or state.play.known_player(event) or first in ahead.repeated
    ):
        return
    options, weight = obeyed(choice, event.card), LESS_LIKELY
    if event.card == first:
        options = [*options, "free_lead"]
    else:  # As a penalty card, the first would be led again unless the option barred it.
        options = [each for each in options if each not in obeyed(choice, first)]
        weight = _STOPPED if called else weight
    chosen = unrecorded(choice.question(state), event, options, weight)
    for each in taking_back(first, ahead, state.play.pack, chosen):
        yield each._replace(brings=int(each.name != "free_lead"))
