"""Two cards from one hand at once (Law 58B), and an extra card among the played ones (67)."""

from dataclasses import dataclass
from typing import NamedTuple

from arbitre.bridge.choices import ChoiceOption, PendingChoice, Question
from arbitre.bridge.decisions.extra_cards import (
    ExtraCard,
    extra_card_found_in_time,
    extra_card_found_late,
    extra_card_of_unknown_trick,
    two_cards_shown,
)
from arbitre.bridge.events import PointedOut
from arbitre.bridge.play import changed_cards, turns
from arbitre.bridge.play.early_cards import PlayedBeforePartner
from arbitre.bridge.play.leads import LeadOutOfTurn, restate_options
from arbitre.bridge.play.penalty_cards import OtherCardPlayed
from arbitre.bridge.play_state.duties import is_honour
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.revoke import attention
from arbitre.core.cards import Card
from arbitre.core.events import Play
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say, speech
from arbitre.core.seats import Seat
from arbitre.core.tricks import best_card


def second_card(state: PlayState, seat: Seat, card: Card, number: int | None = None) -> None:
    """``card`` was shown together with this player's card to that trick, or else with his last."""
    first = next(reversed(_cards_of(state, seat, number) or _cards_of(state, seat)), None)
    if first is None:
        raise Impossible(say("bridge.impossible.no_first_card", seat=seat), "fault")
    if changed_cards.both_sides_played_on(state, first):
        _put_back(state, seat, card, extra_card_found_late())  # 58B4
        return
    state.holder_of(Play(seat=seat, card=card))
    pick = state.choices.pick or passed_pick(state)
    ruling = two_cards_shown(by_defender=state.defends(seat))
    was_faced = card in state.penalty_cards
    state.expose(seat, card, deliberate=False)
    outcome = "other_card_stays" if ruling.penalty_card else "other_card_back"
    said = speech(
        say("bridge.play.two_cards", seat=seat, first=first, card=card),
        say(f"bridge.play.{outcome}"),
    )
    number = changed_cards.trick_of(state, first)
    index = state.findings.add("exposed_card", seat, ruling.clauses, said, card=card, trick=number)
    restate_options(state)
    if _other_ruling_under_way(state, first):
        state.findings.conclude(index, [], say("bridge.play.first_taken", first=first))
    elif ruling.player_picks:
        earlier = pick.others if isinstance(pick, WhichCard) and pick.first == first else ()
        state.choices.pick = WhichCard(seat, first, (*earlier, OtherCard(card, index, was_faced)))
        state.choices.passed_pick = None


def _cards_of(state: PlayState, seat: Seat, number: int | None = None) -> list[Card]:
    return [
        each
        for each, by in state.play.played.items()
        if by == seat and (number is None or number == changed_cards.trick_of(state, each))
    ]


def _other_ruling_under_way(state: PlayState, first: Card) -> bool:
    overtaken = state.choices.pending and not _is_last(state, first)
    return bool(overtaken or state.awaits_director or state.correction or state.standing_claim)


def passed_pick(state: PlayState) -> "WhichCard | None":
    """The pick that others' cards have not taken away from its player (58B3), within 58B4."""
    pick = state.choices.passed_pick
    if not isinstance(pick, WhichCard) or _cards_of(state, pick.seat)[-1:] != [pick.first]:
        return None
    if state.change or _other_ruling_under_way(state, pick.first):
        return None
    if state.defends(pick.seat) and any(e.card not in state.penalty_cards for e in pick.others):
        return None
    return None if changed_cards.both_sides_played_on(state, pick.first) else pick


def _is_last(state: PlayState, card: Card) -> bool:
    return card == next(reversed(state.play.played))


def came_together(state: PlayState, seat: Seat, card: Card) -> bool:
    """Whether a card from this player reads as one of two at once, and not as his next lead.

    It must follow his own card to an unfinished trick. If that one is winning so far, he may
    have thought the trick over, so both must then be small cards of the suit led. That cannot be
    said of a lead out of turn which nobody has accepted yet.
    """
    trick, pending = state.play.open, state.choices.pending
    if not trick or trick.seats[-1] != seat or state.early_cards.waiting:
        return False
    if pending:
        return isinstance(pending, LeadOutOfTurn) and pending.seat == seat
    first, led = trick.cards[-1], trick.cards[0]
    winning = best_card(trick.cards, state.play.order) == first
    return not winning or all(each[0] == led[0] and not is_honour(each) for each in (first, card))


class OtherCard(NamedTuple):
    card: Card
    finding: int
    was_faced: bool  # It was a penalty card already.


@dataclass(frozen=True, slots=True)
class WhichCard(PendingChoice[PlayState]):
    """The player says which of his cards he plays (58B2). If he never does, it is the first."""

    seat: Seat
    first: Card
    others: tuple[OtherCard, ...]

    def question(self, state: PlayState) -> Question:
        seat = self.seat
        options = [
            ChoiceOption(f"play_{card}", ["58B2"], say("bridge.offer.pick", card=card))
            for card in (self.first, *(each.card for each in self.others))
        ]
        return Question(state.player(seat), say("bridge.ask.pick", seat=seat), options)

    def choose(self, state: PlayState, option: str) -> None:
        if picked := next((e for e in self.others if option == f"play_{e.card}"), None):
            self._pick_other(state, picked)
        # A record may list the card as well.
        state.choices.put_back = state.choices.put_back or option.removeprefix("play_")

    def _pick_other(self, state: PlayState, picked: OtherCard) -> None:
        # The cards shown with the one picked bind him only once it is played.
        newly_shown = [each.card for each in self.others if not each.was_faced]
        for card in newly_shown:
            state.penalty_cards.release(card)
        state.findings.conclude(picked.finding, [], say("bridge.play.picked", card=picked.card))
        state.findings.noted[picked.finding].finding["card"] = self.first
        if _is_last(state, self.first):
            self._play_instead(state, picked.card)
        else:
            changed_cards.take_back(state, self.first, "58B3")
            changed_cards.take_card(state, Play(seat=self.seat, card=picked.card))
        for card in (self.first, *newly_shown):
            if card != picked.card:
                state.expose(self.seat, card, deliberate=False)
        restate_options(state)

    def _play_instead(self, state: PlayState, card: Card) -> None:
        """Nobody has played since, so that card is judged as if it had come alone."""
        number, pending = len(state.play.tricks), state.choices.pending
        over_a_card = LeadOutOfTurn | PlayedBeforePartner | OtherCardPlayed
        if isinstance(pending, over_a_card) and pending.card == self.first:
            state.choices.close()
        state.rewind((number, len(state.play.tricks[-1].cards) - 1))
        index = state.findings.out_of_turn(self.first, number)
        if index is not None and self.seat != state.play.turn:
            del state.findings.noted[index]
        turns.play(state, self.seat, card)


def found_among_played(state: PlayState, seat: Seat, card: Card, number: int | None) -> None:
    """``number`` is its trick. Without it, the card may lie in any that its player played to."""
    beside = _cards_of(state, seat, number)
    if number and not beside:
        raise Impossible(say("bridge.impossible.not_played_to", seat=seat, trick=number), "trick")
    late = [changed_cards.both_sides_played_on(state, each) for each in beside]
    if not any(late):
        ruling = extra_card_found_in_time()
    else:
        ruling = extra_card_found_late() if all(late) else extra_card_of_unknown_trick()
    _put_back(state, seat, card, ruling)


def _put_back(state: PlayState, seat: Seat, card: Card, ruling: ExtraCard) -> None:
    """Back in the hand, the card may prove a revoke."""
    state.holder_of(Play(seat=seat, card=card))
    state.play.holder[card] = seat
    said = say("bridge.play.extra_card", seat=seat, card=card)
    state.findings.add("extra_card", seat, ruling.clauses, said, card=card)
    over = state.played_out or state.standing_claim is not None
    attention.point_out(state, PointedOut(offender=seat, question=True), over)
