"""A live game's names and first events."""

from tests.belote.tables import fault
from tests.core.sheets import DOWN, MADE, award
from tests.live.tables import UNDO, Table, as_a_sheet, strike


def test_a_rename_reaches_frozen_deals_and_names_stay_text(api):
    table = Table(api, "coinche", players={"E": "élise"}, teams=["Bleus", "{0} <b>"])
    before = table.add(MADE, *[fault("table_talk", "E")] * 3, MADE, MADE)
    assert before["faults"][2]["message"] == (
        "élise talked about the cards. It is the third fault of this kind for {0} <b>."
        " That costs {0} <b> 80 points."
    )
    after = table.add({"type": "rename", "teams": {"NS": ""}, "players": {"N": "Ana", "S": "Luc"}})
    assert after["deals"][0]["result"]["items"][0]["message"].startswith("Ana and Luc make")
    assert table.add(UNDO)["deals"] == before["deals"]
    table.add(*[fault("misdeal", "E")] * 2)
    assert (
        "deuxième faute de ce genre d'élise" in table.get("?lang=fr").json["faults"][-1]["message"]
    )


def test_a_copy_from_the_set_up_and_the_log(api):
    setup = {"house_rules": {"target": 500}, "first_dealer": "W", "teams": {"NS": "Bleus"}}
    table = Table(api, "coinche", strict=True, **setup)
    state = table.add(MADE, DOWN, UNDO, MADE, strike(1), award("EW", -20), {"type": "deal"})
    names = ("rules", "house_rules", "teams", "first_dealer", "strict")
    copy = Table(api, "coinche", events=table.log(), **{name: state[name] for name in names})
    assert as_a_sheet(copy.get().json) == as_a_sheet(state)
    assert state["created_at"] <= state["updated_at"] < state["expires_at"]


def test_first_events_are_added_once_or_refuse_the_game(api):
    sent = {"json": {"game": "coinche", "events": [MADE]}, "headers": {"Idempotency-Key": "copy"}}
    first, again = (api.send("POST", "/v1/games", **sent).json for _ in range(2))
    assert (first["seq"], again) == (1, first)
    assert (
        api.refusal("/v1/games", {"game": "coinche", "events": [MADE, strike(5)]})[0]
        == "/events/1/seq"
    )
