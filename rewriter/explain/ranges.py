"""A method's code in the words of the model: its live ranges, where they live, and their edges."""

from collections.abc import Callable, Iterable, Mapping

from rewriter.allocation.interference import Interference
from rewriter.explain.model import Conflict, Range
from rewriter.flow.bits import Bits, members

# Past these a method gets no chart and no graph, which both grow as the square of its size.
MOST_RANGES = 2000
MOST_LIVE = 400_000  # the sizes of all its OUT sets, added up


class Ranges(dict[str, Range]):
    """The nodes of a graph, by their names in its code. A `line` is an index in that code.

    `shown_as` gives some another name. `temporaries` are those that we make up for a target.
    """

    def __init__(
        self, graph: Interference, shown_as: Mapping[str, str] = {}, temporaries: bool = True
    ) -> None:
        self.graph, self.function, self.code = graph, graph.function, graph.function.code
        for name in graph.names:
            shown, variable = shown_as.get(name, name), self.function.origin(name)
            if variable or temporaries:
                self[name] = Range(shown, variable or shown)
        self._shown = self.function.set_of(self)

    @property
    def is_too_large(self) -> bool:
        live = sum(variables.bit_count() for variables in self.graph.live.outs)
        return len(self) > MOST_RANGES or live > MOST_LIVE

    def among(self, names: Iterable[str]) -> list[Range]:
        return [self[name] for name in names]

    def names_in(self, variables: Bits) -> list[str]:
        return self.function.names_in(variables & self._shown)

    def written(self, line: int) -> list[str]:
        dest = self.code[line].dest
        return [dest] if dest and dest in self else []

    def read(self, line: int) -> list[str]:
        return [name for name in self.code[line].uses if name in self]

    def before(self, line: int) -> list[str]:
        return self.names_in(self.graph.live.ins[line])

    def after(self, line: int) -> list[str]:
        return self.names_in(self._held(line))

    def values_after(self, line: int) -> int:
        """Copies that are certainly equal count once."""
        return len({*self.among(self.names_in(self.graph.values(line, self._held(line))))})

    def _held(self, line: int) -> Bits:
        """What is assigned needs a place even if nothing reads it."""
        return self.graph.live.outs[line] | self.function.set_of(self.written(line))

    def conflicts(self, row_of: Callable[[int], int]) -> list[Conflict]:
        """Each edge once, with the first statement that causes it."""
        known = [0] * len(self.graph.names)
        result = []
        for line, dest, others in self.graph.conflicts():
            new = others & self._shown & ~known[dest]
            if new and self.written(line):
                assigned = self[self.graph.names[dest]]
                result.append(Conflict(row_of(line), assigned, self.among(self.names_in(new))))
                known[dest] |= new
                for other in members(new):
                    known[other] |= 1 << dest
        return result
