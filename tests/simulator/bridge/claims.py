"""Claims and concessions (Laws 68 to 70). Each is tried from the start of a trick."""

from tests.simulator.seats import after, partner


def _may_claim(play):
    """Only once the cards prove each revoke, since a record with no hands has no other proof."""

    def proved(revoke):
        later = play.tricks[revoke.trick :]
        return any(trick[revoke.seat][0] == revoke.facts["suit"] for trick in later)

    settled = play.unrestricted and not play.owed and all(map(proved, play.revokes))
    return settled and 6 < play.number < 13


def _claim_the_rest(play, kind):
    total = play.declarer_tricks() + 14 - play.number
    play.story.tell("claim", seat=play.declarer, declarer_tricks=total)
    return play.story.plant(kind, play.declarer, trick=play.number, charged=False, claimed=total)


def claim_agreed(play):
    if _may_claim(play):
        play.claimed = _claim_the_rest(play, "claim_agreed").facts["claimed"]


def claim_contested(play):
    if _may_claim(play):
        planted = _claim_the_rest(play, "claim_contested")
        play.story.tell("attention", seat=after(play.declarer), about="claim")
        play.claimed = planted.facts["claimed"] - play.rng.randint(0, 1)
        planted.choice = play.story.choose(f"tricks_{play.claimed}")


def concession_stopped(play):
    """A defender concedes, and partner objects at once. A card shown is no penalty card (68B2)."""
    if not _may_claim(play):
        return
    seat = after(play.declarer, play.rng.choice([1, 3]))
    total = play.declarer_tricks() + 14 - play.number
    play.story.tell("claim", seat=seat, declarer_tricks=total, essential=True)
    card = play.rng.choice(play.hands[seat])
    play.story.tell("fault", fault="exposed_card", seat=seat, card=card, essential=True)
    play.story.tell("attention", seat=partner(seat), about="claim", essential=True)
    play.story.plant("concession_stopped", seat, trick=play.number, charged=False, claimed=total)


CLAIMS = [claim_agreed, claim_contested, concession_stopped]
