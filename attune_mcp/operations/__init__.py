"""What a person can do, written once for the server, the command line, hooks and the app."""
