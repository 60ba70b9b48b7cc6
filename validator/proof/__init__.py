"""Translation validation: shows that a target is a right allocation of its source.

The idea. Both methods are lowered to blocks (lowering.py), and each read is linked to the write
that it sees (ssa.py). A value is then a graph of the operations that made it, in which names,
copies, moves and dead code have no part. The target is right if it does the same things as the
source, in the same order, to equal values.

The rules.

1. Both sides have the same branches, joins and loops, but for branches in which nothing happens.
   Between them, both have the same events in the same order: calls, prints, heap writes, returns,
   and whatever can throw (lockstep.py, throwing.py). Calls that Java hides count (hidden.py).
2. The operands of paired events are equal (equality.py). Two values are equal if they are one
   operation on equal operands, the results of paired events, objects that are paired one to one,
   or phis that are equal on each way in. What is read from the heap has the heap as an operand.
3. A cast of a register can throw, like any other, unless each value that can reach it fits.
4. The target keeps values only in its registers and slots (storage.py), keeps the source's classes
   and its k (form.py), and follows the memory rules (portability.py).

When a proof fails, diagnosis.py says whether the target is certainly wrong, and wording.py why.

What it cannot see. It knows no algebra beyond `a + b == b + a`, `!`, conversions and what javac
folds (simpler.py), and takes every path as possible unless javac does not. Any call or heap write
may change all of the heap. So a target that folds, inlines or restructures may be right, but is
unproved. It takes no account of the stack's depth or of the heap's size.
"""
