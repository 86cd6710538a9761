"""How much of a line is understood. In a file, words that the reader does not know often say what a line is for."""

import re

from attune_mcp.english import lexicon
from attune_mcp.english.clauses import OPENS_WITH_A_BAN, Clause
from attune_mcp.english.literals import with_stand_ins
from attune_mcp.english.mentions import Wordings, overlaps
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import Places
from attune_mcp.english.rewrites import normalise
from attune_mcp.taste.readings import RUN, Check

_MOST_UNKNOWN = 2
# Examples follow a colon. After a ban, a comma also brings only more bans or a remark, unless a limit comes next.
_AFTER_A_BAN = rf": |, (?!{lexicon.any_of(lexicon.PREPOSITIONS | lexicon.CONDITIONS)} )(?!.* (in|for|on) )"
_A_WORD = r"[a-z][\w'+#.-]*\w"


class Familiarity:
    """For one line."""

    def __init__(self, text: str, said: list[Clause], checks: list[Check], wordings: Wordings, places: Places) -> None:
        self._text, self._said, self._wordings, self._places = text, said, wordings, places
        named = [each.text for each in with_stand_ins(text)[1]]
        named += [f"{check.value} {check.fix or ''}" for check in checks]
        self._named = set(re.findall(_A_WORD, normalise(" ".join(named))))
        self._unknown = list(map(self._unknown_in, said))

    def _is_known(self, word: str) -> bool:
        if word in lexicon.KNOWN_WORDS or word in self._named:
            return True
        places = self._places
        return bool(places.named_by_title(word) or places.mentioned(word) or places.genre_named(word))

    def _unknown_in(self, clause: Clause) -> set[str]:
        spans = self._wordings.spans(clause.text)
        end = max((end for _, end in spans), default=len(clause.text))
        rest = compiled(_AFTER_A_BAN if has(OPENS_WITH_A_BAN, clause.text) else ": ").search(clause.text, end)
        asked = clause.text[: rest.start()] if rest else clause.text
        words = [found[0] for found in re.finditer(_A_WORD, asked) if not overlaps(found.span(), spans)]
        return {word for word in words + re.findall(_A_WORD, clause.setting) if not self._is_known(word)}

    def _asks_for(self, check: Check, clause: Clause) -> bool:
        if any(topic.id == check.convention for topic in self._wordings.topics(clause.text)):
            return True
        own = re.findall(_A_WORD, check.value.partition(" @")[0].lower())
        return bool(own) and own[-1] in clause.text

    def _is_only_an_aside(self, check: Check) -> bool:
        """As in "it copies the commits across (no push)"."""
        name = check.value.partition(" @")[0].split()[-1]
        return name in self._text and name not in re.sub(r"\([^()]*\)", "", self._text)

    def clause_in_doubt(self, check: Check) -> str:
        """The clause that asks for it, if too much of that and of what leads up to it is unknown."""
        if check.convention == RUN and not self._is_only_an_aside(check):  # its clause is known word for word
            return ""
        leading: set[str] = set()
        for clause, unknown in zip(self._said, self._unknown, strict=True):
            if self._asks_for(check, clause):
                return clause.text if len(leading | unknown) > _MOST_UNKNOWN else ""
            leading |= set() if has(OPENS_WITH_A_BAN, clause.text) else unknown
        return ""
