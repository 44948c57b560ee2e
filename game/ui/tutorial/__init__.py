"""The coach: the lessons of the tutorial, and the tips of a first battle."""
