"""A card that is changed at no cost, and the cards played after it (Laws 45, 47D and 58B3)."""

from dataclasses import dataclass

from arbitre.bridge.choices import ChoiceOption, PendingChoice, Question
from arbitre.bridge.clauses import Clause
from arbitre.bridge.decisions.changed_cards import may_change
from arbitre.bridge.play.early_cards import PlayedBeforePartner
from arbitre.bridge.play.penalty_cards import OtherCardPlayed
from arbitre.bridge.play_state.changes import CardChange
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.cards import Card
from arbitre.core.events import Play
from arbitre.core.phrases import say
from arbitre.core.seats import OPPONENTS, SEATS, SIDE, SIDES, Seat
from arbitre.core.tricks import best_card


def trick_of(state: PlayState, card: Card) -> int:
    return next(n for n, trick in enumerate(state.play.tricks, 1) if card in trick.cards)


def both_sides_played_on(state: PlayState, card: Card) -> bool:
    """Whether each side has played to the trick after that card's."""
    later = state.play.tricks[trick_of(state, card) :]
    return len({SIDE[seat] for trick in later for seat in trick.seats}) == len(SIDES)


def take_back(state: PlayState, card: Card, clause: Clause) -> None:
    """Take that card and the later ones off the table. Its player then owes another."""
    number = trick_of(state, card)
    cards = state.play.tricks[number - 1].cards
    led, place = cards[0][0], cards.index(card)
    unaccepted = state.choices.pending is not None
    state.choices.close()
    taken = state.rewind((number, place))
    queue = [(trick, seat, each) for trick, seat, each in taken if each]
    seat = queue[0][1]
    if place == 0 and unaccepted and seat != state.play.turn:
        return  # A lead out of turn is not replaced: the right player leads.
    state.change = CardChange(clause, led, queue)
    state.play.turn = seat


def take_card(state: PlayState, event: Play) -> bool:
    """Record a card that comes during a change. False if it belongs after the change."""
    if state.change and event.card == state.choices.put_back:
        return True
    while change := state.change:
        _, seat, card = change.queue[0]
        player = state.play.known_player(event)
        if event.card == card and player == seat:
            _put(state, card)
            return True
        replaces = player == seat and not _leads(state, event)
        if replaces or (change.owed and player in (seat, None)):
            state.holder_of(Play(seat=seat, card=event.card))
            _put(state, event.card)
            return True
        listed_again = any(event.card == each for *_, each in change.queue)
        if not listed_again:
            state.findings.assume("cards_kept")
        _put(state, card)
        if listed_again and event.card in state.play.played:
            return True
    return False


def keep_all(state: PlayState) -> None:
    while state.change:
        _put(state, state.change.queue[0][2])


def _leads(state: PlayState, event: Play) -> bool:
    """Whether he wins the trick by keeping his card, and this is of another suit or led again."""
    assert state.change
    queued = [card for *_, card in state.change.queue]
    cards = (state.trick + queued)[: len(SEATS)]
    if len(cards) != len(SEATS) or (event.card[0] == cards[0][0] and event.card not in queued):
        return False
    return best_card(cards, state.play.order) == queued[0]


def _put(state: PlayState, card: Card) -> None:
    """Enter the first card of the queue, or another in its place, and go on to the next choice."""
    change = state.change
    assert change
    _, seat, old = change.queue.pop(0)
    if card != old:
        change.changed_by.add(SIDE[seat])
    change.owed, state.choices.pending = False, None
    moment, breach = state.moment, state.visible_breach(seat, card)
    state.put(seat, card)
    state.reset_turn()
    if card != old and not change.queue and breach and breach.duty != "follow_suit":
        state.choices.ask(OtherCardPlayed(seat, card, moment))
    _advance(state, change)


def _advance(state: PlayState, change: CardChange) -> None:
    if not change.queue:
        state.change = None
        if change.too_soon and state.trick:
            led = state.trick[0][0]
            state.choices.ask(PlayedBeforePartner(*change.too_soon, led, state.moment, None))
        return
    number, seat, card = change.queue[0]
    trick = state.trick
    if number != state.number or not (trick or seat == state.play.turn):
        state.change = None  # The lead has changed hands, so the next trick's cards go back.
        state.choices.gone_back = True
        return
    if not trick:
        change.led = card[0]
    suit_changed = bool(trick) and trick[0][0] != change.led
    hand = state.play.unplayed().get(seat, state.play.seen(seat))
    if suit_changed and state.duties(seat).breach(card, hand, trick):
        change.owed = True
    elif may_change(
        opponent_changed=OPPONENTS[SIDE[seat]] in change.changed_by, suit_led_changed=suit_changed
    ):
        state.choices.ask(KeepOrWithdraw(seat, card, change.clause))
    else:
        state.choices.put_back = card
        _put(state, card)


@dataclass(frozen=True, slots=True)
class KeepOrWithdraw(PendingChoice[PlayState]):
    """A card that was played after the changed one may be changed too."""

    seat: Seat
    card: Card
    clause: Clause

    def question(self, state: PlayState) -> Question:
        seat, card = self.seat, self.card
        options = [
            ChoiceOption(name, [self.clause, "47D"], say(f"bridge.offer.{name}", card=card))
            for name in ("keep", "change")
        ]
        asked = say("bridge.ask.after_change", seat=seat, card=card)
        return Question(state.player(seat), asked, options)

    def choose(self, state: PlayState, option: str) -> None:
        assert state.change
        if option == "keep":
            _put(state, self.card)
        else:
            state.change.owed = True
