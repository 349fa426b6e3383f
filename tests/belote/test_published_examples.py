"""Figures from rulebooks' worked examples and other scorers' tests, each under its source's rules.

The sources are pagat.com, Board Game Arena (drasill/bga-coinche), lacontree.free.fr, exoty.com,
wikir.pet, StephaneBg/ScoreIt, sebastien-perpignane/cardgame, slim0/contree and Oliboy50/coinche.
Those of the FFB, Cannes, Wikipedia and belotecontree.free.fr are known only as the rules survey of
Avo-k/colver quotes them.
"""

import pytest

from tests.belote.tables import CONTREE, FFB, pair, result, score, sheet


def table(preset, **house_rules):
    return {"rules": preset, "house_rules": house_rules}


BID_ONLY = {"made_contract": "bid", "failed_contract": 0, "failure_adds_bid": True}
TABLES = {
    "pagat": table("pagat"),
    "pagat, all doubled": table("pagat", coinched_failure="all_multiplied"),
    "pagat, bid only": table("pagat", **BID_ONLY),
    "pagat, no undertrump": table("pagat", undertrump=False),
    "pagat, relaxed": table("pagat", rise_over_partner_on_trump_lead=False),
    "pagat, annonces": table("pagat", annonces=True),
    "bga": table("pagat", rounding="none"),
    "lacontree": table(CONTREE),
    "exoty": table(FFB, rounding="none"),
    "wikirp": table(CONTREE, rounding="takers_six_defence_seven"),
    "ffb site": table(FFB),
    "cannes, last deal": table(CONTREE, rounding="none"),
    "wikipedia": table(CONTREE),
    "belotecontree": table(CONTREE),
    "scoreit": table(
        FFB,
        rounding="none",
        failed_contract=162,
        coinched_points="as_played",
        bonuses_multiplied=False,
    ),
    "perpignane": table(
        CONTREE,
        made_contract="points",
        failure_adds_bid=False,
        sweep_points=250,
        defence_sweep=True,
        undertrump=True,
    ),
    "slim0": table("lanespirit", **BID_ONLY),
    "oliboy": table(FFB),
}
BELOTE, TIERCE = {"belote": "NS"}, {"annonces": {"NS": 20}}
EVERY_TRICK, NO_TRICK = {"declarer_tricks": 8}, {"declarer_tricks": 0}
# For a source that says only how the contract went.
TOO_FEW, ENOUGH = 40, 130


# None stands for a score that the source does not give.
@pytest.mark.parametrize(
    ("source", "contract", "points", "more", "made", "takers", "defence"),
    [
        pytest.param(
            "pagat",
            "100HX",
            TOO_FEW,
            BELOTE,
            False,
            20,
            360,
            id="pagat: coinched failure keeps the belote",
        ),
        pytest.param(
            "pagat",
            "capotH",
            None,
            EVERY_TRICK | BELOTE,
            True,
            520,
            None,
            id="pagat: capot with belote",
        ),
        pytest.param(
            "pagat, all doubled",
            "100HX",
            TOO_FEW,
            {},
            False,
            None,
            520,
            id="pagat: coinched failure all doubled",
        ),
        pytest.param(
            "pagat, bid only", "100H", ENOUGH, {}, True, 100, 0, id="pagat: bid alone made"
        ),
        pytest.param(
            "pagat, bid only",
            "100HX",
            TOO_FEW,
            {},
            False,
            0,
            200,
            id="pagat: bid alone coinched and failed",
        ),
        pytest.param("bga", "100H", 122, {}, True, 222, 40, id="bga: points and bid"),
        pytest.param("bga", "100H", 80, BELOTE, True, None, None, id="bga: made by the belote"),
        pytest.param("lacontree", "110H", 113, {}, True, 220, None, id="lacontree: rounded down"),
        pytest.param(
            "lacontree", "80H", 79, {}, False, None, None, id="lacontree: one point short"
        ),
        pytest.param("exoty", "80H", 152, BELOTE, True, 252, None, id="exoty: 80 with belote"),
        pytest.param("exoty", "130H", 152, BELOTE, True, 302, None, id="exoty: 130 with belote"),
        pytest.param("wikirp", "80H", 126, {}, True, 80 + 130, 30, id="wikirp: rounded to tens"),
        pytest.param(
            "ffb site", "100H", 83, TIERCE, True, None, None, id="ffb site: made by a tierce"
        ),
        pytest.param(
            "cannes, last deal", "100H", 104, {}, True, 204, 58, id="cannes: last deal not rounded"
        ),
        pytest.param(
            "wikipedia",
            "90H",
            TOO_FEW,
            BELOTE,
            False,
            0,
            270,
            id="wikipedia: takers lose their belote",
        ),
        pytest.param(
            "wikipedia",
            "90H",
            TOO_FEW,
            {"belote": "EW"},
            False,
            0,
            270,
            id="wikipedia: defence keeps its belote",
        ),
        pytest.param(
            "belotecontree",
            "100H",
            76,
            BELOTE,
            False,
            None,
            None,
            id="belotecontree: short despite the belote",
        ),
        pytest.param("scoreit", "120H", 130, {}, True, 250, 32, id="scoreit: made"),
        pytest.param(
            "scoreit", "120H", 110, BELOTE, True, 250, 52, id="scoreit: made by the belote"
        ),
        pytest.param("scoreit", "120H", 110, {}, False, 0, 282, id="scoreit: failed"),
        pytest.param(
            "scoreit", "140H", 110, BELOTE, False, 20, 302, id="scoreit: failed keeping the belote"
        ),
        pytest.param(
            "scoreit", "150H", 110, TIERCE, False, 0, 332, id="scoreit: failed losing a tierce"
        ),
        pytest.param("scoreit", "140H", 162, EVERY_TRICK, True, 392, 0, id="scoreit: unbid capot"),
        pytest.param("scoreit", "120HX", 130, {}, True, 500, 32, id="scoreit: coinched"),
        pytest.param(
            "scoreit", "120HXX", 110, {}, False, 0, 1128, id="scoreit: surcoinched failure"
        ),
        pytest.param("perpignane", "80H", 90, {}, True, 90, 70, id="perpignane: points alone"),
        pytest.param(
            "perpignane", "100H", 106, {}, True, 110, 60, id="perpignane: points rounded up"
        ),
        pytest.param(
            "perpignane", "110H", 106, {}, False, 0, 160, id="perpignane: failed before rounding"
        ),
        pytest.param("perpignane", "80HX", 100, {}, True, 320, 0, id="perpignane: coinched"),
        pytest.param("perpignane", "80HXX", 100, {}, True, 640, 0, id="perpignane: surcoinched"),
        pytest.param(
            "perpignane", "160H", 162, EVERY_TRICK, True, 250, 0, id="perpignane: unbid capot"
        ),
        pytest.param(
            "perpignane", "80H", 0, NO_TRICK, False, 0, 250, id="perpignane: takers win no trick"
        ),
        pytest.param("perpignane", "capotH", 100, {}, False, 0, 500, id="perpignane: failed capot"),
        pytest.param("slim0", "capotH", None, EVERY_TRICK, True, 250, 0, id="slim0: capot"),
        pytest.param(
            "slim0", "capotHX", None, NO_TRICK, False, None, 500, id="slim0: coinched failed capot"
        ),
    ],
)
def test_a_published_score(api, source, contract, points, more, made, takers, defence):
    answer = score(api, contract, declarer_points=points, **more, **TABLES[source])
    assert answer["made"] is made
    assert takers in (None, answer["score"]["NS"])
    assert defence in (None, answer["score"]["EW"])


@pytest.mark.parametrize(
    ("source", "trick", "hand", "legal"),
    [
        pytest.param("pagat", "CT H9", "HT S7", "HT", id="pagat: must undertrump"),
        pytest.param("pagat, no undertrump", "CT H9", "HT S7", "HT S7", id="pagat: may discard"),
        pytest.param("pagat, relaxed", "H9 H7", "HJ H8", "HJ H8", id="pagat: need not rise"),
        pytest.param("perpignane", "DJ", "C7 CA HA", "HA", id="perpignane: must ruff"),
        pytest.param("perpignane", "DJ HT", "C7 CA H8 HA", "HA", id="perpignane: must overtrump"),
        pytest.param("perpignane", "DJ HT", "C7 CA H8", "H8", id="perpignane: must undertrump"),
        pytest.param(
            "perpignane",
            "DJ DA D8",
            "C7 CA SA H8",
            "C7 CA SA H8",
            id="perpignane: partner is winning",
        ),
        pytest.param("perpignane", "DJ HT H7", "C7 DT SA H8", "DT", id="perpignane: must follow"),
    ],
)
def test_published_legal_cards_with_hearts_as_trumps(api, source, trick, hand, legal):
    body = {"strain": "H", "trick": trick.split(), "hand": hand.split(), **TABLES[source]}
    assert set(api.post("/v1/coinche/legal-cards", body)["cards"]) == set(legal.split())


@pytest.mark.parametrize(
    ("source", "contract", "cards", "winner"),
    [
        pytest.param("bga", "80C", "HA HK DK CT", "W", id="bga: a ruff wins"),
        pytest.param("slim0", "capotAT", "HK DJ C7 C8", "N", id="slim0: no ruff at tout atout"),
        pytest.param("slim0", "capotNT", "H7 SA C7 C8", "N", id="slim0: no ruff at sans atout"),
    ],
)
def test_a_published_trick(api, source, contract, cards, winner):
    deal = {"dealer": "W", "contract": contract, "declarer": "N", "cards": cards.split()}
    assert api.coinche(**deal, **TABLES[source])["tricks"][0]["winner"] == winner


@pytest.mark.parametrize(
    ("source", "contract", "winners", "losers", "points"),
    [
        pytest.param(
            "pagat, annonces",
            "80D",
            ["SK SQ SJ ST S9"],
            ["HQ HJ HT H9 H8 H7"],
            100,
            id="pagat: higher top card",
        ),
        pytest.param(
            "oliboy", "80H", ["HA HK HQ"], ["SA SK SQ"], 20, id="oliboy: trumps break a tie"
        ),
        pytest.param(
            "oliboy", "80NT", ["HA HK HQ", "SA SK SQ"], [], 20 + 20, id="oliboy: two tierces"
        ),
    ],
)
def test_published_annonces(api, source, contract, winners, losers, points):
    shown = {"NS": [run.split() for run in winners], "EW": [run.split() for run in losers]}
    items = score(api, contract, declarer_points=ENOUGH, annonces=shown, **TABLES[source])["items"]
    (item,) = [each for each in items if each["code"] == "annonces"]
    assert (item["side"], item["points"]) == ("NS", points)


def test_rounding_wins_the_game_in_the_federations_example(api):
    # 1000 + 500 + 270.
    before = [result(code, "N", 162, declarer_tricks=8) for code in ("capotHX", "capotH")]
    before.append(result("130H", "N", 140))
    assert pair(sheet(api, *before, rules=CONTREE)["totals"])[0] == 1770
    state = sheet(api, *before, result("110H", "N", 117), rules=CONTREE)
    assert (state["totals"]["NS"], state["winner"]) == (2000, "NS")
