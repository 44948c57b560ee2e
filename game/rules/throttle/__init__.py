"""throttle: a quick armour skirmish on one ten-sided die. See docs/rules/throttle.md."""
