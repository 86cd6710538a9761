"""The person's projects: which one a folder belongs to, what git knows, and which files it holds."""
