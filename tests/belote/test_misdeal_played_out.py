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


# North-South have 73 after seven tricks. West's ace is winning the last, and North has no card.
# The king of hearts, the last trump, is never played.
TRUMP_LEFT_OVER = (
    "N:CK E:CJ S:CT W:C7 S:HJ W:HA N:SK E:HT S:ST W:S8 N:SJ E:S9 S:DT W:D7 N:DQ E:DA "
    "E:DK S:D9 W:CQ N:DJ E:D8 S:H8 W:HQ N:SA W:H7 N:S7 E:H9 S:SQ E:C9 S:C8 W:CA"
)


def stopped_at(count, then=""):
    played = " ".join(TRUMP_LEFT_OVER.split()[:count])
    return [event("deal", **DEAL), *log(f"{played} #misdeal {then}")]


def test_a_card_left_over_wins_no_trick_for_a_player_who_may_have_none(api):
    ruling = api.coinche(**DEAL, events=stopped_at(31)[1:])
    assert verdict(ruling) == (["W misdeal late"], (0, 0), True)


def test_nor_for_one_of_two_partners_who_have_yet_to_play(api):
    uneven = {
        "N": "CA DK CT HQ HA S7 D7 CJ",
        "E": "ST SA SQ CQ H8 DQ D8 H7",
        "S": "H9 CK D9 SK DJ S8 C8",
        "W": "HT DT HJ S9 SJ DA C7 HK C9",
    }
    cards = (
        "HQ H8 H9 HJ HT HA H7 CK CT CQ C8 C9 CA ST S8 C7 S7 SQ SK SJ DJ DA D7 DQ S9 CJ SA D9 D8 DT"
    )
    ruling = api.coinche(**DEAL, hands=uneven, events=log(f"{cards} #misdeal"))
    assert pair(ruling["result"]["score"]) == (0, 0)


@pytest.mark.parametrize("count", [28, 29, 30, 31])
@pytest.mark.parametrize(("made", "totals"), [(False, (0, 0)), (True, (80, 0))])
def test_a_result_that_restates_a_deal_void_in_its_last_trick_is_its_own(api, count, made, totals):
    """The offenders score nothing, and the others only if they win."""
    state = sheet(api, *stopped_at(count), event("result", contract="80", declarer="NS", made=made))
    (deal,) = state["deals"]
    assert (pair(state["totals"]), charged(deal)) == (totals, ["W misdeal late"])
    assert any("taken as that deal's" in each["message"] for each in deal["assumptions"])
    assert [each["sanction"] for each in state["faults"]] == ["deal_lost"]
    assert state["next_deal"]["dealer"] == "N"


@pytest.mark.parametrize(
    ("count", "then"),
    [(27, "=80H/N/70"), (31, "=90H/N/70"), (31, "=80H/S/70"), (31, "deal =80H/N/70")],
)
def test_any_other_result_is_the_redeals(api, count, then):
    state = sheet(api, *stopped_at(count, then))
    assert (pair(state["totals"]), len(state["deals"])) == ((0, 160), 2)  # II.2


@pytest.mark.parametrize("mend", [event("undo"), event("strike", seq=34)])
def test_without_its_result_the_deal_is_void_again(api, mend):
    result = event("result", contract="80H", declarer="N", made=True)
    state = sheet(api, *stopped_at(31), result, mend)
    assert (pair(state["totals"]), state["next_deal"]["dealer"]) == ((0, 0), "W")
    assert state["deals"][0]["result"]["void"]


def test_a_live_game_takes_that_result_in_a_later_request(api):
    game = api.post("/v1/games", {"game": "coinche", "events": stopped_at(31)}, 201)
    path, auth = f"/v1/games/{game['id']}/events", {"Authorization": f"Bearer {game['token']}"}
    result = event("result", contract="80H", declarer="N", made=False)
    for totals, deals in ((0, 0), 1), ((0, 160), 2):
        state = api.send("POST", path, json={"events": [result]}, headers=auth).json
        assert (pair(state["totals"]), len(state["deals"])) == (totals, deals)
