"""The bound on a search. It counts work and not time, so a request always gets the same answer."""

from dataclasses import dataclass

from arbitre.core.events import Call, Event, Play
from arbitre.core.fold import Pause, no_pause

MAX_WORK = 8000
_SPARE_WORK = 500_000
_WORK_EARNED_BY_AN_EVENT = 10


@dataclass(slots=True)
class Allowance:
    """The work that is left, where a call or a card counts 1.

    Each deal of a request earns some, in proportion to its length. The request's ``spare`` then
    tops it up for as long as it lasts, so that a deal is ruled on as it would be alone.
    """

    work: int = MAX_WORK
    spare: int = _SPARE_WORK
    pause: Pause = no_pause

    def add_record(self, events: int) -> None:
        earned = min(MAX_WORK, max(self.work, 0) + _WORK_EARNED_BY_AN_EVENT * events)
        top_up = min(MAX_WORK - earned, self.spare)
        self.work, self.spare = earned + top_up, self.spare - top_up

    def renew(self) -> None:
        """For another request."""
        self.work, self.spare = MAX_WORK, _SPARE_WORK

    def spend_on(self, event: Event) -> None:
        self.work -= 1 if isinstance(event, Call | Play) else 8
        self.pause()

    def spend_on_ruling(self, findings: int) -> None:
        self.work -= 10 + 5 * findings
        self.pause()
