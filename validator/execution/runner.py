"""Runs a checked program, within limits."""

from collections.abc import Callable
from typing import Any, NamedTuple

from grammar import tree
from grammar.checker import check
from grammar.diagnostics import Diagnostic, Source
from grammar.limits import deep_recursion
from grammar.parser import parse
from validator.execution import runtime
from validator.execution.compiler import FILE_NAME, compile_program
from validator.execution.limits import MAX_LINES, MAX_STEPS
from validator.memory import check_memory, find_guard
from validator.proof.portability import memory_faults

_EXCEPTIONS: dict[type[BaseException], tuple[str, str]] = {
    ZeroDivisionError: ("ArithmeticException", ": / by zero"),
    IndexError: ("ArrayIndexOutOfBoundsException", ""),
    RecursionError: ("StackOverflowError", ""),
}
_ENDINGS: tuple[type[BaseException], ...] = (
    runtime.Thrown,
    runtime.LimitReached,
    MemoryError,
    *_EXCEPTIONS,
)
_NEVER_THE_SAME = (None, "StackOverflowError")  # how far these get depends on the machine


class Run(NamedTuple):
    """`error` says why the program did not finish. `exception` is then the simple name of the Java
    exception, or None if it was stopped: at a limit, or because it is wrong on shared memory.
    """

    output: str
    exception: str | None
    error: Diagnostic | None
    loads: int
    stores: int
    steps: int

    @property
    def cut_short(self) -> bool:
        return self.error is not None and self.exception in _NEVER_THE_SAME

    def agrees_with(self, other: "Run") -> bool:
        """A run that was cut short need only agree as far as it went."""
        if self.cut_short and other.output.startswith(self.output):
            return True
        if other.cut_short:
            return self.output.startswith(other.output)
        return (self.output, self.exception) == (other.output, other.exception)


def run(
    text: str,
    *,
    memory: str = "auto",
    max_steps: int = MAX_STEPS,
    name: str = "<input>",
    echo: Callable[[str], object] | None = None,
) -> Run:
    """Runs a source or a target. `echo` is given each line as it is printed.

    Raises `FriendTJError` for a program that javac would refuse.
    """
    check_memory(memory)
    program = check(parse(text, name, target=True))
    guard = find_guard(program)
    if guard and memory == "shared":
        raise program.source.error(guard.start, "this needs per-call frames, not shared memory")
    result = execute(program, memory == "shared", max_steps, echo)
    if memory == "auto" and program.is_target and not guard:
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
    lines: list[str] = []
    state: dict[str, Any] = runtime.NAMES | {"steps": max_steps, "loads": 0, "stores": 0}

    def println(value: object) -> None:
        if len(lines) == MAX_LINES:
            raise runtime.LimitReached(f"the output is past the limit of {MAX_LINES:,} lines")
        lines.append(runtime.value_text(value) + "\n")
        if echo:
            echo(lines[-1])

    def out_of_steps() -> None:
        raise runtime.LimitReached(f"the run is past the limit of {max_steps:,} steps")

    def allocate(size: int, element: object) -> list[object]:
        array = runtime.new_array(size, element)
        state["steps"] -= size
        if state["steps"] < 0:
            out_of_steps()
        return array

    state |= {"println": println, "out_of_steps": out_of_steps, "allocate": allocate, "memory": []}
    exception = error = None
    with deep_recursion():
        main = compile_program(program, shared, state)
        try:
            main(None, [])
        except _ENDINGS as thrown:
            exception, error = _explain(thrown, program.source)
    steps = max_steps - state["steps"]
    result = Run("".join(lines), exception, error, state["loads"], state["stores"], steps)
    state.clear()  # its functions refer to it, and the collector may be off
    return result


def _explain(thrown: BaseException, source: Source) -> tuple[str | None, Diagnostic]:
    line, frame = 1, thrown.__traceback__
    while frame:
        if frame.tb_frame.f_code.co_filename == FILE_NAME:
            line = frame.tb_lineno or line
        frame = frame.tb_next
    if isinstance(thrown, runtime.LimitReached | MemoryError):
        exception, message = None, f"stopped: {str(thrown) or 'the run is out of memory'}"
    else:
        exception, detail = _EXCEPTIONS.get(type(thrown), (str(thrown), ""))
        message = f"java.lang.{exception}{detail}"
    return exception, source.diagnostic(source.code_start(line), message)
