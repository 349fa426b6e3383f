"""A ruling from a few answers. A situation is plain code that asks for a fact when it needs one.

Nothing is stored: each request runs the situation from its start, with the answers so far.
"""
