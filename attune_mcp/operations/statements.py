"""Turn what someone gave into a statement that may be stored, and read it."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from attune_mcp.checks.catalogue import find_convention
from attune_mcp.checks.languages import language_named, meant_by
from attune_mcp.taste import contexts, limits
from attune_mcp.taste.echo import is_echo
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.readings import PATTERN, READER_VERSION, SWAP, Category, Check, Reading, Stance
from attune_mcp.taste.rules import Origin, Source, Statement, split_globs
from attune_mcp.taste.text import digest, storable
from attune_mcp.taste.urls import require_no_url
from attune_mcp.workspace.globs import glob_matcher
from attune_mcp.workspace.projects import NO_PROJECT, Project

ECHO = "That is Attune's own output, not something the user said, so it is no evidence."


def rule_text(text: str) -> str:
    text = storable("The rule", text, limits.RULE_CHARS)
    if not any(map(str.isalnum, text)):
        raise AttuneError("The rule has no words. State the preference in one sentence.")
    if is_echo(text):
        raise AttuneError(ECHO)
    return text


def context_name(context: str, known: Iterable[str] = ()) -> str:
    """The context as it is stored, in the spelling that it already has if it differs only in case or number."""
    if not context.strip():
        return ""
    name = contexts.context_key(require_no_url("context", storable("context", context, limits.CONTEXT_CHARS)))
    return next((other for other in sorted(known) if contexts.words_of(other) == contexts.words_of(name)), name)


def languages_meant(language: str) -> tuple[str, ...]:
    return meant_by(language_named(storable("language", language, 30))) if language.strip() else ()


def _names_a_real_folder(path: str) -> bool:
    return Path(path).is_absolute() and Path(*Path(path).parts[:2]).is_dir()


def _glob(given: str, project: Project) -> str:
    glob = storable("a path", given, limits.GLOB_CHARS)
    sign, glob = ("!", glob[1:]) if glob.startswith("!") else ("", glob)
    if not project.id and _names_a_real_folder(glob):
        raise AttuneError("paths are relative to a project. For one project's files, make it a project rule.")
    is_escaped = re.search(r"\\[\[\]*?]", glob)
    return sign + (glob if is_escaped else project.relative(glob))


def globs_of(paths: Sequence[str], project: Project) -> tuple[str, ...]:
    limits.require_within("paths", len(paths), limits.PATHS, "paths")
    globs = tuple(dict.fromkeys(_glob(path, project) for path in paths))
    try:
        if globs:
            glob_matcher(globs)
    except ValueError as error:
        raise AttuneError("paths must be globs such as src/**/*.py. Mend the one that is not.") from error
    return globs


def excepted_globs(paths: Sequence[str], project: Project) -> tuple[str, ...]:
    return globs_of([path.removeprefix("!") for path in paths], project)


def statement_of(
    text: str,
    project: Project = NO_PROJECT,
    *,
    category: Category | None = None,
    paths: Sequence[str] = (),
    except_paths: Sequence[str] = (),
    languages: tuple[str, ...] = (),
    context: str = "",
    origin: Origin | None = None,
) -> Statement:
    """A glob that starts with `!` is an excepted path."""
    included, excepted = split_globs(globs_of(paths, project))
    excepted = tuple(dict.fromkeys(excepted + excepted_globs(except_paths, project)))
    context = context_name(context)
    return Statement(rule_text(text), project.id, category, included, excepted, languages, context, origin=origin)


def _stance(check: Check, kinds: tuple[str, ...]) -> Stance:
    """Rules for two kinds of draft do not contradict each other."""
    convention = find_convention(check.convention)
    side = check.value if convention and convention.limit else check.side
    stance = Stance(check.convention, side, check.languages, in_tests=check.files == "tests")
    if not kinds:
        return stance
    from attune_mcp.english.stances import for_kinds  # a habit has none, so hooks never load this

    return for_kinds(stance, kinds)


def _stances_of(named: list[Check], only_in: tuple[str, ...] = ()) -> tuple[Stance, ...]:
    on_conventions = (_stance(check, check.only_in or only_in) for check in named if find_convention(check.convention))
    swaps = (check for check in named if check.convention == SWAP)
    return *on_conventions, *(Stance(digest(check.value, length=10), "no", check.languages) for check in swaps)


def reading_of(said: Statement, source: Source) -> Reading:
    """Only this loads the English reader, and not for a habit, whose words are the catalogue's own."""
    named = [check for check in said.checks if check.convention != PATTERN]
    if named and source == "inferred":
        return Reading(READER_VERSION, said.category or "general", stances=_stances_of(named))
    from attune_mcp.checks.arming import reader

    text, origin = said.text, said.origin or Origin()
    if said.context:  # "No emoji in emails" can be checked once its context says when a draft is one
        name = re.escape(said.context.removesuffix("s"))
        text = re.sub(rf"(?i) ?\b(in|for) (my |the )?{name}s?\b", "", text).lstrip(",: ")
    reading = reader().read(text, said.languages, said.category, said.origin)
    if said.context:  # it says what kind of draft is meant
        reading = replace(reading, only_in=(), checks=tuple(replace(check, only_in=()) for check in reading.checks))
    if said.checks and not reading.only_in and len(kinds := {check.only_in for check in reading.checks}) == 1:
        reading = replace(reading, only_in=kinds.pop())  # a given check is for the drafts that the words name
    if origin.goes_on:
        reading = replace(reading, checks=(), stances=(), unchecked=())
    if named:
        return replace(reading, checks=(), stances=_stances_of(named, reading.only_in) or reading.stances, unchecked=())
    return replace(reading, unchecked=()) if said.checks else reading
