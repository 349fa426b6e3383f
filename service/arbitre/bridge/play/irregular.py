"""Hands each event of an irregular play to its rule. A regular deal never comes here."""

from arbitre.bridge.board import TRICKS
from arbitre.bridge.choices import PendingChoice
from arbitre.bridge.clauses import cite
from arbitre.bridge.events import Claim, PointedOut, TableFault
from arbitre.bridge.play import (
    claims,
    defective,
    dummys_card,
    early_cards,
    extra_cards,
    free_changes,
    lead_options,
    letting_off,
    misled,
    penalty_cards,
    turns,
    typos,
)
from arbitre.bridge.play.faults import FAULTS
from arbitre.bridge.play.inferred import (
    DefiantLead,
    EarlyCardWithdrawn,
    LeftUncorrected,
    OwnLead,
    PlayedOn,
    StandingLead,
    ToldFirst,
    UnbiddenCardLeft,
)
from arbitre.bridge.play.leads import LeadOutOfTurn, restate_options
from arbitre.bridge.play.legal import next_card
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.revoke import attention, correction, replacement
from arbitre.core.events import Choice, Event, Play
from arbitre.core.fold import Impossible
from arbitre.core.phrases import quoted, say
from arbitre.core.rulings import Next
from arbitre.core.seats import SIDE


def step(state: PlayState, event: Event, *, total_given: bool) -> None:
    """Record an event. ``total_given`` says that the record may stop before the play did."""
    if isinstance(event, UnbiddenCardLeft):
        dummys_card.leave_unbidden(state)
        return
    typos.watch(state, event)
    if isinstance(event, Play):
        state.choices.gone_back = False
    if free_changes.take(state, event):
        _settle(state)
        return
    if isinstance(event, Play):
        _card(state, event)
        misled.take_back_if_told_first(state, event.card)
    elif isinstance(event, ToldFirst):
        state.choices.told_first = True
    elif isinstance(event, LeftUncorrected):
        state.choices.left_uncorrected = True
    elif isinstance(event, Choice):
        _choose(state, event)
    elif isinstance(event, OwnLead | EarlyCardWithdrawn):
        _take_back(state)
    elif isinstance(event, PlayedOn):
        claims.resume(state, "played_on")
    elif isinstance(event, Claim):
        if state.awaits_director:
            state.lapse()
        _settle(state)
        claims.claim(state, event)
    elif isinstance(event, TableFault):
        FAULTS[event.fault](state, event)
        restate_options(state)
    elif isinstance(event, PointedOut):
        if event.about == "claim":
            claims.object_to(state, event)
        elif claims.is_doubted_by(state, event, total_given=total_given):
            state.findings.assume("claim_doubted")
            claims.object_to(state, event)
        else:
            over = state.played_out or state.standing_claim is not None
            attention.point_out(state, event, over or (None if total_given else False))
    _settle(state)


def _settle(state: PlayState) -> None:
    """Enter the cards that need no event: those put back, and early ones whose turn has come."""
    letting_off.once_chosen(state)
    correction.advance(state)
    while state.early_cards.due:
        seat, card = state.early_cards.due.pop(0)
        if card in state.play.played:
            continue
        if state.number == TRICKS and state.play.open and seat not in state.play.open.seats:
            state.put(seat, card)  # His last card: its lead was the only fault.
        elif not state.played_out:
            turns.play(state, seat, card)


def _card(state: PlayState, event: Play) -> None:
    put_back, state.choices.put_back = state.choices.put_back, None
    by = state.play.played.get(event.card)
    if event.card == put_back and by and event.seat in (None, by):
        return
    if early_cards.is_listed_again(state, event):
        state.early_cards.staying.remove(event.card)
        return
    state.findings.play_goes_on()
    if state.awaits_director:
        state.lapse()
        _settle(state)
    if state.correction and replacement.take_card(state, event):
        return
    short = defective.short_trick(state)
    bare = not (event.seat or event.card in state.play.holder)
    seat = state.holder_of(Play(seat=short[1], card=event.card) if short and bare else event)
    if short and seat == short[1]:
        defective.place_card(state, *short, event.card)
        return
    if attention.corrects_himself(state, seat, event.card):
        replacement.take_card(state, Play(seat=seat, card=event.card))
        return
    if state.standing_claim:
        state.findings.assume("all_agreed_to_play_on")
        claims.resume(state, "played_on")
    elif not isinstance(event, StandingLead) and extra_cards.came_together(state, seat, event.card):
        state.findings.assume("two_at_once")
        extra_cards.second_card(state, seat, event.card)
        return
    if isinstance(event, StandingLead) and early_cards.leads_before_partner(state, seat):
        state.lapse()
        early_cards.let_lead_stand(state, seat, event.card)
    else:
        turns.play(state, seat, event.card)
    if isinstance(event, DefiantLead):
        state.notes.defiant[event.card] = event.restriction
        state.notes.supposed_defied[state.number] = event.restriction


def _take_back(state: PlayState) -> None:
    """The card in question left the table, though no choice on record says so."""
    pending, state.choices.pending = state.choices.pending, None
    if isinstance(pending, LeadOutOfTurn):
        pending.supersede(state)
    elif isinstance(pending, early_cards.PlayedBeforePartner):
        pending.withdraw(state)


def choice_due(state: PlayState) -> PendingChoice[PlayState] | None:
    """The choice that must come before any card. A pick between two cards need not be made."""
    if state.choices.pending:
        return state.choices.pending
    if state.correction:
        return None if state.change else correction.choice_due(state.correction)
    if claim := state.standing_claim:
        return claims.choice_due(state, claim)
    if state.played_out or defective.short_trick(state):
        return None
    return lead_options.choice_due(state) or penalty_cards.choice_due(state)


def suspended(state: PlayState) -> bool:
    """Whether there can be no result yet, whatever total the record gives."""
    contested = state.claim is not None and state.claim.status == "contested"
    return contested or state.correction is not None or state.awaits_director


def _choose(state: PlayState, event: Choice) -> None:
    pick = state.choices.pick or _late_pick(state, event)
    if pick:
        state.choices.pick = state.choices.passed_pick = None
    choice = pick or choice_due(state)
    if _repeats_the_ruling(state, event.option.lower(), choice):
        return
    if choice is None:
        raise Impossible(say("bridge.impossible.no_play_choice"), "option")
    question = choice.question(state)
    option = question.option_named(event.option)
    if option is None:
        names = tuple(each.name for each in question.options)
        reason = say(
            "bridge.impossible.not_a_play_option", text=quoted(event.option), options=names
        )
        raise Impossible(reason, "option")
    if event.seat and not question.by_director and SIDE[event.seat] != SIDE[question.seat]:
        raise Impossible(say("bridge.impossible.not_his_option", seat=question.seat), "seat")
    if not pick:
        state.choices.close()
    choice.choose(state, option.name)


def _late_pick(state: PlayState, event: Choice) -> PendingChoice[PlayState] | None:
    """The pick that the table played past, if this answers it and not the choice now due."""
    if not (pick := extra_cards.passed_pick(state)):
        return None
    due = choice_due(state)
    if due and due.question(state).option_named(event.option):
        return None
    return pick if pick.question(state).option_named(event.option) else None


def _repeats_the_ruling(
    state: PlayState, option: str, due: PendingChoice[PlayState] | None
) -> bool:
    """Whether the option says what the Laws have just done, which left nobody a choice."""
    if option == "change" and _must_change(state):
        return True
    if due and due.question(state).option_named(option):
        return False
    if option == "play_on":
        return state.claim is not None and state.standing_claim is None
    if option == "keep":
        return state.choices.put_back is not None
    return option == "change" and state.choices.gone_back


def _must_change(state: PlayState) -> bool:
    """Whether a later card is already off the table, as it is no longer legal (47D, 62C)."""
    if state.choices.pending:
        return False
    if change := state.change:
        return change.owed and bool(change.changed_by)
    owing = correction.owing(state)
    revokes = state.correction.revokes if state.correction else ()
    return owing is not None and all(each.seat != owing for each in revokes)


def next_move(state: PlayState) -> Next:
    if choice := state.choices.pick or choice_due(state):
        return choice.question(state).report()
    if owing := correction.owing(state):
        return next_card(state, owing, replacing=True)
    if short := defective.short_trick(state):
        number, seat = short
        cards = defective.cards_to_place(state, number, seat)
        said = say("bridge.duty.place", seat=seat, trick=number)
        return {"seat": seat, "calls": [], "cards": cards, "clauses": cite("67B1"), "message": said}
    return next_card(state, state.play.turn)
