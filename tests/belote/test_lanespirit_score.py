import pytest

from tests.belote.tables import score
from tests.support.client import codes


@pytest.mark.parametrize(
    ("contract", "facts", "takers", "defence"),
    [
        pytest.param("80H", {"declarer_points": 80}, 80, 0, id="80 makes 80"),
        pytest.param("80H", {"declarer_points": 79}, 0, 160, id="79 fails"),
        pytest.param("80H", {"declarer_points": 70, "belote": "NS"}, 0, 160, id="no belote"),
        pytest.param("120S", {"defence_points": 10}, 120, 0, id="the bid alone"),
        pytest.param("100HX", {"declarer_points": 100}, 200, 0, id="coinched and made"),
        pytest.param("100HXX", {"declarer_points": 100}, 400, 0, id="surcoinched and made"),
        pytest.param("100HX", {"declarer_points": 99}, 0, 320, id="coinched and failed"),
        pytest.param("100HXX", {"declarer_points": 99}, 0, 640, id="surcoinched and failed"),
        pytest.param("capotNT", {"declarer_tricks": 8}, 250, 0, id="capot"),
        pytest.param("capotSXX", {"declarer_tricks": 8}, 1000, 0, id="surcoinched capot"),
        pytest.param("80S", {"declarer_tricks": 8}, 80, 0, id="a capot not bid"),
        pytest.param(
            "capotS", {"declarer_points": 162, "declarer_tricks": 7}, 0, 160, id="162 is no capot"
        ),
        pytest.param("90H", {"declarer_points": 99, "late_faults": ["NS"]}, 0, 0, id="IV.3 made"),
        pytest.param("90H", {"declarer_points": 9, "late_faults": ["NS"]}, 0, 160, id="IV.3 down"),
        pytest.param("90H", {"declarer_points": 9, "late_faults": ["EW"]}, 0, 0, id="IV.3 defence"),
    ],
)
def test_score(api, contract, facts, takers, defence):
    assert score(api, contract, **facts)["score"] == {"NS": takers, "EW": defence}


def test_a_verdict_owns_up_to_the_reading_that_it_rests_on(api):
    assert codes(score(api, "100H", declarer_points=50)["assumptions"]) == []
    assert codes(score(api, "100HX", declarer_points=50)["assumptions"]) == ["coinched_failure"]


def test_162_points_do_not_tell_a_capot(api):
    body = {"contract": "capotH", "declarer": "N", "declarer_points": 162}
    assert api.refusal("/v1/coinche/score", body)[0] == "/declarer_tricks"
