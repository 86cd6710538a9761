"""Hand the catalogue's wordings to the English reader. Hooks never import this."""

from functools import cache

from attune_mcp.checks.catalogue import conventions
from attune_mcp.checks.genres import genres
from attune_mcp.checks.languages import Language, in_group, languages, meant_by
from attune_mcp.english.reader import Reader
from attune_mcp.english.vocabulary import Vocabulary
from attune_mcp.taste.readings import SCRIPT

_NO_NAMES_IN_SENTENCES = ("node", "console", "terminal")  # these name a code fence's language, but little else


def _names(language: Language) -> list[str]:
    return [name for name in (language.id, *language.names) if name not in _NO_NAMES_IN_SENTENCES]


@cache
def reader() -> Reader:
    known = languages().values()
    vocabulary = Vocabulary(
        topics=conventions(),
        genres=tuple(genres().values()),
        programming={name: meant_by(each.id) for each in known if each.kind == "code" for name in _names(each)},
        formats={
            name: (each.id,) for each in known if each.kind == "format" and each.id != SCRIPT for name in _names(each)
        },
        also_words=frozenset(each.id for each in known if each.is_also_a_word),
        mentions={word: meant_by(each.id) for each in known for word in each.mentions},
        parsed=in_group("code"),
    )
    return Reader(vocabulary)
