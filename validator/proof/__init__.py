"""Translation validation: shows that a target is a right allocation of its source.

The idea. Source and target run side by side on symbolic values. A value is a number that stands
for one way of computing it, so a variable, a register, a slot and a constant certainly hold the
same thing when they hold the same number. Names, copies, moves and dead code then do not matter.

The rules.

1. Both sides have the same branches and loops (skeleton.py).
2. Between them, both have the same events in the same order on the same values: calls, prints,
   heap writes, tests, returns, and whatever may throw (machine.py, lockstep.py).
3. At a join, two places stay equal if they were equal on each way in. A loop starts from the
   equalities at its entry, and gives up those that its body breaks until none breaks.
4. Each cast fits the value that it is applied to.
5. The target keeps the source's classes and its k (form.py), and the memory rules
   (portability.py).

What it cannot see. It knows no algebra beyond `a + b == b + a`, and takes every path as possible
unless javac does not. A target that folds, inlines or restructures may be right, but is unproved.
"""
