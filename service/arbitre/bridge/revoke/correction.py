"""Correcting a revoke (Law 62): the cards come off the table, and go back one at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from arbitre.bridge.choices import ChoiceOption, PendingChoice, Question
from arbitre.bridge.clauses import Clause
from arbitre.bridge.play_state.revokes import (
    Corrected,
    Correction,
    CorrectionKind,
    Revoke,
)
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.revoke.transfer import TWELFTH_TRICK
from arbitre.core.cards import Card
from arbitre.core.phrases import say
from arbitre.core.seats import PARTNER, SIDE, Seat


def start(state: PlayState, revokes: Sequence[Revoke]) -> None:
    """Take back the first revoke's card and all since, and queue those that may go back."""
    first, notes, pending = revokes[0], state.notes, state.choices.pending
    if pending and state.moment > (first.trick + 1, 0):
        state.choices.close()
        pending.give_way(state)
    state.lapse()
    notes.unexplained = None
    both = _one_side_played_on(revokes)
    for revoke in revokes:
        _note_corrected(state, revoke, state.play.tricks[revoke.trick - 1].seats, both)
    penalty = dict(state.penalty_cards.is_major)
    place = state.play.tricks[first.trick - 1].seats.index(first.seat)
    before = state.rewind((first.trick, place))
    notes.established = {
        play: by for play, by in notes.established.items() if play.trick < first.trick
    }
    offences, queue = {each.play for each in revokes}, []
    for each in before:
        if each.card and each in offences:
            notes.noticed.pop(each, None)
            notes.doubts.pop(each, None)
            state.expose(each.seat, each.card)
            queue.append(each._replace(card=None))
        elif each.card in notes.unbidden:
            notes.unbidden.remove(each.card)
        elif each.trick == first.trick or first.trick < TWELFTH_TRICK:
            queue.append(each)
    earlier = state.correction.queue if state.correction else []
    state.correction = Correction(revokes, queue + earlier, before, penalty)
    if claim := state.standing_claim:
        claim.status = "contested"


def join(state: PlayState, revoke: Revoke) -> None:
    """Add a revoke on the same trick to the correction under way."""
    correction, notes = state.correction, state.notes
    assert correction
    assert revoke.card
    earlier = {each.play for each in correction.revokes}
    correction.revokes = [*correction.revokes, revoke]
    if both := _one_side_played_on(correction.revokes):
        for index, each in enumerate(notes.corrected):
            if each.play in earlier and each.corrected:
                how = each.corrected._replace(kind="both_sides")
                notes.corrected[index] = replace(each, corrected=how)
    seats = [each.seat for each in correction.queue if each.trick == revoke.trick]
    _note_corrected(state, revoke, [state.play.played[each] for each in state.trick] + seats, both)
    state.expose(revoke.seat, revoke.card)
    place = seats.index(revoke.seat)
    correction.queue[place] = correction.queue[place]._replace(card=None)


def _both_sides(revokes: Sequence[Revoke]) -> bool:
    return len({SIDE[each.seat] for each in revokes}) == 2


def _one_side_played_on(revokes: Sequence[Revoke]) -> bool:
    """Both sides revoked, and only one has played to the next trick (62C3)."""
    return _both_sides(revokes) and len({bool(each.established_by) for each in revokes}) == 2


def _note_corrected(state: PlayState, revoke: Revoke, seats: Sequence[Seat], both: bool) -> None:
    """``seats`` are those of its trick, in the order of play."""
    kind: CorrectionKind = "twelfth_trick" if revoke.established_by else "in_time"
    before_partner = PARTNER[revoke.seat] not in seats[: seats.index(revoke.seat)]
    defender = state.defends(revoke.seat)
    how = Corrected(
        "both_sides" if both else kind,
        new_penalty_card=defender and revoke.card not in state.penalty_cards,
        partner_bound=defender and revoke.trick == TWELFTH_TRICK and before_partner,
    )
    state.notes.corrected.append(replace(revoke, corrected=how, doubt=None))


def advance(state: PlayState) -> None:
    """Put back the cards about which nobody has a choice."""
    while (correction := state.correction) and not (state.choices.pending or state.change):
        if not correction.queue:
            state.correction = None
            return
        number, seat, card = correction.queue[0]
        trick = state.play.open
        if number != state.number or (seat in trick.seats if trick else seat != state.play.turn):
            _drop_the_rest(state, correction)
        elif card is None:
            if len(correction.queue) > 1 or seat == state.play.turn:
                return
            correction.queue.clear()  # It came before its turn, and is replaced in turn (57D).
        elif _suit_changed(correction, state) and not _may_keep(state, seat, card):
            change_card(state)
        elif (
            correction.offender_may_change
            or card in correction.free
            or _both_sides(correction.revokes)
        ):
            return
        elif is_offender(correction, seat):
            _keep(state)
            state.choices.put_back = card
        else:
            return


def _drop_the_rest(state: PlayState, correction: Correction) -> None:
    """The lead has changed hands, so the cards of the next trick go back."""
    for _, seat, card in correction.queue:
        if card and _changes_at_a_cost(correction, seat, card):
            state.expose(seat, card)
    correction.queue.clear()
    state.choices.gone_back = True


def _changes_at_a_cost(correction: Correction, seat: Seat, card: Card) -> bool:
    return is_offender(correction, seat) and card not in correction.free


def is_offender(correction: Correction, seat: Seat) -> bool:
    return any(SIDE[each.seat] == SIDE[seat] for each in correction.revokes)


def _suit_changed(correction: Correction, state: PlayState) -> bool:
    return bool(state.trick) and any(
        each.trick == state.number
        and (each.duty != "follow_suit" or each.suit != state.trick[0][0])
        for each in correction.revokes
    )


def _may_keep(state: PlayState, seat: Seat, card: Card) -> bool:
    hand = state.play.unplayed().get(seat, state.play.seen(seat))
    return not state.duties(seat).breach(card, hand, state.trick)


def _keep(state: PlayState) -> None:
    assert state.correction
    _, seat, card = state.correction.queue.pop(0)
    state.correction.offender_may_change = False
    state.put(seat, card or "")


def change_card(state: PlayState) -> None:
    correction = state.correction
    assert correction
    number, seat, card = head = correction.queue[0]
    if card and _changes_at_a_cost(correction, seat, card):
        state.expose(seat, card)
        state.penalty_cards.changed.add((number, card))
    correction.offender_may_change = not is_offender(correction, seat)
    if number > correction.revokes[0].trick:
        del correction.queue[0]
        _drop_the_rest(state, correction)
    else:
        correction.queue[0] = head._replace(card=None)


@dataclass(frozen=True, slots=True)
class KeepOrChange(PendingChoice[PlayState]):
    """A card that was played after a revoke may be changed once that is corrected (62C)."""

    seat: Seat
    card: Card
    by_offender: bool
    both_sides: bool

    def question(self, state: PlayState) -> Question:
        seat, card = self.seat, self.card
        clause: Clause = "62C3" if self.both_sides else "62C2" if self.by_offender else "62C1"
        cost = "change_at_a_cost" if self.by_offender and state.defends(seat) else "change"
        options = [
            ChoiceOption("keep", [clause], say("bridge.offer.keep", card=card)),
            ChoiceOption("change", [clause], say(f"bridge.offer.{cost}", card=card)),
        ]
        return Question(state.player(seat), say("bridge.ask.change", seat=seat, card=card), options)

    def choose(self, state: PlayState, option: str) -> None:
        if option == "keep":
            _keep(state)
        else:
            change_card(state)


def choice_due(correction: Correction) -> KeepOrChange | None:
    _, seat, card = correction.queue[0]
    if card is None:
        return None
    both_sides = _one_side_played_on(correction.revokes)
    return KeepOrChange(seat, card, _changes_at_a_cost(correction, seat, card), both_sides)


def owing(state: PlayState) -> Seat | None:
    """The player who must put another card in place of the one he took back."""
    head = state.correction.queue[0] if state.correction and not state.change else None
    return head.seat if head and head.card is None else None


def keep_all(state: PlayState, last: Card | None = None) -> None:
    while state.correction and not owing(state) and last not in state.play.played:
        _keep(state)
        advance(state)
