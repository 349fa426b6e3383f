"""A record made into a deal request, and ruled on."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from arbitre.bridge.auction.auction import BridgeAuction
from arbitre.bridge.board import TRICKS, totals_in_reach
from arbitre.bridge.contract import Contract
from arbitre.bridge.results import BridgeRuling
from arbitre.bridge_files import entries
from arbitre.bridge_files.innocent_reading import loss_in
from arbitre.bridge_files.missing_cards import Gaps, gaps_in
from arbitre.bridge_files.play_order import around_gap, in_playing_order
from arbitre.bridge_files.record import BoardRecord, DamagedBoard
from arbitre.bridge_files.referee import DealReferee, Rejected
from arbitre.bridge_files.replaced_calls import with_replacements
from arbitre.bridge_files.requests import DealRequest
from arbitre.bridge_files.running_total import may_be_running_total
from arbitre.bridge_files.warnings import Warnings
from arbitre.core.calls import PASS
from arbitre.core.cards import PACK_52
from arbitre.core.events import Call
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.seats import LEFT, RIGHT, SEATS

BECOME_DUMMY = "become_dummy"

_LONGEST_LEGAL_AUCTION = 319


@dataclass(slots=True)
class RuledDeal:
    request: Mapping[str, object]
    ruling: BridgeRuling
    warnings: Warnings


def contract_in(ruling: BridgeRuling) -> Contract | None:
    found = ruling["contract"]
    return Contract.of(found["code"], found["declarer"]) if found else None


def tricks_won(ruling: BridgeRuling) -> tuple[int, int]:
    """The fewest and the most tricks that declarer can end with, after the cards played."""
    assert ruling["contract"]
    winners = (trick["winner"] for trick in ruling["tricks"])
    totals = totals_in_reach(ruling["contract"]["declarer"], winners)
    return totals[0], totals[-1]


def ruled(record: BoardRecord, referee: DealReferee) -> RuledDeal:
    if record.request is None:
        return _RequestBuilder(record, referee).ruled()
    try:
        return RuledDeal(record.request, referee.rule(record.request), Warnings())
    except Rejected as error:
        raise DamagedBoard(record.line_of("request"), error.reason, "impossible_record") from None


def _regular_auction(record: BoardRecord) -> BridgeAuction | None:
    """The auction, if it is whole and legal. Nearly all are, and need no ruling of their own."""
    if len(record.calls) > _LONGEST_LEGAL_AUCTION:
        return None
    auction = BridgeAuction(record.dealer or record.calls[0][0])
    for seat, call in record.calls:
        if seat != auction.turn or auction.closed:
            return None
        try:
            auction.call(_bare_call(call.text))
        except Impossible:
            return None
    return auction if auction.closed and not auction.findings else None


@cache
def _bare_call(call: str) -> Call:
    return Call(call=call)


class _RequestBuilder:
    """Finds the request that fits a record, by ruling on each way of reading it in turn."""

    def __init__(self, record: BoardRecord, referee: DealReferee) -> None:
        self._record = record
        self._referee = referee
        self._places: list[int] = []
        self._gap_in_doubt = False
        self._board: DealRequest = {}
        if record.board:
            self._board["board"] = record.board
        if record.dealer:
            self._board["dealer"] = record.dealer
        if record.vulnerable:
            self._board["vulnerable"] = record.vulnerable

    def ruled(self) -> RuledDeal:
        record = self._record
        if not record.calls:
            return self._from_contract()
        if regular := _regular_auction(record):
            calls, contract = [call.text for _, call in record.calls], regular.contract
        else:
            calls, auction = self._auction()
            contract = contract_in(auction)
            if auction["phase"] == "auction":
                went_on = (
                    record.contract or record.cards or record.tricks or record.claim is not None
                )
                contract = self._final_contract(calls) if went_on else None
                if contract is None:
                    return self._from_unfinished(calls, auction)
        stated = record.contract, record.declarer
        if (
            contract
            and record.swapped
            and record.declarer == contract.dummy
            and record.contract in (None, contract.code)
        ):
            return self._swapped(calls, contract._replace(declarer=contract.dummy))
        if contract and record.swapped and record.declarer == contract.declarer:
            line = record.line_of("declarer")
            record.warnings.add(line, "mark_mismatch", "declarer", seat=record.declarer)
        outcome = (contract.code, contract.declarer) if contract else (PASS, None)
        if all(fact in (None, due) for fact, due in zip(stated, outcome, strict=True)):
            return self._played({"calls": calls}, contract)
        return self._from_either(calls, contract)

    def _auction(self) -> tuple[list[str], BridgeRuling]:
        """The calls and their ruling. A call names its seat only where the order does not."""
        record = self._record
        turn = record.dealer or record.calls[0][0]
        calls = []
        for seat, act in record.calls:
            calls.append(act.text if seat == turn else f"{seat}:{act.text}")
            turn = LEFT[seat]
        auction = self._rule(self._board | {"calls": calls})
        if any(each["code"].startswith("inadmissible") for each in auction["findings"]):
            calls = [f"{seat}:{act.text}" for seat, act in record.calls]
            auction = self._rule(self._board | {"calls": calls})
        if replaced := with_replacements(record, auction["findings"], self._settled):
            return replaced, self._rule(self._board | {"calls": replaced})
        return calls, auction

    def _settled(self, calls: list[str]) -> BridgeRuling | None:
        """The ruling once play begins, which settles what nobody pointed out (Law 36C)."""
        self._referee.pause()
        deal = self._ended(self._board | {"calls": calls}, 0, Warnings())
        return deal.ruling if deal else None

    def _final_contract(self, calls: list[str]) -> Contract | None:
        ruling = self._settled(calls)
        return contract_in(ruling) if ruling else None

    def _leave_out(self, calls: list[str]) -> None:
        """The ruling will start from the contract, so the auction's findings become warnings."""
        line = self._record.line_of("calls")
        for finding in self._rule(self._board | {"calls": calls})["findings"]:
            clauses = ", ".join(finding["clauses"])
            self._record.warnings.add(
                line, "irregular_auction", finding=finding["message"], clauses=clauses
            )

    def _from_contract(self) -> RuledDeal:
        record = self._record
        declarer, line = record.declarer, record.line_of("contract")
        if record.contract == PASS:
            return self._played({"contract": PASS}, None)
        if record.contract and not declarer and record.first_column:
            declarer = RIGHT[record.first_column]
            record.warnings.add(line, "repaired_value", "declarer", seat=declarer)
        if record.contract and declarer:
            opening: DealRequest = {"contract": record.contract, "declarer": declarer}
            return self._played(opening, Contract.of(record.contract, declarer))
        if record.contract:
            record.warnings.add(line, "ignored_value", "no_declarer", contract=record.contract)
        elif any(record.tricks.values()):
            record.warnings.add(record.line_of("result"), "ignored_value", "no_contract")
        return self._played({}, None)

    def _from_unfinished(self, calls: list[str], auction: BridgeRuling) -> RuledDeal:
        record, so_far = self._record, contract_in(auction)
        line = record.calls[-1][1].line
        went_on = record.cards or record.tricks or record.auction_end != "+"
        if not (record.contract and went_on):
            if record.cards or record.claim is not None:
                raise DamagedBoard(line, say("file.unreadable.auction_open"))
            if record.tricks:
                record.warnings.add(record.line_of("result"), "ignored_value", "no_contract")
            return self._played({"calls": calls}, None)
        if so_far and so_far.code == record.contract and record.declarer in (None, so_far.declarer):
            for count in (1, 2, 3):
                closed: DealRequest = {"calls": calls + [PASS] * count}
                if self._rule(self._board | closed)["phase"] != "auction":
                    record.warnings.add(line, "auction_unfinished", "closed", count=count)
                    return self._played(closed, so_far)
        record.warnings.add(line, "auction_unfinished", "dropped", contract=record.contract)
        self._leave_out(calls)
        return self._from_contract()

    def _swapped(self, calls: list[str], contract: Contract) -> RuledDeal:
        """Declarer answered an opening lead out of turn by spreading his hand (Law 54A)."""
        deal = self._played({"contract": contract.code, "declarer": contract.declarer}, contract)
        played = in_playing_order(self._record, contract, Warnings()).cards[: len(self._places)]
        if not played or ":" in played[0]:
            return deal
        lead, *cards = played
        replaced = ("contract", "declarer", "cards")
        request = {name: value for name, value in deal.request.items() if name not in replaced}
        events = [{"type": "choice", "option": BECOME_DUMMY}]
        events += [{"type": "card", "card": card} for card in cards]
        request |= {
            "calls": calls,
            "cards": [f"{LEFT[contract.declarer]}:{lead}"],
            "events": events,
        }
        try:
            return RuledDeal(request, self._referee.rule(request), deal.warnings)
        except Rejected:
            return deal  # The auction's own irregularities leave no room for that choice.

    def _from_either(self, calls: list[str], contract: Contract | None) -> RuledDeal:
        """The auction prevails over the stated contract, unless the play fits only that one."""
        record = self._record
        due = contract.code if contract else PASS
        if contract and record.contract in (None, due):
            line = record.line_of("declarer")
            record.warnings.add(
                line, "contract_mismatch", "declarer", stated=record.declarer, due=contract.declarer
            )
        elif record.contract not in (None, due):
            line = record.line_of("contract")
            record.warnings.add(
                line, "contract_mismatch", "contract", stated=record.contract, due=due
            )
        else:
            return self._played({"calls": calls}, None)  # Passed out, with a declarer filled in.
        code = record.contract or due
        declarer = record.declarer or (contract.declarer if contract else None)
        if (
            record.cards
            and code != PASS
            and declarer
            and not self._fits({"calls": calls}, contract)
        ):
            stated: DealRequest = {"contract": code, "declarer": declarer}
            if self._fits(stated, Contract.of(code, declarer)):
                record.warnings.add(line, "play_order", "stated_contract")
                self._leave_out(calls)
                return self._played(stated, Contract.of(code, declarer))
        return self._played({"calls": calls}, contract)

    def _fits(self, opening: DealRequest, contract: Contract | None) -> bool:
        try:
            trial = self._as_listed(opening, contract)
        except DamagedBoard:
            return False
        # In a list of cards, a gap is only inferred, and the wrong trumps may be its cause.
        misfit = "play_order" if self._record.first_column else "play_gap"
        return not any("card" in finding for finding in trial.ruling["findings"]) and not any(
            warning["code"] == misfit for warning in trial.warnings
        )

    def _played(self, opening: DealRequest, contract: Contract | None) -> RuledDeal:
        """Findings that a loss in the file would explain are put in doubt, or not made."""
        record, deal = self._record, self._as_listed(opening, contract)
        if not (contract and deal.ruling["findings"]):
            return deal
        marked = {record.cards[place] for place in record.marks}
        accused = [
            finding["seat"]
            for finding in deal.ruling["findings"]
            if "card" in finding and finding["card"] not in marked
        ]
        loss = loss_in(record, contract, len(accused), self._referee.pause) if accused else None
        if not loss:
            return deal
        # One player may well go wrong, but hardly two in just the way that a lost trick mimics.
        if loss.trick_at is not None and len(set(accused)) > 1 and len(record.hands) == len(SEATS):
            return self._played_around(None, opening, contract, lost_trick=loss.trick_at)
        if not self._gap_in_doubt:
            deal.warnings.add(record.card_lines[loss.trick_at or 0], "play_gap", "possible")
        return deal

    def _as_listed(self, opening: DealRequest, contract: Contract | None) -> RuledDeal:
        """A list of cards that is irregular or impossible as written may only lack a card."""
        try:
            deal = self._played_around(None, opening, contract)
        except DamagedBoard:
            if gaps := self._gaps(contract):
                return self._played_around(gaps, opening, contract)
            raise
        gaps = self._gaps(contract) if deal.ruling["findings"] else None
        return self._played_around(gaps, opening, contract) if gaps else deal

    def _gaps(self, contract: Contract | None) -> Gaps | None:
        record = self._record
        if contract is None or record.first_column:
            return None
        return gaps_in(record.cards, record.hands, contract, self._referee.pause)

    def _played_around(
        self,
        gaps: Gaps | None,
        opening: DealRequest,
        contract: Contract | None,
        lost_trick: int | None = None,
    ) -> RuledDeal:
        record, warnings = self._record, Warnings()
        hands: DealRequest = {"hands": record.hands} if record.hands else {}
        request = self._board | hands | opening
        if contract is None:
            if record.cards and opening:
                raise DamagedBoard(record.card_lines[0], say("file.unreadable.passed_out"))
            if record.cards:
                warnings.add(record.card_lines[0], "ignored_value", "play")
            return RuledDeal(request, self._rule(request), warnings)
        cards, self._places = (
            around_gap(record, gaps, warnings)
            if gaps
            else in_playing_order(record, contract, warnings)
        )
        self._gap_in_doubt = bool(gaps and gaps.in_doubt and len(cards) == len(record.cards))
        if lost_trick is not None:
            cards, self._places = cards[:lost_trick], self._places[:lost_trick]
            warnings.add(
                record.card_lines[lost_trick],
                "play_gap",
                "lost",
                trick=lost_trick // len(SEATS) + 1,
            )
        if cards:
            request["cards"] = cards
        totals = (record.claim, record.declarer_tricks(contract.declarer))
        if len(cards) < len(PACK_52) and not self._is_running_total(request):
            for total in (each for each in totals if each is not None):
                deal = self._ended(request, total, warnings)
                if record.claim is None and self._counts_transfer(deal, contract, total):
                    deal = self._before_transfer(request, total, warnings) or deal
                if deal:
                    return deal
        # A total that is out of reach is left to the audit.
        return RuledDeal(request, self._rule(request), warnings)

    def _ended(
        self, request: DealRequest, table_tricks: int, warnings: Warnings
    ) -> RuledDeal | None:
        ended = request | {"declarer_tricks": table_tricks}
        try:
            return RuledDeal(ended, self._referee.rule_canonical(ended), warnings)
        except Rejected:
            return None

    def _counts_transfer(self, at_table: RuledDeal | None, contract: Contract, total: int) -> bool:
        """Whether a result cannot be the tricks won at the table, or is said not to be."""
        record = self._record
        if at_table is None:
            return True
        result = at_table.ruling["result"]
        if not (result and result["transferred"]):
            return False
        # Whoever marked the revoke knew of it, so a score that fits the result is the final one.
        marked = any("R" in marks for marks in record.marks.values())
        due = entries.score_ns(
            contract.code, contract.declarer, total, record.vulnerability or "none"
        )
        return record.agreed or (marked and record.score_ns(contract.declarer) == due)

    def _before_transfer(
        self, request: DealRequest, total: int, warnings: Warnings
    ) -> RuledDeal | None:
        """The deal that a revoke transfer brings to this total."""
        if self._rule(request)["legal"]:
            return None
        for table_tricks in sorted(range(TRICKS + 1), key=lambda tricks: abs(tricks - total)):
            deal = self._ended(request, table_tricks, warnings)
            if deal and (result := deal.ruling["result"]) and result["declarer_tricks"] == total:
                line = self._record.line_of("result")
                warnings.add(line, "transfer_assumed", "included", count=total)
                return deal
        return None

    def _is_running_total(self, request: DealRequest) -> bool:
        """Play that is to be continued may come with the tricks won so far [3.4.15]."""
        record = self._record
        return record.play_end == "+" and may_be_running_total(record, self._rule(request))

    def _rule(self, request: DealRequest) -> BridgeRuling:
        try:
            return self._referee.rule_canonical(request)
        except Rejected as error:
            raise DamagedBoard(
                self._line_of(error.pointer), error.reason, "impossible_record"
            ) from None

    def _line_of(self, pointer: str) -> int:
        record = self._record
        field, _, index = pointer[1:].partition("/")
        cards = [record.card_lines[place] for place in self._places]
        lines = {"cards": cards, "calls": [call.line for _, call in record.calls]}.get(field, [])
        if index.isdigit() and int(index) < len(lines):
            return lines[int(index)]
        return record.line_of(field)
