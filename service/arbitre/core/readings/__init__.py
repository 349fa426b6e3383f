"""Reading a record that leaves things out: presume that the table did right.

A table offers the alternatives for an event, and knows nothing of the search among them.
"""
