"""A session of bridge, added up as duplicate, Chicago or rubber."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from arbitre.bridge.board import dealer_of, totals_in_reach, vulnerability_of
from arbitre.bridge.contract import BID_RANK, NO_TRUMPS, Contract
from arbitre.bridge.rules import BridgeRules
from arbitre.bridge.scoring import duplicate, rubber
from arbitre.bridge.scoring.reported import ReportedBoard, score_reported
from arbitre.bridge.sheet.table import GAME_ON_A_SHEET, SheetTable
from arbitre.core.assumptions import assumption
from arbitre.core.calls import PASS
from arbitre.core.cards import Card
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.reports import Report
from arbitre.core.results import earned
from arbitre.core.seats import LEFT, SIDE, Seat
from arbitre.core.sheet.finishing import check_closed_auction, check_open_auction, check_reach
from arbitre.core.sheet.scorer import Entered, added, leader
from arbitre.core.tricks import plays_of

CHICAGO_DEALS = 4


@dataclass(frozen=True)
class BridgeScorer:
    rules: BridgeRules
    game = GAME_ON_A_SHEET

    @property
    def _form(self) -> str:
        return self.rules.scoring.value

    def opening(self) -> Report:
        return {
            "totals": {"NS": 0, "EW": 0},
            "winner": None,
            "finished": False,
            "board": 1,
            # At duplicate the board says who deals. Otherwise only the table knows.
            "dealer": dealer_of(1) if self._form == "duplicate" else None,
            "rubber": rubber.OPENING,
            "closing": [],
        }

    def setup(self, carry: Report, given: Mapping[str, Any]) -> Report:
        if self._form == "duplicate":
            board = given.get("board", carry["board"])
            due = {"dealer": dealer_of(board), "vulnerable": vulnerability_of(board)}
            return {"board": board} | {field: given.get(field, due[field]) for field in due}
        dealer: Seat = given.get("dealer") or carry["dealer"] or "N"
        vulnerable = self._vulnerability(carry, dealer)
        _check_vulnerability(given, vulnerable)
        return {"dealer": dealer, "vulnerable": vulnerable}

    def _vulnerability(self, carry: Report, dealer: Seat) -> str:
        if self._form == "rubber":
            return rubber.vulnerability(carry["rubber"])
        return {1: "none", CHICAGO_DEALS: "both"}.get(carry["board"], SIDE[dealer])

    def _corrected(self, setup: Report, fields: Mapping[str, Any]) -> Report:
        """The markings that an amendment changes."""
        if self._form != "duplicate":
            _check_vulnerability(fields, setup["vulnerable"])
            return {}
        if fields.get("board", setup["board"]) != setup["board"]:
            return self.setup(setup, fields)
        marked = fields.get("vulnerable", setup["vulnerable"])
        return {"vulnerable": marked} if marked != setup["vulnerable"] else {}

    def reported(self, setup: Report, fields: Mapping[str, Any]) -> Report:
        code, declarer = fields["contract"], fields.get("declarer")
        corrected = self._corrected(setup, fields)
        board = ReportedBoard(
            contract=code,
            declarer=declarer,
            declarer_tricks=fields.get("declarer_tricks"),
            vulnerable=(setup | corrected)["vulnerable"],
        )
        result = score_reported(self.rules, board)
        del result["rules"]
        contract = Contract.of(code, declarer) if declarer and code != PASS else None
        deal = {
            **corrected,
            "contract": contract and contract.report(),
            "assumptions": result.pop("assumptions"),
            "result": result,
        }
        if honours := fields.get("honours"):
            values = (150,) if contract and contract.strain == NO_TRUMPS else (100, 150)
            if self._form != "rubber" or not contract:
                raise Impossible(say("bridge.sheet.no_honours"), "honours")
            if len(honours) > 1 or not set(honours.values()) <= set(values):
                raise Impossible(say("bridge.sheet.honours", values=values), "honours")
            deal["honours"] = honours
        return deal

    def finishing(self, table: SheetTable, setup: Report, fields: Mapping[str, Any]) -> Report:
        deal, ruling = self.reported(setup, fields), table.judge()
        found = ruling["contract"]
        if ruling["phase"] == "play":
            check_closed_auction(found, deal["contract"])
            if any(each["code"] == "revoke" for each in ruling["findings"]):
                return deal | _with_transfer(table, fields["declarer_tricks"])
            if ruling["checked"] == "full":  # Unseen cards could hide a revoke, and its transfer.
                winners = (trick["winner"] for trick in ruling["tricks"])
                totals = totals_in_reach(found["declarer"], winners)
                check_reach("declarer_tricks", fields["declarer_tricks"], totals[0], totals[-1])
        elif found and ruling["legal"]:  # An irregular auction can go down.
            check_open_auction(found, deal["contract"], BID_RANK)
        return deal

    def played(self, table: SheetTable, given: Mapping[str, Any], ruling: Report) -> Report:
        kept = {"awarded": ruling["awarded"]} if "awarded" in ruling else {}
        contract = ruling.get("awarded", ruling)["contract"]
        if self._form != "rubber" or not contract:
            return kept
        hands: dict[Seat, list[Card]] = {}
        for trick in ruling["tricks"]:
            for seat, card in plays_of(trick):
                hands.setdefault(seat, []).append(card)
        honours = rubber.honours_in(hands | given.get("hands", {}), contract["strain"])
        return kept | {"honours": honours} if honours else kept

    def enter(self, carry: Report, page: Report) -> Entered:
        line: Report = {}
        if page["deal"]:
            carry, line = self._enter_deal(carry, page["setup"], page["deal"] | _honours(page))
            line |= _honours(page) | _transfer_assumed(page) | {"totals": carry["totals"]}
        over = rubber.is_won(carry["rubber"])
        over |= self._form == "chicago" and carry["board"] > CHICAGO_DEALS
        if page["ended"] and not over:
            closing = rubber.unfinished_bonuses(carry["rubber"])
            carry = carry | {"closing": closing, "totals": added(carry["totals"], earned(closing))}
        if page["ended"] or over:
            carry = carry | {"finished": True, "winner": leader(carry["totals"])}
        return Entered(carry, line, [])

    def _enter_deal(self, carry: Report, setup: Report, deal: Report) -> tuple[Report, Report]:
        result, named, tricks = deal["result"], deal["contract"], deal["result"]["declarer_tricks"]
        if awarded := deal.get("awarded"):
            named, tricks = awarded["contract"], awarded["declarer_tricks"]
        line: Report = {}
        if self._form != "duplicate" and (not named or tricks is not None):
            # Amending an earlier deal can change this one's vulnerability, and so its score.
            line["vulnerable"] = self._vulnerability(carry, setup["dealer"])
        if self._form == "chicago" and not named and (awarded or "adjusted" not in result):
            # A deal that is passed out is not one of the four: the same player deals again.
            return carry | {"dealer": setup["dealer"]}, line | {"score": result["score"]}
        board = (setup | deal)["board"] if self._form == "duplicate" else carry["board"]
        moved = {"board": board + 1, "dealer": LEFT[setup["dealer"]]}
        if self._form != "duplicate" and named and tricks is not None:
            contract = Contract.of(named["code"], named["declarer"])
            rescored = duplicate.result(contract, line["vulnerable"], tricks)
            if self._form == "rubber":
                honours = deal.get("honours", {})
                moved["rubber"], items = rubber.enter(carry["rubber"], contract, tricks, honours)
                message = say("bridge.rubber.deal", **{str(k): v for k, v in earned(items).items()})
                rescored = {"items": items, "score": earned(items), "message": message}
            result = result | {field: rescored[field] for field in ("items", "score", "message")}
        moved["totals"] = added(carry["totals"], result["score"])
        return carry | moved, line | {"result": result, "score": result["score"]}

    def summary(self, carry: Report) -> Report:
        summary = {
            "scoring": self._form,
            "next_deal": None if carry["finished"] else self.setup(carry, {}),
        }
        if self._form == "rubber":
            summary["rubber"] = carry["rubber"] | {"closing": carry["closing"]}
        return summary


def _with_transfer(table: SheetTable, table_tricks: int) -> Report:
    """Nothing when the figure cannot be the table's, or the director has yet to rule."""
    try:
        ruling = table.judge_with(table_tricks)
    except Impossible:
        return {}
    if not ruling["result"]:
        return {}
    if ruling["result"]["transferred"]:
        ruling["assumptions"].append(assumption("before_transfer"))
    return {field: ruling[field] for field in ("result", "findings", "assumptions")}


def _check_vulnerability(given: Mapping[str, Any], due: str) -> None:
    if given.get("vulnerable", due) != due:
        raise Impossible(say("bridge.sheet.vulnerable", due=due), "vulnerable")


def _honours(page: Report) -> Report:
    """Those that the cards showed outlast an amendment that keeps to the strain."""
    deal, before = page["deal"], page["at_table"]
    if "honours" in deal or "honours" not in before or before["entered"] != "cards":
        return {}
    strain = before.get("awarded", before)["contract"]["strain"]
    same = deal["contract"] and deal["contract"]["strain"] == strain
    return {"honours": before["honours"]} if same else {}


def _transfer_assumed(page: Report) -> Report:
    """An amendment gives the final tricks, and so does a result that cannot be the table's."""
    deal = page["deal"]
    revokes = (each for each in page["findings"] if each["code"] == "revoke")
    as_given = deal["entered"] == "result" and not deal["result"]["transferred"]
    if as_given and any(each.get("transfer") != 0 for each in revokes):
        return {"assumptions": [*deal["assumptions"], assumption("transfer_included")]}
    return {}
