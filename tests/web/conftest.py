import os
import shutil
from collections import defaultdict

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.table import start_game

PHONE = {"width": 390, "height": 844}
PATIENCE_MS = 30_000
FLAGS = ["--disable-quic", "--disable-gpu"]
NO_SHIELD = """{
    const styles = new CSSStyleSheet();
    styles.replaceSync(".tap-shield { display: none }");
    document.adoptedStyleSheets = [styles];
}"""


@pytest.fixture(scope="session")
def browser():
    # The headless shell is the same engine with no window, and takes a quarter less time.
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if not chromium:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("THE PAGE IS NOT TESTED: there is no chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        yield launched
        launched.close()


class Phone:
    """A browser of its own. A script error or a breach of the policy goes in ``faults``."""

    def __init__(self, browser, **options):
        self.faults = []
        self.context = browser.new_context(**{"service_workers": "block"} | options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("console", self.hear)
        self.page = self.context.new_page()

    def hear(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def wipe(self):
        self.page.unroute_all(behavior="ignoreErrors")
        self.context.set_offline(False)
        # The page is left first, so that it stores nothing more.
        self.page.goto("/web/icon.svg")
        self.page.emulate_media(media="null")
        self.page.evaluate("localStorage.clear()")
        self.faults.clear()


@pytest.fixture(scope="session")
def spare_phones():
    """By locale. A wiped phone costs half as much as a new one."""
    return defaultdict(list)


@pytest.fixture
def visit(browser, service, spare_phones):
    """Opens an address on a blank phone, on which a tap never waits for the double-tap shield.

    A ``new`` phone has the shield, and serves one test only. It is for whatever a wipe would
    leave behind: a fake clock, a service worker, or the storage of another server.
    """
    borrowed, made = [], []

    def open_page(address, locale="en-GB", viewport=PHONE, new=False, **options):
        if new:
            phone = Phone(browser, base_url=service.url, locale=locale, **options)
            made.append(phone)
        else:
            assert not options
            if not spare_phones[locale]:
                spare = Phone(browser, base_url=service.url, locale=locale)
                spare.context.add_init_script(NO_SHIELD)
                spare_phones[locale].append(spare)
            phone = spare_phones[locale].pop()
            borrowed.append((locale, phone))
        phone.page.set_viewport_size(viewport)
        phone.page.goto(address)
        return phone.page

    yield open_page
    faults = [fault for phone in [*made, *(each for _, each in borrowed)] for fault in phone.faults]
    for phone in made:
        phone.context.close()
    for locale, phone in borrowed:
        phone.wipe()
        spare_phones[locale].append(phone)
    assert faults == []


@pytest.fixture
def page(visit):
    """A game of coinche that has just begun. A file may have a ``page`` of its own."""
    opened = visit("/#sheet")
    start_game(opened)
    return opened
