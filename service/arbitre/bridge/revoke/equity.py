"""Law 64C: advice on whether the transfer makes up for a revoke. It never changes a ruling."""

from collections.abc import Callable, Sequence
from functools import cached_property

from arbitre.bridge.board import TRICKS
from arbitre.bridge.revoke.positions import Position, Unavailable, dealt_hands
from arbitre.bridge.revoke.transfer import Charge, equity_clause, share_out
from arbitre.core.cards import Card, Hands
from arbitre.core.phrases import Phrase, say, speech
from arbitre.core.reports import Report
from arbitre.core.seats import OPPONENTS, ROTATION, SEATS, SIDE, Seat, Side
from arbitre.core.tricks import plays_of

# The tricks still to come, the open one included, that the side on turn takes double dummy.
Solve = Callable[[Position], int]

_FIGURES = ("without_revoke", "after_revoke", "baseline", "review")
# The clauses of a revoke that pays if its side wins a trick, as opposed to one that is exempt.
_CHARGED = {"64A1", "64A2", "64B1"}


def advise(ruling: Report, hands: Hands, solve: Solve) -> None:
    """Add ``equity`` to each established revoke of a ruling."""
    revokes = [
        each for each in ruling["findings"] if each["code"] == "revoke" and each.get("established")
    ]
    if revokes:
        adviser = _Adviser(ruling, revokes, hands, solve)
        for revoke in revokes:
            revoke["equity"] = adviser.advice(revoke)


class _Adviser:
    """Every figure is declarer's total for the deal."""

    def __init__(self, ruling: Report, revokes: list[Report], hands: Hands, solve: Solve) -> None:
        self._tricks: list[Report] = ruling["tricks"]
        self._strain: str = ruling["contract"]["strain"]
        self._declarers = SIDE[ruling["contract"]["declarer"]]
        self._result: Report | None = ruling["result"]
        self._given = hands
        self._solve = solve
        self._plays = [play for trick in self._tricks for play in plays_of(trick)]
        # A card that was corrected is no longer where it was played.
        self._standing = sorted(
            (each for each in revokes if self._stands(each)),
            key=lambda each: self._plays.index((each["seat"], each["card"])),
        )
        self._before: dict[Card, int] = {}

    def _stands(self, revoke: Report) -> bool:
        trick = self._tricks[revoke["trick"] - 1 : revoke["trick"]]
        return any((revoke["seat"], revoke.get("card")) in plays_of(each) for each in trick)

    @cached_property
    def _dealt(self) -> Hands:
        return dealt_hands(self._given, self._plays)

    def advice(self, revoke: Report) -> Report:
        clause = equity_clause(revoke["clauses"])
        try:
            without = self._without(revoke)
            after = self._total(revoke, self._position(revoke).after(revoke["card"]))
            baseline = self._baseline(revoke, clause)
        except Unavailable as error:
            message = speech(say(f"equity.unavailable.{error.reason}"), say("equity.ruling_stands"))
            unknown = dict.fromkeys(_FIGURES)
            return {**unknown, "unavailable": error.reason, "clauses": [clause], "message": message}
        sentences = [say("equity.figures", count=without, after=after)]
        if clause == "64C2(b)":
            sentences.append(say("equity.neither_revoke", count=baseline))
        elif baseline != without:
            sentences.append(say("equity.earlier_transfer", count=baseline))
        review, verdict = self._verdict(revoke, baseline, cost=without - after)
        return {
            **dict(zip(_FIGURES, (without, after, baseline, review), strict=True)),
            "clauses": ["43B3" if "43B3" in revoke["clauses"] else clause],
            "message": speech(*sentences, *verdict, say("equity.only_advice")),
        }

    def _verdict(
        self, revoke: Report, baseline: int, cost: int
    ) -> tuple[bool | None, list[Phrase]]:
        if self._result is None:
            return None, [say("equity.play_goes_on")]
        if self._result.get("adjusted"):
            return None, [say("equity.adjusted")]
        final = self._result["declarer_tricks"]
        innocent = OPPONENTS[SIDE[revoke["seat"]]]
        short = self._for(innocent, baseline - final)
        if short <= 0:
            return False, [say("equity.enough", side=innocent, count=final)]
        key = "defenders_gained" if "43B3" in revoke["clauses"] else "short"
        sentences = [say(f"equity.{key}", side=innocent, count=short, final=final)]
        if self._for(innocent, cost) <= 0:
            sentences.append(say("equity.later_play"))
        return True, sentences

    def _for(self, side: Side, declarer_gain: int) -> int:
        return declarer_gain if side == self._declarers else -declarer_gain

    def _baseline(self, revoke: Report, clause: str) -> int:
        """What the board would have come to without this revoke."""
        if clause == "64C2(b)":
            return self._without(self._standing[0])
        # The earlier revokes would still have been paid for, out of the tricks of that other play.
        total = self._without(revoke)
        winners = self._winners(revoke)
        left, ours = TRICKS - len(winners), total - winners.count(self._declarers)
        winners += [self._declarers] * ours + [OPPONENTS[self._declarers]] * (left - ours)
        earlier = self._standing[: self._standing.index(revoke)]
        charges = [self._charge(each) for each in earlier if _CHARGED.intersection(each["clauses"])]
        paid = zip(charges, share_out(charges, winners), strict=True)
        return total - sum(self._for(SIDE[charge.seat], each.tricks) for charge, each in paid)

    def _charge(self, revoke: Report) -> Charge:
        seat, number = revoke["seat"], revoke["trick"]
        return Charge(seat, number, self._tricks[number - 1]["winner"] == seat)

    def _without(self, revoke: Report) -> int:
        if revoke not in self._standing:
            raise Unavailable("corrected" if "card" in revoke else "irregular_play")
        if revoke["card"] not in self._before:
            self._before[revoke["card"]] = self._total(revoke, self._position(revoke))
        return self._before[revoke["card"]]

    def _position(self, revoke: Report) -> Position:
        """Just before the card."""
        seat, card = play = revoke["seat"], revoke["card"]
        gone = {each for _, each in self._plays[: self._plays.index(play)]}
        hands = {s: [each for each in hand if each not in gone] for s, hand in self._dealt.items()}
        trick = self._tricks[revoke["trick"] - 1]
        so_far = {who: each for who, each in plays_of(trick) if each in gone}
        order: Sequence[Seat] = ROTATION[trick["leader"]][: len(so_far) + 1]
        in_turn = {*so_far} == {*order[:-1]} and order[-1] == seat
        if not in_turn or len(gone) != len(SEATS) * (revoke["trick"] - 1) + len(so_far):
            raise Unavailable("irregular_play")
        # A solver knows one duty, to follow suit, and would let the offender shirk any other again.
        led = trick["cards"][0][0]
        if card[0] == led or not any(each[0] == led for each in hands[seat]):
            raise Unavailable("other_duty")
        return Position(self._strain, order[0], tuple(so_far[who] for who in order[:-1]), hands)

    def _winners(self, revoke: Report) -> list[Side]:
        return [SIDE[trick["winner"]] for trick in self._tricks[: revoke["trick"] - 1]]

    def _total(self, revoke: Report, position: Position) -> int:
        winners = self._winners(revoke)
        if not position.trick:
            winners.append(SIDE[position.leader])
        taken = self._solve(position) if position.tricks_left else 0
        ours = taken if SIDE[position.turn] == self._declarers else position.tricks_left - taken
        return winners.count(self._declarers) + ours
