"""An attention after a claim, which may be about the claim though a revoke could explain it."""

from collections.abc import Iterator
from dataclasses import replace

from arbitre.bridge.events import PointedOut
from arbitre.bridge.play import claims
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.revoke.detection import standing_revokes
from arbitre.core.alternatives import (
    AS_LIKELY,
    IRREGULARITY,
    LESS_LIKELY,
    LIKELIER,
    Alternative,
)
from arbitre.core.events import Event
from arbitre.core.phrases import say


def alternatives(state: PlayState, event: Event, total: int | None) -> Iterator[Alternative]:
    """``total`` is the one beside the record. If it is the claim's, the table came to agree."""
    claimed = state.standing_claim
    if not (claimed and isinstance(event, PointedOut)):
        return
    if not (claims.may_be_doubted_by(state, event) or claims.may_still_be_stopped_by(state, event)):
        return
    agreed = total == claimed.declarer_tricks and not event.late
    if agreed or claims.is_doubted_by(state, event, total_given=total is not None):
        return
    fresh = [
        e for e in standing_revokes(state) if not e.notice and event.offender in (None, e.seat)
    ]
    if event.offender and not fresh:
        # To name him may say that he revoked, or only whose claim it is.
        weight = IRREGULARITY + AS_LIKELY
    elif claims.is_stopped_by(state, claimed, event):
        weight = LIKELIER  # Partner speaks up at once to stop a concession (68B2).
    elif not event.late and any(each.outstanding for each in fresh):
        return  # Its correction puts the claim to the director anyway.
    else:
        weight = LESS_LIKELY
    meaning = say("bridge.readings.objected", seat=claimed.seat)
    otherwise = say("bridge.readings.not_objected")
    if claimed.status == "contested":
        otherwise = say("bridge.readings.not_at_once")
    read = replace(event, about="claim")
    yield Alternative("objection", (read,), claimed.seat, meaning, otherwise, weight)
