"""A bridge deal entered as one result, on its own or to finish a deal in progress."""

from arbitre.bridge.board import totals_in_reach
from arbitre.bridge.contract import BID_RANK, NO_TRUMPS, Contract
from arbitre.bridge.results import BridgeResult
from arbitre.bridge.rules import BridgeRules
from arbitre.bridge.scoring.reported import ReportedBoard, score_reported
from arbitre.bridge.sheet.table import SheetTable
from arbitre.core.assumptions import assumption
from arbitre.core.calls import PASS
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.results import BySide
from arbitre.core.seats import Vulnerable
from arbitre.core.sheet.events import ResultFields
from arbitre.core.sheet.finishing import check_closed_auction, check_open_auction, check_reach
from arbitre.core.sheet.records import ScoredDeal

ScoredBridgeDeal = ScoredDeal[BridgeResult]


def scored(rules: BridgeRules, fields: ResultFields, vulnerable: Vulnerable) -> ScoredBridgeDeal:
    code, declarer = fields["contract"], fields.get("declarer")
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
    if honours := fields.get("honours"):
        _check_honours(rules, contract, honours)
        deal["honours"] = honours
    return deal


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
    if found and ruling["phase"] == "play":
        check_closed_auction(found, deal["contract"])
        if any(each["code"] == "revoke" for each in ruling["findings"]):
            return _with_transfer(table, deal, fields["declarer_tricks"])
        if ruling["checked"] == "full":  # Unseen cards could hide a revoke, and its transfer.
            winners = (trick["winner"] for trick in ruling["tricks"])
            totals = totals_in_reach(found["declarer"], winners)
            check_reach("declarer_tricks", fields["declarer_tricks"], totals[0], totals[-1])
    elif found and ruling["legal"]:  # An irregular auction can end lower than it stands.
        check_open_auction(found, deal["contract"], BID_RANK)
    return deal


def _with_transfer(table: SheetTable, deal: ScoredBridgeDeal, tricks: int) -> ScoredBridgeDeal:
    """The deal stands as given when the table cannot have that total, or the director must rule."""
    try:
        ruling = table.judge(tricks)
    except Impossible:
        return deal
    result, assumptions = ruling["result"], ruling["assumptions"]
    if not result:
        return deal
    if result["transferred"]:
        assumptions.append(assumption("before_transfer"))
    return {**deal, "result": result, "findings": ruling["findings"], "assumptions": assumptions}
