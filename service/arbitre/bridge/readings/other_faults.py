"""How likely it is that an attention names a player for some other fault than a new revoke."""

from typing import NamedTuple

from arbitre.bridge.events import PointedOut, TableFault
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.alternatives import IRREGULARITY, LESS_LIKELY, Ahead
from arbitre.core.cards import Card
from arbitre.core.seats import Seat

# These reports are often about a revoke, so they explain no complaint away.
_MAY_GO_WITH_A_REVOKE = ("named_card", "no_penalty_card", "told_to_lead")
# A complaint about one trick is seldom explained by a fault in another.
ANOTHER_TRICK = IRREGULARITY + 2 * LESS_LIKELY


class _Fault(NamedTuple):
    trick: int | None
    card: Card | None
    one_of_two: bool = False  # His card to that trick was shown with another (58B2).


def weight_of_other_fault(
    state: PlayState, event: PointedOut, seat: Seat, ahead: Ahead
) -> int | None:
    """None if he has no recent fault, and none is about to be reported."""
    if report := _reported_next(state, seat, ahead):
        return ANOTHER_TRICK if names_another_trick(state, event, report) else LESS_LIKELY
    # With its trick named, a revoke that is put right cannot be taken for another.
    corrected = None if event.trick else _last_correction(state, seat)
    faults = [
        each
        for each in (_last_finding(state, seat), corrected)
        if each and (number := each.trick or state.number) >= state.number - 1
        if event.trick in (None, number)
    ]
    if faults and (state.choices.pick or state.change or state.correction):
        return LESS_LIKELY
    last_player = next(reversed(state.play.played.values()), None)
    if state.choices.pending and seat == last_player and not event.trick:
        return LESS_LIKELY  # His card has given an opponent a choice.
    return min((_staleness(state, seat, each) for each in faults), default=None)


def names_another_trick(state: PlayState, event: PointedOut, report: TableFault) -> bool:
    """Whether the report is on a card of dummy's, and the attention on some other trick."""
    if not (event.trick and report.fault in ("dummy_unbidden", "dummy_misnamed")):
        return False
    for number, trick in reversed(list(enumerate(state.play.tricks, 1))):
        if report.card in trick.cards or (not report.card and state.contract.dummy in trick.seats):
            return number != event.trick
    return False


def _reported_next(state: PlayState, seat: Seat, ahead: Ahead) -> TableFault | None:
    report = next((each for each in ahead.soon if not isinstance(each, PointedOut)), None)
    return report if isinstance(report, TableFault) and _is_his(state, seat, report) else None


def _is_his(state: PlayState, seat: Seat, report: TableFault) -> bool:
    if report.fault in _MAY_GO_WITH_A_REVOKE:
        return False
    if report.fault == "dummy_lost_rights":
        return seat == state.contract.dummy
    if report.fault.startswith("dummy_"):
        return not state.defends(seat)
    by = report.seat or state.play.holder.get(report.card or "") or seat
    return state.player(by) == state.player(seat) and report.card not in state.play.played


def _last_finding(state: PlayState, seat: Seat) -> _Fault | None:
    """Declarer plays dummy's cards, so either of them may be named for one."""
    for each in reversed(state.findings.report()):
        same_player = state.player(each["seat"]) == state.player(seat)
        about_dummy = each["code"] == "misnamed_card" or each["seat"] == state.contract.dummy
        if each["seat"] == seat or (same_player and about_dummy and "card" in each):
            return _Fault(each.get("trick"), each.get("card"), "58B2" in each["clauses"])
    return None


def _last_correction(state: PlayState, seat: Seat) -> _Fault | None:
    """A revoke that he has put right, with the card that did so."""
    number = max((e.trick for e in state.notes.corrected if e.seat == seat), default=None)
    if number is None:
        return None
    his = [e.card_of(seat) for e in state.play.tricks[number - 1 : number] if seat in e.seats]
    return _Fault(number, his[0] if his else None)


def _staleness(state: PlayState, seat: Seat, fault: _Fault) -> int:
    """Once the table has played on, a complaint is as likely to be about a revoke since."""
    if fault.trick is None or seat in state.play.unplayed():
        return LESS_LIKELY
    tricks = state.play.tricks[fault.trick - 1 :]
    for trick in reversed(tricks):
        card = trick.card_of(seat) if seat in trick.seats else None
        if card and card != fault.card and card[0] != trick.cards[0][0]:
            either = fault.one_of_two and trick is tricks[0]
            return IRREGULARITY if either else IRREGULARITY + LESS_LIKELY
    played = [card for trick in tricks for card in trick.cards]
    since = played[played.index(fault.card) + 1 :] if fault.card in played else played
    return IRREGULARITY if len(since) > 1 else LESS_LIKELY
