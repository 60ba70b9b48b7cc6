"""Linear code, basic blocks, the dataflow solver and liveness, for every input language."""
