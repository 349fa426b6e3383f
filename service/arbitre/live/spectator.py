"""What a spectator may see: what the whole table has seen, and nothing that rests on a hand."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar, cast

from arbitre.bridge.clauses import cite
from arbitre.core.cards import holders_of
from arbitre.core.events import Play
from arbitre.core.findings import Finding
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.results import ResultT
from arbitre.core.rulings import Next, Ruling
from arbitre.core.seats import Seat
from arbitre.core.sheet.events import NewDeal
from arbitre.core.sheet.lines import SheetState
from arbitre.core.sheet.sheet import Sheet
from arbitre.live import spectator_fields as shown

PartT = TypeVar("PartT", bound=Mapping[str, object])


def _only(part: PartT, fields: Collection[str]) -> PartT:
    """A copy with just these fields. The caller supplies any required one that it leaves out."""
    return cast(PartT, {field: value for field, value in part.items() if field in fields})


def screened_state(sheet: Sheet[ResultT]) -> SheetState[ResultT]:
    state = sheet.state(_screened)
    if (current := state["current"]) and _claim_waits_on_hidden_revoke(current):
        # As far as the table knows, the deal is over.
        with suppress(Impossible):
            state = _without_hands(sheet).state(_screened)
    return _only(state, shown.STATE)


def _claim_waits_on_hidden_revoke(screened: Ruling[ResultT]) -> bool:
    waits = "claim" in screened and screened["claim"]["status"] == "pending"
    return waits and not any(each["code"] == "revoke" for each in screened["findings"])


def _without_hands(sheet: Sheet[ResultT]) -> Sheet[ResultT]:
    blind, holders = Sheet(sheet.ledger, sheet.seq), dict[str, Seat]()
    for seq, event in sheet.open:
        if isinstance(event, NewDeal):
            details = event.details.copy()
            holders = holders_of(details.pop("hands", {}))
            blind.enter(seq, NewDeal(seat=event.seat, at=event.at, details=details))
        elif isinstance(event, Play):
            blind.enter(seq, replace(event, seat=event.seat or holders.get(event.card)))
        else:
            blind.enter(seq, event)
    return blind


def _screened(ruling: Ruling[ResultT]) -> Ruling[ResultT]:
    """The ruling on a deal that is still open."""
    assumptions = [each for each in ruling["assumptions"] if each["code"] in shown.OPEN_ASSUMPTIONS]
    hidden: ResultT | None = None
    return {
        **_only(ruling, shown.OPEN_RULING),
        "legal": None,
        "checked": "partial",
        "next": _next(ruling["next"]) if ruling["next"] else None,
        "findings": [screened_finding(each) for each in ruling["findings"] if _is_noticed(each)],
        "result": hidden,
        "assumptions": assumptions,
    }


def _is_noticed(finding: Finding) -> bool:
    code = finding["code"]
    return code in shown.FINDINGS and finding.get("noticed", code not in shown.HIDDEN_UNTIL_NOTICED)


def _next(turn: Next) -> Next:
    if "options" in turn:
        return _only(turn, shown.CHOICE)
    return {**_only(turn, shown.TURN), "cards": None}


def screened_finding(finding: Finding) -> Finding:
    if not finding.get("established"):
        return _only(finding, (*shown.EVERY_FINDING, *shown.FINDINGS[finding["code"]]))
    return {
        **_only(finding, shown.ESTABLISHED_REVOKE),
        "transfer": None,
        "clauses": cite("63A"),
        "message": say("games.revoke_established", seat=finding["seat"], trick=finding["trick"]),
    }


def screened_event(event: Mapping[str, object], *, in_force: bool) -> Mapping[str, object]:
    """An event that was undone shows only its type, since its card is back in a hand."""
    fields = shown.EVENTS.get(str(event["type"]))
    unspoken_belote = event.get("said") == "nothing"
    if fields is None or not in_force or unspoken_belote:
        return {"type": event["type"]}
    return _only(event, (*shown.EVERY_EVENT, *fields))
