"""One whole deal, from the cut to the score."""

from tests.simulator.coinche.faults import STAGES
from tests.simulator.coinche.table import PLAIN_POINTS, Table
from tests.simulator.plan import Plan
from tests.simulator.seats import SEATS, other_side, side
from tests.simulator.story import Story, Truth
from tests.support.dealing import shuffled_hands


def deal(rng, faults):
    """The story, or None if this deal gave no chance for one of the faults."""
    dealer = rng.choice(SEATS)
    story = Story("coinche", {"dealer": dealer}, shuffled_hands(rng, PLAIN_POINTS))
    plan, table = Plan(story, STAGES, faults), Table(rng, story, dealer)
    plan.attempt("dealing", table)
    while not (table.closed or table.void):
        if table.doubling or rng.random() > 0.4 or not plan.attempt("auction", table):
            table.call()
    if not table.void:
        if not table.taker:
            return None
        plan.attempt("after_auction", table)
        _play(rng, plan, table)
    if plan.left:
        return None
    story.truth = Truth(None, None, [], [], {"void": True}, False) if table.void else _truth(table)
    return story


def _play(rng, plan, table):
    while table.number <= 8:
        number = table.number
        if number < 8 and not table.trick and rng.random() < 0.4:
            plan.attempt("play", table)
        if table.void:
            return
        if table.number == number:
            table.finish_trick()
    plan.attempt("after_play", table)


def _truth(table):
    takers, defence, factor = side(table.taker), other_side(table.taker), 2 ** len(table.doubling)
    points = 10 * (side(table.winners[-1]) == takers) + sum(
        table.points(card)
        for trick, winner in zip(table.tricks, table.winners, strict=True)
        if side(winner) == takers
        for card in trick.values()
    )
    made = points >= table.level
    score = {takers: table.level * factor * made, defence: 160 * factor * (not made)}
    result = {"made": made, "score": score | dict.fromkeys(table.late_sides, 0)}
    contract = f"{table.level}{table.trump}{table.doubling}"
    return Truth(contract, table.taker, table.tricks, table.winners, result, True)
