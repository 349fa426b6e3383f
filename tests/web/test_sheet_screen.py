"""Scores are lanespirit's: a made contract is worth its bid, and a failed one 160."""

from playwright.sync_api import expect

from tests.web.table import (
    add_deal,
    add_fault,
    choose,
    expect_totals,
    fits_the_screen,
    press,
    save,
    spectator_link,
    start_game,
    tap,
    type_deal,
    undo,
)

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_coinche_game_to_1010_with_a_penalty_while_a_second_browser_follows(visit):
    page = visit("/#sheet")
    start_game(page, ["Zoé", MARKUP, "W" * 40, "Léon"])
    link = spectator_link(page)
    spectator = visit("/web/icon.svg", locale="fr-FR")
    requested = []
    spectator.on("request", lambda request: requested.append(request.url))
    spectator.goto(link)
    expect_totals(spectator, 0, 0)

    add_deal(page, "N", 150, "H", 152, doubling="XX")
    expect_totals(spectator, 600, 0)
    add_deal(page, "S", 100, "S", 60)
    add_fault(page, "E", "renonce")
    add_fault(page, "E", "renonce")
    expect_totals(spectator, 680, 160)
    add_deal(page, "E", 80, "C", 100)
    expect_totals(spectator, 680, 240)
    undo(page)
    expect_totals(spectator, 680, 160)
    add_deal(page, "N", 80, "D", 90)
    type_deal(page, "S", "capot", "NT", 162)
    choose(page, declarer_tricks=8)
    save(page)

    expect_totals(spectator, 1010, 160)
    expect(page.locator(".winner")).to_contain_text("The game goes to Zoé")
    expect(spectator.locator(".winner")).to_contain_text("Victoire pour Zoé")
    expect(spectator.get_by_text("Règlement du tournoi Lanespirit")).to_be_visible()
    expect(spectator.locator(".chart .series.NS circle")).to_have_count(4)
    expect(spectator.locator(".chart .target")).to_have_text("1010")
    tap(spectator, "fault-1")
    expect(spectator.get_by_text("Règle IV.2").first).to_be_visible()
    expect(spectator.locator("main button")).to_have_count(0)
    assert not any(link.rsplit("/", 1)[1] in url.partition("#")[0] for url in requested)
    for each in (page, spectator):
        expect(each.locator(".totals .EW span")).to_have_text(f"{MARKUP} & Léon")
        expect(each.locator("main img")).to_have_count(0)
        assert fits_the_screen(each)


def test_house_rules_and_a_correction(visit):
    page = visit("/#sheet")
    page.get_by_text("House rules", exact=True).click()
    group = page.locator(".house-rules details", has=page.locator("[name$='.failed_contract']"))
    group.locator("summary").click()
    page.locator("[name$='.failed_contract']").fill("200")
    start_game(page)
    tap(page, "add")
    choose(page, declarer="N", level=100, strain="H")
    page.locator("[name=defence_points]").fill("70")
    expect(page.locator("[name=declarer_points]")).to_have_value("92")
    page.keyboard.press("Enter")
    expect_totals(page, 0, 200)

    tap(page, "deal-1")
    expect(page.locator(".items")).to_contain_text("House rule")
    press(page, "Correct deal 1")
    expect(page.locator("[name=declarer_points]")).to_have_value("92")
    page.locator("[name=declarer_points]").fill("102")
    save(page)
    expect_totals(page, 100, 0)


def test_the_first_dealer_is_the_one_chosen_even_after_an_undo(visit):
    page = visit("/#sheet")
    start_game(page, dealer="W")
    expect(page.get_by_text("West deals")).to_be_visible()
    add_deal(page, "N", 80, "H", 90)
    expect(page.get_by_text("North deals")).to_be_visible()
    undo(page)
    expect(page.get_by_text("West deals")).to_be_visible()
    page.context.set_offline(True)
    add_deal(page, "N", 80, "H", 90)
    add_deal(page, "E", 90, "S", 100)
    page.context.set_offline(False)
    expect_totals(page, 80, 90)
    expect(page.get_by_text("East deals")).to_be_visible()


def test_a_link_that_opens_no_game_says_so(visit):
    page = visit("/#sheet/nothing/here")
    expect(page.get_by_role("alert")).to_contain_text("This game cannot be opened.")
    page.goto("/#sheet/unheard-of")
    expect(page.get_by_role("alert")).to_contain_text("does not know that game")


def test_the_form_offers_what_the_rulebook_allows(visit, api):
    page = visit("/#sheet")
    start_game(page, rules="ffb-coinche-2015")
    type_deal(page, "N", "higher", "AT", 140)
    for name, value in {"bid": "220", "belotesNS": "2", "annoncesNS": "50"}.items():
        page.locator(f"[name={name}]").fill(value)
    with page.expect_request("**/events*") as sent:
        save(page)
    deal = {"contract": "220AT", "declarer": "N", "declarer_points": 140}
    deal |= {"belote": ["NS", "NS"], "annonces": {"NS": 50}}
    event = {"type": "result", **deal}
    assert sent.value.post_data_json == {"after": 0, "events": [event]}
    score = api.post("/v1/coinche/score", {"rules": "ffb-coinche-2015", **deal})["score"]
    expect_totals(page, score["NS"], score["EW"])

    # The link is read-only even in the scorer's browser, which keeps its right to write.
    page.goto(spectator_link(page))
    expect(page.get_by_text("You are following this game.")).to_be_visible()
    expect(page.locator("main button")).to_have_count(0)
    page.go_back()
    expect(page.locator("[data-key=add]")).to_be_visible()
