"""A session of bridge, added up as duplicate, Chicago or rubber."""

from dataclasses import dataclass

from arbitre.bridge.board import dealer_of, vulnerability_of
from arbitre.bridge.contract import BID_RANK, Contract
from arbitre.bridge.results import BridgeResult, BridgeRuling
from arbitre.bridge.rules import BridgeRules
from arbitre.bridge.scoring import duplicate, rubber
from arbitre.bridge.sheet import results
from arbitre.bridge.sheet.results import ScoredBridgeDeal
from arbitre.bridge.sheet.table import GAME_ON_A_SHEET, SheetTable
from arbitre.core.assumptions import assumption
from arbitre.core.cards import Card
from arbitre.core.findings import Finding
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.results import BySide, ScoreItem, earned
from arbitre.core.rulings import ContractReport
from arbitre.core.seats import LEFT, SIDE, Seat, Vulnerable
from arbitre.core.sheet.events import DealFields, GivenMarkings, ResultFields
from arbitre.core.sheet.finishing import check_open_auction
from arbitre.core.sheet.lines import LineScore, Summary, warning
from arbitre.core.sheet.records import AmendedRecord, DealExtras, FinishedDeal, Markings
from arbitre.core.sheet.scorer import Carry, Entered, added, awarded, leader, typed_items
from arbitre.core.tricks import plays_of

CHICAGO_DEALS = 4

BridgeDeal = FinishedDeal[BridgeResult]
BridgeLine = LineScore[BridgeResult]


class BridgeCarry(Carry):
    board: int  # The number of the next board, or of the next deal.
    boards: dict[int, int]  # At duplicate, the number of the deal on which each was first entered.
    deals: int
    rubber: rubber.Rubber
    closing: list[ScoreItem]  # The bonuses for a rubber that was left unfinished.


@dataclass(frozen=True)
class BridgeScorer:
    rules: BridgeRules
    game = GAME_ON_A_SHEET

    def opening(self) -> BridgeCarry:
        return {
            "totals": {"NS": 0, "EW": 0},
            "winner": None,
            "finished": False,
            "board": 1,
            "boards": {},
            "deals": 0,
            # At duplicate the board says who deals. Otherwise only the table knows.
            "dealer": dealer_of(1) if self.rules.scoring.value == "duplicate" else None,
            "rubber": rubber.OPENING,
            "closing": [],
        }

    def setup(self, carry: BridgeCarry, given: GivenMarkings) -> Markings:
        setup = self.following(carry, given)
        _check_vulnerability(given, setup["vulnerable"])
        return setup

    def following(self, carry: BridgeCarry, given: GivenMarkings) -> Markings:
        if self.rules.scoring.value == "duplicate":
            return _marked(given.get("board", carry["board"]), given)
        dealer = given.get("dealer") or carry["dealer"] or "N"
        return {"dealer": dealer, "vulnerable": self._vulnerability(carry, dealer)}

    def typed(self, score: BySide) -> BridgeResult:
        if self.rules.scoring.value == "rubber":
            raise Impossible(say("bridge.sheet.score_at_rubber"), "score")
        return {
            "table_tricks": None,
            "transferred": 0,
            "declarer_tricks": None,
            "score": score,
            "items": typed_items(score),
            "message": say("bridge.rubber.deal", NS=score["NS"], EW=score["EW"]),
        }

    def _vulnerability(self, carry: BridgeCarry, dealer: Seat) -> Vulnerable:
        if self.rules.scoring.value == "rubber":
            return rubber.vulnerability(carry["rubber"])
        if carry["board"] == 1:
            return "none"
        return "both" if carry["board"] == CHICAGO_DEALS else SIDE[dealer]

    def reported(self, setup: Markings, fields: ResultFields) -> ScoredBridgeDeal:
        corrected = self._corrected(setup, fields)
        vulnerable = corrected.get("vulnerable", setup["vulnerable"])
        return {**corrected, **results.scored(self.rules, fields, vulnerable)}

    def _corrected(self, setup: Markings, fields: ResultFields) -> DealExtras:
        """The markings that an amendment changes."""
        if self.rules.scoring.value != "duplicate":
            _check_vulnerability(fields, setup["vulnerable"])
            return {}
        board = fields.get("board", setup["board"])
        if board != setup["board"]:
            other = _marked(board, fields)
            return {"board": board, "dealer": other["dealer"], "vulnerable": other["vulnerable"]}
        marked = fields.get("vulnerable", setup["vulnerable"])
        return {"vulnerable": marked} if marked != setup["vulnerable"] else {}

    def check_open_auction(self, found: ContractReport, stated: ContractReport | None) -> None:
        check_open_auction(found, stated, BID_RANK)

    def finishing(
        self, table: SheetTable, setup: Markings, fields: ResultFields
    ) -> ScoredBridgeDeal:
        return results.finishing(table, self.reported(setup, fields), fields)

    def played(self, table: SheetTable, given: DealFields, ruling: BridgeRuling) -> DealExtras:
        kept: DealExtras = {"awarded": table.awarded} if table.awarded else {}
        contract = (table.awarded or ruling)["contract"]
        if self.rules.scoring.value != "rubber" or not contract:
            return kept
        hands: dict[Seat, list[Card]] = {}
        for trick in ruling["tricks"]:
            for seat, card in plays_of(trick):
                hands.setdefault(seat, []).append(card)
        if honours := rubber.honours_in({**hands, **given.get("hands", {})}, contract["strain"]):
            kept["honours"] = honours
        return kept

    def enter(
        self, carry: BridgeCarry, record: AmendedRecord[BridgeResult]
    ) -> Entered[BridgeResult, BridgeCarry]:
        deal, setup, at_table = record["deal"], record["setup"], record["at_table"]
        carry = carry.copy()
        line: BridgeLine = {}
        if deal and setup and at_table:
            shown, moved = _honours_shown(deal, at_table), record["moved"]
            scored: BridgeDeal = {**deal, "honours": shown} if shown else deal
            line = self._enter_deal(carry, setup, scored, moved=moved)
            if shown:
                line["honours"] = shown
            if _transfer_included(deal, record["findings"]):
                line["assumptions"] = [*deal["assumptions"], assumption("transfer_included")]
            line["totals"] = carry["totals"]
        for entry in record["after"]:
            if entry["type"] == "award":
                carry["totals"] = awarded(carry["totals"], entry)
        over = rubber.is_won(carry["rubber"])
        over |= self.rules.scoring.value == "chicago" and carry["board"] > CHICAGO_DEALS
        if record["ended"] and not over:
            carry["closing"] = rubber.unfinished_bonuses(carry["rubber"])
            carry["totals"] = added(carry["totals"], earned(carry["closing"]))
        if record["ended"] or over:
            carry["finished"], carry["winner"] = True, leader(carry["totals"])
        return Entered(carry, line, [])

    def _enter_deal(
        self, carry: BridgeCarry, setup: Markings, deal: BridgeDeal, *, moved: bool
    ) -> BridgeLine:
        """The deal's line. ``carry`` is moved on past the deal."""
        scoring, result = self.rules.scoring.value, deal["result"]
        named, tricks = deal["contract"], result["declarer_tricks"]
        if assigned := deal.get("awarded"):
            named, tricks = assigned["contract"], assigned["declarer_tricks"]
        line: BridgeLine = {}
        carry["deals"] += 1
        if scoring != "duplicate" and "vulnerable" in deal.get("entry", {}):
            # It follows from the game, so an amendment need not repeat it, and may not be able to.
            line["entry"] = deal["entry"].copy()
            del line["entry"]["vulnerable"]
        if scoring != "duplicate" and (not named or tricks is not None):
            # Amending an earlier deal can change this one's vulnerability, and so its score.
            line["vulnerable"] = self._vulnerability(carry, setup["dealer"])
        in_points = deal["entered"] == "score" or ("adjusted" in result and not assigned)
        if scoring == "chicago" and not named and not in_points:
            # A deal that is passed out is not one of the four: the same player deals again.
            carry["dealer"] = setup["dealer"]
            return {**line, "score": result["score"]}
        if scoring == "duplicate":
            board = setup["board"] if moved else deal.get("board", setup["board"])
            line = _enter_board(carry, board)
            if moved:
                line |= {
                    "board": board,
                    "dealer": setup["dealer"],
                    "vulnerable": setup["vulnerable"],
                }
        if named and tricks is not None and "vulnerable" in line:
            contract, games = (
                Contract.of(named["code"], named["declarer"]),
                carry["rubber"]["games"],
            )
            if scoring == "rubber":
                result = _at_rubber(carry, result, contract, tricks, deal.get("honours", {}))
            else:
                result = _rescored(result, contract, tricks, line["vulnerable"])
            if games != carry["rubber"]["games"]:
                line["game_won"] = SIDE[contract.declarer]
        carry["board"] += 1
        carry["dealer"] = LEFT[setup["dealer"]]
        carry["totals"] = added(carry["totals"], result["score"])
        return {**line, "result": result, "score": result["score"]}

    def summary(self, carry: BridgeCarry) -> Summary:
        summary: Summary = {
            "scoring": self.rules.scoring.value,
            "warnings": [],
            "next_deal": None if carry["finished"] else self.setup(carry, {}),
        }
        if self.rules.scoring.value == "rubber":
            summary["rubber"] = {**carry["rubber"], "closing": carry["closing"]}
        return summary


def _marked(board: int, given: GivenMarkings) -> Markings:
    """A duplicate board is played as marked, even when its number says otherwise."""
    return {
        "board": board,
        "dealer": given.get("dealer", dealer_of(board)),
        "vulnerable": given.get("vulnerable", vulnerability_of(board)),
    }


def _enter_board(carry: BridgeCarry, board: int) -> BridgeLine:
    carry["board"] = board
    if earlier := carry["boards"].get(board):
        return {"warnings": [warning("board_repeated", board=board, deal=earlier)]}
    carry["boards"] = carry["boards"] | {board: carry["deals"]}
    return {}


def _check_vulnerability(given: GivenMarkings, due: Vulnerable) -> None:
    if given.get("vulnerable", due) != due:
        raise Impossible(say("bridge.sheet.vulnerable", due=due), "vulnerable")


def _rescored(
    result: BridgeResult, contract: Contract, tricks: int, vulnerable: Vulnerable
) -> BridgeResult:
    new = duplicate.result(contract, vulnerable, tricks)
    return {**result, "items": new["items"], "score": new["score"], "message": new["message"]}


def _at_rubber(
    carry: BridgeCarry, result: BridgeResult, contract: Contract, tricks: int, honours: BySide
) -> BridgeResult:
    carry["rubber"], items = rubber.enter(carry["rubber"], contract, tricks, honours)
    score = earned(items)
    message = say("bridge.rubber.deal", NS=score["NS"], EW=score["EW"])
    return {**result, "items": items, "score": score, "message": message}


def _honours_shown(deal: BridgeDeal, at_table: BridgeDeal) -> BySide | None:
    """The honours that the cards showed. They outlast an amendment that keeps to the strain."""
    if "honours" in deal or at_table["entered"] != "cards":
        return None
    before, after = (at_table.get("awarded") or at_table)["contract"], deal["contract"]
    same_strain = before and after and before["strain"] == after["strain"]
    return at_table.get("honours") if same_strain else None


def _transfer_included(deal: BridgeDeal, findings: list[Finding]) -> bool:
    """Whether the tricks entered are taken as those after a revoke's transfer.

    That is so for an amendment, and for a result that the table cannot have had.
    """
    stated = "revoke" in deal.get("entry", {}) or deal["result"]["transferred"]
    as_given = deal["entered"] == "result" and not stated
    revokes = (each for each in findings if each["code"] == "revoke")
    return as_given and any(each.get("transfer") != 0 for each in revokes)
