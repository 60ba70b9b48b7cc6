from grammar import tree
from grammar.layout import lay_out
from grammar.parser import parse
from rewriter.generating.generator import generate

TEXT = """\
class A {
  @Override public int f(int[] a) {
    int[][] t = {{1, -2}, new int[] {~3}};
    for (int i = 0; i < a.length; i++) {}
    if (a[0]-- > -f(a) - -1) {
      --a[1];
    } else t[0][0] += (int) a[0]++ + ++a[1];
    return - -1;
  }
}"""


def tokens(text):
    return [node.value for node in tree.walk(parse(text)) if isinstance(node, tree.Leaf)]


def test_it_spaces_tokens_as_people_do():
    assert "\n".join(lay_out(tokens(TEXT))) == TEXT


def test_it_never_joins_two_tokens_into_one():
    for number in range(20):
        original = tokens(generate(19, number, scope="full"))
        assert tokens("\n".join(lay_out(original))) == original
