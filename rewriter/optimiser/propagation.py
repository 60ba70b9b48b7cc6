"""Writes constants, `this`, parameters and originals in place of the locals that copy them."""

from grammar import tree
from rewriter.allocation.analysis import Analysis
from rewriter.allocation.moves import anchor_before
from rewriter.flow.copies import class_of, equal_by_line
from rewriter.flow.instructions import Assign, Instruction, Var
from rewriter.flow.liveness import Names

# A constant or `this` takes part in the analysis as a variable that is never assigned.
_FIXED = "="


def propagate(analysis: Analysis, course_grammar: bool, copies: bool) -> Analysis:
    """Without `copies`, one local never stands in for another."""
    code, parameters = analysis.function.code, analysis.function.parameters
    origins = {instr: origin for instr in code if (origin := _origin(instr))}
    lasting = Names(name for name in origins.values() if name[0] == _FIXED or name in parameters)
    equal = equal_by_line(analysis.function, origins.get, analysis.live, lasting)
    age = analysis.graph.numbers

    def best_stand_in(name: str, line: int) -> str:
        if name in parameters:
            return name
        names = [n for n in class_of(equal.ins[line], name) if copies or n == name or n not in age]
        return min(names, key=lambda n: (-2 if n in parameters else age.get(n, -1), n))

    result: list[Instruction] = []
    for line, instr in enumerate(code):
        if equal.ins[line] and instr.uses:
            result += _substitute(
                instr, [best_stand_in(n, line) for n in instr.uses], course_grammar
            )
        else:
            result.append(instr)
    return analysis.with_code(result)


def _origin(instr: Instruction) -> str | None:
    if instr.is_copy:
        return instr.uses[0]
    if type(instr) is not Assign or instr.widens:
        return None
    assert isinstance(instr.node, tree.Assignment | tree.Declaration) and instr.node.value
    value = tree.unparenthesised(instr.node.value)
    negated = type(value) is tree.Unary and value.operator == "-"
    leaf = value.operand if type(value) is tree.Unary and negated else value
    if type(leaf) is tree.This:
        return _FIXED + "this"
    if type(leaf) is not tree.Literal or leaf.static_type == "null":
        return None
    text = leaf.value.rstrip("fF") + "f" if leaf.static_type == "float" else leaf.value
    return _FIXED + (f"(-{text})" if negated else text)


def _substitute(instr: Instruction, names: list[str], course_grammar: bool) -> list[Instruction]:
    """`instr` reading `names`, after the assignments of any that cannot be written in place."""
    uses: dict[tree.Name, str] = {}
    written_in: list[tuple[tree.Name, str]] = []
    remade: dict[str, Instruction] = {}
    anchor = anchor_before(instr)
    # javac refuses the code that a constant loop condition makes unreachable.
    frozen = isinstance(instr.node, tree.Loop) and all(name[0] == _FIXED for name in names)
    for read, old, name in zip(instr.reads, instr.uses, names, strict=True):
        text = name.removeprefix(_FIXED)
        if name == text:
            uses[read] = name
        elif not frozen and (not course_grammar or _course_allows(read, text)):
            written_in.append((read, text))
        elif anchor:
            if text not in remade:
                assign = Assign(f"{read.value}#at{read.start}", Var(old))
                remade[text] = assign.replace(
                    text=text, type=read.static_type, anchor=anchor, depth=instr.depth
                )
            uses[read] = remade[text].dest or old
        else:
            uses[read] = old
    calls = tuple(
        site._replace(uses_before=sum(read in uses for read in instr.reads[: site.uses_before]))
        for site in instr.calls
    )
    changed = instr.replace(
        uses=tuple(uses.values()),
        reads=tuple(uses),
        written_in=tuple(written_in),
        calls=calls,
        is_copy=instr.is_copy and not written_in,
    )
    return [*remade.values(), changed]


def _course_allows(read: tree.Name, text: str) -> bool:
    return text != "this" and type(read.parent) in (tree.Binary, tree.Assignment)
