"""Finding revokes (Law 61A), and telling whether they are established (63A)."""

from dataclasses import dataclass, field
from typing import NamedTuple

from arbitre.bridge.contract import Contract
from arbitre.bridge.play_state.duties import NO_DUTIES, Breach, Duties, Duty, Restriction
from arbitre.bridge.revoke.transfer import Noticed
from arbitre.core.cards import SUIT_CARDS, Card, Suit
from arbitre.core.seats import SIDE, Seat
from arbitre.core.tricks import CardPlay

# A trick's number, a seat, and the card that it put to that trick if it put one.
Act = tuple[int, Seat, Card | None]


class Notice(NamedTuple):
    """How a revoke was first pointed out. ``clauses`` are the speaker's right, or lack of it."""

    when: Noticed = "in_time"
    clauses: tuple[str, ...] = ()
    hands_returned: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Revoke:
    seat: Seat
    trick: int
    card: Card | None
    suit: Suit | None
    duty: Duty
    restriction: Restriction | None = None
    faced: bool = False  # The card not played was dummy's, or a penalty card.
    faced_as_far_as_seen: bool = False  # An unseen honour would have done as well.
    established_by: str | None = None
    notice: Notice | None = None
    accepted_by: str | None = None
    corrected_by: tuple[str, ...] = ()
    dispute: str | None = None

    @property
    def act(self) -> Act:
        return self.trick, self.seat, self.card

    @property
    def waived(self) -> bool:
        """Dummy, who had lost his rights, spoke first: play goes on as if nothing had happened."""
        return bool(self.notice and "43B3" in self.notice.clauses)

    @property
    def outstanding(self) -> bool:
        """It must be corrected, or established, before the board can be scored."""
        return not (self.established_by or self.accepted_by or self.corrected_by or self.waived)


@dataclass(slots=True)
class Notes:
    """What the cards alone do not show."""

    duties: dict[Card, Duties] = field(default_factory=dict)
    admitted: set[tuple[int, Seat]] = field(default_factory=set)  # Able to follow, by their word.
    missed: dict[int, Seat] = field(default_factory=dict)  # Defective tricks.
    unbidden: set[Card] = field(default_factory=set)  # Put out by dummy on his own.
    established: dict[Act, str] = field(default_factory=dict)
    noticed: dict[Act, Notice] = field(default_factory=dict)
    accepted: set[Act] = field(default_factory=set)
    disputed: dict[Act, str] = field(default_factory=dict)
    corrected: list[Revoke] = field(default_factory=list)


def find_revokes(play: CardPlay, contract: Contract, notes: Notes | None) -> list[Revoke]:
    """Those that stand on the table, in order of time."""
    if notes is None and play.finished and _all_followed(play):
        return []
    found: list[tuple[Act, Breach]] = []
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
                if breach:
                    found.append(((number, seat, card), breach))
    if not found and not notes:
        return []
    notes = notes or Notes()
    revokes = [
        _revoke(play, contract, notes, act, breach)
        for act, breach in reversed(found)
        if notes.missed.get(act[0]) != act[1]
    ]
    revokes += [_missed(play, contract, notes, *each) for each in notes.missed.items()]
    return sorted(revokes, key=lambda revoke: revoke.trick)


def _all_followed(play: CardPlay) -> bool:
    """A short cut for a whole deal: nobody played a suit after showing out of it."""
    suits, seats = "".join(play.played)[::2], list(play.played.values())
    last = dict(zip(zip(seats, suits, strict=True), range(len(seats)), strict=True))
    for lead in range(0, len(seats), 4):
        led = suits[lead]
        if suits.count(led, lead, lead + 4) < 4:
            for place in (lead + 1, lead + 2, lead + 3):
                if suits[place] != led and last.get((seats[place], led), 0) > place:
                    return False
    return True


def _revoke(play: CardPlay, contract: Contract, notes: Notes, act: Act, breach: Breach) -> Revoke:
    number, seat, card = act
    suit: Suit | None = play.tricks[number - 1].cards[0][0]
    if breach.duty != "follow_suit":
        suits = {each[0] for each in breach.due}
        banned = breach.restriction and breach.restriction.kind == "forbid"
        suit = suits.pop() if len(suits) == 1 and not banned else None
    owed = notes.duties.get(card or "", NO_DUTIES)
    penalty = breach.duty == "penalty_card" or bool(breach.due and owed.on_the_table(breach.due))
    acceptable = breach.duty != "follow_suit"  # That duty outranks declarer's choice (44C).
    following = _cards_to(play, number + 1, seat)
    established_by = notes.established.get(act)
    dispute = notes.disputed.get(act)
    if not established_by and following:
        if notes.unbidden.issuperset(following):
            dispute = "dummy_unbidden"
        else:
            established_by = "63A1"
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
        notice=notes.noticed.get(act),
        accepted_by=_accepted_by(play, notes, act) if penalty and acceptable else None,
        dispute=dispute,
    )


def _accepted_by(play: CardPlay, notes: Notes, act: Act) -> str | None:
    """Declarer accepts another card for a penalty card by saying so, or by playing on."""
    if act in notes.accepted:
        return "52B1(a)"
    order = list(play.played)
    later = order[order.index(act[2] or "") :]
    return "52B1(b)" if any(SIDE[play.played[card]] != SIDE[act[1]] for card in later) else None


def _missed(play: CardPlay, contract: Contract, notes: Notes, number: int, seat: Seat) -> Revoke:
    act = number, seat, None
    sides = {SIDE[each] for trick in play.tricks[number : number + 1] for each in trick.seats}
    return Revoke(
        seat=seat,
        trick=number,
        card=None,
        suit=play.tricks[number - 1].cards[0][0],
        duty="play_a_card",
        faced=seat == contract.dummy,
        established_by="67B1" if len(sides) == 2 else notes.established.get(act),
        notice=notes.noticed.get(act),
    )


def _cards_to(play: CardPlay, number: int, seat: Seat) -> list[Card]:
    """What this seat's side has played to a trick."""
    cards = play.tricks[number - 1].cards if number <= len(play.tricks) else []
    return [card for card in cards if SIDE[play.played[card]] == SIDE[seat]]
