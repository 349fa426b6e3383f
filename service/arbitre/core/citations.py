"""The clause that a verdict rests on. It is output only, and never decides a ruling."""

from typing import NewType

# Only a bridge ``Clause`` or a rulebook's option gives one, so a misspelt clause fails the type
# check.
Citation = NewType("Citation", str)
