"""The other ways to read a complaint or a card. ``core.readings`` picks among them."""

from collections.abc import Iterator
from typing import NamedTuple

from arbitre.belote.events import Annonce, Belote
from arbitre.belote.play.bare_cards import has_stayed, of_bare_card
from arbitre.belote.play.complaints import (
    LedOver,
    LeftAsReported,
    LeftInPlay,
    OthersStay,
    PickedUp,
    Suspect,
    TakenBack,
)
from arbitre.belote.play.playing import Playing
from arbitre.core.alternatives import (
    AS_LIKELY,
    DOUBTFUL,
    IRREGULARITY,
    LESS_LIKELY,
    LIKELIER,
    UNPROMPTED,
    Ahead,
    Alternative,
    by_seat,
)
from arbitre.core.cards import Card
from arbitre.core.events import Attention, Call, Event, Fault, Play
from arbitre.core.phrases import Phrase, say
from arbitre.core.readings.repeats import taking_back
from arbitre.core.seats import LEFT, RIGHT, Seat
from arbitre.core.sheet.extra_cards import misdeal_follows

# A complaint with nothing behind it is less likely than the renonce that it would be about.
_FALSE_ALARM = IRREGULARITY + LESS_LIKELY
# Once the rightful leader has led, the wrong lead has gone back unless later cards say otherwise.
_LEAD_WITHDRAWN = 2 * LIKELIER
# Nearly as likely as a renonce whose card is not recorded, so a score waits for the director.
_LEFT_THOUGH_REPORTED = LESS_LIKELY // 2


class Context(NamedTuple):
    previous: Event | None
    ahead: Ahead
    led_early: bool  # Whether the opening lead came before the auction had closed.

    @property
    def left(self) -> bool:
        """Whether this reading has just said that the latest card stayed."""
        return isinstance(self.previous, LeftInPlay | LeftAsReported)

    @property
    def stopped(self) -> bool:
        """Whether the table has just spoken up, and no reading has put that to use yet."""
        previous = self.previous
        return isinstance(previous, Attention | Call | Fault) and not isinstance(
            previous, TakenBack
        )


def alternatives(playing: Playing, event: Event, context: Context) -> Iterator[Alternative]:
    if isinstance(event, Attention):
        neighbours = context.previous, context.ahead.following
        reported = any(isinstance(each, Fault | Belote | Annonce) for each in neighbours)
        reported |= context.led_early and any(isinstance(each, Call) for each in neighbours)
        yield from _of_attention(playing, event, context.ahead, reported=reported)
    elif isinstance(event, Fault) and event.fault == "renonce":
        yield from _of_reported_renonce(playing, event)
    elif isinstance(event, Play):
        yield from _picked_up(playing, event, context)
        for each in _replacement(playing, event, context.ahead):
            yield each._replace(weight=UNPROMPTED) if context.left else each
        yield from _left_on_the_table(playing, event)
        yield from _after_a_card_out_of_turn(playing, event, context)
        yield from of_bare_card(playing, event, context.ahead)


def _went_back(suspect: Suspect) -> Phrase:
    return say("coinche.readings.went_back", seat=suspect.seat, card=suspect.card)


def _stayed(suspect: Suspect, key: str = "stayed") -> Phrase:
    return say(f"coinche.readings.{key}", seat=suspect.seat, card=suspect.card)


def _of_attention(
    playing: Playing, event: Attention, ahead: Ahead, *, reported: bool
) -> Iterator[Alternative]:
    """``reported`` is whether a report or a call stands beside it, and may be its whole cause."""
    if not (suspect := playing.suspect()):
        return
    seat, back, stayed = suspect.seat, _went_back(suspect), _stayed(suspect)
    left = LeftInPlay(at=event.at)
    if not suspect.proved and playing.standing.unnoticed_renonces():
        yield Alternative("taken_back", (TakenBack(at=event.at),), seat, back, stayed)
    elif suspect.proved and (_is_passed_over(seat, ahead) or _shows_misdeal(playing, ahead)):
        yield Alternative("stayed", (left,), seat, stayed, back, LIKELIER)
    elif suspect.proved or reported:
        yield Alternative("stayed", (left,), seat, stayed, back)
    else:
        yield Alternative("stayed", (left,), seat, stayed, back, _FALSE_ALARM)
        earlier = _stayed(suspect, "earlier_renonce")
        yield Alternative("earlier", (LeftInPlay(earlier=True),), seat, earlier, back, AS_LIKELY)
        if has_stayed(suspect.card, playing.play, ahead):
            kept = LeftInPlay(at=event.at, illegal=True)
            yield Alternative("kept", (kept,), seat, stayed, back, AS_LIKELY)


def _is_passed_over(seat: Seat, ahead: Ahead) -> bool:
    """Whether the next two cards come from the players before and after this one."""
    cards = ahead.following, ahead.after_that
    return [each.seat for each in cards if isinstance(each, Play)] == [RIGHT[seat], LEFT[seat]]


def _shows_misdeal(playing: Playing, ahead: Ahead) -> bool:
    """Whether a player who was passed over in the last trick may have had no card for it."""
    last = playing.cards.last
    if all(playing.play.seen(seat) for seat in last.passed_over.values()):
        return False
    return last.misdealt or misdeal_follows(ahead.soon)


def _of_reported_renonce(playing: Playing, event: Fault) -> Iterator[Alternative]:
    suspect = playing.suspect()
    if not suspect or suspect.seat != event.seat or (suspect.proved and event.found):
        return
    seat, back, stayed = suspect.seat, _went_back(suspect), _stayed(suspect)
    if not suspect.proved and (playing.awaits_report(seat) or playing.standing.undescribed(seat)):
        yield Alternative("taken_back", (TakenBack(at=event.at), event), seat, back, stayed)
    else:
        left = LeftAsReported(seat=seat, at=event.at, fault=event.fault)
        weight = _LEFT_THOUGH_REPORTED if suspect.proved else LESS_LIKELY
        yield Alternative("stayed", (left,), seat, stayed, back, weight)


def _replacement(playing: Playing, event: Play, ahead: Ahead) -> Iterator[Alternative]:
    """The card before this one may have gone back without a word."""
    play = playing.play
    player, latest = play.known_player(event), next(reversed(play.played), None)
    if not player and latest and ahead.went_back(latest, play.pack):
        player = play.played[latest]
    if player not in playing.cards.last.passed_over.values() and _shows_misdeal(playing, ahead):
        return  # The next player follows, so nothing suggests that a card went back.
    if suspect := playing.cards.replaced_by(player, event.card):
        back, stayed = _went_back(suspect), _stayed(suspect)
        read = Alternative("replaces", (TakenBack(at=event.at), event), suspect.seat, back, stayed)
        if playing.cards.leads_over(event):
            read = read._replace(weight=_LEAD_WITHDRAWN)
        yield from taking_back(suspect.card, ahead, play.pack, [read])


def _picked_up(playing: Playing, event: Play, context: Context) -> Iterator[Alternative]:
    """The table may have picked up a card of the last two tricks, and any that followed it."""
    play = playing.play
    for card in playing.cards.on_the_table():
        weight, changed = LESS_LIKELY, False
        if _leads_again(playing, card, event, context):
            name = "leads_again"
        elif _is_mended(playing, card, event, context):
            name = f"picked_up_{card}"
            weight = UNPROMPTED if isinstance(context.previous, TakenBack) else weight
        elif (change := _weight_of_a_change(playing, card, event, context)) is not None:
            name, weight, changed = f"changed_{card}", change, True
        else:
            continue
        laid = Suspect(play.played[card], card, proved=False)
        events = PickedUp(card=card, replacement=event.card, changed=changed), event
        read = Alternative(name, events, laid.seat, _went_back(laid), _stayed(laid), weight)
        if changed and not isinstance(context.previous, Fault):  # A report has been counted.
            read = read._replace(brings=1)
        yield from taking_back(card, context.ahead, play.pack, [read])


def _leads_again(playing: Playing, card: Card, event: Play, context: Context) -> bool:
    """Whether this is an early lead at which the table stopped, and its player may start afresh."""
    play, stopped = playing.play, isinstance(context.previous, Call | Attention | Fault)
    if not (context.led_early and stopped and len(play.tricks) == 1):
        return False
    player = play.known_player(event) or play.played.get(event.card)
    his = player == play.played[card] if player else len(play.played) == 1
    return his and card == play.tricks[0].cards[0]


def _is_mended(playing: Playing, card: Card, event: Play, context: Context) -> bool:
    """Whether this card is laid again after a complaint, or replaced once others have followed."""
    play, ahead = playing.play, context.ahead
    since = playing.cards.since(card)
    goes_on = isinstance(context.previous, TakenBack) and card in play.tricks[-1].cards
    stopped = context.stopped or goes_on  # One card that goes back may take others with it.
    if event.card == card:
        return stopped
    if event.card in play.played:  # It may be the one that showed the renonce up, a trick later.
        later = stopped and event.card in since
        return later and bool(playing.cards.shown_up(card, play.played[event.card], event.card))
    player = play.known_player(event)
    if len(since) == 1 or not (stopped or (player and ahead.went_back(card, play.pack))):
        return False
    # A bare card is taken as the same player's only if one of these cards comes again.
    guess = None if ahead.repeated.isdisjoint(since) else play.played[card]
    return bool(playing.cards.shown_up(card, player or guess, event.card))


def _weight_of_a_change(playing: Playing, card: Card, event: Play, context: Context) -> int | None:
    """How likely it is that this card takes the place of a legal one. None with no sign of that."""
    play, ahead, trick = playing.play, context.ahead, playing.play.tricks[-1]
    if event.card in play.played:
        return None
    seat, player, latest = play.played[card], play.known_player(event), card == trick.cards[-1]
    if player not in (None, seat) or playing.cards.shown_up(card, seat, event.card):
        return None
    if not event.seat and player not in play.dealt:
        player = None  # A bare card of a hand that is not given is first the player's on turn.
    if latest and context.left:
        return None
    stopped = context.stopped
    if (
        player and play.open and card in trick.cards
    ):  # It is otherwise a second card, which a complaint would send back.
        complaint = isinstance(ahead.following, Attention | Fault)
        return LIKELIER if (stopped or latest) and not complaint else LESS_LIKELY
    off_turn = player not in (None, play.turn)
    if stopped and latest and off_turn and event.card[0] == card[0]:
        return LIKELIER
    # An older trick is changed only by a player who is known, and at a complaint.
    since = playing.cards.since(card) if player else [card] if card in trick.cards else []
    comes_again = not ahead.repeated.isdisjoint(since) and (stopped or (latest and off_turn))
    return LESS_LIKELY if comes_again or (latest and ahead.went_back(card, play.pack)) else None


def _left_on_the_table(playing: Playing, event: Play) -> Iterator[Alternative]:
    """A card that the plain reading moves may have stayed where it was."""
    play, cards = playing.play, playing.cards
    if cards.followers and event.card not in cards.followers.values():
        stayed, back = say("coinche.readings.others_stayed"), say("coinche.readings.others_back")
        yield Alternative("others_stay", (OthersStay(), event), play.turn, stayed, back)
    tricks = sorted({number for _, number in cards.followers})
    for trick in tricks if len(tricks) > 1 else ():
        stayed = say("coinche.readings.trick_stayed", trick=trick)
        events, back = (OthersStay(trick=trick), event), say("coinche.readings.others_back")
        yield Alternative(f"trick_{trick}_stays", events, play.turn, stayed, back)
    seat = play.known_player(event)
    if seat and cards.had_the_lead(seat) and play.tricks[-1].cards[0][0] != event.card[0]:
        weight = LIKELIER if cards.leads_over(event) else LESS_LIKELY
        followed = say("coinche.readings.followed", seat=seat, card=event.card)
        yield _leads(event, seat, followed, weight)


def _leads(event: Play, seat: Seat, otherwise: Phrase, weight: int) -> Alternative:
    led = say("coinche.readings.led", seat=seat, card=event.card)
    return Alternative("leads", (LedOver(), event), seat, led, otherwise, weight)


def _after_a_card_out_of_turn(
    playing: Playing, event: Play, context: Context
) -> Iterator[Alternative]:
    """While that card lies there, a bare one may follow it, or take up the right order."""
    play, cards = playing.play, playing.cards
    if play.known_player(event):
        return
    leader, turn = cards.rightful_leader(), play.turn
    same_suit = leader and play.tricks[-1].cards[0][0] == event.card[0]
    if leader and leader not in play.dealt and not (leader == turn and same_suit):
        followed = say("coinche.readings.followed", seat=turn, card=event.card)
        yield _leads(event, leader, followed, DOUBTFUL if context.stopped else LESS_LIKELY)
    for seat in dict.fromkeys(cards.also_on_turn()):
        if seat not in (turn, leader) and seat not in play.dealt:
            yield by_seat(event, seat, turn, LESS_LIKELY)
