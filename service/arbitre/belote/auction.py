"""What the family's auctions share: the dealer, the turn, and a call that is withdrawn."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from arbitre.belote.contract import ContractT
from arbitre.belote.faults.ladders import counted_with, fault_finding
from arbitre.belote.options import BeloteRules
from arbitre.core.alternatives import (
    AS_LIKELY,
    IRREGULARITY,
    LESS_LIKELY,
    UNLIKELY,
    Ahead,
    Alternative,
    out_of_turn,
    unseen_out_of_turn,
)
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.calls import DOUBLE, PASS, REDOUBLE
from arbitre.core.cards import Card
from arbitre.core.events import Attention, Call, Event, Play
from arbitre.core.findings import Finding, finding
from arbitre.core.phrases import Phrase, say
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.rulings import Next
from arbitre.core.seats import LEFT, RIGHT, Seat

# What a table may make of a void call that is not replaced, and how unlikely each is.
_WAYS_ON = {"as_pass": LESS_LIKELY, "went_on": 2 * LESS_LIKELY, "let_stand": UNLIKELY}


@dataclass(frozen=True, slots=True, kw_only=True)
class Accepted(Call):
    """A call out of turn that the table went on from. Only a reading adds it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class WentOn(Event):
    """The table did not wait for a void call to be replaced. Only a reading adds it."""

    how: str  # One of ``_WAYS_ON``.


class BeloteAuction(ABC, Generic[ContractT]):
    """``findings`` and ``assumptions`` are the table's own lists, so that they stay in order."""

    def __init__(
        self,
        rules: BeloteRules,
        used: OptionsUsed,
        dealer: Seat | None,
        findings: list[Finding],
        assumptions: list[Assumption],
    ) -> None:
        self._rules = rules
        self._used = used
        self._findings = findings
        self._assumptions = assumptions
        self._passes = 0
        # The latest legal call's author and the call, then the contract, turn and passes before it.
        self._latest: tuple[Seat, str, ContractT | None, Seat, int] | None = None
        # The author of a call that has just been made void.
        self._just_slipped: Seat | None = None
        # The players whose latest call was void as out of turn, with that call.
        self._early_calls: dict[Seat, str] = {}
        # The author of the latest call, if that would have been void at any turn.
        self._refused: Seat | None = None
        self.dealer = dealer
        self.turn: Seat = LEFT[dealer or "N"]
        self.contract: ContractT | None = None
        self.closed = False
        self.cut_short = False  # Whether it is only a card that has closed the auction.

    @abstractmethod
    def call(self, event: Call) -> None:
        """Record a call, legal or not."""

    @abstractmethod
    def next(self, used: OptionsUsed) -> Next:
        """Who is to call, and what he may say."""

    def _order_broken(self, seat: Seat, call: str) -> AnyOption | None:
        """The option that sets the order of speaking, if this call is out of turn."""
        return None

    def _is_barred(self, seat: Seat, call: str) -> bool:
        """Whether this call would be illegal even at its author's turn."""
        return False

    def opening_option(self) -> AnyOption:
        """The option that keeps the auction open while there is no contract."""
        return self._rules.faults.illegal_call

    def go_on(self, event: WentOn) -> None:
        """The void call stays its author's slip. Those who speak after him are in turn."""
        assert event.seat
        self._early_calls.pop(event.seat, None)
        self.turn, self._refused = event.seat, None
        if event.how == "as_pass":
            self.call(Call(seat=event.seat, call=PASS))
        else:
            self.turn = LEFT[event.seat]

    def _low_bid(self, seat: Seat) -> Finding | None:
        """The finding against his latest call, if that was a bid that the table could play."""
        return None

    def _gone_on_from(self, seat: Seat, event: Call | Play) -> list[Alternative]:
        awaited = say("coinche.readings.call_awaited", seat=seat)
        return [
            Alternative(
                name,
                (WentOn(seat=seat, how=name), event),
                seat,
                say(f"coinche.readings.{name}", seat=seat),
                awaited,
                weight,
            )
            for name, weight in _WAYS_ON.items()
            if name != "let_stand" or self._low_bid(seat)
        ]

    def accept(self, event: Call) -> None:
        """The call stands, and is its author's slip. Those who speak after him are in turn."""
        seat, turn = event.seat or self.turn, self.turn
        option = self._order_broken(seat, event.call)
        assert option
        message = say("coinche.auction.out_of_turn_accepted", seat=seat, turn=turn)
        found = finding("out_of_turn", seat, self._used.cite(option), message, call=event.call)
        self._findings.append(found | {"fault": "bid_slip"})
        self.turn = seat
        self.call(event)
        self._just_slipped = seat

    def _is_resumed(self, seat: Seat, ahead: Ahead) -> bool:
        """Whether the player whom this seat has skipped speaks next."""
        following = ahead.following
        return isinstance(following, Call) and following.seat == self.turn != LEFT[seat]

    def _as_accepted(self, event: Call, seat: Seat, ahead: Ahead) -> Sequence[Alternative]:
        """Not if the record stops here, or the player who was skipped speaks next."""
        if not ahead.following or self._is_resumed(seat, ahead):
            return ()
        if not self._order_broken(seat, event.call) or self._is_barred(seat, event.call):
            return ()
        events = (Accepted(seat=seat, at=event.at, call=event.call),)
        accepted = say("coinche.readings.accepted", seat=seat)
        void = say("coinche.readings.not_accepted", seat=seat)
        return [Alternative("accepted", events, seat, accepted, void, brings=1)]

    def not_repeated(self, event: Call | Play) -> Sequence[Alternative]:
        """The table may have gone on from a void call, or let it serve when its turn came."""
        seat = self.turn
        if self.closed or (isinstance(event, Call) and event.seat in (None, seat)):
            return ()
        last = self._refused
        if last and (event.seat == LEFT[last] if isinstance(event, Call) else last == seat):
            return self._gone_on_from(last, event)
        if seat not in self._early_calls:
            return ()
        if self._is_barred(seat, self._early_calls[seat]):
            return self._gone_on_from(seat, event)
        events = Call(seat=seat, call=self._early_calls[seat]), event
        served = say("coinche.readings.served", seat=seat)
        void = say("coinche.readings.not_accepted", seat=seat)
        return [Alternative("not_repeated", events, seat, served, void)]

    def close_on_card(self, seat: Seat, at: str | None) -> None:
        """This player starts the play, or takes it up again. No call can now be withdrawn."""
        self.closed = True
        self._latest = self._just_slipped = None

    def call_in_play(self, event: Call, players: Sequence[Seat]) -> None:
        """Record a call that follows a card. ``players`` has the seat of each card so far."""
        self.call(event)

    def readings_of(self, event: Call, ahead: Ahead) -> Sequence[Alternative]:
        """A bare call may have been out of turn, above all one that draws a complaint."""
        if event.seat and self.dealer and event.seat != self.turn and not self.closed:
            gone_on = self.not_repeated(event)
            unnamed = isinstance(ahead.following, Call) and not ahead.following.seat
            # Unless the next speaker follows him, he may as well have spoken out of turn.
            if self._refused and (unnamed or self._is_resumed(event.seat, ahead)):
                extra = IRREGULARITY - LESS_LIKELY
                gone_on = [each._replace(weight=each.weight + extra) for each in gone_on]
            return [*gone_on, *self._as_accepted(event, event.seat, ahead)]
        if event.seat or not self.dealer:
            return self.alternatives(event)
        called = f"{self._rules.game}.readings.called"
        if self._rotation_ended() and event.call not in (PASS, DOUBLE, REDOUBLE):
            return out_of_turn(event, self.turn, AS_LIKELY, called)
        if isinstance(ahead.following, Attention):
            return out_of_turn(event, self.turn, called=called)
        if self.closed:
            return self.alternatives(event)
        return self.alternatives(event) or unseen_out_of_turn(event, self.turn, called)

    def alternatives(self, event: Call) -> Sequence[Alternative]:
        """The other players whose call this may be."""
        return ()

    def _rotation_ended(self) -> bool:
        """Whether the auction closed in a way that leaves nobody next in turn."""
        return False

    def leader(self, used: OptionsUsed) -> Seat | None:
        """The player on lead, when it is not the one after the dealer."""
        return None

    def check_can_end_in(self, strain: str, takers: Sequence[Seat]) -> None:
        """Raise ``Impossible`` if none of these players can still take in this strain."""
        return

    def shown_cards(self) -> dict[Card, Seat]:
        """The cards whose holder the whole table knows before the lead."""
        return {}

    def too_late_to_redeal(self) -> bool:
        """Whether a misdeal found now counts as found late, although no card has been led."""
        return False

    def why_no_play(self) -> Phrase:
        """Why no card can be played, while there is no contract."""
        if self.closed:
            return say("impossible.passed_out")
        return say("coinche.impossible.auction_open", seat=self.turn)

    def assume_dealer(self, first_to_act: Seat | None) -> Seat:
        """With no dealer given, the first player to act is taken to be on turn."""
        if self.dealer is None:
            self.dealer = RIGHT[first_to_act] if first_to_act else "N"
            self.turn = LEFT[self.dealer]
            self._assumptions.append(assumption("dealer", seat=self.dealer))
        return self.dealer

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
        what = say(f"{rules.game}.fault.bid_slip_{outcome}", seat=seat, call=call)
        if withdrawn:
            self.contract, self.turn, self._passes = latest[2:]
            self._reopen()
        option = rules.faults.bid_slip.tolerated
        self._findings.append(
            fault_finding(
                rules, used, "bid_slip", seat, what, option, call=call, withdrawn=withdrawn
            )
        )

    def _reopen(self) -> None:
        """The latest call has been withdrawn."""
        self._latest, self.closed = None, False

    def _may_withdraw(self, seat: Seat, earlier: Mapping[Seat, int] | None) -> bool:
        seats = counted_with(self._rules.faults.bid_slip, seat)
        slips = sum((earlier or {}).get(each, 0) for each in seats) + sum(
            each.get("fault") == "bid_slip" and each["seat"] in seats for each in self._findings
        )
        tolerated = slips < self._rules.faults.bid_slip.tolerated.value
        if tolerated and earlier is None and not slips:
            self._assumptions.append(assumption("no_earlier_slip", seat=seat))
        return tolerated
