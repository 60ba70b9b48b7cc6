"""A syntax tree is many small objects that all stay alive, so collecting often finds nothing."""

import gc

_FEWEST, _MOST = 200_000, 10_000_000  # new objects between two collections
_OBJECTS_PER_BYTE = 5  # of a file: its tree, its analyses and its target's tree


def collect_rarely(file_size: int = 0) -> None:
    """Lets the work on a file of this size finish without a collection."""
    wanted = min(max(_FEWEST, _OBJECTS_PER_BYTE * file_size), _MOST)
    gc.set_threshold(max(wanted, gc.get_threshold()[0]), 20, 20)


def keep_what_exists() -> None:
    """Before a batch: no collection need look at our modules, and workers can share them."""
    gc.freeze()


def collect_last_file() -> None:
    """Frees its trees, so that the next file reuses memory that is still in the CPU's cache."""
    gc.collect(0)
