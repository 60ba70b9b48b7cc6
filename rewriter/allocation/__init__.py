"""Live ranges, interference, the allocators and the memory rules."""
