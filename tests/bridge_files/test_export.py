import io
import random

import pytest

from tests.support.dealing import bridge_deal, without_hands
from tests.support.files import HANDS, only_board, read

EXPORT = "/v1/bridge/export"
BOARD = {"board": 1, "hands": HANDS}
BID = BOARD | {"calls": "1S pass 4S pass pass pass"}


def exported(api, *deals, **labels):
    response = api.send("POST", EXPORT, json={"deals": list(deals), **labels})
    assert response.status_code == 200, response.text
    return response.text


def events(*acts):
    """A card, or else an option."""
    return [
        {"type": "card", "card": act} if act.isupper() else {"type": "choice", "option": act}
        for act in acts
    ]


@pytest.mark.parametrize(
    ("deal", "written"),
    [
        (BOARD, '[Contract "?"]'),
        ({}, '[Vulnerable ""]'),
        (BOARD | {"calls": "pass pass pass pass"}, '[Declarer ""]\r\n[Contract "Pass"]'),
        (BOARD | {"calls": "1S X"}, "1S X +"),
        (BOARD | {"calls": "1S 1H 4S pass pass pass"}, "1S ^I 1H 4S"),
        (BOARD | {"calls": "1S S:4S pass pass pass"}, "1S ^S 4S"),
        (
            BID | {"cards": "HQ HA C2 H3 S3 S4", "declarer_tricks": 9},
            "HQ HA ^R C2 H3\r\n- S3 S4 -\r\n*",
        ),
        (BID | {"cards": "HQ HA H2 H3 SA S7 S3 S4"}, "S7 S3 S4 ^L SA"),
        (BID | {"events": events("W:H2", "become_dummy", "H3", "HQ", "HA")}, '[Declarer "^S"]'),
        ({"contract": "3NTX", "declarer": "E", "vulnerable": "EW", "declarer_tricks": 8}, "NS 200"),
    ],
)
def test_standard_pbn_reads_back_to_the_same_ruling(api, deal, written):
    text = exported(api, deal)
    assert written in text
    assert "ArbitreTable" not in text
    board = only_board(text)
    assert (board["ruling"], board["warnings"]) == (api.bridge(**deal), [])


@pytest.mark.parametrize(
    "deal",
    [
        BOARD | {"calls": "1S pass X"},
        BOARD | {"calls": "1S 1H", "events": events("refuse")},
        BID | {"cards": "HQ H2 HA H3"},
        BID | {"cards": "HQ HA C2", "events": [{"type": "attention"}, *events("H2", "H3")]},
        BID | {"declarer_tricks": 9, "events": [{"type": "adjust", "score_ns": 420}]},
        BID
        | {
            "events": [
                {
                    "type": "adjust",
                    "weighted": [{"weight": 25, "score_ns": 420}, {"weight": 75, "score_ns": -50}],
                }
            ]
        },
        BID
        | {
            "events": [
                {"type": "adjust", "split": {"NS": {"score_ns": -50}, "EW": {"score_ns": 420}}}
            ]
        },
        {"notation": "fr", "calls": "1P 1C"},
    ],
)
def test_what_pbn_cannot_say_travels_in_a_table_of_our_own(api, deal):
    text = exported(api, deal)
    assert max(map(len, text.splitlines())) <= 255
    board = only_board(text)
    assert (board["ruling"], board["warnings"]) == (api.bridge(**deal), [])
    assert api.bridge(**board["deal"]) == board["ruling"]


def test_an_edit_to_the_standard_tags_prevails(api):
    text = exported(api, BID | {"cards": "HQ H2 HA H3", "declarer_tricks": 10})
    board = only_board(text.replace('"None"', '"All"').replace("NS 420", "NS 620"))
    assert board["ruling"]["result"]["score"]["NS"] == 620
    assert [each["code"] for each in board["warnings"]] == ["ignored_value"]


def test_random_deals_read_back(api):
    rng, deals = random.Random(6), []
    for number in range(60):
        deal = bridge_deal(rng, rng.randint(1, 12) if number % 2 else None).request
        deal["cards"] = deal["cards"][: rng.choice([52, rng.randint(0, 52)])]
        deals.append(without_hands(deal) if number % 3 == 0 else deal)
    boards = read(exported(api, *deals))["boards"]
    assert [each["ruling"] for each in boards] == api.post("/v1/bridge/batch", {"deals": deals})[
        "rulings"
    ]
    assert [each["warnings"] for each in boards if each["warnings"]] == []


HOSTILE = [
    'x"]\n[Contract "7NT',
    'x"] {',
    "a\\",
    "{b",
    "c}; d",
    "#",
    "##e",
    "f\r\n\r\n%g",
    "Zoé\u2028h",
]


@pytest.mark.parametrize("name", HOSTILE)
def test_text_stays_text(api, name):
    deal = BID | {"declarer_tricks": 10}
    text = exported(api, deal | {"players": {"N": name}, "event": name}, deal)
    assert len(text.splitlines()) == len(exported(api, deal, deal).splitlines())
    first, second = read(text)["boards"]
    assert first["ruling"] == second["ruling"] == api.bridge(**deal)
    assert "".join(first["recorded"]["players"]["N"].split()) == "".join(name.split())
    assert (second["recorded"]["players"], "event" in second["recorded"]) == ({}, False)


def test_endplay_opens_regular_boards(api):
    pbn = pytest.importorskip("endplay.parsers.pbn")
    rng = random.Random(7)
    played = [bridge_deal(rng).request | {"event": name} for name in HOSTILE]
    others = [
        BID | {"cards": "HQ HA H2 H3 S3", "declarer_tricks": 10},
        BOARD | {"calls": "pass pass pass pass"},
        BOARD,
        {"contract": "3NT", "declarer": "S", "declarer_tricks": 9},
        {"calls": "1S pass pass pass", "declarer_tricks": 7},
    ]
    boards = pbn.load(io.StringIO(exported(api, *played, *others)))
    assert len(boards) == len(played) + len(others)
    for board, deal in zip(boards, played, strict=False):
        cards = [card.suit.name[0].upper() + card.rank.abbr for card in board.play]
        assert cards == deal["cards"]
        score = api.bridge(**{name: deal[name] for name in ("board", "hands", "calls", "cards")})
        side = "NS" if board.contract.declarer.abbr in "NS" else "EW"
        assert board.contract.score(board.vul) == score["result"]["score"][side]


def test_a_bad_deal_is_pointed_at(api):
    assert (
        api.refusal(EXPORT, {"deals": [BID, BID | {"cards": ["HQ", "HQ"]}]})[0]
        == "/deals/1/cards/1"
    )


def unruly_deal(api, rng):
    """Anyone may call or play anything, and each choice that comes up is made at random."""
    hands = bridge_deal(rng).request["hands"]
    deal = {"board": rng.randint(1, 16), "hands": hands, "events": []}
    due = api.client.post("/v1/bridge/deal", json=deal).json["next"]
    for _ in range(rng.randint(3, 45)):
        seat = rng.choice("NESW") if rng.random() < 0.15 else due["seat"]
        if due.get("options") and rng.random() < 0.8:
            event = {"type": "choice", "option": rng.choice(due["options"])}
        elif due.get("calls"):
            call = rng.choice(["pass"] * 8 + ["X", "XX", "1H", "1NT", "2C", "3S", "4H"])
            event = {"type": "call", "seat": seat, "call": call}
        elif rng.random() < 0.1:
            event = rng.choice([{"type": "attention"}, {"type": "claim", "declarer_tricks": 7}])
        else:
            regular = due.get("cards") if seat == due["seat"] and rng.random() < 0.8 else None
            event = {"type": "card", "card": rng.choice(regular or hands[seat])}
        answer = api.client.post(
            "/v1/bridge/deal", json=deal | {"events": [*deal["events"], event]}
        )
        if answer.status_code == 200:
            deal["events"].append(event)
            due = answer.json["next"] or due
    return deal


@pytest.mark.parametrize("seed", range(25))
def test_unruly_deals_read_back(api, seed):
    deal = unruly_deal(api, random.Random(seed))
    board = only_board(exported(api, deal))
    assert (board["ruling"], board["warnings"]) == (api.bridge(**deal), [])


ELEVEN, TEN = ({"weight": w, "declarer_tricks": tricks} for w, tricks in ((60, 11), (40, 10)))
MIX = {"weighted": [{"weight": 60, "score_ns": 450}, {"weight": 40, "score_ns": 420}]}


@pytest.mark.parametrize(
    ("award", "entry"),
    [
        ({"weighted": [ELEVEN, TEN]}, MIX),
        (
            {"split": {"NS": {"weighted": [ELEVEN, TEN]}, "EW": {"score_ns": -50}}},
            {"split": {"NS": MIX, "EW": {"score_ns": -50}}},
        ),
    ],
)
def test_an_adjusted_score_reaches_the_traveller_outcome_by_outcome(api, award, entry):
    deal = {"board": 1, "contract": "4S", "declarer": "S", "declarer_tricks": 7}
    deals = [deal | {"events": [{"type": "adjust", **award}]}]
    text = api.send("POST", "/v1/bridge/export", json={"deals": deals}).text
    (board,) = api.send("POST", "/v1/bridge/import", data=text).json["boards"]
    assert board["traveller"]["results"] == [entry]
    assert api.post("/v1/bridge/traveller", board["traveller"])["results"][0]["score_ns"] is None


def test_any_weighted_score_that_a_deal_takes_comes_back_as_a_traveller_that_is_accepted(api):
    thirds = [{"weight": 33, "score_ns": score} for score in (425, "+420", "−50")]
    deal = {"board": 1, "contract": "4S", "declarer": "S"}
    deals = [
        deal | {"events": [{"type": "adjust", "weighted": thirds}]},
        deal | {"declarer_tricks": 10},
    ]
    text = api.send("POST", "/v1/bridge/export", json={"deals": deals}).text
    traveller = api.send("POST", "/v1/bridge/import", data=text).json["boards"][0]["traveller"]
    adjusted, _ = api.post("/v1/bridge/traveller", traveller)["results"]
    # Against 420, one third wins, one ties and one loses.
    assert adjusted["percent"]["NS"] == pytest.approx(50, abs=1e-3)


@pytest.mark.parametrize(
    ("cards", "rows"),
    [
        ("HQ HA", ["HQ HA + -"]),
        ("HQ HA H2 H3", ["HQ HA H2 H3", "- + - -"]),
        ("HQ HA H2 H3 S3 S4 SA", ["HQ HA H2 H3", "+ S3 S4 SA"]),
    ],
)
def test_play_that_goes_on_has_a_plus_for_its_next_card(api, cards, rows):
    deal = {"board": 1, "hands": HANDS, "contract": "4S", "declarer": "N", "cards": cards}
    text = api.send("POST", "/v1/bridge/export", json={"deals": [deal]}).text.strip()
    assert text.partition('[Play "E"]\r\n')[2].splitlines() == rows
    (board,) = read(text)["boards"]
    assert (board["deal"]["cards"], board["warnings"]) == (cards.split(), [])
