"""The options that coinche adds to the family's. The catalogues say what each value means."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from arbitre.belote.options import BeloteRules, BonusOptions, Rounding
from arbitre.core.phrases import Phrase, say
from arbitre.core.rulesets import After, Allowed, Option, OptionGroup

BID_STEP = 10


@dataclass(frozen=True)
class AuctionOptions(OptionGroup):
    heading = "auction"

    lowest_bid: Annotated[Option[int], Allowed(minimum=10, maximum=160, step=BID_STEP)]
    highest_bid: Annotated[Option[int], Allowed(minimum=10, maximum=990, step=BID_STEP)]
    suits_ranked: Option[bool]
    passes_to_close: Annotated[Option[int], Allowed(minimum=3, maximum=4)]
    raise_own_bid: Option[Literal["any_suit", "new_suit"]]
    coinche_out_of_turn: Option[bool]
    coinche_word: Option[Literal["coinche", "contre"]]
    after_coinche: Option[Literal["takers_answer", "three_passes", "bidding_goes_on"]]
    surcoinche_seconds: Annotated[Option[int], Allowed(minimum=0, maximum=600)]
    capot_ends_auction: Option[bool]
    generale: Option[Literal["never", "usual_lead", "taker_leads"]]
    sans_atout_tout_atout: Option[Literal["never", "capot_only", "always"]]


@dataclass(frozen=True)
class CoincheBonusOptions(BonusOptions):
    belote_counts_for_bid: Annotated[Option[bool], After("belote_calls")]
    belote_helps_from: Annotated[
        Option[int], Allowed(minimum=0, maximum=990, step=BID_STEP), After("belote_counts_for_bid")
    ]
    annonces_count_for_bid: Annotated[Option[bool], After("annonces")]


@dataclass(frozen=True)
class ScoreOptions(OptionGroup):
    heading = "score"

    threshold: Option[Literal["bid", "bid_at_least_82", "bid_plus_2"]]
    must_beat_defence: Option[bool]
    made_contract: Option[Literal["bid", "points", "points_and_bid"]]
    failed_contract: Annotated[Option[int], Allowed(minimum=0, maximum=5000)]
    failure_adds_bid: Option[bool]
    coinche_multiplier: Annotated[Option[int], Allowed(minimum=1, maximum=10)]
    surcoinche_multiplier: Annotated[Option[int], Allowed(minimum=1, maximum=10)]
    coinched_points: Option[Literal["as_played", "all_to_takers"]]
    coinched_made: Option[Literal["all_multiplied", "bid_multiplied"]]
    coinched_failure: Option[
        Literal["all_multiplied", "bid_multiplied", "multiplied_bid_alone", "not_multiplied"]
    ]
    bonuses_multiplied: Option[bool]
    capot: Annotated[Option[int], Allowed(minimum=0, maximum=5000)]
    generale_value: Annotated[Option[int], Allowed(minimum=0, maximum=5000)]
    capot_scoring: Option[Literal["as_a_bid", "flat"]]
    sweep_points: Annotated[Option[int], Allowed(minimum=162, maximum=1000)]
    coinched_sweep: Option[Literal["sweep_points", "plus_100", "no_bonus"]]
    defence_sweep: Option[bool]
    rounding: Option[Rounding]


@dataclass(frozen=True, kw_only=True, eq=False)
class CoincheRules(BeloteRules):
    game = "coinche"

    auction: AuctionOptions
    bonuses: CoincheBonusOptions
    score: ScoreOptions

    @property
    def vocabulary(self) -> str:
        return "contre" if self.auction.coinche_word.value == "contre" else ""

    def clashes(self) -> Iterator[tuple[tuple[str, ...], Phrase]]:
        lowest, highest = self.auction.lowest_bid, self.auction.highest_bid
        if highest.value < lowest.value:
            yield (highest.name, lowest.name), say("coinche.clash.ladder", lowest=lowest.value)
        coinche, surcoinche = self.score.coinche_multiplier, self.score.surcoinche_multiplier
        if surcoinche.value < coinche.value:
            reason = say("coinche.clash.multipliers", coinche=coinche.value)
            yield (surcoinche.name, coinche.name), reason
        made, coinched = self.score.made_contract, self.score.coinched_made
        if made.value == "points" and coinched.value == "bid_multiplied":
            yield (coinched.name, made.name), say("coinche.clash.no_bid_to_multiply")
        failed, adds_bid = self.score.failed_contract, self.score.failure_adds_bid
        if not failed.value and not adds_bid.value:
            yield (failed.name, adds_bid.name), say("coinche.clash.free_failure")
        yield from super().clashes()
