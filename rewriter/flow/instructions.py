"""Linear code, in classes that suit `match`.

A friendTJ statement is one instruction, however nested its expression is. Only the assignments
inside it have their own: see unnesting.py.
"""

from collections.abc import Iterable
from typing import NamedTuple, Self

from grammar import tree
from grammar.types import Type
from rewriter.flow.spelling import Spelling
from rewriter.flow.values import CallSite, Const, Op, Value, Var, parts_of, scan, substituted

__all__ = [
    "Anchor", "Assign", "Const", "Effect", "Goto", "IfGoto", "Instruction", "Label", "Nop", "Op",
    "Return", "Test", "Value", "Var",
]  # fmt: skip


class Anchor(NamedTuple):
    """Where an instruction that was added or moved is printed.

    Next to a loop's body means inside it, at its top or its bottom.
    """

    statement: tree.Statement
    after: bool = False
    part: tree.Declarator | None = None  # of a declaration with several names


class Instruction:
    """It computes `value`, and then writes `dest`.

    `uses` and `calls` come from the value, and change only with it.
    """

    dest: str | None = None
    value: Value | None = None
    uses: tuple[str, ...] = ()
    calls: tuple[CallSite, ...] = ()
    is_copy = False  # of one variable to another

    # Where it is not simply its `node`: as written, and its number in its function.
    text = ""
    number = 0

    # The rest is for friendTJ.
    node: tree.Statement | None = None  # that it comes from
    part: tree.Declarator | None = None  # of a declaration with several names
    is_silent = False  # it stands for a part of the next instruction, which prints it
    anchor: Anchor | None = None  # if it is not printed in that statement's place
    depth = 0  # of loops
    end: str | None = None  # for the test of an `if` and the head of a loop: the label after it

    def _compute(self, value: Value) -> None:
        uses: list[str] = []
        calls: list[CallSite] = []
        scan(value, uses, calls)
        self.value = value
        self.uses = tuple(uses)
        if calls or self.calls:
            self.calls = tuple(calls)
        self.is_copy = type(value) is Var and self.dest is not None

    @property
    def reads(self) -> list[Var]:
        """The variables in its value, in the order of `uses`."""
        return [part for part in parts_of(self.value) if type(part) is Var] if self.value else []

    def replace(self, **changes: object) -> Self:
        changed = object.__new__(type(self))
        changed.__dict__ = self.__dict__ | changes
        return changed

    def with_value(self, value: Value) -> Self:
        changed = self.replace()
        changed._compute(value)
        return changed

    def renamed(self, dest: str | None, uses: Iterable[str]) -> Self:
        """The same computation, on other variables."""
        changed, uses = self.replace(dest=dest), tuple(uses)
        if self.value and uses != self.uses:
            names = iter(uses)
            changed._compute(substituted(self.value, lambda v: Var(next(names), v.type, v.node)))
        return changed

    def destinations(self) -> list[str]:
        """The labels that it may jump to."""
        return []

    def __str__(self) -> str:
        if self.text or self.node is None:
            return self.text
        return tree.text_of(self.part) if self.part else statement_text(self.node)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"


class Assign(Instruction):
    __match_args__ = ("dest", "value")
    dest: str
    value: Value
    type: Type | None = None  # of `dest`, in friendTJ
    widens = False  # it turns an int into a float by a second statement, as the course must

    def __init__(self, dest: str, value: Value) -> None:
        self.dest = dest
        self._compute(value)


class Effect(Instruction):
    """A print, a write to a field or an array, or a call whose result is not kept."""

    __match_args__ = ("value",)
    value: Value

    def __init__(self, value: Value) -> None:
        self._compute(value)


class Return(Instruction):
    __match_args__ = ("value",)

    def __init__(self, value: Value | None) -> None:
        if value:
            self._compute(value)


class Nop(Instruction):
    pass


class Label(Instruction):
    __match_args__ = ("name",)
    closes = False  # whether it ends the branches that stand for `&&`, `||` or `?:`

    def __init__(self, name: str) -> None:
        self.name = name


class Goto(Instruction):
    __match_args__ = ("label",)

    def __init__(self, label: str) -> None:
        self.label = label

    def destinations(self) -> list[str]:
        return [self.label]


class _Branch(Instruction):
    value: Value

    @property
    def condition(self) -> Value:
        return self.value


class IfGoto(_Branch):
    """Where a label is None, control goes on to the next line."""

    __match_args__ = ("condition", "if_true", "if_false")
    leaves_loop = False  # whether it is a loop's test that is printed in the body, with a `break`

    def __init__(self, condition: Value, if_true: str | None, if_false: str | None = None) -> None:
        self._compute(condition)
        self.if_true = if_true
        self.if_false = if_false

    def destinations(self) -> list[str]:
        return [label for label in (self.if_true, self.if_false) if label is not None]


class Test(_Branch):
    """What an `IfGoto` becomes in a basic block, whose edges say where it goes."""

    __match_args__ = ("condition",)
    __test__ = False  # for users' pytest, which would collect it by its name

    def __init__(self, branch: IfGoto) -> None:
        self.__dict__.update(branch.__dict__)


def statement_text(node: tree.Statement) -> str:
    """On one line. An `if` or a loop is shown by its condition."""
    if isinstance(node, tree.If | tree.Loop) and node.condition:
        keyword = "while" if type(node) is tree.Do else node.children[0].value
        return f"{keyword} ({tree.text_of(node.condition)})"
    return tree.text_of(node).rstrip("; ")


def spelled(instr: Instruction) -> str:
    """For an instruction that is only a piece of its statement."""
    if instr.value is None:
        return ""
    text = Spelling().text(instr.value)
    if type(instr) is IfGoto:
        return f"if ({text})"
    if type(instr) is Return:
        return f"return {text}"
    return f"{instr.dest} = {text}" if instr.dest else text
