import pytest

from tests.bridge.comparing.test_standings import HOWELL, board


def warned(answer):
    return [(each["code"], each["pointer"]) for each in answer["warnings"]]


@pytest.mark.parametrize(
    ("markings", "score", "suspect"),
    [
        pytest.param({"board": 1}, 620, True, id="a vulnerable game at love all"),
        pytest.param({"board": 2}, 620, False, id="North-South are vulnerable"),
        pytest.param({"board": 2}, -620, True, id="in the wrong column"),
        pytest.param({"board": 2}, -50, True, id="a vulnerable undertrick costs 100"),
        pytest.param({"board": 2}, 50, False, id="East-West one down"),
        pytest.param({}, 620, False, id="no vulnerability given"),
        pytest.param({}, 42, True, id="a digit missing"),
        pytest.param({}, 425, True, id="not a multiple of ten"),
        pytest.param({}, 10, True, id="below any score"),
        pytest.param({"vulnerable": "both"}, -7600, False, id="thirteen down redoubled"),
        pytest.param({"board": 1}, 0, False, id="passed out"),
    ],
)
def test_a_score_that_no_contract_gives(api, markings, score, suspect):
    answer = api.post("/v1/bridge/traveller", {**markings, "results": [{"score_ns": score}]})
    assert warned(answer) == [("impossible_score", "/results/0/score_ns")] * suspect
    assert answer["results"][0]["score_ns"] == score


def test_a_match_warns_of_a_score_and_of_a_board_entered_twice(api):
    rooms = {"board": 1, "open": {"score_ns": 420}, "closed": {"score_ns": 170}}
    answer = api.post("/v1/bridge/match", {"boards": [rooms, rooms | {"open": {"score_ns": 620}}]})
    assert warned(answer) == [
        ("impossible_score", "/boards/1/open/score_ns"),
        ("repeated_board", "/boards/1"),
    ]


def test_a_mistyped_pair_is_on_few_boards(api):
    mistyped = board(("A", "DD", 110), ("B", "C", 90))
    answer = api.post("/v1/bridge/standings", {"boards": [*HOWELL[:2], mistyped]})
    assert warned(answer) == [("few_boards", "/boards/2/results/0/ew")]
    assert warned(api.post("/v1/bridge/standings", {"boards": HOWELL})) == []


def test_the_list_is_bounded(api):
    answer = api.post("/v1/bridge/traveller", {"results": [{"score_ns": 42}] * 60})
    assert warned(answer)[50:] == [("more_warnings", "")]


def test_a_pair_twice_in_one_direction_of_a_traveller(api):
    mitchell = board(("1", "2", 110), ("2", "1", 90))
    assert warned(api.post("/v1/bridge/traveller", mitchell)) == []
    twice = board(("1", "2", 110), ("01", "3", 90))
    assert warned(api.post("/v1/bridge/traveller", twice)) == [("repeated_pair", "/results/1/ns")]


def test_a_traveller_entered_twice_in_standings(api):
    first, other = (each | {"board": 1} for each in HOWELL[:2])
    assert warned(api.post("/v1/bridge/standings", {"boards": [first, other]})) == []
    answer = api.post("/v1/bridge/standings", {"boards": [first, other, first]})
    assert warned(answer) == [("repeated_board", "/boards/2")]


def test_the_two_rooms_of_a_match_play_one_board(api):
    def rooms(opened, closed, **line):
        return line | {
            "open": {"score_ns": 110} | ({"board": opened} if opened else {}),
            "closed": {"score_ns": 140} | ({"board": closed} if closed else {}),
        }

    boards = [rooms(1, 1), rooms(None, 2), rooms(3, 4), rooms(6, None, board=5)]
    answer = api.post("/v1/bridge/match", {"boards": boards})
    assert warned(answer) == [
        ("different_boards", "/boards/2/closed/board"),
        ("different_boards", "/boards/3/open/board"),
    ]
    assert answer["imps"] == {"home": 0, "away": 4}  # 30 points are 1 IMP (78B).


def test_a_travellers_entries_are_of_one_board(api):
    # Four spades is 620 only when vulnerable, as North-South are on board 2 and not on board 1.
    other = {"contract": "4S=", "declarer": "N", "board": 2}
    traveller = {"board": 1, "results": [other, {"score_ns": 420, "board": 1}]}
    answer = api.post("/v1/bridge/traveller", traveller)
    assert warned(answer) == [("different_boards", "/results/0/board")]
    answer = api.post("/v1/bridge/traveller", {"results": traveller["results"]})
    assert warned(answer) == [("different_boards", "/results/1/board")]
    named = [each | {"ns": f"N{n}", "ew": f"E{n}"} for n, each in enumerate(traveller["results"])]
    answer = api.post("/v1/bridge/standings", {"boards": [{"board": 1, "results": named}]})
    assert warned(answer) == [("different_boards", "/boards/0/results/0/board")]


GAME = {"contract": "4S=", "declarer": "N"}  # 420, or 620 when vulnerable (Law 77).


def scored(api, *results, **markings):
    answer = api.post("/v1/bridge/traveller", markings | {"results": results})
    return [each["score_ns"] for each in answer["results"]], warned(answer)


@pytest.mark.parametrize("marked", [{"board": 1}, {"vulnerable": "none"}])
def test_one_entrys_markings_check_the_others(api, marked):
    _, warnings = scored(api, {"score_ns": 620}, {"score_ns": 420} | marked)
    assert warnings == [("impossible_score", "/results/0/score_ns")]


@pytest.mark.parametrize("marked", [{"board": 2}, {"vulnerable": "NS"}])
def test_and_score_their_contracts(api, marked):
    assert scored(api, GAME, {"score_ns": 620} | marked, GAME) == ([620, 620, 620], [])


def test_but_refuse_none_of_them(api):
    assert scored(api, GAME | {"board": 1}, GAME | {"score_ns": 620}) == (
        [420, 620],
        [("different_vulnerability", "/results/1/score_ns")],
    )


def test_a_traveller_has_one_vulnerability(api):
    vulnerable = GAME | {"vulnerable": "NS"}
    assert scored(api, vulnerable, vulnerable, board=1) == ([620, 620], [])
    assert scored(api, GAME, vulnerable, board=1) == (
        [420, 620],
        [("different_vulnerability", "/results/1/vulnerable")],
    )


def test_a_traveller_is_repeated_when_its_entries_name_the_board(api):
    twice = [{"results": [{"score_ns": 110, "ns": "1", "ew": "2", "board": 1}]}] * 2
    answer = api.post("/v1/bridge/standings", {"boards": twice})
    assert warned(answer) == [("repeated_board", "/boards/1")]
    assert [each["board"] for each in answer["boards"]] == [1, 1]


def test_the_two_rooms_have_one_vulnerability(api):
    ours, none = GAME | {"vulnerable": "NS"}, GAME | {"vulnerable": "none"}
    boards = [
        {"open": ours, "closed": none},
        {"open": ours, "closed": GAME},
        {"vulnerable": "none", "open": ours, "closed": GAME},
    ]
    assert warned(api.post("/v1/bridge/match", {"boards": boards})) == [
        ("different_vulnerability", "/boards/0/closed/vulnerable"),
        ("different_vulnerability", "/boards/2/open/vulnerable"),
    ]
