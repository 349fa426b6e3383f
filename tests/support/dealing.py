"""Random deals, played by rules written apart from the service's so as to check it."""

from typing import NamedTuple

SEATS = "NESW"
BRIDGE_RANKS = "23456789TJQKA"


class Played(NamedTuple):
    request: dict
    winners: list
    revoke: tuple | None  # Seat, trick number and card.


def shuffled_hands(rng, ranks):
    pack = [suit + rank for suit in "SHDC" for rank in ranks]
    rng.shuffle(pack)
    return {seat: pack[place::4] for place, seat in enumerate(SEATS)}


def play_out(rng, hands, leader, legal, strength, revoke_from=None):
    """Play a deal out. With ``revoke_from``, revoke at the first chance from that trick on."""
    left = {seat: list(hand) for seat, hand in hands.items()}
    cards, winners, revoke = [], [], None
    for number in range(1, len(hands["N"]) + 1):
        seats = (SEATS * 2)[SEATS.index(leader) :][:4]
        trick = []
        for seat in seats:
            allowed = legal(left[seat], trick)
            barred = [card for card in left[seat] if card not in allowed]
            if (
                barred
                and not revoke
                and revoke_from
                and number >= revoke_from
                and rng.random() < 0.5
            ):
                revoke = seat, number, (card := rng.choice(barred))
            else:
                card = rng.choice(allowed)
            left[seat].remove(card)
            trick.append(card)
        strengths = [strength(card, trick[0][0]) for card in trick]
        leader = seats[strengths.index(max(strengths))]
        winners.append(leader)
        cards += trick
    return cards, winners, revoke


def bridge_deal(rng, revoke_from=None):
    hands = shuffled_hands(rng, BRIDGE_RANKS)
    board, waits = rng.randint(1, 32), rng.randint(0, 3)
    strain, level = rng.choice(["C", "D", "H", "S", "NT"]), rng.randint(2, 6)
    calls = ["pass"] * waits + [f"1{strain}", "pass", f"{level}{strain}"]
    calls += rng.choice([[], [], ["X"], ["X", "XX"]]) + ["pass"] * 3

    def legal(hand, trick):
        return [card for card in hand if trick and card[0] == trick[0][0]] or hand

    def strength(card, led):
        return card[0] == strain, card[0] == led, BRIDGE_RANKS.index(card[1])

    leader = SEATS[(board + waits) % 4]
    cards, winners, revoke = play_out(rng, hands, leader, legal, strength, revoke_from)
    return Played({"board": board, "hands": hands, "calls": calls, "cards": cards}, winners, revoke)


def coinche_deal(rng, revoke_from=None):
    """A random coinche deal, under the lanespirit rules."""
    hands = shuffled_hands(rng, "789TJQKA")
    dealer, waits, trump = rng.randrange(4), rng.randint(0, 3), rng.choice("SHDC")
    calls = ["pass"] * waits + [f"{rng.randrange(80, 170, 10)}{trump}"]
    calls += rng.choice([["pass"] * 4, ["pass"] * 4, ["X", "pass", "pass"], ["X", "XX"]])
    request = {"dealer": SEATS[dealer], "hands": hands, "calls": calls}
    return _played_in(trump, rng, request, revoke_from, rise_over_partner=True)


def belote_deal(rng, revoke_from=None):
    """A random deal of classic belote, taken in either round, under the federation's rules."""
    hands = shuffled_hands(rng, "789TJQKA")
    dealer, waits = rng.randrange(4), rng.randrange(8)
    turned = rng.choice(hands[SEATS[(dealer + 1 + waits) % 4]])
    trump = turned[0] if waits < 4 else rng.choice("SHDC".replace(turned[0], ""))
    calls = ["pass"] * waits + [trump]
    request = {"dealer": SEATS[dealer], "hands": hands, "turned": turned, "calls": calls}
    return _played_in(trump, rng, request, revoke_from, rise_over_partner=False)


DEALERS = {"bridge": bridge_deal, "coinche": coinche_deal, "belote": belote_deal}


def _played_in(trump, rng, request, revoke_from, *, rise_over_partner):
    def strength(card, led):
        order = "78QKTA9J" if card[0] == trump else "789JQKTA"
        return card[0] == trump, card[0] == led, order.index(card[1])

    def legal(hand, trick):
        if not trick:
            return hand
        led = trick[0][0]
        best = max(trick, key=lambda card: strength(card, led))
        trumps = [card for card in hand if card[0] == trump]
        rising = [card for card in trumps if strength(card, led) > strength(best, led)] or trumps
        if following := [card for card in hand if card[0] == led]:
            return rising if led == trump else following
        if len(trick) > 1 and best == trick[-2]:
            return (
                [card for card in hand if card[0] != trump] + rising if rise_over_partner else hand
            )
        return rising or hand

    leader = SEATS[(SEATS.index(request["dealer"]) + 1) % 4]
    cards, winners, revoke = play_out(rng, request["hands"], leader, legal, strength, revoke_from)
    return Played(request | {"cards": cards}, winners, revoke)


def without_hands(request):
    return {field: value for field, value in request.items() if field != "hands"}
