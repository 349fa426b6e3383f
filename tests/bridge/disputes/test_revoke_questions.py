# ruff: noqa: E501 (one case a line)
import random

import pytest

from tests.support.client import codes
from tests.support.dealing import SEATS, bridge_deal

ROUTE = "/v1/bridge/revoke"
ASKED = ("offender", "played_on", "trick", "won_by", "later_tricks")


def told(*answers, **more):
    return {k: v for k, v in zip(ASKED, answers, strict=False) if v is not None} | more


def case(name, facts, established, transfer, *clauses):
    return pytest.param(facts, established, transfer, set(clauses), id=name)


# Published rulings. Where the report gives no trick or count, any ordinary one stands in.
@pytest.mark.parametrize(
    ("facts", "established", "transfer", "clauses"),
    [
        case("discards on a trump, ruffs later", told("defender", True, 3, "opponent", 3), True, 1, "64A2"),
        case("wins later with the card held back", told("defender", True, 4, "opponent", 2), True, 1, "64A2"),
        case("dummy's win is not declarer's", told("declarer", True, 5, "partner"), True, 1, "64A2"),
        case("dummy speaks too early", told("defender", True, 5, "partner", dummy_lost_rights=False), True, 1, "64A2"),
        case("ruffs the lead and takes the rest", told("declarer", True, 1, "offender", 12), True, 2, "64A1"),
        case("wins by defying a lead demand", told("defender", True, 1, "offender", 3), True, 2, "64A1"),
        case("discards on an ace, takes the rest", told("declarer", True, 1, "opponent", 12), True, 1, "64A2"),
        case("second discard on trumps", told("defender", True, 4, repeat=True), True, 0, "64B2", "64C2(a)"),
        case("ruffs the suit it had discarded on", told("declarer", True, 5, "offender", repeat=True), True, 0, "64B2"),
        case("a repeat caught at once", told("defender", False, repeat=True), False, 0, "62A", "62B1"),
        case("the other side revokes at trick 12", told("defender", True, 3, "opponent", both_sides=True), True, 0, "64B7"),
        case("ruff and overruff, both illegal", told("defender", True, both_sides=True), True, 0, "64B7", "64C2(b)"),
        case("dummy without rights asks, no more tricks", told("declarer", False, 9, "offender", 0, dummy_lost_rights=True), False, 1, "43B2(b)", "64A1"),
        case("dummy without rights asks, more tricks", told("declarer", False, 9, "offender", 2, dummy_lost_rights=True), False, 2, "43B2(b)", "64A1"),
        case("dummy's hidden card", told("dummy", True, 1, "offender"), True, 0, "64B3", "64C1"),
        case("penalty card not played", told(None, True, penalty_card=True), True, 0, "64B3"),
        case("ruffs trick 12 and leads on", told("defender", True, 12, "offender", 1), True, 0, "64B6", "62D1"),
        case("scored, but nobody has called since", told("defender", True, 6, "partner", noticed="in_time"), True, 1, "64A2"),
        case("found when declarer claims", told("defender", False, 10, "opponent"), False, 0, "62A"),
        case("a claim accepted by one defender only", told("defender", False, 9, "opponent", 1), False, 0, "62A"),
        case("dummy asks and declarer finds a spade", told("declarer", False), False, 0, "62B2"),
        case("partner asks and a defender finds a spade", told("defender", False), False, 0, "62B1"),
        case("partner wins trick 10, then nothing", told("defender", True, 10, "partner", 0), True, 1, "64A2"),
        case("the trump ace already cashed", told("defender", True, None, "opponent", 0), True, 0, "64B1"),
    ],
)  # fmt: skip
def test_a_published_ruling(api, facts, established, transfer, clauses):
    ruling = api.post(ROUTE, facts)
    assert (ruling["established"], ruling["transfer"]) == (established, transfer)
    assert clauses <= set(ruling["clauses"])


@pytest.mark.parametrize(
    ("facts", "established", "transfer", "clauses"),
    [
        case("after the next call", {"noticed": "after_next_call"}, True, 0, "63A", "64B4"),
        case("a claim agreed, the round over", told(None, False, noticed="after_round"), True, 0, "63A4", "64B5"),
        case("trick 12, whoever it was", told(None, True, 12), True, 0, "64B6"),
        case("dummy, whatever the trick", told("dummy", True), True, 0, "64B3"),
        case("two later tricks rule out trick 12", told("defender", True, None, "offender", 2), True, 2, "64A1"),
        case("the defence won nothing at all", told("defender", True, declarer_tricks=13), True, 0, "64B1"),
        case("dummy without rights names a defender", told("defender", True, dummy_lost_rights=True), True, 0, "43B3"),
        case("penalty card, caught at once", told(None, False, penalty_card=True), False, 0, "52A"),
    ],
)  # fmt: skip
def test_nothing_is_asked_that_cannot_matter(api, facts, established, transfer, clauses):
    test_a_published_ruling(api, facts, established, transfer, clauses)


def rulings_from(api, facts):
    """Every way to answer. Each question must have two answers that lead to different ends."""
    reply = api.client.post(ROUTE, json=facts).json
    if reply["status"] == "ruled":
        return [(facts, (reply["established"], reply["transfer"], "62B1" in reply["clauses"]))]
    field = reply["question"]["field"]
    assert field not in facts
    branches = [
        rulings_from(api, facts | {field: answer["value"]})
        for answer in reply["question"]["answers"]
    ]
    if "declarer_tricks" not in facts:
        assert len({frozenset(end for _, end in branch) for branch in branches}) > 1, field
    return [each for branch in branches for each in branch]


def test_from_nothing_every_path_is_ruled_within_five_questions(api):
    assert max(len(facts) for facts, _ in rulings_from(api, {})) == 5


@pytest.mark.parametrize("total", [0, 1, 7, 12, 13])
def test_no_answer_on_offer_contradicts_the_total_or_moves_a_trick_never_won(api, total):
    for facts, (_, transfer, _) in rulings_from(api, {"declarer_tricks": total}):
        won = {"declarer": total, "dummy": total, "defender": 13 - total}
        assert transfer <= won.get(facts.get("offender"), max(won.values()))


def test_a_question_has_buttons_in_both_languages(api):
    facts = told("defender", True, 11, "offender")
    assert api.post(ROUTE, facts)["question"]["answers"] == [
        {"value": 0, "label": "None"},
        {"value": 1, "label": "1 trick"},
        {"value": 2, "label": "2 tricks"},
    ]
    assert api.post(f"{ROUTE}?lang=fr", facts)["question"]["answers"][0]["label"] == "Aucune"
    assert api.send("POST", ROUTE).json["question"]["field"] == "offender"


def test_rarer_facts_left_out_are_listed(api):
    ruling = api.post(ROUTE, told("defender", True, 5, "partner", repeat=False))
    assert {each["field"]: each["value"] for each in ruling["assumptions"]} == {
        "noticed": "in_time",
        "both_sides": False,
        "penalty_card": False,
        "dummy_lost_rights": False,
    }


def test_a_score_request_gives_the_result_after_the_transfer(api):
    slam = {"contract": "6S", "declarer": "S", "declarer_tricks": 13}
    ruling = api.post(ROUTE, told("declarer", True, 1, "offender", **slam))
    assert (ruling["result"]["declarer_tricks"], ruling["result"]["score"]["NS"]) == (11, -50)
    assert "nobody_vulnerable" in codes(ruling["assumptions"])


@pytest.mark.parametrize(
    ("facts", "pointer"),
    [
        pytest.param(
            {"trick": 11, "later_tricks": 5}, "/later_tricks", id="more later tricks than are left"
        ),
        pytest.param(
            {"later_tricks": 12, "repeat": True},
            "/later_tricks",
            id="a repeat leaves eleven at most",
        ),
        pytest.param({"trick": 13}, "/trick", id="the last trick"),
        pytest.param({"trick": 1, "repeat": True}, "/repeat", id="a repeat at trick 1"),
        pytest.param(
            {"offender": "declarer", "penalty_card": True},
            "/penalty_card",
            id="declarer with a penalty card",
        ),
        pytest.param(
            told("defender", True, 3, "offender", 4, declarer_tricks=10),
            "/declarer_tricks",
            id="a total that does not fit",
        ),
        pytest.param(
            told("declarer", True, 3, "offender", contract="3NT", declarer="S"),
            "/won_by",
            id="a discard wins at no trumps",
        ),
        pytest.param({"contract": "pass"}, "/contract", id="passed out"),
        pytest.param({"contract": "4S"}, "/declarer", id="no declarer"),
        pytest.param({"ofender": "dummy"}, "/ofender", id="a misspelt field"),
    ],
)
def test_contradictory_facts_are_refused(api, facts, pointer):
    assert api.refusal(ROUTE, facts)[0] == pointer


def test_the_questions_and_the_cards_give_the_same_ruling(api):
    rng, transfers = random.Random(64), set()
    for _ in range(100):
        deal = bridge_deal(rng, revoke_from=rng.randint(1, 12))
        if deal.revoke is None:
            continue
        by_cards = api.bridge(**deal.request)
        (finding,) = by_cards["findings"]
        contract, (seat, trick, _) = by_cards["contract"], deal.revoke

        def place(other, seat=seat):
            return (SEATS.index(other) - SEATS.index(seat)) % 4

        truth = told(
            {0: "declarer", 2: "dummy"}.get(place(contract["declarer"]), "defender"),
            True,
            trick,
            {0: "offender", 2: "partner"}.get(place(deal.winners[trick - 1]), "opponent"),
            sum(place(winner) % 2 == 0 for winner in deal.winners[trick:]),
        )
        facts = {
            "board": deal.request["board"],
            "contract": contract["code"],
            "declarer": contract["declarer"],
            "declarer_tricks": sum(place(w, contract["declarer"]) % 2 == 0 for w in deal.winners),
        }
        while (reply := api.post(ROUTE, facts))["status"] == "needs_facts":
            facts[reply["question"]["field"]] = truth[reply["question"]["field"]]
        assert reply["transfer"] == finding["transfer"]
        assert reply["result"]["score"] == by_cards["result"]["score"]
        in_full = api.post(ROUTE, truth)["clauses"]
        assert {each for each in finding["clauses"] if each[:3] in ("64A", "64B")} <= set(in_full)
        transfers.add(reply["transfer"])
    assert transfers == {0, 1, 2}


def test_they_also_agree_on_a_revoke_noticed_at_once_or_too_late(api):
    rng, seen = random.Random(62), set()
    for _ in range(60):
        deal = bridge_deal(rng, revoke_from=rng.randint(1, 11))
        if deal.revoke is None:
            continue
        seat, trick, card = deal.revoke
        noticed = rng.choice(["in_time", "after_next_call", "after_round"])
        request = deal.request | {"events": [{"type": "attention", "noticed": noticed}]}
        if noticed == "in_time":
            cards = deal.request["cards"]
            request = deal.request | {"cards": cards[: cards.index(card) + 1]}
        by_cards = api.bridge(**request)
        (finding,) = by_cards["findings"]
        place = (SEATS.index(by_cards["contract"]["declarer"]) - SEATS.index(seat)) % 4
        offender = {0: "declarer", 2: "dummy"}.get(place, "defender")
        reply = api.post(ROUTE, told(offender, noticed != "in_time", trick, noticed=noticed))
        assert (reply["established"], reply["transfer"]) == (
            finding["established"],
            finding["transfer"],
        )
        deciding = {"62B1", "62B2", "64B4", "64B5"}
        assert deciding & set(reply["clauses"]) == deciding & set(finding["clauses"])
        seen |= deciding & set(reply["clauses"])
    assert seen == deciding


def test_a_defender_wins_his_revoke_trick_at_no_trumps_only_by_a_lead(api):
    ruling = api.post(ROUTE, told("defender", True, 3, "offender", 2, contract="3NT", declarer="S"))
    assert (ruling["transfer"], "won_by_a_lead" in codes(ruling["assumptions"])) == (2, True)
