"""For teaching: grade an allocator, make test programs, shrink a failure, explain a result."""
