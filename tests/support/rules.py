"""For each rule of the prover: a wrong pair, and the edit of the prover that deletes the rule."""

from typing import NamedTuple

from tests.support.pairs import Pair


class Rule(NamedTuple):
    """A rule `of_form` rejects a target that may well run as its source does."""

    pair: Pair
    module: str
    code: str
    without: str
    of_form: bool = False


TEXT = 'class S { public String toString() {@ System.out.println("t"); return "s"; } }'
BELOW = "class U { int m() {@1 return 1; } } class V extends U { int m() {@ return 2; } }"
STORE_AFTER = "store(0,1); return is0;"
BEGIN = "[[|CALL_FRAME.begin();]]"
OUTER = (
    "class W { int m() {@1 [[int v = 5;|store(0,5);]] new X().m();"
    " return [[v|(int) CALL_FRAME.leave(is0)]]; } }"
)


def _dropped(statement, module, code, without="pass", classes=""):
    return Rule(Pair(f"{statement} return 1;", "return 1;", classes), module, code, without)


def _marked(inner, code, without, start=BEGIN):
    """`W.m` keeps a value in its frame while `X.m` runs, whose body is `inner`."""
    classes = f"{OUTER} class X {{ int m() {{{inner} }} }}"
    pair = Pair("return new W().m();", "return new W().m();", classes, start=start)
    return Rule(pair, "frames", code, without, of_form=not start)


EVENTS = {
    "the same events": _dropped(
        "System.out.println(p);", "attempt", "self.failures or lockstep.strays", "self.failures"
    ),
    "the same operands": Rule(
        Pair("return p;", "return z;"), "attempt", "(self.failures or lockstep", "(lockstep"
    ),
    "the same shape": Rule(
        Pair("if (p > 0) return 1; return 2;", "while (p > 0) {} return 2;"),
        "attempt",
        " or lockstep.parting)",
        ")",
        of_form=True,
    ),
    "a jump goes to the partner's join": Rule(
        Pair(
            "while (n < 3) { n++; if (n == 1) break; if (n == 2) continue; n++; } return n;",
            "while (n < 3) { n++; if (n == 1) continue; if (n == 2) break; n++; } return n;",
        ),
        "lockstep",
        "            return False\n        self.ways",
        "            return True\n        self.ways",
    ),
    "the same condition": Rule(
        Pair("if (p > z) return 1; return 2;", "if (z > p) return 1; return 2;"),
        "lockstep",
        "self.goals.append((a, b))\n        arms",
        "arms",
    ),
    "a negated condition swaps the arms": Rule(
        Pair(
            "boolean b = p > 0; if (b) return 1; return 2;",
            "r1 = !(p > 0); if (b1) return 1; return 2;",
        ),
        "lockstep",
        "arms_b = arms_b[::-1]",
        "pass",
    ),
    "a short circuit guards its events": Rule(
        Pair("boolean b = p < 0 && o.g() > 0; return 1;", "r1 = o.g(); return 1;"),
        "lockstep",
        "while not any(op.is_observable for op in block.events):",
        "while True:",
    ),
    "an array's size": _dropped(
        "int[] v = new int[-p];", "expressions", "self.check((SIZE, len(sizes)), sizes, node)"
    ),
    "a huge array": Rule(
        Pair("return 1;", "r1 = new int[2147483647]; return 1;"),
        "throwing",
        "range(_SMALL_ARRAY + 1)",
        "range(2**31)",
    ),
    "an index": _dropped("int v = a[p];", "expressions", "self.check(INDEX, parts, node)"),
    "a null object": _dropped("int v = none.x;", "calls", "self.check(NOT_NULL, owner, node)"),
    "a null string": _dropped(
        "String s = null; int v = s.length();", "calls", "self.check(NOT_NULL, operands[:1], node)"
    ),
    "a string's index": _dropped(
        'char v = "a".charAt(p);', "calls", 'self.check(("character",), operands, node)'
    ),
    "a zero divisor": _dropped(
        "long v = 1L % z;", "expressions", "self.check(ZERO, (value,), node)"
    ),
    "a divisor that is zero on one path": _dropped(
        "int d = 1; if (p > 0) d = 0; int v = p / d;",
        "throwing",
        "return not all(sort.is_solid for",
        "return not any(sort.is_solid for",
    ),
    "a divisor that is cut to zero": _dropped(
        "long e = 4294967296L; int v = p / (int) e;",
        "throwing",
        " and is_subtype(s.type, value.type)",
        "",
    ),
    "a cast of the source": _dropped(
        "B v = (B) o;", "throwing", "return is_subtype(boxed(found), wanted)", "return True"
    ),
    "a cast of a register": Rule(
        Pair("long v = p; return 1;", "r1 = p; r2 = l1; return 1;"),
        "throwing",
        "return found is wanted",
        "return True",
    ),
    "a cast round a loop": Rule(
        Pair(
            "while (n++ < 2) {} return 1;", "r1 = 1; while (n++ < 2) { r2 = i1; r1 = o; } return 1;"
        ),
        "throwing",
        "for way in phi.block.ways:",
        "for way in phi.block.ways[:1]:",
    ),
    "a cast after a later round": Rule(
        Pair(
            "while (n++ < 3) { if (n == 9) o.g(); if (n == 1) o.g(); } return 1;",
            "r1 = 1; while (n++ < 3) { if (n == 9) { o.g(); r1 = 2; } r2 = i1;"
            " if (n == 1) { o.g(); r1 = o; } } return 1;",
        ),
        "throwing",
        "work.append(user)",
        "pass",
    ),
    "a box that is null": Rule(
        Pair("return 1;", "r1 = -(false ? 1 : null); return 1;"),
        "building",
        "value = self.cast(value, found, node)",
        "pass",
    ),
    "a null is no number": Rule(
        Pair("return 1;", "r1 = null; r2 = ((Number) r1).intValue(); return 1;"),
        "throwing",
        "return wanted not in BOXES and wanted is not NUMBER",
        "return True",
    ),
    "a constructor is a call": _dropped(
        "C v = new C();",
        "hidden",
        "not static and any(",
        "False and any(",
        'class C { C() {@ System.out.println("c"); } }',
    ),
    "an initialiser is a call": _dropped(
        "C v = new C();",
        "hidden",
        "or not all(_is_quiet",
        "or False and not all(_is_quiet",
        "class C { int y = new A().g(); }",
    ),
    "so is a superclass's": _dropped(
        "D v = new D();",
        "hidden",
        "or self.acts(owner.parent, static)",
        "",
        "class C { int y = new A().g(); } class D extends C {}",
    ),
    "a class is initialised at its first use": Rule(
        Pair(
            "int v = C.y; D.y = 5; return C.y;",
            "D.y = 5; return C.y;",
            "class C { static int y = D.y; } class D { static int y; }",
        ),
        "calls",
        'self.change(("initialise", str(owner)), (), node)',
        "pass",
    ),
    "toString is a call": _dropped(
        'String v = "" + new S();',
        "calls",
        "if type(found) is not ClassType or",
        "if True or",
        TEXT,
    ),
    "characters print otherwise than an object": Rule(
        Pair(
            "char[] v = {'a'}; System.out.println(v); return 1;",
            "r1 = new char[] {'a'}; System.out.println(r1); return 1;",
        ),
        "calls",
        ", CHAR.array in method.parameters)",
        ")",
    ),
    "super is not this": Rule(
        Pair(
            "return new V().k();",
            "return new V().k();",
            BELOW.replace("2; }", "2; } int k() {@ return [[super|this]].m(); }"),
        ),
        "building",
        "owner = None if is_virtual else method.owner.name",
        "owner = None",
    ),
    "an overload is another method": Rule(
        Pair(
            "return new C().m(o);",
            "r1 = o; return new C().m(r1);",
            "class C { int m(A v) {@ return 1; } int m(Object v) {@ return 2; } }",
        ),
        "building",
        ", *[parameter.name for parameter in method.parameters])",
        ")",
    ),
}

VALUES = {
    "a field is read from the heap": Rule(
        Pair("int v = n; n = 5; return v;", "n = 5; return n;"),
        "calls",
        "(*owner, self.read(HEAP, node))",
        "owner",
    ),
    "so is an element": Rule(
        Pair(
            "int v = a[0]; a[0] = 5; int w = a[0]; return v;",
            "r1 = a[0]; a[0] = 5; r1 = a[0]; return i1;",
        ),
        "expressions",
        "(*parts, self.read(HEAP, node))",
        "parts",
    ),
    "a call changes the heap": Rule(
        Pair("int v = o.x; o.g(); int w = o.x; return v;", "r1 = o.x; o.g(); r1 = o.x; return i1;"),
        "ssa",
        "isinstance(op, Change)",
        "type(op) is Change",
    ),
    "the heap changes round a loop": Rule(
        Pair("int v = n; while (p-- > 0) n = 5; return v;", "while (p-- > 0) n = 5; return n;"),
        "building",
        "self.block.writes |= 1 << HEAP\n        self.computed",
        "self.computed",
    ),
    "also by a call": Rule(
        Pair(
            "int v = C.y; while (p-- > 0) C.m(); return v;",
            "while (p-- > 0) C.m(); return C.y;",
            "class C { static int y; static void m() {@ y++; } }",
        ),
        "building",
        "self.block.writes |= 1 << HEAP\n        self.code.has_calls",
        "self.code.has_calls",
    ),
    "a hidden field is another field": Rule(
        Pair(
            "C v = new C(); return v.x;",
            "r1 = new C(); return A1.x;",
            "class C extends A { int x = 4; }",
        ),
        "calls",
        '("field", str(field.owner), field.name)',
        '("field", field.name)',
    ),
    "results of other calls differ": Rule(
        Pair("int v = o.g(); o.g(); return v;", "o.g(); r1 = o.g(); return i1;"),
        "equality",
        "if self.partners.get(a) is b:\n                    yield",
        "if a.label == b.label:\n                    yield",
    ),
    "an object has one partner": Rule(
        Pair(
            "A v = new A(); A w = new A(); v.x = 1; return w.x;",
            "r1 = new A(); A1.x = 1; return A1.x;",
        ),
        "equality",
        " and b not in self.partners",
        "",
    ),
    "and is made as often": Rule(
        Pair(
            "while (p-- > 0) { A v = new A(); v.g(); n = v.x; } return n;",
            "r1 = new A(); while (p-- > 0) { A1.g(); n = A1.x; } return n;",
        ),
        "equality",
        " and home(a, -1) == home(b)",
        "",
    ),
    "a joined string is an object": Rule(
        Pair(
            'String s = "" + p, t = "" + p; return s == t ? 1 : 2;',
            'r1 = "" + p; return S1 == S1 ? 1 : 2;',
        ),
        "equality",
        " and not self.lockstep.source.hidden.compares_strings",
        "",
    ),
    "but a constant one is interned": Rule(
        Pair(
            'String s = "a"; return s + "b" == "ab" ? 1 : 2;', 'return "a" + "b" == "ab" ? 1 : 2;'
        ),
        "expressions",
        "if node.constant is None:",
        "if True:",
    ),
    "strings do not commute": Rule(
        Pair('System.out.println("a" + p); return 1;', 'System.out.println(p + "a"); return 1;'),
        "equality",
        'COMMUTATIVE = ("+",',
        'COMMUTATIVE = ("join", "+",',
    ),
    "only an empty start adds nothing": Rule(
        Pair(
            'System.out.println("a" + p + "b"); return 1;', 'System.out.println(p + "b"); return 1;'
        ),
        "simpler",
        ' and start.value == ""',
        "",
    ),
    "few operators commute": Rule(
        Pair("return p - z;", "return z - p;"),
        "equality",
        "a.label[0] in COMMUTATIVE:",
        "len(a.operands) == 2:",
    ),
    "zero has a sign": Rule(
        Pair("final double v = -0.0; return (int) (1 / v);", "return (int) (1 / 0.0);"),
        "code",
        "repr(value))",
        "value)",
    ),
    "a constant has a type": Rule(
        Pair("System.out.println('a'); return 1;", "System.out.println(97); return 1;"),
        "code",
        "(type.name, repr(value))",
        "(repr(value),)",
    ),
    "a conversion changes a value": Rule(
        Pair(
            "float v = p; System.out.println(v); return 1;",
            "r1 = p; System.out.println(r1); return 1;",
        ),
        "simpler",
        "if value.type is to.type:",
        "if True:",
    ),
    "a step back is by one": Rule(
        Pair("int v = p; return v++;", "r1 = p; return (int) (r1 = i1 + 1) - 2;"),
        "simpler",
        "if all(step and step.value == 1 for step in steps):",
        "if True:",
    ),
    "and exact only for whole numbers": Rule(
        Pair(
            "float v = 0.1f; System.out.println(v++); return 1;",
            "r1 = 0.1f; System.out.println((float) (r1 = f1 + 1) - 1); return 1;",
        ),
        "simpler",
        "op.type in (INT, LONG) and ",
        "",
    ),
    "equal on each way into a join": Rule(
        Pair(
            "int v = 1; while (p-- > 0) v = 2; return v;",
            "r1 = 1; while (p-- > 0) r1 = 3; return i1;",
        ),
        "lockstep",
        "phi.block.ways)]",
        "phi.block.ways)[:1]]",
    ),
    "a loop's phi outlives an inner loop": Rule(
        Pair(
            "int v = 1; while (p-- > 0) { n += v; while (z++ < 1) {} } return n;",
            "r1 = 1; while (p-- > 0) { n += i1; while (z++ < 1) r1 = 2; } return n;",
        ),
        "ssa",
        "range(2 if any(",
        "range(1 if any(",
    ),
    "a claim falls with its premise": Rule(
        Pair("return (p + 1) * 2;", "return (z + 1) * 2;"),
        "equality",
        "failed += claim.users",
        "pass",
    ),
    "choices have the same condition": Rule(
        Pair("return p > z ? 1 : 2;", "return z > p ? 1 : 2;"),
        "equality",
        "yield [*arms, opposite or (first.condition, second.condition)]",
        "yield arms",
    ),
    "or opposite ones, and opposite arms": Rule(
        Pair("boolean b = p > z; return b ? 1 : 2;", "r1 = !(p > z); return b1 ? 1 : 2;"),
        "equality",
        "second.ways[::-1] if opposite else second.ways",
        "second.ways",
    ),
    "&& is not || turned round": Rule(
        Pair("return p > 0 && z > 0 ? 1 : 2;", "return z > 0 || p > 0 ? 1 : 2;"),
        "equality",
        " and wanted[0] == found[0]",
        "",
    ),
    "an empty slot holds no value": Rule(
        Pair("System.out.println(p); return 1;", "System.out.println(load(0)); return 1;", slots=1),
        "equality",
        "if type(a) is Unset:",
        "if Unset in (type(a), type(b)):",
    ),
    "a field's initialiser is code": Rule(
        Pair("return new C().y;", "return new C().y;", "class C { int y = [[1|2]]; }"),
        "program",
        "        return _prove_unit(original, hidden, target)\n",
        "        return []\n",
    ),
    "initialisers keep their order": Rule(
        Pair(
            "return new C().y;",
            "return new C().y;",
            "class C extends A { int [[y = g(), w = g()|w = g(), y = g()]]; }",
        ),
        "form",
        "_order(source.symbols[name]) != _order(node.symbol)",
        "False",
    ),
    "a field stays static": Rule(
        Pair("return 1;", "return 1;", "class C { [[static|]] int y; }"),
        "form",
        '("private", "static", "final")',
        "()",
        of_form=True,
    ),
    "a class keeps its superclass": Rule(
        Pair(
            "A v = new C(); return v instanceof B ? 1 : 2;",
            "r1 = new C(); return A1 instanceof B ? 1 : 2;",
            "class C extends [[B|A]] {}",
        ),
        "form",
        "if node.symbol.parent and",
        "if False and",
    ),
    "and gains no override": Rule(
        Pair(
            "A v = new C(); return v.g();",
            "r1 = new C(); return A1.g();",
            "class C extends A { [[|int g() {@ return 7; }]] }",
        ),
        "form",
        "if member not in wanted:",
        "if False:",
    ),
}

MEMORY = {
    "a slot lies within the alloca": Rule(
        Pair("return 1;", STORE_AFTER), "portability", "and slot >= size:", "and False:"
    ),
    "and is used after it": Rule(
        Pair(
            "new D(); return 1;",
            "new D(); return 1;",
            "class C { C(int v) {@ } } class D extends C {"
            " D() { super([[new A()|load(0)]] == null ? 1 : 1);@1 } }",
        ),
        "portability",
        "is_early = type(unit) is not tree.Method or unit.is_constructor",
        "is_early = False",
    ),
    "a call loses the slots": Rule(
        Pair("new U().m(); return 1;", "store(0,1); new U().m(); return is0;", BELOW, 1),
        "sharing",
        "if lost >> access.place & 1:",
        "if False:",
    ),
    "also round a loop": Rule(
        Pair(
            "while (p-- > 0) { n += 1; new U().m(); } return n;",
            "store(0,1); while (p-- > 0) { n += is0; new U().m(); } return n;",
            BELOW,
            1,
        ),
        "sharing",
        "if old and not state.lost & ~old.lost and state.last.keys() <= old.last.keys():",
        "if old:",
    ),
    "a callee is padded": Rule(
        Pair("o.g(); return 1;", "o.g(); " + STORE_AFTER, slots=1),
        "sharing",
        "if room and slot >= room.size:",
        "if False:",
    ),
    "and its overrides": Rule(
        Pair(
            "C.make().m(); return 1;",
            "C.make().m(); " + STORE_AFTER,
            BELOW + " class C { static U make() {@ return new V(); } }",
            1,
        ),
        "callees",
        "*[Callee(below, True) for below in method.overrides]",
        "",
    ),
    "those below a class that inherits it too": Rule(
        Pair(
            "C.make().m(); return 1;",
            "C.make().m(); " + STORE_AFTER,
            BELOW.replace("V extends U", "V extends C")
            + " class C extends U { static C make() {@ return new V(); } }",
            1,
        ),
        "callees",
        "*(Callee(other, True) for other in below)",
        "",
    ),
    "and what it calls last": Rule(
        Pair(
            "C.m(o); return 1;",
            "C.m(o); " + STORE_AFTER,
            "class C { static void m(A v) {@1 v.g(); } }",
            1,
        ),
        "sharing",
        "self._flow(code).last if code.has_calls else [None]",
        "[None]",
    ),
    "on a path that returns early too": Rule(
        Pair(
            "C.m(o); return 1;",
            "C.m(o); " + STORE_AFTER,
            "class C { static void m(A v) {@1 if (v != null) { v.g(); return; } } }",
            1,
        ),
        "sharing",
        "self.last |= state.last",
        "self.last = state.last",
    ),
    "toString takes the slots": Rule(
        Pair(
            "System.out.println(new S()); return 1;",
            "System.out.println(new S()); " + STORE_AFTER,
            TEXT,
            1,
        ),
        "calls",
        "call.hidden_callees = methods",
        "pass",
    ),
    "but it may not run": Rule(
        Pair(
            "o.g(); S s = null; if (p < 0) s = new S(); System.out.println(s); return 1;",
            "o.g(); r1 = null; if (p < 0) r1 = new S(); System.out.println((S) r1); " + STORE_AFTER,
            TEXT.replace("@", "@1"),
            1,
        ),
        "sharing",
        "entered | state.last if None in callees else entered",
        "entered",
    ),
    "an initialiser's call takes them": Rule(
        Pair(
            "new C(); return 1;", "new C(); " + STORE_AFTER, "class C { int y = new A().g(); }", 1
        ),
        "callees",
        "found += filter(None, self.of(call))",
        "pass",
    ),
    "and a superclass's constructor": Rule(
        Pair(
            "new D(); return 1;",
            "new D(); " + STORE_AFTER,
            "class C { C() {@ } } class D extends C {}",
            1,
        ),
        "callees",
        "found.append(Callee(method))",
        "pass",
    ),
    "a frame is left": _marked("@1 return 1;", "and must_leave and", "and False and"),
    "only once": _marked(
        "@1 [[|CALL_FRAME.leave(); CALL_FRAME.leave();]] return 1;", "if has_left or not", "if not"
    ),
    "only if there is one": _marked(
        "@ [[|CALL_FRAME.leave();]] return 1;", "if has_left or not has_frame:", "if has_left:"
    ),
    "and after its last use": _marked(
        "@1 [[|CALL_FRAME.leave(); store(0,1);]] return 1;",
        "if has_left and op.place",
        "if False and op.place",
    ),
    "marks are announced": _marked("@ return 1;", "if is_main and not (", "if False and not (", ""),
    "once": _marked(
        "@ [[|CALL_FRAME.begin();]] return 1;", "is Mark and op is not begin:", "is Mark and False:"
    )._replace(of_form=True),
}

_SUM = "int v = p * p; int w = p - z; return v + w;"
FORM = {
    "k registers": Rule(
        Pair("return 1;", "Object r4; return 1;"), "form", "if len(registers) > k:", "if False:"
    ),
    "no typed local": Rule(
        Pair("return 1;", "return 1;", "class C { void m() { int v;@ } }"),
        "form",
        "if register.type is not OBJECT:",
        "if False:",
    ),
    "an alloca": Rule(
        Pair("return 1;", "return 1;", "class C { void m() {} }"),
        "form",
        'yield fault_at(kind, method.name, "no alloca", name=method.name.value)',
        "pass",
    ),
    "that comes first": Rule(
        Pair("return 1;", "return 1;", "class C { void m(int v) { v = 1;@ } }"),
        "form",
        "elif allocas[0].parent is not first:",
        "elif False:",
    ),
    "and only one": Rule(
        Pair("return 1;", "alloca(0); return 1;"), "form", "elif len(allocas) > 1:", "elif False:"
    ),
    "of a size that can be had": Rule(
        Pair("return 1;", "return 1;", slots=2**31 - 1), "form", "> MAX_ARRAY:", "< 0:"
    ),
    "a parameter is no register": Rule(
        Pair(_SUM, "r1 = p * p; p = p - z; return i1 + p;"),
        "storage",
        "if attempt.succeeds or is_extra:",
        "if False:",
    ),
    "even where the source writes it": Rule(
        Pair("int v = p * p; z = 0; return v;", "z = p * p; return z;"),
        "storage",
        "is_extra or write in needed(target)",
        "is_extra",
    ),
    "nor is an expression": Rule(
        Pair(_SUM, "return p * p + (p - z);"),
        "storage",
        "if found[op] > limit + spare and",
        "if False and",
    ),
    "even where the source nests elsewhere": Rule(
        Pair("n = p * p - z * z; " + _SUM, "n = p * p - z * z; return p * p + (p - z);"),
        "storage",
        "allowed.get(op, most)",
        "most",
    ),
}

RULES = EVENTS | VALUES | MEMORY | {name: r._replace(of_form=True) for name, r in FORM.items()}
