import pytest

from tests.support.client import assumed, codes


def auction(api, calls):
    return api.post("/v1/coinche/auction", {"dealer": "W", "calls": calls.split()})


@pytest.mark.parametrize(
    ("calls", "phase", "contract", "taker"),
    [
        pytest.param("80H P P P", "auction", "80H", "N", id="three passes leave the bidder a turn"),
        pytest.param("80H P P P P", "play", "80H", "N", id="four passes close"),
        pytest.param("80H P P P 90H P P P P", "play", "90H", "N", id="raising oneself"),
        pytest.param("P 80S P P 90H P P P P", "play", "90H", "N", id="bidding after a pass"),
        pytest.param("80H P 90H P P P P", "play", "90H", "S", id="the last bidder takes"),
        pytest.param("capotAT P P P P", "play", "capotAT", "N", id="tout atout capot"),
        pytest.param("80H W:X", "auction", "80HX", "N", id="coinche out of turn"),
        pytest.param("80H P P P E:X P P", "play", "80HX", "N", id="coinche after passing"),
        pytest.param("80H X P P P", "play", "80HX", "N", id="passes written round the table"),
        pytest.param("80H X S:P W:P", "auction", "80HX", "N", id="a defender's pass is idle"),
        pytest.param("80H X N:P S:P", "play", "80HX", "N", id="takers answer in any order"),
        pytest.param("capotS X N:XX", "play", "capotSXX", "N", id="a surcoinche closes"),
        pytest.param("80H X P XX", "play", "80HXX", "N", id="the second taker surcoinches"),
    ],
)
def test_a_legal_auction(api, calls, phase, contract, taker):
    ruling = auction(api, calls)
    assert (ruling["legal"], ruling["phase"]) == (True, phase)
    assert (ruling["contract"]["code"], ruling["contract"]["declarer"]) == (contract, taker)


@pytest.mark.parametrize(
    ("calls", "code", "seat", "clause"),
    [
        pytest.param("80H 80S", "insufficient_bid", "E", "I.1", id="same level"),
        pytest.param("capotH capotNT", "insufficient_bid", "E", "I.1", id="capot over capot"),
        pytest.param("70H", "inadmissible_bid", "N", "II.2", id="below the lowest bid"),
        pytest.param("85H", "inadmissible_bid", "N", "I.1", id="not a multiple of ten"),
        pytest.param("170H", "inadmissible_bid", "N", "I.1", id="above the highest bid"),
        pytest.param("generaleH", "inadmissible_bid", "N", "I.1", id="generale"),
        pytest.param("80NT", "inadmissible_bid", "N", "I.5", id="sans atout"),
        pytest.param("80H X 90H", "inadmissible_bid", "S", "I.7", id="bid after a coinche"),
        pytest.param("80H P X", "inadmissible_double", "S", "I.6", id="coinche of partner"),
        pytest.param("80H X W:X", "inadmissible_double", "W", "I.6", id="second coinche"),
        pytest.param(
            "80H S:XX", "inadmissible_redouble", "S", "I.7", id="surcoinche with no coinche"
        ),
        pytest.param("80H S:90H", "out_of_turn", "S", "I.4", id="bid out of turn"),
        pytest.param(
            "80H P P P P E:X", "call_after_auction", "E", "I.4", id="coinche after the close"
        ),
    ],
)
def test_an_illegal_call_is_recorded(api, calls, code, seat, clause):
    (finding,) = auction(api, calls)["findings"]
    assert (finding["code"], finding["seat"]) == (code, seat)
    assert clause in finding["clauses"]


def test_four_opening_passes_score_nothing(api):
    ruling = auction(api, "P P P P")
    assert (ruling["phase"], ruling["result"]["score"]) == ("complete", {"NS": 0, "EW": 0})


def test_next_shows_who_may_coinche_out_of_turn(api):
    following = auction(api, "capotH")["next"]
    assert (following["seat"], following["calls"]) == ("E", ["pass", "X"])
    assert following["out_of_turn"] == [{"seat": "W", "calls": ["X"]}]


def test_the_first_card_closes_a_coinched_auction_but_cuts_another_short(api):
    assert api.coinche(dealer="W", calls=["80H", "X"], cards=["SA"])["legal"]
    ruling = api.coinche(dealer="W", calls=["80H", "P", "P", "P"], cards=["SA"])
    assert (ruling["phase"], codes(ruling["findings"])) == ("play", ["auction_not_closed"])


FFB = {"rules": "ffb-coinche-2015"}
PAGAT = {"rules": "pagat"}


def house(**house_rules):
    return {"house_rules": house_rules}


@pytest.mark.parametrize(
    ("rules", "calls", "phase", "contract", "findings"),
    [
        (FFB, "80H P P P", "play", "80H", []),
        (FFB, "80H P P X P P", "auction", "80HX", []),
        (FFB, "80H P P X P P P", "play", "80HX", []),
        (FFB, "80H W:X", "auction", "80H", ["out_of_turn"]),
        (FFB, "80H X N:XX", "auction", "80HX", ["out_of_turn"]),
        (FFB, "250NT capotS X", "auction", "capotSX", []),
        (PAGAT, "82H capotS", "play", "capotS", []),
        (PAGAT, "capotS X", "play", "capotS", ["call_after_auction"]),
        (PAGAT | house(generale="usual_lead"), "capotS generaleH", "play", "generaleH", []),
        (house(suits_ranked=True), "80H 80S 80D", "auction", "80S", ["insufficient_bid"]),
        (house(raise_own_bid="new_suit"), "80H P P P 90H", "auction", "80H", ["inadmissible_bid"]),
        (house(after_coinche="bidding_goes_on"), "80H X 90S", "auction", "90S", []),
    ],
)
def test_other_tables_auctions(api, rules, calls, phase, contract, findings):
    ruling = api.post("/v1/coinche/auction", {"dealer": "W", "calls": calls, **rules})
    assert (ruling["phase"], ruling["contract"]["code"]) == (phase, contract)
    assert codes(ruling["findings"]) == findings


@pytest.mark.parametrize(
    ("calls", "readings"),
    [
        pytest.param("80H 90S P P P P", [], id="plain auction"),
        pytest.param("80H P P P 90S P P P P", [], id="own bid raised in a new suit"),
        pytest.param("80H P P P 90H P P P P", ["raise_own_bid"], id="own bid raised in its suit"),
        pytest.param("90H 80S P P P P", ["illegal_call"], id="lower bid"),
        pytest.param("80H 80S P P P P", ["suits_ranked", "illegal_call"], id="same level"),
        pytest.param("70H P P P P", ["illegal_call"], id="below the lowest bid"),
        pytest.param("170H P P P P", ["highest_bid", "illegal_call"], id="above the highest bid"),
        pytest.param("generaleH P P P P", ["generale", "illegal_call"], id="generale"),
    ],
)
def test_an_auction_lists_the_readings_that_it_rests_on_and_no_other(api, calls, readings):
    assert assumed(auction(api, calls)) == readings


def test_a_generale_can_give_the_taker_the_lead(api):
    deal = {"dealer": "W", "contract": "generaleH", "declarer": "S"}
    assert api.coinche(**deal, **house(generale="taker_leads"))["next"]["seat"] == "S"
    assert api.coinche(**deal, **house(generale="usual_lead"))["next"]["seat"] == "N"


@pytest.mark.parametrize(
    ("after_coinche", "code", "void"),
    [
        pytest.param("P P XX", "80HXX", 0, id="second taker surcoinches"),
        pytest.param("P P P P", "80HX", 0, id="four passes"),
        pytest.param("P P P XX", "80HX", 1, id="surcoinche after three passes"),
        pytest.param("P P P P XX", "80HX", 1, id="surcoinche after four passes"),
        pytest.param("P P P P P P", "80HX", 2, id="six passes"),
    ],
)
def test_calls_go_round_the_table_only_once_after_a_coinche(api, after_coinche, code, void):
    ruling = auction(api, f"80H X {after_coinche}")
    assert ruling["contract"]["code"] == code
    assert codes(ruling["findings"]) == ["call_after_auction"] * void


def test_the_second_takers_surcoinche_counts_the_same_named_or_not(api):
    bare, named = (auction(api, f"80H X pass pass {call}") for call in ("XX", "N:XX"))
    assert (named, named["contract"]["code"]) == (bare, "80HXX")


def test_bare_calls_after_the_close_are_by_each_player_in_turn(api):
    ruling = api.coinche(dealer="W", calls="capotH pass pass pass", **PAGAT)
    assert [each["seat"] for each in ruling["findings"]] == ["E", "S", "W"]
