"""Reduce a sentence to a small vocabulary, by the named rewrites in rewrites.toml."""

import re
import tomllib
import unicodedata
from pathlib import Path

from attune_mcp.english.lexicon import NUMBERS
from attune_mcp.english.patterns import Sieve, compiled

TABLE = tomllib.loads(Path(__file__).with_name("rewrites.toml").read_text("utf-8"))


class Rewrites:
    def __init__(self, entries: dict[str, dict[str, list[str]]]) -> None:
        swaps = [entry["swap"] for entry in entries.values()]
        self._patterns = [re.sub(r"<(\w+)>(?<!\\g<0>)", lambda part: TABLE["parts"][part[1]], old) for old, _ in swaps]
        self._replacements = [new for _, new in swaps]
        self._sieve = Sieve(self._patterns)

    def applied_to(self, text: str) -> str:
        waiting = self._sieve.candidates(text)
        while waiting:
            number = waiting.pop(0)
            if (rewritten := compiled(self._patterns[number]).sub(self._replacements[number], text)) != text:
                text = " ".join(rewritten.split())
                waiting = [later for later in self._sieve.candidates(text) if later > number]
        return text


_CASED, _LOWER = Rewrites(TABLE["cased"]), Rewrites(TABLE["lower"])


def normalise(text: str) -> str:
    """Lower case, without code marks, and with each way of saying "not" or "instead" reduced to one."""
    text = unicodedata.normalize("NFKC", text.encode(errors="ignore").decode()).replace("’", "'")
    text = " ".join(_CASED.applied_to(text).lower().split())
    text = compiled(rf"\b({'|'.join(NUMBERS)})\b").sub(lambda number: str(NUMBERS[number[0]]), text)
    return _LOWER.applied_to(text)
