"""Cards that are shown before the opening lead (Laws 16D, 24 and 54E)."""

from dataclasses import dataclass, field

from arbitre.bridge.auction.auction import BridgeAuction
from arbitre.bridge.board import TRICKS
from arbitre.bridge.clauses import cite
from arbitre.bridge.decisions.shown_before_lead import (
    ShownCard,
    shown_after_final_pass,
    shown_before_first_call,
    shown_in_auction,
)
from arbitre.bridge.events import TableFault
from arbitre.bridge.play.penalty_cards import cards_meant
from arbitre.bridge.play_state.duties import is_honour
from arbitre.core.cards import Card, Hands, dealt_to
from arbitre.core.findings import Finding, finding
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say, speech
from arbitre.core.seats import PARTNER, SIDE, Seat


@dataclass(slots=True)
class Exposures:
    """The cards shown so far, with a finding for each."""

    hands: Hands
    # The cards shown since the first call, each with True if it was led.
    cards: dict[Card, tuple[Seat, bool]] = field(default_factory=dict)
    holders: dict[Card, Seat] = field(default_factory=dict)  # Of every card shown.
    leaders: set[Seat] = field(default_factory=set)  # Who led before the final pass.
    findings: list[Finding] = field(default_factory=list)

    def holder(self, card: Card) -> Seat | None:
        return self.holders.get(card) or dealt_to(self.hands, card)

    def add(self, auction: BridgeAuction, seat: Seat, card: Card, *, led: bool) -> None:
        holder = self.holder(card)
        if holder and holder != seat:
            reason = say("impossible.card_held_by", card=card, seat=seat, holder=holder)
            raise Impossible(reason, "card")
        shown = [each for each, by in self.holders.items() if by == seat and each != card]
        if not holder and (seat in self.hands or len(shown) >= TRICKS):
            raise Impossible(say("impossible.card_not_held", card=card, seat=seat), "card")
        self.holders[card] = seat
        if led and not auction.closed:
            self.leaders.add(seat)
            if len(self.leaders) > 2:
                # A whole table does not play before the last pass: calls are missing.
                raise Impossible(say("impossible.auction_open", seat=auction.turn))
        if auction.closed and auction.contract is None:
            return  # The board is passed out, so there is nothing left to give away.
        ruling = self._ruling(auction, seat, card, led=led)
        if auction.begun:
            self.cards[card] = seat, led or self.cards.get(card, (seat, False))[1]
        if ruling.partner_passes_once:
            auction.must_pass_once(PARTNER[seat])
        clauses = ruling.clauses
        facts = {"seat": seat, "partner": PARTNER[seat], "card": card}
        said = [say(f"bridge.before_lead.{key}", **facts) for key in ("shown", *clauses)]
        self.findings.append(
            finding("exposed_card", seat, cite(*clauses), speech(*said), card=card)
        )

    def release(self, event: TableFault) -> None:
        """The director rules that a card shown will be no penalty card (50)."""
        for card in cards_meant(event, {card: seat for card, (seat, _) in self.cards.items()}):
            seat, _ = self.cards.pop(card)
            index = max(n for n, each in enumerate(self.findings) if each.get("card") == card)
            found = self.findings[index].copy()
            found["clauses"] = [*found["clauses"], *cite("50")]
            said = say("bridge.play.no_penalty_card", seat=seat, card=card)
            found["message"] = speech(found["message"], said)
            self.findings[index] = found

    def _ruling(self, auction: BridgeAuction, seat: Seat, card: Card, *, led: bool) -> ShownCard:
        if not auction.begun:
            return shown_before_first_call()
        if not auction.closed:
            several = any(by == seat and each != card for each, (by, _) in self.cards.items())
            return shown_in_auction(honour=is_honour(card), led=led, several=several)
        contract = auction.contract
        declares = contract is not None and SIDE[seat] == SIDE[contract.declarer]
        return shown_after_final_pass(by_defender=not declares, led=led)
