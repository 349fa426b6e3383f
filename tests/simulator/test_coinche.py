import pytest

from tests.simulator.stories import faults_of
from tests.simulator.verdicts import FAILURES, verdicts


@pytest.mark.parametrize(
    "omitted", [("seats",), ("hands",), ("seats", "hands"), ("usual_seats", "hands")], ids="+".join
)
def test_a_record_that_says_less_gets_the_true_ruling_or_a_question(api, omitted):
    """Coinche has no choices to leave out, so these are all its combinations."""
    judged = list(verdicts(api.client, "coinche", range(6 * len(faults_of("coinche"))), [omitted]))
    assert [str(each) for each in judged if each.outcome in FAILURES] == []
    whole = [each.outcome for each in judged if each.story.truth.all_cards_in]
    assert whole.count("asks") < len(whole) / 10
