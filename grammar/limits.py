"""How much input we take. Past a limit, the refusal is quick and names it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

MAX_BYTES = 10 * 1024 * 1024
MAX_NESTING = 500
MAX_CHAIN = 5_000  # operators or calls in a row, as in a + b + c or o.f().g()
MAX_K = 1024

# A target wraps each read in a cast and a load, so it outgrows the source that it came from.
MAX_TARGET_BYTES = 10 * MAX_BYTES
MAX_TARGET_NESTING = MAX_NESTING + 10

MAX_FRAMES = 50_000


@contextmanager
def deep_recursion() -> Iterator[None]:
    """Lets tree walkers, and the programs that we run, recurse far past Python's default."""
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(MAX_FRAMES)
    try:
        yield
    finally:
        sys.setrecursionlimit(before)
