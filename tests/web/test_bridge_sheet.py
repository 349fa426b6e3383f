"""What a sheet says under each form of bridge scoring."""

import pytest
from playwright.sync_api import expect

from tests.web.table import (
    add_bridge_deal,
    choose,
    correct_deal,
    expect_totals,
    fits_the_screen,
    save,
    start_bridge,
    tap,
    type_in,
)


def test_a_rubber_is_kept_above_and_below_the_line(visit):
    page = visit("/#sheet")
    start_bridge(page, "rubber")
    expect(page.locator(".scoring")).to_have_text("Rubber bridge")
    add_bridge_deal(page, "N", 4, "S", 11, honoursEW=100)
    add_bridge_deal(page, "E", 3, "NT", 9)
    add_bridge_deal(page, "E", 2, "H", 6)
    add_bridge_deal(page, "S", 5, "C", 11)
    expect_totals(page, 950, 200)

    # The latest deal is on top, and North-South come first.
    above, below = "above the line", "below the line"
    figures = {
        ("above", above): [500, "–", 200, "–", "–", "–", 30, 100],
        ("below", below): [100, "–", "–", "–", "–", 100, 120, "–"],
    }
    for (where, words), points in figures.items():
        expect(page.locator(f".line .{where}")).to_have_text([f"{words} {each}" for each in points])
    expect(page.locator(".line .tag.good")).to_have_count(3)
    tap(page, "deal-4")
    expect(page.locator(".line[open] .items .tag")).to_have_text([below, above])
    expect(page.locator(".winner")).to_have_text("The rubber goes to North-South.")
    expect(page.locator(".situation")).to_have_text("Games 2–1")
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
    tap(page, "end")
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


@pytest.mark.parametrize(("locale", "suit"), [("en-GB", "C"), ("fr-FR", "H")])
def test_each_way_of_writing_a_result_is_read(visit, locale, suit):
    written = {
        "4S+1": "4 S  11",
        "3nt=": "3 NT  9",
        "3SA = O": "3 NT  9 W",
        "3NN=": "3 NT  9 N",
        "4SS-1": "4 S  9 S",
        "4SX W −2": "4 S X 8 W",
        "5♦XX by E =": "5 D XX 11 E",
        "2P par N+2": "2 S  10 N",
        "1T-7": "1 C  0",
        "4C=": f"4 {suit}  10",
    } | dict.fromkeys(["", "4S", "4S+4", "1K-8", "8S=", "4S N = S", "4SXXX="])
    read = """async (texts) => texts.map((await import("/web/js/paper.js")).readPaper)
        .map((values) => values && Object.values(values).join(" "))"""
    found = visit("/web/icon.svg", locale).evaluate(read, list(written))
    assert dict(zip(written, found, strict=True)) == written


def test_a_result_typed_as_on_paper_sets_the_buttons(visit):
    page = visit("/#sheet")
    start_bridge(page, "duplicate")
    tap(page, "add")
    paper = page.get_by_label("As on paper")
    paper.press_sequentially("4S+1")
    choose(page, declarer="N")
    expect(paper).to_have_value("4S+1")
    save(page)
    expect_totals(page, 450, "−450")

    # A result that cannot be read does not leave the old one to be saved.
    correct_deal(page, 1)
    paper.press_sequentially("3NT+5\n")
    expect(page.get_by_role("alert")).to_contain_text("Type a whole result")
    paper.fill("3NT= E")
    choose(page, declarer_tricks=10)
    expect(paper).to_have_value("")
    save(page)
    expect_totals(page, "−430", 430)
