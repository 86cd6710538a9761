"""Checks that take their subject from the rule: the imports, calls, commands, code and phrases that it names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from attune_mcp.english import bans, sayings
from attune_mcp.english.claims import Claim
from attune_mcp.english.clauses import Clause, clauses
from attune_mcp.english.commands import guard_checks
from attune_mcp.english.exceptions import spared_by, with_modules_of
from attune_mcp.english.literals import Literal, restored, with_stand_ins
from attune_mcp.english.mentions import Wordings
from attune_mcp.english.patterns import has
from attune_mcp.english.places import Places
from attune_mcp.english.rewrites import normalise
from attune_mcp.english.scenes import TEXTS, Scene
from attune_mcp.english.spellings import spelling_checks
from attune_mcp.english.vocabulary import Topic
from attune_mcp.english.word_lists import with_quoted_words
from attune_mcp.taste.readings import (
    CALL,
    COMMENT,
    COMMIT,
    IMPORT,
    PROSE,
    REQUIRED,
    SAY,
    SHELL,
    THROUGH_A_RUNNER,
    USE,
    Check,
    Spared,
)

# A pair that only shows what the rule means: "spell names out, e.g. use `version`, not `ver`".
_AN_ILLUSTRATION = (
    r",? (?:e\.g\.|for example),? (?:use|write|say) literal.*| \((?:use|write) literal\d+, not literal\d+\)"
)


class Named(NamedTuple):
    check: Check
    spared: Spared
    is_an_example: bool = False  # the rule bans others like it too


def _about_all_of(check: Check, topics: list[Topic]) -> list[Topic]:
    """`jest.mock` is one part of a tool, where the convention is about which tool to use."""
    return [topic for topic in topics if not (topic.id.startswith("tooling.") and "." in check.value)]


def _is_allowed_again(check: Check, plain: str, literals: list[Literal]) -> bool:
    """As in "prefer `val` over `var`, and use `var` only when you must"."""
    is_repeated = [each.text for each in literals].count(check.value) > 1
    return is_repeated and has(r"(?i)\b(only|when|if|where|unless|default)\b", plain)


def _sparing_its_remedy(named: Named, said: list[Clause]) -> Named:
    if named.check.convention not in (IMPORT, CALL, USE):
        return named
    excepting = (*named.spared.excepting, *bans.remedies(named.check, said))
    return named._replace(spared=replace(named.spared, excepting=excepting))


class NameReader:
    """Where a convention stands for a name, its tested check is the one that is armed."""

    def __init__(self, wordings: Wordings, places: Places) -> None:
        self._wordings = wordings
        self._places = places

    def _with_exceptions(self, check: Check, clause: Clause) -> Iterator[Named]:
        def is_unrelated(what: str) -> bool:
            """Another name is allowed, as in "no axios, fetch is fine"."""
            if what == check.value.lower():
                return False
            is_a_name = check.convention != SAY and what.isalpha() and not what.endswith("s")
            return bool(re.fullmatch(r"literal\d+", what)) or (is_a_name and not self._places.genre_named(what))

        if spared := spared_by(clause, self._places, is_prose=check.convention == SAY, is_unrelated=is_unrelated):
            spared = with_modules_of(spared, check.value) if check.convention == IMPORT else spared
            yield Named(check, spared, check.convention == SAY and sayings.is_open_ended(clause))

    def _imports_and_calls(self, text: str, said: list[Clause], claims: list[Claim], scene: Scene) -> Iterator[Named]:
        claimed = [claim.topic for claim in claims]
        for clause in bans.without_examples(said):
            for check in bans.code_checks(clause, text, scene, self._places):
                topics = self._wordings.topics(f"{check.value}() .{check.value}()")
                if all(topic.subject and topic not in claimed for topic in _about_all_of(check, topics)):
                    yield from self._with_exceptions(check, clause)

    def _guards(self, text: str, claims: list[Claim]) -> Iterator[Named]:
        claimed = [claim.topic for claim in claims if claim.spared]
        has_a_tool = any(claim.languages == (SHELL,) and claim.spared for claim in claims)
        for check in guard_checks(text, self._places):
            topics = self._wordings.topics(check.value)
            if THROUGH_A_RUNNER in check.excepting:  # "uv run pytest, not pytest" takes no side on test frameworks
                topics = [topic for topic in topics if topic.languages == (SHELL,)]
            if not any(has_a_tool or topic in claimed for topic in topics):
                yield Named(check, Spared())

    def _texts(self, scene: Scene) -> tuple[str, ...]:
        """Where a banned phrase is looked for, unless its clause says."""
        if scene.is_about_comments:
            return (COMMENT,)
        if named := [each for each in scene.languages or self._places.named(scene.frame.place) if each in TEXTS]:
            return tuple(named)
        is_only_hinted = scene.languages == scene.frame.hinted and not scene.frame.languages
        return () if scene.languages and not is_only_hinted else (PROSE, COMMIT)

    def _is_a_convention(self, check: Check, claims: list[Claim]) -> bool:
        topics = [topic for topic in self._wordings.topics(normalise(f"`{check.value}`")) if not topic.subject]
        if check.convention == USE:
            return any(set(topic.languages) & set(check.languages) for topic in _about_all_of(check, topics))
        return any(claim.topic in topics for claim in claims)

    def _in_literals(self, plain: str, literals: list[Literal], scene: Scene) -> list[tuple[Clause, Check]]:
        said, places = clauses(re.sub(_AN_ILLUSTRATION, "", normalise(plain))), self._places
        found = list(sayings.phrase_checks(said, literals, self._texts(scene), places, is_writing=scene.is_writing))
        required = {check.at for _, check in found if check.side == REQUIRED}  # every other greeting is then a finding
        found = [(clause, check) for clause, check in found if check.side == REQUIRED or check.at not in required]
        for clause in () if scene.is_writing else bans.without_examples(said):
            found += [(clause, check) for check in bans.token_checks(clause, literals, scene, places)]
        return found

    def named_in(self, text: str, said: list[Clause], claims: list[Claim], scene: Scene) -> list[Named]:
        return [_sparing_its_remedy(each, said) for each in self._named_in(text, said, claims, scene)]

    def _named_in(self, text: str, said: list[Clause], claims: list[Claim], scene: Scene) -> list[Named]:
        found = [*self._imports_and_calls(text, said, claims, scene), *self._guards(text, claims)]
        found += [Named(check, Spared()) for check in spelling_checks(text)]
        plain, literals = with_stand_ins(with_quoted_words(text))
        illustrated = [claim.topic for claim in claims if claim.topic.has_examples and claim.spared]
        shown = literals if illustrated else []
        quoted = [topic for each in shown for topic in self._wordings.topics(normalise(each.text))]
        # In a list of banned phrases, one may stand for a convention. The others are no examples of that.
        lists_phrases = all(topic.category == "writing" and topic in quoted and literals[1:] for topic in illustrated)
        if not literals or not lists_phrases:
            return found
        known = {each.check.value for each in found}
        for clause, check in self._in_literals(plain, literals, scene):
            if check.convention == USE and _is_allowed_again(check, plain, literals):
                continue
            if check.value.lower().removesuffix("()") not in known and not self._is_a_convention(check, claims):
                found += self._with_exceptions(check, clause._replace(exception=restored(clause.exception, literals)))
        return found
