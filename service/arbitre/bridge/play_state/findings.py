"""The irregularities found during the play, and the assumptions made on the way."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Unpack

from arbitre.bridge.clauses import Clause, cite
from arbitre.core.assumptions import Assumption, assumption
from arbitre.core.cards import Card
from arbitre.core.codes import FindingCode, PlayAssumption
from arbitre.core.findings import Facts, Finding, finding
from arbitre.core.phrases import Phrase, speech
from arbitre.core.seats import Seat


@dataclass(frozen=True, slots=True)
class NotedFinding:
    finding: Finding
    # The trick that was waiting for another card when this one came too soon, at no cost.
    # If that trick proves defective, the player was only going on, and the finding is dropped.
    waiting_trick: int | None = None
    opening: Phrase | None = None  # What happened, once the message also says what came of it.


@dataclass(slots=True)
class PlayFindings:
    noted: list[NotedFinding] = field(default_factory=list)
    # Dummy's remarks that are irregular only if another card follows them.
    if_play_goes_on: list[Finding] = field(default_factory=list)
    assumed: list[PlayAssumption] = field(default_factory=list)
    # With its trick, each bare card that the hands put out of turn, and that nobody remarked on.
    unremarked: dict[Card, int] = field(default_factory=dict)

    def add(
        self,
        code: FindingCode,
        seat: Seat,
        clauses: Iterable[Clause],
        message: Phrase,
        **facts: Unpack[Facts],
    ) -> int:
        """Note an irregularity, and give its index for ``conclude``."""
        return self.append(finding(code, seat, cite(*clauses), message, **facts))

    def append(self, found: Finding) -> int:
        self.noted.append(NotedFinding(found))
        return len(self.noted) - 1

    def conclude(self, index: int, clauses: Iterable[Clause], message: Phrase) -> None:
        """Add what came of an irregularity, in a copy: an earlier ruling may hold the old one."""
        noted = self.noted[index]
        found, opening = noted.finding.copy(), noted.opening or noted.finding["message"]
        found["clauses"] = list(dict.fromkeys([*found["clauses"], *cite(*clauses)]))
        found["message"] = speech(found["message"], message)
        self.noted[index] = replace(noted, finding=found, opening=opening)

    def restate(self, index: int, clauses: Iterable[Clause], message: Phrase) -> None:
        """As ``conclude``, in place of all that was cited and concluded before."""
        noted = self.noted[index]
        found = noted.finding.copy()
        found["clauses"], found["message"] = [], noted.opening or found["message"]
        self.noted[index] = replace(noted, finding=found)
        self.conclude(index, clauses, message)

    def excuse(self, index: int, clauses: Iterable[Clause], message: Phrase) -> None:
        """As ``restate``, but the first clause, which names the irregularity, is still cited."""
        named = self.noted[index].finding["clauses"][0]
        self.restate(index, clauses, message)
        self.noted[index].finding["clauses"].insert(0, named)

    def out_of_turn(self, card: Card, trick: int) -> int | None:
        """The finding on that card, if it came to that trick out of turn."""
        for index in reversed(range(len(self.noted))):
            found = self.noted[index].finding
            if (found["code"], found.get("card"), found.get("trick")) == (
                "out_of_turn",
                card,
                trick,
            ):
                return index
        return None

    def came_to(self, card: Card, trick: int) -> bool:
        """Whether that card came irregularly to that trick."""
        return any((each.get("card"), each.get("trick")) == (card, trick) for each in self.report())

    def latest_about(self, card: Card) -> int | None:
        about = [n for n, each in enumerate(self.noted) if each.finding.get("card") == card]
        return about[-1] if about else None

    def set_waiting_trick(self, index: int, number: int | None) -> None:
        self.noted[index] = replace(self.noted[index], waiting_trick=number)

    def excuse_early_cards(self, defective_trick: int) -> None:
        self.noted = [each for each in self.noted if each.waiting_trick != defective_trick]

    def play_goes_on(self) -> None:
        self.noted += map(NotedFinding, self.if_play_goes_on)
        self.if_play_goes_on.clear()

    def table_stopped(self, trick: int) -> None:
        """That bears out what the record says of this trick and of the one before."""
        self.unremarked = {card: at for card, at in self.unremarked.items() if at < trick - 1}

    def assume(self, code: PlayAssumption) -> None:
        if code not in self.assumed:
            self.assumed.append(code)

    def drop_assumption(self, code: PlayAssumption) -> bool:
        """Stop assuming something, and say whether it was assumed."""
        if assumed := code in self.assumed:
            self.assumed.remove(code)
        return assumed

    def report(self) -> list[Finding]:
        return [each.finding for each in self.noted]

    def assumptions(self) -> list[Assumption]:
        listed = [assumption(code) for code in self.assumed]
        charged = [each.get("card") for each in self.report() if each["code"] == "out_of_turn"]
        if any(card in self.unremarked for card in charged):
            listed.append(assumption("card_as_typed"))
        return listed
