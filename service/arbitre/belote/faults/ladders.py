"""The ladders: so many faults of a kind are tolerated, and then they cost.

A deal only finds its faults. What each one costs depends on the game so far, so the sheet says.
"""

from collections.abc import Mapping
from typing import Any

from arbitre.belote.coinche.rules import CoincheRules
from arbitre.core.findings import finding
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.reports import Report
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import OPPONENTS, PARTNER, SEATS, SIDE, Seat, Side

LADDERS = ("bid_slip", "misdeal", "renonce", "table_talk", "slow_play")
# These "cost" the offenders points, where the others give points to their opponents.
_CONDUCT = ("table_talk", "slow_play")

# For each kind of fault, how many each player has committed.
Counts = Mapping[str, Mapping[Seat, int]]


def fault_finding(
    used: OptionsUsed,
    fault: str,
    seat: Seat,
    what: Phrase | None = None,
    *options: str,
    **facts: Any,
) -> Report:
    what = what or say(f"coinche.fault.{fault}", seat=seat)
    clauses = used.cite(*options)
    # The clause that names the fault, whose tariff this verdict does not yet rest on.
    clause = used.clause(f"{fault}_tolerated" if fault in LADDERS else fault)
    clauses = clauses if clause in clauses else [*clauses, clause]
    return finding(fault, seat, clauses, what, fault=fault, **facts)


def counted_with(rules: CoincheRules, fault: str, seat: Seat) -> tuple[Seat, ...]:
    """The players whose faults of this kind are counted together."""
    per_side = rules.cited(f"{fault}_counted").value == "per_side"
    return (seat, PARTNER[seat]) if per_side else (seat,)


def _count(rules: CoincheRules, counts: Counts, fault: str, seat: Seat) -> int:
    return sum(counts.get(fault, {}).get(each, 0) for each in counted_with(rules, fault, seat))


def _has_ladder(rules: CoincheRules, fault: str) -> bool:
    return bool(
        rules.cited(f"{fault}_tolerated").value
        or rules.cited(f"{fault}_penalty").value
        or (fault == "slow_play" and rules.slow_play_forfeit.value)
    )


def tolerances(rules: CoincheRules, counts: Counts) -> dict[Seat, dict[str, int]]:
    """How many more faults of each kind each player will be forgiven."""
    allowed = {
        fault: rules.cited(f"{fault}_tolerated").value
        for fault in LADDERS
        if _has_ladder(rules, fault)
    }
    return {
        seat: {
            fault: max(0, most - _count(rules, counts, fault, seat))
            for fault, most in allowed.items()
        }
        for seat in SEATS
    }


def fault_line(
    fault: str, seat: Seat | None, side: Side, sanction: str, clauses: list[str], message: Phrase
) -> Report:
    return {
        "fault": fault,
        "seat": seat,
        "side": side,
        "sanction": sanction,
        "points": {"NS": 0, "EW": 0},
        "clauses": clauses,
        "message": message,
        "assumptions": [],
    }


def sanctioned(rules: CoincheRules, counts: Counts, found: Report) -> tuple[Counts, Report]:
    """The counts with this fault added, and its line on the sheet."""
    fault, seat, side = found["fault"], found["seat"], SIDE[found["seat"]]
    if fault not in LADDERS:
        sanction = "referred" if fault == "signalling" else "recorded"
        return counts, fault_line(fault, seat, side, sanction, found["clauses"], found["message"])
    before = counts.get(fault, {})
    counts = {**counts, fault: {**before, seat: before.get(seat, 0) + 1}}
    used, count = OptionsUsed(rules), _count(rules, counts, fault, seat)
    sanction, options = _rung(rules, fault, count)
    clauses = list(dict.fromkeys(found["clauses"] + used.cite(*options)))
    if _has_ladder(rules, fault):
        if before.get(PARTNER[seat]):
            used.cite(f"{fault}_counted")
        if count > 1:
            used.cite("tolerances_last")
    points, key = {"NS": 0, "EW": 0}, sanction
    penalty = rules.cited(f"{fault}_penalty").value
    if sanction == "penalty":
        if fault in _CONDUCT and used.read("conduct_penalties") == "deducted":
            points[side], key = -penalty, "deducted"
        else:
            points[OPPONENTS[side]] = penalty
    verdict = say(f"coinche.sanction.{key}", side=side, others=OPPONENTS[side], count=penalty)
    line = fault_line(fault, seat, side, sanction, clauses, speech(found["message"], verdict))
    return counts, line | {"count": count, "points": points, "assumptions": used.assumptions()}


def _rung(rules: CoincheRules, fault: str, count: int) -> tuple[str, tuple[str, ...]]:
    """The sanction for the ``count``-th fault of its kind, and the options that decide it."""
    tolerated, penalty = f"{fault}_tolerated", f"{fault}_penalty"
    beyond = count - rules.cited(tolerated).value
    if fault == "slow_play" and 0 < rules.slow_play_forfeit.value <= count:
        return "game_lost", ("slow_play_forfeit",)
    if beyond <= 0:
        return "tolerated", (tolerated,)
    if not rules.cited(penalty).value:
        return "recorded", (penalty,)
    if beyond == 1:
        return "penalty", (tolerated, penalty)
    sanction = "penalty" if rules.penalties_repeat.value else "recorded"
    return sanction, (penalty, "penalties_repeat")
