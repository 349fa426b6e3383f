import pytest

from tests.simulator.stories import GAMES, faults_of, story
from tests.simulator.verdicts import classify, verdicts


def rounds(game, count):
    """The numbers of enough deals to start with each kind of fault so many times."""
    return range(count * len(faults_of(game)))


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_is_planted(game):
    planted = {each.kind for number in rounds(game, 1) for each in story(game, number).planted}
    assert planted == {fault.__name__ for fault in faults_of(game)}


@pytest.mark.parametrize("game", GAMES)
def test_a_full_record_gets_the_true_ruling(api, game):
    judged = verdicts(api.client, game, rounds(game, 10), [()])
    assert [str(each) for each in judged if each.outcome != "true"] == []


@pytest.mark.parametrize(("game", "number"), [("bridge", 1204), ("coinche", 663)])
def test_a_card_that_went_back_may_be_the_last_one_and_yet_to_come(api, game, number):
    told = story(game, number)
    *events, last = (record := told.record(["choices"]))["events"]
    assert last in events
    ruling = api.post(f"/v1/{game}/deal", record | {"events": events})
    assert (len(ruling["findings"]), ruling["next"]["seat"]) == (len(told.planted), last["seat"])


def test_an_untrue_answer_is_told_from_the_true_one(api):
    (verdict,) = verdicts(api.client, "bridge", [0], [()])
    told, answer = verdict.story, verdict.answer
    (found,) = answer["findings"]
    innocent = next(seat for seat in "NESW" if seat != found["seat"])
    changes = [
        ("blames another", {"findings": [found | {"seat": innocent}]}),
        ("asks", {"next": {"by": "director", "options": []}}),
        ("wrong", {"findings": []}),
        ("wrong", {"findings": [found, found]}),
        ("wrong", {"result": answer["result"] | {"transferred": 1}}),
    ]
    for outcome, change in changes:
        assert classify(told, 200, answer | change)[0] == outcome
    assert classify(told, 422, {})[0] == "refused"
