"""Compiles a checked program to Python, and loads it."""

from collections.abc import Callable
from typing import Any

from grammar import arithmetic, tree
from grammar.limits import deep_recursion
from grammar.symbols import MethodSymbol, Variable
from grammar.types import CHAR, FLOAT, LONG, PRIMITIVES, ClassType, Type
from validator.execution import runtime, texts
from validator.execution.functions import Line
from validator.execution.heap import Heap
from validator.execution.operators import FastForms, ShortForms, box_class
from validator.execution.plan import Plan
from validator.execution.statements import FunctionCompiler

_CALLED: tuple[Any, ...] = (
    *(int, float, bool, type, len, abs, min, max),
    *(arithmetic.wrap, arithmetic.divide, arithmetic.remainder, arithmetic.to_float),
    *(arithmetic.to_whole, arithmetic.real_divide, arithmetic.real_remainder),
    *(runtime.box, runtime.cast, runtime.is_instance, runtime.number_value, runtime.storable),
    *(runtime.set_cell, runtime.set_field, runtime.char_at, runtime.equals),
    *(runtime.square_root, runtime.real_min, runtime.real_max, texts.text_of, texts.characters),
)
_RUNTIME: dict[str, Any] = {
    "__builtins__": {},
    "NULL": runtime.NULL,
    "primitive_text": arithmetic.text,
    **{function.__name__: function for function in _CALLED},
    **{f"as_{name}": runtime.unboxer(primitive) for name, primitive in PRIMITIVES.items()},
    **{box_class(of): runtime.BOX_CLASSES[of] for of in (CHAR, LONG, FLOAT)},
}


class Code:
    """A loaded program. `state` is its globals, and `files` are its functions by file name."""

    def __init__(self, program: tree.Program, shared: bool, fast: bool, heap: Heap) -> None:
        self.plan = plan = Plan(program, shared, FastForms() if fast else ShortForms(), heap)
        self.names, self.heap, self.fast = plan.names, heap, fast
        with deep_recursion():
            functions = _functions(plan)
            if plan.compares_boxes:
                plan.boxes_have_identity = True
                functions = _functions(plan)
        self.files = {f"<friendtj {number}>": lines for number, lines in enumerate(functions)}
        makers = (heap.new_object, heap.new_array, heap.array_of, heap.new_slots, heap.join)
        self.state: dict[str, Any] = _RUNTIME | plan.names.constants
        self.state |= {make.__name__: make for make in makers}
        self.state |= {"Array": heap.array, "String": heap.string}
        # One at a time, since Python's compiler takes far more memory than its result.
        for name, lines in self.files.items():
            text = "\n".join([" " * line.indent + line.text for line in lines])
            exec(compile(text, name, "exec"), self.state)
        for of in list(plan.names.classes.values()):
            self.class_of(of)
        self.statics = self._statics()

    def _statics(self) -> dict[str, object]:
        """The globals that a run changes, as they are at its start."""
        found: dict[str, object] = {"loads": 0, "stores": 0, "memory": runtime.NULL}
        for of in self.plan.program.symbols.values():
            fields = [field for field in of.fields.values() if field.is_static]
            found |= {self.names.of_field(field): self._first_value(field) for field in fields}
            if self.plan.initialisers[of] is of:
                found[self.names.of_initialiser(of)[0]] = False
        return found

    def _first_value(self, field: Variable) -> object:
        if field.constant is None:
            return runtime.zero(field.type)
        return self.heap.literal(field.constant) if type(field.constant) is str else field.constant

    def function(self, method: MethodSymbol) -> Callable[..., Any]:
        found: Callable[..., Any] = self.state[self.names.of_function(method)]
        return found

    def initialise(self, of: ClassType) -> None:
        """As at the first use of a class."""
        if initialiser := self.plan.initialisers.get(of):
            flag, function = self.names.of_initialiser(initialiser)
            if not self.state[flag]:
                self.state[function]()

    def class_of(self, of: ClassType) -> type[runtime.Instance]:
        """It has all that it inherits, since Python is slow to make a class with many above it."""
        name = self.names.of_class(of)
        if name not in self.state:
            fields: dict[str, Type] = {}
            methods: dict[str, object] = {}
            for owner in of.lineage():
                for field in owner.fields.values():
                    if not field.is_static:
                        fields[self.names.of_field(field)] = field.type
                for node in owner.node.methods if owner.node else ():
                    if not node.symbol.is_static and not node.is_constructor:
                        methods.setdefault(
                            self.names.of_method(node.symbol), self.function(node.symbol)
                        )
            self.state[name] = self.heap.new_class(of, fields, methods)
        made: type[runtime.Instance] = self.state[name]
        return made


def _functions(plan: Plan) -> list[list[Line]]:
    functions = []
    written = [method.symbol for method in plan.program.methods if not method.is_constructor]
    for method in (*written, *plan.constructors):
        functions.append(FunctionCompiler(plan, method.owner).method(method))
    for of in plan.program.symbols.values():
        if plan.initialisers[of] is of:
            functions.append(FunctionCompiler(plan, of).class_initialiser())
    return functions
