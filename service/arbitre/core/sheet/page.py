"""The open page: the deal in progress, and what has been noted since it began."""

from collections.abc import Mapping
from typing import Any

from arbitre.core.assumptions import assumption
from arbitre.core.events import Event, Fault
from arbitre.core.fold import Impossible, Table
from arbitre.core.phrases import say
from arbitre.core.reports import Report
from arbitre.core.sheet.events import Amend, End, NewDeal, Result
from arbitre.core.sheet.ledger import Ledger


class OpenPage:
    def __init__(self, before: Ledger) -> None:
        self._before = before
        self._scorer = before.scorer
        self._setup: Report | None = None
        self._given: Mapping[str, Any] = {}
        self._table: Table | None = None
        self._reported: Report | None = None
        self._faults: list[Report] = []
        self._amends: list[Report] = []
        self._assumed: list[Report] = []
        self._ended = False
        # Whether the table still takes events: not once a result, or the game's end, overtakes it.
        self._playing = False

    def step(self, event: Event) -> None:
        if isinstance(event, NewDeal):
            self._setup = self._markings(event.details)
            self._given, game = event.details, self._scorer.game
            setup = game.setup(**{**event.details, **self._setup})
            self._table = game.table(self._scorer.rules, setup)
            self._playing = True
        elif isinstance(event, Result):
            self._setup = self._markings({**self._given, **event.details})
            if self._table:
                self._reported = self._scorer.finishing(self._table, self._setup, event.details)
            else:
                self._reported = self._scorer.reported(self._setup, event.details)
            self._playing = False
        elif isinstance(event, Amend):
            self._amend(dict(event.details))
        elif isinstance(event, End):
            # A deal that was played out can still be put right after the game.
            self._playing = self._playing and (self._ended or self._has_deal())
            self._ended = True
        elif self._ended and (type(event) is Fault or not self._playing):
            raise Impossible(say("sheet.game_over"))
        elif self._table and self._playing:
            self._table.step(event)
        elif type(event) is Fault:  # A game's own kind of fault is part of a deal's play.
            self._faults.append(event.as_json())
        else:
            raise Impossible(say("sheet.no_deal"))

    def _markings(self, given: Mapping[str, Any]) -> Report:
        carry = self._before.carry
        setup = self._scorer.setup(carry, given)
        known = given.get("dealer") or carry["dealer"]
        self._assumed = [] if known else [assumption("dealer", seat=setup["dealer"])]
        return setup

    def _has_deal(self) -> bool:
        return self.report([])[0]["deal"] is not None

    def _amend(self, fields: dict[str, Any]) -> None:
        number, finished = fields.pop("deal"), len(self._before.deals)
        if number <= finished:
            setup = self._before.setup_of(number)
        elif number == finished + 1 and self._setup and self._has_deal():
            setup, self._playing = self._setup, False
        else:
            raise Impossible(say("sheet.no_such_deal", number=number), "deal")
        deal = {"entered": "result", "findings": [], **self._scorer.reported(setup, fields)}
        self._amends.append({"number": number, "deal": deal})

    def report(self, seqs: list[int]) -> tuple[Report, Report | None]:
        """The page as it would be frozen now, and the ruling on its deal if that is unfinished."""
        ruling = self._table.judge() if self._table else None
        findings = ruling["findings"] if ruling else []
        if ruling and self._assumed:
            ruling["assumptions"] = self._assumed + ruling["assumptions"]
        deal = None
        if self._reported:
            deal = {"entered": "result", "findings": findings, **self._reported}
            # What was ruled on the calls and cards still bears on the score.
            on_record = ruling and (findings or ruling["tricks"])
            earlier = ruling["assumptions"] if ruling and on_record else self._assumed
            fresh = [each for each in deal["assumptions"] if each not in earlier]
            deal["assumptions"] = earlier + fresh
            if ruling:
                as_reported = ruling | {"contract": deal["contract"]}
                deal = self._scorer.played(self._given, as_reported) | deal
        elif ruling and ruling["phase"] == "complete":
            kept = ("contract", "result", "findings", "assumptions")
            deal = {"entered": "cards", **{field: ruling[field] for field in kept}}
            deal |= self._scorer.played(self._given, ruling)
        page = {
            "seqs": seqs,
            "setup": self._setup,
            "deal": deal,
            "findings": [] if deal else findings,
            "faults": self._faults[:],
            "amends": self._amends[:],
            "ended": self._ended,
        }
        return page, None if deal else ruling
