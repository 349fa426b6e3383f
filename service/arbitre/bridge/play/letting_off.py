"""The director rules that a card is no penalty card (Law 50)."""

from collections.abc import Mapping
from dataclasses import replace

from arbitre.bridge.events import TableFault
from arbitre.bridge.play.early_cards import PlayedBeforePartner
from arbitre.bridge.play.lead_options import RestrictLead
from arbitre.bridge.play.leads import LeadOutOfTurn
from arbitre.bridge.play.penalty_cards import OtherCardPlayed
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.cards import Card
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.seats import PARTNER, SEATS, Seat


def let_off(state: PlayState, event: TableFault) -> None:
    """It is about a penalty card, or else one that may become one, or else one that went back."""
    pending = state.choices.pending
    if not (card := card_in_question(state, event)):
        shown = state.penalty_cards.shown
        back = {card: seat for card, seat in shown.items() if card not in state.play.played}
        cards = cards_meant(event, _on_table(state), back)
        for each in cards:
            _release(state, each)
        if not cards:
            _lift_option(state, *[*_named(event, back).items()][-1])
        return
    for each in _named(event, _on_table(state)):
        _release(state, each)
    if isinstance(pending, PlayedBeforePartner):
        # It leaves the trick whichever option declarer takes, and he still has them (57A).
        pending.withdraw(state)
        state.choices.pending = replace(pending, finding=None)
        _release(state, card)
    else:
        state.choices.let_off = card


def card_in_question(state: PlayState, event: TableFault) -> Card | None:
    """The card meant, if it lies in the trick until an opponent has made his choice."""
    pending = state.choices.pending
    if not isinstance(pending, LeadOutOfTurn | OtherCardPlayed | PlayedBeforePartner):
        return None
    card, seat = pending.card, state.play.played.get(pending.card)
    if not (seat and _named(event, {card: seat})):
        return None
    # A seat stands for all his cards. One played in place of a penalty card just stays, though.
    all_his = event.seat and not isinstance(pending, OtherCardPlayed)
    return card if all_his or not _named(event, _on_table(state)) else None


def once_chosen(state: PlayState) -> None:
    """Apply a ruling that came before the choice. It is moot if the card stayed in the trick."""
    card = state.choices.let_off
    if card is None or (state.choices.pending and card in state.play.played):
        return
    state.choices.let_off = None
    if card in state.play.played:
        return
    if card in state.penalty_cards:
        _release(state, card)
    else:
        _lift_option(state, card, state.play.holder[card])


def cards_meant(
    event: TableFault, on_table: Mapping[Card, Seat], back: Mapping[Card, Seat]
) -> list[Card]:
    """The penalty cards that the director lets off: the one named, or else all of that seat's.

    There are none if he speaks of a card that is already ``back`` in its hand.
    """
    cards = _named(event, on_table)
    if not (cards or _named(event, back)):
        raise Impossible(
            say("bridge.impossible.not_a_penalty_card"), "card" if event.card else "fault"
        )
    if len(set(cards.values())) > 1:
        reason = say("bridge.impossible.fault_needs", fault=event.fault, field="card")
        raise Impossible(reason, "card")
    return list(cards)


def _named(event: TableFault, cards: Mapping[Card, Seat]) -> dict[Card, Seat]:
    return {
        card: seat
        for card, seat in cards.items()
        if event.card in (None, card) and event.seat in (None, seat)
    }


def _on_table(state: PlayState) -> dict[Card, Seat]:
    return {card: seat for seat in SEATS for card in state.penalty_cards.of(seat)}


def _lift_option(state: PlayState, card: Card, seat: Seat) -> None:
    """The card was picked up for an option over partner's lead, which falls with it (50D2)."""
    imposed, duties = state.restrictions.imposed, state.notes.duties
    for each in reversed(imposed):
        option = each.restriction
        if (each.seat, option.cause, option.suits) == (PARTNER[seat], "penalty_card", card[0]):
            imposed.remove(each)
            state.notes.baseless += 1  # The ruling tells against a reading that supposes this.
            for trick in state.play.tricks[each.first_trick - 1 :]:
                if owed := duties.get(trick.cards[0]):
                    others = tuple(one for one in owed.restrictions if one != option)
                    duties[trick.cards[0]] = owed._replace(restrictions=others)
            _note_ruling(state, seat, card)
            return


def _release(state: PlayState, card: Card) -> None:
    """It is no penalty card, so it never bound anybody."""
    seat, duties = state.play.holder[card], state.notes.duties
    state.penalty_cards.release(card)
    still_major = state.penalty_cards.is_major
    for played, owed in duties.items():
        if card in (*owed.major, owed.minor):
            major = tuple(each for each in owed.major if still_major.get(each, each != card))
            duties[played] = owed._replace(major=major, minor=None)
    pending = state.choices.pending
    if isinstance(pending, OtherCardPlayed) and pending.seat == seat:
        if not duties[pending.card].major:
            state.choices.close()
    elif isinstance(pending, RestrictLead) and card in pending.penalty_cards:
        state.choices.close()
    _note_ruling(state, seat, card)


def _note_ruling(state: PlayState, seat: Seat, card: Card) -> None:
    said = say("bridge.play.no_penalty_card", seat=seat, card=card)
    index = state.findings.latest_about(card)
    if index is not None:
        state.findings.conclude(index, ["50"], said)
    elif card in state.penalty_cards.before_lead:
        state.penalty_cards.before_lead[card] = True  # Its finding is with the auction's.
    # Any other card went back in a correction, and was no fault of its own.
    revokes = state.notes.corrected
    for place, each in enumerate(revokes):
        if each.card == card and each.corrected:
            revokes[place] = replace(each, corrected=each.corrected._replace(let_off=True))
