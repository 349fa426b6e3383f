"""Bridge records that leave things out, held against what really happened."""

import pytest

from tests.simulator.retellings import retellings
from tests.simulator.stories import faults_of, story
from tests.simulator.verdicts import FAILURES, classify, verdicts


def test_a_record_that_leaves_things_out_is_ruled_truly_or_asks(api):
    judged = list(verdicts(api.client, "bridge", range(len(faults_of("bridge")))))
    assert [str(each) for each in judged if each.outcome in FAILURES] == []
    whole = [each.outcome for each in judged if each.story.truth.all_cards_in]
    assert whole.count("asks") < len(whole) / 10


@pytest.mark.parametrize(
    ("number", "omitted"),
    [
        pytest.param(40239, ("seats",), id="a bare call that mends a slip"),
        pytest.param(40282, ("choices", "usual_seats", "hands"), id="the second of two choices"),
        pytest.param(40390, ("choices", "usual_seats"), id="dummy seen after a lead"),
        pytest.param(80325, ("choices", "usual_seats", "hands"), id="the one card with a seat"),
        pytest.param(81080, ("choices", "usual_seats", "hands"), id="a lead with a seat"),
        pytest.param(81359, ("choices", "usual_seats", "hands"), id="the one call with a seat"),
        pytest.param(70446, ("choices",), id="a winner kept, and its suit led again"),
    ],
)
def test_a_record_that_nearly_fits_another_reading(api, number, omitted):
    (verdict,) = verdicts(api.client, "bridge", [number], [omitted])
    assert ends_in_the_truth(api, verdict.story, verdict.story.record(omitted), verdict.answer)


def test_one_of_the_readings_offered_is_the_true_one(api):
    everything = [("choices", "usual_seats", "hands")]
    asked = [
        each
        for each in verdicts(api.client, "bridge", range(len(faults_of("bridge"))), everything)
        if each.outcome == "asks" and each.answer["next"]["options"][0].startswith("reading_")
    ]
    assert asked
    for each in asked:
        record = each.story.record(each.omitted)
        outcomes = []
        for option in each.answer["next"]["options"]:
            events = [*record["events"], {"type": "choice", "option": option}]
            outcomes.append(classify(each.story, 200, api.bridge(**record | {"events": events}))[0])
        assert "true" in outcomes, str(each)


def ends_in_the_truth(api, told, record, ruling):
    """Whether some run of answers to the questions about readings gives the true ruling."""
    options = (ruling["next"] or {}).get("options", [])
    if not (options and options[0].startswith("reading_")):
        return classify(told, 200, ruling)[0] == "true"
    for option in options:
        told_more = record | {"events": [*record["events"], {"type": "choice", "option": option}]}
        response = api.client.post("/v1/bridge/deal", json=told_more)
        if response.status_code == 200 and ends_in_the_truth(api, told, told_more, response.json):
            return True
    return False


@pytest.mark.parametrize(
    ("omitted", "stated"),
    [
        pytest.param(("choices", "seats"), False, id="the hands"),
        pytest.param(("choices", "seats", "hands"), True, id="the stated declarer"),
    ],
)
def test_a_hidden_call_out_of_turn_is_asked_about_when_the_record_betrays_it(api, omitted, stated):
    for each in verdicts(api.client, "bridge", [9122, 9124, 9309], [omitted], stated=stated):
        assert (each.outcome, each.answer["findings"]) == ("asks", []), str(each)
        record = each.story.record(omitted, stated=stated)
        assert ends_in_the_truth(api, each.story, record, each.answer), str(each)


def test_the_order_in_which_a_table_tells_of_a_fault_changes_nothing(api):
    failures = []
    for number in range(len(faults_of("bridge"))):
        told = story("bridge", number)
        for label, _, events in retellings(told, ("hands",)):
            record = told.record(("hands",)) | {"events": events}
            response = api.client.post("/v1/bridge/deal", json=record)
            outcome, why = classify(told, response.status_code, response.json)
            if outcome in FAILURES:
                failures.append(f"{number}, {label}: {why}")
    assert failures == []


def test_a_hidden_card_before_partner_is_asked_about(api):
    (verdict,) = verdicts(api.client, "bridge", [80167], [("choices", "seats", "hands")])
    assert (verdict.outcome, verdict.answer["findings"]) == ("asks", [])
