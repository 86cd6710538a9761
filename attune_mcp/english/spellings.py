"""Rules that show how some words are written: "get the names right: GitHub, macOS", "'email' has no hyphen"."""

import re

from attune_mcp.english.patterns import compiled
from attune_mcp.taste.readings import HYPHENATED, NEVER, PROSE, SAY, Check

_MIXED_CASE = r"\b(?:[A-Za-z]*[a-z][A-Z]\w*|[A-Z]\w+\.js)\b"
_NAMES_AS_SPELT = (
    r"(?i:(?:get|spell|write|capitali[sz]e) (?:\w+ ){0,2}names (?:right|properly|correctly))[:(, ]+"
    r"(?P<words>[\w.,` \"]+)\)?\.?"
)
_QUOTED = r"[\"'“‘]([a-z]{4,20}),?[\"'”’]"
_WITH_NO_HYPHEN = (
    rf"(?i:(?:write|spell|use|it['’]s|it is) )?(?P<words>{_QUOTED}(?:(?:,? and|,)? {_QUOTED})*),? "
    r"(?:no|with no|without|without an?|ha(?:s|ve) no) hyphens?\.?"
)


def spelling_checks(text: str) -> list[Check]:
    if found := compiled(_NAMES_AS_SPELT).fullmatch(text):
        return [Check(SAY, NEVER, (PROSE,), name.lower(), fix=name) for name in re.findall(_MIXED_CASE, found["words"])]
    found = compiled(_WITH_NO_HYPHEN).fullmatch(text)
    words = re.findall(_QUOTED, found["words"]) if found else []
    return [Check(SAY, NEVER, (PROSE,), word, fix=word, at=HYPHENATED) for word in words]
