"""Gives an output its verdict: parses it, proves it, and runs both sides.

`wrong` needs evidence: a fault that the prover is certain of, runs that differ, or a witness.
Where the proof only lost its way and no such evidence turns up, the verdict is `unproved`.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from grammar import tree
from grammar.checker import check_source
from grammar.diagnostics import Diagnostic, FriendTJError
from grammar.header import register_limit
from grammar.parser import parse
from grammar.symbols import MethodSymbol
from validator.execution.limits import MAX_PROVED_STEPS, MAX_STEPS, allowance
from validator.execution.machine import Machine, Run
from validator.memory import check_memory, check_package, slots_of
from validator.proof import kinds
from validator.proof.faults import Fault, fault_at
from validator.proof.form import registers_of
from validator.proof.program import explained, prove, read_target
from validator.results import INVALID, PROVED, UNPROVED, WRONG, Result, failure

# Where the verdict is settled, a witness only illustrates a fault, and gets less effort.
_ILLUSTRATED = (*kinds.WRONG_VALUES, kinds.BOXES_COMPARED)
_MOST_ILLUSTRATIONS = 3
_MOST_THOROUGH = 50  # methods; in a huge program the rest get less too


class Rules(NamedTuple):
    k: int | None = None
    memory: str = "auto"
    allow_unproved: bool = False
    exact: bool = False
    max_steps: int | None = None
    package: str | None = None  # of the `Memory` class; None allows any
    brief: bool = False  # once a fault is certain, run nothing: for those who need only its kind


def check(
    source: str,
    target: str,
    *,
    expected: str | None = None,
    k: int | None = None,
    memory: str = "auto",
    allow_unproved: bool = False,
    exact: bool = False,
    max_steps: int | None = None,
    package: str | None = None,
    name: str = "<source>",
    target_name: str = "<target>",
) -> Result:
    """Judges the text of a target against the text of its source, and of an expected target.

    Bad input is a verdict, not an exception. `k` overrides the source's header.
    """
    check_memory(memory)
    if package is not None:
        check_package(package)
    if exact and expected is None:
        raise ValueError("exact works with an expected target")
    try:
        judge = Judge(source, name, Rules(k, memory, allow_unproved, exact, max_steps, package))
    except FriendTJError as error:
        return failure(name, INVALID, *error.diagnostics)
    return judge.judge(name, target, target_name, expected, "<expected>")


class Judge:
    """Judges outputs for one source. Raises `FriendTJError` if the source is invalid."""

    def __init__(self, text: str, file: str, rules: Rules) -> None:
        self.source = check_source(parse(text, file))
        self.k = register_limit(self.source, rules.k)
        self.rules = rules
        self._runs: dict[int, Run] = {}

    def judge(
        self, name: str, text: str, file: str, expected: str | None = None, expected_file: str = ""
    ) -> Result:
        try:
            target = read_target(text, file)
        except FriendTJError as error:
            return failure(name, WRONG, *explained(error, self.source, text, self.k))
        result = self._verdict(name, target)
        if expected is None:
            return result
        from validator.expected import compare_with_expected

        return compare_with_expected(result, target, expected, expected_file, self.rules.exact)

    @cached_property
    def _machine(self) -> Machine:
        return Machine(self.source, shared=False)

    def _source_run(self, limit: int) -> Run:
        """A class's outputs share one source, so its run is kept."""
        if limit not in self._runs:
            self._runs[limit] = self._machine.run_main(limit)
        return self._runs[limit]

    def _verdict(self, name: str, target: tree.Program) -> Result:
        rules = self.rules
        faults = [*self._package_faults(target), *prove(self.source, target, self.k, rules.memory)]
        certain = [fault for fault in faults if fault.certain]
        registers = max(len(registers_of(method)) for method in target.methods)
        result = Result(name, WRONG, False, (), registers, slots_of(target))
        if certain and rules.brief:
            return result.noting(*(fault.diagnostic for fault in certain))
        machine = Machine(target, rules.memory == "shared")
        if certain:
            faults = self._illustrated(certain, machine)
        is_wrong = bool(certain)
        wanted, found = self._run_both(machine, MAX_PROVED_STEPS)
        if faults and not is_wrong:
            faults = self._with_witness(faults, machine)
            is_wrong = faults[0].certain
            if not is_wrong and wanted.cut_short and wanted.agrees_with(found):
                wanted, found = self._run_both(machine, MAX_STEPS)

        diagnostics = [fault.diagnostic for fault in faults]
        # Without a proof, a target must also end if its source does.
        if not wanted.agrees_with(found) or (faults and found.cut_short and not wanted.cut_short):
            from validator.differences import run_difference

            is_wrong = True
            diagnostics.append(run_difference(machine, wanted, found))
        verdict = WRONG if is_wrong else UNPROVED if faults else PROVED
        if not is_wrong:
            severity = "note" if rules.allow_unproved else "error"
            diagnostics = [item._replace(severity=severity) for item in diagnostics]
            diagnostics += _unfinished(wanted, found)
        return result._replace(
            verdict=verdict,
            passed=verdict == PROVED or (verdict == UNPROVED and rules.allow_unproved),
            diagnostics=tuple(diagnostics),
            loads=found.loads,
            stores=found.stores,
        )

    def _package_faults(self, target: tree.Program) -> Iterator[Fault]:
        wanted = self.rules.package
        for line in target.imports:
            if wanted and line.package != wanted:
                yield fault_at(kinds.WRONG_PACKAGE, line.children[2], package=wanted)

    def _run_both(self, target: Machine, default_limit: int) -> tuple[Run, Run]:
        limit = self.rules.max_steps or default_limit
        wanted = self._source_run(limit)
        if wanted.exception or not wanted.error:
            limit = allowance(wanted.steps)
        return wanted, target.run_main(limit)

    def _with_witness(self, faults: list[Fault], target: Machine) -> list[Fault]:
        """The first fault that a call shows to be real comes first, and is now certain."""
        for number, fault in enumerate(faults):
            if shown := self._witnessed(fault, target, thorough=number < _MOST_THOROUGH):
                return [shown, *(other for other in faults if other is not fault)]
        return faults

    def _illustrated(self, faults: list[Fault], target: Machine) -> list[Fault]:
        shown = (
            self._witnessed(fault, target, thorough=False)
            if fault.kind in _ILLUSTRATED and number < _MOST_ILLUSTRATIONS
            else None
            for number, fault in enumerate(faults)
        )
        return [better or fault for better, fault in zip(shown, faults, strict=True)]

    def _witnessed(self, fault: Fault, target: Machine, thorough: bool) -> Fault | None:
        from validator.witness.search import find_witness

        for method in self._reaching(fault, target.program):
            if witness := find_witness(self._machine, target, method, thorough):
                return fault.shown_by(witness)
        return None

    def _reaching(self, fault: Fault, target: tree.Program) -> Iterator[MethodSymbol]:
        """What to call in order to run the faulty code: for an initialiser, a constructor."""
        if not fault.method:
            for node in target.classes:
                if node.line <= fault.at.line <= node.get_last_leaf().line:
                    yield from self.source.symbols[node.symbol.name].constructors
        elif not _is_told_by_the_runs(fault.method):
            yield fault.method.symbol


def _is_told_by_the_runs(method: tree.Method) -> bool:
    """Whether this is a `main` that never looks at its arguments."""
    if not method.is_main:
        return False
    given = method.parameters[0].variable
    return all(getattr(node, "variable", None) is not given for node in tree.walk(method.body))


def _unfinished(wanted: Run, found: Run) -> Iterator[Diagnostic]:
    if stop := found.error if found.cut_short else wanted.error if wanted.cut_short else None:
        message = f"the runs agree as far as they went ({stop.message})"
        yield stop._replace(message=message, severity="note")
