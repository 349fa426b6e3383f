"""What every screen relies on: Back, drafts, the wording of errors, the cache."""

import pytest
from playwright.sync_api import expect

from tests.support.contract import spec
from tests.support.waiting import eventually
from tests.web.table import LOCALES, fits_the_screen, press

OPEN_DIALOG = """async (heading) => {
    const { dialog } = await import("/web/js/dialog.js");
    dialog(heading, "", ({ discarded }) => (window.closings ??= []).push(discarded));
}"""
WORDED = """async (problems) => problems.map((await import("/web/js/problems.js")).worded)"""


def tab(page, name):
    page.locator("#tabs").get_by_role("link", name=name).click()


def expect_tab(page, name):
    expect(page.locator("#tabs [aria-current]")).to_have_text(name)


@pytest.mark.parametrize("locale", LOCALES)
def test_the_tabs_fit_the_narrowest_phone(visit, locale):
    page = visit("/#deal", locale=locale, viewport={"width": 320, "height": 568})
    expect(page.locator("h1")).to_be_visible()
    for link in page.locator("#tabs a").all():
        assert link.evaluate("(link) => link.scrollWidth <= link.clientWidth")
        assert link.bounding_box()["height"] < 66
    assert fits_the_screen(page)


def test_back_closes_one_dialog_at_a_time_and_then_leaves_the_screen(visit):
    page = visit("/#sheet")
    tab(page, "Check a deal")
    page.evaluate(OPEN_DIALOG, "Lower")
    page.evaluate(OPEN_DIALOG, "Upper")
    page.go_back()
    expect(page.locator("dialog h2")).to_have_text(["Lower"])
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect_tab(page, "Check a deal")
    assert page.evaluate("closings") == [False, False]
    page.go_back()
    expect_tab(page, "Score sheet")


def test_dialogs_that_were_closed_cost_no_press_of_back(visit):
    page = visit("/#sheet")
    tab(page, "Check a deal")
    for heading in ("First", "Second"):
        page.evaluate(OPEN_DIALOG, heading)
        press(page, "Close")
        expect(page.locator("dialog")).to_have_count(0)
    assert page.evaluate("closings") == [True, True]
    page.go_back()
    expect_tab(page, "Score sheet")


def test_a_draft_comes_back_only_while_its_basis_stands(visit):
    retyped = """async () => {
        const { keepDraft } = await import("/web/js/drafts.js");
        const { h } = await import("/web/js/dom.js");
        const opened = (basis) => {
            const form = h("form", {}, h("input", { name: "bid", value: "80" }));
            return [form.elements.bid, keepDraft(form, "deal", basis)];
        };
        const [input, drop] = opened(1);
        input.value = "110";
        input.dispatchEvent(new Event("input", { bubbles: true }));
        const found = [opened(1)[0].value, opened(2)[0].value];
        drop();
        return [...found, opened(1)[0].value];
    }"""
    assert visit("/#deal").evaluate(retyped) == ["110", "80", "80"]


def test_a_refusal_keeps_what_a_player_can_use(api, visit):
    problems = [
        api.post(
            "/v1/coinche/score", {"contract": "80H", "declarer": "N", "declarer_points": 170}, 422
        ),
        api.post("/v1/games", {"game": "coinche", "house_rules": {"lowest_bid": 7}}, 422),
        api.client.post("/v1/bridge/import", data=b"").json,
    ]
    assert visit("/#deal").evaluate(WORDED, problems) == [
        "Points: This must be a whole number from 0 to 162.",
        "House rules: This cannot be accepted as it stands.",
        "The file is empty.",
    ]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_an_assumption_tells_no_player_what_to_send(api, visit, language):
    sheet = {"events": [{"type": "fault", "fault": "misdeal", "seat": "N"}]}
    assumed = api.post(f"/v1/coinche/sheet?lang={language}", sheet)["faults"][0]["assumptions"]
    drawn = """async (list) => (await import("/web/js/notices.js")).assumptions(list).textContent"""
    (message,) = (each["message"] for each in assumed if "first_dealer" in each["message"])
    shown = visit("/#deal").evaluate(drawn, assumed).replace("\u00a0", " ")
    assert message.replace("\u00a0", " ").split(". ")[0] in shown
    assert "first_dealer" not in shown


@pytest.mark.parametrize("locale", LOCALES)
def test_no_code_lets_a_programmers_sentence_through(visit, locale):
    detail = "Send “lowest_bid” as the body, with Authorization: Bearer."
    problems = [
        {"code": code, "status": int(meaning[:3]), "detail": detail, "errors": []}
        for code, meaning in spec()["components"]["schemas"]["ErrorCode"]["x-codes"].items()
    ]
    for sentence in visit("/#deal", locale=locale).evaluate(WORDED, problems):
        assert sentence.endswith(".")
        assert "Bearer" not in sentence


def test_the_cached_page_opens_while_requests_hang(visit):
    page = visit("/#deal", new=True, service_workers="allow")
    cached = """async () => (await caches.match("/web/js/deal/screen.js")) !== undefined"""
    eventually(lambda: page.evaluate(cached), "the page to be cached")
    held = []
    page.context.route("**/*", lambda route: held.append(route))
    page.reload()
    expect(page.get_by_text("A club evening")).to_be_visible()
    # Only the first file is waited for.
    assert [route.request.url for route in held if "/web/" in route.request.url] == []
    assert held
