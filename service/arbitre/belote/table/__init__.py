"""The belote family's table for the fold. It hands each event to the deal that it belongs to."""

from collections.abc import Mapping, Sequence
from typing import Generic

from arbitre.belote.auction import WentOn
from arbitre.belote.bonuses.declarations import Bonuses
from arbitre.belote.contract import ContractT
from arbitre.belote.events import Annonce, Belote
from arbitre.belote.faults.late import stops_deal
from arbitre.belote.misdeals import NotDealtAgain
from arbitre.belote.play.complaints import LedOver, OthersStay, PickedUp, TakenBack
from arbitre.belote.results import BeloteRuling
from arbitre.belote.shown_cards import Shown
from arbitre.belote.table.deal import Deal
from arbitre.belote.table.judging import judge
from arbitre.belote.table.readings import alternatives
from arbitre.belote.table.redealing import Redealing
from arbitre.belote.variant import SetupT, Variant
from arbitre.core.alternatives import Ahead, Alternative
from arbitre.core.cards import Hands
from arbitre.core.events import Attention, Call, Event, Fault, Play
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import SEATS, Seat, Side
from arbitre.core.sheet.extra_cards import is_misdeal
from arbitre.core.sheet.restating import ResultFollows


class BeloteTable(Generic[SetupT, ContractT]):
    def __init__(
        self, variant: Variant[SetupT, ContractT], setup: SetupT, *, on_sheet: bool = False
    ) -> None:
        first = Deal(variant, setup, OptionsUsed(variant.rules), [], [])
        self._redealing = Redealing(first, on_sheet=on_sheet)
        # A dealer just charged with a misdeal for his dealing, so that a report is not a second.
        self._just_misdealt: Seat | None = None
        if setup.shuffled is not None or setup.cutter or setup.packets is not None:
            self._just_misdealt = self._redealing.check_dealing(setup)

    @property
    def _deal(self) -> Deal[SetupT, ContractT]:
        return self._redealing.deal

    @property
    def hands(self) -> Hands:
        return self._deal.hands

    @property
    def auction_cut_short(self) -> bool:
        return self._deal.auction.cut_short

    def step(self, event: Event) -> None:
        redealing = self._redealing
        deal = redealing.deal
        deal.previous = event
        if type(event) is Call and not deal.findings:  # So there has been no misdeal.
            deal.call(event)
            return
        dealer, self._just_misdealt = self._just_misdealt, None
        if dealer and is_misdeal(event) and event.seat in (None, dealer):
            return
        if redealing.voided and isinstance(event, Play | TakenBack | NotDealtAgain):
            redealing.play_on(redealing.voided, by_card=not isinstance(event, NotDealtAgain))
            deal = redealing.deal
        if isinstance(event, Call):
            redealing.deal_for(event).call(event)
        elif isinstance(event, Play):
            deal.card(event)
        elif isinstance(event, Fault):
            self._fault(event)
        elif isinstance(event, Attention):
            deal.attention(event)
        elif isinstance(event, Belote | Annonce):
            deal.declare(event)
        elif isinstance(event, PickedUp | OthersStay | LedOver) and deal.playing:
            deal.playing.rearrange(event)
        elif isinstance(event, WentOn):
            deal.auction.go_on(event)
        elif isinstance(event, Shown):
            deal.show(event)
        elif isinstance(event, ResultFollows):
            redealing.resume_for_result()

    def _fault(self, event: Fault) -> None:
        findings, over = self._deal.findings, self._deal.is_over()
        before = len(findings)
        if event.fault == "misdeal":
            self._redealing.report(event.seat, event.found)
        else:
            self._deal.fault(event)
        if over and self._deal.is_over():
            for found in findings[before:]:
                if not found.get("late"):
                    found["after_deal"] = True

    def step_tricks(self, events: Sequence[Event]) -> int:
        deal, lead = self._redealing.deal, events[0]
        if deal.void or deal.shown or not isinstance(lead, Play):
            return 0
        return deal.start_play(lead).cards.plain_tricks(events)

    def alternatives(self, event: Event, ahead: Ahead) -> Sequence[Alternative]:
        now = self._redealing
        return alternatives(now.deal, now.voided, event, ahead, on_sheet=now.on_sheet)

    def uncharged(self) -> int:
        return self._redealing.voided_renonces

    def has_one_reading(self) -> bool:
        deal = self._deal
        if len(deal.hands) < len(SEATS) or deal.findings:
            return False
        if stops_deal(deal.rules):
            return True
        return bool(deal.playing and not deal.led_early and deal.playing.cards.all_in_turn)

    def check_can_end_in(self, strain: str, takers: Sequence[Seat]) -> None:
        self._deal.auction.check_can_end_in(strain, takers)

    def declared(self, strain: str, disowned: Mapping[Side, int]) -> Bonuses:
        return self._deal.declared(strain, disowned)

    def judge(self) -> BeloteRuling:
        return judge(self._redealing.deal)
