"""What the counts before and after an edit, or across a code base, say about a person's habits."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, cast

import msgspec

from attune_mcp.checks.catalogue import Convention, countable_in
from attune_mcp.checks.engine import CLEAR_MAJORITY
from attune_mcp.checks.measures import Measures, measure
from attune_mcp.checks.occurrences import count
from attune_mcp.checks.parts import Draft, Prose
from attune_mcp.taste.readings import PROSE

MANY_PLACES = 5
SCAN_MAJORITY = 0.9
_FOCUSED = 0.1  # the share of changed lines or words that conventions must explain for an edit to be about them


class Summary(msgspec.Struct):
    """All that learning needs from a text, and none of the text."""

    language: str
    counts: dict[str, dict[str, int]]
    size: int  # words of prose, or lines of code
    measures: Measures | None = None


class Lesson(NamedTuple):
    convention: Convention
    side: str
    weight: float  # 2 switches many places, 1 is clear, 0.5 is faint, and -1 goes against
    places: int


def summarise(draft: Draft) -> Summary:
    counts = {convention: dict(tally) for convention, tally in count(draft).items()}
    if draft.language == PROSE:
        measures = measure(cast(Prose, draft.parts[0]))
        return Summary(PROSE, counts, measures.words, measures)
    return Summary(draft.language, counts, draft.text.count("\n") + 1)


def breaches(convention: Convention, side: str, summary: Summary) -> int:
    tally = summary.counts.get(convention.id, {})
    return sum(tally.get(form, 0) for form in convention.wrong_forms(side))


def _moves(before: Summary, after: Summary, rewritten: float, changed: float) -> Iterator[Lesson]:
    for convention in countable_in(after.language):
        if not convention.learn or not (convention.id in before.counts or convention.id in after.counts):
            continue
        for side in (name for name, side in convention.sides.items() if side.says):
            was, left = breaches(convention, side, before), breaches(convention, side, after)
            own = after.counts.get(convention.id, {}).get(side, 0)
            gained = own - before.counts.get(convention.id, {}).get(side, 0)
            if left and own < CLEAR_MAJORITY * (own + left):
                yield Lesson(convention, side, -1, left)
            elif gained > 0 and was >= 2 * left and was > left:
                places = min(was - left, gained)
                yield Lesson(convention, side, 2 if places >= MANY_PLACES else 1, places)
            elif was and not left and not convention.formatting and not convention.subject:
                # Rewriting a share r of a text removes n things by chance about r ** n of the time.
                chance = rewritten**was
                is_switch = sum(bool(other.says) for other in convention.sides.values()) > 1
                cut = before.size - after.size
                went_with_a_cut = after.language == PROSE and was < 3 and cut > 2 * was + 2 and cut > 0.7 * changed
                if chance < 0.5 and not is_switch and not went_with_a_cut:
                    yield Lesson(convention, side, 2 if was >= MANY_PLACES and chance < 0.01 else 1, was)


def lessons(before: Summary, after: Summary, rewritten: float, changed: float) -> list[Lesson]:
    """`rewritten` is the edit distance, from 0 to 1, and `changed` the number of lines or words that differ."""
    moves = list(_moves(before, after, rewritten, changed))
    if sum(move.places for move in moves if move.weight > 0) >= _FOCUSED * changed:
        return moves
    # Amid a change about something else, one or two places may be chance.
    return [move._replace(weight=0.5) if move.weight == 1 and move.places < 3 else move for move in moves]


def majority(convention: Convention, tally: Counter[str], least: int) -> tuple[str, int, int] | None:
    """The side that a code base clearly takes, with its count and the total."""
    for name, side in convention.sides.items():
        own = tally[name]
        total = own + sum(tally[form] for form in convention.wrong_forms(name))
        if side.says and own >= least and own >= SCAN_MAJORITY * total:
            return name, own, total
    return None
