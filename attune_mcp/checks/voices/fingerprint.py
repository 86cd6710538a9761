"""Count a text, and say how alike two counts are."""

import json
import math
import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from attune_mcp.checks.parts import Prose

Counts = Mapping[str, float]  # by a word or mark of the closed list, or by a measure's name after #

BACKGROUND = Path(__file__).with_name("background.json")
_TOKEN = r"[^\W\d_]+(?:'[^\W\d_]+)?|[,;:()!?\"—.-]"
_SAME_MARKS = str.maketrans("’“”–。、，！？（）：；", '\'""—.,,!?():;')
_SHORT_SENTENCE, _LONG_SENTENCE, _LONG_WORD = 6, 30, 9
_ENGLISH_SHARE = 0.3  # of a text's words that are on the list
_STEADYING = 3 / 8  # Anscombe's constant: it makes the square root of a count vary alike for rare and common words


@cache
def background() -> dict[str, Any]:
    """Rates of the listed words, and each trait's mean and spread, over eight kinds of English writing."""
    return dict(json.loads(BACKGROUND.read_text("utf-8")))


def tokens_of(text: str) -> list[str]:
    return re.findall(_TOKEN, text.translate(_SAME_MARKS).lower())


def measures_of(prose: Prose, tokens: list[str]) -> Counter[str]:
    lengths = [words for _, words in prose.sentences]
    openings = [prose.text[span.start : span.start + 4] for span, _ in prose.sentences]
    return Counter(
        {
            "#tokens": len(tokens),
            "#words": len(prose.words),
            "#sentences": len(lengths),
            "#paragraphs": len(re.findall(r"\w[^\n]*(?:\n[ \t]*\n|\s*\Z)", prose.text)),
            "#short sentences": sum(length <= _SHORT_SENTENCE for length in lengths),
            "#long sentences": sum(length >= _LONG_SENTENCE for length in lengths),
            "#long words": sum(len(token) >= _LONG_WORD for token in tokens),
            "#contractions": sum(
                bool(re.search(r"n't$|'(re|ve|ll|m|d)$|^(it|that|there|let)'s$", token)) for token in tokens
            ),
            "#joining openings": sum(bool(re.match(r"(?i)(and|but|so|or)\b", opening)) for opening in openings),
            "#small openings": sum(opening[0].islower() for opening in openings),
        }
    )


def counts_of(prose: Prose) -> dict[str, float]:
    """No word that is not on the list is in it, and no order of words."""
    tokens, listed = tokens_of(prose.text), background()["rates"]
    return dict(+(Counter(filter(listed.__contains__, tokens)) + measures_of(prose, tokens)))


def is_english(counts: Counts) -> bool:
    return sum(count for key, count in counts.items() if key[0].isalpha()) >= _ENGLISH_SHARE * counts.get("#words", 1)


def surprises(counts: Counts) -> dict[str, float]:
    """For each listed word and mark, how far its count is from what writing in general would have."""
    size = counts.get("#tokens", 0)
    return {
        key: math.sqrt(counts.get(key, 0) + _STEADYING) - math.sqrt(rate * size + _STEADYING)
        for key, rate in background()["rates"].items()
    }


def likeness(voice: Counts, draft: Counts) -> float:
    """The cosine of their surprises, from -1 to 1."""
    ours, theirs = surprises(voice).values(), surprises(draft).values()
    lengths = math.hypot(*ours) * math.hypot(*theirs)
    return sum(a * b for a, b in zip(ours, theirs, strict=True)) / lengths if lengths else 0.0
