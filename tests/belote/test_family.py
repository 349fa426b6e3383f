"""A game with only its own auction, contract and scoring gets the rest from the family."""

from dataclasses import dataclass
from typing import NamedTuple

from arbitre.belote import coinche
from arbitre.belote.auction import BeloteAuction
from arbitre.belote.options import BeloteRules
from arbitre.belote.reported import ReportedResult, score_reported
from arbitre.belote.score_items import ScoreItems
from arbitre.belote.setup import BeloteSetup
from arbitre.belote.table import BeloteTable
from arbitre.core.events import Call, Play
from arbitre.core.fold import record
from arbitre.core.rulesets import Cited
from tests.belote.tables import HANDS, WHOLE


@dataclass(frozen=True, kw_only=True, eq=False)
class FirstCallRules(BeloteRules):
    game = "first_call"


class Take(NamedTuple):
    taker: str
    strain: str
    goal = "points"

    @property
    def bid(self):
        return self.strain

    def report(self):
        return {"code": self.strain, "declarer": self.taker, "strain": self.strain}


class FirstCallTakes(BeloteAuction):
    def call(self, event):
        self.contract, self.closed = Take(self.turn, event.call), True

    def next(self, used):
        return {"seat": self.turn, "calls": list("SHDC")}


class FirstCall(NamedTuple):
    """The first player names trumps. The takers score their points, and each side its bonuses."""

    rules: FirstCallRules

    def auction(self, setup, used, findings, assumptions):
        return FirstCallTakes(self.rules, used, setup.dealer, findings, assumptions)

    def stated_contract(self, used, code, taker):
        return Take(taker, code)

    def score(self, used, outcome):
        score = ScoreItems(self.rules, used, outcome, made=True)
        score.add("trick_points", score.takers, outcome.taker_points)
        score.add_bonuses(at_risk=False)
        return score.result()


def first_call():
    values = {
        name: Cited((allowed.choices or [allowed.minimum])[0], "1", "text")
        for name, allowed in FirstCallRules.options().items()
    }
    values["belote"] = Cited("either_side", "2", "text")
    return FirstCall(FirstCallRules.build("first-call", values))


def test_another_game_is_played_and_counted_on_the_shared_table():
    hands = {seat: hand.split() for seat, hand in HANDS.items()}
    table = BeloteTable(first_call(), BeloteSetup(dealer="W", hands=hands))
    record(table, [Call(call="H"), *(Play(card=card) for card in WHOLE.split())])
    ruling = table.judge()
    assert (ruling["findings"], ruling["result"]["score"]) == ([], {"NS": 116 + 20, "EW": 0})


def test_another_game_scores_a_reported_deal():
    deal = ReportedResult(contract="H", declarer="E", defence_points=62, belote="NS")
    assert score_reported(first_call(), deal)["score"] == {"NS": 20, "EW": 100}


def test_the_shared_options_hold_nothing_of_coinches_auction_or_score():
    rules = coinche.GAME.rules
    own = {name for name in rules.options() if rules.group_of(name) in ("auction", "score")}
    own |= {"belote_counts_for_bid", "belote_helps_from", "annonces_count_for_bid"}
    assert list(FirstCallRules.options()) == [name for name in rules.options() if name not in own]
