"""Cards shown or played out of turn (Laws 45 to 58). Each is tried from the start of a trick."""

from tests.simulator.bridge.play import is_honour, rank
from tests.simulator.seats import SUITS, after, partner


def _out_of_turn(play, kind, seat, card, **facts):
    play.show(seat, card, essential=True)
    facts |= {"trick": play.number, "card": card, "turn": play.turn}
    return play.story.plant(kind, seat, "out_of_turn", **facts)


def _wrong_lead(play, kind, seat):
    planted = _out_of_turn(play, kind, seat, play.rng.choice(play.hands[seat]))
    return planted, planted.facts["card"]


def _director_called(play, offender):
    if (chance := play.rng.random()) < 0.5:
        named = {"offender": offender} if chance < 0.2 else {}
        play.story.tell("attention", seat=play.opponent_of(offender), **named)


def _let_lead_stand(play, seat, card):
    play.leader = seat
    play.put(seat, card)


def opening_lead_out_of_turn(play):
    """Declarer has five options (54)."""
    if play.number > 1 or not play.unrestricted:
        return
    seat = partner(play.leader)
    planted, card = _wrong_lead(play, "opening_lead_out_of_turn", seat)
    _director_called(play, seat)
    option = play.rng.choice(["accept", "become_dummy", "require", "forbid", "free_lead"])
    if option in ("accept", "become_dummy"):
        planted.choice = play.story.choose(option, essential=option == "become_dummy")
        _let_lead_stand(play, seat, card)
        play.declarer = play.dummy if option == "become_dummy" else play.declarer
    else:
        play.penalise(seat, card)
        planted.choice, play.options_stated = play.penalty_card_option([option]), True


def dummy_seen_after_wrong_lead(play):
    """Declarer must then accept the lead (54C)."""
    if play.number == 1 and play.unrestricted:
        seat = partner(play.leader)
        _, card = _wrong_lead(play, "dummy_seen_after_wrong_lead", seat)
        play.story.tell("fault", fault="dummy_seen")
        _let_lead_stand(play, seat, card)


def opening_lead_by_declarer(play):
    """It is no lead, and goes back (54E)."""
    if play.number == 1 and play.unrestricted:
        planted, _ = _wrong_lead(play, "opening_lead_by_declarer", play.declarer)
        planted.codes += ("exposed_card",)
        _director_called(play, play.declarer)


def _wrong_leader(play):
    if play.unrestricted and 1 < play.number < 13:
        return after(play.leader, play.rng.randint(1, 3))
    return None


def lead_out_of_turn_accepted(play):
    if seat := _wrong_leader(play):
        planted, card = _wrong_lead(play, "lead_out_of_turn_accepted", seat)
        _director_called(play, seat)
        planted.choice = play.story.choose("accept")
        _let_lead_stand(play, seat, card)


def lead_out_of_turn_refused(play):
    if seat := _wrong_leader(play):
        planted, card = _wrong_lead(play, "lead_out_of_turn_refused", seat)
        _director_called(play, seat)
        planted.choice = play.story.choose("refuse")
        play.penalise(seat, card)


def claim_after_wrong_lead(play):
    """Declarer claims before he chooses. The four play on (68D2), and he then refuses the lead."""
    if (seat := _wrong_leader(play)) and play.defends(seat):
        planted, card = _wrong_lead(play, "claim_after_wrong_lead", seat)
        total = play.declarer_tricks() + 14 - play.number
        play.story.tell("claim", seat=play.declarer, declarer_tricks=total)
        play.story.tell("attention", seat=seat, about="claim")
        play.story.choose("play_on")
        planted.choice = play.story.choose("refuse")
        play.penalise(seat, card)


def lead_taken_back(play):
    """A lead comes before declarer's option (49), or defies it and is corrected (62A).

    Either way it becomes a penalty card, so a record with no choices may be read as the other.
    """
    seat, rng, story = play.leader, play.rng, play.story
    if play.owed or not (play.unrestricted and play.defends(seat) and play.number < 12):
        return
    faced = rng.choice(play.hands[partner(seat)])
    in_suit = [card for card in play.hands[seat] if card[0] == faced[0]]
    others = [card for card in play.hands[seat] if card[0] != faced[0]]
    if not (is_honour(faced) and in_suit and others):
        return
    story.tell("fault", fault="exposed_card", seat=partner(seat), card=faced, essential=True)
    story.plant("exposed_card", partner(seat), "exposed_card", trick=play.number, card=faced)
    option, defied = rng.choice(["require", "forbid"]), rng.random() < 0.5
    card = rng.choice(others if option == "require" else in_suit)
    if defied:
        story.choose(f"{option}_{faced[0]}")
    play.show(seat, card)
    story.tell("attention", seat=play.declarer)
    if not defied:
        story.choose(f"{option}_{faced[0]}")
    story.plant("lead_taken_back", seat, "exposed_card", "revoke", trick=play.number, card=card)
    play.penalise(seat, card)
    play.required = faced[0] if option == "require" else None
    play.forbidden = {faced[0]} if option == "forbid" else set()
    play.options_stated = True
    play.follow()


def lead_out_of_turn_ignored(play):
    """The opponent whose lead it is leads anyway, so the card goes back at no cost (53B)."""
    if _wrong_leader(play):
        _wrong_lead(play, "lead_out_of_turn_ignored", after(play.leader))


def told_to_lead(play):
    """An opponent said that it was his lead, so the card goes back at no cost (47E1)."""
    if seat := _wrong_leader(play):
        _wrong_lead(play, "told_to_lead", seat)
        play.story.tell("fault", fault="told_to_lead")


def _restrict_partner(play, planted):
    """The early card is a penalty card, and declarer names partner's card (57A)."""
    seat, rng = partner(planted.seat), play.rng
    play.penalise(planted.seat, planted.facts["card"])
    suit = rng.choice([suit for suit in SUITS if suit != play.led])
    option = rng.choice(["highest", "lowest", f"require_{suit}", f"forbid_{suit}"])
    _director_called(play, planted.seat)
    planted.choice = play.story.choose(option)
    play.follow_until(seat)
    cards = play.playable(seat)
    following = sorted((card for card in cards if card[0] == play.led), key=rank)
    obeying = {
        "highest": following[-1:],
        "lowest": following[:1],
        f"require_{suit}": [card for card in cards if card[0] == suit],
        f"forbid_{suit}": [card for card in cards if card[0] != suit],
    }
    play.follow(rng.choice(obeying[option] or cards))


def play_before_partner(play):
    if play.unrestricted and play.number < 13 and not play.defends(play.leader):
        play.follow()
        seat = partner(play.turn)
        card = play.rng.choice(play.legal(seat))
        _restrict_partner(play, _out_of_turn(play, "play_before_partner", seat, card))


def lead_before_partner(play):
    """A defender leads again before his partner has played to this trick."""
    seat = play.leader
    if play.unrestricted and play.number < 12 and play.defends(seat):
        play.follow()
        play.follow()
        card = play.rng.choice(play.hands[seat])
        _restrict_partner(play, _out_of_turn(play, "lead_before_partner", seat, card))


def third_hand_too_soon(play):
    """His legal card stays played (57C3, 57D)."""
    if play.unrestricted and play.number < 13:
        play.follow()
        seat = partner(play.leader)
        card = play.rng.choice(play.legal(seat))
        _out_of_turn(play, "third_hand_too_soon", seat, card)
        play.put(seat, card)


def _drop(play, fault, seat):
    hidden = [card for card in play.hands[seat] if card not in play.penalty_cards]
    if seat == play.dummy or play.number > 11 or not hidden:
        return
    card = play.rng.choice(hidden)
    play.story.tell("fault", fault=fault, seat=seat, card=card, essential=True)
    play.penalise(seat, card, major=is_honour(card))
    major = play.penalty_cards.get(card)
    play.story.plant(fault, seat, "exposed_card", trick=play.number, card=card, major=major)


def exposed_card(play):
    play.follow()
    _drop(play, "exposed_card", after(play.leader, play.rng.randint(0, 3)))


def fifth_card(play):
    while len(play.trick) < 4:
        play.follow()
    _drop(play, "fifth_card", after(play.leader, play.rng.randint(0, 3)))


def penalty_card_let_off(play):
    """The director rules that partner could not have seen it (50)."""
    seat = after(play.declarer, play.rng.choice([1, 3]))
    if play.unrestricted and 1 < play.number < 12:
        card = play.rng.choice(play.hands[seat])
        for fault in ("exposed_card", "no_penalty_card"):
            play.story.tell("fault", fault=fault, seat=seat, card=card, essential=True)
        facts = {"trick": play.number, "card": card, "charged": False}
        play.story.plant("penalty_card_let_off", seat, "exposed_card", **facts)


def dummy_looks_at_a_hand(play):
    """He loses his rights (43A2)."""
    play.follow()
    if play.number > 1 and play.dummy_has_rights:
        play.dummy_has_rights = False
        play.story.tell("fault", fault="dummy_lost_rights")
        play.story.plant(
            "dummy_looks_at_a_hand", play.dummy, "dummy_lost_rights", trick=play.number
        )


OPENING_LEADS = [opening_lead_out_of_turn, dummy_seen_after_wrong_lead, opening_lead_by_declarer]
LATER_CARDS = [
    lead_out_of_turn_accepted,
    lead_out_of_turn_refused,
    lead_out_of_turn_ignored,
    claim_after_wrong_lead,
    lead_taken_back,
    told_to_lead,
    play_before_partner,
    lead_before_partner,
    third_hand_too_soon,
    exposed_card,
    fifth_card,
    penalty_card_let_off,
    dummy_looks_at_a_hand,
]
