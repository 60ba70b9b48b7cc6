"""Takes the assignments of variables out of an expression, since `store` gives no value.

Each becomes an instruction of its own, in the source's order of evaluation. An operand that was
computed before it waits in a temporary, unless computing it later comes to the same.

    a[i++] = x;          a[i] = x;  i = i + 1;
    y = f() + (x = g()); t = f();  x = g();  y = t + x;
    y = a && (x = f());  if (a) { x = f(); t = x; } else { t = false; }  y = t;
"""

from collections import Counter
from collections.abc import Callable, Sequence

from grammar import tree
from grammar.symbols import Variable
from grammar.types import BOOLEAN, NULL, STRING
from rewriter.flow.effects import PURE, effects_of
from rewriter.flow.expressions import Expressions, Write, assign, converted, written_variable
from rewriter.flow.instructions import Goto, IfGoto, Instruction, Label
from rewriter.flow.values import Const, Op, Value, Var, parts_of

_NOTHING: frozenset[str] = frozenset()


class Unnesting(Expressions):
    """For one expression. Its pieces go `before` the instruction that uses its value, or `after`.

    `temporary` names the variable that holds a node's value, and `label` gives a new label.
    """

    def __init__(
        self,
        plain: Expressions,
        root: tree.Expression,
        has_after: bool,
        temporary: Callable[[tree.Expression], str],
        label: Callable[[], str],
    ) -> None:
        super().__init__(plain.hidden, plain.inline_constants)
        self.temporary = temporary
        self.label = label
        self.before: list[Instruction] = []
        self.after: list[Instruction] = []
        nodes = list(tree.subexpressions(root))
        self.lone = _lone_increments(nodes, has_after)
        self.assigns: dict[tree.Expression, frozenset[str]] = {}  # but for the lone increments
        for node in reversed(nodes):
            variable = None if node in self.lone else written_variable(node)
            inside = _NOTHING.union(*(self.assigns[operand] for operand in tree.operands(node)))
            self.assigns[node] = inside | {variable.name} if variable else inside

    def value(self, node: tree.Expression) -> Value:
        if any(self.assigns[operand] for operand in _conditional_operands(node)):
            return self._branches(node)
        return super().value(node)

    def operands(
        self,
        nodes: Sequence[tree.Expression],
        as_text: bool = False,
        then: frozenset[str] = _NOTHING,
    ) -> tuple[Value, ...]:
        """`then` are the variables that are assigned between the last of them and their use."""
        later = [then]
        for node in reversed(nodes[1:]):
            later.append(later[-1] | self.assigns[node])
        values = []
        for node in nodes:
            value, assigned = self.value(node), later.pop()
            if as_text:
                value = self.as_text(value)
            values.append(self._saved(value) if _cannot_wait(value, assigned) else value)
        return tuple(values)

    def write(self, node: Write) -> Value:
        if variable := written_variable(node):
            return self._write_variable(node, variable)
        if type(node) is tree.Increment or not node.operator or not self.assigns[node.value]:
            return super().write(node)
        # `a[i] += e` reads a[i] before it computes e.
        target, kind = node.target, node.static_type
        parts = self.operands(tree.operands(target), then=self.assigns[node.value])
        place = Op("element" if type(target) is tree.ArrayAccess else "field", parts, kind, target)
        old, right = self._saved(place), self.value(node.value)
        if node.operand_type is STRING:
            old, right = self.as_text(old), self.as_text(right)
        new = converted(Op(node.operator, (old, right), node.operand_type), kind)
        return Op("write back", (place, new), kind, node)

    def _write_variable(self, node: Write, variable: Variable) -> Value:
        result: Value = Var(variable.name, variable.type, node)
        pieces = self.before
        if type(node) is tree.Increment and not node.is_prefix:
            if node in self.lone:
                pieces = self.after
            else:
                result = self._saved(result)
        pieces.append(self.assignment(node, variable))
        return result

    def _saved(self, value: Value) -> Value:
        node = value.node
        assert node and value.type
        if type(value) is Op and value.operator == "text":
            value = Op("+", (Const("", STRING, None, '""'), value), STRING)
        name, kind = self.temporary(node), value.type or node.static_type
        self.before.append(assign(name, kind, value))
        return Const(None, NULL, node, "null") if kind is NULL else Var(name, kind, node)

    def _branches(self, node: tree.Expression) -> Value:
        name, kind = self.temporary(node), node.static_type
        condition, *rest = tree.operands(node)
        arms: list[tree.Expression | Const] = [*rest]
        if type(node) is tree.Binary and node.operator == "&&":
            arms.append(Const(False, BOOLEAN, None, "false"))
        elif type(node) is tree.Binary:
            arms.insert(0, Const(True, BOOLEAN, None, "true"))
        otherwise, end = self.label(), self.label()
        self.before.append(IfGoto(self.value(condition), None, otherwise))
        closing = Label(end).replace(closes=True)
        endings: list[list[Instruction]] = [[Goto(end), Label(otherwise)], [closing]]
        for arm, ending in zip(arms, endings, strict=True):
            value = arm if isinstance(arm, Const) else self.value(arm)
            self.before += (assign(name, kind, value), *ending)
        return Var(name, kind, node)


def _conditional_operands(node: tree.Expression) -> list[tree.Expression]:
    if type(node) is tree.Conditional:
        return [node.then, node.otherwise]
    return [node.right] if type(node) is tree.Binary and node.operator in ("&&", "||") else []


def _lone_increments(nodes: list[tree.Expression], has_after: bool) -> set[tree.Expression]:
    """Those that always run, on a variable that the expression names nowhere else.

    They can go before the whole expression, or after it, whatever else it does.
    """
    mentions = Counter(node.value for node in nodes if type(node) is tree.Name)
    conditional: set[tree.Expression] = set()
    lone: set[tree.Expression] = set()
    for node in nodes:  # each comes before its operands
        conditional.update(
            tree.operands(node) if node in conditional else _conditional_operands(node)
        )
        if type(node) is tree.Increment and node not in conditional:
            variable = written_variable(node)
            if variable and mentions[variable.name] == 1 and (node.is_prefix or has_after):
                lone.add(node)
    return lone


def _cannot_wait(value: Value, assigned: frozenset[str]) -> bool:
    """Whether it matters that `value` is computed before these variables are assigned."""
    if not assigned:
        return False
    reads = [part.name for part in parts_of(value) if type(part) is Var]
    return effects_of(value) != PURE or not assigned.isdisjoint(reads)
