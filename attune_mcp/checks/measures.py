"""The writing axes that can be measured, and what a text's measures say about them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, cast

import msgspec

from attune_mcp.checks.catalogue import Convention, find_convention
from attune_mcp.checks.occurrences import forms_in
from attune_mcp.checks.parts import Prose, Span
from attune_mcp.taste import limits
from attune_mcp.taste.axes import Side
from attune_mcp.taste.axis_table import AXES

_LONG_SENTENCE = 30


class Measures(msgspec.Struct):
    words: int
    sentences: int
    hedges: int
    contracted: int
    spelt_out: int
    bullets: int

    @property
    def sentence_length(self) -> float:
        return self.words / max(1, self.sentences)

    @property
    def hedge_rate(self) -> float:
        """Hedges in a hundred words."""
        return 100 * self.hedges / max(1, self.words)

    @property
    def bullet_share(self) -> float:
        return self.bullets / max(1, self.sentences)


class Lean(NamedTuple):
    axis: str
    side: Side
    evidence: str
    strong: bool = True


def spots(prose: Prose, convention_id: str, side: str = "used") -> list[Span]:
    return cast(list[Span], forms_in(prose, cast(Convention, find_convention(convention_id)), [side])[side])


def measure(prose: Prose) -> Measures:
    return Measures(
        len(prose.words),
        len(prose.sentences),
        len(spots(prose, "prose.hedges")),
        len(spots(prose, "prose.contractions")),
        len(spots(prose, "prose.contractions", "none")),
        len(prose.bullets),
    )


def leans(text: Measures) -> Iterator[Lean]:
    """The sides that a text clearly takes. The middle of each scale says nothing."""
    length = f"{text.sentence_length:.0f} words a sentence"
    if text.sentence_length <= 13 and text.sentences > 2:
        yield Lean("short_vs_long", "left", length)
    elif text.sentence_length >= 23:
        yield Lean("short_vs_long", "right", length)
    if text.hedges > 1 and text.hedge_rate >= 1.5:
        yield Lean("flat_vs_hedged", "right", f"{text.hedges} hedges in {text.words} words")
    elif not text.hedges and text.words >= limits.SAMPLE_MIN_WORDS:
        yield Lean("flat_vs_hedged", "left", "no hedges", strong=False)
    if text.contracted >= max(3, 3 * text.spelt_out):
        yield Lean("casual_vs_formal", "left", f"{text.contracted} contractions")
    elif text.spelt_out >= 3 and not text.contracted:
        yield Lean("casual_vs_formal", "right", "no contractions")
    if text.bullets >= 3 and text.bullet_share >= 0.4:
        yield Lean("prose_vs_bullets", "right", f"{text.bullets} bullets")
    elif not text.bullets and text.words >= 2 * limits.SAMPLE_MIN_WORDS:
        yield Lean("prose_vs_bullets", "left", "no bullets", strong=False)


def _places(prose: Prose, axis: str, side: Side) -> list[tuple[Span, str]]:
    match axis, side:
        case "short_vs_long", "left":
            return [(span, f"{words} words") for span, words in prose.sentences if words > _LONG_SENTENCE]
        case "flat_vs_hedged", "left":
            return [(span, "a hedge") for span in spots(prose, "prose.hedges")]
        case "casual_vs_formal", "right":
            return [(span, "a contraction") for span in spots(prose, "prose.contractions")]
    return []


def departures(prose: Prose, sides: Mapping[str, Side]) -> Iterator[tuple[str, Span, str]]:
    """Where a text leaves the person's side of an axis: the axis, the place and what to do."""
    overall = {lean.axis: lean for lean in leans(measure(prose)) if lean.strong}
    for axis, side in sides.items():
        places = _places(prose, axis, side)
        if not places and axis in overall and overall[axis].side != side:
            row = prose.bullets[0] if axis == "prose_vs_bullets" else 0
            places = [(prose.line_span(row), overall[axis].evidence)]
        for span, evidence in places:
            yield axis, span, f"{evidence.capitalize()}. {AXES[axis].pole(side).directive}"


def shifts(draft: Measures, final: Measures) -> Iterator[Lean]:
    """The ways that an edit moved a text. Ordinary editing moves every measure a little, so small moves are ignored."""
    if min(draft.words, final.words) < 5:
        return
    ratio = final.sentence_length / draft.sentence_length
    resplit = (final.sentences - draft.sentences) * (1 - ratio) > 0  # not merely trimmed or padded
    if not 0.7 < ratio < 1.43 and resplit:
        evidence = f"sentences went from {draft.sentence_length:.0f} to {final.sentence_length:.0f} words"
        yield Lean("short_vs_long", "left" if ratio < 1 else "right", evidence, strong=not 0.55 < ratio < 1.8)
    if (
        abs(added := final.hedges - draft.hedges) > 1
        and not 0.4 < (final.hedge_rate + 0.01) / (draft.hedge_rate + 0.01) < 2.5
    ):
        evidence = f"hedges went from {draft.hedges} to {final.hedges}"
        yield Lean("flat_vs_hedged", "right" if added > 0 else "left", evidence, strong=abs(added) > 2)
    contracted, spelt_out = final.contracted - draft.contracted, final.spelt_out - draft.spelt_out
    if contracted * spelt_out < 0 and abs(contracted) > 1:
        evidence = f"contractions went from {draft.contracted} to {final.contracted}"
        yield Lean("casual_vs_formal", "left" if contracted > 0 else "right", evidence, strong=abs(contracted) > 2)
    if not 0.75 < (ratio := final.words / draft.words) < 1.5 and abs(final.words - draft.words) >= 20:
        evidence = f"it went from {draft.words} to {final.words} words"
        yield Lean("concise_vs_thorough", "left" if ratio < 1 else "right", evidence, strong=not 0.6 < ratio < 2)
    if abs(added := final.bullets - draft.bullets) > 1 and abs(final.bullet_share - draft.bullet_share) >= 0.3:
        evidence = f"bullets went from {draft.bullets} to {final.bullets}"
        yield Lean("prose_vs_bullets", "right" if added > 0 else "left", evidence)
