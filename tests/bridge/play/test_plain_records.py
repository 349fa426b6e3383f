"""Records with no attention and no choice: whatever the table did, the tricks stand as played."""

import random

import pytest

from tests.support.bridge_table import HANDS, revokes
from tests.support.client import codes
from tests.support.dealing import BRIDGE_RANKS, SEATS, shuffled_hands

FOUR_SPADES = {"board": 1, "contract": "4S", "declarer": "S"}
RANKS = "23456789TJQKA"


def careless_play(rng, hands):
    """South plays in spades. Gives the tricks, their winners, and each revoke."""
    left, leader = {seat: list(hand) for seat, hand in hands.items()}, "W"
    tricks, winners, revoked = [], [], []
    for number in range(1, 14):
        # Never both slips on one trick: the rightful leader's early card would be the lead (53B).
        slip = rng.choices([None, "lead", "order"], [8, 1, 1])[0]
        if slip == "lead" and number < 13:
            leader = rng.choice(SEATS)
        first, *others = ("NESW" * 2)["NESW".index(leader) :][:4]
        trick, led = {}, None
        for seat in [first, *(rng.sample(others, 3) if slip == "order" else others)]:
            following = [card for card in left[seat] if card[0] == led]
            card = rng.choice(left[seat] if rng.random() < 0.04 else following or left[seat])
            if following and card not in following:
                revoked.append((number, seat, led))
            left[seat].remove(card)
            trick[seat], led = card, led or card[0]
        power = {s: (c[0] == "S", c[0] == led, RANKS.index(c[1])) for s, c in trick.items()}
        leader = max(trick, key=power.get)
        tricks.append(trick)
        winners.append(leader)
    return tricks, winners, revoked


def final_total(winners, revoked):
    """Law 64, from the last trick back: each trick won pays a debt that is no later than it."""
    total, sides = sum(seat in "NS" for seat in winners), {seat in "NS" for _, seat, _ in revoked}
    if len(sides) != 1:
        return total
    firsts = {(seat, suit): number for number, seat, suit in reversed(revoked)}
    debts = sorted(
        number
        for (seat, _), number in firsts.items()
        if seat != "N" and number != 12
        for _ in range(2 if winners[number - 1] == seat else 1)
    )
    won, paid = [n for n, seat in enumerate(winners, 1) if (seat in "NS") in sides], 0
    for number in reversed(debts):
        if won and won[-1] >= number:
            won.pop()
            paid += 1
    return total - paid if True in sides else total + paid


def test_several_revokes_among_cards_out_of_turn(api):
    rng = random.Random(64)
    for _ in range(150):
        hands = shuffled_hands(rng, BRIDGE_RANKS)
        tricks, winners, revoked = careless_play(rng, hands)
        for record in (
            {"hands": hands, "cards": [card for trick in tricks for card in trick.values()]},
            {"tricks": [{"seats": [*trick], "cards": [*trick.values()]} for trick in tricks]},
        ):
            ruling = api.bridge(**FOUR_SPADES, **record)
            assert [(f["trick"], f["seat"], f["suit"]) for f in revokes(ruling)] == revoked
            assert ruling["result"]["declarer_tricks"] == final_total(winners, revoked)


@pytest.mark.parametrize(
    "leader", [pytest.param("N", id="dummy"), pytest.param("S", id="declarer")]
)
def test_a_first_trick_led_by_the_declaring_side_accuses_nobody_of_a_revoke(api, leader):
    tricks = [{"leader": leader, "cards": ["SK", "S2", "S7", "SA"]}, {"cards": ["CA", "C9"]}]
    ruling = api.bridge(**FOUR_SPADES, tricks=tricks)
    assert [each["cards"] for each in ruling["tricks"]] == [each["cards"] for each in tricks]
    assert [each["clauses"] for each in ruling["findings"]] == [["41A", "54E"]]
    assert codes(ruling["assumptions"]) == ["wrong_side_led"]


def test_a_card_that_the_declaring_side_took_back_is_no_lead(api):
    ruling = api.bridge(**FOUR_SPADES, hands=HANDS, cards="H4  H8 HA H3 H4", declarer_tricks=10)
    assert codes(ruling["findings"]) == ["exposed_card"]


@pytest.mark.parametrize(
    ("hands", "seats"),
    [
        pytest.param(HANDS, None, id="hands given"),
        pytest.param(None, ["W", "N", "S"], id="seats given"),
    ],
)
def test_a_trick_of_three_cards_is_defective(api, hands, seats):
    tricks = [{"cards": ["H8", "HA", "H4"], "seats": seats}, {"cards": ["S3", "S6", "SA", "S2"]}]
    deal = {**FOUR_SPADES, "hands": hands, "tricks": tricks, "declarer_tricks": 9}
    ruling = api.bridge(**deal)
    assert [(f["seat"], f["duty"], f["transfer"]) for f in ruling["findings"]] == [
        ("E", "play_a_card", 1)
    ]
    assert api.send("POST", "/v1/bridge/export", json={"deals": [deal]}).status_code == 200


@pytest.mark.parametrize(
    ("deal", "pointer", "words"),
    [
        pytest.param(
            {"tricks": ["H8 HA H4", "S3"]},
            "/tricks/0/cards",
            "who played",
            id="three cards and no hands",
        ),
        pytest.param(
            {"tricks": ["H8 HA", "S3"], "hands": HANDS},
            "/tricks/0/cards",
            "four cards",
            id="two cards",
        ),
        pytest.param(
            {"tricks": ["H8 HA H3 HK", "S3"], "hands": HANDS},
            "/tricks/0/cards/3",
            "West",
            id="two cards of one hand",
        ),
    ],
)
def test_tricks_that_would_leave_a_guess(api, deal, pointer, words):
    at, detail = api.refusal("/v1/bridge/deal", FOUR_SPADES | deal)
    assert (at, words in detail) == (pointer, True)
