"""For teaching: grade an allocator, make test programs, and shrink a failure."""
