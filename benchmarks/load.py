"""Load from wrk, on a service that the benchmark started itself."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import NamedTemporaryFile

from tests.support.service import serving

SCRIPT = Path(__file__).with_name("post.lua")


def bench_service(workers=1, env=None, module="benchmarks.server"):
    if not shutil.which("wrk"):
        sys.exit("The benchmarks need wrk on the PATH.")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    return serving(workers, env, command=(module,), **quiet)


def rate(url, bodies, seconds=1, connections=8):
    """Requests a second at saturation."""
    requests, elapsed = saturate(url, bodies, seconds, connections)
    return requests / elapsed


def saturate(url, bodies, seconds=1, connections=8):
    """The requests answered, and the seconds that they took. Any failure voids the run."""
    with NamedTemporaryFile("w") as file:
        file.writelines(json.dumps(body, separators=(",", ":")) + "\n" for body in bodies)
        file.flush()
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "30s", "-s", SCRIPT]
        output = subprocess.check_output(["wrk", *options, url, "--", file.name], text=True)
    requests, microseconds, errors = map(int, output.splitlines()[-1].split())
    if errors:
        sys.exit(f"{errors} requests to {url} failed")
    return requests, microseconds / 1e6


def in_turns(measure, baseline, rounds=7):
    """The ratios and median rates of two measures, run in turns so that noise affects both."""
    measure(), baseline()
    pairs = [(measure(), baseline()) for _ in range(rounds)]
    ratios = [ours / theirs for ours, theirs in pairs]
    return ratios, median(ours for ours, _ in pairs), median(theirs for _, theirs in pairs)


def report(name, ratios, ours, theirs, unit="/s"):
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    print(f"{name}: {median(ratios):.2f} ({spread}); {ours:.0f} against {theirs:.0f}{unit}")
