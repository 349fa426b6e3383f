import pytest

from arbitre.app import create_app
from arbitre.settings import Settings
from tests.live.over_http import client
from tests.support.client import Api
from tests.support.service import serving


@pytest.fixture(scope="session")
def api(tmp_path_factory):
    return Api(create_app(Settings(data_dir=tmp_path_factory.mktemp("data"))))


@pytest.fixture(scope="session")
def service():
    with serving() as running:
        yield running


@pytest.fixture(scope="session")
def http():
    with client() as opened:
        yield opened
