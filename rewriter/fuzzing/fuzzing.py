"""Grades an allocator on generated programs, and shrinks one program for each kind of failure."""

import os
import re
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import count
from typing import NamedTuple

from grammar.diagnostics import printable
from rewriter.batch.files import read_text, write_new
from rewriter.fuzzing.shrinking import shrink
from rewriter.grading.command import Command, Reply
from rewriter.grading.grading import judge_reply
from validator.judge import Judge, Rules
from validator.results import Result

# What varies between two programs that meet one fault: names, numbers, plurals and the details.
_PARTICULARS = re.compile(r"`[^`]*`|'[^']*'|-?[0-9]+|\b(true|false)\b|(?<=[a-z])s\b|;.*")
# One clobber shows in many ways, depending on what else the place held.
_WRONG_VALUE = re.compile(r"line [0-9]+ (?:reads|casts(?=.*on some path)) (slot)?")


class Failure(NamedTuple):
    """A shrunk program, what the command printed for it, and the verdict."""

    name: str
    source: str
    output: str
    result: Result


def kind_of(result: Result) -> tuple[str, str] | None:
    """The same for two results that fail the same way. None for a pass."""
    if result.passed:
        return None
    message = result.first_error
    if wrong_value := _WRONG_VALUE.match(message):
        return result.verdict, f"a wrong value in a {wrong_value[1] or 'register'}"
    return result.verdict, _PARTICULARS.sub("", message)


class Fuzzer:
    def __init__(self, command: Command, rules: Rules) -> None:
        self.command = command
        self.rules = rules

    def _judge(self, name: str, source: str, reply: Reply) -> Result:
        return judge_reply(Judge(source, f"{name}.java", self.rules), f"{name}.java", reply)

    def trials(self, programs: dict[str, str]) -> Generator[Failure | None, None, None]:
        """For each program, by name: its failure, or None if it passes."""
        with closing(self.command.replies(programs.values())) as replies:
            for (name, source), reply in zip(programs.items(), replies, strict=True):
                result = self._judge(name, source, reply)
                yield None if result.passed else Failure(name, source, reply.output, result)

    def distinct(self, failures: list[Failure]) -> Iterator[Failure]:
        """Of each kind the shortest program, shrunk."""
        kinds: dict[object, Failure] = {}
        for failure in sorted(failures, key=lambda failure: len(failure.source)):
            kinds.setdefault(kind_of(failure.result), failure)
        return map(self._shrunk, kinds.values())

    def _shrunk(self, failure: Failure) -> Failure:
        seen = {failure.source: failure}

        def fails(source: str) -> bool:
            reply = self.command.reply(source)
            result = self._judge(failure.name, source, reply)
            seen[source] = Failure(failure.name, source, reply.output, result)
            return kind_of(result) == kind_of(failure.result)

        return seen[shrink(failure.source, fails)]


def save(failure: Failure, folder: str) -> str:
    """Writes the program beside any from earlier runs, and returns its path."""
    names = (f"{failure.name}{f'-{n}' * (n > 1)}.java" for n in count(1))
    paths = (os.path.join(folder, name) for name in names)
    path = next(p for p in paths if not os.path.lexists(p) or read_text(p) == failure.source)
    write_new(path, failure.source)
    return path


def describe(failure: Failure, path: str) -> str:
    """The program, the output and the diagnosis, whose line numbers the listings show."""

    def listing(text: str) -> list[str]:
        lines = text.splitlines()[:200]
        return [printable(f"{number:4}  {line[:200]}") for number, line in enumerate(lines, 1)]

    lines = [f"{failure.result.verdict}: {printable(path)}", *listing(failure.source)]
    if failure.output.strip():
        lines += ["the command printed:", *listing(failure.output)]
    return "\n".join([*lines, *map(str, failure.result.diagnostics), ""])
