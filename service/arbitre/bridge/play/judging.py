"""The part of a ruling that comes from the cards: tricks, revokes, and a result or a next move."""

from collections.abc import Sequence

from arbitre.bridge.contract import Contract
from arbitre.bridge.play import claims, irregular
from arbitre.bridge.play_state.duties import playable
from arbitre.bridge.play_state.revokes import Revoke
from arbitre.bridge.play_state.state import PlayState
from arbitre.bridge.results import BridgeRuling
from arbitre.bridge.revoke.agreement import claimer_matters
from arbitre.bridge.revoke.detection import find_revokes
from arbitre.bridge.revoke.verdicts import RuledRevoke, rule_on_revokes
from arbitre.bridge.scoring import duplicate
from arbitre.core.assumptions import assumption
from arbitre.core.seats import SEATS, Seat, Vulnerable
from arbitre.core.tricks import CardPlay


def judge_play(
    ruling: BridgeRuling,
    play: CardPlay,
    state: PlayState | None,
    contract: Contract,
    vulnerable: Vulnerable,
    total: int | None,
) -> Sequence[RuledRevoke]:
    """Fill in the ruling, and give the revokes in it. ``total`` is declarer's, if it is agreed."""
    agreed = total is not None
    if total is not None:
        claims.check_total(play, contract, total)
    revokes = find_revokes(play, contract, state.notes if state else None)
    all_known = len(play.dealt) == len(SEATS) or len(play.unplayed()) == len(SEATS)
    if state:
        _add_irregularities(ruling, state, revokes, agreed=agreed, all_known=all_known)
        total = claims.claimed_total(state, total)
        revokes = sorted(state.notes.corrected + revokes, key=lambda revoke: revoke.trick)
    if play.finished or (state and state.played_out):
        winners = [trick.winner for trick in play.tricks]
        total = winners.count(contract.declarer) + winners.count(contract.dummy)
    if state and irregular.suspended(state):
        total = None
    ruling["tricks"] = [trick.report() for trick in play.tricks]
    if not all_known and (play.tricks or total is not None):
        ruling["checked"] = "partial"
    ruled: Sequence[RuledRevoke] = ()
    gained = 0
    if revokes:
        verdicts = rule_on_revokes(revokes, contract, play, total, agreed)
        ruled, gained = verdicts.revokes, verdicts.gained
        ruling["findings"] += [each.finding for each in ruled]
        ruling["assumptions"] += verdicts.assumptions
        if verdicts.hold_up_the_score:
            total = None
    ruling["phase"] = "play" if total is None else "complete"
    if total is not None:
        ruling["result"] = duplicate.result(contract, vulnerable, total, gained)
    elif state:
        if agreed:
            ruling["assumptions"].append(assumption("total_waits"))
        ruling["next"] = irregular.next_move(state)
    else:
        hand = play.left_to(play.turn)
        cards = playable(hand, play.open.cards if play.open else ()) if hand else None
        ruling["next"] = {"seat": play.turn, "calls": [], "cards": cards}
    return ruled


def _add_irregularities(
    ruling: BridgeRuling,
    state: PlayState,
    revokes: Sequence[Revoke],
    *,
    agreed: bool,
    all_known: bool,
) -> None:
    if cards := state.penalty_cards.report():
        ruling["penalty_cards"] = cards
    if state.claim:
        ruling["claim"] = claims.report(state, state.claim, total_given=agreed)
    ruling["findings"] += state.findings.report()
    ruling["assumptions"] += state.findings.assumptions()
    unexplained = state.notes.unexplained
    if unexplained and not all_known and (unexplained == state.moment or not revokes):
        ruling["assumptions"].append(assumption("nothing_proved"))
    if not all(_shown_since(state, *each) for each in state.notes.admitted):
        ruling["assumptions"].append(assumption("revoke_admitted"))
    if claimer_matters(state, revokes):
        ruling["assumptions"].append(assumption("declarer_claimed"))


def _shown_since(state: PlayState, number: int, seat: Seat) -> bool:
    """Whether the cards bear out that this player held the suit led to that trick."""
    play = state.play
    later = [card for trick in play.tricks[number - 1 :] for card in trick.cards]
    held = play.seen(seat).union(card for card in later if play.played[card] == seat)
    return not later or any(card[0] == later[0][0] for card in held)
