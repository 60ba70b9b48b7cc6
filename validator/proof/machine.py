"""Runs one side's straight-line code on value numbers, and lists the events that it causes."""

from collections.abc import Container

from grammar import tree
from grammar.constants import skips_right
from grammar.symbols import GUARD_CONSTANT, PARAMETER, PRIMITIVES, Variable, unboxed
from validator.memory import number_in
from validator.proof.skeleton import Place
from validator.proof.values import UNSET, Term, Values

# An event is what happens, and the values that it happens to. These two kinds are not effects.
MAY_THROW = "may throw"
SET_PARAMETER = "set parameter"
Event = tuple[tuple[object, ...], tuple[int, ...]]
Cause = tree.Statement | tree.Expression

_COMMUTATIVE = ("+", "*", "==", "!=", "&")


class Write:
    """How a place came by its value: a statement, a join with its `inputs`, or the entry."""

    __slots__ = ("value", "node", "previous", "time", "inputs")

    def __init__(
        self, value: int, node: tree.Statement | None, previous: "Write | None", time: int
    ) -> None:
        self.value = value
        self.node = node
        self.previous = previous
        self.time = time
        self.inputs: tuple[Write, ...] = ()


NEVER_WRITTEN = Write(UNSET, None, None, -1)


class Machine:
    """`unused` are allocations whose objects nothing needs, which the other side may lack."""

    def __init__(self, method: tree.Method, values: Values, unused: Container[Cause]) -> None:
        self.method = method
        self.values = values
        self.unused = unused
        self.state: dict[Place, Write] = {
            variable: Write(values.number((PARAMETER, number), variable.type), None, None, 0)
            for number, variable in enumerate(method.variables[: len(method.parameters)])
        }
        self.this = values.object(("this",), method.symbol.owner.name)
        # For the diagnosis:
        self.seen: dict[tree.Expression, Write] = {}
        self.writes: dict[tree.Statement, Write] = {}
        self.miscasts: list[tuple[tree.Cast, int]] = []

    def run(self, statements: list[tree.Statement], time: int) -> None:
        """Sets `events`, and `causes` beside them. Both sides run one stretch at one `time`."""
        self.time = time
        self.events: list[Event] = []
        self.causes: list[Cause] = []
        self.heap = 0  # how many calls and heap writes there have been
        self.allocations: dict[Term, int] = {}
        for node in statements:
            self._statement(node)

    def _statement(self, node: tree.Statement) -> None:
        if type(node) is tree.Assignment or type(node) is tree.Declaration:
            variable = node.name.variable
            assert variable and node.value
            value = self._value_as(node.value, variable.type)
            if variable.number < 0:
                self._effect(node, ("set field", variable.owner, variable.name), self.this, value)
                return
            if variable.kind == PARAMETER:
                self._event(node, (SET_PARAMETER, variable.number), value)
            self._write(variable, value, node)
        elif type(node) is tree.CallStatement:
            call = node.value
            if call.method is None and call.name.value == "store":
                self._write(number_in(call), self._value(call.arguments[1]), node)
            elif call.method or call.name.value != "alloca":
                self._value(call)
        elif type(node) is tree.If or type(node) is tree.While or type(node) is tree.For:
            always = self.values.constant(True, "boolean")
            self._event(node, ("test",), self._value(node.condition) if node.condition else always)
        elif type(node) is tree.Print:
            self._event(node, ("print",), self._value(node.value))
        elif type(node) is tree.Return:
            self._event(node, ("return",), self._value_as(node.value, self.method.symbol.result))
        elif type(node) is tree.ArrayAssignment:
            self._effect(node, ("set element",), *map(self._value, tree.expressions_of(node)))
        elif type(node) is tree.FieldAssignment:
            field = node.field.variable
            assert field
            receiver = self._value(node.field.receiver)
            value = self._value_as(node.value, field.type)
            self._effect(node, ("set field", field.owner, field.name), receiver, value)

    def _write(self, place: Place, value: int, node: tree.Statement) -> None:
        self.state[place] = self.writes[node] = Write(value, node, self.state.get(place), self.time)

    def _read(self, place: Place, node: tree.Expression) -> int:
        write = self.seen[node] = self.state.get(place, NEVER_WRITTEN)
        return write.value

    def _event(self, cause: Cause, kind: tuple[object, ...], *values: int) -> None:
        self.events.append((kind, values))
        self.causes.append(cause)

    def _effect(self, cause: Cause, kind: tuple[object, ...], *values: int) -> None:
        self._event(cause, kind, *values)
        self.heap += 1

    def _value_as(self, node: tree.Expression, wanted: str) -> int:
        value = self._value(node)
        return self.values.converted(value, wanted) if wanted == "float" else value

    def _value(self, node: tree.Expression) -> int:
        values = self.values
        while type(node) is tree.Parenthesised:
            node = node.operand
        if type(node) is tree.Name:
            variable = node.variable
            assert variable
            if variable.number >= 0:
                return self._read(variable, node)
            return self._field(variable, self.this)
        if type(node) is tree.Cast:
            return self._cast(node)
        if type(node) is tree.Literal:
            constant = node.constant
            return values.constant(constant, node.static_type)
        if type(node) is tree.Binary:
            return self._binary(node)
        if type(node) is tree.Call:
            return self._call(node)
        if type(node) is tree.Unary:
            value = self._value(node.operand)
            if node.operator == "-":
                return values.negated(value, node.static_type)
            return values.number(("!", value), "boolean")
        return self._heap_value(node)

    def _cast(self, node: tree.Cast) -> int:
        value, wanted = self._value(node.operand), node.static_type
        if self.values.types[value] == wanted:
            return value
        if unboxed(node.operand.static_type) in PRIMITIVES:
            return self.values.converted(value, wanted)
        if not self.values.can_cast(value, wanted):
            self.miscasts.append((node, value))
        return value

    def _binary(self, node: tree.Binary) -> int:
        operator, operand_type = node.operator, node.operand_type
        left = self._value_as(node.left, operand_type)
        if operator in ("&&", "||"):
            return self._short_circuit(node, left)
        right = self._value_as(node.right, operand_type)
        if operator in _COMMUTATIVE:
            if right < left:
                left, right = right, left
        elif operator in "/%" and operand_type == "int" and not self.values.integers.get(right):
            self._event(node, (MAY_THROW, "zero"), right)
        return self.values.number((operator, operand_type, left, right), node.static_type)

    def _short_circuit(self, node: tree.Binary, left: int) -> int:
        operator = node.operator
        if self._reads_unset(node.right) and skips_right(node):
            # Where javac lets the source read no value, the target may read any.
            self.values.deciding.add((operator, left))
        if (operator, left) in self.values.deciding:
            return left
        events, miscasts = len(self.events), len(self.miscasts)
        right = self._value(node.right)
        if len(self.events) > events:  # they happen only if the left side lets them
            self.events.insert(events, ((operator,), (left,)))
            self.causes.insert(events, node)
            self._event(node, ("end", operator))
        if len(self.miscasts) > miscasts and skips_right(node):
            del self.miscasts[miscasts:]
        return self.values.number((operator, left, right), "boolean")

    def _reads_unset(self, node: tree.Expression) -> bool:
        if type(node) is tree.Name and node.variable and node.variable.number >= 0:
            return self.state.get(node.variable, NEVER_WRITTEN).value == UNSET
        return any(map(self._reads_unset, tree.operands(node)))

    def _call(self, node: tree.Call) -> int:
        method, receiver = node.method, node.receiver
        if method is None and node.name.value == "load":
            return self._read(number_in(node), node)
        assert receiver
        if method is None:  # floatValue() and its like
            return self.values.converted(self._value(receiver), node.static_type)
        kind = ("call", method.signature)
        called = self._value(receiver)
        self._effect(node, kind, called, *map(self._value_as, node.arguments, method.parameters))
        return self.values.number((kind, method.result, self.time, self.heap), method.result)

    def _heap_value(self, node: tree.Expression) -> int:
        values = self.values
        if type(node) is tree.NewObject:
            return self._allocate(node)
        if type(node) is tree.FieldAccess and node.variable is GUARD_CONSTANT:
            return self._field(GUARD_CONSTANT, self.this)
        operands = [self._value(operand) for operand in tree.operands(node)]
        if type(node) is tree.NewArray:
            if values.integers.get(operands[0], -1) < 0:
                self._event(node, (MAY_THROW, "size"), *operands)
            return self._allocate(node, *operands)
        if type(node) is tree.ArrayAccess:
            self._event(node, (MAY_THROW, "index"), *operands)
            return values.number(("element", self.time, self.heap, *operands), "int")
        if type(node) is tree.FieldAccess:
            if operands[0] not in values.objects:
                self._event(node, (MAY_THROW, "null"), *operands)
            if node.variable:
                return self._field(node.variable, *operands)
            return values.number(("length", *operands), "int")
        return self.this

    def _field(self, field: Variable, receiver: int) -> int:
        term = ("field", field.owner, field.name, self.time, self.heap, receiver)
        return self.values.number(term, field.type)

    def _allocate(self, node: tree.Expression, *size: int) -> int:
        """The n-th object of a kind since the last effect is the same one on both sides."""
        term = ("new", node.static_type, node in self.unused, self.time, self.heap, *size)
        count = self.allocations[term] = self.allocations.get(term, 0) + 1
        return self.values.object((term, count), node.static_type)
