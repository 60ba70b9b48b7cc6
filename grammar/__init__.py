"""The languages friendTJ and friendTJMem: tokens, syntax tree, names, types and diagnostics."""
