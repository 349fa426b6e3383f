"""The auction as a table sees it. A regular one never needs more than its ``Bidding``."""

from copy import deepcopy

from arbitre.bridge.auction import answers, referee
from arbitre.bridge.auction.bidding import VOID, Bidding
from arbitre.bridge.auction.comparable import COMPARABILITY_RULINGS
from arbitre.bridge.auction.state import AuctionState
from arbitre.bridge.choices import Question
from arbitre.bridge.contract import Contract
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.calls import PASS
from arbitre.core.cards import Suit
from arbitre.core.events import Attention, Call, Choice
from arbitre.core.findings import Finding
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.rulings import Next
from arbitre.core.seats import Seat

_NEVER_OF_THE_PLAY = ("unintended", *COMPARABILITY_RULINGS)


class BridgeAuction:
    def __init__(self, dealer: Seat | None) -> None:
        self._bidding = Bidding(dealer or "N")
        self._dealer_given = dealer is not None
        self._first_caller_deals = dealer is None
        self._state: AuctionState | None = None  # Made at the first irregularity.
        self._outcome_only = False
        self._lead_faced = False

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
    def state(self) -> AuctionState | None:
        """None while the auction is regular."""
        return self._state

    @property
    def closed(self) -> bool:
        return self._bidding.closed

    @property
    def outcome_only(self) -> bool:
        """Whether a contract was given in place of the calls."""
        return self._outcome_only

    @property
    def times_reopened(self) -> int:
        """How often a ruling has let the auction go on after a final pass."""
        return self._state.times_reopened if self._state else 0

    @property
    def begun(self) -> bool:
        """Whether anybody has called, legally or not."""
        return bool(self._state or self._bidding.calls or self._bidding.closed)

    @property
    def dealer_known(self) -> bool:
        """If not, the first player to call is taken to have dealt."""
        return not self._first_caller_deals

    @property
    def contract(self) -> Contract | None:
        return self._bidding.contract

    @property
    def turn(self) -> Seat:
        """The player who is taken to make a call that names no seat."""
        return (self._state or self._bidding).turn

    @property
    def pending(self) -> bool:
        """Whether a player's choice or the director's input is due."""
        return self._state is not None and referee.choice_due(self._state) is not None

    @property
    def question(self) -> Question | None:
        due = referee.choice_due(self._state) if self._state else None
        return due.question(self._state) if due and self._state else None

    @property
    def standing(self) -> list[tuple[Seat, str]]:
        """The calls that stand, accepted irregular ones included."""
        calls = [] if self._outcome_only else self._bidding.calls
        return [each for each in calls if each[1] != VOID]

    @property
    def findings(self) -> list[Finding]:
        return answers.findings(self._state) if self._state else []

    @property
    def assumptions(self) -> list[Assumption]:
        dealer = [] if self._dealer_given else [assumption("dealer", seat=self._bidding.dealer)]
        return dealer + answers.assumptions(self._state) if self._state else dealer

    @property
    def lead_restrictions(self) -> dict[Seat, tuple[Suit, ...]]:
        """By offender, the suits of which declarer may forbid one to his partner (26B)."""
        return self._state.duties.lead_restrictions() if self._state else {}

    def is_regular(self, call: str) -> bool:
        """Whether the player on turn may make this call, with no ruling in force."""
        return not (self._state or self.closed) and self._bidding.allows(self.turn, call)

    def next(self) -> Next:
        if self._state:
            return answers.next_action(self._state)
        turn = self._bidding.turn
        return {"seat": turn, "calls": self._bidding.legal_calls(turn), "cards": []}

    def call(self, event: Call) -> None:
        bidding, call = self._bidding, event.call
        if self._first_caller_deals:
            bidding.dealer = bidding.turn = event.seat or bidding.turn
            self._first_caller_deals = False
        if self._state is None:
            seat = event.seat or bidding.turn
            in_turn = seat == bidding.turn and not bidding.closed
            if in_turn and (call == PASS or bidding.allows(seat, call)):
                bidding.stand(seat, call)
                return
            self._state = AuctionState(bidding, lead_faced=self._lead_faced)
        referee.call(self._state, event)

    def takes(self, event: Choice) -> bool:
        """Whether the choice is about a call, and not about the opening lead."""
        pending = self._state.pending if self._state else None
        skipped = pending is not None and pending.is_skipped_by(event.option)
        unasked = self._state is not None and event.option in (
            *_NEVER_OF_THE_PLAY,
            self._state.implied,
        )
        return unasked or not self.closed or (self.pending and not skipped)

    def choose(self, event: Choice) -> None:
        if self._state is None:
            reason = "no_slip" if event.option == "unintended" else "no_choice"
            raise Impossible(say(f"bridge.auction.impossible.{reason}"), "option")
        referee.choose(self._state, event)

    def attention(self, event: Attention) -> None:
        """Any player may speak up during the auction (9A1), so the seat changes nothing."""
        if self._state:
            referee.attention(self._state)

    def must_pass_once(self, seat: Seat) -> None:
        """For an infraction that is not a call: partner's exposed card (Law 24)."""
        self._state = self._state or AuctionState(self._bidding, lead_faced=self._lead_faced)
        pending = self._state.pending
        self._state.duties.pass_for_shown_card(seat, pending.calls_held if pending else 0)

    def lead_faced(self) -> None:
        """The auction period is over: what was left open is settled as the table left it."""
        if self._state and not self._lead_faced:
            referee.lead_faced(self._state)
        self._lead_faced = True

    def as_seen(self) -> "BridgeAuction":
        """This auction as the table sees it, with the calls made over an unnoticed double."""
        pending = self._state.pending if self._state else None
        return self.settled() if pending and pending.calls_held else self

    def settled(self) -> "BridgeAuction":
        """This auction once the lead is faced, for a record that gives a result but no cards."""
        if self._state is None or not (self._state.provisional or self.pending):
            return self
        auction = deepcopy(self)
        auction.lead_faced()
        return auction
