"""Looks for a witness: a call on which a method and its target behave differently.

    trials.py   seeded calls, as data       calling.py   carries one out, on either side
    effects.py  compares what is left       search.py    the budgets, and the shortest witness

Both sides get equal arguments, and must print the same, throw the same, return the same, and leave
the same in all that the caller can reach. A trial does only what another class could do: it never
sets a private or a final field, but calls constructors and methods that do.
"""
