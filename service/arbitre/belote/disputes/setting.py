"""What a dispute knows before its first question: the table's rules, and perhaps its sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from arbitre.belote.options import BeloteRules
from arbitre.core.rulesets import AnyOption
from arbitre.core.seats import Seat

RulesT = TypeVar("RulesT", bound=BeloteRules, covariant=True)


class ScoredLine(NamedTuple):
    """The sheet's last deal. ``entry`` is its result, unless it was recorded card by card."""

    number: int
    dealer: Seat | None
    entry: Mapping[str, object] | None
    by_hand: bool  # Typed as two numbers, or adjusted, so that no fault changes its score.


@dataclass(frozen=True, kw_only=True)
class SheetFacts:
    """Each comes from the sheet's state, and may be missing."""

    tolerances: Mapping[Seat, Mapping[str, int]] = field(default_factory=dict)
    fault_counts: Mapping[str, Mapping[Seat, int]] | None = None
    dealer: Seat | None = None
    deal_open: bool = False
    contract_known: bool = False
    card_led: bool = False
    last_deal: ScoredLine | None = None


@dataclass(frozen=True, kw_only=True)
class Setting(Generic[RulesT]):
    """The last four fields are what differs between the games of the family."""

    rules: RulesT
    sheet: SheetFacts
    plays_sans_atout: bool
    # The options that say what a belote does for the contract.
    belote_options: tuple[AnyOption, ...] = ()
    # The option that says from when a misdeal is late, where that need not be the lead.
    misdeal_late_from: AnyOption | None = None
    # Whether a sheet's line needs the bid as well as the takers.
    line_needs_bid: bool = True
