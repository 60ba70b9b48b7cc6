"""Linear three-address code, in classes that suit `match`.

A friendTJ statement is one instruction, however nested its expression is.
"""

from typing import NamedTuple, Self

from grammar import tree


class Var(NamedTuple):
    name: str


class Const(NamedTuple):
    value: int | float | bool | None


class Op(NamedTuple):
    """`operator` is a symbol such as `+` or `<=`, or a word such as `call`, `new` or `print`."""

    operator: str
    operands: tuple["Value", ...] = ()


Value = Var | Const | Op


class CallSite(NamedTuple):
    call: tree.Call
    uses_before: int  # how many of the instruction's uses are read before the call
    certain: bool  # False on the right of `&&` or `||`


class Anchor(NamedTuple):
    """Where an instruction that an allocator added or moved is printed."""

    statement: tree.Statement
    after: bool = False


class Instruction:
    """It reads the variables `uses`, and then writes `dest`."""

    dest: str | None = None
    uses: tuple[str, ...] = ()
    # Where there is no `node`: as written, and its number in its function.
    text = ""
    number = 0

    # The rest is for friendTJ.
    node: tree.Statement | None = None
    reads: tuple[tree.Name, ...] = ()  # where each of `uses` stands in the source
    calls: tuple[CallSite, ...] = ()
    depth = 0  # of loops
    is_copy = False
    # What allocators change. They rename `dest` and `uses`; `value` stays as it was written.
    anchor: Anchor | None = None
    written_in: tuple[tuple[tree.Name, str], ...] = ()  # reads that became a constant or `this`

    def replace(self, **changes: object) -> Self:
        changed = object.__new__(type(self))
        changed.__dict__ = self.__dict__ | changes
        return changed

    def destinations(self) -> list[str]:
        """The labels that it may jump to."""
        return []

    def __str__(self) -> str:
        node = self.node
        if node is None:
            return self.text
        if isinstance(node, tree.If | tree.Loop) and node.condition:
            return f"{node.children[0].value} ({tree.text_of(node.condition)})"
        return tree.text_of(node).rstrip("; ")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"


class Assign(Instruction):
    __match_args__ = ("dest", "value")
    dest: str
    type = ""  # of `dest`, in friendTJ
    widens = False  # an int goes into a float

    def __init__(self, dest: str, value: Value) -> None:
        self.dest = dest
        self.value = value


class Effect(Instruction):
    """A print, a write to a field or an array, or a call whose result is not kept."""

    __match_args__ = ("value",)

    def __init__(self, value: Value) -> None:
        self.value = value


class Return(Instruction):
    __match_args__ = ("value",)

    def __init__(self, value: Value | None) -> None:
        self.value = value


class Nop(Instruction):
    pass


class Label(Instruction):
    __match_args__ = ("name",)

    def __init__(self, name: str) -> None:
        self.name = name


class Goto(Instruction):
    __match_args__ = ("label",)

    def __init__(self, label: str) -> None:
        self.label = label

    def destinations(self) -> list[str]:
        return [self.label]


class IfGoto(Instruction):
    """Where a label is None, control goes on to the next line."""

    __match_args__ = ("condition", "if_true", "if_false")

    def __init__(self, condition: Value, if_true: str | None, if_false: str | None = None) -> None:
        self.condition = condition
        self.if_true = if_true
        self.if_false = if_false

    def destinations(self) -> list[str]:
        return [label for label in (self.if_true, self.if_false) if label is not None]


class Test(Instruction):
    """What an `IfGoto` becomes in a basic block, whose edges say where it goes."""

    __match_args__ = ("condition",)
    __test__ = False  # for users' pytest, which would collect it by its name
    condition: Value

    def __init__(self, branch: IfGoto) -> None:
        self.__dict__.update(branch.__dict__)


def variables_in(value: Value) -> tuple[str, ...]:
    if isinstance(value, Op):
        return tuple(name for operand in value.operands for name in variables_in(operand))
    return (value.name,) if isinstance(value, Var) else ()
