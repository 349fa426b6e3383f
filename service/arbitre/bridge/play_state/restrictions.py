"""What declarer has required of a defender's lead or play, or forbidden (Laws 26B, 50, 51, 57A)."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from arbitre.bridge.clauses import Clause
from arbitre.core.cards import Card
from arbitre.core.seats import Seat
from arbitre.core.tricks import CardPlay

RestrictionKind = Literal["require", "forbid", "highest", "lowest"]
# What the defender's partner did to give declarer the option.
Cause = Literal["withdrawn_call", "penalty_card", "several_penalty_cards", "early_card"]
LeadCause = Literal["withdrawn_call", "penalty_card"]

CAUSE_CLAUSES: dict[Cause, Clause] = {
    "withdrawn_call": "26B",
    "penalty_card": "50D2",
    "several_penalty_cards": "51B",
    "early_card": "57A",
}


class Restriction(NamedTuple):
    kind: RestrictionKind
    suits: str
    cause: Cause

    @property
    def clause(self) -> Clause:
        return CAUSE_CLAUSES[self.cause]

    @property
    def on_a_lead(self) -> bool:
        return self.cause != "early_card"

    @property
    def option(self) -> str:
        """The name under which declarer chooses it."""
        return self.kind if self.kind in ("highest", "lowest") else f"{self.kind}_{self.suits}"

    def in_trick(self, play: CardPlay) -> "Restriction":
        """Highest and lowest are of the suit led, which a change of lead can alter (57A)."""
        if play.open and self.kind in ("highest", "lowest"):
            return self._replace(suits=play.open.cards[0][0])
        return self

    def may_be_defied_by(self, card: Card) -> bool:
        """Another suit required or forbidden in a trick binds only a player who cannot follow."""
        if self.kind in ("highest", "lowest"):
            return card[0] in self.suits
        return self.on_a_lead and (card[0] in self.suits) == (self.kind == "forbid")

    def narrow(self, cards: list[Card]) -> list[Card]:
        """The cards, from high to low, that comply. A player who has none is free (Law 59)."""
        kept = [card for card in cards if (card[0] in self.suits) != (self.kind == "forbid")]
        return {"highest": kept[:1], "lowest": kept[-1:]}.get(self.kind, kept) or cards


class Imposed(NamedTuple):
    seat: Seat
    first_trick: int
    restriction: Restriction

    def binds(self, play: CardPlay, number: int) -> bool:
        """A forbidden lead lasts while the player keeps the lead. The rest last one trick."""
        if not self.restriction.on_a_lead:
            return self.first_trick == number
        if play.open or self.first_trick > number:
            return False
        if self.restriction.kind == "forbid":
            return all(trick.winner == self.seat for trick in play.tricks[self.first_trick - 1 :])
        return self.first_trick == number


@dataclass(slots=True)
class Restrictions:
    # For each defender, the suits of which declarer may forbid one at his first lead (26B).
    may_forbid: dict[Seat, tuple[str, ...]] = field(default_factory=dict)
    imposed: list[Imposed] = field(default_factory=list)
    # The options over a lead that declarer has already stated, by leader and trick.
    stated: set[tuple[Seat, int, LeadCause]] = field(default_factory=set)

    def impose(self, seat: Seat, first_trick: int, restriction: Restriction) -> None:
        self.imposed.append(Imposed(seat, first_trick, restriction))

    def in_force(self, seat: Seat, play: CardPlay, number: int) -> tuple[Restriction, ...]:
        return tuple(
            each.restriction.in_trick(play)
            for each in self.imposed
            if each.seat == seat and each.binds(play, number)
        )
