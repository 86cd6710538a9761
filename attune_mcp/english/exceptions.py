"""What a rule excepts. An exception is honoured, or nothing is armed."""

import re
from collections.abc import Callable, Mapping

from msgspec.structs import replace

from attune_mcp.english import lexicon
from attune_mcp.english.clauses import Clause
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import A_FILE_NAME, FILE_ENDING, Places
from attune_mcp.english.vocabulary import Leeway
from attune_mcp.taste.readings import COMMIT_BODY, QUOTED, Spared

_ON_REQUEST = r"\b(ask|request|told|tell|instruct|specif(y|ied)|say (so|otherwise))"  # a request outranks taste anyway
_IN_QUOTATIONS = r"\b(quot(es?|ed|ing|ations?)|dialogue)\b"
_BEFORE_A_PLACE = (
    r"^(?:(?:in|for|on|inside|under|within|when writing|it is|it's|its) )?(?:the |my |an? )?(?:informal )?"
)
_WRITTEN_BY_GIT = r"(reverts?|merges?|fixups?)( commits?)?"  # no check looks at those
_CODE_IN_PROSE = r"code(?: blocks?| fences| identifiers| samples)?|identifiers"  # no check on prose looks at it
_PATH = rf"[\w*.-]*[/*][\w*./\[\]-]*|[\w.-]*{A_FILE_NAME}|{FILE_ENDING}"
_ONLY_AN_ENDING = rf"^(\.\w+)?{FILE_ENDING}$"
_BETWEEN_CASES = r",? (?:and|or) |[,;] | / |(?<=tests)/(?=[a-z]+s\b(?![/.]))"
_TESTS = r"(unit |the |my |our )?(tests?|specs?)( files?| code| functions?| modules?| suites?)?"
_IN_LIBRARIES = r"\bin (\w+ )?(library|lib) (code|crates?|packages?)"
_IN_PRODUCTION = r"\bin (\w+ )?(prod(uction)?|app(lication)?) code"
_IN_A_COMMIT_S_SUBJECT = r"^(?!.*\bbod(y|ies)\b).*\bin (the |a )?commit (subjects?|titles?|summary)"
_LITERAL = r"[^\w\s]+(?= |$)|\w*\.\w+|--[\w-]+"


def with_leeway(spared: Spared, names: list[str], leeway: Mapping[str, Leeway]) -> Spared:
    sparing = (name for name in names if leeway[name].spares or leeway[name].holding)
    genres = (genre for name in names for genre in leeway[name].genres)
    return replace(
        spared, excepting=(*spared.excepting, *sparing), genres=tuple(dict.fromkeys([*spared.genres, *genres]))
    )


def with_modules_of(spared: Spared, library: str) -> Spared:
    """In "no lodash, except lodash/debounce", what looks like a path is a module."""
    modules = tuple(path for path in spared.paths if path.startswith(f"{library}/"))
    paths = tuple(path for path in spared.paths if path not in modules)
    return replace(spared, paths=paths, excepting=(*spared.excepting, *modules))


def _with_case(spared: Spared, words: str, places: Places, *, is_prose: bool) -> Spared | None:
    """Spare one more case, if a check can tell it from the rest."""
    place = compiled(_BEFORE_A_PLACE).sub("", words)
    if is_prose and has(_IN_QUOTATIONS, words):
        return replace(spared, excepting=(*spared.excepting, QUOTED))
    if is_prose and compiled(_CODE_IN_PROSE).fullmatch(place):
        return spared
    if compiled(_TESTS).fullmatch(place):
        return replace(spared, tests=True)
    if path := compiled(rf"({_PATH})(?: folder| directory|(?: config)? files)?").fullmatch(place):
        return replace(spared, paths=(*spared.paths, re.sub(_ONLY_AN_ENDING, r"*\g<0>", path[1])))
    if languages := places.named_by_title(place.removesuffix(" files").removesuffix(" code")):
        kind = places.code_genre_named(place)  # "config files" may be in any language
        return replace(
            spared, languages=(*spared.languages, *languages), genres=(*spared.genres, *filter(None, [kind]))
        )
    if genres := [*filter(None, [places.genre_named(place)])] or ([] if is_prose else places.code_genres_in(words)):
        return replace(spared, genres=tuple(dict.fromkeys([*spared.genres, *genres])))
    if literal := re.match(_LITERAL, words):
        return replace(spared, excepting=(*spared.excepting, literal[0]))
    if is_prose and place != words and places.is_narrow(words) and lexicon.CONDITIONS.isdisjoint(place.split()):
        return replace(spared, contexts=(*spared.contexts, place))
    return spared if has(_ON_REQUEST, words) or compiled(_WRITTEN_BY_GIT).fullmatch(place) else None


def _with_cases(
    spared: Spared, exception: str, places: Places, leeway: Mapping[str, Leeway], *, is_prose: bool
) -> Spared | None:
    pieces = [piece.lstrip(" ,:").rstrip(" .,:") for piece in compiled(_BETWEEN_CASES).split(exception)]
    for words in filter(None, pieces):
        if own := [name for name, each in leeway.items() if has(each.words, words) and not each.narrows]:
            named = [words for name in own if leeway[name].names_it]
            spared = with_leeway(replace(spared, excepting=(*spared.excepting, *named)), own, leeway)
        elif (more := _with_case(spared, words, places, is_prose=is_prose)) is not None:
            spared = more
        else:
            return None
    return spared


def _outside_its_place(clause: Clause, *, is_prose: bool) -> Spared:
    """What a clause spares by naming where it holds."""
    return Spared(
        genres=("script",) if has(_IN_LIBRARIES, clause.whole) else (),
        paths=("scripts/",) if has(_IN_PRODUCTION, clause.whole) else (),
        excepting=(COMMIT_BODY,) if is_prose and has(_IN_A_COMMIT_S_SUBJECT, clause.whole) else (),
    )


def spared_by(
    clause: Clause,
    places: Places,
    leeway: Mapping[str, Leeway] = {},
    *,
    is_prose: bool = False,
    is_unrelated: Callable[[str], bool] = lambda _: False,
) -> Spared | None:
    """What a check must pass over, or None if it cannot tell those cases from the rest.

    A proviso on a thing that `is_unrelated` to the check is no exception to it."""
    spared = _with_cases(
        _outside_its_place(clause, is_prose=is_prose), clause.exception, places, leeway, is_prose=is_prose
    )
    for what, where in clause.provisos:
        if spared is not None and not (what and is_unrelated(what)):
            is_named = (
                re.match(_LITERAL, what) and what not in clause.text
            )  # to spare what the rule bans would leave nothing to check
            readings = (words for words in (where, what if is_named or not where else "") if words)
            each = (_with_cases(spared, words, places, leeway, is_prose=is_prose) for words in readings)
            spared = next((found for found in each if found is not None), None)
    return spared
