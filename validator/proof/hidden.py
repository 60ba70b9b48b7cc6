"""What Java does that a program does not spell out: initialisers, `toString`, and interning."""

from functools import cached_property

from grammar import tree
from grammar.dispatch import text_methods
from grammar.symbols import MethodSymbol
from grammar.types import OBJECT, STRING, ClassType, Type


def initialisers(owner: ClassType, static: bool) -> list[tree.Declarator]:
    """In the order in which they run."""
    fields = [d for node in owner.node.declarations for d in node.declarators] if owner.node else []
    return [field for field in fields if field.value and field.variable.is_static == static]


class Hidden:
    """Answers for one program, each worked out once."""

    def __init__(self, program: tree.Program) -> None:
        self.program = program
        self.texts: dict[Type, list[MethodSymbol]] = {}
        self.acting: dict[tuple[ClassType, bool], bool] = {}

    def text_methods(self, static_type: Type) -> list[MethodSymbol]:
        if static_type not in self.texts:
            self.texts[static_type] = text_methods(self.program, static_type)
        return self.texts[static_type]

    def acts(self, owner: ClassType | None, static: bool) -> bool:
        """Whether it can matter when this class is initialised, or else when an object is made."""
        if owner is None or owner.node is None:
            return False
        if (owner, static) not in self.acting:
            self.acting[owner, static] = (
                (not static and any(constructor.node for constructor in owner.constructors))
                or not all(_is_quiet(field.value) for field in initialisers(owner, static))
                or self.acts(owner.parent, static)
            )
        return self.acting[owner, static]

    @cached_property
    def compares_strings(self) -> bool:
        """Whether the program can tell two equal strings apart."""
        return any(
            type(node) is tree.Binary
            and node.operand_type is OBJECT
            and {node.left.static_type, node.right.static_type} <= {STRING, OBJECT}
            for node in tree.walk(self.program)
        )


def _is_quiet(value: tree.Expression | None) -> bool:
    """Whether an initialiser reads nothing, and cannot throw."""
    if value is None or value.constant is not None or type(value) is tree.Literal:
        return True
    if type(value) is tree.NewArray:
        return all(type(size.constant) is int and size.constant >= 0 for size in value.sizes)
    return type(value) is tree.ArrayLiteral and all(map(_is_quiet, value.elements))
