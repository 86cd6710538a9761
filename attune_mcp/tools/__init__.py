"""The tools' door, and the wording that it shares with the command line."""
