"""How agreeing to the opponents' claim establishes a revoke (63A4), and how that is undone."""

from collections.abc import Sequence
from dataclasses import dataclass

from arbitre.bridge.choices import ChoiceOption, PendingChoice, Question
from arbitre.bridge.events import PointedOut
from arbitre.bridge.play_state.revokes import Revoke
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.revoke import attention
from arbitre.bridge.revoke.detection import standing_revokes
from arbitre.core.phrases import say
from arbitre.core.seats import SIDE, Seat


@dataclass(frozen=True, slots=True)
class AgreeOrObject(PendingChoice[PlayState]):
    """The opponents have claimed while this offender's revoke can still be corrected."""

    offender: Seat

    def question(self, state: PlayState) -> Question:
        options = [
            ChoiceOption("agree", ["63A4", "69A"], say("bridge.offer.agree")),
            ChoiceOption("object", ["62A", "70A"], say("bridge.offer.object")),
        ]
        asked = say("bridge.ask.agree", side=SIDE[self.offender])
        return Question(state.player(self.offender), asked, options)

    def choose(self, state: PlayState, option: str) -> None:
        if option == "agree":
            state.establish(self.offender, "agreement", len(state.play.tricks))
            # An agreement counts only once it is final (69A), which a later event may deny.
            state.findings.assume("agreement_final")
        else:
            attention.point_out(state, PointedOut(), over=True)


def choice_due(state: PlayState) -> AgreeOrObject | None:
    offenders = [each.seat for each in standing_revokes(state) if each.outstanding]
    return AgreeOrObject(offenders[0]) if offenders else None


def take_back(state: PlayState, objection: PointedOut) -> None:
    """An objection to the claim undoes an agreement, unless the table has moved on."""
    notes = state.notes
    if state.findings.drop_assumption("agreement_final") and not objection.late:
        notes.established = {
            play: by for play, by in notes.established.items() if by != "agreement"
        }


def claimer_matters(state: PlayState, revokes: Sequence[Revoke]) -> bool:
    """Whether a claim that names nobody decides if a revoke is established (63A3)."""
    if state.claim is None or state.claim.seat_given:
        return False
    return any(each.established_by in (None, "claim", "agreement") for each in revokes)
