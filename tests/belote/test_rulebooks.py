"""Expected scores are worked by hand from each rulebook's formulas."""

import pytest

from tests.belote.tables import CONTREE, FFB, PRESETS, pair, score
from tests.support.client import codes

ALL = {"declarer_tricks": 8}
POINTS_MADE = {"made_contract": "points", "failure_adds_bid": False, "coinched_sweep": "plus_100"}


def took(points, **more):
    return {"declarer_points": points, **more}


@pytest.mark.parametrize(
    ("rules", "contract", "facts", "expected"),
    [
        pytest.param(FFB, "100H", took(106), (210, 60), id="ffb: made"),
        pytest.param(FFB, "80H", took(81), (0, 240), id="ffb: 81 fails"),
        pytest.param(FFB, "80H", took(85, belote="EW"), (0, 260), id="ffb: beaten by a belote"),
        pytest.param(FFB, "100H", took(52), (0, 260), id="ffb: failed"),
        pytest.param(
            FFB, "100H", took(70, belote="NS"), (20, 260), id="ffb: failure keeps the belote"
        ),
        pytest.param(
            FFB,
            "100HX",
            took(110, belote="NS", annonces={"NS": 20}),
            (600, 0),
            id="ffb: coinched with bonuses",
        ),
        pytest.param(
            FFB,
            "100HX",
            took(120, belote="EW", annonces={"EW": 20}),
            (560, 20),
            id="ffb: coinched against bonuses",
        ),
        pytest.param(FFB, "100HXX", took(90), (0, 1040), id="ffb: surcoinched failure"),
        pytest.param(
            FFB, "150H", took(110, annonces={"NS": 20}), (0, 330), id="ffb: failure loses annonces"
        ),
        pytest.param(
            FFB, "120H", took(100, annonces={"EW": 20}), (0, 300), id="ffb: defence keeps annonces"
        ),
        pytest.param(
            FFB,
            "100H",
            ALL | {"annonces": {"EW": 50}},
            (400, 0),
            id="ffb: unbid capot takes annonces",
        ),
        pytest.param(FFB, "100HX", ALL, (700, 0), id="ffb: coinched unbid capot"),
        # A defence with every trick has 252, which four jacks do not beat and two squares do.
        pytest.param(
            FFB,
            "100H",
            {"declarer_tricks": 0, "annonces": {"NS": 200}},
            (0, 460),
            id="ffb: no trick and four jacks",
        ),
        pytest.param(
            FFB,
            "100H",
            {"declarer_tricks": 0, "annonces": {"NS": 300}},
            (400, 250),
            id="ffb: no trick and two squares",
        ),
        pytest.param(FFB, "200H", ALL, (450, 0), id="ffb: bid above 160"),
        pytest.param(FFB, "capotH", ALL, (500, 0), id="ffb: capot"),
        pytest.param(FFB, "capotHX", ALL, (1000, 0), id="ffb: coinched capot"),
        pytest.param(FFB, "capotH", {"declarer_tricks": 7}, (0, 410), id="ffb: failed capot"),
        pytest.param(
            FFB, "capotHX", {"declarer_tricks": 7}, (0, 820), id="ffb: coinched failed capot"
        ),
        pytest.param(FFB, "100H", {"declarer_tricks": 0}, (0, 260), id="ffb: no trick"),
        pytest.param(
            FFB, "100NT", took(90, belote="NS"), (0, 260), id="ffb: no belote at sans atout"
        ),
        pytest.param(
            FFB,
            "120AT",
            took(90, belote=["NS", "NS", "EW"]),
            (250, 90),
            id="ffb: three belotes at tout atout",
        ),
        pytest.param(FFB, "100H", took(110, late_faults=["NS"]), (0, 160), id="ffb: late fault"),
        pytest.param(CONTREE, "80H", took(80), (160, 80), id="contree: 80 makes"),
        pytest.param(
            CONTREE, "100H", took(70, belote="NS"), (0, 280), id="contree: failure loses the belote"
        ),
        pytest.param(
            CONTREE,
            "100HX",
            took(100, belote="EW"),
            (540, 0),
            id="contree: coinche takes the belote",
        ),
        pytest.param(CONTREE, "100H", ALL, (350, 0), id="contree: unbid capot"),
        pytest.param(
            CONTREE,
            "capotH",
            ALL | {"belote": "EW"},
            (500, 20),
            id="contree: capot against a belote",
        ),
        pytest.param(
            CONTREE,
            "capotHXX",
            took(100, belote="NS"),
            (0, 2020),
            id="contree: surcoinched failed capot",
        ),
        pytest.param("pagat", "80H", took(81), (0, 240), id="pagat: 81 fails"),
        pytest.param("pagat", "82H", took(82), (160, 80), id="pagat: 82 makes"),
        pytest.param(
            "pagat",
            "100H",
            took(100, belote="EW"),
            (200, 60),
            id="pagat: no belote for the defence",
        ),
        pytest.param("pagat", "100HX", took(110), (310, 50), id="pagat: coinched"),
        pytest.param("pagat", "100H", ALL, (350, 0), id="pagat: unbid capot"),
        pytest.param("pagat", "capotH", took(100), (0, 500), id="pagat: failed capot"),
    ],
)
def test_a_presets_score(api, rules, contract, facts, expected):
    assert pair(score(api, contract, rules=rules, **facts)["score"]) == expected


@pytest.mark.parametrize(
    ("rules", "house_rules", "contract", "facts", "expected"),
    [
        pytest.param(
            "lanespirit",
            {"coinched_failure": "not_multiplied"},
            "100HX",
            took(50),
            (0, 160),
            id="failure not multiplied",
        ),
        pytest.param(
            "lanespirit",
            {"coinched_failure": "multiplied_bid_alone"},
            "100HX",
            took(50),
            (0, 200),
            id="multiplied bid alone",
        ),
        pytest.param(
            "lanespirit",
            {"coinched_failure": "bid_multiplied"},
            "100HX",
            took(50),
            (0, 360),
            id="only the bid multiplied",
        ),
        pytest.param(
            "lanespirit",
            {"threshold": "bid_plus_2"},
            "102H",
            took(101),
            (0, 160),
            id="bid plus two",
        ),
        pytest.param(
            CONTREE, POINTS_MADE, "100HX", ALL, (420, 0), id="points made, coinched capot"
        ),
        pytest.param(
            CONTREE,
            POINTS_MADE,
            "100HXX",
            took(50, belote="NS"),
            (0, 660),
            id="points made, surcoinched failure",
        ),
        pytest.param(
            CONTREE, {"rounding": "six_up"}, "80H", took(85), (160, 80), id="six rounds up"
        ),
        pytest.param(
            CONTREE,
            {"belote_counts_for_bid": False},
            "100H",
            took(90, belote="NS"),
            (0, 280),
            id="belote does not help the bid",
        ),
        pytest.param(
            "pagat",
            {"generale": "usual_lead"},
            "generaleH",
            ALL | {"declarer_alone": True},
            (1000, 0),
            id="generale made",
        ),
        pytest.param(
            "pagat",
            {"generale": "usual_lead"},
            "generaleH",
            ALL | {"declarer_alone": False},
            (0, 1000),
            id="generale with help from partner",
        ),
    ],
)
def test_a_house_rules_score(api, rules, house_rules, contract, facts, expected):
    answer = score(api, contract, rules=rules, house_rules=house_rules, **facts)
    assert pair(answer["score"]) == expected
    assert house_rules.keys() & codes(answer["assumptions"])


def test_a_capot_is_told_by_tricks_and_never_by_points(api):
    assert pair(score(api, "100H", rules=FFB, **took(162, declarer_tricks=7))["score"]) == (260, 0)
    unsaid = score(api, "100H", rules=FFB, **took(162))
    assert (pair(unsaid["score"]), codes(unsaid["assumptions"])) == ((260, 0), ["no_capot"])
    assert "no_capot" not in codes(score(api, "100H", **took(162))["assumptions"])


def test_bonuses_that_the_rules_lack_score_nothing_and_the_answer_says_so(api):
    answer = score(api, "80H", **took(90, belote="NS", annonces={"EW": 50}))
    assert pair(answer["score"]) == (80, 0)
    assert [(each["code"], each["clauses"]) for each in answer["items"][1:]] == [
        ("belote_not_counted", ["III.11"]),
        ("annonces_not_counted", ["III.11"]),
    ]


@pytest.mark.parametrize(
    ("facts", "pointer"),
    [
        pytest.param(took(67, declarer_tricks=1), "/declarer_tricks", id="66 is the best trick"),
        pytest.param(took(95, declarer_tricks=7), "/declarer_tricks", id="and the defence's too"),
        pytest.param(took(1, declarer_tricks=2), "/declarer_tricks", id="no card is worth 1"),
        pytest.param(took(90, belote=["NS", "EW"]), "/belote", id="one belote in a suit"),
        pytest.param(took(90, annonces={"NS": ["HA HK HT"]}), "/annonces", id="not a run"),
    ],
)
def test_an_impossible_result_is_refused(api, facts, pointer):
    body = {"contract": "80H", "declarer": "N", **facts}
    assert api.refusal("/v1/coinche/score", body)[0] == pointer


@pytest.mark.parametrize(
    ("house_rules", "option"),
    [
        pytest.param({"highest_bid": 70}, "highest_bid", id="highest bid below the lowest"),
        pytest.param({"lowest_bid": 85}, "lowest_bid", id="bid off the step"),
        pytest.param(
            {"belote": "none", "coinche_multiplier": 5},
            "coinche_multiplier",
            id="coinche above surcoinche",
        ),
        pytest.param({"failed_contract": 0}, "failed_contract", id="failure costs nothing"),
        pytest.param(
            {"made_contract": "points", "coinched_made": "bid_multiplied"},
            "coinched_made",
            id="no bid to multiply",
        ),
        pytest.param(
            {"slow_play_tolerated": 3}, "slow_play_tolerated", id="forfeit while tolerated"
        ),
        pytest.param({"rounding": "up"}, "rounding", id="unknown value"),
        pytest.param({"litige": True}, "litige", id="unknown option"),
    ],
)
def test_an_unknown_or_incoherent_house_rule_is_named(api, house_rules, option):
    pointer, _ = api.refusal("/v1/coinche/sheet", {"house_rules": house_rules})
    assert pointer == f"/house_rules/{option}"


def test_compare_shows_the_spread(api):
    body = {"contract": "100HX", "declarer": "N", "declarer_points": 92}
    body["house_rules"] = {"coinched_failure": "multiplied_bid_alone"}
    results = api.post("/v1/coinche/compare", body)["results"]
    assert {name: each["score"]["EW"] for name, each in results.items()} == {
        "lanespirit": 320,
        FFB: 520,
        CONTREE: 520,
        "pagat": 360,
        "house_rules": 200,
    }


@pytest.mark.parametrize(
    ("contract", "barred"),
    [
        pytest.param(
            "90NT", dict.fromkeys(["lanespirit", "pagat"], "sans_atout_tout_atout"), id="sans atout"
        ),
        pytest.param("capotHX", {"pagat": "capot_ends_auction"}, id="coinched capot"),
        pytest.param("170H", dict.fromkeys(["lanespirit", CONTREE], "highest_bid"), id="above 160"),
        pytest.param("generaleH", dict.fromkeys(PRESETS, "generale"), id="generale"),
    ],
)
def test_compare_says_where_a_contract_is_not_allowed(api, contract, barred):
    body = {"contract": contract, "declarer": "N", "declarer_points": 92}
    results = api.post("/v1/coinche/compare", body)["results"]
    assert {name: each["option"] for name, each in results.items() if not each["allowed"]} == barred


def test_compare_refuses_what_no_rulebook_could_score(api):
    body = {"contract": "90NT", "declarer": "N"}
    assert api.refusal("/v1/coinche/compare", body)[0] == "/declarer_points"


def test_every_option_is_described_in_both_languages(api):
    english, french = (api.send("GET", f"/v1/rulesets?lang={to}").json for to in ("en", "fr"))
    assert [book["id"] for book in english["rulesets"]] == [
        "bridge-2017",
        *PRESETS,
        "ffb-belote-2016",
        "belote-concours",
    ]
    for ours, theirs in zip(english["rulesets"], french["rulesets"], strict=True):
        assert api.send("GET", f"/v1/rulesets/{ours['id']}").json == ours
        for option, translated in zip(ours["options"], theirs["options"], strict=True):
            assert option["clause"]
            assert option["meaning"] != translated["meaning"]
            assert option["assumed"] == bool(option["assumption"])


def test_a_settings_screen_can_send_every_option_back(api):
    options = api.send("GET", "/v1/rulesets/lanespirit").json["options"]
    house_rules = {option["name"]: option["value"] for option in options}
    answer = score(api, "100H", house_rules=house_rules, **took(50))
    assert (answer["items"][0]["clauses"], answer["assumptions"]) == (["II.2"], [])


def test_rulesets_are_looked_up_by_game_or_id(api):
    (only,) = api.send("GET", "/v1/rulesets?game=bridge").json["rulesets"]
    assert [option["name"] for option in only["options"]] == ["scoring"]
    assert api.send("GET", "/v1/rulesets?game=tarot").status_code == 422
    assert api.send("GET", "/v1/rulesets/tarot").status_code == 404
    assert api.send("GET", f"/v1/rulesets/{CONTREE}").json["source"]["evidence"] == "second_hand"


def test_takers_who_reach_their_bid_and_fail_are_told_why(api):
    failed = score(api, "80H", rules=FFB, **took(81))["items"][0]
    assert "4.2" in failed["clauses"]
    assert "more than the defence" in failed["message"]


def test_a_generale_needs_only_to_be_told_whether_the_taker_was_alone(api):
    rules = {"rules": "pagat", "house_rules": {"generale": "usual_lead"}}
    for alone, expected in ((True, (1000, 0)), (False, (0, 1000))):
        assert pair(score(api, "generaleH", declarer_alone=alone, **rules)["score"]) == expected
    body = {"contract": "generaleH", "declarer": "N", "declarer_points": 162, **rules}
    assert api.refusal("/v1/coinche/score", body)[0] == "/declarer_alone"
