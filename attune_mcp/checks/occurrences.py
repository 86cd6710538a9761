"""Find each form of a convention in a part. Checking, learning and scanning all count through here."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import cast

from attune_mcp.checks.catalogue import Convention, Finder, countable_in, find_convention, languages_in
from attune_mcp.checks.detectors import Detector, Excesses, Forms, detector_named
from attune_mcp.checks.exemptions import without_exempt
from attune_mcp.checks.languages import in_group
from attune_mcp.checks.parts import Draft, Part, Prose, Span, Spot, Unreadable
from attune_mcp.checks.syntax import Code

Counts = dict[str, Counter[str]]  # convention id -> side -> occurrences
Wanted = tuple[Convention, Collection[str]]  # a convention, and those of its forms to look for


def _finders(part: Part, convention: Convention, forms: Collection[str]) -> list[tuple[str, Finder]]:
    return [
        (form, finder)
        for form in forms
        for finder in convention.sides[form].find
        if not finder.needs or any(text in part.text for text in finder.needs)
        if part.path or not finder.whole_files
        if not finder.grammar or (isinstance(part, Code) and part.grammar == finder.grammar)
        if not finder.only or part.language in languages_in(finder.only)
    ]


def _detectors(part: Part, convention: Convention, forms: Collection[str] = ()) -> list[Detector]:
    own = (names for scope, names in convention.detect.items() if scope == "all" or part.language in in_group(scope))
    detectors = (detector_named(name) for names in own for name in names.split())
    return [each for each in detectors if not each.finds or each.finds in forms]


def prepare(part: Part, wanted: Iterable[Wanted]) -> None:
    """Walk the tree for all of these at once, which is many times quicker than for one after another."""
    if not isinstance(part, Code):
        return
    kinds, rules = ["ERROR"], []
    for convention, forms in wanted:
        kinds += [kind for detector in _detectors(part, convention, forms) for kind in detector.kinds.split()]
        rules += [finder.rule for _, finder in _finders(part, convention, forms) if finder.rule]
    part.gather(kinds, rules)


def _text_for(finder: Finder, part: Part) -> str:
    if isinstance(part, Prose) and (finder.phrases or finder.wraps):
        return part.unwrapped
    if not finder.as_typed:
        return part.code_only
    return part.typed if isinstance(part, Prose) else part.text


def _found_by(finder: Finder, part: Part) -> list[Spot]:
    text = _text_for(finder, part)
    if finder.unless and re.search(finder.unless, text):
        return []
    if finder.rule:
        nodes = part.matches(finder.rule) if isinstance(part, Code) else []
        return [(node.field(finder.at) or node) if finder.at else node for node in nodes]
    pattern = finder.regex or rf"(?i)\b(?:{'|'.join(finder.phrases)})\b"
    return [Span(*found.span()) for found in re.finditer(pattern, text) if found.lastgroup != "spared"]


def forms_in(part: Part, convention: Convention, forms: Collection[str] | None = None) -> dict[str, list[Spot]]:
    """Where each form occurs. Naming `forms` spares the search for the others."""
    found: dict[str, list[Spot]] = defaultdict(list)
    forms = convention.sides if forms is None else forms
    if convention.own_words and isinstance(part, Prose):
        part = part.without_quotations
    for form, finder in _finders(part, convention, forms):
        found[form] += _found_by(finder, part)
    for detector in _detectors(part, convention, forms):
        for form, spot in cast(Forms, detector.run(part)):
            found[form].append(spot)
    for form, spots in found.items():
        found[form] = without_exempt(spots, convention.exempt.values(), part)
    return found


def oversized(part: Part, convention: Convention, limit: int) -> list[Spot]:
    if counted := find_convention(convention.counts):
        return forms_in(part, counted, ["used"])["used"][limit:]
    spots = [spot for detector in _detectors(part, convention) for spot in cast(Excesses, detector.run(part, limit))]
    return without_exempt(spots, convention.exempt.values(), part)


def count(draft: Draft, *, for_scan: bool = False) -> Counts:
    """How often each side of each learnable convention occurs in a draft's own language."""
    part, counts = draft.parts[0], {}
    wanted = [each for each in countable_in(part.language) if (each.scan if for_scan else each.learn)]
    with suppress(Unreadable):
        prepare(part, [(convention, convention.sides) for convention in wanted])
        for convention in wanted:
            found = forms_in(part, convention)
            if only := convention.learns_only:
                found = {form: [s for s in spots if part.text_at(s) == only] for form, spots in found.items()}
            if tally := Counter({form: len(spots) for form, spots in found.items() if spots}):
                counts[convention.id] = tally
    return counts
