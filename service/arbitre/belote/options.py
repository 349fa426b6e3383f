"""The options that the belote games share. The catalogues say what each value means."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from arbitre.core.phrases import Phrase, say
from arbitre.core.rulesets import Allowed, Option, OptionGroup, Ruleset

Rounding = Literal["none", "five_up", "six_up", "takers_six_defence_seven"]


@dataclass(frozen=True)
class DealingOptions(OptionGroup):
    heading = "dealing"

    direction: Option[Literal["clockwise", "anticlockwise"]]
    shuffle: Option[Literal["forbidden", "optional", "required"]]
    cutter: Option[Literal["before_dealer", "anyone"]]
    packets: Option[Literal["threes_and_a_two", "any"]]
    pass_out_dealer: Option[Literal["next", "same"]]


@dataclass(frozen=True)
class PlayOptions(OptionGroup):
    heading = "play"

    follow_suit: Option[Literal["required"]]
    ruff: Option[Literal["unless_partner_winning"]]
    overtrump: Option[Literal["required"]]
    undertrump: Option[bool]
    rise_over_partner_on_trump_lead: Option[bool]
    rise_over_partner_ruff: Option[Literal["never", "only_trumps_left", "whenever_trumping"]]
    sans_atout_values: Option[Literal["ace_19", "scaled"]]
    tout_atout_values: Option[Literal["jack_13", "jack_14", "scaled", "scaled_with_last_trick"]]


@dataclass(frozen=True)
class BonusOptions(OptionGroup):
    heading = "bonuses"

    belote: Option[Literal["none", "takers_only", "either_side"]]
    belote_calls: Option[Literal["both", "both_king_first", "one", "none"]]
    belote_scored: Option[bool]
    belote_on_failure: Option[Literal["kept", "changes_sides"]]
    annonces: Option[bool]
    annonces_on_failure: Option[Literal["kept", "changes_sides"]]
    annonces_share_cards: Option[bool]
    annonce_tie: Option[Literal["all_cancelled", "first_declared"]]
    false_annonce: Option[Literal["paid_to_opponents", "void"]]
    sans_atout_squares: Option[Literal["aces_first", "jacks_first"]]


@dataclass(frozen=True)
class EndingOptions(OptionGroup):
    heading = "game"

    target: Annotated[Option[int], Allowed(minimum=10, maximum=100_000)]
    deals: Annotated[Option[int], Allowed(minimum=0, maximum=200)]
    target_must_be: Option[Literal["reached", "exceeded"]]
    target_checked: Option[Literal["end_of_deal", "between_deals"]]
    last_deal_exact: Option[bool]
    win_on_belote_alone: Option[bool]
    both_past_target: Option[Literal["higher_total", "last_deal_winners"]]
    tie_past_target: Option[Literal["play_on", "last_deal_winners"]]


@dataclass(frozen=True)
class Ladder(OptionGroup):
    """The tariff for one kind of fault: so many are tolerated, and then they cost."""

    tolerated: Annotated[Option[int], Allowed(minimum=0, maximum=99)]
    penalty: Annotated[Option[int], Allowed(minimum=0, maximum=1000)]
    counted: Option[Literal["per_player", "per_side"]]


@dataclass(frozen=True)
class FaultOptions(OptionGroup):
    heading = "faults"

    illegal_call: Option[Literal["replaced"]]
    bid_slip: Ladder
    irregular_deal: Option[Literal["recorded", "misdeal"]]
    misdeal: Ladder
    redeal: Option[Literal["same_dealer", "next_dealer"]]
    late_misdeal: Option[Literal["void", "played_out"]]
    caught_at_once: Option[Literal["before_next_card", "before_next_trick"]]
    renonce: Ladder
    late_fault: Option[Literal["offenders_score_nothing", "deal_lost", "deal_stopped", "referred"]]
    late_fault_award: Annotated[Option[int], Allowed(minimum=0, maximum=5000)]
    table_talk: Ladder
    unwanted_bonus_call: Option[Literal["table_talk", "ignored"]]
    seconds_to_play: Annotated[Option[int], Allowed(minimum=0, maximum=3600)]
    calls_timed: Option[bool]
    slow_play: Ladder
    slow_play_forfeit: Annotated[Option[int], Allowed(minimum=0, maximum=99)]
    conduct_penalties: Option[Literal["deducted", "to_opponents"]]
    penalties_repeat: Option[bool]
    tolerances_last: Option[Literal["game", "deal"]]
    signalling: Option[Literal["referred"]]


@dataclass(frozen=True, kw_only=True, eq=False)
class BeloteRules(Ruleset):
    """Each game adds the groups for its own auction and score."""

    # The sizes of the packets in which a hand may be dealt.
    regular_packets: ClassVar[tuple[tuple[int, ...], ...]] = ((3, 3, 2), (3, 2, 3), (2, 3, 3))

    dealing: DealingOptions
    play: PlayOptions
    bonuses: BonusOptions
    ending: EndingOptions
    faults: FaultOptions

    def clashes(self) -> Iterator[tuple[tuple[str, ...], Phrase]]:
        forfeit, tolerated = self.faults.slow_play_forfeit, self.faults.slow_play.tolerated
        if 0 < forfeit.value <= tolerated.value:
            yield (forfeit.name, tolerated.name), say("coinche.clash.forfeit")
