"""What an organiser does on the page."""

import json

from playwright.sync_api import expect

from tests.live.tables import bearer

LAPTOP = {"width": 1280, "height": 800}
TEAMS = ["Les As", "Dix de der", "Étoile", "Les Valets", "Capot", "Belote"]


def paired(*pairs):
    return {"type": "draw", "pairings": [{"teams": list(pair)} for pair in pairs]}


def organise(visit, teams=4, events=(), locale="en-GB", viewport=LAPTOP, new=False, **setup):
    """A tournament that is made through the API, and opened by the organiser's link."""
    page = visit("/web/icon.svg", locale, viewport, new)
    body = {"game": "belote", "rules": "belote-concours", "teams": TEAMS[:teams], **setup}
    made = page.request.post("/v1/tournaments", data={**body, "events": events}).json()
    page.goto(f"/#tournament/{made['id']}/organiser/{made['spectator_token']}/{made['token']}")
    expect(page.locator(".status.good")).to_be_visible()
    return page


def kept(page):
    return json.loads(page.evaluate("localStorage['arbitre.tournaments']"))[0]


def state_of(page):
    known = kept(page)
    path = f"/v1/tournaments/{known['id']}"
    return page.request.get(path, headers=bearer(known["token"])).json()


def key(page, name):
    """Presses a control from the keyboard, as an organiser at a laptop may."""
    page.locator(f"[data-key={name}]").last.press("Enter")


def type_results(page, *slips):
    """Each slip is a table and its two totals."""
    page.locator("[name=table]").focus()
    page.keyboard.type("".join(f"{number}\n" for slip in slips for number in slip))


def expect_table_totals(page, *totals):
    expect(page.locator(".tables .total")).to_have_text([str(each) for each in totals])


def give_address(page, address):
    page.locator("[name=address]").fill(address)
    page.keyboard.press("Enter")
