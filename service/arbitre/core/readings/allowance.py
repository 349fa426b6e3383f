"""The bound on a search. It counts work and not time, so a request always gets the same answer."""

from dataclasses import dataclass

from arbitre.core.events import Call, Event, Play
from arbitre.core.fold import Pause, no_pause

MAX_WORK = 8000
_WORK_EARNED_BY_AN_EVENT = 10


@dataclass(slots=True)
class Allowance:
    """The work that is left, where a call or a card counts 1.

    The deals of one request share it, and each adds to it in proportion to its length.
    """

    work: int = MAX_WORK
    pause: Pause = no_pause

    def add_record(self, events: int) -> None:
        self.work = min(MAX_WORK, max(self.work, 0) + _WORK_EARNED_BY_AN_EVENT * events)

    def spend_on(self, event: Event) -> None:
        self.work -= 1 if isinstance(event, Call | Play) else 8
        self.pause()

    def spend_on_ruling(self, findings: int) -> None:
        self.work -= 10 + 5 * findings
        self.pause()
