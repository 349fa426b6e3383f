"""A tournament's races and streams, with two service processes on one store."""

from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from tests.live.hall import DEAL, TOTALS, Hall
from tests.live.over_http import at_once, messages_of, next_data
from tests.tournament.evening import DRAW


class Remote:
    def __init__(self, http, service):
        self.http, self.url = http, service.url

    def send(self, method, path, **options):
        response = self.http.request(method, self.url + path, **options)
        body = response.json() if response.content else None
        return SimpleNamespace(status_code=response.status_code, text=response.text, json=body)

    @contextmanager
    def stream(self, path, headers):
        with self.http.stream("GET", self.url + path, headers=headers) as response:
            yield messages_of(response.iter_lines())


@pytest.fixture
def remotes(http, pair):
    return [Remote(http, service) for service in pair]


@pytest.mark.parametrize("after", [1, None])
def test_two_organisers_who_race_get_a_200_and_a_409(remotes, after):
    hall = Hall(remotes[0], 12, events=[DRAW])
    for phone in (phones := hall.phones()):
        phone.add(DEAL, DEAL)
    answers = at_once(2, lambda n: hall.send(DRAW, after=after, via=remotes[n]))
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert len(hall.get().json["rounds"]) == 2
    assert {phone.send(DEAL).status_code for phone in phones} == {409}
    assert {phone.send(DEAL).status_code for phone in hall.phones()} == {200}


def test_tables_that_write_during_the_draw_are_copied_or_refused(remotes):
    hall = Hall(remotes[0], 8, events=[DRAW])
    for phone in (phones := hall.phones()):
        phone.add(DEAL, DEAL)

    def act(number):
        if number == len(phones):
            return hall.add(DRAW)
        for points in range(90, 110):
            amend = DEAL | {"type": "amend", "deal": 1, "declarer_points": points}
            assert phones[number].send(amend, via=remotes[1]).status_code in (200, 409)
        return None

    copied = at_once(len(phones) + 1, act)[-1]["rounds"][0]["tables"]
    assert [table["totals"] for table in copied] == [each.get().json["totals"] for each in phones]


def test_one_stream_follows_the_room_from_round_to_round(remotes):
    hall = Hall(remotes[0], 2, events=[DRAW])
    path = f"{hall.path}/stream?after=1"
    with (
        remotes[1].stream(path, hall.organiser) as room,
        remotes[1].stream(path, hall.public) as public,
    ):
        assert [next_data(each)["event"] for each in (room, public)] == ["state", "state"]
        for round in (1, 2):
            (phone,) = hall.phones()
            phone.add(DEAL)
            news = next(each for each in room if each.get("event") == "table")["data"]
            assert (news["round"], news["deals"], news["deals_left"]) == (round, 1, 1)
            phone.add(DEAL)
            for stream in (room, public):
                state = next_data(stream)["data"]["state"]
                assert state["rounds"][-1]["tables"][0]["totals"] == TOTALS
                assert ("room" in state) == (stream is room)
            hall.add(DRAW)
            for stream in (room, public):
                drawn = next(e["data"] for e in stream if "id" in e and "state" in e["data"])
                assert (drawn["event"]["type"], drawn["event"]["round"]) == ("draw", round + 1)
        remotes[0].send("DELETE", hall.path, headers=hall.organiser)
        assert any(message.get("event") == "deleted" for message in public)
