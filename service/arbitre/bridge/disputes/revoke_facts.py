"""What a table can tell of an unrecorded revoke, and what the Laws make of it."""

from itertools import product
from typing import Any, Literal, NamedTuple

from arbitre.bridge.board import TRICKS
from arbitre.bridge.revoke.transfer import (
    TWELFTH_TRICK,
    Circumstances,
    Noticed,
    WonBy,
    automatic_transfer,
    exemptions,
)
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say

Offender = Literal["declarer", "dummy", "defender"]

# The facts that may be asked for, in the order of asking. The trick comes before the later ones:
# a revoke on the twelfth is corrected at once, while counting has to wait for the end of play.
ANSWERS: dict[str, tuple[Any, ...]] = {
    "offender": ("declarer", "dummy", "defender"),
    "played_on": (True, False),
    "trick": tuple(range(1, TWELFTH_TRICK + 1)),
    "won_by": ("offender", "partner", "opponent"),
    "later_tricks": tuple(range(TRICKS)),
}


class Story(NamedTuple):
    """One answer to every question."""

    offender: Offender
    played_on: bool
    trick: int
    won_by: WonBy
    later_tricks: int


class Rarities(NamedTuple):
    """The facts that are never asked for, each with the value that is assumed."""

    noticed: Noticed = "in_time"
    repeat: bool = False
    both_sides: bool = False
    penalty_card: bool = False
    dummy_lost_rights: bool = False


class Verdict(NamedTuple):
    established: bool
    transfer: int
    # What is done about the card, before establishment; then why tricks move or stay.
    remedy: tuple[str, ...]
    reasons: tuple[str, ...]


def verdict(story: Story, rare: Rarities) -> Verdict:
    # Once the table has moved on, the offenders have at least agreed to a claim (63A4).
    established = story.played_on or rare.noticed != "in_time"
    if rare.dummy_lost_rights and story.offender == "defender":
        return Verdict(established, 0, (), ("43B3",))
    remedy: tuple[str, ...] = ()
    if not established:
        if story.offender == "defender":
            return Verdict(False, 0, ("52B",) if rare.penalty_card else ("62A", "62B1"), ())
        if not (rare.dummy_lost_rights and story.offender == "declarer"):
            return Verdict(False, 0, ("62A", "62B2"), ())
        remedy = ("43B2(b)",)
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
        return Verdict(established, 0, remedy, exempt)
    return Verdict(established, owed.tricks, remedy, owed.clauses + exempt)


def possible_stories(
    known: dict[str, Any], rare: Rarities, declarer_tricks: int | None, *, no_trumps: bool
) -> list[Story]:
    """Every story that fits the facts. Facts that none fits raise ``Impossible``."""
    _check(known, rare)
    values = ([known[field]] if field in known else ANSWERS[field] for field in Story._fields)
    stories = [
        story
        for story in map(Story._make, product(*values))
        if story.trick + story.later_tricks <= TRICKS
        and (story.offender == "defender" or not rare.penalty_card)
        and (story.trick > 1 or not rare.repeat)
    ]
    if no_trumps:
        stories = [story for story in stories if _possible_without_trumps(story, rare)]
        if not stories:
            raise Impossible(say("bridge.questions.impossible.no_trumps"), "won_by")
    if declarer_tricks is None:
        return stories
    fitting = [story for story in stories if declarer_tricks in _totals(story)]
    if not fitting:
        totals = tuple(sorted({total for story in stories for total in _totals(story)}))
        raise Impossible(say("bridge.questions.impossible.total", totals=totals), "declarer_tricks")
    return fitting


def _possible_without_trumps(story: Story, rare: Rarities) -> bool:
    """A discard cannot win. A defender's barred lead can, and so can a corrected card."""
    if story.won_by != "offender" or story.offender == "defender":
        return True
    return not story.played_on and rare.noticed == "in_time"


def _totals(story: Story) -> range:
    """Declarer's possible totals: the tricks before the revoke may have gone either way."""
    won = story.later_tricks + (story.won_by != "opponent")
    least = TRICKS - won - (story.trick - 1) if story.offender == "defender" else won
    return range(least, least + story.trick)


def _check(known: dict[str, Any], rare: Rarities) -> None:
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
