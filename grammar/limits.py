"""How much input we take. Past a limit, the refusal is quick and names it."""

import gc
import sys
from _thread import allocate_lock
from collections.abc import Iterator
from contextlib import contextmanager

from grammar.diagnostics import FriendTJError, file_error

MAX_BYTES = 10 * 1024 * 1024
MAX_NESTING = 500
MAX_CHAIN = 5_000  # operators or calls in a row, as in a + b + c or o.f().g()
MAX_K = 1024
MAX_TOKENS = 100_000  # in one statement; the JVM takes far fewer

# A target wraps each read in a cast and a load, so it outgrows the source that it came from.
MAX_TARGET_BYTES = 8 * MAX_BYTES
MAX_TARGET_TOKENS = 8 * MAX_TOKENS
MAX_TARGET_NESTING = MAX_NESTING + 10

MAX_REFUSALS = 200  # constructs that one run names

MAX_FRAMES = 50_000

_lock = allocate_lock()
_earlier_limits: list[int] = []  # threads share the limit, so the last one out restores it


def check_k(k: int | None) -> None:
    if k is not None and not 0 <= k <= MAX_K:
        raise ValueError(f"k must be from 0 to {MAX_K}")


def too_large(name: str, limit: int) -> FriendTJError:
    return file_error(name, f"the file is larger than the limit of {limit // 2**20} MB")


@contextmanager
def collection_paused() -> Iterator[None]:
    """A file's trees stay alive until its work is done, so collecting before then only costs."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def deep_recursion() -> Iterator[None]:
    """Lets tree walkers, and the programs that we run, recurse far past Python's default."""
    with _lock:
        _earlier_limits.append(sys.getrecursionlimit())
        sys.setrecursionlimit(MAX_FRAMES)
    try:
        yield
    finally:
        with _lock:
            sys.setrecursionlimit(_earlier_limits.pop())
