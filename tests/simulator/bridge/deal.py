"""One whole deal, from the first call to the score."""

from tests.simulator.bridge.auction import Auction
from tests.simulator.bridge.auction_faults import AFTER_THE_AUCTION, DURING_THE_AUCTION
from tests.simulator.bridge.card_faults import LATER_CARDS, OPENING_LEADS
from tests.simulator.bridge.changed_cards import CHANGED_CARDS
from tests.simulator.bridge.claims import CLAIMS
from tests.simulator.bridge.play import RANKS, Play, is_honour
from tests.simulator.bridge.revokes import REVOKES, revoke_at_trick_twelve
from tests.simulator.bridge.scoring import score, transfer
from tests.simulator.plan import Plan
from tests.simulator.seats import SEATS, after, partner
from tests.simulator.story import Story, Truth
from tests.support.dealing import shuffled_hands

STAGES = {
    "auction": DURING_THE_AUCTION,
    "after_auction": AFTER_THE_AUCTION,
    "opening_lead": OPENING_LEADS,
    "play": REVOKES + LATER_CARDS + CHANGED_CARDS,
    "twelfth_trick": [revoke_at_trick_twelve],
    "claim": CLAIMS,
}


def deal(rng, faults):
    """The story, or None if this deal gave no chance for one of the faults."""
    board = rng.randint(1, 16)
    story = Story("bridge", {"board": board}, shuffled_hands(rng, RANKS))
    plan = Plan(story, STAGES, faults)
    auction = _bid(rng, story, plan, SEATS[(board - 1) % 4])
    if not auction.bids:
        return None
    play = _start_play(rng, story, auction)
    plan.attempt("after_auction", auction)
    _play(rng, plan, play)
    if plan.left:
        return None
    story.truth = _truth(board, auction, play)
    return story


def _bid(rng, story, plan, dealer):
    auction = Auction(rng, story, dealer)
    while not auction.over:
        room = len(auction.higher_bids()) > 20 and not auction.must_pass
        if room and rng.random() < 0.4:
            plan.attempt("auction", auction)
        if not auction.over:
            auction.call()
    return auction


def _start_play(rng, story, auction):
    play = Play(rng, story, auction.bids[-1][1][1:], auction.declarer)
    for seat in filter(play.defends, auction.to_compare):
        if story.choose(rng.choice(["comparable", "not_comparable"])) == "not_comparable":
            auction.withdrew.append(seat)
    for seat in filter(play.defends, auction.withdrew):
        play.may_forbid[partner(seat)] = auction.suits_not_named(seat)
    for seat, card in auction.shown:
        play.penalise(seat, card, major=is_honour(card))
    return play


def _play(rng, plan, play):
    while play.number <= 13 and play.claimed is None:
        number = play.number
        if number == 12 and plan.wants("twelfth_trick"):
            plan.attempt("twelfth_trick", play)
        elif not plan.attempt("opening_lead", play) and rng.random() < 0.3:
            plan.attempt("play" if plan.wants("play") else "claim", play)
        if play.number == number and play.claimed is None:
            play.finish_trick()
    if play.owed:
        trick, seat = play.owed
        trick[seat] = play.hands[seat].pop()
        play.show(seat, trick[seat])
    if play.revokes and rng.random() < 0.5 and play.claimed is None:
        play.story.tell("attention", seat=play.opponent_of(play.revokes[0].seat))


def _truth(board, auction, play):
    bid, doubling, declarer = auction.bids[-1][1], auction.doubling, play.declarer
    won = play.declarer_tricks()
    total = won if play.claimed is None else play.claimed
    winners = play.winners + [declarer] * (total - won)
    gained = transfer(play.revokes, winners + [after(declarer)] * (13 - len(winners)), declarer)
    result = {
        "table_tricks": total,
        "transferred": abs(gained),
        "declarer_tricks": total + gained,
        "score": score(bid, doubling, declarer, board, total + gained),
    }
    return Truth(bid + doubling, declarer, play.tricks, play.winners, result, play.claimed is None)
