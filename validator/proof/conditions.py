"""Lowers conditions, and the operators that choose: `&&`, `||` and `?:`."""

from abc import ABC, abstractmethod

from grammar import tree
from grammar.types import BOOLEAN, Type
from validator.proof.building import Builder, Outcomes
from validator.proof.code import Block, Constant, Op, Syntax, Unit
from validator.proof.hidden import Hidden

Arm = tree.Expression | bool


def _as_choice(node: tree.Expression) -> tuple[tree.Expression, Arm, Arm] | None:
    """`a && b` is `a ? b : false`, and `a || b` is `a ? true : b`."""
    if type(node) is tree.Conditional:
        return node.condition, node.then, node.otherwise
    if type(node) is tree.Binary and node.operator == "&&":
        return node.left, node.right, False
    if type(node) is tree.Binary and node.operator == "||":
        return node.left, True, node.right
    return None


class ConditionLowering(Builder, ABC):
    def __init__(self, unit: Unit, hidden: Hidden, jumping: bool) -> None:
        super().__init__(unit, hidden)
        self.jumping = jumping
        self.decided: dict[tree.Expression, Outcomes] = {}
        self.tested: Op = self.this  # the condition of the latest branch

    @abstractmethod
    def value_as(self, wanted: Type, node: tree.Expression) -> Op: ...

    def fork(self, condition: tree.Expression, node: Syntax) -> list[Block]:
        """Returns the block for true and the one for false, neither of them started."""
        condition = tree.unparenthesised(condition)
        if type(condition) is tree.Unary:
            return self.fork(condition.operand, node)[::-1]
        if self.jumping and (choice := _as_choice(condition)):
            return self._jumps(*choice, node)
        self.tested = self.value_as(BOOLEAN, condition)
        return self.branch(self.tested, self._outcomes(condition), node)

    def _jumps(
        self, condition: tree.Expression, then: Arm, otherwise: Arm, node: Syntax
    ) -> list[Block]:
        ends = [self.label(node), self.label(node)]
        for block, arm in zip(self.fork(condition, node), (then, otherwise), strict=True):
            self.start(block)
            if isinstance(arm, bool):
                self.jump(ends[0 if arm else 1])
                continue
            for outcome, end in zip(self.fork(arm, node), ends, strict=True):
                self.start(outcome)
                self.jump(end)
        return ends

    def choose(self, node: tree.Binary | tree.Conditional) -> Op:
        choice = _as_choice(node)
        assert choice
        condition, *arms = choice
        early = self.label(node)
        blocks = self.fork(condition, node)
        # Unless the ways part inside the condition, the join need not span a long chain of `&&`.
        join = early if self.jumping else self.label(node)
        values: list[Op] = []
        outcomes = []
        room, first = self.tested.room, len(self.code.blocks)
        for block, arm in zip(blocks, arms, strict=True):
            self.start(block)
            if isinstance(arm, bool):
                values.append(Constant(arm, BOOLEAN, node))
            else:
                values.append(self.value_as(node.static_type, arm))
            if block.is_reachable:
                outcomes.append(self._outcomes(arm))
            self.jump(join)
        self.decided[node] = any(o[0] for o in outcomes), any(o[1] for o in outcomes)
        if any(block.writes >> self.code.parameters.stop for block in self.code.blocks[first:]):
            self.code.assigns_in_arms = True
        return self.choice(join, room, values)

    def _outcomes(self, node: Arm) -> Outcomes:
        """As javac judges them, of an expression that has been lowered."""
        if isinstance(node, bool):
            return node, not node
        node = tree.unparenthesised(node)
        if type(node) is tree.Unary:
            return self._outcomes(node.operand)[::-1]
        return self.decided.get(node) or (node.constant is not False, node.constant is not True)
