"""One dealing of the cards: the calls, cards, declarations and faults recorded against it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Generic

from arbitre.belote import shown_cards
from arbitre.belote.auction import Accepted
from arbitre.belote.bonuses.annonces import check_shape
from arbitre.belote.bonuses.declarations import Bonuses, Declarations
from arbitre.belote.contract import ContractT
from arbitre.belote.events import FAULT_NAMED, Annonce, Belote
from arbitre.belote.faults.clock import Clock
from arbitre.belote.faults.ladders import fault_finding
from arbitre.belote.faults.late import late_renonce, stops_deal
from arbitre.belote.play.laid_cards import LaidCards
from arbitre.belote.play.last_trick import LastTrick
from arbitre.belote.play.playing import Playing
from arbitre.belote.play.values import TRICKS
from arbitre.belote.shown_cards import Shown
from arbitre.belote.variant import SetupT, Variant
from arbitre.core.assumptions import Assumption
from arbitre.core.calls import PASS
from arbitre.core.cards import dealt_to, holders_of
from arbitre.core.events import Attention, Call, Event, Fault, Play
from arbitre.core.findings import Finding
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import LEFT, SEATS, SIDE, Seat, Side


class Deal(Generic[SetupT, ContractT]):
    """``used``, ``findings`` and ``assumptions`` are the table's own, and outlast a misdeal."""

    def __init__(
        self,
        variant: Variant[SetupT, ContractT],
        setup: SetupT,
        used: OptionsUsed,
        findings: list[Finding],
        assumptions: list[Assumption],
    ) -> None:
        self.variant = variant
        self.rules = rules = variant.rules
        self.used = used
        self.findings = findings
        self.assumptions = assumptions
        self._setup_type = type(setup)
        self._earlier_slips = setup.earlier_slips
        self.previous: Event | None = None  # The table's latest event.
        self.hands = setup.hands
        self.late_faults = set(setup.late_faults)
        self.void = False  # It follows a misdeal, and has had no call yet.
        self.lost_by: Side | None = None  # The side whose misdeal ended it, once they had lost.
        self.last_trick = LastTrick()
        self.led_early = False
        self._renonce_seen = False  # Kept only where that stops the deal.
        self.shown: tuple[Shown, ...] = ()
        self._clock = Clock(rules, used, findings)
        self.playing: Playing | None = None
        self.auction = self.variant.auction(setup, used, findings, self.assumptions)
        self.auction.closed = setup.contract is not None
        if setup.contract and setup.contract != PASS:
            contract = self.variant.stated_contract(used, setup.contract, setup.declarer)
            self.auction.contract = contract
        self.declarations = Declarations(rules, used, findings)
        for seat, combinations in (setup.annonces or {}).items():
            for cards in combinations:
                check_shape(cards, "annonces")
                self.declarations.annonce(seat, cards, in_time=True)

    def dealt_again(self, dealer: Seat | None) -> "Deal[SetupT, ContractT]":
        """The deal that takes this one's place. Nobody has said what its cards are."""
        setup = self._setup_type(dealer=dealer, earlier_slips=self._earlier_slips)
        deal = Deal(self.variant, setup, self.used, self.findings, self.assumptions)
        deal.previous = self.previous
        return deal

    def call(self, event: Call) -> None:
        auction = self.auction
        if event.at:
            auction.assume_dealer(event.seat)
        if self.playing and auction.closed and not auction.cut_short:
            pass  # The play has begun for good, and a stray word buys nobody time.
        elif event.at:
            seat = event.seat or auction.turn
            on_turn = seat == auction.turn and not auction.closed
            self._clock.acted(seat, event.at, on_turn=on_turn, card=False)
        else:
            self._clock.restart(None)
        if type(event) is Accepted:
            auction.accept(event)
            self._follow_the_contract()
        elif self.playing:
            auction.call_in_play(event, list(self.playing.play.played.values()))
            self._follow_the_contract()
        else:
            auction.call(event)

    def _follow_the_contract(self) -> None:
        """A bid over an early lead changes the trumps, and the card stays led."""
        if self.playing and self.auction.contract:
            self.playing.cards.change_strain(self.auction.contract.strain)

    def card(self, event: Play) -> None:
        self.lost_by = None  # The table plays it out.
        playing, shown_by = self._play_for(event), self.auction.shown_cards()
        if not event.seat and event.card in shown_by and shown_by[event.card] not in self.hands:
            # As with any card of a hand that is not given, it is the player's on turn.
            event = replace(event, seat=playing.play.turn)
        playing.card(event)

    def attention(self, event: Attention) -> None:
        if self.playing and stops_deal(self.rules):
            self._renonce_seen |= self.playing.standing.notice(None)
        elif self.playing:
            self.playing.attention(event)

    def declare(self, event: Belote | Annonce) -> None:
        if event.seat is None:
            raise Impossible(say("invalid.required"), "seat")
        if isinstance(event, Belote):
            self.declarations.belote(event.seat, event.said, event.suit)
        else:
            check_shape(event.cards, "cards")
            in_time = not self.playing or len(self.playing.play.tricks) < 2
            self.declarations.annonce(event.seat, event.cards, in_time=in_time)

    def show(self, event: Shown) -> None:
        self.shown += (event,)
        self.findings.append(shown_cards.charge(self.used, self.auction.opening_option(), event))

    def fault(self, event: Fault) -> None:
        """Any but a misdeal."""
        if event.seat is None:
            raise Impossible(say("invalid.required"), "seat")
        if event.fault == "renonce" and (event.found or stops_deal(self.rules)):
            self._standing_renonce(event.seat, late=bool(event.found))
        elif event.fault == "renonce" and self.playing:
            self.playing.reported(event.seat, event)
        elif event.fault == "bid_slip":
            self.auction.slip(event.seat, self._earlier_slips)
            self._follow_the_contract()
        elif event.fault == "slow_play":
            self._clock.report(event.seat)
        else:
            self.findings.append(
                fault_finding(self.rules, self.used, FAULT_NAMED[event.fault], event.seat)
            )

    def _standing_renonce(self, seat: Seat, *, late: bool) -> None:
        if self.playing and self.playing.standing.notice(seat):
            self._renonce_seen = True
        elif late or (self.auction.contract and not self.is_over()):
            self.findings.append(late_renonce(self.rules, self.used, seat))
            self.late_faults.add(SIDE[seat])
            if self.playing:
                self.playing.standing.await_proof(self.findings[-1])
        else:  # No deal is in play to be stopped.
            self.findings.append(fault_finding(self.rules, self.used, "renonce", seat))

    def misdealt(self, *, play_over: bool) -> None:
        """From now on, the hands may be uneven."""
        self.last_trick.misdealt = True
        self.last_trick.play_over |= play_over
        if self.playing:
            self.playing.clear_short_hand()

    def reached_last_trick(self) -> bool:
        return bool(self.playing and len(self.playing.play.played) >= (TRICKS - 1) * len(SEATS))

    def is_played_out(self) -> bool:
        play = self.playing.play if self.playing else None
        return bool(play and (play.finished or self.last_trick.ends_short(play)))

    def is_stopped(self) -> bool:
        return stops_deal(self.rules) and (self._renonce_seen or bool(self.late_faults))

    def is_over(self) -> bool:
        if self.lost_by or (self.is_stopped() and self.auction.contract):
            return True
        if self.playing:
            return self.is_played_out()
        return self.auction.closed and not self.auction.contract

    def _play_for(self, card: Play) -> Playing:
        if not self.playing:
            return self.start_play(card)
        if not self.auction.closed:
            self.auction.close_on_card(card.seat or self.playing.play.turn, card.at)
        return self.playing

    def start_play(self, lead: Play) -> Playing:
        auction, contract = self.auction, self.auction.contract
        if self.void:
            raise Impossible(say("coinche.impossible.deal_void"))
        if contract is None:
            raise Impossible(auction.why_no_play())
        player = lead.seat
        if not player and not (auction.closed and auction.dealer):
            player = dealt_to(self.hands, lead.card)
        leader = auction.leader(self.used) or LEFT[auction.assume_dealer(player)]
        self.led_early = not auction.closed
        auction.close_on_card(player or leader, lead.at)
        self.playing = self.new_play(contract, leader)
        return self.playing

    def new_play(self, contract: ContractT, leader: Seat) -> Playing:
        cards = LaidCards(
            self.rules, self._clock, contract.strain, self.hands, leader, self.last_trick
        )
        cards.play.holder.update(self.auction.shown_cards())
        for shown in self.shown:
            assert shown.seat
            cards.play.holder[shown.card] = shown.seat
            if shown.left:
                cards.keep_for_first_trick(shown.seat, shown.card)
        return Playing(self.rules, self.used, self.findings, cards)

    def declared(self, strain: str, disowned: Mapping[Side, int]) -> Bonuses:
        """The belotes and annonces so far, for a deal whose last cards will not be recorded."""
        if not self.playing:
            return self.declarations.so_far(strain, holders_of(self.hands), (), disowned)
        play = self.playing.play
        return self.declarations.so_far(strain, play.holder | play.played, play.played, disowned)
