"""The cards that a player may play, with the clauses that narrow his choice."""

from collections.abc import Collection, Sequence

from arbitre.bridge.clauses import Clause, cite
from arbitre.bridge.play.penalty_cards import due_cards
from arbitre.bridge.play_state.duties import playable
from arbitre.bridge.play_state.state import PlayState
from arbitre.core.cards import Card
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.rulings import LegalCards, Next
from arbitre.core.seats import Seat


def legal_cards(hand: Collection[Card], trick: Sequence[Card]) -> LegalCards:
    """For a hand that has no duty but to follow suit (Law 44)."""
    cards = playable(hand, trick)
    if not trick:
        clauses, message = cite("44A"), say("bridge.legal.lead")
    elif cards[0][0] == trick[0][0]:
        clauses, message = cite("44C"), say("bridge.legal.follow_suit", suit=trick[0][0])
    else:
        clauses, message = cite("44D"), say("bridge.legal.void", suit=trick[0][0])
    return {"cards": cards, "clauses": clauses, "message": message}


def next_card(state: PlayState, seat: Seat, *, replacing: bool = False) -> Next:
    """A ruling's ``next`` when a card is due. ``replacing`` is for one that corrects a revoke."""
    duties, hand = state.duties(seat), state.play.unplayed().get(seat)
    cards = duties.allowed(hand, state.trick) if hand else due_cards(state, seat) or None
    clauses: list[Clause] = []
    said: list[Phrase] = []
    if replacing and state.trick:
        clauses.append("44C")
        said.append(say("bridge.duty.replace", seat=seat))
    for each in duties.restrictions:
        key = f"lead_{each.kind}" if each.on_a_lead else each.kind
        clauses.append(each.clause)
        said.append(say(f"bridge.duty.{key}", seat=seat, suits=tuple(each.suits)))
    if duties.major:
        clauses.append("50D1")
        said.append(say("bridge.duty.major", seat=seat, cards=duties.major))
    if duties.minor:
        clauses.append("50C")
        said.append(say("bridge.duty.minor", seat=seat, card=duties.minor))
    report: Next = {"seat": seat, "calls": [], "cards": cards}
    if said:
        report["clauses"] = [citation for each in clauses for citation in cite(each)]
        report["message"] = speech(*said)
    return report
