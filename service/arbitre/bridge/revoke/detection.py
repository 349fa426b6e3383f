"""Finding revokes (Law 61A), and telling whether they are established (63A)."""

from arbitre.bridge.contract import Contract
from arbitre.bridge.play_state.duties import NO_DUTIES, Breach
from arbitre.bridge.play_state.revokes import AcceptedBy, Revoke, RevokeNotes, TrickCard
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.cards import SUIT_CARDS, Card, Suit
from arbitre.core.seats import SEATS, SIDE, Seat
from arbitre.core.tricks import CardPlay


def standing_revokes(state: PlayState) -> list[Revoke]:
    """Each attention asks for these several times, so they are kept until the facts change."""
    play, notes = state.play, state.notes
    facts = (
        *(state.contract, list(play.played.items()), dict(play.holder), play.open is None),
        *(dict(notes.duties), set(notes.admitted), dict(notes.missed), set(notes.unbidden)),
        *(dict(notes.established), dict(notes.noticed), set(notes.accepted), dict(notes.doubts)),
        dict(notes.defiant),
    )
    if notes.standing is None or notes.standing[0] != facts:
        notes.standing = facts, find_revokes(play, state.contract, notes)
    return notes.standing[1][:]


def find_revokes(play: CardPlay, contract: Contract, notes: RevokeNotes | None) -> list[Revoke]:
    """The revokes whose cards are still on the table, in order of time."""
    if notes is None and _all_followed(play):
        return []
    found: list[tuple[TrickCard, Breach]] = []
    played, duties, admitted = play.played, notes and notes.duties, notes and notes.admitted
    for number, trick, held in play.backwards():
        cards = trick.cards
        suit = SUIT_CARDS[cards[0][0]]
        for card in reversed(cards):
            if duties or (
                card not in suit and (admitted or not suit.isdisjoint(held[played[card]]))
            ):
                seat = played[card]
                owed = duties.get(card, NO_DUTIES) if duties else NO_DUTIES
                breach = owed.breach(card, held[seat], cards[: cards.index(card)])
                proved = breach and breach.duty == "follow_suit"
                if not proved and card not in suit and admitted and (number, seat) in admitted:
                    breach = Breach("follow_suit", [])
                if not breach and notes and card in notes.defiant:
                    breach = Breach("restriction", [], notes.defiant[card])
                if breach:
                    found.append((TrickCard(number, seat, card), breach))
    if not found and not notes:
        return []
    notes = notes or RevokeNotes()
    revokes = [
        _revoke(play, contract, notes, offence, breach)
        for offence, breach in reversed(found)
        if notes.missed.get(offence.trick) != offence.seat
    ]
    revokes += [_missed(play, contract, notes, *each) for each in notes.missed.items()]
    return sorted(revokes, key=lambda revoke: revoke.trick)


def _all_followed(play: CardPlay) -> bool:
    """True only if nobody has played, or still holds, a suit that he showed out of."""
    out_of, played = dict.fromkeys(SEATS, ""), play.played
    for trick in play.tricks:
        led = trick.cards[0][0]
        for card in trick.cards:
            seat, suit = played[card], card[0]
            if suit in out_of[seat]:
                return False
            if suit != led:
                out_of[seat] += led
    if play.finished:
        return True
    for seat, suits in out_of.items():
        if suits and seat not in play.dealt:
            return False
        if suits and any(card[0] in suits and card not in played for card in play.dealt[seat]):
            return False
    return True


def _revoke(
    play: CardPlay, contract: Contract, notes: RevokeNotes, offence: TrickCard, breach: Breach
) -> Revoke:
    number, seat, card = offence
    suit: Suit | None = play.tricks[number - 1].cards[0][0]
    if breach.duty != "follow_suit":
        suits = {each[0] for each in breach.due}
        banned = breach.restriction and breach.restriction.kind == "forbid"
        suit = suits.pop() if len(suits) == 1 and not banned else None
    owed = notes.duties.get(card or "", NO_DUTIES)
    penalty = breach.duty == "penalty_card" or bool(breach.due and owed.on_the_table(breach.due))
    acceptable = breach.duty != "follow_suit"  # That duty outranks declarer's choice (44C).
    following = _cards_to(play, number + 1, seat)
    established_by = notes.established.get(offence)
    doubt = notes.doubts.get(offence)
    if not established_by and following:
        if notes.unbidden.issuperset(following):
            doubt = "dummy_unbidden"
        else:
            established_by = "next_trick"
    return Revoke(
        seat=seat,
        trick=number,
        card=card,
        suit=suit,
        duty=breach.duty,
        restriction=breach.restriction,
        faced=penalty or seat == contract.dummy,
        faced_as_far_as_seen=penalty and owed.minor in breach.due and seat not in play.unplayed(),
        established_by=established_by,
        notice=notes.noticed.get(offence),
        accepted_by=_accepted_by(play, notes, offence) if penalty and acceptable else None,
        doubt=doubt,
    )


def _accepted_by(play: CardPlay, notes: RevokeNotes, offence: TrickCard) -> AcceptedBy | None:
    """Declarer accepts another card for a penalty card by saying so, or by playing on."""
    if offence in notes.accepted:
        return "saying_so"
    order = list(play.played)
    later = order[order.index(offence.card or "") :]
    played_on = any(SIDE[play.played[card]] != SIDE[offence.seat] for card in later)
    return "playing_on" if played_on else None


def _missed(
    play: CardPlay, contract: Contract, notes: RevokeNotes, number: int, seat: Seat
) -> Revoke:
    offence = TrickCard(number, seat, None)
    sides = {SIDE[each] for trick in play.tricks[number : number + 1] for each in trick.seats}
    return Revoke(
        seat=seat,
        trick=number,
        card=None,
        suit=play.tricks[number - 1].cards[0][0],
        duty="play_a_card",
        faced=seat == contract.dummy,
        established_by="defective_trick" if len(sides) == 2 else notes.established.get(offence),
        notice=notes.noticed.get(offence),
    )


def _cards_to(play: CardPlay, number: int, seat: Seat) -> list[Card]:
    """What this seat's side has played to a trick."""
    cards = play.tricks[number - 1].cards if number <= len(play.tricks) else []
    return [card for card in cards if SIDE[play.played[card]] == SIDE[seat]]
