"""The state of an irregular play: the cards, and all that rectifications have left around them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from arbitre.bridge.board import TRICKS
from arbitre.bridge.contract import Contract
from arbitre.bridge.events import Claim
from arbitre.bridge.play_state.duties import NO_DUTIES, Duties, Restriction, is_honour
from arbitre.bridge.revoke.detection import Act, Notes, Revoke, find_revokes
from arbitre.core.assumptions import assumption
from arbitre.core.cards import Card, in_order
from arbitre.core.events import Play
from arbitre.core.findings import finding
from arbitre.core.fold import Impossible
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.reports import Report
from arbitre.core.rulings import offer, pending_choice
from arbitre.core.seats import LEFT, PARTNER, ROTATION, SIDE, Seat
from arbitre.core.tricks import CardPlay

Action = Callable[[], object]
# A trick's number, and how many cards it had.
Mark = tuple[int, int]


class Option(NamedTuple):
    name: str
    clauses: Sequence[str]
    message: Phrase
    take: Action


@dataclass(slots=True)
class Question:
    """A choice that is due. ``lapse`` is what follows when the table plays on instead."""

    seat: Seat
    message: Phrase
    options: Sequence[Option]
    lapse: Action | None = None
    director: bool = False
    raised: bool = False  # Attention has been drawn to its cause.
    proper_lead: tuple[Seat, Action] | None = None  # The opponent who may lead anyway (53B).
    misled: Action | None = None  # If the offender was wrongly told to lead (47E1).
    forced: Action | None = None  # If declarer could have seen a card of dummy's (54C).

    def report(self) -> Report:
        offers = [offer(each.name, each.clauses, each.message) for each in self.options]
        return pending_choice(self.seat, self.message, offers, director=self.director)


class Withdrawn(NamedTuple):
    """A card off the table during a correction. None stands for one that must be supplied."""

    trick: int
    seat: Seat
    card: Card | None


@dataclass(slots=True)
class Correction:
    revokes: Sequence[Revoke]
    queue: list[Withdrawn]
    # The table as it was, in case the director holds the revoke established after all.
    before: list[Withdrawn]
    penalty_before: dict[Card, bool]
    opened: bool = False  # The last opponent changed his card, so an offender may (62C2).


@dataclass(slots=True)
class PlayState:
    play: CardPlay
    contract: Contract
    # For each defender, the suits of which declarer may ban one at his first lead (26B).
    bans: dict[Seat, Sequence[str]]
    notes: Notes = field(default_factory=Notes)
    findings: list[Report] = field(default_factory=list)
    assumptions: dict[str, Report] = field(default_factory=dict)
    question: Question | None = None
    correction: Correction | None = None
    # A lead from the wrong hand of a side, and how to take it back if the table shows that it did.
    retraction: tuple[Card, Action] | None = None
    put_back: Card | None = None  # Its player had no choice, and a record may spell it out again.
    penalty: dict[Card, bool] = field(default_factory=dict)  # True for a major one.
    changed: set[tuple[int, Card]] = field(default_factory=set)  # Not due on the trick they left.
    # By seat and first trick: declarer's restrictions, and the penalty cards that he designated.
    restrictions: list[tuple[Seat, int, Restriction]] = field(default_factory=list)
    designated: dict[tuple[Seat, int], tuple[Card, ...]] = field(default_factory=dict)
    options_taken: set[tuple[Seat, int, str]] = field(default_factory=set)
    ahead: list[tuple[Seat, Card]] = field(default_factory=list)  # Played before their time.
    released: list[tuple[Seat, Card]] = field(default_factory=list)  # Their time has come.
    claim: Claim | None = None
    claim_status: str = "agreed"
    claimer_named: bool = True
    before_claim: dict[Act, str] = field(default_factory=dict)  # What was established by then.
    dummy_lost_rights: bool = False
    dummy_seen: bool = False
    unexplained: Mark | None = None  # Attention was drawn there to nothing that could be seen.
    early_word: list[Report] = field(default_factory=list)  # Dummy's, if play turns out to go on.

    @property
    def number(self) -> int:
        """The trick that the next card belongs to."""
        return len(self.play.tricks) + (self.play.open is None)

    @property
    def trick(self) -> list[Card]:
        return self.play.open.cards if self.play.open else []

    @property
    def mark(self) -> Mark:
        return self.number, len(self.trick)

    @property
    def played_out(self) -> bool:
        return self.number > TRICKS

    @property
    def claimed(self) -> bool:
        return self.claim is not None and self.claim_status not in ("played_on", "cancelled")

    def defends(self, seat: Seat) -> bool:
        return SIDE[seat] != SIDE[self.contract.declarer]

    def player(self, seat: Seat) -> Seat:
        """Declarer chooses for dummy."""
        return seat if self.defends(seat) else self.contract.declarer

    def revokes(self) -> list[Revoke]:
        return find_revokes(self.play, self.contract, self.notes)

    def holder_of(self, event: Play) -> Seat:
        play, card = self.play, event.card
        if any(card == each for _, each in self.ahead):
            reason = say("impossible.card_played_twice", card=card, trick=self.number)
            raise Impossible(reason, "card")
        seat = play.player_of(card, event.seat)
        if card not in play.holder:
            known = len(play.seen(seat)) + list(play.played.values()).count(seat)
            if known >= TRICKS:
                raise Impossible(say("impossible.card_not_held", card=card, seat=seat), "card")
        return seat

    def penalty_cards(self, seat: Seat) -> list[Card]:
        play = self.play
        return in_order(c for c in self.penalty if play.holder[c] == seat and c not in play.played)

    def major_cards(self, seat: Seat) -> list[Card]:
        return [card for card in self.penalty_cards(seat) if self.penalty[card]]

    def expose(self, seat: Seat, card: Card, *, deliberate: bool = True) -> None:
        """A defender's card becomes a penalty card (50B). Any other just goes back."""
        self.play.holder[card] = seat
        if self.defends(seat):
            if card not in self.penalty:  # Declarer chose without knowing of this one.
                self.options_taken.discard((PARTNER[seat], self.number, "50D2"))
            self.penalty[card] = deliberate or is_honour(card) or self.penalty.get(card, False)
            if len(cards := self.penalty_cards(seat)) > 1:
                self.penalty.update(dict.fromkeys(cards, True))

    def duties(self, seat: Seat) -> Duties:
        if not (self.penalty or self.restrictions):
            return NO_DUTIES
        cards = [c for c in self.penalty_cards(seat) if (self.number, c) not in self.changed]
        major = [card for card in cards if self.penalty[card]]
        chosen = [card for card in self.designated.get((seat, self.number), ()) if card in major]
        return Duties(
            tuple(
                each
                for by, at, each in self.restrictions
                if by == seat and self._binds(by, at, each)
            ),
            tuple(chosen or major),
            cards[0] if cards and not major else None,
        )

    def _binds(self, seat: Seat, first: int, restriction: Restriction) -> bool:
        if restriction.clause == "57A":
            return first == self.number
        if self.play.open or first > self.number:
            return False
        kept = all(trick.winner == seat for trick in self.play.tricks[first - 1 :])
        return kept if restriction.kind == "forbid" else first == self.number

    def put(self, seat: Seat, card: Card) -> None:
        duties = self.duties(seat)
        self.play.add(seat, card)
        if duties == NO_DUTIES:
            self.notes.duties.pop(card, None)
        else:
            self.notes.duties[card] = duties

    def release(self) -> None:
        self.released += self.ahead
        self.ahead.clear()

    def establish(self, seat: Seat, clause: str, last: int) -> None:
        """Establish any revoke by this side, proved or not, on trick ``last`` or the one before."""
        tricks = self.play.tricks
        for number in range(max(last - 1, 1), min(last, len(tricks)) + 1):
            followed = tricks[number].seats if number < len(tricks) else []
            if all(SIDE[each] != SIDE[seat] for each in followed):
                trick = tricks[number - 1]
                for by, card in zip(trick.seats, trick.cards, strict=True):
                    if SIDE[by] == SIDE[seat]:
                        self.notes.established.setdefault((number, by, card), clause)

    def rewind(self, mark: Mark) -> list[Withdrawn]:
        """Take back every card since a mark. Even a withdrawn card establishes a revoke (63A1)."""
        play, taken = self.play, []
        while play.tricks and (len(play.tricks), len(play.tricks[-1].cards)) > mark:
            number = len(play.tricks)
            self.notes.missed.pop(number, None)
            ((seat, card),) = play.take_back()
            taken.append(Withdrawn(number, seat, card))
        for each in taken:
            if each.card not in self.notes.unbidden:
                self.establish(each.seat, "63A1", each.trick - 1)
        if taken:
            self.ahead.clear()
            self.reset_turn()
        return taken[::-1]

    def reset_turn(self) -> None:
        play = self.play
        if trick := play.open:
            play.turn = next(seat for seat in ROTATION[trick.seats[0]] if seat not in trick.seats)
        else:
            play.turn = (play.tricks and play.tricks[-1].winner) or LEFT[self.contract.declarer]

    def withdraw(self, mark: Mark) -> None:
        for _, seat, card in self.rewind(mark):
            if card:
                self.expose(seat, card)

    def find(
        self, code: str, seat: Seat, clauses: Iterable[str], said: Phrase, **facts: Any
    ) -> int:
        """Note an irregularity, and give the place at which to conclude it."""
        self.findings.append(finding(code, seat, clauses, said, **facts))
        return len(self.findings) - 1

    def conclude(self, place: int, clauses: Iterable[str], said: Phrase) -> None:
        # A new report, since an earlier ruling may still hold the old one.
        old = self.findings[place]
        cited = list(dict.fromkeys([*old["clauses"], *clauses]))
        self.findings[place] = old | {"clauses": cited, "message": speech(old["message"], said)}

    def assume(self, code: str) -> None:
        self.assumptions[code] = assumption(code)

    def lapse(self) -> None:
        question, self.question = self.question, None
        if question and question.lapse:
            question.lapse()
