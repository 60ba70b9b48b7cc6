"""Shows the analyses as text, JSON, DOT and networkx graphs."""
