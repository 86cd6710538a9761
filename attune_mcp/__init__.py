"""One local, living profile of a person's taste for every AI assistant."""

__version__ = "0.2.0"
