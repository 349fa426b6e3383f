"""Gives each event first to a change of card that is under way, or that the event begins."""

from arbitre.bridge.events import PointedOut, TableFault
from arbitre.bridge.play import changed_cards, dummys_card, lead_options
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.revoke.attention import may_be_about_a_revoke
from arbitre.core.events import Choice, Event, Play


def take(state: PlayState, event: Event) -> bool:
    """True if the event needs no other rule. Any but a card or a choice ends the change."""
    choices = state.choices
    if choices.pick and not _waits_for_the_pick(state, event):
        choices.pick, choices.passed_pick = None, choices.pick
    if isinstance(event, Choice):
        return False
    picking = choices.pick is not None and (choices.pointed_out or not choices.pending)
    if (picking or state.change) and _has_no_other_cause(state, event):
        return True  # The director is called to what is already being put right.
    if isinstance(event, Play):
        if not state.change:
            dummys_card.withdraw_if_replaced(state, event)
        return changed_cards.take_card(state, event)
    changed_cards.keep_all(state)
    return isinstance(event, PointedOut) and dummys_card.withdraw_if_pointed_out(state, event)


def _waits_for_the_pick(state: PlayState, event: Event) -> bool:
    """If the table goes on with no pick between cards shown together, the first is played."""
    if isinstance(event, Choice):
        other = state.choices.pending or lead_options.choice_due(state)
        return event.option.lower().startswith("play_") or not other
    if isinstance(event, TableFault):
        return event.fault in ("second_card", "exposed_card", "dummy_seen")
    return _has_no_other_cause(state, event)


def _has_no_other_cause(state: PlayState, event: Event) -> bool:
    """Whether it is an attention, and names nobody who may have revoked."""
    if not isinstance(event, PointedOut) or event.about or event.late or event.hands_returned:
        return False
    dummy_asks = event.question and event.seat == state.contract.dummy  # That may be a fault.
    return event.plain or not (dummy_asks or may_be_about_a_revoke(state, event))
