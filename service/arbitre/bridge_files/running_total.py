"""A PBN result that may count only the tricks so far, since the play has not ended [3.4.15]."""

from arbitre.bridge.board import TRICKS
from arbitre.bridge.results import BridgeRuling
from arbitre.bridge_files.record import BoardRecord
from arbitre.core.cards import PACK_52
from arbitre.core.seats import SEATS, SIDE


def may_be_running_total(record: BoardRecord, ruling: BridgeRuling) -> bool:
    """Whether each figure of the result is what its side may have won in the rows written."""
    contract, stated = ruling["contract"], record.tricks
    if not (contract and stated and "cards" in record.lines):
        return False
    if record.play_end == "*":
        return False
    if not (record.play_is_open or record.play_end or _padded_early(record)):
        return False
    winners: list[str] = [SIDE[winner] for trick in ruling["tricks"] if (winner := trick["winner"])]
    # A dash may be a card that was played, unless it follows a `+` or only pads to 13 rows.
    cells = len(record.card_lines if record.play_is_open else record.cards)
    rows = min(-(-cells // len(SEATS)), TRICKS - 1)
    unknown = rows - len(winners)
    beyond = [
        count - winners.count(side or SIDE[contract["declarer"]]) for side, count in stated.items()
    ]
    return min(beyond) >= 0 and sum(beyond) <= unknown


def _padded_early(record: BoardRecord) -> bool:
    """Whether dashes fill most of the 13 rows. A few are how some programs write a concession."""
    return 2 * len(record.cards) < len(PACK_52)
