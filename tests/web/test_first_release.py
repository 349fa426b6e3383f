"""What the first release left in a browser opens whole.

The samples are that release's local storage, and its service's database at the same moment.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from tests.support.service import serving
from tests.web.table import add_deal, choose, correct_deal, expect_totals, reconnect, save, tap

SAMPLES = Path(__file__).parent / "samples"


def test_games_tokens_waiting_entries_and_settings(visit, tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as database:
        database.executescript((SAMPLES / "first-release.sql").read_text("utf-8"))
    sample = json.loads((SAMPLES / "first-release.json").read_text("utf-8"))
    stored = [{"name": key, "value": json.dumps(value)} for key, value in sample["storage"].items()]
    with serving(env={"ARBITRE_DATA_DIR": str(tmp_path)}) as service:
        state = {"cookies": [], "origins": [{"origin": service.url, "localStorage": stored}]}
        page = visit(f"{service.url}/web/icon.svg", new=True, storage_state=state)

        def open_game(name):
            page.goto(f"{service.url}/#sheet/{sample['games'][name]}")

        # Two deals are on the sheet. A correction to 110 and a failed 90 wait, and 120 is typed.
        page.route("**/v1/**", lambda route: route.abort())
        open_game("offline")
        expect(page.locator("[name=declarer_points]")).to_have_value("130")
        save(page)
        expect_totals(page, 100, 80)
        expect(page.locator(".waiting li")).to_have_count(3)
        reconnect(page)
        expect_totals(page, 110, 80 + 200 + 120)
        correct_deal(page, 2)
        choose(page, level=90)
        save(page)
        expect_totals(page, 110, 90 + 200 + 120)

        open_game("lost_answer")
        expect(page.locator(".situation")).to_contain_text("South deals")
        expect(page.locator(".notice")).to_have_count(0)
        expect_totals(page, 80, 0)

        open_game("not_begun")
        expect(page.locator(".situation")).to_contain_text("South deals")
        add_deal(page, "N", 80, "H", 90)
        expect(page.locator(".situation")).to_contain_text("West deals")

        open_game("watched")
        expect(page.locator(".status.good")).to_be_visible()
        expect_totals(page, 120, 0)

        page.goto(f"{service.url}/#sheet")
        expect(page.locator(".known")).to_have_count(4)
        expect(page.locator("[name=W]")).to_have_value("Léon")
        tap(page, "reuse")
        expect(page.locator(".in-force")).to_contain_text("200")
        page.close()
