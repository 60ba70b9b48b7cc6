"""Saves a failing program, and shows it with its diagnosis."""

import os
from itertools import count

from grammar.diagnostics import printable
from rewriter.batch.files import read_text, write_new
from rewriter.fuzzing.fuzzing import Trial

_MOST_LINES, _WIDTH = 200, 200
_LOG_LINES = 12


def save(failure: Trial, folder: str) -> str:
    """Writes the program beside any from earlier runs, and returns its path."""
    names = (f"{failure.name}{f'-{n}' if n > 1 else ''}.java" for n in count(1))
    paths = (os.path.join(folder, name) for name in names)
    path = next(p for p in paths if not os.path.lexists(p) or read_text(p) == failure.source)
    write_new(path, failure.source)
    return path


def describe(failure: Trial, path: str) -> str:
    """The program, the output and the diagnosis, whose line numbers the listings show."""

    def listing(text: str) -> list[str]:
        lines = text.splitlines()[:_MOST_LINES]
        return [printable(f"{number:4}  {line[:_WIDTH]}") for number, line in enumerate(lines, 1)]

    lines = [f"{failure.result.verdict}: {printable(path)}", *listing(failure.source)]
    if failure.reply.output.strip():
        lines += ["the command printed:", *listing(failure.reply.output)]
    return "\n".join([*lines, *map(str, failure.result.diagnostics), ""])


def describe_breakdown(failure: Trial) -> str:
    """For a command that answers no program."""
    log = [printable(f"  {line[:_WIDTH]}") for line in failure.reply.log.splitlines()[-_LOG_LINES:]]
    message = (
        f"friendtj: error: {printable(failure.reply.problem or '')}\n"
        "It does so on every program, even the simplest, so there is nothing to shrink. "
        "Check that --command is right, and that the allocator is built."
    )
    return "\n".join([*log, message])
