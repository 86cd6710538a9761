"""An inverted index that ranks short texts by BM25 and can change one text at a time."""

import math
import sys
from collections import Counter, defaultdict
from functools import cache
from itertools import islice

from attune_mcp.taste.words import terms

_SATURATION = 1.2
_LENGTH_WEIGHT = 0.75
_RAREST_TERMS, _TEXTS_FOR_A_TERM = 6, 100
_TYPICAL_LENGTH = 7  # fixed, so that adding a rule leaves every other weight as it is


@cache
def _weight(count: int, length: int) -> float:
    damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * length / _TYPICAL_LENGTH)
    return count * (_SATURATION + 1) / (count + damping)


class WordIndex:
    def __init__(self) -> None:
        self._postings: dict[str, dict[str, float]] = defaultdict(dict)
        self._terms: dict[str, tuple[str, ...]] = {}

    def add(self, key: str, text: str) -> None:
        found = self._terms[key] = tuple(map(sys.intern, terms(text)))
        for term in found:
            self._postings[term][key] = _weight(found.count(term), len(found))

    def remove(self, key: str) -> None:
        for term in self._terms.pop(key, ()):
            self._postings[term].pop(key, None)

    def scores(self, query: str) -> dict[str, float]:
        """The score of each text that shares a term with the query."""
        scores: dict[str, float] = {}
        so_far = scores.get
        for term, repeats in Counter(terms(query)).items():
            if postings := self._postings.get(term):
                rarity = math.log(1 + (len(self._terms) - len(postings) + 0.5) / (len(postings) + 0.5))
                rarity *= 1 + math.log(repeats) / 2
                for key, weight in postings.items():
                    scores[key] = so_far(key, 0.0) + rarity * weight
        return scores

    def terms_of(self, key: str) -> set[str]:
        return set(self._terms[key])

    def closest(self, text: str, count: int) -> list[str]:
        """The texts that share most with this one. Only its rarest terms are looked up, which bounds the work."""
        postings = sorted(filter(None, map(self._postings.get, dict.fromkeys(terms(text)))), key=len)
        shared: Counter[str] = Counter()
        for texts in postings[:_RAREST_TERMS]:
            shared.update(islice(reversed(texts), _TEXTS_FOR_A_TERM))
        return [key for key, _ in shared.most_common(count)]
