"""Bids and contracts."""

from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from arbitre.belote.coinche.rules import BID_STEP, CoincheRules
from arbitre.belote.contract import ForbiddenContract, Goal
from arbitre.belote.strains import ANY_SUIT, SANS_ATOUT, STRAINS, TOUT_ATOUT
from arbitre.core.calls import DOUBLING_NAMES, split_contract
from arbitre.core.cards import SUITS
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.rulesets import AnyOption, OptionsUsed
from arbitre.core.rulings import ContractReport
from arbitre.core.seats import Seat

CAPOT = "capot"
GENERALE = "generale"

# Low to high, at the tables that rank them.
_RANKED = ("C", "D", "H", "S", SANS_ATOUT, TOUT_ATOUT)


@lru_cache(maxsize=512)
def split_bid(bid: str) -> tuple[int | str, str]:
    """A bid's level, which is points or a word, and its strain."""
    strain = next((each for each in STRAINS if bid.endswith(each)), ANY_SUIT)
    level = bid.removesuffix(strain)
    return int(level) if level.isdigit() else level, strain


class CoincheContract(NamedTuple):
    level: int | str
    strain: str
    doubling: str
    taker: Seat

    @property
    def bid(self) -> str:
        return f"{self.level}{self.strain}"

    @property
    def goal(self) -> Goal:
        if isinstance(self.level, int):
            return "points"
        return "capot" if self.level == CAPOT else "generale"

    def report(self) -> ContractReport:
        return {
            "code": self.bid + self.doubling,
            "declarer": self.taker,
            "strain": self.strain,
            "level": self.level,
            "doubling": DOUBLING_NAMES[self.doubling],
        }


@lru_cache(maxsize=64)
def ladder(rules: CoincheRules) -> dict[str, int]:
    """Every bid that the rules allow, with its rung. Only a higher rung outbids another."""
    points = range(rules.auction.lowest_bid.value, rules.auction.highest_bid.value + 1, BID_STEP)
    levels = (
        (*points, CAPOT) if rules.auction.generale.value == "never" else (*points, CAPOT, GENERALE)
    )
    special = rules.auction.sans_atout_tout_atout.value
    bids = {}
    for rung, level in enumerate(levels):
        every_strain = special == "always" or (special == "capot_only" and level not in points)
        for strain in STRAINS if every_strain else SUITS:
            rank = _RANKED.index(strain) if rules.auction.suits_ranked.value else 0
            bids[f"{level}{strain}"] = rung * len(_RANKED) + rank
    return bids


@lru_cache(maxsize=64)
def levels(rules: CoincheRules) -> dict[str, int]:
    """Every bid with its suit left out, at the highest rung that it could stand for."""
    return {
        str(split_bid(bid)[0]): rung
        for bid, rung in sorted(ladder(rules).items(), key=itemgetter(1))
    }


def on_the_ladder(rules: CoincheRules, bid: str) -> str:
    """A bid as the ladder spells it. Where 80 needs 82 points, players say either."""
    if rules.score.threshold.value != "bid" and bid[0].isdigit():
        level, strain = split_bid(bid)
        if level == 82 or (
            rules.score.threshold.value == "bid_plus_2" and int(level) % BID_STEP == 2
        ):
            return f"{int(level) - 2}{strain}"
    return bid


def ends_auction(rules: CoincheRules, level: int | str) -> bool:
    """Whether this is the top bid, at a table where nobody may answer it."""
    top = CAPOT if rules.auction.generale.value == "never" else GENERALE
    return level == top and rules.auction.capot_ends_auction.value


def allowing_options(rules: CoincheRules, bid: str) -> tuple[AnyOption, ...]:
    """The options that a bid needs, beyond the 80 to 160 in a suit that every rulebook has."""
    level, strain = split_bid(bid)
    options = () if strain in (*SUITS, ANY_SUIT) else (rules.auction.sans_atout_tout_atout,)
    if isinstance(level, str):
        return (*options, rules.auction.generale) if level == GENERALE else options
    if level < 80:
        return (*options, rules.auction.lowest_bid)
    return (*options, rules.auction.highest_bid) if level > 160 else options


def barring_option(rules: CoincheRules, bid: str) -> AnyOption:
    """The option that keeps a bid off the ladder."""
    level, _ = split_bid(bid)
    if f"{level}S" in ladder(rules):
        return rules.auction.sans_atout_tout_atout
    if isinstance(level, str):
        return rules.auction.generale
    return (
        rules.auction.lowest_bid
        if level < rules.auction.lowest_bid.value
        else rules.auction.highest_bid
    )


def allowed_contract(
    rules: CoincheRules, used: OptionsUsed, code: str, taker: Seat | None
) -> CoincheContract:
    """A contract that was given without its auction."""
    if taker is None:
        raise Impossible(say("coinche.impossible.no_taker"), "declarer")
    bid, doubling = split_contract(code)
    bid = on_the_ladder(rules, bid)
    if bid not in ladder(rules) and bid not in levels(rules):
        raise ForbiddenContract(rules, bid, barring_option(rules, bid))
    contract = CoincheContract(*split_bid(bid), doubling, taker)
    used.cite(*allowing_options(rules, bid))
    if doubling and isinstance(contract.level, str):
        if ends_auction(rules, contract.level):
            raise ForbiddenContract(rules, code, rules.auction.capot_ends_auction)
        used.cite(rules.auction.capot_ends_auction)
    return contract
