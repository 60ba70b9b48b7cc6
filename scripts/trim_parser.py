"""Takes out of ANTLR's generated parser what we do not use: its own tree, and error recovery.

The decisions stay as ANTLR wrote them. Each rule instead collects its `children` and hands them to
its builder. That runs several times as fast, and starts without ANTLR's runtime.
"""

import re
import sys
from pathlib import Path
from textwrap import dedent, indent

RULE = re.compile(
    r"^    def (\w+)\(self\):\n.*?^        try:\n(.*?)^        except Recog.*?return localctx\n",
    re.MULTILINE | re.DOTALL,
)
TRIMMED_RULE = """\
    def {name}(self, depth):
        if depth > self.deepest:
            self.go_deeper()
        children = []
{body}\
        return self.builder.{name}(children)
"""
IN_RULES = {
    r"^ *self\.(enterOuterAlt|_errHandler\.sync|_errHandler\.reportMatch)\(.*\n": "",
    r"self\.state = ": "state = ",
    r"self\._input\.LA\(1\)": "self.kind",
    r"^( *)self\.match\((.*)\)": r"\1if self.kind != \2: self.fail()\n\1self.consume()",
    r"self\.consume\(\)": "children.append(self.leaf); self.kind, self.leaf = next(self.tokens)",
    r"^( *)self\.(\w+)\(\)$": r"\1children.append(self.\2(depth + 1))",
    r"self\._errHandler\.recoverInline\(self\)|raise NoViableAltException\(self\)": "self.fail()",
    r"self\._interp\.adaptivePredict\(.*": "self.predict_else()",
    r"\n\n+": "\n",
}
AROUND_RULES = {
    r"^from antlr4 import \*\n(?s:.*?)(?=^def )": "from grammar.driver import Driver\n\n",
    r"\( Parser \)": "( Driver )",
    r"Token\.EOF": "-1",
    r"^    (atn|decisionsToDFA|sharedContextCache) = .*\n": "",
    r"^    (class \w+Context|def __init__)\(.*\n(        .*\n|\n)*": "",
    r"\n{3,}": "\n\n",
}


def edited(code: str, edits: dict[str, str]) -> str:
    for pattern, replacement in edits.items():
        code = re.sub(pattern, replacement, code, flags=re.MULTILINE)
    return code


def main(path: Path) -> None:
    code = path.read_text()
    if code.count("adaptivePredict") != 1:
        sys.exit("the grammar must be LL(1) but for the dangling else")
    kinds = dict(re.findall(r"^    (\w+)=(\d+)$", code, flags=re.MULTILINE))

    def trim_rule(rule: re.Match[str]) -> str:
        body = indent(dedent(edited(rule[2], IN_RULES)), " " * 8)
        body = re.sub(r"FriendTJParser\.(\w+)", lambda name: kinds.get(name[1], name[0]), body)
        return TRIMMED_RULE.format(name=rule[1], body=body)

    path.write_text(edited(RULE.sub(trim_rule, code), AROUND_RULES))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
