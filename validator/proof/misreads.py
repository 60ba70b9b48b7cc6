"""Explains a read that sees the wrong value: what it sees, and where the right one went."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from validator.proof import kinds
from validator.proof.code import Op, Phi, Read, Unset, Write, core
from validator.proof.faults import Fault, fault_at
from validator.proof.ssa import needed
from validator.proof.twins import Twins, copied, origin, users

_FURTHEST = 100  # writes of one place to look back over
_MOST_PATHS = 20
_MOST_HOLDERS = 3
_MOST_STEPS = 6  # of a trail that are kept


class Trail(NamedTuple):
    """A path on which a read sees the write `seen`, and not what the source's read sees.

    `wants` lead from the source's read back along that path, and `reads` from the target's back
    through the moves that brought it the wrong value.
    """

    wants: tuple[Op, ...]
    reads: tuple[Read, ...]
    seen: Op


class Misreads:
    """`wrong` has the target's reads that are known to see a wrong value, with the source's."""

    def __init__(self, twins: Twins, wrong: Mapping[Op, Read]) -> None:
        self.twins = twins
        self.wrong = wrong
        self.same = twins.granting.same
        self.source, self.target = twins.attempt.source, twins.attempt.target
        self.lockstep = twins.attempt.lockstep
        self.users = users(self.source) | users(self.target)
        self.needed = needed(self.target, *[b for a, b in twins.of.items() if a in twins.needed])
        self.times: dict[Op, int] = {}  # a clock that both sides share
        for a, b in self.lockstep.stretches:
            for block in a + b:
                self.times.update(dict.fromkeys([*block.phis, *block.ops], a[0].number))

    def trace(self, variable: Read, use: Read) -> Trail | None:
        """None if the read sees the right writes, and only their conversions differ."""
        stack, visited = [Trail((variable.source,), (use,), use.source)], set()
        while stack:
            wants, reads, seen = trail = stack.pop()
            want = origin(wants[-1])
            if (want, seen) in visited or self.same(wants[-1], seen):
                continue
            visited.add((want, seen))
            if self.twins.of.get(origin(seen)) is want or self.same(want, origin(seen)):
                if self.holders(trail, converted=True):
                    return trail
            elif (move := self._move_of(seen)) and self._was_meant_to_bring(want, seen):
                stack.append(Trail(wants, (*reads[-_MOST_STEPS:], move), move.source))
            elif not self._destroyer(want, seen) and (paths := self._paths(want, seen)):
                for a, b in reversed(paths):
                    stack.append(
                        Trail(wants if a is want else (*wants[-_MOST_STEPS:], a), reads, b)
                    )
            else:
                return trail
        return None

    def is_unasked(self, write: Op) -> bool:
        """Whether this copies a parameter where the source does not."""
        move = copied(write)
        return bool(move and not self._move_of(write) and write not in self.twins.of)

    def _move_of(self, write: Op) -> Read | None:
        """The read, if this write copies a register or a slot."""
        move = copied(write)
        return None if move and move.place in self.target.parameters else move

    def _was_meant_to_bring(self, want: Op, move: Op) -> bool:
        """If it brings the value on some path, or one that nothing wants, its own read is wrong."""
        if self._meet(want, move):
            return True
        is_wanted = any(
            self.same(variable, move) for variable in islice(self.wrong.values(), _FURTHEST)
        )
        return not is_wanted and not self.is_of_use(move)

    def _meet(self, want: Op, seen: Op) -> bool:
        """Whether they are the same on some path."""
        held = _on_some_path(seen)
        return any(self.same(a, b) for a in _on_some_path(want) for b in held)

    def is_of_use(self, write: Op) -> bool:
        """Whether some read is right to see what this wrote, directly or through moves."""
        work, seen = [write], {write}
        for op in work:
            for user in self.users.get(op, ()):
                if type(user) is Read and user not in self.wrong and user in self.needed:
                    return True
                if user not in seen:
                    seen.add(user)
                    work.append(user)
        return False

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
        """The write that replaced the wanted value in this place, if it was ever there."""
        for _ in range(_FURTHEST):
            if type(seen) is not Write:
                break
            if self._meet(want, seen.previous):
                return None if self._meet(want, seen) else seen
            seen = seen.previous
        return None

    def holders(self, trail: Trail, converted: bool = False) -> list[Write]:
        """The writes that put the wanted value elsewhere to no purpose, or else the latest."""
        read = trail.reads[-1]
        wants = list(trail.wants)
        if not converted:
            wants += [core(op.operands[0]) for op in map(origin, wants) if type(op) is Write]
            wants += map(origin, trail.wants)
        taken = (read.place, *self.target.parameters)
        others = [op for op in self.target.ops() if type(op) is Write and op.place not in taken]
        others.sort(key=lambda op: (op.node.end < read.node.start, op.node.end), reverse=True)
        holding = (op for op in others if any(self.same(want, op) for want in wants))
        found = list(islice(holding, _MOST_PATHS))
        idle = [op for op in found if op.previous.root is op.root or not self.is_of_use(op)]
        return sorted(idle[:_MOST_HOLDERS], key=lambda op: op.node.end) or found[:1]

    def fault(self, variable: Read, trail: Trail) -> Fault:
        name, read = self.source.name(variable.place), trail.reads[-1]
        holders, destroyer = (
            self.holders(trail),
            self._destroyer(origin(trail.wants[-1]), trail.seen),
        )
        if destroyer and any(destroyer.node.end < op.node.end < read.node.start for op in holders):
            destroyer = None  # it had been saved, and was brought back to another place
        culprit = destroyer or trail.seen
        other = self.twins.variable_in(culprit)
        value = {None: "another value", name: f"another value of `{name}`"}.get(other, f"`{other}`")
        facts: dict[str, object] = {"source_line": variable.node.line}
        facts |= {"name": name, "other": other, "value": value, "cause": culprit.node.line}
        if destroyer:
            kind, clauses = self._kind_of_clobber(variable, destroyer), ["overwritten"]
        elif type(culprit.root) is Unset and not copied(culprit):
            kind, clauses = kinds.WRONG_PLACE, ["unset"]
        else:
            kind = kinds.WRONG_PLACE
            clauses = ["holds", "from"] if type(culprit) is Write else ["holds"]
        if onward := [f"line {op.node.line}" for op in trail.reads[-2::-1]]:
            clauses.append("passed on")
            facts["onward"] = ", then ".join(onward)
        if holders and not (destroyer and self.is_of_use(holders[0])):
            first, *more = [(op.node.line, self.target.name(op.place)) for op in holders]
            clauses += ["elsewhere", *["and elsewhere"] * len(more[:1])]
            facts |= {"holder_line": first[0], "holder": first[1]}
            facts["more"] = ", ".join(f"line {line} in {place}" for line, place in more)
        place = self.target.name(read.place)
        fault = fault_at(kind, read.node, "reads", *clauses, place=place, **facts)
        fault = fault._replace(variables=(name, other) if other else (name,))
        return fault.caused_by(culprit.node) if type(culprit) is Write else fault

    def with_unread(self, fault: Fault) -> Fault:
        """Adds the last write before a fault that nothing reads, though the source needs it."""
        writes = [op for op in self.target.ops() if type(op) is Write and op not in self.users]
        for write in reversed(writes):
            is_needed = write not in self.twins.of or self.twins.of[write] in self.twins.needed
            if is_needed and type(write.root) is not Unset and write.node.line < fault.at.line:
                facts = {"unread_line": write.node.line, "unread": self.target.name(write.place)}
                return fault._replace(
                    clauses=(*fault.clauses, "unread"), facts={**fault.facts, **facts}
                )
        return fault

    def _kind_of_clobber(self, variable: Read, destroyer: Write) -> str:
        twin = self.twins.of.get(destroyer)
        if twin is None:
            return kinds.CLOBBER
        if twin not in self.users:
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
