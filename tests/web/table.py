"""What a player does on the page."""

from playwright.sync_api import expect

LOCALES = ["en-GB", "fr-FR"]


def said(locale, english, french):
    return french if locale == "fr-FR" else english


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def double_tap(page, control, position=None):
    """Two taps on one spot, 200 ms apart, whatever has appeared there."""
    control.hover(position=position)
    for pause in (200, 0):
        page.mouse.down()
        page.mouse.up()
        page.wait_for_timeout(pause)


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
    page.locator("[data-key=add]").click()
    choose(page, declarer=declarer, level=level, strain=strain, **more)
    page.locator("[name=declarer_points]").fill(str(points))


def save(page):
    page.locator("dialog button.primary").click()
    expect(page.locator("dialog")).to_have_count(0)


def add_deal(page, *deal, **more):
    type_deal(page, *deal, **more)
    save(page)


def add_bridge_deal(page, declarer, level, strain, tricks, **more):
    page.locator("[data-key=add]").click()
    choose(page, declarer=declarer, level=level, strain=strain, declarer_tricks=tricks, **more)
    save(page)


def start_bridge(page, scoring, names=()):
    choose(page, game="bridge")
    start_game(page, names, **{"bridge-2017.scoring": scoring})


def add_fault(page, seat, fault):
    page.locator("[data-key=fault]").click()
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
    page.locator("[data-key=undo]").click()
    save(page)


def write_elsewhere(page, *events):
    """As a second scorer would."""
    game = page.url.rsplit("/", 1)[1]
    token = page.evaluate(f"JSON.parse(localStorage['arbitre.game.{game}']).token")
    headers = {"Authorization": f"Bearer {token}"}
    assert page.request.post(
        f"/v1/games/{game}/events", data={"events": events}, headers=headers
    ).ok


def spectator_link(page):
    page.locator("[data-key=share]").click()
    expect(page.locator(".qr")).to_be_visible()
    link = page.locator("[name=link]").input_value()
    page.keyboard.press("Escape")
    return link


def expect_totals(page, north_south, east_west):
    expect(page.locator(".totals b")).to_have_text([str(north_south), str(east_west)])


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
