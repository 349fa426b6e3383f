"""The end of the game."""

from collections.abc import Collection, Mapping

from arbitre.belote.faults.late import LATE_ITEMS, after_late_faults, offenders_of
from arbitre.belote.options import BeloteRules
from arbitre.belote.results import BeloteResult
from arbitre.core.results import earned
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import OPPONENTS, SIDES, Side
from arbitre.core.sheet.lines import SheetWarning, warning
from arbitre.core.sheet.scorer import added, leader


def _is_past(rules: BeloteRules, used: OptionsUsed, total: int) -> bool:
    if rules.ending.deals.value:  # A game of so many deals has no target.
        return False
    if total == rules.ending.target.value:
        return used.read(rules.ending.target_must_be) == "reached"
    return total > rules.ending.target.value


def last_deal(
    rules: BeloteRules,
    used: OptionsUsed,
    before: Mapping[Side, int],
    result: BeloteResult,
    takers: Side,
) -> BeloteResult:
    """The result to count: unrounded, if it may end the game and the rules want that exact."""
    if all(each["code"] != "rounding" for each in result["items"]):
        return result
    items = [each for each in result["items"] if each["code"] not in ("rounding", *LATE_ITEMS)]
    exact: BeloteResult = result | {"items": items, "score": earned(items)}
    if offenders := offenders_of(result):
        exact = after_late_faults(rules, used, exact, takers, offenders)
    totals = [*added(before, result["score"]).values(), *added(before, exact["score"]).values()]
    decisive = not rules.ending.deals.value and max(totals) >= rules.ending.target.value
    return exact if decisive and used.read(rules.ending.last_deal_exact) else result


def owing_a_trick(
    rules: BeloteRules,
    used: OptionsUsed,
    owing: Collection[Side],
    totals: Mapping[Side, int],
    result: BeloteResult,
    takers: Side,
) -> list[Side]:
    """The sides past the target by a belote alone, in a deal where they failed or took no trick."""
    sides = []
    for side in SIDES:
        trickless = result.get("capot") == OPPONENTS[side]
        belotes = earned(each for each in result["items"] if each["code"] == "belote")[side]
        if side in owing:
            owes = trickless
        else:
            owes = (
                (trickless or (side == takers and not result["made"]))
                and 0 < belotes <= result["score"][side]
                and _is_past(rules, used, totals[side])
                and not _is_past(rules, OptionsUsed(rules), totals[side] - belotes)
                and not used.read(rules.ending.win_on_belote_alone)
            )
        if owes:
            sides.append(side)
    return sides


def winner(
    rules: BeloteRules,
    used: OptionsUsed,
    totals: Mapping[Side, int],
    owing: Collection[Side],
    last_winners: Side | None,
) -> Side | None:
    past = [side for side in SIDES if side not in owing and _is_past(rules, used, totals[side])]
    if not past:
        return None
    used.cite(rules.ending.target)
    if len(past) == 1:
        return past[0]
    if last_winners and used.read(rules.ending.both_past_target) == "last_deal_winners":
        return last_winners
    if ahead := leader(totals):
        return ahead
    return last_winners if used.read(rules.ending.tie_past_target) == "last_deal_winners" else None


def why_not_won(
    rules: BeloteRules, totals: Mapping[Side, int], owing: Collection[Side]
) -> list[SheetWarning]:
    """For a game that goes on: why each side that has reached the target has not won."""
    target, used = rules.ending.target.value, OptionsUsed(rules)
    warnings = []
    for side in SIDES if not rules.ending.deals.value else ():
        if totals[side] < target:
            continue
        if side in owing:
            warnings.append(warning("belote_alone", side=side))
        elif not _is_past(rules, used, totals[side]):
            warnings.append(warning("target_not_exceeded", side=side, target=target))
        elif not (leader(totals) or owing):
            return [warning("tied_past_target")]
        else:
            warnings.append(warning("deal_must_end", side=side))
    return warnings
