"""The options that classic belote adds to the family's. The catalogues say what each means."""

from dataclasses import dataclass
from typing import Annotated, Literal

from arbitre.belote.options import BeloteRules, FaultOptions, Rounding
from arbitre.core.rulesets import After, Allowed, Option, OptionGroup


@dataclass(frozen=True)
class TakingOptions(OptionGroup):
    heading = "auction"

    first_round: Option[Literal["turned_suit"]]
    second_round: Option[Literal["another_suit", "any_suit"]]
    sans_atout_tout_atout: Option[Literal["never", "second_round", "either_round"]]


@dataclass(frozen=True)
class ScoreOptions(OptionGroup):
    heading = "score"

    takers_need: Option[Literal["more_in_all", "more_in_tricks"]]
    dedans: Annotated[Option[int], Allowed(minimum=100, maximum=1000)]
    capot: Annotated[Option[int], Allowed(minimum=162, maximum=1000)]
    tie: Option[Literal["litige", "takers_fail", "takers_succeed"]]
    belote_counts_in_tie: Option[bool]
    litige_belote: Option[Literal["held", "scored"]]
    litige_goes_to: Option[Literal["next_deal_winner", "next_taker_who_succeeds"]]
    second_litige: Option[Literal["piles_up", "pays_defence"]]
    litige_on_last_deal: Option[Literal["each_keeps", "lost"]]
    rounding: Option[Rounding]


@dataclass(frozen=True)
class ClassicFaultOptions(FaultOptions):
    misdeal_late_from: Annotated[Option[Literal["lead", "take"]], After("redeal")]


@dataclass(frozen=True, kw_only=True, eq=False)
class ClassicRules(BeloteRules):
    game = "belote"
    # Five cards before the taking, which is all that some tables report, and three after it.
    regular_packets = ((3, 2), (2, 3), (3, 2, 3), (2, 3, 3))

    taking: TakingOptions
    score: ScoreOptions
    faults: ClassicFaultOptions
