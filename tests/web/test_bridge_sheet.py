"""What a sheet says under each form of bridge scoring."""

import pytest
from playwright.sync_api import expect

from tests.web.table import (
    LOCALES,
    add_bridge_deal,
    choose,
    correct_deal,
    expect_totals,
    fits_the_screen,
    said,
    save,
    start_bridge,
    tap,
    type_in,
)


@pytest.mark.parametrize("locale", LOCALES)
def test_a_rubber_is_kept_above_and_below_the_line(visit, locale):
    page = visit("/#sheet", locale=locale)
    start_bridge(page, "rubber")
    expect(page.locator(".scoring")).to_have_text(
        said(locale, "Rubber bridge", "Bridge en partie libre")
    )
    add_bridge_deal(page, "N", 4, "S", 11, honoursEW=100)
    add_bridge_deal(page, "E", 3, "NT", 9)
    add_bridge_deal(page, "E", 2, "H", 6)
    add_bridge_deal(page, "S", 5, "C", 11)
    expect_totals(page, 950, 200)

    # The latest deal is on top, and North-South come first.
    above, below = said(
        locale, ("above the line", "below the line"), ("au-dessus de la ligne", "sous la ligne")
    )
    figures = {
        ("above", above): [500, "–", 200, "–", "–", "–", 30, 100],
        ("below", below): [100, "–", "–", "–", "–", 100, 120, "–"],
    }
    for (where, words), points in figures.items():
        expect(page.locator(f".line .{where}")).to_have_text([f"{words} {each}" for each in points])
    expect(page.locator(".line .tag.good")).to_have_count(3)
    page.locator("[data-key=deal-4]").click()
    expect(page.locator(".line[open] .items .tag")).to_have_text([below, above])
    expect(page.locator(".winner")).to_have_text(
        said(locale, "The rubber goes to North-South.", "Le robre revient à Nord-Sud.")
    )
    expect(page.locator(".situation")).to_have_text(said(locale, "Games 2–1", "Manches 2–1"))
    assert fits_the_screen(page)


@pytest.mark.parametrize(
    ("scoring", "locale", "name", "ending"),
    [
        ("chicago", "en-GB", "Chicago bridge", "The Chicago goes to East-West."),
        ("duplicate", "fr-FR", "Bridge en duplicate", "La séance revient à Est-Ouest."),
    ],
)
def test_the_other_forms_are_named_and_have_no_line(visit, scoring, locale, name, ending):
    page = visit("/#sheet", locale=locale)
    start_bridge(page, scoring)
    add_bridge_deal(page, "E", 4, "S", 10)
    expect_totals(page, "−420", 420)
    page.locator("[data-key=end]").click()
    save(page)
    expect(page.locator(".winner")).to_have_text(ending)
    expect(page.locator(".scoring")).to_have_text(name)
    expect(page.locator(".below")).to_have_count(0)
    page.goto("/#sheet")
    expect(page.locator(".known")).to_contain_text(name)


def expect_boards(page, *boards):
    lines = page.locator(".line > summary small")
    expect(lines).to_contain_text([f"Board {board} ·" for board in reversed(boards)])


def test_a_passed_out_board_takes_its_number(visit):
    page = visit("/#sheet")
    start_bridge(page, "duplicate")
    tap(page, "add")
    choose(page, outcome="pass")
    type_in(page, board=7)
    expect(page.locator(".board-field")).to_contain_text("South deals · Vulnerable: Both")
    save(page)
    add_bridge_deal(page, "E", 4, "S", 10)
    add_bridge_deal(page, "E", 4, "S", 10)
    expect_boards(page, 7, 8, 9)
    # Nobody is vulnerable on board 8, and East-West are on board 9.
    expect_totals(page, "−1040", 1040)
    expect(page.locator("[data-key=deal-3]")).to_contain_text("EW vul.")


def test_the_next_boards_follow_a_correction_and_a_repeat_is_queried(visit):
    page = visit("/#sheet")
    start_bridge(page, "duplicate")
    add_bridge_deal(page, "N", 4, "S", 10)
    add_bridge_deal(page, "N", 4, "S", 10)
    correct_deal(page, 1)
    type_in(page, board=13)
    save(page)
    expect_boards(page, 13, 14)
    expect_totals(page, 620 + 420, "−1040")
    tap(page, "add")
    choose(page, outcome="pass")
    type_in(page, board=14)
    expect(page.get_by_text("This board is already on the sheet.")).to_be_visible()
    save(page)
    expect(page.locator("[data-key=deal-3] .notice")).to_contain_text("Board 14")


def test_the_form_marks_each_board_as_the_service_does(visit, api):
    passes = [{"type": "result", "contract": "pass"}] * 17
    deals = api.post("/v1/bridge/sheet", {"events": passes})["deals"]
    page = visit("/#sheet")
    start_bridge(page, "duplicate")
    tap(page, "add")
    for deal in deals:
        type_in(page, board=deal["board"])
        marked = page.locator(".board-field p")
        expect(marked).to_contain_text(f"Vulnerable: {deal['vulnerable']}", ignore_case=True)
        assert marked.inner_text()[0] == deal["dealer"]


def test_a_revoke_and_an_adjusted_score_show_on_their_lines(visit):
    page = visit("/#sheet")
    start_bridge(page, "duplicate")
    tap(page, "add")
    page.get_by_text("There was a revoke").click()
    choose(page, declarer="N", level=4, strain="S", declarer_tricks=10, revoke="NS", transferred=1)
    save(page)
    expect_totals(page, "−50", 50)
    expect(page.locator(".line .tags")).to_have_text("Revoke: one trick")
    tap(page, "add")
    choose(page, outcome="typed", scorer="EW")
    type_in(page, points=110)
    save(page)
    expect_totals(page, "−160", 160)
    expect(page.locator("[data-key=deal-2]")).to_contain_text("Adjusted score")


def test_no_trumps_has_no_honours_of_100(visit):
    page = visit("/#sheet")
    start_bridge(page, "rubber")
    tap(page, "add")
    choose(page, honoursNS=100, strain="NT")
    expect(page.locator("[name=honoursNS][value='100']")).to_be_disabled()
    expect(page.locator("[name=honoursNS][value='']")).to_be_checked()
