"""The ladders: so many faults of a kind are tolerated, and then they cost.

A deal only finds its faults. What each one costs depends on the game so far, so the sheet says.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, Unpack

from arbitre.belote.events import FaultName
from arbitre.belote.options import BeloteRules, Ladder
from arbitre.core.citations import Citation
from arbitre.core.codes import FaultKind, Sanction
from arbitre.core.findings import Facts, Finding, finding
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.results import BySide
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.seats import OPPONENTS, PARTNER, SEATS, SIDE, Seat, Side
from arbitre.core.sheet.lines import FaultLine

# These "cost" the offenders points, where the others give points to their opponents.
_CONDUCT: tuple[FaultKind, ...] = ("table_talk", "slow_play")

# For each kind of fault, how many each player has committed.
FaultCounts = dict[FaultKind, dict[Seat, int]]


class Price(NamedTuple):
    sanction: Sanction
    points: BySide
    clauses: list[Citation]
    message: Phrase


@lru_cache(maxsize=64)
def ladders_of(rules: BeloteRules) -> dict[FaultKind, Ladder]:
    faults = rules.faults
    return {
        "bid_slip": faults.bid_slip,
        "misdeal": faults.misdeal,
        "renonce": faults.renonce,
        "table_talk": faults.table_talk,
        "slow_play": faults.slow_play,
    }


def fault_finding(
    rules: BeloteRules,
    used: OptionsUsed,
    fault: FaultName,
    seat: Seat,
    what: Phrase | None = None,
    /,
    *options: AnyOption,
    **facts: Unpack[Facts],
) -> Finding:
    what = what or say(f"{rules.game}.fault.{fault}", seat=seat)
    # The option that names the fault is not noted as used: its tariff is applied by the sheet.
    naming = (
        rules.faults.signalling if fault == "signalling" else ladders_of(rules)[fault].tolerated
    )
    clauses = dict.fromkeys([*used.cite(*options), naming.clause])
    facts = {"fault": fault, **facts}
    return finding(fault, seat, clauses, what, **facts)


def counted_with(ladder: Ladder, seat: Seat) -> tuple[Seat, ...]:
    """The players whose faults on this ladder are counted together."""
    return (seat, PARTNER[seat]) if ladder.counted.value == "per_side" else (seat,)


def _count(ladder: Ladder, committed: Mapping[Seat, int], seat: Seat) -> int:
    return sum(committed.get(each, 0) for each in counted_with(ladder, seat))


def in_force(rules: BeloteRules, fault: FaultKind, ladder: Ladder) -> bool:
    forfeit = fault == "slow_play" and rules.faults.slow_play_forfeit.value
    return bool(ladder.tolerated.value or ladder.penalty.value or forfeit)


def tolerances(rules: BeloteRules, counts: FaultCounts) -> dict[Seat, dict[FaultKind, int]]:
    """How many more faults of each kind each player will be forgiven."""
    ladders = [each for each in ladders_of(rules).items() if in_force(rules, *each)]
    return {
        seat: {
            fault: max(0, ladder.tolerated.value - _count(ladder, counts.get(fault, {}), seat))
            for fault, ladder in ladders
        }
        for seat in SEATS
    }


def fault_line(
    fault: FaultKind,
    seat: Seat | None,
    side: Side,
    sanction: Sanction,
    clauses: list[Citation],
    message: Phrase,
) -> FaultLine:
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


def sanctioned(
    rules: BeloteRules, counts: FaultCounts, found: Finding
) -> tuple[FaultCounts, FaultLine]:
    """The counts with this fault added, and its line on the sheet."""
    fault, seat, side = found["fault"], found["seat"], SIDE[found["seat"]]
    ladder = ladders_of(rules).get(fault)
    if ladder is None:
        sanction: Sanction = "referred" if fault == "signalling" else "recorded"
        return counts, fault_line(fault, seat, side, sanction, found["clauses"], found["message"])
    before = counts.get(fault, {})
    counts = {**counts, fault: {**before, seat: before.get(seat, 0) + 1}}
    used, count = OptionsUsed(rules), _count(ladder, counts[fault], seat)
    sanction, points, cited, verdict = price(rules, used, fault, side, count)
    if in_force(rules, fault, ladder) and before.get(PARTNER[seat]):
        used.cite(ladder.counted)
    clauses = list(dict.fromkeys(found["clauses"] + cited))
    message = speech(found["message"], *_nth(ladder, seat, count), verdict)
    line = fault_line(fault, seat, side, sanction, clauses, message)
    return counts, line | {"count": count, "points": points, "assumptions": used.assumptions()}


def price(rules: BeloteRules, used: OptionsUsed, fault: FaultKind, side: Side, count: int) -> Price:
    """What the ``count``-th fault of its kind costs."""
    ladder = ladders_of(rules)[fault]
    sanction, options = _rung(rules, fault, ladder, count)
    clauses = used.cite(*options)
    if count > 1 and in_force(rules, fault, ladder):
        used.cite(rules.faults.tolerances_last)
    points: BySide = {"NS": 0, "EW": 0}
    key: str = sanction
    penalty = ladder.penalty.value
    if sanction == "penalty":
        if fault in _CONDUCT and used.read(rules.faults.conduct_penalties) == "deducted":
            points[side], key = -penalty, "deducted"
        else:
            points[OPPONENTS[side]] = penalty
    verdict = say(f"coinche.sanction.{key}", side=side, others=OPPONENTS[side], count=penalty)
    return Price(sanction, points, clauses, verdict)


def _nth(ladder: Ladder, seat: Seat, count: int) -> tuple[Phrase, ...]:
    """The sentence that says that a fault is the second, the third or a later one."""
    if count < 2:
        return ()
    key = f"coinche.nth.{ladder.counted.value}.{min(count, 4)}"
    return (say(key, seat=seat, side=SIDE[seat], count=count),)


def _rung(
    rules: BeloteRules, fault: FaultKind, ladder: Ladder, count: int
) -> tuple[Sanction, tuple[AnyOption, ...]]:
    """The sanction for the ``count``-th fault of its kind, and the options that decide it."""
    forfeit, repeat = rules.faults.slow_play_forfeit, rules.faults.penalties_repeat
    beyond = count - ladder.tolerated.value
    if fault == "slow_play" and 0 < forfeit.value <= count:
        return "game_lost", (forfeit,)
    if beyond <= 0:
        return "tolerated", (ladder.tolerated,)
    if not ladder.penalty.value:
        return "recorded", (ladder.penalty,)
    if beyond == 1:
        return "penalty", (ladder.tolerated, ladder.penalty)
    return "penalty" if repeat.value else "recorded", (ladder.penalty, repeat)
