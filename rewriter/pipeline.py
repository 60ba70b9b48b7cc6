"""Source to target: parse, check, allocate, apply the memory rules, print, and prove."""

from typing import NamedTuple

from grammar import tree
from grammar.checker import check_source
from grammar.course import in_course_scope
from grammar.diagnostics import Diagnostic, FriendTJError, plural, shorten
from grammar.header import register_limit
from grammar.limits import collection_paused, deep_recursion
from grammar.parser import parse
from rewriter.allocation import memory_rules
from rewriter.allocation.allocators import ALLOCATORS, DEFAULT
from rewriter.allocation.analysis import Placement, analyse
from rewriter.allocation.memory_rules import Obstacle, Plan
from rewriter.options import Options
from rewriter.printing.printer import print_target
from rewriter.printing.size import size_note
from validator.proof.program import prove_text


class MethodAllocation(NamedTuple):
    """One method's allocation.

    `placement` gives each local the places of its live ranges, such as `("r1", "slot 0")`.
    `slots` is the size of the `alloca`, of which `padding` are only there for callers.
    `is_optimal` says whether the optimal allocator proved it; with any other it is None.
    """

    name: str
    line: int
    placement: dict[str, tuple[str, ...]]
    slots: int
    padding: int
    spilled: tuple[str, ...]
    is_optimal: bool | None


class Rewrite(NamedTuple):
    """A proved target. It is `guarded` if it needs our `Memory` class; the first note says why."""

    text: str
    k: int
    methods: list[MethodAllocation]
    guarded: bool
    notes: list[Diagnostic]

    @property
    def slots(self) -> int:
        """The course's Spills figure."""
        return sum(method.slots for method in self.methods)


def rewrite(
    text: str,
    *,
    k: int | None = None,
    memory: str = "auto",
    package: str = "a5",
    allocator: str = DEFAULT,
    optimise: bool = False,
    name: str = "<input>",
) -> Rewrite:
    """Rewrites a friendTJ source as a friendTJMem target, and proves the result.

    `k` overrides the header, and `name` is the file name in diagnostics. Raises `FriendTJError`
    for a source that is refused, and `ValueError` for a wrong option.
    """
    options = Options(k, memory, package, allocator, optimise).validated()
    with collection_paused():
        return Rewriter(check_source(parse(text, name))).rewrite(options)


class Rewriter:
    """A checked source with its analyses, which several rewrites can share.

    If it is `traced`, each placement has the `trace` of its allocator's steps.
    """

    def __init__(self, program: tree.Program, traced: bool = False) -> None:
        self.program = program
        with deep_recursion():
            self.analyses = analyse(program, traced)

    def plan(self, options: Options) -> Plan:
        k = register_limit(self.program, options.k)
        entry = ALLOCATORS[options.allocator]
        portable = options.memory != "frames"
        with deep_recursion():
            plan = memory_rules.plan(self.analyses, entry.allocate, k, portable)
            if options.optimise:
                from rewriter.optimiser.driver import optimising

                allocate = optimising(entry.allocate, in_course_scope(self.program))
                optimised = memory_rules.plan(self.analyses, allocate, k, portable)
                # Each method is no worse for -O, but the padding between them could be.
                plan = min(optimised, plan, key=lambda plan: plan.cost)
            if improve := entry.improve:
                plan = memory_rules.improved(plan, improve)
        return plan

    def rewrite(self, options: Options, plan: Plan | None = None) -> Rewrite:
        program = self.program
        plan = plan or self.plan(options)
        k = plan.placements[0].k
        notes = [self._explain(plan.obstacle, k, options)] if plan.obstacle else []
        notes += filter(None, [size_note(p, program.source) for p in plan.placements])
        text = print_target(program, plan, options.package)
        if faults := prove_text(program, text, k, options.memory):
            message = (
                "internal error: the result failed its own proof, so it was not written; "
                f"please report this bug with the source ({faults[0].diagnostic.message})"
            )
            raise program.source.error(0, message)
        methods = list(map(_describe, plan.placements, plan.sizes))
        return Rewrite(text, k, methods, plan.obstacle is not None, notes)

    def _explain(self, obstacle: Obstacle, k: int, options: Options) -> Diagnostic:
        """The note for a guarded output. With `--memory shared`, raises it as an error."""
        names = ", ".join(f"`{n}`" if n else "an operand" for n in obstacle.variables[:12])
        names += ", ..." if len(obstacle.variables) > 12 else ""
        remedy = f"k = {obstacle.enough} would do"
        if obstacle.enough is None:
            remedy = "no k would do"
        if options.allocator != DEFAULT:
            remedy += f" for the {options.allocator} allocator"
        cause = (
            f"{names} must outlive the call `{shorten(tree.text_of(obstacle.call))}`, but with "
            f"{plural(k, 'register')} a value waits in a slot, which the course's shared Memory "
            f"loses at a call; {remedy}"
        )
        source, offset = self.program.source, obstacle.call.start
        if options.memory == "shared":
            raise FriendTJError(source.diagnostic(offset, cause))
        cause += ". This output needs the Memory class from `friendtj runtime`"
        return source.diagnostic(offset, cause, "note")


def place_name(colour: int, k: int) -> str:
    return f"r{colour + 1}" if colour < k else f"slot {colour - k}"


def _describe(placement: Placement, size: int) -> MethodAllocation:
    colours, k = placement.colours, placement.k
    places: dict[str, dict[int, None]] = {}
    function = placement.analysis.function
    for name in function.local_names:
        if variable := function.origin(name):
            places.setdefault(variable, {})[colours[name]] = None
    return MethodAllocation(
        name=function.name,
        line=placement.analysis.method.name.line,
        placement={name: tuple([place_name(c, k) for c in used]) for name, used in places.items()},
        slots=size,
        padding=size - placement.slots,
        spilled=tuple(name for name, used in places.items() if max(used) >= k),
        is_optimal=placement.is_optimal,
    )
