"""A record's cards and result, fitted to a contract and ruled on."""

from collections.abc import Mapping
from dataclasses import dataclass

from arbitre.bridge.board import TRICKS
from arbitre.bridge.contract import Contract
from arbitre.bridge.results import BridgeRuling
from arbitre.bridge_files import entries
from arbitre.bridge_files.innocent_reading import loss_in
from arbitre.bridge_files.missing_cards import Gaps, gaps_in
from arbitre.bridge_files.play_order import around_gap, in_playing_order
from arbitre.bridge_files.record import BoardRecord, DamagedBoard
from arbitre.bridge_files.referee import DealReferee, Rejected
from arbitre.bridge_files.requests import DealRequest
from arbitre.bridge_files.running_total import may_be_running_total
from arbitre.bridge_files.warnings import Warnings
from arbitre.core.cards import PACK_52
from arbitre.core.phrases import say
from arbitre.core.seats import SEATS


@dataclass(slots=True)
class RuledDeal:
    request: Mapping[str, object]
    ruling: BridgeRuling
    warnings: Warnings


class PlayFitter:
    """Each ``opening`` is the part of a request that gives the calls or the contract."""

    def __init__(self, record: BoardRecord, referee: DealReferee) -> None:
        self._record = record
        self._referee = referee
        self.places: list[int] = []  # In the record, of each card of the latest request.
        self._gap_in_doubt = False
        self.board: DealRequest = {}
        if record.board:
            self.board["board"] = record.board
        if record.dealer:
            self.board["dealer"] = record.dealer
        if record.vulnerable:
            self.board["vulnerable"] = record.vulnerable

    def fits(self, opening: DealRequest, contract: Contract | None) -> bool:
        try:
            trial = self._as_listed(opening, contract)
        except DamagedBoard:
            return False
        # In a list of cards, a gap is only inferred, and the wrong trumps may be its cause.
        misfit = "play_order" if self._record.first_column else "play_gap"
        return not any("card" in finding for finding in trial.ruling["findings"]) and not any(
            warning["code"] == misfit for warning in trial.warnings
        )

    def played(self, opening: DealRequest, contract: Contract | None) -> RuledDeal:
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
        request = self.board | hands | opening
        if contract is None:
            if record.cards and opening:
                raise DamagedBoard(record.card_lines[0], say("file.unreadable.passed_out"))
            if record.cards:
                warnings.add(record.card_lines[0], "ignored_value", "play")
            return RuledDeal(request, self.rule(request), warnings)
        cards, self.places = (
            around_gap(record, gaps, warnings)
            if gaps
            else in_playing_order(record, contract, warnings)
        )
        self._gap_in_doubt = bool(gaps and gaps.in_doubt and len(cards) == len(record.cards))
        if lost_trick is not None:
            cards, self.places = cards[:lost_trick], self.places[:lost_trick]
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
                deal = self.ended(request, total, warnings)
                if record.claim is None and self._counts_transfer(deal, contract, total):
                    deal = self._before_transfer(request, total, warnings) or deal
                if deal:
                    return deal
        # A total that is out of reach is left to the audit.
        return RuledDeal(request, self.rule(request), warnings)

    def ended(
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
        if self.rule(request)["legal"]:
            return None
        for table_tricks in sorted(range(TRICKS + 1), key=lambda tricks: abs(tricks - total)):
            deal = self.ended(request, table_tricks, warnings)
            if deal and (result := deal.ruling["result"]) and result["declarer_tricks"] == total:
                line = self._record.line_of("result")
                warnings.add(line, "transfer_assumed", "included", count=total)
                return deal
        return None

    def _is_running_total(self, request: DealRequest) -> bool:
        """Play that is to be continued may come with the tricks won so far [3.4.15]."""
        record = self._record
        return record.play_end == "+" and may_be_running_total(record, self.rule(request))

    def rule(self, request: DealRequest) -> BridgeRuling:
        try:
            return self._referee.rule_canonical(request)
        except Rejected as error:
            raise DamagedBoard(
                self._line_of(error.pointer), error.reason, "impossible_record"
            ) from None

    def _line_of(self, pointer: str) -> int:
        record = self._record
        field, _, index = pointer[1:].partition("/")
        cards = [record.card_lines[place] for place in self.places]
        lines = {"cards": cards, "calls": [call.line for _, call in record.calls]}.get(field, [])
        if index.isdigit() and int(index) < len(lines):
            return lines[int(index)]
        return record.line_of(field)
