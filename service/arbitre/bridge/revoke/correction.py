"""Correcting a revoke (Law 62): the cards come off the table, and go back one at a time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from arbitre.bridge.play_state.state import Correction, Option, PlayState, Question, Withdrawn
from arbitre.bridge.revoke.detection import Revoke
from arbitre.bridge.revoke.transfer import TWELFTH_TRICK
from arbitre.bridge.revoke.verdicts import READINGS, referral, withdrawal_clause
from arbitre.core.cards import Card
from arbitre.core.events import Play
from arbitre.core.phrases import say
from arbitre.core.seats import PARTNER, SEATS, SIDE, Seat
from arbitre.core.tricks import best_card


def start(state: PlayState, revokes: Sequence[Revoke]) -> None:
    state.lapse()
    state.unexplained = None
    first, notes = revokes[0], state.notes
    both = _under_62c3(revokes)
    notes.corrected += [
        replace(each, corrected_by=_clauses(state, each, both), dispute=None) for each in revokes
    ]
    penalty = dict(state.penalty)
    place = state.play.tricks[first.trick - 1].seats.index(first.seat)
    before = state.rewind((first.trick, place))
    notes.established = {act: by for act, by in notes.established.items() if act[0] < first.trick}
    acts, queue = {each.act for each in revokes}, []
    for each in before:
        if each.card and each in acts:
            notes.noticed.pop(each, None)
            notes.disputed.pop(each, None)
            state.expose(each.seat, each.card)
            queue.append(each._replace(card=None))
        elif each.card in notes.unbidden:
            notes.unbidden.remove(each.card)
        elif each.trick == first.trick or first.trick < TWELFTH_TRICK:
            queue.append(each)
    earlier = state.correction.queue if state.correction else []
    state.correction = Correction(revokes, queue + earlier, before, penalty)
    if state.claimed:
        state.claim_status = "contested"


def _both_sides(revokes: Sequence[Revoke]) -> bool:
    return len({SIDE[each.seat] for each in revokes}) == 2


def _under_62c3(revokes: Sequence[Revoke]) -> bool:
    """Both sides revoked, and only one has played to the next trick."""
    return _both_sides(revokes) and len({bool(each.established_by) for each in revokes}) == 2


def _clauses(state: PlayState, revoke: Revoke, both: bool) -> tuple[str, ...]:
    withdrawal = withdrawal_clause(revoke, state.contract, revoke.card in state.penalty)
    duty = "62C3" if both else "62D1" if revoke.established_by else "62A"
    seats = state.play.tricks[revoke.trick - 1].seats
    before_partner = PARTNER[revoke.seat] not in seats[: seats.index(revoke.seat)]
    if revoke.trick == TWELFTH_TRICK and state.defends(revoke.seat) and before_partner:
        return duty, withdrawal, "62D2"
    return duty, withdrawal


def advance(state: PlayState) -> None:
    """Put back the cards about which nobody has a choice."""
    while (correction := state.correction) and not state.question:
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
            _change(state)
        elif correction.opened or _both_sides(correction.revokes):
            return
        elif _is_offender(correction, seat):
            _keep(state)
            state.put_back = card
        else:
            return


def _drop_the_rest(state: PlayState, correction: Correction) -> None:
    """The lead has changed hands, so the cards of the next trick go back."""
    for _, seat, card in correction.queue:
        if card and _is_offender(correction, seat):
            state.expose(seat, card)
    correction.queue.clear()


def _is_offender(correction: Correction, seat: Seat) -> bool:
    return any(SIDE[each.seat] == SIDE[seat] for each in correction.revokes)


def _suit_changed(correction: Correction, state: PlayState) -> bool:
    return bool(state.trick) and any(
        each.trick == state.number and each.duty != "follow_suit" for each in correction.revokes
    )


def _may_keep(state: PlayState, seat: Seat, card: Card) -> bool:
    hand = state.play.unplayed().get(seat, state.play.seen(seat))
    return not state.duties(seat).breach(card, hand, state.trick)


def _keep(state: PlayState) -> None:
    assert state.correction
    _, seat, card = state.correction.queue.pop(0)
    state.correction.opened = False
    state.put(seat, card or "")


def _change(state: PlayState) -> None:
    correction = state.correction
    assert correction
    number, seat, card = head = correction.queue[0]
    if card and _is_offender(correction, seat):
        state.expose(seat, card)
        state.changed.add((number, card))
    correction.opened = not _is_offender(correction, seat)
    if number > correction.revokes[0].trick:
        del correction.queue[0]
        _drop_the_rest(state, correction)
    else:
        correction.queue[0] = head._replace(card=None)


def question(state: PlayState) -> Question | None:
    if not state.correction:
        return None
    _, seat, card = state.correction.queue[0]
    if card is None:
        return None
    offender = _is_offender(state.correction, seat)
    clause = "62C3" if _under_62c3(state.correction.revokes) else "62C2" if offender else "62C1"
    cost = "change_at_a_cost" if offender and state.defends(seat) else "change"
    options = [
        Option("keep", [clause], say("bridge.offer.keep", card=card), partial(_keep, state)),
        Option("change", [clause], say(f"bridge.offer.{cost}", card=card), partial(_change, state)),
    ]
    return Question(state.player(seat), say("bridge.ask.change", seat=seat, card=card), options)


def owing(state: PlayState) -> Seat | None:
    """The player who must put another card in place of the one he took back."""
    head = state.correction.queue[0] if state.correction else None
    return head.seat if head and head.card is None else None


def keep_all(state: PlayState, last: Card | None = None) -> None:
    while state.correction and not owing(state) and last not in state.play.played:
        _keep(state)
        advance(state)


def takes(state: PlayState, event: Play) -> bool:
    """Deal with a card that comes during a correction, unless it belongs after it."""
    assert state.correction
    if not owing(state):
        head = state.correction.queue[0]
        if any(each.card == event.card for each in state.correction.queue):
            keep_all(state, event.card)
            if event.card in state.play.played:
                return True
        elif (event.seat or state.play.holder.get(event.card)) == head.seat and not _leads(state):
            _change(state)
            advance(state)
        else:
            state.assume("cards_kept")
            keep_all(state)
    correction, owed = state.correction, owing(state)
    if not (correction and owed):
        return False
    state.play.turn = owed
    seat = state.holder_of(event)
    state.reset_turn()
    if seat == owed:
        del correction.queue[0]
        state.put(seat, event.card)
    else:
        _played_meanwhile(state, correction, seat, event.card)
    return True


def _leads(state: PlayState) -> bool:
    """Whether the player who may change his card would be on lead if all the cards were kept."""
    assert state.correction
    queue = state.correction.queue
    cards = state.trick + [each.card for each in queue if each.card]
    whole = len(cards) == len(SEATS) and queue[-1].trick == state.number
    return whole and best_card(cards, state.play.order) == queue[0].card


def _played_meanwhile(state: PlayState, correction: Correction, seat: Seat, card: Card) -> None:
    number, queue = state.number, correction.queue
    if any(each.card == card for each in queue):
        return
    state.play.holder[card] = seat
    seats = [state.play.played[each] for each in state.trick]
    seats += [each.seat for each in queue if each.trick == number]
    late = Withdrawn(number + (seat in seats), seat, card)
    untouched = queue[0][:2] == correction.before[0][:2]
    (revoke, *others) = correction.revokes
    if late.trick == number or (len(seats) == len(SEATS) and not _is_offender(correction, seat)):
        queue.append(late)
        queue.sort(key=lambda each: each.trick)
        correction.before.append(late)
    elif len(seats) == len(SEATS) and untouched and not (others or revoke.established_by):
        _undo(state, correction)
        state.notes.disputed[revoke.act] = "partner_played"
        refer(state, replace(revoke, dispute="partner_played"), (seat, card))
    else:
        said = say("bridge.play.during_correction", seat=seat, card=card)
        state.find("out_of_turn", seat, ["62A", "49"], said, card=card, trick=late.trick)
        state.expose(seat, card)


def _undo(state: PlayState, correction: Correction) -> None:
    revoke = state.notes.corrected.pop()
    if revoke.notice:
        state.notes.noticed[revoke.act] = revoke.notice
    state.penalty, state.correction = correction.penalty_before, None
    for number, seat, card in correction.before:
        trick = state.play.open
        if card and number == state.number and not (trick and seat in trick.seats):
            state.put(seat, card)


def refer(state: PlayState, revoke: Revoke, waiting: tuple[Seat, Card] | None = None) -> None:
    """The record does not settle whether this revoke is established, so ask the director."""
    state.lapse()
    dispute = revoke.dispute or ""
    alike = [each for each in state.revokes() if each.dispute == dispute and each.outstanding]
    alike = [each for each in alike if each.notice] or [revoke]

    def correct() -> None:
        start(state, alike)
        if waiting:
            state.expose(*waiting)

    def established() -> None:
        for each in alike:
            state.notes.established[each.act] = READINGS[dispute]["established"][-1]
        if waiting:
            state.released.append(waiting)

    def played_on() -> None:
        state.assume("play_went_on")
        established()

    point, takes = referral(dispute), {"correct": correct, "established": established}
    options = [
        Option(each["reading"], each["clauses"], each["message"], takes[each["reading"]])
        for each in point["readings"]
    ]
    state.question = Question(revoke.seat, point["message"], options, played_on, director=True)
