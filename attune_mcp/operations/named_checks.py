"""Conventions by their names: the check that a name means, and the names nearest to some words."""

from difflib import get_close_matches
from functools import cache, lru_cache

from msgspec.structs import replace

from attune_mcp.checks.catalogue import Convention, conventions, find_convention
from attune_mcp.checks.genres import genre_named
from attune_mcp.checks.languages import in_group, language_named, languages, meant_by
from attune_mcp.taste import limits
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.readings import COMMENT, NO_CHECK, PATH, PROSE, SCRIPT, SHELL, Check, Files
from attune_mcp.taste.words import terms

_NEAREST = 3
_ALIKE = 0.8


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


def _side_named(given: str) -> tuple[Convention, str, str]:
    """The convention, its side, and the number of a limit."""
    name, _, number = (part.strip() for part in given.partition("="))
    if (sides := _by_name().get(name)) is None:
        nearest = ", ".join(nearest_conventions(name)) or "none"
        raise AttuneError(f"No convention has that name (the nearest: {nearest}). attune://conventions lists them.")
    convention, side = next(((each, side) for each, side in sides if side == number), sides[0])
    is_number = number.isascii() and number.isdecimal() and len(number) < 7
    if (convention.limit and not is_number) or (len(sides) > 1 and side != number):
        example = "N" if convention.limit else " or ".join(side for _, side in sides)
        raise AttuneError(f"That convention needs a number: {name}={example}.")
    return convention, side, str(int(number)) if convention.limit else ""


def _place_named(place: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The languages that it means, and the kinds of draft."""
    all_code = (*in_group("code"), SCRIPT, SHELL)
    language = language_named(place.removesuffix("s") if place in ("commits", "comments") else place)
    if (kind := genre_named(place)) is not None:
        return all_code if kind.is_code else (PROSE,), (kind.id,)
    if place != "code" and language not in (*languages(), COMMENT):
        raise AttuneError("After `in` comes a language or a kind of draft. attune://conventions lists them.")
    return all_code if place == "code" else (*meant_by(language), *([SCRIPT] if language == SHELL else [])), ()


def _named_check(
    given: str, limited_to: tuple[str, ...], about: tuple[str, ...], of_its_file: tuple[str, ...]
) -> Check:
    name, _, place = given.partition(" in ")
    convention, side, value = _side_named(name)
    asked, kinds = _place_named(place.strip().removeprefix("all ")) if place else (limited_to, ())
    if place and limited_to and set(asked).isdisjoint(limited_to):
        raise AttuneError(f"The rule is only for {', '.join(limited_to)}, so a check for that place would never run.")
    offered = convention.languages + convention.also_in
    if offered == (PATH,):  # a file's language is then its kind
        return Check(convention.id, side, offered, value, only_in=kinds or (asked if place else about))
    if asked and set(asked).isdisjoint(offered):
        raise AttuneError(f"{name} does not apply to that language. It is for: {', '.join(offered)}.")
    differs_by_language = convention.formatting or convention.limit or convention.category == "naming"
    about = about or (of_its_file if differs_by_language and convention.category != "writing" else ())
    covered = tuple(language for language in offered if language in (asked or about))
    files: Files = "source" if convention.not_in_tests else "all"
    return Check(convention.id, side, covered or convention.languages, value, files, only_in=kinds)


def _sparing(check: Check, cases: str) -> Check:
    convention = find_convention(check.convention)
    own = convention.can_except if convention else ()
    for case in filter(None, (each.strip().removeprefix("in ") for each in cases.split(" and "))):
        if case in own:
            check = replace(check, excepting=(*check.excepting, case))
        elif case == "tests":
            check = replace(check, files="source")
        elif kind := genre_named(case):
            check = replace(check, except_in=(*check.except_in, kind.id))
        else:
            raise AttuneError(f"After `except` comes {', '.join([*own, 'tests'])} or a kind of draft.")
    return check


def _yielding(check: Check, others: tuple[Check, ...]) -> Check:
    """An update may be an email too. Of two limits the looser then holds, and a kind's own side beats a general one."""
    rivals = [
        each for each in others if each.convention == check.convention and each.only_in not in ((), check.only_in)
    ]
    if check.only_in:
        rivals = [each for each in rivals if check.value and int(each.value) > int(check.value)]
    return replace(check, except_in=(*check.except_in, *(kind for each in rivals for kind in each.only_in)))


def named_checks(
    given: str, limited_to: tuple[str, ...], about: tuple[str, ...] = (), of_its_file: tuple[str, ...] = ()
) -> tuple[Check, ...]:
    """`given` is as in "no-bold except labels, max-text-length=150 in emails".

    `about` are the languages of its heading or paths. Those of its file settle only what differs by language."""
    names = [name.strip() for name in given.lower().split(",") if name.strip()]
    limits.require_within("The rule", len(names), limits.GIVEN_CHECKS, "given checks")
    if names == [NO_CHECK.convention]:
        return (NO_CHECK,)
    pieces = (name.partition(" except ") for name in names)
    each = (_sparing(_named_check(name, limited_to, about, of_its_file), cases) for name, _, cases in pieces)
    checks = tuple(dict.fromkeys(each))
    if len({(check.convention, check.languages, check.only_in) for check in checks}) < len(checks):
        raise AttuneError("Two of those conventions contradict each other. Give each its place with `in`.")
    return tuple(_yielding(check, checks) for check in checks)
