"""Which of the program's methods a call can reach, for the calls that Java hides too."""

from grammar import tree
from grammar.library import HASH_CODE, TO_STRING
from grammar.symbols import MethodSymbol, find_methods
from grammar.types import ClassType, Type, is_subtype


def implementation(method: MethodSymbol, exact: ClassType) -> MethodSymbol:
    """What a virtual call of `method` runs on an object of exactly this class."""
    overloads = find_methods(exact, method.name)
    return next(other for other in overloads if other.parameters == method.parameters)


def implementations(call: tree.Call) -> list[MethodSymbol]:
    """What a checked call can run: its method, and the overrides that its receiver can have."""
    assert call.method
    found = [call.method]
    if call.is_virtual:
        for method in found:
            found += [below for below in method.overrides if is_subtype(below.owner, call.site)]
    return found


def text_methods(program: tree.Program, static_type: Type) -> list[MethodSymbol]:
    """The program's methods that printing a value of this type, or joining it to a string, can run.

    That is a `toString`, or else the `hashCode` that `Object.toString` calls.
    """
    found: dict[MethodSymbol, None] = {}
    if type(static_type) is ClassType and program.overrides_text:
        for exact in program.symbols.values():
            if is_subtype(exact, static_type):
                methods = (implementation(method, exact) for method in (TO_STRING, HASH_CODE))
                if own := next((method for method in methods if not method.is_library), None):
                    found[own] = None
    return list(found)
