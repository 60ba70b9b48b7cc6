"""What the compilers of a program's methods share."""

from grammar import tree
from grammar.symbols import MethodSymbol
from grammar.types import ClassType
from validator.execution.heap import Heap
from validator.execution.names import Names
from validator.execution.operators import ShortForms


def initialised_fields(of: ClassType, static: bool) -> list[tree.Declarator]:
    """In the order in which Java runs their initialisers."""
    return [
        declarator
        for declaration in (of.node.declarations if of.node else ())
        for declarator in declaration.declarators
        if declarator.value and declarator.variable.is_static == static
        if not (static and declarator.variable.constant is not None)
    ]


class Plan:
    def __init__(self, program: tree.Program, shared: bool, forms: ShortForms, heap: Heap) -> None:
        self.program = program
        self.shared = shared
        self.forms = forms
        self.heap = heap
        self.names = Names()
        # A box with an identity is slow, and needed only if `==` may meet two: a forgotten cast.
        self.compares_boxes = self.boxes_have_identity = False
        # For a class, the nearest at or above it that has static initialisers.
        self.initialisers: dict[ClassType | None, ClassType | None] = {}
        self.constructors: dict[MethodSymbol, None] = {}  # those that do anything
        classes = [of for of in program.symbols.values() if not (of.parent and of.parent.node)]
        for of in classes:  # each after its parent
            classes += of.children
            inherited = self.initialisers.get(of.parent)
            self.initialisers[of] = of if initialised_fields(of, static=True) else inherited
            for made in of.constructors:
                if made.node or made.chained in self.constructors or initialised_fields(of, False):
                    self.constructors[made] = None

    def start_of(self, of: ClassType | None, within: ClassType | None = None) -> str | None:
        """Java sets up a class's static fields at its first use. This is the code that sees to it.

        It gives True. Code `within` a class needs none for its own.
        """
        initialiser = self.initialisers.get(of)
        if initialiser is None or initialiser is self.initialisers.get(within):
            return None
        return "({} or {}())".format(*self.names.of_initialiser(initialiser))
