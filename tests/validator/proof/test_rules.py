"""Each rule is needed: it rejects a wrong pair that a prover without it proves."""

import importlib
import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from unittest import mock

import pytest

import validator.proof
from grammar.checker import check_source
from grammar.parser import parse
from tests.support.rules import RULES
from validator.proof import program

FOLDER = Path(validator.proof.__file__).parent


def faults(prover, pair):
    source = check_source(parse(pair.source, "source"))
    return prover.prove(source, prover.read_target(pair.target, "target"), pair.k, "auto")


compiled = cache(compile)


class EditingImporter:
    """Imports the prover's modules afresh, one of them edited."""

    def __init__(self, rule):
        self.rule = rule

    def find_spec(self, name, path, target=None):
        return importlib.util.spec_from_loader(name, self) if "validator.proof." in name else None

    def create_module(self, spec):
        return ModuleType(spec.name)

    def exec_module(self, module):
        path = FOLDER / (module.__name__.rpartition(".")[2] + ".py")
        text = path.read_text()
        if path.stem == self.rule.module:
            assert text.count(self.rule.code) == 1, "the rule's code has changed; update rules.py"
            text = text.replace(self.rule.code, self.rule.without)
        exec(compiled(text, str(path), "exec"), vars(module))


@pytest.mark.parametrize("name", RULES)
def test_a_wrong_pair_is_proved_only_without_its_rule(name):
    rule = RULES[name]
    assert faults(program, rule.pair)
    with (
        mock.patch.dict(sys.modules),
        mock.patch.dict(vars(validator.proof)),
        mock.patch.object(sys, "meta_path", [EditingImporter(rule), *sys.meta_path]),
    ):
        for module in [module for module in sys.modules if module.startswith("validator.proof.")]:
            del sys.modules[module]
        found = faults(importlib.import_module(program.__name__), rule.pair)
        assert [fault.diagnostic.message for fault in found] == []


@pytest.mark.slow
def test_the_wrong_pairs_differ_on_a_jvm(jvm):
    pairs = {name: rule.pair for name, rule in RULES.items() if not rule.of_form}
    wanted = jvm.run([pair.source for pair in pairs.values()])
    targets = [pair.target for pair in pairs.values()]
    for name, output, *found in zip(
        pairs, wanted, jvm.run(targets), jvm.run(targets, "shared"), strict=True
    ):
        runs = [run for run in found if not run.startswith("?")]  # marks need our Memory class
        assert not output.startswith("?"), name
        assert any(run != output for run in runs), name
