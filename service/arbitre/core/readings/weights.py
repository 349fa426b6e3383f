"""What counts against a reading: its irregularities, and the signs that it leaves idle."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from arbitre.core.events import Attention, Call, Event, Play
from arbitre.core.findings import Finding

_ACTS_FOR_A_NAMED_SEAT = 10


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
            found[index] = _made(act)
        led = led or isinstance(act, Play)
    return found


def singled_out(events: Sequence[Event]) -> dict[int, Call | Play]:
    """By index, the few acts that name their seat in a record whose other acts are bare.

    An app that does this is most likely marking an act out of turn. The opening lead is often
    named for no such reason.
    """
    acts = {index: each for index, each in enumerate(events) if isinstance(each, Call | Play)}
    named = {index: each for index, each in acts.items() if each.seat}
    if len(named) * _ACTS_FOR_A_NAMED_SEAT > len(acts):
        return {}
    lead = next((index for index, each in acts.items() if isinstance(each, Play)), None)
    return {index: each for index, each in named.items() if index != lead}


def faulted(acts: Mapping[int, Call | Play], findings: Sequence[Finding]) -> frozenset[int]:
    """The indexes of the acts that have a finding against them."""
    if not acts:
        return frozenset()
    charged = {(each["seat"], each.get("call") or each.get("card")) for each in findings}
    return frozenset(index for index, act in acts.items() if (act.seat, _made(act)) in charged)


def _made(act: Call | Play) -> str:
    return act.call if isinstance(act, Call) else act.card


def is_faulted(act: str, findings: Sequence[Finding]) -> bool:
    """Whether the findings so far hold anything against the latest call or card."""
    calls = [each["call"] for each in findings if "call" in each]
    return act in calls[-1:] or any(each.get("card") == act for each in findings)
