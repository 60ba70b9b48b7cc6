"""Speed as ratios taken in one run, and the quality of the allocators."""
