"""A stored tournament on each store, through two workers."""

import pytest

from arbitre.api.services import services
from arbitre.live.tournaments import public
from arbitre.store.protocol import StoreUnavailable
from arbitre.tournament import swiss
from arbitre.tournament.events import TOURNAMENT_EVENTS
from tests.live.hall import DEAL, SHORT_GAMES, TOTALS, Hall
from tests.live.tables import Table, bearer, keyed, refusal, replica, strike
from tests.tournament.evening import DRAW, UNDO, column, names, paired, pairs, result

END = {"type": "end"}
SWAPPED = {"type": "amend", "deal": 1, "declarer": "E", "declarer_points": 152}


def store_of(api):
    return services(api.client.application).store


@pytest.fixture
def hall(one):
    return Hall(one, events=[paired((1, 2), (3, 4))])


@pytest.fixture
def played(hall):
    """Both tables of round 1, with their games finished."""
    phones = hall.phones()
    for phone in phones:
        phone.add(DEAL, DEAL)
    return phones


def test_an_evening_of_phones_and_paper_is_its_log_folded_with_nothing_stored(one, other):
    hall = Hall(one, 7, rounds=3, seed=1)
    for round in (1, 2, 3):
        hall.add(DRAW, via=other)
        first, second, _ = hall.phones()
        first.add(DEAL, DEAL, via=other)
        second.add(DEAL, DEAL | {"declarer_points": 90 + round})
        state = hall.add(result(round, 3, 200, 124))
    assert state["finished"]
    assert [table["source"] for table in state["rounds"][2]["tables"]] == ["game", "game", "paper"]
    assert hall.add(END)["standings"] == state["standings"]
    setup = {
        "rules": "belote-concours",
        "house_rules": state["house_rules"],
        "rounds": 3,
        "seed": 1,
    }
    log = setup | {"teams": names(7), "events": hall.get("/events").json["events"]}
    folded, stored = one.post("/v1/belote/tournament", log), hall.get("", hall.public, other).json
    assert (folded["rounds"], folded["standings"]) == (stored["rounds"], stored["standings"])


def test_a_table_plays_under_the_tournaments_rules_and_names(hall):
    game = hall.phones()[1].get().json
    assert (game["rules"], game["house_rules"]) == ("belote-concours", {"deals": 2})
    assert game["teams"] == {"NS": "Team 3", "EW": "Team 4"}
    assert game["tournament"] == {"id": hall.created["id"], "round": 1, "table": 2, "locked": False}


def test_a_games_totals_count_when_it_ends_and_paper_comes_first(hall, other):
    phone = hall.phones()[0]

    def totals():
        return hall.get("", hall.public, other).json["rounds"][0]["tables"][0]["totals"]

    for event, expected in ((DEAL, None), (DEAL, TOTALS), (UNDO, None), (DEAL, TOTALS)):
        phone.add(event)
        assert totals() == expected
    hall.add(result(1, 1, 100, 224))
    assert totals() == {"NS": 100, "EW": 224}


def test_a_side_that_forfeits_its_game_loses_whatever_the_totals(hall):
    hall.phones()[0].add(DEAL, {"type": "forfeit", "side": "NS"}, headers=hall.organiser)
    table = hall.get().json["rounds"][0]["tables"][0]
    assert (table["totals"], table["winner"]) == ({"NS": 111, "EW": 51}, "EW")


def test_a_draw_waits_for_every_table_and_locks_none_meanwhile(hall):
    first, _ = hall.phones()
    first.add(DEAL, DEAL)
    early = hall.send(DRAW)
    assert (*refusal(early), early.json["tables"]) == (409, "round_unfinished", [2])
    assert first.send(UNDO).status_code == 200


@pytest.mark.parametrize("closing", [DRAW, END], ids=["draw", "end"])
def test_closing_a_round_copies_and_locks_and_an_undo_frees(hall, played, other, closing):
    hall.add(closing, via=other)
    copies = hall.get("/events").json["events"][1:3]
    assert [(each["totals"], each["source"]) for each in copies] == [(TOTALS, "game")] * 2
    for headers in (played[0].scorer, hall.organiser):
        for event in (SWAPPED, UNDO):
            assert refusal(played[0].send(event, headers=headers)) == (409, "game_locked")
    game = played[0].get(via=replica_of(other)).json
    assert (game["totals"], game["tournament"]["locked"]) == (TOTALS, True)
    hall.add(UNDO)
    assert played[0].add(UNDO, via=other)["totals"] == {"NS": 111, "EW": 51}
    assert hall.get().json["rounds"][0]["tables"][0]["totals"] is None
    played[0].add(DEAL | {"declarer_points": 100})
    assert hall.add(closing)["rounds"][0]["tables"][0]["totals"] == {"NS": 211, "EW": 113}
    assert refusal(played[0].send(UNDO)) == (409, "game_locked")


def replica_of(api):
    settings = services(api.client.application).settings
    return replica({"data_dir": settings.data_dir, "redis_url": settings.redis_url})


def test_a_tables_token_deletes_nothing_and_opens_nothing_else(hall, one):
    first, second = hall.phones()
    for headers in (first.scorer, hall.organiser):
        assert refusal(one.send("DELETE", first.path, headers=headers)) == (403, "table_game")
    assert second.send(DEAL, headers=first.scorer).status_code == 401
    assert hall.get("", first.scorer).status_code == 401
    assert first.send(DEAL, headers=bearer(first.game["spectator_token"])).status_code == 403
    assert first.send(DEAL, headers=hall.public).status_code == 401
    assert first.send({"type": "unlock"}).status_code == 422
    assert first.send(DEAL, headers=Hall(one).organiser).status_code == 401
    assert first.add(DEAL, headers=hall.organiser)["seq"] == 1


def test_a_game_and_a_tournament_are_not_taken_for_each_other(hall, one):
    game = Table(one)
    for method in ("GET", "DELETE"):
        as_game = one.send(method, f"/v1/games/{hall.created['id']}", headers=hall.organiser)
        as_tournament = one.send(method, f"/v1/tournaments/{game.id}", headers=game.scorer)
        assert (as_game.status_code, as_tournament.status_code) == (404, 404)


def test_tokens_are_given_again_though_none_is_stored(hall, other):
    games = [phone.game for phone in hall.phones()]
    tables = hall.get(via=replica_of(other)).json["rounds"][0]["tables"]
    assert [table["game"] for table in tables] == games
    logs = [hall.created, *games]
    kept = b"".join(line for each in logs for line in store_of(other).lines(each["id"], 0, 99))
    assert kept.count(b'"spectator_token"') == 3
    assert not any(e[name].encode() in kept for e in logs for name in ("token", "spectator_token"))


def test_the_public_sees_only_what_is_listed(hall):
    whole = hall.add({"type": "award", "team": 1, "points": -50, "note": "Looked at a hand"})
    shown = hall.get("", hall.public)
    assert whole.keys() - shown.json.keys() == {"seed", "warnings", "room"}
    table = whole["rounds"][0]["tables"][0]
    assert shown.json["rounds"][0]["tables"][0] | {"game": table["game"]} == table
    assert not any(secret in shown.text for secret in table["game"].values())
    assert "Looked" not in hall.get("/events", hall.public).text
    assert public.EVENTS.keys() == TOURNAMENT_EVENTS.keys()
    written = hall.api.send("POST", f"{hall.path}/events", json={}, headers=hall.public)
    assert refusal(written) == (403, "read_only_token")


def test_the_referee_sees_progress_faults_and_referred_deals(one, other):
    rules = {"game": "coinche", "rules": "lanespirit", "house_rules": {"late_fault": "referred"}}
    hall = Hall(one, events=[paired((1, 2), (3, 4))], **rules)
    first, second = hall.phones()
    late = {"contract": "100H", "declarer": "N", "declarer_points": 112, "late_faults": ["NS"]}
    first.add({"type": "result", **late})
    second.add({"type": "deal"}, {"type": "fault", "fault": "table_talk", "seat": "E"})
    room = hall.get(via=other).json["room"]
    assert [(each["deals"], each["phase"], each["referred"]) for each in room] == [
        (1, None, [1]),
        (0, "auction", []),
    ]
    assert [fault["fault"] for fault in room[1]["faults"]] == ["table_talk"]
    first.add({"type": "adjust", "deal": 1, "score": {"NS": 0, "EW": 160}}, headers=hall.organiser)
    decided = hall.get(via=other).json["room"][0]
    assert (decided["referred"], decided["totals"]) == ([], {"NS": 0, "EW": 160})


AWARD = {"type": "award", "side": "NS", "points": -50}
ADJUST = {"type": "adjust", "deal": 1, "score": {"NS": 0, "EW": 162}}
DECISIONS = [AWARD, ADJUST, {"type": "forfeit", "side": "NS"}]
REFEREE_ONLY = (403, "referee_only")


@pytest.mark.parametrize("decision", DECISIONS, ids=lambda event: event["type"])
def test_only_the_organiser_gives_a_decision_or_takes_it_back(hall, other, decision):
    table = hall.phones()[0]
    table.add(DEAL)
    assert refusal(table.send(decision)) == REFEREE_ONLY
    decided = table.add(decision, headers=hall.organiser, via=other)
    for events in (
        [UNDO],
        [strike(2)],
        [UNDO, UNDO, DEAL],
        [{"type": "rename", "players": {"N": "Anne"}}, UNDO, UNDO],
    ):
        assert refusal(table.send(*events)) == REFEREE_ONLY
    assert table.get().json == decided
    assert table.add(strike(2), headers=hall.organiser)["totals"] == {"NS": 111, "EW": 51}
    assert refusal(table.send(UNDO, via=other)) == REFEREE_ONLY


def test_a_table_corrects_its_own_entries_around_a_decision(hall):
    table = hall.phones()[0]
    table.add(DEAL)
    table.add(ADJUST, headers=hall.organiser)
    assert refusal(table.send(strike(1))) == REFEREE_ONLY
    assert table.add(DEAL | {"type": "amend", "deal": 1})["totals"] == ADJUST["score"]
    assert table.add(DEAL)["totals"] == {"NS": 111, "EW": 213}
    assert table.add(UNDO)["totals"] == ADJUST["score"]


def test_a_table_cannot_end_its_game_before_a_penalty(one):
    hall = Hall(one, events=[DRAW], house_rules={"deals": 0, "target": 150})
    table = hall.phones()[0]
    table.add(DEAL, DEAL | {"declarer": "E", "declarer_points": 100})
    table.add(AWARD, headers=hall.organiser)
    won_at_once = DEAL | {"type": "amend", "deal": 1, "declarer_points": 152}
    assert refusal(table.send(won_at_once)) == REFEREE_ONLY


def test_a_redraw_keeps_the_games_of_tables_that_stay_and_locks_the_others(one):
    hall = Hall(one, 6, events=[paired((1, 2), (3, 4), (5, 6))])
    stays, goes, _ = hall.phones()
    stays.add(DEAL, DEAL)
    lost = hall.send(paired((1, 3), (2, 4), (5, 6), type="redraw"))
    assert "would lose" in lost.json["detail"]
    state = hall.add(paired((1, 2), (3, 5), (4, 6), type="redraw"))
    assert state["rounds"][0]["tables"][0]["totals"] == TOTALS
    assert (stays.send(UNDO).status_code, goes.send(DEAL).status_code) == (200, 409)


def test_a_retry_gets_the_first_answer_and_locks_nothing(hall, played, other):
    first = hall.send(DRAW, key="second round")
    for phone in (phones := hall.phones()):
        phone.add(DEAL, DEAL)
    again = hall.send(DRAW, key="second round", via=other)
    assert (again.json["seq"], again.headers["Idempotent-Replayed"]) == (first.json["seq"], "true")
    assert refusal(hall.send(DRAW, after=1, via=other)) == (409, "stale_seq")
    assert phones[0].send(UNDO).status_code == 200


def test_a_retried_creation_gives_the_same_tournament(one, other):
    body = {**SHORT_GAMES, "teams": names(8), "events": [DRAW]}
    key = keyed("1c0e6d0a-5d0f-4a4b-9d3e-7b8a2f6c4e19")
    first, again = (e.send("POST", "/v1/tournaments", json=body, headers=key) for e in (one, other))
    assert first.json == again.json


def test_a_stored_draw_outlasts_a_release_that_pairs_differently(hall, played, other, monkeypatch):
    drawn = pairs(hall.add(DRAW)["rounds"][1])
    monkeypatch.setattr(swiss, "next_round", lambda *_: [{"teams": [1, 2]}, {"teams": [3, 4]}])
    assert pairs(hall.add(result(1, 1, 0, 324), via=replica_of(other))["rounds"][1]) == drawn


@pytest.mark.parametrize("step", range(5))
def test_a_crash_at_any_step_of_a_draw_leaves_the_old_round_whole(hall, played, other, step):
    """The steps are two locks, two new games and the commit."""
    crashing = replica_of(other)
    store, done = store_of(crashing), []

    def until_the_crash(write):
        def guarded(*arguments):
            if len(done) == step:
                raise StoreUnavailable
            done.append(write)
            return write(*arguments)

        return guarded

    store.append, store.create = until_the_crash(store.append), until_the_crash(store.create)
    before = hall.get("", hall.public).json
    assert hall.send(DRAW, via=crashing).status_code == 503
    assert hall.get("", hall.public, other).json == before
    assert column(hall.add(DRAW), "points") == [222, 222, 102, 102]
    assert [phone.send(DEAL).status_code for phone in hall.phones()] == [200, 200]


@pytest.mark.parametrize("last_write", [SWAPPED, UNDO], ids=["amended", "reopened"])
def test_a_write_just_before_the_lock_is_not_lost(hall, played, other, last_write):
    drawing = replica_of(other)
    store, pending = store_of(drawing), [last_write]
    append = store.append

    def after_the_table(game, write):
        if pending:
            played[0].add(pending.pop())
        return append(game, write)

    store.append = after_the_table
    answer, game = hall.send(DRAW, via=drawing), played[0].get().json
    if last_write is UNDO:
        assert (*refusal(answer), game["tournament"]["locked"]) == (409, "round_unfinished", False)
    else:
        assert answer.json["rounds"][0]["tables"][0]["totals"] == game["totals"] != TOTALS


def test_a_full_game_cannot_hold_up_the_draw(place):
    hall = Hall(replica(place, max_events_per_game=4), 2, events=[DRAW])
    hall.phones()[0].add(DEAL, UNDO, DEAL, DEAL)
    assert hall.add(DRAW)["seq"] == 3


def test_a_game_that_has_expired_is_made_again(hall, other):
    phone = hall.phones()[0]
    store_of(other).delete(phone.game["id"])
    assert hall.get(via=other).json["rounds"][0]["tables"][0]["game"] == phone.game
    assert phone.add(DEAL)["seq"] == 1


def test_deleting_a_tournament_deletes_every_game_that_it_made(hall, played, one):
    hall.add(DRAW)
    undone = hall.phones()
    hall.add(UNDO)
    assert one.send("DELETE", hall.path, headers=hall.public).status_code == 403
    assert one.send("DELETE", hall.path, headers=hall.organiser).status_code == 204
    assert {each.get().status_code for each in (hall, *played, *undone)} == {404}


def test_the_standings_as_a_spreadsheet_and_an_unchanged_state(hall, played):
    assert "Team 1" in hall.get("", hall.public | {"Accept": "text/csv"}).text
    unchanged = hall.public | {"If-None-Match": hall.get("", hall.public).headers["ETag"]}
    assert hall.get("", unchanged).status_code == 304
    played[0].add(UNDO)
    assert hall.get("", unchanged).status_code == 200
