"""Turns what each grammar rule matched into a node of the syntax tree.

There is one method for each rule of FriendTJ.g4, under the rule's name. It gets the rule's
leaves and the results of the rules inside it.
"""

from typing import Any

from grammar import tree, unsupported
from grammar.diagnostics import FriendTJError, Source
from grammar.limits import MAX_CHAIN
from grammar.tree import Expression, Leaf, Name, Node, Statement

Children = list[Any]

_LEVELS = (("||",), ("&&",), ("&",), ("==", "!="), ("<", "<=", ">", ">="), "+-", "*/%")
_PRECEDENCE = {operator: rank for rank, level in enumerate(_LEVELS) for operator in level}


def dotted_name(node: Expression) -> str | None:
    """The text of `a` or `a.b.c`; None for any other expression."""
    if type(node) is Name:
        return node.value
    if type(node) is tree.FieldAccess and (start := dotted_name(node.receiver)):
        return f"{start}.{node.name.value}"
    return None


class Builder:
    def __init__(self, source: Source) -> None:
        self.source = source

    def error(self, node: Node | Leaf, message: str) -> FriendTJError:
        return self.source.error(node.start, message)

    def program(self, children: Children) -> tree.Program:
        return tree.Program(children, self.source)

    def importStatic(self, children: Children) -> tree.Import:
        if children[4].value != "Memory":
            raise self.error(children[0], unsupported.IMPORT)
        return tree.Import(children)

    def classDeclaration(self, children: Children) -> tree.Class:
        return tree.Class(children)

    def field(self, children: Children) -> tree.Declaration:
        leaves, name, *semicolon = children
        return tree.Declaration([*leaves, name, *semicolon], self._type(leaves), name)

    parameter = field

    def typeName(self, children: Children) -> Children:
        return children

    def _type(self, leaves: list[Leaf]) -> str:
        if len(leaves) == 1:
            return leaves[0].value
        if leaves[0].value not in ("int", "String"):
            raise self.error(leaves[0], unsupported.ARRAYS)
        return leaves[0].value + "[]"

    def method(self, children: Children) -> tree.Method:
        if type(children[1]) is list:
            type_name, name = self._type(children[1]), children[2]
            children[1:2] = children[1]
        else:
            type_name, name = "void", children[3]
        brace = next(i for i, c in enumerate(children) if type(c) is Leaf and c.value == "{")
        body = tree.Block(children[brace:])
        parameters = [child for child in children[:brace] if type(child) is tree.Declaration]
        for statement in body.statements[:-1]:
            if type(statement) is tree.Return:
                raise self.error(statement, unsupported.EARLY_RETURN)
        return tree.Method([*children[:brace], body], type_name, name, parameters)

    def statement(self, children: Children) -> Statement:
        first = children[0]
        if type(first) is not Leaf:
            simple: Statement = first
            simple.children.append(children[1])
            children[1].parent = simple
            return simple
        keyword = first.value
        if keyword == "return":
            return tree.Return(children)
        for child in children:
            if type(child) is tree.Return:
                raise self.error(child, unsupported.EARLY_RETURN)
        if keyword == "{":
            return tree.Block(children)
        # All that follows `for (init;` or a condition is a body or an update.
        for child in children[3:]:
            if type(child) is tree.Declaration:
                raise self.error(child, "a declaration cannot stand here; put it in `{ }`")
        if keyword == "if":
            return tree.If(children)
        if keyword == "while":
            return tree.While(children, children[2])
        parts: Children = [None]
        for child in children[2:-2]:
            if type(child) is Leaf:
                parts.append(None)
            else:
                parts[-1] = child
        return tree.For(children, parts[1], parts[0], parts[2])

    def simple(self, children: Children) -> Statement:
        value = None
        head = children
        if len(children) > 2 and type(children[-2]) is Leaf and children[-2].value == "=":
            if len(children) == 3 and type(children[0]) is Name:
                return tree.Assignment(children)
            head, value = children[:-2], children[-1]
        if len(head) > 1 and type(head[-1]) is Name:
            if len(head) == 2 and isinstance(head[0], Leaf):
                return tree.Declaration(children, head[0].value, head[1], value)
            return self._declaration(head, children[len(head) :], value)
        target = self.operand(head)
        if value is None:
            return self._call_statement(target)
        if type(target) is tree.ArrayAccess:
            return tree.ArrayAssignment([target, *children[-2:]])
        if type(target) is tree.FieldAccess:
            return tree.FieldAssignment([target, *children[-2:]])
        raise self.error(target, "only a variable, a field or an array element can be assigned")

    def _declaration(self, head: Children, rest: Children, value: Expression | None) -> Statement:
        *parts, name = head
        if type(parts[0]) is Leaf:
            return tree.Declaration(head + rest, self._type(parts), name, value)
        written = self.operand(parts)
        type_name = dotted_name(written)
        if type_name is None or self.source.line(written.end) != self.source.line(name.start):
            raise self.source.error(written.end, "expected `;` to end this statement")
        return tree.Declaration([written, name, *rest], type_name, name, value)

    def _call_statement(self, call: Expression) -> Statement:
        if type(call) is not tree.Call:
            raise self.error(call, "this is not a statement; assign the value to a variable")
        if call.receiver is None or dotted_name(call.receiver) != "System.out":
            return tree.CallStatement(call)
        if call.name.value != "println" or len(call.arguments) != 1:
            raise self.error(call, "friendTJ prints with `System.out.println` of one value")
        return tree.Print(call.children)

    def expression(self, children: Children) -> Expression:
        if len(children) == 1:
            only: Expression = children[0]
            return only
        if len(children) == 3:
            return tree.Binary(*children)
        self._limit_chain(children[0], len(children) // 2)
        values: list[Expression] = [children[0]]
        operators: list[Leaf] = []

        def reduce(rank: int) -> None:
            while operators and _PRECEDENCE[operators[-1].value] >= rank:
                right = values.pop()
                values[-1] = tree.Binary(values[-1], operators.pop(), right)

        for operator, operand in zip(children[1::2], children[2::2], strict=True):
            reduce(_PRECEDENCE[operator.value])
            operators.append(operator)
            values.append(operand)
        reduce(0)
        return values[0]

    def _limit_chain(self, first: Node | Leaf, length: int) -> None:
        if length > MAX_CHAIN:
            raise self.error(first, f"more than {MAX_CHAIN} operations in a row is past the limit")

    def negation(self, children: Children) -> Expression:
        return tree.Unary(children)

    def operand(self, children: Children) -> Expression:
        node: Expression = children[0]
        if len(children) == 1:
            return node
        suffixes = children[1:]
        if type(children[0]) is Leaf:
            if children[0].value == "!":
                return tree.Unary(children)
            if len(children) > 3 and type(children[-1]) is not list:
                return self._cast(children)
            node, suffixes = tree.Parenthesised(children[:3]), children[3:]
        if suffixes:
            self._limit_chain(node, len(suffixes))
        for suffix in suffixes:
            if suffix[0].value == "[":
                if type(node) is tree.NewArray:  # to Java, a second dimension
                    raise self.error(suffix[0], unsupported.ARRAYS)
                node = tree.ArrayAccess([node, *suffix])
            elif suffix[-1].value == ")":
                node = tree.Call([node, *suffix])
            else:
                node = tree.FieldAccess([node, *suffix])
        return node

    def _cast(self, children: Children) -> Expression:
        if type(children[1]) is Leaf:
            return tree.Cast(children, self._type(children[1:-2]))
        type_name = dotted_name(children[1])
        if type_name is not None:
            return tree.Cast(children, type_name)
        if type(children[1]) is tree.Literal:
            raise self.error(children[1], f"`{children[1].value}` is not a type to cast to")
        raise self.source.error(children[2].end, "expected an operator or `;` after `)`")

    def creation(self, children: Children) -> Expression:
        return tree.NewObject(children) if type(children[1]) is Name else tree.NewArray(children)

    def suffix(self, children: Children) -> Children:
        return [*children[:2], *children[2]] if type(children[-1]) is list else children

    def arguments(self, children: Children) -> Children:
        return children
