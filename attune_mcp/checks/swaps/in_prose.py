"""The swaps that one edit of prose may show, in any language."""

import re
from collections.abc import Iterator
from itertools import groupby

from attune_mcp.checks.parts import Prose
from attune_mcp.checks.swaps import Swap, is_greeting, opens_a_sentence
from attune_mcp.checks.swaps.alignment import Difference, Token, differences
from attune_mcp.english.lexicon import FACT_WORDS, GRAMMAR, PREPOSITIONS, SUBORDINATORS
from attune_mcp.taste.words import STOP_WORDS, UNSPACED

_MOST_WORDS = 5
_WORD = rf"[{UNSPACED}]|(?:(?![{UNSPACED}])\w)+(?:['’-]\w+)*"
_TOKEN = rf"{_WORD}|\n|[^\w\s]"
_CAPITAL_INSIDE_A_SENTENCE = r"(?<=[^\W\d_] )[^\W\d_a-z][^\W\d_]+|(?<=[a-z], )[A-Z][a-z]+"
_COMMON = STOP_WORDS | GRAMMAR | PREPOSITIONS | SUBORDINATORS
_NOUNS_HAVE_CAPITALS = 0.15  # as in German, past this share of the words


def _is_word(token: Token) -> bool:
    return bool(re.match(r"\w", token[0]))


def _size(run: list[Token]) -> float:
    return sum(0.5 if re.match(f"[{UNSPACED}]", token[0]) else 1 for token in run if _is_word(token))


def _phrase(run: list[Token]) -> str:
    joined = " ".join(token[0] for token in run).replace("’", "'")
    return re.sub(f"(?<=[{UNSPACED}]) | (?=[{UNSPACED}])", "", joined)


def _runs(tokens: list[Token]) -> list[list[Token]]:
    """The words between marks and line ends."""
    return [list(run) for is_word, run in groupby(tokens, _is_word) if is_word]


def _place(run: list[Token]) -> tuple[str, int, int]:
    return (run[0].string, run[0].start(), run[-1].end()) if run else ("", 0, 0)


def _pairs(difference: Difference) -> Iterator[tuple[list[Token], list[Token], bool]]:
    """Another change may lie right beside a swap, so the ends of a longer difference are tried too, as parts."""
    olds, news = _runs(difference.old), _runs(difference.new) or [[]]
    for old, new in [*zip(olds, news, strict=False), *zip(olds[-1:], news[-1:], strict=False)]:
        following = difference.following
        is_last = following and _is_word(following) and old[-1] is difference.old[-1]
        # "In order to" became "to", and a character alone is no word.
        if following and is_last and (_size(old) < 1 or (not new and len(old) > 1 and len(following[0]) <= 3)):
            yield [*old, following], [*new, following], False
        yield old, new, False
        if new and is_greeting(*_place(old)):
            if len(old) > 1 and old[1][0].istitle():  # "Dear Ms Lee" became "Hi Jo"
                yield old[:1], new[:1], True
        elif new and len(old) + len(new) > 2:
            for old_count, new_count in ((1, 1), (2, 1), (3, 1), (2, 2), (1, 2)):
                yield old[:old_count], new[:new_count], True
                yield old[-old_count:], new[-new_count:], True


def _names_in(*texts: str) -> set[str]:
    text = "\n".join(texts)
    found = [word for word in re.findall(_CAPITAL_INSIDE_A_SENTENCE, text) if word[0].isupper()]
    has_capital_nouns = len(found) > _NOUNS_HAVE_CAPITALS * len(text.split()) and re.search(
        r"\b(der|die|das|und|ich)\b", text
    )
    signatures = [each.strip().rpartition("\n")[2] for each in texts if re.search(r",\s*\n.{1,30}\s*\Z", each)]
    return {*([] if has_capital_nouns else found), *" ".join(signatures).split()}


def _is_a_fact(old: str, new: str, names: set[str]) -> bool:
    words = f"{old} {new}".split()
    is_respelt = old.casefold() == new.casefold()
    has_name = not is_respelt and not names.isdisjoint(words)
    return has_name or any(map(str.isdigit, old + new)) or not FACT_WORDS.isdisjoint(map(str.lower, words))


def _is_a_unit(run: list[Token]) -> bool:
    text, start, _ = _place(run)
    return len(run) == 1 and bool(re.search(r"\d ?\Z", text[max(0, start - 2) : start]))


def _may_be_names(old: list[Token], new: list[Token]) -> bool:
    """At the start of a sentence a capital says nothing, so two words that are not known as common are left alone."""
    text, start, end = _place(old)
    if (len(old), len(new)) != (1, 1) or is_greeting(text, start, end) or not opens_a_sentence(text, start):
        return False
    words = [old[0][0], new[0][0]]
    is_common = (word.lower() in _COMMON or word.endswith("ly") or not word[0].isupper() for word in words)
    return text[end : end + 1] != "," and not any(is_common) and words[0].lower() != words[1].lower()


def _as_habit(run: list[Token], phrase: str) -> str:
    """A capital that only opens a sentence is no part of the phrase. A greeting's is."""
    text, start, end = _place(run)
    is_only_opening = opens_a_sentence(text, start) and not is_greeting(text, start, end)
    return phrase[:1].lower() + phrase[1:] if is_only_opening and phrase[1:].islower() else phrase


def _stock_phrases(draft: Prose) -> Iterator[tuple[int, list[Token]]]:
    """The last words of each sentence, which say most about it, and its first, in case the end varies."""
    for span, _ in draft.sentences:
        runs = _runs(list(re.compile(_TOKEN).finditer(draft.text, *span))) or [[]]
        ending, opening = runs[-1][-2 * _MOST_WORDS :], runs[0][: 2 * _MOST_WORDS]
        while _size(ending) > _MOST_WORDS:
            ending = ending[1:]
        while _size(opening) > _MOST_WORDS:
            opening = opening[:-1]
        yield from ((span.start, run) for run in (ending, opening) if _size(run) >= _MOST_WORDS - 1)


def swaps_in(draft: Prose, final: Prose) -> Iterator[Swap]:
    names = _names_in(draft.text, final.text)
    for difference in differences(draft.text, final.text, _TOKEN):
        for old_run, new_run, is_part in _pairs(difference):
            old, new = _phrase(old_run), _phrase(new_run)
            fits = 1 <= _size(old_run) <= _MOST_WORDS and _size(new_run) <= _MOST_WORDS
            if fits and not (_is_a_fact(old, new, names) or _is_a_unit(old_run) or _may_be_names(old_run, new_run)):
                is_respelt = old.casefold() == new.casefold()
                habit = (old, new) if is_respelt else (_as_habit(old_run, old), _as_habit(new_run, new))
                # Only its first letter changed, because the sentence now starts elsewhere.
                yield from [] if is_respelt and old[1:] == new[1:] else [Swap(*habit, is_part=is_part)]
    for start, run in _stock_phrases(draft):
        if not _is_a_fact(phrase := _phrase(run), "", names):
            yield Swap(phrase.lower(), None, sentence=start)


def phrases_of(text: str) -> Iterator[str]:
    """Every phrase that a swap could be about."""
    for run in _runs(list(re.finditer(_TOKEN, text))):
        words = [token[0].replace("’", "'") for token in run]
        gap = "" if re.match(f"[{UNSPACED}]", words[0]) else " "
        for start in range(len(words)):
            yield from (gap.join(words[start : start + count]) for count in range(1, _MOST_WORDS + 1))
