"""The referee, called from a score sheet. The coinche games follow Lanespirit's rules."""

from playwright.sync_api import expect

from tests.web.referee import answer, established_revoke, expect_question, expect_ruling
from tests.web.table import (
    add_deal,
    add_fault,
    double_tap,
    expect_totals,
    start_bridge,
    start_game,
    tap,
    wait_until_sent,
)

NAMES = ("Anne", "Bob", "Cléo", "Dan")


def call_for_renonce(page, **answers):
    tap(page, "referee")
    answer(page, situation="renonce", mistake="did_not_follow", seat="N", **answers)


def test_the_second_renonce_is_charged_by_name_and_goes_on_the_sheet_once(visit):
    """IV.2: one renonce caught at once is forgiven, and the next costs 80."""
    page = visit("/#sheet", new=True)
    start_game(page, NAMES)
    call_for_renonce(page, seen_at_once=True)
    expect_ruling(page, "no penalty this time")
    tap(page, "record")
    expect(page.locator(".status.good")).to_be_visible()
    wait_until_sent(page)

    call_for_renonce(page, seen_at_once=True)
    expect_ruling(page, "Anne")
    expect_ruling(page, "80 points")
    double_tap(page, page.locator("[data-key=record]"), then=page.locator(".totals"))
    expect_totals(page, 0, 80)
    page.go_back()
    page.reload()
    expect(page.locator(".notice")).to_contain_text("has been put on the sheet")
    expect(page.locator("[data-key=record]")).to_have_count(0)
    page.get_by_role("link", name="Back to the sheet").click()
    expect_totals(page, 0, 80)


def test_a_renonce_seen_late_costs_the_deal_that_is_then_entered(page):
    """IV.3: the offenders score nothing."""
    call_for_renonce(page, seen_at_once=False)
    tap(page, "record")
    expect(page.locator(".status.good")).to_be_visible()
    wait_until_sent(page)
    add_deal(page, "N", 100, "H", 120)
    expect(page.locator("[data-key=deal-1]")).to_be_visible()
    expect_totals(page, 0, 0)


def test_a_ruling_that_the_sheet_has_overtaken_is_not_put_on_it(page):
    call_for_renonce(page, seen_at_once=True)
    page.get_by_role("link", name="Back to the sheet").click()
    add_fault(page, "N", "renonce")
    page.go_back()
    expect(page.locator(".notice")).to_contain_text("The sheet has changed")
    expect(page.locator("[data-key=record]")).to_have_count(0)


def test_a_revoke_is_scored_at_the_sheets_vulnerability(visit):
    """On board 1 nobody is vulnerable, and on board 2 North-South are."""
    page = visit("/#sheet")
    start_bridge(page, "duplicate", NAMES)
    for total in (420, 420 + 620):
        tap(page, "referee")
        established_revoke(page, won_by="offender", won_later=True)
        page.get_by_label("As on paper").fill("4S S -2")
        tap(page, "record")
        expect(page.locator(".totals b").first).to_have_text(str(total))
        wait_until_sent(page)


def test_a_link_to_a_sheet_that_this_phone_does_not_know_opens_the_plain_referee(visit):
    expect_question(visit("/#referee/unknown"), "game")


def test_a_renonce_found_after_the_scoring_corrects_that_deal(page):
    add_deal(page, "N", 100, "H", 120)
    expect_totals(page, 100, 0)
    call_for_renonce(page, seen_at_once=False, already_scored=True)
    tap(page, "record")
    expect_totals(page, 0, 0)
    expect(page.locator("[data-key^=deal-]")).to_have_count(1)
