"""The ways in which the trick in hand may end, from the cards that are known."""

from collections.abc import Iterator, Mapping, Set

from arbitre.belote.options import BeloteRules
from arbitre.belote.play.duties import duty_of
from arbitre.belote.play.renonces import partner_card
from arbitre.belote.play.values import RANKINGS, TRICKS, values_in
from arbitre.core.cards import Card, in_order
from arbitre.core.seats import ROTATION, SEATS, Seat
from arbitre.core.tricks import CardPlay, Trick, best_card


def endings(rules: BeloteRules, strain: str, play: CardPlay) -> Iterator[list[Trick]]:
    """The tricks once the open one or the last is over, or the last two if every hand is known.

    It looks no further, so there are at most 7 x 7 x 7 of them.
    """
    known, done = play.unplayed(), [trick for trick in play.tricks if trick.winner]
    all_known = len(known) == len(SEATS)
    to_the_end = TRICKS - len(done) <= (2 if all_known else 1)
    count = TRICKS if to_the_end else len(play.tricks)
    unseen = play.pack.difference(play.played, play.holder, *known.values())
    hands: Mapping[Seat, Set[Card]] = {s: known.get(s, unseen | play.seen(s)) for s in SEATS}
    worth = values_in(rules, strain).of_card

    def choices(seat: Seat, trick: Trick, gone: Set[Card]) -> Set[Card]:
        hand = hands[seat] - gone
        if all_known:
            partners = partner_card(trick, seat, len(trick.cards))
            return duty_of(rules, strain, hand, trick.cards, partners).cards
        if len(hand) <= len(SEATS):
            return hand
        # The worst for the other side is to lose the trick, or to win it with little in it.
        cards = in_order(hand)
        strongest = max(cards, key=RANKINGS[strain][(trick.cards or cards)[0][0]].__getitem__)
        return {strongest, *sorted(cards, key=worth.__getitem__)[: len(SEATS)]}

    def go_on(
        tricks: list[Trick], trick: Trick, turn: Seat, gone: Set[Card]
    ) -> Iterator[list[Trick]]:
        if len(tricks) == count:
            yield tricks
        elif len(trick.cards) == len(SEATS):
            winner = trick.seats[trick.cards.index(best_card(trick.cards, RANKINGS[strain]))]
            won = Trick(trick.seats, trick.cards, winner)
            yield from go_on([*tricks, won], Trick([], []), winner, gone)
        else:
            seat = next(each for each in ROTATION[turn] if each not in trick.seats)
            for card in choices(seat, trick, gone):
                longer = Trick([*trick.seats, seat], [*trick.cards, card])
                yield from go_on(tricks, longer, seat, gone | {card})

    return go_on(done, play.open or Trick([], []), play.turn, frozenset())
