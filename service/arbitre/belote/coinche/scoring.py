"""The score of one deal, line by line."""

from arbitre.belote.coinche.contract import CAPOT, CoincheContract
from arbitre.belote.coinche.outcome import is_made
from arbitre.belote.coinche.rules import CoincheRules, ScoreOptions
from arbitre.belote.outcome import DealOutcome
from arbitre.belote.play.values import ALL_POINTS
from arbitre.belote.results import BeloteResult
from arbitre.belote.score_items import ScoreItems
from arbitre.core.calls import DOUBLE
from arbitre.core.codes import BeloteScoreCode
from arbitre.core.phrases import say, speech
from arbitre.core.rulesets import AnyOption, Option, OptionsUsed
from arbitre.core.seats import OPPONENTS

_LAST_TRICK_OF_A_SWEEP = 100


def result(
    rules: CoincheRules, used: OptionsUsed, outcome: DealOutcome[CoincheContract]
) -> BeloteResult:
    made, despite = is_made(rules, used, outcome)
    score = ScoreItems(rules, used, outcome, made=made)
    _CoincheScoring(rules.score, used, outcome, score).add_items(made=made)
    verdict = score.items[0]
    if despite or (made and isinstance(outcome.contract.level, int)):
        clause = (despite or rules.score.threshold).clause
        if clause not in verdict["clauses"]:
            verdict["clauses"].append(clause)
    if (goal := outcome.contract.goal) != "points":
        key = f"coinche.score.{goal}_{'made' if made else 'failed'}"
        scored = "" if verdict["points"] else "_for_points" * made
        values = {
            "side": verdict["side"],
            "points": verdict["points"],
            "call": outcome.contract.bid,
        }
        verdict["message"] = say(key + scored, **values)
    if despite:
        why = rules.meaning(despite.name, used.read(despite))
        verdict["message"] = speech(verdict["message"], why)
    return score.result()


class _CoincheScoring:
    """An option is read only where it bears on this deal, so that only then is it listed."""

    def __init__(
        self,
        options: ScoreOptions,
        used: OptionsUsed,
        outcome: DealOutcome[CoincheContract],
        score: ScoreItems[CoincheContract],
    ) -> None:
        self._options = options
        self._used = used
        self._read = used.read
        self._outcome = outcome
        self._contract = outcome.contract
        self._score = score
        self._add = score.add
        self._takers = score.takers
        self._winners = score.winners

    def add_items(self, *, made: bool) -> None:
        level = self._contract.level
        if isinstance(level, int):
            priced_by: tuple[Option[int], ...] = ()
            bid = level
        else:
            priced_by = (self._options.capot if level == CAPOT else self._options.generale_value,)
            bid = priced_by[0].value
        if priced_by and self._read(self._options.capot_scoring) == "flat":
            code: BeloteScoreCode = "contract_made" if made else "contract_failed"
            self._add(code, self._winners, bid, *priced_by, self._options.capot_scoring)
            stake = bid
        elif made:
            stake = self._success(bid, priced_by)
        else:
            stake = self._failure(bid, priced_by)
        at_risk = not made or bool(self._contract.doubling)
        bonuses = self._score.add_bonuses(at_risk=at_risk) if any(self._outcome.bonuses) else 0
        spared = not made and self._options.coinched_failure.value == "not_multiplied"
        if self._contract.doubling and spared:
            self._used.cite(self._options.coinched_failure)
        elif self._contract.doubling:
            multiplied = bonuses and self._read(self._options.bonuses_multiplied)
            self._multiply(stake + bonuses if multiplied else stake)
        self._score.add_false_annonces()
        self._score.round(self._options.rounding)

    def _success(self, bid: int, priced_by: tuple[AnyOption, ...]) -> int:
        """Score a made contract, and give the part that a coinche multiplies."""
        method, takers = self._options.made_contract.value, self._takers
        if method == "points":
            self._add(
                "contract_made", takers, 0, self._options.made_contract, key="made_for_points"
            )
            return self._trick_points()
        # A capot worth its bid and no more is priced by that clause alone.
        options = (
            priced_by
            if priced_by and method == "bid"
            else (*priced_by, self._options.made_contract)
        )
        self._add("contract_made", takers, bid, *options)
        if method == "bid":
            self._used.cite(self._options.made_contract)
            return bid
        points = self._trick_points()
        if self._contract.doubling and self._read(self._options.coinched_made) == "bid_multiplied":
            return bid
        return bid + points

    def _trick_points(self) -> int:
        takers, points = self._takers, self._outcome.taker_points or 0
        swept = self._outcome.sweep == takers
        if self._contract.doubling and self._read(self._options.coinched_points) == "all_to_takers":
            rule = self._read(self._options.coinched_sweep) if swept else "no_bonus"
            points = self._whole_pack(swept=rule == "sweep_points")
            self._add("whole_pack", takers, points, self._options.coinched_points)
            if rule == "plus_100":
                self._add(
                    "capot_bonus", takers, _LAST_TRICK_OF_A_SWEEP, self._options.coinched_sweep
                )
            return points
        self._add("trick_points", takers, points, self._options.made_contract)
        if points < ALL_POINTS:
            self._add(
                "trick_points", OPPONENTS[takers], ALL_POINTS - points, self._options.made_contract
            )
        # Annonces can make a contract for takers who win no trick.
        side = self._outcome.sweep
        if side and (bonus := self._read(self._options.sweep_points) - ALL_POINTS):
            self._add("capot_bonus", side, bonus, self._options.sweep_points)
            return points + bonus * swept
        return points

    def _whole_pack(self, *, swept: bool) -> int:
        """Where the pack counts for a round 160, a sweep of 252 counts for a round 250."""
        base = self._options.failed_contract.value
        if not swept:
            return self._read(self._options.failed_contract)
        sweep = self._read(self._options.sweep_points)
        return sweep if base % 10 else sweep - sweep % 10

    def _failure(self, bid: int, priced_by: tuple[AnyOption, ...]) -> int:
        """Score a failed contract, and give the part that a coinche multiplies."""
        defence = self._winners
        formula = (
            self._read(self._options.coinched_failure)
            if self._contract.doubling
            else "all_multiplied"
        )
        if formula == "multiplied_bid_alone":
            self._add("contract_failed", defence, bid, *priced_by, self._options.coinched_failure)
            return bid
        swept = self._outcome.sweep == defence and self._read(self._options.defence_sweep)
        base = self._whole_pack(swept=swept)
        option = self._options.defence_sweep if swept else self._options.failed_contract
        because = (
            self._options.failure_adds_bid
            if self._options.failure_adds_bid.value
            else self._options.coinched_failure
        )
        adds_bid = formula == "bid_multiplied" or self._read(self._options.failure_adds_bid)
        if not base:
            self._add("contract_failed", defence, bid, *priced_by, because)
        else:
            self._add("contract_failed", defence, base, option)
            if adds_bid:
                self._add("failed_bid", defence, bid, *priced_by, because)
        return bid if formula == "bid_multiplied" else base + (bid if adds_bid else 0)

    def _multiply(self, stake: int) -> None:
        coinched = self._contract.doubling == DOUBLE
        option = (
            self._options.coinche_multiplier if coinched else self._options.surcoinche_multiplier
        )
        if stake:
            extra = stake * (self._read(option) - 1)
            total = self._score.totals[self._winners] + extra
            self._add(
                "coinche" if coinched else "surcoinche", self._winners, extra, option, total=total
            )
