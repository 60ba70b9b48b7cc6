"""Writes a test case on which all right allocators need the same registers and slots.

Right allocators differ. They break ties and pick spill candidates in their own ways, and some let
a result share a register with an operand that dies there, while others do not. So the writer
counts each variable as *held* from its first assignment to its last use, both included, and keeps
to two rules.

1. Somewhere, a method has as many live values as it ever holds. No allocator needs fewer
   registers than that, and none needs more: the held spans form an interval graph, in which
   simplify always finds a node to remove.
2. A method spills only in a *crowd*, at its end, where nothing is let go. The crowd's variables
   all interfere, so n of them cost n - k slots, whichever are picked.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

_LETTERS = "abcdeghmnstuvwxyz"
_STEMS = {"boolean": "ok", "float": "f", "int[]": "cells"}


class CaseWriter:
    """The classes of one case, each with the lines or methods that it holds."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.methods: list[MethodWriter] = []
        self.headings: dict[str, str] = {}
        self.members: dict[str, list[MethodWriter | str]] = {}
        self._numbers: list[int] = []

    def number(self) -> int:
        """Numbers seldom repeat, so that reading the wrong place shows in the output."""
        self._numbers = self._numbers or self.random.sample(range(11, 100), 89)
        return self._numbers.pop()

    def add_class(self, name: str | None = None, parent: str | None = None) -> str:
        name = name or f"{'Helper' if parent else 'Worker'}{len(self.members)}"
        self.headings[name] = f"class {name} extends {parent}" if parent else f"class {name}"
        self.members[name] = []
        return name

    def add_method(self, owner: str, heading: str) -> "MethodWriter":
        method = MethodWriter(self, heading)
        self.methods.append(method)
        self.members[owner].append(method)
        return method

    @property
    def peak(self) -> int:
        return max(method.peak for method in self.methods)

    @property
    def size(self) -> int:
        return sum(len(method.types) + len(method.lines) + 4 for method in self.methods)

    def text(self, k: int) -> str:
        lines = [f"/*{k}*/"]
        for name, members in self.members.items():
            lines.append(f"{self.headings[name]} {{")
            for member in members:
                lines += [f"  {member}"] if isinstance(member, str) else member.text()
            lines.append("}")
        return "\n".join([*lines, ""])


class MethodWriter:
    def __init__(self, case: CaseWriter, heading: str) -> None:
        self.case = case
        self.random = case.random
        self.heading = heading
        self.types: dict[str, str] = {}
        self.lines: list[str] = []
        self.held: list[str] = []
        self.peak = 0  # the most held at once, before any crowd
        self.live_peak = 0  # the most that are sure to be live at once
        self.is_crowded = False
        self._nesting = 0
        self._letters = self.random.sample(_LETTERS, len(_LETTERS))
        self._stems: Counter[str] = Counter()

    def text(self) -> list[str]:
        declarations = [f"    {type_name} {name};" for name, type_name in self.types.items()]
        return [f"  public {self.heading} {{", *declarations, *self.lines, "  }"]

    def emit(self, line: str) -> None:
        self.lines.append("  " * (self._nesting + 2) + line)

    @contextmanager
    def block(self, opening: str, closing: str | None = "}") -> Iterator[None]:
        self.emit(opening)
        self._nesting += 1
        yield
        self._nesting -= 1
        if closing:
            self.emit(closing)

    def declare(self, type_name: str) -> str:
        if type_name == "int":
            self._letters.append(stem := self._letters.pop(0))
        else:
            stem = _STEMS.get(type_name, "o")
        self._stems[stem] += 1
        name = stem if self._stems[stem] == 1 else f"{stem}{self._stems[stem]}"
        self.types[name] = type_name
        return name

    def define(self, type_name: str, value: object, dying: Sequence[str] = ()) -> str:
        """A new local. This is the last use of the operands in `dying`."""
        name = self.declare(type_name)
        self.emit(f"{name} = {value};")
        self.held.append(name)
        if not self.is_crowded:
            self.peak = max(self.peak, len(self.held))
        self.let_go(*dying)
        if not self._nesting:  # in a body, a held value may be live on another path only
            self.live_peak = max(self.live_peak, len(self.held))
        return name

    def number(self) -> str:
        return self.define("int", self.case.number())

    def overwrite(self, name: str) -> None:
        self.emit(f"{name} = {self.case.number()};")

    def print(self, name: str) -> None:
        self.emit(f"System.out.println({name});")

    def let_go(self, *names: str) -> None:
        """After their last use; for one from outside a loop or branch, after that statement."""
        if not self.is_crowded:
            self.held = [name for name in self.held if name not in names]

    def show(self, *names: str) -> None:
        """Prints values for the last time. A crowd's are printed at its end."""
        if not self.is_crowded:
            for name in self.random.sample(names, len(names)):
                self.print(name)
            self.let_go(*names)

    def distract(self, count: int = 1) -> None:
        """Short-lived values, which take any register that is wrongly thought to be free."""
        if not self.is_crowded:
            self.show(*[self.number() for _ in range(count)])

    def fill(self, count: int) -> None:
        while len(self.held) < count:
            self.number()

    def finish(self, result: str | None = None, registers: int = 0) -> None:
        """Sees that it needs `registers`, returns `result`, and prints the rest of what is held."""
        if self.live_peak < (needed := max(self.peak, registers)):
            self.fill(needed)
        self.is_crowded = False
        self.show(*[name for name in self.held if name != result])
        if result:
            self.emit(f"return {result};")
