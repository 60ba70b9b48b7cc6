"""Runs a program from its `main`."""

from collections.abc import Callable

from grammar import tree
from grammar.checker import check
from grammar.limits import deep_recursion
from grammar.parser import parse
from validator.execution.limits import MAX_RUN_STEPS
from validator.execution.machine import Machine, Run
from validator.memory import check_memory, find_guard


def run(
    text: str,
    *,
    memory: str = "auto",
    max_steps: int = MAX_RUN_STEPS,
    name: str = "<input>",
    echo: Callable[[str], object] | None = None,
) -> Run:
    """Runs a source or a target. `echo` is given the output, piece by piece, as it is printed.

    Raises `FriendTJError` for a program that javac would refuse.
    """
    check_memory(memory)
    program = check(parse(text, name, target=True))
    guard = find_guard(program)
    if guard and memory == "shared":
        raise program.source.error(guard.start, "this needs per-call frames, not shared memory")
    result = execute(program, memory == "shared", max_steps, echo)
    if memory == "auto" and program.is_target and not guard:
        from validator.proof.portability import memory_faults

        with deep_recursion():
            fault = next(memory_faults(program, shared=True), None)
        if fault and not result.agrees_with(execute(program, True, max_steps)):
            message = f"this runs differently on shared memory: {fault.diagnostic.message}"
            error = fault.diagnostic._replace(message=message)
            return result._replace(exception=None, error=error)
    return result


def execute(
    program: tree.Program,
    shared: bool,
    max_steps: int,
    echo: Callable[[str], object] | None = None,
) -> Run:
    return Machine(program, shared).run_main(max_steps, echo)
