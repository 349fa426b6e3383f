"""A misdeal that shows in the last trick. Only the dealer's side loses its points (IV.3)."""

import pytest

from tests.belote.classic.tables import CONCOURS
from tests.belote.shorthand import charged, log
from tests.belote.tables import event, pair, sheet

# West deals. North takes at hearts, and loses none of the first seven tricks.
EVEN = {
    "N": "HJ H9 HA H7 SA ST D7 C7",
    "E": "HT H8 SK SQ DT C8 C9 DA",
    "S": "HK SJ S9 DK DQ CA CT CK",
    "W": "HQ S8 S7 D9 D8 CQ CJ DJ",
}
SEVEN = (
    "N:HJ E:H8 S:HK W:HQ N:H9 E:HT S:S9 W:D8 N:SA E:SQ S:SJ W:S7 N:ST E:SK S:DQ W:S8 "
    "N:C7 E:C8 S:CA W:CJ S:CT W:CQ N:D7 E:C9 S:DK W:D9 N:H7 E:DT"
)
LAST = {"N": "HA", "E": "DA", "S": "CK", "W": "DJ"}
DEAL = {"dealer": "W", "contract": "80H", "declarer": "N"}


def hands(short, long):
    moved = {short: EVEN[short].replace(LAST[short], ""), long: f"{EVEN[long]} {LAST[short]}"}
    return EVEN | moved


def play(short):
    return " ".join([SEVEN, *(f"{seat}:{LAST[seat]}" for seat in "NESW" if seat != short)])


def bare(cards):
    return " ".join(each[2:] for each in cards.split())


def verdict(ruling):
    return charged(ruling), pair(ruling["result"]["score"]), ruling["result"].get("void", False)


SCORED = (["W misdeal late"], (80, 0), False)


@pytest.mark.parametrize("short", "NESW")
@pytest.mark.parametrize("report", ["#misdeal", "#misdeal/after_play", "! #misdeal"])
def test_a_short_hand_accuses_nobody(api, short, report):
    uneven = hands(short, "E" if short == "W" else "W")
    for cards, given in (play(short), uneven), (bare(play(short)), uneven), (play(short), None):
        assert verdict(api.coinche(**DEAL, hands=given, events=log(f"{cards} {report}"))) == SCORED


def test_nor_does_it_when_the_table_stops_at_the_next_card(api):
    assert verdict(api.coinche(**DEAL, events=log(f"{SEVEN} N:HA S:CK ! #misdeal"))) == SCORED


def test_the_card_left_over_is_not_the_short_hands(api):
    # North ruffed a diamond, and the ace of diamonds is never played.
    cards = f"{SEVEN} E:DJ S:CK W:HA"
    assert "N revoke late" not in charged(api.coinche(**DEAL, events=log(f"{cards} #misdeal")))


def test_bare_cards_of_a_short_last_trick_prove_nothing(api):
    ruling = api.coinche(**DEAL, events=log(bare(play("N")) + " #misdeal/after_play"))
    assert verdict(ruling) == SCORED


def test_a_player_who_holds_a_card_was_really_passed_over(api):
    ruling = api.coinche(**DEAL, hands=EVEN, events=log(f"{play('E')} E:DA #misdeal"))
    assert "S out_of_turn late" in charged(ruling)


def test_the_offenders_get_nothing_for_a_contract_that_they_make(api):
    deal = DEAL | {"dealer": "W", "hands": hands("W", "E")}
    ruling = api.coinche(**deal, events=log(f"{play('W')} #misdeal/N"))
    assert verdict(ruling) == (["N misdeal late"], (0, 0), False)


def test_in_a_contest_the_opponents_get_162(api):
    events = [event("deal", dealer="W"), *log(f"H {play('E')} #misdeal")]
    state = api.post("/v1/belote/sheet", {"rules": CONCOURS, "events": events})
    assert (pair(state["totals"]), [each["seat"] for each in state["faults"]]) == ((162, 0), ["W"])


def test_at_classic_belote_too(api):
    events = [event("deal", dealer="W"), *log(f"H {play('E')} #misdeal/after_play deal")]
    state = api.post("/v1/belote/sheet", {"events": events})
    assert (len(state["deals"]), [each["seat"] for each in state["faults"]]) == (1, ["W"])


@pytest.mark.parametrize("given", [hands("W", "N"), None], ids=["hands", "no hands"])
@pytest.mark.parametrize("end", ["#misdeal/after_play", "N:DJ #misdeal", "#misdeal N:DJ"])
def test_it_is_played_to_its_end(api, given, end):
    events = log(f"{play('W')} {end}")
    assert verdict(api.coinche(**DEAL, hands=given, events=events)) == SCORED
    state = sheet(api, event("deal", **DEAL, hands=given), *events, event("deal"))
    assert (pair(state["totals"]), len(state["deals"]), len(state["faults"])) == ((80, 0), 1, 1)


@pytest.mark.parametrize("then", ["", "deal", "#table_talk/E #misdeal"])
def test_a_ninth_card_needs_its_misdeal(api, then):
    events = log(f"{play('W')} N:DJ {then}")
    problem = api.post("/v1/coinche/sheet", {"events": [event("deal", **DEAL), *events]}, 422)
    assert problem["errors"][0]["pointer"] == "/events/32/card"
    api.post("/v1/coinche/deal", DEAL | {"cards": f"{play('W')} N:DJ"}, 422)


WON = [event("deal", dealer="W", contract="capotH", declarer="E"), *log("HJ H8 HK HQ #misdeal")]


@pytest.mark.parametrize(("contract", "declarer"), [("capotH", "E"), ("capot", "EW")])
def test_a_result_that_restates_a_won_deal_is_that_deals(api, contract, declarer):
    result = event("result", contract=contract, declarer=declarer, made=False)
    state = sheet(api, *WON, result)
    assert (pair(state["totals"]), len(state["deals"])) == ((160, 0), 1)  # II.2
    assert pair(sheet(api, *WON, result, event("undo"))["totals"]) == (160, 0)
    assert pair(sheet(api, *WON, result, result)["totals"]) == (320, 0)


@pytest.mark.parametrize(
    "entry",
    [
        event("result", contract="80S", declarer="E", made=False),
        event("result", contract="capotH", declarer="E", made=True),
        event("score", score={"NS": 160, "EW": 0}),
    ],
)
def test_any_other_is_listed_as_the_next_deals(api, entry):
    _, second = sheet(api, *WON, entry)["deals"]
    assert "counted as the next" in second["assumptions"][0]["message"]


def test_a_result_may_still_finish_a_deal_with_a_short_last_trick(api):
    state = sheet(api, event("deal", **DEAL), *log(f"{play('W')} #misdeal/after_play =80H/N/162"))
    assert (pair(state["totals"]), len(state["deals"])) == ((80, 0), 1)


def test_a_live_game_takes_them_request_by_request(api):
    first = [event("deal", **DEAL), *log(play("W"))]
    game = api.post("/v1/games", {"game": "coinche", "events": first}, 201)
    path, auth = f"/v1/games/{game['id']}/events", {"Authorization": f"Bearer {game['token']}"}

    def send(events, status=200):
        answer = api.send("POST", path, json={"events": events}, headers=auth)
        assert answer.status_code == status
        return answer.json

    send(log("N:DJ"), 422)
    assert pair(send(log("N:DJ #misdeal"))["totals"]) == (80, 0)
    assert pair(send([event("undo")])["totals"]) == (0, 0)
    send(log("#misdeal"))
    assert pair(send(log("=80H/N/162"))["totals"]) == (80, 0)
