"""Cards that go back or turn up (Laws 45, 58 and 67B2), each tried from the start of a trick."""

from tests.simulator.bridge.play import is_honour
from tests.simulator.seats import after


def _two_legal_cards(play, seat):
    """Play up to this seat, and give two cards that it may play, if it has them."""
    if not play.unrestricted or play.number > 11:
        return None
    play.follow_until(seat)
    legal = play.legal(seat)
    return play.rng.sample(legal, 2) if len(legal) > 1 else None


def _wrong_card_from_dummy(play, kind, seat, code):
    """Dummy's card is replaced, and a defender who has played since may change his (47D)."""
    if play.dummy == play.leader or not (cards := _two_legal_cards(play, play.dummy)):
        return
    story, defender = play.story, after(play.dummy)
    play.follow(cards[0])
    followed = defender not in play.trick and play.rng.random() < 0.6 and play.follow()
    story.tell("fault", fault=kind)
    if kind == "dummy_unbidden":
        story.tell("attention", seat=play.declarer)
    planted = story.plant(kind, seat, code, trick=play.number, card=cards[0], replacement=cards[1])
    if followed:
        play.take_back(defender)
    play.take_back(play.dummy)
    play.follow(cards[1])
    if followed:
        card = play.rng.choice(play.legal(defender))
        planted.choice = story.choose("keep" if card == followed else "change")
        if card != followed:
            play.show(defender, card)
        play.put(defender, card)


def dummy_unbidden(play):
    """Dummy puts out a card that declarer did not name (45D)."""
    _wrong_card_from_dummy(play, "dummy_unbidden", play.dummy, "dummy_played")


def dummy_misnamed(play):
    """By a slip of the tongue (45C4(b))."""
    _wrong_card_from_dummy(play, "dummy_misnamed", play.declarer, "misnamed_card")


def two_cards_at_once(play):
    """The player picks one, and a defender's other is a penalty card (58B2)."""
    seat, story = after(play.leader, play.rng.randint(0, 3)), play.story
    if seat == play.dummy or not (cards := _two_legal_cards(play, seat)):
        return
    play.show(seat, cards[0])
    story.tell("fault", fault="second_card", seat=seat, card=cards[1], essential=True)
    picked, other = play.rng.sample(cards, 2)
    choice = story.choose(f"play_{picked}", essential=picked != cards[0])
    facts = {"trick": play.number, "choice": choice, "card": other}
    story.plant("two_cards_at_once", seat, "exposed_card", **facts)
    play.put(seat, picked)
    play.penalise(seat, other, major=is_honour(other))


def extra_card_found_late(play):
    """It lay under another for a whole trick, in which its holder did not miss it (67B2)."""
    seat = after(play.leader, play.rng.randint(0, 3))
    if seat == play.dummy or not play.unrestricted or play.owed or play.number > 10:
        return
    number = play.number
    play.finish_trick()
    play.finish_trick()
    card = play.rng.choice(play.hands[seat])
    play.story.tell("fault", fault="extra_card", seat=seat, card=card, trick=number, essential=True)
    play.story.plant("extra_card_found_late", seat, "extra_card", trick=number, card=card)


CHANGED_CARDS = [dummy_unbidden, dummy_misnamed, two_cards_at_once, extra_card_found_late]
