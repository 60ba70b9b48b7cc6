"""A rough count of a target method's bytecode, which boxing makes several times the source's."""

from grammar.diagnostics import Diagnostic, Source
from grammar.types import Primitive, Type
from rewriter.allocation.analysis import Placement
from rewriter.flow.instructions import Assign, Goto, IfGoto
from rewriter.flow.values import Const, Op, Var, parts_of

JAVAC_LIMIT = 65_535  # bytes in one method
_NEAR = 0.85
_MOST_PER_CHARACTER = 20  # no source comes near this, so a short method is not counted

_CALL = _CAST = _JUMP = 3  # bytes of each instruction
_ARITHMETIC = ("+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>", "element", "this")


def size_note(placement: Placement, source: Source) -> Diagnostic | None:
    method = placement.analysis.method
    if (method.end - method.start) * _MOST_PER_CHARACTER < JAVAC_LIMIT:
        return None
    size = bytecode_size(placement)
    if size < _NEAR * JAVAC_LIMIT:
        return None
    message = (
        f"the target of `{method.symbol.full_name}` needs roughly {round(size, -3):,} bytes of "
        f"bytecode, and javac refuses a method past {JAVAC_LIMIT:,} as `code too large`; "
        "if it does, split the method"
    )
    return source.diagnostic(method.name.start, message, "note")


def bytecode_size(placement: Placement) -> int:
    def access(name: str, kind: Type | None) -> int:
        """Naming the place, and boxing or unboxing."""
        if name not in placement.colours:
            return 1
        colour = placement.colours[name]
        place = 1 + (colour > 2) if colour < placement.k else 1 + (colour - placement.k > 5) + _CALL
        return place + (_CALL if type(kind) is Primitive else 0)

    size = 0
    for instr in placement.analysis.function.code:
        if placement.drops(instr):
            continue
        if type(instr) is Assign:
            size += access(instr.dest, instr.type)
        elif type(instr) is IfGoto or type(instr) is Goto:
            size += _JUMP
        for part in parts_of(instr.value) if instr.value else ():
            if type(part) is Var:
                size += access(part.name, part.type) + _CAST * (part.name in placement.colours)
            elif type(part) is Const:
                size += 2
            elif type(part) is Op and part.operator == "array":
                size += 5 * len(part.operands)
            elif type(part) is Op:
                size += 1 if part.operator in _ARITHMETIC else 5
    return size
