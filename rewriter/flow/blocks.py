"""A function's code, its numbered variables, and its basic blocks by the leaders method."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from grammar import arithmetic
from grammar.symbols import Constant
from grammar.types import CHAR, INT
from rewriter.flow.bits import Bits, below, members
from rewriter.flow.instructions import Goto, IfGoto, Instruction, Label, Return, Test
from rewriter.flow.spelling import literal
from rewriter.flow.values import Const

_JUMPS = (IfGoto, Goto, Return)


class Block:
    """The lines `code[start:end]` of a function."""

    def __init__(self, number: int, code: list[Instruction], start: int) -> None:
        self.number = number
        self.label: str | None = None
        self.code = code
        self.start = self.end = start
        # Each with the outcome of the test that leads there: None if there is no choice.
        self.successors: dict[int, bool | None] = {}
        self.predecessors: list[int] = []

    @property
    def lines(self) -> list[Instruction]:
        return self.code[self.start : self.end]

    @cached_property
    def instrs(self) -> list[Instruction]:
        """The lines without labels and gotos, which the edges stand for."""
        return [
            Test(instr) if isinstance(instr, IfGoto) else instr
            for instr in self.lines
            if type(instr) is not Label and type(instr) is not Goto
        ]


class Function:
    """Linear code and its blocks. The first block is an empty entry, the last an empty exit.

    The variables are numbered: the `locals` as they first appear, and then the parameters.
    `names` and `numbers` lead from one to the other, and `bit` gives the set of one variable.
    """

    def __init__(
        self,
        name: str,
        parameters: Sequence[str],
        code: list[Instruction],
        apply: Callable[..., Constant | None] | None = None,
        origins: Mapping[str, str] | None = None,
    ) -> None:
        self.apply = apply  # the language's operators on known values, if they are not Java's
        self.name = name
        self.parameters = tuple(parameters)
        self.code = code
        self.blocks = _basic_blocks(code)
        self._origins = dict(origins or {})

        mentioned = dict.fromkeys([name for i in code for name in (*i.uses, i.dest)])
        for parameter in parameters:
            mentioned.pop(parameter, None)
        self.local_names = [name for name in mentioned if name is not None]
        self.locals = below(len(self.local_names))
        self.names = [*self.local_names, *parameters]
        self.numbers = {name: number for number, name in enumerate(self.names)}
        self.bit = {name: 1 << number for name, number in self.numbers.items()}

    def with_code(self, code: list[Instruction], parts: Mapping[str, str]) -> "Function":
        """`parts` has each new variable, with the one whose work it takes over."""
        origins = self._origins | {new: self.origin(old) for new, old in parts.items()}
        return Function(self.name, self.parameters, code, self.apply, origins)

    def origin(self, name: str) -> str:
        """The source's variable that this one stands for: `a` for the live range `a#2`.

        A temporary stands for none, and has the empty string.
        """
        return self._origins.get(name, name)

    def names_in(self, variables: Bits) -> list[str]:
        return [self.names[number] for number in members(variables)]

    def set_of(self, names: Iterable[str]) -> Bits:
        variables = 0
        for name in names:
            variables |= self.bit[name]
        return variables

    @property
    def data_blocks(self) -> list[Block]:
        """The blocks, with the edges along which values flow."""
        return self.blocks

    def constant_text(self, constant: Const) -> str:
        if constant.type is CHAR:
            return literal(constant.value, CHAR)
        return arithmetic.text(constant.value, constant.type or INT)

    def role_of(self, block: Block) -> str | None:
        return "entry" if block is self.blocks[0] else "exit" if block is self.blocks[-1] else None


def _basic_blocks(code: list[Instruction]) -> list[Block]:
    """A leader is the first line, a line with a label, or the line after a jump."""
    block = Block(1, code, 0)
    blocks = [Block(0, code, 0), block]
    labelled: dict[str, int] = {}
    has_lines = False
    for index, instr in enumerate(code):
        if type(instr) is Label:
            if has_lines:
                block.end = index
                blocks.append(block := Block(len(blocks), code, index))
                has_lines = False
            block.label = instr.name if instr.text else None  # only one that the user wrote
            labelled[instr.name] = block.number
            continue
        has_lines = True
        if isinstance(instr, _JUMPS):
            block.end = index + 1
            blocks.append(block := Block(len(blocks), code, index + 1))
            has_lines = False
    block.end = len(code)
    if has_lines:  # otherwise the open block, with any labels past the last line, is the exit
        blocks.append(Block(len(blocks), code, len(code)))

    for block in blocks[:-1]:
        last = code[block.end - 1] if block.number else None
        following = block.number + 1
        if isinstance(last, IfGoto):
            if_true = following if last.if_true is None else labelled[last.if_true]
            if_false = following if last.if_false is None else labelled[last.if_false]
            if if_true == if_false:
                block.successors = {if_true: None}
            else:
                block.successors = dict(sorted([(if_true, True), (if_false, False)]))
        elif type(last) is Goto:
            block.successors = {labelled[last.label]: None}
        else:
            block.successors = {len(blocks) - 1 if type(last) is Return else following: None}
        for number in block.successors:
            blocks[number].predecessors.append(block.number)
    return blocks
