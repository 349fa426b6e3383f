"""Four plain players at a game with a turned card: the best fit takes, in either round."""

from itertools import product

from arbitre.core.calls import PASS
from arbitre.core.cards import SUITS
from arbitre.core.events import Call
from arbitre.core.fold import RulesT, SetupT
from arbitre.core.results import ResultT
from arbitre.core.seats import LEFT, SEATS
from arbitre.samples.players import SamplePlayers


class SampleTakers(SamplePlayers[RulesT, SetupT, ResultT]):
    def bid(self) -> None:
        taker, suit = max(product(SEATS, SUITS), key=lambda each: self._fit(*each))
        turned = self._setup["turned"] = self._dice.pick(self._hands[taker])
        while (ruling := self.ruling())["phase"] == "auction" and (turn := ruling["next"]):
            if self._plant("inadmissible_bid"):
                call = next(each for each in SUITS if each != turned[0])
            else:
                call = suit if turn["seat"] == taker and suit in turn["calls"] else PASS
            self._events.append(Call(call=call))
        if self._plant("call_after_auction"):
            self._events.append(Call(seat=LEFT[taker], call=PASS))
