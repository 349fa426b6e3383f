"""A result that says again what the cards of the deal before it have just shown."""

from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.calls import split_contract
from arbitre.core.phrases import say
from arbitre.core.results import ResultT
from arbitre.core.rulings import ContractReport
from arbitre.core.seats import SIDE
from arbitre.core.sheet.events import ResultFields
from arbitre.core.sheet.records import FinishedDeal

RESULT_OF_MISDEALT = assumption("reading_taken", meaning=say("coinche.readings.result_of_misdealt"))
LAST_TRICK_SHORT = assumption("reading_taken", meaning=say("coinche.readings.last_trick_short"))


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


def restates(fields: ResultFields, found: ContractReport) -> bool:
    """Whether it has this contract and declarer. It may leave out the suit, or the player."""
    declarer, taker = fields.get("declarer"), found["declarer"]
    if "contract" not in fields:  # A side alone would fit every other deal.
        return declarer == taker
    no_suit = f"{found.get('level')}{split_contract(found['code'])[1]}"
    return fields["contract"] in (found["code"], no_suit) and declarer in (taker, SIDE[taker])
