"""A pattern that someone gives a rule, with the examples that prove it."""

import re
from dataclasses import replace
from itertools import product

from attune_mcp.checks import written
from attune_mcp.checks.descriptions import is_known
from attune_mcp.checks.genres import genre_named
from attune_mcp.checks.languages import find_language, language_named, languages, meant_by
from attune_mcp.checks.parts import FileName, Hit, Part, Prose, Span, Unreadable, blank_around
from attune_mcp.checks.syntax import Code
from attune_mcp.checks.written.scraps import placed
from attune_mcp.checks.written.templates import VARIABLE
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
from attune_mcp.taste.secrets import holds_secret
from attune_mcp.taste.text import inert, storable, visible

_SHOWN_CHARS = 200
# An example for `comment` may be in any language.
_ANY_COMMENT = r'(?<!\S)(?:#|//|--).*|(?s:/\*.*?(?:\*/|\Z)|""".*?(?:"""|\Z))'
_HINTS = {
    "code": "An ast-grep pattern is code, with $A for a node and $$$ for many",
    SHELL: "For shell it is RE2 on each command, without quotes, comments or `sudo`; `script` and `lines` see it all",
    PROSE: "For prose it is RE2 on the words, with code and links blanked; `lines` sees the raw text",
    COMMIT: "For commit it is RE2 on the words, with code and links blanked; `lines` sees the raw text",
    "": "For this language the pattern is RE2",
}


def _example(text: str, language: str) -> Part:
    if language == COMMENT and (comments := [Span(*found.span()) for found in re.finditer(_ANY_COMMENT, text)]):
        return Prose(blank_around(text, comments), COMMENT)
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


def _is_found_as_it_stands(text: str, check: Check) -> bool:
    example = _example(text, check.languages[0])
    return isinstance(example, Code) and not example.nodes("ERROR") and bool(written.hits(example, check))


def _with_room(given: WrittenCheck, check: Check) -> WrittenCheck:
    """Examples that are only scraps, such as `print(1);` in Dart, are put where they can stand."""
    places = find_language(check.languages[0]).surroundings
    if not places or _is_found_as_it_stands(given.bad, check):
        return given
    for around, scrap in product(places, (given.bad, given.bad.rstrip("; \n"))):
        if _is_found_as_it_stands(placed(scrap, around), check):
            return replace(given, bad=placed(scrap, around), good=placed(given.good, around))
    return given


def _require_sound_fix(check: Check, bad: Part, hits: list[Hit]) -> None:
    names = (found[0] for found in re.finditer(VARIABLE, check.fix or "")) if isinstance(bad, Code) else ()
    if unbound := set(names) - {found[0] for found in re.finditer(VARIABLE, check.value)}:
        raise Unreadable(f"its fix uses {min(unbound)}, which its pattern does not have")
    if (fix := hits[0].fix) is None:
        return
    mended = _example(bad.text[: fix.span.start] + fix.text + bad.text[fix.span.end :], check.languages[0])
    if len(written.hits(mended, check)) >= len(hits):
        raise Unreadable("its fix leaves the bad example still matching")
    if isinstance(bad, Code) and isinstance(mended, Code) and len(mended.nodes("ERROR")) > len(bad.nodes("ERROR")):
        raise Unreadable("its fix leaves code that does not parse")


def _proved(check: Check, given: WrittenCheck) -> None:
    bad, good = _example(given.bad, check.languages[0]), _example(given.good, check.languages[0])
    hits = written.hits(bad, check)
    if not hits and given.required:
        raise Unreadable("its pattern is present in the bad example, which should lack it")
    if not hits:
        hint = _HINTS.get("code" if isinstance(bad, Code) else check.languages[0], _HINTS[""])
        is_changed = bad.text.strip() != given.bad.strip() and not holds_secret(bad.text[:_SHOWN_CHARS])
        seen = f". It saw: {inert(visible(bad.text[:_SHOWN_CHARS]))}" if is_changed else ""
        raise Unreadable(f"its pattern does not match the bad example. {hint}{seen}")
    if (wrong := written.hits(good, check)) and given.required:
        raise Unreadable("its pattern is missing from the good example")
    if wrong:
        raise Unreadable(f"its pattern matches the good example too, at line {good.row_of(wrong[0].span.start) + 1}")
    _require_sound_fix(check, bad, hits)


def _place_of(given: WrittenCheck) -> tuple[str, tuple[str, ...]]:
    """A kind of text, such as "email", may stand for the language: it is prose of that kind."""
    language = language_named(storable("check.language", given.language, 30))
    kind = None if language in languages() else genre_named(language)
    return (PROSE, (kind.id,)) if kind and not kind.is_code else (language, ())


def written_check(given: WrittenCheck) -> Check:
    """Raises Unreadable, with how to mend it, unless the check finds `bad` and passes `good`."""
    limits.require_within("check examples", limits.utf8_size(given.bad + given.good), limits.DRAFT_BYTES)
    language, kinds = _place_of(given)
    if language not in (*languages(), PATH, LINES, COMMENT):
        raise Unreadable("its language is not one that Attune knows; use `lines` with paths for any other file")
    if not given.pattern:
        raise Unreadable("its pattern is empty")
    covered = meant_by(language) if find_language(language).grammar else (language,)
    fix = None if given.required else given.fix
    check = Check(PATTERN, REQUIRED if given.required else NEVER, covered, given.pattern, fix=fix, only_in=kinds)
    require_sound(check)
    _proved(check, _with_room(given, check))
    return check


def supersedes(given: WrittenCheck, older: Check) -> bool:
    """An older pattern that finds either example is about the same thing, or is wrong. Any other stays beside the new.

    An empty pattern clears those of its language."""
    if older.convention != PATTERN or (older.languages[0], older.only_in) != _place_of(given):
        return False
    if not given.pattern:
        return True
    texts = [given.good] if given.required else [given.bad, given.good]  # a bad example may lack any number of things
    examples = (_example(text, older.languages[0]) for text in texts)
    return (older.side == REQUIRED) == given.required and any(written.hits(each, older) for each in examples)
