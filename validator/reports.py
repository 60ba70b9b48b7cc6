"""The results of a check or a grading, for people and for programs."""

from collections import Counter
from collections.abc import Callable

from grammar.diagnostics import plural, printable
from validator.results import INVALID, PROVED, UNPROVED, WRONG, Result

Results = list[Result]


def summary(results: Results) -> str:
    verdicts = Counter(result.verdict for result in results)
    parts = [f"{verdicts[v]} {v}" for v in (PROVED, UNPROVED, WRONG, INVALID) if verdicts[v]]
    failed = sum(not result.passed for result in results)
    return f"{plural(len(results), 'case')}: {', '.join(parts)}; {failed or 'none'} failed"


def headline(result: Result) -> str:
    """The verdict, the name and the counts, on one line."""
    line = f"{result.verdict:8} {printable(result.name)}"
    if result.registers is not None and result.slots is not None:
        others = ", ".join(f"{name} {slots}" for name, slots in result.references.items())
        line += f": {plural(result.registers, 'register')}, {plural(result.slots, 'slot')}"
        line += f" ({others})" if others else ""
        line += f", {plural(result.loads or 0, 'load')}, {plural(result.stores or 0, 'store')}"
    return line + (" - FAILED" if result.verdict == PROVED and not result.passed else "")


def case_text(result: Result) -> str:
    diff = map(printable, result.diff.splitlines())
    return "\n".join([headline(result), *map(str, result.diagnostics), *diff])


def as_text(results: Results) -> str:
    return "\n".join(map(case_text, results))


def as_json(results: Results) -> str:
    import json

    def entry(result: Result) -> dict[str, object]:
        places = [
            {k: v for k, v in item._asdict().items() if k != "excerpt" and v is not None}
            for item in result.diagnostics
        ]
        return result._asdict() | {"diagnostics": places}

    report = json.dumps({"results": list(map(entry, results))}, ensure_ascii=False)
    # A byte that is not UTF-8 is a lone surrogate here, which strict readers of JSON refuse.
    return json.dumps(json.loads(report.encode("utf-8", "replace")), indent=2)


def as_junit(results: Results) -> str:
    from xml.etree import ElementTree

    errors = sum(result.verdict == INVALID for result in results)
    failures = sum(not result.passed for result in results) - errors
    counts = {"tests": str(len(results)), "failures": str(failures), "errors": str(errors)}
    root = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(root, "testsuite", counts, name="friendtj")
    for result in results:
        name = printable(result.name)
        case = ElementTree.SubElement(suite, "testcase", classname="friendtj", name=name)
        if result.passed:
            detail = ElementTree.SubElement(case, "system-out")
        else:
            tag = "error" if result.verdict == INVALID else "failure"
            message = printable(result.first_error)
            detail = ElementTree.SubElement(case, tag, type=result.verdict, message=message)
        detail.text = case_text(result)
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="utf-8"?>\n' + ElementTree.tostring(root, "unicode")


def as_github(results: Results) -> str:
    """Workflow commands, which GitHub Actions shows as annotations."""

    def data(text: str) -> str:
        return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))

    def value(text: str) -> str:
        return data(text).replace(":", "%3A").replace(",", "%2C")

    lines = []
    for result in results:
        diff = f"\n{result.diff}" if result.diff else ""
        for item in result.diagnostics:
            level = "error" if item.severity == "error" else "notice"
            message = item.message + (diff if item is result.diagnostics[-1] else "")
            place = f"file={value(item.file)},line={item.line},col={item.column}"
            title = value(f"{result.name}: {result.verdict}")
            lines.append(f"::{level} {place},title={title}::{data(message)}")
    return "\n".join(lines)


def as_gradescope(results: Results) -> str:
    """Gradescope's `results.json`. It would take the texts for HTML unless told otherwise."""
    import json

    tests = [
        {
            "name": printable(result.name),
            "name_format": "text",
            "score": int(result.passed),
            "max_score": 1,
            "status": "passed" if result.passed else "failed",
            "output": case_text(result),
            "output_format": "text",
        }
        for result in results
    ]
    formats = dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text")
    return json.dumps({"output": summary(results), **formats, "tests": tests}, indent=2)


FORMATS: dict[str, Callable[[Results], str]] = {
    "text": as_text,
    "json": as_json,
    "junit": as_junit,
    "github": as_github,
    "gradescope": as_gradescope,
}
