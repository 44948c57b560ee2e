"""Éperon."""
