"""A contract and declarer that the caller states must be those that the calls give."""

from typing import Literal

from arbitre.core.calls import PASS
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.results import ResultT
from arbitre.core.rulings import ContractReport, Ruling

# The section of the catalogues that words the refusal, since the remedy differs by route.
Wording = Literal["deal_request", "sheet"]


def check_stated_contract(
    found: ContractReport | None, contract: str | None, declarer: str | None, wording: Wording
) -> None:
    """``found`` is None for a deal passed out. What is not stated is not checked."""
    for field, actual, stated in (
        ("contract", found["code"] if found else PASS, contract),
        ("declarer", found["declarer"] if found else None, declarer),
    ):
        if actual and stated and stated != actual:
            raise Impossible(say(f"{wording}.{field}_differs", found=actual, stated=stated), field)


def check_against_calls(
    ruling: Ruling[ResultT], contract: str | None, declarer: str | None
) -> None:
    """For a deal request that gives calls, and also a contract or a declarer."""
    if not ruling["contract"] and ruling["phase"] == "auction":
        raise Impossible(say("deal_request.no_bid_yet"), "contract" if contract else "declarer")
    check_stated_contract(ruling["contract"], contract, declarer, "deal_request")
