"""Painters that more than one medium uses, each in its own colours."""
