"""A revoke that the record shows neither as established nor as still open to correction."""

from dataclasses import dataclass

from arbitre.bridge.choices import ChoiceOption, PendingChoice, Question
from arbitre.bridge.play_state.revokes import (
    Doubt,
    EstablishedBy,
    Revoke,
)
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.revoke.correction import start
from arbitre.bridge.revoke.detection import standing_revokes
from arbitre.bridge.revoke.referrals import READINGS, point_message, reading_message
from arbitre.core.cards import Card
from arbitre.core.seats import Seat


def refer(
    state: PlayState, revoke: Revoke, doubt: Doubt, waiting: tuple[Seat, Card] | None = None
) -> None:
    """Ask the director whether this revoke is established, with any others in the same doubt."""
    state.lapse()
    alike = tuple(
        each
        for each in standing_revokes(state)
        if each.doubt == doubt and each.outstanding and each.notice
    )
    state.choices.ask(EstablishedOrNot(revoke.seat, doubt, alike or (revoke,), waiting))


@dataclass(frozen=True, slots=True)
class EstablishedOrNot(PendingChoice[PlayState]):
    """The director's choice when the record does not settle whether a revoke is established."""

    seat: Seat
    doubt: Doubt
    revokes: tuple[Revoke, ...]
    # The offenders' card to the next trick, which raised the doubt.
    waiting: tuple[Seat, Card] | None

    def question(self, state: PlayState) -> Question:
        options = [
            ChoiceOption(reading, clauses, reading_message(self.doubt, reading))
            for reading, clauses in READINGS[self.doubt].items()
        ]
        return Question(self.seat, point_message(self.doubt), options, by_director=True)

    def choose(self, state: PlayState, option: str) -> None:
        if option == "correct":
            self._correct(state)
        else:
            self._establish(state)

    def lapse(self, state: PlayState) -> None:
        state.findings.assume("play_went_on")
        self._establish(state)

    def _correct(self, state: PlayState) -> None:
        start(state, self.revokes)
        if self.waiting:
            state.expose(*self.waiting)

    def _establish(self, state: PlayState) -> None:
        by: EstablishedBy = "agreement" if self.doubt == "agreement" else "next_trick"
        for each in self.revokes:
            state.notes.established[each.play] = by
        if self.waiting:
            state.early_cards.due.append(self.waiting)
