"""The undo dialog names the entry that will go."""

import pytest
from playwright.sync_api import expect

from tests.web.table import (
    add_deal,
    add_fault,
    expect_totals,
    said,
    save,
    start_bridge,
    start_game,
    tap,
    write_elsewhere,
)


def undo_naming(page, words):
    tap(page, "undo")
    expect(page.locator("dialog .undone")).to_have_text(words)
    save(page)


@pytest.mark.parametrize(("locale", "offline"), [("en-GB", False), ("fr-FR", True)])
def test_each_undo_names_the_next_entry_back(visit, locale, offline):
    page = visit("/#sheet", locale=locale)
    start_game(page, ["<b>Zoé"])
    add_deal(page, "N", 80, "H", 90)
    add_fault(page, "E", "renonce")
    tap(page, "deal-1")
    tap(page, "amend-1")
    page.locator("[name=declarer_points]").fill("70")
    save(page)
    expect_totals(page, 0, 160)
    page.context.set_offline(offline)
    tap(page, "end")
    save(page)

    deal = said(locale, "80 by <b>Zoé", "80 par <b>Zoé")
    correction = said(locale, "Correction of deal 1", "Correction de la donne 1")
    undo_naming(page, said(locale, "End of play", "Fin de la partie"))
    undo_naming(page, f"{correction} · {deal} · 70 points")
    undo_naming(page, said(locale, "Renonce · East", "Renonce · Est"))
    undo_naming(page, f"{deal} · 90 points")
    page.context.set_offline(False)
    expect_totals(page, 0, 0)
    expect(page.locator(".line")).to_have_count(0)


def test_entries_from_another_device_are_named_from_the_log(visit):
    page = visit("/#sheet")
    start_bridge(page, "duplicate")
    result = {"type": "result", "contract": "3NT", "declarer": "S", "declarer_tricks": 9}
    call = {"type": "call", "seat": "E", "call": "1NT"}
    write_elsewhere(page, result, {"type": "deal"}, call, *[call, {"type": "undo"}] * 30)
    page.reload()
    expect(page.locator(".status.good")).to_be_visible()
    undo_naming(page, "Call · 1NT · East")
    undo_naming(page, "Start of a deal")

    page.context.set_offline(True)
    tap(page, "undo")
    expect(page.locator("dialog")).to_contain_text("The latest entry will be taken off")
    page.keyboard.press("Escape")
    page.context.set_offline(False)
    undo_naming(page, "3NT by South · 9 tricks")
    expect_totals(page, 0, 0)
