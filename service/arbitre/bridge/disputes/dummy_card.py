"""The wrong card came from dummy, or declarer did not say which he wanted (Laws 45 and 46)."""

from arbitre.bridge.decisions.dummys_card import DummysCard, misnamed_card, unbidden_card
from arbitre.bridge.disputes.common_facts import BOTH_PLAYED_ON, DECLARER_PLAYED_SINCE
from arbitre.bridge.disputes.score import Board
from arbitre.bridge.disputes.wording import judgement, one_of, rule, step
from arbitre.core.disputes.interview import Interview, Situation

MISHAP = one_of("mishap", "not_named", "misnamed", "named_in_part", "touched")
SLIP_OF_TONGUE = judgement("slip_of_tongue")
TOUCHED_TO_PLAY = judgement("touched_to_play")
OTHER_CARD_MEANT = judgement("other_card_meant", may_be_unknown=False)
DECLARER_SAID = one_of(
    "declarer_said", "high", "win", "low", "suit_only", "rank_only", "missing_card", "anything"
)


def settle(table: Interview, _board: Board) -> None:
    mishap = table.ask(MISHAP)
    if mishap == "not_named":
        unbidden(table)
    elif mishap == "misnamed":
        card = misnamed_card(declarer_played_since=table.ask(DECLARER_PLAYED_SINCE))
        if card.goes_back and not table.ask(SLIP_OF_TONGUE):
            table.outcome["card"] = "stands"
            step(table, "dummy", "dummy.no_slip", "45C4(a)")
        else:
            _change_or_keep(table, card)
    elif mishap == "touched":
        played = table.ask(TOUCHED_TO_PLAY)
        table.outcome["card"] = "stands" if played else "goes_back"
        step(table, "declarer", "dummy.touched" if played else "dummy.tidied", "45C3")
    elif table.ask(OTHER_CARD_MEANT):
        step(table, "dummy", "dummy.meant", "46B")
    else:
        said = table.ask(DECLARER_SAID)
        step(table, "defenders" if said == "anything" else "dummy", f"dummy.said.{said}", "46B")


def unbidden(table: Interview) -> None:
    _change_or_keep(table, unbidden_card(both_sides_played_on=table.ask(BOTH_PLAYED_ON)))


def _change_or_keep(table: Interview, card: DummysCard) -> None:
    table.outcome["card"] = "goes_back" if card.goes_back else "stands"
    if card.goes_back:
        step(table, "dummy", "dummy.goes_back", card.clause)
        step(table, "defenders", "dummy.later_cards", card.clause, "47D")
    else:
        rule(table, "dummy.too_late", card.clause)
        step(table, "table", "dummy.play_on", card.clause)


_FACTS = (
    MISHAP, BOTH_PLAYED_ON, DECLARER_PLAYED_SINCE, SLIP_OF_TONGUE, TOUCHED_TO_PLAY,
    OTHER_CARD_MEANT, DECLARER_SAID,
)  # fmt: skip
SITUATION = Situation("dummy_card", _FACTS, settle)
