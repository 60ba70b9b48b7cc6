"""Runs an allocator that someone else wrote, and judges its outputs."""
