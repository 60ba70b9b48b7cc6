from rewriter.flow.bits import bits_of


def graph_of(edges, size):
    """Each node's neighbours, as the colourers take them."""
    return [bits_of(a + b - node for a, b in edges if node in (a, b)) for node in range(size)]
