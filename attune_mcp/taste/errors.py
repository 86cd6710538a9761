"""The one error that people and models are meant to read."""


class AttuneError(Exception):
    """A refusal or fault. `cause` says what went wrong and what to do; `kept` says what state it left."""

    def __init__(self, cause: str, *, kept: str = "Nothing changed.") -> None:
        super().__init__(f"{cause} {kept}".strip())
        self.cause = cause


def describe(error: OSError) -> str:
    """An operating-system error in a few words, with the file it concerns."""
    return f"{error.strerror or error}" + (f": {error.filename}" if error.filename else "")
