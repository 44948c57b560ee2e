"""What each order is worth to a computer player, in points of hull."""
