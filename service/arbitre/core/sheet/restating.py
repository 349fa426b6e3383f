"""A result that says again what the cards of the deal before it have just shown."""

from dataclasses import dataclass

from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.calls import split_contract
from arbitre.core.events import Event
from arbitre.core.phrases import say
from arbitre.core.results import ResultT
from arbitre.core.rulings import ContractReport
from arbitre.core.seats import SIDE, seat_for
from arbitre.core.sheet.events import ResultFields, markings_in
from arbitre.core.sheet.lines import DealLine, SideContract
from arbitre.core.sheet.records import FinishedDeal

RESULT_OF_MISDEALT = assumption("reading_taken", meaning=say("coinche.readings.result_of_misdealt"))
LAST_TRICK_SHORT = assumption("reading_taken", meaning=say("coinche.readings.last_trick_short"))


@dataclass(frozen=True, slots=True, kw_only=True)
class ResultFollows(Event):
    """A result comes after a void deal, which its table may take up again. Only a sheet adds it."""

    type = "result_follows"


def voided_in_play(deal: FinishedDeal[ResultT]) -> bool:
    """Whether a misdeal made it void once it was under way."""
    late = any(each.get("void") and each.get("late") for each in deal["findings"])
    return late and bool(deal["result"].get("void"))


def scores_early(assumed: Assumption) -> bool:
    """Whether, under this assumption, a misdeal has a deal scored before its last card."""
    return assumed["code"] == "won_before_misdeal" or assumed == LAST_TRICK_SHORT


def ended_by_misdeal(deal: FinishedDeal[ResultT]) -> bool:
    """Whether it was scored with cards still to come, so that the table may yet send its result."""
    if deal["entered"] != "cards" or not deal["findings"]:
        return False
    if any(e.get("after_deal") and e.get("fault") == "misdeal" for e in deal["findings"]):
        return False  # The next deal has begun.
    return any(map(scores_early, deal["assumptions"]))


def repeats(deal: FinishedDeal[ResultT], last: DealLine[ResultT]) -> bool:
    """Whether a result may only confirm the deal before it, which its cards had finished."""
    fields, found = deal.get("entry"), last["contract"]
    if not (fields and found and last["entered"] == "cards") or markings_in(fields):
        return False
    return not last["result"].get("void") and restates(fields, found)


def restates(fields: ResultFields, found: ContractReport | SideContract) -> bool:
    """Whether it has this contract and declarer. It may leave out the suit, or the player."""
    declarer, taker = fields.get("declarer"), found["declarer"]
    if "contract" not in fields:  # A side alone would fit every other deal.
        return declarer == taker
    no_suit = f"{found.get('level')}{split_contract(found['code'])[1]}"
    return fields["contract"] in (found["code"], no_suit) and declarer in (
        taker,
        SIDE[seat_for(taker)],
    )
