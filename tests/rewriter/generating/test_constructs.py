"""`--scope full` writes all of the language, and each trap for a plain substitution."""

import re
from functools import cache
from typing import get_args

import pytest

from grammar import library, tree
from grammar.checker import check_source
from grammar.parser import parse
from grammar.types import PRIMITIVES
from rewriter.generating.generator import generate

BINARY = "|| && | ^ & == != < <= > >= << >> >>> + - * / %"
COMPOUND = "+ - * / % & | ^ << >> >>>"
SPELLINGS = {
    "brackets after a parameter": r"String args\[\]",
    "brackets after a local": r"\w+ \w+\[\] =",
    "several names in one declaration": r"\n +int \w+ = [^;(]*, \w+",
    "two dimensions": r"new \w+\[3\]\[3\]",
    "rows that come later": r"new \w+\[3\]\[\];",
    "nested initialisers": r"= \{\{",
    "an array of objects": r"(Shape|Account|Animal)\[\]",
    "this(...)": r"\n +this\(",
    "super(...)": r"\n +super\(",
    "super.m()": r"super\.\w+\(",
    "an initialiser that calls": r"\n  [a-z ]*\w+ \w+ = [^;]*(new [A-Z]\w+|mix|fold)\(",
    "a stray semicolon": r"\n\};",
    "commas in a for": r"for \([^;]*,[^;]*;[^;]*;[^;]*,",
    "a for with no condition": r"for \(;;\)",
    "else if": r"else if",
    "a bare body": r"\n +(if|while|for) .*\)\n",
    "a return with no value": r"return;",
    "hexadecimal": r"0x7F",
    "octal": r"\b017\b",
    "binary": r"0b1",
    "underscores": r"1_000",
    "an exponent": r"1e-3",
    "an escape": r"'\\n'",
    "a unicode escape": r"\\u0042",
    "null": r"\bnull\b",
    "an int in a float": r"float \w+ = \d+;",
    "an int in a long": r"long \w+ = \d+;",
    "an int in a char": r"char \w+ = \d+;",
    "a method named load": r"\w load\(",
    "a method named store": r"\w store\(",
    "a method named alloca": r"\w alloca\(",
    "a parameter named r1": r"[(,] ?int r1[,)]",
    "a field named r1": r"\n  [a-z ]*\w+ r1( =|;)",
    "a class named Object": r"class Object ",
    "a class named Memory": r"class Memory ",
    "a hidden call of toString": r'"got " \+',
    "a step in an index": r"\[next\d*\+\+\] =",
    "a constant local": r"final int CODE",
    "a constant condition": r"if \(ALWAYS",
    "a comment in a string": r'"// r1"',
    "code in a comment": r"// r1 = load",
    "overloads": r"\.describe\(",
}


@cache
def texts():
    return [generate(17, n, scope="full", size=120) for n in range(120)]


@cache
def nodes():
    return [node for text in texts() for node in tree.walk(check_source(parse(text)))]


def of_type(kind):
    return [node for node in nodes() if type(node) is kind]


def test_every_kind_of_node_appears():
    kinds = {*get_args(tree.Statement), *get_args(tree.Expression)} - {tree.Query}
    assert kinds <= set(map(type, nodes()))


def test_every_operator_appears():
    assert {node.operator for node in of_type(tree.Binary)} == set(BINARY.split())
    assert {node.operator for node in of_type(tree.Assignment)} == {None, *COMPOUND.split()}
    assert {node.operator for node in of_type(tree.Unary)} == set("!~-+")
    assert len({(node.operator, node.is_prefix) for node in of_type(tree.Increment)}) == 4


def test_every_type_is_held_by_a_local_and_by_an_array():
    types = {str(v.type) for method in of_type(tree.Method) for v in method.variables}
    assert {name + end for name in (*PRIMITIVES, "String") for end in ("", "[]")} <= types


def test_every_modifier_appears_on_methods_and_on_fields():
    modifiers = {"public", "private", "protected", "static", "final"}
    fields = [node for owner in of_type(tree.Class) for node in owner.declarations]
    assert modifiers == {word for node in fields for word in node.modifiers}
    assert {*modifiers, "@Override"} == {w for node in of_type(tree.Method) for w in node.modifiers}


def test_all_of_the_library_is_used():
    called = {(n.method.owner, n.method.name) for n in of_type(tree.Call) if n.method.is_library}
    owners = (library.OUT, library.MATH, library.STRING)
    assert called == {(owner, name) for owner in owners for name in owner.methods}
    for limit in ("Integer.MAX", "Integer.MIN", "Long.MAX", "Long.MIN"):
        assert any(f"{limit}_VALUE" in text for text in texts())


def test_a_compound_assignment_narrows_each_type_of_number():
    compound = [node for node in of_type(tree.Assignment) if node.operator]
    narrowed = {str(n.static_type) for n in compound if n.operand_type is not n.static_type}
    assert {"char", "int", "long", "float"} <= narrowed


@pytest.mark.parametrize("construct", SPELLINGS)
def test_a_construct_appears(construct):
    assert any(re.search(SPELLINGS[construct], text) for text in texts())
