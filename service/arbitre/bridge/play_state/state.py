"""The state of an irregular play: its parts, and the moves that touch several of them."""

from dataclasses import dataclass, field

from arbitre.bridge.board import TRICKS
from arbitre.bridge.choices import PendingChoice
from arbitre.bridge.contract import Contract
from arbitre.bridge.play_state.changes import CardChange
from arbitre.bridge.play_state.duties import NO_DUTIES, Breach, Duties
from arbitre.bridge.play_state.findings import PlayFindings
from arbitre.bridge.play_state.penalty_cards import PenaltyCards
from arbitre.bridge.play_state.restrictions import Restrictions
from arbitre.bridge.play_state.revokes import (
    Correction,
    EstablishedBy,
    Moment,
    RevokeNotes,
    TrickCard,
)
from arbitre.core.cards import Card
from arbitre.core.events import Play
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.rulings import ClaimStatus
from arbitre.core.seats import LEFT, PARTNER, ROTATION, SIDE, Seat, Side
from arbitre.core.tricks import CardPlay


@dataclass(slots=True)
class EarlyCards:
    """Cards played to a trick that has not begun."""

    waiting: list[tuple[Seat, Card]] = field(default_factory=list)
    due: list[tuple[Seat, Card]] = field(default_factory=list)  # Their turn has now come.
    # Those that count where they lie, and that a record may list again when their turn comes.
    staying: set[Card] = field(default_factory=set)

    def release(self) -> None:
        self.due += self.waiting
        self.waiting.clear()


@dataclass(slots=True)
class ClaimState:
    """The latest claim or concession, and what has become of it."""

    seat: Seat
    seat_given: bool
    declarer_tricks: int
    status: ClaimStatus
    established_before: dict[TrickCard, EstablishedBy]  # Restored if the claim is cancelled.
    # The player's choice that the claim cut short, and the cards played by then.
    interrupted: "PendingChoice[PlayState] | None" = None
    cards_played: tuple[Card, ...] = ()
    # The side that objected once agreement was final (69A), or both if the record does not say.
    late_objectors: tuple[Side, ...] = ()


@dataclass(slots=True)
class DummyState:
    lost_rights: bool = False
    seen_by_declarer: bool = False


@dataclass(slots=True)
class Choices:
    """The choice that an irregular card has raised, and what earlier ones have left open."""

    pending: "PendingChoice[PlayState] | None" = None
    # A player's pick between cards shown together. It comes first, and the other choice waits.
    pick: "PendingChoice[PlayState] | None" = None
    # One that the table played past. It can still be made, for a while.
    passed_pick: "PendingChoice[PlayState] | None" = None
    pointed_out: bool = False  # Attention has been drawn to the pending choice's cause.
    # A card that went back in a correction with no choice. A record may list it again.
    put_back: Card | None = None
    gone_back: bool = False  # The lead changed hands, so the next trick's cards were taken back.
    told_first: bool = False  # The coming card is played on an opponent's word (47E1).
    left_uncorrected: bool = False  # The coming withdrawal leads to no correction of a revoke.
    let_off: Card | None = None  # The card in question is no penalty card if it is refused (50).

    def ask(self, choice: "PendingChoice[PlayState] | None") -> None:
        self.pending, self.pointed_out = choice, False

    def close(self) -> None:
        self.pending = None


class PlayState:
    def __init__(self, play: CardPlay, contract: Contract) -> None:
        self.play = play
        self.contract = contract
        self.findings = PlayFindings()
        self.choices = Choices()
        self.penalty_cards = PenaltyCards(play)
        self.restrictions = Restrictions()
        self.early_cards = EarlyCards()
        self.dummy = DummyState()
        self.notes = RevokeNotes()
        self.correction: Correction | None = None
        self.change: CardChange | None = None
        self.claim: ClaimState | None = None

    @property
    def number(self) -> int:
        """The trick that the next card belongs to."""
        return len(self.play.tricks) + (self.play.open is None)

    @property
    def trick(self) -> list[Card]:
        return self.play.open.cards if self.play.open else []

    @property
    def moment(self) -> Moment:
        return self.number, len(self.trick)

    @property
    def played_out(self) -> bool:
        return self.number > TRICKS

    @property
    def standing_claim(self) -> ClaimState | None:
        """The claim, unless play has gone on since."""
        claim = self.claim
        return claim if claim and claim.status not in ("played_on", "cancelled") else None

    @property
    def awaits_director(self) -> bool:
        pending = self.choices.pending
        return pending is not None and pending.question(self).by_director

    def lapse(self) -> None:
        """The table goes on without making the pending choice."""
        pending, self.choices.pending = self.choices.pending, None
        if pending:
            pending.lapse(self)

    def defends(self, seat: Seat) -> bool:
        return SIDE[seat] != SIDE[self.contract.declarer]

    def player(self, seat: Seat) -> Seat:
        """Who decides for a hand: declarer does for dummy."""
        return seat if self.defends(seat) else self.contract.declarer

    def holder_of(self, event: Play) -> Seat:
        """Who is playing this card, provided that he can hold it."""
        play, card = self.play, event.card
        if any(card == each for _, each in self.early_cards.waiting):
            reason = say("impossible.card_played_twice", card=card, trick=self.number)
            raise Impossible(reason, "card")
        seat = play.player_of(card, event.seat)
        if card not in play.holder:
            known = len(play.seen(seat)) + list(play.played.values()).count(seat)
            if known >= TRICKS:
                raise Impossible(say("impossible.card_not_held", card=card, seat=seat), "card")
        return seat

    def expose(self, seat: Seat, card: Card, *, deliberate: bool = True) -> None:
        """A defender's card becomes a penalty card (50B). Any other just goes back."""
        self.play.holder[card] = self.penalty_cards.shown[card] = seat
        if self.defends(seat):
            if card not in self.penalty_cards:  # A new one gives declarer his options again.
                self.restrictions.stated.discard((PARTNER[seat], self.number, "penalty_card"))
            self.penalty_cards.add(seat, card, deliberate=deliberate)

    def duties(self, seat: Seat) -> Duties:
        if not (self.penalty_cards.is_major or self.restrictions.imposed):
            return NO_DUTIES
        restrictions = self.restrictions.in_force(seat, self.play, self.number)
        return Duties(restrictions, *self.penalty_cards.binding(seat, self.number))

    def visible_breach(self, seat: Seat, card: Card) -> Breach | None:
        """A breach that the whole table can see. A hidden one waits until it is pointed out."""
        return self.duties(seat).breach(card, {card, *self.penalty_cards.of(seat)}, self.trick)

    def put(self, seat: Seat, card: Card) -> None:
        """Put a card to the trick, and note what bound it."""
        duties = self.duties(seat)
        self.play.add(seat, card)
        self.notes.defiant.pop(card, None)
        if duties == NO_DUTIES:
            self.notes.duties.pop(card, None)
        else:
            self.notes.duties[card] = duties

    def establish(self, seat: Seat, by: EstablishedBy, last: int) -> None:
        """Establish any revoke by this side, proved or not, on trick ``last`` or the one before."""
        tricks = self.play.tricks
        for number in range(max(last - 1, 1), min(last, len(tricks)) + 1):
            followed = tricks[number].seats if number < len(tricks) else []
            if all(SIDE[each] != SIDE[seat] for each in followed):
                trick = tricks[number - 1]
                for player, card in zip(trick.seats, trick.cards, strict=True):
                    if SIDE[player] == SIDE[seat]:
                        self.notes.established.setdefault(TrickCard(number, player, card), by)

    def rewind(self, moment: Moment, *, establishing: bool = True) -> list[TrickCard]:
        """Take back every card since a moment. Even a withdrawn card establishes a revoke."""
        play, taken = self.play, []
        while play.tricks and (len(play.tricks), len(play.tricks[-1].cards)) > moment:
            number = len(play.tricks)
            self.notes.missed.pop(number, None)
            ((seat, card),) = play.take_back()
            taken.append(TrickCard(number, seat, card))
        for each in taken:
            if establishing and each.card not in self.notes.unbidden:
                self.establish(each.seat, "next_trick", each.trick - 1)
        if taken:
            self.early_cards.waiting.clear()
            self.choices.pick = self.choices.passed_pick = None
            self.reset_turn()
        return taken[::-1]

    def withdraw(self, moment: Moment) -> None:
        """Take back every card since a moment, and make the defenders' penalty cards."""
        for _, seat, card in self.rewind(moment):
            if card:
                self.expose(seat, card)

    def reset_turn(self) -> None:
        play = self.play
        if trick := play.open:
            play.turn = next(seat for seat in ROTATION[trick.seats[0]] if seat not in trick.seats)
        else:
            play.turn = (play.tricks and play.tricks[-1].winner) or LEFT[self.contract.declarer]
