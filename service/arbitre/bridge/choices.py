"""A choice that the Laws give a player or the director, in the auction or in the play."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from arbitre.bridge.clauses import Clause, cite
from arbitre.core.phrases import Phrase
from arbitre.core.rulings import Next, offer, pending_choice
from arbitre.core.seats import Seat

StateT = TypeVar("StateT")


class ChoiceOption(NamedTuple):
    name: str
    clauses: Sequence[Clause]
    message: Phrase


class Question(NamedTuple):
    """A choice as it is put. One for the director is about ``seat``."""

    seat: Seat
    message: Phrase
    options: Sequence[ChoiceOption]
    by_director: bool = False

    def report(self) -> Next:
        offers = [offer(each.name, cite(*each.clauses), each.message) for each in self.options]
        return pending_choice(self.seat, self.message, offers, director=self.by_director)

    def option_named(self, typed: str) -> ChoiceOption | None:
        return next((each for each in self.options if each.name.lower() == typed.lower()), None)


class PendingChoice(ABC, Generic[StateT]):
    """Each kind is a dataclass of facts, with one method a clause.

    It holds no reference to the table's state and no closure, so a table can be copied.
    """

    @abstractmethod
    def question(self, state: StateT) -> Question: ...

    @abstractmethod
    def choose(self, state: StateT, option: str) -> None:
        """Apply one of the question's options."""

    def lapse(self, state: StateT) -> None:
        """Apply what follows when the table goes on without choosing. By default, nothing."""

    def give_way(self, state: StateT) -> None:
        """Apply what follows when an earlier trick is corrected first. By default, it lapses."""
        self.lapse(state)
