"""The points about a revoke that are the director's to settle, and the readings of each."""

from typing import Literal

from arbitre.bridge.clauses import Clause, cite
from arbitre.bridge.play_state.revokes import Doubt
from arbitre.core.findings import Referral
from arbitre.core.phrases import Phrase, say

Point = Literal[Doubt, "unlike_repeat", "both_sides", "accepted_card", "defective_trick"]
Reading = Literal["correct", "established", "transfer", "no_transfer", "revoke", "no_revoke"]

READINGS: dict[Point, dict[Reading, tuple[Clause, ...]]] = {
    "partner_played": {"correct": ("62A",), "established": ("63A1",)},
    "dummy_unbidden": {"correct": ("45D", "62A"), "established": ("63A1",)},
    "agreement": {"correct": ("69A", "62A"), "established": ("69A", "63A4")},
    "unlike_repeat": {"transfer": ("64A",), "no_transfer": ("64B2",)},
    "both_sides": {"no_transfer": ("64B7",), "transfer": ("64A",)},
    "accepted_card": {"revoke": ("61A", "64B3"), "no_revoke": ("52B1(a)",)},
    "defective_trick": {"no_transfer": ("64B",), "transfer": ("67B1", "64A2")},
}


def point_message(point: Point) -> Phrase:
    return say(f"bridge.refer.{point}.point")


def reading_message(point: Point, reading: Reading) -> Phrase:
    return say(f"bridge.refer.{point}.{reading}")


def referral(point: Point) -> Referral:
    return {
        "point": point,
        "message": point_message(point),
        "readings": [
            {"reading": name, "clauses": cite(*clauses), "message": reading_message(point, name)}
            for name, clauses in READINGS[point].items()
        ],
    }
