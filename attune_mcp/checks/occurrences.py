"""Find each form of a convention in a part. Checking, learning and scanning all count through here."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple, cast

from attune_mcp.checks.catalogue import Convention, Finder, countable_in, find_convention, languages_in
from attune_mcp.checks.detectors import Detector, Excesses, Forms, detector_named
from attune_mcp.checks.parts import Code, Part, Spot, Unreadable
from attune_mcp.formats.drafts import Draft

Counts = dict[str, Counter[str]]  # convention id -> side -> occurrences


class Plan(NamedTuple):
    finders: list[tuple[str, Finder]]
    detectors: list[Detector]
    kinds: list[str]


@cache
def _plan(convention_id: str, language: str) -> Plan:
    convention = cast(Convention, find_convention(convention_id))
    finders = [
        (name, finder)
        for name, side in convention.sides.items()
        for finder in side.find
        if not finder.only or language in languages_in(finder.only)
    ]
    detectors = [detector_named(name) for scope, name in convention.detect.items() if language in languages_in(scope)]
    kinds = [finder.kind for _, finder in finders] + [detector.kinds(language) for detector in detectors]
    return Plan(finders, detectors, " ".join(kinds).split())


def prepare(part: Part, wanted: Iterable[Convention]) -> None:
    if isinstance(part, Code):
        part.gather(["ERROR", *(kind for convention in wanted for kind in _plan(convention.id, part.language).kinds)])


def _found_by(finder: Finder, part: Part) -> Iterator[Spot]:
    if not finder.kind:
        yield from (found.start() for found in re.finditer(finder.match, part.text))
    elif isinstance(part, Code):
        matches, field = re.compile(finder.match, re.DOTALL).match, finder.field
        for node in part.nodes(finder.kind):
            subject = node.field(field) if field else node
            if subject is None or (finder.match and not matches(subject.text())):
                continue
            if not finder.parent:
                yield subject
            elif (parent := node.parent()) and parent.kind() == finder.parent:
                yield parent


def forms_in(part: Part, convention: Convention, only: Iterable[str] | None = None) -> dict[str, list[Spot]]:
    """Where each side occurs. `only` spares the search for sides that the caller will not look at."""
    plan = _plan(convention.id, part.language)
    found: dict[str, list[Spot]] = defaultdict(list)
    for side, finder in plan.finders:
        if only is None or side in only:
            found[side] += _found_by(finder, part)
    for detector in plan.detectors:
        for side, spot in cast(Forms, detector.run(part)):
            found[side].append(spot)
    return found


def oversized(part: Part, convention: Convention, limit: int) -> list[Spot]:
    detectors = _plan(convention.id, part.language).detectors
    return [spot for detector in detectors for spot in cast(Excesses, detector.run(part, limit))]


def count(draft: Draft, *, for_scan: bool = False) -> Counts:
    """How often each side of each learnable convention occurs in a draft's own language."""
    part = draft.parts[0]
    wanted = [c for c in countable_in(part.language) if (c.scan if for_scan else c.learn)]
    with suppress(Unreadable):
        prepare(part, wanted)
        tallies = {
            c.id: Counter({side: len(spots) for side, spots in forms_in(part, c).items() if spots}) for c in wanted
        }
        return {convention_id: tally for convention_id, tally in tallies.items() if tally}
    return {}
