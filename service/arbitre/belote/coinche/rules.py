"""Everything on which two coinche tables can differ. The catalogues say what each value means."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

from arbitre.core.phrases import Phrase, say
from arbitre.core.rulesets import Cited, Ruleset, number, one_of, switch

BID_STEP = 10


@dataclass(frozen=True, kw_only=True, eq=False)
class CoincheRules(Ruleset):
    game = "coinche"
    groups: ClassVar[Mapping[str, str]] = {
        "direction": "dealing",
        "lowest_bid": "auction",
        "follow_suit": "play",
        "belote": "bonuses",
        "threshold": "score",
        "target": "game",
        "illegal_call": "faults",
    }

    direction: Cited[str] = one_of("clockwise", "anticlockwise")
    shuffle: Cited[str] = one_of("forbidden", "optional", "required")
    cutter: Cited[str] = one_of("before_dealer", "anyone")
    packets: Cited[str] = one_of("threes_and_a_two", "any")

    lowest_bid: Cited[int] = number(10, 160, BID_STEP)
    highest_bid: Cited[int] = number(10, 990, BID_STEP)
    suits_ranked: Cited[bool] = switch()
    passes_to_close: Cited[int] = number(3, 4)
    raise_own_bid: Cited[str] = one_of("any_suit", "new_suit")
    coinche_out_of_turn: Cited[bool] = switch()
    after_coinche: Cited[str] = one_of("takers_answer", "three_passes", "bidding_goes_on")
    surcoinche_seconds: Cited[int] = number(0, 600)
    capot_ends_auction: Cited[bool] = switch()
    generale: Cited[str] = one_of("never", "usual_lead", "taker_leads")
    sans_atout_tout_atout: Cited[str] = one_of("never", "capot_only", "always")

    follow_suit: Cited[str] = one_of("required")
    ruff: Cited[str] = one_of("unless_partner_winning")
    overtrump: Cited[str] = one_of("required")
    undertrump: Cited[bool] = switch()
    rise_over_partner_on_trump_lead: Cited[bool] = switch()
    rise_over_partner_ruff: Cited[str] = one_of("never", "only_trumps_left", "whenever_trumping")
    sans_atout_values: Cited[str] = one_of("ace_19", "scaled")
    tout_atout_values: Cited[str] = one_of("jack_13", "jack_14", "scaled", "scaled_with_last_trick")

    belote: Cited[str] = one_of("none", "takers_only", "either_side")
    belote_calls: Cited[str] = one_of("both", "one", "none")
    belote_counts_for_bid: Cited[bool] = switch()
    belote_on_failure: Cited[str] = one_of("kept", "changes_sides")
    annonces: Cited[bool] = switch()
    annonces_count_for_bid: Cited[bool] = switch()
    annonces_on_failure: Cited[str] = one_of("kept", "changes_sides")
    annonces_share_cards: Cited[bool] = switch()
    annonce_tie: Cited[str] = one_of("all_cancelled", "first_declared")
    false_annonce: Cited[str] = one_of("paid_to_opponents", "void")
    sans_atout_squares: Cited[str] = one_of("aces_first", "jacks_first")

    threshold: Cited[str] = one_of("bid", "bid_at_least_82", "bid_plus_2")
    must_beat_defence: Cited[bool] = switch()
    made_contract: Cited[str] = one_of("bid", "points", "points_and_bid")
    failed_contract: Cited[int] = number(0, 5000)
    failure_adds_bid: Cited[bool] = switch()
    coinche_multiplier: Cited[int] = number(1, 10)
    surcoinche_multiplier: Cited[int] = number(1, 10)
    coinched_points: Cited[str] = one_of("as_played", "all_to_takers")
    coinched_made: Cited[str] = one_of("all_multiplied", "bid_multiplied")
    coinched_failure: Cited[str] = one_of(
        "all_multiplied", "bid_multiplied", "multiplied_bid_alone", "not_multiplied"
    )
    bonuses_multiplied: Cited[bool] = switch()
    capot: Cited[int] = number(0, 5000)
    generale_value: Cited[int] = number(0, 5000)
    capot_scoring: Cited[str] = one_of("as_a_bid", "flat")
    sweep_points: Cited[int] = number(162, 1000)
    coinched_sweep: Cited[str] = one_of("sweep_points", "plus_100", "no_bonus")
    defence_sweep: Cited[bool] = switch()
    rounding: Cited[str] = one_of("none", "five_up", "six_up", "takers_six_defence_seven")

    target: Cited[int] = number(10, 100_000)
    target_must_be: Cited[str] = one_of("reached", "exceeded")
    target_checked: Cited[str] = one_of("end_of_deal", "between_deals")
    last_deal_exact: Cited[bool] = switch()
    win_on_belote_alone: Cited[bool] = switch()
    both_past_target: Cited[str] = one_of("higher_total", "last_deal_winners")
    tie_past_target: Cited[str] = one_of("play_on", "last_deal_winners")

    illegal_call: Cited[str] = one_of("replaced")
    bid_slip_tolerated: Cited[int] = number(0, 99)
    bid_slip_penalty: Cited[int] = number(0, 1000)
    bid_slip_counted: Cited[str] = one_of("per_player", "per_side")
    irregular_deal: Cited[str] = one_of("recorded", "misdeal")
    misdeal_tolerated: Cited[int] = number(0, 99)
    misdeal_penalty: Cited[int] = number(0, 1000)
    misdeal_counted: Cited[str] = one_of("per_player", "per_side")
    redeal: Cited[str] = one_of("same_dealer", "next_dealer")
    late_misdeal: Cited[str] = one_of("void", "played_out")
    caught_at_once: Cited[str] = one_of("before_next_card", "before_next_trick")
    renonce_tolerated: Cited[int] = number(0, 99)
    renonce_penalty: Cited[int] = number(0, 1000)
    renonce_counted: Cited[str] = one_of("per_player", "per_side")
    late_fault: Cited[str] = one_of("offenders_score_nothing", "deal_lost", "referred")
    table_talk_tolerated: Cited[int] = number(0, 99)
    table_talk_penalty: Cited[int] = number(0, 1000)
    table_talk_counted: Cited[str] = one_of("per_player", "per_side")
    unwanted_bonus_call: Cited[str] = one_of("table_talk", "ignored")
    seconds_to_play: Cited[int] = number(0, 3600)
    calls_timed: Cited[bool] = switch()
    slow_play_tolerated: Cited[int] = number(0, 99)
    slow_play_penalty: Cited[int] = number(0, 1000)
    slow_play_counted: Cited[str] = one_of("per_player", "per_side")
    slow_play_forfeit: Cited[int] = number(0, 99)
    conduct_penalties: Cited[str] = one_of("deducted", "to_opponents")
    penalties_repeat: Cited[bool] = switch()
    tolerances_last: Cited[str] = one_of("game", "deal")
    signalling: Cited[str] = one_of("referred")

    def clashes(self) -> Iterator[tuple[tuple[str, ...], Phrase]]:
        if self.highest_bid.value < self.lowest_bid.value:
            reason = say("coinche.clash.ladder", lowest=self.lowest_bid.value)
            yield ("highest_bid", "lowest_bid"), reason
        if self.surcoinche_multiplier.value < self.coinche_multiplier.value:
            reason = say("coinche.clash.multipliers", coinche=self.coinche_multiplier.value)
            yield ("surcoinche_multiplier", "coinche_multiplier"), reason
        if self.made_contract.value == "points" and self.coinched_made.value == "bid_multiplied":
            yield ("coinched_made", "made_contract"), say("coinche.clash.no_bid_to_multiply")
        if not self.failed_contract.value and not self.failure_adds_bid.value:
            yield ("failed_contract", "failure_adds_bid"), say("coinche.clash.free_failure")
        if 0 < self.slow_play_forfeit.value <= self.slow_play_tolerated.value:
            yield ("slow_play_forfeit", "slow_play_tolerated"), say("coinche.clash.forfeit")
