"""The memory that an object really holds."""

import gc
import sys
from types import FunctionType, MethodType, ModuleType

from arbitre.core.fold import Game
from arbitre.core.rulesets import Ruleset

_SHARED = (type, ModuleType, FunctionType, MethodType, Game, Ruleset)


def held(root, known):
    """The bytes of all that it refers to, less the ids in ``known``, which it adds to."""
    size, waiting = 0, [root]
    while waiting:
        each = waiting.pop()
        if id(each) not in known and not isinstance(each, _SHARED):
            known.add(id(each))
            size += sys.getsizeof(each)
            waiting += gc.get_referents(each)
    return size
