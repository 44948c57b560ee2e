"""What a position is worth, as learnt from battles under the real rules.

For each enemy on the table, `exchange` looks a move ahead for both, and a network turns that into the harm that is
still to be dealt and taken.
"""
