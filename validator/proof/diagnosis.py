"""Says why an attempt failed.

From each pair of events that differ it goes back through the twins that fed them, and compares
those operation by operation. If all that it meets is alike but for some reads, a value is
misplaced. That is certainly wrong if the target is the source statement for statement. If anything
else differs, the target may only compute in another way.
"""

from grammar import tree
from grammar.types import OBJECT, Primitive, Type
from validator.proof import kinds
from validator.proof.attempt import Attempt
from validator.proof.code import HEAP, Block, Check, Op, Phi, Pure, Read, Syntax, Unset, Write, core
from validator.proof.equality import COMMUTATIVE
from validator.proof.faults import OUT_OF_STEP, Fault, fault_at, quoted, statement_of
from validator.proof.miscasts import miscast_fault, miscasts
from validator.proof.misreads import Misreads
from validator.proof.twins import Twins, origin

_READS_TRACED = 10
_MOST_TERMS = 16

Differences = list[tuple[Op | None, Op | None]]


class Diagnosis:
    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.twins = Twins(attempt)
        self.wrong_reads: list[tuple[Read, Read]] = []
        self.unlike: Differences = []
        self.unconverted: Differences = []  # twins that differ only in a conversion
        self.temporaries: Differences = []  # where a register stands for a part of an expression
        self.variables: dict[Op, Read] = {}  # for a read of the target, that of the source
        self.visited: set[Op] = set()
        self.work: list[tuple[Op, Op]] = []

    def fault(self) -> Fault:
        lockstep = self.attempt.lockstep
        bad_casts = miscasts(self.attempt)
        self._search()
        misreads = Misreads(self.twins, {b: a for a, b in self.wrong_reads})
        faults = [] if lockstep.parting else self._misplacements(misreads)
        if faults and (bad_casts or not self.unlike):
            fault = min(faults, key=_rank)
            if bad_casts or (self.twins.are_in_step and not self.temporaries):
                return fault
            return fault._replace(clauses=(*fault.clauses, OUT_OF_STEP)).doubted()
        if bad_casts:
            return misreads.with_unread(miscast_fault(bad_casts[0], self.variables, self.twins))
        if lockstep.parting:
            return _parting_fault(*lockstep.parting, self.attempt).doubted()
        differences = self.unlike or self.unconverted or self.temporaries
        first = min(
            differences or [*lockstep.strays, *self.attempt.failures],
            key=lambda pair: (not pair[1], pair[1] and pair[1].node.start),
        )
        fault = self._difference(*first).doubted()
        return misreads.with_unread(fault) if first in self.temporaries else fault

    def _search(self) -> None:
        lockstep = self.attempt.lockstep
        self.work += self.attempt.failures
        suspects = set()
        for wanted, found in lockstep.strays:
            for op in (wanted, found):
                if isinstance(op, Check):  # a wrong operand can make or unmake one
                    suspects.add(statement_of(op.node))
                elif op:
                    self.unlike.append((wanted, found))
        if suspects:
            pairs = [(self.twins.of.get(op), op) for op in self.attempt.target.ops()]
            for a, b in (*pairs, *lockstep.goals):
                if a and not suspects.isdisjoint(map(statement_of, (a.node, b.node))):
                    self.work.append((a, b))
        for a, b in self.work:
            self._compare_operands(a, b)

    def _compare_operands(self, a: Op, b: Op) -> None:
        if b in self.visited:
            return
        self.visited.add(b)
        pairs = list(zip(a.operands, b.operands, strict=True))
        if type(a) is Pure and a.label[0] in COMMUTATIVE:
            swapped = list(zip(a.operands, b.operands[::-1], strict=True))
            pairs = swapped if self.twins.granting.hold(swapped.copy()) else pairs
        wrong = len(self.wrong_reads)
        for x, y in pairs:
            self._compare(core(x), core(y), (a, b))
        if len(self.wrong_reads) > wrong and type(a) is Pure and self._is_regrouped(a, b):
            self.unlike.append((a, b))

    def _compare(self, a: Op, b: Op, users: tuple[Op, Op]) -> None:
        if type(b) is Read and type(a) is not Read:
            self._compare_hoisted(a, b.source, users)
        elif type(a) is Read and type(b) is Read:
            self.variables[b] = a
            if self.twins.granting.same(a, b):
                self._follow(a, b)
            elif self._are_allocated(a, b):
                self.wrong_reads.append((a, b))
            else:
                self.unlike.append(users)
        elif _are_alike(a, b):
            self.work.append((a, b))
        elif not self.attempt.equality.same(a, b):
            is_operation = type(a) is Pure and type(b) is Pure and a.operands and b.operands
            self.unlike.append((a, b) if is_operation else users)

    def _compare_hoisted(self, a: Op, write: Op, users: tuple[Op, Op]) -> None:
        """A target may take a part of an expression out, into a statement or an `if` of its own."""
        write, lockstep = origin(write), self.attempt.lockstep
        if self.attempt.equality.same(a, write):
            return
        if type(a) is Phi and type(write) is Phi and lockstep.joins.get(a.block) is write.block:
            for arm, value in zip(lockstep.inputs(a), lockstep.inputs(write), strict=True):
                self._compare_hoisted(core(arm), value, users)
        elif (
            type(write) is Write
            and write not in self.twins.of
            and _are_alike(a, core(write.operands[0]))
        ):
            self.work.append((a, core(write.operands[0])))
        else:
            self.temporaries.append(users)

    def _are_allocated(self, a: Read, b: Read) -> bool:
        """Whether an allocator chose what `b` reads: it leaves parameters and the heap alone."""
        fixed = (HEAP, *self.attempt.source.parameters)
        return a.place == b.place != HEAP or (a.place not in fixed and b.place not in fixed)

    def _follow(self, a: Read, b: Read) -> None:
        """Goes on to the computations that a read sees, if it sees the right ones go wrong."""
        work = [] if self.attempt.equality.same(a, b) else [b.source]
        for op in map(origin, work):
            if type(op) is Phi and op not in self.visited:
                self.visited.add(op)
                work += self.attempt.lockstep.inputs(op)
            elif op in self.twins.of:
                self.work.append((self.twins.of[op], op))

    def _is_regrouped(self, a: Op, b: Op) -> bool:
        """Whether two sums, or two products, have the same terms in another order."""
        wanted, found = _terms(a), _terms(b)
        for sign, term in found:
            same = (t for t in wanted if t[0] == sign and self.twins.granting.same(t[1], term))
            if not (match := next(same, None)):
                return False
            wanted.remove(match)
        return len(found) > 1 and not wanted

    def _misplacements(self, misreads: Misreads) -> list[Fault]:
        faults = []
        for variable, read in sorted(self.wrong_reads, key=_position)[:_READS_TRACED]:
            trail = misreads.trace(variable, read)
            if trail is None:
                write = origin(read.source)
                if write in self.twins.of:
                    self.unconverted.append((self.twins.of[write], write))
                continue
            want, seen = origin(trail.wants[-1]), origin(trail.seen)
            added: Op | None = seen if type(seen) is Write and seen not in self.twins.of else None
            dropped = want if type(want) is Write and want not in self.twins.of else None
            if added and (type(added.root) is Unset or misreads.is_of_use(added)):
                added = None
            elif seen in self.attempt.target.arguments and misreads.is_unasked(trail.seen):
                added = trail.seen
            if dropped and misreads.holders(trail):
                dropped = None
            if added or dropped:
                self.unlike.append((dropped, added))
            else:
                faults.append(misreads.fault(variable, trail))
        return faults

    def _difference(self, wanted: Op | None, found: Op | None) -> Fault:
        if wanted is None:
            assert found
            return fault_at(kinds.OTHER_CODE, found.node, "added", code=quoted(found.node))
        facts = _about(wanted.node)
        if found is None:
            return fault_at(kinds.OTHER_CODE, self.attempt.target.unit.name, "dropped", **facts)
        code = quoted(found.node)
        if compared := _compared_as_boxes(wanted, found):
            return fault_at(kinds.BOXES_COMPARED, found.node, code=code, type=compared)
        is_heap_read = type(found) is Pure and wanted.label == found.label and _reads_heap(found)
        clauses = ["other time" if is_heap_read else "unlike"]
        if (wanted, found) in self.unconverted:
            clauses.append("other type")
            facts |= {"wanted": wanted.root.type, "found": found.root.type}
        return fault_at(kinds.OTHER_CODE, found.node, *clauses, code=code, **facts)


def _reads_heap(op: Op) -> bool:
    return any(type(operand) is Read and operand.place == HEAP for operand in op.operands)


def _rank(fault: Fault) -> tuple[bool, bool]:
    """An empty place tells the most, and then a clobber."""
    return "unset" not in fault.clauses, fault.kind == kinds.WRONG_PLACE


def _position(pair: tuple[Read, Read]) -> int:
    return pair[1].node.start


def _about(source: Syntax) -> dict[str, object]:
    return {"source_code": quoted(source), "source_line": source.line}


def _are_alike(a: Op, b: Op) -> bool:
    return type(a) is type(b) and len(a.operands) == len(b.operands) and a.label == b.label


def _terms(op: Op) -> list[tuple[int, Op]]:
    """The terms of a sum with their signs, or the factors of a product."""
    operators = ("+", "-") if op.label[0] in ("+", "-") else op.label[:1]
    terms, work = [], [(1, op)]
    for sign, term in work:
        root = term.root
        is_part = type(root) is Pure and len(root.operands) == 2 and root.label[0] in operators
        if is_part and root.label[0] in ("-", *COMMUTATIVE) and len(work) < 2 * _MOST_TERMS:
            left, right = root.operands
            work += [(sign, left), (-sign if root.label[0] == "-" else sign, right)]
        else:
            terms.append((sign, term))
    return terms


def _compared_as_boxes(wanted: Op, found: Op) -> Type | None:
    """The type that the source compares, if the target compares references there."""
    a, b = wanted.node, found.node
    if type(a) is not tree.Binary or type(b) is not tree.Binary or a.operator != b.operator:
        return None
    return (
        a.operand_type if b.operand_type is OBJECT and type(a.operand_type) is Primitive else None
    )


def _parting_fault(a: Block, b: Block, attempt: Attempt) -> Fault:
    wanted, found = _ending(a), _ending(b)
    if found and not wanted:
        return fault_at(kinds.OTHER_SHAPE, found, "added", code=quoted(found))
    wanted = wanted or (a.successors or [a])[0].node
    place = found or attempt.target.unit.name
    return fault_at(kinds.OTHER_SHAPE, place, "unmatched", **_about(wanted))


def _ending(block: Block) -> Syntax | None:
    """The branch, jump, return or loop that a block ends in, if the text shows one."""
    if block.test:
        return block.test.node
    if not block.successors:
        node = block.ops[-1].node
        return node if type(node) is tree.Return else None
    is_entry = block.successors[0].is_head and block.way == 0
    return block.successors[0].node if is_entry else block.exit
