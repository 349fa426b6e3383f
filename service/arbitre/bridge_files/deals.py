"""A record made into a deal request, and ruled on."""

from functools import cache

from arbitre.bridge.auction.auction import BridgeAuction
from arbitre.bridge.board import totals_in_reach
from arbitre.bridge.contract import Contract
from arbitre.bridge.results import BridgeRuling
from arbitre.bridge_files.fitted_play import PlayFitter, RuledDeal
from arbitre.bridge_files.play_order import in_playing_order
from arbitre.bridge_files.record import BoardRecord, DamagedBoard
from arbitre.bridge_files.referee import DealReferee, Rejected
from arbitre.bridge_files.replaced_calls import with_replacements
from arbitre.bridge_files.requests import DealRequest
from arbitre.bridge_files.warnings import Warnings
from arbitre.core.calls import PASS
from arbitre.core.events import Call
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.seats import LEFT, RIGHT

BECOME_DUMMY = "become_dummy"

_LONGEST_LEGAL_AUCTION = 319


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
    """Finds the calls or the contract that fit a record, by ruling on each reading in turn."""

    def __init__(self, record: BoardRecord, referee: DealReferee) -> None:
        self._record = record
        self._referee = referee
        self._play = PlayFitter(record, referee)
        self._board = self._play.board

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
            return self._play.played({"calls": calls}, contract)
        return self._from_either(calls, contract)

    def _auction(self) -> tuple[list[str], BridgeRuling]:
        """The calls and their ruling. A call names its seat only where the order does not."""
        record = self._record
        turn = record.dealer or record.calls[0][0]
        calls = []
        for seat, act in record.calls:
            calls.append(act.text if seat == turn else f"{seat}:{act.text}")
            turn = LEFT[seat]
        auction = self._play.rule(self._board | {"calls": calls})
        if any(each["code"].startswith("inadmissible") for each in auction["findings"]):
            calls = [f"{seat}:{act.text}" for seat, act in record.calls]
            auction = self._play.rule(self._board | {"calls": calls})
        if replaced := with_replacements(record, auction["findings"], self._settled):
            return replaced, self._play.rule(self._board | {"calls": replaced})
        return calls, auction

    def _settled(self, calls: list[str]) -> BridgeRuling | None:
        """The ruling once play begins, which settles what nobody pointed out (Law 36C)."""
        self._referee.pause()
        deal = self._play.ended(self._board | {"calls": calls}, 0, Warnings())
        return deal.ruling if deal else None

    def _final_contract(self, calls: list[str]) -> Contract | None:
        ruling = self._settled(calls)
        return contract_in(ruling) if ruling else None

    def _leave_out(self, calls: list[str]) -> None:
        """The ruling will start from the contract, so the auction's findings become warnings."""
        line = self._record.line_of("calls")
        for finding in self._play.rule(self._board | {"calls": calls})["findings"]:
            clauses = ", ".join(finding["clauses"])
            self._record.warnings.add(
                line, "irregular_auction", finding=finding["message"], clauses=clauses
            )

    def _from_contract(self) -> RuledDeal:
        record = self._record
        declarer, line = record.declarer, record.line_of("contract")
        if record.contract == PASS:
            return self._play.played({"contract": PASS}, None)
        if record.contract and not declarer and record.first_column:
            declarer = RIGHT[record.first_column]
            record.warnings.add(line, "repaired_value", "declarer", seat=declarer)
        if record.contract and declarer:
            opening: DealRequest = {"contract": record.contract, "declarer": declarer}
            return self._play.played(opening, Contract.of(record.contract, declarer))
        if record.contract:
            record.warnings.add(line, "ignored_value", "no_declarer", contract=record.contract)
        elif any(record.tricks.values()):
            record.warnings.add(record.line_of("result"), "ignored_value", "no_contract")
        return self._play.played({}, None)

    def _from_unfinished(self, calls: list[str], auction: BridgeRuling) -> RuledDeal:
        record, so_far = self._record, contract_in(auction)
        line = record.calls[-1][1].line
        went_on = record.cards or record.tricks or record.auction_end != "+"
        if not (record.contract and went_on):
            if record.cards or record.claim is not None:
                raise DamagedBoard(line, say("file.unreadable.auction_open"))
            if record.tricks:
                record.warnings.add(record.line_of("result"), "ignored_value", "no_contract")
            return self._play.played({"calls": calls}, None)
        if so_far and so_far.code == record.contract and record.declarer in (None, so_far.declarer):
            for count in (1, 2, 3):
                closed: DealRequest = {"calls": calls + [PASS] * count}
                if self._play.rule(self._board | closed)["phase"] != "auction":
                    record.warnings.add(line, "auction_unfinished", "closed", count=count)
                    return self._play.played(closed, so_far)
        record.warnings.add(line, "auction_unfinished", "dropped", contract=record.contract)
        self._leave_out(calls)
        return self._from_contract()

    def _swapped(self, calls: list[str], contract: Contract) -> RuledDeal:
        """Declarer answered an opening lead out of turn by spreading his hand (Law 54A)."""
        deal = self._play.played(
            {"contract": contract.code, "declarer": contract.declarer}, contract
        )
        played = in_playing_order(self._record, contract, Warnings()).cards[
            : len(self._play.places)
        ]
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
            return self._play.played(
                {"calls": calls}, None
            )  # Passed out, with a declarer filled in.
        code = record.contract or due
        declarer = record.declarer or (contract.declarer if contract else None)
        if (
            record.cards
            and code != PASS
            and declarer
            and not self._play.fits({"calls": calls}, contract)
        ):
            stated: DealRequest = {"contract": code, "declarer": declarer}
            if self._play.fits(stated, Contract.of(code, declarer)):
                record.warnings.add(line, "play_order", "stated_contract")
                self._leave_out(calls)
                return self._play.played(stated, Contract.of(code, declarer))
        return self._play.played({"calls": calls}, contract)
