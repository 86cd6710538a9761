"""A rule's words in, a reading out. When in doubt, nothing is armed."""

import re
from collections import defaultdict
from itertools import chain

from msgspec.structs import replace

from attune_mcp.english import bans
from attune_mcp.english.affixes import affix_checks
from attune_mcp.english.attitudes import attitude
from attune_mcp.english.claims import Claim, ClaimReader, consistent
from attune_mcp.english.clauses import Clause, clauses
from attune_mcp.english.commands import guard_checks
from attune_mcp.english.exceptions import Spared, spared_by
from attune_mcp.english.headings import Frame, frame_of
from attune_mcp.english.lexicon import NEGATORS
from attune_mcp.english.patterns import has
from attune_mcp.english.places import Places
from attune_mcp.english.rewrites import normalise
from attune_mcp.english.stances import plain_stances
from attune_mcp.english.vocabulary import Vocabulary
from attune_mcp.taste.readings import (
    AFFIX,
    COMMENT,
    IMPORT,
    PATH,
    READER_VERSION,
    RUN,
    SAY,
    SHELL,
    TOUCH,
    Category,
    Check,
    Reading,
    Stance,
)

_CATEGORY_WORDS: dict[Category, str] = {
    "testing": r"\b(unit tests?|integration tests?|write tests|test coverage|mocks?|fixtures?|tdd)\b",
    "security": r"\b(sql injection|xss|csrf|sanitiz\w+|sanitis\w+|credentials|api keys?|secrets|passwords)\b",
    "performance": r"\b(memoi[sz]\w+|n\+1|lazy.load\w*|bundle size|hot paths?)\b",
    "naming": r"\b(variable|function|class|file) names\b|\bnaming\b",
    "architecture": r"\b(dependency injection|inheritance|microservices?|business logic|coupling|abstractions?)\b",
    "workflow": r"\b(pull requests?|rebase|force.push|code reviews?)\b",
}
_CATEGORY_OF_KIND: dict[str, Category] = {SAY: "writing", AFFIX: "naming", RUN: "workflow", TOUCH: "workflow"}


class _Findings:
    """What the clauses of one rule have yielded so far."""

    def __init__(self) -> None:
        self.claims: list[Claim] = []
        self.checks: list[Check] = []
        self.stances: list[Stance] = []
        self.spared: list[Spared] = []
        self.unchecked: list[str] = []


class Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._parsed = vocabulary.parsed
        self._places = Places(vocabulary)
        self._claims = ClaimReader(vocabulary.topics, self._places)
        self._frames: dict[tuple[tuple[str, ...], bool], Frame] = {}

    def _with_exceptions(self, checks: list[Check], clause: Clause, found: _Findings) -> list[Check]:
        kept = []
        for check in checks:
            exception = "; ".join([clause.exception, *clause.allowances])
            if spared := spared_by(exception, self._places, {}, is_prose=check.convention == SAY):
                spared = spared.with_modules_of(check.value) if check.convention == IMPORT else spared
                found.spared.append(spared)
                kept += spared.applied_to(check)
        return kept

    def _further_bans(self, clause: Clause, checks: list[Check]) -> list[str]:
        """The things that a clause refuses, beyond those that are checked."""
        pieces = re.finditer(r"(?:^|(?<=, )|(?<= or ))(?!or )[^,]+?(?=,| or |$)", clause.text)
        is_ban = not NEGATORS.isdisjoint(clause.text.split())
        return [
            piece[0].replace("~", "")
            for piece in pieces
            if is_ban
            and (piece[0].partition(" ")[0] in NEGATORS or attitude(clause.text, *piece.span()) == "against")
            and not self._claims.mentions(piece[0])
            and not has(r"^(anywhere|ever|at all|please|period)$", piece[0])
            and not any(check.value.strip() and check.value in piece[0] for check in checks)
        ]

    def _read(self, text: str, said: list[Clause], limited: tuple[str, ...], *, is_writing: bool) -> _Findings:
        places, found = self._places, _Findings()
        wide = limited or tuple(places.programming(" ".join(f"{c.setting} {c.text}" for c in said).strip()))
        parsed = tuple(language for language in wide or self._parsed if language in self._parsed)
        by_topic: dict[str, list[Claim]] = defaultdict(list)
        for clause in said:
            claims = self._claims.claims_in(clause, wide, is_writing=is_writing)
            for claim in claims:
                by_topic[claim.topic.id].append(claim)
            if not claims:
                found.stances += plain_stances(clause, limited, places, is_first=clause is said[0])
            banned = bans.code_checks(clause, text, parsed, places)
            own = [check for check in banned if not self._claims.mentions(f"{check.value}() .{check.value}()")]
            found.checks += self._with_exceptions(own, clause, found)
        found.claims = [claim for claims in by_topic.values() for claim in consistent(claims)]
        if said and not any(places.is_narrow(f"{c.setting} {c.text}") or places.narrowing(c.setting) for c in said):
            phrases = bans.phrase_checks(text, wide, places, is_writing=is_writing)
            own = [c for c in phrases if not (found.claims and self._claims.mentions(normalise(f"`{c.value}`")))]
            found.checks += self._with_exceptions(own, said[0], found)
        found.checks += affix_checks(text, parsed) if not found.claims else []
        if not any(claim.languages == (SHELL,) for claim in found.claims):
            found.checks += guard_checks(text, places)
        for claim in found.claims:
            found.stances.append(claim.stance)
            if claim.spared:
                found.spared.append(claim.spared)
                found.checks += claim.spared.applied_to(claim.check)
        if any(check.convention not in (RUN, TOUCH, AFFIX) for check in found.checks):
            found.unchecked = [piece for clause in said for piece in self._further_bans(clause, found.checks)]
        return found

    def _frame(self, headings: tuple[str, ...], *, has_title: bool) -> Frame:
        """Many lines of a file stand under the same headings, which are read once."""
        frame = self._frames.get((headings, has_title)) or frame_of(headings, self._places, has_title=has_title)
        self._frames = {(headings, has_title): frame}
        return frame

    def read(
        self,
        text: str,
        languages: tuple[str, ...] = (),
        category: Category | None = None,
        headings: tuple[str, ...] = (),
        *,
        has_title: bool = False,
    ) -> Reading:
        """`has_title` says that the first heading is the title of a whole document."""
        frame, places, normalised = self._frame(headings, has_title=has_title), self._places, normalise(text)
        limited = languages or places.limiting(normalised) or frame.languages
        sections = [heading.lower() for heading in headings[has_title:]]
        about = tuple(sorted({language for words in (normalised, *sections) for language in places.mentioned(words)}))
        line = frame.completed(normalised) if frame.is_understood else None
        if line is None:
            return Reading(READER_VERSION, category or "general", limited, about, framed=True)
        place = frame.place or (
            "in commits" if has(r"^(git )?commit (messages?|msgs?|subjects?|titles?)\b", line) else ""
        )
        said = [c if c.setting or places.named(c.text) else c._replace(setting=place) for c in clauses(line)]
        text = f"{frame.lead} {text}" if line != normalised else text
        found = self._read(text, said, limited, is_writing=category == "writing" or frame.place == "in prose")
        in_code = [claim.topic for claim in found.claims if claim.topic.category != "writing"]
        has_prose_sense = len(in_code) == 1 and in_code[0].formatting and len(found.claims) > 1
        if has_prose_sense and not places.programming(normalised):  # "no em dashes or semicolons"
            as_writing = self._read(text, said, limited, is_writing=True)
            found = as_writing if len(as_writing.claims) == len(found.claims) else found
        checks = [c for c in found.checks if not languages or {*languages, COMMENT, SHELL, PATH} & set(c.languages)]
        checks = [c for c in dict.fromkeys(checks) if not any(other != c and other.includes(c) for other in checks)]
        paths = chain.from_iterable(spared.paths for spared in found.spared)
        reading = Reading(READER_VERSION, category or _category(found.claims, checks, normalised), limited, about)
        return replace(
            reading,
            framed=bool(frame.lead or frame.place),
            checks=tuple(checks),
            stances=tuple(dict.fromkeys(found.stances)),
            except_paths=tuple(dict.fromkeys(_as_typed(path, text) for path in paths)),
            except_contexts=tuple(dict.fromkeys(chain.from_iterable(spared.contexts for spared in found.spared))),
            unchecked=tuple(found.unchecked),
        )


def _as_typed(path: str, text: str) -> str:
    found = re.search(re.escape(path), text, re.IGNORECASE)
    return found[0] if found else path


def _category(claims: list[Claim], checks: list[Check], normalised: str) -> Category:
    """A category hides a rule from reads of other dimensions, so an unclear one stays general."""
    if len(categories := {claim.topic.category for claim in claims}) == 1 and claims[0].languages != (COMMENT,):
        return categories.pop()
    if categories:
        return "general" if "writing" in categories else "style"
    if checks:
        return _CATEGORY_OF_KIND.get(checks[0].convention, "tooling")
    return next((name for name, words in _CATEGORY_WORDS.items() if has(words, normalised)), "general")
