"""What an objection does to a claim or a concession (Laws 68B2 and 68D2)."""

from typing import Literal


def after_objection(
    *, by_partner: bool, by_defender: bool, tricks_conceded: bool, at_once: bool
) -> Literal["cancelled", "contested"]:
    """Only a defender can stop partner's concession. Any other doubt goes to the director."""
    stopped = by_partner and by_defender and tricks_conceded and at_once
    return "cancelled" if stopped else "contested"
