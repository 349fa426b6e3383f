"""An evening from the pasted list to the printed ranking, with phones and paper mixed."""

import csv
import re

import segno
from playwright.sync_api import expect

from tests.web.table import (
    choose,
    expect_totals,
    fits_the_screen,
    from_menu,
    save,
    shared_link,
    tap,
    type_in,
)
from tests.web.tournament.organiser import (
    LAPTOP,
    expect_table_totals,
    give_address,
    key,
    state_of,
    type_results,
)

PASTED = (
    "N°\tÉquipe\r\n1\tLes As\r\n2\tDix de der\r\n\r\n3\tÉtoile\r\n4\tLes Valets\r\n5\tCapot\r\n"
)
# It is only ever written in links. The phones open them at the test's own server.
NETWORK_ADDRESS = "192.0.2.20"


def seated(page):
    """The names at each table, North-South's first."""
    return page.locator(".tables .team > span").all_inner_texts()


def play_deal(phone, points):
    tap(phone, "add")
    choose(phone, declarer="NS")
    type_in(phone, declarer_points=points)
    save(phone)


def modules(picture):
    """The dark squares of a QR code on the page, without its margin."""
    runs = re.findall(r"M(\d+) (\d+)h(\d+)", picture.locator("path").get_attribute("d"))
    return {(int(x) + at - 4, int(y) - 4) for x, y, length in runs for at in range(int(length))}


def test_an_evening_with_phones_and_paper(visit, service):
    desk = visit("/#tournament", viewport=LAPTOP)
    type_in(desk, name="Foyer rural", rounds=2, **{"belote-concours.deals": 2})
    desk.locator("[name=teams]").fill(PASTED)
    desk.locator("[name=name]").press("Enter")
    key(desk, "draw")
    expect(desk.locator(".bye")).to_contain_text("162 points")  # Half of two deals.
    first, second, third, fourth = seated(desk)

    # No QR code leads to this computer's own address.
    key(desk, "slips")
    expect(desk.locator(".slip")).to_have_count(2)
    expect(desk.locator(".qr")).to_have_count(0)
    give_address(desk, "localhost")
    expect(desk.locator(".complaint")).to_be_visible()
    give_address(desk, NETWORK_ADDRESS)
    expect(desk.locator(".slip .qr")).to_have_count(2)
    printed = modules(desk.locator(".slip .qr").first)
    key(desk, "room")
    table_link, public_link = shared_link(desk, "link-1"), shared_link(desk, "share", "public")
    matrix = segno.make_qr(table_link, error="m").matrix
    assert printed == {(x, y) for y, row in enumerate(matrix) for x, on in enumerate(row) if on}
    origin = f"http://{NETWORK_ADDRESS}:{service.port}"
    assert table_link.startswith(f"{origin}/#sheet/")

    player = visit(public_link.replace(origin, service.url), locale="fr-FR")
    player.locator("[name=team]").fill(fourth.upper().replace("É", "E"))
    player.keyboard.press("Enter")
    expect(player.locator(".where")).to_contain_text(f"Table 2Contre {third}")

    # Table 1 keeps its score on a phone, where the referee takes 10 points off East-West.
    phone = visit(table_link.replace(origin, service.url))
    play_deal(phone, 111)
    expect(desk.locator(".room li").first).to_contain_text("1 deal of 2")
    tap(desk, "referee-1")
    from_menu(desk, "award")
    choose(desk, side="EW", sign=-1)
    type_in(desk, points=10)
    save(desk)
    expect_totals(phone, 111, 41)
    assert shared_link(desk, "more", "pen").endswith(table_link.split("#")[1])
    desk.get_by_role("link", name="Back to the room").click()
    play_deal(phone, 111)

    # Table 2 is on paper, and its slip is first misread.
    key(desk, "results")
    type_results(desk, (2, 200, 144))
    expect(desk.locator(".result-entry")).to_contain_text("One belote would explain it")
    type_results(desk, (2, 200, 124))
    expect_table_totals(desk, 222, 92, 200, 124)
    expect(desk.locator(".tables .doubt")).to_have_count(0)

    # A latecomer plays from round 2, whose draw closes the phone's sheet.
    key(desk, "teams")
    key(desk, "add")
    desk.keyboard.type("Retard")
    save(desk)
    desk.reload()
    key(desk, "draw")
    expect(phone.locator(".notice.warning")).to_contain_text("This table is closed")
    expect(phone.locator("[data-key=add]")).to_have_count(0)
    key(desk, "results")
    expect(desk.locator(".tables li")).to_have_count(3)
    names = seated(desk)
    assert (names[:2], "Retard" in names) == ([first, third], True)
    expect(player.locator(".place")).to_have_text(f"Table {names.index(fourth) // 2 + 1}")

    type_results(desk, (3, 162, 162), (1, 151, 173), (2, 162, 162))
    key(desk, "end")
    save(desk)
    assert state_of(desk)["ended"]

    # Two teams have 373 points, and only one of them has won both its games.
    key(desk, "ranking")
    rows = desk.locator(".standings tbody tr")
    expect(rows.nth(0)).to_contain_text(f"{third}Tie broken by wins")
    expect(player.locator(".standings tbody tr").nth(1)).to_contain_text(first)
    assert fits_the_screen(player)
    with desk.expect_download() as download:
        key(desk, "csv")
    ranking = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    points = {row["name"]: int(row["points"]) for row in ranking}
    assert [points[name] for name in (first, second, third, fourth, "Retard")] == [
        373,
        254,
        373,
        286,
        162,
    ]
    desk.emulate_media(media="print")
    expect(desk.locator("button:visible, nav:visible")).to_have_count(0)
    expect(desk.get_by_role("heading")).to_have_text(["Foyer rural", "Final ranking"])
