"""What the form of a bridge record tells, beyond its calls and cards."""

from collections.abc import Sequence

from arbitre.bridge.events import TableFault
from arbitre.core.cards import PACK_52
from arbitre.core.codes import AssumptionCode
from arbitre.core.events import Play
from arbitre.core.seats import SEATS

# A finished trick of three cards is a defective trick (Law 67).
MISSED_TRICK = TableFault(fault="missed_trick")

# Only the score rests on the vulnerability, so a ruling on the auction alone does not assume it.
SCORING_ASSUMPTIONS: frozenset[AssumptionCode] = frozenset({"nobody_vulnerable"})


def first_card_led(
    cards: Sequence[Play], tricks: Sequence[Sequence[Play]] = (), *, has_total: bool
) -> bool:
    """Whether the first card stood as the opening lead, and was not taken back.

    It did if its trick holds another card, or if a finished play never shows it again.
    ``has_total`` says that the record gives declarer's tricks, so that the play is over.
    """
    if tricks:
        return len(tricks[0]) > 1
    finished = len(cards) == len(PACK_52) or has_total
    if not finished or len(cards) < len(SEATS):
        return False
    return [each.card for each in cards].count(cards[0].card) == 1
