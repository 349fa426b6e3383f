"""A result may finish a deal in progress, but not contradict what is on record."""

from collections.abc import Mapping

from arbitre.core.calls import PASS, split_contract
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.results import ResultT
from arbitre.core.rulings import ContractReport, Ruling
from arbitre.core.seats import SIDE, SIDES
from arbitre.core.sheet.events import ResultFields
from arbitre.core.stated_contract import check_stated_contract


def as_on_record(found: ContractReport | None, fields: ResultFields) -> ResultFields:
    """A result that names only a side or a level takes the player and the suit of that bid."""
    if not found:
        return fields
    fields = fields.copy()
    bid, doubling = split_contract(fields.setdefault("contract", found["code"]))
    if bid == str(found.get("level")):
        fields["contract"] = (bid := bid + found["strain"]) + doubling
    declarer = fields.get("declarer")
    if declarer in SIDES and bid == split_contract(found["code"])[0]:
        if declarer != SIDE[found["declarer"]]:
            reason = say("sheet.side_differs", found=found["declarer"], stated=declarer)
            raise Impossible(reason, "declarer")
        fields["declarer"] = found["declarer"]
    return fields


def reached_play(ruling: Ruling[ResultT]) -> bool:
    """A reading that a result has picked may even have been played to the end."""
    return ruling["phase"] == "play" or ruling["result"] is not None


def check_closed_auction(found: ContractReport, stated: ContractReport | None) -> None:
    """``stated`` is None for a result that says that the deal was passed out."""
    contract, declarer = (stated["code"], stated["declarer"]) if stated else (PASS, None)
    check_stated_contract(found, contract, declarer, "sheet")


def check_open_auction(
    found: ContractReport,
    stated: ContractReport | None,
    ranks: Mapping[str, int],
    *,
    frozen: bool = False,
) -> None:
    """It can still go higher, unless it is ``frozen`` at this bid."""
    code = stated["code"] if stated else PASS
    (bid, doubling), (final, final_doubling) = split_contract(found["code"]), split_contract(code)
    if stated and final == bid and len(final_doubling) >= len(doubling):
        check_stated_contract(found, None, stated["declarer"], "sheet")
    elif frozen or ranks.get(final, -1) <= ranks[bid]:
        raise Impossible(say("sheet.auction_past", found=found["code"], stated=code), "contract")


def check_reach(field: str, stated: int | None, minimum: int, maximum: int) -> None:
    if stated is not None and not minimum <= stated <= maximum:
        raise Impossible(say("sheet.out_of_reach", field=field, least=minimum, most=maximum), field)
