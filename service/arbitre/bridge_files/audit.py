"""Where a record contradicts itself: its result against its play, its score against its result."""

from arbitre.bridge.board import TRICKS
from arbitre.bridge.comparing.warnings import is_possible
from arbitre.bridge.contract import BID_RANK
from arbitre.bridge.results import BridgeRuling
from arbitre.bridge_files import entries
from arbitre.bridge_files.deals import tricks_won
from arbitre.bridge_files.record import BoardRecord
from arbitre.bridge_files.requests import TravellerEntry
from arbitre.bridge_files.running_total import may_be_running_total
from arbitre.core.calls import PASS
from arbitre.core.cards import PACK_52
from arbitre.core.seats import Seat


def declarer_of(record: BoardRecord, ruling: BridgeRuling | None) -> Seat | None:
    contract = ruling["contract"] if ruling else None
    return record.declarer or (contract["declarer"] if contract else None)


def stated_entry(record: BoardRecord, ruling: BridgeRuling | None) -> TravellerEntry:
    """The contract and result as the file has them. The ruling fills in what it leaves out."""
    declarer = declarer_of(record, ruling)
    contract, tricks = record.contract, record.declarer_tricks(declarer)
    if ruling and ruling["result"]:
        contract = contract or (ruling["contract"]["code"] if ruling["contract"] else PASS)
        tricks = ruling["result"]["declarer_tricks"] if tricks is None else tricks
    elif record.play_end == "+":
        return {}
    return entries.played(contract, declarer, tricks, record.vulnerability)


def stated_score(record: BoardRecord, ruling: BridgeRuling | None) -> int | None:
    return record.score_ns(declarer_of(record, ruling))


def audit(record: BoardRecord, ruling: BridgeRuling) -> None:
    if record.request is None:
        _check_marks(record, ruling)
        _check_result(record, ruling)
        _check_running_total(record, ruling)
        _check_play_ends(record, ruling)
    if record.score:
        _check_score(record, ruling)


def _check_marks(record: BoardRecord, ruling: BridgeRuling) -> None:
    warn, highest = record.warnings.add, -1
    for _, act in record.calls:
        rank = BID_RANK.get(act.text)
        if "I" in act.marks and (rank is None or rank > highest):
            warn(act.line, "mark_mismatch", "insufficient", call=act.text)
        highest = highest if rank is None else rank
    revokes = {each.get("card") for each in ruling["findings"] if each["code"] == "revoke"}
    for place, marks in record.marks.items():
        if "R" in marks and record.cards[place] not in revokes:
            warn(record.card_lines[place], "mark_mismatch", "revoke", card=record.cards[place])


def _check_result(record: BoardRecord, ruling: BridgeRuling) -> None:
    warn, line = record.warnings.add, record.line_of("result")
    result, contract = ruling["result"], ruling["contract"]
    stated = record.declarer_tricks(declarer_of(record, ruling))
    count = sum(record.tricks.values())
    if len(record.tricks) == 2 and count != TRICKS and not may_be_running_total(record, ruling):
        warn(line, "result_mismatch", "sum", count=count)
    if contract is None or ruling["phase"] == "auction":
        if result and stated:
            warn(line, "result_mismatch", "passed_out", count=stated)
        return
    if (
        result
        and stated == result["table_tricks"] == result["declarer_tricks"]
        and record.claim is None
        and not record.agreed
    ):
        return
    minimum, maximum = tricks_won(ruling)
    after_transfer = result["declarer_tricks"] if result else None
    for total, at in ((record.claim, record.line_of("claim")), (stated, line)):
        if total is not None and total != after_transfer and not minimum <= total <= maximum:
            key = "play" if minimum == maximum else "reach"
            warn(at, "result_mismatch", key, count=total, least=minimum, most=maximum)
            return
    if stated is None:
        return
    if record.claim is not None and stated not in (record.claim, after_transfer):
        warn(record.line_of("claim"), "result_mismatch", "claim", count=stated, claim=record.claim)
    elif result and record.agreed and minimum == maximum == stated:
        warn(line, "mark_mismatch", "result")
    elif (
        result
        and stated != after_transfer
        and minimum != maximum
        and record.claim is None
        and stated_score(record, ruling) != result["score"]["NS"]
    ):
        warn(line, "transfer_assumed", "before", count=stated)


def _check_running_total(record: BoardRecord, ruling: BridgeRuling) -> None:
    """Where PBN's play stops with no star, Result may only be the tricks so far [3.4.15]."""
    result = ruling["result"]
    if not (result and record.tricks):
        return
    if record.compared or stated_score(record, ruling) == result["score"]["NS"]:
        return
    warn, line = record.warnings.add, record.line_of("result")
    written = " ".join(f"{side} {count}" for side, count in record.tricks.items()).strip()
    if may_be_running_total(record, ruling):
        warn(line, "play_unfinished", "no_star", count=written)
    elif record.play_end == "+" and ruling["contract"] and len(record.cards) < len(PACK_52):
        warn(line, "play_unfinished", "continued", count=written)


def _check_play_ends(record: BoardRecord, ruling: BridgeRuling) -> None:
    """LIN's play that stops early, and leaves the board with no result. PBN marks its own end."""
    if ruling["result"] or record.tricks or record.claim is not None or record.first_column:
        return
    if not 0 < len(record.cards) < len(PACK_52):
        return
    if line := record.lines.get("abrupt_end"):
        record.warnings.add(line, "cut_short", "play")
    elif all(each["code"] not in ("cut_short", "play_gap") for each in record.warnings):
        record.warnings.add(record.card_lines[-1], "no_result")


def _check_score(record: BoardRecord, ruling: BridgeRuling) -> None:
    warn, line, sides = record.warnings.add, record.line_of("score"), record.score
    score, result = stated_score(record, ruling), ruling["result"]
    if len(sides) == 2 and 0 not in (sides["NS"], sides["EW"], sides["NS"] + sides["EW"]):
        if not (result and result["score"] == sides):
            warn(line, "score_mismatch", "sides", ns=sides["NS"], ew=sides["EW"])
        return
    if score is None or not record.vulnerability:
        return
    if result and score == result["score"]["NS"]:
        return
    due = stated_entry(record, ruling).get("score_ns")
    if due not in (None, score):
        warn(line, "score_mismatch", "result", score=score, due=due)
    elif result and result["transferred"]:
        warn(line, "score_mismatch", "ruling", score=score, due=result["score"]["NS"])
    elif not is_possible(score, record.vulnerability):
        warn(line, "score_mismatch", "no_contract", score=score)
