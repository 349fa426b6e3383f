"""Irregular calls (Laws 24 to 39). Each is planted if the auction allows it, or does nothing."""

from tests.simulator.bridge.auction import BIDS
from tests.simulator.seats import after, partner, side


def _director_called(auction, offender):
    if auction.rng.random() < 0.5:
        auction.story.tell("attention", seat=after(offender))


def _compare(auction, seat, duty):
    """The director compares the new call with the one withdrawn (23A)."""
    verdict = auction.story.choose(auction.rng.choice(["comparable", "not_comparable"]))
    if verdict == "not_comparable":
        auction.must_pass[partner(seat)] = duty
        auction.withdrew.append(seat)
    return verdict == "comparable"


def _insufficient(auction, kind, choice):
    seat = auction.turn
    bid = auction.rng.choice(BIDS[: -len(auction.higher_bids())][-4:])
    auction.say(seat, bid)
    _director_called(auction, seat)
    auction.story.choose(choice)
    return auction.story.plant(kind, seat, "insufficient_bid", choice=choice, call=bid)


def insufficient_bid_accepted(auction):
    if auction.bids:
        planted = _insufficient(auction, "insufficient_bid_accepted", "accept")
        auction.stand(planted.seat, planted.facts["call"])


def insufficient_bid_made_good(auction):
    if auction.bids:
        facts = _insufficient(auction, "insufficient_bid_made_good", "refuse").facts
        cheapest = next(bid for bid in auction.higher_bids() if bid[1:] == facts["call"][1:])
        facts["replacement"] = auction.call(cheapest)


def insufficient_bid_replaced(auction):
    if not auction.bids:
        return
    planted = _insufficient(auction, "insufficient_bid_replaced", "refuse")
    facts = planted.facts
    others = [bid for bid in auction.higher_bids()[:5] if bid[1:] != facts["call"][1:]]
    facts["replacement"] = auction.call(auction.rng.choice([*others, "pass"]))
    facts["comparable"] = _compare(auction, planted.seat, "throughout")


def _out_of_turn(auction, kind, seat, call, choice):
    auction.say(seat, call, essential=True)
    _director_called(auction, seat)
    auction.story.choose(choice)
    facts = {"call": call, "turn": auction.turn}
    return auction.story.plant(kind, seat, "out_of_turn", choice=choice, **facts).facts


def _early_caller(auction, places):
    """Whoever calls too soon here is sure to get his turn."""
    if [call for _, call in auction.calls[-1:]] != ["pass"]:
        return after(auction.turn, places)
    return None


def call_out_of_turn_accepted(auction):
    seat, bid = after(auction.turn, auction.rng.choice([1, 2])), auction.some_bid()
    _out_of_turn(auction, "call_out_of_turn_accepted", seat, bid, "accept")
    auction.stand(seat, bid)
    auction.call()


def pass_out_of_turn(auction):
    """At the right-hand opponent's turn, so the offender passes next time (30A)."""
    if seat := _early_caller(auction, 1):
        _out_of_turn(auction, "pass_out_of_turn", seat, "pass", "refuse")
        auction.must_pass[seat] = "once"
        auction.call()
        auction.call()


def bid_at_opponents_turn(auction):
    """It is repeated if that opponent passes (31A)."""
    if not (seat := _early_caller(auction, 1)):
        return
    bid = auction.some_bid()
    facts = _out_of_turn(auction, "bid_at_opponents_turn", seat, bid, "refuse")
    facts["opponents_call"] = auction.call()
    if facts["opponents_call"] == "pass":
        facts["replacement"] = auction.call(bid)
    else:
        facts["replacement"] = auction.call()
        facts["comparable"] = _compare(auction, seat, "once")


def bid_at_partners_turn(auction):
    """Or by the fourth hand before the dealer has called (31B)."""
    if not (seat := _early_caller(auction, 2 if auction.calls else auction.rng.choice([2, 3]))):
        return
    facts = _out_of_turn(auction, "bid_at_partners_turn", seat, auction.some_bid(), "refuse")
    while auction.turn != seat:
        auction.call()
    facts["replacement"] = auction.call()
    facts["comparable"] = _compare(auction, seat, "once")


def _second_call(auction):
    seat, first = auction.turn, auction.some_bid()
    second = auction.some_bid(but=first)
    auction.say(seat, first)
    auction.say(seat, second, essential=True)
    return seat, {"call": first, "replacement": second}


def slip_of_the_tongue(auction):
    seat, facts = _second_call(auction)
    choice = auction.story.choose("unintended", essential=True)
    auction.story.plant("slip_of_the_tongue", seat, choice=choice, charged=False, **facts)
    auction.stand(seat, facts["replacement"])


def slip_after_the_next_call(auction):
    """It is mended before partner calls, and the next player may change his call (25A6)."""
    seat, story, first = auction.turn, auction.story, auction.some_bid()
    facts = {"call": first, "replacement": auction.some_bid(but=first)}
    auction.say(seat, first)
    auction.say(after(seat), "pass")
    auction.say(seat, facts["replacement"], essential=True)
    story.choose("unintended", essential=True)
    auction.stand(seat, facts["replacement"])
    choice = story.choose(auction.rng.choice(["keep", "change"]))
    story.plant("slip_after_the_next_call", seat, choice=choice, charged=False, **facts)
    if choice == "keep":
        auction.stand(after(seat), "pass")
    else:
        auction.call(auction.some_bid())


def change_of_mind(auction):
    seat, facts = _second_call(auction)
    auction.story.choose("deliberate")
    choice = auction.rng.choice(["accept", "refuse"])
    auction.story.choose(choice, essential=choice == "refuse")
    auction.story.plant("change_of_mind", seat, "change_of_call", choice=choice, **facts)
    auction.stand(seat, facts["replacement" if choice == "accept" else "call"])
    auction.to_compare.append(seat)


def inadmissible_double(auction):
    """Of partner's bid. It is cancelled before the next call (36B)."""
    seat = auction.turn
    if not auction.bids or side(auction.bids[-1][0]) != side(seat):
        return
    auction.say(seat, "X")
    auction.story.tell("attention", seat=after(seat))
    auction.story.plant("inadmissible_double", seat, "inadmissible_double", call="X")
    auction.must_pass[partner(seat)] = "throughout"
    auction.to_compare.append(seat)
    auction.call()


def bid_above_seven(auction):
    if not auction.bids:
        return
    seat = auction.turn
    auction.say(seat, "8C")
    auction.story.tell("attention", seat=after(seat))
    auction.story.plant("bid_above_seven", seat, "inadmissible_bid", call="8C")
    auction.stand(seat, "pass")
    auction.must_pass |= dict.fromkeys(side(seat), "throughout")
    auction.withdrew.append(seat)


def forced_pass_ignored(auction):
    """The bid becomes a pass, and both partners pass from then on (37B)."""
    if not auction.bids or not (seat := _early_caller(auction, 1)):
        return
    _out_of_turn(auction, "pass_out_of_turn", seat, "pass", "refuse")
    auction.story.essential.add(len(auction.story.events) - 1)
    auction.call()
    auction.say(seat, bid := auction.some_bid())
    auction.story.tell("attention", seat=after(seat))
    auction.story.plant("forced_pass_ignored", seat, "forced_pass_ignored", call=bid)
    auction.stand(seat, "pass")
    auction.must_pass |= dict.fromkeys(side(seat), "throughout")
    auction.withdrew.append(seat)


def card_in_the_auction(auction):
    """An honour silences partner once (24B)."""
    if not auction.calls:
        return
    seat = auction.rng.choice("NESW")
    card = auction.rng.choice(auction.story.hands[seat])
    auction.story.tell("fault", fault="exposed_card", seat=seat, card=card, essential=True)
    auction.story.plant("card_in_the_auction", seat, "exposed_card", card=card)
    auction.shown.append((seat, card))
    if card[1] in "TJQKA":
        auction.must_pass[partner(seat)] = "once"


def card_before_the_auction(auction):
    """It goes back, and restricts nobody (16D)."""
    if not auction.story.events:
        seat = auction.rng.choice("NESW")
        card = auction.rng.choice(auction.story.hands[seat])
        auction.story.tell("fault", fault="exposed_card", seat=seat, card=card, essential=True)
        auction.story.plant("card_before_the_auction", seat, "exposed_card", card=card)


def call_after_the_auction(auction):
    """A pass, which costs nothing (39B)."""
    seat = auction.turn
    auction.say(seat, "pass")
    auction.story.plant("call_after_the_auction", seat, "call_after_auction", call="pass")


DURING_THE_AUCTION = [
    insufficient_bid_accepted,
    insufficient_bid_made_good,
    insufficient_bid_replaced,
    call_out_of_turn_accepted,
    pass_out_of_turn,
    bid_at_opponents_turn,
    bid_at_partners_turn,
    slip_of_the_tongue,
    slip_after_the_next_call,
    change_of_mind,
    inadmissible_double,
    bid_above_seven,
    forced_pass_ignored,
    card_in_the_auction,
    card_before_the_auction,
]
AFTER_THE_AUCTION = [call_after_the_auction]
