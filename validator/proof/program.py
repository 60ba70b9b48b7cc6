"""Proves a whole target against its source."""

from grammar import tree
from grammar.checker import check, resolve
from grammar.course import scope_misfit
from grammar.diagnostics import UNASSIGNED, Diagnostic, FriendTJError
from grammar.limits import deep_recursion
from grammar.parser import parse
from validator.memory import find_guard
from validator.proof import kinds
from validator.proof.attempt import best_attempt
from validator.proof.code import Code, Unit
from validator.proof.faults import Fault, fault_at
from validator.proof.form import class_faults, header_faults, method_faults, units_of
from validator.proof.hidden import Hidden
from validator.proof.lowering import lower
from validator.proof.portability import faults_in
from validator.proof.storage import storage_fault


def read_target(text: str, name: str) -> tree.Program:
    """Parses and checks a target, or raises `FriendTJError`."""
    target = parse(text, name, target=True)
    if not target.is_target:
        message = (
            "`import static a5.Memory.*;` is missing, so this is not a target; is it a source?"
        )
        raise target.source.error(target.start, message)
    return check(target)


def explained(error: FriendTJError, source: tree.Program, text: str, k: int) -> list[Diagnostic]:
    """Why `read_target` refused a text. Of a register with no value, it adds where that went."""
    first, *rest = errors = [item._replace(kind=kinds.MALFORMED) for item in error.diagnostics]
    if all(item.kind == UNASSIGNED for item in error.diagnostics):
        target = parse(text, first.file, target=True)
        resolve(target)
        for fault in prove(source, target, k, "frames"):
            if fault.kind in (*kinds.WRONG_VALUES, kinds.BAD_CAST):
                cause = fault.diagnostic
                message = f"{first.message}: {cause.message}"
                kind = first.kind if fault.kind == kinds.BAD_CAST else fault.kind
                return [first._replace(message=message, kind=kind), *rest]
    return errors


def prove_text(source: tree.Program, text: str, k: int, memory: str) -> list[Fault]:
    try:
        return prove(source, read_target(text, "<target>"), k, memory)
    except FriendTJError as error:
        return [Fault(kinds.MALFORMED, item) for item in error.diagnostics]


def prove(source: tree.Program, target: tree.Program, k: int, memory: str) -> list[Fault]:
    """What stands between two checked programs and a proof, the certain faults first."""
    faults = list(class_faults(source, target))
    guard = find_guard(target)
    hidden = Hidden(source), Hidden(target)
    with deep_recursion():
        codes = {key: lower(unit, hidden[1]) for key, unit in units_of(target).items()}
        for key, original in () if faults else units_of(source).items():
            faults += _unit_faults(original, hidden[0], codes[key], k)
        shared = memory == "shared" or (memory == "auto" and not guard)
        faults += faults_in([*codes.values()], shared)
    faults += header_faults(target, k)
    if guard and memory == "shared":
        faults.append(fault_at(kinds.NEEDS_OUR_MEMORY, guard, guard=guard.value))
    # The course's grammar is the last concern: a deeper fault is the better lesson.
    if not any(fault.certain for fault in faults) and (misfit := scope_misfit(source, target)):
        faults.append(Fault(kinds.COURSE_GRAMMAR, misfit))
    return sorted(faults, key=lambda fault: (not fault.certain, fault.at.line, fault.at.column))


def _unit_faults(original: Unit, hidden: Hidden, target: Code, k: int) -> list[Fault]:
    if type(original) is not tree.Method or type(target.unit) is not tree.Method:
        return _prove_unit(original, hidden, target)
    faults = list(method_faults(target.unit, target, k)) or _prove_unit(original, hidden, target)
    return [fault._replace(method=original) for fault in faults]


def _prove_unit(original: Unit, hidden: Hidden, target: Code) -> list[Fault]:
    attempt = best_attempt(lower(original, hidden), target)
    if target.assigns_in_arms and not attempt.succeeds:
        # After `a && (r1 = e) > 0`, only jumps show that r1 is written wherever it is true.
        again = lower(target.unit, target.hidden, jumping=True)
        attempt = best_attempt(lower(original, hidden, jumping=True), again)
    if fault := storage_fault(attempt):
        return [fault]
    if attempt.succeeds:
        return []
    from validator.proof.diagnosis import Diagnosis

    return [Diagnosis(attempt).fault()]
