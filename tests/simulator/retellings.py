"""The same bridge deal as other tables would tell it: the director is called at another moment."""

from tests.simulator.seats import after

# To speak up would change what happened: the fault is put right, or the claim is contested.
_KEPT_QUIET = {"revoke_established", "lead_restriction_defied", "missed_trick"}
_SHOWN_BY_THE_ACT = ("accept", "refuse", "keep", "change", "comparable", "cancel", "deliberate")
_REPLACED = ("dummy_misnamed", "dummy_unbidden")


def retellings(told, omitted):
    """Each is a label, the place of the change, and the events."""
    record = told.record(omitted)["events"]
    events = told.events
    kept = [
        place
        for place, each in enumerate(events)
        if each["type"] != "choice" or place in told.essential or "choices" not in omitted
    ]
    if any(each.kind in _KEPT_QUIET for each in told.planted):
        return
    marks = [
        at
        for at, place in enumerate(kept)
        if place in told.essential or events[place]["type"] in ("fault", "choice", "attention")
    ]
    for at in sorted({each + step for each in marks for step in (0, 1)}):
        fault = _fault_before(told, kept[at - 1] + 1 if at else 0)
        if fault is None or any(each["type"] == "claim" for each in record[:at]):
            continue
        for name, attention in _attentions(told, fault.seat).items():
            label = f"{name} between {_word(record[at - 1])} and {_word(*record[at : at + 1])}"
            yield label, at, [*record[:at], attention, *record[at:]]
    for at in marks:
        if record[at].get("fault") in _REPLACED:
            fault = next(each for each in told.planted if each.kind == record[at]["fault"])
            yield from _new_card_first(record, at, fault)
        elif record[at]["type"] == "choice" and at + 1 < len(record):
            if record[at]["option"] in _SHOWN_BY_THE_ACT and not _is_remark(record[at + 1]):
                yield f"{record[at]['option']} after the act", at, _swap(record, at)
        elif [each["type"] for each in record[at : at + 2]] == ["attention", "fault"]:
            yield "attention after the report", at, _swap(record, at)


def _swap(record, at):
    return [*record[:at], record[at + 1], record[at], *record[at + 2 :]]


def _fault_before(told, place):
    """The latest irregularity that has happened, or that the next event reports."""
    reported = place < len(told.events) and told.events[place]["type"] == "fault"
    begun = [each for each in told.planted if each.told <= place + 2]
    earlier = [n for n in range(place) if n in told.essential or _is_remark(told.events[n])]
    return begun[-1] if begun and (reported or earlier) else None


def _is_remark(event):
    return event["type"] not in ("call", "card")


def _attentions(told, offender):
    dummy = after(told.truth.declarer, 2) if told.truth.declarer else None
    dummies = {dummy, told.truth.declarer} if _swapped(told) else {dummy}
    speaker = next((s for s in (after(offender), after(offender, 3)) if s not in dummies), None)
    said = {"type": "attention", **({"seat": speaker} if speaker else {})}
    return {"bare": {"type": "attention"}, "seat": said, "offender": said | {"offender": offender}}


def _swapped(told):
    return any(each.choice == "become_dummy" for each in told.planted)


def _new_card_first(record, at, fault):
    new = next(n for n in range(at, len(record)) if record[n]["type"] == "card")
    for name, card in (("named", {"card": fault.facts["card"]}), ("unnamed", {})):
        report = [record[at] | card, *record[at + 1 : new]]
        for called in ([], [{"type": "attention"}]):
            events = [*record[:at], record[new], *called, *report, *record[new + 1 :]]
            yield f"new card first, {name}{', called' * len(called)}", at, events


def _word(event=None):
    return event.get("fault", event["type"]) if event else "the end"
