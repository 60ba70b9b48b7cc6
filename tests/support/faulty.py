"""Our allocator with a planted fault, as students' have: `faulty.py FAULT < source > target`."""

import re
import sys

from rewriter import pipeline
from rewriter.allocation import analysis
from rewriter.allocation.interference import Interference
from rewriter.flow.liveness import live

FAULTS = ["back-edges", "dead-definitions", "wrong-slot", "wrong-cast", "dropped-argument", "copy"]


def without_back_edges(function):
    successors = [block.successors for block in function.blocks]
    for block in function.blocks:
        block.successors = {n: c for n, c in block.successors.items() if n > block.number}
    result = live(function)
    for block, saved in zip(function.blocks, successors, strict=True):
        block.successors = saved
    return result


def only_live_definitions(self, conflicts=Interference.conflicts):
    return (entry for entry in conflicts(self) if 1 << entry[1] & self.live.outs[entry[0]])


def target_of(source, fault):
    pipeline.prove_text = lambda *arguments: []
    allocator = "kempe"
    if fault == "back-edges":
        analysis.live, allocator = without_back_edges, "textbook"
    elif fault == "dead-definitions":
        Interference.conflicts = only_live_definitions
    elif fault == "copy":
        allocator = "textbook"
    text = pipeline.rewrite(source, allocator=allocator).text
    if fault == "wrong-slot":
        return text.replace("load(1)", "load(0)")
    if fault == "wrong-cast":
        return text.replace("if (((boolean)", "if (((int)")
    if fault == "dropped-argument":
        return re.sub(r", \(\(int\) r\d\)\)", ")", text)
    if fault == "copy" and (copy := re.search(r"\b[a-z] = ([a-z]);", source)):
        return re.sub(r"= \(\(int\) r\d\);", f"= {copy[1]};", text)
    return text


if __name__ == "__main__":
    sys.stdout.write(target_of(sys.stdin.read(), sys.argv[1]))
