"""Bridge records that leave things out, held against what really happened."""

from tests.simulator.stories import faults_of
from tests.simulator.verdicts import FAILURES, classify, verdicts


def test_a_record_that_leaves_things_out_is_ruled_truly_or_asks(api):
    judged = list(verdicts(api.client, "bridge", range(len(faults_of("bridge")))))
    assert [str(each) for each in judged if each.outcome in FAILURES] == []
    whole = [each.outcome for each in judged if each.story.truth.all_cards_in]
    assert whole.count("asks") < len(whole) / 10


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
