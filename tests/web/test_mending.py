"""Correcting and removing lines. Scores are lanespirit's: the bid when made, else 160 against."""

import pytest
from playwright.sync_api import expect

from tests.web.table import (
    add_bridge_deal,
    add_deal,
    add_fault,
    choose,
    correct_deal,
    expect_totals,
    from_menu,
    lose_the_answer,
    press,
    reconnect,
    save,
    start_bridge,
    start_game,
    tap,
    type_deal,
    type_in,
    undo,
    unfold,
    write_elsewhere,
)


def remove(page, line, seq):
    unfold(page, line)
    tap(page, f"remove-{seq}")
    save(page)


def test_an_undone_correction_does_not_come_back(page):
    add_deal(page, "N", 100, "H", 120)
    correct_deal(page, 1)
    page.locator("dialog summary").click()
    choose(page, late="NS")
    save(page)
    expect_totals(page, 0, 0)
    undo(page)
    correct_deal(page, 1)
    expect(page.locator("[name=declarer_points]")).to_have_value("120")
    choose(page, level=110)
    save(page)
    expect_totals(page, 110, 0)


def test_undone_honours_do_not_come_back(visit):
    page = visit("/#sheet")
    start_bridge(page, "rubber")
    add_bridge_deal(page, "N", 2, "S", 9)
    correct_deal(page, 1)
    choose(page, honoursNS=100)
    save(page)
    expect_totals(page, 190, 0)
    undo(page)
    correct_deal(page, 1)
    choose(page, declarer_tricks=8)
    save(page)
    expect_totals(page, 60, 0)


def test_no_form_opens_on_a_line_that_a_waiting_undo_may_change(page):
    add_deal(page, "N", 100, "H", 120)
    expect_totals(page, 100, 0)
    page.context.set_offline(True)
    undo(page)
    unfold(page, "deal-1")
    expect(page.locator("[data-key=amend-1]")).to_be_disabled()


def test_a_correction_starts_from_what_another_device_entered(page):
    entry = {"contract": "120X", "declarer": "EW", "made": True, "late_faults": ["EW"], "note": "?"}
    write_elsewhere(page, {"type": "result", **entry})
    correct_deal(page, 1)
    expect(page.locator("[name=late][value=EW] + span")).to_be_visible()
    with page.expect_request("**/events*") as sent:
        save(page)
    assert sent.value.post_data_json["events"] == [{"type": "amend", "deal": 1, **entry}]


def test_a_second_correction_offline_starts_from_the_first(page):
    add_deal(page, "N", 100, "H", 120, doubling="XX")
    expect_totals(page, 400, 0)
    page.context.set_offline(True)
    for change in ({"doubling": ""}, {"level": 110}):
        correct_deal(page, 1)
        choose(page, **change)
        save(page)
    page.context.set_offline(False)
    expect_totals(page, 110, 0)


def test_a_correction_finds_its_deal_after_a_waiting_removal(page):
    for bid in (80, 90, 100):
        add_deal(page, "N", bid, "H", 130)
    expect_totals(page, 270, 0)
    page.context.set_offline(True)
    remove(page, "deal-1", 1)
    correct_deal(page, 2)
    choose(page, declarer="E")
    save(page)
    page.context.set_offline(False)
    expect_totals(page, 100, 90)


def test_any_line_is_removed_and_an_undo_puts_it_back(page):
    add_deal(page, "N", 80, "H", 90)
    add_fault(page, "E", "renonce")
    add_fault(page, "E", "renonce")
    add_deal(page, "N", 90, "H", 90)
    expect_totals(page, 250, 0)
    remove(page, "fault-0", 2)
    expect_totals(page, 170, 0)
    remove(page, "deal-1", 1)
    expect_totals(page, 90, 0)
    tap(page, "undo")
    expect(page.locator("dialog .undone")).to_have_text("Removal · 80 by North · 90 points")
    save(page)
    expect_totals(page, 170, 0)


def test_a_fault_charged_to_the_wrong_player_is_corrected(page):
    add_fault(page, "E", "renonce")
    add_fault(page, "N", "renonce")
    unfold(page, "fault-1")
    tap(page, "correct-2")
    choose(page, seat="E")
    save(page)
    expect_totals(page, 80, 0)
    expect(page.locator(".line")).to_have_count(2)


def test_a_correction_goes_ahead_of_the_entries_that_a_mistyped_deal_blocked(page):
    page.context.set_offline(True)
    add_deal(page, "N", 150, "H", 152, doubling="XX")
    add_deal(page, "N", 150, "H", 152, doubling="XX")
    add_deal(page, "E", 80, "S", 90)
    add_deal(page, "E", 90, "S", 90)
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_contain_text("The game is over.")
    correct_deal(page, 2)
    choose(page, doubling="")
    save(page)
    expect_totals(page, 750, 170)
    expect(page.locator(".notice")).to_have_count(0)


@pytest.mark.parametrize("arrived", [False, True])
def test_waiting_entries_are_corrected_and_removed(page, arrived):
    page.route("**/events*", lose_the_answer if arrived else lambda route: route.abort())
    for bid in (80, 90, 100):
        add_deal(page, "N", bid, "H", 130)
    waiting = page.locator(".waiting li")
    for at, bid in ((0, 110), (1, 120)):
        waiting.nth(at).get_by_role("button", name="Correct").click()
        choose(page, level=bid)
        save(page)
    waiting.nth(2).get_by_role("button", name="Remove").click()
    save(page)
    reconnect(page)
    expect_totals(page, 230, 0)
    expect(page.locator(".line")).to_have_count(2)


def test_a_waiting_entry_that_will_be_refused_is_corrected_beforehand(page):
    page.context.set_offline(True)
    type_deal(page, "N", 160, "H", 162)
    choose(page, declarer_tricks=0)
    save(page)
    press(page, "Correct")
    type_in(page, declarer_points=161)
    save(page)
    page.context.set_offline(False)
    expect_totals(page, 160, 0)
    expect(page.locator(".notice")).to_have_count(0)


@pytest.mark.parametrize("entered", [False, True])
def test_a_renonce_found_too_late_costs_the_deal(page, entered):
    if entered:
        add_deal(page, "N", 100, "H", 120)
        expect_totals(page, 100, 0)
    tap(page, "fault")
    choose(page, fault="renonce", seat="S", when="late_entered" if entered else "late")
    press(page, "Save")
    expect(page.locator("[name=late][value=NS]")).to_be_checked()
    if not entered:
        choose(page, declarer="N", level=100)
        type_in(page, declarer_points=120)
    save(page)
    expect(page.locator(".line.fault")).to_contain_text("Fault found late")
    expect_totals(page, 0, 0)


def test_a_referred_deal_is_marked_until_the_referee_scores_it(visit):
    page = visit("/#sheet")
    start_game(page, rules="pagat")
    deal = {"contract": "90H", "declarer": "N", "declarer_points": 100, "late_faults": ["NS"]}
    write_elsewhere(page, {"type": "result", **deal})
    expect(page.locator(".line.deal .tag.bad")).to_have_text("for the organiser")
    unfold(page, "deal-1")
    tap(page, "adjust-1")
    type_in(page, scoreNS=0, scoreEW=250, note="<b>Trick 3")
    save(page)
    expect_totals(page, 0, 250)
    expect(page.locator(".note")).to_have_text("<b>Trick 3")
    expect(page.locator(".referred, .line .tag.bad")).to_have_count(0)
    remove(page, "deal-1", 2)
    expect(page.locator(".referred")).to_be_visible()


def test_signalling_is_decided_by_a_penalty_and_a_forfeit_ends_the_game(page):
    add_deal(page, "N", 100, "H", 120)
    add_fault(page, "N", "signalling")
    expect(page.locator(".referred")).to_be_visible()
    unfold(page, "fault-0")
    tap(page, "decide-2")
    choose(page, sign=-1)
    type_in(page, points=30, note="A wink")
    save(page)
    expect_totals(page, 70, 0)
    expect(page.locator(".referred")).to_have_count(0)

    from_menu(page, "forfeit")
    choose(page, side="NS")
    type_in(page, note="Left")
    save(page)
    expect(page.locator(".winner")).to_have_text("The game goes to East-West.")
    expect(page.locator(".note")).to_have_text(["Left", "A wink"])
    remove(page, "forfeit-line-4", 4)
    expect(page.locator(".winner")).to_have_count(0)


def test_a_referees_late_fault_waits_for_its_deal_and_is_not_lost_by_a_correction(page):
    events = [{"type": "deal"}, {"type": "fault", "fault": "renonce", "seat": "S", "found": "late"}]
    queue = "async ([id, all]) => (await import('/web/js/sheet/context.js')).queueEvents(id, all)"
    page.evaluate(queue, [page.url.rsplit("/", 1)[1], events])
    add_deal(page, "N", 100, "H", 120)
    correct_deal(page, 1)
    choose(page, level=110)
    save(page)
    expect(page.locator("[data-key=deal-1]")).to_contain_text("110")
    expect_totals(page, 0, 0)
