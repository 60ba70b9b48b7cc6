"""The typed, lossless syntax tree, on parso's nodes.

Each leaf carries the white space and comments before it, so `get_code()` gives the input back.
Attributes marked "checker" are set by `grammar.checker`. A `type_name` is a type as it is written.

`Expression` and `Statement` are closed unions of final classes. End a walk over one with
`assert_never`, and `mypy` will name the walk when a new kind of node appears.
"""

from grammar.tree.base import Leaf, Node, source_of, text_of, walk
from grammar.tree.expressions import (
    ArrayAccess,
    ArrayLiteral,
    Assignment,
    Binary,
    Call,
    Cast,
    Conditional,
    Expression,
    FieldAccess,
    Increment,
    InstanceOf,
    Literal,
    Name,
    NewArray,
    NewObject,
    Parenthesised,
    Place,
    This,
    Unary,
    dotted_name,
    operands,
    subexpressions,
    unparenthesised,
)
from grammar.tree.members import Class, Import, Method, Parameter, Program
from grammar.tree.statements import (
    Block,
    Break,
    ConstructorCall,
    Continue,
    Declaration,
    Declarator,
    Do,
    Empty,
    ExpressionStatement,
    For,
    If,
    Loop,
    Query,
    Return,
    Statement,
    While,
    expressions_of,
    statements_in,
    substatements,
    unbraced,
)

__all__ = [
    "ArrayAccess", "ArrayLiteral", "Assignment", "Binary", "Block", "Break", "Call", "Cast",
    "Class", "Conditional", "ConstructorCall", "Continue", "Declaration", "Declarator", "Do",
    "Empty", "Expression", "ExpressionStatement", "FieldAccess", "For", "If", "Import",
    "Increment", "InstanceOf", "Leaf", "Literal", "Loop", "Method", "Name", "NewArray",
    "NewObject", "Node", "Parameter", "Parenthesised", "Place", "Program", "Query", "Return",
    "Statement", "This", "Unary", "While", "dotted_name", "expressions_of", "operands",
    "source_of", "statements_in", "subexpressions", "substatements", "text_of", "unbraced",
    "unparenthesised", "walk",
]  # fmt: skip
