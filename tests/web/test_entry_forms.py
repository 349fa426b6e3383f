"""The dialogs in which a deal or a fault is typed."""

import pytest
from playwright.sync_api import expect

from tests.web.table import (
    LOCALES,
    add_deal,
    add_fault,
    choose,
    double_tap,
    expect_totals,
    save,
    start_bridge,
    start_game,
    tap,
    type_deal,
    type_in,
)

NAMES = ["Jean-Christophe", "Maximilienne", "Vandenbroucke", "<b>Zoé</b>"]
BROKEN_WORDS = """(root) => {
    const broken = [], texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        if (texts.currentNode.parentElement.closest(".unseen")) continue;
        for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
            const range = new Range();
            range.setStart(texts.currentNode, word.index);
            range.setEnd(texts.currentNode, word.index + word[0].length);
            if (range.getClientRects().length > 1) broken.push(word[0]);
        }
    }
    return broken;
}"""


def expect_chosen(page, *seats):
    chosen = page.locator("[name=seat]:checked")
    assert chosen.evaluate_all("(all) => all.map((each) => each.value)") == list(seats)


@pytest.mark.parametrize("locale", LOCALES)
def test_no_name_breaks_inside_a_word_on_a_phone(visit, locale):
    page = visit("/#sheet", locale=locale)

    def check(form):
        tap(page, form)
        expect(page.locator("dialog")).to_contain_text("<b>Zoé</b>")
        assert page.locator("body").evaluate(BROKEN_WORDS) == []
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(0)

    start_game(page, NAMES, rules="ffb-coinche-2015")
    add_deal(page, "S", 80, "H", 90)
    expect(page.locator(".line")).to_have_count(1)
    check("add")
    check("fault")
    page.goto("/#sheet")
    start_bridge(page, "rubber", NAMES)
    check("add")


def test_a_misdeal_suggests_the_player_due_to_deal(visit):
    page = visit("/#sheet", locale="fr-FR")
    start_game(page, dealer="E")
    tap(page, "fault")
    choose(page, fault="misdeal")
    expect_chosen(page, "E")
    choose(page, fault="renonce")
    expect_chosen(page)
    page.locator("dialog header button").click()

    add_deal(page, "N", 80, "H", 90)
    tap(page, "fault")
    choose(page, fault="misdeal")
    expect_chosen(page, "S")
    expect(page.locator("dialog")).to_contain_text("C'était à Sud de donner.")
    choose(page, seat="W", fault="renonce")
    choose(page, fault="misdeal")
    expect_chosen(page, "W")
    save(page)
    expect(page.locator("[data-key=fault-0] small")).to_contain_text("Ouest")


def test_no_dealer_is_suggested_while_the_sheet_is_behind_the_table(page):
    page.context.set_offline(True)
    add_deal(page, "N", 80, "H", 90)
    tap(page, "fault")
    choose(page, fault="misdeal")
    expect_chosen(page)


def test_a_misdeal_by_another_player_is_queried_on_its_line(visit, api):
    page = visit("/#sheet", locale="fr-FR")
    start_game(page)
    add_deal(page, "N", 80, "H", 90)
    add_fault(page, "W", "misdeal")
    events = [
        {
            "type": "result",
            "dealer": "N",
            "contract": "80H",
            "declarer": "N",
            "declarer_points": 90,
        },
        {"type": "fault", "fault": "misdeal", "seat": "W"},
    ]
    sheet = api.post("/v1/coinche/sheet?lang=fr", {"events": events})
    assumed = {each["code"]: each["message"] for each in sheet["faults"][0]["assumptions"]}
    line = page.locator(".line.fault")
    expect(line.get_by_text(assumed["another_dealer"])).to_be_visible()
    line.locator("summary").first.click()
    line.locator(".assumptions summary").click()
    for message in assumed.values():
        expect(line.get_by_text(message)).to_be_visible()


def test_saving_an_unfinished_entry_says_what_is_missing(visit):
    page = visit("/#sheet", viewport={"width": 390, "height": 560})
    start_game(page)
    alerts = page.get_by_role("alert")
    tap(page, "fault")
    choose(page, fault="table_talk")
    page.locator("dialog button.primary").click()
    expect(alerts).to_have_text(["Choose a player."])
    expect(alerts).to_be_in_viewport(ratio=1)
    choose(page, seat="N")
    expect(alerts).to_have_count(0)
    save(page)

    tap(page, "add")
    choose(page, level=80)
    page.locator("[name=declarer_points]").fill("163")
    page.locator("dialog button.primary").click()
    number = "Enter a number from 0 to 162."
    taker = "Choose a side or a player."
    expect(alerts).to_have_text([taker, number, number])
    expect(alerts.first).to_be_in_viewport(ratio=1)
    expect(page.locator(".line.deal")).to_have_count(0)


def test_annonces_for_both_sides_are_queried_in_the_form_and_on_the_line(visit):
    page = visit("/#sheet")
    start_game(page, rules="ffb-coinche-2015")
    type_deal(page, "N", 80, "H", 100)
    warning = page.locator("dialog .notice")
    type_in(page, annoncesNS=50)
    expect(warning).to_be_hidden()
    type_in(page, annoncesEW=20)
    expect(warning).to_be_visible()
    save(page)
    expect(page.locator("[data-key=deal-1] .notice")).to_be_visible()


def test_back_keeps_a_half_typed_deal(page):
    type_deal(page, "N", 80, "H", 100)
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    tap(page, "add")
    save(page)
    expect(page.locator(".line")).to_contain_text("80 made")
    tap(page, "add")
    expect(page.locator("[name=declarer_points]")).to_have_value("")


def test_a_double_tap_on_save_adds_one_deal_and_stays_on_the_game(visit):
    page = visit("/#sheet", new=True)
    start_game(page)
    game = page.url
    type_deal(page, "N", 80, "H", 90)
    # The button lies over the first tab.
    button = page.locator("dialog button.primary")
    double_tap(page, button, page.locator(".line"), {"x": 20, "y": 30})
    expect_totals(page, 80, 0)
    assert page.url == game
