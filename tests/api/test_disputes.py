"""The protocol of the dispute route, on bridge's situations."""

import pytest

from tests.bridge.disputes.accounts import URL, fields

REVOKE = fields("situation=revoke offender=defender noticed=in_time played_on=yes twelfth_trick=no")
TWO_TRICKS = REVOKE | fields("won_by=offender won_later=yes")
BOARD = fields("contract=4S declarer=S board=1 declarer_tricks=8")


def values(answers):
    return [each["value"] for each in answers]


def test_the_first_question_is_the_situation(api):
    question = api.send("POST", URL).json["question"]
    assert (question["field"], len(question["answers"])) == ("situation", 15)


def test_untidy_answers_are_read(api):
    untidy = {
        "situation": " Revoke ",
        "offender": "DEFENDER",
        "noticed": "in time",
        "played_on": "Oui",
        "trick": "4",
        "won_by": "Offender",
        "later_tricks": 2.0,
        "repeat": "",
        "both_sides": None,
    }
    assert api.post(URL, untidy)["message"] == api.post(URL, TWO_TRICKS)["message"]
    assert api.post(URL, TWO_TRICKS | {"won_later": "Je ne sais pas"})["cases"]


def test_an_unreadable_answer_lists_the_right_ones(api):
    pointer, detail = api.refusal(URL, REVOKE | {"won_by": "me"})
    assert (pointer, "offender, partner or opponent" in detail) == ("/won_by", True)


def test_facts_that_do_not_matter_change_nothing(api):
    idle = fields("lho_called=yes hands_returned=yes lead_option=forbid")
    assert api.post(URL, TWO_TRICKS | idle) == api.post(URL, TWO_TRICKS)


def test_progress_has_each_answer_with_its_label(api):
    progress = api.post(URL, fields("offender=dummy situation=revoke"))["progress"]
    assert [(each["field"], each["label"]) for each in progress] == [
        ("situation", "A revoke"),
        ("offender", "Dummy's"),
    ]


def test_an_unknown_answer_gives_the_ruling_under_each(api):
    ruling = api.post(URL, TWO_TRICKS | {"won_by": "unknown"})
    cases = {case["values"][0]: case["outcome"]["transfer"] for case in ruling["cases"]}
    assert cases == {"offender": 2, "partner": 1, "opponent": 1}
    assert ruling["outcome"] == {"established": True, "can_be_scored": True}


def test_two_unknown_answers_nest_and_say_what_to_find_out(api):
    ruling = api.post(URL, REVOKE | fields("won_by=unknown won_later=unknown"))
    assert [case["outcome"]["transfer"] for case in ruling["cases"][0]["cases"]] == [2, 1]
    assert len(ruling["steps"]) == 2


def test_a_choice_is_read_out_before_it_is_asked_for(api):
    facts = fields(
        "situation=lead_out_of_turn trick=1 offender=defender since_opening_lead=nothing"
    )
    answer = api.post(URL, facts)
    (step,) = answer["steps"]
    assert (answer["question"]["by"], step["who"], len(step["options"])) == (
        "player",
        "declarer",
        5,
    )


def test_an_assumption_offers_the_answers_that_change_the_ruling(api):
    assumed = {each["field"]: each for each in api.post(URL, TWO_TRICKS)["assumptions"]}
    assert set(assumed) == {"dummy_lost_rights", "repeat", "penalty_card", "both_sides"}
    assert (assumed["repeat"]["value"], values(assumed["repeat"]["answers"])) == (False, [True])


def test_the_events_put_the_ruling_on_a_sheet(api):
    ruling = api.post(URL, TWO_TRICKS | BOARD)
    assert "The defenders give 2 tricks to declarer." in ruling["message"]
    assert ruling["result"]["score"] == {"NS": 420, "EW": -420}
    sheet = api.post("/v1/bridge/sheet", {"scoring": "duplicate", "events": ruling["events"]})
    assert sheet["totals"]["NS"] == 420


@pytest.mark.parametrize(
    ("facts", "clashing"),
    [
        pytest.param(
            "offender=declarer penalty_card=yes", "penalty_card offender", id="declarer's"
        ),
        pytest.param("trick=11 later_tricks=5", "later_tricks trick", id="too many tricks"),
        pytest.param("trick=12", "twelfth_trick trick", id="two tricks"),
        pytest.param("later_tricks=0", "won_later later_tricks", id="two counts"),
        pytest.param("declarer_tricks=13", "won_by declarer_tricks", id="no trick at all"),
        pytest.param("declarer_tricks=12", "won_later declarer_tricks", id="one trick in all"),
        pytest.param(
            "offender=declarer contract=3NT declarer=S", "won_by contract", id="no-trumps"
        ),
    ],
)
def test_facts_that_clash_are_both_named(api, facts, clashing):
    problem = api.post(URL, TWO_TRICKS | fields(facts), 422)
    assert [each["pointer"][1:] for each in problem["errors"]] == clashing.split()
    assert all(f"“{name}”" in problem["detail"] for name in clashing.split())
