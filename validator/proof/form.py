"""What a target must keep of its source, and the form of its registers and slots."""

from collections import Counter
from collections.abc import Iterator

from grammar import tree
from grammar.diagnostics import plural, shorten
from grammar.header import find_header
from grammar.symbols import LOCAL, OBJECT, MethodSymbol, Variable, simple_name
from validator.execution.limits import MAX_ARRAY
from validator.memory import alloca_size, memory_statement
from validator.proof import kinds
from validator.proof.faults import Fault, fault_at, fault_of


def header_faults(target: tree.Program, k: int) -> Iterator[Fault]:
    header = find_header(target)
    if header is None:
        yield fault_at(kinds.HEADER, target, target, f"the header `/*{k}*/` is missing")
    elif len(header.digits) > 20 or not 0 <= int(header.digits) <= k:
        message = (
            f"the header says {shorten(header.digits, 24)} registers, but the source allows {k}"
        )
        yield fault_of(kinds.HEADER, target.source.diagnostic(header.start, message))


def class_faults(source: tree.Program, target: tree.Program) -> Iterator[Fault]:
    """Without any, each method of the source has its `partner`."""
    originals = {node.name.value: node for node in source.classes}
    for node in target.classes:
        name = node.name.value
        if name not in originals:
            yield fault_at(
                kinds.CHANGED_CLASS, target, node.name, f"the source has no class `{name}`"
            )
            continue
        wanted, found = _members(originals.pop(name)), _members(node)
        for member, place in found.items():
            if member not in wanted:
                yield fault_at(
                    kinds.CHANGED_CLASS,
                    target,
                    place,
                    f"the source's class `{name}` has no {member}",
                )
        for member in wanted:
            if member not in found:
                yield fault_at(
                    kinds.CHANGED_CLASS, target, node.name, f"class `{name}` has lost its {member}"
                )
    for name in originals:
        yield fault_at(
            kinds.CHANGED_CLASS, target, target, f"the source's class `{name}` is missing"
        )


def _members(node: tree.Class) -> dict[str, tree.Node | tree.Leaf]:
    symbol = node.symbol
    members: dict[str, tree.Node | tree.Leaf] = {}
    if node.children[0].value == "public":
        members["modifier `public`"] = node
    if symbol.parent:
        members[f"superclass `{symbol.parent.name}`"] = node.name
    for field in node.declarations:
        variable = symbol.fields[field.name.value]
        members[f"field `{variable.type} {variable.name}`"] = field
    for method in node.methods:
        members[f"method `{_heading(method.symbol)}`"] = method.name
    return members


def _heading(method: MethodSymbol) -> str:
    return f"{method.result} {method.name}({', '.join(method.parameters)})"


def partner(method: tree.Method, target: tree.Program) -> tree.Method:
    symbol = method.symbol
    overloads = target.symbols[symbol.owner.name].methods[symbol.name]
    return next(other.node for other in overloads if other.parameters == symbol.parameters)


def registers_of(method: tree.Method) -> list[Variable]:
    return method.variables[len(method.parameters) :]


def method_faults(
    original: tree.Method, method: tree.Method, target: tree.Program, k: int
) -> Iterator[Fault]:
    statements = list(tree.statements_in(method.body.statements))
    declarations = [node for node in statements if type(node) is tree.Declaration]
    for node, register in zip(declarations, registers_of(method), strict=True):
        if register.type != OBJECT:
            message = (
                f"`{register.name}` is still a local of type `{simple_name(register.type)}`; "
                "a target has only `Object` registers and slots"
            )
            yield fault_at(kinds.TYPED_LOCAL, target, node, message)
    if len(declarations) > k:
        message = f"`{method.name.value}` declares {plural(len(declarations), 'register')}, "
        yield fault_at(kinds.TOO_MANY_REGISTERS, target, declarations[k], message + f"but k is {k}")
    yield from _alloca_faults(method, statements, target)
    if writes := _outer_writes(statements):
        allowed = Counter(key for key, _, _ in _outer_writes(tree.statements_in([original.body])))
        for key, variable, statement in writes:
            allowed[key] -= 1
            if allowed[key] == -1:
                yield extra_register(target, statement, variable)


def _alloca_faults(
    method: tree.Method, statements: list[tree.Statement], target: tree.Program
) -> Iterator[Fault]:
    allocas = [node for node in statements if memory_statement(node, "alloca")]
    first = next((node for node in statements if not _may_precede_alloca(node)), None)
    if not allocas:
        yield fault_at(
            kinds.BAD_ALLOCA, target, method.name, f"`{method.name.value}` has no `alloca`"
        )
    elif allocas[0] is not first:
        yield fault_at(
            kinds.BAD_ALLOCA,
            target,
            allocas[0],
            "`alloca` must come straight after the declarations",
        )
    elif len(allocas) > 1:
        yield fault_at(
            kinds.BAD_ALLOCA,
            target,
            allocas[1],
            "a method has one `alloca`; a second loses the slots",
        )
    elif alloca_size(method) > MAX_ARRAY:
        yield fault_at(
            kinds.BAD_ALLOCA, target, allocas[0], f"this is past the limit of {MAX_ARRAY:,} slots"
        )


def _may_precede_alloca(node: tree.Statement) -> bool:
    if type(node) is tree.Declaration:
        return node.value is None or type(node.value) is tree.Literal
    return type(node) is tree.Query


def _outer_writes(
    statements: Iterator[tree.Statement] | list[tree.Statement],
) -> list[tuple[object, Variable, tree.Statement]]:
    """The assignments to parameters and fields, with a key that is the same on both sides."""
    writes: list[tuple[object, Variable, tree.Statement]] = []
    for node in statements:
        if type(node) is tree.Assignment:
            variable = node.name.variable
        elif type(node) is tree.FieldAssignment:
            variable = node.field.variable
        else:
            continue
        if variable and variable.kind != LOCAL:
            key = (variable.owner, variable.name) if variable.owner else variable.number
            writes.append((key, variable, node))
    return writes


def extra_register(target: tree.Program, node: tree.Statement, variable: Variable) -> Fault:
    message = (
        f"line {node.line} uses the {variable.kind} `{variable.name}` as an extra "
        "register: the source has no such assignment to it"
    )
    return fault_at(kinds.EXTRA_REGISTER, target, node, message)
