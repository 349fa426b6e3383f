"""The other ways to read a complaint or a card. ``core.readings`` picks among them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arbitre.belote.events import Annonce, Belote
from arbitre.belote.play.complaints import LeadPickedUp, LeftInPlay, Suspect, TakenBack, Unrecorded
from arbitre.belote.play.playing import Playing
from arbitre.core.alternatives import (
    AS_LIKELY,
    IRREGULARITY,
    LESS_LIKELY,
    Ahead,
    Alternative,
)
from arbitre.core.bare_cards import other_players
from arbitre.core.events import Attention, Call, Event, Fault, Play
from arbitre.core.phrases import Phrase, say
from arbitre.core.readings.repeats import taking_back

# A complaint with nothing behind it is less likely than the renonce that it would be about.
_FALSE_ALARM = IRREGULARITY + LESS_LIKELY


class Context(NamedTuple):
    previous: Event | None
    ahead: Ahead
    led_early: bool  # Whether the opening lead came before the auction had closed.


def alternatives(playing: Playing, event: Event, context: Context) -> Iterator[Alternative]:
    if isinstance(event, Attention):
        neighbours = context.previous, context.ahead.following
        reported = any(isinstance(each, Fault | Belote | Annonce) for each in neighbours)
        yield from _of_attention(playing, event, reported=reported)
    elif isinstance(event, Fault) and event.fault == "renonce":
        yield from _of_reported_renonce(playing, event)
    elif isinstance(event, Play):
        if context.led_early and isinstance(context.previous, Call | Attention):
            yield from _lead_made_afresh(playing, event)
        yield from _replacement(playing, event, context.ahead)
        yield from of_bare_card(playing, event, context.ahead)


def of_bare_card(playing: Playing, event: Event, ahead: Ahead) -> Sequence[Alternative]:
    """A renonce that is reported at once says whose card it was."""
    if not isinstance(event, Play):
        return ()
    report = ahead.following
    named = report.seat if isinstance(report, Fault) and report.fault == "renonce" else None
    others = other_players(playing.play, event, ahead, reported=named is not None)
    return [each for each in others if named in (None, each.seat)]


def _went_back(suspect: Suspect) -> Phrase:
    return say("coinche.readings.went_back", seat=suspect.seat, card=suspect.card)


def _stayed(suspect: Suspect, key: str = "stayed") -> Phrase:
    return say(f"coinche.readings.{key}", seat=suspect.seat, card=suspect.card)


def _of_attention(playing: Playing, event: Attention, *, reported: bool) -> Iterator[Alternative]:
    """``reported`` is whether a fault is reported beside it, which may be its whole cause."""
    if not (suspect := playing.suspect()):
        return
    seat, back, stayed = suspect.seat, _went_back(suspect), _stayed(suspect)
    if not suspect.proved and playing.unnoticed_renonces():
        yield Alternative("taken_back", (TakenBack(at=event.at),), seat, back, stayed)
    elif playing.cards.just_early:  # It is in nobody's way, so nothing suggests that it stayed.
        yield Alternative("stayed", (LeftInPlay(),), seat, stayed, back, _FALSE_ALARM)
    elif suspect.proved or reported:
        yield Alternative("stayed", (LeftInPlay(),), seat, stayed, back)
    else:
        yield Alternative("stayed", (LeftInPlay(),), seat, stayed, back, _FALSE_ALARM)
        earlier = _stayed(suspect, "earlier_renonce")
        yield Alternative("earlier", (LeftInPlay(earlier=True),), seat, earlier, back, AS_LIKELY)


def _of_reported_renonce(playing: Playing, event: Fault) -> Iterator[Alternative]:
    suspect = playing.suspect()
    if suspect and suspect.seat == event.seat and not suspect.proved:
        events = (Unrecorded(seat=event.seat, fault=event.fault),)
        yield Alternative("stayed", events, suspect.seat, _stayed(suspect), _went_back(suspect))


def _replacement(playing: Playing, event: Play, ahead: Ahead) -> Iterator[Alternative]:
    """The card before this one may have gone back without a word."""
    play = playing.play
    player, latest = play.known_player(event), next(reversed(play.played), None)
    if not player and latest and ahead.went_back(latest, play.pack):
        player = play.played[latest]
    if suspect := playing.cards.replaced_by(player, event.card):
        back, stayed = _went_back(suspect), _stayed(suspect)
        read = Alternative("replaces", (TakenBack(at=event.at), event), suspect.seat, back, stayed)
        yield from taking_back(suspect.card, ahead, play.pack, [read])


def _lead_made_afresh(playing: Playing, event: Play) -> Iterator[Alternative]:
    """The table stopped at an early lead, which its player may have picked up."""
    play = playing.play
    if len(play.played) != 1 or playing.cards.just_early:
        return
    ((card, seat),) = play.played.items()
    if play.known_player(event) in (None, seat):
        lead = Suspect(seat, card, proved=False)
        events = LeadPickedUp(card=card), event
        yield Alternative("leads_again", events, seat, _went_back(lead), _stayed(lead))
