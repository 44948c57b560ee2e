"""Crewed vessels of sea, air and sand, where the wind and the crew decide the battle (W1 to W20)."""
