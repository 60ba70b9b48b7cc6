"""Traces a difference between two events back to the read that first went wrong.

If a read sees the result of the right statement, and the value is still wrong, the cause lies in
that statement's own reads. Otherwise the read is the fault: its place was overwritten, or never
held the variable.
"""

from collections import deque
from collections.abc import Iterator

from grammar import tree
from grammar.symbols import simple_name
from validator.memory import number_in
from validator.proof import kinds
from validator.proof.faults import Fault, fault_at, quoted
from validator.proof.form import extra_register
from validator.proof.lockstep import Lockstep, Mismatch
from validator.proof.machine import Cause, Write
from validator.proof.skeleton import Place, Step, written_place, written_value
from validator.proof.twins import core, find_twins, operation
from validator.proof.values import UNSET

_MISMATCHES_TRACED = 10
_OVERWRITTEN, _MISPLACED, _UNLIKE = range(3)  # the findings, from the most telling


def _place_name(place: Place | None) -> str:
    return f"slot {place}" if isinstance(place, int) or place is None else place.name


def _read_name(node: tree.Expression) -> str:
    return f"slot {number_in(node)}" if type(node) is tree.Call else tree.text_of(node)


class Diagnosis:
    def __init__(self, target: tree.Program, steps: list[Step], lockstep: Lockstep) -> None:
        self.target = target
        self.lockstep = lockstep
        self.twins = find_twins(steps, lockstep)
        self.twins_of_source = {node: twin for twin, node in self.twins.items()}
        self.names: dict[int, str] = {}  # a variable of the source that holds each value
        for node, write in reversed(lockstep.source.writes.items()):
            self.names[write.value] = _place_name(written_place(node))
        for read, write in lockstep.source.seen.items():
            self.names.setdefault(write.value, _read_name(read))

    def fault(self) -> Fault:
        """The first fault that is certain, or else the first difference."""
        faults = []
        for mismatch in self.lockstep.mismatches[:_MISMATCHES_TRACED]:
            faults.append(self._explain(mismatch))
            if faults[-1].certain:
                return faults[-1]
            if not mismatch.alike:  # past here the two sides are out of step
                break
        miscasts = self.lockstep.target.miscasts
        return self._miscast(*miscasts[0]) if miscasts else faults[0]

    def _explain(self, mismatch: Mismatch) -> Fault:
        wanted, found = mismatch.source, mismatch.target
        if wanted and found:
            return self._trace(wanted, found) if mismatch.alike else self._unlike(wanted, found)
        if type(found) is tree.Assignment and found.name.variable:
            return extra_register(self.target, found, found.name.variable)
        if found:
            return fault_at(
                kinds.OTHER_CODE,
                self.target,
                found,
                f"the source has no {quoted(found)} here",
                False,
            )
        assert wanted
        line = wanted.line
        message = f"nothing here does what {quoted(wanted)} does on source line {line}"
        return fault_at(
            kinds.OTHER_CODE, self.target, self.lockstep.target.method.name, message, False
        )

    def _unlike(self, wanted: Cause, found: Cause) -> Fault:
        line = wanted.line
        message = f"{quoted(found)} does not match {quoted(wanted)} on source line {line}"
        return fault_at(kinds.OTHER_CODE, self.target, found, message, False)

    def _trace(self, wanted: Cause, found: Cause) -> Fault:
        findings: list[tuple[int, int, Fault]] = []
        queue, visited = deque([(wanted, found)]), {found}
        while queue:
            left, right = queue.popleft()
            reads, differs = self._wrong_reads(left, right)
            if differs or not reads:
                findings.append((_UNLIKE, right.start, self._unlike(left, right)))
            for variable, place in reads:
                for want, write, read in self._origins(variable, place):
                    if want.node and write.node and self.twins.get(write.node) is want.node:
                        if write.node not in visited:
                            visited.add(write.node)
                            queue.append((want.node, write.node))
                    else:
                        rank, fault = self._misread(variable, read, want, write)
                        findings.append((rank, read.start, fault))
        return min(findings)[2] if findings else self._unlike(wanted, found)

    def _wrong_reads(
        self, wanted: Cause, found: Cause
    ) -> tuple[list[tuple[tree.Expression, tree.Expression]], bool]:
        """The pairs of reads that see different values, and whether an operation differs too."""
        seen_a, seen_b = self.lockstep.source.seen, self.lockstep.target.seen
        pairs = list(zip(_parts(wanted), _parts(found), strict=False))
        reads, differs = [], False
        for outer_a, outer_b in pairs:
            a, b = core(outer_a), core(outer_b)
            if a in seen_a and b in seen_b:
                if seen_a[a].value != seen_b[b].value:
                    reads.append((a, b))
            elif operation(a) == operation(b) and b not in seen_b:
                pairs += zip(tree.operands(a), tree.operands(b), strict=False)
            elif a not in seen_a:
                differs = True
        return reads, differs

    def _origins(
        self, variable: tree.Expression, place: tree.Expression
    ) -> Iterator[tuple[Write, Write, tree.Expression]]:
        """For each path on which a read is wrong: the write it needs, and the one it sees.

        Last comes the read itself, or that of a move which brought the wrong value.
        """
        seen_a, seen_b = self.lockstep.source.seen, self.lockstep.target.seen
        stack = [(seen_a[variable], seen_b[place], place)]
        visited = set()
        while stack:
            want, write, read = stack.pop()
            if want.value == write.value or (want, write) in visited:
                continue
            visited.add((want, write))
            if want.inputs and write.inputs and want.time == write.time:
                stack += [(a, b, read) for a, b in zip(want.inputs, write.inputs, strict=True)]
            elif want.inputs and want.time > write.time:
                stack += [(a, write, read) for a in want.inputs]
            elif write.inputs and write.time > want.time:
                stack += [(want, b, read) for b in write.inputs]
            elif (copied := _copied(want)) in seen_a and want.node not in self.twins_of_source:
                stack.append((seen_a[copied], write, read))
            elif (
                (moved := _copied(write)) in seen_b
                and write.node not in self.twins
                and not self._destroyer(want, write)
            ):
                stack.append((want, seen_b[moved], moved))
            else:
                yield want, write, read

    def _destroyer(self, want: Write, write: Write) -> Write | None:
        """The write that replaced the wanted value in this place, if it was ever there."""
        destroyer = None
        while write.previous and write.time >= want.time:
            if not write.inputs:
                destroyer = write
            write = write.previous
            twin = self.twins.get(write.node) if write.node else None
            if write.value == want.value or (twin and twin is want.node):
                return destroyer
        return None

    def _misread(
        self, variable: tree.Expression, read: tree.Expression, want: Write, write: Write
    ) -> tuple[int, Fault]:
        name = _read_name(variable)
        start = f"line {read.line} reads {_read_name(read)} for `{name}`, but "
        destroyer = self._destroyer(want, write)
        culprit = destroyer or write
        held = self._variable_in(culprit)
        if want.node and culprit.node and not culprit.inputs and held is None and not destroyer:
            return _UNLIKE, self._unlike(want.node, culprit.node)
        value = "another value" if held is None else f"`{held}`"
        if held == name:
            value = f"another value of `{name}`"
        if destroyer and destroyer.node:
            message = (
                f"line {destroyer.node.line} put {value} there while `{name}` was live "
                f"(source line {variable.line} still needs it)"
            )
            return _OVERWRITTEN, self._blame(
                kinds.CLOBBER, read, start + message, destroyer, held is not None
            )._replace(variables=(name, held or name))
        if write.value == UNSET:
            message = "on some path nothing was put there"
        elif write.node and not write.inputs:
            message = f"it holds {value}, from line {write.node.line}"
        else:
            message = f"it holds {value}"
        if want.node and not want.inputs:
            twin = self.twins_of_source.get(want.node)
            if twin:
                place = _place_name(written_place(twin))
                message += f"; line {twin.line} put `{name}` in {place}"
            else:
                line = want.node.line
                message += f"; nothing does what {quoted(want.node)} does on source line {line}"
        return _MISPLACED, self._blame(
            kinds.WRONG_PLACE, read, start + message, write, not self._alike(want, write)
        )

    def _alike(self, a: Write, b: Write) -> bool:
        """Whether these are new objects of one class, which the target may have made in turn."""
        values = self.lockstep.values
        both_new = a.time == b.time and {a.value, b.value} <= values.objects
        return both_new and values.types[a.value] == values.types[b.value]

    def _blame(
        self, kind: str, read: tree.Expression, message: str, write: Write, certain: bool
    ) -> Fault:
        diagnostic = self.target.source.diagnostic(read.start, message)
        is_statement = write.node and not write.inputs
        line = write.node.line if write.node and is_statement else None
        return Fault(diagnostic._replace(cause_line=line, kind=kind), certain)

    def _variable_in(self, write: Write) -> str | None:
        twin = self.twins.get(write.node) if write.node and not write.inputs else None
        return _place_name(written_place(twin)) if twin else self.names.get(write.value)

    def _miscast(self, cast: tree.Cast, value: int) -> Fault:
        read, wanted = core(cast.operand), simple_name(cast.static_type)
        found = simple_name(self.lockstep.values.types[value])
        write = self.lockstep.target.seen.get(read)
        message = f"line {cast.line} casts {_read_name(read)} to `{wanted}`, but "
        if value == UNSET:
            message += "on some path nothing was put there"
        elif write and write.node and not write.inputs:
            message += f"line {write.node.line} put a value of type `{found}` there"
        elif found == "Object":
            message += "on some path it holds a value of another type"
        else:
            message += f"it holds a value of type `{found}`"
        if (found, wanted) == ("int", "float"):
            message += "; cast it to `int`, or widen it first with `((Integer) r).floatValue()`"
        return (
            self._blame(kinds.BAD_CAST, read, message, write, True)
            if write
            else fault_at(kinds.BAD_CAST, self.target, cast, message)
        )


def _parts(cause: Cause) -> list[tree.Expression]:
    if isinstance(cause, tree.Expression):
        return [cause]
    if written_place(cause) is not None:
        return [written_value(cause)]
    return tree.expressions_of(cause)


def _copied(write: Write) -> tree.Expression | None:
    return core(written_value(write.node)) if write.node and not write.inputs else None
