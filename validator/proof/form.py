"""What a target must keep of its source, and the form of its registers and slots."""

from collections.abc import Iterator

from grammar import tree
from grammar.diagnostics import shorten
from grammar.header import find_header
from grammar.symbols import Modifiers, Variable
from grammar.types import OBJECT, ClassType
from validator.execution.limits import MAX_ARRAY
from validator.memory import alloca_size
from validator.proof import kinds
from validator.proof.code import Code, Unit
from validator.proof.faults import Fault, fault_at
from validator.proof.hidden import initialisers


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
        if wanted.keys() == found.keys() and _order(source.symbols[name]) != _order(node.symbol):
            yield fault_at(kind, node.name, "reordered", name=name)
    for name in originals:
        yield fault_at(kind, target, "lost class", name=name)


def _members(node: tree.Class) -> dict[str, tree.Node | tree.Leaf]:
    members: dict[str, tree.Node | tree.Leaf] = {
        f"modifier `{m}`": node for m in sorted(node.modifiers)
    }
    if node.symbol.parent and node.symbol.parent is not OBJECT:
        members[f"superclass `{node.symbol.parent.name}`"] = node.name
    for declaration in node.declarations:
        for field in declaration.declarators:
            variable, value = field.variable, " = ..." if field.value else ""
            heading = f"{_words(variable.modifiers)}{variable.type} {variable.name}{value}"
            members[f"field `{heading}`"] = (
                declaration if field is declaration.declarators[0] else field
            )
    for method in node.methods:
        symbol = method.symbol
        kind, result = (
            ("constructor", "") if method.is_constructor else ("method", f"{symbol.result} ")
        )
        members[f"{kind} `{_words(method.modifiers)}{result}{symbol.signature}`"] = method.name
    return members


def _words(modifiers: Modifiers) -> str:
    """The modifiers that change what a program does."""
    return "".join(f"{word} " for word in ("private", "static", "final") if word in modifiers)


def _order(owner: ClassType) -> list[str]:
    return [field.name.value for static in (True, False) for field in initialisers(owner, static)]


def partner(method: tree.Method, target: tree.Program) -> tree.Method:
    symbol, owner = method.symbol, target.symbols[method.symbol.owner.name]
    overloads = owner.constructors if symbol.is_constructor else owner.methods[symbol.name]
    found = next(other.node for other in overloads if other.signature == symbol.signature)
    assert found
    return found


def units_of(program: tree.Program) -> dict[tuple[str, str], Unit]:
    """All that has code, by a key that is the same in a source and in its target."""
    units: dict[tuple[str, str], Unit] = {}
    for node in program.classes:
        name = node.name.value
        for field in (*initialisers(node.symbol, True), *initialisers(node.symbol, False)):
            units[name, field.name.value] = field
        for method in node.methods:
            units[name, f"{method.symbol.name} {method.symbol.signature}"] = method
    return units


def registers_of(method: tree.Method) -> list[Variable]:
    return method.variables[len(method.parameters) :]


def method_faults(method: tree.Method, code: Code, k: int) -> Iterator[Fault]:
    registers = registers_of(method)
    if len(registers) > k or any(register.type is not OBJECT for register in registers):
        statements = tree.statements_in(method.body.statements)
        declared = [
            (s, d.variable)
            for s in statements
            if type(s) is tree.Declaration
            for d in s.declarators
        ]
        for node, register in declared:
            if register.type is not OBJECT:
                yield fault_at(kinds.TYPED_LOCAL, node, name=register.name, type=register.type)
        if len(registers) > k:
            facts = {"name": method.name.value, "count": len(registers), "k": k}
            yield fault_at(kinds.TOO_MANY_REGISTERS, declared[k][0], **facts)
    yield from _alloca_faults(method, code)


def _alloca_faults(method: tree.Method, code: Code) -> Iterator[Fault]:
    kind = kinds.BAD_ALLOCA
    allocas = [op.node for op in code.allocas]
    first = next((node for node in method.body.statements if not _may_precede_alloca(node)), None)
    if not allocas:
        yield fault_at(kind, method.name, "no alloca", name=method.name.value)
    elif allocas[0].parent is not first:
        yield fault_at(kind, allocas[0], "late alloca")
    elif len(allocas) > 1:
        yield fault_at(kind, allocas[1], "second alloca")
    elif alloca_size(method) > MAX_ARRAY:
        yield fault_at(kind, allocas[0], "huge alloca", limit=MAX_ARRAY)


def _may_precede_alloca(node: tree.Statement) -> bool:
    if type(node) is tree.Declaration:
        return all(d.value is None or type(d.value) is tree.Literal for d in node.declarators)
    return type(node) in (tree.Query, tree.Empty, tree.ConstructorCall)
