"""What counts against a reading: its irregularities, and the complaints that it leaves idle."""

from collections.abc import Sequence
from itertools import pairwise

from arbitre.core.events import Attention, Call, Event, Play
from arbitre.core.findings import Finding


def irregularities(findings: Sequence[Finding]) -> int:
    """A player who fails again in the same suit has mislaid one card, so that counts once."""
    return len(
        {
            (each["seat"], each.get("suit")) if each.get("duty") == "follow_suit" else place
            for place, each in enumerate(findings)
        }
    )


def complaints(events: Sequence[Event]) -> dict[int, str]:
    """By index, the call or the opening lead that an attention comes straight after."""
    found = {}
    led = False
    for index, (act, event) in enumerate(pairwise(events), 1):
        if isinstance(event, Attention) and not led and isinstance(act, Call | Play):
            found[index] = act.call if isinstance(act, Call) else act.card
        led = led or isinstance(act, Play)
    return found


def is_faulted(act: str, findings: Sequence[Finding]) -> bool:
    """Whether the findings so far hold anything against the latest call or card."""
    calls = [each["call"] for each in findings if "call" in each]
    return act in calls[-1:] or any(each.get("card") == act for each in findings)
