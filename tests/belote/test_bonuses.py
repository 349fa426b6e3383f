import pytest

from tests.belote.tables import CONTREE, FFB, HANDS, WHOLE, acts, event, pair, played, score
from tests.support.client import codes


def bonuses(result):
    return {
        (each["code"], each["side"]): each["points"]
        for each in result["items"]
        if each["code"] in ("belote", "annonces")
    }


def test_a_belote_that_is_held_is_taken_as_called(api):
    ruling = played(api, WHOLE, rules=FFB, contract="130H")
    assert (ruling["legal"], ruling["result"]["made"]) == (True, True)
    assert pair(ruling["result"]["score"]) == (270, 50)
    assert "belote_called" in codes(ruling["assumptions"])


def test_a_king_and_queen_in_two_hands_are_no_belote_whoever_wins_them(api):
    swap = {"HQ": "HA", "HA": "HQ"}
    hands = {seat: [swap.get(each, each) for each in hand.split()] for seat, hand in HANDS.items()}
    cards = "HJ H8 HA H7 H9 D7 HK C9 HQ D8 HT CJ S8 S7 SA S9 DA D9 DK DJ CA C7 CT CQ SK ST SJ DQ"
    cards += " C8 DT CK SQ"
    ruling = played(api, cards, event("belote", "S"), hands=hands, rules=FFB, contract="130H")
    assert (codes(ruling["findings"]), ruling["result"]["made"]) == (["false_belote"], False)


@pytest.mark.parametrize(
    ("words", "needed", "counts"),
    [
        pytest.param(["both"], "both", True, id="both words at once"),
        pytest.param(["belote", "rebelote"], "both", True, id="both words apart"),
        pytest.param(["belote"], "both", False, id="one word of two"),
        pytest.param(["belote"], "one", True, id="one word is enough"),
        pytest.param(["nothing"], "one", False, id="silent when a word is needed"),
        pytest.param(["nothing"], "none", True, id="silent when none is needed"),
    ],
)
def test_the_belote_must_be_called(api, words, needed, counts):
    said = [event("belote", "S", said=word) for word in words]
    ruling = played(api, WHOLE, *said, rules=FFB, house_rules={"belote_calls": needed})
    assert bonuses(ruling["result"]) == ({("belote", "NS"): 20} if counts else {})
    assert codes(ruling["findings"]) == ([] if counts else ["belote_not_called"])


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        pytest.param(["S7 S8 S9 ST", "C7 C8 C9"], [], {"NS": 70}, id="a side's all add up"),
        pytest.param(["H7 H8 H9"], ["S8 S9 ST"], {"EW": 20}, id="height before trumps"),
        pytest.param(["H7 H8 H9"], ["S7 S8 S9"], {"NS": 20}, id="then trumps"),
        pytest.param(["SQ SK SA"], ["D7 D8 D9 DT"], {"EW": 50}, id="length before height"),
        pytest.param(["DQ DK DA", "C7 C8 C9"], ["SQ SK SA"], {}, id="a tie cancels all"),
        pytest.param(["SQ HQ DQ CQ"], ["H7 H8 H9 HT HJ"], {"NS": 100}, id="any square over a run"),
        pytest.param(["SA HA DA CA"], ["S9 H9 D9 C9"], {"EW": 150}, id="nines over aces"),
        pytest.param(["ST HT DT CT"], ["SK HK DK CK"], {"NS": 100}, id="tens over kings"),
        pytest.param(["S8 H8 D8 C8"], ["SQ SK SA"], {"EW": 20}, id="eights are nothing"),
        pytest.param(
            ["S9 ST SJ SQ SK"], ["D7 D8 D9 DT DJ DQ"], {"NS": 100}, id="six count as five"
        ),
    ],
)
def test_annonces_are_ranked(api, ours, theirs, expected):
    rules = {"rules": FFB, "house_rules": {"must_beat_defence": False}}
    answer = score(api, "80H", declarer_points=130, annonces={"NS": ours, "EW": theirs}, **rules)
    assert bonuses(answer) == {("annonces", side): points for side, points in expected.items()}


def test_squares_at_sans_atout(api):
    answer = score(api, "80NT", rules=FFB, declarer_points=130, annonces={"NS": ["SA HA DA CA"]})
    assert bonuses(answer) == {("annonces", "NS"): 200}


def declared(api, *declarations, after=0, **house_rules):
    cards = acts("card", WHOLE)
    said = [event("annonce", seat, cards=shown) for seat, shown in declarations]
    events = [*cards[:after], *said, *cards[after:]]
    ruling = played(api, "", *events, rules=FFB, house_rules=house_rules)
    scored = bonuses(ruling["result"])
    return codes(ruling["findings"]), [scored.get(("annonces", side), 0) for side in ("NS", "EW")]


def test_an_annonce_is_checked_against_the_hand(api):
    assert declared(api, ("N", "SA SK SQ"), ("E", "D7 D8 D9"), after=4) == ([], [20, 0])
    assert declared(api, ("N", "SA SK SQ SJ"), false_annonce="void") == (["false_annonce"], [0, 0])
    assert declared(api, ("N", "SA SK SQ"), after=5) == (["void_annonce"], [0, 0])


@pytest.mark.parametrize("contract", ["100H", "100HX", "160H", "capotH"])
@pytest.mark.parametrize(("liar", "paid"), [("N", (0, 200)), ("E", (200, 0))])
def test_a_false_annonce_is_paid_to_the_opponents_whatever_the_result(api, contract, liar, paid):
    honest = played(api, WHOLE, rules=FFB, contract=contract)["result"]
    ruling = played(api, WHOLE, rules=FFB, contract=contract, annonces={liar: ["SJ HJ DJ CJ"]})
    scores = zip(pair(ruling["result"]["score"]), pair(honest["score"]), strict=True)
    assert tuple(after - before for after, before in scores) == paid
    assert "false_annonce_paid_apart" in codes(ruling["assumptions"])


@pytest.mark.parametrize(
    ("more", "pointer"),
    [
        pytest.param({"annonces": {"NS": 15}}, "/annonces", id="not a multiple of ten"),
        pytest.param({"annonces": {"EW": 30}}, "/annonces", id="no annonces make 30"),
        pytest.param({"annonces": {"EW": 900}}, "/annonces", id="more than four squares"),
        pytest.param(
            {"annonces": {"EW": ["SK HK DK CK"]}, "belote": "NS", "contract": "100AT"},
            "/belote",
            id="belote against four kings",
        ),
        pytest.param(
            {"annonces": {"NS": ["HA HK HQ"]}, "belote": "EW"},
            "/belote",
            id="belote against a run with its cards",
        ),
    ],
)
def test_bonuses_that_no_pack_can_give_are_refused(api, more, pointer):
    deal = {"rules": FFB, "contract": "100H", "declarer": "N", "declarer_points": 90}
    assert api.refusal("/v1/coinche/score", deal | more)[0] == pointer


def test_a_card_serves_in_one_annonce(api):
    both = ("N", "SA SK SQ"), ("N", "SA HA DA CA")
    assert declared(api, *both) == (["void_annonce"], [20, 0])
    assert declared(api, *both, annonces_share_cards=True) == ([], [120, 0])


def test_annonces_can_come_with_the_hands(api):
    ruling = played(api, WHOLE, rules=FFB, annonces={"N": ["SA HA DA CA"]})
    assert bonuses(ruling["result"])["annonces", "NS"] == 100


def test_without_hands_an_annonce_is_false_only_once_a_card_proves_it(api):
    said = {"rules": FFB, "hands": None, "annonces": {"N": ["SA SK SQ"]}}
    assert played(api, "HJ H8", **said)["legal"]
    assert codes(played(api, "S7 SA", **said)["findings"]) == ["false_annonce"]


@pytest.mark.parametrize("late", ["NS", "EW"])
def test_a_late_fault_leaves_a_false_annonces_payment_alone(api, late):
    deal = {"rules": FFB, "declarer_points": 100, "late_faults": [late]}
    without = score(api, "80H", **deal)["score"]
    paid = score(api, "80H", false_annonces={"NS": 100}, **deal)["score"]
    assert pair(paid) == (without["NS"], without["EW"] + 100)


@pytest.mark.parametrize(
    ("rules", "bid", "more"),
    [
        pytest.param(CONTREE, "capotH", {"declarer_tricks": 7}, id="failed capot"),
        pytest.param(
            FFB, "100H", {"declarer_points": 60, "belote": "EW"}, id="failed bid with a belote"
        ),
    ],
)
def test_a_failure_that_is_not_multiplied_scores_as_a_plain_one(api, rules, bid, more):
    deal = {"rules": rules, "house_rules": {"coinched_failure": "not_multiplied"}, **more}
    assert score(api, bid + "X", **deal)["score"] == score(api, bid, **deal)["score"]
