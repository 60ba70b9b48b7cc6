"""Proves a whole target against its source."""

from collections.abc import Container

from grammar import tree
from grammar.checker import check
from grammar.course import in_course_scope, target_misfit
from grammar.diagnostics import FriendTJError
from grammar.limits import deep_recursion
from grammar.parser import parse
from grammar.symbols import GUARD
from validator.memory import find_guard
from validator.proof import kinds
from validator.proof.faults import Fault, fault_at, fault_of, quoted
from validator.proof.form import class_faults, header_faults, method_faults, partner
from validator.proof.lockstep import Lockstep
from validator.proof.machine import Cause
from validator.proof.portability import memory_faults
from validator.proof.skeleton import ShapeError, Step, pair
from validator.proof.values import Values


def read_target(text: str, name: str) -> tree.Program:
    """Parses and checks a target, or raises `FriendTJError`."""
    target = parse(text, name, target=True)
    if not target.is_target:
        message = (
            "`import static a5.Memory.*;` is missing, so this is not a target; is it a source?"
        )
        raise target.source.error(target.start, message)
    return check(target)


def prove_text(source: tree.Program, text: str, k: int, memory: str) -> list[Fault]:
    try:
        return prove(source, read_target(text, "<target>"), k, memory)
    except FriendTJError as error:
        return [fault_of(kinds.MALFORMED, item) for item in error.diagnostics]


def prove(source: tree.Program, target: tree.Program, k: int, memory: str) -> list[Fault]:
    """What stands between two checked programs and a proof, the certain faults first."""
    faults = list(class_faults(source, target))
    guard = find_guard(target)
    with deep_recursion():
        for original in [] if faults else source.methods:
            method = partner(original, target)
            malformed = list(method_faults(original, method, target, k))
            found = malformed or _prove_method(source, target, original, method)
            faults += [fault._replace(method=original) for fault in found]
        faults += memory_faults(target, memory == "shared" or (memory == "auto" and not guard))
    faults += header_faults(target, k)
    if guard and memory == "shared":
        message = f"the course's Memory class has no `{GUARD}`, so this does not compile with it"
        faults.append(fault_at(kinds.NEEDS_OUR_MEMORY, target, guard, message))
    # The course's grammar is the last concern: a deeper fault is the better lesson.
    if not any(fault.certain for fault in faults) and in_course_scope(source):
        faults += [fault_of(kinds.COURSE_GRAMMAR, item) for item in [target_misfit(target)] if item]
    return sorted(faults, key=lambda fault: (not fault.certain, fault.diagnostic[1:3]))


def _prove_method(
    source: tree.Program, target: tree.Program, original: tree.Method, method: tree.Method
) -> list[Fault]:
    try:
        steps = pair([original.body], [method.body])
    except ShapeError as error:
        return [_shape_fault(target, method, error)]
    lockstep = _run(source, original, method, steps, ())
    for boldly in (False, True):
        if not lockstep.mismatches:
            break
        from validator.proof.unused import unused_allocations

        if unused := unused_allocations(original, boldly) | unused_allocations(method, boldly):
            again = _run(source, original, method, steps, unused)
            lockstep = min(lockstep, again, key=lambda attempt: len(attempt.mismatches))
    if not lockstep.mismatches and not lockstep.target.miscasts:
        return []
    from validator.proof.diagnosis import Diagnosis

    return [Diagnosis(target, steps, lockstep).fault()]


def _run(
    source: tree.Program,
    original: tree.Method,
    method: tree.Method,
    steps: list[Step],
    unused: Container[Cause],
) -> Lockstep:
    lockstep = Lockstep(original, method, Values(source.symbols), unused)
    lockstep.run(steps)
    return lockstep


def _shape_fault(target: tree.Program, method: tree.Method, error: ShapeError) -> Fault:
    wanted, found = error.source, error.target
    if wanted is None:
        assert found
        return fault_at(
            kinds.OTHER_SHAPE, target, found, f"the source has no {quoted(found)} here", False
        )
    message = f"nothing here matches {quoted(wanted)} on source line {wanted.line}"
    return fault_at(kinds.OTHER_SHAPE, target, found or method.name, message, False)
