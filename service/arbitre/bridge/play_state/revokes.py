"""The facts that are kept about revokes. The rules that read them are in ``bridge.revoke``."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from arbitre.bridge.events import Noticed
from arbitre.bridge.play_state.duties import Duties, Duty
from arbitre.bridge.play_state.restrictions import Restriction
from arbitre.core.cards import Card, Suit
from arbitre.core.seats import Seat

# A moment of the play: the number of the trick, and how many cards it had.
Moment = tuple[int, int]

EstablishedBy = Literal["next_trick", "named_card", "claim", "agreement", "defective_trick"]
# How declarer accepted another card in place of a penalty card.
AcceptedBy = Literal["saying_so", "playing_on"]
# Why the record does not settle whether a revoke is established.
Doubt = Literal["partner_played", "dummy_unbidden", "agreement"]
# Who pointed a revoke out, where the Laws give or deny him the right.
Speaker = Literal[
    "any_player",
    "declarer_asking",
    "defender_asking",
    "dummy_asking_declarer",
    "dummy_after_play",
    "dummy_without_rights_asking_declarer",
    "dummy_without_rights_accusing_defender",
]
CorrectionKind = Literal[
    "in_time", "twelfth_trick", "both_sides", "other_card_refused", "missing_card_supplied"
]


class TrickCard(NamedTuple):
    """A seat's card for one trick. None stands for a card that is missing, or yet to come."""

    trick: int
    seat: Seat
    card: Card | None


class Notice(NamedTuple):
    """How a revoke was first pointed out."""

    when: Noticed = "in_time"
    speaker: Speaker | None = None
    hands_returned: bool = False


class Corrected(NamedTuple):
    """How a revoke was corrected."""

    kind: CorrectionKind
    new_penalty_card: bool = False
    partner_bound: bool = False  # At trick 12, partner had yet to play and has seen the card.
    let_off: bool = False  # The director ruled that the card is no penalty card (50).


@dataclass(frozen=True, slots=True, kw_only=True)
class Revoke:
    seat: Seat
    trick: int
    card: Card | None
    suit: Suit | None
    duty: Duty
    restriction: Restriction | None = None
    faced: bool = False  # The card not played was dummy's, or a penalty card.
    faced_as_far_as_seen: bool = False  # So it seems, but an unseen honour would have been legal.
    established_by: EstablishedBy | None = None
    notice: Notice | None = None
    accepted_by: AcceptedBy | None = None
    corrected: Corrected | None = None
    doubt: Doubt | None = None

    @property
    def play(self) -> TrickCard:
        return TrickCard(self.trick, self.seat, self.card)

    @property
    def speaker(self) -> Speaker | None:
        return self.notice.speaker if self.notice else None

    @property
    def waived(self) -> bool:
        """Dummy, who had lost his rights, spoke first: play goes on as if nothing had happened."""
        return self.speaker == "dummy_without_rights_accusing_defender"

    @property
    def outstanding(self) -> bool:
        """It must be corrected, or established, before the board can be scored."""
        return not (self.established_by or self.accepted_by or self.corrected or self.waived)


@dataclass(slots=True)
class RevokeNotes:
    """What bears on revokes and does not show in the cards."""

    # What bound each card beyond following suit, when it was played.
    duties: dict[Card, Duties] = field(default_factory=dict)
    # By trick, the players who could have followed, on the table's word.
    admitted: set[tuple[int, Seat]] = field(default_factory=set)
    # The cards that are taken to defy a restriction, though no other shows that he could obey.
    defiant: dict[Card, Restriction] = field(default_factory=dict)
    # By trick, the option that a reading supposes the leader to have broken.
    supposed_defied: dict[int, Restriction] = field(default_factory=dict)
    # For each defective trick, the player who put no card to it.
    missed: dict[int, Seat] = field(default_factory=dict)
    # The cards that dummy played without being told to.
    unbidden: set[Card] = field(default_factory=set)
    established: dict[TrickCard, EstablishedBy] = field(default_factory=dict)
    noticed: dict[TrickCard, Notice] = field(default_factory=dict)
    accepted: set[TrickCard] = field(default_factory=set)
    doubts: dict[TrickCard, Doubt] = field(default_factory=dict)
    corrected: list[Revoke] = field(default_factory=list)
    # When attention was last drawn to something that the known cards do not show.
    unexplained: Moment | None = None
    # How many complaints have no cause in the cards, such as one against a player who followed.
    baseless: int = 0
    # The revokes last found on the table, after the facts that they were found from.
    standing: tuple[object, list[Revoke]] | None = None


@dataclass(slots=True)
class Correction:
    """A correction under way: the cards are off the table, and go back one at a time."""

    revokes: Sequence[Revoke]
    queue: list[TrickCard]
    # The table as it was, in case the director holds the revoke established after all.
    cards_before: list[TrickCard]
    penalty_cards_before: dict[Card, bool]
    offender_may_change: bool = False  # The opponent before him has changed his card.
    # Those played after a card of dummy's that has gone back: they change at no cost (47D).
    free: set[Card] = field(default_factory=set)
    unbidden_card_left: bool = False  # The table does not take back dummy's card meanwhile.
