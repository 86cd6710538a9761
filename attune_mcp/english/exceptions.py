"""What a rule excepts. An exception is honoured, or nothing is armed."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from attune_mcp.english import lexicon
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import Places
from attune_mcp.english.vocabulary import Leeway
from attune_mcp.taste.readings import JUDGMENT, Check

_ON_REQUEST = r"\b(ask|request|told|tell|instruct|specif(y|ied)|say (so|otherwise))"  # a request outranks taste anyway
_ON_NEED = r"^(\w+ ){0,3}(necessary|needed|unavoidable|last resort)$|no (other way|alternative)"
_PATH = r"[\w*.-]*[/*][\w*./\[\]-]*"
_TESTS = r"(unit |the |my |our )?(tests?|specs?)( files?| code)?"
_LITERAL = r"[^\w\s]+(?= |$)|\w+\.\w+"


class Spared(NamedTuple):
    languages: tuple[str, ...] = ()
    tests: bool = False
    paths: tuple[str, ...] = ()
    contexts: tuple[str, ...] = ()
    excepting: tuple[str, ...] = ()

    def with_leeway(self, names: list[str], leeway: Mapping[str, Leeway]) -> "Spared":
        return self._replace(excepting=(*self.excepting, *(name for name in names if leeway[name].spares)))

    def with_modules_of(self, library: str) -> "Spared":
        """In "no lodash, except lodash/debounce", what looks like a path is a module."""
        modules = tuple(path for path in self.paths if path.startswith(f"{library}/"))
        paths = tuple(path for path in self.paths if path not in modules)
        return self._replace(paths=paths, excepting=(*self.excepting, *modules))

    def applied_to(self, check: Check) -> list[Check]:
        languages = tuple(language for language in check.languages if language not in self.languages)
        files = "source" if self.tests else check.files
        excepting = tuple(dict.fromkeys(self.excepting))
        return [replace(check, languages=languages, files=files, excepting=excepting)] if languages else []


def spared_by(exception: str, places: Places, leeway: Mapping[str, Leeway], *, is_prose: bool) -> Spared | None:
    """What a check must pass over, or None if it cannot tell those cases from the rest."""
    spared = Spared()
    for words in filter(None, (piece.strip(" .,:") for piece in compiled(r",? (?:and|or) |[,;] ").split(exception))):
        place = compiled(r"^(?:(?:in|for|on|inside|under|within|when writing) )?(?:the |my )?").sub("", words)
        if own := [name for name, each in leeway.items() if has(each.words, words)]:
            spared = spared.with_leeway(own, leeway)
        elif has(_ON_NEED, words):
            spared = spared._replace(excepting=(*spared.excepting, JUDGMENT))
        elif compiled(_TESTS).fullmatch(place):
            spared = spared._replace(tests=True)
        elif path := compiled(rf"({_PATH})(?: folder| directory| files)?").fullmatch(place):
            spared = spared._replace(paths=(*spared.paths, path[1]))
        elif languages := places.named_by_title(place.removesuffix(" files").removesuffix(" code")):
            spared = spared._replace(languages=(*spared.languages, *languages))
        elif literal := re.match(_LITERAL, words):
            spared = spared._replace(excepting=(*spared.excepting, literal[0]))
        elif is_prose and place != words and places.is_narrow(words) and lexicon.CONDITIONS.isdisjoint(place.split()):
            spared = spared._replace(contexts=(*spared.contexts, place))
        elif not has(_ON_REQUEST, words):
            return None
    return spared
