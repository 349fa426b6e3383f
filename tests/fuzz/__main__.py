import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from prometheus_client.parser import text_string_to_metric_families

from tests.support.contract import ROOT, spec
from tests.support.redis import redis_server
from tests.support.service import serving


def unnamed(path):
    return re.sub(r"\{\w+\}", "{}", path)


def never_succeeded(url):
    """An operation that only ever refused has hardly been tested."""
    families = text_string_to_metric_families(httpx.get(f"{url}/metrics", timeout=60).text)
    succeeded = {
        (sample.labels["method"].lower(), unnamed(sample.labels["route"]))
        for family in families
        for sample in family.samples
        if sample.labels.get("status", "").startswith("2")
    }
    return [
        f"{method.upper()} {path}"
        for path, operations in spec()["paths"].items()
        for method in operations.keys() - {"parameters"}
        if (method, unnamed(path)) not in succeeded
    ]


def main(options):
    with (
        redis_server() as redis,
        serving(env={"ARBITRE_REDIS_URL": redis.url, "ARBITRE_LOG_LEVEL": "warning"}) as service,
        TemporaryDirectory() as scratch,
    ):
        config = Path(__file__).with_name("schemathesis.toml")
        command = [Path(sys.executable).with_name("schemathesis"), "--config-file", config, "run"]
        status = subprocess.call(
            [*command, f"{service.url}/openapi.yaml", *options],
            # What an earlier run left in the folder would change this one.
            cwd=scratch,
            env=os.environ | {"PYTHONPATH": str(ROOT)},
        )
        if missed := never_succeeded(service.url):
            sys.exit(f"No request succeeded for: {', '.join(missed)}")
    sys.exit(status)


main(sys.argv[1:])
