"""The points that a litige holds over, and who gets them."""

from arbitre.belote.classic.rules import ClassicRules
from arbitre.belote.faults.late import offenders_of
from arbitre.belote.held import NextDeal, Settled
from arbitre.belote.outcome import BELOTE
from arbitre.belote.play.values import ALL_POINTS
from arbitre.belote.results import BeloteResult
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.phrases import say
from arbitre.core.results import BySide, ScoreItem, earned, item
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.seats import OPPONENTS, SIDES, Side
from arbitre.core.sheet.scorer import added, leader

# The most that rounding takes off two figures.
_ROUNDING = 10


def settled(rules: ClassicRules, used: OptionsUsed, held: BySide, deal: NextDeal) -> Settled:
    options, result, takers = rules.score, deal.result, deal.takers
    paid: list[ScoreItem] = []
    assumed: tuple[Assumption, ...] = ()
    points, winners = sum(held.values()), None
    why: AnyOption = options.litige_goes_to
    if points and takers:
        winners, why = _winners(rules, used, result, takers)
    elif points and deal.typed and _includes(rules, result["score"], points):
        held, assumed = _nothing(), (assumption("held_in_typed_score", count=points),)
    elif points and deal.typed and (winners := leader(result["score"])):
        assumed = (assumption("held_added_to_typed_score", count=points),)
    if winners:
        paid.append(_payment("won", winners, points, used, why))
        held = _nothing()
    if takers and "held" in result:
        held = {**held, takers: held[takers] + result["held"]}
    if deal.last and any(held.values()) and used.read(options.litige_on_last_deal) == "each_keeps":
        paid += [
            _payment("returned", side, own, used, options.litige_on_last_deal)
            for side, own in held.items()
            if own
        ]
        held = _nothing()
    if paid:
        items, score = result["items"] + paid, added(result["score"], earned(paid))
        result = result | {"items": items, "score": score}
    return Settled(result, held, assumed)


def _nothing() -> BySide:
    return {"NS": 0, "EW": 0}


def _includes(rules: ClassicRules, score: BySide, held: int) -> bool:
    """Whether two typed numbers have room for the held points, and are not just one deal's."""
    packs = ALL_POINTS, rules.score.dedans.value, rules.score.capot.value
    total = sum(score.values())
    one_deal = any(total in (pack, pack + BELOTE) for pack in packs)
    return not one_deal and total >= min(packs) + held - _ROUNDING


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
