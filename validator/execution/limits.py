"""Where a run is stopped. A step is a statement, or one cell of a new array."""

MAX_STEPS = 300_000_000
MAX_PROVED_STEPS = 20_000_000  # for a pair that is proved, where the runs only confirm it
MAX_LINES = 1_000_000
MAX_ARRAY = 20_000_000
