"""Connecting assistants: their configuration files, and `doctor`."""
