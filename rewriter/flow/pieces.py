"""Turns a statement's expression into an instruction, and the pieces that go beside it."""

from collections.abc import Callable

from grammar import tree
from grammar.symbols import LOCAL
from rewriter.flow.expressions import Expressions, assign, written_variable
from rewriter.flow.hidden_calls import HiddenCalls
from rewriter.flow.instructions import IfGoto, Instruction, spelled
from rewriter.flow.values import Op, Var

Build = Callable[[Expressions, tree.Expression], Instruction]


class Pieces:
    """For one method, whose labels and temporaries it names."""

    def __init__(self, hidden: HiddenCalls, for_target: bool) -> None:
        self.expressions = Expressions(hidden, inline_constants=for_target)
        self.for_target = for_target
        self.temporaries: dict[tree.Expression, str] = {}
        self.labels = 0

    def lower(
        self, root: tree.Expression, build: Build, has_after: bool = False
    ) -> tuple[list[Instruction], Instruction, list[Instruction]]:
        """The instruction that `build` makes of an expression, and the pieces on either side."""
        instr, written = build(self.expressions, root), self.expressions.written
        if not written:
            return [], instr, []
        if self.for_target and all(variable.kind != LOCAL for variable in written):
            return self.clobbers(), instr, []
        from rewriter.flow.unnesting import Unnesting

        written.clear()
        unnesting = Unnesting(self.expressions, root, has_after, self._temporary, self.label)
        instr = build(unnesting, root)
        for piece in (*unnesting.before, instr, *unnesting.after):
            piece.text = spelled(piece)
        return unnesting.before, instr, unnesting.after

    def test(
        self, condition: tree.Expression, if_true: str | None, if_false: str | None
    ) -> tuple[list[Instruction], IfGoto]:
        before, test, _ = self.lower(
            condition, lambda expressions, root: IfGoto(expressions.value(root), if_true, if_false)
        )
        assert type(test) is IfGoto
        return before, test

    def clobbers(self) -> list[Instruction]:
        """Tells the analyses of each parameter that the next instruction assigns on its way."""
        pieces: list[Instruction] = []
        for variable in self.expressions.written:
            name, kind = variable.name, variable.type
            piece = assign(name, kind, Op("update", (Var(name, kind),), kind))
            pieces.append(piece.replace(is_silent=True))
        self.expressions.written.clear()
        return pieces

    def must_move(self, header: list[tree.Statement]) -> bool:
        """Whether these parts of a loop's header have pieces, for which it has no room."""
        return self.for_target and any(
            (variable := written_variable(node)) and variable.kind == LOCAL
            for statement in header
            for root in tree.expressions_of(statement)
            for node in tree.subexpressions(root)
            if type(node.parent) is not tree.ExpressionStatement
        )

    def label(self) -> str:
        self.labels += 1
        return f".{self.labels}"

    def _temporary(self, node: tree.Expression) -> str:
        """The same each time, since a loop's tail may be lowered at several places."""
        return self.temporaries.setdefault(node, f"t@{len(self.temporaries) + 1}")
