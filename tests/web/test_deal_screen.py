from urllib.parse import quote

from playwright.sync_api import expect

from arbitre.api.static_files import WEB
from tests.web.table import choose, fits_the_screen, press

SEVEN_SPADES = (WEB / "samples/seven-spades.pbn").read_text("utf-8")
PAIRS_EVENING = (WEB / "samples/pairs-evening.pbn").read_text("utf-8")
LEGAL_LIN = (WEB / "samples/club-evening.lin").read_text("utf-8").split("qx|o2")[0]


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def upload(page, name, content):
    page.locator("input[type=file]").set_input_files(file(name, content))


def paste(page, text):
    page.get_by_label("Or paste").fill(text)
    press(page, "Check it")


def cells(page, column):
    return page.locator(f"td.column-{column}")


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

    page.keyboard.press("ArrowRight")
    press(page, "Next trick")
    expect(page.locator(".stepper p")).to_contain_text("Trick 3South leads, South wins.")
    expect(page.locator(".hand s")).to_have_count(8)
    press(page, "Français")
    expect(page.locator(".stepper p")).to_contain_text("Levée 3")
    press(page, "English")

    press(page, "Another file")
    page.get_by_text("A club evening").click()
    expect(page.locator(".file-name")).to_contain_text("2 boards · 1 to look at")
    # 2 hearts with nine tricks, and one more for the revoke.
    expect(page.locator(".score")).to_have_text("East-West +170")
    press(page, "Previous board")
    expect(page.locator(".picker")).to_contain_text("Board 1, open room")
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


def test_the_picker_tells_the_tables_of_one_board_apart(visit):
    page = visit("/#deal")
    upload(page, "pairs.pbn", pairs_file())
    tables = [
        ("Board 1 · 6 = by South", "NS 3 – EW 7"),
        ("Board 1, closed room · 3NT +2 by South", "NS <b>Zoé & Léon"),
        ("Board 1 · 6X −1 by South", "To check"),
        ("Board 1 · Passed out", "line 31"),
        ("Board 1 · 7 −1 by South", "Irregularity"),
        ("Board 1 · 4 +2 by South", "Unreadable"),
        ("Board 1 · Passed out", "line 83"),
    ]
    page.locator(".picker .tile").click()
    lines = page.locator(".board-list button")
    for part in zip(*tables, strict=True):
        expect(lines).to_contain_text(list(part))
    expect(lines.filter(has_text="⚠")).to_have_count(3)
    choose(page, among="flagged")
    expect(lines).to_have_count(3)
    choose(page, among="all")
    page.get_by_role("searchbox").fill("1 zoe")
    lines.click()
    expect(page.locator(".ruling")).to_contain_text("Léon")
    assert fits_the_screen(page)
    page.go_back()
    expect(page.locator(".ruling")).to_contain_text("980")


def test_a_pasted_link_shows_its_alert_and_its_claim(visit):
    """3NT with eleven tricks, not vulnerable, is 460."""
    hands = "3SKQ5HA73DKT82CAQ5,ST864H952D763CT63,SA73HK64DQJ95CK82,"
    lin = f"md|{hands}|ah|Board 1|mb|1D!|an|may be short|mb|p|mb|3N|mb|p|mb|p|mb|p|pc|S4|mc|11|"
    link = f"https://viewer.example/handviewer.html?lin={quote(lin)}"
    page = visit("/#deal")
    paste(page, link)
    expect(page.locator(".score")).to_have_text("North-South +460")
    expect(page.locator(".claim")).to_contain_text("11 tricks in all")
    expect(page.locator(".auction .alert")).to_have_count(1)
    expect(page.locator(".explanations")).to_contain_text("may be short")
    page.go_back()
    expect(page.get_by_label("Or paste")).to_have_value(link)


def test_a_club_file_has_travellers_and_a_ranking(visit):
    """Matchpoints by hand, at 2 a win and 1 a tie, with board 2's 170 as it was recorded."""
    page = visit("/#deal")
    paste(page, PAIRS_EVENING.replace('[Vulnerable "NS"]\n', ""))
    expect(page.locator(".remark")).to_contain_text("table 3, round 2, NS 4, EW 5, line 23")
    expect(page.locator(".felt")).to_contain_text("Vulnerable: NS")
    expect(page.locator(".result")).to_have_count(0)
    expect(cells(page, "score")).to_have_text(["+620", "+600", "+170"])
    expect(cells(page, "matchpoints").locator(".NS")).to_have_text(["4", "2", "0"])

    press(page, "Ranking")
    expect(cells(page, "pair")).to_contain_text([f"Pair {number}" for number in "645132"])
    expect(cells(page, "matchpoints")).to_have_text(["9", "8", "7", "5", "5", "2"])
    press(page, "Give a penalty")
    page.get_by_role("combobox").select_option("6")
    page.get_by_label("Percentage of a top").fill("50")
    press(page, "Apply the penalty")
    expect(cells(page, "rank")).to_have_text(["1", "2=", "2=", "4=", "4=", "6"])
    expect(cells(page, "pair").first).to_contain_text("Pair 4")

    # The middle score, 600, is the datum: 20 is 1 IMP and 430 is 10 (Law 78B).
    page.get_by_label("Butler").click()
    expect(cells(page, "per_board")).to_have_count(6)
    page.go_back()
    expect(cells(page, "imps").locator(".NS")).to_have_text(["+1", "0", "−10"])


def test_a_match_names_its_teams(visit):
    """420 against 170 is 6 IMPs (Law 78B)."""
    rooms = [
        f'[Board "1"]\n[HomeTeam "Lyon"]\n[VisitTeam "Nantes"]\n[Room "{room}"]\n'
        f'[Declarer "N"]\n[Contract "{contract}"]\n[Result "10"]\n'
        for room, contract in (("Open", "4S"), ("Closed", "2S"))
    ]
    page = visit("/#deal")
    paste(page, "\n".join(rooms))
    expect(page.locator(".teams > div")).to_contain_text(["Lyon6 IMP", "Nantes0 IMP"])
    press(page, "Board 1")
    press(page, "Next board")
    expect(page.locator(".ruling")).to_contain_text("NS Nantes – EW Lyon")


def test_each_of_several_files_is_checked_and_an_unread_play_is_not_called_regular(visit):
    records = {
        "whole.lin": LEGAL_LIN,
        "cut.lin": LEGAL_LIN[: LEGAL_LIN.index("pc|DK") + 4],
        "gap.pbn": SEVEN_SPADES.replace("SA S3 S2 S6", "SA S3 - S6"),
        "empty.pbn": "",
    }
    page = visit("/#deal")
    files = [file(name, text.encode()) for name, text in records.items()]
    page.locator("input[type=file]").set_input_files(files)
    lines = page.locator(".files button")
    expect(lines).to_contain_text(
        ["nothing to report", "1 to look at", "1 to look at", "is empty."]
    )
    for index in (1, 2):
        lines.nth(index).click()
        expect(page.locator(".ruling .tag")).to_contain_text("To check")
        page.go_back()
