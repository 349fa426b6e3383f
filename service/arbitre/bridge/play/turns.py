"""Entering a card, in turn or out of it.

An irregular card goes on the table like any other, and comes off only if it is refused. So a
record that simply plays on needs no choice.
"""

from arbitre.bridge.play import early_cards, lead_options
from arbitre.bridge.play.leads import LeadOutOfTurn, lead_out_of_turn
from arbitre.bridge.play.penalty_cards import OtherCardPlayed
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.cards import Card
from arbitre.core.seats import SIDE, Seat


def play(state: PlayState, seat: Seat, card: Card) -> None:
    trick, pending = state.play.open, state.choices.pending
    in_turn = seat == state.play.turn
    if pending:
        fits = seat not in trick.seats if trick else in_turn
        if fits and SIDE[seat] != SIDE[pending.question(state).seat]:
            _before_the_choice(state, seat, card)
            return
        if (
            isinstance(pending, LeadOutOfTurn)
            and pending.may_be_superseded_by(seat)
            and not in_turn
        ):
            state.choices.pending = None
            pending.supersede(state)
        state.lapse()
        play(state, seat, card)
        return
    if in_turn:
        _in_turn(state, seat, card)
    elif trick is None:
        lead_out_of_turn(state, seat, card)
    elif seat in trick.seats:
        early_cards.to_the_next_trick(state, seat, card)
    else:
        early_cards.to_this_trick(state, seat, card)
    if in_turn and (trick is None or state.play.open is None):
        state.early_cards.release()


def _in_turn(state: PlayState, seat: Seat, card: Card) -> None:
    moment, unstated = state.moment, lead_options.choice_due(state)
    breach = state.visible_breach(seat, card)
    state.put(seat, card)
    if breach and breach.duty != "follow_suit":
        state.choices.ask(OtherCardPlayed(seat, card, moment))
    else:
        state.choices.ask(unstated)


def _before_the_choice(state: PlayState, seat: Seat, card: Card) -> None:
    """The offenders cannot take their opponents' choice away by playing on (60C)."""
    if seat != state.play.turn:
        early_cards.note_early_card(state, seat, card, "60C")
        lead = state.choices.pending
        if isinstance(lead, LeadOutOfTurn) and (seat, state.trick) == (
            lead.rightful_leader,
            [lead.card],
        ):
            state.findings.assume("played_to_the_lead")
    state.put(seat, card)
