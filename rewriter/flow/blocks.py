"""Basic blocks by the leaders method."""

from collections.abc import Callable, Sequence

from grammar import arithmetic
from rewriter.flow.instructions import Goto, IfGoto, Instruction, Label, Return, Test


class Block:
    """`instrs` are the lines `code[start:end]`, less labels and gotos."""

    __slots__ = ("number", "label", "start", "end", "instrs", "successors", "predecessors")

    def __init__(self, number: int, start: int) -> None:
        self.number = number
        self.label: str | None = None
        self.start = self.end = start
        self.instrs: list[Instruction] = []
        # Each with the outcome of the test that leads there: None if there is no choice.
        self.successors: dict[int, bool | None] = {}
        self.predecessors: list[int] = []


class Function:
    """Linear code and its blocks. The first block is an empty entry, the last an empty exit."""

    def __init__(
        self,
        name: str,
        parameters: Sequence[str],
        code: list[Instruction],
        apply: Callable[..., arithmetic.Number | None] = arithmetic.apply,
    ) -> None:
        self.apply = apply  # the language's operators, on known values
        self.name = name
        self.parameters = tuple(parameters)
        self.code = code
        self.blocks = _basic_blocks(code)

    def with_code(self, code: list[Instruction]) -> "Function":
        return Function(self.name, self.parameters, code, self.apply)

    def role_of(self, block: Block) -> str | None:
        return "entry" if block is self.blocks[0] else "exit" if block is self.blocks[-1] else None


def _basic_blocks(code: list[Instruction]) -> list[Block]:
    """A leader is the first line, a line with a label, or the line after a jump."""
    block = Block(1, 0)
    blocks = [Block(0, 0), block]
    labelled: dict[str, int] = {}
    has_lines = False
    for index, instr in enumerate(code):
        if type(instr) is Label:
            if has_lines:
                block.end = index
                blocks.append(block := Block(len(blocks), index))
                has_lines = False
            block.label = instr.name if instr.text else None  # only one that the user wrote
            labelled[instr.name] = block.number
            continue
        has_lines = True
        if type(instr) is IfGoto:
            block.instrs.append(Test(instr))
        elif type(instr) is not Goto:
            block.instrs.append(instr)
            if type(instr) is not Return:
                continue
        block.end = index + 1
        blocks.append(block := Block(len(blocks), index + 1))
        has_lines = False
    block.end = len(code)
    if has_lines:  # otherwise the open block, with any labels past the last line, is the exit
        blocks.append(Block(len(blocks), len(code)))

    for block in blocks[:-1]:
        last = code[block.end - 1] if block.number else None
        following = block.number + 1
        if type(last) is IfGoto:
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
