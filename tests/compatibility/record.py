"""`make baseline`: record today's description and answers as what later releases must keep."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from arbitre import __version__
from arbitre.app import create_app
from arbitre.settings import Settings
from tests.compatibility.exchanges import play, stable
from tests.compatibility.requests import requests
from tests.support.contract import ROOT


def recorded(client):
    asked = list(requests())
    english, french = (list(play(client, asked, language)) for language in ("en", "fr"))
    for request, answer in zip(asked, english, strict=True):
        assert answer["status"] < 500, f"A failure must not become a baseline: {request}"
    answers = stable(english, french)
    return [{"request": one, "response": other} for one, other in zip(asked, answers, strict=True)]


def main():
    folder = Path(__file__).with_name(f"v{__version__.rpartition('.')[0]}")
    if folder.exists():
        raise SystemExit(f"{folder.name} is recorded already. Raise the version first.")
    with TemporaryDirectory() as data:
        exchanges = recorded(create_app(Settings(data_dir=Path(data))).test_client())
    folder.mkdir()
    lines = (json.dumps(each, ensure_ascii=False) + "\n" for each in exchanges)
    (folder / "exchanges.jsonl").write_text("".join(lines), "utf-8")
    shutil.copyfile(ROOT / "openapi.yaml", folder / "openapi.yaml")
    print(f"Recorded openapi.yaml and {len(exchanges)} exchanges in {folder.relative_to(ROOT)}.")


if __name__ == "__main__":
    main()
