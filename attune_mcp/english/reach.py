"""How far a whole rule reaches: the kinds of draft and the folders that it is for, and the files that it spares."""

import re

from attune_mcp.english.clauses import Clause
from attune_mcp.english.patterns import has
from attune_mcp.english.places import A_FILE_NAME, ANYWHERE, Places, folders_meant
from attune_mcp.taste.readings import PROSE, RUN, TOUCH, Check

_PLACING = r"(end|start|open|close|finish|begin)s?"
_OPENS_WITH_ITS_PLACE = (
    rf"^(in|for|on|keep|{_PLACING}) |^\w+: |^(\S+ ){{1,6}}(should|must|needs?|always|never|are|is|has|{_PLACING})\b"
)
# Any other later clause names a folder for its remedy: "never call fetch; use the client in src/api/".
_A_BAN_OR_A_PLACE = r"^(no|not|never|avoid|in|inside|under|within|only) "
_NAMES_WHAT_IS_BANNED = r"^an? |^\S+ (that|which) "  # "no barrel files (an index.ts that only re-exports)"


def kinds_named(said: list[Clause], checks: list[Check], places: Places) -> tuple[str, ...]:
    """The kinds of draft that a rule opens by naming. Its later clauses and any written check are for those."""
    words = " ".join(clause.whole for clause in said[:1])
    names_its_place = has(_OPENS_WITH_ITS_PLACE, words) or (not checks and has(r" in \w+$", words))
    genres = places.genres(words) if names_its_place else ()
    is_for_code = any(PROSE not in check.languages for check in checks)
    reaches_further = is_for_code or any(has(ANYWHERE, clause.text) for clause in said[1:])
    return () if reaches_further or any(check.only_in not in ((), genres) for check in checks) else genres


def narrower_kinds(of_heading: tuple[str, ...], own: tuple[str, ...], checks: list[Check]) -> tuple[str, ...]:
    """A line's own kinds outrank its heading's, but under "The blog" a post is a blog post."""
    if not of_heading:
        return own
    if not own and all(check.only_in and check.languages == (PROSE,) for check in checks):
        own = tuple(dict.fromkeys(key for check in checks for key in check.only_in))
    shared = tuple(key for key in own if key in of_heading)
    return shared or (own if own and "post" not in own else of_heading)


def _are_guards(checks: list[Check]) -> bool:
    """A guard's folder is what it protects."""
    return all(check.convention in (RUN, TOUCH) for check in checks)


def folders_named(said: list[Clause], checks: list[Check]) -> list[str]:
    placing = [*said[:1], *(clause for clause in said[1:] if has(_A_BAN_OR_A_PLACE, clause.text))]
    return [] if _are_guards(checks) else [path for clause in placing for path in folders_meant(clause.whole)]


def homes_named(said: list[Clause], checks: list[Check]) -> list[str]:
    """The file that a remedy names is where the banned thing belongs: "no axios; use the client in http.ts"."""
    if _are_guards(checks) or all(PROSE in check.languages for check in checks):
        return []
    later = (clause.text for clause in said[1:] if not (clause.shows_a_ban and has(_NAMES_WHAT_IS_BANNED, clause.text)))
    remedies = (words for words in later if not has(_A_BAN_OR_A_PLACE, words))
    return [path for words in remedies for path in re.findall(rf"(?:[\w.-]+/)*[\w-]*{A_FILE_NAME}", words)]


def as_typed(paths: list[str], text: str) -> tuple[str, ...]:
    """Clauses are in lower case, but a path's case matters."""
    places = ((path, re.search(re.escape(path), text, re.IGNORECASE)) for path in dict.fromkeys(paths))
    return tuple(found[0] if found else path for path, found in places)
