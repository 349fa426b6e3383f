"""What an evening can bring, one thing at a time."""

import pytest
from playwright.sync_api import expect

from tests.live.tables import bearer
from tests.web.table import (
    LOCALES,
    choose,
    fits_the_screen,
    lose_the_answer,
    press,
    said,
    save,
    shared_link,
    tap,
    type_in,
    unfold,
    write_to_game,
)
from tests.web.tournament.organiser import (
    LAPTOP,
    expect_table_totals,
    give_address,
    kept,
    key,
    organise,
    paired,
    state_of,
    type_results,
)

ROUND_1 = [paired((1, 2), (3, 4))]


def test_the_set_up_outlives_a_reload_and_reaches_the_service(visit):
    page = visit("/#deal", viewport=LAPTOP)
    page.goto("/#tournament/new")
    page.locator("[name=teams]").fill("Les As\nCapot")
    choose(page, format="pools", consolation="yes", game="coinche")
    page.locator("[name=rules]").select_option("pagat")
    type_in(page, qualifiers=8, **{"pagat.target": 700})
    page.get_by_text("Ranking, byes and walkovers").click()
    page.locator("[name=criterion0]").select_option("wins")
    page.locator("[name=walkover]").select_option("number")
    type_in(page, walkover_points=500)
    page.reload()
    expect(page.locator(".pasted li")).to_have_count(2)
    page.get_by_role("button", name="Create the tournament").click()
    expect(page.locator(".status.good")).to_be_visible()
    expected = {
        "rules": "pagat",
        "house_rules": {"target": 700},
        "format": "pools",
        "qualifiers": 8,
        "consolation": True,
        "ranking": ["wins", "difference"],
        "walkover": 500,
    }
    assert expected.items() <= state_of(page).items()
    page.go_back()
    expect(page.locator("h1")).to_have_text("Check a deal")


def test_a_latecomer_a_walkover_a_penalty_and_a_withdrawal(visit):
    page = organise(visit, 5, [paired((1, 2), (3, 4), (5,))], rounds=1)
    type_results(page, (1, "1 000", 944))
    expect_table_totals(page, 1000, 944, "", "")
    key(page, "teams")
    key(page, "add")
    page.keyboard.type("capot\nRetard")
    save(page)
    key(page, "seat")
    expect(page.locator("dialog")).to_contain_text("Table 3: Capot against Retard")
    save(page)
    key(page, "team-1")
    key(page, "award")
    page.keyboard.type("100")
    save(page)
    key(page, "team-6")
    key(page, "withdraw")
    save(page)
    key(page, "results")
    key(page, "table-2")
    key(page, "walkover")
    choose(page, absent="NS")
    save(page)
    expect_table_totals(page, 1000, 944, "Walkover", "", "", "Walkover")
    points = {row["team"]: row["points"] for row in state_of(page)["standings"]}
    assert points == {1: 900, 2: 944, 3: 0, 4: 972, 5: 972, 6: 0}
    key(page, "add_round")
    save(page)
    key(page, "draw")
    expect(page.locator(".steps h2")).to_have_text("Round 2 of 2")
    key(page, "round-1")
    type_results(page, (1, 944, 1000))
    expect(page.locator(".result-entry")).to_contain_text("It was: 1000 – 944")


def test_undo_names_what_it_takes_back(visit):
    page = organise(visit, 2, [paired((1, 2))], house_rules={"deals": 1})
    key(page, "redraw")
    save(page)
    game = state_of(page)["rounds"][0]["tables"][0]["game"]
    deal = {"type": "result", "declarer": "N", "declarer_points": 111}
    write_to_game(page, game["id"], game["token"], deal)
    key(page, "draw")
    expect(page.locator(".steps h2")).to_have_text("Round 2 of 4")
    key(page, "undo")
    expect(page.locator("dialog")).to_contain_text("The draw of round 2")
    save(page)
    expect_table_totals(page, 111, 51)
    key(page, "undo")
    expect(page.locator("dialog")).to_contain_text("The new draw of round 1")


def test_a_tie_in_a_knockout_asks_who_goes_on(visit):
    page = organise(visit, 2, [{"type": "draw"}], format="knockout")
    type_results(page, (2,))
    expect(page.locator(".complaint")).to_have_text("Enter a table from 1 to 1.")
    type_results(page, (1, 972, 972))
    choose(page, winner="EW")
    page.keyboard.press("Enter")
    expect(page.locator(".steps h2")).to_have_text("Play is over")
    state = state_of(page)
    assert state["standings"][0]["team"] == state["rounds"][0]["tables"][0]["EW"]


def test_a_lost_answer_neither_loses_a_result_nor_doubles_a_penalty(visit):
    page = organise(visit, events=ROUND_1)
    page.route("**/events", lambda route: route.abort(), times=1)
    type_results(page, (1, 1000, 944), (2, 900, 1044))
    expect_table_totals(page, "", "", 900, 1044)
    expect(page.get_by_role("alert")).to_contain_text("Table 1, 1000 – 944, may not be saved")
    key(page, "ranking")
    page.reload()
    key(page, "results")
    press(page, "Try again")
    expect_table_totals(page, 1000, 944, 900, 1044)
    expect(page.get_by_role("alert")).to_have_count(0)

    page.route("**/events", lose_the_answer, times=1)
    key(page, "teams")
    key(page, "team-1")
    key(page, "award")
    page.keyboard.type("100\n")
    expect(page.locator("dialog [role=alert]")).to_be_visible()
    expect(page.locator(".team-list .tag")).to_have_text("−100")
    save(page)
    assert [row["awarded"] for row in state_of(page)["standings"] if row["team"] == 1] == [-100]


def test_the_organisers_link_carries_the_right_and_a_cut_one_takes_nothing(visit):
    page = organise(visit, events=ROUND_1)
    link, token = shared_link(page, "share", "organiser"), kept(page)["token"]
    other = visit(link)
    type_results(other, (2, 1000, 944))
    assert token not in other.url
    expect_table_totals(page, "", "", 1000, 944)
    page.goto(link[:-3])
    expect(page.get_by_role("alert")).to_contain_text("This link is incomplete or wrong")
    assert kept(page)["token"] == token


def test_a_referred_deal_is_the_organisers_to_decide(visit):
    rules = {"game": "coinche", "rules": "lanespirit", "house_rules": {"late_fault": "referred"}}
    page = organise(visit, events=ROUND_1, **rules)
    game = state_of(page)["rounds"][0]["tables"][1]["game"]
    late = {"contract": "100H", "declarer": "N", "declarer_points": 112, "late_faults": ["NS"]}
    write_to_game(page, game["id"], game["token"], {"type": "result", **late})
    key(page, "room")
    expect(page.locator(".room li").first).to_contain_text("Deal 1 is waiting for your decision")
    phone = visit(shared_link(page, "link-2"))
    unfold(phone, "deal-1")
    expect(phone.locator("[data-key=amend-1]")).to_be_visible()
    expect(phone.locator("[data-key=adjust-1], [data-key^=decide]")).to_have_count(0)
    tap(page, "referee-2")
    unfold(page, "deal-1")
    page.locator("[data-key=decide-1]:visible").click()
    choose(page, side="EW", sign=1)
    type_in(page, points=160)
    save(page)
    page.get_by_role("link", name="Back to the room").click()
    expect(page.locator(".room li")).to_have_count(2)
    expect(page.locator(".referred")).to_have_count(0)

    adjust = {"type": "adjust", "deal": 1, "score": {"NS": 0, "EW": 100}}
    write_to_game(page, game["id"], kept(page)["token"], adjust)
    expect(phone.locator("[data-key=deal-1] b.EW")).to_contain_text("100")
    expect(phone.locator("[data-key^=remove]")).to_have_count(0)
    expect(phone.locator("[data-key=amend-1]")).to_be_visible()


@pytest.mark.parametrize("locale", LOCALES)
def test_every_view_fits_a_small_phone(visit, locale):
    teams = [f"{number} Saint-Rémy-en-Bouzemont-Saint-Genest" + "x" * 30 for number in range(7)]
    events = [*({"type": "enter", "name": name} for name in teams), {"type": "draw"}]
    page = organise(visit, 0, events, locale, {"width": 320, "height": 640}, format="pools")
    type_results(page, (1, 1000, 964))
    expect(page.locator(".tables .doubt")).to_contain_text(said(locale, "One belote", "Une belote"))
    views = {
        "results": ".tables",
        "room": ".room",
        "teams": ".team-list",
        "ranking": ".pool",
        "slips": ".slip",
    }
    for tab, content in views.items():
        key(page, tab)
        expect(page.locator(content).first).to_be_visible()
        assert fits_the_screen(page), tab
    known = kept(page)
    page.goto(f"/#tournament/{known['id']}/public/{known['spectatorToken']}")
    expect(page.locator(".pool")).to_have_count(2)
    assert fits_the_screen(page)


def test_slips_print_four_to_a_page_and_the_projector_turns_its_pages(visit):
    teams = [f"Marie-Antoinette Delacroix & Jean-Christophe {number}" for number in range(32)]
    events = [*({"type": "enter", "name": name} for name in teams), {"type": "draw"}]
    page = organise(visit, 0, events, game="coinche", rules="lanespirit", new=True)
    key(page, "slips")
    give_address(page, "192.0.2.20")
    expect(page.locator(".slip .qr")).to_have_count(16)
    for paper in ("A4", "Letter"):
        assert page.pdf(format=paper).count(b"/Type /Page\n") == 4
    known = kept(page)
    page.clock.install()
    page.goto(f"/#tournament/{known['id']}/projector/{known['spectatorToken']}")
    last = page.locator(".projector section:visible li").last
    expect(last).not_to_be_in_viewport()
    page.clock.run_for(10_000)
    expect(last).to_be_in_viewport()


def test_a_tournament_is_forgotten_by_one_device_or_deleted_for_all(visit):
    page = organise(visit, events=ROUND_1)
    known, link = kept(page), shared_link(page, "share", "organiser")

    def remove(way):
        page.goto("/#tournament")
        press(page, "Remove or delete")
        key(page, way)
        save(page)
        expect(page.locator("h1")).to_have_text("New tournament")
        path = f"/v1/tournaments/{known['id']}"
        return page.request.get(path, headers=bearer(known["token"])).status

    assert remove("forget") == 200
    page.goto(link)
    expect(page.locator(".tables")).to_be_visible()
    assert remove("delete") == 404
