import gzip
import io

import pytest

from arbitre.bridge_files.imports import MAX_BOARDS, MAX_BYTES, Import
from arbitre.schemas.bridge.files import DealRouteReferee
from arbitre.schemas.games import shipped_rulebooks
from tests.support.files import CLUB, HANDS, MATCH, read

IMPORT = "/v1/bridge/import"


@pytest.mark.parametrize("text", [CLUB, MATCH], ids=["pbn", "lin"])
def test_a_file_comes_raw_or_in_a_form(api, text):
    data = text.encode()
    answers = [
        api.send("POST", IMPORT, data=data, content_type="application/x-www-form-urlencoded"),
        api.send("POST", IMPORT, data={"file": (io.BytesIO(data), "boards.txt")}),
        api.send("POST", IMPORT, data={"to": "x", "any": text}, content_type="multipart/form-data"),
    ]
    assert [each.json for each in answers] == [read(data)] * 3
    for board in answers[0].json["boards"]:
        assert api.bridge(**board["deal"]) == board["ruling"]


@pytest.mark.parametrize(
    ("name", "encoding"), [("Zoé 🂡", "utf-8"), ("Zoé", "latin-1"), ("Cœur", "cp1252")]
)
def test_pasted_text_keeps_its_letters(api, name, encoding):
    text = f'[North "{name}"]\n[Deal "{HANDS}"]\n'
    form = f'--b\r\nContent-Disposition: form-data; name="text"\r\n\r\n{text}\r\n--b--\r\n'
    kind = "multipart/form-data; boundary=b"
    answer = api.send("POST", IMPORT, data=form.encode(encoding), content_type=kind)
    assert answer.json["boards"][0]["recorded"]["players"]["N"] == name


@pytest.mark.parametrize("kind", ["multipart/form-data", "multipart/form-data; boundary=b"])
def test_a_body_that_is_not_the_form_it_claims_to_be(api, kind):
    answer = api.send("POST", IMPORT, data=CLUB, content_type=kind)
    assert (answer.status_code, answer.json["code"]) == (400, "unreadable_file")


def test_warnings_and_errors_are_in_the_spec_and_in_french(api):
    text = CLUB.replace("NS 450", "NS 420").replace("E:AKQ2", "E:AKQ")
    first, second = api.send("POST", f"{IMPORT}?lang=fr", data=text).json["boards"]
    assert "420, mais le contrat et le résultat donnent 450" in first["warnings"][0]["message"]
    assert second["error"]["message"] == "Est a 12 cartes au lieu de 13."


@pytest.mark.parametrize(
    ("data", "status", "says"),
    [
        pytest.param(b" \n", 400, "empty", id="empty"),
        pytest.param(b"board;score\n1;420\n", 400, "neither PBN nor LIN", id="another format"),
        pytest.param(CLUB.replace("\n", ""), 400, "line breaks", id="sent with curl -d"),
        pytest.param(gzip.compress(CLUB.encode()), 400, "gzip", id="compressed"),
        pytest.param(b'[Deal ""]\n\n' * (MAX_BOARDS + 2), 413, "20000 boards", id="boards"),
        pytest.param(
            f'[Deal "{HANDS}"][ScoreTable "Score_NS;Multiplicity"]\n420 20000\n\n' * 13,
            413,
            "250000 results",
            id="results",
        ),
    ],
)
def test_a_file_that_is_refused_whole(api, data, status, says):
    response = api.send("POST", IMPORT, data=data)
    assert (response.status_code, says in response.json["detail"]) == (status, True)


def test_the_size_limit_is_the_routes_own(api):
    assert api.send("POST", IMPORT, data=CLUB + "% padding\n".ljust(3_000_000)).status_code == 200
    declared = {"CONTENT_LENGTH": str(MAX_BYTES + 1)}
    response = api.send("POST", IMPORT, data=CLUB, environ_overrides=declared)
    assert (response.status_code, str(MAX_BYTES) in response.json["detail"]) == (413, True)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(CLUB + ("\n" + CLUB) * 50, id="boards"),
        pytest.param(CLUB + "{}" * 50_000, id="comments"),
        pytest.param(CLUB + " 1  2 4S E 11 - 450\n" * 100, id="rows"),
        pytest.param(MATCH + "nt|chat|" * 50_000, id="chat"),
    ],
)
def test_long_work_keeps_making_way(text):
    pauses = []
    list(
        Import(
            text.encode(), DealRouteReferee(shipped_rulebooks()), lambda: pauses.append(1)
        ).boards()
    )
    assert len(pauses) >= 100
