"""Runs a Java allocator on many programs in one JVM, since starting one is most of a run.

`Resident.java` is the other side. When the allocator calls System.exit, hangs or floods, that JVM
ends, and the next program gets another. Its replies are a guess at the real command's: they only
guide the search, and never give a verdict that is reported.
"""

import os
import select
import subprocess
import sys
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

from rewriter.batch.files import encode
from rewriter.fuzzing.java_command import JavaCommand, java_command
from rewriter.grading import process
from rewriter.grading.command import FLOOD, TIMEOUT, Command, Reply, output_limit, reply_of

# Once a hang is known, further ones are told by this share of the timeout.
SHORT_SHARE = 0.1

_SOURCE = os.path.join(os.path.dirname(__file__), "Resident.java")
_QUICK_START = "-XX:TieredStopAtLevel=1"  # no class lives long enough to repay the slow compiler
_START_TIMEOUT = 60  # seconds
_WATCH_EVERY = 0.02  # seconds


@contextmanager
def resident_for(command: Command) -> Iterator["Resident | None"]:
    """None unless it is a plain Java command, whose `java` can compile our side."""
    java = java_command(command.words)
    if java is None or sys.platform == "win32":  # there a child cannot be given pipes by number
        yield None
        return
    with TemporaryDirectory(prefix="friendtj-") as classes:
        javac = [java.java, _QUICK_START, "-XX:+UseSerialGC", "com.sun.tools.javac.Main"]
        words = [*javac, "-proc:none", "--limit-modules", "java.base", "-d", classes, _SOURCE]
        failed = process.run(words, process.Place(), b"", _START_TIMEOUT, None).status
        resident = Resident(java, classes, command.timeout)
        try:
            yield None if failed else resident
        finally:
            resident.stop()


class Resident:
    """It answers as a `Command` does."""

    def __init__(self, command: JavaCommand, classes: str, timeout: float) -> None:
        class_path = classes + os.pathsep + command.class_path
        self._words = [command.java, _QUICK_START, *command.options, "-cp", class_path]
        self._main = [command.main, *command.arguments]
        self._full_timeout = self._timeout = timeout
        self._jvm: _Jvm | None = None

    def reply(self, source: str) -> Reply:
        self._send(source)
        return self._receive()

    def replies(self, sources: Iterable[str]) -> Generator[Reply, None, None]:
        """The JVM works on each program while the caller judges the one before."""
        reply = None
        for source in sources:
            self._send(source)
            if reply:
                yield reply
            reply = self._receive()
        if reply:
            yield reply

    def stop(self) -> None:
        if self._jvm:
            self._jvm.close()
        self._jvm = None

    def _send(self, source: str) -> None:
        self._jvm = self._jvm or _Jvm(self._words, self._main)
        self._jvm.send(encode(source))

    def _receive(self) -> Reply:
        assert self._jvm
        reply = self._jvm.receive(self._timeout)
        if reply.kind == TIMEOUT:
            self._timeout = self._full_timeout * SHORT_SHARE
        if reply.kind in (TIMEOUT, FLOOD) or self._jvm.has_ended:
            self.stop()
        return reply


class _Jvm:
    """Its standard input and output are files, as the real command's are, which we rewind."""

    def __init__(self, java: list[str], main: list[str]) -> None:
        self._files = ExitStack()
        self._stdin, self._stdout = (self._files.enter_context(_scratch()) for _ in range(2))
        their_requests, self._requests = self._pipe()
        self._statuses, their_statuses = self._pipe()
        self._stderr, their_stderr = self._pipe()
        pipes = (their_requests.fileno(), their_statuses.fileno())
        with their_requests, their_statuses, their_stderr:
            self._process = subprocess.Popen(
                [*java, "friendtj.Resident", *(f"/dev/fd/{pipe}" for pipe in pipes), *main],
                stdin=self._stdin,
                stdout=self._stdout,
                stderr=their_stderr,
                pass_fds=pipes,
                start_new_session=True,
            )
        self._is_ready = self.has_ended = False
        self._limit = 0

    def _pipe(self) -> tuple[IO[bytes], IO[bytes]]:
        outlet, inlet = os.pipe()
        enter = self._files.enter_context
        return enter(os.fdopen(outlet, "rb", 0)), enter(os.fdopen(inlet, "wb", 0))

    def send(self, source: bytes) -> None:
        for file, content in ((self._stdin, source), (self._stdout, b"")):
            file.truncate(0)
            os.pwrite(file.fileno(), content, 0)
            file.seek(0)
        self._limit = output_limit(len(source))
        with suppress(BrokenPipeError):  # `receive` will find that it has ended
            self._requests.write(b"\0")

    def receive(self, timeout: float) -> Reply:
        deadline = time.monotonic() + (timeout if self._is_ready else _START_TIMEOUT)
        log, pipes = b"", [self._stderr, self._statuses]
        while True:
            ready, _, _ = select.select(pipes, [], [], _WATCH_EVERY)
            if os.fstat(self._stdout.fileno()).st_size > self._limit:
                return Reply("", "the command flooded its output", FLOOD)
            if self._stderr in ready:  # first, so that the log is whole when the status comes
                chunk = self._stderr.read(process.LOG_BYTES)
                log = (log + chunk)[-process.LOG_BYTES :]
                pipes = pipes if chunk else [self._statuses]
            elif ready:
                status = self._statuses.read(1)
                if self._is_ready or not status:
                    break
                self._is_ready, deadline = True, time.monotonic() + timeout
            if time.monotonic() > deadline:
                return Reply("", "the command timed out", TIMEOUT)
        self.has_ended = not status
        ending = status[0] if status else self._process.wait()
        return reply_of(ending, os.pread(self._stdout.fileno(), self._limit, 0), log)

    def close(self) -> None:
        process.end_group(self._process)
        self._process.wait()
        self._files.close()


def _scratch() -> IO[bytes]:
    return TemporaryFile(buffering=0)
