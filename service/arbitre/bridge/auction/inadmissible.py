"""Calls that nobody may accept (Laws 35 to 39). What follows turns on who speaks first."""

from abc import abstractmethod
from copy import deepcopy
from dataclasses import dataclass, field

from arbitre.bridge.auction import rectifications, slips
from arbitre.bridge.auction.bidding import DOUBLES, VOID
from arbitre.bridge.auction.irregular_call import ClausesByOption, IrregularCall
from arbitre.bridge.auction.options import AuctionOption
from arbitre.bridge.auction.rectifications import Rectification
from arbitre.bridge.auction.standing import let_stand
from arbitre.bridge.auction.state import AuctionChoice, AuctionState, ProvisionalRuling
from arbitre.bridge.choices import ChoiceOption, Question
from arbitre.core.calls import PASS
from arbitre.core.seats import LEFT, Seat


@dataclass
class InadmissibleCall(AuctionChoice):
    """The director cancels it, unless it was a slip (25A).

    Drawing attention cancels it too, until the director finds that it was a slip after all.
    """

    @property
    def may_be_slip(self) -> bool:
        """Out of turn, the call that was meant would be an infraction all the same."""
        return self.irregular.seat == self.irregular.turn

    @property
    @abstractmethod
    def if_noticed(self) -> Rectification:
        """What follows if the call is pointed out now."""

    def cancel(self, state: AuctionState) -> None:
        rectification = self.if_noticed
        self.irregular.rule(*rectification.clauses, fate="cancelled")
        state.duties.impose(self.irregular, rectification)

    def question(self, state: AuctionState) -> Question:
        clause = self.if_noticed.clauses[0]
        then = self.irregular.say(f"ruled.{clause}")
        slip: ClausesByOption = {"unintended": ["25A1"]} if self.may_be_slip else {}
        question = self.irregular.ask_director("cancel", {"cancel": [clause], **slip}, then=then)
        if earlier := self._earlier_slip(state):
            said = self.irregular.say("ask.cancel.earlier_slip", first=earlier.made.call)
            option = ChoiceOption("unintended", ["25A1"], said)
            return question._replace(options=[*question.options, option])
        return question

    def _earlier_slip(self, state: AuctionState) -> slips.Slip | None:
        """A second call at one turn may be the one that was meant."""
        made = state.last_made(self.irregular.seat)
        return None if made.in_turn else slips.slip_for(state, made)

    def apply(self, state: AuctionState, option: AuctionOption) -> None:
        if option == "unintended":
            made = state.last_made(self.irregular.seat)
            slips.mend(state, self._earlier_slip(state) or slips.Slip(made))
        else:
            self.cancel(state)

    def on_attention(self, state: AuctionState) -> None:
        self.cancel(state)
        state.implied = "cancel"

    def is_replaced(self, state: AuctionState, seat: Seat, call: str) -> bool:
        """Whether that is the offender's own correction, which then waits for the director."""
        if replaced := seat == self.irregular.seat and self.may_be_slip:
            state.pending = Replacement(self.irregular, self, call)
        return replaced


@dataclass
class Replacement(AuctionChoice):
    """The offender put another call in place of an inadmissible one, before any ruling."""

    inadmissible: InadmissibleCall
    call: str

    def question(self, state: AuctionState) -> Question:
        clause = self.inadmissible.if_noticed.clauses[0]
        options: ClausesByOption = {"unintended": ["25A1"], "deliberate": [clause]}
        then = self.irregular.say(f"ruled.{clause}")
        return self.irregular.ask_director("inadmissible_slip", options, other=self.call, then=then)

    def apply(self, state: AuctionState, option: AuctionOption) -> None:
        self.inadmissible.apply(state, option)
        state.calls_to_replay.append((self.irregular.seat, self.call))

    def lapse(self, state: AuctionState) -> None:
        self.apply(state, "deliberate")


@dataclass
class InadmissibleDouble(InadmissibleCall):
    """Law 36. Later calls are held back: they are cancelled (36A) unless the lead comes first."""

    later_calls: list[tuple[Seat, str]] = field(default_factory=list)

    @property
    def if_noticed(self) -> Rectification:
        return rectifications.inadmissible_double(lho_called=bool(self.later_calls))

    @property
    def may_be_slip(self) -> bool:
        partner_called = any(seat == self.irregular.partner for seat, _ in self.later_calls)
        return super().may_be_slip and not partner_called

    def next_caller(self, state: AuctionState) -> Seat:
        return LEFT[self.later_calls[-1][0]] if self.later_calls else self.irregular.lho

    @property
    def next_caller_in_doubt(self) -> bool:
        return not self.later_calls

    @property
    def calls_held(self) -> int:
        return len(self.later_calls) + 1 if self.later_calls else 0

    def cancel(self, state: AuctionState) -> None:
        self._drop_later_calls(state)
        super().cancel(state)
        if self.irregular.seat == self.irregular.turn and not self.later_calls:
            self._cancel_as_correction(state)

    def _cancel_as_correction(self, state: AuctionState) -> None:
        """27B3: it was to replace an insufficient bid, so no later call can earn 27B1."""
        seat, call = self.irregular.seat, self.irregular.call
        for each in state.duties.to_replace(seat):
            if rectifications.is_barred_double(each.offence, call):
                state.note_settled(seat, each)
                state.duties.settle(each)
                rectification = rectifications.other_replacement(each.offence, call)
                each.irregular.rule(*rectification.clauses)
                state.duties.impose(each.irregular, rectification)

    def apply(self, state: AuctionState, option: AuctionOption) -> None:
        if option == "unintended":
            self._drop_later_calls(state)
        super().apply(state, option)

    def _drop_later_calls(self, state: AuctionState) -> None:
        """A card that was shown after them now counts as shown in the auction (24)."""
        if self.later_calls:
            state.times_reopened += 1
            state.duties.bring_passes_forward(len(state.bidding.calls))

    def on_call(self, state: AuctionState, seat: Seat, call: str) -> bool:
        if self.is_replaced(state, seat, call):
            return True
        if self._table_went_back(state, seat):
            self.cancel(state)
            return False
        self.later_calls.append((seat, call))
        state.note_call(seat, call)
        state.pending = self
        return True

    def _table_went_back(self, state: AuctionState, seat: Seat) -> bool:
        """Whether a call from that seat shows that the table has cancelled the double."""
        if not self.later_calls:
            return seat != self.irregular.lho
        ended = [call for _, call in self.later_calls[-3:]] == [PASS] * 3
        return seat == self.irregular.turn and (ended or seat != self.next_caller(state))

    def lapse(self, state: AuctionState) -> None:
        ignore_unnoticed_double(state, self.irregular)
        state.doubles_unnoticed = True
        state.calls_to_replay += self.later_calls


def ignore_unnoticed_double(state: AuctionState, irregular: IrregularCall) -> None:
    """36C: found after the opening lead, it is treated as if it had not been made."""
    irregular.rule("36C", fate="cancelled")
    irregular.assume("noticed_after_lead")
    state.bidding.stand(irregular.seat, VOID)


@dataclass
class ForcedPassIgnored(InadmissibleCall):
    """Law 37: a bid, double or redouble by a player who had to pass."""

    @property
    def if_noticed(self) -> Rectification:
        return rectifications.forced_pass_ignored(lho_called=False)

    def cancel(self, state: AuctionState) -> None:
        """37B: a pass takes its place."""
        super().cancel(state)
        _substitute_pass(state, self.irregular)

    def on_call(self, state: AuctionState, seat: Seat, call: str) -> bool:
        """37A: it stands once the next player has called over it."""
        irregular = self.irregular
        if self.is_replaced(state, seat, call):
            return True
        if seat != irregular.lho:
            return super().on_call(state, seat, call)
        rectification = rectifications.forced_pass_ignored(lho_called=True)
        irregular.rule(*rectification.clauses, fate="accepted")
        let_stand(state, irregular.seat, irregular.call)
        return False

    def lapse(self, state: AuctionState) -> None:
        self.cancel(state)


def _substitute_pass(state: AuctionState, irregular: IrregularCall) -> None:
    """37B and 38C. Out of turn, the pass waits for the offender's turn like any other."""
    if irregular.seat == irregular.turn:
        let_stand(state, irregular.seat, PASS)
        state.pass_imposed_on = irregular.seat


def cancel_bid_above_seven(state: AuctionState, irregular: IrregularCall) -> None:
    """38B and 38C. Such a bid can never stand, so it is ruled on at once."""
    rectification = rectifications.bid_above_seven()
    irregular.rule(*rectification.clauses, fate="cancelled")
    state.duties.impose(irregular, rectification)
    _substitute_pass(state, irregular)
    state.implied = "cancel"
    state.provisional = BidAboveSeven(irregular, resumed_at=len(state.bidding.calls))


@dataclass
class BidAboveSeven(ProvisionalRuling):
    """Later calls count as made after the ruling, unless attention is drawn after them (38D)."""

    resumed_at: int
    lho_called: bool = False

    def cancels(self, state: AuctionState, seat: Seat, call: str) -> bool:
        # A double that makes sense only of the bid above seven was made before the ruling.
        nothing_since = len(state.bidding.calls) == self.resumed_at
        at_once = seat == self.irregular.lho and nothing_since
        if not (at_once and call in DOUBLES) or state.bidding.allows(seat, call):
            return False
        state.note_call(seat, call)
        state.last_made(seat).cancelled_with = self.irregular, deepcopy(self.irregular)
        self.lho_called = True
        state.provisional = None
        self.on_attention(state)
        return True

    def outlasts(self, state: AuctionState, seat: Seat, call: str) -> bool:
        if seat != self.irregular.seat:
            self.irregular.assume("ruled_at_once")
        self.lho_called |= seat == self.irregular.lho
        return True

    def on_attention(self, state: AuctionState) -> None:
        self.irregular.assumptions.pop("ruled_at_once", None)
        if len(state.bidding.calls) > self.resumed_at:
            state.strike_from(self.resumed_at)
        if self.lho_called:
            self.irregular.rule("38D")
            state.duties.restricting_lead.remove(self.irregular)


def cancel_call_after_final_pass(state: AuctionState, irregular: IrregularCall) -> None:
    """39A. Once the opening lead is faced, nothing else follows."""
    irregular.rule("39A", fate="cancelled")
    state.bidding.turn = irregular.lho
    rectification = rectifications.call_after_final_pass(
        irregular.call, by_defender=irregular.seat in state.duties.defenders(), lho_called=False
    )
    restricts_lead = rectification.lead == "restricted" and not state.lead_faced
    if restricts_lead:
        irregular.provisional_clause = rectification.clauses[0]
        state.duties.impose(irregular, rectification)
    elif not state.lead_faced:
        irregular.rule(*rectification.clauses)
    state.implied = "cancel"
    state.provisional = CallAfterFinalPass(irregular, restricts_lead)


@dataclass
class CallAfterFinalPass(ProvisionalRuling):
    """A defender's call restricts the lead (39C), unless the next player calls over it (39B)."""

    restricts_lead: bool

    def outlasts(self, state: AuctionState, seat: Seat, call: str) -> bool:
        irregular = self.irregular
        if self.restricts_lead and seat == irregular.lho:
            rectification = rectifications.call_after_final_pass(
                irregular.call, by_defender=True, lho_called=True
            )
            irregular.provisional_clause = None
            irregular.rule(*rectification.clauses)
            state.duties.restricting_lead.remove(irregular)
        return False
