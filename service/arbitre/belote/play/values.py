"""The order of the cards in each strain, and what they are worth."""

from functools import cache, cached_property

from arbitre.belote.options import BeloteRules
from arbitre.belote.strains import ANY_SUIT, SANS_ATOUT, TOUT_ATOUT
from arbitre.core.cards import PACK_32, SUITS, Card
from arbitre.core.rulesets import Option
from arbitre.core.tricks import ranking

TRICKS = 8
LAST_TRICK = 10
ALL_POINTS = 162

TRUMP_ORDER = "J9ATKQ87"
PLAIN_ORDER = "ATKQJ987"

RANKINGS = {suit: ranking(PLAIN_ORDER, suit, TRUMP_ORDER) for suit in SUITS} | {
    SANS_ATOUT: ranking(PLAIN_ORDER),
    TOUT_ATOUT: ranking(TRUMP_ORDER),
}

_PLAIN = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}
_TRUMP = _PLAIN | {"J": 20, "9": 14}
_ALL_TRUMP_HONOURS = {"9": 9, "A": 6, "T": 5, "K": 3}
_SPECIAL = {
    (SANS_ATOUT, "ace_19"): _PLAIN | {"A": 19},
    (SANS_ATOUT, "scaled"): _PLAIN,
    (TOUT_ATOUT, "jack_13"): _ALL_TRUMP_HONOURS | {"J": 13, "Q": 2},
    (TOUT_ATOUT, "jack_14"): _ALL_TRUMP_HONOURS | {"J": 14, "Q": 1},
    (TOUT_ATOUT, "scaled"): _TRUMP,
    (TOUT_ATOUT, "scaled_with_last_trick"): _TRUMP,
}


class Values:
    """What the cards are worth in one strain. However they are counted, a deal holds 162."""

    def __init__(self, strain: str, choice: str) -> None:
        self.of_card: dict[Card, int] = {
            card: _SPECIAL.get((strain, choice), _TRUMP if card[0] == strain else _PLAIN).get(
                card[1], 0
            )
            for card in PACK_32
        }
        self._pack = sum(self.of_card.values())
        self._last_trick_scaled = choice == "scaled_with_last_trick"

    def points(self, in_cards: int, *, last_trick: bool) -> int:
        bonus = LAST_TRICK if last_trick else 0
        if self._last_trick_scaled:
            return _scaled(in_cards + bonus, self._pack + LAST_TRICK, ALL_POINTS)
        return _scaled(in_cards, self._pack, ALL_POINTS - LAST_TRICK) + bonus

    @cached_property
    def possible(self) -> list[set[int]]:
        """For each number of tricks, every count that so many cards can come to."""
        sums: list[set[int]] = [{0}] + [set() for _ in PACK_32]
        for value in self.of_card.values():
            for cards in range(len(PACK_32), 0, -1):
                sums[cards] |= {total + value for total in sums[cards - 1]}
        return [
            {
                self.points(total, last_trick=last)
                for total in sums[4 * tricks]
                for last in {tricks > 0, tricks == TRICKS}
            }
            for tricks in range(TRICKS + 1)
        ]


def _scaled(points: int, out_of: int, to: int) -> int:
    return (2 * points * to + out_of) // (2 * out_of)


_values = cache(Values)


def values_option(rules: BeloteRules, strain: str) -> Option[str] | None:
    """The option that says what the cards are worth, in a strain where tables differ."""
    if strain == SANS_ATOUT:
        return rules.play.sans_atout_values
    return rules.play.tout_atout_values if strain == TOUT_ATOUT else None


def values_in(rules: BeloteRules, strain: str) -> Values:
    option = values_option(rules, strain)
    return _values(SUITS[0] if strain == ANY_SUIT else strain, option.value if option else "")
