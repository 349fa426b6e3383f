"""One coinche deal: its events recorded in order, then judged as a whole."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from arbitre.belote.bonuses.annonces import check_shape
from arbitre.belote.bonuses.declarations import Bonuses, Declarations
from arbitre.belote.coinche import scoring
from arbitre.belote.coinche.auction import Auction
from arbitre.belote.coinche.contract import GENERALE, Contract, allowed_contract
from arbitre.belote.coinche.outcome import Outcome
from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.events import FAULT_NAMED, Annonce, Belote
from arbitre.belote.faults.clock import Clock
from arbitre.belote.faults.dealing import breaches, misdeal, other_dealer, redealer
from arbitre.belote.faults.ladders import fault_finding
from arbitre.belote.play.playing import Playing, taken_on_trust
from arbitre.belote.play.values import TRICKS, values_in, values_option
from arbitre.belote.results import BeloteRuling, unplayed
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.calls import PASS
from arbitre.core.cards import Card, Hands, dealt_to, holders_of
from arbitre.core.events import Attention, Call, Event, Fault, Play
from arbitre.core.findings import Facts, Finding, finding
from arbitre.core.fold import Impossible
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.rulings import open_ruling
from arbitre.core.seats import LEFT, OPPONENTS, SIDE, Seat, Side
from arbitre.core.tricks import Trick


@dataclass(frozen=True, slots=True, kw_only=True)
class Setup:
    dealer: Seat | None = None
    hands: Hands = field(default_factory=dict)
    contract: str | None = None
    declarer: Seat | None = None
    shuffled: bool | None = None
    cutter: Seat | None = None
    packets: Sequence[int] | None = None
    # What a record with its cards in one list cannot place among them.
    annonces: Mapping[Seat, Sequence[Sequence[Card]]] | None = None
    late_faults: Sequence[Side] = ()
    # What the game so far has to do with this deal.
    first_deal: bool = False
    earlier_slips: Mapping[Seat, int] | None = None


class CoincheTable:
    def __init__(self, rules: CoincheRules, setup: Setup) -> None:
        self._rules = rules
        self._used = OptionsUsed(rules)
        self._findings: list[Finding] = []
        self._assumptions: list[Assumption] = []
        self._earlier_slips = setup.earlier_slips
        # The dealer whose misdeal the dealing has just shown, and the table may report as well.
        self._just_misdealt: Seat | None = None
        self._deal(setup)
        if setup.shuffled is not None or setup.cutter or setup.packets is not None:
            self._check_dealing(setup)

    def _deal(self, setup: Setup) -> None:
        rules, used, findings = self._rules, self._used, self._findings
        self._hands = setup.hands
        self._late_faults = set(setup.late_faults)
        self._void = False
        self._clock = Clock(rules, used, findings)
        self._playing: Playing | None = None
        self._auction = Auction(rules, used, setup.dealer, findings, self._assumptions)
        self._auction.closed = setup.contract is not None
        if setup.contract and setup.contract != PASS:
            contract = allowed_contract(rules, used, setup.contract, setup.declarer)
            self._auction.contract = contract
        self._declarations = Declarations(rules, used, findings)
        for seat, combinations in (setup.annonces or {}).items():
            for cards in combinations:
                check_shape(cards, "annonces")
                self._declarations.annonce(seat, cards, in_time=True)

    def _check_dealing(self, setup: Setup) -> None:
        if setup.dealer is None:
            raise Impossible(say("coinche.impossible.dealing_needs_dealer"), "dealer")
        broken = breaches(
            self._rules,
            self._used,
            setup.dealer,
            shuffled=setup.shuffled,
            cutter=setup.cutter,
            packets=setup.packets,
            first_deal=setup.first_deal,
        )
        for breach, option, what in broken:
            message = speech(
                what, say(f"coinche.dealing.{self._rules.faults.irregular_deal.value}")
            )
            clauses = self._used.cite(option, self._rules.faults.irregular_deal)
            self._findings.append(
                finding(
                    "irregular_deal",
                    setup.dealer,
                    clauses,
                    message,
                    fault="irregular_deal",
                    breach=breach,
                )
            )
        irregular = any(each["code"] == "irregular_deal" for each in self._findings)
        if irregular and self._rules.faults.irregular_deal.value == "misdeal":
            self._misdeal(setup.dealer)
            self._just_misdealt = setup.dealer

    def step(self, event: Event) -> None:
        dealer, self._just_misdealt = self._just_misdealt, None
        again = dealer and isinstance(event, Fault) and event.fault == "misdeal"
        if again and event.seat in (None, dealer):
            return
        if isinstance(event, Call):
            self._call(event)
        elif isinstance(event, Play):
            (self._playing or self._start_play(event)).card(event)
        elif isinstance(event, Fault):
            self._fault(event)
        elif isinstance(event, Attention):
            if self._playing:
                self._playing.attention(event.at)
        elif isinstance(event, Belote | Annonce):
            self._declare(event)

    def step_tricks(self, events: Sequence[Event]) -> int:
        lead = events[0]
        return self._start_play(lead).plain_tricks(events) if isinstance(lead, Play) else 0

    def _call(self, event: Call) -> None:
        if self._void:  # The cards were dealt again, and nobody said what they are.
            self._deal(Setup(dealer=self._auction.dealer))
        auction = self._auction
        if event.at:
            auction.assume_dealer(event.seat)
            seat = event.seat or auction.turn
            if not self._playing:
                on_turn = seat == auction.turn and not auction.closed
                self._clock.acted(seat, event.at, on_turn=on_turn, card=False)
        elif not self._playing:
            self._clock.restart(None)
        auction.call(event)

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
            self._misdeal(event.seat)
        elif event.seat is None:
            raise Impossible(say("invalid.required"), "seat")
        elif event.fault == "renonce" and self._playing:
            self._playing.reported(event.seat, event.at)
        elif event.fault == "bid_slip":
            self._auction.slip(event.seat, self._earlier_slips)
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

    def _is_over(self) -> bool:
        if self._playing:
            return self._playing.play.finished
        return self._auction.closed and not self._auction.contract

    def _misdeal(self, named: Seat | None) -> None:
        playing, over = self._playing, self._is_over()
        dealer = self._auction.assume_dealer(named and LEFT[named])
        if over and not (playing and named == dealer):
            # The cards that were badly dealt are those of the next deal.
            self._findings.append(
                misdeal(self._rules, self._used, named or LEFT[dealer], LEFT[dealer])
            )
            self._assumptions += other_dealer(named or LEFT[dealer], LEFT[dealer])
            return
        seat = named or dealer
        self._assumptions += other_dealer(seat, dealer)
        if not playing or not playing.play.played:
            self._findings.append(misdeal(self._rules, self._used, seat, dealer))
        elif not over and self._used.read(self._rules.faults.late_misdeal) == "void":
            self._late_misdeal(
                seat, say("coinche.fault.deal_void"), self._rules.faults.redeal, void=True
            )
        else:
            self._late_faults.add(SIDE[seat])
            sanction = say(f"coinche.late.{self._rules.faults.late_fault.value}", side=SIDE[seat])
            self._late_misdeal(seat, sanction, self._rules.faults.late_fault, void=False)
            return
        self._deal(Setup(dealer=redealer(self._rules, dealer)))
        self._void = True

    def _late_misdeal(self, seat: Seat, sanction: Phrase, option: AnyOption, *, void: bool) -> None:
        message = speech(say("coinche.fault.late_misdeal", seat=seat), sanction)
        clauses = (
            self._used.cite(self._rules.faults.late_misdeal, option)
            if void
            else self._used.cite(option)
        )
        facts: Facts = {"fault": "misdeal", "late": True, "noticed": True, "void": void}
        self._findings.append(finding("misdeal", seat, clauses, message, **facts))

    def _start_play(self, lead: Play) -> Playing:
        auction, contract = self._auction, self._auction.contract
        if self._void:
            raise Impossible(say("coinche.impossible.deal_void"))
        if contract is None:
            reason = "passed_out" if auction.closed else "auction_open"
            raise Impossible(say(f"impossible.{reason}", seat=auction.turn))
        player = lead.seat
        if not player and not (auction.closed and auction.dealer):
            player = dealt_to(self._hands, lead.card)
        leader = self._leader(self._used, contract) or LEFT[auction.assume_dealer(player)]
        auction.close_on_lead(player or leader)
        self._playing = self._new_play(contract, leader)
        return self._playing

    def _leader(self, used: OptionsUsed, contract: Contract) -> Seat | None:
        """The player on lead, when it is not the one after the dealer."""
        leads = (
            contract.level == GENERALE and used.read(self._rules.auction.generale) == "taker_leads"
        )
        return contract.taker if leads else None

    def _new_play(self, contract: Contract, leader: Seat) -> Playing:
        return Playing(
            self._rules,
            self._used,
            self._findings,
            self._clock,
            contract.strain,
            self._hands,
            leader,
        )

    def declared(self, strain: str, disowned: Mapping[Side, int]) -> Bonuses:
        """The belotes and annonces so far, for a deal whose last cards will not be recorded."""
        if not self._playing:
            return self._declarations.so_far(strain, holders_of(self._hands), (), disowned)
        play = self._playing.play
        return self._declarations.so_far(strain, play.holder | play.played, play.played, disowned)

    def judge(self) -> BeloteRuling:
        auction, contract, used = self._auction, self._auction.contract, self._used.copy()
        report = contract.report() if contract else None
        ruling: BeloteRuling = open_ruling(
            self._rules.id, report, self._findings[:], self._assumptions[:]
        )
        if self._findings:
            ruling["assumptions"] += taken_on_trust(self._findings)
        if self._void:
            ruling["phase"], ruling["result"] = "complete", unplayed() | {"void": True}
        elif not auction.closed:
            ruling["next"] = auction.next(used)
        elif contract is None:
            ruling["phase"], ruling["result"] = "complete", unplayed()
        else:
            self._judge_play(used, ruling, contract)
        if ruling["next"] and auction.dealer is None:
            ruling["assumptions"].append(assumption("dealer", seat="N"))
        ruling["assumptions"] += used.assumptions()
        ruling["legal"] = not ruling["findings"]
        return ruling

    def _judge_play(self, used: OptionsUsed, ruling: BeloteRuling, contract: Contract) -> None:
        playing = self._playing or self._new_play(
            contract, self._leader(used, contract) or LEFT[self._auction.dealer or "N"]
        )
        play, late = playing.play, playing.late_findings(used)
        ruling["tricks"] = [trick.report() for trick in play.tricks]
        offenders = self._late_faults
        if late:
            ruling["findings"] += late
            offenders = offenders | {SIDE[each["seat"]] for each in late}
            if not all(each["noticed"] for each in late):
                ruling["assumptions"].append(assumption("found_late"))
        bonuses = self._declarations.judge(
            used, contract.strain, SIDE[contract.taker], play, ruling
        )
        if play.finished:
            points, sweep, alone = self._count(used, contract, play.tricks)
            outcome = Outcome(contract, points, sweep, alone, bonuses, offenders)
            ruling["phase"], ruling["result"] = (
                "complete",
                scoring.result(self._rules, used, outcome),
            )
        else:
            ruling["next"], checked = playing.next(used)
            ruling["phase"], ruling["checked"] = "play", "full" if checked else "partial"

    def _count(
        self, used: OptionsUsed, contract: Contract, tricks: list[Trick]
    ) -> tuple[int, Side | None, bool]:
        """The takers' points, the side that took every trick, and whether the taker did."""
        takers, values = SIDE[contract.taker], values_in(self._rules, contract.strain)
        won = [trick for trick in tricks if trick.winner and trick.winner in takers]
        worth = values.of_card
        in_cards = sum([worth[card] for trick in won for card in trick.cards])
        points = values.points(in_cards, last_trick=bool(won) and won[-1] is tricks[-1])
        if len(won) == TRICKS:
            return points, takers, all(trick.winner == contract.taker for trick in won)
        if won and (option := values_option(self._rules, contract.strain)):
            used.cite(option)
        return points, None if won else OPPONENTS[takers], False
