"""What a correction may bear on."""

from collections.abc import Collection

from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.results import ResultT
from arbitre.core.sheet.corrections import findings_of
from arbitre.core.sheet.records import DealRecord


def check_target(
    record: DealRecord[ResultT] | None, struck: Collection[int], seq: int, field: str
) -> None:
    """Refuse a seq that is not a line of the sheet. ``record`` is the one that has that event."""
    if record is None:
        raise Impossible(say("sheet.no_such_entry", seq=seq), field)
    if seq in struck:
        raise Impossible(say("sheet.already_struck", seq=seq), field)
    kind = next((each["type"] for each in record["entries"] if each["seq"] == seq), None)
    if kind in ("strike", "rename"):
        raise Impossible(say(f"sheet.stays.{kind}", seq=seq), field)
    deal = record["seqs"][0]
    if not (kind or seq == deal or any(each.get("seq") == seq for each in findings_of(record))):
        raise Impossible(say("sheet.stays.play", seq=seq, deal=deal), field)
