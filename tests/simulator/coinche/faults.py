"""The faults of coinche. Each is planted if the table allows it, or does nothing."""

from tests.simulator.seats import SEATS, after, other_side, partner, side


def _report(table, fault, seat):
    table.story.tell("fault", fault=fault, seat=seat, essential=True)


def _void_call(table, kind, code, seat, call):
    """An illegal call counts for nothing, and the turn stays where it was."""
    table.say(seat, call, essential=seat != table.speaker or call == "X")
    if table.rng.random() < 0.5:
        table.story.tell("attention", seat=after(seat))
    table.story.plant(kind, seat, code, call=call)


def insufficient_bid(table):
    if table.taker:
        bid = f"{table.level}{table.rng.choice('SHDC')}"
        _void_call(table, "insufficient_bid", "insufficient_bid", table.speaker, bid)


def sans_atout_below_capot(table):
    bid = f"{table.level + 10}NT"
    _void_call(table, "sans_atout_below_capot", "inadmissible_bid", table.speaker, bid)


def bid_out_of_turn(table):
    seat = after(table.speaker, table.rng.randint(1, 3))
    _void_call(table, "bid_out_of_turn", "out_of_turn", seat, table.some_bid())


def coinche_of_partner(table):
    """Only its seat tells it from a defender's lawful coinche out of turn."""
    if table.taker == partner(table.speaker):
        _void_call(table, "coinche_of_partner", "inadmissible_double", table.speaker, "X")


def bid_withdrawn(table):
    """A player's first slip is tolerated (I.1)."""
    seat, bid = table.speaker, table.some_bid()
    if all(each.seat != seat for each in table.story.planted):
        table.say(seat, bid)
        _report(table, "bid_slip", seat)
        table.story.plant("bid_withdrawn", seat, "bid_slip", call=bid)


def _may_coinche(table):
    return table.taker and side(table.speaker) != side(table.taker)


def late_surcoinche(table):
    """After more than ten seconds it is void (I.7)."""
    if _may_coinche(table):
        table.call("X", at=table.wait(1))
        table.say(table.speaker, "XX", at=table.wait(15))
        table.story.plant("late_surcoinche", table.speaker, "inadmissible_redouble", seconds=15)
        table.closed = True


def _lead_early(table, kind, **fields):
    table.story.plant(kind, table.leader, "auction_not_closed", card=table.follow(**fields))
    table.closed = True


def early_lead(table):
    if table.taker:
        _lead_early(table, "early_lead")


def coinche_over_an_early_lead(table):
    """The call stands, and the lead is the fault (I.6)."""
    if table.taker and side(table.leader) == side(table.taker):
        _lead_early(table, "coinche_over_an_early_lead")
        table.call("X", table.rng.choice(other_side(table.taker)))


def surcoinche_over_an_early_lead(table):
    """Within its ten seconds (I.7)."""
    if _may_coinche(table) and side(table.leader) != side(table.taker):
        table.call("X", at=table.wait(1))
        _lead_early(table, "surcoinche_over_an_early_lead", at=table.wait(2))
        table.call("XX", table.rng.choice(side(table.taker)), at=table.wait(5))


def misdeal_before_the_lead(table):
    table.story.tell("fault", fault="misdeal")
    table.story.plant("misdeal_before_the_lead", table.dealer, "misdeal", late=False)
    table.void = True


def call_after_the_auction(table):
    if table.trick:  # An early lead has not closed it.
        return
    seat = after(table.taker)
    table.say(seat, bid := table.some_bid(), essential=True)
    table.story.plant("call_after_the_auction", seat, "call_after_auction", call=bid)


def _illegal_card(table):
    """Play on to a seat, and give a card that he may not play, if he has one."""
    for _ in range(table.rng.randint(1, 3)):
        table.follow()
    legal = table.legal(table.turn)
    wrong = [card for card in table.hands[table.turn] if card not in legal]
    return table.rng.choice(wrong) if wrong else None


def _caught(table, kind, seat, card, *codes):
    """Before the next card, so it is taken back (IV.2)."""
    if table.rng.random() < 0.7:
        table.story.tell("attention", seat=table.rng.choice(SEATS))
    else:
        _report(table, "renonce", seat)
    table.story.plant(kind, seat, *codes, trick=table.number, card=card, late=False)


def _late(table, kind, seat, card, code):
    """It stands, and may be pointed out once its trick is over (IV.3)."""
    table.story.plant(kind, seat, code, trick=table.number, card=card, late=True)
    table.late_sides.add(side(seat))
    followed = len(table.trick) < 4
    table.finish_trick()
    if followed and table.rng.random() < 0.5:
        table.story.tell("attention", seat=after(seat))


def illegal_card_caught(table):
    if card := _illegal_card(table):
        table.show(table.turn, card)
        _caught(table, "illegal_card_caught", table.turn, card, "revoke", "renonce")


def illegal_card_replaced(table):
    """Its player mends it at once, and nobody says a word."""
    card = _illegal_card(table)
    if card and len(table.trick) < 3:
        seat, facts = table.turn, {"trick": table.number, "card": card, "late": False}
        table.show(seat, card)
        table.follow(essential=True)
        table.story.plant("illegal_card_replaced", seat, "revoke", "renonce", **facts)


def illegal_card_found_late(table):
    if card := _illegal_card(table):
        seat = table.turn
        _late(table, "illegal_card_found_late", seat, table.follow(card), "revoke")


def _out_of_turn(table, cards_before):
    for _ in range(cards_before):
        table.follow()
    seat = after(table.turn, table.rng.randint(1, 3 - cards_before))
    card = table.rng.choice(table.legal(seat))
    table.show(seat, card, essential=True)
    return seat, card


def out_of_turn_caught(table):
    seat, card = _out_of_turn(table, table.rng.randint(0, 2))
    _caught(table, "out_of_turn_caught", seat, card, "out_of_turn")


def out_of_turn_left(table):
    """It is seen at once (IV.2), and the table leaves it where it is."""
    seat, card = _out_of_turn(table, table.rng.randint(1, 2))
    table.put(seat, card)
    _caught(table, "out_of_turn_left", seat, card, "out_of_turn", "renonce")


def legal_card_changed(table):
    """A card shown is played (III.8), but the table lets him play another."""
    for _ in range(table.rng.randint(0, 3)):
        table.follow()
    seat, legal = table.turn, table.legal(table.turn)
    if len(legal) > 1:
        card, other = table.rng.sample(legal, 2)
        table.show(seat, card)
        _caught(table, "legal_card_changed", seat, card, "changed_card", "renonce")
        table.follow(other)


def wrong_lead_played_to(table):
    seat, card = _out_of_turn(table, 0)
    table.leader = seat
    table.put(seat, card)
    _late(table, "wrong_lead_played_to", seat, card, "out_of_turn")


def second_card_caught(table):
    seat = table.leader
    for _ in range(table.rng.randint(1, 3)):
        table.follow()
    table.show(seat, card := table.rng.choice(table.hands[seat]), essential=True)
    _caught(table, "second_card_caught", seat, card, "out_of_turn")


def _conduct(table, fault):
    seat = table.rng.choice(SEATS)
    table.follow()
    if table.rng.random() < 0.5:
        table.follow()
        table.story.tell("attention", seat=after(seat))
    _report(table, fault, seat)
    table.story.plant(fault, seat, fault, trick=table.number)


def table_talk(table):
    _conduct(table, "table_talk")


def signalling(table):
    _conduct(table, "signalling")


def belote_called(table):
    """These rules have no belote, so it is table talk (III.11)."""
    seat = table.turn
    if any(each.kind == "belote_called" for each in table.story.planted):
        return  # His second word would be the rebelote, and the same fault.
    table.follow()
    table.story.tell("belote", seat=seat, essential=True)
    table.story.plant("belote_called", seat, "table_talk", trick=table.number)


def slow_play(table):
    table.follow(at=table.wait(1))
    table.story.plant("slow_play", table.turn, "slow_play", trick=table.number, seconds=75)
    table.follow(at=table.wait(75))


def _may_have_won(table, team):
    """With the trick just led, or the last two. It would then score, whatever is found (IV.3)."""
    tricks = zip(table.tricks, table.winners, strict=True)
    cards = [card for trick, winner in tricks if side(winner) == team for card in trick.values()]
    points = sum(map(table.points, [*cards, *table.trick.values()]))
    for seat, hand in table.hands.items():
        if table.number == 7:
            points += sum(map(table.points, hand))
        elif seat not in table.trick:
            points += max(map(table.points, hand))
    points += 10 * (table.number == 7)
    return points >= table.level if team == side(table.taker) else 162 - points < table.level


def misdeal_during_the_play(table):
    """The deal is void, and so are the renonces that would have cost its score."""
    if _misdealt(table):
        return
    table.follow()
    if _may_have_won(table, other_side(table.dealer)):
        return
    for earlier in table.story.planted:
        earlier.charged = not earlier.facts.get("late")
    table.story.tell("fault", fault="misdeal")
    table.story.plant("misdeal_during_the_play", table.dealer, "misdeal", trick=table.number)
    table.void = True


def _misdealt(table):
    return any("misdeal" in each.codes for each in table.story.planted)


def misdeal_played_out(table):
    """The table plays on, and the dealer's side scores nothing (IV.3)."""
    if not _misdealt(table):
        table.follow()
        table.story.tell("fault", fault="misdeal")
        table.story.plant("misdeal_played_out", table.dealer, "misdeal", late=True)
        table.late_sides.add(side(table.dealer))


def misdeal_after_the_play(table):
    if _misdealt(table):
        return
    _report(table, "misdeal", table.dealer)
    table.story.plant("misdeal_after_the_play", table.dealer, "misdeal", late=True)
    table.late_sides.add(side(table.dealer))


def wrong_cutter(table):
    table.story.setup["cutter"] = after(table.dealer)
    table.story.plant("wrong_cutter", table.dealer, "irregular_deal")


STAGES = {
    "dealing": [wrong_cutter],
    "auction": [
        insufficient_bid,
        sans_atout_below_capot,
        bid_out_of_turn,
        coinche_of_partner,
        bid_withdrawn,
        late_surcoinche,
        early_lead,
        coinche_over_an_early_lead,
        surcoinche_over_an_early_lead,
        misdeal_before_the_lead,
    ],
    "after_auction": [call_after_the_auction],
    "play": [
        illegal_card_caught,
        illegal_card_replaced,
        illegal_card_found_late,
        out_of_turn_caught,
        out_of_turn_left,
        legal_card_changed,
        wrong_lead_played_to,
        second_card_caught,
        table_talk,
        signalling,
        belote_called,
        slow_play,
        misdeal_during_the_play,
        misdeal_played_out,
    ],
    "after_play": [misdeal_after_the_play],
}
