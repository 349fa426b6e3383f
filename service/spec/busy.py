"""Any route that takes a body can be sent a large one, and so answer 503 `server_busy`."""

from pathlib import Path

import yaml


def fragment() -> dict[str, object]:
    busy = {"post": {"responses": {"503": {"$ref": "#/components/responses/Problem"}}}}
    files = sorted(Path(__file__).parent.glob("*.yaml"))
    return {
        "paths": {
            path: busy
            for file in files
            for path, item in yaml.safe_load(file.read_text("utf-8")).get("paths", {}).items()
            if (answers := item.get("post", {}).get("responses", {}))
            and "4XX" in answers
            and "503" not in answers
        }
    }
