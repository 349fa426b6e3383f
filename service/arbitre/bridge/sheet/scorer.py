"""A session of bridge, added up as duplicate, Chicago or rubber."""

from dataclasses import dataclass

from arbitre.bridge.board import dealer_of, vulnerability_of
from arbitre.bridge.contract import Contract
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
from arbitre.core.seats import LEFT, SIDE, Seat, Vulnerable
from arbitre.core.sheet.events import DealFields, GivenMarkings, ResultFields
from arbitre.core.sheet.lines import LineScore, Summary
from arbitre.core.sheet.records import AmendedRecord, DealExtras, FinishedDeal, Markings
from arbitre.core.sheet.scorer import Carry, Entered, added, leader
from arbitre.core.tricks import plays_of

CHICAGO_DEALS = 4

BridgeDeal = FinishedDeal[BridgeResult]
BridgeLine = LineScore[BridgeResult]


class BridgeCarry(Carry):
    board: int  # The number of the next board, or of the next deal.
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
            # At duplicate the board says who deals. Otherwise only the table knows.
            "dealer": dealer_of(1) if self.rules.scoring.value == "duplicate" else None,
            "rubber": rubber.OPENING,
            "closing": [],
        }

    def setup(self, carry: BridgeCarry, given: GivenMarkings) -> Markings:
        if self.rules.scoring.value == "duplicate":
            return _marked(given.get("board", carry["board"]), given)
        dealer = given.get("dealer") or carry["dealer"] or "N"
        vulnerable = self._vulnerability(carry, dealer)
        _check_vulnerability(given, vulnerable)
        return {"dealer": dealer, "vulnerable": vulnerable}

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
            shown = _honours_shown(deal, at_table)
            line = self._enter_deal(carry, setup, {**deal, "honours": shown} if shown else deal)
            if shown:
                line["honours"] = shown
            if _transfer_included(deal, record["findings"]):
                line["assumptions"] = [*deal["assumptions"], assumption("transfer_included")]
            line["totals"] = carry["totals"]
        over = rubber.is_won(carry["rubber"])
        over |= self.rules.scoring.value == "chicago" and carry["board"] > CHICAGO_DEALS
        if record["ended"] and not over:
            carry["closing"] = rubber.unfinished_bonuses(carry["rubber"])
            carry["totals"] = added(carry["totals"], earned(carry["closing"]))
        if record["ended"] or over:
            carry["finished"], carry["winner"] = True, leader(carry["totals"])
        return Entered(carry, line, [])

    def _enter_deal(self, carry: BridgeCarry, setup: Markings, deal: BridgeDeal) -> BridgeLine:
        """The deal's line. ``carry`` is moved on past the deal."""
        scoring, result = self.rules.scoring.value, deal["result"]
        named, tricks = deal["contract"], result["declarer_tricks"]
        if awarded := deal.get("awarded"):
            named, tricks = awarded["contract"], awarded["declarer_tricks"]
        line: BridgeLine = {}
        if scoring != "duplicate" and (not named or tricks is not None):
            # Amending an earlier deal can change this one's vulnerability, and so its score.
            line["vulnerable"] = self._vulnerability(carry, setup["dealer"])
        if scoring == "chicago" and not named and (awarded or "adjusted" not in result):
            # A deal that is passed out is not one of the four: the same player deals again.
            carry["dealer"] = setup["dealer"]
            return {**line, "score": result["score"]}
        if scoring == "duplicate":
            carry["board"] = deal.get("board", setup["board"])
        elif named and tricks is not None:
            contract = Contract.of(named["code"], named["declarer"])
            if scoring == "rubber":
                result = _at_rubber(carry, result, contract, tricks, deal.get("honours", {}))
            else:
                result = _at_chicago(result, contract, tricks, line["vulnerable"])
        carry["board"] += 1
        carry["dealer"] = LEFT[setup["dealer"]]
        carry["totals"] = added(carry["totals"], result["score"])
        return {**line, "result": result, "score": result["score"]}

    def summary(self, carry: BridgeCarry) -> Summary:
        summary: Summary = {
            "scoring": self.rules.scoring.value,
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


def _check_vulnerability(given: GivenMarkings, due: Vulnerable) -> None:
    if given.get("vulnerable", due) != due:
        raise Impossible(say("bridge.sheet.vulnerable", due=due), "vulnerable")


def _at_chicago(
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
    as_given = deal["entered"] == "result" and not deal["result"]["transferred"]
    revokes = (each for each in findings if each["code"] == "revoke")
    return as_given and any(each.get("transfer") != 0 for each in revokes)
