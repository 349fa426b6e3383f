"""Two cards from one hand at once (Law 58B), and an extra card that is found late (67B2)."""

from dataclasses import dataclass
from typing import NamedTuple

from arbitre.bridge.choices import ChoiceOption, PendingChoice, Question
from arbitre.bridge.decisions.extra_cards import extra_card_found_late, two_cards_shown
from arbitre.bridge.events import PointedOut
from arbitre.bridge.play import changed_cards
from arbitre.bridge.play_state.duties import is_honour
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.revoke import attention
from arbitre.core.cards import Card
from arbitre.core.events import Play
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say, speech
from arbitre.core.seats import Seat
from arbitre.core.tricks import best_card


def second_card(state: PlayState, seat: Seat, card: Card) -> None:
    """``card`` was shown together with the last one that this player played."""
    first = next((c for c, by in reversed(state.play.played.items()) if by == seat), None)
    if first is None:
        raise Impossible(say("bridge.impossible.no_first_card", seat=seat), "fault")
    if changed_cards.both_sides_played_on(state, first):
        found_late(state, seat, card)  # 58B4
        return
    state.holder_of(Play(seat=seat, card=card))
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
    pending, other = state.choices.pending, OtherCard(card, index, was_faced)
    if isinstance(pending, WhichCard):
        earlier = pending.others if pending.first == first else ()
        state.choices.ask(WhichCard(seat, first, (*earlier, other)))
    elif ruling.player_picks and not (pending or state.correction or state.standing_claim):
        state.choices.ask(WhichCard(seat, first, (other,)))


def came_together(state: PlayState, seat: Seat, card: Card) -> bool:
    """Whether a card from this player reads as one of two at once, and not as his next lead.

    It must follow his own card to an unfinished trick. If that one is winning so far, he may
    have thought the trick over, so both must then be small cards of the suit led.
    """
    trick = state.play.open
    if not trick or trick.seats[-1] != seat or state.choices.pending or state.early_cards.waiting:
        return False
    first, led = trick.cards[-1], trick.cards[0]
    winning = best_card(trick.cards, state.play.order) == first
    return not winning or all(each[0] == led[0] and not is_honour(each) for each in (first, card))


class OtherCard(NamedTuple):
    card: Card
    finding: int
    was_faced: bool  # It was a penalty card already.


@dataclass(frozen=True, slots=True)
class WhichCard(PendingChoice[PlayState]):
    """The player says which of his cards he plays (58B2). If play goes on, it is the first."""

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
        if option == f"play_{self.first}":
            return
        picked = next(each for each in self.others if option == f"play_{each.card}")
        # The cards shown with the one picked bind him only once it is played.
        newly_shown = [each.card for each in self.others if not each.was_faced]
        for card in newly_shown:
            state.penalty_cards.release(card)
        changed_cards.take_back(state, self.first, "58B3")
        changed_cards.take_card(state, Play(seat=self.seat, card=picked.card))
        for card in (self.first, *newly_shown):
            if card != picked.card:
                state.expose(self.seat, card, deliberate=False)
        said = say("bridge.play.picked", card=picked.card)
        state.findings.conclude(picked.finding, [], said)
        state.findings.noted[picked.finding].finding["card"] = self.first


def found_late(state: PlayState, seat: Seat, card: Card) -> None:
    """The card lay among the played ones. Back in the hand, it may prove a revoke."""
    state.holder_of(Play(seat=seat, card=card))
    state.play.holder[card] = seat
    said = say("bridge.play.extra_card", seat=seat, card=card)
    state.findings.add("extra_card", seat, extra_card_found_late().clauses, said, card=card)
    over = state.played_out or state.standing_claim is not None
    attention.point_out(state, PointedOut(offender=seat, question=True), over)
