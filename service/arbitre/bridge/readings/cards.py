"""The other ways to read a card: whose it is, what it is played to, and what was chosen first."""

from collections.abc import Iterator

from arbitre.bridge.choices import PendingChoice
from arbitre.bridge.events import Claim, PointedOut, TableFault
from arbitre.bridge.play import early_cards, irregular
from arbitre.bridge.play.changed_cards import KeepOrWithdraw
from arbitre.bridge.play.early_cards import PlayedBeforePartner
from arbitre.bridge.play.extra_cards import came_together
from arbitre.bridge.play.inferred import EarlyCardWithdrawn, OwnLead, StandingLead
from arbitre.bridge.play.lead_options import RestrictLead
from arbitre.bridge.play.leads import LeadOutOfTurn, OpeningLeadOutOfTurn
from arbitre.bridge.play.penalty_cards import OtherCardPlayed
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.readings import attention, replacements
from arbitre.bridge.readings.choices import before_choice, unrecorded
from arbitre.bridge.revoke.correction import KeepOrChange
from arbitre.bridge.revoke.replacement import changes_card
from arbitre.core.alternatives import (
    AS_LIKELY,
    IRREGULARITY,
    LESS_LIKELY,
    LIKELIER,
    UNLIKELY,
    Ahead,
    Alternative,
    by_seat,
)
from arbitre.core.bare_cards import other_players
from arbitre.core.events import Choice, Event, Play
from arbitre.core.phrases import say
from arbitre.core.seats import PARTNER, SEATS, SIDE, Seat
from arbitre.core.tricks import CardPlay


def alternatives(state: PlayState, event: Event, ahead: Ahead) -> Iterator[Alternative]:
    following = ahead.following
    if isinstance(event, PointedOut):
        yield from attention.alternatives(state, event, following)
    elif isinstance(event, Choice) and (choice := irregular.choice_due(state)):
        yield from before_choice(choice.question(state), event)
    elif isinstance(event, Play):
        seat = event.seat or state.play.holder.get(event.card)
        if choice := irregular.choice_due(state):
            yield from _after_a_choice(state, choice, event, seat, following)
        if not (state.correction or state.change):
            yield from replacements.unannounced(state, event, following)
            if seat:
                yield from _other_leads(state, event, seat)
            elif not state.choices.pending:
                yield from by_other_players(state.play, event, ahead)


def by_other_players(play: CardPlay, event: Play, ahead: Ahead) -> list[Alternative]:
    """Whose card a bare one may be, other than the player's on turn."""
    following, partner = ahead.following, PARTNER[play.turn]
    report = following.fault if isinstance(following, TableFault) else None
    if report == "dummy_seen" and not play.tricks:
        # This is worth reporting only after the wrong defender's lead (54C).
        bare = not (event.seat or event.card in play.holder or partner in play.dealt)
        return [by_seat(event, partner, play.turn, LIKELIER - IRREGULARITY)] if bare else []
    named = following.offender if isinstance(following, PointedOut) else None
    others = other_players(play, event, ahead, reported=report == "told_to_lead")
    return [each for each in others if named in (None, each.seat)]


def _after_a_choice(
    state: PlayState,
    choice: PendingChoice[PlayState],
    event: Play,
    seat: Seat | None,
    following: Event | None,
) -> Iterator[Alternative]:
    # Once the director is called, the next card need not be the one that accepts.
    called = state.choices.pointed_out or state.notes.unexplained == state.moment
    weight = AS_LIKELY if called else LESS_LIKELY
    if isinstance(choice, LeadOutOfTurn):
        # The offenders' card alone does not show that their opponents have chosen (60C).
        by_offenders = seat is not None and SIDE[seat] == SIDE[choice.seat]
        if called or not by_offenders or isinstance(following, Play | Claim):
            yield from _after_a_wrong_lead(state, choice, event, seat, called=called)
    elif isinstance(choice, RestrictLead):
        if not state.trick and seat in (None, choice.leader):
            yield from _picked_up(state, choice, event)
    elif isinstance(choice, OtherCardPlayed):
        yield from unrecorded(choice.question(state), event, ["refuse"], weight)
        if not state.trick:  # Declarer may have had an option over the lead as well.
            yield from unrecorded(choice.question(state), event, ["accept"], LESS_LIKELY)
    elif isinstance(choice, PlayedBeforePartner):
        meaning = say("bridge.readings.early_card_withdrawn", card=choice.card)
        otherwise = say("readings.went_on", seat=state.contract.declarer)
        events = EarlyCardWithdrawn(), event
        yield Alternative("withdrawn", events, choice.offender, meaning, otherwise, weight)
    elif isinstance(choice, KeepOrChange):
        yield from _kept_or_changed(state, choice, event, seat)
    elif isinstance(choice, KeepOrWithdraw) and seat in (None, choice.seat):
        # Once another suit is led, a card of that suit rather replaces one that would not follow.
        follows = bool(state.trick) and event.card[0] == state.trick[0][0] != choice.card[0]
        weight = LIKELIER if follows else LESS_LIKELY
        yield from unrecorded(choice.question(state), event, ["change"], weight)


def _after_a_wrong_lead(
    state: PlayState, lead: LeadOutOfTurn, event: Play, seat: Seat | None, *, called: bool
) -> Iterator[Alternative]:
    rightful, question = lead.rightful_leader, lead.question(state)
    if seat not in (None, rightful):
        return
    weight = AS_LIKELY if called else LESS_LIKELY
    supersedes = lead.may_be_superseded_by(rightful)
    plainly_leads = supersedes and seat is not None and seat != state.play.turn
    if plainly_leads:
        yield from unrecorded(question, event, ["accept"], LESS_LIKELY)
    elif supersedes:
        meaning = say("bridge.readings.own_lead", seat=rightful, card=event.card)
        otherwise = say("bridge.readings.played_to_it", card=event.card)
        yield Alternative("own_lead", (OwnLead(), event), rightful, meaning, otherwise)
    if called and plainly_leads:
        weight = LIKELIER
    elif supersedes and not called:
        weight += LESS_LIKELY  # With no director, there is no penalty card to assume.
    if isinstance(lead, OpeningLeadOutOfTurn):
        # A penalty card that is only guessed at should bind nobody, so it is rather picked up.
        refusals = [*unrecorded(question, event, _obeyed(lead.if_refused, event), weight)]
        refusals += unrecorded(question, event, ["free_lead"], weight + LESS_LIKELY)
    else:
        refusals = [*unrecorded(question, event, ["refuse"], weight)]
    for each in refusals:
        yield each._replace(code="lead_retracted")


def _picked_up(state: PlayState, choice: RestrictLead, event: Play) -> Iterator[Alternative]:
    """Declarer required or forbade a suit, so partner's penalty card was picked up (50D2)."""
    if choice.cause == "penalty_card":
        yield from unrecorded(choice.question(state), event, _obeyed(choice, event), LESS_LIKELY)


def _obeyed(choice: RestrictLead, lead: Play) -> list[str]:
    """The options that this lead complies with. No other is assumed, since it would accuse."""
    suit = lead.card[0]
    return [e.option for e in choice.offered if (suit in e.suits) == (e.kind == "require")]


def _kept_or_changed(
    state: PlayState, choice: KeepOrChange, event: Play, seat: Seat | None
) -> Iterator[Alternative]:
    assert state.correction
    question = choice.question(state)
    changes = changes_card(state, event)
    if seat in (None, choice.seat) and not changes:
        yield from unrecorded(question, event, ["change"], LESS_LIKELY)
    if len(state.correction.queue) > 1:  # The card may be a later player's change.
        yield from unrecorded(question, event, ["keep"], AS_LIKELY)
    elif not changes and len(state.trick) == len(SEATS) - 1 and state.penalty_cards.is_major:
        # The card may be the next lead, over which declarer has had his options (50D2).
        yield from unrecorded(question, event, ["keep"], LESS_LIKELY)


def _other_leads(state: PlayState, event: Play, seat: Seat) -> Iterator[Alternative]:
    play, card = state.play, event.card
    together = came_together(state, seat, card)
    if together or early_cards.leads_before_partner(state, seat):
        meaning = say("bridge.readings.lead_stood", seat=seat, card=card)
        otherwise = say("bridge.readings.not_a_lead", card=card)
        lead = StandingLead(seat=seat, card=card, at=event.at)
        yield Alternative("lead_stood", (lead,), seat, meaning, otherwise)
    again = seat != play.turn and seat == next(reversed(play.played.values()), None)
    if again and not (together or state.choices.pending or card in play.played):
        meaning = say("bridge.readings.two_at_once", seat=seat, card=card)
        otherwise = say("bridge.readings.a_lead", card=card)
        shown = TableFault(fault="second_card", seat=seat, card=card, at=event.at)
        yield Alternative("two_at_once", (shown,), seat, meaning, otherwise, UNLIKELY)
