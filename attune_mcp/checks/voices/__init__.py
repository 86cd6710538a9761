"""Voices: how a person writes, as counts of our own closed lists of words and marks."""
