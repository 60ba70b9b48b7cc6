"""Compiles expressions to Python's syntax tree.

No name from the user's program reaches Python: classes, members and variables are numbered.
"""

import ast

from grammar import tree
from grammar.arithmetic import MAX_INT
from grammar.symbols import (
    BOXES,
    GUARD_CONSTANT,
    NUMBER,
    OBJECT,
    PRIMITIVES,
    MethodSymbol,
    Variable,
    unboxed,
)
from validator.execution.runtime import METHOD_PREFIX
from validator.execution.syntax import Syntax
from validator.memory import number_in

_DEEPEST = 30  # Python's compiler recurses in C, so deeper expressions get a function of their own
_SMALL = 0x3FFFFFFF  # the ints that Python compares fastest
_CLASSES = {"int": "int", "float": "float", "boolean": "bool", "int[]": "array", NUMBER: "Number"}
_ARITHMETIC = {"+": ast.Add(), "-": ast.Sub(), "*": ast.Mult(), "&": ast.BitAnd()}
_DIVISIONS = {"/": "divide", "%": "remainder"}
_COMPARISONS = {
    "<": ast.Lt(),
    "<=": ast.LtE(),
    ">": ast.Gt(),
    ">=": ast.GtE(),
    "==": ast.Eq(),
    "!=": ast.NotEq(),
}
_IS = ast.Is()


class PythonNames:
    """The Python name of each class, field and method signature."""

    def __init__(self) -> None:
        self.numbers: dict[object, int] = {}

    def _number(self, key: object) -> int:
        return self.numbers.setdefault(key, len(self.numbers))

    def of_class(self, name: str) -> str:
        if name == OBJECT:
            return "Object"
        return _CLASSES.get(unboxed(name)) or f"C{self._number(name)}"

    def of_field(self, field: Variable) -> str:
        return f"f{self._number(field)}"

    def of_method(self, method: MethodSymbol) -> str:
        return f"{METHOD_PREFIX}{self._number((method.name, method.parameters))}"


class ExpressionCompiler(Syntax):
    """`t` is a temporary that is used at once. `helpers` are functions that the code needs."""

    def __init__(self, program: tree.Program, names: PythonNames, real_boxes: bool) -> None:
        super().__init__()
        self.source = program.source
        self.names = names
        self.real_boxes = real_boxes
        self.helpers: list[ast.stmt] = []
        self.globals = ["steps", "loads", "stores"]
        self.depth = 0
        self.in_loop = False

    def helper(self, body: list[ast.stmt]) -> ast.expr:
        """A call of a new function, beside the others, that runs `body`."""
        name = f"part{len(self.helpers)}"
        self.helpers.append(self.function(name, [], [ast.Global(self.globals, **self.at), *body]))
        return self.call(name)

    def value_as(self, node: tree.Expression, wanted: str) -> ast.expr:
        value = self.value(node)
        found = node.static_type
        return value if found == wanted else self._convert(value, found, wanted)

    def _convert(self, value: ast.expr, found: str, wanted: str) -> ast.expr:
        if wanted not in PRIMITIVES:
            if self.real_boxes and found in ("int", "float"):
                return self.call("box", value)
            return value
        if found not in PRIMITIVES:
            found = BOXES.get(found, wanted)
            value = self._checked(value, found)
        if found == wanted:
            return value
        return self.call("to_float" if wanted == "float" else "to_int", value)

    def _checked(self, value: ast.expr, wanted: str) -> ast.expr:
        """`value`, which must be of class `wanted`. Where speed counts, a test saves the call."""
        name = self.names.of_class(wanted)
        unboxing = self.constant(wanted in PRIMITIVES)
        if not self.in_loop:
            return self.call("cast", value, self.name(name), unboxing)
        first, again = self._twice(value)
        fits = self.compare(self.call("type", first), _IS, self.name(name))
        return self.choose(fits, again, self.call("cast", again, self.name(name), unboxing))

    def _twice(self, value: ast.expr) -> tuple[ast.expr, ast.expr]:
        return (
            (value, value) if type(value) is ast.Name else (self.keep("t", value), self.name("t"))
        )

    def _wrapped(self, value: ast.expr) -> ast.expr:
        if not self.in_loop:
            return self.call("wrap", value)
        first, again = self._twice(value)
        ends = [first, self.constant(_SMALL)]
        fits = ast.Compare(self.constant(-_SMALL), [ast.LtE(), ast.LtE()], ends, **self.at)
        return self.choose(fits, again, self.call("wrap", again))

    def index(self, value: ast.expr) -> ast.expr:
        """Python would count a negative index from the end."""
        first, again = self._twice(value)
        fits = self.compare(first, _COMPARISONS[">="], self.constant(0))
        return self.choose(fits, again, self.constant(MAX_INT))

    def value(self, node: tree.Expression) -> ast.expr:
        while type(node) is tree.Parenthesised:
            node = node.operand
        if type(node) is tree.Name:
            assert node.variable
            if node.variable.number >= 0:
                return self.name(f"v{node.variable.number}")
            return self._field(node.variable, None)
        if type(node) is tree.Literal:
            return self.name("NULL") if node.constant is None else self.constant(node.constant)
        depth = self.depth
        self.depth = (depth + 1) % _DEEPEST
        value = self._operation(node)
        if self.depth == 0:
            value = self.helper([ast.Return(value, **self.at)])
        self.depth = depth
        return value

    def _operation(self, node: tree.Expression) -> ast.expr:
        if type(node) is tree.Cast:
            wanted, found = node.static_type, node.operand.static_type
            if wanted in PRIMITIVES or found in PRIMITIVES or wanted == OBJECT:
                return self.value_as(node.operand, wanted)
            return self._checked(self.value(node.operand), wanted)
        if type(node) is tree.Binary:
            return self._binary(node)
        if type(node) is tree.Call:
            return self._call(node)
        if type(node) is tree.Unary:
            operator = ast.Not() if node.operator == "!" else ast.USub()
            value = ast.UnaryOp(operator, self.value_as(node.operand, node.static_type), **self.at)
            return self._wrapped(value) if node.static_type == "int" else value
        if type(node) is tree.FieldAccess:
            if node.variable:
                return self._field(node.variable, node.receiver)
            return self.call("len", self.value(node.receiver))
        if type(node) is tree.ArrayAccess:
            return self.item(self.value(node.array), self.index(self.value_as(node.index, "int")))
        if type(node) is tree.NewObject:
            return self.call("new_object", self.name(self.names.of_class(node.static_type)))
        if type(node) is tree.NewArray:
            return self.call("new_ints", self.value_as(node.size, "int"))
        return self.name("this")

    def _field(self, field: Variable, receiver: tree.Expression | None) -> ast.expr:
        if field is GUARD_CONSTANT:
            return self.constant(0)
        owner = self.value(receiver) if receiver else self.name("this")
        return self.attribute(owner, self.names.of_field(field))

    def _binary(self, node: tree.Binary) -> ast.expr:
        operator, common = node.operator, node.operand_type
        left, right = self.value_as(node.left, common), self.value_as(node.right, common)
        if operator in ("&&", "||"):
            return ast.BoolOp(ast.And() if operator == "&&" else ast.Or(), [left, right], **self.at)
        if common == OBJECT:
            return self.compare(left, _IS if operator == "==" else ast.IsNot(), right)
        if operator in _COMPARISONS:
            return self.compare(left, _COMPARISONS[operator], right)
        if operator in _DIVISIONS:
            return self.call("float_" * (common == "float") + _DIVISIONS[operator], left, right)
        value = ast.BinOp(left, _ARITHMETIC[operator], right, **self.at)
        if operator == "&":
            return value
        return self._wrapped(value) if common == "int" else self.call("to_float", value)

    def _call(self, node: tree.Call) -> ast.expr:
        if node.method is None and node.name.value == "load":
            count = ast.BinOp(self.name("loads"), _ARITHMETIC["+"], self.constant(1), **self.at)
            slot = self.item(self.name("memory"), self.constant(number_in(node)))
            return ast.BoolOp(ast.And(), [self.keep("loads", count), slot], **self.at)
        assert node.receiver
        receiver = self.value(node.receiver)
        if node.method is None:  # floatValue() and its like
            held = self.names.of_class(node.receiver.static_type)
            value = self.call("cast", receiver, self.name(held), self.constant(True))
            return value if held == "bool" else self.call(f"to_{node.static_type}", value)
        arguments = list(map(self.value_as, node.arguments, node.method.parameters))
        method = self.attribute(receiver, self.names.of_method(node.method))
        return ast.Call(method, arguments, [], **self.at)
