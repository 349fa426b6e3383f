"""A seeded table that plays whole deals with planted irregularities, and knows the truth.

Its model of the rules is its own: nothing that deals or plays imports the service.
"""
