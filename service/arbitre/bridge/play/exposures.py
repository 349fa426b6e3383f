"""Cards that are shown before the opening lead (Laws 16D, 24 and 54E)."""

from collections.abc import Iterable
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
from arbitre.bridge.play.letting_off import cards_meant
from arbitre.bridge.play_state.duties import is_honour
from arbitre.core.cards import Card, Hands, dealt_to
from arbitre.core.findings import Finding, finding
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say, speech
from arbitre.core.seats import PARTNER, SIDE, Seat


@dataclass(slots=True)
class Exposure:
    seat: Seat
    card: Card
    ruling: ShownCard | None  # None on a board that is passed out: nothing is left to give away.
    if_reopened: ShownCard  # A card shown after a final pass that is taken back fell under Law 24.
    times_reopened: int  # By then.
    released: bool = False
    misled: bool = False  # An opponent had said that it was his lead (47E1).

    def report(self, auction: BridgeAuction) -> Finding | None:
        ruling = self.if_reopened if auction.times_reopened > self.times_reopened else self.ruling
        if ruling is None:
            return None
        seat, card, clauses = self.seat, self.card, ruling.clauses
        if self.misled:
            clauses = (*clauses, "47E1")
        facts = {"seat": seat, "partner": PARTNER[seat], "card": card}
        said = [say(f"bridge.before_lead.{key}", **facts) for key in ("shown", *clauses)]
        if self.released:
            clauses = (*clauses, "50")
            said.append(say("bridge.play.no_penalty_card", seat=seat, card=card))
        return finding("exposed_card", seat, cite(*clauses), speech(*said), card=card)


@dataclass(slots=True)
class Exposures:
    """The cards shown so far, with a finding for each."""

    hands: Hands
    # The cards shown since the first call, each with True if it was led.
    cards: dict[Card, tuple[Seat, bool]] = field(default_factory=dict)
    holders: dict[Card, Seat] = field(default_factory=dict)  # Of every card shown.
    leaders: set[Seat] = field(default_factory=set)  # Who led before the final pass.
    shown: list[Exposure] = field(default_factory=list)

    def findings(self, auction: BridgeAuction) -> list[Finding]:
        return [found for each in self.shown if (found := each.report(auction))]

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
        as_seen = auction.as_seen()
        if led and not as_seen.closed:
            self.leaders.add(seat)
            if len(self.leaders) > 2:
                # A whole table does not play before the last pass: calls are missing.
                raise Impossible(say("impossible.auction_open", seat=auction.turn))
        in_auction = self._in_auction(auction, seat, card, led=led)
        ruling = _after_final_pass(as_seen, seat, led=led) if as_seen.closed else in_auction
        self.shown.append(Exposure(seat, card, ruling, in_auction, auction.times_reopened))
        if auction.begun:
            self.cards[card] = seat, led or self.cards.get(card, (seat, False))[1]
        if in_auction.partner_passes_once:
            auction.must_pass_once(PARTNER[seat])  # After the final pass, only if a turn comes.

    def release(self, event: TableFault) -> None:
        """The director rules that a card shown will be no penalty card (50)."""
        face_up = {card: seat for card, (seat, _) in self.cards.items()}
        self.note_released(cards_meant(event, face_up, self.holders))

    def note_released(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self.cards.pop(card, None)
            next(each for each in reversed(self.shown) if each.card == card).released = True

    def excuse(self, card: Card | None) -> bool:
        """The declaring side led on an opponent's word (47E1). False if it led no such card."""
        if led := self.led_by_declaring_side(card):
            led.misled = True
        return led is not None

    def led_by_declaring_side(self, card: Card | None) -> Exposure | None:
        """That card or else the latest, if it was such a lead (54E)."""
        leads = [each for each in self.shown if each.ruling and "54E" in each.ruling.clauses]
        return next((each for each in reversed(leads) if card in (None, each.card)), None)

    def _in_auction(
        self, auction: BridgeAuction, seat: Seat, card: Card, *, led: bool
    ) -> ShownCard:
        if not auction.begun:
            return shown_before_first_call()
        several = any(by == seat and each != card for each, (by, _) in self.cards.items())
        return shown_in_auction(honour=is_honour(card), led=led, several=several)


def _after_final_pass(auction: BridgeAuction, seat: Seat, *, led: bool) -> ShownCard | None:
    if (contract := auction.contract) is None:
        return None
    return shown_after_final_pass(by_defender=SIDE[seat] != SIDE[contract.declarer], led=led)
