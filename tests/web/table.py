"""What a player does on the page."""

import re
import time

from playwright.sync_api import expect

from tests.live.tables import bearer

LOCALES = ["en-GB", "fr-FR"]


def said(locale, english, french):
    return french if locale == "fr-FR" else english


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def double_tap(page, control, then, position=None):
    """Two taps on one spot, 200 ms apart by a fake clock. The first makes ``then`` appear."""
    # The fake clock cannot cancel an earlier tap's timer, which would lower the new shield.
    expect(page.locator(".tap-shield")).to_have_count(0)
    control.hover(position=position)
    now = time.time()
    page.clock.install(time=now)
    page.clock.pause_at(now + 60)
    page.mouse.down()
    page.mouse.up()
    expect(then).to_be_visible()
    page.clock.run_for(200)
    page.mouse.down()
    page.mouse.up()
    page.clock.resume()


def choose(page, **choices):
    for name, value in choices.items():
        page.locator(f'input[name="{name}"][value="{value}"]').check()


def start_game(page, names=(), **choices):
    choose(page, **choices)
    for seat, name in zip("NESW", names, strict=False):
        page.locator(f'input[name="{seat}"]').fill(name)
    page.locator("form button.primary").click()
    expect(page.locator(".status.good")).to_be_visible()


def type_deal(page, declarer, level, strain, points, **more):
    tap(page, "add")
    choose(page, declarer=declarer, level=level, strain=strain, **more)
    page.locator("[name=declarer_points]").fill(str(points))


def save(page):
    page.locator("dialog button.primary").click()
    expect(page.locator("dialog")).to_have_count(0)
    wait_until_sent(page)


def wait_until_sent(page):
    """Or until the entries are refused, or known to wait for the network."""
    waiting = page.locator(".waiting:only-child")
    expect(waiting.filter(has_not_text=re.compile("sont gardées|is kept"))).to_have_count(0)


def lose_the_answer(route):
    route.fetch()
    route.abort()


def reconnect(page):
    """Lets requests through again, and spares the wait for the page's next try."""
    page.unroute_all(behavior="wait")
    page.evaluate("dispatchEvent(new Event('online'))")


def add_deal(page, *deal, **more):
    type_deal(page, *deal, **more)
    save(page)


def add_bridge_deal(page, declarer, level, strain, tricks, **more):
    tap(page, "add")
    choose(page, declarer=declarer, level=level, strain=strain, declarer_tricks=tricks, **more)
    save(page)


def start_bridge(page, scoring, names=()):
    choose(page, game="bridge")
    start_game(page, names, **{"bridge-2017.scoring": scoring})


def add_fault(page, seat, fault):
    tap(page, "fault")
    choose(page, seat=seat, fault=fault)
    if fault == "renonce":
        choose(page, when="at_once")
    save(page)


def type_in(page, **numbers):
    for name, value in numbers.items():
        page.locator(f'input[name="{name}"]').fill(str(value))


def tap(page, key):
    page.locator(f"[data-key={key}]").click()


def unfold(page, key):
    """Opens a line of the sheet, if it is closed."""
    if page.locator(f"details:has(> [data-key={key}])").get_attribute("open") is None:
        tap(page, key)


def correct_deal(page, number):
    unfold(page, f"deal-{number}")
    tap(page, f"amend-{number}")


def from_menu(page, item):
    tap(page, "more")
    page.locator(f".menu [data-key={item}]").click()


def undo(page):
    tap(page, "undo")
    save(page)


def write_elsewhere(page, *events):
    """As a second scorer would."""
    game = page.url.rsplit("/", 1)[1]
    token = page.evaluate(f"JSON.parse(localStorage['arbitre.game.{game}']).token")
    write_to_game(page, game, token, *events)


def write_to_game(page, game, token, *events):
    path = f"/v1/games/{game}/events"
    assert page.request.post(path, data={"events": events}, headers=bearer(token)).ok


def shared_link(page, *keys):
    for each in keys:
        tap(page, each)
    link = page.locator("[name=link]").input_value()
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    return link


def spectator_link(page):
    return shared_link(page, "share")


def expect_totals(page, north_south, east_west):
    expect(page.locator(".totals b")).to_have_text([str(north_south), str(east_west)])


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
