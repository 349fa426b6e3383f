import os
import re
import socket
import subprocess
import sys
from dataclasses import fields
from ipaddress import ip_network

import pytest

from arbitre.settings import BadSetting, Rate, Settings
from tests.support.contract import ROOT
from tests.support.service import environment

NAMES = [f"ARBITRE_{field.name.upper()}" for field in fields(Settings)]


def read(**variables):
    return Settings.from_environment(environment(variables))


def test_settings_are_read_as_people_write_them():
    assert read(
        API_KEYS=" One, two\n",
        RATE_LIMIT="50/second, 1200 per Minute",
        TRUSTED_PROXIES="10.0.0.0/8,::1",
        CORS_ORIGINS="https://App.example.com/, capacitor://localhost",
        REQUIRE_REDIS="True",
        REDIS_URL="rediss://:p%40ss@redis:6380/2\n",
        LOG_LEVEL="WARNING",
        MAX_STREAMS=" 5 ",
    ) == Settings(
        api_keys=("One", "two"),
        rate_limit=(Rate(50, "second"), Rate(1200, "minute")),
        trusted_proxies=(ip_network("10.0.0.0/8"), ip_network("::1/128")),
        cors_origins=("https://app.example.com", "capacitor://localhost"),
        require_redis=True,
        redis_url="rediss://:p%40ss@redis:6380/2",
        log_level="warning",
        max_streams=5,
    )


def test_empty_settings_and_the_variables_that_kubernetes_adds_change_nothing():
    links = {"PORT": "tcp://x:80", "SERVICE_HOST": "x", "REDIS_PORT": "tcp://x:6379"}
    assert read(API_KEYS="", REDIS_URL=" ", **links) == Settings()


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("MAX_STREAMS", "many", "whole number"),
        ("HEARTBEAT_SECONDS", "0", "from 1"),
        ("REDIS_URL", "http://:hunter2@redis", "redis://"),
        ("REDIS_URL", "redis://:hunter2@redis:port", "redis://"),
        ("REDIS_URL", "redis://:hunter2/x@redis", "percent-encoded"),
        ("REDIS_URL", "redis://:$(REDIS_PASSWORD)@redis", "redis://"),
        ("REDIS_URL", "redis://redis?pasword=hunter2", "redis://"),
        ("REDIS_URL", "redis://:hunter2@a:6379,,b", "redis://"),
        ("REDIS_URL", "redis+sentinel://:hunter2@a,b", "redis+sentinel://"),
        ("REDIS_URL", "redis://a?sentinel_password=hunter2", "redis://"),
        ("REQUIRE_REDIS", "true", "ARBITRE_REDIS_URL is not set"),
        ("REQUIRE_REDIS", "maybe", "true or false"),
        ("API_KEYS", ",", "keys"),
        ("API_KEYS", "hunter2 hunter3", "without spaces"),
        ("API_KEY", "hunter2", "Did you mean ARBITRE_API_KEYS?"),
        ("RATE_LIMIT", "100", "50/second"),
        ("TRUSTED_PROXIES", "1", "10.0.0.0/8"),
        ("CORS_ORIGINS", "app.example.com", "https://"),
        ("CORS_ORIGINS", "https://example.com/app", "https://"),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not(name, text, words):
    with pytest.raises(BadSetting, match=f"^ARBITRE_{name} .*{re.escape(words)}") as raised:
        read(**{name: text})
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("options", "env", "words"),
    [
        ([], {"ARBITRE_RATE_LIMIT": "fast"}, "ARBITRE_RATE_LIMIT must be"),
        ([], {"ARBITRE_DATA_DIR": f"{__file__}/games"}, "ARBITRE_DATA_DIR must be"),
        (["--workers", "0"], {}, "--workers"),
        ([], {}, "Cannot listen on 127.0.0.1"),
    ],
)
def test_the_start_stops_with_one_line(options, env, words, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = subprocess.run(
            [sys.executable, "-m", "arbitre", "serve", "--port", port, *options],
            env={"PATH": os.defpath, "PYTHONPATH": str(ROOT / "service"), **env},
            cwd=tmp_path,
            capture_output=True,
            text=True,
            timeout=60,
        )
    (line,) = (done.stdout + done.stderr).splitlines()
    assert done.returncode == 2
    assert words in line


@pytest.mark.parametrize("name", NAMES)
def test_each_setting_is_read_documented_and_passed_on_by_compose(name):
    assert f"| `{name}` |" in (ROOT / "docs/operations.md").read_text("utf-8")
    if name != "ARBITRE_DATA_DIR":
        assert f" {name}: " in (ROOT / "compose.yaml").read_text("utf-8")
        with pytest.raises(BadSetting, match="must be"):
            Settings.from_environment({name: "no such value"})
