"""Turns what each grammar rule matched into a node of the syntax tree.

There is one method for each rule of FriendTJ.g4, under the rule's name. It gets the rule's
leaves and the results of the rules inside it. A rule that is no node gives a list of its parts.
"""
