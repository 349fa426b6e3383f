"""One bridge deal: its events recorded in order, then judged as a whole."""

from collections.abc import Sequence

from arbitre.bridge.auction.auction import BridgeAuction
from arbitre.bridge.board import Setup, dealer_of, marked_vulnerability
from arbitre.bridge.contract import RANKINGS, Contract
from arbitre.bridge.events import Adjust, PointedOut, TableFault
from arbitre.bridge.play import irregular
from arbitre.bridge.play.claims import check_total, claimed_total, claimer_matters
from arbitre.bridge.play_state.duties import playable
from arbitre.bridge.play.exposures import Exposures
from arbitre.bridge.play.faults import shown_card
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.revoke.detection import find_revokes
from arbitre.bridge.revoke.verdicts import rule_on_revokes
from arbitre.bridge.rules import BridgeRules
from arbitre.bridge.scoring import duplicate
from arbitre.bridge.scoring.adjusted import adjusted_result
from arbitre.core.assumptions import assumption
from arbitre.core.calls import PASS
from arbitre.core.cards import PACK_52, Card
from arbitre.core.events import Attention, Call, Choice, Event, Play
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.reports import Report
from arbitre.core.seats import LEFT, PARTNER, SEATS, SIDE, Seat
from arbitre.core.tricks import CardPlay


class BridgeTable:
    """``_state`` and ``_exposures`` are made at the first need: most deals have none."""

    def __init__(self, rules: BridgeRules, setup: Setup) -> None:
        self._rules = rules
        self._setup = setup
        if setup.contract:
            if setup.contract != PASS and setup.declarer is None:
                raise Impossible(say("impossible.no_declarer"), "declarer")
            self._auction = BridgeAuction.ended_in(setup.contract, setup.declarer)
        else:
            self._auction = BridgeAuction(
                setup.dealer or (dealer_of(setup.board) if setup.board else None)
            )
        self._play: CardPlay | None = None
        self._state: PlayState | None = None
        self._exposures: Exposures | None = None
        self._adjusted: Report | None = None

    @property
    def play_begun(self) -> bool:
        return self._play is not None

    def step(self, event: Event) -> None:
        if isinstance(event, Call):
            self._auction.call(event)
        elif isinstance(event, Play):
            self._card(event)
        elif isinstance(event, Adjust):
            self._adjust_score(event)
        elif self._play or not self._before_play(event):
            self._conduct(event)

    def step_tricks(self, events: Sequence[Event]) -> int:
        auction, first = self._auction, events[0]
        contract = auction.contract
        if self._play or self._exposures or auction.pending or not (auction.closed and contract):
            return 0
        if not isinstance(first, Play) or self._not_a_lead(first, contract):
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
        if isinstance(event, Choice) and (auction.pending or not auction.closed):
            auction.choose(event)
        elif isinstance(event, Attention) and not (isinstance(event, PointedOut) and event.about):
            auction.attention(event)
        elif isinstance(event, TableFault) and event.fault == "exposed_card":
            exposures = self._exposed()
            exposures.add(auction, *shown_card(event, exposures.holder), led=False)
        else:
            return False
        return True

    def _exposed(self) -> Exposures:
        self._exposures = self._exposures or Exposures(self._setup.hands)
        return self._exposures

    def _shown_by(self, event: Play) -> Seat | None:
        return event.seat or (self._exposures or Exposures(self._setup.hands)).holder(event.card)

    def _not_a_lead(self, event: Play, contract: Contract) -> Seat | None:
        """The declaring side cannot make the opening lead, even out of turn (54E)."""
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
            self._conduct(event)

    def _expose(self, seat: Seat, card: Card) -> None:
        if self._state:
            self._state.holder_of(Play(seat=seat, card=card))
            self._state.expose(seat, card)
        self._exposed().add(self._auction, seat, card, led=True)

    def _conduct(self, event: Event) -> None:
        play = self._play or self._start_play("declarer_tricks" if event.type == "claim" else "")
        self._state = self._state or PlayState(play, _final_contract(self._auction, ""), {})
        irregular.step(self._state, event, total_given=self._setup.declarer_tricks is not None)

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
        state = PlayState(
            play, contract, {PARTNER[by]: suits for by, suits in restrictions.items()}
        )
        for card, (seat, led) in self._exposures.cards.items() if self._exposures else ():
            state.expose(seat, card, deliberate=led)
        return play, state

    def judge(self, declarer_tricks: int | None = None) -> Report:
        """``declarer_tricks`` is an agreed total to rule with, in place of the setup's."""
        auction, setup = self._auction, self._setup
        total = setup.declarer_tricks if declarer_tricks is None else declarer_tricks
        if total is not None and not self._play:
            auction = auction.settled()
            _final_contract(auction, "declarer_tricks")
        contract = self._state.contract if self._state else auction.contract
        vulnerable, assumptions = marked_vulnerability(setup.vulnerable, setup.board)
        ruling: Report = {
            "rules": self._rules.id,
            "phase": "auction",
            "legal": True,
            "checked": "full",
            "contract": contract.report() if contract else None,
            "next": None,
            "tricks": [],
            "findings": auction.findings + (self._exposures.findings if self._exposures else []),
            "result": None,
            "assumptions": auction.assumptions + assumptions,
        }
        if not self._play and (auction.pending or not auction.closed):
            ruling["next"] = auction.next()
        elif contract is None:
            ruling.update(phase="complete", result=duplicate.passed_out())
        else:
            play, state = (self._play, self._state) if self._play else self._laid_out(auction, "")
            self._judge_play(ruling, play, state, contract, vulnerable, total)
        if self._adjusted:
            at_table = ruling["result"] and ruling["result"]["table_tricks"]
            result = {**self._adjusted, "table_tricks": at_table}
            ruling.update(phase="complete", next=None, result=result)
        ruling["legal"] = not ruling["findings"]
        return ruling

    def _judge_play(
        self,
        ruling: Report,
        play: CardPlay,
        state: PlayState | None,
        contract: Contract,
        marked: str,
        total: int | None,
    ) -> None:
        agreed = total is not None
        if total is not None:
            check_total(play, contract, total)
        revokes = find_revokes(play, contract, state.notes if state else None)
        hands = play.unplayed()
        if state:
            ruling.update(irregular.report(state, total_given=agreed))
            ruling["findings"] += state.findings
            ruling["assumptions"] += state.assumptions.values()
            unexplained = state.unexplained == state.mark or (state.unexplained and not revokes)
            if unexplained and len(hands) < len(SEATS):
                ruling["assumptions"].append(assumption("nothing_proved"))
            total = claimed_total(state, total)
            if claimer_matters(state, revokes):
                ruling["assumptions"].append(assumption("declarer_claimed"))
            revokes = sorted(state.notes.corrected + revokes, key=lambda revoke: revoke.trick)
        if play.finished or (state and state.played_out):
            winners = [trick.winner for trick in play.tricks]
            total = winners.count(contract.declarer) + winners.count(contract.dummy)
        if state and irregular.suspended(state):
            total = None
        ruling["tricks"] = [trick.report() for trick in play.tricks]
        if len(hands) < len(SEATS) and (play.tricks or total is not None):
            ruling["checked"] = "partial"
        gained = 0
        if revokes:
            findings, assumptions, gained = rule_on_revokes(revokes, contract, play, total, agreed)
            ruling["findings"] += findings
            ruling["assumptions"] += assumptions
            if any(each["action"] in ("correct", "director") for each in findings):
                total = None
        if total is not None:
            result = duplicate.result(contract, marked, total, gained)
            ruling.update(phase="complete", result=result)
        elif state:
            if agreed:
                ruling["assumptions"].append(assumption("total_waits"))
            ruling.update(phase="play", next=irregular.next_move(state))
        else:
            hand = hands.get(play.turn)
            cards = playable(hand, play.open.cards if play.open else ()) if hand else None
            ruling.update(phase="play", next={"seat": play.turn, "calls": [], "cards": cards})


def _final_contract(auction: BridgeAuction, field: str) -> Contract:
    contract = auction.contract
    if not auction.closed:
        raise Impossible(say("impossible.auction_open", seat=auction.turn), field or None)
    if contract is None:
        raise Impossible(say("impossible.passed_out"), field or None)
    return contract
