"""Runs someone's allocator as the course does, `command < source > target`, on many sources.

A timeout is wall time, so a crowded machine can cause one. It counts only if it happens again
with the case running alone. Two rules keep that affordable for an allocator that does hang:

- once it has hung on three cases, one run alone decides each later case;
- if it has answered none by then, each later case gets a tenth of the time, until it answers.

Cases run side by side only after the first answer, so neither rule depends on `workers`.
"""

import errno
import re
import threading
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from grammar.diagnostics import shorten
from rewriter.batch.files import decode, encode
from rewriter.grading import process
from rewriter.grading.process import FLOOD as FLOOD
from rewriter.grading.process import TIMEOUT as TIMEOUT

CRASH, KILLED, SILENT, NO_START = "crash", "killed", "silent", "cannot-start"
CROWDING = (TIMEOUT, KILLED)  # what a lack of cores, or of memory, does to a right allocator

_HANGS_CONFIRMED, _SHORT_SHARE = 3, 0.1
_FLOOD_BASE, _FLOOD_PER_SOURCE_BYTE = 2 * 2**20, 50
_SIGKILL = 9
_STARVED_JVM = re.compile("insufficient memory for the Java|unable to create (new )?native thread")
_EXCEPTION = re.compile(r"^(?:Exception in thread|\S*(?:Error|Exception)\b)")


class Reply(NamedTuple):
    """What a command printed, or the `problem` that makes it no answer, and the `kind` of that.

    `log` is the end of its standard error.
    """

    output: str
    problem: str | None = None
    kind: str | None = None
    log: str = ""


class Command(NamedTuple):
    words: list[str]
    timeout: float
    workers: int = 1
    place: process.Place = process.Place()

    def reply(self, source: str, cancelled: threading.Event | None = None) -> Reply:
        """Of one run."""
        given = encode(source)
        limit = output_limit(len(given))
        try:
            ending = process.run(self.words, self.place, given, self.timeout, limit, cancelled)
        except OSError as error:
            problem = f"the command cannot be started: {error.strerror}"
            return Reply("", problem, kind_of_no_start(error))
        if ending.stopped == FLOOD:
            problem = f"the command flooded its output with more than {limit // 2**20} MB"
        elif ending.stopped == TIMEOUT:
            problem = f"the command timed out after {self.timeout:g} s; is it in an endless loop?"
        else:
            return reply_of(ending.status, ending.output, ending.log)
        return Reply("", problem, ending.stopped, decode(ending.log))

    def replies(self, sources: Iterable[str]) -> Generator[Reply, None, None]:
        """In order. However the iteration ends, no process is left."""
        waiting, alone = deque(sources), _Alone(self)
        while waiting and not (alone.has_answered and self.workers > 1):
            yield alone.reply(waiting.popleft())

        cancelled, crowded = threading.Event(), threading.Event()

        def unless_crowded(source: str) -> Reply | None:
            reply = None if crowded.is_set() else self.reply(source, cancelled)
            if reply and reply.kind in CROWDING:
                crowded.set()
            return reply

        pool = ThreadPoolExecutor(self.workers)
        try:
            for source, reply in zip(waiting, pool.map(unless_crowded, waiting), strict=True):
                if reply is None or reply.kind in CROWDING:
                    pool.shutdown()  # waits for the runs that have begun
                    yield alone.reply(source, is_second_try=reply is not None)
                else:
                    yield reply
        finally:
            cancelled.set()
            pool.shutdown(cancel_futures=True)


class _Alone:
    """Runs cases while nothing else runs, with a patience that wears thin."""

    def __init__(self, command: Command) -> None:
        self.command = command
        self.has_answered = False
        self.hangs = 0

    def reply(self, source: str, is_second_try: bool = False) -> Reply:
        command, is_patient = self.command, self.hangs < _HANGS_CONFIRMED
        if not (is_patient or self.has_answered):
            command = command._replace(timeout=command.timeout * _SHORT_SHARE)
        reply = command.reply(source)
        if reply.kind in CROWDING and is_patient and not is_second_try:
            reply = command.reply(source)
        if reply.kind != TIMEOUT:
            self.has_answered = True
            return reply
        self.hangs += 1
        if command is self.command:
            return reply
        problem = (
            f"the command timed out after {command.timeout:g} s; it got no longer, since it "
            f"had timed out on every case so far, at first after {self.command.timeout:g} s"
        )
        return reply._replace(problem=problem)


def output_limit(source_bytes: int) -> int:
    """The most that a command may print on standard output, in bytes."""
    return _FLOOD_BASE + _FLOOD_PER_SOURCE_BYTE * source_bytes


def status_in_words(status: int) -> str:
    return f"exit status {status}" if status > 0 else f"signal {-status}"


def kind_of_ending(status: int, said: str) -> str:
    """For an exit status other than 0. The kernel kills a process when memory runs out."""
    return KILLED if status == -_SIGKILL or _STARVED_JVM.search(said) else CRASH


def kind_of_no_start(error: OSError) -> str:
    return KILLED if error.errno in (errno.EAGAIN, errno.ENOMEM, errno.EMFILE) else NO_START


def reply_of(status: int, stdout: bytes, stderr: bytes) -> Reply:
    """Of a command that ended by itself. A negative status is a signal."""
    output, log = decode(stdout), decode(stderr)
    if status:
        problem = f"the command crashed with {status_in_words(status)}{_last_words(log)}"
        return Reply(output, problem, kind_of_ending(status, output + log), log)
    if not output.strip():
        return Reply(output, f"the command printed nothing{_last_words(log)}", SILENT, log)
    return Reply(output, log=log)


def _last_words(log: str) -> str:
    """The exception and where it was thrown, if the log names one; or else its last line."""
    lines = list(filter(None, map(str.strip, log.splitlines())))
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if _EXCEPTION.match(line):
            return ": " + shorten(f"{line} {following}" if following[:3] == "at " else line, 300)
    return ": " + shorten(lines[-1], 300) if lines else ""
