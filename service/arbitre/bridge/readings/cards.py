"""The other ways to read a card: whose it is, what it is played to, and what was chosen first."""

from collections.abc import Iterator

from arbitre.bridge.board import TRICKS
from arbitre.bridge.choices import PendingChoice
from arbitre.bridge.events import PointedOut, TableFault
from arbitre.bridge.play import early_cards, irregular
from arbitre.bridge.play.changed_cards import KeepOrWithdraw
from arbitre.bridge.play.early_cards import PlayedBeforePartner
from arbitre.bridge.play.extra_cards import came_together
from arbitre.bridge.play.inferred import EarlyCardWithdrawn, OwnLead, PlayedOn, StandingLead
from arbitre.bridge.play.lead_options import RestrictLead
from arbitre.bridge.play.leads import LeadOutOfTurn, OpeningLeadOutOfTurn
from arbitre.bridge.play.penalty_cards import OtherCardPlayed
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.readings import attention, lead_options, left_cards, picks, replacements
from arbitre.bridge.readings.choices import before_choice, unrecorded
from arbitre.bridge.revoke.correction import KeepOrChange
from arbitre.bridge.revoke.replacement import changes_card
from arbitre.core.alternatives import (
    AS_LIKELY,
    IRREGULARITY,
    LESS_LIKELY,
    LIKELIER,
    UNLIKELY,
    UNPROMPTED,
    Ahead,
    Alternative,
    after_choice,
    by_seat,
    unseen_out_of_turn,
)
from arbitre.core.bare_cards import other_players
from arbitre.core.cards import Card
from arbitre.core.events import Choice, Event, Play
from arbitre.core.phrases import say
from arbitre.core.readings.repeats import taking_back
from arbitre.core.seats import LEFT, PARTNER, RIGHT, SEATS, SIDE, Seat
from arbitre.core.tricks import CardPlay


def alternatives(state: PlayState, event: Event, ahead: Ahead) -> Iterator[Alternative]:
    if isinstance(event, Play):
        yield from picks.alternatives(state, event, ahead)
        yield from declarer_spread(state.play, event, ahead)
    if isinstance(event, PointedOut):
        yield from attention.alternatives(state, event, ahead)
    elif isinstance(event, Play | Choice) and (played_on := _played_on(state, event, ahead)):
        yield played_on
    elif isinstance(event, Choice) and (choice := irregular.choice_due(state)):
        yield from before_choice(choice.question(state), event)
    elif isinstance(event, Play):
        seat = state.play.known_player(event)
        if choice := irregular.choice_due(state):
            yield from _after_a_choice(state, choice, event, seat, ahead)
        if not (state.correction or state.change):
            yield from left_cards.alternatives(state, event, ahead)
            yield from replacements.unannounced(state, event, ahead)
            if seat:
                yield from _other_leads(state, event, seat, ahead)
            elif not state.choices.pending:
                yield from _after_the_last_lead(state, event, ahead)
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
    if report == "told_to_lead" and not play.tricks:
        # It is far more often the wrong defender who is told to lead than the declaring side.
        others = [e if e.seat == partner else e._replace(weight=UNLIKELY) for e in others]
    others = others or _before_partner(play, event, ahead)
    return [each for each in others if named in (None, each.seat)]


def declarer_spread(play: CardPlay, event: Event, ahead: Ahead) -> list[Alternative]:
    """The record stops at the wrong defender's lead, and only its result shows 54A."""
    if play.tricks or not isinstance(event, Play) or play.known_player(event) != PARTNER[play.turn]:
        return []
    if any(isinstance(each, Play | Choice) for each in ahead.soon):
        return []
    declarer = RIGHT[play.turn]
    effect = say("bridge.offer.become_dummy", seat=PARTNER[declarer])
    chosen = after_choice(event, declarer, "become_dummy", effect, UNPROMPTED)
    return [chosen._replace(events=chosen.events[::-1])]


def _after_the_last_lead(state: PlayState, event: Play, ahead: Ahead) -> Iterator[Alternative]:
    """A lead out of turn to trick 13 must go back (53A), yet most tables just play to it."""
    waiting, turn = state.early_cards.waiting, state.play.turn
    if state.number == TRICKS and waiting and waiting[0][1] not in ahead.repeated:
        seat = LEFT[waiting[-1][0]]
        if seat != turn and seat not in state.play.dealt:
            read = by_seat(event, seat, turn, AS_LIKELY)
            yield read._replace(name=f"next_{seat}")


def _before_partner(play: CardPlay, event: Play, ahead: Ahead) -> list[Alternative]:
    """The fourth hand's card came second, went back, and is played again in its turn (57A)."""
    trick, fourth = play.open, PARTNER[play.turn]
    if not trick or len(trick.cards) != 1 or event.card not in ahead.repeated:
        return []
    again = ahead.soon[2] if len(ahead.soon) > 2 else None
    if event != again or play.known_player(event) or fourth in play.dealt:
        return []
    return [each for each in unseen_out_of_turn(event, play.turn) if each.seat == fourth]


def _played_on(state: PlayState, event: Play | Choice, ahead: Ahead) -> Alternative | None:
    """Play went on after a claim (68D2), so the choice that it had cut short was due again."""
    claim = state.standing_claim
    if not (claim and claim.interrupted) or state.correction:
        return None
    if isinstance(event, Choice):
        answers = claim.interrupted.question(state).option_named(event.option)
        if not (answers and ahead.events):
            return None
    meaning = say("bridge.claim.played_on", seat=claim.seat, count=claim.declarer_tricks)
    otherwise = say("readings.went_on", seat=claim.interrupted.question(state).seat)
    return Alternative("played_on", (PlayedOn(), event), claim.seat, meaning, otherwise, AS_LIKELY)


def _after_a_choice(
    state: PlayState, choice: PendingChoice[PlayState], event: Play, seat: Seat | None, ahead: Ahead
) -> Iterator[Alternative]:
    # Once the director is called, the next card need not be the one that accepts.
    called = state.choices.pointed_out or state.notes.unexplained == state.moment
    weight, pack = AS_LIKELY if called else LESS_LIKELY, state.play.pack
    if isinstance(choice, LeadOutOfTurn):
        # Only a declarer who is stated shows that the first one spread his hand (54A).
        yield from unrecorded(choice.question(state), event, ["become_dummy"], UNPROMPTED)
        others = _after_a_wrong_lead(state, choice, event, ahead, called=called)
        if not called and seat and SIDE[seat] == SIDE[choice.seat]:
            others = _unless_too_soon(others, choice, event, ahead)
        yield from others
    elif isinstance(choice, RestrictLead):
        yield from lead_options.alternatives(state, choice, event, ahead)
    elif isinstance(choice, OtherCardPlayed):
        refusal = unrecorded(choice.question(state), event, ["refuse"], weight)
        yield from taking_back(choice.card, ahead, pack, refusal)
        if not state.trick:  # Declarer may have had an option over the lead as well.
            yield from unrecorded(choice.question(state), event, ["accept"], LESS_LIKELY)
    elif isinstance(choice, PlayedBeforePartner):
        meaning = say("bridge.readings.early_card_withdrawn", card=choice.card)
        otherwise = say("readings.went_on", seat=state.contract.declarer)
        events = EarlyCardWithdrawn(), event
        read = Alternative("withdrawn", events, choice.offender, meaning, otherwise, weight)
        yield from taking_back(choice.card, ahead, pack, [read])
    elif isinstance(choice, KeepOrChange):
        yield from _kept_or_changed(state, choice, event, seat)
    elif isinstance(choice, KeepOrWithdraw) and seat in (None, choice.seat):
        weight = _weight_of_change(state, choice.card, event)
        yield from unrecorded(choice.question(state), event, ["change"], weight)
        assert state.change
        held = len(state.trick) + len(state.change.queue)
        if held > len(SEATS) or (seat and held == len(SEATS)):
            # The trick is whole if he keeps his card, so this one may belong to the next.
            yield from unrecorded(choice.question(state), event, ["keep"], LESS_LIKELY)


def _weight_of_change(state: PlayState, old: Card, event: Play) -> int:
    """A card of the suit led rather replaces one that does not follow."""
    follows = bool(state.trick) and event.card[0] == state.trick[0][0] != old[0]
    return LIKELIER if follows else LESS_LIKELY


def _unless_too_soon(
    refusals: Iterator[Alternative], lead: LeadOutOfTurn, event: Play, ahead: Ahead
) -> Iterator[Alternative]:
    """The offenders' card takes no choice away (60C), and what follows may show one still due."""
    following = ahead.following
    report = following.fault if isinstance(following, TableFault) else None
    if isinstance(following, Choice) or report in ("dummy_seen", "told_to_lead"):
        return
    if not isinstance(following, PointedOut) or ahead.events > 1:
        yield from refusals
    elif event.card[0] != lead.card[0]:
        # The table stops at it, yet it looks like a lead: one is as likely as the other.
        offered = list(refusals)
        least = min((each.weight for each in offered), default=0)
        yield from (e._replace(weight=e.weight - least + IRREGULARITY) for e in offered)


def _after_a_wrong_lead(
    state: PlayState, lead: LeadOutOfTurn, event: Play, ahead: Ahead, *, called: bool
) -> Iterator[Alternative]:
    seat = state.play.known_player(event)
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
        own_lead = Alternative("own_lead", (OwnLead(), event), rightful, meaning, otherwise)
        yield from taking_back(lead.card, ahead, state.play.pack, [own_lead])
    if called and plainly_leads:
        weight = LIKELIER
    elif supersedes and not called:
        weight += LESS_LIKELY  # With no director, there is no penalty card to assume.
    if isinstance(lead, OpeningLeadOutOfTurn):
        # A penalty card that is only guessed at should bind nobody, so it is rather picked up.
        obeyed = lead_options.obeyed(lead.if_refused, event.card)
        refusals = [*unrecorded(question, event, obeyed, weight)]
        refusals += unrecorded(question, event, ["free_lead"], weight + LESS_LIKELY)
        defied = lead_options.defied(state, lead.if_refused, question, event, ahead, called=called)
        refusals += (each._replace(weight=each.weight + 2 * weight) for each in defied)
    else:
        refusals = [*unrecorded(question, event, ["refuse"], weight)]
    for each in taking_back(lead.card, ahead, state.play.pack, refusals):
        yield each._replace(code="lead_retracted")
    if not (seat or supersedes or rightful in state.play.dealt) and ahead.table_stops:
        # The offender's partner did not wait for the choice (60C).
        yield by_seat(event, rightful, state.play.turn, LESS_LIKELY)._replace(brings=1)


def _kept_or_changed(
    state: PlayState, choice: KeepOrChange, event: Play, seat: Seat | None
) -> Iterator[Alternative]:
    assert state.correction
    question = choice.question(state)
    changes = changes_card(state, event)
    if seat in (None, choice.seat) and not changes:
        weight = _weight_of_change(state, choice.card, event)
        if all(each.duty != "restriction" for each in state.correction.revokes):
            weight = max(weight, AS_LIKELY)  # The same suit is led, so he too may have revoked.
        yield from unrecorded(question, event, ["change"], weight)
    if len(state.correction.queue) > 1:  # The card may be a later player's change.
        yield from unrecorded(question, event, ["keep"], AS_LIKELY)
    elif not changes and len(state.trick) == len(SEATS) - 1 and state.penalty_cards.is_major:
        # The card may be the next lead, over which declarer has had his options (50D2).
        yield from unrecorded(question, event, ["keep"], LESS_LIKELY)


def _other_leads(state: PlayState, event: Play, seat: Seat, ahead: Ahead) -> Iterator[Alternative]:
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
        read = Alternative("two_at_once", (shown,), seat, meaning, otherwise, UNLIKELY)
        yield from taking_back(card, ahead, play.pack, [read])
