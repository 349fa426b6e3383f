"""Starting a game, and taking one away. Lanespirit gives 160 for a failed contract."""

import csv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.table import (
    add_deal,
    add_fault,
    choose,
    expect_totals,
    from_menu,
    press,
    save,
    start_game,
    tap,
    type_in,
)

FAILED = "lanespirit.failed_contract"


def set_house_rule(page, name, value):
    page.locator(".house-rules > summary").click()
    summary = page.locator(f".house-rules details:has([name='{name}']) summary")
    summary.click()
    type_in(page, **{name: value})
    summary.click()


def expect_a_failure_to_cost(page, points):
    add_deal(page, "N", 100, "H", 60)
    expect_totals(page, 0, points)


@pytest.fixture
def page(visit):
    """A game with a house rule, in which one deal has been played."""
    opened = visit("/#sheet")
    set_house_rule(opened, FAILED, 200)
    type_in(opened, NS="=Bleus")
    start_game(opened, ["Zoé"])
    expect_a_failure_to_cost(opened, 200)
    return opened


@pytest.mark.parametrize(("again", "points"), [(False, 160), (True, 200)])
def test_the_last_games_house_rules_apply_only_if_asked_for(page, again, points):
    page.goto("/#sheet")
    expect(page.locator("[name=N]")).to_have_value("Zoé")
    expect(page.locator(".offered")).to_contain_text("200")
    if again:
        tap(page, "reuse")
    start_game(page)
    expect_a_failure_to_cost(page, points)


def test_house_rules_are_listed_outlive_another_rulebook_and_are_reset(visit):
    page = visit("/#sheet")
    set_house_rule(page, FAILED, 200)
    choose(page, rules="pagat")
    expect(page.locator(".in-force")).to_have_count(0)
    choose(page, rules="lanespirit")
    expect(page.locator(".in-force")).to_contain_text("200")
    tap(page, "reset")
    start_game(page)
    expect_a_failure_to_cost(page, 160)


def test_a_blank_house_rule_in_a_closed_fold_is_pointed_out(visit):
    page = visit("/#sheet")
    set_house_rule(page, FAILED, "")
    press(page, "Start the game")
    expect(page.get_by_role("alert")).to_have_text("Enter a number from 0 to 5000.")
    expect(page.get_by_role("alert")).to_be_in_viewport()


def test_a_game_begun_on_paper_is_kept_by_side_with_no_suit_or_points(visit):
    page = visit("/#sheet")
    page.get_by_text("begun on paper").click()
    type_in(page, openingNS=300, openingEW=240)
    start_game(page)
    for count in ("made", "down"):
        tap(page, "add")
        choose(page, declarer="NS", level=100, count=count)
        save(page)
    tap(page, "add")
    choose(page, outcome="typed")
    type_in(page, scoreNS=20, scoreEW=5)
    save(page)
    expect_totals(page, 420, 405)
    expect(page.locator("[data-key=deal-1]")).to_contain_text("100 made")
    expect(page.locator("[data-key=deal-1] small")).to_have_text("by North-South")


def test_a_first_misdeal_by_another_player_leaves_the_dealer(visit):
    page = visit("/#sheet")
    start_game(page, dealer="E")
    add_fault(page, "N", "misdeal")
    expect(page.locator(".line.fault .notice")).to_be_visible()
    expect(page.locator(".situation")).to_contain_text("East deals")


def test_a_rematch_has_the_new_names_and_the_same_rules(page):
    first_game = page.url
    from_menu(page, "rename")
    type_in(page, EW="Rouges")
    save(page)
    expect(page.locator(".totals span")).to_have_text(["=Bleus", "Rouges"])
    from_menu(page, "rematch")
    expect(page.locator(".in-force")).to_contain_text("200")
    start_game(page)
    expect_a_failure_to_cost(page, 200)
    expect(page.locator(".totals span")).to_have_text(["=Bleus", "Rouges"])
    from_menu(page, "rules")
    expect(page.locator("dialog .notice")).to_contain_text("200")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    page.go_back()
    expect(page).to_have_url(first_game)


def test_a_copy_goes_its_own_way(page):
    original = page.url
    from_menu(page, "copy")
    expect(page).not_to_have_url(original)
    add_deal(page, "N", 100, "H", 60)
    expect_totals(page, 0, 400)
    page.goto(original)
    expect_totals(page, 0, 200)


def test_the_export_is_a_spreadsheet(page):
    with page.expect_download() as download:
        from_menu(page, "export")
    assert download.value.suggested_filename.endswith(".csv")
    rows = list(csv.reader(Path(download.value.path()).read_text("utf-8-sig").splitlines()))
    assert "200" in rows[1]
