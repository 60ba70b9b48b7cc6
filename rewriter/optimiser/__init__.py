"""`-O`: lowers the pressure on the registers before they are allocated.

The result is still an allocation of the source: no arithmetic is folded, no expression is nested
in another, and control flow is untouched.
"""
