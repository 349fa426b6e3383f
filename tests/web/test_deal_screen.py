import pytest
from playwright.sync_api import expect

from arbitre.api.static_files import WEB
from tests.web.table import LOCALES, fits_the_screen, press, said

SEVEN_SPADES = (WEB / "samples/seven-spades.pbn").read_text("utf-8")


def upload(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def test_a_sample_shows_the_revoke_and_the_tricks_that_move(visit):
    page = visit("/#deal")
    page.get_by_text("Two tricks change sides").click()
    expect(page.locator(".ruling")).to_contain_text("Law 64A1")
    expect(page.locator(".face.revoke.at-E")).to_have_attribute("data-card", "S2")
    expect(page.locator(".strip .moved")).to_have_text(["1EW", "5EW"])
    expect(page.locator(".score")).to_have_text("North-South +420")
    expect(page.locator(".auction tbody tr").first.locator("td")).to_have_text(["", "", "", "1"])
    expect(page.locator(".hand p > span > *")).to_have_count(52)
    assert fits_the_screen(page)

    press(page, "Next trick")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".stepper p")).to_contain_text("Trick 3South leads, South wins.")
    expect(page.locator(".hand s")).to_have_count(8)

    press(page, "Another file")
    page.get_by_text("A club evening").click()
    expect(page.locator(".file-name")).to_contain_text("2 boards · 1 to look at")
    # 2 hearts with nine tricks, and one more for the revoke.
    expect(page.locator(".score")).to_have_text("East-West +170")
    expect(page.locator(".picker option").first).to_contain_text("Board 1, open room")
    page.locator(".picker select").select_option("0")
    expect(page.locator(".ruling")).to_contain_text("Nothing irregular")
    expect(page.locator(".score")).to_have_text("North-South +460")


def test_a_file_is_audited_board_by_board(visit):
    damaged = SEVEN_SPADES.replace("N:543.", "N:A43.").replace('[Board "1"]', '[Board "2"]')
    page = visit("/#deal", locale="fr-FR")
    upload(page, "<b>soirée.pbn", f"{SEVEN_SPADES}\n{damaged}".encode("utf-16"))
    expect(page.locator("h1")).to_have_text("<b>soirée.pbn")
    expect(page.locator(".ruling")).to_contain_text("Loi 64B1")
    expect(page.locator(".strip .revoke")).to_have_text("2NS")
    expect(page.locator(".strip .moved")).to_have_count(0)
    expect(page.locator(".score")).to_have_text("Est-Ouest +50")
    press(page, "Suivante à examiner")
    expect(page.get_by_role("alert")).to_contain_text("as de pique")


def test_a_dropped_file_is_read_and_one_of_another_kind_is_refused(visit):
    page = visit("/#deal")
    upload(page, "shopping.txt", b"milk, eggs")
    expect(page.get_by_role("alert")).to_contain_text("PBN")
    carried = page.evaluate_handle(
        """(text) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], "dropped.pbn"));
            return transfer;
        }""",
        SEVEN_SPADES,
    )
    page.dispatch_event("main", "drop", {"dataTransfer": carried})
    expect(page.locator(".score")).to_have_text("East-West +50")


def pairs_file():
    """One board at seven tables, with a wrong score, a revoke and a card dealt twice."""
    hands = '[Deal "N:543.AKQ.AKQ.AKQJ 2.JT98.JT98.T987 KQJT9876.32.32.2 A.7654.7654.6543"]'

    def table(**tags):
        tags = {"Board": 1, "Dealer": "N", "Vulnerable": "None", "Declarer": "S"} | tags
        return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + hands + "\n"

    return "\n".join(
        [
            table(Contract="6S", Result=12, PairNS=3, PairEW=7),
            table(Contract="3NT", Result=11, North="<b>Zoé", South="Léon", Room="Closed"),
            table(Contract="6SX", Result=11, Score="NS 980"),
            table(Contract="Pass", Declarer=""),
            SEVEN_SPADES,
            table(Contract="4S", Result=12).replace("N:543.", "N:A43."),
            table(Contract="Pass", Declarer=""),
        ]
    ).encode()


@pytest.mark.parametrize("locale", LOCALES)
def test_the_picker_tells_the_tables_of_one_board_apart(visit, locale):
    page = visit("/#deal", locale=locale)
    upload(page, "pairs.pbn", pairs_file())
    english = [
        "Board 1 · 6♠ = by South · NS 3 – EW 7",
        "Board 1, closed room · 3NT +2 by South · NS <b>Zoé & Léon",
        "⚠ Board 1 · 6♠X −1 by South · To check",
        "Board 1, line 31 · Passed out",
        "⚠ Board 1 · 7♠ −1 by South · Irregularity",
        "⚠ Board 1 · 4♠ +2 by South · Unreadable",
        "Board 1, line 83 · Passed out",
    ]
    french = [
        "Étui 1 · 6♠ = par Sud · NS 3 – EO 7",
        "Étui 1, salle fermée · 3SA +2 par Sud · NS <b>Zoé & Léon",
        "⚠ Étui 1 · 6♠X −1 par Sud · À vérifier",
        "Étui 1, ligne 31 · Passe général",
        "⚠ Étui 1 · 7♠ −1 par Sud · Irrégularité",
        "⚠ Étui 1 · 4♠ +2 par Sud · Illisible",
        "Étui 1, ligne 83 · Passe général",
    ]
    labels = [each.replace("♠", "♠\ufe0e") for each in said(locale, english, french)]
    expect(page.locator(".picker option")).to_have_text(labels)
    page.locator(".picker select").select_option("0")
    expect(page.locator(".ruling")).to_contain_text("NS 3")
    assert fits_the_screen(page)
