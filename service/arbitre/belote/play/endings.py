"""The ways in which the trick in hand may end after a misdeal, from the cards that are known.

The hands may be uneven, so counting cannot tell who holds a card, or that he holds any (IV.3).
"""

from collections.abc import Iterator, Sequence, Set

from arbitre.belote.options import BeloteRules
from arbitre.belote.play.duties import duty_of
from arbitre.belote.play.renonces import partner_card
from arbitre.belote.play.values import RANKINGS, TRICKS, values_in
from arbitre.core.cards import Card, in_order
from arbitre.core.seats import ROTATION, SEATS, Seat
from arbitre.core.tricks import CardPlay, Trick, best_card


def endings(rules: BeloteRules, strain: str, play: CardPlay) -> Iterator[list[Trick]]:
    """The tricks once the open one or the last is over, or the last two if every hand is given.

    It looks no further, so there are at most 7 x 7 x 7 of them.
    """
    done = [trick for trick in play.tricks if trick.winner]
    all_known = len(play.dealt) == len(SEATS)
    to_the_end = TRICKS - len(done) <= (2 if all_known else 1)
    count = TRICKS if to_the_end else len(play.tricks)
    unseen = play.pack.difference(play.played, play.holder)
    held = {seat: play.seen(seat) for seat in SEATS}
    worth = values_in(rules, strain).of_card

    def choices(seat: Seat, trick: Trick, gone: Set[Card]) -> Set[Card]:
        hand = (held[seat] if seat in play.dealt else held[seat] | unseen) - gone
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
        tricks: list[Trick], trick: Trick, to_play: Sequence[Seat], gone: Set[Card]
    ) -> Iterator[list[Trick]]:
        if len(tricks) == count:
            yield tricks
        elif to_play:
            seat, *later = to_play
            for card in choices(seat, trick, gone):
                longer = Trick([*trick.seats, seat], [*trick.cards, card])
                yield from go_on(tricks, longer, later, gone | {card})
            if not held[seat] - gone:  # His hand may be empty.
                yield from go_on(tricks, trick, later, gone)
        elif trick.cards:
            winner = trick.seats[trick.cards.index(best_card(trick.cards, RANKINGS[strain]))]
            # As in ``closed_short``, the last trick takes any card that is left over.
            left_over = play.pack.difference(play.played, gone) if len(tricks) == TRICKS - 1 else ()
            won = Trick(trick.seats, [*trick.cards, *left_over], winner)
            yield from go_on([*tricks, won], Trick([], []), ROTATION[winner], gone)

    begun = play.open or Trick([], [])
    waiting = [seat for seat in ROTATION[play.turn] if seat not in begun.seats]
    return go_on(done, begun, waiting, frozenset())
