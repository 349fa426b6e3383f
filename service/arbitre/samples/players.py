"""Four plain players: the best fit is bid and raised, and the cards are played at random."""

from collections.abc import Callable
from itertools import product
from typing import Generic

from arbitre.core.calls import DOUBLE, PASS, REDOUBLE
from arbitre.core.cards import SUITS, Card, in_order
from arbitre.core.events import Call, Choice, Event, Play
from arbitre.core.fold import Game, RulesT, SetupT, replay
from arbitre.core.results import ResultT
from arbitre.core.rulings import LegalCards, Ruling
from arbitre.core.seats import PARTNER, ROTATION, SEATS, Seat
from arbitre.samples.dice import Dice
from arbitre.samples.style import SampleStyle

# Takes the rules, the strain, a hand and the trick so far.
LegalCardsRule = Callable[[RulesT, str, list[Card], list[Card]], LegalCards]


class SamplePlayers(Generic[RulesT, SetupT, ResultT]):
    """The order in which the dice are thrown must not change: users rely on their seeds."""

    def __init__(
        self,
        game: Game[RulesT, SetupT, ResultT],
        rules: RulesT,
        style: SampleStyle,
        legal_cards: LegalCardsRule[RulesT],
        dice: Dice,
        fault: str | None,
    ) -> None:
        self._game, self._rules, self._legal_cards, self._dice = game, rules, legal_cards, dice
        self._style = style
        self._fault = fault
        self._events: list[Event] = []
        cards = dice.shuffled(in_order(game.pack))
        self._hands = {seat: in_order(cards[place::4]) for place, seat in enumerate(SEATS)}
        self._setup: dict[str, object] = {"dealer": dice.pick(SEATS), "hands": self._hands}
        if style.vulnerabilities:
            self._setup["vulnerable"] = dice.pick(style.vulnerabilities)

    def ruling(self) -> Ruling[ResultT]:
        return replay(self._game, self._rules, self._game.setup(**self._setup), self._events)

    def bid(self) -> None:
        opener, suit = max(product(SEATS, SUITS), key=lambda each: self._fit(*each))
        to_bid = [(opener, 0), (PARTNER[opener], self._dice.below(3))]
        while (ruling := self.ruling())["phase"] == "auction" and (turn := ruling["next"]):
            if "options" in turn:
                self._events.append(Choice(seat=turn["seat"], option=turn["options"][0]))
                continue
            call = PASS
            if to_bid and to_bid[0][0] == turn["seat"]:
                bids = [bid for bid in turn["calls"] if bid[:-1].isdigit() and bid[-1] == suit]
                call = (bids[to_bid.pop(0)[1] :] or [PASS])[0]
            elif ruling["contract"]:
                call = self._faulty_call(ruling["contract"]["code"]) or PASS
            elif self._plant("inadmissible_double"):
                call = DOUBLE
            self._events.append(Call(call=call))
        if ruling["contract"] and self._plant("call_after_auction"):
            self._events.append(Call(seat=ruling["contract"]["declarer"], call=PASS))

    def play(self) -> None:
        ruling = self.ruling()
        if not (ruling["contract"] and ruling["next"]):
            return
        strain, leader = ruling["contract"]["strain"], ruling["next"]["seat"]
        dummy = PARTNER[ruling["contract"]["declarer"]] if self._style.has_dummy else None
        if self._plant("out_of_turn"):
            leader = PARTNER[leader]
        hands = {seat: hand[:] for seat, hand in self._hands.items()}
        tricks = len(hands[leader])
        # No revoke is planted in the last two tricks, where special rules can apply.
        revoke_from = self._dice.below(tricks - 2)
        for number in range(tricks):
            trick: list[Card] = []
            for seat in ROTATION[leader]:
                cards = self._legal_cards(self._rules, strain, hands[seat], trick)["cards"]
                barred = [card for card in hands[seat] if card not in cards]
                may_revoke = revoke_from <= number < tricks - 2 and seat != dummy
                if barred and may_revoke and self._dice.below(2) and self._plant("revoke"):
                    cards = barred
                trick.append(self._dice.pick(cards))
                hands[seat].remove(trick[-1])
            self._events += [Play(card=card) for card in trick]
            leader = self.ruling()["tricks"][-1]["winner"] or leader

    def request(self) -> dict[str, object]:
        """The deal in the short lists `calls` and `cards`, and in `events` for what follows."""
        request, events = dict(self._setup), self._events[:]
        for field, kind in (("calls", Call), ("cards", Play)):
            entries = []
            while events and isinstance(events[0], kind):
                event = events.pop(0).as_json()
                named = f"{event['seat']}:" if "seat" in event else ""
                entries.append(f"{named}{event[kind.type]}")
            if entries:
                request[field] = entries
        if events:
            request["events"] = [event.as_json() for event in events]
        return request

    def _fit(self, seat: Seat, suit: str) -> tuple[int, int]:
        mine, partners = (
            sum(card[0] == suit for card in self._hands[each]) for each in (seat, PARTNER[seat])
        )
        return mine + partners, mine

    def _faulty_call(self, last_bid: str) -> str | None:
        """The call that commits the fault, if it is one that is made after a bid."""
        calls = {
            "insufficient_bid": last_bid,
            "inadmissible_redouble": REDOUBLE,
            "inadmissible_bid": self._style.inadmissible_bid,
        }
        return next((call for fault, call in calls.items() if self._plant(fault)), None)

    def _plant(self, fault: str) -> bool:
        """Whether to commit this fault now. It is committed once."""
        if self._fault != fault:
            return False
        self._fault = None
        return True
