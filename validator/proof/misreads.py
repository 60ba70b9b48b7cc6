"""Explains a read that sees the wrong value: what it sees, and where the right one went."""

from typing import NamedTuple

from validator.proof import kinds
from validator.proof.code import Op, Phi, Read, Unset, Write
from validator.proof.faults import Fault, fault_at
from validator.proof.twins import Twins, copied, origin, readers

_FURTHEST = 100  # writes of one place to look back over
_MOST_PATHS = 20


class Trail(NamedTuple):
    """A path on which `read` sees the write `seen`, and not the source's `want`.

    `read` is that of a move, if the move brought the wrong value. `destroyer` is the write that
    replaced the wanted value, if that was ever in the place.
    """

    want: Op
    seen: Op
    read: Read
    destroyer: Write | None


class Misreads:
    def __init__(self, twins: Twins) -> None:
        self.twins = twins
        self.same = twins.granting.same
        self.source, self.target = twins.attempt.source, twins.attempt.target
        self.lockstep = twins.attempt.lockstep
        self.readers = readers(self.source) + readers(self.target)
        self.times: dict[Op, int] = {}  # a clock that both sides share
        for a, b in self.lockstep.stretches:
            for block in a + b:
                self.times.update(dict.fromkeys([*block.phis, *block.ops], a[0].number))

    def trace(self, variable: Read, read: Read) -> Trail | None:
        """None if the read sees the right writes, and only their conversions differ."""
        name = self.source.name(variable.place)
        stack, visited = [(variable.source, read.source, read)], set()
        while stack:
            want, seen, read = stack.pop()
            want = origin(want)
            if (want, seen) in visited or self.same(want, seen):
                continue
            visited.add((want, seen))
            move = copied(seen)
            if self.twins.of.get(origin(seen)) is want:
                continue
            if destroyer := self._destroyer(want, seen):
                return Trail(want, seen, read, destroyer)
            if move and (self.readers[seen] == 1 or self.twins.variable_in(seen) == name):
                stack.append((want, move.source, move))
            elif paths := self._paths(want, seen):
                stack += [(a, b, read) for a, b in reversed(paths)]
            else:
                return Trail(want, seen, read, None)
        return None

    def _paths(self, want: Op, seen: Op) -> list[tuple[Op, Op]]:
        """The pairs on the ways into the later of the two, if that is a phi."""
        inputs, time = self.lockstep.inputs, self.times.get
        joins = self.lockstep.joins
        if type(want) is Phi and type(seen) is Phi and joins.get(want.block) is seen.block:
            return list(zip(inputs(want), inputs(seen), strict=True))
        if type(want) is Phi and time(want, -1) > time(seen, -1):
            return [(value, seen) for value in inputs(want)]
        return [(want, value) for value in inputs(seen)] if type(seen) is Phi else []

    def _destroyer(self, want: Op, seen: Op) -> Write | None:
        wanted = _on_some_path(want)
        for _ in range(_FURTHEST):
            if type(seen) is not Write:
                break
            held = _on_some_path(seen.previous)
            if any(self.same(a, b) for a in wanted for b in held):
                is_renewed = any(self.same(a, b) for a in wanted for b in _on_some_path(seen))
                return None if is_renewed else seen
            seen = seen.previous
        return None

    def _holder(self, trail: Trail) -> Write | None:
        """The write that put the wanted value elsewhere: best one that nothing reads."""
        here = trail.read.node.start
        holders = [
            op
            for op in self.target.ops()
            if type(op) is Write and op.place != trail.read.place and self.same(trail.want, op)
        ]
        return max(
            holders,
            key=lambda op: (not self.readers[op], op.node.start < here, op.node.start),
            default=None,
        )

    def fault(self, variable: Read, use: Read, trail: Trail) -> Fault:
        name, read = self.source.name(variable.place), trail.read
        holder, destroyer = self._holder(trail), trail.destroyer
        if holder and destroyer and destroyer.node.end < holder.node.end < read.node.start:
            destroyer = None  # it had been saved, and was brought back to another place
        culprit = destroyer or trail.seen
        other = self.twins.variable_in(culprit)
        value = {None: "another value", name: f"another value of `{name}`"}.get(other, f"`{other}`")
        facts: dict[str, object] = {"source_line": variable.node.line, "use": use.node.line}
        facts |= {"name": name, "other": other, "value": value, "cause": culprit.node.line}
        if destroyer:
            kind, clauses = self._kind_of_clobber(variable, destroyer), ["overwritten"]
        elif type(culprit) is Unset:
            kind, clauses = kinds.WRONG_PLACE, ["unset"]
        else:
            kind = kinds.WRONG_PLACE
            clauses = ["holds", "from"] if type(culprit) is Write else ["holds"]
        if read.node.line != use.node.line:
            clauses.append("passed on")
        if holder and not (destroyer and self.readers[holder]):
            clauses.append("elsewhere")
            facts |= {"holder": self.target.name(holder.place), "holder_line": holder.node.line}
        place = self.target.name(read.place)
        fault = fault_at(kind, read.node, "reads", *clauses, place=place, **facts)
        fault = fault._replace(variables=(name, other) if other else (name,))
        return fault.caused_by(culprit.node) if type(culprit) is Write else fault

    def _kind_of_clobber(self, variable: Read, destroyer: Write) -> str:
        twin = self.twins.of.get(destroyer)
        if twin is None:
            return kinds.CLOBBER
        if not self.readers[twin]:
            return kinds.DEAD_DEFINITION
        ops = list(self.source.ops())
        later = (op for op in ops[ops.index(twin) :] if isinstance(op, Read | Write))
        following = next((op for op in later if op.place == variable.place), None)
        is_earlier = variable.node.start < twin.node.end
        return kinds.BACK_EDGE if is_earlier and type(following) is not Read else kinds.CLOBBER


def _on_some_path(op: Op) -> list[Op]:
    """A value, and those that it is on some path."""
    found = [op]
    for value in found:
        if type(value.root) is Phi and len(found) < _MOST_PATHS:
            found += [x for x in value.root.operands if x not in found][:_MOST_PATHS]
    return found
