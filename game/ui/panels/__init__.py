"""The panels that float over the board. They draw what a rule system describes, and know no rule."""
