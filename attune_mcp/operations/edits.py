"""An edit, reduced to what learning needs: counts before and after, and how far the text moved."""

from collections.abc import Sequence
from typing import NamedTuple

from attune_mcp.checks import lessons
from attune_mcp.checks.catalogue import countable_in
from attune_mcp.checks.languages import find_language
from attune_mcp.checks.lessons import Summary
from attune_mcp.checks.parts import Draft
from attune_mcp.formats.drafts import fenced
from attune_mcp.operations.swap_learning import Shown, shown_by
from attune_mcp.taste.readings import PROSE
from attune_mcp.taste.text import digest

_COMPARED_AT_ONCE = 30_000  # edit distance is quadratic, so longer texts are compared in larger units


class Edit(NamedTuple):
    before: Summary
    after: Summary
    distance: float
    changed: float
    path: str
    key: str
    fences: "tuple[Edit, ...]" = ()
    shown: Shown | None = None  # only where both texts were at hand
    is_untouched: bool = False


def _pieces(text: Sequence[object], count: int) -> list[Sequence[object]]:
    return [text[len(text) * number // count : len(text) * (number + 1) // count] for number in range(count)]


def edit_distance(before: Sequence[object], after: Sequence[object]) -> int:
    from rapidfuzz.distance import Levenshtein

    distance = Levenshtein.distance(before, after, score_hint=64, score_cutoff=_COMPARED_AT_ONCE)
    if distance <= _COMPARED_AT_ONCE:
        return distance
    # Texts this far apart are compared piece by piece, which gives an upper bound in linear time.
    count = max(len(before), len(after)) // _COMPARED_AT_ONCE + 1
    return sum(map(Levenshtein.distance, _pieces(before, count), _pieces(after, count)))


def edit_between(draft: Draft, final: Draft) -> Edit:
    units = [text.split() if draft.language == PROSE else text.split("\n") for text in (draft.text, final.text)]
    changed = edit_distance(*units)
    if (longest := max(len(draft.text), len(final.text))) <= _COMPARED_AT_ONCE:
        distance = edit_distance(draft.text, final.text) / max(1, longest)
    else:
        words = [draft.text.split(), final.text.split()]
        distance = (changed if draft.language == PROSE else edit_distance(*words)) / max(1, *map(len, words))
    key = digest(draft.text.strip(), final.text.strip(), draft.language)
    in_both = sorted({part.language for part in draft.parts[1:]} & {part.language for part in final.parts[1:]})
    fences = tuple(edit_between(fenced(draft, name), fenced(final, name)) for name in in_both if countable_in(name))
    has_words = draft.language == PROSE or find_language(draft.language).kind == "code"
    return Edit(
        lessons.summarise(draft),
        lessons.summarise(final),
        distance,
        changed,
        draft.path,
        key,
        fences,
        shown_by(draft, final) if has_words else None,
        draft.text.strip() == final.text.strip(),
    )
