"""Runs one program that someone else wrote, within limits, and leaves none of its processes."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO, Any, NamedTuple

TIMEOUT, FLOOD = "timeout", "flood"
LOG_BYTES = 200_000  # enough for a full Java stack trace
_WATCH_EVERY = 0.02  # seconds
_LAST_WORDS_WAIT = 1  # seconds; only a process that left the group can hold the pipe that long


class Place(NamedTuple):
    """Where a program runs, and as whom. None stands for our own folder, or user."""

    folder: str | None = None
    user: str | None = None


class Ending(NamedTuple):
    """`stopped` is TIMEOUT or FLOOD if we ended it. `log` is the end of its standard error."""

    status: int
    stopped: str | None
    output: bytes
    log: bytes


def run(
    words: list[str],
    place: Place,
    given: bytes,
    timeout: float,
    limit: int | None,
    cancelled: threading.Event | None = None,
) -> Ending:
    """`limit` bounds standard output; with None, that joins the log. Raises OSError."""
    # Files, as in the course's `command < source > target`.
    with TemporaryFile() as stdin, TemporaryFile() as stdout:
        stdin.write(given)
        stdin.seek(0)
        log = _Log()
        with log.inlet:
            process = subprocess.Popen(
                words,
                stdin=stdin,
                stdout=log.inlet if limit is None else stdout,
                stderr=log.inlet,
                cwd=place.folder,
                start_new_session=True,
                **_as_user(place, (stdin, stdout, log.inlet)),
            )

        def floods() -> bool:
            return limit is not None and os.fstat(stdout.fileno()).st_size > limit

        deadline, ended, late = time.monotonic() + timeout, threading.Event(), threading.Event()

        def watch() -> None:
            while not ended.wait(_WATCH_EVERY):
                if time.monotonic() > deadline or (cancelled and cancelled.is_set()):
                    late.set()
                if late.is_set() or floods():
                    end_group(process)

        watcher = threading.Thread(target=watch)
        try:
            watcher.start()
            process.wait()
        finally:
            ended.set()
            end_group(process)
            process.wait()
        watcher.join()
        stopped = FLOOD if floods() else TIMEOUT if late.is_set() else None
        stdout.seek(0)
        output = b"" if stopped else stdout.read(limit or 0)
        return Ending(process.returncode, stopped, output, log.end())


class _Log:
    """A pipe that never fills up, and remembers only the end of what went in."""

    def __init__(self) -> None:
        outlet, inlet = os.pipe()
        self.inlet = os.fdopen(inlet, "wb")
        self._kept = b""
        self._reader = threading.Thread(target=self._drain, args=(outlet,), daemon=True)
        self._reader.start()

    def _drain(self, outlet: int) -> None:
        while chunk := os.read(outlet, LOG_BYTES):
            self._kept = (self._kept + chunk)[-LOG_BYTES:]
        os.close(outlet)

    def end(self) -> bytes:
        self._reader.join(_LAST_WORDS_WAIT)
        return self._kept


def _as_user(place: Place, streams: tuple[IO[bytes], ...]) -> dict[str, Any]:
    """Popen's arguments for another user, who gets none of our environment but the path."""
    if place.user is None:
        return {}
    import pwd

    account = pwd.getpwnam(place.user)
    for stream in streams:  # or it could not open /dev/stdin
        os.fchown(stream.fileno(), account.pw_uid, account.pw_gid)
    env = {name: os.environ[name] for name in ("PATH", "LANG", "JAVA_HOME") if name in os.environ}
    env |= {"HOME": place.folder or account.pw_dir, "USER": place.user}
    return {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": [], "env": env}


def end_group(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
