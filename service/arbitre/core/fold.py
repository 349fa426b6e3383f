"""The fold over one deal's events: a table records each of them, then judges the whole."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from arbitre.core.alternatives import Ahead, Alternative
from arbitre.core.cards import Card, Hands
from arbitre.core.events import Call, Event, EventKinds, Play
from arbitre.core.phrases import Phrase
from arbitre.core.results import ResultT
from arbitre.core.rulesets import Ruleset
from arbitre.core.rulings import Ruling

RulesT = TypeVar("RulesT", bound=Ruleset)
SetupT = TypeVar("SetupT")

# Any other event has a pause of its own, since it may cost a copy of a long auction.
_CALLS_A_PAUSE = 16

# Called often in long work, so that a server can attend to others. It changes no ruling.
Pause = Callable[[], object]


def no_pause() -> None:
    """For a caller that keeps nobody waiting."""


class Impossible(Exception):
    """What no table could have seen, as opposed to what a table may not do.

    ``field`` names the culprit within the setup or, once ``index`` is set, within that event.
    """

    def __init__(self, reason: Phrase, field: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.field = field
        self.index: int | None = None


class Table(Protocol[ResultT]):
    """One deal in progress. It is mutable, and never outlives the fold that made it."""

    @property
    def hands(self) -> Hands:
        """Those that were given."""

    def step(self, event: Event) -> None:
        """Record an event, legal or not. An impossible one raises ``Impossible``."""

    def step_tricks(self, events: Sequence[Event]) -> int:
        """A short cut from the opening lead, which must leave the table just as ``step`` would.

        It records as many whole, plain tricks as it can, and says how many events that took.
        """

    def alternatives(self, event: Event, ahead: Ahead) -> Sequence[Alternative]:
        """The ways to read the coming event, other than the one that ``step`` takes.

        It changes nothing.
        """

    def uncharged(self) -> int:
        """How many irregularities left no finding, which still count against a reading."""

    def has_one_reading(self) -> bool:
        """A short cut after calls and cards alone: True only if no other reading comes close."""

    def judge(self) -> Ruling[ResultT]:
        """Rule on the whole record, since a later card can prove an earlier revoke.

        Judging leaves the table as it was, so more events may follow.
        """


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[RulesT, SetupT, ResultT]):
    """What the fold needs to know of a card game."""

    name: str
    rules: type[RulesT]
    default_rulebook: str
    setup: type[SetupT]
    pack: frozenset[Card]
    events: EventKinds
    table: Callable[[RulesT, SetupT], Table[ResultT]]
    # The catalogues' section for refusals that speak of a trick, which games name apart.
    wording: str = "impossible"


def replay(
    game: Game[RulesT, SetupT, ResultT],
    rules: RulesT,
    setup: SetupT,
    events: Sequence[Event],
    pause: Pause = no_pause,
) -> Ruling[ResultT]:
    """The ruling on a deal after these events, each read in the plain way."""
    table = game.table(rules, setup)
    record(table, events, pause)
    return table.judge()


def record(table: Table[ResultT], events: Sequence[Event], pause: Pause = no_pause) -> None:
    """Step a new table through a log."""
    index, led = 0, False
    try:
        while index < len(events):
            if not led and isinstance(events[index], Play):
                led = True
                index += table.step_tricks(events[index:])
            else:
                table.step(event := events[index])
                index += 1
                if index % _CALLS_A_PAUSE == 0 or type(event) is not Call:
                    pause()
    except Impossible as impossible:
        impossible.index = index
        raise
