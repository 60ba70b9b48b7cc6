"""The table of allocators. Each is a module of this package with an `allocate` function."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from rewriter.allocation.analysis import Allocate, Placement, Room

DEFAULT = "kempe"


class MissingExtraError(ImportError):
    """An allocator needs a package that is not installed."""


class Allocator(NamedTuple):
    """`improver` names a module whose `improve` goes on from the finished allocation."""

    module: str
    improver: str | None = None
    takes_optimise: bool = False

    @property
    def allocate(self) -> "Allocate":
        function: Allocate = import_module(f"{__package__}.{self.module}").allocate
        return function

    @property
    def improve(self) -> "Callable[[Placement, Room], Placement] | None":
        if self.improver is None:
            return None
        try:
            module = import_module(f"{__package__}.{self.improver}")
        except ModuleNotFoundError as error:
            raise MissingExtraError(
                f"the {self.improver} allocator needs OR-Tools: "
                f"in a clone of friendtj, run pip install '.[{self.improver}]'"
            ) from error
        function: Callable[[Placement, Room], Placement] = module.improve
        return function


ALLOCATORS = {
    "kempe": Allocator("default", takes_optimise=True),
    "textbook": Allocator("textbook"),
    "linear-scan": Allocator("linear_scan"),
    "local": Allocator("local"),
    "optimal": Allocator("default", improver="optimal", takes_optimise=True),
}
