"""Entering a card, in turn or out of it.

An irregular card goes on the table like any other, and comes off only if it is refused. So a
record that simply plays on needs no choice.
"""

from arbitre.bridge.play import early_cards, lead_options
from arbitre.bridge.play.leads import LeadOutOfTurn, lead_out_of_turn
from arbitre.bridge.play.penalty_cards import OtherCardPlayed
from arbitre.bridge.play_state.state import PlayState, RetractableLead
from arbitre.core.cards import Card
from arbitre.core.events import Play
from arbitre.core.seats import PARTNER, ROTATION, SIDE, Seat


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
        lead = state.choices.retractable
        if lead and state.trick == [lead.card]:
            state.findings.assume("played_to_the_lead")
    state.put(seat, card)


def retract_if_shown(state: PlayState, event: Play) -> None:
    """Take back a lead from the wrong hand, if this card shows that the table did so.

    It does when the next player follows to the right hand's card, or the wrong leader plays again.
    """
    cards, trick, card, lead = state.play, state.play.open, event.card, state.choices.retractable
    if not (lead and trick and trick.cards[0] == lead.card):
        return
    wrong, led = trick.seats[0], trick.cards[0][0]
    seats = [*trick.seats[1:], event.seat or cards.played.get(card) or cards.holder.get(card)]
    if state.correction or tuple(seats) != ROTATION[PARTNER[wrong]][: len(seats)]:
        return
    partners = cards.unplayed().get(PARTNER[wrong])
    discarded = partners is not None and all(each[0] != led for each in partners)
    follows = len(seats) == 2 and led != trick.cards[1][0] == card[0] and not discarded
    if follows or seats[-1] == wrong:
        _retract(state, lead)


def _retract(state: PlayState, lead: RetractableLead) -> None:
    """Rule the lead refused, and enter the cards since then again, as a trick of their own."""
    findings, index = state.findings, lead.finding
    state.choices.close()
    played = state.rewind((lead.trick, 1))
    later = [each for each in findings.noted[index + 1 :] if each.finding["code"] != "out_of_turn"]
    findings.noted[index:] = [lead.first_noted, *later]
    findings.drop_assumption("played_to_the_lead")
    findings.assume("lead_retracted")
    was_faced = lead.card in state.penalty_cards
    LeadOutOfTurn(lead.seat, lead.card, PARTNER[lead.seat], lead.trick, index).refuse(state)
    if not was_faced:  # Declarer's option is not known, and a guess could accuse a defender.
        state.penalty_cards.pick_up(lead.card)
    for _, seat, card in played:
        if card:
            play(state, seat, card)
