"""The text of Python functions, each line with the part of the program that it stands for."""

from typing import NamedTuple

from grammar import tree

Origin = tree.Node | tree.Leaf


class Line(NamedTuple):
    indent: int
    text: str
    origin: Origin


class Function:
    """What is known of a function while its body is compiled.

    Python's compiler recurses in C and allows 20 nested loops, so code that nests deeper goes into
    a *helper*: a function inside the method's, which shares its variables.
    """

    def __init__(self) -> None:
        self.globals = {"steps", "loads", "stores"}
        self.assigned: set[str] = set()  # of the method's variables
        self.loops = 0  # those that are open in this function
        self.escapes: set[str] = set()  # the jumps that leave a helper

    def lines(self, heading: str, body: list[Line], is_helper: bool) -> list[Line]:
        """A helper is indented to stand in its method."""
        at, indent = body[0].origin, int(is_helper)
        head = [f"global {','.join(sorted(self.globals))}"]
        if is_helper and self.assigned:
            head.append(f"nonlocal {','.join(sorted(self.assigned))}")
        return [Line(indent, f"def {heading}:", at), Line(indent + 1, ";".join(head), at), *body]
