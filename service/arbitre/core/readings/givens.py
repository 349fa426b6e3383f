"""What a request says of a deal beside its events, which a reading should bear out."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from arbitre.core.alternatives import CONTRADICTED, UNPROMPTED
from arbitre.core.calls import split_contract
from arbitre.core.cards import Card
from arbitre.core.events import Event, Play
from arbitre.core.fold import Impossible
from arbitre.core.phrases import Phrase
from arbitre.core.results import ResultT
from arbitre.core.rulings import Ruling
from arbitre.core.seats import PARTNER
from arbitre.core.stated_contract import check_against_calls

# Raises ``Impossible`` for a ruling whose contract or declarer is not the one that was stated.
ContractCheck = Callable[[Ruling[Any]], None]


class Givens(NamedTuple):
    pack: Collection[Card]
    events: Sequence[Event]
    stated: Mapping[str, str]  # The contract and the declarer, if they came beside the calls.
    tricks: Sequence[Sequence[Event]]  # Those that were given as tricks, and are final.
    # How ``stated`` is checked when it comes from a result, which may name only a side or a level.
    of_result: ContractCheck | None = None
    # The declarer's partner took his place, so either of them may be the one who is stated.
    either_partner: bool = False

    @property
    def whole_pack(self) -> bool:
        return len(cards_named(self.events)) == len(self.pack)

    @property
    def whole_play(self) -> bool:
        """Whether the record goes on to the last card, or to a claim."""
        return self.whole_pack or any(each.type == "claim" for each in self.events)

    def surcharge(self, ruling: Ruling[ResultT], *, unprompted: bool) -> int:
        """An ``unprompted`` reading has already paid for a card that it leaves unplayed."""
        found = [trick["cards"] for trick in ruling["tricks"]]
        if not self._keeps_the_tricks(found) or self.objection(ruling):
            return CONTRADICTED
        # A record that lists the whole pack has most likely reached the end of the play.
        unfinished = self.whole_pack and sum(map(len, found)) < len(self.pack)
        return UNPROMPTED if unfinished and not unprompted else 0

    def check_contract(self, ruling: Ruling[ResultT]) -> None:
        if self.of_result:
            self.of_result(ruling)
        elif self.stated:
            found, declarer = ruling["contract"], self.stated.get("declarer")
            if self.either_partner and found and PARTNER[found["declarer"]] == declarer:
                declarer = found["declarer"]
            check_against_calls(ruling, self.stated.get("contract"), declarer)

    def objection(self, ruling: Ruling[ResultT]) -> Phrase | None:
        """How the stated contract or declarer differs, if it does."""
        try:
            self.check_contract(ruling)
        except Impossible as error:
            return error.reason
        return None

    def hints_at_a_call(self, ruling: Ruling[ResultT]) -> bool:
        """Whether another declarer or bid is stated. A double is more likely just left off."""
        if self.of_result:  # An unseen call could explain any mistyped result.
            return False
        found, stated = ruling["contract"], self.stated.get("contract")
        if found and stated and self.stated.get("declarer") in (None, found["declarer"]):
            return split_contract(stated)[0] != split_contract(found["code"])[0]
        return self.objection(ruling) is not None

    def _keeps_the_tricks(self, found: Sequence[Sequence[Card]]) -> bool:
        given = [_cards(trick) for trick in self.tricks]
        return len(found) >= len(given) and all(map(_is_kept, given, found))


def cards_named(events: Sequence[Event]) -> set[Card]:
    """Those of reports count too, since a card shown with another may be the one that is played."""
    return {card for each in events if (card := getattr(each, "card", None))}


def _cards(events: Sequence[Event]) -> list[Card]:
    return [each.card for each in events if isinstance(each, Play)]


def _is_kept(given: Sequence[Card], found: Sequence[Card]) -> bool:
    """Whether the trick still has those cards, and the first of them is still its lead."""
    return set(given) <= set(found) and (len(given) < len(found) or given[0] == found[0])
