"""A compiled program, whose methods can be called again and again, each time within limits."""

from collections.abc import Callable
from types import CodeType, TracebackType
from typing import NamedTuple

from grammar import tree
from grammar.diagnostics import Diagnostic
from grammar.limits import deep_recursion
from grammar.types import STRING
from validator.execution import runtime
from validator.execution.compiler import Code
from validator.execution.console import Console, Echo
from validator.execution.heap import Heap
from validator.execution.limits import BYTES_PER_STEP, WARM_UP_STEPS
from validator.execution.names import INITIALISER_PREFIX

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
        self.shared = shared
        self.heap = Heap(self._pay)
        self.console = Console()
        self._load(fast=False)

    def _load(self, fast: bool) -> None:
        self.code = Code(self.program, self.shared, fast, self.heap)
        self.state = self.code.state
        console = self.console
        self.state |= {"print": console.print, "write": console.write, "flush": console.flush}
        self.state |= {"load": self._load_slot, "out_of_steps": self._out_of_steps}

    def run_main(self, max_steps: int, echo: Echo = None) -> Run:
        """Most runs are over sooner than fast code is compiled. The others start again with it."""
        if not self.code.fast:
            warm_up = WARM_UP_STEPS + len(self.program.source.text)
            run = self.run(self._call_main, min(max_steps, warm_up))
            if run.steps <= warm_up or max_steps <= warm_up:
                if echo:
                    echo(run.output)
                return run
            self._load(fast=True)
        return self.run(self._call_main, max_steps, echo)

    def place_of_output(self, length: int, max_steps: int) -> Diagnostic | None:
        """The statement that prints more than the first `length` characters."""

        def count(text: str) -> None:
            nonlocal length
            length -= len(text)
            if length < 0:
                raise runtime.LimitReached

        return self.run(self._call_main, max_steps, count).error

    def _call_main(self) -> None:
        assert self.program.main
        self.code.function(self.program.main.symbol)(self.heap.array_of(STRING.array, []))

    def run(self, action: Callable[[], object], max_steps: int, echo: Echo = None) -> Run:
        """Starts afresh, and does `action`, which makes objects and calls methods."""
        state = self.state
        state |= self.code.statics
        state["steps"] = self.max_steps = max_steps
        self.console.start(echo)
        exception = error = None
        with deep_recursion():
            try:
                action()
            except _ENDINGS as thrown:
                exception, error = self._explain(thrown)
        counts = state["loads"], state["stores"], max_steps - state["steps"]
        output = self.console.output
        state |= self.code.statics
        self.console.start(None)
        self.heap.empty()
        return Run(output, exception, error, *counts)

    def _load_slot(self, memory: list[object], slot: int) -> object:
        self.state["loads"] += 1
        return memory[slot]

    def _out_of_steps(self) -> None:
        raise runtime.LimitReached(f"the run is past the limit of {self.max_steps:,} steps")

    def _pay(self, size: int) -> None:
        self.state["steps"] -= size // BYTES_PER_STEP
        if self.state["steps"] < 0:
            self._out_of_steps()

    def _explain(self, thrown: BaseException) -> tuple[str | None, Diagnostic]:
        files = self.code.files
        calls = [(code, line) for code, line in _unwound(thrown) if code.co_filename in files]
        if isinstance(thrown, runtime.LimitReached | MemoryError):
            exception, message = None, f"stopped: {str(thrown) or 'the run is out of memory'}"
        else:
            exception, detail = _EXCEPTIONS.get(type(thrown), (str(thrown), ""))
            message = f"java.lang.{exception}{detail}"
            in_initialiser = any(code.co_name.startswith(INITIALISER_PREFIX) for code, _ in calls)
            if in_initialiser and exception.endswith("Exception"):
                exception = "ExceptionInInitializerError"
                message = f"java.lang.{exception}, caused by {message}"
        line = next((files[code.co_filename][at - 1].origin.line for code, at in calls), 1)
        source = self.program.source
        return exception, source.diagnostic(source.code_start(line), message)


def _unwound(thrown: BaseException) -> list[tuple[CodeType, int]]:
    """The code and line of each call that was open, the innermost first.

    It frees the calls one by one, where Python would recurse.
    """
    chain: list[TracebackType] = []
    link, thrown.__traceback__ = thrown.__traceback__, None
    while link:
        chain.append(link)
        link = link.tb_next
        chain[-1].tb_next = None
    calls = []
    while chain:
        link = chain.pop()
        code = link.tb_frame.f_code
        calls.append((code, link.tb_lineno or code.co_firstlineno))
    return calls
