"""Which checks bear on one draft, by each rule's place, the rules that outrank it, and the exceptions made to it."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from attune_mcp.checks import genres
from attune_mcp.checks.descriptions import can_block, is_known
from attune_mcp.checks.languages import find_language
from attune_mcp.checks.parts import Draft
from attune_mcp.operations.permits import Exceptions, left_of
from attune_mcp.operations.shelf import Shelf
from attune_mcp.operations.target import Target, takes_in
from attune_mcp.taste import contexts
from attune_mcp.taste.readings import COMMENT, COMMIT, LINES, PATH, PROSE, SCRIPT, SHELL, Check, covers
from attune_mcp.taste.rules import Rule

_NOT_A_LANGUAGE = (COMMENT, LINES, PATH)
_A_KIND_OF_FILE = r"(\*\*/)?\*\.\w+"  # a rule for all of those, such as "use uv", holds for commands and commits too


class InForce(NamedTuple):
    rule: Rule
    language: str
    check: Check  # for that language alone
    blocks: bool


class Bearing:
    """For one draft."""

    def __init__(self, shelf: Shelf, draft: Draft, context: str) -> None:
        self._shelf, self._draft, self._context = shelf, draft, context
        known = {rule.said.context for rule in shelf.checked.values() if rule.said.context} if context else ()
        meant = contexts.resolve(context, known).meant
        self._target = Target((draft.path,) if draft.path else (), (), meant, draft.is_test)
        # Markdown may hold code in any language, and a commit message is judged where its command is.
        own = find_language(draft.language)
        self._possible = None if own.id == PROSE else {own.id, SCRIPT, *own.holds, *own.embeds, *_NOT_A_LANGUAGE}

    @cached_property
    def _kinds(self) -> frozenset[str]:
        return genres.genres_of(self._draft, self._context)

    def _applies(self, rule: Rule) -> bool:
        said, reading, target, language = rule.said, rule.reading, self._target, self._draft.language
        if self._possible and all(self._possible.isdisjoint(check.languages) for check in rule.checks):
            return False
        if said.context not in ("", *target.contexts) or contexts.resolve(self._context, reading.except_contexts).meant:
            return False
        paths = said.paths or reading.paths
        if target.paths:
            return takes_in(paths, said.except_paths + reading.except_paths, target.paths[0])
        is_about_it = language in (SHELL, COMMIT) and any(check.languages == (language,) for check in rule.checks)
        return not paths or (is_about_it and any(re.fullmatch(_A_KIND_OF_FILE, glob) for glob in paths))

    def _is_for_its_kind(self, rule: Rule, check: Check, except_in: tuple[str, ...], language: str) -> bool:
        has_its_own = check.only_in and check in rule.said.checks
        of_its_rule = () if has_its_own else rule.reading.only_in
        limits = [only_in for only_in in (of_its_rule, check.only_in) if only_in or except_in]
        if language == LINES:  # any file has lines, so only its kind tells whether it is meant
            return all(not only_in or not self._kinds.isdisjoint(only_in) for only_in in limits)
        return all(genres.takes_in(only_in, except_in, self._kinds, is_prose=language == PROSE) for only_in in limits)

    def _holds_in(self, language: str, rule: Rule, check: Check) -> bool:
        """Unless the rule was given other languages, or another rule wins there."""
        own = () if language in _NOT_A_LANGUAGE else (language,)
        is_covered = any(covers(rule.said.languages, (each,)) for each in (self._draft.language, *own))
        if language != SHELL and not is_covered:
            return False
        lost = self._shelf.winners_over(rule, self._target._replace(languages=own))
        return not lost or (check.convention not in lost and {each.convention for each in rule.checks}.issuperset(lost))

    def _languages_of(self, rule: Rule, check: Check) -> Iterator[str]:
        if check.files != ("source" if self._target.is_test else "tests") and is_known(check):
            possible = (each for each in check.languages if not self._possible or each in self._possible)
            yield from (language for language in possible if self._holds_in(language, rule, check))

    def _blocks(self, rule: Rule, check: Check) -> bool:
        readers, context = rule.reading.readers, self._context
        may_be_for_others = readers and context and not contexts.resolve(context, [readers]).meant
        return self._shelf.blocks(rule, check) and not may_be_for_others

    def checks(self) -> Iterator[InForce]:
        """Those of firmer rules come later."""
        shelf, here = self._shelf, self._target._replace(languages=(self._draft.language,))
        exceptions = Exceptions(filter(here.is_governed_by, shelf.permitting.values()))
        rules = filter(self._applies, shelf.checked.values())
        for rule in sorted(rules, key=lambda rule: (rule.said.level != "warn", shelf.confidence(rule), rule.order)):
            for check in rule.checks:
                spared = exceptions.to(rule, check)
                for language in self._languages_of(rule, check):
                    left = left_of(replace(check, languages=(language,)), spared, self._target, self._context)
                    if left and self._is_for_its_kind(rule, check, left.except_in, language):
                        yield InForce(rule, language, left, self._blocks(rule, check) and can_block(left))
