"""The play once it has left the straight path. A regular deal never comes here."""

from arbitre.bridge.board import TRICKS
from arbitre.bridge.events import Claim, PointedOut, TableFault
from arbitre.bridge.play import claims, defective, penalty_cards, turns
from arbitre.bridge.play.faults import FAULTS
from arbitre.bridge.play_state.state import PlayState, Question
from arbitre.bridge.revoke import attention, correction
from arbitre.core.events import Choice, Event, Play
from arbitre.core.fold import Impossible
from arbitre.core.phrases import quoted, say
from arbitre.core.reports import Report
from arbitre.core.seats import SIDE


def step(state: PlayState, event: Event, *, total_given: bool) -> None:
    """``total_given`` says that the record may stop before the play did."""
    if isinstance(event, Play):
        _card(state, event)
    elif isinstance(event, Choice):
        _choose(state, event)
    elif isinstance(event, Claim):
        state.lapse()
        _settle(state)
        claims.claim(state, event)
    elif isinstance(event, TableFault):
        FAULTS[event.fault](state, event)
    elif isinstance(event, PointedOut):
        if event.about == "claim":
            claims.doubt(state, event)
        else:
            over = state.played_out or state.claimed
            attention.point_out(state, event, over or (None if total_given else False))
    _settle(state)


def _settle(state: PlayState) -> None:
    correction.advance(state)
    while state.released:
        seat, card = state.released.pop(0)
        if card in state.play.played:
            continue
        if state.number == TRICKS and state.play.open and seat not in state.play.open.seats:
            state.put(seat, card)  # His last card: its lead was the only fault.
        elif not state.played_out:
            turns.play(state, seat, card)


def _card(state: PlayState, event: Play) -> None:
    put_back, state.put_back = state.put_back, None
    by = state.play.played.get(event.card)
    if event.card == put_back and by and event.seat in (None, by):
        return
    turns.retract_if_shown(state, event)
    state.findings += state.early_word
    state.early_word = []
    if state.question and state.question.director:
        state.lapse()
        _settle(state)
    if state.correction and correction.takes(state, event):
        return
    short = defective.short_trick(state)
    bare = not (event.seat or event.card in state.play.holder)
    seat = state.holder_of(Play(seat=short[1], card=event.card) if short and bare else event)
    if short and seat == short[1]:
        defective.place_card(state, *short, event.card)
        return
    if attention.corrects_himself(state, seat, event.card):
        correction.takes(state, Play(seat=seat, card=event.card))
        return
    if state.claimed:
        state.assume("all_agreed_to_play_on")
        claims.resume(state)
    turns.play(state, seat, event.card)


def due(state: PlayState) -> Question | None:
    """The choice that must come before any card."""
    if state.question:
        return state.question
    if state.correction:
        return correction.question(state)
    if state.claimed:
        return claims.question(state)
    if state.played_out or defective.short_trick(state):
        return None
    return penalty_cards.lead_question(state) or penalty_cards.designation(state)


def suspended(state: PlayState) -> bool:
    """Whether there can be no result yet, whatever total the record gives."""
    contested = state.claimed and state.claim_status == "contested"
    return bool(contested or state.correction or (state.question and state.question.director))


def _choose(state: PlayState, event: Choice) -> None:
    question = due(state)
    if question is None:
        raise Impossible(say("bridge.impossible.no_play_choice"), "option")
    options = {each.name.lower(): each for each in question.options}
    option = options.get(event.option.lower())
    if option is None:
        names = tuple(each.name for each in question.options)
        reason = say(
            "bridge.impossible.not_a_play_option", text=quoted(event.option), options=names
        )
        raise Impossible(reason, "option")
    if event.seat and not question.director and SIDE[event.seat] != SIDE[question.seat]:
        raise Impossible(say("bridge.impossible.not_his_option", seat=question.seat), "seat")
    state.question = state.retraction = None
    option.take()


def next_move(state: PlayState) -> Report:
    if question := due(state):
        return question.report()
    if owing := correction.owing(state):
        return penalty_cards.next_card(state, owing, replacing=True)
    if short := defective.short_trick(state):
        number, seat = short
        cards = defective.cards_to_place(state, number, seat)
        said = say("bridge.duty.place", seat=seat, trick=number)
        return {"seat": seat, "calls": [], "cards": cards, "clauses": ["67B1"], "message": said}
    return penalty_cards.next_card(state, state.play.turn)


def report(state: PlayState, *, total_given: bool) -> Report:
    """The fields that only an irregular play, or a claim, adds to a ruling."""
    fields: Report = {}
    if cards := list(penalty_cards.on_the_table(state)):
        fields["penalty_cards"] = cards
    if state.claim:
        fields["claim"] = claims.report(state, state.claim, total_given=total_given)
    return fields
