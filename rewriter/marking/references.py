"""The counts that an output is held to."""

from collections import Counter
from typing import NamedTuple

from grammar import tree
from grammar.diagnostics import FriendTJError
from rewriter.allocation.allocators import DEFAULT
from rewriter.marking.latitude import slot_range
from rewriter.marking.settings import Settings
from rewriter.pipeline import rewrite
from validator.memory import slots_of
from validator.proof.form import registers_of
from validator.proof.program import read_target


class Counts(NamedTuple):
    """Of a target: all its slots, and the most registers that one method declares, and uses."""

    slots: int
    declared: int
    used: int


class Expected(NamedTuple):
    """The `slots` that full marks allow. Where counts must match, they may be as low as
    `fewest_slots`, and `registers` are the numbers of them that may be in use, from the lowest.
    """

    slots: int
    fewest_slots: int
    registers: tuple[int, ...]


def expected_by_file(text: str) -> Expected:
    slots, declared, used = counts_of(text)
    # Hand-outs and expected files disagree on whether a register that goes unused counts.
    return Expected(slots, slots, (used, declared))


def expected_by_algorithm(program: tree.Program, k: int, settings: Settings) -> Expected:
    """Whatever a right implementation can give."""
    ours = counts_of(model_answer(program.source.text, program.source.name, settings))
    fewest, most = slot_range(program, k, settings.allocator)
    registers = tuple(range(min(ours.used, 1), k + 1))
    return Expected(max(most, ours.slots), min(fewest, ours.slots), registers)


def counts_of(text: str) -> Counts:
    """Of a target that is known to be well formed."""
    target = read_target(text, "")
    declared = used = 0
    for method in target.methods:
        mentions = Counter(node.value for node in tree.walk(method) if type(node) is tree.Name)
        registers = registers_of(method)
        declared = max(declared, len(registers))
        used = max(used, sum(mentions[register.name] > 1 for register in registers))
    return Counts(slots_of(target), declared, used)


def model_answer(source: str, name: str, settings: Settings) -> str:
    """By the algorithm that was set or, where that falls into a trap, by our default one."""

    def by(allocator: str) -> str:
        memory, package = settings.memory, settings.package
        return rewrite(source, memory=memory, package=package, allocator=allocator, name=name).text

    try:
        return by(settings.allocator)
    except FriendTJError:
        return by(DEFAULT)
