"""The other ways to read a report or an attention, and the card that follows it."""

from collections.abc import Iterator
from dataclasses import replace

from arbitre.bridge.events import PointedOut, TableFault
from arbitre.bridge.play.dummys_card import still_to_go_back
from arbitre.bridge.play.early_cards import PlayedBeforePartner
from arbitre.bridge.play.exposures import Exposures
from arbitre.bridge.play.inferred import ToldFirst
from arbitre.bridge.play.letting_off import card_in_question
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.readings.choices import unrecorded
from arbitre.bridge.readings.replacements import replaceable
from arbitre.bridge.revoke.attention import restriction_in_doubt
from arbitre.bridge.revoke.correction import owing
from arbitre.core.alternatives import (
    CONTRADICTED,
    DOUBTFUL,
    IRREGULARITY,
    LESS_LIKELY,
    LIKELIER,
    UNLIKELY,
    UNPROMPTED,
    Ahead,
    Alternative,
)
from arbitre.core.events import Choice, Event, Play
from arbitre.core.phrases import say
from arbitre.core.readings.repeats import taking_back


def alternatives(state: PlayState, event: Event, ahead: Ahead) -> Iterator[Alternative]:
    following = ahead.following
    if isinstance(event, Play):
        yield from _dummys_card_replaced(state, event, ahead)
        yield from _dummys_card_kept(state, event)
    elif isinstance(event, Choice):
        yield from _dummys_card_kept_in_a_correction(state, event)
    elif isinstance(event, PointedOut) and isinstance(following, Play):
        yield from _required_suit_found(state, event, following)
    elif isinstance(event, TableFault) and event.fault == "no_penalty_card":
        yield from _refused_first(state, event)
        if isinstance(following, Play):
            yield from _revoke_card_let_off(state, event, following)
    elif isinstance(event, TableFault) and event.fault == "second_card":
        yield from _wrong_trick_named(state, event)
    elif isinstance(event, TableFault) and isinstance(following, Play):
        yield from _told_first(state, event, following)


def _dummys_card_replaced(state: PlayState, event: Play, ahead: Ahead) -> Iterator[Alternative]:
    """A card that may be dummy's takes the place of an unbidden one, with no attention (45D1)."""
    play = state.play
    for number, dummy, card in still_to_go_back(state):
        player = play.known_player(event)
        if not card or event.card in play.played or player not in (None, dummy):
            continue
        if player is None and dummy in play.dealt:
            continue
        if player and play.turn != dummy and card in play.tricks[-1].cards:
            continue  # The plain reading replaces it.
        cards = play.tricks[number - 1].cards
        fits = card == cards[0] or event.card[0] == cards[0][0]
        meaning = say("bridge.readings.dummys_card_replaced", card=event.card)
        otherwise = say("bridge.readings.dummys_card_stays", card=card)
        events = PointedOut(offender=dummy, trick=number), replace(event, seat=dummy)
        weight = DOUBTFUL if fits and not player else LESS_LIKELY
        read = Alternative(f"instead_of_{card}", events, dummy, meaning, otherwise, weight)
        yield from taking_back(card, ahead, play.pack, [read])


def _dummys_card_kept(state: PlayState, event: Play) -> Iterator[Alternative]:
    """Declarer may name the very card that dummy had put out, so the next need not replace it."""
    change, player = state.change, state.play.known_player(event)
    if not (change and change.owed):
        return
    _, seat, card = change.queue[0]
    if card != event.card and player in (None, seat) and seat == state.contract.dummy:
        meaning = say("bridge.readings.dummys_card_kept", card=card)
        otherwise = say("bridge.readings.dummys_card_replaced", card=event.card)
        events = Play(seat=seat, card=card), event
        weight = UNPROMPTED if card != change.unbidden else LESS_LIKELY if player else DOUBTFUL
        yield Alternative("kept", events, seat, meaning, otherwise, weight)


def _dummys_card_kept_in_a_correction(state: PlayState, event: Choice) -> Iterator[Alternative]:
    """The table goes on with the correction's choices, so dummy's card was not replaced."""
    correction, change, dummy = state.correction, state.change, state.contract.dummy
    if not correction or event.option.lower() not in ("keep", "change"):
        return
    card, after = None, [event]
    if change and change.owed and change.queue[0][1] == dummy:
        card = change.queue[0][2]
    elif owing(state) == dummy and event.option.lower() == "keep":
        place, after = correction.queue[0][:2], []
        card = next((each.card for each in correction.cards_before if each[:2] == place), None)
    if card and all(each.card != card for each in correction.revokes):
        meaning = say("bridge.readings.dummys_card_kept", card=card)
        otherwise = say("bridge.readings.dummys_card_owed")
        events = Play(seat=dummy, card=card), *after
        yield Alternative("kept", events, dummy, meaning, otherwise)


def _wrong_trick_named(state: PlayState, event: TableFault) -> Iterator[Alternative]:
    """Only if nothing else fits, the second card came with its player's last one after all."""
    if event.trick and event.card:
        meaning = say("bridge.readings.with_last_card", card=event.card)
        otherwise = say("bridge.readings.in_trick_named", card=event.card, trick=event.trick)
        seat, events = event.seat or state.play.turn, (replace(event, trick=None),)
        yield Alternative("last_card", events, seat, meaning, otherwise, CONTRADICTED)


def _required_suit_found(
    state: PlayState, event: PointedOut, following: Play
) -> Iterator[Alternative]:
    """A bare card of the suit required is rather the leader's correction than a discard."""
    card, trick = following.card, state.play.open
    if not (trick and (event.plain or event.question)) or following.seat or state.correction:
        return
    leader, unmet = trick.seats[0], restriction_in_doubt(state, trick.cards[0])
    may_hold = card not in state.play.holder and leader not in state.play.dealt
    required = unmet is not None and unmet.kind == "require" and card[0] in unmet.suits
    supposed = trick.cards[0] in state.notes.defiant
    if required and may_hold and not supposed and event.offender in (None, leader):
        read = replace(event, offender=leader, question=None)
        meaning = say("bridge.readings.obeyed_after_all", seat=leader, card=card)
        otherwise = say("bridge.readings.not_replaced", card=card)
        # Nobody calls the director for nothing, so this revoke weighs no more than none.
        yield Alternative("obeyed", (read,), leader, meaning, otherwise, LIKELIER - IRREGULARITY)


def _refused_first(state: PlayState, event: TableFault) -> Iterator[Alternative]:
    """Only a card that is refused could be a penalty card, so the ruling is a sign of that."""
    card, pending = card_in_question(state, event), state.choices.pending
    if not (card and pending) or isinstance(pending, PlayedBeforePartner):
        return
    if not event.card and state.penalty_cards.of(state.play.played[card]):
        return  # His other penalty card explains the ruling.
    question = pending.question(state)
    meaning = say("bridge.readings.refused_first", seat=question.seat, card=card)
    otherwise = say("bridge.readings.not_yet_chosen", seat=question.seat, card=card)
    for each in unrecorded(question, event, ["refuse", "free_lead"], LIKELIER):
        yield each._replace(meaning=meaning, otherwise=otherwise)


def _revoke_card_let_off(
    state: PlayState, event: TableFault, following: Play
) -> Iterator[Alternative]:
    """The card named lies in a trick, and the next could replace it: a revoke was put right."""
    for number, seat in replaceable(state, following):
        if state.play.tricks[number - 1].card_of(seat) == event.card and state.defends(seat):
            meaning = say("bridge.readings.replaced", seat=seat, card=following.card, trick=number)
            otherwise = say("bridge.readings.not_replaced", card=following.card)
            events = PointedOut(offender=seat, trick=number), event
            yield Alternative(f"revoke_by_{seat}", events, seat, meaning, otherwise)


def _told_first(state: PlayState, event: TableFault, following: Play) -> Iterator[Alternative]:
    """At the table the opponent's word comes before the card, and so it may in a record."""
    card = following.card
    seat = state.play.known_player(following)
    if event.fault == "told_to_lead" and seat and event.card in (None, card):
        meaning = say("bridge.readings.told_first", seat=seat, card=card)
        otherwise = say("bridge.readings.told_earlier")
        yield Alternative("told_first", (ToldFirst(),), seat, meaning, otherwise, UNLIKELY)


def told_long_ago(shown: Exposures, event: TableFault) -> Iterator[Alternative]:
    """With no later card to be about, the opponent's word was about the first one shown (54E)."""
    led = shown.led_by_declaring_side(None)
    if led and event.fault == "told_to_lead" and not event.card:
        meaning = say("bridge.readings.told_first", seat=led.seat, card=led.card)
        otherwise = say("bridge.readings.told_later")
        events = (replace(event, card=led.card),)
        yield Alternative(
            "told_earlier", events, led.seat, meaning, otherwise, UNLIKELY + LESS_LIKELY
        )
