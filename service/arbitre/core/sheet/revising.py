"""A result's contract and declarer are givens, which pick among the readings of its deal."""

from collections.abc import Sequence
from functools import partial

from arbitre.core.calls import DOUBLE, PASS, TAKE, split_contract
from arbitre.core.events import Event
from arbitre.core.readings.givens import Givens
from arbitre.core.readings.reader import Reader
from arbitre.core.results import ResultT
from arbitre.core.rulings import ContractReport, Ruling
from arbitre.core.seats import seat_for
from arbitre.core.sheet.events import ResultFields
from arbitre.core.sheet.finishing import as_on_record, check_closed_auction
from arbitre.core.sheet.scorer import GameScorer
from arbitre.core.stated_contract import check_against_calls


def revised_by(
    fields: ResultFields,
    reader: Reader[ResultT],
    events: Sequence[Event],
    scorer: GameScorer[ResultT],
) -> Reader[ResultT] | None:
    """The deal as this result has it read. None if it changes nothing, or fits no reading."""
    givens = _givens(fields, events, scorer)
    revised = reader.revised(givens, partial(_check_in_reach, scorer, fields))
    return revised or _with_double_as_made(fields, reader, events, scorer)


def _givens(fields: ResultFields, events: Sequence[Event], scorer: GameScorer[ResultT]) -> Givens:
    stated = {"contract": fields.get("contract", ""), "declarer": fields.get("declarer", "")}
    return Givens(scorer.game.pack, events, stated, (), partial(_check_reached, fields))


def _with_double_as_made(
    fields: ResultFields,
    reader: Reader[ResultT],
    events: Sequence[Event],
    scorer: GameScorer[ResultT],
) -> Reader[ResultT] | None:
    """A doubled result is likelier to rest on the double on record than on one that is not.

    So that call is read as legal, if it can be. A redouble may have followed it.
    """
    bid, doubling = split_contract(fields.get("contract", ""))
    found = reader.judge()["findings"] if doubling else []
    if all(each["code"] != "inadmissible_double" for each in found):
        return None
    doubled: ResultFields = {**fields, "contract": bid + DOUBLE}
    revised = reader.revised(_givens(doubled, events, scorer), partial(_check_reached, doubled))
    return revised if revised and len(revised.judge()["findings"]) < len(found) else None


def _check_reached(fields: ResultFields, ruling: Ruling[ResultT]) -> None:
    """The calls, read in this way, must already give the result's contract and declarer."""
    if found := ruling["contract"]:
        check_closed_auction(found, _stated(found, fields))
    else:
        # A classic belote result need not name its suit, but is no pass-out for that.
        check_against_calls(ruling, fields.get("contract", TAKE), None)


def _check_in_reach(
    scorer: GameScorer[ResultT], fields: ResultFields, ruling: Ruling[ResultT]
) -> None:
    """The same, but an open auction may yet get there, and a void deal may be dealt again."""
    found, result = ruling["contract"], ruling["result"]
    if result and result.get("void"):
        return
    if result or (found and ruling["phase"] != "auction"):
        _check_reached(fields, ruling)
    elif found:
        scorer.check_open_auction(found, _stated(found, fields))


def _stated(found: ContractReport, fields: ResultFields) -> ContractReport | None:
    """The result's contract, as far as the checks read it: its code and its declarer."""
    fields = as_on_record(found, fields)
    if fields["contract"] == PASS:
        return None
    declarer = seat_for(fields.get("declarer", found["declarer"]))
    return {**found, "code": fields["contract"], "declarer": declarer}
