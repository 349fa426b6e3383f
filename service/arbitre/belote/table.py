"""One deal of the belote family: its events recorded in order, then judged as a whole."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Generic

from arbitre.belote import shown_cards
from arbitre.belote.auction import Accepted, WentOn
from arbitre.belote.bonuses.annonces import check_shape
from arbitre.belote.bonuses.declarations import Bonuses, Declarations
from arbitre.belote.contract import ContractT
from arbitre.belote.events import FAULT_NAMED, Annonce, Belote
from arbitre.belote.faults.clock import Clock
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
from arbitre.belote.faults.ladders import fault_finding
from arbitre.belote.faults.late import late_renonce, stopped, stops_deal
from arbitre.belote.misdeals import (
    NotDealtAgain,
    at_best_for,
    auction_goes_on,
    has_lost,
    is_of_next_deal,
)
from arbitre.belote.outcome import DealOutcome, count_tricks
from arbitre.belote.play import readings
from arbitre.belote.play.bare_cards import of_bare_card
from arbitre.belote.play.complaints import LedOver, OthersStay, PickedUp, TakenBack
from arbitre.belote.play.laid_cards import LaidCards
from arbitre.belote.play.playing import Playing, taken_on_trust
from arbitre.belote.play.values import TRICKS
from arbitre.belote.results import BeloteResult, BeloteRuling, unplayed
from arbitre.belote.shown_cards import Shown
from arbitre.belote.variant import SetupT, Variant
from arbitre.core.alternatives import Ahead, Alternative
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.calls import DOUBLE, PASS, REDOUBLE
from arbitre.core.cards import Hands, dealt_to, holders_of
from arbitre.core.events import Attention, Call, Event, Fault, Play
from arbitre.core.findings import Finding, WonDeal
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import LEFT, OPPONENTS, RIGHT, SEATS, SIDE, Seat, Side


class BeloteTable(Generic[SetupT, ContractT]):
    def __init__(
        self, variant: Variant[SetupT, ContractT], setup: SetupT, *, on_sheet: bool = False
    ) -> None:
        self._variant = variant
        self._on_sheet = on_sheet  # Where another deal follows this one.
        self._rules = rules = variant.rules
        self._setup_type = type(setup)
        self._used = OptionsUsed(rules)
        self._findings: list[Finding] = []
        self._assumptions: list[Assumption] = []
        self._earlier_slips = setup.earlier_slips
        # A dealer just charged with a misdeal for his dealing, so that a report is not a second.
        self._just_misdealt: Seat | None = None
        self._previous: Event | None = None
        self._voided_renonces = 0  # Those that nobody had seen when a misdeal ended the play.
        self._deal(setup)
        if setup.shuffled is not None or setup.cutter or setup.packets is not None:
            self._check_dealing(setup)

    def _deal(self, setup: SetupT) -> None:
        rules, used, findings = self._rules, self._used, self._findings
        self._hands = setup.hands
        self._late_faults = set(setup.late_faults)
        self._void = self._led_early = False
        self._renonce_seen = False  # Kept only where that stops the deal.
        # A misdeal found in the play, once the opponents had won the deal.
        self._lost_misdeal: Finding | None = None
        # One that did not end the deal, as it was won or went on. New calls may yet end it.
        self._known_misdeal: Finding | None = None
        # The table as it was before a misdeal voided it, and the findings that came with that.
        self._before_void: tuple[BeloteTable[SetupT, ContractT], list[Finding]] | None = None
        self._shown: tuple[Shown, ...] = ()
        self._clock = Clock(rules, used, findings)
        self._playing: Playing | None = None
        self._auction = self._variant.auction(setup, used, findings, self._assumptions)
        self._auction.closed = setup.contract is not None
        if setup.contract and setup.contract != PASS:
            contract = self._variant.stated_contract(used, setup.contract, setup.declarer)
            self._auction.contract = contract
        self._declarations = Declarations(rules, used, findings)
        for seat, combinations in (setup.annonces or {}).items():
            for cards in combinations:
                check_shape(cards, "annonces")
                self._declarations.annonce(seat, cards, in_time=True)

    def _check_dealing(self, setup: SetupT) -> None:
        if setup.dealer is None:
            raise Impossible(say("coinche.impossible.dealing_needs_dealer"), "dealer")
        irregular = irregular_dealing(self._rules, self._used, setup.dealer, setup)
        self._findings += irregular
        if irregular and self._rules.faults.irregular_deal.value == "misdeal":
            self._misdeal(setup.dealer)
            self._just_misdealt = setup.dealer

    @property
    def hands(self) -> Hands:
        return self._hands

    @property
    def auction_cut_short(self) -> bool:
        return self._auction.cut_short

    def step(self, event: Event) -> None:
        dealer, self._just_misdealt, self._previous = self._just_misdealt, None, event
        again = dealer and isinstance(event, Fault) and event.fault == "misdeal"
        if again and event.seat in (None, dealer):
            return
        if self._before_void and isinstance(event, Play | TakenBack | NotDealtAgain):
            self._play_on(*self._before_void, by_card=not isinstance(event, NotDealtAgain))
        if isinstance(event, Call):
            self._call(event)
        elif isinstance(event, Play):
            self._card(event)
        elif isinstance(event, Fault):
            self._fault(event)
        elif isinstance(event, Attention):
            self._attention(event)
        elif isinstance(event, Belote | Annonce):
            self._declare(event)
        elif isinstance(event, PickedUp | OthersStay | LedOver) and self._playing:
            self._playing.rearrange(event)
        elif isinstance(event, WentOn):
            self._auction.go_on(event)
        elif isinstance(event, Shown):
            self._shown += (event,)
            option = self._auction.opening_option()
            self._findings.append(shown_cards.charge(self._used, option, event))

    def alternatives(self, event: Event, ahead: Ahead) -> Sequence[Alternative]:
        auction, playing = self._auction, self._playing
        if isinstance(event, Call):
            offered = auction.readings_of(event, ahead)
            if self._before_void and not (before := self._before_void[0]._auction).closed:
                return [*offered, *auction_goes_on(event, before.turn, auction.turn)]
            return offered
        if self._before_void and isinstance(event, Play):
            # No card that is picked up, for a new deal with no calls would be read as the old one.
            offered = self._before_void[0].alternatives(event, ahead)
            return [e for e in offered if isinstance(e.events[0], Play | TakenBack)]
        if playing and not stops_deal(self._rules):  # Where it does, no card ever goes back.
            context = readings.Context(self._previous, ahead, self._led_early)
            return [*readings.alternatives(playing, event, context)]
        calls = auction.not_repeated(event) if isinstance(event, Play) and not playing else ()
        if isinstance(event, Play) and not (auction.contract or auction.closed or self._void):
            begun = self._on_sheet or self._previous is not None
            return [*calls, *shown_cards.readings_of(event, self._hands, ahead, begun=begun)]
        if not playing and auction.contract and auction.dealer:
            leader = auction.leader(self._used.copy()) or LEFT[auction.dealer]
            playing = self._new_play(auction.contract, leader)
        return [*calls, *of_bare_card(playing, event, ahead)] if playing else calls

    def uncharged(self) -> int:
        return self._voided_renonces

    def has_one_reading(self) -> bool:
        if len(self._hands) < len(SEATS) or self._findings:
            return False
        if stops_deal(self._rules):
            return True
        return bool(self._playing and not self._led_early and self._playing.cards.all_in_turn)

    def step_tricks(self, events: Sequence[Event]) -> int:
        lead = events[0]
        if self._void or self._shown or not isinstance(lead, Play):
            return 0
        return self._start_play(lead).cards.plain_tricks(events)

    def _call(self, event: Call) -> None:
        if self._known_misdeal and self._begins_a_deal(event):
            self._deal_again_after_all(self._known_misdeal, event.seat)
        if self._void:  # The cards were dealt again, and nobody said what they are.
            self._deal(self._setup_type(dealer=self._auction.dealer))
        auction = self._auction
        if event.at:
            auction.assume_dealer(event.seat)
        if self._playing and auction.closed and not auction.cut_short:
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
        elif self._playing:
            auction.call_in_play(event, list(self._playing.play.played.values()))
            self._follow_the_contract()
        else:
            auction.call(event)

    def _follow_the_contract(self) -> None:
        """A bid over an early lead changes the trumps, and the card stays led."""
        if self._playing and self._auction.contract:
            self._playing.cards.change_strain(self._auction.contract.strain)

    def _card(self, event: Play) -> None:
        self._lost_misdeal = None  # The table plays it out.
        playing, shown_by = self._play_for(event), self._auction.shown_cards()
        if not event.seat and event.card in shown_by and shown_by[event.card] not in self._hands:
            # As with any card of a hand that is not given, it is the player's on turn.
            event = replace(event, seat=playing.play.turn)
        playing.card(event)

    def _attention(self, event: Attention) -> None:
        if self._playing and stops_deal(self._rules):
            self._renonce_seen |= self._playing.notice(None)
        elif self._playing:
            self._playing.attention(event)

    def _declare(self, event: Belote | Annonce) -> None:
        if event.seat is None:
            raise Impossible(say("invalid.required"), "seat")
        if isinstance(event, Belote):
            self._declarations.belote(event.seat, event.said, event.suit)
        else:
            check_shape(event.cards, "cards")
            in_time = not self._playing or len(self._playing.play.tricks) < 2
            self._declarations.annonce(event.seat, event.cards, in_time=in_time)

    def _fault(self, event: Fault) -> None:
        before, over = len(self._findings), self._is_over()
        if event.fault == "misdeal":
            self._misdeal(event.seat, event.found)
        elif event.seat is None:
            raise Impossible(say("invalid.required"), "seat")
        elif event.fault == "renonce" and (event.found or stops_deal(self._rules)):
            self._standing_renonce(event.seat, late=bool(event.found))
        elif event.fault == "renonce" and self._playing:
            self._playing.reported(event.seat, event)
        elif event.fault == "bid_slip":
            self._auction.slip(event.seat, self._earlier_slips)
            self._follow_the_contract()
        elif event.fault == "slow_play":
            self._clock.report(event.seat)
        else:
            self._findings.append(
                fault_finding(self._rules, self._used, FAULT_NAMED[event.fault], event.seat)
            )
        if over and self._is_over():
            for found in self._findings[before:]:
                if not found.get("late"):
                    found["after_deal"] = True

    def _standing_renonce(self, seat: Seat, *, late: bool) -> None:
        if self._playing and self._playing.notice(seat):
            self._renonce_seen = True
        elif late or (self._auction.contract and not self._is_over()):
            self._findings.append(late_renonce(self._rules, self._used, seat))
            self._late_faults.add(SIDE[seat])
            if self._playing:
                self._playing.await_proof(self._findings[-1])
        else:  # No deal is in play to be stopped.
            self._findings.append(fault_finding(self._rules, self._used, "renonce", seat))

    def _is_stopped(self) -> bool:
        return stops_deal(self._rules) and (self._renonce_seen or bool(self._late_faults))

    def _is_over(self) -> bool:
        if self._lost_misdeal or (self._is_stopped() and self._auction.contract):
            return True
        if self._playing:
            return self._playing.play.finished
        return self._auction.closed and not self._auction.contract

    def _misdeal(self, named: Seat | None, found: str | None = None) -> None:
        rules, used, playing, over = self._rules, self._used, self._playing, self._is_over()
        dealer = self._auction.assume_dealer(named and LEFT[named])
        seat = named or dealer
        if over and is_of_next_deal(
            named, found, dealer, on_sheet=self._on_sheet, played=bool(playing)
        ):
            seat = named or LEFT[dealer]
            if found:
                self._findings.append(late_misdeal_of_next_deal(rules, used, seat))
            else:
                self._findings.append(misdeal(rules, used, seat, LEFT[dealer]))
            guessed = (
                next_deal_misdealt(seat, dealer, late=bool(found)) if found or not named else []
            )
            fresh = other_dealer(seat, LEFT[dealer]) + guessed
            self._assumptions += [each for each in fresh if each not in self._assumptions]
            return
        known = self._known_misdeal
        if known and known["seat"] == seat and (playing or known["late"]):
            return  # A deal is misdealt once, however often that is said.
        self._assumptions += other_dealer(seat, dealer)
        if not (found or (playing and playing.play.played) or self._auction.too_late_to_redeal()):
            self._findings.append(misdeal(rules, used, seat, dealer))
            self._void_deal(dealer)
            return
        void = voids_deal(rules, used, play_over=over or found == "after_play")
        lost = void and self._has_lost(SIDE[seat])
        self._findings.append(late_misdeal(rules, used, seat, void=void and not lost))
        if void and not lost:
            if playing and len(playing.play.played) >= (TRICKS - 1) * len(SEATS):
                self._findings[-1] = in_last_trick(self._findings[-1])
            self._void_deal(dealer)
        else:
            self._late_faults.add(SIDE[seat])
        if lost:
            self._lost_misdeal = self._known_misdeal = self._findings[-1]

    def _has_lost(self, side: Side) -> bool:
        contract, playing = self._auction.contract, self._playing
        if not (contract and playing and self._auction.closed):
            return False
        bonuses = self.declared(contract.strain, {})
        return has_lost(side, self._variant, contract, playing.play, bonuses)

    def _begins_a_deal(self, event: Call) -> bool:
        """Whether a call shows that the table gave up a deal that it knew to be misdealt."""
        if not self._playing or self._playing.play.finished or not self._auction.closed:
            return False
        may_void = self._rules.faults.late_misdeal.value == "void" and not self._is_stopped()
        return bool(self._lost_misdeal) or (may_void and event.call not in (DOUBLE, REDOUBLE))

    def _deal_again_after_all(self, found: Finding, speaker: Seat | None) -> None:
        """Opponents who had already won keep their points (IV.3). Otherwise the deal is void."""
        rules, dealer, seat = self._rules, self._auction.assume_dealer(None), found["seat"]
        place = next(n for n, each in enumerate(self._findings) if each is found)
        result = self._result_if_given_up(SIDE[seat]) if found["late"] else None
        self._void_deal(dealer)
        if result:
            passed_on = speaker and RIGHT[speaker] == LEFT[dealer]
            side, dealer = OPPONENTS[SIDE[seat]], LEFT[dealer] if passed_on else dealer
            won: WonDeal = {"side": side, "points": result["score"][side], "next_dealer": dealer}
            self._findings[place] = misdeal_of_won_deal(rules, found, won)
            self._assumptions.append(assumption("dealt_after_won_deal", seat=dealer))
            self._deal(self._setup_type(dealer=dealer))
        elif found["late"]:
            self._findings[place] = late_misdeal(rules, self._used, seat, void=True)
        else:
            self._findings[place] = misdeal(rules, self._used, seat, dealer)
        if (played_on := assumption("played_on_after_misdeal")) in self._assumptions:
            self._assumptions.remove(played_on)

    def _result_if_given_up(self, offenders: Side) -> BeloteResult | None:
        if not self._has_lost(offenders):
            return None
        table = copy(self)
        table._lost_misdeal = self._known_misdeal
        return table.judge()["result"]

    def _play_on(
        self, before: "BeloteTable[SetupT, ContractT]", findings: list[Finding], *, by_card: bool
    ) -> None:
        """The table goes on with the misdealt deal, which is then scored (IV.1, IV.3)."""
        if before._before_void:  # It was the same misdeal, reported again.
            self._findings[:] = [each for each in self._findings if each is not findings[0]]
            self._play_on(*before._before_void, by_card=by_card)
            return
        if by_card and not before._auction.contract:
            return
        vars(self).update(vars(before), _previous=self._previous, _just_misdealt=None)
        (void, *renonces), rules = findings, self._rules
        if void["late"]:
            found = late_misdeal(rules, self._used, void["seat"], void=False)
            self._late_faults.add(SIDE[void["seat"]])
        else:
            found = misdeal_played_anyway(rules, self._used, void["seat"])
        kept = [each for each in self._findings if not any(each is one for one in renonces)]
        self._findings[:] = [found if each is void else each for each in kept]
        self._known_misdeal = found
        if by_card:
            self._assumptions.append(assumption("played_on_after_misdeal"))

    def _void_deal(self, dealer: Seat) -> None:
        """It follows the misdeal's own finding."""
        before, first = copy(self), len(self._findings) - 1
        if self._playing:
            self._findings += self._playing.findings_once_void()
            self._voided_renonces += self._playing.unnoticed_renonces()
        self._deal(self._setup_type(dealer=redealer(self._rules, dealer)))
        self._void, self._before_void = True, (before, self._findings[first:])

    def _play_for(self, card: Play) -> Playing:
        if not self._playing:
            return self._start_play(card)
        if not self._auction.closed:
            self._auction.close_on_card(card.seat or self._playing.play.turn, card.at)
        return self._playing

    def _start_play(self, lead: Play) -> Playing:
        auction, contract = self._auction, self._auction.contract
        if self._void:
            raise Impossible(say("coinche.impossible.deal_void"))
        if contract is None:
            raise Impossible(auction.why_no_play())
        player = lead.seat
        if not player and not (auction.closed and auction.dealer):
            player = dealt_to(self._hands, lead.card)
        leader = auction.leader(self._used) or LEFT[auction.assume_dealer(player)]
        self._led_early = not auction.closed
        auction.close_on_card(player or leader, lead.at)
        self._playing = self._new_play(contract, leader)
        return self._playing

    def _new_play(self, contract: ContractT, leader: Seat) -> Playing:
        cards = LaidCards(self._rules, self._clock, contract.strain, self._hands, leader)
        cards.play.holder.update(self._auction.shown_cards())
        for shown in self._shown:
            assert shown.seat
            cards.play.holder[shown.card] = shown.seat
            if shown.left:
                cards.keep_for_first_trick(shown.seat, shown.card)
        return Playing(self._rules, self._used, self._findings, cards)

    def check_can_end_in(self, strain: str, takers: Sequence[Seat]) -> None:
        self._auction.check_can_end_in(strain, takers)

    def declared(self, strain: str, disowned: Mapping[Side, int]) -> Bonuses:
        """The belotes and annonces so far, for a deal whose last cards will not be recorded."""
        if not self._playing:
            return self._declarations.so_far(strain, holders_of(self._hands), (), disowned)
        play = self._playing.play
        return self._declarations.so_far(strain, play.holder | play.played, play.played, disowned)

    def judge(self) -> BeloteRuling:
        auction, contract, used = self._auction, self._auction.contract, self._used.copy()
        ruling: BeloteRuling = {
            "rules": self._rules.id,
            "phase": "auction",
            "legal": True,
            "checked": "full",
            "contract": contract.report() if contract else None,
            "next": None,
            "tricks": [],
            "findings": self._findings[:],
            "result": None,
            "assumptions": self._assumptions[:],
        }
        if self._findings:
            ruling["assumptions"] += taken_on_trust(self._findings)
        if self._void:
            ruling["phase"], ruling["result"] = "complete", unplayed() | {"void": True}
        elif not auction.closed:
            ruling["next"] = auction.next(used)
            if self._playing:
                ruling["tricks"] = [trick.report() for trick in self._playing.play.tricks]
        elif contract is None:
            ruling["phase"], ruling["result"] = "complete", unplayed()
        else:
            self._judge_play(used, ruling, contract)
        if ruling["next"] and auction.dealer is None:
            ruling["assumptions"].append(assumption("dealer", seat="N"))
        ruling["assumptions"] += used.assumptions()
        ruling["legal"] = not ruling["findings"]
        return ruling

    def _judge_play(self, used: OptionsUsed, ruling: BeloteRuling, contract: ContractT) -> None:
        playing = self._playing or self._new_play(
            contract, self._auction.leader(used) or LEFT[self._auction.dealer or "N"]
        )
        play, late = playing.play, playing.late_findings(used)
        ruling["tricks"] = [trick.report() for trick in play.tricks]
        offenders = self._late_faults
        lost = SIDE[self._lost_misdeal["seat"]] if self._lost_misdeal else None
        if late:
            ruling["findings"] = playing.with_late(ruling["findings"], late)
            offenders = offenders | {SIDE[each["seat"]] for each in late}
            if not (all(each["noticed"] for each in late) or stops_deal(self._rules)):
                ruling["assumptions"].append(assumption("found_late"))
        bonuses = self._declarations.judge(
            used, contract.strain, SIDE[contract.taker], play, ruling
        )
        if offenders and (self._is_stopped() or (play.finished and stops_deal(self._rules))):
            ruling["phase"], ruling["result"] = "complete", stopped(self._rules, used, offenders)
        elif play.finished:
            points, sweep, alone = count_tricks(self._rules, used, contract, play.tricks)
            outcome = DealOutcome(contract, points, sweep, alone, bonuses, offenders)
            ruling["phase"], ruling["result"] = "complete", self._variant.score(used, outcome)
        elif lost and (so_far := at_best_for(lost, self._rules, contract, play, bonuses)):
            result = self._variant.score(used, so_far._replace(late_faults=offenders))
            ruling["phase"], ruling["result"] = "complete", result
            ruling["assumptions"].append(assumption("won_before_misdeal", side=lost))
        else:
            ruling["assumptions"] += playing.cards.one_card_short(ruling["findings"])
            ruling["next"], checked = playing.cards.next(used)
            ruling["phase"], ruling["checked"] = "play", "full" if checked else "partial"
