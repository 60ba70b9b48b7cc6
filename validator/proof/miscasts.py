"""Finds and explains the casts of a target that can fail."""

from collections.abc import Mapping

from grammar import tree
from grammar.types import CHAR, NUMERIC, ArrayType, Type, boxed, unboxed
from validator.proof import kinds
from validator.proof.attempt import Attempt
from validator.proof.code import Cast, Code, Convert, Op, Phi, Read, Unset, Write, core
from validator.proof.faults import Fault, fault_at, statement_of
from validator.proof.throwing import fits, sorts_of
from validator.proof.twins import Twins, copied, origin


def _risky(code: Code) -> list[Cast]:
    return [op for op in code.ops() if type(op) is Cast and op.is_observable]


def miscasts(attempt: Attempt) -> list[Cast]:
    """A cast is excused if the source risks one to the same type."""
    excused = {cast.label for cast in _risky(attempt.source)}
    return [cast for cast in _risky(attempt.target) if cast.label not in excused]


def miscast_fault(cast: Cast, variables: Mapping[Op, Read], twins: Twins) -> Fault:
    """`variables` gives a read of the target the read of the source that it stands for."""
    target, value = twins.attempt.target, core(cast)
    types = sorted({sort.type for sort in sorts_of(cast.operands[0])}, key=str)
    found = next(type_ for type_ in types if not fits(type_, cast.type))
    write = _first_misfit(value.source, cast) if type(value) is Read else value
    facts: dict[str, object] = {"wanted": cast.type, "found": found}
    if type(write) is Unset:
        clauses = ["unset"]
    elif type(write) is Write:
        clauses, facts["cause"] = ["put type"], write.node.line
    else:
        clauses = ["path type" if len(types) > 1 else "holds type"]

    if variable := variables.get(value):
        right = _counterpart(twins.attempt.source.variables[variable.place - 1].type, target)
        if all(fits(type_, right) for type_ in types):
            clauses.append("recast")
            facts["right"] = right
        elif right is unboxed(cast.type) and {found, right} <= {*NUMERIC}:
            if decimal := _lost_suffix(write, twins):
                clauses.append("suffix")
                facts["decimal"] = decimal
            elif assignment := _assignment_of(write, cast, twins):
                clauses.append("convert")
                facts["write_line"] = statement_of(assignment.node).line
                facts["remedy"] = _conversion(assignment, found, right, target)
            elif type(variable.root) in (Convert, Phi):
                clauses.append("not converted")
                facts["name"] = twins.attempt.source.name(variable.place)
    place = target.name(value.place) if type(value) is Read else tree.text_of(value.node)
    fault = fault_at(kinds.BAD_CAST, value.node, "casts", *clauses, place=place, **facts)
    return fault.caused_by(write.node) if type(write) is Write else fault


def _counterpart(of_source: Type, target: Code) -> Type:
    if type(of_source) is ArrayType:
        return _counterpart(of_source.element, target).array
    return target.hidden.program.symbols.get(of_source.name, of_source)


def _lost_suffix(write: Op, twins: Twins) -> str | None:
    """A decimal that is a float in the course's source, and that the target has copied as it is."""
    if (write := origin(write)) not in twins.of:
        return None
    written = {node.value for node in tree.walk(write.node) if type(node) is tree.Literal}
    literals = (node for node in tree.walk(twins.of[write].node) if type(node) is tree.Literal)
    return next(
        (node.value for node in literals if node.needs_suffix and node.value in written), None
    )


def _assignment_of(write: Op, cast: Cast, twins: Twins) -> Write | None:
    """The write whose twin converts the value, unless that assignment was dropped."""
    seen = set()
    while type(write) is Write and write not in seen:
        seen.add(write)
        value = twins.of[write].operands[0] if write in twins.of else None
        if type(value) is Convert and value.type is unboxed(cast.type):
            return write
        if move := copied(write):
            write = _first_misfit(move.source, cast)
    return None


def _first_misfit(op: Op, cast: Cast) -> Op:
    """A write, on some path to `op`, of a value that the cast does not fit."""
    work, seen = [op], {op}
    for value in work:
        if type(value) is Phi:
            work += [x for way in value.block.ways if (x := value.operands[way]) not in seen]
            seen.update(work)
        elif not all(fits(sort.type, cast.type) for sort in sorts_of(value)):
            return value
    return op


def _conversion(write: Write, found: Type, wanted: Type, code: Code) -> str:
    """A statement that converts what `write` wrote. For a float, the course's grammar takes it."""
    slot, register = code.slot(write.place), code.name(write.place)
    read = register if slot is None else f"load({slot})"
    value = f"(({boxed(found)}) {read}).{wanted}Value()"
    if CHAR in (found, wanted):  # a `Character` is no `Number`
        value = f"({wanted}) (({found}) {read})"
    return f"{register} = {value};" if slot is None else f"store({slot},{value});"
