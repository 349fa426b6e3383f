"""What needs no browser: headers, files and the QR route."""

import pytest
import segno

from arbitre.api.static_files import WEB


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/", "text/html"),
        ("/docs", "text/html"),
        ("/service-worker.js", "text/javascript"),
        ("/web/js/main.js", "text/javascript"),
        ("/docs/assets/swagger-ui.css", "text/css"),
    ],
)
def test_each_file_has_its_type_and_a_strict_policy(api, path, kind):
    response = api.client.get(path)
    policy = response.headers["Content-Security-Policy"]
    assert (response.status_code, response.mimetype) == (200, kind)
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert "http" not in policy
    again = api.client.get(path, headers={"If-None-Match": response.headers["ETag"]})
    assert again.status_code == 304


@pytest.mark.parametrize(
    "path", ["/web/../app.py", "/web/%2e%2e/app.py", "/web/js", "/web/a%00", "/docs/assets/VERSION"]
)
def test_nothing_else_is_served(api, path):
    assert api.send("GET", path).json["code"] == "not_found"


def test_no_script_turns_text_into_markup():
    scripts = "".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))
    assert "createElement" in scripts
    for sink in ("innerHTML", "outerHTML", "insertAdjacentHTML", "document.write", "DOMParser"):
        assert sink not in scripts


def test_a_qr_code_is_its_modules_row_by_row(api):
    link = "https://club.example/#sheet/abc/def"
    rows = api.post("/v1/qr-code", {"text": link})["rows"]
    assert [row[:7] for row in rows[:3]] == ["1111111", "1000001", "1011101"]
    expected = segno.make_qr(link, error="m").matrix
    assert [[int(module) for module in row] for row in rows] == [list(row) for row in expected]


@pytest.mark.parametrize("text", ["", "a" * 301, "é" * 151, 7])
def test_a_qr_code_is_bounded(api, text):
    assert api.refusal("/v1/qr-code", {"text": text})[0] == "/text"
