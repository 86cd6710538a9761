"""The app, for chat hosts and for the browser."""
