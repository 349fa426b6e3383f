"""The auction (Laws 17 to 39). A regular one never needs more than its ``Bidding``."""

from copy import deepcopy

from arbitre.bridge.auction.bidding import VOID, Bidding
from arbitre.bridge.auction.referee import Referee
from arbitre.bridge.contract import Contract
from arbitre.core.assumptions import assumption
from arbitre.core.calls import PASS
from arbitre.core.cards import Suit
from arbitre.core.events import Attention, Call, Choice
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.reports import Report
from arbitre.core.seats import Seat


class BridgeAuction:
    def __init__(self, dealer: Seat | None) -> None:
        self._bidding = Bidding(dealer or "N")
        self._dealer_given = dealer is not None
        self._first_caller_deals = dealer is None
        self._referee: Referee | None = None
        self._outcome_only = False
        self._led = False

    @classmethod
    def ended_in(cls, code: str, declarer: Seat | None) -> "BridgeAuction":
        """An auction of which only the outcome is known."""
        auction = cls(declarer or "N")
        bidding = auction._bidding
        if declarer and code != PASS:
            contract = Contract.of(code, declarer)
            bidding.stand(declarer, f"{contract.level}{contract.strain}")
            bidding.doubling = contract.doubling
        bidding.closed = auction._outcome_only = True
        return auction

    @property
    def closed(self) -> bool:
        return self._bidding.closed

    @property
    def contract(self) -> Contract | None:
        return self._bidding.contract

    @property
    def turn(self) -> Seat:
        """Whose call a bare one is."""
        return (self._referee or self._bidding).turn

    @property
    def pending(self) -> bool:
        """Whether a player's choice or the director's input is due."""
        return self._referee is not None and self._referee.question() is not None

    @property
    def standing(self) -> list[tuple[Seat, str]]:
        """The calls that stand, accepted irregular ones included."""
        calls = [] if self._outcome_only else self._bidding.calls
        return [each for each in calls if each[1] != VOID]

    @property
    def findings(self) -> list[Report]:
        return self._referee.findings() if self._referee else []

    @property
    def assumptions(self) -> list[Report]:
        dealer = [] if self._dealer_given else [assumption("dealer", seat=self._bidding.dealer)]
        return dealer + self._referee.assumptions() if self._referee else dealer

    @property
    def lead_restrictions(self) -> dict[Seat, tuple[Suit, ...]]:
        """By offender, the suits of which declarer may forbid one to his partner (26B)."""
        return self._referee.duties.lead_restrictions() if self._referee else {}

    def next(self) -> Report:
        if self._referee:
            return self._referee.next()
        turn = self._bidding.turn
        return {"seat": turn, "calls": self._bidding.legal_calls(turn), "cards": []}

    def call(self, event: Call) -> None:
        bidding, call = self._bidding, event.call
        if self._first_caller_deals:
            bidding.dealer = bidding.turn = event.seat or bidding.turn
            self._first_caller_deals = False
        if self._referee is None:
            seat = event.seat or bidding.turn
            in_turn = seat == bidding.turn and not bidding.closed
            if in_turn and (call == PASS or bidding.allows(seat, call)):
                bidding.stand(seat, call)
                return
            self._referee = Referee(bidding, led=self._led)
        self._referee.call(event)

    def choose(self, event: Choice) -> None:
        if self._referee is None:
            raise Impossible(say("bridge.auction.impossible.no_choice"), "option")
        self._referee.choose(event)

    def attention(self, event: Attention) -> None:
        """Any player may speak up during the auction (9A1), so the seat changes nothing."""
        if self._referee:
            self._referee.attention()

    def must_pass_once(self, seat: Seat) -> None:
        """For an infraction that is not a call: partner's exposed card (Law 24)."""
        self._referee = self._referee or Referee(self._bidding, led=self._led)
        self._referee.duties.pass_once(seat, len(self._bidding.calls))

    def lead_faced(self) -> None:
        """The auction period is over: what was left open is settled as the table left it."""
        if self._referee and not self._led:
            self._referee.lead_faced()
        self._led = True

    def settled(self) -> "BridgeAuction":
        """This auction once the lead is faced, for a record that gives a result but no cards."""
        if self._referee is None or not (self._referee.aside or self.pending):
            return self
        auction = deepcopy(self)
        auction.lead_faced()
        return auction
