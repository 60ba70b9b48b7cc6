"""The choices that a rewrite takes."""

from typing import NamedTuple

from grammar.limits import check_k
from rewriter.allocation.allocators import ALLOCATORS, DEFAULT
from validator.memory import check_memory, check_package


class Options(NamedTuple):
    k: int | None = None
    memory: str = "auto"
    package: str = "a5"
    allocator: str = DEFAULT
    optimise: bool = False

    def validated(self) -> "Options":
        """Raises ValueError for a wrong choice, and MissingExtraError."""
        check_k(self.k)
        check_memory(self.memory)
        check_package(self.package)
        if self.allocator not in ALLOCATORS:
            raise ValueError(f"allocator must be one of {', '.join(ALLOCATORS)}")
        if self.optimise and not ALLOCATORS[self.allocator].takes_optimise:
            names = " and ".join(n for n, entry in ALLOCATORS.items() if entry.takes_optimise)
            raise ValueError(f"-O works with {names}, not with {self.allocator}")
        _ = ALLOCATORS[self.allocator].improve
        return self
