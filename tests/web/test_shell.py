"""What the screens share: the two languages and the operator's key."""

import re

from playwright.sync_api import expect

from tests.support.contract import spec
from tests.support.service import serving
from tests.web.table import add_deal, expect_totals, press, spectator_link, start_game


def flattened(words, prefix=""):
    if isinstance(words, str):
        return {prefix: set(re.findall(r"\{(\w+)\}", words))}
    return {
        key: values
        for name, nested in words.items()
        for key, values in flattened(nested, f"{prefix}.{name}").items()
    }


def words_of(page, language):
    load = "async (name) => (await import(`/web/js/lang/${name}.js`)).default"
    words = {}
    for file in map(flattened, page.evaluate(load, language)):
        assert not words.keys() & file.keys(), "two files give the same word"
        words |= file
    return words


def test_both_languages_have_every_word_with_the_same_values(visit):
    page = visit("/")
    english, french = words_of(page, "en"), words_of(page, "fr")
    assert len(english) > 100
    assert english == french
    for schema, group in (("FaultKind", "fault"), ("Sanction", "sanction")):
        codes = spec()["components"]["schemas"][schema]["x-codes"]
        assert {f".{group}.{code}" for code in codes} <= english.keys()


def test_the_scorer_is_asked_for_the_operators_key_and_a_spectator_is_not(visit):
    with serving(env={"ARBITRE_API_KEYS": "the-club-key-0123456789"}) as guarded:
        page = visit(f"{guarded.url}/#sheet", new=True)
        page.get_by_label("Key", exact=True).fill("wrong")
        press(page, "Continue")
        expect(page.get_by_role("alert")).to_have_text("That key was not accepted.")
        page.keyboard.press("Escape")
        expect(page.get_by_role("alert")).to_contain_text("needs an access key")
        press(page, "Try again")
        page.get_by_label("Key", exact=True).fill(" the-club-key-0123456789 ")
        press(page, "Continue")
        start_game(page)
        add_deal(page, "N", 80, "H", 90)
        spectator = visit(spectator_link(page), new=True)
        expect_totals(spectator, 80, 0)
        expect(spectator.locator("dialog")).to_have_count(0)
        spectator.close()
        page.close()
