"""Claims and concessions (Laws 68 to 70). Whether a claim is good is the director's to say."""

from dataclasses import dataclass

from arbitre.bridge.board import totals_in_reach
from arbitre.bridge.choices import ChoiceOption, PendingChoice, Question
from arbitre.bridge.clauses import Clause, cite
from arbitre.bridge.contract import Contract
from arbitre.bridge.decisions.concessions import after_objection
from arbitre.bridge.events import Claim, PointedOut, TableFault
from arbitre.bridge.play.inferred import DroppedSince
from arbitre.bridge.play_state.revokes import TrickCard
from arbitre.bridge.play_state.state import ClaimState, PlayState
from arbitre.bridge.revoke import agreement, attention, correction
from arbitre.bridge.revoke.detection import standing_revokes
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.rulings import ClaimReport, ClaimStatus
from arbitre.core.seats import PARTNER, SIDE, SIDES, Seat
from arbitre.core.tricks import CardPlay

_CLAUSES: dict[ClaimStatus, list[Clause]] = {
    "agreed": ["68D1", "69A"],
    "pending": ["68D"],
    "contested": ["68D2", "70A"],
    "adjudicated": ["70A"],
    "played_on": ["68D2"],
    "cancelled": ["68B2"],
}


def within_reach(play: CardPlay, contract: Contract) -> range:
    return totals_in_reach(contract.declarer, (trick.winner for trick in play.tricks))


def check_total(play: CardPlay, contract: Contract, declarer_tricks: int) -> None:
    totals = within_reach(play, contract)
    if declarer_tricks not in totals:
        key = "bridge.impossible." + ("total_differs" if len(totals) == 1 else "total_out_of_reach")
        raise Impossible(say(key, least=totals[0], most=totals[-1]), "declarer_tricks")


def claim(state: PlayState, event: Claim) -> None:
    correction.keep_all(state)
    check_total(state.play, state.contract, event.declarer_tricks)
    seat, notes = event.seat or state.contract.declarer, state.notes
    state.claim = ClaimState(
        seat=seat,
        seat_given=event.seat is not None,
        declarer_tricks=event.declarer_tricks,
        status="contested" if state.correction else "agreed",
        established_before=dict(notes.established),
        # A claim is neither a card nor a statement, so it accepts nothing (53A, 60A1).
        interrupted=state.choices.pending,
        cards_played=tuple(state.play.played),
    )
    state.choices.pending = None
    state.early_cards.waiting.clear()
    state.establish(seat, "claim", len(state.play.tricks))
    for number, missing in notes.missed.items():
        notes.established[TrickCard(number, missing, None)] = "defective_trick"


def resume(state: PlayState, status: ClaimStatus) -> None:
    """Play goes on, with the choice that was due unless a correction has changed the cards."""
    claimed = state.claim
    assert claimed
    claimed.status = status
    if claimed.interrupted and claimed.cards_played == tuple(state.play.played):
        state.choices.ask(claimed.interrupted)


def may_be_doubted_by(state: PlayState, event: PointedOut) -> bool:
    """Whether attention follows an agreed claim, and names no cause but perhaps the claimer."""
    claimed = state.standing_claim
    if not (claimed and claimed.status == "agreed"):
        return False
    if event.late and state.awaits_director:
        return False  # It answers his question: the agreement has become final (69A).
    return _names_no_other_cause(claimed, event)


def may_still_be_stopped_by(state: PlayState, event: PointedOut) -> bool:
    """Whether partner speaks to a concession that another has contested, no card coming first."""
    claimed = state.standing_claim
    if not (claimed and claimed.status == "contested" and _names_no_other_cause(claimed, event)):
        return False
    no_card_since = set(state.play.played) <= set(claimed.cards_played)
    return no_card_since and not claimed.late_objectors and is_stopped_by(state, claimed, event)


def _names_no_other_cause(claimed: ClaimState, event: PointedOut) -> bool:
    if event.about or event.trick or event.question:
        return False
    return event.offender is None or event.offender == claimed.seat != event.seat


def is_doubted_by(state: PlayState, event: PointedOut, *, total_given: bool) -> bool:
    """Whether it is about the claim, there being no revoke that it could be about.

    A total beside the record shows that the table came to agree, which a late objection reopens.
    """
    if not may_be_doubted_by(state, event) or (total_given and not event.late):
        return False
    named = event.offender
    if named and attention.could_admit(state, named):
        return False
    return all(each.notice for each in standing_revokes(state) if named in (None, each.seat))


def is_stopped_by(state: PlayState, claimed: ClaimState, event: PointedOut) -> bool:
    """Whether this objection would cancel a defender's concession (68B2)."""
    seat = event.seat
    status = after_objection(
        by_partner=seat == PARTNER[claimed.seat],
        by_defender=seat is not None and state.defends(seat),
        tricks_conceded=claimed.declarer_tricks > within_reach(state.play, state.contract)[0],
        at_once=not (event.late or event.hands_returned or claimed.status == "adjudicated"),
    )
    return status == "cancelled"


def object_to(state: PlayState, event: PointedOut) -> None:
    """A defender's prompt objection cancels partner's concession (68B2). Any other contests it."""
    claimed, seat = state.standing_claim, event.seat
    if claimed is None:
        raise Impossible(say("bridge.impossible.no_claim"), "about")
    agreement.take_back(state, event)
    if event.late and claimed.status == "agreed":
        claimed.late_objectors = (SIDE[seat],) if seat else tuple(SIDES)
    if is_stopped_by(state, claimed, event):
        resume(state, "cancelled")
        _pick_up_cards_shown(state, claimed.seat)
        state.notes.established = claimed.established_before
        attention.rectify(state)
    else:
        claimed.status = "contested"


def _pick_up_cards_shown(state: PlayState, seat: Seat) -> None:
    """68B2, for a record that lists the cards shown before the concession that they came with."""
    for card in state.penalty_cards.of(seat):
        if state.penalty_cards.shown_after.get(card) == len(state.play.played):
            state.penalty_cards.release(card)
            state.findings.assume("shown_with_concession")
            if (index := state.findings.latest_about(card)) is not None:
                state.findings.conclude(index, ["68B2"], say("bridge.play.part_of_concession"))


def came_with_concession(state: PlayState, event: TableFault) -> bool:
    """68B2, for a record that reports a defender's card once partner has stopped the concession."""
    claimed, card = state.claim, event.card
    if not (claimed and claimed.status == "cancelled" and card and event.fault == "exposed_card"):
        return False
    seat = event.seat or state.play.holder.get(card)
    if not (seat and state.defends(seat)) or isinstance(event, DroppedSince):
        return False
    return card not in state.penalty_cards and claimed.cards_played == tuple(state.play.played)


def _late_clauses(claimed: ClaimState) -> list[Clause]:
    """Opponents withdraw their agreement (69B), and the claimer's side its concession (71)."""
    return ["71" if side == SIDE[claimed.seat] else "69B" for side in claimed.late_objectors]


@dataclass(frozen=True, slots=True)
class ContestedClaim(PendingChoice[PlayState]):
    """The director awards a total (70A), unless all four players agree to play on (68D2)."""

    claimer: Seat

    def question(self, state: PlayState) -> Question:
        assert state.claim
        late = _late_clauses(state.claim)
        options = [
            ChoiceOption(f"tricks_{total}", late or ["70A"], say("bridge.offer.award", count=total))
            for total in within_reach(state.play, state.contract)
        ]
        if not late:
            options.append(ChoiceOption("play_on", ["68D2"], say("bridge.offer.resume")))
        return Question(self.claimer, say("bridge.ask.claim"), options, by_director=True)

    def choose(self, state: PlayState, option: str) -> None:
        assert state.claim
        if option == "play_on":
            resume(state, "played_on")
        else:
            state.claim.status = "adjudicated"
            state.claim.declarer_tricks = int(option.removeprefix("tricks_"))


def choice_due(state: PlayState, claimed: ClaimState) -> PendingChoice[PlayState] | None:
    if claimed.status == "contested":
        return ContestedClaim(claimed.seat)
    return agreement.choice_due(state)


def claimed_total(state: PlayState, given: int | None) -> int | None:
    """Declarer's total at the table. ``given`` is the one that came beside the record."""
    claimed = state.standing_claim
    if claimed is None:
        return given
    total = claimed.declarer_tricks
    if claimed.status == "agreed" and given not in (None, total):
        raise Impossible(say("bridge.impossible.claim_differs", count=total), "declarer_tricks")
    return total


def report(state: PlayState, claimed: ClaimState, *, total_given: bool) -> ClaimReport:
    status = claimed.status
    if status == "agreed" and not (total_given or state.correction) and choice_due(state, claimed):
        status = "pending"
    late = _late_clauses(claimed) if status in ("contested", "adjudicated") else []
    key = "contested_late" if late and status == "contested" else status
    return {
        "seat": claimed.seat,
        "declarer_tricks": claimed.declarer_tricks,
        "status": status,
        "clauses": cite(*(late or _CLAUSES[status])),
        "message": say(f"bridge.claim.{key}", seat=claimed.seat, count=claimed.declarer_tricks),
    }
