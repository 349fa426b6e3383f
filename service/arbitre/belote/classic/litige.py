"""The points that a litige holds over, and who gets them."""

from arbitre.belote.classic.rules import ClassicRules
from arbitre.belote.faults.late import offenders_of
from arbitre.belote.results import BeloteResult
from arbitre.core.phrases import say
from arbitre.core.results import BySide, ScoreItem, earned, item
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.seats import OPPONENTS, SIDES, Side


def settled(
    rules: ClassicRules,
    used: OptionsUsed,
    held: BySide,
    result: BeloteResult,
    takers: Side | None,
    *,
    last: bool,
) -> tuple[BeloteResult, BySide]:
    """A deal's result with the held points that it wins, and those that are held after it."""
    options, paid = rules.score, list[ScoreItem]()
    if takers and (points := sum(held.values())):
        winners, option = _winners(rules, used, result, takers)
        if winners:
            paid.append(_payment("won", winners, points, used, option))
            held = dict.fromkeys(SIDES, 0)
    if takers and "held" in result:
        held = {**held, takers: held[takers] + result["held"]}
    if last and any(held.values()) and used.read(options.litige_on_last_deal) == "each_keeps":
        paid += [
            _payment("returned", side, points, used, options.litige_on_last_deal)
            for side, points in held.items()
            if points
        ]
        held = dict.fromkeys(SIDES, 0)
    if paid:
        items = result["items"] + paid
        result = result | {"items": items, "score": earned(items)}
    return result, held


def _winners(
    rules: ClassicRules, used: OptionsUsed, result: BeloteResult, takers: Side
) -> tuple[Side | None, AnyOption]:
    """The side that gets the points held before this deal, if one does, and the option why."""
    options, defence = rules.score, OPPONENTS[takers]
    if "held" in result:
        pays = used.read(options.second_litige) == "pays_defence"
        return defence if pays else None, options.second_litige
    winners = takers if result["made"] else defence
    offenders = offenders_of(result)
    if offenders and rules.faults.late_fault.value != "referred":
        innocent = [side for side in SIDES if side not in offenders]
        if not innocent:
            return None, options.litige_goes_to
        winners = innocent[0]
    waits = winners == defence and used.read(options.litige_goes_to) != "next_deal_winner"
    return None if waits else winners, options.litige_goes_to


def _payment(key: str, side: Side, points: int, used: OptionsUsed, option: AnyOption) -> ScoreItem:
    message = say(f"belote.held.{key}", side=side, points=points)
    return item("held_points", side, points, used.cite(option), message)
