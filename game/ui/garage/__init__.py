"""The garage, where players make designs of their own."""
