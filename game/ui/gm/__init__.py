"""The GM's side of a running battle."""
