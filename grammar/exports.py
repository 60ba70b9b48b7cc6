"""Lets a package offer names without importing them, so that a command loads only what it uses."""

from collections.abc import Callable
from importlib import import_module


def lazy_exports(package: str, homes: dict[str, tuple[str, ...]]) -> Callable[[str], object]:
    """A module's `__getattr__`, given the names that each other module supplies."""

    def find(name: str) -> object:
        for home, names in homes.items():
            if name in names:
                return getattr(import_module(home), name)
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find
