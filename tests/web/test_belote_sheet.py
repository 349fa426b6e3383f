"""Classic belote, under the federation's rules unless the test says otherwise."""

from playwright.sync_api import expect

from tests.web.table import (
    choose,
    correct_deal,
    expect_totals,
    fits_the_screen,
    save,
    start_game,
    tap,
    type_in,
    undo,
)


def add_deal(page, takers, points=None, **choices):
    tap(page, "add")
    choose(page, declarer=takers, **choices)
    if points is not None:
        type_in(page, declarer_points=points)
    save(page)


def test_a_litige_a_belote_a_dedans_and_a_capot(visit):
    page = visit("/#sheet", locale="fr-FR", viewport={"width": 320, "height": 640})
    start_game(page, game="belote")
    add_deal(page, "NS", 81)
    expect_totals(page, 0, 81)
    expect(page.locator(".held")).to_contain_text("81")
    add_deal(page, "NS", 72, belote="NS")
    expect_totals(page, 92 + 81, 81 + 90)
    expect(page.locator(".held")).to_have_count(0)
    add_deal(page, "EW", 60)
    add_deal(page, "EW", capot=8)
    expect_totals(page, 173 + 162, 171 + 252)
    correct_deal(page, 4)
    choose(page, declarer="NS")
    save(page)
    expect_totals(page, 335 + 252, 171)
    assert fits_the_screen(page)

    # A belote that was added and undone does not come back with the next correction.
    correct_deal(page, 4)
    choose(page, belote="NS")
    save(page)
    undo(page)
    correct_deal(page, 4)
    choose(page, declarer="EW")
    save(page)
    expect_totals(page, 335, 171 + 252)


def test_a_concours_counts_its_deals_and_a_stopped_one_needs_no_points(visit):
    page = visit("/#sheet")
    choose(page, game="belote")
    start_game(page, rules="belote-concours")
    tap(page, "add")
    page.locator("dialog summary").click()
    choose(page, declarer="NS", late="NS")
    save(page)
    expect_totals(page, 0, 162)
    expect(page.locator(".situation")).to_contain_text("11 deals left")
