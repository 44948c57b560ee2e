"""The table: the camera, the pieces, and what is drawn over the ground."""
