"""What the battle screen is about, with no drawing: the pieces, the order being planned, the beats being shown."""
