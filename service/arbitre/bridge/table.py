"""One bridge deal: its events recorded in order, then judged as a whole."""

from collections.abc import Sequence

from arbitre.bridge.auction.auction import BridgeAuction
from arbitre.bridge.board import Setup, marked_dealer, marked_vulnerability
from arbitre.bridge.choices import Question
from arbitre.bridge.contract import RANKINGS, Contract
from arbitre.bridge.events import Adjust, PointedOut, TableFault
from arbitre.bridge.play import irregular, misled
from arbitre.bridge.play.exposures import Exposures
from arbitre.bridge.play.faults import shown_card
from arbitre.bridge.play.inferred import AuctionTold
from arbitre.bridge.play.judging import judge_play
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.readings import (
    attention,
    calls,
    cards,
    final_pass,
    late_reports,
    lead_options,
    objections,
    replacements,
    reports,
    told_auction,
)
from arbitre.bridge.readings.choices import told_late
from arbitre.bridge.results import BridgeResult, BridgeRuling
from arbitre.bridge.revoke.equity import Solve, advise
from arbitre.bridge.revoke.verdicts import RuledRevoke
from arbitre.bridge.rules import BridgeRules
from arbitre.bridge.scoring import duplicate
from arbitre.bridge.scoring.adjusted import adjusted_result
from arbitre.core.alternatives import Ahead, Alternative
from arbitre.core.calls import PASS
from arbitre.core.cards import PACK_52, Card, Hands
from arbitre.core.events import Attention, Call, Choice, Event, Play
from arbitre.core.fold import Impossible, Table
from arbitre.core.phrases import say
from arbitre.core.seats import LEFT, PARTNER, SEATS, SIDE, Seat
from arbitre.core.tricks import CardPlay

# Past so many cards shown, no closing pass is supposed: each try costs a copy of the auction.
_FEW_SHOWN = 4


class BridgeTable:
    """One deal in progress. Only an irregular one needs ``_state`` or ``_exposures``."""

    def __init__(self, rules: BridgeRules, setup: Setup) -> None:
        self._rules = rules
        self._setup = setup
        if setup.contract:
            if setup.contract != PASS and setup.declarer is None:
                raise Impossible(say("impossible.no_declarer"), "declarer")
            self._auction = BridgeAuction.ended_in(setup.contract, setup.declarer)
        else:
            self._auction = BridgeAuction(marked_dealer(setup.dealer, setup.board))
        self._play: CardPlay | None = None
        self._state: PlayState | None = None
        self._exposures: Exposures | None = None
        self._adjusted: BridgeResult | None = None

    @property
    def hands(self) -> Hands:
        return self._setup.hands

    @property
    def play_begun(self) -> bool:
        return self._play is not None

    @property
    def declarer_by_the_calls(self) -> Seat | None:
        """He may since have become dummy (54A)."""
        contract = self._auction.contract
        return contract.declarer if contract else None

    def step(self, event: Event) -> None:
        if isinstance(event, Call):
            self._auction.call(event)
        elif isinstance(event, Play):
            self._card(event)
        elif isinstance(event, Adjust):
            self._adjust_score(event)
        elif isinstance(event, AuctionTold):
            self._auction = BridgeAuction(marked_dealer(self._setup.dealer, self._setup.board))
        elif self._excuses_the_declaring_side(event):
            return
        elif self._play or not self._before_play(event):
            self._irregular(event)

    def alternatives(self, event: Event, ahead: Ahead) -> Sequence[Alternative]:
        offered, choice = self._as_ordered(event, ahead), ahead.following
        if not (self._play or (self._exposures and len(self._exposures.shown) > _FEW_SHOWN)):
            offered = [*offered, *final_pass.alternatives(self._auction, self._setup, event, ahead)]
        if isinstance(choice, Choice) and isinstance(event, Call | Play):
            question = self._question()
            return [*offered, *told_late(question, event, choice, offered)] if question else offered
        return offered

    def _question(self) -> Question | None:
        """The choice that is due, in the play or else in the auction."""
        if not self._play:
            return self._auction.question
        due = irregular.choice_due(self._state) if self._state else None
        return due.question(self._state) if due and self._state else None

    def _as_ordered(self, event: Event, ahead: Ahead) -> Sequence[Alternative]:
        play, auction = self._play, self._auction
        if isinstance(event, Call) or (
            not play and isinstance(event, Choice) and auction.takes(event)
        ):
            told = (
                ()
                if play or self._exposures
                else told_auction.alternatives(auction, self._setup, event, ahead)
            )
            return [*calls.alternatives(auction, event, ahead), *told]
        if isinstance(event, TableFault) and self._exposures:
            earlier = reports.told_long_ago(self._exposures, event)
            return [*self._in_the_play(event, ahead), *earlier]
        if play or not isinstance(event, Play):
            return self._in_the_play(event, ahead)
        return [*self._in_the_play(event, ahead), *calls.before_the_lead(auction, event, ahead)]

    def _in_the_play(self, event: Event, ahead: Ahead) -> Sequence[Alternative]:
        play, state, auction = self._play, self._state, self._auction
        if play:
            state = state or PlayState(play, _final_contract(auction, ""))
        elif (auction := auction.settled()).closed and auction.contract:
            play, state = self._laid_out(auction, "")
            if not state and isinstance(event, Play):
                bare = cards.by_other_players(play, event, ahead)
                return bare + cards.declarer_spread(play, event, ahead)
            state = state or PlayState(play, auction.contract)
        if not state:
            return ()
        others = reports.alternatives(state, event, ahead)
        doubts = objections.alternatives(state, event, self._setup.declarer_tricks)
        late = late_reports.alternatives(state, event, ahead)
        return [*cards.alternatives(state, event, ahead), *others, *doubts, *late]

    def uncharged(self) -> int:
        state = self._state
        if not state:
            return 0
        # A clean deal is presumed. In any other, nobody complains for nothing.
        baseless = state.notes.baseless if state.findings.noted or self._auction.state else 0
        return baseless + lead_options.never_obeyed(state) + attention.disproved(state)

    def has_one_reading(self) -> bool:
        play = self._play
        if not play or self._state or self._auction.state or len(play.dealt) < len(SEATS):
            return False
        # A card that went back would have been shown twice, or would be left over.
        return play.finished or not replacements.may_have_replaced(play)

    def step_tricks(self, events: Sequence[Event]) -> int:
        auction, first = self._auction, events[0]
        if self._play or self._exposures or auction.pending or not auction.closed:
            return 0
        if not self._setup.first_card_led:
            contract = auction.contract
            if not (contract and isinstance(first, Play)) or self._not_a_lead(first, contract):
                return 0
        play = self._start_play("")
        return 0 if self._state else play.add_plain_tricks(events)

    def _adjust_score(self, event: Adjust) -> None:
        contract = self._state.contract if self._state else self._auction.contract
        vulnerable, _ = marked_vulnerability(self._setup.vulnerable, self._setup.board)
        self._adjusted = adjusted_result(event.adjustment, contract, vulnerable)

    def _before_play(self, event: Event) -> bool:
        """Whether the event belongs to the auction period, which then takes it."""
        auction = self._auction
        if isinstance(event, Choice) and auction.takes(event):
            auction.choose(event)
        elif isinstance(event, Attention) and not (isinstance(event, PointedOut) and event.about):
            auction.attention(event)
        elif isinstance(event, TableFault) and (
            event.fault == "exposed_card" or (event.fault == "second_card" and self._exposures)
        ):
            exposures = self._exposed()
            exposures.add(auction, *shown_card(event, exposures.holder), led=False)
        elif isinstance(event, TableFault) and event.fault == "no_penalty_card":
            self._exposed().release(event)
        else:
            return False
        return True

    def _excuses_the_declaring_side(self, event: Event) -> bool:
        """Whether it reports an opponent's word, about a card that was no lead (47E1, 54E)."""
        if not (isinstance(event, TableFault) and event.fault == "told_to_lead"):
            return False
        if self._state and misled.card_out_of_turn(self._state, event):
            return False
        just_led = not (self._play and len(self._play.tricks) > 1)
        if not (self._exposures and (event.card or just_led)):
            return False
        return self._exposures.excuse(event.card)

    def _exposed(self) -> Exposures:
        self._exposures = self._exposures or Exposures(self._setup.hands)
        return self._exposures

    def _shown_by(self, event: Play) -> Seat | None:
        return event.seat or (self._exposures or Exposures(self._setup.hands)).holder(event.card)

    def _not_a_lead(self, event: Play, contract: Contract) -> Seat | None:
        """Who showed this card, if it is the declaring side, which cannot lead first (54E)."""
        setup = self._setup
        if setup.first_card_led or event.card in setup.hands.get(LEFT[contract.declarer], ()):
            return None
        seat = self._shown_by(event)
        return seat if seat and SIDE[seat] == SIDE[contract.declarer] else None

    def _card(self, event: Play) -> None:
        play = self._play
        if not (play and (play.tricks or (self._state and self._state.correction))):
            auction = self._auction
            if not play and (auction.pending or not auction.closed):
                auction = auction.settled()
            contract = (self._state and self._state.contract) or auction.contract
            if not auction.closed:
                seat = self._shown_by(event)
            else:
                seat = self._not_a_lead(event, contract) if contract else None
            if seat:
                self._expose(seat, event.card)
                return
            play = play or self._start_play("")
        if self._state is None and play.player_of(event.card, event.seat) == play.turn:
            play.add(play.turn, event.card)
        else:
            self._irregular(event)

    def _expose(self, seat: Seat, card: Card) -> None:
        if self._state:
            self._state.holder_of(Play(seat=seat, card=card))
            self._state.expose(seat, card)
        self._exposed().add(self._auction, seat, card, led=True)
        if self._state and self._state.choices.told_first:
            self._state.choices.told_first = not self._exposed().excuse(card)

    def _irregular(self, event: Event) -> None:
        play = self._play or self._start_play("declarer_tricks" if event.type == "claim" else "")
        self._state = self._state or PlayState(play, _final_contract(self._auction, ""))
        irregular.step(self._state, event, total_given=self._setup.declarer_tricks is not None)
        if self._exposures:
            let_off = self._state.penalty_cards.before_lead
            self._exposures.note_released(card for card in let_off if let_off[card])

    def _start_play(self, field: str) -> CardPlay:
        self._auction.lead_faced()
        self._play, self._state = self._laid_out(self._auction, field)
        return self._play

    def _laid_out(self, auction: BridgeAuction, field: str) -> tuple[CardPlay, PlayState | None]:
        """The table before the opening lead, with what the auction period has left on it."""
        contract = _final_contract(auction, field)
        leader = LEFT[contract.declarer]
        play = CardPlay(PACK_52, self._setup.hands, leader, RANKINGS[contract.strain])
        restrictions = auction.lead_restrictions
        if not (restrictions or self._exposures):
            return play, None
        state = PlayState(play, contract)
        for offender, suits in restrictions.items():
            state.restrictions.may_forbid[PARTNER[offender]] = tuple(suits)
        if self._exposures:
            state.penalty_cards.shown.update(self._exposures.holders)
            state.penalty_cards.before_lead = dict.fromkeys(self._exposures.cards, False)
            for card, (seat, led) in self._exposures.cards.items():
                state.expose(seat, card, deliberate=led)
                if led:
                    state.penalty_cards.led_in_auction.add(card)
        return play, state

    def judge(self, declarer_tricks: int | None = None, solve: Solve | None = None) -> BridgeRuling:
        """Rule on the record so far.

        ``declarer_tricks`` is an agreed total, in place of the setup's. With ``solve``, each
        established revoke gets advice on equity.
        """
        auction, setup, shown = self._auction, self._setup, self._exposures
        total = setup.declarer_tricks if declarer_tricks is None else declarer_tricks
        if total is not None and not self._play:
            auction = auction.settled()
            _final_contract(auction, "declarer_tricks")
        told_auction.check(auction, setup)
        contract = self._state.contract if self._state else auction.contract
        vulnerable, assumptions = marked_vulnerability(setup.vulnerable, setup.board)
        ruling: BridgeRuling = {
            "rules": self._rules.id,
            "phase": "auction",
            "legal": True,
            "checked": "full",
            "contract": contract.report() if contract else None,
            "next": None,
            "tricks": [],
            "findings": auction.findings + (shown.findings(auction) if shown else []),
            "result": None,
            "assumptions": auction.assumptions + assumptions,
        }
        revokes: Sequence[RuledRevoke] = ()
        if not self._play and (auction.pending or not auction.closed):
            ruling["next"] = auction.next()
        elif contract is None:
            ruling["phase"], ruling["result"] = "complete", duplicate.passed_out()
        else:
            play, state = (self._play, self._state) if self._play else self._laid_out(auction, "")
            revokes = judge_play(ruling, play, state, contract, vulnerable, total)
        if self._adjusted:
            result = self._adjusted.copy()
            result["table_tricks"] = ruling["result"]["table_tricks"] if ruling["result"] else None
            ruling["phase"], ruling["next"], ruling["result"] = "complete", None, result
        ruling["legal"] = not ruling["findings"]
        if solve and contract:
            advise(ruling, contract, revokes, setup.hands, solve)
        return ruling


def judge_with_equity(table: Table[BridgeResult], solve: Solve) -> BridgeRuling:
    """The ruling on a deal, with double-dummy advice on each established revoke."""
    assert isinstance(table, BridgeTable)
    return table.judge(solve=solve)


def _final_contract(auction: BridgeAuction, field: str) -> Contract:
    contract = auction.contract
    if not auction.closed:
        raise Impossible(say("impossible.auction_open", seat=auction.turn), field or None)
    if contract is None:
        raise Impossible(say("impossible.passed_out"), field or None)
    return contract
