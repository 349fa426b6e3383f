"""The two ways in which a case can wait on what the table does next."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from arbitre.bridge.auction.irregular_call import IrregularCall
from arbitre.core.reports import Report
from arbitre.core.seats import Seat

if TYPE_CHECKING:
    from arbitre.bridge.auction.referee import Referee


class DirectorQuestion(ABC):
    """What ``next`` asks of a player or of the director."""

    def __init__(self, referee: "Referee", case: IrregularCall) -> None:
        self.referee = referee
        self.case = case

    @abstractmethod
    def prompt(self) -> Report: ...

    @abstractmethod
    def choose(self, option: str) -> None: ...


class PendingChoice(DirectorQuestion):
    """A question that the next call settles if no choice does.

    The referee lets go of it before each of these methods; one that is not over reopens itself.
    """

    @property
    def turn(self) -> Seat:
        """Whose call a bare one is: the table goes on in rotation."""
        return self.case.lho

    @abstractmethod
    def lapse(self) -> None:
        """The table has moved on, and not by a call that the Laws provide for."""

    def called_over(self, seat: Seat, call: str) -> bool:
        """True when that call needs no judging of its own."""
        self.lapse()
        return False

    def attention(self) -> None:
        self.referee.open = self

    def seat_in_doubt(self) -> bool:
        """Whether a bare call could as well be another player's."""
        return False

    def outlook(self) -> str | None:
        """For a call that nobody can accept, the clause that applies if it is pointed out now."""
        return None


class ProvisionalRuling:
    """A ruling that holds nobody up, but that the next event can still change."""

    def __init__(self, referee: "Referee", case: IrregularCall) -> None:
        self.referee = referee
        self.case = case

    def cancels(self, seat: Seat, call: str) -> bool:
        """True when that call falls with the irregular one, and needs no judging of its own."""
        return False

    def outlasts(self, seat: Seat, call: str) -> bool:
        """Take note of a call, and say whether the ruling can still change after it."""
        return False

    def attention(self) -> None:
        """By default it only confirms the ruling."""

    def lead_faced(self) -> None:
        """By default the ruling stands."""
