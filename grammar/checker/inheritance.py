"""Finds which methods override which, and checks that they may."""

from collections import defaultdict

from grammar import library, tree
from grammar.checker.errors import Errors
from grammar.symbols import MethodSymbol
from grammar.types import OBJECT, UNKNOWN, ClassType, Type, is_reference, is_subtype

_Signature = tuple[str, tuple[Type, ...]]
_ACCESS = ("private", None, "protected", "public")  # from the weakest


def check_overrides(program: tree.Program, errors: Errors) -> None:
    declared: defaultdict[_Signature, dict[ClassType, MethodSymbol]] = defaultdict(dict)
    own = [node.symbol for node in program.methods if not node.is_constructor]
    for method in (*(m for overloads in OBJECT.methods.values() for m in overloads), *own):
        declared[method.name, method.parameters][method.owner] = method
    program.overrides_text = any(
        len(declared[method.name, ()]) > 1 for method in (library.TO_STRING, library.HASH_CODE)
    )
    for method in own:
        assert method.node and method.owner.parent
        alike = declared[method.name, method.parameters]
        owners = method.owner.parent.lineage() if len(alike) > 1 else ()
        other = next((alike[owner] for owner in owners if owner in alike), None)
        if other and "private" in other.modifiers:
            other = None
        if other and (clash := _clash(method, other)):
            verb = "hides" if method.is_static else "overrides"
            message = f"`{method.signature}` {verb} the one in `{other.owner}`, {clash}"
            errors.report(method.node.name, message)
        overrides = other and not method.is_static
        if other and overrides and not other.is_library:
            other.overrides.append(method)
        if "@Override" in method.modifiers and not overrides:
            errors.report(method.node, f"`{method.signature}` overrides nothing")


def _access(method: MethodSymbol) -> int:
    return next((rank for rank, word in enumerate(_ACCESS) if word in method.modifiers), 1)


def _clash(method: MethodSymbol, other: MethodSymbol) -> str | None:
    if method.is_static != other.is_static:
        return "so both must be `static`, or neither"
    if "final" in other.modifiers:
        return "which is `final`; choose another name"
    if _access(method) < _access(other):
        needed = _ACCESS[_access(other)]
        return f"so it must be `{needed}` too" if needed else "so it cannot be `private`"
    narrower = is_reference(method.result) and is_subtype(method.result, other.result)
    if not (narrower or method.result is other.result or other.result is UNKNOWN):
        return f"so it must return `{other.result}` too, not `{method.result}`"
    return None
