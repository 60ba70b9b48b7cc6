"""A compiled program, whose methods can be called again and again, each time within limits."""

from collections.abc import Callable
from typing import Any, NamedTuple

from grammar import tree
from grammar.diagnostics import Diagnostic, Source
from grammar.limits import deep_recursion
from validator.execution import runtime
from validator.execution.compiler import FILE_NAME, compile_program
from validator.execution.expressions import PythonNames
from validator.execution.heap import Heap
from validator.execution.limits import BYTES_PER_STEP, MAX_HEAP, MAX_LINES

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


class Machine:
    def __init__(self, program: tree.Program, shared: bool) -> None:
        self.program = program
        self.names = PythonNames()
        self.heap = heap = Heap(self._pay)
        self.state: dict[str, Any] = runtime.NAMES | {
            "println": self._println,
            "out_of_steps": self._out_of_steps,
            **{f.__name__: f for f in (heap.new_object, heap.new_ints, heap.new_slots)},
        }
        with deep_recursion():
            self.code = compile_program(program, shared, self.names, heap, self.state)

    def run_main(self, max_steps: int, echo: Callable[[str], object] | None = None) -> Run:
        main = next(code for method, code in self.code.items() if method.is_main)
        return self.run(lambda: main(None, []), max_steps, echo)

    def run(
        self,
        action: Callable[[], object],
        max_steps: int,
        echo: Callable[[str], object] | None = None,
    ) -> Run:
        """Starts afresh, and does `action`, which makes objects and calls methods."""
        state = self.state
        state |= {"steps": max_steps, "loads": 0, "stores": 0, "memory": []}
        self.max_steps, self.echo, self.heap.room = max_steps, echo, MAX_HEAP
        self.lines: list[str] = []
        exception = error = None
        with deep_recursion():
            try:
                action()
            except _ENDINGS as thrown:
                exception, error = _explain(thrown, self.program.source)
        output, self.lines, state["memory"] = "".join(self.lines), [], []
        steps = max_steps - state["steps"]
        return Run(output, exception, error, state["loads"], state["stores"], steps)

    def _println(self, value: object) -> None:
        if len(self.lines) == MAX_LINES:
            raise runtime.LimitReached(f"the output is past the limit of {MAX_LINES:,} lines")
        self.lines.append(runtime.value_text(value) + "\n")
        if self.echo:
            self.echo(self.lines[-1])

    def _out_of_steps(self) -> None:
        raise runtime.LimitReached(f"the run is past the limit of {self.max_steps:,} steps")

    def _pay(self, size: int) -> None:
        self.state["steps"] -= size // BYTES_PER_STEP
        if self.state["steps"] < 0:
            self._out_of_steps()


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
