"""The referee's score for a deal."""

from arbitre.belote.results import BeloteResult
from arbitre.core.phrases import say
from arbitre.core.results import BySide, item
from arbitre.core.seats import SIDES


def adjusted(result: BeloteResult, score: BySide) -> BeloteResult:
    """The deal's own items stay, and one more for each side makes up the difference."""
    items = [each for each in result["items"] if each["code"] != "refer_to_organiser"]
    for side in SIDES:
        message = say("sheet.adjusted", side=side, points=score[side])
        items.append(item("adjusted_score", side, score[side] - result["score"][side], (), message))
    decided = result | {"score": score, "items": items}
    decided.pop("held", None)
    return decided
