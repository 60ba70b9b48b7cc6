"""How a method's target reads and writes its registers and slots."""

from grammar import library, tree
from grammar.types import Type
from rewriter.allocation.analysis import Placement
from rewriter.flow.spelling import Spelling
from rewriter.flow.values import Op, Var
from rewriter.printing.names import Names


class Places(Spelling):
    def __init__(self, placement: Placement, names: Names) -> None:
        self.colours = placement.colours
        self.k = placement.k
        self.names = names

    def read(self, colour: int) -> str:
        if colour < self.k:
            return self.names.registers[colour]
        return f"{self.names.load}({colour - self.k})"

    def around_write(self, colour: int) -> tuple[str, str]:
        """The text on either side of a value that is put in this place."""
        if colour < self.k:
            return f"{self.names.registers[colour]} = ", ""
        return f"{self.names.store}({colour - self.k},", ")"

    def write(self, colour: int, value: str) -> str:
        return value.join(self.around_write(colour)) + ";"

    def widen(self, colour: int) -> str:
        """An int is boxed as an Integer. The course's grammar has no cast that makes it a Float."""
        return self.write(colour, f"(({self.names.integer}) {self.read(colour)}).floatValue()")

    def variable(self, read: Var) -> str:
        if read.name in self.colours:
            return self._cast(read.node, read.type, self.read(self.colours[read.name]))
        return self._as_type_of(read.node, self.names.parameters[read.name], read.name)

    def this(self, value: Op) -> str:
        return self._as_type_of(value.node, self.names.owner, "this")

    def type_name(self, kind: Type | None) -> str:
        return self.names.type(kind)

    def _as_type_of(self, node: tree.Expression | None, kind: Type, text: str) -> str:
        """What stands in for a local is cast, if overloads or fields could tell the two apart."""
        if node is None or node.static_type is kind:
            return text
        return self._cast(node, node.static_type, text)

    def _cast(self, node: tree.Expression | None, kind: Type | None, text: str) -> str:
        """The course leaves out the space for a receiver, and for what is printed or returned."""
        parent = node.parent if node else None
        if type(parent) is tree.Call:
            is_print = parent.method is not None and parent.method.owner is library.OUT
            tight = parent.receiver is node or is_print
        else:
            tight = type(parent) is tree.FieldAccess or type(parent) is tree.Return
        return f"(({self.names.type(kind)}){'' if tight else ' '}{text})"
