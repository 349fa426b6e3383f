"""Revokes (Laws 52, 61 to 64 and 67). Each is tried from the start of a trick."""

from tests.simulator.bridge.play import is_honour
from tests.simulator.seats import after, partner, rotation, side


def _revoke(play, seat):
    """Play up to this seat, and fail to follow suit there if that is possible."""
    play.follow_until(seat)
    wrong = [card for card in play.hands[seat] if card not in play.playable(seat)]
    if wrong and not play.penalty_cards_of(seat):
        return play.follow(play.rng.choice(wrong))
    return None


def _plant(play, kind, seat, **facts):
    facts = {"suit": play.led, **facts}
    return play.story.plant(kind, seat, "revoke", trick=play.number, **facts)


def _follower(play):
    return after(play.leader, play.rng.randint(1, 3))


def _establish(play, planted):
    """Both sides play to the next trick before anything else happens."""
    play.revokes.append(planted)
    play.finish_trick()
    play.finish_trick()


def revoke_established(play):
    seat = _follower(play)
    if play.number < 12 and (card := _revoke(play, seat)):
        _establish(play, _plant(play, "revoke_established", seat, card=card, established=True))


def _correct(play, kind, seat, card, /, **attention):
    """The card is replaced, and those who played after it keep or change theirs (62B, 62C)."""
    planted = _plant(play, kind, seat, card=card, established=False, transfer=0, changes={})
    play.story.tell("attention", offender=seat, trick=play.number, **attention)
    order = list(play.trick)
    later = {each: play.take_back(each) for each in order[order.index(seat) + 1 :]}
    play.penalise(seat, play.take_back(seat))
    planted.facts["replacement"] = play.follow()
    changed = False
    for each, old in later.items():
        offending = side(each) == side(seat)
        if offending and not changed:
            play.put(each, old)
            continue
        others = [card for card in play.legal(each) if card != old]
        changed = bool(others) and play.rng.random() < 0.5
        planted.facts["changes"][each] = play.story.choose("change" if changed else "keep")
        if changed:
            play.follow(play.rng.choice(others))
        else:
            play.put(each, old)
        if changed and offending:
            play.penalise(each, old)


def _revoke_and_play_on(play, seat):
    card = play.unrestricted and play.number < 12 and _revoke(play, seat)
    for _ in range(play.rng.randint(0, 4 - len(play.trick)) if card else 0):
        play.follow()
    return card


def revoke_corrected(play):
    seat = _follower(play)
    if card := _revoke_and_play_on(play, seat):
        owns_up = seat != play.dummy and play.rng.random() < 0.5
        speaker = seat if owns_up else play.opponent_of(seat)
        _correct(play, "revoke_corrected", seat, card, seat=speaker)


def dummy_asks_declarer(play):
    seat = play.declarer
    may_ask = play.unrestricted and play.dummy_has_rights and seat != play.leader
    if may_ask and play.number < 12 and (card := _revoke(play, seat)):
        _correct(play, "dummy_asks_declarer", seat, card, seat=play.dummy, question=True)


def dummy_points_out_a_revoke(play):
    """He may not (43A1), and it is corrected all the same."""
    seat = _follower(play)
    if play.dummy_has_rights and play.defends(seat) and (card := _revoke_and_play_on(play, seat)):
        play.story.plant("dummy_points_out_a_revoke", play.dummy, "dummy_spoke", trick=play.number)
        _correct(play, "revoke_corrected", seat, card, seat=play.dummy, essential=True)


def revoke_at_trick_twelve(play):
    """By the fourth hand. It is corrected after the last card, though established (62D1)."""
    seat = rotation(play.leader)[-1]
    if not play.unrestricted or play.owed or not (card := _revoke(play, seat)):
        return
    trick, leader = play.trick, play.leader
    planted = _plant(play, "revoke_at_trick_twelve", seat, card=card, established=True)
    play.revokes.append(planted)
    play.turn_trick()
    for each in rotation(play.leader):
        play.show(each, play.hands[each][0])
    play.story.tell("attention", seat=play.opponent_of(seat), offender=seat, trick=12)
    del play.tricks[-1], play.winners[-1]
    play.trick, play.leader = trick, leader
    play.penalise(seat, play.take_back(seat))
    planted.facts["replacement"] = play.follow()


def penalty_card_not_played(play):
    """An honour is dropped, and its holder then plays another card of the suit led (52)."""
    seat, story = _follower(play), play.story
    if not (play.unrestricted and play.defends(seat) and play.number < 12):
        return
    play.follow_until(seat)
    cards = [card for card in play.hands[seat] if card[0] == play.led]
    if len(cards) < 2 or not (honours := [card for card in cards if is_honour(card)]):
        return
    faced = play.rng.choice(honours)
    story.tell("fault", fault="exposed_card", seat=seat, card=faced, essential=True)
    story.plant("exposed_card", seat, "exposed_card", trick=play.number, card=faced, major=True)
    play.penalise(seat, faced)
    card = play.follow(play.rng.choice([card for card in cards if card != faced]))
    choice = story.choose(play.rng.choice(["accept", "refuse"]))
    facts = {"choice": choice, "card": card, "penalty_card": faced}
    planted = _plant(play, "penalty_card_not_played", seat, **facts)
    if choice == "accept":
        _establish(play, planted)
    else:
        play.penalise(seat, play.take_back(seat))
        play.follow(faced)


def lead_restriction_defied(play):
    """Partner drops an honour, declarer forbids its suit, and the defender leads it (61A)."""
    seat, story = play.leader, play.story
    if not (play.unrestricted and play.defends(seat) and 1 < play.number < 12):
        return
    faced = play.rng.choice(play.hands[partner(seat)])
    barred = [card for card in play.hands[seat] if card[0] == faced[0]]
    if not (is_honour(faced) and 0 < len(barred) < len(play.hands[seat])):
        return
    story.tell("fault", fault="exposed_card", seat=partner(seat), card=faced, essential=True)
    story.plant("exposed_card", partner(seat), "exposed_card", trick=play.number, card=faced)
    choice = story.choose(f"forbid_{faced[0]}", essential=True)
    play.forbidden.add(faced[0])
    card = play.follow(play.rng.choice(barred))
    facts = {"choice": choice, "card": card, "suit": None, "established": True}
    _establish(play, _plant(play, "lead_restriction_defied", seat, **facts))


def missed_trick(play):
    """The fourth hand puts no card, and is left with one at the end (67B1)."""
    seat = rotation(play.leader)[-1]
    if not play.unrestricted or play.owed or play.number > 10 or seat == play.dummy:
        return
    play.follow_until(seat)
    play.story.tell("fault", fault="missed_trick", seat=seat)
    play.revokes.append(_plant(play, "missed_trick", seat, suit=None, established=True))
    play.owed = play.trick, seat
    play.turn_trick()
    play.finish_trick()


REVOKES = [
    revoke_established,
    revoke_corrected,
    dummy_asks_declarer,
    dummy_points_out_a_revoke,
    penalty_card_not_played,
    lead_restriction_defied,
    missed_trick,
]
