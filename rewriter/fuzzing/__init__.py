"""Looks for programs on which an allocator fails, and shrinks them."""
