"""Whether a contract is made."""

from arbitre.belote.coinche.contract import CAPOT, CoincheContract
from arbitre.belote.coinche.rules import CoincheRules
from arbitre.belote.outcome import BELOTE, DealOutcome, belote_barred
from arbitre.belote.play.values import ALL_POINTS
from arbitre.core.rulesets import AnyOption, Option, OptionsUsed
from arbitre.core.seats import OPPONENTS, SIDE, Side

# The minimum that the takers ever need, and what they need beyond their bid.
_THRESHOLDS = {"bid": (0, 0), "bid_at_least_82": (82, 0), "bid_plus_2": (0, 2)}


def is_made(
    rules: CoincheRules, used: OptionsUsed, outcome: DealOutcome[CoincheContract]
) -> tuple[bool, AnyOption | None]:
    """Whether the contract is made and, when it only just fails, the option that fails it."""
    contract, points = outcome.contract, outcome.taker_points or 0
    takers = SIDE[contract.taker]
    if isinstance(contract.level, str):
        return outcome.sweep == takers and (contract.level == CAPOT or outcome.alone), None
    bid, swept = contract.level, outcome.sweep == takers
    minimum, margin = _THRESHOLDS[rules.score.threshold.value]
    need = max(minimum, bid + margin)
    defence = ALL_POINTS - points
    if swept and points < need:
        points = used.read(rules.score.sweep_points)
    ours = _bonuses(rules, outcome, takers)
    towards_bid, helps_from = points, rules.bonuses.belote_helps_from
    despite: AnyOption | None = None
    for option, bonus in ours.items():
        if points < need <= points + sum(ours.values()):
            if not used.read(option):
                despite = option
            elif option is rules.bonuses.belote_counts_for_bid and bid < helps_from.value:
                used.cite(despite := helps_from)
            else:
                towards_bid += bonus
    if bid <= towards_bid < max(82, bid + 2):
        used.cite(despite := rules.score.threshold)
    if towards_bid < need:
        return False, despite
    theirs = _bonuses(rules, outcome, OPPONENTS[takers])
    if outcome.sweep == OPPONENTS[takers]:
        defence = used.read(rules.score.sweep_points)
    # A side with no trick cannot outscore the other on annonces that it is about to lose.
    ahead = swept or points + sum(ours.values()) > defence + sum(theirs.values())
    if not ahead and used.read(rules.score.must_beat_defence):
        return False, rules.score.must_beat_defence
    return True, None


def _bonuses(
    rules: CoincheRules, outcome: DealOutcome[CoincheContract], side: Side
) -> dict[Option[bool], int]:
    """A side's belotes and annonces, each under the option that lets it help the bid."""
    belotes, annonces, _ = outcome.bonuses
    held = {}
    if side in belotes and not belote_barred(rules, outcome.contract, side):
        held[rules.bonuses.belote_counts_for_bid] = BELOTE * belotes.count(side)
    if annonces.get(side) and rules.bonuses.annonces.value:
        held[rules.bonuses.annonces_count_for_bid] = annonces[side]
    return held
