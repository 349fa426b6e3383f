"""The cards that a record shows twice. A reading fits only if each of them went back."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set

from arbitre.core.alternatives import UNPROMPTED, Ahead, Alternative
from arbitre.core.cards import Card
from arbitre.core.events import Event, Fault, Play
from arbitre.core.rulings import TrickReport
from arbitre.core.seats import SEATS

# No card of an older trick goes back, short of a reported fault.
_TRICKS_STILL_OPEN = 2


def taking_back(
    card: Card, ahead: Ahead, pack: Set[Card], alternatives: Iterable[Alternative]
) -> Iterable[Alternative]:
    """These take the card back. The record tells against them if it goes on to the end without it.

    They are still offered, since that card may be the very last one, and yet to come.
    """
    near_the_end = ahead.events <= _TRICKS_STILL_OPEN * len(SEATS)
    if card in ahead.repeated or ahead.cards < len(pack) or near_the_end:
        return alternatives
    return (each._replace(weight=max(each.weight, 0) + UNPROMPTED) for each in alternatives)


class Repeats:
    def __init__(self, events: Sequence[Event]) -> None:
        plays = [(index, each.card) for index, each in enumerate(events) if isinstance(each, Play)]
        places: defaultdict[Card, list[int]] = defaultdict(list)
        for place, (_, card) in enumerate(plays):
            places[card].append(place)
        twice = {card: each for card, each in places.items() if len(each) > 1}
        self.cards = frozenset(twice)
        self._last_shown = {card: plays[each[-1]][0] for card, each in twice.items()}
        self._reports = [index for index, each in enumerate(events) if each.type == Fault.type]
        # The events at which a first showing is old enough to be checked.
        due = (each[0] + _TRICKS_STILL_OPEN * len(SEATS) + 1 for each in twice.values())
        self.checkpoints = {plays[place][0] for place in due if place < len(plays)}

    def rule_out(self, tricks: Sequence[TrickReport], origin: int) -> bool:
        """Whether these tricks hold for good a card that comes again, from this event on."""
        report = next((each for each in self._reports if each >= origin), None)
        return any(
            origin <= self._last_shown[card] and (report is None or self._last_shown[card] < report)
            for trick in tricks[:-_TRICKS_STILL_OPEN]
            for card in self.cards.intersection(trick["cards"])
        )
