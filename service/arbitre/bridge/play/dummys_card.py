"""A card of dummy's that declarer did not name (Law 45D), or did not mean to (45C4(b))."""

from itertools import dropwhile, takewhile

from arbitre.bridge.clauses import Clause
from arbitre.bridge.decisions.dummys_card import DummysCard, misnamed_card, unbidden_card
from arbitre.bridge.events import PointedOut, TableFault
from arbitre.bridge.play.changed_cards import take_back
from arbitre.bridge.play.early_cards import PlayedBeforePartner, review_after_unbidden
from arbitre.bridge.play.leads import LeadOutOfTurn
from arbitre.bridge.play_state.revokes import TrickCard
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.revoke.attention import may_be_about_a_revoke, rectify_after_withdrawal
from arbitre.bridge.revoke.detection import standing_revokes
from arbitre.core.cards import Card
from arbitre.core.events import Play
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say, speech
from arbitre.core.seats import SIDE, SIDES


def _cards(state: PlayState) -> list[TrickCard]:
    """The cards played, with those that a correction has taken off the table for now."""
    cards = [
        TrickCard(number, seat, card)
        for number, trick in enumerate(state.play.tricks, 1)
        for seat, card in zip(trick.seats, trick.cards, strict=True)
    ]
    return cards + (state.correction.queue if state.correction else [])


def _since(state: PlayState, card: Card) -> list[TrickCard]:
    """That card's play, and the later ones."""
    return list(dropwhile(lambda each: each.card != card, _cards(state)))


def _trick_of(state: PlayState, card: Card) -> int:
    return _since(state, card)[0].trick


def _dummys_cards(state: PlayState) -> list[Card]:
    return [card for _, seat, card in _cards(state) if card and seat == state.contract.dummy]


def _take_back(state: PlayState, card: Card, clause: Clause) -> None:
    """A correction under way waits for dummy's new card, or asks for it when its turn comes."""
    if correction := state.correction:
        later = _since(state, card)[1:]
        correction.free.update(e.card for e in later if e.card and state.defends(e.seat))
        correction.queue = [
            e._replace(card=None) if e.card == card else e for e in correction.queue
        ]
    if card in state.play.played:
        take_back(state, card, clause)


def _card_meant(state: PlayState, event: TableFault) -> Card:
    cards = _dummys_cards(state)
    card = event.card or (cards[-1] if cards else None)
    if card is None or card not in cards:
        reason = say("bridge.impossible.not_dummys_card")
        raise Impossible(reason, "card" if event.card else "fault")
    return card


def changeable(state: PlayState, event: TableFault) -> Card | None:
    """Dummy's last card, if this report could be about it and would take it back."""
    card = next(reversed(_dummys_cards(state)), None)
    if card is None or event.card not in (None, card):
        return None
    ruling = _unbidden if event.fault == "dummy_unbidden" else _misnamed
    return card if ruling(state, card).goes_back else None


def note_unbidden(state: PlayState, event: TableFault) -> None:
    """The card stays until somebody speaks up, or dummy puts another in its place."""
    card = _card_meant(state, event)
    state.notes.unbidden.add(card)
    on_table = card in state.play.played
    if on_table:
        review_after_unbidden(state, card, _trick_of(state, card))
    said = say("bridge.play.unbidden", card=card)
    index = state.findings.add("dummy_played", state.contract.dummy, ["45D"], said, card=card)
    ruling = _unbidden(state, card)
    if not ruling.goes_back:
        state.findings.conclude(index, [ruling.clause], say("bridge.play.too_late_to_change"))
    elif _is_left(state):
        return
    elif not on_table:
        _withdraw(state, card)
    elif state.notes.unexplained == state.moment and not state.standing_claim:
        state.notes.unexplained = None  # It is what the director had just been called for.
        _withdraw(state, card)


def leave_unbidden(state: PlayState) -> None:
    if state.correction:
        state.correction.unbidden_card_left = True


def _is_left(state: PlayState) -> bool:
    return state.correction is not None and state.correction.unbidden_card_left


def _unbidden(state: PlayState, card: Card) -> DummysCard:
    played, *later = _since(state, card)
    sides = {SIDE[each.seat] for each in later if each.trick > played.trick}
    return unbidden_card(both_sides_played_on=len(sides) == len(SIDES))


def withdraw_if_pointed_out(state: PlayState, event: PointedOut) -> bool:
    """Take back an unbidden card, unless attention has another cause or comes too late."""
    elsewhere = event.about or event.question or event.late or event.hands_returned
    if elsewhere or not state.notes.unbidden or _about_another_player(state, event):
        return False
    if _about_another_choice(state, event) or _is_left(state) or state.standing_claim:
        return False
    cards = [
        card
        for card in _dummys_cards(state)
        if card in state.notes.unbidden
        and event.trick in (None, _trick_of(state, card))
        and _unbidden(state, card).goes_back
    ]
    if not cards or (event.offender is None and _revoke_comes_first(state, cards[0])):
        return False
    _withdraw(state, cards[0])
    return True


def still_to_go_back(state: PlayState) -> list[TrickCard]:
    """The unbidden cards on the table that attention would still take back."""
    if not state.notes.unbidden or _is_left(state) or state.standing_claim:
        return []
    cards = (card for card in state.play.played if card in state.notes.unbidden)
    return [_since(state, card)[0] for card in cards if _unbidden(state, card).goes_back]


def _about_another_player(state: PlayState, event: PointedOut) -> bool:
    """Declarer answers for dummy's cards, so he may be the one who is named."""
    if event.offender == state.contract.declarer:
        return may_be_about_a_revoke(state, event)
    return event.offender not in (None, state.contract.dummy)


def _about_another_choice(state: PlayState, event: PointedOut) -> bool:
    """Attention goes first to a choice that is due over another card, unless it names dummy."""
    pending = state.choices.pending
    if pending is None or (
        isinstance(pending, LeadOutOfTurn) and pending.card in state.notes.unbidden
    ):
        return False
    return state.awaits_director or not (event.offender or state.choices.pointed_out)


def _revoke_comes_first(state: PlayState, card: Card) -> bool:
    """Whether an earlier card has to be corrected. This one and the later ones go back anyway."""
    earlier = list(takewhile(lambda each: each != card, state.play.played))
    return any(
        each.outstanding and not each.notice and each.card in earlier
        for each in standing_revokes(state)
    )


def withdraw_if_replaced(state: PlayState, event: Play) -> None:
    """A card of dummy's that is not due takes the place of an unbidden one that can go back."""
    dummy, player = state.contract.dummy, state.play.known_player(event)
    if not state.notes.unbidden or player != dummy or state.play.turn == dummy:
        return
    queue = state.correction.queue if state.correction else []
    if _is_left(state) or any(each.seat == dummy for each in queue):
        return
    last = next(reversed(_dummys_cards(state)), None)
    if last and last in state.notes.unbidden and _unbidden(state, last).goes_back:
        _withdraw(state, last)


def _withdraw(state: PlayState, card: Card) -> None:
    clause = _unbidden(state, card).clause
    index = state.findings.latest_about(card)
    if index is not None:
        state.findings.conclude(index, [clause], say("bridge.play.dummys_card_back"))
    _take_back(state, card, clause)
    state.reset_turn()
    if state.play.turn != state.contract.dummy:
        state.change = None  # It came out of turn, so no other card is owed for it.
    if state.change:
        state.change.unbidden = card
    state.notes.unbidden.remove(card)
    rectify_after_withdrawal(state)


def _misnamed(state: PlayState, card: Card) -> DummysCard:
    later = _since(state, card)[1:]
    return misnamed_card(declarer_played_since=any(not state.defends(e.seat) for e in later))


def misnamed(state: PlayState, event: TableFault) -> None:
    """The director finds that declarer named the card by a slip of the tongue."""
    card = _card_meant(state, event)
    ruling = _misnamed(state, card)
    if ruling.goes_back and state.standing_claim:
        raise Impossible(say("bridge.impossible.play_is_stopped"), "fault")
    outcome = "dummys_card_back" if ruling.goes_back else "too_late_to_change"
    said = speech(say("bridge.play.misnamed", card=card), say(f"bridge.play.{outcome}"))
    if ruling.goes_back:
        suspects = _possible_revokes_since(state, card)
        said = speech(said, *(say("bridge.play.not_free_if_revoke", card=e) for e in suspects))
    declarer, number = state.contract.declarer, _trick_of(state, card)
    state.findings.add("misnamed_card", declarer, [ruling.clause], said, card=card, trick=number)
    if not ruling.goes_back:
        return
    # Only a card played in turn goes back free, so one played before partner's is still penalised.
    early = state.choices.pending
    if isinstance(early, PlayedBeforePartner):
        early.withdraw(state)
    if _binds_a_partner(state, number) or isinstance(early, PlayedBeforePartner):
        state.findings.assume("early_card_not_excused")
    _take_back(state, card, ruling.clause)
    if isinstance(early, PlayedBeforePartner) and state.change:
        state.change.too_soon = early.offender, early.card


def _possible_revokes_since(state: PlayState, card: Card) -> list[Card]:
    """The later cards that may not have been legal. Only a legal one goes back free (45C4(b))."""
    revokes, hands = {each.card for each in standing_revokes(state)}, state.play.unplayed()
    discards = {
        each for trick in state.play.tricks for each in trick.cards if each[0] != trick.cards[0][0]
    }
    return [
        later
        for _, seat, later in _since(state, card)[1:]
        if later and (later in revokes or (later in discards and seat not in hands))
    ]


def _binds_a_partner(state: PlayState, number: int) -> bool:
    """Whether declarer has already taken an option under 57A for that trick."""
    imposed = state.restrictions.imposed
    return any(each.first_trick == number and not each.restriction.on_a_lead for each in imposed)
