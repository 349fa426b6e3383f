"""The auction. An illegal call is void, and the turn stays where it was."""

from collections.abc import Mapping

from arbitre.belote.coinche.contract import (
    Contract,
    allowing_options,
    barring_option,
    ends_auction,
    ladder,
    on_the_ladder,
    split_bid,
)
from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.faults.clock import seconds_between
from arbitre.belote.faults.ladders import counted_with, fault_finding
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.calls import DOUBLE, PASS, REDOUBLE
from arbitre.core.codes import FindingCode
from arbitre.core.events import Call
from arbitre.core.findings import Finding, finding
from arbitre.core.phrases import say
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.rulings import Next, SeatCalls
from arbitre.core.seats import LEFT, PARTNER, RIGHT, SEATS, SIDE, Seat

# A finding's code, and the options that forbid the call.
Objection = tuple[FindingCode, tuple[AnyOption, ...]]

_PASSES_AFTER_COINCHE = 3


class Auction:
    """``findings`` and ``assumptions`` are the table's own lists, so that they stay in order."""

    def __init__(
        self,
        rules: CoincheRules,
        used: OptionsUsed,
        dealer: Seat | None,
        findings: list[Finding],
        assumptions: list[Assumption],
    ) -> None:
        self._rules = rules
        self._used = used
        self._ladder = ladder(rules)
        self._findings = findings
        self._assumptions = assumptions
        self._passes = 0
        # While a call could be the rest of a round of the table, the passes since the coinche.
        self._round_of_passes = 0
        self._coinched_at: str | None = None
        # The latest legal call and its author, then the contract, turn and passes before it.
        self._latest: tuple[Seat, str, Contract | None, Seat, int] | None = None
        self._just_slipped: Seat | None = None
        self.dealer = dealer
        self.turn: Seat = LEFT[dealer or "N"]
        self.contract: Contract | None = None
        self.closed = False

    def assume_dealer(self, first_to_act: Seat | None) -> Seat:
        """With no dealer given, the first player to act is taken to be on turn."""
        if self.dealer is None:
            self.dealer = RIGHT[first_to_act] if first_to_act else "N"
            self.turn = LEFT[self.dealer]
            self._assumptions.append(assumption("dealer", seat=self.dealer))
        return self.dealer

    def next(self, used: OptionsUsed) -> Next:
        def allowed(seat: Seat, calls: tuple[str, ...]) -> list[str]:
            return [call for call in calls if not self._objection(seat, call, used)]

        mine = allowed(self.turn, (PASS, DOUBLE, REDOUBLE))
        if not (self.contract and self.contract.doubling and self._frozen(used)):
            bids = allowed(self.turn, tuple(self._ladder))
            mine += bids
            if not self.contract or isinstance(self.contract.level, int):
                used.cite(self._rules.auction.highest_bid)
            used.cite(self._rules.auction.generale)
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
            self._just_slipped = None
            if call == PASS:
                self._pass(seat, named=event.seat is not None)
            else:
                self._raise_the_stakes(seat, call, event.at)

    def close_on_lead(self, seat: Seat) -> None:
        """A lead rightly ends a coinched auction, and cuts any other short."""
        if not self.closed and self.contract:
            option = (
                self._rules.auction.after_coinche
                if self.contract.doubling
                else self._rules.auction.passes_to_close
            )
            if self._used.read(option) != "takers_answer":
                message = say("coinche.auction.auction_not_closed", seat=seat, turn=self.turn)
                clauses = self._used.cite(option)
                self._findings.append(finding("auction_not_closed", seat, clauses, message))
        self.closed, self._round_of_passes = True, 0
        self._latest = self._just_slipped = None

    def slip(self, seat: Seat, earlier: Mapping[Seat, int] | None) -> None:
        """A player says that a call was a mistake. It is withdrawn while that is tolerated."""
        if self._just_slipped == seat:  # The void call is on record already.
            self._just_slipped = None
            return
        rules, used, latest = self._rules, self._used, self._latest
        if not latest or latest[0] != seat:
            self._findings.append(fault_finding(rules, used, "bid_slip", seat))
            return
        call, withdrawn = latest[1], self._may_withdraw(seat, earlier)
        outcome = "withdrawn" if withdrawn else "stands"
        what = say(f"coinche.fault.bid_slip_{outcome}", seat=seat, call=call)
        if withdrawn:
            self.contract, self.turn, self._passes = latest[2:]
            self._latest, self.closed, self._round_of_passes = None, False, 0
        option = rules.faults.bid_slip.tolerated
        self._findings.append(
            fault_finding(
                rules, used, "bid_slip", seat, what, option, call=call, withdrawn=withdrawn
            )
        )

    def _may_withdraw(self, seat: Seat, earlier: Mapping[Seat, int] | None) -> bool:
        seats = counted_with(self._rules.faults.bid_slip, seat)
        slips = sum((earlier or {}).get(each, 0) for each in seats) + sum(
            each.get("fault") == "bid_slip" and each["seat"] in seats for each in self._findings
        )
        tolerated = slips < self._rules.faults.bid_slip.tolerated.value
        if tolerated and earlier is None and not slips:
            self._assumptions.append(assumption("no_earlier_slip", seat=seat))
        return tolerated

    def _raise_the_stakes(self, seat: Seat, call: str, at: str | None) -> None:
        self.turn, self._passes = LEFT[seat], 0
        if self.contract and call in (DOUBLE, REDOUBLE):
            self.contract = Contract(*self.contract[:2], call, self.contract.taker)
            self.closed, self._coinched_at = call == REDOUBLE, at
            if isinstance(self.contract.level, str):
                self._used.cite(self._rules.auction.capot_ends_auction)
            return
        level, strain = split_bid(call)
        self.contract = Contract(level, strain, "", seat)
        self._used.cite(*allowing_options(self._rules, call))
        if ends_auction(self._rules, level):
            self.closed = self._used.read(self._rules.auction.capot_ends_auction)

    def _pass(self, seat: Seat, *, named: bool) -> None:
        contract = self.contract
        if contract is None:
            needed = len(SEATS)
        elif not contract.doubling:
            needed = self._rules.auction.passes_to_close.value
            if self._passes >= 2:
                self._used.cite(self._rules.auction.passes_to_close)
        elif self._used.read(self._rules.auction.after_coinche) == "takers_answer":
            self._answer_coinche(contract, seat, named=named)
            return
        else:
            needed = _PASSES_AFTER_COINCHE
        self.turn = LEFT[seat]
        self._passes += 1
        self.closed = self._passes == needed

    def _answer_coinche(self, contract: Contract, seat: Seat, *, named: bool) -> None:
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
            return (
                event.call == PASS
                and defender
                and self._rules.auction.passes_to_close.value > passes
            )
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
        if (
            seconds is None
            or not 0 < self._used.read(self._rules.auction.surcoinche_seconds) < seconds
        ):
            return False
        limit = self._rules.auction.surcoinche_seconds.value
        what = say("coinche.auction.late_surcoinche", seat=seat, count=limit)
        options = self._rules.auction.surcoinche_seconds, self._rules.faults.illegal_call
        late = fault_finding(
            self._rules, self._used, "bid_slip", seat, what, *options, call=REDOUBLE
        )
        self._findings.append(late | {"code": "inadmissible_redouble", "seconds": seconds})
        self.closed, self._latest, self._just_slipped = True, None, seat
        return True

    def _frozen(self, used: OptionsUsed) -> bool:
        return used.read(self._rules.auction.after_coinche) != "bidding_goes_on"

    def _objection(self, seat: Seat, call: str, used: OptionsUsed) -> Objection | None:
        """``used`` is told of each option that had to be consulted."""
        contract = self.contract
        doubling = contract.doubling if contract else ""
        if self.closed:
            if contract and ends_auction(self._rules, contract.level):
                return "call_after_auction", (self._rules.auction.capot_ends_auction,)
            return "call_after_auction", (
                self._rules.auction.after_coinche
                if doubling
                else self._rules.auction.passes_to_close,
            )
        if call in (DOUBLE, REDOUBLE):
            return self._objection_to_doubling(seat, call, used)
        if doubling:
            if call != PASS and self._frozen(used):
                return "inadmissible_bid", (self._rules.auction.after_coinche,)
            if used.read(self._rules.auction.after_coinche) == "takers_answer":
                return None
        if seat != self.turn:
            return "out_of_turn", (
                self._rules.auction.after_coinche
                if doubling
                else self._rules.auction.passes_to_close,
            )
        return None if call == PASS else self._objection_to_bid(seat, call, used)

    def _objection_to_doubling(self, seat: Seat, call: str, used: OptionsUsed) -> Objection | None:
        contract = self.contract
        takers = contract is not None and SIDE[seat] == SIDE[contract.taker]
        if call == REDOUBLE:
            if not (contract and takers and contract.doubling):
                return "inadmissible_redouble", (self._rules.auction.after_coinche,)
            if (
                seat != self.turn
                and used.read(self._rules.auction.after_coinche) == "takers_answer"
            ):
                return None
        elif contract is None or takers or contract.doubling:
            return "inadmissible_double", (self._rules.auction.coinche_out_of_turn,)
        if seat == self.turn or used.read(self._rules.auction.coinche_out_of_turn):
            return None
        return "out_of_turn", (self._rules.auction.coinche_out_of_turn,)

    def _objection_to_bid(self, seat: Seat, bid: str, used: OptionsUsed) -> Objection | None:
        if bid not in self._ladder:
            return "inadmissible_bid", (barring_option(self._rules, bid),)
        contract = self.contract
        if contract is None:
            return None
        level, strain = split_bid(bid)
        if level == contract.level and strain != contract.strain:
            used.cite(self._rules.auction.suits_ranked)
        if self._ladder[bid] <= self._ladder[contract.bid]:
            return "insufficient_bid", ()
        own = seat == contract.taker and strain == contract.strain and not contract.doubling
        if own and used.read(self._rules.auction.raise_own_bid) == "new_suit":
            return "inadmissible_bid", (self._rules.auction.raise_own_bid,)
        return None

    def _void(self, objection: Objection, seat: Seat, call: str) -> None:
        code, options = objection
        if code == "insufficient_bid":  # Elsewhere it could be no bid at all.
            self._used.cite(*allowing_options(self._rules, call))
        clauses = self._used.cite(*options, self._rules.faults.illegal_call)
        message = say(f"coinche.auction.{code}", seat=seat, call=call, turn=self.turn)
        found = finding(code, seat, clauses, message, call=call)
        # A word too many once all is settled changes nothing, and uses no tolerance.
        if code != "call_after_auction":
            found["fault"], self._just_slipped = "bid_slip", seat
        else:
            self.turn = LEFT[seat]
        self._findings.append(found)
