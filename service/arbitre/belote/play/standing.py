"""The renonces that nobody caught in time, and what the table has said of them (IV.3)."""

from arbitre.belote.faults.late import stops_deal
from arbitre.belote.options import BeloteRules
from arbitre.belote.play.laid_cards import LaidCards
from arbitre.belote.play.renonces import Renonce
from arbitre.core.cards import Card
from arbitre.core.findings import Facts, Finding, finding
from arbitre.core.fold import Impossible
from arbitre.core.phrases import say, speech
from arbitre.core.rulesets import OptionsUsed
from arbitre.core.seats import SIDE, Seat


class StandingRenonces:
    def __init__(self, rules: BeloteRules, used: OptionsUsed, cards: LaidCards) -> None:
        self._rules = rules
        self._used = used
        self._cards = cards
        self._play = cards.play
        self.noticed: set[Card] = set()
        self._described: set[Card] = set()  # By a report, which is then no second fault.
        # For each complaint about an earlier renonce, the cards that it could be about.
        self.complaints: list[set[Card]] = []
        # By player and trick, a reported renonce that no card has been found for.
        self.unplaced: dict[tuple[Seat, int], Finding] = {}
        # Those that the table put right after the next card, and whether that was still in time.
        self.mended: list[tuple[Renonce, bool]] = []
        # By code and card, those that were caught at once and left on the table.
        self.left: set[tuple[str, Card]] = set()
        self.challenged: set[Card] = set()  # Complained of at once, and kept by their players.

    def proved(self) -> list[Renonce]:
        """The renonces so far, without citing the options behind them."""
        return self._standing(OptionsUsed(self._rules))

    def _standing(self, used: OptionsUsed) -> list[Renonce]:
        renonces = self._cards.renonces(used)
        if not self.left:
            return renonces
        return [each for each in renonces if (each.code, each.card) not in self.left]

    def point_out(self, renonces: list[Renonce]) -> bool:
        """Say whether any of these had not been pointed out yet."""
        fresh = [each for each in renonces if each.card not in self.noticed]
        self.noticed.update(each.card for each in fresh)
        if any(each.trick == len(self._play.tricks) for each in fresh):
            self._used.cite(self._rules.faults.caught_at_once)
        return bool(fresh)

    def notice(self, seat: Seat | None) -> bool:
        """Note a player's renonces, or anyone's, as seen, and say whether the cards prove any."""
        renonces = self.proved()
        cards = {each.card for each in renonces if seat in (None, each.seat)}
        self.noticed |= cards
        self._described |= cards
        return bool(cards)

    def describe(self, renonces: list[Renonce]) -> None:
        self.point_out(renonces)
        self._described.update(each.card for each in renonces)

    def undescribed(self, seat: Seat) -> list[Renonce]:
        """His renonces that stand, and that no report has been about."""
        return [e for e in self.proved() if e.seat == seat and e.card not in self._described]

    def unnoticed_renonces(self) -> int:
        return sum(each.card not in self.noticed for each in self.proved())

    def await_proof(self, report: Finding) -> None:
        """Later cards may show that a reported renonce was its player's latest card."""
        seat = report["seat"]
        if his := [n for n, each in enumerate(self._play.tricks, 1) if seat in each.seats]:
            self.unplaced[seat, his[-1]] = report

    def late_findings(self, used: OptionsUsed) -> list[Finding]:
        """The renonces that stand, since nobody caught them in time."""
        renonces = self._standing(used)
        if not (renonces or self.complaints or self.mended):
            return []
        in_reach = () if self._play.finished else self._cards.in_reach()
        mended = self._mended_late(renonces)
        renonces = sorted([*mended, *renonces], key=lambda each: each.trick)
        noticed_cards = self._noticed_cards(renonces)
        findings = []
        for renonce in renonces:
            code, seat, card, trick, options, what, facts = renonce
            in_time = card in in_reach and renonce not in mended
            tense = "late_unless_caught" if in_time else "late"
            sanction = say(
                f"coinche.{tense}.{self._rules.faults.late_fault.value}", side=SIDE[seat]
            )
            kept = card in self.challenged and renonce not in mended
            why = "still_in_time" if in_time else "not_put_right" if kept else "late"
            link = say(f"coinche.renonce.{why}")
            options += (self._rules.faults.caught_at_once,) if renonce in mended else ()
            clauses = used.cite(*options, self._rules.faults.late_fault)
            message = (
                speech(what, sanction) if stops_deal(self._rules) else speech(what, link, sanction)
            )
            placed: Facts = {"trick": trick, **facts}
            reported = (seat, trick) in self.unplaced  # It takes that report's place, and code.
            found = finding("renonce" if reported else code, seat, clauses, message, **placed)
            noticed = card in noticed_cards or renonce in mended or reported
            findings.append(
                found | {"card": card, "fault": "renonce", "late": True, "noticed": noticed}
            )
        return findings

    def with_late(self, findings: list[Finding], late: list[Finding]) -> list[Finding]:
        """A reported renonce that the cards show to be late is one fault, and not also caught."""
        reports = [self.unplaced.get((each["seat"], each["trick"])) for each in late]
        return [each for each in findings if not any(each is one for one in reports)] + late

    def _mended_late(self, standing: list[Renonce]) -> list[Renonce]:
        """Those that were put right too late, but for any that the cards still show."""
        shown = {(each.card, each.trick) for each in standing}
        late = (each for each, in_time in self.mended if not in_time)
        return [each for each in late if (each.card, each.trick) not in shown]

    def findings_once_void(self) -> list[Finding]:
        """The renonces that were pointed out too late. They cost nothing when nobody scores."""
        renonces = self.proved()
        noticed = self._noticed_cards(renonces)
        seen = self._mended_late(renonces) + [each for each in renonces if each.card in noticed]
        return [
            finding(code, seat, self._used.cite(*options), what, trick=trick, card=card)
            for code, seat, card, trick, options, what, _ in seen
        ]

    def _noticed_cards(self, renonces: list[Renonce]) -> set[Card]:
        """A reading that puts a complaint down to an earlier renonce fits only if there is one."""
        faulty = [each.card for each in renonces] + [each.card for each, _ in self.mended]
        for cards in self.complaints:
            if cards.isdisjoint(faulty):
                raise Impossible(say("coinche.impossible.no_earlier_renonce"))
        return self.noticed.union(*self.complaints)
