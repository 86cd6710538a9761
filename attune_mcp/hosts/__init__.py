"""Assistants: their configuration files and their hooks."""
