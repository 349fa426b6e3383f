"""A deal reported as one line of a score sheet, checked and then scored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from arbitre.belote.bonuses import annonces
from arbitre.belote.bonuses.belotes import belote_suits
from arbitre.belote.bonuses.declarations import Bonuses
from arbitre.belote.contract import BeloteContract, ContractT
from arbitre.belote.faults.late import stopped, stops_deal
from arbitre.belote.options import BeloteRules
from arbitre.belote.outcome import DealOutcome
from arbitre.belote.play.values import ALL_POINTS, TRICKS, values_in
from arbitre.belote.results import BeloteResult, BeloteScore, unplayed
from arbitre.belote.strains import ANY_SUIT, STRAINS, TOUT_ATOUT
from arbitre.belote.variant import SetupT, Variant
from arbitre.core.assumptions import assumption
from arbitre.core.calls import PASS
from arbitre.core.cards import Card
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import OPPONENTS, SIDE, Seat, Side, seat_for
from arbitre.core.sheet.events import ResultFields
from arbitre.core.sheet.records import ScoredDeal

# The multiples of ten that no runs and squares add up to.
_NO_ANNONCES = (10, 30)
# Four squares, the best two among them.
_MAX_ANNONCES = 550


@dataclass(frozen=True, kw_only=True)
class ReportedResult:
    contract: str = ANY_SUIT
    declarer: Seat | None = None
    made: bool | None = None  # In place of the points, where the score does not need them.
    declarer_points: int | None = None
    defence_points: int | None = None
    declarer_tricks: int | None = None
    declarer_alone: bool | None = None
    # A side, or at tout atout a side for each belote.
    belote: Side | Sequence[Side] = ()
    # Each side's points as the table settled them, or else its runs and squares.
    annonces: Mapping[Side, int | Sequence[Sequence[Card]]] = field(default_factory=dict)
    # By the side that declared them, the worth of the annonces that could not be shown.
    false_annonces: Mapping[Side, int] = field(default_factory=dict)
    late_faults: Sequence[Side] = ()

    @classmethod
    def of(cls, fields: ResultFields) -> Self:
        return cls(
            contract=fields.get("contract", ANY_SUIT),
            declarer=seat_for(fields["declarer"]) if "declarer" in fields else None,
            made=fields.get("made"),
            declarer_points=fields.get("declarer_points"),
            defence_points=fields.get("defence_points"),
            declarer_tricks=fields.get("declarer_tricks"),
            declarer_alone=fields.get("declarer_alone"),
            belote=fields.get("belote", ()),
            annonces=fields.get("annonces", {}),
            false_annonces=fields.get("false_annonces", {}),
            late_faults=fields.get("late_faults", ()),
        )

    @property
    def tricks(self) -> int | None:
        return TRICKS if self.declarer_alone else self.declarer_tricks


def ruled(variant: Variant[SetupT, ContractT], deal: ReportedResult) -> ScoredDeal[BeloteResult]:
    if deal.contract == PASS:
        return {"contract": None, "result": unplayed(), "assumptions": []}
    return _counted(variant, deal) if deal.made is None else _made_or_down(variant, deal)


def _made_or_down(
    variant: Variant[SetupT, ContractT], deal: ReportedResult
) -> ScoredDeal[BeloteResult]:
    """With no points given, score the best or the worst count, and check that it is not used."""
    contract = variant.stated_contract(OptionsUsed(variant.rules), deal.contract, deal.declarer)
    if deal.made and contract.goal != "points":
        tricks = TRICKS if deal.declarer_tricks is None else deal.declarer_tricks
        alone = contract.goal == "generale" if deal.declarer_alone is None else deal.declarer_alone
        deal = replace(deal, declarer_tricks=tricks, declarer_alone=alone)
    elif contract.goal == "generale" and deal.declarer_alone is None:
        deal = replace(deal, declarer_alone=False)
    counted = deal.declarer_points is not None or deal.defence_points is not None
    if counted or deal.tricks in (0, TRICKS):
        scored = _counted(variant, deal)
    else:
        possible = (
            _possible(variant.rules, contract, deal.tricks) if deal.tricks else (0, ALL_POINTS)
        )
        points = max(possible) if deal.made else min(possible)
        scored = _counted(variant, replace(deal, declarer_points=points))
        result = scored["result"]
        needs_points = any(each["code"] == "trick_points" for each in result["items"])
        if needs_points or result["made"] not in (deal.made, None):
            key = "points_needed" if result["made"] == deal.made else "made_needs_points"
            raise Impossible(say(f"{variant.rules.game}.impossible.{key}"), "declarer_points")
        result["points"] = None
    if "held" in scored["result"]:
        raise Impossible(say("belote.impossible.tied"), "made")
    if scored["result"]["made"] not in (deal.made, None):
        raise Impossible(
            say(f"coinche.impossible.{'not_made' if deal.made else 'not_down'}"), "made"
        )
    return scored


def _possible(rules: BeloteRules, contract: BeloteContract, tricks: int | None) -> set[int]:
    """The counts that so many tricks can come to. A bid with no suit may be in any strain."""
    strains = STRAINS if contract.bid and contract.strain == ANY_SUIT else (contract.strain,)
    numbers = range(TRICKS + 1) if tricks is None else (tricks,)
    return set().union(*(values_in(rules, each).possible[n] for each in strains for n in numbers))


def _counted(variant: Variant[SetupT, ContractT], deal: ReportedResult) -> ScoredDeal[BeloteResult]:
    rules = variant.rules
    used, assumed = OptionsUsed(rules), []
    contract = variant.stated_contract(used, deal.contract, deal.declarer)
    if deal.late_faults and stops_deal(rules):  # There is then nothing to count.
        result = stopped(rules, used, deal.late_faults)
        return {"contract": contract.report(), "result": result, "assumptions": used.assumptions()}
    takers, points = SIDE[contract.taker], _taker_points(rules, contract, deal)
    paid, values = _paid(rules, used, deal), values_in(rules, contract.strain)
    outcome = DealOutcome(
        contract,
        points,
        sweep={TRICKS: takers, 0: OPPONENTS[takers], None: None}.get(deal.tricks),
        alone=bool(deal.declarer_alone),
        bonuses=Bonuses(_belotes(contract, deal), _annonces(rules, used, contract, deal), paid),
        late_faults=deal.late_faults,
    )
    result = variant.score(used, outcome)
    if deal.tricks is None and points in (0, ALL_POINTS):
        swept = outcome._replace(sweep=takers if points else OPPONENTS[takers])
        # Where a belote alone cannot win the game, a single trick may.
        decisive = not rules.ending.win_on_belote_alone.value
        if decisive or variant.score(OptionsUsed(rules), swept)["score"] != result["score"]:
            assumed.append(assumption("no_capot"))
    if rules.bonuses.annonces.value and sum(map(bool, outcome.bonuses.annonces.values())) > 1:
        assumed.append(assumption("annonces_as_given"))
    unusual = points is not None and not any(points in each for each in values.possible)
    if unusual and points not in _possible(rules, contract, None):
        assumed.append(assumption("points_as_given", count=points))
    if paid:
        assumed.append(assumption("false_annonce_paid_apart"))
    assumed += used.assumptions()
    return {"contract": contract.report(), "result": result, "assumptions": assumed}


def score_reported(variant: Variant[SetupT, ContractT], deal: ReportedResult) -> BeloteScore:
    ruling = ruled(variant, deal)
    return {"rules": variant.rules.id, **ruling["result"], "assumptions": ruling["assumptions"]}


def _taker_points(rules: BeloteRules, contract: BeloteContract, deal: ReportedResult) -> int | None:
    points, tricks = deal.declarer_points, deal.tricks
    if deal.defence_points is not None:
        if points not in (None, ALL_POINTS - deal.defence_points):
            raise Impossible(say("coinche.impossible.points_total"), "defence_points")
        points = ALL_POINTS - deal.defence_points
    may_have_swept = tricks in (None, TRICKS) and points in (None, ALL_POINTS)
    if deal.declarer_alone:
        if deal.declarer_tricks not in (None, TRICKS):
            raise Impossible(say("coinche.impossible.alone"), "declarer_alone")
    elif contract.goal == "generale" and deal.declarer_alone is None and may_have_swept:
        raise Impossible(say("coinche.impossible.generale_needs_alone"), "declarer_alone")
    if tricks in (0, TRICKS):
        implied = ALL_POINTS if tricks else 0
        if points not in (None, implied):
            reason = say("coinche.impossible.tricks", count=tricks, points=implied)
            raise Impossible(reason, "declarer_tricks")
        return implied
    if contract.goal == "capot" and may_have_swept:
        raise Impossible(say("coinche.impossible.capot_needs_tricks"), "declarer_tricks")
    if contract.goal == "points" and points is None:
        raise Impossible(say("coinche.impossible.no_points"), "declarer_points")
    if tricks and points is not None:
        possible = _possible(rules, contract, tricks)
        if points not in possible:
            bounds = {"least": min(possible), "most": max(possible)}
            reason = say("coinche.impossible.count", count=tricks, points=points, **bounds)
            raise Impossible(reason, "declarer_tricks")
    return points


def _belotes(contract: BeloteContract, deal: ReportedResult) -> Sequence[Side]:
    belotes: Sequence[Side] = [deal.belote] if isinstance(deal.belote, str) else deal.belote
    if len(belotes) > 1 and contract.strain != TOUT_ATOUT:
        raise Impossible(say("coinche.impossible.belotes"), "belote")
    return belotes


def _paid(rules: BeloteRules, used: OptionsUsed, deal: ReportedResult) -> Mapping[Side, int]:
    paid = {OPPONENTS[side]: points for side, points in deal.false_annonces.items() if points}
    if paid and not rules.bonuses.annonces.value:
        raise Impossible(say("coinche.impossible.no_annonces"), "false_annonces")
    return paid if paid and used.read(rules.bonuses.false_annonce) == "paid_to_opponents" else {}


def _annonces(
    rules: BeloteRules, used: OptionsUsed, contract: BeloteContract, deal: ReportedResult
) -> Mapping[Side, int]:
    points = {side: given for side, given in deal.annonces.items() if isinstance(given, int)}
    shown = {side: given for side, given in deal.annonces.items() if not isinstance(given, int)}
    for given in points.values():
        too_many = given > _MAX_ANNONCES and not rules.bonuses.annonces_share_cards.value
        if given % 10 or given in _NO_ANNONCES or too_many:
            raise Impossible(say("coinche.impossible.annonce_points", count=given), "annonces")
    if not any(shown.values()):
        return points
    if any(points.values()):
        raise Impossible(say("coinche.impossible.annonces_mixed"), "annonces")
    if contract.bid and contract.strain == ANY_SUIT:
        raise Impossible(say("coinche.impossible.annonces_need_suit"), "contract")
    declared: list[tuple[Side, annonces.Combination]] = []
    holders: dict[Card, tuple[Side, bool]] = {}
    for side, combinations in shown.items():
        for cards in combinations:
            annonces.check_shape(cards, "annonces")
            worth = annonces.combination(rules, used, contract.strain, cards)
            is_run = cards[0][0] == cards[1][0]
            for card in holders.keys() & cards:
                crossing = holders[card] == (side, not is_run)
                if not (crossing and used.read(rules.bonuses.annonces_share_cards)):
                    raise Impossible(say("coinche.impossible.shared_card", card=card), "annonces")
            holders |= dict.fromkeys(cards, (side, is_run))
            declared.append((side, worth))
    suits, belotes = belote_suits(contract.strain), _belotes(contract, deal)
    for side in belotes if suits else ():
        theirs = {card for card, (by, _) in holders.items() if by != side}
        if belotes.count(side) > sum(theirs.isdisjoint((each + "K", each + "Q")) for each in suits):
            raise Impossible(say("coinche.impossible.belote_card"), "belote")
    if not rules.bonuses.annonces.value:
        return {side: worth.points for side, worth in declared}
    return annonces.settled(rules, used, declared)
