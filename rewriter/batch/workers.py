"""Maps a function over jobs, in order, in several processes when the work repays starting them."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")

_BYTES_PER_WORKER = 25_000  # of source: about as much work as it takes to start one
_LARGEST_CHUNK = 8


class WorkerDiedError(Exception):
    pass


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def map_in_order(
    function: Callable[[Job], Outcome], jobs: Sequence[Job], workers: int | None, size: int
) -> Iterator[Outcome]:
    """`size` is the work in bytes of source, which decides where `workers` is None."""
    workers = min(workers or min(core_count(), size // _BYTES_PER_WORKER), len(jobs))
    if workers <= 1:
        yield from map(function, jobs)
        return
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    # A forked worker has our modules already. Elsewhere than on Linux, forking is not safe.
    chosen = multiprocessing.get_start_method(allow_none=True)
    context = multiprocessing.get_context(chosen or ("fork" if sys.platform == "linux" else None))
    chunk = max(1, min(len(jobs) // (8 * workers), _LARGEST_CHUNK))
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
        raise WorkerDiedError("a worker process died; out of memory? Try again with -j 1") from None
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

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=end_with_parent, daemon=True).start()
