"""Batches of battles, and their statistics. Internal, except for what `game` exports."""
