"""An answer's part that has no type of its own yet."""

from typing import Any

Report = dict[str, Any]
