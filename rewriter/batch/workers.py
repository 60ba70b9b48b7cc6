"""Maps a function over jobs, in order, in several processes when the work repays starting them.

Each job is about one file. If it fails in any way, even by killing its process, its outcome is an
error that names the file, and the other jobs go on.
"""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

from grammar.diagnostics import FriendTJError, file_error
from rewriter.batch.cores import core_count
from rewriter.batch.failures import attempt
from rewriter.batch.garbage import collect_last_file, keep_what_exists

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")

_BYTES_PER_WORKER = 25_000  # of source: about as much work as it takes to start one
_BYTES_TO_FILL_MEMORY = 500_000  # from here on the system might kill a process, so we spare ours
_LARGEST_CHUNK = 8
_DIED = "the process that worked on this file died, also when it ran alone; is memory short?"


def map_in_order(
    function: Callable[[Job], Outcome],
    jobs: Sequence[Job],
    workers: int | None,
    size: int,
    path_of: Callable[[Job], str] = str,
) -> Iterator[Outcome | FriendTJError]:
    """`size` is the work in bytes of source, which decides where `workers` is None."""
    keep_what_exists()
    guarded = partial(_attempt, function, path_of)
    if workers is None:
        workers = min(core_count(), size // _BYTES_PER_WORKER) if len(jobs) > 1 else 1
    if len(jobs) <= 1 or (workers <= 1 and size < _BYTES_TO_FILL_MEMORY):
        yield from map(guarded, jobs)
        return
    workers = max(1, min(workers, len(jobs)))
    chunk = max(1, min(len(jobs) // (8 * workers), _LARGEST_CHUNK))
    done = 0
    while done < len(jobs):
        for outcome in _until_a_death(guarded, jobs[done:], workers, chunk):
            done += 1
            yield outcome
        # A death has several suspects, and the system may have killed an innocent. Try each alone.
        suspects = jobs[done : done + workers * chunk]
        for job in suspects:
            alone = list(_until_a_death(guarded, [job], 1, 1))
            yield alone[0] if alone else file_error(path_of(job), _DIED)
        done += len(suspects)


def _attempt(
    function: Callable[[Job], Outcome], path_of: Callable[[Job], str], job: Job
) -> Outcome | FriendTJError:
    collect_last_file()
    return attempt(path_of(job), function, job)


def _until_a_death(
    function: Callable[[Job], Outcome], jobs: Sequence[Job], workers: int, chunk: int
) -> Iterator[Outcome]:
    """The outcomes, which stop short if a worker dies.

    Each worker has a pipe of its own, which ends when it does. `ProcessPoolExecutor` has one for
    all, and waits for ever if a worker is killed halfway through a reply.
    """
    import multiprocessing

    # A forked worker has our modules already. Elsewhere than on Linux, forking is not safe.
    chosen = multiprocessing.get_start_method(allow_none=True)
    context = multiprocessing.get_context(chosen or ("fork" if sys.platform == "linux" else None))
    children, pipes = [], []
    try:
        for _ in range(workers):
            ours, theirs = context.Pipe()
            child = context.Process(target=_work, args=(function, theirs), daemon=True)  # type: ignore[attr-defined]
            child.start()
            theirs.close()
            children.append(child)
            pipes.append(ours)
        with suppress(EOFError, OSError):
            yield from _share(pipes, [jobs[at : at + chunk] for at in range(0, len(jobs), chunk)])
    finally:
        for child in children:
            child.kill()
            child.join()


def _share(pipes: "list[Connection]", chunks: Sequence[Sequence[Job]]) -> Iterator[Any]:
    """Hands out the chunks as workers get through them, and yields the outcomes in order."""
    from multiprocessing.connection import wait

    waiting = enumerate(chunks)
    handed: dict[Connection, list[int]] = {pipe: [] for pipe in pipes}  # by their numbers
    finished: dict[int, list[Any]] = {}

    def hand_out(pipe: "Connection") -> None:
        for number, jobs in islice(waiting, 1):
            pipe.send(jobs)
            handed[pipe].append(number)

    for pipe in pipes * 2:  # one in reserve, so that none is idle while we write files
        hand_out(pipe)
    for number in range(len(chunks)):
        while number not in finished:
            ready = wait([pipe for pipe in pipes if handed[pipe]])
            for pipe in [pipe for pipe in pipes if pipe in ready]:
                finished[handed[pipe].pop(0)] = pipe.recv()
                hand_out(pipe)
        yield from finished.pop(number)


def _work(function: Callable[[Job], Outcome], pipe: "Connection") -> None:
    _start_worker()
    with suppress(EOFError, ConnectionError):  # the parent has gone
        while True:
            pipe.send(list(map(function, pipe.recv())))


def _start_worker() -> None:
    import multiprocessing
    import signal
    import threading

    def end_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    # A terminal signals all of us, and the parent answers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=end_with_parent, daemon=True).start()
