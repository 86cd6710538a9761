"""Rules that ask for a section by its name: "READMEs need an Install and a Usage section"."""

import re

from attune_mcp.english.patterns import compiled, has
from attune_mcp.taste.readings import JUDGMENT, PROSE, REQUIRED, SAY, Check

_ASKS = r"(?i:(?:needs?|has|have|includes?|gets?|(?:end|start|open|close)s? with) an? )"
_NAME = r"[\"“']?[A-Z][a-z]+(?: [a-z]+){0,2}?[\"”']?"
_FORMS = (
    rf"{_ASKS}(?P<names>{_NAME}(?: and an? {_NAME})*) section\b",
    rf"{_ASKS}section (?:called|titled|headed) (?P<names>{_NAME})\.?$",
)
_NOT_ALWAYS = r"(?i)\b(no|not|never|don['’]?t|if|when|unless|except|only|may|can|longer|over)\b"


def section_checks(text: str) -> list[Check]:
    """They only warn, since a section may go by another name."""
    found = next(filter(None, (compiled(form).search(text) for form in _FORMS)), None)
    if not found or has(_NOT_ALWAYS, text):
        return []
    names = [name.strip("\"“”'") for name in re.split(r" and an? ", found["names"])]
    return [
        Check(SAY, REQUIRED, (PROSE,), name.lower(), excepting=(JUDGMENT,), fix=name, at="heading") for name in names
    ]
