"""Keeps parso's Python grammar out of a command's start-up, a third of one small file's time."""

import sys
from importlib.machinery import PathFinder
from types import ModuleType


def defer_parso() -> None:
    """Lets `parso.tree` be imported alone. The rest of the package loads on first use."""
    spec = PathFinder.find_spec("parso")
    if spec is None or "parso" in sys.modules:
        return
    package = sys.modules["parso"] = ModuleType("parso")

    def load_the_rest(name: str) -> object:
        del package.__getattr__
        assert spec.loader
        spec.loader.exec_module(package)
        return getattr(package, name)

    vars(package).update(
        __spec__=spec,
        __file__=spec.origin,
        __path__=spec.submodule_search_locations,
        __getattr__=load_the_rest,
    )
