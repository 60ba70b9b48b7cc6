"""Where a run is stopped. A step is a statement, or `BYTES_PER_STEP` of new memory."""

MAX_RUN_STEPS = 2_000_000_000  # for `run`, whose user has asked for nothing but the output
MAX_STEPS = 300_000_000
MAX_PROVED_STEPS = 20_000_000  # for a pair that is proved, where the runs only confirm it
MAX_LINES = 1_000_000
MAX_OUTPUT = 32 * 2**20  # bytes
MAX_ARRAY = 20_000_000
MAX_HEAP = 256 * 2**20  # bytes that the program can still reach
BYTES_PER_STEP = 128
WARM_UP_STEPS = 5_000  # a longer run is worth compiling again, for speed


def allowance(steps: int) -> int:
    """The steps that a target may take where its source ends after `steps`."""
    return 20 * steps + 1_000_000
