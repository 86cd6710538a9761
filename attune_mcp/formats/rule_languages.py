"""Which programming languages a rule file is about, though most of its lines name none."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

from attune_mcp.checks.languages import find_language, language_of, languages, meant_by

_WORD = r"\.?[A-Za-z][\w#+-]*(?:\.(?:js|net)\b)?"
_A_FILE = r"[\w*]\.[a-z]{1,5}\b(?![(.]\w)"
_ENOUGH_LINES = 3


@cache
def _language_by_word() -> dict[str, str]:
    code = [each for each in languages().values() if each.kind == "code"]
    words = {word: each.id for each in code for word in (each.id, *each.names, *each.mentions)}
    return {word.title() if find_language(word).is_also_a_word else word: key for word, key in words.items()}


def _of_files(paths: Iterable[str]) -> set[str]:
    return {key for key in map(language_of, paths) if find_language(key).kind == "code"}


def _named_in(line: str) -> set[str]:
    """A name that is also a word, as Go is, counts only in a heading, or with its capital inside a sentence."""
    known, words = _language_by_word(), re.findall(_WORD, line)
    is_a_title = line.startswith("#")
    forms = [*map(str.lower, words), *(map(str.title, words) if is_a_title else words[1:])]
    return {known[form] for form in forms if form in known} | _of_files(re.findall(_A_FILE, line))


def _outside_their_sections(lines: list[str]) -> Counter[str]:
    """A section for one language shows that the rest of the file may be for any."""
    counts: Counter[str] = Counter()
    section_depth = 0
    for line in lines:
        named, depth = _named_in(line), len(line) - len(line.lstrip("#"))
        if depth and (not section_depth or depth <= section_depth):
            section_depth = depth if named and depth > 1 else 0
        if not section_depth:
            counts.update(dict.fromkeys(named, _ENOUGH_LINES if depth == 1 else 1))
    return counts


def languages_of(text: str, file_stem: str, globs: tuple[str, ...]) -> tuple[str, ...]:
    """By the files that it is for, or its own name, or else by all that it says. None if it could be for any."""
    lines = text.splitlines()
    is_for_named_files = all(_of_files([glob]) for glob in globs)
    named = (_of_files(globs) if is_for_named_files else set()) or _named_in(re.sub("[-_]", " ", f"# {file_stem}"))
    if not named and _outside_their_sections(lines).total() >= _ENOUGH_LINES:
        named = {language for line in lines for language in _named_in(line)}
    if "typescript" in named:  # such a project has JavaScript in it too
        named.add("javascript")
    return tuple(sorted({each for language in named for each in meant_by(language)}))
