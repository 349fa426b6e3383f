"""/docs"""

from playwright.sync_api import expect

from tests.support.contract import spec
from tests.support.service import serving

DESKTOP = {"width": 1200, "height": 800}
KEY = "the-club-key-0123456789"


def execute(page, name):
    operation = page.locator(f"#operations-{name}")
    operation.locator(".opblock-summary-control").click()
    operation.locator("button.execute").click()
    return operation.locator(".live-responses-table")


def code_lists(node):
    if isinstance(node, dict):
        yield from [node["x-codes"]] if "x-codes" in node else []
        for child in node.values():
            yield from code_lists(child)


def test_a_problem_links_to_its_code_and_the_examples_run_offline(api, service, visit):
    page = visit("/web/icon.svg", viewport=DESKTOP)
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(api.post("/v1/bridge/deal", {"crads": []}, 422)["type"])
    expect(page.locator("#error-invalid_request")).to_be_in_viewport()
    codes = [code for each in code_lists(spec()) for code in each]
    assert sorted(page.locator("#codes dt").all_inner_texts()) == sorted(codes)

    for name, answer in [
        ("bridge-importBridgeFile", '"format": "pbn"'),
        ("games-createGame", '"spectator_token"'),
        ("games-appendEvents", '"totals"'),
        ("games-streamGame", "stops listening"),
    ]:
        expect(execute(page, name)).to_contain_text(answer)
    assert [url for url in requested if not url.startswith((service.url, "data:", "blob:"))] == []


def test_the_operators_key_is_asked_for_once_and_serves_the_table_page_too(visit):
    with serving(env={"ARBITRE_API_KEYS": KEY}) as guarded:
        page = visit(f"{guarded.url}/docs/", viewport=DESKTOP, new=True)
        expect(execute(page, "games-createGame")).to_contain_text("api_key_required")
        page.locator(".modal-ux input").fill(KEY)
        page.locator(".modal-ux button.authorize").click()
        page.goto(f"{guarded.url}/docs")
        page.reload()
        expect(execute(page, "games-createGame")).to_contain_text('"spectator_token"')
        expect(execute(page, "games-appendEvents")).to_contain_text('"totals"')
        page.goto(f"{guarded.url}/#deal")
        page.get_by_text("A club evening").click()
        expect(page.locator(".score")).to_have_text("East-West +170")
        page.close()
