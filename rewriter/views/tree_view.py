"""Lists a syntax tree with all its fields."""

from collections.abc import Iterator

from grammar import tree


def tree_lines(program: tree.Program) -> Iterator[str]:
    stack: list[tuple[int, str, object]] = [(0, "", program)]
    while stack:
        depth, label, item = stack.pop()
        parts: list[tuple[str, object]] = []
        if isinstance(item, tree.Node | tree.Leaf):
            text = f"{item.type} {item.value}" if isinstance(item, tree.Leaf) else item.type
            text += " at {}:{}".format(*program.source.position(item.start))
            if isinstance(item, tree.Node):
                parts = [(f"{field}: ", getattr(item, field)) for field in item.fields]
        elif isinstance(item, list):
            text, parts = "" if item else "[]", [("- ", part) for part in item]
        else:
            text = "none" if item is None else str(item)
        yield f"{'  ' * depth}{label}{text}".rstrip() + "\n"
        stack += [(depth + 1, *part) for part in reversed(parts)]
