"""A spectator is shown only what is listed, and every type of event and finding has a list."""

from typing import get_args

import pytest

from arbitre.core.codes import FindingCode
from arbitre.core.sheet.events import SHEET_EVENTS
from arbitre.live import spectator_fields
from arbitre.live.spectator import screened_event, screened_finding
from arbitre.schemas.games import GAMES


def test_every_type_of_event_has_an_entry():
    types = set(SHEET_EVENTS).union(*(schema.game.events for schema in GAMES.values()))
    assert set(spectator_fields.EVENTS) == types


def test_every_finding_code_has_an_entry():
    assert set(spectator_fields.FINDINGS) == set(get_args(FindingCode))


@pytest.mark.parametrize("kind", [*spectator_fields.EVENTS, "a_later_kind"])
def test_a_new_field_of_an_event_is_hidden(kind):
    assert screened_event({"type": kind, "held": "SA"}, in_force=True) == {"type": kind}


@pytest.mark.parametrize("code", get_args(FindingCode))
def test_a_new_field_of_a_finding_is_hidden(code):
    assert screened_finding({"code": code, "held": "SA"}) == {"code": code}
