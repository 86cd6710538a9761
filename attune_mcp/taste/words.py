"""Turn sentences into comparable forms: one for spotting repeats, one for ranking."""

import re
import unicodedata
from functools import lru_cache

_STOP_LIST = """a about all also always an and are as at be been being but by can could do does for from had has have
how i if in into is it its me my never no not of on only or our should so such than that the their them then there
these they this those to too us use used uses using very was we were what when where which while who why will with
would you your prefer avoid instead disallow enforce require dont must please"""
STOP_WORDS = frozenset(_STOP_LIST.split())
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"  # scripts that put no space between words
_UNSPACED = UNSPACED + "\uac00-\ud7af"  # Korean has spaces, but people place them freely
_NAMES_A_MARK = frozenset({"use", "no", "not", "of", "over", "avoid", "prefer", "with", "the", "a", "or", "and"})


def _bare(token: str, previous: str) -> str:
    """A token without its punctuation, unless the punctuation is what the sentence is about."""
    quoted = re.fullmatch(r"[`\"'“‘](\W+?)[`\"'”’][.,;:!]?", token)
    if quoted:
        return quoted[1]
    kept = []
    token = re.sub(r"(?<=\d)\.(?=\d)", "·", re.sub("['’`]", "", token).replace("!=", "≠").replace("?.", "¿"))
    for character in token:
        plain = character.isalnum() or character in "#%·_@¿" or unicodedata.category(character)[0] in "MS"
        kept.append(character if plain else " ")
    word = "".join(kept).strip()
    return word or (token.rstrip(".") or token if previous in _NAMES_A_MARK else "")


@lru_cache(maxsize=16)  # one write asks for the same sentence many times
def fingerprint(text: str) -> str:
    """The same for two sentences that differ only in case, spacing or punctuation."""
    tokens = unicodedata.normalize("NFKC", text).casefold().split()
    words = (
        token if token.isalnum() else _bare(token, previous)
        for previous, token in zip(["", *tokens], tokens, strict=False)
    )
    spaced = " ".join(" ".join(words).split())
    return spaced if spaced.isascii() else re.sub(f"(?<=[{_UNSPACED}]) | (?=[{_UNSPACED}])", "", spaced)


def stems(words: list[str]) -> list[str]:
    import Stemmer

    stemmed: list[str] = Stemmer.Stemmer("english", 0).stemWords(words)
    return stemmed


def terms(text: str) -> list[str]:
    """Stems of the words that carry meaning. Names split at capitals; unspaced scripts split into pairs."""
    words = re.findall(r"[A-Z]+(?![a-z])|[A-ZÀ-Þ]?[a-zß-ɏ]+|[^\x00-\u024f\W]+|===?|!==?|\+\+|\?\?|\?\.", text)
    if not text.isascii():
        words = [part for word in words for part in _split_foreign(word)]
    return stems([word for word in map(str.lower, words) if word not in STOP_WORDS])


def _split_foreign(word: str) -> list[str]:
    if word.isascii():
        return [word]
    if re.search(f"[{_UNSPACED}]", word):
        return [word[start : start + 2] for start in range(max(1, len(word) - 1))]
    return [word[:5]]  # a prefix stands in for a stem in languages that the stemmer does not know
