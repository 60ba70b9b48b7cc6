"""Picks the overload that javac picks: the most specific of those that apply."""

from collections.abc import Callable, Sequence

from grammar.symbols import CONSTRUCTOR, MethodSymbol, find_methods
from grammar.types import ClassType, Type, converts, is_subtype

Types = tuple[Type, ...]


class Overloads:
    """Remembers the methods that each class has under each name, by their parameters."""

    def __init__(self) -> None:
        self._named: dict[tuple[ClassType, str], dict[Types, MethodSymbol]] = {}
        self._best: dict[tuple[ClassType, str, Types, bool], list[MethodSymbol]] = {}

    def named(self, site: ClassType, name: str) -> dict[Types, MethodSymbol]:
        found = self._named.get((site, name))
        if found is None:
            methods = site.constructors if name == CONSTRUCTOR else find_methods(site, name)
            found = self._named[site, name] = {method.parameters: method for method in methods}
        return found

    def best(
        self, site: ClassType, name: str, arguments: Types, inside: bool
    ) -> list[MethodSymbol]:
        """One method; or none, or several that fit equally well. `inside` sees private ones."""
        key = (site, name, arguments, inside)
        found = self._best.get(key)
        if found is None:
            found = self._best[key] = _choose(self.named(site, name), arguments, inside)
        return found


def _choose(named: dict[Types, MethodSymbol], arguments: Types, inside: bool) -> list[MethodSymbol]:
    def visible(method: MethodSymbol) -> bool:
        return inside or "private" not in method.modifiers

    if arguments in named and visible(named[arguments]):
        return [named[arguments]]
    sized = [m for m in named.values() if len(m.parameters) == len(arguments) and visible(m)]
    # Only if nothing applies without boxing does javac try with it.
    fitting = _taking(sized, arguments, is_subtype) or _taking(sized, arguments, converts)
    if not fitting:
        return []
    best = fitting[0]
    for method in fitting:
        if _taking([best], method.parameters, is_subtype):
            best = method
    rivals = [method for method in fitting if not _taking([method], best.parameters, is_subtype)]
    return [best, *rivals]


def _taking(
    methods: Sequence[MethodSymbol], arguments: Types, fits: Callable[[Type, Type], bool]
) -> list[MethodSymbol]:
    return [method for method in methods if all(map(fits, arguments, method.parameters))]
