"""A check that an assistant writes, with the examples that prove it."""

from typing import Annotated

import msgspec
from msgspec import Meta


class WrittenCheck(msgspec.Struct, forbid_unknown_fields=True):
    language: str
    pattern: Annotated[str, Meta(description="ast-grep pattern for code, RE2 for prose")]
    bad: str
    good: str
