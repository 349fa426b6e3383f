import pytest

from tests.support.bridge_table import HANDS, attention
from tests.support.bridge_table import events as jotted
from tests.support.client import codes


def result(contract, declarer=None, tricks=None, **more):
    fields = {"contract": contract, "declarer": declarer, "declarer_tricks": tricks}
    return {"type": "result", **fields, **more}


def sheet(api, scoring, *events):
    return api.post("/v1/bridge/sheet", {"scoring": scoring, "events": events})


def column(state, field):
    return [deal[field] for deal in state["deals"]]


def test_duplicate_takes_its_markings_from_the_board(api):
    game = result("4S", "N", 10)
    state = sheet(api, "duplicate", game, game, game | {"board": 7}, result("pass"), game)
    assert column(state, "board") == [1, 2, 7, 8, 9]
    assert column(state, "dealer") == list("NESWN")
    assert [score["NS"] for score in column(state, "score")] == [420, 620, 620, 0, 420]
    assert (state["totals"], state["winner"]) == ({"NS": 2080, "EW": -2080}, None)


def test_chicago_is_four_deals_and_a_pass_out_is_dealt_again(api):
    game = result("3NT", "N", 9)
    state = sheet(api, "chicago", game, result("pass"), game, game, game)
    assert column(state, "dealer") == list("NEESW")
    assert column(state, "vulnerable") == ["none", "EW", "EW", "NS", "both"]
    assert (state["totals"]["NS"], state["winner"]) == (400 + 400 + 600 + 600, "NS")
    body = {"scoring": "chicago", "events": [game] * 5}
    assert api.refusal("/v1/bridge/sheet", body)[0] == "/events/4"


RUBBER = [
    result("2H", "N", 10, honours={"NS": 100}),  # 60 below; 60 and 100 above.
    result("4SX", "E", 8),  # Two down, not vulnerable: 300.
    result("3NT", "W", 10),  # 100 below and 30 above. The part-score is cut off.
    result("3S", "N", 9),  # 90 below.
    result("2D", "E", 6),  # Two down, vulnerable: 200.
    result("1C", "S", 7),  # 20 below makes game.
    result("6DX", "W", 12, honours={"EW": 150}),  # 240 below; 750, 50, 150 and the rubber, 500.
]


def test_a_rubber_of_three_games(api):
    state = sheet(api, "rubber", *RUBBER)
    assert [(score["NS"], score["EW"]) for score in column(state, "score")] == [
        *((220, 0), (300, 0), (0, 130), (90, 0), (200, 0), (20, 0), (0, 1690))
    ]
    assert column(state, "vulnerable") == ["none"] * 3 + ["EW"] * 3 + ["both"]
    assert (state["totals"], state["winner"]) == ({"NS": 830, "EW": 1820}, "EW")
    lines = {item["code"]: item["line"] for item in state["deals"][0]["result"]["items"]}
    assert lines == {"contract_tricks": "below", "overtricks": "above", "honours": "above"}


def test_two_straight_games_earn_700(api):
    game = result("4H", "S", 10)
    assert sheet(api, "rubber", game, game)["totals"] == {"NS": 120 + 120 + 700, "EW": 0}


def test_an_unfinished_rubber(api):
    state = sheet(api, "rubber", *RUBBER[:4], {"type": "end"})
    assert state["totals"] == {"NS": 610 + 100, "EW": 130 + 300}
    assert codes(state["rubber"]["closing"]) == ["unfinished_game", "unfinished_partscore"]


def test_amending_a_game_away_rescores_the_vulnerable_deals_after_it(api):
    played = [result("4H", "S", 10), result("4H", "S", 9)]
    amend = result("4H", "S", 9) | {"type": "amend", "deal": 1}
    assert sheet(api, "rubber", *played)["totals"] == {"NS": 120, "EW": 100}
    assert sheet(api, "rubber", *played, amend)["totals"] == {"NS": 0, "EW": 100}
    assert sheet(api, "rubber", *played, amend, {"type": "undo"})["totals"]["NS"] == 120


@pytest.mark.parametrize(
    ("scoring", "points"), [("duplicate", 420), ("chicago", 420), ("rubber", 120)]
)
def test_a_revoke_transfer_carries_into_every_form(api, scoring, points):
    cards = ["HK", "H2", "S3", "H5", "DA", "D2", "D3", "D4", "H7"]
    state = sheet(
        api,
        scoring,
        {"type": "deal", "contract": "4S", "declarer": "S"},
        *({"type": "card", "card": card} for card in cards),
        {"type": "claim", "seat": "S", "declarer_tricks": 8},
    )
    assert (state["totals"]["NS"], state["deals"][0]["result"]["transferred"]) == (points, 2)


def test_honours_are_found_in_the_hands_and_count_for_a_defender(api):
    deal = {"type": "deal", "contract": "1S", "declarer": "S", "hands": {"W": "AKQJ.432.432.432"}}
    state = sheet(api, "rubber", deal, {"type": "claim", "declarer_tricks": 7})
    assert state["totals"] == {"NS": 30, "EW": 100}


@pytest.mark.parametrize(
    ("scoring", "event", "pointer"),
    [
        ("duplicate", result("4S", "N", 10, honours={"NS": 100}), "/events/0/honours"),
        ("rubber", result("3NT", "N", 10, honours={"NS": 100}), "/events/0/honours"),
        ("rubber", result("3NT", "N", 10, vulnerable="NS"), "/events/0/vulnerable"),
        ("rubber", {"type": "card", "card": "SA"}, "/events/0"),
    ],
)
def test_an_impossible_entry(api, scoring, event, pointer):
    assert api.refusal("/v1/bridge/sheet", {"scoring": scoring, "events": [event]})[0] == pointer


SPADES = {"type": "deal", "dealer": "N", "contract": "4S", "declarer": "S"}
ONE_DOWN = [SPADES, {"type": "claim", "declarer_tricks": 9}]
PASSED_OUT = [{"type": "deal"}, *[{"type": "call", "call": "pass"}] * 4]
MADE, DOWN = ({"weight": 50, "declarer_tricks": tricks} for tricks in (10, 9))


def adjust(**fields):
    return {"type": "adjust", **fields}


def amend(*facts, **more):
    return result(*facts, **more) | {"type": "amend", "deal": 1}


@pytest.mark.parametrize("played", [ONE_DOWN, PASSED_OUT], ids=["played", "passed out"])
@pytest.mark.parametrize(
    ("scoring", "totals", "vulnerable"),
    [("duplicate", (-420, 420), "NS"), ("chicago", (-420, 420), "EW"), ("rubber", (0, 120), "EW")],
)
def test_a_contract_that_the_director_awards_counts_as_if_played(
    api, played, scoring, totals, vulnerable
):
    state = sheet(api, scoring, *played, adjust(contract="4H", declarer="E", declarer_tricks=10))
    assert (state["totals"]["NS"], state["totals"]["EW"]) == totals
    assert state["next_deal"]["vulnerable"] == vulnerable
    assert state["deals"][0]["awarded"]["contract"]["code"] == "4H"


def test_a_chicago_deal_adjusted_to_a_pass_out_is_dealt_again(api):
    state = sheet(api, "chicago", *ONE_DOWN, adjust(contract="pass"))
    assert (state["totals"]["NS"], state["next_deal"]) == (0, {"dealer": "N", "vulnerable": "none"})


@pytest.mark.parametrize(
    ("field", "value", "north_south"),
    [
        ("score_ns", 420, 420),
        ("weighted", [MADE, DOWN], (420 - 50) // 2),
        ("split", {"NS": {"declarer_tricks": 9}, "EW": {"declarer_tricks": 10}}, -50),
    ],
)
def test_an_adjustment_in_points_has_no_place_at_rubber(api, field, value, north_south):
    events = [*ONE_DOWN, adjust(**{field: value})]
    for scoring in ("duplicate", "chicago"):
        assert sheet(api, scoring, *events)["totals"]["NS"] == north_south
    body = {"scoring": "rubber", "events": events}
    assert api.refusal("/v1/bridge/sheet", body)[0] == f"/events/2/{field}"


@pytest.mark.parametrize(
    ("marked", "markings", "following"),
    [({"board": 2}, (2, "E", "NS"), 3), ({"vulnerable": "NS"}, (1, "N", "NS"), 2)],
)
def test_an_amendment_corrects_a_boards_markings(api, marked, markings, following):
    state = sheet(api, "duplicate", result("4S", "S", 10), amend("4S", "S", 10, **marked))
    (line,) = state["deals"]
    assert (line["board"], line["dealer"], line["vulnerable"]) == markings
    assert (state["totals"]["NS"], state["next_deal"]["board"]) == (620, following)


@pytest.mark.parametrize(
    ("ending", "points"),
    [
        ([result("4S", "S", 10)], 120 + 100),
        ([ONE_DOWN[1], amend("4S", "S", 10)], 120 + 100),
        ([ONE_DOWN[1], amend("4H", "S", 10)], 120),
    ],
)
def test_honours_in_a_known_hand_count_however_the_result_comes(api, ending, points):
    deal = SPADES | {"hands": {"S": "AKQJ.432.432.432"}}
    assert sheet(api, "rubber", deal, *ending)["totals"] == {"NS": points, "EW": 0}


REVOKE = [SPADES, *jotted("HK H2 S3 H5  DA D2 D3 D4  H7")]


@pytest.mark.parametrize(
    ("scoring", "points"), [("duplicate", 420), ("chicago", 420), ("rubber", 120)]
)
def test_a_result_after_a_revoke_gets_the_transfer(api, scoring, points):
    (line,) = sheet(api, scoring, *REVOKE, result("4S", "S", 8))["deals"]
    assert (line["score"]["NS"], line["result"]["transferred"]) == (points, 2)
    assert "before_transfer" in codes(line["assumptions"])


@pytest.mark.parametrize(
    "ending", [[result("4S", "S", 13)], [result("4S", "S", 8), amend("4S", "S", 13)]]
)
def test_a_total_out_of_the_tables_reach_or_an_amendment_includes_the_transfer(api, ending):
    (line,) = sheet(api, "duplicate", *REVOKE, *ending)["deals"]
    assert line["score"]["NS"] == 510
    assert "transfer_included" in codes(line["assumptions"])


def test_a_result_may_include_the_transfer_for_a_revoke_that_the_cards_do_not_prove(api):
    assert sheet(api, "duplicate", *REVOKE[:5], result("4S", "S", 13))["totals"]["NS"] == 510


def test_late_notice_of_an_earlier_deals_revoke_is_sent_to_amend(api):
    log = [
        *REVOKE,
        result("4S", "S", 8),
        {"type": "deal"},
        attention("S", noticed="after_next_call"),
    ]
    at, detail = api.refusal("/v1/bridge/sheet", {"events": log})
    assert (at, "amend" in detail) == ("/events/12/noticed", True)


@pytest.mark.parametrize(
    ("events", "pointer"),
    [
        ([*ONE_DOWN, amend("4S", "S", 8), adjust(declarer_tricks=10)], "/events/3"),
        ([SPADES, {"type": "end"}, ONE_DOWN[1]], "/events/2"),
        ([*ONE_DOWN, amend("4S", "S", 10, vulnerable="NS")], "/events/2/vulnerable"),
        ([SPADES, result("4H", "S", 10)], "/events/1/contract"),
        ([SPADES, result("pass")], "/events/1/contract"),
        ([SPADES, result("4S", "N", 10)], "/events/1/declarer"),
    ],
)
def test_what_could_not_count_is_refused(api, events, pointer):
    assert api.refusal("/v1/bridge/sheet", {"scoring": "rubber", "events": events})[0] == pointer


def test_the_last_deal_can_be_adjusted_after_the_end(api):
    state = sheet(api, "duplicate", *ONE_DOWN, {"type": "end"}, adjust(declarer_tricks=10))
    assert (state["totals"]["NS"], state["winner"]) == (420, "NS")


def test_a_first_dealer_that_nobody_named_is_an_assumption(api):
    game = result("3NT", "N", 9)
    assert [codes(each) for each in column(sheet(api, "chicago", game, game), "assumptions")] == [
        *(["dealer"], [])
    ]
    assert codes(sheet(api, "rubber", {"type": "deal"})["current"]["assumptions"]) == ["dealer"]
    assert column(sheet(api, "chicago", game | {"dealer": "N"}), "assumptions") == [[]]


def test_an_amendment_changes_the_vulnerability_of_a_later_pass_out(api):
    amend = result("4H", "N", 9) | {"type": "amend", "deal": 1}
    state = sheet(api, "rubber", result("4H", "N", 10), result("pass"), amend)
    assert column(state, "vulnerable") == ["none", "none"]


@pytest.mark.parametrize(
    ("calls", "cards", "stated", "field"),
    [
        ("1S 2H", "", result("1S", "N", 7), "contract"),
        ("1S X", "", result("1S", "N", 7), "contract"),
        ("1S", "", result("pass"), "contract"),
        ("1S pass pass pass", "DA D5 DT D2", result("1S", "N", 13), "declarer_tricks"),
    ],
)
def test_a_result_cannot_undo_a_call_or_a_trick(api, calls, cards, stated, field):
    log = [{"type": "deal", "hands": HANDS}]
    log += [{"type": "call", "call": each} for each in calls.split()]
    log += [{"type": "card", "card": each} for each in cards.split()]
    at, _ = api.refusal("/v1/bridge/sheet", {"events": [*log, stated]})
    assert at == f"/events/{len(log)}/{field}"
    assert sheet(api, "duplicate", *log[:2], result("4S", "N", 10))["totals"]["NS"] == 420


def test_the_bonus_for_an_unfinished_rubber_comes_after_the_last_deals_totals(api):
    state = sheet(api, "rubber", result("4H", "N", 10), {"type": "end"})
    assert (state["deals"][0]["totals"]["NS"], state["totals"]["NS"]) == (120, 420)


def test_a_fault_needs_a_deal(api):
    exposed = {"type": "fault", "fault": "exposed_card", "seat": "E", "card": "S2"}
    assert (
        api.refusal("/v1/bridge/sheet", {"events": [result("1NT", "N", 7), exposed]})[0]
        == "/events/1"
    )
