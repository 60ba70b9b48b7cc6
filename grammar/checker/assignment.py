"""Definite assignment: a variable is assigned before it is read, and a `final` one only once.

A *state* is the set of facts that hold on every path to a point, as bits of an int, so `&` joins
two paths. Each variable has a bit for "is assigned", and the next bit for "is not yet assigned".
"""

from grammar import tree
from grammar.checker.errors import Errors
from grammar.diagnostics import UNASSIGNED
from grammar.symbols import Variable

UNREACHED = -1  # in code that cannot run, javac takes every fact to hold
_ASSIGNED, _UNASSIGNED = 1, 2


class Assignments:
    """The state at the checker's place, for the variables that start without a value."""

    def __init__(self, errors: Errors) -> None:
        self.errors = errors
        self.state = 0
        self.bits: dict[Variable, int] = {}
        self.blank_finals: set[Variable] = set()  # declared with no value, so one may follow
        self.final_writes: list[tuple[Variable, tree.Name, int]] = []  # each with its state
        self.next_bit = 0

    def branch_off(self) -> "Assignments":
        other = Assignments(self.errors)
        other.state, other.next_bit = self.state, self.next_bit
        other.bits, other.blank_finals = dict(self.bits), set(self.blank_finals)
        return other

    def declare(self, variable: Variable, is_blank: bool) -> None:
        if is_blank and variable.is_final:
            self.blank_finals.add(variable)
        bit = self.bits[variable] = self.next_bit
        self.next_bit += 2
        self.state = (self.state | _UNASSIGNED << bit) & ~(_ASSIGNED << bit)

    def is_assigned(self, variable: Variable) -> bool:
        bit = self.bits.get(variable)
        return bit is None or bool(self.state >> bit & _ASSIGNED)

    def read(self, variable: Variable, name: tree.Name) -> None:
        bit = self.bits.get(variable)
        if bit is not None and not self.state >> bit & _ASSIGNED:
            self.state |= _ASSIGNED << bit
            message = f"`{name.value}` may not have been assigned a value yet"
            self.errors.report(name, message, UNASSIGNED)

    def write(self, variable: Variable, name: tree.Name) -> None:
        bit = self.bits.get(variable)
        if bit is None:
            return
        if variable in self.blank_finals:
            if not self.state >> bit & _UNASSIGNED:
                self.errors.report(name, f"`{name.value}` is `final`, and may have a value already")
            self.final_writes.append((variable, name, self.state))
            self.state &= ~(_UNASSIGNED << bit)
        self.state |= _ASSIGNED << bit

    def enter_loop(self) -> tuple[int, int]:
        """Adds a fact that is false from here on, but in what the loop's head cannot reach."""
        self.state &= ~(1 << self.next_bit)
        self.next_bit += 1
        return self.next_bit - 1, len(self.final_writes)

    def go_round(self, entry: tuple[int, int]) -> None:
        """At a loop's back edge. `entry` is what `enter_loop` gave."""
        loop_bit, earlier_writes = entry
        for variable, name, state in self.final_writes[earlier_writes:]:
            bit = self.bits[variable]
            is_reached = not state >> loop_bit & 1
            if is_reached and bit < loop_bit and not self.state >> bit & _UNASSIGNED:
                self.errors.report(name, f"`{name.value}` is `final`, but a loop may repeat this")
