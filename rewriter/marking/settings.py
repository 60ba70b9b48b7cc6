"""Reads `assignment.toml`. Every mistake in it is an error that names its key."""

import math
import re
import tomllib
from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from grammar.diagnostics import Diagnostic, FriendTJError, Source
from rewriter.batch.files import read_text
from rewriter.generating.features import FEATURES
from rewriter.grading.building import BUILD_TIMEOUT
from rewriter.grading.words import split_build, split_plain
from validator.memory import MEMORIES, check_package

FILE_NAME = "assignment.toml"
ALLOCATORS = ("textbook", "linear-scan")
RULES = ("slots", "counts")
TRAPS = tuple(name for name, feature in FEATURES.items() if feature.is_trap)
_VISIBILITIES = ("after_published", "after_due_date", "hidden")


class Settings(NamedTuple):
    """One field for each key. `assets/assignment.toml` says what each means."""

    title: str = "Register allocation"
    build: str = "javac -encoding UTF-8 -cp . Main.java"
    command: str = "java -cp . Main"
    build_timeout: float = BUILD_TIMEOUT
    timeout: float = 5
    allocator: str = "textbook"
    package: str = "a5"
    memory: str = "shared"
    allow_unproved: bool = False
    rule: str = "slots"
    penalty: float = 0.25
    free_slots: int = 0
    traps: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ("hidden/*",)
    gradescope_visibility: str = "after_published"
    weights: Mapping[str, float] = {}


class SettingsFile:
    """Raises `FriendTJError`, with all of the file's mistakes."""

    def __init__(self, path: str) -> None:
        self.source = Source(read_text(path).removeprefix("\ufeff"), path)
        try:
            table = tomllib.loads(self.source.text)
        except tomllib.TOMLDecodeError as error:
            raise self._syntax_error(str(error)) from None
        values, mistakes = {}, []
        for key, value in table.items():
            if key not in CHECKS:
                mistakes.append(self.at(key, f"there is no key `{key}`{hint(key, CHECKS)}"))
                continue
            try:
                values[key] = CHECKS[key](value)
            except ValueError as error:
                mistakes.append(self.at(key, f"`{key}` {error}"))
        if mistakes:
            raise FriendTJError(*mistakes)
        self.keys = set(values)
        self.settings = Settings(**values)

    def at(self, key: str, message: str) -> Diagnostic:
        """A message about the line that sets a key."""
        setting = rf"""^[ \t]*(\[*["']?{re.escape(key)}["']?[ \t]*[=.\]])"""
        found = re.search(setting, self.source.text, re.MULTILINE)
        if not found:
            return Diagnostic(self.source.name, 1, 1, message)
        return self.source.diagnostic(found.start(1), message)

    def _syntax_error(self, message: str) -> FriendTJError:
        cause, _, place = message.rpartition(" (at ")
        line, column = map(int, re.findall(r"\d+", place) or (len(self.source.lines), 1))
        return FriendTJError(
            Diagnostic(self.source.name, line, column, f"this is not TOML: {cause}")
        )


def hint(word: str, known: Collection[str]) -> str:
    close = get_close_matches(word, known, 1)
    return f"; did you mean `{close[0]}`?" if close else ""


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("must be text in quotes")
    return value


def _build(value: object) -> str:
    split_build(_text(value))
    return _text(value).strip()


def _command(value: object) -> str:
    split_plain(_text(value))
    return _text(value)


def _package(value: object) -> str:
    try:
        return check_package(_text(value))
    except ValueError:
        raise ValueError('must be one Java name, such as "a5"') from None


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError("must be true or false")
    return value


def _number(wanted: str, fits: Callable[[float], bool]) -> Callable[[Any], float]:
    def check(value: Any) -> float:
        if type(value) not in (int, float) or not math.isfinite(value) or not fits(value):
            raise ValueError(f"must be {wanted}")
        number: float = value
        return number

    return check


def _one_of(choices: Collection[str]) -> Callable[[object], str]:
    def check(value: object) -> str:
        if _text(value) not in choices:
            raise ValueError(f"cannot have `{value}`, only: {', '.join(choices)}")
        return _text(value)

    return check


def _list_of(check_item: Callable[[object], str]) -> Callable[[object], tuple[str, ...]]:
    def check(value: object) -> tuple[str, ...]:
        if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
            raise ValueError('must be a list of texts, such as ["a", "b"]')
        return tuple(map(check_item, value))

    return check


def _weights(value: object) -> dict[str, float]:
    if not isinstance(value, dict):
        raise ValueError("must be a table, under the heading [weights]")
    for name, weight in value.items():
        if name in CHECKS:
            raise ValueError(f"has the key `{name}`, which belongs above the heading [weights]")
        _number(f"0 or more, for `{name}` too", lambda number: number >= 0)(weight)
    return value


_seconds = _number("a number of seconds, more than 0", lambda number: number > 0)
CHECKS: dict[str, Callable[[Any], Any]] = {
    "title": _text,
    "build": _build,
    "command": _command,
    "build_timeout": _seconds,
    "timeout": _seconds,
    "allocator": _one_of(ALLOCATORS),
    "package": _package,
    "memory": _one_of(MEMORIES),
    "allow_unproved": _flag,
    "rule": _one_of(RULES),
    "penalty": _number("a share from 0 to 1", lambda number: 0 <= number <= 1),
    "free_slots": _number("a whole number, 0 or more", lambda n: type(n) is int and n >= 0),
    "traps": _list_of(_one_of(TRAPS)),
    "hidden": _list_of(_text),
    "gradescope_visibility": _one_of(_VISIBILITIES),
    "weights": _weights,
}
