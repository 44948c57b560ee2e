"""The gauntlet: generated battles, one after another, fought by one company."""
