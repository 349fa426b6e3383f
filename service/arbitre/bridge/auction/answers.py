"""What an answer says of an irregular auction: who acts next, the findings, the assumptions."""

from arbitre.bridge.auction import slips
from arbitre.bridge.auction.bidding import DOUBLES
from arbitre.bridge.auction.inadmissible import InadmissibleCall
from arbitre.bridge.auction.irregular_call import IrregularCall
from arbitre.bridge.auction.referee import choice_due
from arbitre.bridge.auction.state import AuctionState
from arbitre.bridge.clauses import Clause
from arbitre.core.assumptions import Assumption
from arbitre.core.calls import PASS
from arbitre.core.codes import FindingCode
from arbitre.core.findings import Finding
from arbitre.core.phrases import Phrase, say
from arbitre.core.rulings import Next
from arbitre.core.seats import Seat

_INADMISSIBLE: tuple[FindingCode, ...] = (
    "inadmissible_double",
    "inadmissible_redouble",
    "inadmissible_bid",
    "forced_pass_ignored",
)


def next_action(state: AuctionState) -> Next:
    if choice := choice_due(state):
        return choice.question(state).report()
    seat = state.turn
    action: Next = {"seat": seat, "calls": _legal_calls(state, seat), "cards": []}
    if reminder := _reminder(state, seat):
        action["message"] = reminder
    return action


def _legal_calls(state: AuctionState, seat: Seat) -> list[str]:
    duties = state.duties
    if duties.must_pass(seat):
        return [PASS]
    if withdrawn := duties.to_repeat(seat):
        return [withdrawn.call]
    barred = DOUBLES if seat in duties.may_not_double else ()
    return [call for call in state.bidding.legal_calls(seat) if call not in barred]


def _reminder(state: AuctionState, seat: Seat) -> Phrase | None:
    """What an earlier ruling asks of the player at this turn."""
    duties = state.duties
    if duration := duties.must_pass(seat):
        return say(f"bridge.auction.next.{duration}", seat=seat)
    if withdrawn := duties.to_repeat(seat):
        return withdrawn.irregular.say("next.repeat")
    if seat in duties.may_not_double:
        return say("bridge.auction.next.no_double", seat=seat)
    for each in duties.to_replace(seat):
        if each.offence == "insufficient_bid":
            return each.irregular.say("next.correct")
        if each.offence != "other":
            return each.irregular.say("next.replace")
    return None


def findings(state: AuctionState) -> list[Finding]:
    restrictions = state.duties.lead_restrictions()
    restricting = set(state.duties.restricting_defenders_lead())
    return [
        irregular.report(
            _clause_if_noticed(state, irregular),
            restrictions.get(irregular.seat, ()) if irregular in restricting else (),
            closed=state.bidding.closed,
        )
        for irregular in state.irregular_calls
    ]


def _clause_if_noticed(state: AuctionState, irregular: IrregularCall) -> Clause | None:
    """A record that ends on an inadmissible call is read as pointing it out."""
    pending = state.pending
    if isinstance(pending, InadmissibleCall) and pending.irregular is irregular:
        return pending.if_noticed.clauses[0]
    return None


def _taken_as_meant(state: AuctionState) -> list[Assumption]:
    """An inadmissible call that was cancelled with no word from the director, while 25A is open."""
    latest = state.irregular_calls[-1] if state.irregular_calls else None
    if not (latest and latest.code in _INADMISSIBLE and latest.fate == "cancelled"):
        return []
    made = next(each for each in reversed(state.made) if each.irregular is latest)
    if made.ruled_on or not slips.may_be_mended(state, made):
        return []
    return [{"code": "not_a_slip", "message": latest.say("assumed.meant")}]


def assumptions(state: AuctionState) -> list[Assumption]:
    assumed = [each for call in state.irregular_calls for each in call.assumptions.values()]
    assumed += state.assumed + _taken_as_meant(state)
    if isinstance(state.pending, InadmissibleCall):
        assumed.append(state.pending.irregular.assumption("noticed_before_lead"))
    offenders = {each.seat: each for each in state.duties.restricting_defenders_lead()}
    return assumed + [
        irregular.assumption("suits_as_named")
        for seat, irregular in offenders.items()
        if seat not in state.duties.suits_shown
    ]
