"""The error that people and models are meant to read."""


class AttuneError(Exception):
    """A refusal or fault. `cause` says what went wrong and what to do; `kept` says what state it left."""

    def __init__(self, cause: str, *, kept: str = "Nothing changed.") -> None:
        super().__init__(f"{cause} {kept}".strip())
        self.cause = cause


class SecretError(AttuneError):
    """The text was refused because it holds a secret, so it must not be shown either."""


class OffError(AttuneError):
    def __init__(self, *, only_here: bool) -> None:
        where, option = (" in this project", " --project") if only_here else ("", "")
        super().__init__(f"Attune is off{where}, so nothing is served or learned. `attune on{option}` turns it on.")


def describe(error: OSError) -> str:
    """An operating-system error in a few words, with the file it concerns."""
    return f"{error.strerror or error}" + (f": {error.filename}" if error.filename else "")
