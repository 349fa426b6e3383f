"""Which deal is on the table, as misdeals void one or the players go on with it (IV.1, IV.3)."""

from copy import copy
from dataclasses import dataclass
from typing import Generic

from arbitre.belote.contract import ContractT
from arbitre.belote.faults.dealing import (
    in_last_trick,
    irregular_dealing,
    late_misdeal,
    late_misdeal_of_next_deal,
    misdeal,
    misdeal_of_won_deal,
    misdeal_played_anyway,
    next_deal_misdealt,
    other_dealer,
    redealer,
    voids_deal,
)
from arbitre.belote.misdeals import has_lost, is_of_next_deal
from arbitre.belote.results import BeloteResult
from arbitre.belote.table.deal import Deal
from arbitre.belote.table.judging import judge
from arbitre.belote.variant import SetupT
from arbitre.core.assumptions import assumption
from arbitre.core.calls import DOUBLE, REDOUBLE
from arbitre.core.events import Call
from arbitre.core.findings import Finding, WonDeal
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.seats import LEFT, OPPONENTS, RIGHT, SIDE, Seat, Side
from arbitre.core.sheet.restating import RESULT_OF_MISDEALT


@dataclass(frozen=True, slots=True)
class Voided(Generic[SetupT, ContractT]):
    """A deal as a misdeal left it, kept in case the table goes on with it."""

    deal: Deal[SetupT, ContractT]
    findings: list[Finding]  # The misdeal's, then those of the renonces that came with it.
    renonces: int  # What ``voided_renonces`` was until then.
    earlier: "Voided[SetupT, ContractT] | None"  # If that deal was void already.


class Redealing(Generic[SetupT, ContractT]):
    def __init__(self, deal: Deal[SetupT, ContractT], *, on_sheet: bool) -> None:
        self.deal = deal
        self.on_sheet = on_sheet  # Where another deal follows this one.
        self.voided: Voided[SetupT, ContractT] | None = None
        self.voided_renonces = 0  # Those that nobody had seen when a misdeal ended the play.
        # A misdeal that did not end the deal, as it was won or went on. New calls may yet end it.
        self._known: Finding | None = None

    def check_dealing(self, setup: SetupT) -> Seat | None:
        """Gives the dealer, if his shuffle, cut or packets count as a misdeal."""
        deal = self.deal
        if setup.dealer is None:
            raise Impossible(say("coinche.impossible.dealing_needs_dealer"), "dealer")
        irregular = irregular_dealing(deal.rules, deal.used, setup.dealer, setup)
        deal.findings += irregular
        if not (irregular and deal.rules.faults.irregular_deal.value == "misdeal"):
            return None
        self.report(setup.dealer)
        return setup.dealer

    def report(self, named: Seat | None, found: str | None = None) -> None:
        """Record a misdeal, which is the dealer's unless a seat is ``named``."""
        deal = self.deal
        rules, used, playing, over = deal.rules, deal.used, deal.playing, deal.is_over()
        dealer = deal.auction.assume_dealer(named and LEFT[named])
        seat = named or dealer
        if over and is_of_next_deal(
            named, found, dealer, on_sheet=self.on_sheet, played=bool(playing)
        ):
            self._report_of_next_deal(named, dealer, late=bool(found))
            return
        deal.misdealt(play_over=found == "after_play")
        known = self._known
        if known and known["seat"] == seat and (playing or known["late"]):
            return  # A deal is misdealt once, however often that is said.
        deal.assumptions += other_dealer(seat, dealer)
        if not (found or (playing and playing.play.played) or deal.auction.too_late_to_redeal()):
            deal.findings.append(misdeal(rules, used, seat, dealer))
            self._void_deal(dealer)
            return
        over = over or found == "after_play" or deal.is_played_out()
        void = voids_deal(rules, used, play_over=over)
        lost = void and self._has_lost(SIDE[seat])
        deal.findings.append(late_misdeal(rules, used, seat, void=void and not lost))
        if void and not lost:
            if deal.reached_last_trick():
                deal.findings[-1] = in_last_trick(deal.findings[-1])
            self._void_deal(dealer)
        else:
            deal.late_faults.add(SIDE[seat])
        if lost:
            deal.lost_by, self._known = SIDE[seat], deal.findings[-1]

    def _report_of_next_deal(self, named: Seat | None, last: Seat, *, late: bool) -> None:
        deal, due = self.deal, LEFT[last]
        seat = named or due
        if late:
            deal.findings.append(late_misdeal_of_next_deal(deal.rules, deal.used, seat))
        else:
            deal.findings.append(misdeal(deal.rules, deal.used, seat, due))
        guessed = next_deal_misdealt(seat, last, late=late) if late or not named else []
        fresh = other_dealer(seat, due) + guessed
        deal.assumptions += [each for each in fresh if each not in deal.assumptions]

    def _has_lost(self, side: Side) -> bool:
        deal = self.deal
        contract, playing = deal.auction.contract, deal.playing
        if not (contract and playing and deal.auction.closed):
            return False
        bonuses = deal.declared(contract.strain, {})
        return has_lost(side, deal.variant, contract, playing.play, bonuses)

    def deal_for(self, call: Call) -> Deal[SetupT, ContractT]:
        """The deal that a call belongs to. After a misdeal it may begin a new one."""
        if self._known and self._begins_a_deal(call):
            self._deal_again_after_all(self._known, call.seat)
        if self.deal.void:
            self._deal_again(self.deal.auction.dealer)
        return self.deal

    def _begins_a_deal(self, event: Call) -> bool:
        """Whether a call shows that the table gave up a deal that it knew to be misdealt."""
        deal = self.deal
        if not deal.playing or deal.is_played_out() or not deal.auction.closed:
            return False
        may_void = deal.rules.faults.late_misdeal.value == "void" and not deal.is_stopped()
        return bool(deal.lost_by) or (may_void and event.call not in (DOUBLE, REDOUBLE))

    def _deal_again_after_all(self, found: Finding, speaker: Seat | None) -> None:
        """Opponents who had already won keep their points (IV.3). Otherwise the deal is void."""
        deal = self.deal
        rules, dealer, seat = deal.rules, deal.auction.assume_dealer(None), found["seat"]
        place = next(n for n, each in enumerate(deal.findings) if each is found)
        result = self._result_if_given_up(SIDE[seat]) if found["late"] else None
        self._void_deal(dealer)
        if result:
            passed_on = speaker and RIGHT[speaker] == LEFT[dealer]
            side, dealer = OPPONENTS[SIDE[seat]], LEFT[dealer] if passed_on else dealer
            won: WonDeal = {"side": side, "points": result["score"][side], "next_dealer": dealer}
            deal.findings[place] = misdeal_of_won_deal(rules, found, won)
            deal.assumptions.append(assumption("dealt_after_won_deal", seat=dealer))
            self._deal_again(dealer)
        elif found["late"]:
            deal.findings[place] = late_misdeal(rules, deal.used, seat, void=True)
        else:
            deal.findings[place] = misdeal(rules, deal.used, seat, dealer)
        if (played_on := assumption("played_on_after_misdeal")) in deal.assumptions:
            deal.assumptions.remove(played_on)

    def _result_if_given_up(self, offenders: Side) -> BeloteResult | None:
        if not self._has_lost(offenders):
            return None
        given_up = copy(self.deal)
        given_up.lost_by = offenders
        return judge(given_up)["result"]

    def play_on(self, voided: Voided[SetupT, ContractT], *, by_card: bool) -> None:
        """The table goes on with the misdealt deal, which is then scored (IV.1, IV.3)."""
        deal, (void, *renonces) = voided.deal, voided.findings
        if voided.earlier:  # It was the same misdeal, reported again.
            deal.findings[:] = [each for each in deal.findings if each is not void]
            self.play_on(voided.earlier, by_card=by_card)
            return
        if by_card and not deal.auction.contract:
            return
        deal.previous = self.deal.previous
        self.deal, self.voided, self.voided_renonces = deal, None, voided.renonces
        if void["late"]:
            found = late_misdeal(deal.rules, deal.used, void["seat"], void=False)
            deal.late_faults.add(SIDE[void["seat"]])
        else:
            found = misdeal_played_anyway(deal.rules, deal.used, void["seat"])
        kept = [each for each in deal.findings if not any(each is one for one in renonces)]
        deal.findings[:] = [found if each is void else each for each in kept]
        self._known = found
        if by_card:
            deal.assumptions.append(assumption("played_on_after_misdeal"))

    def resume_for_result(self) -> None:
        """A table with one trick left counts its points, so the deal is scored after all (IV.3)."""
        if self.voided and self.voided.deal.reached_last_trick():
            self.play_on(self.voided, by_card=False)
            self.deal.assumptions.append(RESULT_OF_MISDEALT)

    def _void_deal(self, dealer: Seat) -> None:
        """It follows the misdeal's own finding."""
        deal, earlier, renonces = self.deal, self.voided, self.voided_renonces
        first = len(deal.findings) - 1
        if deal.playing:
            deal.findings += deal.playing.standing.findings_once_void()
            self.voided_renonces += deal.playing.standing.unnoticed_renonces()
        self._deal_again(redealer(deal.rules, dealer))
        self.deal.void = True
        self.voided = Voided(deal, deal.findings[first:], renonces, earlier)

    def _deal_again(self, dealer: Seat | None) -> None:
        self.deal, self.voided, self._known = self.deal.dealt_again(dealer), None, None
