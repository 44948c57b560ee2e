"""The veteran and the ace, where orders are sealed and all units move at once. They play futures on the sand table."""
