"""Bringing rules in, handing them out, and keeping machines in step."""
