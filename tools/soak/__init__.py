"""What must hold in any battle, and battles by the thousand to try it on. `tests/conformance` uses the same checks."""
