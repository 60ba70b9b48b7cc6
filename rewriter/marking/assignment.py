"""An assignment: its settings and its cases, each vetted before anyone is marked on it."""

import hashlib
import os
from fnmatch import fnmatchcase
from typing import NamedTuple

from grammar.course import source_misfit
from grammar.diagnostics import Diagnostic, FriendTJError, file_error
from grammar.limits import MAX_TARGET_BYTES
from rewriter import __version__
from rewriter.batch.failures import attempt
from rewriter.batch.files import read_text
from rewriter.batch.finding import Found, find_programs
from rewriter.generating.detection import features_of
from rewriter.generating.features import FEATURES
from rewriter.marking.references import Expected, expected_by_algorithm, expected_by_file
from rewriter.marking.settings import FILE_NAME, Settings, SettingsFile, hint
from rewriter.marking.topics import TOPICS, topic_of
from validator.judge import Judge, Rules

CASES, EXPECTED = "cases", "expected"
_WIDER_JAVA = "wider-java"


class Case(NamedTuple):
    """`name` is its path under `cases/`. Its `topic` is the feature that it tests, or "mixed"."""

    name: str
    path: str
    text: str
    judge: Judge
    features: tuple[str, ...]
    topic: str
    weight: float
    is_hidden: bool
    expected: Expected


class Assignment(NamedTuple):
    """Visible cases come first, so that a submission cannot repeat a hidden one in its answer."""

    path: str
    settings: Settings
    cases: list[Case]

    @property
    def folder(self) -> str:
        return os.path.dirname(self.path)

    @property
    def own_folders(self) -> set[str]:
        """Real paths, which are part of no submission."""
        return {os.path.realpath(os.path.join(self.folder, name)) for name in (CASES, EXPECTED)}

    @property
    def without_hidden(self) -> "Assignment":
        return self._replace(cases=[case for case in self.cases if not case.is_hidden])

    @property
    def max_score(self) -> float:
        return round(sum(case.weight for case in self.cases), 2)

    @property
    def columns(self) -> dict[str, list[Case]]:
        """The cases that show how each feature went: its own or, with none, all that use it."""
        counted = [case for case in self.cases if case.weight]
        columns = {
            topic: [case for case in counted if case.topic == topic]
            or [case for case in counted if topic in case.features]
            for topic in TOPICS
        }
        return {topic: cases for topic, cases in columns.items() if cases}

    @property
    def fingerprint(self) -> str:
        """Changes with anything that could change a mark."""
        cases = [(case.name, case.text, case.expected) for case in self.cases]
        return hashlib.sha256(repr((__version__, self.settings, cases)).encode()).hexdigest()


def load(path: str, may_lack_hidden: bool = False) -> Assignment:
    """From its file or its folder. Raises `FriendTJError`, with all that is wrong with it.

    A student's copy `may_lack_hidden` cases that its settings speak of.
    """
    path = os.path.join(path, FILE_NAME) if os.path.isdir(path) else path
    file = SettingsFile(path)
    folder = os.path.join(os.path.dirname(path), CASES)
    if not os.path.isdir(folder):
        raise file_error(path, f"there is no folder `{CASES}` beside this file")
    found, errors = find_programs([folder])
    mistakes = _unmatched(file, [item.name for item in found], may_lack_hidden)
    cases = []
    for item in found:
        case = attempt(item.path, _case, item, path, file.settings)
        if isinstance(case, FriendTJError):
            errors.append(case)
        else:
            cases.append(case)
    mistakes += [item for error in errors for item in error.diagnostics]
    if mistakes:
        raise FriendTJError(*mistakes)
    cases.sort(key=lambda case: (case.is_hidden, TOPICS.index(case.topic), case.name))
    assignment = Assignment(path, file.settings, cases)
    if not assignment.max_score:
        raise FriendTJError(file.at("weights", "with these weights, no case is worth anything"))
    return assignment


def _matches(name: str, pattern: str) -> bool:
    return fnmatchcase(name, pattern) or fnmatchcase(name, f"{pattern}.java")


def _unmatched(file: SettingsFile, names: list[str], may_lack_hidden: bool) -> list[Diagnostic]:
    """A misspelt name would show a case that should be hidden, or give it the wrong weight."""

    def is_unmatched(pattern: str) -> bool:
        return not may_lack_hidden and not any(_matches(name, pattern) for name in names)

    hidden = file.settings.hidden if "hidden" in file.keys else ()
    return [
        file.at("hidden", f"`hidden` has `{pattern}`, which matches no case{hint(pattern, names)}")
        for pattern in filter(is_unmatched, hidden)
    ] + [
        file.at(key, f"`{key}` is no feature and matches no case{hint(key, [*TOPICS, *names])}")
        for key in file.settings.weights
        if key not in TOPICS and (is_unmatched(key) or not _may_name_cases(key, names))
    ]


def _may_name_cases(key: str, names: list[str]) -> bool:
    return "." in key or "*" in key or any(_matches(name, key) for name in names)


def _case(item: Found, settings_path: str, settings: Settings) -> Case:
    text = read_text(item.path).removeprefix("\ufeff")  # which Java refuses
    rules = Rules(
        memory=settings.memory, allow_unproved=settings.allow_unproved, package=settings.package
    )
    judge = Judge(text, item.path, rules)
    features = features_of(judge.source, judge.k)
    _refuse_traps(judge, features, settings, settings_path)
    topic = topic_of(features)
    weights = [settings.weights.get(topic, 1)]
    weights += [weight for key, weight in settings.weights.items() if _matches(item.name, key)]
    expected_path = os.path.join(os.path.dirname(settings_path), EXPECTED, item.name)
    return Case(
        item.name,
        item.path,
        text,
        judge,
        features,
        topic,
        weight=round(weights[-1], 2),
        is_hidden=any(_matches(item.name, pattern) for pattern in settings.hidden),
        expected=_expected(judge, expected_path, settings),
    )


def _refuse_traps(judge: Judge, features: tuple[str, ...], settings: Settings, file: str) -> None:
    traps = [name for name in features if FEATURES[name].is_trap and name not in settings.traps]
    misfit = None if _WIDER_JAVA in settings.traps else source_misfit(judge.source)
    if misfit and _WIDER_JAVA not in traps:
        traps.append(_WIDER_JAVA)
    if not traps:
        return
    names = ", ".join(f'"{name}"' for name in traps)
    remedy = (
        f"change the case or, if students were told to expect it, add {names} to `traps` in {file}"
    )
    if misfit:
        raise FriendTJError(misfit._replace(message=f"{misfit.message}; {remedy}"))
    found = " and ".join(FEATURES[name].summary for name in traps)
    raise file_error(judge.source.source.name, f"this case has {found}; {remedy}")


def _expected(judge: Judge, path: str, settings: Settings) -> Expected:
    if not os.path.lexists(path):
        return expected_by_algorithm(judge.source, judge.k, settings)
    text = read_text(path, MAX_TARGET_BYTES).removeprefix("\ufeff")
    result = judge.judge(path, text, path)
    if not result.passed:
        first = next(item for item in result.diagnostics if item.severity == "error")
        message = f"this expected file would earn nothing, so mend or delete it: {first.message}"
        raise FriendTJError(first._replace(message=message))
    return expected_by_file(text)
