"""What is made of a finished battle: its report, and the player's best results."""
