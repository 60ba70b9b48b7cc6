"""What a target must keep of its source, and the form of its registers and slots."""

from collections.abc import Iterator

from grammar import tree
from grammar.diagnostics import shorten
from grammar.header import find_header
from grammar.symbols import OBJECT, MethodSymbol, Variable, simple_name
from validator.execution.limits import MAX_ARRAY
from validator.memory import alloca_size
from validator.proof import kinds
from validator.proof.code import Code
from validator.proof.faults import Fault, fault_at, statement_of


def header_faults(target: tree.Program, k: int) -> Iterator[Fault]:
    header = find_header(target)
    if header is None:
        yield fault_at(kinds.HEADER, target, "no header", k=k)
    elif len(header.digits) > 20 or not 0 <= int(header.digits) <= k:
        at = target.source.diagnostic(header.start, "")
        facts = {"written": shorten(header.digits, 24), "k": k}
        yield Fault(kinds.HEADER, at, ("higher header",), facts)


def class_faults(source: tree.Program, target: tree.Program) -> Iterator[Fault]:
    """Without any, each method of the source has its `partner`."""
    kind = kinds.CHANGED_CLASS
    originals = {node.name.value: node for node in source.classes}
    for node in target.classes:
        name = node.name.value
        if name not in originals:
            yield fault_at(kind, node.name, "extra class", name=name)
            continue
        wanted, found = _members(originals.pop(name)), _members(node)
        for member, place in found.items():
            if member not in wanted:
                yield fault_at(kind, place, "extra member", name=name, member=member)
        for member in wanted:
            if member not in found:
                yield fault_at(kind, node.name, "lost member", name=name, member=member)
    for name in originals:
        yield fault_at(kind, target, "lost class", name=name)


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


def method_faults(code: Code, k: int) -> Iterator[Fault]:
    method, registers = code.method, registers_of(code.method)
    if len(registers) > k or any(register.type != OBJECT for register in registers):
        statements = tree.statements_in(method.body.statements)
        declarations = [node for node in statements if type(node) is tree.Declaration]
        for node, register in zip(declarations, registers, strict=True):
            if register.type != OBJECT:
                type_name = simple_name(register.type)
                yield fault_at(kinds.TYPED_LOCAL, node, name=register.name, type=type_name)
        if len(registers) > k:
            facts = {"name": method.name.value, "count": len(registers), "k": k}
            yield fault_at(kinds.TOO_MANY_REGISTERS, declarations[k], **facts)
    yield from _alloca_faults(code)


def _alloca_faults(code: Code) -> Iterator[Fault]:
    method, kind = code.method, kinds.BAD_ALLOCA
    allocas = [statement_of(op.node) for op in code.allocas]
    first = next((node for node in method.body.statements if not _may_precede_alloca(node)), None)
    if not allocas:
        yield fault_at(kind, method.name, "no alloca", name=method.name.value)
    elif allocas[0] is not first:
        yield fault_at(kind, allocas[0], "late alloca")
    elif len(allocas) > 1:
        yield fault_at(kind, allocas[1], "second alloca")
    elif alloca_size(method) > MAX_ARRAY:
        yield fault_at(kind, allocas[0], "huge alloca", limit=MAX_ARRAY)


def _may_precede_alloca(node: tree.Statement) -> bool:
    if type(node) is tree.Declaration:
        return node.value is None or type(node.value) is tree.Literal
    return type(node) is tree.Query
