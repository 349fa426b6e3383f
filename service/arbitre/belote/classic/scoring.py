"""The score of one deal: made, dedans or a litige."""

from arbitre.belote.classic.contract import Take
from arbitre.belote.classic.rules import ClassicRules
from arbitre.belote.outcome import BELOTE, DealOutcome, belote_barred
from arbitre.belote.play.values import ALL_POINTS
from arbitre.belote.results import BeloteResult
from arbitre.belote.score_items import ScoreItems, rounded
from arbitre.core.results import earned
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.seats import OPPONENTS, SIDE, Side


def result(rules: ClassicRules, used: OptionsUsed, outcome: DealOutcome[Take]) -> BeloteResult:
    options, takers = rules.score, SIDE[outcome.contract.taker]
    ours, theirs, deciding = _compared(rules, used, outcome)
    made: bool | None = ours > theirs
    if ours == theirs:
        made = {"litige": None, "takers_fail": False, "takers_succeed": True}[options.tie.value]
        deciding += (options.tie,)
    score, defence = ScoreItems(rules, used, outcome, made=made), OPPONENTS[takers]
    if made is False:
        points = options.dedans.value
        score.add(
            "contract_failed",
            defence,
            points,
            *deciding,
            options.dedans,
            # A dedans that is reported with no count is scored as 0, which is not to be quoted.
            key="contract_failed" if outcome.taker_points else "dedans",
            by=takers,
            ours=ours,
            theirs=theirs,
        )
    else:
        if made:
            score.add("contract_made", takers, 0, *deciding, ours=ours, theirs=theirs)
        points = ALL_POINTS
        for side in (takers, defence):
            if won := _in_tricks(outcome, side):
                score.add("trick_points", side, won, options.takers_need)
    if outcome.sweep and (made or outcome.sweep == defence):
        # Takers who make by their annonces alone leave the capot to the defence.
        bonus = used.read(options.capot) - points
        if bonus > 0:
            score.add("capot_bonus", outcome.sweep, bonus, options.capot)
    if any(outcome.bonuses):
        score.add_bonuses(at_risk=made is False)
    if made is None:
        _hold(rules, used, score, deciding, ours)
    score.add_false_annonces()
    score.round(options.rounding)
    return score.result()


def _in_tricks(outcome: DealOutcome[Take], side: Side) -> int:
    points = outcome.taker_points or 0
    return points if side == SIDE[outcome.contract.taker] else ALL_POINTS - points


def _compared(
    rules: ClassicRules, used: OptionsUsed, outcome: DealOutcome[Take]
) -> tuple[int, int, tuple[AnyOption, ...]]:
    """The takers' and the defence's figures that decide the deal, and the options that say so."""
    options, takers = rules.score, SIDE[outcome.contract.taker]
    sides, deciding = (takers, OPPONENTS[takers]), (options.takers_need,)
    ours, theirs = (
        options.capot.value if outcome.sweep == side else _in_tricks(outcome, side)
        for side in sides
    )
    # A defence with no trick cannot beat the takers on its bonuses.
    if options.takers_need.value == "more_in_tricks" or outcome.sweep == takers:
        return ours, theirs, deciding
    belotes, annonces, _ = outcome.bonuses
    if annonces and rules.bonuses.annonces.value:
        ours, theirs = ours + annonces.get(sides[0], 0), theirs + annonces.get(sides[1], 0)
    if not belotes:
        return ours, theirs, deciding
    our_belotes, their_belotes = (
        0 if belote_barred(rules, outcome.contract, side) else BELOTE * belotes.count(side)
        for side in sides
    )
    totals = ours + our_belotes, theirs + their_belotes
    tied_one_way = (ours == theirs) != (totals[0] == totals[1])
    if tied_one_way and not used.read(options.belote_counts_in_tie):
        return ours, theirs, (*deciding, options.belote_counts_in_tie)
    return *totals, deciding


def _hold(
    rules: ClassicRules,
    used: OptionsUsed,
    score: ScoreItems[Take],
    deciding: tuple[AnyOption, ...],
    tied_at: int,
) -> None:
    """Take the takers' points back off the sheet, for a later deal."""
    options, takers = rules.score, score.takers
    points = score.totals[takers]
    belotes = earned(each for each in score.items if each["code"] == "belote")[takers]
    if belotes:
        in_the_tie = (
            options.belote_counts_in_tie.value and options.takers_need.value == "more_in_all"
        )
        if not in_the_tie or used.read(options.litige_belote) == "scored":
            points -= belotes
    score.held = rounded(points, options.rounding.value, takers=True)
    score.add("litige", takers, -points, *deciding, ours=tied_at, held=score.held)
