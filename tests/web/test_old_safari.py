"""The page uses nothing that Safari 15.4 lacks, nor anything that plain HTTP withholds.

The versions are those of MDN's compatibility tables. CSS that only polishes, and that an older
browser skips without harm (``text-wrap``, ``overscroll-behavior``), is allowed.
"""

import re

import pytest

from arbitre.api.static_files import WEB

SCRIPTS = {
    "lookbehind, 16.4": r"\(\?<[=!]",
    "static block, 16.4": r"\bstatic \{",
    "import attributes, 17.2": r"\bwith \{ ?type",
    "AbortSignal.timeout and any, 16 and 17.4": r"AbortSignal\.(timeout|any)",
    "copying array methods, 16": r"\.(toSorted|toReversed|toSpliced|with)\(",
    "Array.fromAsync, 16.4": r"\.fromAsync\(",
    "groupBy, 17.4": r"\b(Object|Map)\.groupBy",
    "set methods, 17": r"\.(union|intersection|(symmetricD|d)ifference|is(Sub|Super)setOf)\(",
    "iterator helpers, 18.4": r"(\.(keys|values|entries)\(\)|matchAll\([^()]*\))\.(?!next)\w+\(",
    "Promise.withResolvers and try, 17.4 and 18.2": r"Promise\.(withResolvers|try)",
    "URL.canParse and parse, 17 and 18": r"URL\.(canParse|parse)",
    "RegExp.escape, 18.2": r"RegExp\.escape",
    "inert, 15.5": r"\binert\b",
    "requestSubmit and showPicker, 16": r"\.(requestSubmit|showPicker)\(",
    "popovers, 17": r"[pP]opover",
    "checkVisibility, 17.4": r"\.checkVisibility\(",
    "view transitions, 18": r"startViewTransition",
    "requestIdleCallback, none": r"requestIdleCallback",
    "HTTPS only: crypto": r"crypto\.(randomUUID\(|subtle)",
    "HTTPS only, unless after ?.": r"navigator\.((clipboard|storage|locks|wakeLock)\.\w|share\()",
}
STYLES = {
    "nesting, 16.5": r"&",
    "container queries, 16": r"@container|\dcq[whib]",
    "subgrid, 16": r"subgrid",
    "overflow: clip, 16": r"overflow(-[xy])?: clip",
    "color-mix and light-dark, 16.2 and 17.5": r"color-mix\(|light-dark\(",
    "ranges in a media query, 16.4": r"@media[^{]*[<>]",
    "the lh unit, 16.4": r"\dr?lh\b",
    ":user-invalid and :modal, 16.5 and 15.6": r":user-(in)?valid|:modal",
    "at-rules of 16.4 and later": r"@(property|scope|starting-style)",
}


def uses(suffix, pattern):
    return [
        f"{path.relative_to(WEB)}:{number}"
        for path in WEB.rglob(f"*{suffix}")
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if re.search(pattern, line) and not line.lstrip().startswith(("//", "/*", "*"))
    ]


@pytest.mark.parametrize(("suffix", "features"), [(".js", SCRIPTS), (".css", STYLES)])
def test_no_file_uses_a_feature_that_is_too_new(suffix, features):
    assert uses(suffix, r"\{")
    found = {name: uses(suffix, pattern) for name, pattern in features.items()}
    assert {name: places for name, places in found.items() if places} == {}
