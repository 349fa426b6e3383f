"""The score of one deal, line by line."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Literal

from arbitre.belote.coinche.contract import CAPOT
from arbitre.belote.coinche.outcome import BELOTE, Outcome, belote_barred, is_made
from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.faults.late import after_late_faults
from arbitre.belote.play.values import ALL_POINTS
from arbitre.belote.results import BeloteResult
from arbitre.core.calls import DOUBLE
from arbitre.core.codes import BeloteScoreCode
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.results import BySide, ScoreItem, item
from arbitre.core.rulesets import AnyOption, Option, OptionsUsed
from arbitre.core.seats import OPPONENTS, SIDE, Side

# The last digit from which the takers, then the defence, round up.
_ROUNDS_UP_FROM = {"five_up": (5, 5), "six_up": (6, 6), "takers_six_defence_seven": (6, 7)}
_LAST_TRICK_OF_A_SWEEP = 100


def result(rules: CoincheRules, used: OptionsUsed, outcome: Outcome) -> BeloteResult:
    made, despite = is_made(rules, used, outcome)
    count = _Count(rules, used, outcome, made=made)
    items = count.items()
    verdict = items[0]
    if despite or (made and isinstance(outcome.contract.level, int)):
        clause = (despite or rules.score.threshold).clause
        if clause not in verdict["clauses"]:
            verdict["clauses"].append(clause)
    if despite:
        why = rules.meaning(despite.name, used.read(despite))
        verdict["message"] = speech(verdict["message"], why)
    takers, won = SIDE[outcome.contract.taker], outcome.taker_points
    points: BySide | None = None
    if won is not None:
        north_south = won if takers == "NS" else ALL_POINTS - won
        points = {"NS": north_south, "EW": ALL_POINTS - north_south}
    scored: BeloteResult = {"made": made, "points": points, "score": count.totals, "items": items}
    if outcome.sweep:
        scored["capot"] = outcome.sweep
    if outcome.late_faults:
        return after_late_faults(rules, used, scored, takers, outcome.late_faults)
    return scored


@lru_cache(maxsize=4096)
def _sentence(key: str, side: Side, points: int, call: str, *more: tuple[str, Hashable]) -> Phrase:
    return say(f"coinche.score.{key}", side=side, points=points, call=call, **dict(more))


class _Count:
    """An option is read only where it bears on this deal, so that only then is it owned up to."""

    def __init__(
        self, rules: CoincheRules, used: OptionsUsed, outcome: Outcome, *, made: bool
    ) -> None:
        self._rules = rules
        self._used = used
        self._read = used.read
        self._outcome = outcome
        self._contract = outcome.contract
        self._made = made
        self._takers = SIDE[outcome.contract.taker]
        self._winners = self._takers if made else OPPONENTS[self._takers]
        self._items: list[ScoreItem] = []
        self.totals: dict[Side, int] = {"NS": 0, "EW": 0}

    def items(self) -> list[ScoreItem]:
        level = self._contract.level
        if isinstance(level, int):
            priced_by: tuple[Option[int], ...] = ()
            bid = level
        else:
            priced_by = (
                self._rules.score.capot if level == CAPOT else self._rules.score.generale_value,
            )
            bid = priced_by[0].value
        if priced_by and self._read(self._rules.score.capot_scoring) == "flat":
            code: BeloteScoreCode = "contract_made" if self._made else "contract_failed"
            self._add(code, self._winners, bid, *priced_by, self._rules.score.capot_scoring)
            stake = bid
        elif self._made:
            stake = self._success(bid, priced_by)
        else:
            stake = self._failure(bid, priced_by)
        bonuses = self._belotes() + self._annonces() if any(self._outcome.bonuses) else 0
        spared = not self._made and self._rules.score.coinched_failure.value == "not_multiplied"
        if self._contract.doubling and spared:
            self._used.cite(self._rules.score.coinched_failure)
        elif self._contract.doubling:
            self._multiply(
                stake
                + (bonuses if bonuses and self._read(self._rules.score.bonuses_multiplied) else 0)
            )
        for side, points in self._outcome.bonuses.paid.items():
            self._add("false_annonce", side, points, self._rules.bonuses.false_annonce)
        self._round()
        return self._items

    def _add(
        self,
        code: BeloteScoreCode,
        side: Side,
        points: int,
        *options: AnyOption,
        key: str = "",
        **values: Hashable,
    ) -> None:
        message = _sentence(key or code, side, points, self._contract.bid, *values.items())
        self.totals[side] += points
        self._items.append(item(code, side, points, self._used.cite(*options), message))

    def _success(self, bid: int, priced_by: tuple[AnyOption, ...]) -> int:
        """Gives the part of the takers' score that a coinche multiplies."""
        method, takers = self._rules.score.made_contract.value, self._takers
        if method == "points":
            self._add(
                "contract_made", takers, 0, self._rules.score.made_contract, key="made_for_points"
            )
            return self._trick_points()
        # A capot worth its bid and no more is priced by that clause alone.
        options = (
            priced_by
            if priced_by and method == "bid"
            else (*priced_by, self._rules.score.made_contract)
        )
        self._add("contract_made", takers, bid, *options)
        if method == "bid":
            self._used.cite(self._rules.score.made_contract)
            return bid
        points = self._trick_points()
        if (
            self._contract.doubling
            and self._read(self._rules.score.coinched_made) == "bid_multiplied"
        ):
            return bid
        return bid + points

    def _trick_points(self) -> int:
        takers, points = self._takers, self._outcome.taker_points or 0
        swept = self._outcome.sweep == takers
        if (
            self._contract.doubling
            and self._read(self._rules.score.coinched_points) == "all_to_takers"
        ):
            rule = self._read(self._rules.score.coinched_sweep) if swept else "no_bonus"
            points = self._whole_pack(swept=rule == "sweep_points")
            self._add("whole_pack", takers, points, self._rules.score.coinched_points)
            if rule == "plus_100":
                self._add(
                    "capot_bonus", takers, _LAST_TRICK_OF_A_SWEEP, self._rules.score.coinched_sweep
                )
            return points
        self._add("trick_points", takers, points, self._rules.score.made_contract)
        if points < ALL_POINTS:
            self._add(
                "trick_points",
                OPPONENTS[takers],
                ALL_POINTS - points,
                self._rules.score.made_contract,
            )
        # Annonces can make a contract for takers who win no trick.
        if (side := self._outcome.sweep) and (
            bonus := self._read(self._rules.score.sweep_points) - ALL_POINTS
        ):
            self._add("capot_bonus", side, bonus, self._rules.score.sweep_points)
            return points + bonus * swept
        return points

    def _whole_pack(self, *, swept: bool) -> int:
        """Where the pack counts for a round 160, a sweep of 252 counts for a round 250."""
        base = self._rules.score.failed_contract.value
        if not swept:
            return self._read(self._rules.score.failed_contract)
        sweep = self._read(self._rules.score.sweep_points)
        return sweep if base % 10 else sweep - sweep % 10

    def _failure(self, bid: int, priced_by: tuple[AnyOption, ...]) -> int:
        """Gives the part of the defence's score that a coinche multiplies."""
        defence = self._winners
        formula = (
            self._read(self._rules.score.coinched_failure)
            if self._contract.doubling
            else "all_multiplied"
        )
        if formula == "multiplied_bid_alone":
            self._add(
                "contract_failed", defence, bid, *priced_by, self._rules.score.coinched_failure
            )
            return bid
        swept = self._outcome.sweep == defence and self._read(self._rules.score.defence_sweep)
        base = self._whole_pack(swept=swept)
        option = self._rules.score.defence_sweep if swept else self._rules.score.failed_contract
        because = (
            self._rules.score.failure_adds_bid
            if self._rules.score.failure_adds_bid.value
            else self._rules.score.coinched_failure
        )
        adds_bid = formula == "bid_multiplied" or self._read(self._rules.score.failure_adds_bid)
        if not base:
            self._add("contract_failed", defence, bid, *priced_by, because)
        else:
            self._add("contract_failed", defence, base, option)
            if adds_bid:
                self._add("failed_bid", defence, bid, *priced_by, because)
        return bid if formula == "bid_multiplied" else base + (bid if adds_bid else 0)

    def _belotes(self) -> int:
        """Gives what the winners get from them."""
        won = 0
        for holder in self._outcome.bonuses.belotes:
            if barred := belote_barred(self._rules, self._contract, holder):
                self._add(
                    "belote_not_counted",
                    holder,
                    0,
                    self._rules.bonuses.belote,
                    key=f"no_belote_{barred}",
                )
                continue
            at_risk = not self._made or bool(self._contract.doubling)
            side = self._award("belote", holder, BELOTE, at_risk=at_risk)
            won += BELOTE if side == self._winners else 0
        return won

    def _annonces(self) -> int:
        """Gives what the winners get from them."""
        won, swept = 0, self._outcome.sweep == self._takers
        for holder, points in sorted(self._outcome.bonuses.annonces.items(), reverse=True):
            if points and not self._rules.bonuses.annonces.value:
                self._add("annonces_not_counted", holder, 0, self._rules.bonuses.annonces)
            elif points:
                at_risk = not self._made or bool(self._contract.doubling) or swept
                side = self._award("annonces", holder, points, at_risk=at_risk)
                won += points if side == self._winners else 0
        return won

    def _award(
        self, bonus: Literal["belote", "annonces"], holder: Side, points: int, *, at_risk: bool
    ) -> Side:
        """Score a bonus, and give the side that gets it."""
        options = self._rules.bonuses
        allowed = options.belote if bonus == "belote" else options.annonces
        on_failure = options.belote_on_failure if bonus == "belote" else options.annonces_on_failure
        if at_risk and holder != self._winners and self._read(on_failure) == "changes_sides":
            self._add(
                bonus, self._winners, points, allowed, on_failure, key=f"{bonus}_lost", by=holder
            )
            return self._winners
        self._add(bonus, holder, points, allowed)
        return holder

    def _multiply(self, stake: int) -> None:
        coinched = self._contract.doubling == DOUBLE
        option = (
            self._rules.score.coinche_multiplier
            if coinched
            else self._rules.score.surcoinche_multiplier
        )
        if stake:
            extra = stake * (self._read(option) - 1)
            total = self.totals[self._winners] + extra
            self._add(
                "coinche" if coinched else "surcoinche", self._winners, extra, option, total=total
            )

    def _round(self) -> None:
        for side, total in self.totals.items():
            digit = total % 10
            if digit and (rounding := self._read(self._rules.score.rounding)) != "none":
                up = digit >= _ROUNDS_UP_FROM[rounding][side != self._takers]
                change = 10 - digit if up else -digit
                self._add(
                    "rounding", side, change, self._rules.score.rounding, total=total + change
                )
