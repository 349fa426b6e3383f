"""Law 64C: advice on whether the transfer makes up for a revoke. It never changes a ruling."""

from collections.abc import Callable, Sequence
from functools import cached_property

from arbitre.bridge.board import TRICKS
from arbitre.bridge.clauses import cite
from arbitre.bridge.contract import Contract
from arbitre.bridge.play_state.revokes import Revoke
from arbitre.bridge.results import BridgeRuling
from arbitre.bridge.revoke.positions import SolverPosition, Unavailable, dealt_hands
from arbitre.bridge.revoke.transfer import Charge, TransferReason, equity_clause, share_out
from arbitre.bridge.revoke.verdicts import RuledRevoke
from arbitre.core.cards import Card, Hands
from arbitre.core.findings import Equity
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.seats import OPPONENTS, ROTATION, SEATS, SIDE, Seat, Side
from arbitre.core.tricks import plays_of

# The tricks still to come, the open one included, that the side on turn takes double dummy.
Solve = Callable[[SolverPosition], int]


def advise(
    ruling: BridgeRuling,
    contract: Contract,
    revokes: Sequence[RuledRevoke],
    hands: Hands,
    solve: Solve,
) -> None:
    """Add ``equity`` to the finding of each established revoke."""
    established = [each for each in revokes if each.revoke.established_by]
    adviser = _Adviser(ruling, contract, established, hands, solve)
    for each in established:
        each.finding["equity"] = adviser.advice(each)


def _card(revoke: Revoke) -> Card:
    """The revoke's card. A defective trick has none, and no solver can play from there."""
    if revoke.card is None:
        raise Unavailable("irregular_play")
    return revoke.card


class _Adviser:
    """Works out the advice for one board. Every figure is declarer's total for the deal."""

    def __init__(
        self,
        ruling: BridgeRuling,
        contract: Contract,
        revokes: Sequence[RuledRevoke],
        hands: Hands,
        solve: Solve,
    ) -> None:
        self._tricks = ruling["tricks"]
        self._result = ruling["result"]
        self._strain = contract.strain
        self._declarers = SIDE[contract.declarer]
        self._given = hands
        self._solve = solve
        self._plays = [play for trick in self._tricks for play in plays_of(trick)]
        # The revokes whose card is still on its trick. A corrected card is not.
        self._standing = sorted(
            (each for each in revokes if self._stands(each.revoke)),
            key=lambda each: self._plays.index((each.revoke.seat, _card(each.revoke))),
        )
        self._before: dict[Card, int] = {}

    def _stands(self, revoke: Revoke) -> bool:
        trick = self._tricks[revoke.trick - 1 : revoke.trick]
        return any((revoke.seat, revoke.card) in plays_of(each) for each in trick)

    @cached_property
    def _dealt(self) -> Hands:
        return dealt_hands(self._given, self._plays)

    def advice(self, ruled: RuledRevoke) -> Equity:
        revoke, clause = ruled.revoke, equity_clause(ruled.exemptions)
        try:
            without = self._without(revoke)
            after = self._total(revoke, self._position(revoke).after(_card(revoke)))
            baseline = self._baseline(ruled)
        except Unavailable as error:
            message = speech(say(f"equity.unavailable.{error.reason}"), say("equity.ruling_stands"))
            return {
                "without_revoke": None,
                "after_revoke": None,
                "baseline": None,
                "review": None,
                "unavailable": error.reason,
                "clauses": cite(clause),
                "message": message,
            }
        sentences = [say("equity.figures", count=without, after=after)]
        if TransferReason.BOTH_SIDES in ruled.exemptions:
            sentences.append(say("equity.neither_revoke", count=baseline))
        elif baseline != without:
            sentences.append(say("equity.earlier_transfer", count=baseline))
        review, verdict = self._verdict(revoke, baseline, cost=without - after)
        return {
            "without_revoke": without,
            "after_revoke": after,
            "baseline": baseline,
            "review": review,
            "clauses": cite("43B3" if revoke.waived else clause),
            "message": speech(*sentences, *verdict, say("equity.only_advice")),
        }

    def _verdict(
        self, revoke: Revoke, baseline: int, cost: int
    ) -> tuple[bool | None, list[Phrase]]:
        if self._result is None:
            return None, [say("equity.play_goes_on")]
        final = self._result["declarer_tricks"]
        if final is None or "adjusted" in self._result:
            return None, [say("equity.adjusted")]
        innocent = OPPONENTS[SIDE[revoke.seat]]
        short = self._gain_of(innocent, baseline - final)
        if short <= 0:
            return False, [say("equity.enough", side=innocent, count=final)]
        key = "defenders_gained" if revoke.waived else "short"
        sentences = [say(f"equity.{key}", side=innocent, count=short, final=final)]
        if self._gain_of(innocent, cost) <= 0:
            sentences.append(say("equity.later_play"))
        return True, sentences

    def _gain_of(self, side: Side, declarer_gain: int) -> int:
        return declarer_gain if side == self._declarers else -declarer_gain

    def _baseline(self, ruled: RuledRevoke) -> int:
        """What the board would have come to without this revoke."""
        revoke = ruled.revoke
        if TransferReason.BOTH_SIDES in ruled.exemptions:
            return self._without(self._standing[0].revoke)
        # The earlier revokes would still have been paid for, out of the tricks of that other play.
        total = self._without(revoke)
        winners = self._winners(revoke)
        left, ours = TRICKS - len(winners), total - winners.count(self._declarers)
        winners += [self._declarers] * ours + [OPPONENTS[self._declarers]] * (left - ours)
        earlier = self._standing[: self._standing.index(ruled)]
        charges = [self._charge(each.revoke) for each in earlier if each.charged]
        paid = zip(charges, share_out(charges, winners), strict=True)
        return total - sum(self._gain_of(SIDE[charge.seat], each.tricks) for charge, each in paid)

    def _charge(self, revoke: Revoke) -> Charge:
        seat, number = revoke.seat, revoke.trick
        return Charge(seat, number, self._tricks[number - 1]["winner"] == seat)

    def _without(self, revoke: Revoke) -> int:
        """The double-dummy total just before the revoke."""
        card = _card(revoke)
        if not self._stands(revoke):
            raise Unavailable("corrected")
        if card not in self._before:
            self._before[card] = self._total(revoke, self._position(revoke))
        return self._before[card]

    def _position(self, revoke: Revoke) -> SolverPosition:
        """The position just before the revoke."""
        seat, card = play = revoke.seat, _card(revoke)
        gone = {each for _, each in self._plays[: self._plays.index(play)]}
        hands = {s: [each for each in hand if each not in gone] for s, hand in self._dealt.items()}
        trick = self._tricks[revoke.trick - 1]
        so_far = {who: each for who, each in plays_of(trick) if each in gone}
        order: Sequence[Seat] = ROTATION[trick["leader"]][: len(so_far) + 1]
        in_turn = {*so_far} == {*order[:-1]} and order[-1] == seat
        if not in_turn or len(gone) != len(SEATS) * (revoke.trick - 1) + len(so_far):
            raise Unavailable("irregular_play")
        # A solver knows one duty, to follow suit, and would let the offender shirk any other again.
        led = trick["cards"][0][0]
        if card[0] == led or not any(each[0] == led for each in hands[seat]):
            raise Unavailable("other_duty")
        return SolverPosition(
            self._strain, order[0], tuple(so_far[who] for who in order[:-1]), hands
        )

    def _winners(self, revoke: Revoke) -> list[Side]:
        return [
            SIDE[seat] for trick in self._tricks[: revoke.trick - 1] if (seat := trick["winner"])
        ]

    def _total(self, revoke: Revoke, position: SolverPosition) -> int:
        winners = self._winners(revoke)
        if not position.trick:
            winners.append(SIDE[position.leader])
        taken = self._solve(position) if position.tricks_left else 0
        ours = taken if SIDE[position.turn] == self._declarers else position.tricks_left - taken
        return winners.count(self._declarers) + ours
