"""A result that finishes a deal in progress: what the record rules out, and what it adds."""

from dataclasses import replace

from arbitre.belote.contract import ContractT
from arbitre.belote.faults.late import is_charged, stops_deal
from arbitre.belote.options import BeloteRules
from arbitre.belote.play.values import ALL_POINTS, LAST_TRICK, TRICKS, values_in
from arbitre.belote.reported import ReportedResult, ruled
from arbitre.belote.results import BeloteResult, BeloteRuling
from arbitre.belote.table import BeloteTable
from arbitre.belote.variant import SetupT, Variant
from arbitre.core.assumptions import assumption
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.rulings import ContractReport
from arbitre.core.seats import OPPONENTS, PARTNER, SEATS, SIDE
from arbitre.core.sheet.events import ResultFields
from arbitre.core.sheet.finishing import check_closed_auction, check_reach, reached_play
from arbitre.core.sheet.records import ScoredDeal


def finished(
    variant: Variant[SetupT, ContractT], table: BeloteTable[SetupT, ContractT], fields: ResultFields
) -> ScoredDeal[BeloteResult]:
    """Score the result. The bonuses that it does not mention are those on record."""
    stated, ruling = ReportedResult.of(fields), table.judge()
    if stops_deal(variant.rules) and _gives_no_outcome(stated):
        late = {SIDE[each["seat"]] for each in ruling["findings"] if is_charged(each)}
        stated = replace(stated, late_faults=sorted(late.union(stated.late_faults)))
    deal, found = ruled(variant, stated), ruling["contract"]
    assumed = []
    try:
        if found and reached_play(ruling):
            check_closed_auction(found, deal["contract"])
        elif found:
            variant.check_open_auction(found, deal["contract"])
    except Impossible:
        if not found:
            raise
        if not _calls_in_disorder(ruling):
            if not table.auction_cut_short:
                raise
            # A lead over a coinche is no fault yet, but it leaves the takers their answer (I.7).
            variant.check_open_auction(found, deal["contract"])
            _check_tricks(variant.rules, found, ruling, stated)
        assumed = [assumption("contract_as_entered", text=found["code"])]
    if found and reached_play(ruling) and not assumed:
        _check_tricks(variant.rules, found, ruling, stated)
    deal["assumptions"] += assumed
    if not deal["contract"]:
        return deal
    if not found:
        takers = [seat for seat in SEATS if fields["declarer"] in (seat, SIDE[seat])]
        table.check_can_end_in(deal["contract"]["strain"], takers)
    belotes, annonces, paid = table.declared(deal["contract"]["strain"], stated.false_annonces)
    completed = stated
    if belotes and "belote" not in fields:
        completed = replace(completed, belote=belotes)
    if annonces and "annonces" not in fields:
        completed = replace(completed, annonces=annonces)
    if paid and "false_annonces" not in fields:
        false_annonces = {OPPONENTS[side]: points for side, points in paid.items()}
        completed = replace(completed, false_annonces=false_annonces)
    if completed is not stated:
        deal = ruled(variant, completed)
        deal["assumptions"] += [*assumed, assumption("bonuses_on_record")]
        deal["entry"] = fields.copy()
        if completed.belote:
            deal["entry"]["belote"] = completed.belote
        if completed.annonces:
            deal["entry"]["annonces"] = completed.annonces
        if completed.false_annonces:
            deal["entry"]["false_annonces"] = {**completed.false_annonces}
    return deal


def _calls_in_disorder(ruling: BeloteRuling) -> bool:
    """After a bid out of order or an early lead, only the table knows which contract it played."""
    return any(
        each["code"] in ("auction_not_closed", "insufficient_bid")
        or (each["code"] == "out_of_turn" and "call" in each)
        for each in ruling["findings"]
    )


def _gives_no_outcome(stated: ReportedResult) -> bool:
    """A deal that a fault has stopped needs none."""
    counts = stated.declarer_points, stated.defence_points, stated.tricks, stated.made
    return all(each is None for each in counts)


def _check_tricks(
    rules: BeloteRules, contract: ContractReport, ruling: BeloteRuling, stated: ReportedResult
) -> None:
    taker, strain = contract["declarer"], contract["strain"]
    tricks = [trick for trick in ruling["tricks"] if trick["winner"]]
    won = [trick for trick in tricks if trick["winner"] in (taker, PARTNER[taker])]
    lost = [trick for trick in tricks if trick not in won]
    check_reach("declarer_tricks", stated.tricks, len(won), TRICKS - len(lost))
    if stated.declarer_alone and any(each["winner"] != taker for each in won):
        raise Impossible(say("coinche.impossible.partner_won"), "declarer_alone")
    worth = values_in(rules, strain).of_card
    if sum(worth.values()) + LAST_TRICK == ALL_POINTS:  # Otherwise the count is scaled and rounded.
        ours, theirs = (
            sum(worth[card] for trick in side for card in trick["cards"]) for side in (won, lost)
        )
        check_reach("declarer_points", stated.declarer_points, ours, ALL_POINTS - theirs)
        check_reach("defence_points", stated.defence_points, theirs, ALL_POINTS - ours)
