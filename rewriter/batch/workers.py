"""Maps a function over jobs, in order, in several processes when the work repays starting them.

Each job is about one file. If it fails in any way, even by killing its process, its outcome is an
error that names the file, and the other jobs go on.
"""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from grammar.diagnostics import FriendTJError, file_error
from rewriter.batch.cores import core_count
from rewriter.batch.failures import attempt
from rewriter.batch.garbage import collect_last_file, keep_what_exists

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
    """The outcomes, which stop short if a worker dies."""
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    # A forked worker has our modules already. Elsewhere than on Linux, forking is not safe.
    chosen = multiprocessing.get_start_method(allow_none=True)
    context = multiprocessing.get_context(chosen or ("fork" if sys.platform == "linux" else None))
    pool = ProcessPoolExecutor(workers, context, _start_worker)
    try:
        futures = [
            pool.submit(_map_chunk, function, jobs[start : start + chunk])
            for start in range(0, len(jobs), chunk)
        ]
        futures.reverse()
        while futures:
            yield from futures.pop().result()
    except BrokenProcessPool:
        return
    except BaseException:
        for child in multiprocessing.active_children():
            child.kill()
        raise
    finally:
        pool.shutdown()


def _map_chunk(function: Callable[[Job], Outcome], jobs: Sequence[Job]) -> list[Outcome]:
    return list(map(function, jobs))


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
