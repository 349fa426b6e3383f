"""The findings that name a player only because bare calls or cards are taken as made in turn.

An act out of turn that nobody recorded gives later ones to the wrong players. So a fault that
rests on the order alone is never stated without that doubt.
"""

from collections.abc import Sequence

from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.cards import Hands, holders_of
from arbitre.core.codes import AssumptionCode
from arbitre.core.events import Call, Event, Fault, Play
from arbitre.core.findings import Finding

_OF_DUMMY = ("dummy_lost_rights", "dummy_played", "dummy_spoke", "misnamed_card")


def taken_in_turn(
    findings: Sequence[Finding], events: Sequence[Event], hands: Hands
) -> list[Assumption]:
    if not findings:
        return []
    record = _Record(events, hands)
    doubts = {(code, each["seat"]): None for each in findings if (code := record.doubt(each))}
    return [assumption(code, seat=seat) for code, seat in doubts]


class _Record:
    """What a record says of who did what."""

    def __init__(self, events: Sequence[Event], hands: Hands) -> None:
        cards = [each for each in events if isinstance(each, Play)]
        self._hands = hands
        self._bare_calls = any(isinstance(each, Call) and not each.seat for each in events)
        self._bare_cards = {each.card for each in cards if not each.seat} - holders_of(hands).keys()
        self._played = {each.card for each in cards}
        self._opening_lead = cards[0].card if cards else None
        self._reported = {each.seat for each in events if each.type == Fault.type}

    def doubt(self, found: Finding) -> AssumptionCode | None:
        card, seat = found.get("card"), found["seat"]
        if "call" in found or found["code"] == "auction_not_closed":
            return "calls_in_turn" if self._bare_calls else None
        if found.get("duty"):  # Any card that is put down to him may be the proof.
            return "cards_in_turn" if self._bare_cards and seat not in self._hands else None
        if seat in self._reported and found["code"] != "out_of_turn":
            return None
        on_turn = not card and ("trick" in found or found["code"] == "slow_play")
        if card in self._bare_cards or (on_turn and self._bare_cards):
            return "cards_in_turn"
        # The calls say whose lead it is, and who is dummy.
        by_role = (
            card == self._opening_lead
            or found["code"] in _OF_DUMMY
            or (not card and "trick" in found)
        )
        return "calls_in_turn" if by_role and self._played and self._bare_calls else None
