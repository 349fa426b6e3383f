"""The right to write passes to another phone by a link."""

import pytest
from playwright.sync_api import expect

from tests.web.table import (
    add_deal,
    choose,
    expect_totals,
    save,
    shared_link,
    spectator_link,
    start_game,
    tap,
    type_in,
)


@pytest.fixture
def page(visit):
    opened = visit("/#sheet")
    start_game(opened, rules="pagat")
    return opened


def pen_link(page):
    return shared_link(page, "more", "pen")


def test_another_phone_takes_the_pen_and_the_token_leaves_its_address(visit, page):
    link = pen_link(page)
    other = visit("/web/icon.svg")
    requested = []
    other.on("request", lambda request: requested.append(request.url))
    other.goto(link)
    expect(other).to_have_url(page.url)
    expect(other.get_by_text("Pagat's basic coinche")).to_be_visible()
    tap(other, "add")
    expect(other.locator("[name=strain][value=NT]")).to_have_count(0)
    choose(other, declarer="NS", level=90)
    type_in(other, declarer_points=102)
    save(other)
    # Pagat: the bid and the rounded points.
    expect_totals(page, 190, 60)
    assert spectator_link(other) == spectator_link(page)
    assert not any(link.rsplit("/", 1)[1] in url.partition("#")[0] for url in requested)


def test_a_link_with_the_write_token_alone_can_score_and_shares_nothing(visit, page):
    other = visit(f"{page.url}/{pen_link(page).rsplit('/', 1)[1]}")
    expect(other).to_have_url(page.url)
    add_deal(other, "N", 90, "H", 102)
    expect_totals(page, 190, 60)
    expect(other.locator("[data-key=share]")).to_be_disabled()
    assert pen_link(other).split("/")[-2] == ""


def test_a_link_cut_short_says_so_and_spoils_nothing(page):
    game = page.url
    page.goto(pen_link(page)[:-3])
    expect(page.get_by_role("alert")).to_contain_text("incomplete or wrong")
    page.goto(game)
    add_deal(page, "N", 90, "H", 102)
    expect_totals(page, 190, 60)
