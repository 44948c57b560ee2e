"""Fits the judgement of the veteran and the ace to battles under the real rules."""
