"""Finds the objects that a method makes and never needs.

An allocator may drop such an assignment. The prover pairs allocations by counting them, so it
has to leave these out of the count.
"""

from grammar import tree
from grammar.symbols import LOCAL, Variable
from validator.memory import is_memory_call, number_in
from validator.proof.skeleton import Place, written_place, written_value


def unused_allocations(method: tree.Method, boldly: bool) -> set[tree.Expression]:
    """`boldly` supposes that dead reads of fields, and dead writes of parameters, are dropped too.

    A wrong guess can make a proof fail, but never succeed.
    """
    analysis = _Needed(boldly)
    while analysis.changed:
        analysis.changed = False
        analysis.before(method.body, 0)
    return {node for node, is_needed in analysis.allocations.items() if not is_needed}


class _Needed:
    """Backward: a place is needed if an event reads it, or an assignment to a needed place."""

    def __init__(self, boldly: bool) -> None:
        self.boldly = boldly
        self.bits: dict[Place, int] = {}
        self.heads: dict[tree.Statement, int] = {}
        self.allocations: dict[tree.Expression, bool] = {}
        self.changed = True

    def _bit(self, place: Place) -> int:
        return 1 << self.bits.setdefault(place, len(self.bits))

    def before(self, node: tree.Statement | None, needed: int) -> int:
        if node is None:
            return needed
        if type(node) is tree.Block:
            for statement in reversed(node.statements):
                needed = self.before(statement, needed)
            return needed
        if type(node) is tree.If:
            needed = self.before(node.then, needed) | self.before(node.otherwise, needed)
        elif type(node) is tree.While or type(node) is tree.For:
            head = needed | self.heads.get(node, 0) | self._reads(tree.expressions_of(node), True)
            self.heads[node] = head | self.before(node.body, self.before(node.update, head))
            self.changed |= self.heads[node] != head
            return self.before(node.initial, self.heads[node])
        place = written_place(node)
        if place is None:
            return needed | self._reads(tree.expressions_of(node), True)
        bit = self._bit(place)
        is_parameter = type(place) is Variable and place.kind != LOCAL
        is_needed = bool(needed & bit) or (is_parameter and not self.boldly)
        return needed & ~bit | self._reads([written_value(node)], is_needed)

    def _reads(self, expressions: list[tree.Expression], is_needed: bool) -> int:
        """The places that these read, if their result is needed or they do more than compute."""
        nodes = list(expressions)
        reads = 0
        for node in nodes:
            if type(node) is tree.Call and is_memory_call(node):
                reads |= self._bit(number_in(node))
                continue
            nodes += tree.operands(node)
            if type(node) is tree.Name and node.variable:
                reads |= self._bit(node.variable)
            elif type(node) is tree.FieldAccess:
                is_needed |= not self.boldly and type(node.receiver) is not tree.This
            elif type(node) is tree.Call:
                is_needed |= node.method is not None
            elif type(node) is tree.ArrayAccess:
                is_needed = True
        for node in nodes:
            if type(node) is tree.NewObject or type(node) is tree.NewArray:
                self.allocations[node] = is_needed
        return reads if is_needed else 0
