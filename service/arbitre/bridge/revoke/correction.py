"""Correcting a revoke (Law 62): the cards come off the table, and go back one at a time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from arbitre.bridge.play.state import Correction, Floor, Option, Question, Withdrawn
from arbitre.bridge.revoke.detection import Revoke
from arbitre.bridge.revoke.transfer import TWELFTH_TRICK
from arbitre.bridge.revoke.verdicts import READINGS, referral, withdrawal_clause
from arbitre.core.cards import Card
from arbitre.core.events import Play
from arbitre.core.phrases import say
from arbitre.core.seats import PARTNER, SEATS, SIDE, Seat
from arbitre.core.tricks import best_card


def start(floor: Floor, revokes: Sequence[Revoke]) -> None:
    floor.lapse()
    floor.unexplained = None
    first, notes = revokes[0], floor.notes
    both = _under_62c3(revokes)
    notes.corrected += [
        replace(each, corrected_by=_clauses(floor, each, both), dispute=None) for each in revokes
    ]
    penalty = dict(floor.penalty)
    place = floor.play.tricks[first.trick - 1].seats.index(first.seat)
    before = floor.rewind((first.trick, place))
    notes.established = {act: by for act, by in notes.established.items() if act[0] < first.trick}
    acts, queue = {each.act for each in revokes}, []
    for each in before:
        if each.card and each in acts:
            notes.noticed.pop(each, None)
            notes.disputed.pop(each, None)
            floor.expose(each.seat, each.card)
            queue.append(each._replace(card=None))
        elif each.card in notes.unbidden:
            notes.unbidden.remove(each.card)
        elif each.trick == first.trick or first.trick < TWELFTH_TRICK:
            queue.append(each)
    earlier = floor.correction.queue if floor.correction else []
    floor.correction = Correction(revokes, queue + earlier, before, penalty)
    if floor.claimed:
        floor.claim_status = "contested"


def _both_sides(revokes: Sequence[Revoke]) -> bool:
    return len({SIDE[each.seat] for each in revokes}) == 2


def _under_62c3(revokes: Sequence[Revoke]) -> bool:
    """Both sides revoked, and only one has played to the next trick."""
    return _both_sides(revokes) and len({bool(each.established_by) for each in revokes}) == 2


def _clauses(floor: Floor, revoke: Revoke, both: bool) -> tuple[str, ...]:
    withdrawal = withdrawal_clause(revoke, floor.contract, revoke.card in floor.penalty)
    duty = "62C3" if both else "62D1" if revoke.established_by else "62A"
    seats = floor.play.tricks[revoke.trick - 1].seats
    before_partner = PARTNER[revoke.seat] not in seats[: seats.index(revoke.seat)]
    if revoke.trick == TWELFTH_TRICK and floor.defends(revoke.seat) and before_partner:
        return duty, withdrawal, "62D2"
    return duty, withdrawal


def advance(floor: Floor) -> None:
    """Put back the cards about which nobody has a choice."""
    while (correction := floor.correction) and not floor.question:
        if not correction.queue:
            floor.correction = None
            return
        number, seat, card = correction.queue[0]
        trick = floor.play.open
        if number != floor.number or (seat in trick.seats if trick else seat != floor.play.turn):
            _drop_the_rest(floor, correction)
        elif card is None:
            if len(correction.queue) > 1 or seat == floor.play.turn:
                return
            correction.queue.clear()  # It came before its turn, and is replaced in turn (57D).
        elif _suit_changed(correction, floor) and not _may_keep(floor, seat, card):
            _change(floor)
        elif correction.opened or _both_sides(correction.revokes):
            return
        elif _is_offender(correction, seat):
            _keep(floor)
            floor.put_back = card
        else:
            return


def _drop_the_rest(floor: Floor, correction: Correction) -> None:
    """The lead has changed hands, so the cards of the next trick go back."""
    for _, seat, card in correction.queue:
        if card and _is_offender(correction, seat):
            floor.expose(seat, card)
    correction.queue.clear()


def _is_offender(correction: Correction, seat: Seat) -> bool:
    return any(SIDE[each.seat] == SIDE[seat] for each in correction.revokes)


def _suit_changed(correction: Correction, floor: Floor) -> bool:
    return bool(floor.trick) and any(
        each.trick == floor.number and each.duty != "follow_suit" for each in correction.revokes
    )


def _may_keep(floor: Floor, seat: Seat, card: Card) -> bool:
    hand = floor.play.unplayed().get(seat, floor.play.seen(seat))
    return not floor.duties(seat).breach(card, hand, floor.trick)


def _keep(floor: Floor) -> None:
    assert floor.correction
    _, seat, card = floor.correction.queue.pop(0)
    floor.correction.opened = False
    floor.put(seat, card or "")


def _change(floor: Floor) -> None:
    correction = floor.correction
    assert correction
    number, seat, card = head = correction.queue[0]
    if card and _is_offender(correction, seat):
        floor.expose(seat, card)
        floor.changed.add((number, card))
    correction.opened = not _is_offender(correction, seat)
    if number > correction.revokes[0].trick:
        del correction.queue[0]
        _drop_the_rest(floor, correction)
    else:
        correction.queue[0] = head._replace(card=None)


def question(floor: Floor) -> Question | None:
    if not floor.correction:
        return None
    _, seat, card = floor.correction.queue[0]
    if card is None:
        return None
    offender = _is_offender(floor.correction, seat)
    clause = "62C3" if _under_62c3(floor.correction.revokes) else "62C2" if offender else "62C1"
    cost = "change_at_a_cost" if offender and floor.defends(seat) else "change"
    options = [
        Option("keep", [clause], say("bridge.offer.keep", card=card), partial(_keep, floor)),
        Option("change", [clause], say(f"bridge.offer.{cost}", card=card), partial(_change, floor)),
    ]
    return Question(floor.player(seat), say("bridge.ask.change", seat=seat, card=card), options)


def owing(floor: Floor) -> Seat | None:
    """The player who must put another card in place of the one he took back."""
    head = floor.correction.queue[0] if floor.correction else None
    return head.seat if head and head.card is None else None


def keep_all(floor: Floor, last: Card | None = None) -> None:
    while floor.correction and not owing(floor) and last not in floor.play.played:
        _keep(floor)
        advance(floor)


def takes(floor: Floor, event: Play) -> bool:
    """Deal with a card that comes during a correction, unless it belongs after it."""
    assert floor.correction
    if not owing(floor):
        head = floor.correction.queue[0]
        if any(each.card == event.card for each in floor.correction.queue):
            keep_all(floor, event.card)
            if event.card in floor.play.played:
                return True
        elif (event.seat or floor.play.holder.get(event.card)) == head.seat and not _leads(floor):
            _change(floor)
            advance(floor)
        else:
            floor.assume("cards_kept")
            keep_all(floor)
    correction, owed = floor.correction, owing(floor)
    if not (correction and owed):
        return False
    floor.play.turn = owed
    seat = floor.holder_of(event)
    floor.reset_turn()
    if seat == owed:
        del correction.queue[0]
        floor.put(seat, event.card)
    else:
        _played_meanwhile(floor, correction, seat, event.card)
    return True


def _leads(floor: Floor) -> bool:
    """Whether the player who may change his card would be on lead if all the cards were kept."""
    assert floor.correction
    queue = floor.correction.queue
    cards = floor.trick + [each.card for each in queue if each.card]
    whole = len(cards) == len(SEATS) and queue[-1].trick == floor.number
    return whole and best_card(cards, floor.play.order) == queue[0].card


def _played_meanwhile(floor: Floor, correction: Correction, seat: Seat, card: Card) -> None:
    number, queue = floor.number, correction.queue
    if any(each.card == card for each in queue):
        return
    floor.play.holder[card] = seat
    seats = [floor.play.played[each] for each in floor.trick]
    seats += [each.seat for each in queue if each.trick == number]
    late = Withdrawn(number + (seat in seats), seat, card)
    untouched = queue[0][:2] == correction.before[0][:2]
    (revoke, *others) = correction.revokes
    if late.trick == number or (len(seats) == len(SEATS) and not _is_offender(correction, seat)):
        queue.append(late)
        queue.sort(key=lambda each: each.trick)
        correction.before.append(late)
    elif len(seats) == len(SEATS) and untouched and not (others or revoke.established_by):
        _undo(floor, correction)
        floor.notes.disputed[revoke.act] = "partner_played"
        refer(floor, replace(revoke, dispute="partner_played"), (seat, card))
    else:
        said = say("bridge.play.during_correction", seat=seat, card=card)
        floor.find("out_of_turn", seat, ["62A", "49"], said, card=card, trick=late.trick)
        floor.expose(seat, card)


def _undo(floor: Floor, correction: Correction) -> None:
    revoke = floor.notes.corrected.pop()
    if revoke.notice:
        floor.notes.noticed[revoke.act] = revoke.notice
    floor.penalty, floor.correction = correction.penalty_before, None
    for number, seat, card in correction.before:
        trick = floor.play.open
        if card and number == floor.number and not (trick and seat in trick.seats):
            floor.put(seat, card)


def refer(floor: Floor, revoke: Revoke, waiting: tuple[Seat, Card] | None = None) -> None:
    """The record does not settle whether this revoke is established, so ask the director."""
    floor.lapse()
    dispute = revoke.dispute or ""
    alike = [each for each in floor.revokes() if each.dispute == dispute and each.outstanding]
    alike = [each for each in alike if each.notice] or [revoke]

    def correct() -> None:
        start(floor, alike)
        if waiting:
            floor.expose(*waiting)

    def established() -> None:
        for each in alike:
            floor.notes.established[each.act] = READINGS[dispute]["established"][-1]
        if waiting:
            floor.released.append(waiting)

    def played_on() -> None:
        floor.assume("play_went_on")
        established()

    point, takes = referral(dispute), {"correct": correct, "established": established}
    options = [
        Option(each["reading"], each["clauses"], each["message"], takes[each["reading"]])
        for each in point["readings"]
    ]
    floor.question = Question(revoke.seat, point["message"], options, played_on, director=True)
