"""Sources and targets written by hand, of which only one method's body is given."""

import re
from typing import NamedTuple

import validator

MAIN = """\
class Main { public static void main(String[] args) {@ START
System.out.println(new T().f(3, 0, new A(), null, new int[2])); } }
class A { int x; int g() {@ x = x + 1; System.out.println("g"); return x; } }
class B extends A {}
class T { int n; int f(int p, int z, A o, A none, int[] a) {"""
FIRST_LINE = 7  # of the body, in the source and in the target


def expanded(body):
    """`i1` is `((int) r1)` and `Bs0` is `((B) load(0))`; and so for b, c, d, f, l, S, A and v."""
    types = {"i": "int", "b": "boolean", "c": "char", "d": "double", "f": "float", "l": "long"}
    types |= {"S": "String", "A": "A", "B": "B", "v": "int[]"}

    def read(match):
        return f"(({types[match[1]]}) {f'load({match[3]})' if match[2] else f'r{match[3]}'})"

    return re.sub(r"\b([ibcdflSABv])(s?)([0-9])\b", read, body)


class Pair(NamedTuple):
    """In `classes`, `@` is where a target has `alloca(0);` and `@2` where it has `alloca(2);`.

    `[[one|other]]` is the first in the source, and the second in the target.
    """

    source_body: str
    target_body: str
    classes: str = ""
    slots: int = 0
    k: int = 3
    start: str = ""  # of `main`

    def _text(self, side, header, body):
        text = f"/*{self.k}*/{header}\n{MAIN.replace('START', self.start)}{body}\n}} }}\n{self.classes}\n"
        text = re.sub(r"\[\[(.*?)\|(.*?)\]\]", lambda match: match[side], text)
        return re.sub(r"@([0-9]?)", lambda m: f" alloca({m[1] or 0});" * (side - 1), text)

    @property
    def source(self):
        return self._text(1, "", "\n" + self.source_body)

    @property
    def target(self):
        registers = "".join(f" Object r{n + 1};" for n in range(self.k))
        body = f"{registers} alloca({self.slots});\n{self.target_body}"
        return expanded(self._text(2, " import static a5.Memory.*;", body))

    def check(self, **options):
        return validator.check(self.source, self.target, **options)
