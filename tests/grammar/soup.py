"""Random Java that is well formed but takes no care over types, flow or access.

About a fifth of it compiles, so it probes the edge of what javac accepts from both sides.
"""

TYPES = ["int", "int", "long", "char", "boolean", "float", "double", "String", "A", "B", "Object"]
TYPES += ["int[]", "A[]", "B[]", "char[]", "int[][]"]
NUMBERS = ["0", "1", "65", "-7", "70000", "3L", "'a'", "2.5f", "0.1d", "1e10d", "0x7fffffff"]
NUMBERS += ["Long.MIN_VALUE", "Integer.MIN_VALUE", "16777217", "9007199791611905L", "33", "1e-7f"]
ARITHMETIC = ["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>"]
OPERATORS = [*ARITHMETIC, "&&", "||", "==", "!=", "<", ">="]
NAMES = {f"v{number}": kind for number, kind in enumerate(TYPES)}


def expression(random, depth, atoms, casts=TYPES, effects=True):
    def inner():
        return expression(random, depth - 1, atoms, casts, effects)

    if depth <= 0 or random.random() < 0.2:
        return random.choice(atoms)
    forms = [
        lambda: f"{inner()} {random.choice(OPERATORS)} {inner()}",
        lambda: f"({inner()} {random.choice(ARITHMETIC)} {inner()})",
        lambda: f"{random.choice('-+~!')} {inner()}",
        lambda: f"({random.choice(casts)}) ({inner()})",
        lambda: f"({random.choice(['true', 'false', inner()])} ? {inner()} : {inner()})",
    ]
    if effects:
        name = random.choice(list(NAMES))
        forms += [
            lambda: f"({name} {random.choice(['', '', *ARITHMETIC])}= {inner()})",
            lambda: random.choice([f"{name}++", f"--{name}", f"{name}[{inner()}]"]),
            lambda: f"({inner()} instanceof {random.choice(TYPES)})",
            lambda: f"{random.choice(['f', 'f', 'Math.abs', 'new B'])}({inner()})",
        ]
    return random.choice(forms)()


def typing(random):
    atoms = [*NAMES, *NAMES, *NUMBERS[:10], "true", "null", '"s"', "this"]
    parameters = ", ".join(f"{kind} {name}" for name, kind in NAMES.items())
    overloads = "".join(
        f"{kind} f({kind} x) {{ return x; }} " for kind in random.sample(TYPES[1:], 4)
    )
    value = expression(random, random.choice((1, 1, 2)), atoms)
    use = random.choice([f"{random.choice(TYPES)} x = {value};", f"System.out.println({value});"])
    return f"class A {{ {overloads} void g({parameters}) {{ {use} }} }} {_B}"


_B = "class B extends A { B(int x) {} B(A a) {} }"


def _test(random, depth):
    if depth <= 0 or random.random() < 0.5:
        return random.choice(
            ["p", "p", "p", "true", "false", "K", "(x = 1) > 0", "(y = 1) > 0", "x > 0"]
        )
    a, b, c = (_test(random, depth - 1) for _ in range(3))
    return random.choice([f"({a} && {b})", f"({a} || {b})", f"!({a})", f"({a} ? {b} : {c})"])


def _statement(random, depth, in_loop):
    simple = ["x = 1;", "x = 2;", "y = 1;", ";", "{}", "{}", "x++;", "p = y > 0;", "return;"]
    if depth <= 0 or random.random() < 0.25:
        return random.choice(simple + ["break;", "continue;"] * 2 * in_loop)
    test = _test(random, 2)
    first, second = (_statement(random, depth - 1, in_loop) for _ in range(2))
    body = _statement(random, depth - 1, True)
    return random.choice(
        [
            f"if ({test}) {first}",
            f"if ({test}) {first} else {second}",
            f"{{ {first} {second} }}",
            f"while ({test}) {body}",
            f"do {body} while ({test});",
            f"for (; {random.choice(['', test])}; {random.choice(['', 'x++', 'y = 1'])}) {body}",
        ]
    )


def flow(random):
    body = " ".join(_statement(random, random.randint(0, 3), False) for _ in range(2))
    constant = "static final boolean K = 1 < 2;"
    if random.random() < 0.3:
        return f"class A {{ {constant} final int y; A(boolean p, int x) {{ {body} }} }}"
    return f"class A {{ {constant} void f(boolean p) {{ int x; final int y; {body} }} }}"


def members(random):
    def modifiers():
        access = random.choice(["", "", "public ", "protected ", "private "])
        return access + random.choice(["", "", "", "static ", "final ", "static final "])

    def body(name):
        field = f"{modifiers()}int x = {random.choice(['1', '1', '2', 'A.x', 'x'])};"
        result = random.choice(["A", "A", "B", "Object"])
        method = (
            f"{modifiers()}{result} f({random.choice(['int', 'int', 'long'])} n) {{ return null; }}"
        )
        receiver = random.choice(["", "", "this.", "super.", "A.", "B.", "a.", "b."])
        member = random.choice(["x = 1;", "f(1);", "f(1).f(1);"])
        use = f"{random.choice(['', '', 'static '])}void g{name}(A a, B b) {{ {receiver}{member} }}"
        first = random.choice(["", "", "super();", "super(1);", "this();", "super(x);"])
        parameter = random.choice(["", "", "int n"])
        constructor = f"{random.choice(['', '', 'private '])}{name}({parameter}) {{ {first} }}"
        return " ".join(p for p in (field, method, use, constructor) if random.random() < 0.6)

    return f"class A {{ {body('A')} }} class B extends A {{ {body('B')} }}"
