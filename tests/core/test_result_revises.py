"""A result's contract and declarer pick the reading of the deal that it finishes."""

import pytest

from arbitre.core.readings.search import Search
from tests.core.sheets import refused, sheet, totals
from tests.live.tables import UNDO, Table, as_a_sheet, replica, strike
from tests.support.bridge_table import events
from tests.support.client import codes

WORDS = {"!": {"type": "attention"}, "unintended": {"type": "choice", "option": "unintended"}}


def deal(calls, **setup):
    said = (WORDS.get(word, {"type": "call", "call": word}) for word in calls.split())
    return [{"type": "deal", **setup}, *said]


def result(contract, declarer, tricks):
    return {"type": "result", "contract": contract, "declarer": declarer, "declarer_tricks": tricks}


def bridge(api, *log):
    return sheet(api, *log, game="bridge")


def charges(line):
    return [(each["code"], each["seat"]) for each in line["findings"]]


# South deals board 3, and North-South are not vulnerable: 4S made is 120 + 300.
SLIP = deal("1H pass S:1S unintended 4S pass pass pass", board=3)
PARTNER_NAMED = deal("1H pass S:1S N:4S pass pass pass", board=3)
MADE_GOOD = deal("1S pass 2S 2H 3H 4S pass pass pass", board=3)
GAME = result("4S", "S", 10)
# North deals. 2H is South's over East's 1H, or East's in its place.
TIED = deal("1S 1H ! 2H pass pass pass", board=1)
# The opening leader wins three clubs. His partner discards on the second, and follows to the third.
REVOKE = events("CA C2 C3 C4  CK C5 D2 C6  CQ C7 C8 C9")


@pytest.mark.parametrize(
    ("log", "declarer"),
    [(SLIP, "S"), (SLIP, "NS"), (PARTNER_NAMED, "S"), (MADE_GOOD, "S"), (MADE_GOOD, "NS")],
)
def test_a_result_revises_the_guess_at_the_declarer(api, log, declarer):
    state = bridge(api, *log, result("4S", declarer, 10))
    (line,) = state["deals"]
    assert (totals(state), line["contract"]["declarer"]) == ((420, -420), "S")
    alone = api.bridge(board=3, events=log[1:], contract="4S", declarer="S", declarer_tricks=10)
    assert charges(line) == charges(alone)
    assert "reading_taken" in codes(line["assumptions"])
    assert set(codes(line["assumptions"])) == set(codes(alone["assumptions"]))


@pytest.mark.parametrize("log", [SLIP, MADE_GOOD, TIED])
def test_the_reading_goes_back_with_the_result(api, log):
    entered = result("2H", "E", 8) if log is TIED else GAME
    before = bridge(api, *log)["current"]
    for taken_back in (UNDO, strike(len(log) + 1)):
        assert bridge(api, *log, entered, taken_back)["current"] == before


def test_another_result_may_follow_a_struck_one(api):
    state = bridge(api, *MADE_GOOD, GAME, strike(len(MADE_GOOD) + 1), result("4S", "W", 10))
    assert totals(state) == (-620, 620)
    assert "reading_taken" not in codes(state["deals"][0]["assumptions"])


@pytest.mark.parametrize(
    ("declarer", "revoker", "score"), [("E", "N", (-110, 110)), ("S", "E", (110, -110))]
)
def test_a_result_settles_a_tie_and_the_revoke_is_priced(api, declarer, revoker, score):
    assert bridge(api, *TIED, *REVOKE)["current"]["next"]["by"] == "director"
    state = bridge(api, *TIED, *REVOKE, result("2H", declarer, 7))
    (line,) = state["deals"]
    assert ("revoke", revoker) in charges(line)
    assert (line["result"]["transferred"], totals(state)) == (1, score)  # Law 64A2


def test_a_tie_is_settled_after_the_last_card(api):
    """South wins thirteen tricks against 2H. North's revoke at the second costs one (64A2)."""
    play = """SA S2 S3 S4  SK S5 D2 S6  SQ S7 S8 S9  SJ D3 ST D4  CA C2 C3 C4  CK C5 C6 C7
        CQ C8 C9 CT  CJ D5 D6 D7  DA D8 D9 DT  HA H2 H3 H4  HK H5 H6 H7  HQ H8 H9 HT
        HJ DJ DQ DK"""
    (line,) = bridge(api, *TIED, *events(play), result("2H", "E", 0))["deals"]
    assert (line["result"]["declarer_tricks"], line["score"]["EW"]) == (1, -350)


@pytest.mark.parametrize("entered", [result("2H", "E", 13), result("3NT", "N", 9)])
def test_a_result_that_cannot_settle_a_tie_stands_as_typed(api, entered):
    """Earlier releases have stored such logs."""
    (line,) = bridge(api, *TIED, *REVOKE, entered)["deals"]
    assert line["result"]["declarer_tricks"] == entered["declarer_tricks"]


@pytest.mark.parametrize(
    ("log", "entered", "field"),
    [
        (deal("1S pass 4S pass pass pass", board=3), result("4S", "W", 10), "declarer"),
        (deal("1S pass 4S pass pass pass", board=3) + REVOKE, result("4S", "N", 9), "declarer"),
        (deal("1S pass 4S pass pass pass", board=3) + REVOKE, result("4S", "EW", 9), "declarer"),
        (MADE_GOOD, result("6NT", "S", 12), "contract"),
        (MADE_GOOD, result("4S", "E", 10), "declarer"),
        (MADE_GOOD, {"type": "result", "contract": "pass"}, "contract"),
    ],
)
def test_a_result_that_fits_no_reading_is_refused(api, log, entered, field):
    assert refused(api, *log, entered, game="bridge") == f"/events/{len(log)}/{field}"


@pytest.mark.parametrize(("contract", "declarer"), [("90C", "N"), ("90", "NS")])
def test_at_coinche_a_bid_that_drew_a_complaint_may_have_been_out_of_turn(api, contract, declarer):
    """South deals. 100H is not East's after all, so it is cancelled and North's 90C stands."""
    log = deal("pass 90C 100H ! X", dealer="S")
    entered = {"type": "result", "contract": contract + "X", "declarer": declarer, "made": True}
    state = sheet(api, *log, entered)
    assert totals(state) == (180, 0)
    assert state["deals"][0]["contract"]["code"] == "90CX"


@pytest.mark.parametrize("declarer", ["E", "EW"])
def test_at_belote_a_pass_that_drew_a_complaint_may_have_been_out_of_turn(api, declarer):
    log = deal("pass ! H", dealer="N", turned="H9")
    entered = {"type": "result", "declarer": declarer, "declarer_points": 100}
    state = sheet(api, *log, entered, game="belote")
    contract = state["deals"][0]["contract"]
    assert (totals(state), contract["code"], contract["declarer"]) == ((62, 100), "H", "E")


def test_a_live_game_equals_its_sheet_after_a_reload(tmp_path):
    place = {"data_dir": tmp_path}
    api = replica(place)
    table, log = Table(api), [*MADE_GOOD]
    table.add(*log)
    award = {"type": "award", "side": "NS", "points": 10}
    for event in (GAME, award, strike(len(log) + 1), UNDO, SLIP[0], UNDO, UNDO, UNDO, GAME):
        table.add(event, via=replica(place))
        log.append(event)
        reloaded = table.get(via=replica(place)).json
        assert as_a_sheet(reloaded) == as_a_sheet(bridge(api, *log))
    assert totals(reloaded) == (420, -420)


def test_revisions_spend_from_the_work_of_the_request(api, monkeypatch):
    allowances = []
    run = Search.run

    def counted(search, **options):
        allowances.append(search._allowance)
        run(search, **options)

    monkeypatch.setattr(Search, "run", counted)
    bridge(api, *MADE_GOOD, *[GAME, UNDO] * 5)
    assert len(set(map(id, allowances))) == 1
