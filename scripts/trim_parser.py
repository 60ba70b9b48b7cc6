"""Takes out of ANTLR's generated parser what we do not use: its own tree, and error recovery.

The decisions stay as ANTLR wrote them. What is left calls only the few methods of
`grammar/driver.py`, so it runs several times as fast, and starts without ANTLR's runtime.
"""

import re
import sys
from pathlib import Path
from textwrap import dedent, indent

RULE = re.compile(
    r"^    def (\w+)\(self\):\n.*?^        try:\n(.*?)^        except Recog.*?return localctx\n",
    re.MULTILINE | re.DOTALL,
)
EDITS = {
    r"^from antlr4 import \*\n(?s:.*?)(?=^def )": "from grammar.driver import Driver\n\n",
    r"\( Parser \)": "( Driver )",
    r"Token\.EOF": "-1",
    r"^    (atn|decisionsToDFA|sharedContextCache) = .*\n": "",
    r"^    (class \w+Context|def __init__)\(.*\n(        .*\n|\n)*": "",
    r"^ *self\.(enterOuterAlt|_errHandler\.sync|_errHandler\.reportMatch)\(.*\n": "",
    r"self\._input\.LA\(1\)": "self.kind",
    r"self\._errHandler\.recoverInline\(self\)|raise NoViableAltException\(self\)": "self.fail()",
    r"self\._interp\.adaptivePredict\(.*": "self.predict_else()",
    r"\n\n+( *(pass|el)\b)": r"\n\1",
    r"\n{3,}": "\n\n",
}


def trim_rule(rule: re.Match[str]) -> str:
    name, body = rule[1], indent(dedent(rule[2]), " " * 8)
    enter = f"        self.enter_rule(self.RULE_{name})\n"
    return f"    def {name}(self):\n{enter}{body}        self.exit_rule()\n"


def main(path: Path) -> None:
    code = path.read_text()
    if code.count("adaptivePredict") != 1:
        sys.exit("the grammar must be LL(1) but for the dangling else")
    code = RULE.sub(trim_rule, code)
    for pattern, replacement in EDITS.items():
        code = re.sub(pattern, replacement, code, flags=re.MULTILINE)
    path.write_text(code)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
