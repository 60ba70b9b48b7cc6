"""Runs someone's allocator as the course does, `command < source > target`, within limits."""

import os
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from grammar.diagnostics import shorten
from rewriter.batch.files import decode, encode

_WATCH_EVERY = 0.01  # seconds
# The most that a command may print on each stream, in bytes.
_FLOOD_BASE, _FLOOD_PER_SOURCE_BYTE = 2 * 2**20, 50
_STDERR_READ = 200_000  # its last bytes: enough for a full Java stack trace
_EXCEPTION = re.compile(r"^(?:Exception in thread|\S*(?:Error|Exception)\b)")


class Reply(NamedTuple):
    """What a command printed, or the `problem` that makes it no answer."""

    output: str
    problem: str | None = None


class Command(NamedTuple):
    words: list[str]
    timeout: float
    workers: int

    def replies(self, sources: Iterable[str]) -> Generator[Reply, None, None]:
        """In order. However the iteration ends, no process is left."""
        cancelled = threading.Event()
        pool = ThreadPoolExecutor(self.workers)
        try:
            yield from pool.map(lambda source: self.reply(source, cancelled), sources)
        finally:
            cancelled.set()
            pool.shutdown(cancel_futures=True)

    def reply(self, source: str, cancelled: threading.Event | None = None) -> Reply:
        # Files, since a pipe can fill up, or be held open by a child of the command.
        with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
            limit = _FLOOD_BASE + _FLOOD_PER_SOURCE_BYTE * stdin.write(encode(source))
            stdin.seek(0)
            try:
                process = subprocess.Popen(
                    self.words, stdin=stdin, stdout=stdout, stderr=stderr, start_new_session=True
                )
            except OSError as error:
                return Reply("", f"the command cannot be started: {error.strerror}")
            try:
                problem = self._watch(process, (stdout, stderr), limit, cancelled)
            finally:
                _end_group(process)
            if problem:
                return Reply("", problem)
            stdout.seek(0)
            output = decode(stdout.read(limit))
            if process.returncode or not output.strip():
                return Reply(output, _ending(process.returncode) + _last_words(stderr))
            return Reply(output)

    def _watch(
        self,
        process: "subprocess.Popen[bytes]",
        streams: tuple[IO[bytes], ...],
        limit: int,
        cancelled: threading.Event | None,
    ) -> str | None:
        deadline = time.monotonic() + self.timeout
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(_WATCH_EVERY)
            if any(os.fstat(stream.fileno()).st_size > limit for stream in streams):
                return f"the command flooded its output with more than {limit // 2**20} MB"
            if process.returncode is not None:
                return None
            if time.monotonic() > deadline or (cancelled and cancelled.is_set()):
                return f"the command timed out after {self.timeout:g} s; is it in an endless loop?"


def _end_group(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _ending(status: int) -> str:
    if status < 0:
        return f"the command crashed with signal {-status}"
    if status:
        return f"the command crashed with exit status {status}"
    return "the command printed nothing"


def _last_words(stderr: IO[bytes]) -> str:
    """The exception and where it was thrown, if stderr names one; or else its last line."""
    stderr.seek(max(stderr.seek(0, os.SEEK_END) - _STDERR_READ, 0))
    lines = [line.strip() for line in decode(stderr.read(_STDERR_READ)).splitlines()]
    lines = list(filter(None, lines))
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if _EXCEPTION.match(line):
            return ": " + shorten(f"{line} {following}" if following[:3] == "at " else line, 300)
    return ": " + shorten(lines[-1], 300) if lines else ""
