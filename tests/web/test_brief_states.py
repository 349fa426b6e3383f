"""The sheet asks for brief states, and still holds exactly what the full state has."""

from playwright.sync_api import expect

from tests.web.table import (
    add_deal,
    add_fault,
    correct_deal,
    expect_totals,
    save,
    spectator_link,
    start_game,
    tap,
    type_in,
    unfold,
    write_elsewhere,
)

DEAL = {"type": "result", "contract": "80H", "declarer": "N", "declarer_points": 90}


def expect_full_state(page, game, seq):
    name = f"arbitre.game.{game}"
    page.wait_for_function(
        "([name, seq]) => JSON.parse(localStorage[name] ?? '{}').state?.seq === seq",
        arg=[name, seq],
    )
    kept = page.evaluate("(name) => JSON.parse(localStorage[name])", name)
    headers = {"Authorization": f"Bearer {kept.get('token') or kept['watchToken']}"}
    full = page.request.get(f"/v1/games/{game}", headers=headers).json()
    assert kept["state"] == full
    expect(page.locator(".line")).to_have_count(len(full["deals"]) + len(full["faults"]))
    expect_totals(page, *(str(total).replace("-", "−") for total in full["totals"].values()))


def test_scorer_and_spectator_hold_the_full_state_after_additions_and_corrections(visit):
    scorer = visit("/#sheet")
    start_game(scorer)
    game = scorer.url.rsplit("/", 1)[1]
    spectator = visit(spectator_link(scorer))
    heavy = []

    def note(request):
        if request.url.endswith((game, "/events")) and request.post_data != '{"events":[]}':
            heavy.append(request.url)

    def expect_both(seq):
        for page in (scorer, spectator):
            expect_full_state(page, game, seq)

    expect_both(0)
    for page in (scorer, spectator):
        page.on("request", note)
    for seq in (1, 2, 3):
        add_deal(scorer, "N", 70 + 10 * seq, "H", 110)
        expect_both(seq)
    for seq in (4, 5):
        add_fault(scorer, "E", "table_talk")
        expect_both(seq)
    write_elsewhere(scorer, DEAL)
    expect_both(6)
    assert heavy == []

    unfold(scorer, "deal-1")
    tap(scorer, "remove-1")
    save(scorer)
    expect_both(7)
    correct_deal(scorer, 1)
    type_in(scorer, declarer_points=60)
    save(scorer)
    expect_both(8)
    # The counts are those of a plain addition, and the last event is one.
    write_elsewhere(scorer, DEAL | {"type": "amend", "deal": 1}, DEAL)
    expect_both(10)
    write_elsewhere(scorer, {"type": "fault", "fault": "renonce", "seat": "N", "found": "late"})
    expect_both(11)

    # With no stream, the answer to a write is all that the scorer has.
    scorer.route("**/stream?*", lambda route: route.abort())
    scorer.reload()
    add_deal(scorer, "E", 80, "S", 100)
    expect_both(12)
    # As where the service demands a key, which a spectator lacks.
    refusal = {"status": 401, "code": "api_key_required"}
    spectator.route(f"**/games/{game}", lambda route: route.fulfill(status=401, json=refusal))
    correct_deal(scorer, 1)
    type_in(scorer, declarer_points=50)
    save(scorer)
    expect_both(13)
