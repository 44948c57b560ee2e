"""What every screen is drawn with: a pen that scales, widgets, and the spots that answer a click."""
