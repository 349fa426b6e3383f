"""The manual's EventSource example, in a browser."""

import re

from tests.live.over_http import OPENING, RemoteTable, client, marked
from tests.support.contract import ROOT

MANUAL = (ROOT / "docs/live-games.md").read_text("utf-8")
(EXAMPLE,) = [js for js in re.findall(r"```js\n(.*?)```", MANUAL, re.DOTALL) if "EventSource" in js]


def test_it_comes_back_after_any_answer(browser, service):
    refusals = [503, 429, 502, 404]

    def proxy(route):
        if refusals:
            route.fulfill(status=refusals.pop(0), body="No")
        else:
            route.continue_()

    with client() as http, browser.new_context() as context:
        table, page = RemoteTable(http, service), context.new_page()
        page.goto(f"{service.url}/healthz")
        page.route("**/stream?*", proxy)
        table.send(service, OPENING)
        # Time runs a hundred times faster.
        page.evaluate(
            f"""([id, spectatorToken]) => {{
                const state = {{ seq: 0 }}, show = (state) => (window.seq = state.seq);
                const setTimeout = (then, delay) => window.setTimeout(then, delay / 100);
                {EXAMPLE}
            }}""",
            [table.created["id"], table.created["spectator_token"]],
        )
        page.wait_for_function("() => window.seq === 1")
        table.send(service, marked(1))
        page.wait_for_function("() => window.seq === 2")
    assert refusals == []
