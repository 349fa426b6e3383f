"""What happens at the table and leaves no trace in the cards."""

from collections.abc import Callable

from arbitre.bridge.board import TRICKS
from arbitre.bridge.clauses import Clause
from arbitre.bridge.events import FaultName, TableFault
from arbitre.bridge.play import claims, defective, dummys_card, extra_cards, letting_off, misled
from arbitre.bridge.play.leads import OpeningLeadOutOfTurn
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.cards import Card
from arbitre.core.events import Play
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say, speech
from arbitre.core.seats import SEATS, Seat


def shown_card(event: TableFault, holder: Callable[[Card], Seat | None]) -> tuple[Seat, Card]:
    if event.card is None:
        raise Impossible(
            say("bridge.impossible.fault_needs", fault=event.fault, field="card"), "card"
        )
    return _seat(event, holder(event.card)), event.card


def _seat(event: TableFault, otherwise: Seat | None = None) -> Seat:
    if seat := event.seat or otherwise:
        return seat
    raise Impossible(say("bridge.impossible.fault_needs", fault=event.fault, field="seat"), "seat")


def _exposed(state: PlayState, event: TableFault) -> None:
    seat, card = shown_card(event, state.play.holder.get)
    state.holder_of(Play(seat=seat, card=card))
    if conceded := claims.came_with_concession(state, event):
        state.findings.assume("shown_with_concession")
    if conceded or state.standing_claim:
        # Play is suspended, and the card is no penalty card even if it resumes (68B2, 68D2).
        state.play.holder[card] = seat
        return
    if event.fault == "exposed_card" and card not in state.penalty_cards:
        state.penalty_cards.shown_after[card] = len(state.play.played)
    state.expose(seat, card, deliberate=False)
    fifth = event.fault == "fifth_card"
    if state.defends(seat):
        clauses: list[Clause] = ["45E1" if fifth else "49", "50B"]
        kind = "major" if state.penalty_cards.is_major[card] else "minor"
    else:
        clauses, kind = ["45E2" if fifth else "48A"], "declarer"
    said = speech(
        say(f"bridge.play.{event.fault}", seat=seat, card=card), say(f"bridge.play.exposed_{kind}")
    )
    state.findings.add("exposed_card", seat, clauses, said, card=card)


def _named_card(state: PlayState, event: TableFault) -> None:
    """A card named for the next trick. Its own ``card`` event follows when it is played."""
    seat, trick = _seat(event), state.play.open
    to_play = trick is not None and seat not in trick.seats
    state.establish(seat, "named_card", len(state.play.tricks) - to_play)


def _missed_trick(state: PlayState, event: TableFault) -> None:
    trick = state.play.open
    if (
        state.correction
        or not trick
        or len(trick.seats) != len(SEATS) - 1
        or event.seat in trick.seats
    ):
        raise Impossible(say("bridge.impossible.not_missed"), "fault")
    state.lapse()
    if state.number < TRICKS:  # At the last trick, his one card simply completes it.
        defective.close_short(state)


def _dummy_lost_rights(state: PlayState, event: TableFault) -> None:
    state.dummy.lost_rights = True
    state.findings.add(
        "dummy_lost_rights", state.contract.dummy, ["43A2"], say("bridge.play.lost_rights")
    )


def _second_card(state: PlayState, event: TableFault) -> None:
    last = next(reversed(state.play.played.values()), None)
    seat, card = shown_card(event, lambda card: state.play.holder.get(card, last))
    extra_cards.second_card(state, seat, card, event.trick)


def _extra_card(state: PlayState, event: TableFault) -> None:
    seat, card = shown_card(event, state.play.holder.get)
    extra_cards.found_among_played(state, seat, card, event.trick)


def _dummy_seen(state: PlayState, event: TableFault) -> None:
    lead = state.choices.pending
    state.dummy.seen_by_declarer = True
    if isinstance(lead, OpeningLeadOutOfTurn):
        state.choices.close()
        lead.must_accept(state)
    elif state.moment == (1, 1) and not state.findings.noted:
        state.notes.baseless += 1  # It matters only after a lead out of turn (54C).


FAULTS: dict[FaultName, Callable[[PlayState, TableFault], None]] = {
    "exposed_card": _exposed,
    "fifth_card": _exposed,
    "named_card": _named_card,
    "missed_trick": _missed_trick,
    "dummy_lost_rights": _dummy_lost_rights,
    "dummy_unbidden": dummys_card.note_unbidden,
    "dummy_seen": _dummy_seen,
    "told_to_lead": misled.take_back,
    "dummy_misnamed": dummys_card.misnamed,
    "second_card": _second_card,
    "extra_card": _extra_card,
    "no_penalty_card": letting_off.let_off,
}
