"""Reads and checks every rulebook, at start-up, so that no request meets a faulty one."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Protocol

from arbitre.core.phrases import quoted, say
from arbitre.core.rulesets import Cited, OptionValue, Ruleset
from arbitre.messages import LANGUAGES
from arbitre.rulebooks.file import BadRulebook, RulebookFile
from arbitre.rulebooks.library import MAX_ID_LENGTH, OWN_RULES, Rulebook, Rulebooks, rulebook_id
from arbitre.rulebooks.values import BadRules, checked_value

SHIPPED = Path(__file__).parent


class GameWithRules(Protocol):
    """As much of a game as its rulebooks need."""

    @property
    def rules(self) -> type[Ruleset]: ...

    @property
    def default_rulebook(self) -> str: ...


def load_rulebooks(games: Iterable[GameWithRules], folder: Path | None = None) -> Rulebooks:
    """The shipped rulebooks, then those of a club's folder. A fault raises ``BadRulebook``."""
    by_name = {game.rules.game: game for game in games}
    files = _read_files([*_paths(SHIPPED), *(_paths(folder) if folder else ())], by_name)
    books: dict[str, Rulebook] = {}

    def book(id: str, extended_by: tuple[str, ...] = ()) -> Rulebook:
        if id not in books:
            base_id = _base_id(files, (*extended_by, id))
            base = book(base_id, (*extended_by, id)) if base_id else None
            books[id] = _rulebook(id, files[id], base, by_name)
        return books[id]

    return Rulebooks(map(book, files))


def _paths(folder: Path) -> list[Path]:
    """Hidden files are skipped: editors and macOS leave them beside the real ones."""
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        reason = f"ARBITRE_RULEBOOKS_DIR must be a folder that can be read. {error.strerror}."
        raise BadRulebook(folder, "", reason) from None
    return [path for path in paths if path.suffix.lower() == ".toml" and path.name[0] != "."]


def _read_files(paths: Iterable[Path], games: Collection[str]) -> dict[str, RulebookFile]:
    files: dict[str, RulebookFile] = {}
    for path in paths:
        id = rulebook_id(path.stem)
        if id in files:
            other = files[id].path
            owner = "a shipped rulebook" if other.parent == SHIPPED else other.name
            raise BadRulebook(path, "", f"The id “{id}” is that of {owner}. Rename the file.")
        if id == OWN_RULES or not id.isprintable() or not 0 < len(id) <= MAX_ID_LENGTH:
            raise BadRulebook(path, "", f"“{quoted(id)}” cannot be an id. Rename the file.")
        files[id] = RulebookFile(path, games)
    return files


def _base_id(files: Mapping[str, RulebookFile], chain: tuple[str, ...]) -> str | None:
    """What the last rulebook of a chain extends. Each of the chain extends the next."""
    file = files[chain[-1]]
    if file.extends is None:
        return None
    base = rulebook_id(file.extends)
    if base not in files:
        known = tuple(id for id in files if id not in chain)
        raise file.fault("extends", say("rules.no_such_ruleset", text=quoted(base), known=known))
    if base in chain:
        circle = " extends ".join((*chain[chain.index(base) :], base))
        raise file.fault("extends", f"A rulebook cannot extend itself: {circle}.")
    return base


def _rulebook(
    id: str, file: RulebookFile, base: Rulebook | None, games: Mapping[str, GameWithRules]
) -> Rulebook:
    name = base.rules.game if base else file.game
    if name is None:
        raise file.fault("extends", "Give extends, or else game and every option.")
    if file.game not in (None, name):
        raise file.fault("game", f"The rulebook that this one extends is for {name}.")
    title = file.title or dict.fromkeys(LANGUAGES, id)
    reasons = {
        option: reason
        for option, reason in (base.reasons.items() if base else ())
        if option not in file.options
    } | {option: entry.assumed for option, entry in file.options.items() if entry.assumed}
    return Rulebook(
        rules=_ruleset(id, file, base, games[name].rules),
        is_default=id == games[name].default_rulebook,
        title=title,
        source=file.source or (say("rules.extends", base=base.rules.id) if base else title),
        evidence=file.evidence or (base.evidence if base else "original"),
        url=file.url,
        reasons=reasons,
    )


def _ruleset(id: str, file: RulebookFile, base: Rulebook | None, kind: type[Ruleset]) -> Ruleset:
    options = kind.options()
    values: dict[str, Cited[OptionValue]] = {}
    if base:
        values |= {option: base.rules.cited(option) for option in options}
    for option, entry in file.options.items():
        try:
            value = checked_value(options, option, entry.value)
        except BadRules as error:
            raise file.fault(f"options.{option}", error.reason) from None
        values[option] = Cited(value, entry.clause, "assumed" if entry.assumed else "text")
    for option in options:
        if option not in values:
            raise file.fault(f"options.{option}", "This option is missing. Set it, or use extends.")
    rules = kind.build(id, values)
    for clashing, reason in rules.clashes():
        # The base has no clash, so this file sets at least one of them.
        own = next(option for option in clashing if option in file.options)
        raise file.fault(f"options.{own}", reason)
    return rules
