"""Load from wrk, on a service that the benchmark started itself."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import NamedTemporaryFile

from tests.support.service import serving

SCRIPT = Path(__file__).with_name("post.lua")


def bench_service(env=None, command=("arbitre", "serve"), **popen):
    if not shutil.which("wrk"):
        sys.exit("The benchmarks need wrk on the PATH.")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    return serving(1, env, command, **quiet, **popen)


def echo_service():
    return bench_service(command=("benchmarks.echo",))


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


def in_turns(measure, baseline, rounds=5, best=max):
    """Each round's ratio, then the best round of each measure: noise only ever slows a round."""
    measure(), baseline()
    ours, theirs = zip(*((measure(), baseline()) for _ in range(rounds)), strict=True)
    return [one / other for one, other in zip(ours, theirs, strict=True)], best(ours), best(theirs)


def report(name, ratios, ours, theirs, unit="/s"):
    spread = f"rounds {min(ratios):.2f} to {max(ratios):.2f}"
    print(f"{name}: {ours / theirs:.2f} ({spread}); {ours:.0f} against {theirs:.0f}{unit}")


def _worker(service):
    pid = service.process.pid
    (worker,) = Path(f"/proc/{pid}/task/{pid}/children").read_text("ascii").split()
    return Path("/proc", worker)


def processor_seconds(service):
    """The worker's own time, so that neither the client's work nor a busy machine counts."""
    return int((_worker(service) / "schedstat").read_text("ascii").split()[0]) / 1e9


def megabytes(service, kind="VmRSS"):
    """The worker's resident memory, shared pages included. "VmHWM" is its peak."""
    lines = (_worker(service) / "status").read_text("ascii").splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(kind)) * 1024 / 1e6
