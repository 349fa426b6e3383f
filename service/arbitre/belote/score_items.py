"""A deal's score as it is written down: the items that the family's games score alike."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Generic, Literal

from arbitre.belote.contract import ContractT
from arbitre.belote.faults.late import after_late_faults
from arbitre.belote.options import BeloteRules, Rounding
from arbitre.belote.outcome import BELOTE, DealOutcome, belote_barred
from arbitre.belote.play.values import ALL_POINTS
from arbitre.belote.results import BeloteResult
from arbitre.core.codes import BeloteScoreCode
from arbitre.core.phrases import Phrase, say
from arbitre.core.results import BySide, ScoreItem, item
from arbitre.core.rulesets import AnyOption, Option, OptionsUsed
from arbitre.core.seats import OPPONENTS, SIDE, Side

# The last digit from which the takers, then the defence, round up.
_ROUNDS_UP_FROM: dict[Rounding, tuple[int, int]] = {
    "five_up": (5, 5),
    "six_up": (6, 6),
    "takers_six_defence_seven": (6, 7),
}


@lru_cache(maxsize=4096)
def _sentence(
    game: str, key: str, side: Side, points: int, call: str, *more: tuple[str, Hashable]
) -> Phrase:
    return say(f"{game}.score.{key}", side=side, points=points, call=call, **dict(more))


def rounded(points: int, rounding: Rounding, *, takers: bool) -> int:
    if rounding == "none":
        return points
    digit = points % 10
    return points - digit + (10 if digit >= _ROUNDS_UP_FROM[rounding][not takers] else 0)


class ScoreItems(Generic[ContractT]):
    """A game adds the items for its contract first, then the bonuses, and rounds last."""

    def __init__(
        self,
        rules: BeloteRules,
        used: OptionsUsed,
        outcome: DealOutcome[ContractT],
        *,
        made: bool | None,
    ) -> None:
        self._rules = rules
        self._used = used
        self._outcome = outcome
        self._made = made
        self.takers = SIDE[outcome.contract.taker]
        self.winners = self.takers if made else OPPONENTS[self.takers]
        self.items: list[ScoreItem] = []
        self.totals: BySide = {"NS": 0, "EW": 0}
        self.held = 0

    def add(
        self,
        code: BeloteScoreCode,
        side: Side,
        points: int,
        *options: AnyOption,
        key: str = "",
        **values: Hashable,
    ) -> None:
        """``key`` names the item's sentence, when that is not its code."""
        message = _sentence(
            self._rules.game, key or code, side, points, self._outcome.contract.bid, *values.items()
        )
        self.totals[side] += points
        self.items.append(item(code, side, points, self._used.cite(*options), message))

    def add_bonuses(self, *, at_risk: bool) -> int:
        """Score the belotes and annonces, and give what the winners get from them.

        ``at_risk`` says that the losers' bonuses may change sides. So may the annonces of a
        defence that takes no trick.
        """
        swept = self._outcome.sweep == self.takers
        return self._add_belotes(at_risk=at_risk) + self._add_annonces(at_risk=at_risk or swept)

    def add_false_annonces(self) -> None:
        for side, points in self._outcome.bonuses.paid.items():
            self.add("false_annonce", side, points, self._rules.bonuses.false_annonce)

    def round(self, option: Option[Rounding]) -> None:
        for side, total in self.totals.items():
            if total % 10 and (rounding := self._used.read(option)) != "none":
                round_total = rounded(total, rounding, takers=side == self.takers)
                self.add("rounding", side, round_total - total, option, total=round_total)

    def result(self) -> BeloteResult:
        """The items so far, and then what any late fault costs."""
        outcome = self._outcome
        points: BySide | None = None
        if (won := outcome.taker_points) is not None:
            north_south = won if self.takers == "NS" else ALL_POINTS - won
            points = {"NS": north_south, "EW": ALL_POINTS - north_south}
        result: BeloteResult = {
            "made": self._made,
            "points": points,
            "score": self.totals,
            "items": self.items,
        }
        if self.held:
            result["held"] = self.held
        if outcome.sweep:
            result["capot"] = outcome.sweep
        if outcome.late_faults:
            return after_late_faults(
                self._rules, self._used, result, self.takers, outcome.late_faults
            )
        return result

    def _add_belotes(self, *, at_risk: bool) -> int:
        won = 0
        for holder in self._outcome.bonuses.belotes:
            if barred := belote_barred(self._rules, self._outcome.contract, holder):
                option = self._rules.bonuses.belote
                self.add("belote_not_counted", holder, 0, option, key=f"no_belote_{barred}")
            elif not (scored := self._rules.bonuses.belote_scored).value:
                self.add("belote_not_counted", holder, 0, scored, key="belote_unscored")
            elif self._award("belote", holder, BELOTE, at_risk=at_risk) == self.winners:
                won += BELOTE
        return won

    def _add_annonces(self, *, at_risk: bool) -> int:
        won, allowed = 0, self._rules.bonuses.annonces
        for holder, points in sorted(self._outcome.bonuses.annonces.items(), reverse=True):
            if points and not allowed.value:
                self.add("annonces_not_counted", holder, 0, allowed)
            elif (
                points and self._award("annonces", holder, points, at_risk=at_risk) == self.winners
            ):
                won += points
        return won

    def _award(
        self, bonus: Literal["belote", "annonces"], holder: Side, points: int, *, at_risk: bool
    ) -> Side:
        """Score a bonus, and give the side that gets it."""
        options = self._rules.bonuses
        allowed = options.belote if bonus == "belote" else options.annonces
        on_failure = options.belote_on_failure if bonus == "belote" else options.annonces_on_failure
        if at_risk and holder != self.winners and self._used.read(on_failure) == "changes_sides":
            self.add(
                bonus, self.winners, points, allowed, on_failure, key=f"{bonus}_lost", by=holder
            )
            return self.winners
        self.add(bonus, holder, points, allowed)
        return holder
