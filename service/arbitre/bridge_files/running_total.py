"""A PBN result that may count only the tricks so far, since the play has not ended [3.4.15]."""

from arbitre.bridge.board import TRICKS
from arbitre.bridge.results import BridgeRuling
from arbitre.bridge_files.record import BoardRecord
from arbitre.core.seats import SEATS, SIDE


def may_be_running_total(record: BoardRecord, ruling: BridgeRuling) -> bool:
    """Whether each figure of the result is what its side may have won in the rows written."""
    contract, stated = ruling["contract"], record.tricks
    if not (contract and stated and "cards" in record.lines):
        return False
    if not (record.play_is_open or record.play_end == "+"):
        return False
    winners: list[str] = [SIDE[winner] for trick in ruling["tricks"] if (winner := trick["winner"])]
    # A dash may be a card that was played, unless a `+` shows where the play stops.
    cells = len(record.cards if record.play_end else record.card_lines)
    rows = min(-(-cells // len(SEATS)), TRICKS - 1)
    unknown = rows - len(winners)
    beyond = [
        count - winners.count(side or SIDE[contract["declarer"]]) for side, count in stated.items()
    ]
    return min(beyond) >= 0 and sum(beyond) <= unknown
