"""Programs of one extreme shape each, at any size, to show how the cost grows."""


def _program(body: str, classes: str = "") -> str:
    main = f"class Main {{ public static void main(String[] args) {{\n{body}\n}} }}"
    return f"/*3*/\n{main}\n{classes}\n"


def nested_loops(depth: int) -> str:
    heads = "".join(f"for (int i{n} = 0; i{n} < 1; i{n}++) {{\n" for n in range(depth))
    return _program(f"int sum = 0;\n{heads}sum += i0;\n{'}' * depth}\nSystem.out.println(sum);")


def conjunction(length: int) -> str:
    tests = " && ".join("ab"[n % 2] for n in range(length))
    return _program(f"boolean a = args.length < 1, b = a;\nSystem.out.println({tests});")


def inheritance(depth: int) -> str:
    """Each class overrides one method, adds one, and uses the first class's members."""
    classes = ["class C0 { int base; int f() { return 0; } int first() { return 1; } }"]
    for n in range(1, depth):
        members = f"int f() {{ int x = first() + base; return x; }} int g{n}() {{ return f(); }}"
        classes.append(f"class C{n} extends C{n - 1} {{ {members} }}")
    return _program(f"C0 c = new C{depth - 1}();\nSystem.out.println(c.f());", "\n".join(classes))


def overloads(count: int) -> str:
    numbers = range(count)
    calls = "".join(f"sum += Many.f(new P{n}());\n" for n in numbers)
    methods = "".join(f"static int f(P{n} p) {{ return {n}; }}\n" for n in numbers)
    classes = "".join(f"class P{n} {{}}\n" for n in numbers) + f"class Many {{\n{methods}}}"
    return _program(f"int sum = 0;\n{calls}System.out.println(sum);", classes)


def holding(values: int, lines: int = 20_000, call_every: int = 0) -> str:
    """One method in which all the values stay live to the end."""
    body = [f"int v{n} = args.length + {n};" for n in range(values)]
    for line in range(lines - 2 * values):
        a, b = line % values, (7 * line + 3) % values
        is_call = call_every and line % call_every == 0
        body.append(f"v{a} = v{a} + {f'new Other().f(v{b})' if is_call else f'v{b}'};")
    body += [f"System.out.println(v{n});" for n in range(values)]
    return _program("\n".join(body), "class Other { int f(int n) { return n; } }")
