"""The auction. An illegal call is void, and the turn stays where it was."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from arbitre.belote.auction import BeloteAuction, WentOn
from arbitre.belote.coinche.contract import (
    GENERALE,
    CoincheContract,
    allowing_options,
    barring_option,
    ends_auction,
    ladder,
    on_the_ladder,
    split_bid,
)
from arbitre.belote.coinche.early_lead import EarlyLead, given_up, in_time, played_instead
from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.faults.clock import seconds_between
from arbitre.belote.faults.ladders import fault_finding
from arbitre.core.alternatives import IRREGULARITY, LESS_LIKELY, Alternative
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.calls import DOUBLE, PASS, REDOUBLE
from arbitre.core.codes import FindingCode
from arbitre.core.events import Call
from arbitre.core.findings import Finding, finding
from arbitre.core.phrases import say, speech
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.rulings import Next, SeatCalls
from arbitre.core.seats import LEFT, PARTNER, SEATS, SIDE, Seat

# A finding's code, and the options that forbid the call.
Objection = tuple[FindingCode, tuple[AnyOption, ...]]

_PASSES_AFTER_COINCHE = 3


class CoincheAuction(BeloteAuction[CoincheContract]):
    _rules: CoincheRules

    def __init__(
        self,
        rules: CoincheRules,
        used: OptionsUsed,
        dealer: Seat | None,
        findings: list[Finding],
        assumptions: list[Assumption],
    ) -> None:
        super().__init__(rules, used, dealer, findings, assumptions)
        self._options = rules.auction
        self._ladder = ladder(rules)
        # While a call could be the rest of a round of the table, the passes since the coinche.
        self._round_of_passes = 0
        self._coinched_at: str | None = None
        self._early_lead: EarlyLead | None = None

    def next(self, used: OptionsUsed) -> Next:
        def allowed(seat: Seat, calls: tuple[str, ...]) -> list[str]:
            return [call for call in calls if not self._objection(seat, call, used)]

        mine = allowed(self.turn, (PASS, DOUBLE, REDOUBLE))
        if not (self.contract and self.contract.doubling and self._frozen(used)):
            bids = allowed(self.turn, tuple(self._ladder))
            mine += bids
            if not self.contract or isinstance(self.contract.level, int):
                used.cite(self._options.highest_bid)
            used.cite(self._options.generale)
            for bid in bids:
                used.cite(*allowing_options(self._rules, bid))
        others: list[SeatCalls] = [
            {"seat": seat, "calls": calls}
            for seat in SEATS
            if seat != self.turn and (calls := allowed(seat, (DOUBLE, REDOUBLE)))
        ]
        return {"seat": self.turn, "calls": mine, "cards": [], "out_of_turn": others}

    def call(self, event: Call) -> None:
        if self.dealer is None:
            self.assume_dealer(event.seat)
        if self._round_of_passes and self._goes_round(event):
            return
        seat, call = event.seat or self.turn, event.call
        if call != PASS:
            call = on_the_ladder(self._rules, call)
        if objection := self._objection(seat, call, self._used):
            self._void(objection, seat, call)
        elif not (call == REDOUBLE and self._too_late(seat, event.at)):
            self._latest = seat, call, self.contract, self.turn, self._passes
            self._just_slipped = self._refused = None
            if self._early_calls:
                self._early_calls.pop(seat, None)
            if call == PASS:
                self._pass(seat, named=event.seat is not None)
            else:
                self._bid_or_coinche(seat, call, event.at)

    def close_on_card(self, seat: Seat, at: str | None) -> None:
        """A lead may end a coinched auction, if no taker then surcoinches. It cuts others short."""
        self.cut_short = not (self.closed or self._past_the_time(at))
        if not (self.closed or self._early_lead):
            self._early_lead = EarlyLead(seat, self.turn, self._closing_option())
            if self._used.read(self._closing_option()) != "takers_answer":
                self._findings += self._early_lead.charge(self._used)
        self._round_of_passes = 0
        super().close_on_card(seat, at)

    def call_in_play(self, event: Call, players: Sequence[Seat]) -> None:
        """An early lead takes nobody's call away. The call stands, and the lead is the fault."""
        seat = event.seat or self._caller_in_play(event, players)
        if not self.closed:  # An earlier call has reopened it.
            self._pass_by_cards(seat, event.call, players)
        elif self.cut_short and self._still_in_time(event, seat, players):
            self.closed = False
            self._pass_by_cards(seat, event.call, players)
            call = on_the_ladder(self._rules, event.call)
            if objection := self._objection(seat, call, self._used):
                self.closed = True
                if self._early_lead and self._early_lead.charged:  # So it is void for its own sake.
                    self._void(objection, seat, call)
                    return
            elif seat != self.turn:
                event = replace(event, seat=seat)
        elif self.cut_short and not self._past_the_time(event.at):
            self._findings.append(given_up(self._used, self._closing_option(), seat, event.call))
            if (assumed := assumption("call_given_up")) not in self._assumptions:
                self._assumptions.append(assumed)
            self.turn = LEFT[seat]
            return
        self.cut_short &= self.closed
        before = self.contract
        self.call(event)
        if self._early_lead and self.contract != before:
            self._findings += self._early_lead.charge(self._used)

    def _pass_by_cards(self, seat: Seat, call: str, players: Sequence[Seat]) -> None:
        """Those who played instead of speaking have passed, so this seat is in turn (FFB 4.1).

        Not if their passes would close the auction, for his turn would then never have come.
        """
        if not self._order_broken(seat, call):
            return
        before = self.turn, self._passes
        for silent in played_instead(self.turn, seat, players):
            self._pass(silent, named=True)
            if self.closed:
                (self.turn, self._passes), self.closed = before, False
                return

    def _caller_in_play(self, event: Call, players: Sequence[Seat]) -> Seat:
        """A bare call is the player's on turn, unless it can only stand as another's."""
        takers_turn = self.contract and SIDE[self.turn] == SIDE[self.contract.taker]
        seat, call = self.turn, event.call
        if (call == DOUBLE) if takers_turn else (call == REDOUBLE and seat in players):
            seat = LEFT[seat]
        if self.cut_short and call in (DOUBLE, REDOUBLE) and not in_time(call, seat, players):
            seat = PARTNER[seat]
        return seat if seat == self.turn or self._would_stand(event, seat, players) else self.turn

    def _would_stand(self, event: Call, seat: Seat, players: Sequence[Seat]) -> bool:
        """Whether this player's coinche or surcoinche would be no fault. It is tried on a copy."""
        trial = copy(self)
        trial._used, trial.closed = self._used.copy(), False
        if self.closed and not (self.cut_short and trial._still_in_time(event, seat, players)):
            return False
        if event.call == REDOUBLE and trial._past_the_time(event.at):
            return False
        trial._pass_by_cards(seat, event.call, players)
        return not trial._objection(seat, event.call, trial._used)

    def _still_in_time(self, event: Call, seat: Seat, players: Sequence[Seat]) -> bool:
        if event.call == REDOUBLE and self._coinched_at and event.at and self._time_allowed():
            return not self._past_the_time(event.at)
        return in_time(event.call, seat, players)

    def _time_allowed(self) -> int:
        return self._used.read(self._options.surcoinche_seconds)

    def _past_the_time(self, at: str | None) -> bool:
        """Whether the time for a surcoinche has run out."""
        seconds = seconds_between(self._coinched_at, at)
        return seconds is not None and 0 < self._time_allowed() < seconds

    def alternatives(self, event: Call) -> Sequence[Alternative]:
        """A bare coinche at the takers' turn may be a defender's, who need not wait for his."""
        contract, turn = self.contract, self.turn
        if event.seat or event.call != DOUBLE or not contract or SIDE[turn] != SIDE[contract.taker]:
            return ()
        # It must spare more than the one slip, or no coinche of partner's bid could be recorded.
        # Over an early lead, though, it is the defence that has a reason to speak.
        defender, weight = LEFT[turn], LESS_LIKELY + (0 if self.cut_short else IRREGULARITY)
        meaning = say("coinche.readings.defence_coinched", side=SIDE[defender])
        otherwise = say("coinche.readings.coinched", seat=turn)
        events = (replace(event, seat=defender),)
        return [Alternative(f"by_{defender}", events, defender, meaning, otherwise, weight)]

    def _order_broken(self, seat: Seat, call: str) -> AnyOption | None:
        objection = self._objection(seat, on_the_ladder(self._rules, call), self._used.copy())
        return objection[1][0] if objection and objection[0] == "out_of_turn" else None

    def _is_barred(self, seat: Seat, call: str) -> bool:
        turn, self.turn = self.turn, seat
        objection = self._objection(seat, on_the_ladder(self._rules, call), self._used.copy())
        self.turn = turn
        return objection is not None

    def _low_bid(self, seat: Seat) -> Finding | None:
        his = [each for each in self._findings if each["seat"] == seat and "call" in each]
        frozen = self.contract and self.contract.doubling
        return his[-1] if his and his[-1]["call"] in self._ladder and not frozen else None

    def go_on(self, event: WentOn) -> None:
        super().go_on(event)
        if event.how == "let_stand" and event.seat and (found := self._low_bid(event.seat)):
            call = found["call"]
            found["message"] = say("coinche.auction.low_bid_stands", seat=event.seat, call=call)
            self._latest = None
            self._bid_or_coinche(event.seat, call, None)

    def opening_option(self) -> AnyOption:
        return self._options.passes_to_close

    def _rotation_ended(self) -> bool:
        return self.closed and bool(self.contract and self.contract.doubling)

    def leader(self, used: OptionsUsed) -> Seat | None:
        contract = self.contract
        if contract is None or contract.level != GENERALE:
            return None
        return contract.taker if used.read(self._options.generale) == "taker_leads" else None

    def _reopen(self) -> None:
        self._round_of_passes = 0
        super()._reopen()

    def _closing_option(self) -> AnyOption:
        """The option that says who speaks next, and when the auction is over."""
        coinched = self.contract and self.contract.doubling
        return self._options.after_coinche if coinched else self._options.passes_to_close

    def _bid_or_coinche(self, seat: Seat, call: str, at: str | None) -> None:
        self.turn, self._passes = LEFT[seat], 0
        if self.contract and call in (DOUBLE, REDOUBLE):
            self.contract = CoincheContract(*self.contract[:2], call, self.contract.taker)
            self.closed, self._coinched_at = call == REDOUBLE, at
            if isinstance(self.contract.level, str):
                self._used.cite(self._options.capot_ends_auction)
            return
        level, strain = split_bid(call)
        self.contract, self._coinched_at = CoincheContract(level, strain, "", seat), None
        self._used.cite(*allowing_options(self._rules, call))
        if ends_auction(self._rules, level):
            self.closed = self._used.read(self._options.capot_ends_auction)

    def _pass(self, seat: Seat, *, named: bool) -> None:
        contract = self.contract
        if contract is None:
            needed = len(SEATS)
        elif not contract.doubling:
            needed = self._options.passes_to_close.value
            if self._passes >= 2:
                self._used.cite(self._options.passes_to_close)
        elif self._used.read(self._options.after_coinche) == "takers_answer":
            self._answer_coinche(contract, seat, named=named)
            return
        else:
            needed = _PASSES_AFTER_COINCHE
        self.turn = LEFT[seat]
        self._passes += 1
        self.closed = self._passes == needed

    def _answer_coinche(self, contract: CoincheContract, seat: Seat, *, named: bool) -> None:
        if SIDE[seat] != SIDE[contract.taker] or (self._passes and seat != self.turn):
            return
        self._passes += 1
        self.closed = self._passes > 1
        self._round_of_passes = self._passes if self.closed and not named else 0
        self.turn = seat if self.closed else PARTNER[seat]

    def _goes_round(self, event: Call) -> bool:
        """Apps that go round the table write a defender's pass between the takers' answers.

        The third call is then the second taker's, and a fourth pass that of the coinche's author.
        Says whether the call has been dealt with.
        """
        passes, self._round_of_passes = self._round_of_passes, 0
        if passes == _PASSES_AFTER_COINCHE:
            defender = event.seat is None or SIDE[event.seat] != SIDE[self.turn]
            return event.call == PASS and defender and self._options.passes_to_close.value > passes
        if event.call not in (PASS, REDOUBLE) or event.seat not in (None, self.turn):
            return False
        self._assumptions.append(assumption("defender_passed_after_coinche"))
        self.closed, self._passes = False, 1
        self.call(event)
        self._round_of_passes = _PASSES_AFTER_COINCHE if event.call == PASS else 0
        return True

    def _too_late(self, seat: Seat, at: str | None) -> bool:
        """A surcoinche after the time allowed is void, and the coinched contract is played."""
        seconds = seconds_between(self._coinched_at, at)
        if seconds is None or not self._past_the_time(at):
            return False
        limit = self._options.surcoinche_seconds.value
        what = say("coinche.auction.late_surcoinche", seat=seat, count=limit)
        options = self._options.surcoinche_seconds, self._rules.faults.illegal_call
        late = fault_finding(
            self._rules, self._used, "bid_slip", seat, what, *options, call=REDOUBLE
        )
        self._findings.append(late | {"code": "inadmissible_redouble", "seconds": seconds})
        self.closed, self._latest, self._just_slipped = True, None, seat
        return True

    def _frozen(self, used: OptionsUsed) -> bool:
        return used.read(self._options.after_coinche) != "bidding_goes_on"

    def _objection(self, seat: Seat, call: str, used: OptionsUsed) -> Objection | None:
        """``used`` is told of each option that had to be consulted."""
        contract = self.contract
        doubling = contract.doubling if contract else ""
        if self.closed:
            if contract and ends_auction(self._rules, contract.level):
                return "call_after_auction", (self._options.capot_ends_auction,)
            return "call_after_auction", (self._closing_option(),)
        if call in (DOUBLE, REDOUBLE):
            return self._objection_to_doubling(seat, call, used)
        if doubling:
            if call != PASS and self._frozen(used):
                return "inadmissible_bid", (self._options.after_coinche,)
            if used.read(self._options.after_coinche) == "takers_answer":
                return None
        if seat != self.turn:
            return "out_of_turn", (self._closing_option(),)
        return None if call == PASS else self._objection_to_bid(seat, call, used)

    def _objection_to_doubling(self, seat: Seat, call: str, used: OptionsUsed) -> Objection | None:
        contract = self.contract
        takers = contract is not None and SIDE[seat] == SIDE[contract.taker]
        if call == REDOUBLE:
            if not (contract and takers and contract.doubling):
                return "inadmissible_redouble", (self._options.after_coinche,)
            if seat != self.turn and used.read(self._options.after_coinche) == "takers_answer":
                return None
        elif contract is None or takers or contract.doubling:
            return "inadmissible_double", (self._options.coinche_out_of_turn,)
        if seat == self.turn or used.read(self._options.coinche_out_of_turn):
            return None
        return "out_of_turn", (self._options.coinche_out_of_turn,)

    def _objection_to_bid(self, seat: Seat, bid: str, used: OptionsUsed) -> Objection | None:
        if bid not in self._ladder:
            return "inadmissible_bid", (barring_option(self._rules, bid),)
        contract = self.contract
        if contract is None:
            return None
        level, strain = split_bid(bid)
        if level == contract.level and strain != contract.strain:
            used.cite(self._options.suits_ranked)
        if self._ladder[bid] <= self._ladder[contract.bid]:
            return "insufficient_bid", ()
        own = seat == contract.taker and strain == contract.strain and not contract.doubling
        if own and used.read(self._options.raise_own_bid) == "new_suit":
            return "inadmissible_bid", (self._options.raise_own_bid,)
        return None

    def _void(self, objection: Objection, seat: Seat, call: str) -> None:
        code, options = objection
        if code == "insufficient_bid":  # Elsewhere it could be no bid at all.
            self._used.cite(*allowing_options(self._rules, call))
        clauses = self._used.cite(*options, self._rules.faults.illegal_call)
        message = say(f"coinche.auction.{code}", seat=seat, call=call, turn=self.turn)
        if code == "inadmissible_bid":
            message = speech(message, self._rules.meaning(options[0].name, options[0].value))
        found = finding(code, seat, clauses, message, call=call)
        if code == "out_of_turn":
            self._early_calls[seat] = call
        # A word too many once all is settled changes nothing, and uses no tolerance.
        if code != "call_after_auction":
            found["fault"], self._just_slipped = "bid_slip", seat
            self._refused = seat if self._is_barred(seat, call) else None
        else:
            self.turn = LEFT[seat]
        self._findings.append(found)
