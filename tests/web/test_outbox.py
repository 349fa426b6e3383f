"""No entry is lost or doubled, whatever the network does."""

import pytest
from playwright.sync_api import expect

from tests.support.waiting import eventually
from tests.web.table import (
    add_deal,
    expect_totals,
    lose_the_answer,
    press,
    save,
    start_game,
    type_deal,
    undo,
    write_elsewhere,
)


def test_entries_and_a_half_typed_one_survive_a_reload_with_no_network(visit):
    page = visit("/#sheet", new=True, service_workers="allow")
    start_game(page)
    kept = "async () => Boolean(await caches.match('/web/js/main.js'))"
    eventually(lambda: page.evaluate(kept), "the page's offline copy")
    page.context.set_offline(True)
    add_deal(page, "N", 80, "H", 90)
    add_deal(page, "N", 160, "H", 161)
    undo(page)
    add_deal(page, "E", 90, "S", 100)
    type_deal(page, "S", 110, "D", 120)

    page.reload()
    expect(page.locator("[name=declarer_points]")).to_have_value("120")
    save(page)
    expect(page.locator(".waiting li")).to_have_count(3)
    expect(page.locator(".status")).to_have_text("Offline")
    page.context.set_offline(False)
    expect_totals(page, 190, 90)
    expect(page.locator(".waiting")).to_have_count(0)


def test_an_entry_whose_answer_was_lost_counts_once(page):
    page.route("**/events*", lose_the_answer)
    add_deal(page, "N", 80, "H", 90)
    expect(page.locator(".waiting")).to_contain_text("cannot be reached")
    add_deal(page, "E", 90, "S", 100)
    page.unroute_all(behavior="wait")
    page.reload()
    expect_totals(page, 80, 90)
    expect(page.locator(".line")).to_have_count(2)
    expect(page.locator(".notice")).to_have_count(0)


@pytest.mark.parametrize(("decision", "total"), [("Add it anyway", 160), ("Discard it", 80)])
def test_the_scorer_decides_when_someone_else_wrote_first(page, decision, total):
    type_deal(page, "N", 80, "H", 90)
    same = {"type": "result", "contract": "80H", "declarer": "N", "declarer_points": 90}
    write_elsewhere(page, same)
    expect_totals(page, 80, 0)
    save(page)
    expect(page.get_by_role("alert")).to_contain_text("changed elsewhere")
    add_deal(page, "E", 90, "S", 100)
    press(page, decision)
    expect_totals(page, total, 90)


def test_a_refused_entry_comes_back_as_it_was_typed(page):
    type_deal(page, "N", 160, "H", 162)
    page.locator("[name=declarer_tricks][value='0']").check()
    save(page)
    expect(page.get_by_role("alert")).to_contain_text("This entry was refused.")
    page.reload()
    press(page, "Correct it")
    expect(page.locator("[name=level][value='160']")).to_be_checked()
    page.locator("[name=declarer_points]").fill("161")
    save(page)
    expect_totals(page, 160, 0)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_waiting_entries_are_sent_while_the_list_of_games_is_open(page):
    page.route("**/events*", lambda route: route.abort())
    add_deal(page, "N", 80, "H", 90)
    page.goto("/#sheet")
    page.reload()
    expect(page.locator(".known")).to_contain_text("not confirmed")
    page.unroute_all(behavior="wait")
    expect(page.locator(".known")).to_contain_text("North-South 80")
    expect(page.locator(".known")).not_to_contain_text("not confirmed")
