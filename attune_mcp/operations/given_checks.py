"""Checks that someone gives a rule: a convention by its name, or a pattern with the examples that prove it."""

from difflib import get_close_matches
from functools import cache, lru_cache

from attune_mcp.checks import written
from attune_mcp.checks.catalogue import Convention, conventions
from attune_mcp.checks.descriptions import is_known
from attune_mcp.checks.languages import find_language, language_named, languages, meant_by
from attune_mcp.checks.parts import FileName, Part, Unreadable
from attune_mcp.checks.syntax import Code
from attune_mcp.formats.drafts import draft_of
from attune_mcp.operations.written_check import WrittenCheck
from attune_mcp.taste import limits
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.readings import (
    COMMENT,
    COMMIT,
    LINES,
    NEVER,
    NO_CHECK,
    PATH,
    PATTERN,
    PROSE,
    REQUIRED,
    SHELL,
    Check,
)
from attune_mcp.taste.text import storable
from attune_mcp.taste.words import terms

_NEAREST = 3
_ALIKE = 0.8
_HINTS = {
    "code": "An ast-grep pattern is code, with $A for a node and $$$ for many",
    SHELL: "For shell it is RE2 on each command, without quotes, comments or `sudo`; `script` and `lines` see it all",
    PROSE: "For prose it is RE2 on the words, with code and links blanked; `lines` sees the raw text",
    COMMIT: "For commit it is RE2 on the words, with code and links blanked; `lines` sees the raw text",
    "": "For this language the pattern is RE2",
}


def _example(text: str, language: str) -> Part:
    return FileName(text, PATH) if language == PATH else draft_of(text, language=language).parts[0]


def _require_storable(what: str, text: str) -> None:
    limits.require_within(what, len(text), limits.PATTERN_CHARS, "characters")
    flat = " ".join(text.split())
    if flat and storable(what, flat, limits.PATTERN_CHARS) != flat:
        raise AttuneError(f"{what} holds invisible characters. Write them as escapes.")


def require_sound(check: Check) -> None:
    """For a check from any source: it holds only text that may be stored, and its pattern compiles."""
    for text in (
        check.value,
        check.fix or "",
        *check.languages,
        *check.excepting,
        check.at,
        *check.only_in,
        *check.except_in,
    ):
        _require_storable("A check", text)
    if check != NO_CHECK and not (is_known(check) and check.languages):
        raise Unreadable("it has a check that this version does not know")
    if check.convention == PATTERN:
        written.hits(_example("", check.languages[0]), check)


def _proved(check: Check, given: WrittenCheck) -> None:
    bad, good = _example(given.bad, check.languages[0]), _example(given.good, check.languages[0])
    hits = written.hits(bad, check)
    if not hits and given.required:
        raise Unreadable("its pattern is present in the bad example, which should lack it")
    if not hits:
        hint = _HINTS.get("code" if isinstance(bad, Code) else check.languages[0], _HINTS[""])
        raise Unreadable(f"its pattern does not match the bad example. {hint}")
    if (wrong := written.hits(good, check)) and given.required:
        raise Unreadable("its pattern is missing from the good example")
    if wrong:
        raise Unreadable(f"its pattern matches the good example too, at line {good.row_of(wrong[0].span.start) + 1}")
    if check.fix is not None and (fix := hits[0].fix):
        mended = bad.text[: fix.span.start] + fix.text + bad.text[fix.span.end :]
        if len(written.hits(_example(mended, check.languages[0]), check)) >= len(hits):
            raise Unreadable("its fix leaves the bad example still matching")


def written_check(given: WrittenCheck) -> Check:
    """Raises Unreadable, with how to mend it, unless the check finds `bad` and passes `good`."""
    limits.require_within("check examples", limits.utf8_size(given.bad + given.good), limits.DRAFT_BYTES)
    language = language_named(storable("check.language", given.language, 30))
    if language not in (*languages(), PATH, LINES, COMMENT):
        raise Unreadable("its language is not one that Attune knows; use `lines` with paths for any other file")
    fix = None if given.required else given.fix
    covered = meant_by(language) if find_language(language).grammar else (language,)
    check = Check(PATTERN, REQUIRED if given.required else NEVER, covered, given.pattern, fix=fix)
    require_sound(check)
    _proved(check, given)
    return check


@cache
def _by_name() -> dict[str, list[tuple[Convention, str]]]:
    names: dict[str, list[tuple[Convention, str]]] = {}
    for convention in conventions():
        for side, form in convention.sides.items():
            if form.says:
                names.setdefault(form.name, []).append((convention, side))
    return names


@cache
def _names_by_term() -> dict[str, dict[str, float]]:
    """For each stem, the names whose sentences have it, with its share of that sentence."""
    index: dict[str, dict[str, float]] = {}
    for name, [(convention, side), *_] in _by_name().items():
        own = set(terms(f"{name} {convention.sides[side].says}"))
        for term in sorted(own):
            index.setdefault(term, {})[name] = 1 / len(own)
    return index


@lru_cache(maxsize=4_096)
def _terms_like(term: str) -> list[str]:
    """A slip is rarely in the first letter."""
    return get_close_matches(term, [each for each in _names_by_term() if each[0] == term[0]], cutoff=_ALIKE)


def nearest_conventions(words: str, least: float = 0.0) -> list[str]:
    """Names in the catalogue whose sentences are most like these words, in spite of typing slips.

    `least` is the share of such a sentence that the words must have."""
    scores: dict[str, float] = {}
    for term in dict.fromkeys(alike for word in terms(words) for alike in _terms_like(word)):
        for name, share in _names_by_term()[term].items():
            scores[name] = scores.get(name, 0) + share
    near = (name for name, score in scores.items() if score >= least)
    return sorted(near, key=scores.__getitem__, reverse=True)[:_NEAREST]


def named_check(given: str, limited_to: tuple[str, ...], about: tuple[str, ...] = ()) -> Check:
    """`given` is a name from the catalogue, with `=N` for a limit. `about` are the languages of its heading."""
    name, _, number = (part.strip() for part in given.lower().partition("="))
    if name == NO_CHECK.convention:
        return NO_CHECK
    if (sides := _by_name().get(name)) is None:
        nearest = ", ".join(nearest_conventions(name)) or "none"
        raise AttuneError(f"No convention has that name (the nearest: {nearest}). attune://conventions lists them.")
    convention, side = next(((each, side) for each, side in sides if side == number), sides[0])
    is_number = number.isascii() and number.isdecimal() and len(number) < 7
    if (convention.limit and not is_number) or (len(sides) > 1 and side != number):
        example = "N" if convention.limit else " or ".join(side for _, side in sides)
        raise AttuneError(f"That convention needs a number: {name}={example}.")
    offered = convention.languages + convention.also_in
    covered = tuple(language for language in offered if language in limited_to) if limited_to else convention.languages
    if not covered:
        raise AttuneError(f"{name} does not apply to the rule's language. It is for: {', '.join(offered)}.")
    value = str(int(number)) if convention.limit else ""
    if covered == (PATH,):
        return Check(convention.id, side, covered, value, only_in=about)
    return Check(convention.id, side, tuple(filter(about.__contains__, covered)) or covered, value)
