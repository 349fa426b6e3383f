"""Who is at fault, how often before, and what it costs on the sheet."""

from collections.abc import Hashable, Sequence
from itertools import groupby

from arbitre.belote.disputes.setting import Setting
from arbitre.belote.events import FaultName
from arbitre.belote.faults.ladders import Price, counted_with, in_force, ladders_of, price
from arbitre.belote.options import BeloteRules
from arbitre.core.disputes.facts import Fact, Value
from arbitre.core.disputes.interview import Clash, Interview
from arbitre.core.phrases import Phrase, say
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import SEATS, SIDE, SIDES, Seat

# Past this many faults, no ladder has another rung.
_MAX_EARLIER = 100


class _SeatFact(Fact[Seat]):
    def label(self, value: Value, **words: Hashable) -> Phrase:
        """A player's name, when it is known."""
        return say(f"{self.key}.label", seat=value)


class _CountFact(Fact[int]):
    def label(self, value: Value, **words: Hashable) -> Phrase:
        """Counts that cost the same share an answer. ``bands`` has the range of each answer."""
        bands = words.get("bands")
        for band in bands if isinstance(bands, tuple) else ():
            if value in band and len(band) > 1:
                key = "or_more" if _MAX_EARLIER in band else "between"
                return say(f"{self.key}.{key}", count=band[0], last=band[-1])
        return super().label(value)


SEAT = _SeatFact("coinche.fact.seat", SEATS)
EARLIER = _CountFact(
    "coinche.fact.earlier_faults", tuple(range(_MAX_EARLIER + 1)), may_be_unknown=True
)


def report(table: Interview, fault: FaultName, seat: Seat, **more: str) -> None:
    table.events.append({"type": "fault", "fault": fault, "seat": seat, **more})
    table.outcome |= {"fault": fault, "seat": seat}


def no_fault(table: Interview) -> None:
    table.outcome["sanction"] = "none"


def cost(
    table: Interview, setting: Setting[BeloteRules], used: OptionsUsed, fault: FaultName, seat: Seat
) -> tuple[Price, Phrase | None]:
    """This fault's price on its ladder, and a warning if the next one will cost more."""
    rules, side = setting.rules, SIDE[seat]
    earlier, exact = _earlier(table, setting, used, fault, seat)
    now = price(rules, used, fault, side, earlier + 1)
    following = price(rules, OptionsUsed(rules), fault, side, earlier + 2)
    rises = following.sanction != now.sanction and following.sanction in ("penalty", "game_lost")
    if not (rises and exact):
        return now, None
    points = ladders_of(rules)[fault].penalty.value
    return now, say(f"coinche.dispute.next_time.{following.sanction}", count=points)


def announce(
    table: Interview, charged: Price, warning: Phrase | None, *, late: bool = False
) -> None:
    """``late``: the fault has cost the deal already, and that stays its sanction."""
    table.outcome.setdefault("sanction", charged.sanction)
    table.outcome |= {f"points_{side}": charged.points[side] for side in SIDES}
    if late and charged.sanction != "penalty":
        table.step("scorer", say("coinche.dispute.nothing_more"), charged.clauses)
    elif charged.sanction == "tolerated":
        table.step("scorer", say("coinche.dispute.tolerated"), charged.clauses)
    else:
        table.step("scorer", charged.message, charged.clauses)
    if warning:
        table.rule(warning)


def charge(
    table: Interview,
    setting: Setting[BeloteRules],
    used: OptionsUsed,
    fault: FaultName,
    seat: Seat,
    then: Sequence[tuple[str, Phrase]] = (),
) -> None:
    """Put a fault on its ladder. ``then`` is who does what next, unless the game is lost."""
    charged, warning = cost(table, setting, used, fault, seat)
    report(table, fault, seat)
    announce(table, charged, warning)
    for who, sentence in () if charged.sanction == "game_lost" else then:
        table.step(who, sentence)


def has_tariff(rules: BeloteRules, fault: FaultName) -> bool:
    return in_force(rules, fault, ladders_of(rules)[fault])


def _earlier(
    table: Interview, setting: Setting[BeloteRules], used: OptionsUsed, fault: FaultName, seat: Seat
) -> tuple[int, bool]:
    """How many faults of this kind came before, and whether no other count costs the same."""
    rules, ladder = setting.rules, ladders_of(setting.rules)[fault]
    possible, source = _on_sheet(setting, fault, seat)
    if (given := table.given(EARLIER)) is not None and given not in possible:
        table.clash(EARLIER, source, say("coinche.dispute.sheet_differs"))

    def sanction(earlier: int) -> str:
        return price(rules, OptionsUsed(rules), fault, SIDE[seat], earlier + 1).sanction

    rungs = ([*counts] for _, counts in groupby(possible, sanction))
    bands = tuple(range(counts[0], counts[-1] + 1) for counts in rungs)
    if len(bands) > 1:
        used.cite(ladder.counted)
    answer = table.ask(
        EARLIER,
        only=[given if given is not None and given in band else band[0] for band in bands],
        wording=ladder.counted.value,
        seat=seat,
        side=SIDE[seat],
        fault=fault,
        period=rules.faults.tolerances_last.value,
        bands=bands,
    )
    return answer, range(answer, answer + 1) in bands


def _on_sheet(setting: Setting[BeloteRules], fault: FaultName, seat: Seat) -> tuple[range, str]:
    """The counts that the sheet leaves possible, and the field that says so."""
    sheet, ladder = setting.sheet, ladders_of(setting.rules)[fault]
    tolerated, left = ladder.tolerated.value, sheet.tolerances.get(seat, {}).get(fault)
    if left is not None and left > tolerated:
        reason = say("coinche.dispute.too_many_left", count=tolerated)
        raise Clash("tolerances", "rules", reason)
    if sheet.fault_counts is not None:
        counts = sheet.fault_counts.get(fault, {})
        count = min(_MAX_EARLIER, sum(counts.get(each, 0) for each in counted_with(ladder, seat)))
        if left not in (None, max(0, tolerated - count)):
            raise Clash("tolerances", "fault_counts", say("coinche.dispute.sheet_differs"))
        return range(count, count + 1), "fault_counts"
    if left:
        return range(tolerated - left, tolerated - left + 1), "tolerances"
    return range(0 if left is None else tolerated, _MAX_EARLIER + 1), "tolerances"
