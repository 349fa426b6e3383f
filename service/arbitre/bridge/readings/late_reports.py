"""A report on a card that is told after the director was called, or after another card."""

from collections.abc import Iterator
from dataclasses import replace

from arbitre.bridge.events import Claim, PointedOut, TableFault
from arbitre.bridge.play import claims, dummys_card, misled
from arbitre.bridge.play.changed_cards import trick_of
from arbitre.bridge.play.inferred import DroppedSince, LeftUncorrected, UnbiddenCardLeft
from arbitre.bridge.play.leads import LeadOutOfTurn
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.readings.other_faults import ANOTHER_TRICK, names_another_trick
from arbitre.bridge.revoke.attention import may_be_about_a_revoke
from arbitre.bridge.revoke.detection import standing_revokes
from arbitre.core.alternatives import (
    AS_LIKELY,
    CONTRADICTED,
    DOUBTFUL,
    IRREGULARITY,
    LESS_LIKELY,
    LIKELIER,
    UNLIKELY,
    Ahead,
    Alternative,
    act,
)
from arbitre.core.cards import Card
from arbitre.core.events import Choice, Event, Play
from arbitre.core.phrases import say
from arbitre.core.readings.repeats import taking_back
from arbitre.core.seats import Seat

_OF_DUMMYS_CARD = ("dummy_misnamed", "dummy_unbidden")
_OF_NO_PLAYED_CARD = ("exposed_card", "no_penalty_card", "dummy_lost_rights", "dummy_seen")


def alternatives(state: PlayState, event: Event, ahead: Ahead) -> Iterator[Alternative]:
    if isinstance(event, TableFault):
        yield from _during_a_change(state, event, ahead)
        yield from _after_a_concession(state, event)
    if isinstance(event, TableFault | PointedOut) and ahead.events:
        yield from _left_uncorrected(state, event)
    yield from _unbidden_card_left(state, event)
    if isinstance(event, Claim | PointedOut):
        yield from _before_play_stopped(state, event, ahead)
    if not (isinstance(event, Play | PointedOut) and (coming := coming_report(ahead))):
        return
    if state.correction or state.change or state.standing_claim:
        return
    if isinstance(event, Play):
        yield from _new_card_first(state, event, ahead, *coming)
        yield from _own_lead_first(state, event, *coming)
        yield from _only_shown(state, event, ahead, *coming)
    elif not (event.about or event.late or event.hands_returned):
        yield from _called_first(state, event, ahead, *coming)


def coming_report(ahead: Ahead) -> tuple[int, TableFault] | None:
    """The next report, with how far ahead it lies."""
    for distance, each in enumerate(ahead.soon, 1):
        if isinstance(each, TableFault):
            return distance, each
    return None


def _cards_between(ahead: Ahead, distance: int) -> int:
    return sum(isinstance(each, Play) for each in ahead.soon[:distance])


def _before_play_stopped(
    state: PlayState, event: Claim | PointedOut, ahead: Ahead
) -> Iterator[Alternative]:
    """A card's fault is ruled on before the claim or the correction that came after the card."""
    if state.correction or state.standing_claim:
        return
    claim = isinstance(event, Claim)
    for distance, each in enumerate(ahead.soon, 1):
        if isinstance(each, Play) or (isinstance(each, Choice) and each.option == "play_on"):
            return
        if not isinstance(each, TableFault):
            continue
        card = None
        if each.fault == "dummy_misnamed" and claim:
            card = dummys_card.changeable(state, each)
        elif each.fault == "told_to_lead" and (meant := misled.card_out_of_turn(state, each)):
            stops = isinstance(event, Claim) or may_be_about_a_revoke(state, event)
            card = meant[2] if stops else None
        if card:
            meaning = say("bridge.readings.ruled_first", card=card)
            otherwise = say("bridge.readings.ruled_in_order")
            seat = each.seat or state.play.played.get(card, state.contract.declarer)
            name, events = f"ruled_first_{distance}", (each, event)
            yield Alternative(name, events, seat, meaning, otherwise, UNLIKELY, moves=distance)


def _called_first(
    state: PlayState, event: PointedOut, ahead: Ahead, distance: int, report: TableFault
) -> Iterator[Alternative]:
    """The director was called for what he then finds, so the card is not yet a revoke to mend."""
    between = _cards_between(ahead, distance)
    if report.fault in _OF_DUMMYS_CARD and between <= 1:
        card = dummys_card.changeable(state, report)
        report = replace(report, card=card)
    elif report.fault == "second_card" and report.card and not between:
        holder = report.seat or state.play.holder.get(report.card)
        card = next(
            (c for c, by in reversed(state.play.played.items()) if holder in (None, by)), None
        )
    else:
        return
    if not card or not may_be_about_a_revoke(state, event):
        return
    seat = state.play.played[card]
    if event.offender and state.player(event.offender) != state.player(seat):
        return
    weight = LESS_LIKELY if between or _follows(state, card) else LIKELIER
    if names_another_trick(state, event, report):
        weight = ANOTHER_TRICK
    meaning = say("bridge.readings.called_for_it", card=card)
    otherwise = say("bridge.readings.a_revoke", seat=event.offender or seat)
    events = report, PointedOut(seat=event.seat, at=event.at)
    yield Alternative("reported", events, seat, meaning, otherwise, weight, moves=distance)


def _new_card_first(
    state: PlayState, event: Play, ahead: Ahead, distance: int, report: TableFault
) -> Iterator[Alternative]:
    """Dummy's card was changed on the spot, and the director heard of it next (45C4(b), 45D)."""
    dummy, player = state.contract.dummy, state.play.known_player(event)
    if report.fault not in _OF_DUMMYS_CARD or player not in (None, dummy):
        return
    old = dummys_card.changeable(state, report)
    if not old or _cards_between(ahead, distance) > 2 or event.card in state.play.played:
        return
    # A report that names no card is about dummy's last, unless the record shows otherwise.
    after = next((e for e in ahead.soon[distance:] if not isinstance(e, PointedOut)), None)
    mended = isinstance(after, Choice) and after.option in ("keep", "change")
    if not (report.card or mended or old in ahead.repeated or _comes_for(state, event, old)):
        return
    meaning = say("bridge.readings.in_place_of", card=event.card, first=old)
    otherwise = say("bridge.readings.not_replaced", card=event.card)
    called = [PointedOut(offender=dummy)] if report.fault == "dummy_unbidden" else []
    events = replace(report, card=old), *called, replace(event, seat=dummy)
    weight = _weight_of_new_card(state, event.card, old, player or state.play.turn, report)
    if not _follows(state, old) and _makes_it_too_late(state, event, old, ahead, distance):
        weight += IRREGULARITY  # The wrong card and its revoke are one slip, so nothing is spared.
    read = Alternative("new_card", events, dummy, meaning, otherwise, weight, moves=distance)
    yield from taking_back(old, ahead, state.play.pack, [read])


def _makes_it_too_late(
    state: PlayState, event: Play, old: Card, ahead: Ahead, distance: int
) -> bool:
    """Whether it fits the next trick, to which both sides then play before the report (45D2)."""
    if state.play.turn != state.contract.dummy or old in state.trick:
        return False
    if state.trick:
        return event.card[0] == state.trick[0][0]
    return _cards_between(ahead, distance) > 0


def _comes_for(state: PlayState, event: Play, old: Card) -> bool:
    """Whether it looks like dummy's second card to the last trick, and not like his next."""
    dummy, trick = state.contract.dummy, state.play.tricks[-1]
    if state.play.known_player(event) != dummy or state.play.turn == dummy:
        return False
    fits = event.card[0] == trick.cards[0][0] or not _follows(state, old)
    return old in state.trick or (old in trick.cards and fits)


def _weight_of_new_card(
    state: PlayState, card: Card, old: Card, seat: Seat, report: TableFault
) -> int:
    """Dummy has won with the card named, so another of the suit led may as well be his lead."""
    leads = not state.trick and seat == state.play.turn == state.contract.dummy
    led = state.play.tricks[trick_of(state, old) - 1].cards[0]
    return AS_LIKELY if leads and report.card and card[0] == led[0] else LESS_LIKELY


def _own_lead_first(
    state: PlayState, event: Play, distance: int, report: TableFault
) -> Iterator[Alternative]:
    """The player on lead led too, so his card stays when the misled one goes back (47E1)."""
    lead, seat = state.choices.pending, state.play.known_player(event)
    if not (isinstance(lead, LeadOutOfTurn) and report.fault == "told_to_lead"):
        return
    if (
        seat == lead.rightful_leader
        and state.trick == [lead.card]
        and report.card in (None, lead.card)
    ):
        meaning = say("bridge.readings.own_lead", seat=seat, card=event.card)
        otherwise = say("bridge.readings.played_to_it", card=event.card)
        played_to_it = event.card[0] == lead.card[0] or seat == state.play.turn
        weight = DOUBTFUL if played_to_it else LIKELIER
        yield Alternative("led", (report, event), seat, meaning, otherwise, weight, moves=distance)


def _only_shown(
    state: PlayState, event: Play, ahead: Ahead, distance: int, report: TableFault
) -> Iterator[Alternative]:
    """The card is listed like any other, and the director then finds that it was not played."""
    seat, last = state.play.known_player(event) or report.seat, [*state.play.played.items()][-1:]
    if _cards_between(ahead, distance) or report.seat not in (None, seat) or not last:
        return
    (before, by), *_ = last
    if report.fault == "second_card":
        meant = report.card in (event.card, before) and seat in (None, by)
        seat = by
    else:
        extra = seat != state.play.turn or report.fault == "fifth_card"
        meant = (
            report.fault in ("fifth_card", "exposed_card") and report.card == event.card and extra
        )
    if meant and seat:
        meaning = say("bridge.readings.only_shown", seat=seat, card=event.card)
        events = (replace(report, seat=seat, card=event.card),)
        yield Alternative("shown", events, seat, meaning, act(event, seat), moves=distance)


def _during_a_change(state: PlayState, event: TableFault, ahead: Ahead) -> Iterator[Alternative]:
    """A report on something else does not put back the card that is about to be replaced."""
    change, new = state.change, ahead.following
    if change and change.owed and isinstance(new, Play) and event.fault in _OF_NO_PLAYED_CARD:
        _, seat, old = change.queue[0]
        if state.play.known_player(new) in (None, seat):
            meaning = say("bridge.readings.in_place_of", card=new.card, first=old)
            otherwise = say("bridge.readings.not_replaced", card=new.card)
            yield Alternative("new_card", (new, event), seat, meaning, otherwise, LIKELIER, moves=1)


def _left_uncorrected(state: PlayState, event: TableFault | PointedOut) -> Iterator[Alternative]:
    """The table had taken a revoke as established, and may go on as if it still were."""
    if isinstance(event, TableFault):
        withdraws = event.fault in ("told_to_lead", "dummy_unbidden")
    else:
        withdraws = bool(state.notes.unbidden)
    if not withdraws or state.change or state.correction or state.choices.left_uncorrected:
        return
    for each in standing_revokes(state):
        if each.notice and each.trick >= len(state.play.tricks) - 1:
            meaning = say("bridge.readings.left_uncorrected", seat=each.seat)
            otherwise = say("bridge.readings.corrected", seat=each.seat)
            events = LeftUncorrected(), event
            yield Alternative("uncorrected", events, each.seat, meaning, otherwise, UNLIKELY)
            return


def _unbidden_card_left(state: PlayState, event: Event) -> Iterator[Alternative]:
    """Only if nothing else fits, the table saw to the revoke and not to dummy's card (45D1)."""
    if not state.correction or state.correction.unbidden_card_left or state.change:
        return
    if state.notes.unbidden or (isinstance(event, TableFault) and event.fault == "dummy_unbidden"):
        meaning = say("bridge.readings.unbidden_left")
        otherwise = say("bridge.readings.dummys_card_owed")
        events = UnbiddenCardLeft(), event
        yield Alternative("left", events, state.contract.dummy, meaning, otherwise, CONTRADICTED)


def _after_a_concession(state: PlayState, event: TableFault) -> Iterator[Alternative]:
    """The card need not have come with the concession that partner stopped (68B2)."""
    if state.claim and claims.came_with_concession(state, event):
        meaning = say("bridge.readings.dropped_since", card=event.card)
        otherwise = say("bridge.readings.shown_with_it", card=event.card)
        drop = DroppedSince(fault=event.fault, seat=event.seat, card=event.card, at=event.at)
        seat = event.seat or state.claim.seat
        yield Alternative("dropped", (drop,), seat, meaning, otherwise, AS_LIKELY)


def _follows(state: PlayState, card: Card) -> bool:
    return card[0] == state.play.tricks[trick_of(state, card) - 1].cards[0][0]
