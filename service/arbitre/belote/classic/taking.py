"""The two rounds of taking. An illegal call is void, and the turn stays where it was."""

from collections.abc import Sequence

from arbitre.belote.auction import BeloteAuction
from arbitre.belote.classic.contract import Take
from arbitre.belote.classic.rules import ClassicRules
from arbitre.belote.classic.setup import ClassicSetup
from arbitre.belote.strains import ANY_SUIT, STRAINS
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.calls import PASS, TAKE
from arbitre.core.cards import SUITS, Card
from arbitre.core.codes import FindingCode
from arbitre.core.events import Call
from arbitre.core.findings import Finding, finding
from arbitre.core.fold import Impossible
from arbitre.core.phrases import Phrase, say
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.rulings import Next
from arbitre.core.seats import LEFT, SEATS, Seat

_ROUND = len(SEATS)


class Taking(BeloteAuction[Take]):
    _rules: ClassicRules

    def __init__(
        self,
        rules: ClassicRules,
        used: OptionsUsed,
        setup: ClassicSetup,
        findings: list[Finding],
        assumptions: list[Assumption],
    ) -> None:
        super().__init__(rules, used, setup.dealer, findings, assumptions)
        self._options = rules.taking
        self._turned = setup.turned
        self._hands = setup.hands
        if setup.declarer and setup.contract != PASS:
            self._check_holder(setup.declarer, "turned")

    @property
    def _first_round(self) -> bool:
        return self._passes < _ROUND

    def next(self, used: OptionsUsed) -> Next:
        strains = [each for each in STRAINS if not self._barring_option(each, self._passes)]
        used.cite(self._round_option(), self._options.sans_atout_tout_atout)
        return {"seat": self.turn, "calls": [PASS, *strains], "cards": []}

    def call(self, event: Call) -> None:
        if self.dealer is None:
            self.assume_dealer(event.seat)
        seat, call = event.seat or self.turn, event.call
        if self.closed:
            # A word too many once all is settled changes nothing, and uses no tolerance.
            self._void(
                "call_after_auction", "after_take" if self.contract else "after_passes", seat, call
            )
            self.turn = LEFT[seat]
        elif seat != self.turn:
            self._void("out_of_turn", "out_of_turn", seat, call)
            self._early_calls[seat] = call
        elif call == PASS:
            self._stands(seat, call)
            self._passes += 1
            self.closed = self._passes == 2 * _ROUND
        else:
            self._take(seat, self._turned_suit() if call == TAKE else call)

    def _order_broken(self, seat: Seat, call: str) -> AnyOption | None:
        return None if seat == self.turn else self._options.first_round

    def _is_barred(self, seat: Seat, call: str) -> bool:
        return call not in (PASS, TAKE) and self._barring_option(call, self._passes) is not None

    def opening_option(self) -> AnyOption:
        return self._options.first_round

    def check_can_end_in(self, strain: str, takers: Sequence[Seat]) -> None:
        if not self.closed:
            takers = [seat for seat in takers if self._may_yet_take(seat, strain)]
            if not takers:
                raise Impossible(say("belote.impossible.take_is_past"), "contract")
            holders = [seat for seat in takers if self._may_hold_turned(seat)]
            self._check_holder((holders or takers)[0], "declarer")

    def _may_yet_take(self, taker: Seat, strain: str) -> bool:
        seat = self.turn
        for passes in range(self._passes, 2 * _ROUND):
            barred = strain != ANY_SUIT and self._barring_option(strain, passes)
            if seat == taker and not barred:
                return True
            seat = LEFT[seat]
        return False

    def shown_cards(self) -> dict[Card, Seat]:
        return {self._turned: self.contract.taker} if self._turned and self.contract else {}

    def too_late_to_redeal(self) -> bool:
        late_from = self._rules.faults.misdeal_late_from
        return self.contract is not None and self._used.read(late_from) == "take"

    def why_no_play(self) -> Phrase:
        return (
            super().why_no_play()
            if self.closed
            else say("belote.impossible.no_take", seat=self.turn)
        )

    def _turned_suit(self) -> str:
        """The suit that a bare "je prends" means."""
        if not (self._turned and self._first_round):
            raise Impossible(say("belote.impossible.which_suit"), "call")
        return self._turned[0]

    def _take(self, seat: Seat, strain: str) -> None:
        if option := self._barring_option(strain, self._passes):
            self._void("inadmissible_bid", option.name, seat, strain, option)
            return
        self._check_holder(seat, "call")
        if strain not in SUITS:
            self._used.cite(self._options.sans_atout_tout_atout)
        elif not self._turned:
            self._assumptions.append(assumption("turned_not_given"))
        elif strain == self._turned[0] and not self._first_round:
            self._used.cite(self._options.second_round)
        self._stands(seat, strain)
        self.contract, self.closed = Take(strain, seat), True

    def _stands(self, seat: Seat, call: str) -> None:
        self._latest = seat, call, self.contract, self.turn, self._passes
        self._just_slipped, self._refused, self.turn = None, None, LEFT[seat]
        self._early_calls.pop(seat, None)

    def _round_option(self) -> AnyOption:
        return self._options.first_round if self._first_round else self._options.second_round

    def _barring_option(self, strain: str, passes: int) -> AnyOption | None:
        """The option that forbids a take in this strain after so many passes, if one does."""
        first_round = passes < _ROUND
        if strain not in SUITS:
            special = self._options.sans_atout_tout_atout
            too_early = special.value == "second_round" and first_round
            return special if special.value == "never" or too_early else None
        if not self._turned:
            return None
        if first_round:
            return None if strain == self._turned[0] else self._options.first_round
        barred = strain == self._turned[0] and self._options.second_round.value == "another_suit"
        return self._options.second_round if barred else None

    def _may_hold_turned(self, taker: Seat) -> bool:
        """The taker gets the turned card, so the hands that are given must bear that out."""
        card, hands = self._turned, self._hands
        return not card or all((card in hand) == (seat == taker) for seat, hand in hands.items())

    def _check_holder(self, taker: Seat, field: str) -> None:
        if not self._may_hold_turned(taker):
            raise Impossible(say("belote.impossible.turned", seat=taker, card=self._turned), field)

    def _void(
        self, code: FindingCode, why: str, seat: Seat, call: str, option: AnyOption | None = None
    ) -> None:
        # The first round's clause also gives the order of speaking, and says that a take ends it.
        clauses = self._used.cite(
            option or self._options.first_round, self._rules.faults.illegal_call
        )
        message = say(f"belote.taking.{why}", seat=seat, call=call, turn=self.turn)
        found = finding(code, seat, clauses, message, call=call)
        if not self.closed:
            found["fault"], self._just_slipped = "bid_slip", seat
            self._refused = seat if self._is_barred(seat, call) else None
        self._findings.append(found)
