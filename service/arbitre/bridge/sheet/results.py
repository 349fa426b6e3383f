"""A bridge deal entered as one result, on its own or to finish a deal in progress."""

from arbitre.bridge.board import TRICKS, totals_in_reach
from arbitre.bridge.contract import BID_RANK, NO_TRUMPS, Contract
from arbitre.bridge.results import BridgeResult
from arbitre.bridge.rules import BridgeRules
from arbitre.bridge.scoring import duplicate
from arbitre.bridge.scoring.reported import ReportedBoard, score_reported
from arbitre.bridge.sheet.table import SheetTable
from arbitre.core.assumptions import assumption
from arbitre.core.calls import PASS
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.results import BySide
from arbitre.core.seats import OPPONENTS, SIDE, Vulnerable, seat_for
from arbitre.core.sheet.events import ResultFields, RevokeTransfer
from arbitre.core.sheet.finishing import (
    check_closed_auction,
    check_open_auction,
    check_reach,
    reached_play,
)
from arbitre.core.sheet.records import ScoredDeal

ScoredBridgeDeal = ScoredDeal[BridgeResult]


def scored(rules: BridgeRules, fields: ResultFields, vulnerable: Vulnerable) -> ScoredBridgeDeal:
    code = fields["contract"]
    declarer = seat_for(fields["declarer"]) if "declarer" in fields else None
    board = ReportedBoard(
        contract=code,
        declarer=declarer,
        declarer_tricks=fields.get("declarer_tricks"),
        vulnerable=vulnerable,
    )
    score = score_reported(rules, board)
    contract = Contract.of(code, declarer) if declarer and code != PASS else None
    deal: ScoredBridgeDeal = {
        "contract": contract.report() if contract else None,
        "assumptions": score["assumptions"],
        "result": {
            "table_tricks": score["table_tricks"],
            "transferred": score["transferred"],
            "declarer_tricks": score["declarer_tricks"],
            "score": score["score"],
            "items": score["items"],
            "message": score["message"],
        },
    }
    if revoke := fields.get("revoke"):
        deal["result"] = _after_revoke(contract, vulnerable, score["table_tricks"], revoke)
    if honours := fields.get("honours"):
        _check_honours(rules, contract, honours)
        deal["honours"] = honours
    return deal


def _after_revoke(
    contract: Contract | None, vulnerable: Vulnerable, won: int | None, revoke: RevokeTransfer
) -> BridgeResult:
    """The result once the tricks that the table or the director settled on are transferred."""
    if contract is None or won is None:
        raise Impossible(say("impossible.passed_out"), "revoke")
    side, tricks = revoke["side"], revoke["tricks"]
    gained = -tricks if side == SIDE[contract.declarer] else tricks
    if not 0 <= won + gained <= TRICKS:
        raise Impossible(say("bridge.sheet.revoke_too_dear", side=side), "revoke")
    return duplicate.result(contract, vulnerable, won, gained)


def _check_honours(rules: BridgeRules, contract: Contract | None, honours: BySide) -> None:
    if rules.scoring.value != "rubber" or not contract:
        raise Impossible(say("bridge.sheet.no_honours"), "honours")
    values = (150,) if contract.strain == NO_TRUMPS else (100, 150)
    if len(honours) > 1 or not set(honours.values()) <= set(values):
        raise Impossible(say("bridge.sheet.honours", values=values), "honours")


def finishing(table: SheetTable, deal: ScoredBridgeDeal, fields: ResultFields) -> ScoredBridgeDeal:
    """Check a result against the calls and cards on record, and apply their revokes to it."""
    ruling = table.judge()
    found = ruling["contract"]
    if found and reached_play(ruling):
        if (stated := deal["contract"]) and stated["declarer"] == table.declarer_by_the_calls:
            deal = {**deal, "contract": {**stated, "declarer": found["declarer"]}}
        check_closed_auction(found, deal["contract"])
        if any(each["code"] == "revoke" for each in ruling["findings"]):
            return deal if "revoke" in fields else _with_transfer(table, deal, fields)
        if ruling["checked"] == "full":  # Unseen cards could hide a revoke, and its transfer.
            winners = (trick["winner"] for trick in ruling["tricks"])
            totals = totals_in_reach(found["declarer"], winners)
            check_reach("declarer_tricks", fields["declarer_tricks"], totals[0], totals[-1])
    elif found and ruling["legal"]:  # An irregular auction can end lower than it stands.
        check_open_auction(found, deal["contract"], BID_RANK)
    return deal


def _with_transfer(
    table: SheetTable, deal: ScoredBridgeDeal, fields: ResultFields
) -> ScoredBridgeDeal:
    """The deal stands as given when the table cannot have that total, or the director must rule."""
    try:
        ruling = table.judge(fields["declarer_tricks"])
    except Impossible:
        return deal
    result, assumptions = ruling["result"], ruling["assumptions"]
    if not result:
        return deal
    if result["transferred"] and deal["contract"]:
        assumptions.append(assumption("before_transfer"))
        ours = SIDE[deal["contract"]["declarer"]]
        paid = (result["declarer_tricks"] or 0) < fields["declarer_tricks"]
        revoke: RevokeTransfer = {
            "side": ours if paid else OPPONENTS[ours],
            "tricks": result["transferred"],
        }
        deal = {**deal, "entry": {**fields, "revoke": revoke}}
    return {**deal, "result": result, "findings": ruling["findings"], "assumptions": assumptions}
