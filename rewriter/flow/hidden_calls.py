"""The calls that Java makes without a call in the source: constructors, and `toString`."""

from grammar import tree
from grammar.dispatch import text_methods
from grammar.symbols import MethodSymbol
from grammar.types import STRING, Type
from rewriter.flow.values import NO_CALLEES, Callees


class HiddenCalls:
    def __init__(self, program: tree.Program) -> None:
        self.program = program
        self.texts: dict[Type | None, Callees] = {None: NO_CALLEES}
        self.constructions: dict[MethodSymbol, Callees | None] = {}
        self.initialisers = {
            node.symbol: [value for d in node.declarations for value in tree.expressions_of(d)]
            for node in program.classes
        }
        self.objects_run_code = any(self.initialisers.values()) or any(
            method.is_constructor for method in program.methods
        )

    def to_text(self, kind: Type | None) -> Callees:
        """What turning a value of this type into text may call. For `null`, it calls nothing."""
        if kind and kind not in self.texts:
            methods = text_methods(self.program, kind)
            self.texts[kind] = Callees((None, *methods)) if methods else NO_CALLEES
        return self.texts[kind]

    def to_construct(self, constructor: MethodSymbol) -> Callees | None:
        """What `new` may call last. None if it runs no code of the program at all.

        A written constructor's `alloca` follows its chain and its fields' initialisers.
        """
        if constructor.node:
            return Callees((constructor,))
        if self.objects_run_code and constructor not in self.constructions:
            self.constructions[constructor] = self._unwritten(constructor)
        return self.constructions.get(constructor)

    def _unwritten(self, first: MethodSymbol) -> Callees | None:
        callees: set[MethodSymbol | None] = set()
        runs_code = False
        waiting, seen = [first], set()
        while waiting:
            constructor = waiting.pop()
            if constructor.node:
                callees.add(constructor)
            elif constructor not in seen:
                seen.add(constructor)
                waiting += filter(None, [constructor.chained])
                for initialiser in self.initialisers.get(constructor.owner, ()):
                    runs_code = True
                    for node in tree.subexpressions(initialiser):
                        if type(node) is tree.NewObject and node.method:
                            waiting.append(node.method)
                        callees |= self._called_by(node)
        if callees:
            return Callees((None, *callees))
        return NO_CALLEES if runs_code else None

    def _called_by(self, node: tree.Expression) -> Callees:
        if type(node) is tree.Call and node.method and not node.method.is_library:
            return Callees((node.method,))
        if isinstance(node, tree.Binary | tree.Assignment) and node.static_type is STRING:
            return NO_CALLEES.union(*(self.to_text(o.static_type) for o in tree.operands(node)))
        return NO_CALLEES
