"""Fixes for the catalogue's findings. Each gives a replacement that keeps the meaning, or None if it is not sure."""
