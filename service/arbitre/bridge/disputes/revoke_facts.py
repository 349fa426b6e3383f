"""What a table can tell of an unrecorded revoke, and what the Laws make of it."""

from itertools import product
from typing import Literal, NamedTuple, TypedDict, get_args

from arbitre.bridge.board import TRICKS
from arbitre.bridge.events import Noticed
from arbitre.bridge.revoke.transfer import (
    TWELFTH_TRICK,
    Circumstances,
    Reasons,
    WonBy,
    automatic_transfer,
    exemptions,
)
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.seats import Seat, Vulnerable

Offender = Literal["declarer", "dummy", "defender"]
AskedFact = Literal["offender", "played_on", "trick", "won_by", "later_tricks"]
# What is done about a card whose revoke is not established.
Remedy = Literal["play_penalty_card", "correct_at_a_cost", "correct", "correct_and_transfer"]


class RevokeAccount(TypedDict, total=False):
    """What the table has said so far."""

    offender: Offender
    played_on: bool
    trick: int
    won_by: WonBy
    later_tricks: int
    # The rarer facts, which are never asked for.
    noticed: Noticed
    repeat: bool
    both_sides: bool
    penalty_card: bool
    dummy_lost_rights: bool
    # The board, for a corrected score.
    contract: str
    declarer: Seat
    declarer_tricks: int
    vulnerable: Vulnerable
    board: int


OFFENDERS: tuple[Offender, ...] = get_args(Offender)
WINNERS: tuple[WonBy, ...] = get_args(WonBy)
_REVOKE_TRICKS = tuple(range(1, TWELFTH_TRICK + 1))
_LATER_TRICKS = tuple(range(TRICKS))

# The facts that may be asked for, in the order of asking. The trick comes before the later ones:
# a revoke on the twelfth is corrected at once, while counting has to wait for the end of play.
ANSWERS: dict[AskedFact, tuple[str | int, ...]] = {
    "offender": OFFENDERS,
    "played_on": (True, False),
    "trick": _REVOKE_TRICKS,
    "won_by": WINNERS,
    "later_tricks": _LATER_TRICKS,
}


class Story(NamedTuple):
    """One answer to every question, in the order of ``ANSWERS``."""

    offender: Offender
    played_on: bool
    trick: int
    won_by: WonBy
    later_tricks: int


class RareFacts(NamedTuple):
    """The facts that are never asked for, each with the value that is assumed."""

    noticed: Noticed = "in_time"
    repeat: bool = False
    both_sides: bool = False
    penalty_card: bool = False
    dummy_lost_rights: bool = False

    @classmethod
    def of(cls, account: RevokeAccount) -> "RareFacts":
        assumed = cls()
        return cls(
            account.get("noticed", assumed.noticed),
            account.get("repeat", assumed.repeat),
            account.get("both_sides", assumed.both_sides),
            account.get("penalty_card", assumed.penalty_card),
            account.get("dummy_lost_rights", assumed.dummy_lost_rights),
        )


class StoryVerdict(NamedTuple):
    established: bool
    transfer: int = 0
    remedy: Remedy | None = None
    reasons: Reasons = ()
    waived: bool = False  # Dummy had lost his rights, and spoke first of a defender's revoke.


def verdict(story: Story, rare: RareFacts) -> StoryVerdict:
    # Once the table has moved on, the offenders have at least agreed to a claim (63A4).
    established = story.played_on or rare.noticed != "in_time"
    if rare.dummy_lost_rights and story.offender == "defender":
        return StoryVerdict(established, waived=True)
    remedy: Remedy | None = None
    if not established:
        if story.offender == "defender":
            remedy = "play_penalty_card" if rare.penalty_card else "correct_at_a_cost"
            return StoryVerdict(False, remedy=remedy)
        if not (rare.dummy_lost_rights and story.offender == "declarer"):
            return StoryVerdict(False, remedy="correct")
        remedy = "correct_and_transfer"
    owed = automatic_transfer(story.won_by, story.later_tricks)
    exempt = exemptions(
        Circumstances(
            trick=story.trick,
            repeat=rare.repeat,
            faced_card=rare.penalty_card or story.offender == "dummy",
            noticed=rare.noticed,
            both_sides=rare.both_sides,
        )
    )
    if exempt and owed.tricks:
        return StoryVerdict(established, 0, remedy, exempt)
    return StoryVerdict(established, owed.tricks, remedy, owed.reasons + exempt)


def possible_stories(known: RevokeAccount, rare: RareFacts, *, no_trumps: bool) -> list[Story]:
    """Every story that fits the facts. Facts that none fits raise ``Impossible``."""
    _check(known, rare)
    answers = product(
        [known["offender"]] if "offender" in known else OFFENDERS,
        [known["played_on"]] if "played_on" in known else (True, False),
        [known["trick"]] if "trick" in known else _REVOKE_TRICKS,
        [known["won_by"]] if "won_by" in known else WINNERS,
        [known["later_tricks"]] if "later_tricks" in known else _LATER_TRICKS,
    )
    stories = [
        story
        for story in map(Story._make, answers)
        if story.trick + story.later_tricks <= TRICKS
        and (story.offender == "defender" or not rare.penalty_card)
        and (story.trick > 1 or not rare.repeat)
    ]
    if no_trumps:
        stories = [story for story in stories if _possible_without_trumps(story, rare)]
        if not stories:
            raise Impossible(say("bridge.questions.impossible.no_trumps"), "won_by")
    if "declarer_tricks" not in known:
        return stories
    fitting = [story for story in stories if known["declarer_tricks"] in _totals(story)]
    if not fitting:
        totals = tuple(sorted({total for story in stories for total in _totals(story)}))
        raise Impossible(say("bridge.questions.impossible.total", totals=totals), "declarer_tricks")
    return fitting


def _possible_without_trumps(story: Story, rare: RareFacts) -> bool:
    """A discard cannot win. A defender's barred lead can, and so can a corrected card."""
    if story.won_by != "offender" or story.offender == "defender":
        return True
    return not story.played_on and rare.noticed == "in_time"


def _totals(story: Story) -> range:
    """Declarer's possible totals: the tricks before the revoke may have gone either way."""
    won = story.later_tricks + (story.won_by != "opponent")
    minimum = TRICKS - won - (story.trick - 1) if story.offender == "defender" else won
    return range(minimum, minimum + story.trick)


def _check(known: RevokeAccount, rare: RareFacts) -> None:
    trick = known.get("trick", 2 if rare.repeat else 1)
    if trick == TRICKS:
        raise Impossible(say("bridge.questions.impossible.last_trick"), "trick")
    if rare.repeat and trick == 1:
        raise Impossible(say("bridge.questions.impossible.repeat"), "repeat")
    if known.get("later_tricks", 0) > TRICKS - trick:
        reason = say("bridge.questions.impossible.later_tricks", trick=trick, count=TRICKS - trick)
        raise Impossible(reason, "later_tricks")
    if rare.penalty_card and known.get("offender", "defender") != "defender":
        raise Impossible(say("bridge.questions.impossible.penalty_card"), "penalty_card")
