"""The turn manager, and the contract that a rule system fills. Internal."""
