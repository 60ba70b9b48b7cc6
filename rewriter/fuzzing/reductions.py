"""The ways to make a program smaller. Each lists edits, of which any number may be made at once."""

from collections.abc import Callable, Iterable, Iterator

from grammar import tree
from grammar.layout import lay_out
from grammar.symbols import LOCAL, Variable
from rewriter.allocation.moves import in_for_header

Part = tree.Node | tree.Leaf
Edit = dict[Part, list[Part | str]]  # what stands in place of each part
_CONSTANTS = {"int": "1", "float": "1", "boolean": "false", "int[]": "new int [ 4 ]"}


def edited(program: tree.Program, k: int, edit: Edit) -> str:
    """The program in the standard layout. A part inside its own replacement stays as it is."""
    tokens: list[str] = []
    pending = dict(edit)
    stack: list[Part | str] = [program]
    while stack:
        part = stack.pop()
        if isinstance(part, str):
            tokens += part.split()
        elif part in pending:
            stack += reversed(pending.pop(part))
        elif isinstance(part, tree.Leaf):
            tokens.append(part.value)
        else:
            stack += reversed(part.children)
    return "\n".join([f"/*{k}*/", *lay_out(tokens), ""])


def simplest_value(type_name: str) -> str:
    return _CONSTANTS.get(type_name) or f"new {type_name} ( )"


def _removed(parts: Iterable[Part]) -> Edit:
    return {part: [] for part in parts}


def deleted(node: tree.Statement) -> Edit:
    in_list = type(node.parent) is tree.Block or node is getattr(node.parent, "update", None)
    return {node: [] if in_list else ["{ }"]}


def _statements(program: tree.Program) -> Iterator[tree.Statement]:
    """Less the parts of `for` headers."""
    for method in program.methods:
        for node in tree.statements_in(method.body.statements):
            if not in_for_header(node):
                yield node


def _is_removable(node: tree.Statement) -> bool:
    return type(node) not in (tree.Return, tree.Declaration)


def empty_methods(program: tree.Program) -> Iterator[Edit]:
    for method in program.methods:
        edit = _removed(node for node in method.body.statements if _is_removable(node))
        if len(edit) > 1:
            yield edit


def drop_members(program: tree.Program) -> Iterator[Edit]:
    """Methods and classes that nothing else names, overrides, and `extends`."""
    for node in program.classes:
        named = {
            leaf.value
            for other in program.classes
            if other is not node
            for leaf in tree.walk(other)
            if type(leaf) is tree.Name
        }
        if node.name.value not in named and not any(method.is_main for method in node.methods):
            yield {node: []}
        elif node.extends:
            uses = (n for n in tree.walk(program) if type(n) is tree.Name and n is not node.name)
            yield {node: []} | {n: [node.extends.value] for n in uses if n.value == node.name.value}
        if node.extends:
            yield _removed(node.children[2:4])
    called = {n.method for n in tree.walk(program) if type(n) is tree.Call}
    for method in program.methods:
        if not method.is_main and method.symbol not in called:
            yield {method: []}


def drop_statements(program: tree.Program) -> Iterator[Edit]:
    return (deleted(node) for node in _statements(program) if _is_removable(node))


def unwrap(program: tree.Program) -> Iterator[Edit]:
    def inside(node: tree.Statement) -> list[Part | str]:
        return list(node.statements) if type(node) is tree.Block else [node]

    for node in _statements(program):
        if type(node.parent) is not tree.Block:
            continue
        if type(node) is tree.If:
            yield {node: inside(node.then)}
            if node.otherwise:
                yield {node: inside(node.otherwise)}
                yield _removed(node.children[5:])
        elif type(node) is tree.While:
            yield {node: inside(node.body)}
        elif type(node) is tree.For and node.initial:
            yield {node: [node.initial, ";", *inside(node.body)]}
        elif type(node) is tree.Block:
            yield {node: inside(node)}


def simplify_values(program: tree.Program) -> Iterator[Edit]:
    for node in _statements(program):
        for value in tree.expressions_of(node):
            if type(node) is tree.Assignment and not isinstance(value, tree.Literal):
                yield {value: [simplest_value(node.name.static_type)]}
            for part in tree.walk(value):
                if isinstance(part, tree.Binary | tree.Unary | tree.Parenthesised | tree.Call):
                    for operand in tree.operands(part):
                        if operand.static_type == part.static_type:
                            yield {part: [operand]}


def merge_variables(program: tree.Program) -> Iterator[Edit]:
    for method in program.methods:
        uses: dict[Variable, list[tree.Name]] = {}
        for name in variable_uses(method):
            assert name.variable
            uses.setdefault(name.variable, []).append(name)
        for variable, names in uses.items():
            for other in method.variables[: max(variable.number, 0)]:
                if other.type == variable.type and (other in uses or other.kind != LOCAL):
                    yield {name: [other.name] for name in names}


def drop_parameters(program: tree.Program) -> Iterator[Edit]:
    def without(items: list[Part], position: int, parent: tree.Node) -> Edit:
        index = parent.children.index(items[position])
        comma = [] if len(items) == 1 else [parent.children[index + (-1 if position else 1)]]
        return _removed([items[position], *comma])

    calls = [node for node in tree.walk(program) if type(node) is tree.Call]
    for method in program.methods:
        for position in range(0 if method.is_main else len(method.parameters)):
            edit: Edit = {}
            for symbol in (method.symbol, *method.symbol.overrides):
                edit |= without(list(symbol.node.parameters), position, symbol.node)
            for call in calls:
                if call.method in (method.symbol, *method.symbol.overrides):
                    edit |= without(list(call.arguments), position, call)
            yield edit


def move_into_main(program: tree.Program) -> Iterator[Edit]:
    """The body of one method as the whole program."""
    main = next(method for method in program.methods if method.is_main)
    for method in program.methods:
        if not method.is_main:
            *body, last = method.body.statements
            parts: list[Part | str] = [part for p in method.parameters for part in (p, ";")]
            parts += [*body, "System . out . println (", *tree.expressions_of(last), ") ;"]
            others = _removed(node for node in program.classes if node is not main.parent)
            yield others | {main.body: ["{", *parts, "}"]}


def variable_uses(root: tree.Node) -> Iterator[tree.Name]:
    """Each read and assignment of a variable, but not its declaration."""
    for node in tree.walk(root):
        if type(node) is tree.Name and getattr(node, "variable", None):
            parent = node.parent
            if type(parent) is not tree.Declaration or node is not parent.name:
                yield node


# The boldest first. With each: whether to try several of its edits at once.
REDUCTIONS: list[tuple[Callable[[tree.Program], Iterator[Edit]], bool]] = [
    (empty_methods, False),
    (move_into_main, False),
    (drop_members, False),
    (drop_statements, True),
    (unwrap, False),
    (simplify_values, True),
    (drop_parameters, False),
    (merge_variables, False),
]
