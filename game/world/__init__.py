"""Entities and components, geometry, terrain and collisions. Internal."""
