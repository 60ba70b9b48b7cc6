"""The lectured allocators as a student might write them, sharing no code with ours.

They read the generator's layout, one statement to a line, and know nothing of the shared Memory.
A `Random` settles all that the lectures leave open. A `fault` is a mistake in liveness.
"""

import re
from itertools import combinations, count
from typing import NamedTuple

MISSED_USES = {
    "right operand": r"(?<=[-+*/] )\w+",
    "condition": r"(?<=if \()\w+",
    "receiver": r"\w+(?=\.run)",
    "argument": r"(?<=run\()[^)]*",
    "result": r"(?<=return )\w+",
}


class Output(NamedTuple):
    text: str
    cost: tuple[int, int]  # registers and slots

    @property
    def slots(self):
        return self.cost[1]


class Student:
    def __init__(self, source, fault=None):
        self.header, rest = source.split("\n", 1)
        self.k = int(self.header[2:-2])
        # Odd parts are the bodies of methods.
        self.parts = re.split(r"(?<=\) \{\n)((?:    .*\n)+)", rest)
        self.methods = [_Method(body, fault) for body in self.parts[1::2]]
        self.locals = sum(len(method.types) for method in self.methods)

    def kempe(self, random=None):
        return self._output([method.kempe(self.k, random) for method in self.methods])

    def linear_scan(self, random):
        return self._output([method.linear_scan(self.k, random) for method in self.methods])

    def _output(self, colourings):
        parts, registers, slots = self.parts.copy(), 0, 0
        for number, (method, colours) in enumerate(zip(self.methods, colourings, strict=True)):
            parts[2 * number + 1] = method.rewritten(colours, self.k)
            registers += len(set(colours.values()))
            slots += len(method.types) - len(colours)
        heading = f"{self.header}\nimport static a5.Memory.*;\n"
        return Output(heading + "".join(parts), (registers, slots))


class _Method:
    def __init__(self, body, fault):
        self.fault = fault
        self.types, self.lines = {}, []
        for line in map(str.strip, body.splitlines()):
            if declared := re.fullmatch(r"(?!return )(\S+) (\w+);", line):
                self.types[declared[2]] = declared[1]
            else:
                self.lines.append(line)
        self.defs = [self._names(line.rpartition(" = ")[0]) for line in self.lines]
        read = [line.rpartition(" = ")[2] for line in self.lines]
        uses = [self._names(re.sub(MISSED_USES.get(fault, "^"), "", part)) for part in read]
        successors = self._successors()
        self.ins = [set() for _ in range(len(self.lines) + 1)]
        self.outs = [set() for _ in self.lines]
        for _ in range(4):  # enough for loops two deep
            for n in reversed(range(len(self.lines))):
                self.outs[n] = set().union(*(self.ins[later] for later in successors[n]))
                self.ins[n] = uses[n] | (self.outs[n] - self.defs[n])

    def _names(self, text):
        return self.types.keys() & set(re.findall(r"\w+", text))

    def _successors(self):
        successors = [[n + 1] for n in range(len(self.lines))]
        opened = []
        for n, line in enumerate(self.lines):
            if line.startswith("}"):
                head = opened.pop()
                if self.lines[head].startswith("while"):
                    successors[head].append(n + 1)
                    if self.fault != "back edge":
                        successors[n] = [head]
                elif self.lines[head].startswith("}"):
                    successors[head] = [n + 1]
                elif self.fault != "skipped branch":
                    successors[head].append(n + 1)
            if line.endswith("{"):
                opened.append(n)
        return successors

    def _together(self, random):
        """For each line, the variables that need different places there."""
        if self.fault == "unread value":
            return self.ins
        if random and random.random() < 0.5:  # a result never takes an operand's register
            return [a | b | c for a, b, c in zip(self.ins, self.outs, self.defs, strict=False)]
        return [out | defined for out, defined in zip(self.outs, self.defs, strict=True)]

    def kempe(self, k, random):
        """The colours of the variables that get a register."""
        graph = {name: set() for name in self.types}
        for names in self._together(random):
            for a, b in combinations(names, 2):
                graph[a].add(b)
                graph[b].add(a)
        is_optimistic = not random or random.random() < 0.5
        remaining, stack = list(graph), []
        while remaining:
            low = [name for name in remaining if len(graph[name].intersection(remaining)) < k]
            name = random.choice(low or remaining) if random else (low or remaining)[-1]
            remaining.remove(name)
            if low or is_optimistic:
                stack.append(name)
        colours = {}
        for name in reversed(stack):
            taken = {colours.get(other) for other in graph[name]}
            if free := [colour for colour in range(k) if colour not in taken]:
                colours[name] = free[0]
        return colours

    def linear_scan(self, k, random):
        spans = {}
        for n, names in enumerate(random.choice([self.ins, self._together(random)])):
            for name in random.sample(sorted(names), len(names)):
                spans.setdefault(name, []).append(n)
        colours = {}
        for name, span in spans.items():
            active = [other for other in colours if spans[other][-1] >= span[0]]
            if len(active) < k:
                colours[name] = min(set(range(k)) - {colours[other] for other in active})
            elif (victim := random.choice([name, *active])) != name:
                colours[name] = colours.pop(victim)
        return colours

    def rewritten(self, colours, k):
        slots = dict(zip([name for name in self.types if name not in colours], count()))

        def read(match):
            if (name := match[0]) not in self.types:
                return name
            place = f"load({slots[name]})" if name in slots else f"r{colours[name] + 1}"
            return f"(({self.types[name]}) {place})"

        lines = [*(f"Object r{n + 1};" for n in range(k)), f"alloca({len(slots)});"]
        for line in self.lines:
            name, equals, value = line.rpartition(" = ")
            value = re.sub(r"\w+", read, value)
            if name in slots:
                lines.append(f"store({slots[name]},{value[:-1]});")
            else:
                lines.append(
                    f"{f'r{colours[name] + 1}' if name in colours else name}{equals}{value}"
                )
        return "".join(f"    {line}\n" for line in lines)
