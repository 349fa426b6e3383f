"""Claims and concessions (Laws 68 to 70). Whether a claim is good is the director's to say."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from arbitre.bridge.board import totals_in_reach
from arbitre.bridge.contract import Contract
from arbitre.bridge.events import Claim, PointedOut
from arbitre.bridge.play_state.state import Option, PlayState, Question
from arbitre.bridge.revoke import attention, correction
from arbitre.bridge.revoke.detection import Revoke
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.reports import Report
from arbitre.core.seats import PARTNER, SIDE, Seat
from arbitre.core.tricks import CardPlay

_CLAUSES = {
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
    seat = event.seat or state.contract.declarer
    state.claim, state.claimer_named = replace(event, seat=seat), event.seat is not None
    state.claim_status = "contested" if state.correction else "agreed"
    state.ahead.clear()
    state.before_claim = dict(state.notes.established)
    state.establish(seat, "63A3", len(state.play.tricks))
    for number, missing in state.notes.missed.items():
        state.notes.established[number, missing, None] = "67B1"


def doubt(state: PlayState, event: PointedOut) -> None:
    claimed, seat = state.claim, event.seat
    if not (claimed and claimed.seat and state.claimed):
        raise Impossible(say("bridge.impossible.no_claim"), "about")
    if state.assumptions.pop(attention.AGREEMENT_FINAL, None) and not event.late:
        established = state.notes.established
        state.notes.established = {act: by for act, by in established.items() if by != "63A4"}
    conceded = claimed.declarer_tricks > within_reach(state.play, state.contract)[0]
    at_once = not (event.late or event.hands_returned or state.claim_status == "adjudicated")
    if seat == PARTNER[claimed.seat] and state.defends(seat) and conceded and at_once:
        # It never took place, so it established nothing.
        state.claim_status = "cancelled"
        state.notes.established = state.before_claim
        attention.rectify(state)
    else:
        state.claim_status = "contested"


def resume(state: PlayState) -> None:
    state.claim_status = "played_on"


def question(state: PlayState) -> Question | None:
    claimed = state.claim
    if not (claimed and claimed.seat and state.claimed) or state.correction:
        return None
    if state.claim_status == "contested":
        options = [
            Option(
                f"tricks_{total}",
                ["70A"],
                say("bridge.offer.award", count=total),
                partial(_award, state, replace(claimed, declarer_tricks=total)),
            )
            for total in within_reach(state.play, state.contract)
        ]
        options.append(
            Option("play_on", ["68D2"], say("bridge.offer.resume"), partial(resume, state))
        )
        return Question(claimed.seat, say("bridge.ask.claim"), options, director=True)
    for revoke in state.revokes():
        if revoke.outstanding:
            agree = partial(_agree, state, revoke.seat)
            point_out = partial(attention.point_out, state, PointedOut(), True)
            options = [
                Option("agree", ["63A4", "69A"], say("bridge.offer.agree"), agree),
                Option("object", ["62A", "70A"], say("bridge.offer.object"), point_out),
            ]
            asked = say("bridge.ask.agree", side=SIDE[revoke.seat])
            return Question(state.player(revoke.seat), asked, options)
    return None


def _agree(state: PlayState, seat: Seat) -> None:
    """It establishes a revoke only once it is final (69A), which a later event may deny."""
    state.establish(seat, "63A4", len(state.play.tricks))
    state.assume(attention.AGREEMENT_FINAL)


def _award(state: PlayState, awarded: Claim) -> None:
    state.claim, state.claim_status = awarded, "adjudicated"


def claimer_matters(state: PlayState, revokes: Sequence[Revoke]) -> bool:
    """Whether a claim that names nobody decides if a revoke is established (63A3)."""
    by_the_claim = (None, "63A3", "63A4")
    return not state.claimer_named and any(each.established_by in by_the_claim for each in revokes)


def claimed_total(state: PlayState, given: int | None) -> int | None:
    """Declarer's total at the table. ``given`` is the one that came beside the record."""
    if not (state.claim and state.claimed):
        return given
    claimed = state.claim.declarer_tricks
    if state.claim_status == "agreed" and given not in (None, claimed):
        raise Impossible(say("bridge.impossible.claim_differs", count=claimed), "declarer_tricks")
    return claimed


def report(state: PlayState, claimed: Claim, *, total_given: bool) -> Report:
    status = state.claim_status
    if status == "agreed" and not total_given and question(state):
        status = "pending"
    return {
        "seat": claimed.seat,
        "declarer_tricks": claimed.declarer_tricks,
        "status": status,
        "clauses": _CLAUSES[status][:],
        "message": say(f"bridge.claim.{status}", seat=claimed.seat, count=claimed.declarer_tricks),
    }
