"""A card led or played out of turn on an opponent's word (Law 47E1)."""

from arbitre.bridge.events import TableFault
from arbitre.bridge.play.changed_cards import both_sides_played_on, trick_of
from arbitre.bridge.play_state.restrictions import Imposed
from arbitre.bridge.play_state.revokes import TrickCard
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.revoke import attention
from arbitre.core.cards import Card
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say
from arbitre.core.seats import LEFT, PARTNER, ROTATION, SIDE, Seat


def take_back(state: PlayState, event: TableFault) -> None:
    """Nobody can accept the card, so those played over it go back too. It establishes no revoke."""
    meant = card_out_of_turn(state, event)
    if meant is None:
        raise Impossible(say("bridge.impossible.no_wrong_lead"), "fault")
    index, seat, card, number = meant
    if state.correction or state.standing_claim:
        raise Impossible(say("bridge.impossible.play_is_stopped"), "fault")
    if _lies_out_of_turn(state, card) and not both_sides_played_on(state, card):
        number = trick_of(state, card)
        place = state.play.tricks[number - 1].cards.index(card)
        for each in state.rewind((number, place), establishing=False)[1:]:
            _excuse_playing_on(state, each)
    elif _just_penalised(state, seat, card, number):
        _lift_penalty(state, seat, card, number)
        state.notes.established = {
            played: by
            for played, by in state.notes.established.items()
            if (played.trick, SIDE[played.seat], by) != (number - 1, SIDE[seat], "next_trick")
        }
    elif (seat, card) in state.early_cards.waiting:
        state.early_cards.waiting.remove((seat, card))
    else:
        state.findings.conclude(index, [], say("bridge.play.misled_too_late"))
        return
    state.choices.close()
    state.findings.excuse(index, ["47E1"], say("bridge.play.lead_misled", seat=seat, card=card))
    attention.rectify_after_withdrawal(state)


def _excuse_playing_on(state: PlayState, played: TrickCard) -> None:
    """The opponents had no choice over the misled card, so nobody took one from them (60C)."""
    findings = state.findings
    index = findings.out_of_turn(played.card or "", played.trick)
    if index is not None and "60C" in findings.noted[index].finding["clauses"]:
        del findings.noted[index]
        findings.drop_assumption("played_to_the_lead")


def take_back_if_told_first(state: PlayState, card: Card) -> None:
    if state.choices.told_first:
        state.choices.told_first = False
        take_back(state, TableFault(fault="told_to_lead", card=card))


def card_out_of_turn(state: PlayState, event: TableFault) -> tuple[int, Seat, Card, int] | None:
    """The latest one, or the one named: its finding, its player, the card and its trick."""
    for index, found in reversed(list(enumerate(state.findings.report()))):
        seat, card, number = found["seat"], found.get("card"), found.get("trick")
        # A card that partner played on top of it is meant only if it is named.
        named = event.card == card if "60C" in found["clauses"] else event.card in (None, card)
        meant = found["code"] == "out_of_turn" and named
        if meant and seat and card and number:
            return index, seat, card, number
    return None


def _lies_out_of_turn(state: PlayState, card: Card) -> bool:
    """Not so if it was withdrawn, and has since been played in turn."""
    if card not in state.play.played:
        return False
    *earlier, trick = state.play.tricks[: trick_of(state, card)]
    place = trick.cards.index(card)
    leader = (earlier and earlier[-1].winner) or LEFT[state.contract.declarer]
    rotation = ROTATION[trick.seats[0] if place else leader]
    return trick.seats[place] != next(each for each in rotation if each not in trick.seats[:place])


def _just_penalised(state: PlayState, seat: Seat, card: Card, number: int) -> bool:
    """Whether it was made a penalty card, and has not yet bound anybody's card."""
    if _option_over(state, seat, card, number):
        return state.moment == (number, 0)
    on_table = card in state.penalty_cards.of(seat)
    return on_table and state.number <= number and not state.duties(PARTNER[seat]).restrictions


def _option_over(state: PlayState, seat: Seat, card: Card, number: int) -> Imposed | None:
    """Declarer's option over partner's lead, if that card alone gave it to him (50D2)."""
    for each in state.restrictions.imposed:
        over = each.seat, each.first_trick, each.restriction.cause, each.restriction.suits
        if over == (PARTNER[seat], number, "penalty_card", card[0]):
            return each
    return None


def _lift_penalty(state: PlayState, seat: Seat, card: Card, number: int) -> None:
    if option := _option_over(state, seat, card, number):
        state.restrictions.imposed.remove(option)  # The card was picked up then.
    else:
        state.penalty_cards.release(card)
