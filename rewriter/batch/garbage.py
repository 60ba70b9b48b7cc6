"""A syntax tree is many small objects that all stay alive, so collecting often finds nothing."""

import gc

_FEWEST, _MOST = 200_000, 10_000_000  # new objects between two collections
_OBJECTS_PER_BYTE = 5  # of a file: its tree, its analyses and its target's tree


def collect_rarely(file_size: int = 0) -> None:
    """Lets the work on a file of this size finish without a collection."""
    wanted = min(max(_FEWEST, _OBJECTS_PER_BYTE * file_size), _MOST)
    gc.set_threshold(max(wanted, gc.get_threshold()[0]), 20, 20)
