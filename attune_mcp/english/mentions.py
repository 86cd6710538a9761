"""Where a clause names a side of a convention."""

import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from attune_mcp.english.patterns import Sieve, compiled
from attune_mcp.english.vocabulary import Topic

Span = tuple[int, int]


class Mention(NamedTuple):
    side: str
    match: re.Match[str]

    @property
    def before(self) -> str:
        return self.match.string[: self.match.start()]

    @property
    def after(self) -> str:
        return self.match.string[self.match.end() :]


def overlaps(span: Span, others: list[Span]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)


def reach(clause: str, spans: list[Span], index: int) -> str:
    """The words that belong to one of several mentions: "A for x and B for y", or "x: A, y: B"."""
    if len(spans) == 1 or re.match(r",? (insteadof|over|not|never) ", clause[spans[0][1] :]):
        return clause
    end = spans[index + 1][0] if index + 1 < len(spans) else len(clause)
    if re.fullmatch(r" [\w/]+s, ", clause[spans[0][1] : spans[1][0]]):  # "PascalCase classes, camelCase methods"
        return clause[spans[index][0] : end]
    if not re.search(r"\w", clause[spans[-1][1] :]) and not re.search(r"\b(for|in)\b", clause[spans[0][1] :]):
        between = clause[spans[0][1] : spans[1][0]]
        is_list = re.fullmatch(r"\W*(or|and)\W*", between)
        return clause if is_list else clause[spans[index - 1][1] if index else 0 : spans[index][1]]
    own = clause[spans[index][0] : end]
    return own if re.search(r"\b(for|in)\b", own) else clause


def _longest(mentions: list[Mention]) -> list[Mention]:
    """Of two wordings that overlap, the longer is meant."""
    kept: list[Mention] = []
    for mention in sorted(mentions, key=lambda mention: (mention.match.start(), -mention.match.end())):
        if not kept or kept[-1].match.end() <= mention.match.start():
            kept.append(mention)
    return kept


class Wordings:
    def __init__(self, topics: Sequence[Topic]) -> None:
        sides = [(topic, name, side) for topic in topics for name, side in topic.sides.items()]
        self._wordings = [(topic, name, words) for topic, name, side in sides for words in side.words]
        self._sieve = Sieve(words for _, _, words in self._wordings)

    def mentions(self, clause: str) -> list[tuple[Topic, list[Mention]]]:
        found: dict[str, tuple[Topic, list[Mention]]] = {}
        for topic, side, words in map(self._wordings.__getitem__, self._sieve.candidates(clause)):
            whole_words = rf"(?<![\w=!@+-])(?<!\w\.)(?:{words})(?:(?![\w=-])|(?<=\W)(?!=))"
            for match in compiled(whole_words).finditer(clause):
                found.setdefault(topic.id, (topic, []))[1].append(Mention(side, match))
        return [(topic, _longest(mentions)) for topic, mentions in found.values()]

    def spans(self, clause: str, only: Container[str] | None = None) -> list[Span]:
        """Where it names a convention or that one's subject. `only` has the ids of those that count."""
        spans: list[Span] = []
        for topic, mentions in self.mentions(clause):
            if only is None or topic.id in only:
                spans += [mention.match.span() for mention in mentions]
                spans += [found.span() for found in compiled(topic.subject_words).finditer(clause)]
        return spans

    def topics(self, words: str) -> list[Topic]:
        return [topic for topic, _ in self.mentions(words)]
