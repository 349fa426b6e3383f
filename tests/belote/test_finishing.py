"""A result that finishes a deal in progress keeps to what is on record."""

import pytest

from tests.belote.tables import CONTREE, FFB, HANDS, WHOLE, acts, event, pair, result, sheet
from tests.support.client import codes

DEALT = event("deal", dealer="W")


def playing(contract, cards=""):
    return [DEALT | {"contract": contract, "declarer": "N"}, *acts("card", cards)]


@pytest.mark.parametrize(
    ("log", "stated", "field"),
    [
        pytest.param(
            [DEALT, *acts("call", "100H X")],
            result("100H", "N", 110),
            "contract",
            id="coinche dropped",
        ),
        pytest.param(
            [DEALT, *acts("call", "100H X")],
            result("110S", "E", 110),
            "contract",
            id="bid after a coinche",
        ),
        pytest.param(
            [DEALT, *acts("call", "100H X")],
            result("100HX", "S", 110),
            "declarer",
            id="another taker",
        ),
        pytest.param(
            [DEALT, *acts("call", "80H 120S")], result("80H", "N", 110), "contract", id="lower bid"
        ),
        pytest.param(
            playing("capotH", "S7 SA S8 S9"),
            result("capotH", "N", 162, declarer_tricks=8),
            "declarer_tricks",
            id="capot after a lost trick",
        ),
        pytest.param(
            playing("capotNT", "S7 SA S8 S9"),
            result("capotNT", "N", 150),
            "declarer_points",
            id="points lost at sans atout",
        ),
        pytest.param(
            playing("80H", "S7 SA S8 S9"),
            result("80H", "N", 152),
            "declarer_points",
            id="points lost in a suit",
        ),
    ],
)
def test_it_cannot_undo_a_call_or_a_trick(api, log, stated, field):
    at, _ = api.refusal("/v1/coinche/sheet", {"events": [*log, stated]})
    assert at == f"/events/{len(log)}/{field}"


@pytest.mark.parametrize(
    ("calls", "contract", "points"),
    [
        pytest.param("100H X", "100HXX", 400, id="to a surcoinche"),
        pytest.param("80H", "110H", 110, id="to a higher bid"),
    ],
)
def test_an_open_auction_may_have_gone_on(api, calls, contract, points):
    state = sheet(api, DEALT, *acts("call", calls), result(contract, "N", 110))
    assert pair(state["totals"]) == (points, 0)


def test_it_keeps_the_belote_and_annonces_that_it_does_not_mention(api):
    log = [*playing("100H"), event("annonce", "N", cards="SA SK SQ"), event("belote", "N")]
    (line,) = sheet(api, *log, result("100H", "N", 90), rules=FFB)["deals"]
    assert pair(line["score"]) == (100 + 90 + 20 + 20, 70)
    assert "bonuses_on_record" in codes(line["assumptions"])
    overruled = sheet(api, *log, result("100H", "N", 90, belote=[], annonces={}), rules=FFB)
    assert pair(overruled["totals"]) == (0, 260)


def test_it_pays_a_false_annonce(api):
    log = [*playing("80H"), event("annonce", "E", cards="SJ HJ DJ CJ"), *acts("card", "HJ")]
    recorded = sheet(api, *log, result("80H", "N", 100), rules=FFB)
    told = sheet(api, result("80H", "N", 100, false_annonces={"EW": 200}), rules=FFB)
    assert pair(recorded["totals"]) == pair(told["totals"]) == (80 + 100 + 200, 60)


def test_it_owns_up_to_the_reading_behind_a_renonce(api):
    (line,) = sheet(api, *playing("80H", "SA HJ D7 S7 H7 H8"), result("80H", "N", 100))["deals"]
    assert pair(line["score"]) == (0, 0)
    assert {"undertrump", "found_late"} <= set(codes(line["assumptions"]))


def test_an_annonce_that_it_reports_as_false_does_not_also_score(api):
    log = [*playing("80H"), event("annonce", "E", cards="SJ HJ DJ CJ")]
    state = sheet(api, *log, result("80H", "N", 100, false_annonces={"EW": 200}), rules=FFB)
    assert pair(state["totals"]) == (380, 60)


@pytest.mark.parametrize(
    ("tricks", "said", "counts"),
    [
        pytest.param(0, None, True, id="neither card played"),
        pytest.param(1, "belote", True, id="one card and belote"),
        pytest.param(1, "rebelote", False, id="one card and the wrong word"),
        pytest.param(1, "nothing", False, id="one card in silence"),
        pytest.param(2, None, True, id="both cards and no report"),
        pytest.param(2, "belote", False, id="both cards and one word"),
        pytest.param(2, "both", True, id="both cards and both words"),
    ],
)
def test_souths_belote_counts_unless_it_is_too_late_to_call_it(api, tricks, said, counts):
    dealt, *cards = playing("130H", " ".join(WHOLE.split()[: 4 * tricks]))
    words = [event("belote", "S", said=said)] if said else []
    log = dealt | {"hands": HANDS}, *cards, *words, result("130H", "N", 116)
    assert pair(sheet(api, *log, rules=CONTREE)["totals"])[0] == (270 if counts else 0)


def test_one_belote_called_in_two_ways_is_one_belote(api):
    words = event("belote", "N", said="belote", suit="H"), event("belote", "N", said="rebelote")
    state = sheet(api, *playing("100AT"), *words, result("100AT", "N", 90), rules=FFB)
    assert codes(state["deals"][0]["result"]["items"]).count("belote") == 1


def test_a_count_that_no_tricks_add_up_to_is_scored_and_queried(api):
    for points, queried in ((161, True), (160, False)):
        (line,) = sheet(api, result("160H", "N", points))["deals"]
        assert ("points_as_given" in codes(line["assumptions"])) is queried


@pytest.mark.parametrize(
    ("contract", "total", "slips"), [("80HX", 160, []), ("80HXX", 320, []), ("80H", 80, ["S"])]
)
def test_a_coinched_result_makes_a_bare_coinche_the_defences(api, contract, total, slips):
    """Either opponent may coinche out of turn (I.6). It doubles the score (II.3, II.4)."""
    made = event("result", contract=contract, declarer="N", made=True)
    state = sheet(api, event("deal", dealer="W"), *acts("call", "80H pass X"), made)
    assert (state["totals"]["NS"], [each["seat"] for each in state["faults"]]) == (total, slips)
