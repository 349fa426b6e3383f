"""One deal's score under several sets of rules."""

from collections.abc import Callable, Mapping

from arbitre.core.fold import Impossible, RulesT

# For a contract that some rules do not allow, the option that bars it. None for other refusals.
BarringOption = Callable[[Impossible], str | None]


def compare_scores(
    candidates: Mapping[str, RulesT],
    score: Callable[[RulesT], Mapping[str, object]],
    barring_option: BarringOption,
) -> dict[str, Mapping[str, object]]:
    """By name, the score or the reason why those rules give none."""
    results: dict[str, Mapping[str, object]] = {}
    errors = []
    for name, rules in candidates.items():
        try:
            results[name] = {"allowed": True, **score(rules)}
        except Impossible as error:
            refusal = {"allowed": False, "rules": rules.id, "message": error.reason}
            if option := barring_option(error):
                refusal |= {"option": option, "clauses": [rules.cited(option).clause]}
            else:
                errors.append(error)
            results[name] = refusal
    # A count can be impossible under one table of card values and possible under another.
    if errors and not any(result["allowed"] for result in results.values()):
        raise errors[0]
    return results
