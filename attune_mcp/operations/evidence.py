"""What a submission carries, whether it fits the limits, and what may be kept of it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, cast

import msgspec

from attune_mcp.taste import limits
from attune_mcp.taste.axes import Dimension, Side
from attune_mcp.taste.axis_table import find_axis
from attune_mcp.taste.directives import without_blocks
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Change, Measured, Named, Reacted, Selected
from attune_mcp.taste.text import digest, inert, storable
from attune_mcp.taste.urls import require_no_url, url_flaw
from attune_mcp.taste.words import fingerprint

Provenance = Literal[
    "user_claimed_authored_sample",
    "user_supplied_unknown_origin",
    "third_party_url",
    "named_preference",
    "named_dislike",
]
SAMPLE_WEIGHTS: dict[Provenance, float] = {"user_claimed_authored_sample": 1.0, "user_supplied_unknown_origin": 0.4}
_NAMED: tuple[Provenance, ...] = ("named_preference", "named_dislike")


@dataclass
class Pick:
    axis: str
    side: Side


@dataclass
class Evidence:
    content: str
    provenance: Provenance = "user_supplied_unknown_origin"


class Payload(msgspec.Struct):
    request_id: str
    dimension: Dimension
    selections: list[Pick]
    sources: list[Evidence] = []
    context: str = ""

    def contents(self, *provenances: Provenance) -> list[str]:
        return [source.content for source in self.sources if source.provenance in provenances]


class Derived(NamedTuple):
    changes: list[Change]
    notes: list[str]


def overflows(payload: Payload, encoded: bytes) -> list[str]:
    found = limits.overflow("text", sum(map(limits.utf8_size, payload.contents(*SAMPLE_WEIGHTS))), limits.SAMPLE_BYTES)
    for noun, contents, most, each in (
        ("item", payload.contents(*_NAMED), limits.ITEMS, limits.ITEM_BYTES),
        ("URL", payload.contents("third_party_url"), limits.URLS, limits.URL_BYTES),
    ):
        found += limits.overflow(f"{noun}s", len(contents), most, f"{noun}s")
        for number, content in enumerate(contents[: 4 * most], 1):
            found += limits.overflow(f"{noun} {number}", limits.utf8_size(content), each)
    evidence = sum(limits.utf8_size(source.content) for source in payload.sources)
    found += limits.overflow("all evidence", evidence, limits.EVIDENCE_BYTES)
    return found + limits.overflow("payload", len(encoded), limits.PAYLOAD_BYTES)


def _selected(payload: Payload) -> list[Change]:
    sides: dict[str, Side] = {}
    for selection in payload.selections:
        if sides.setdefault(find_axis(selection.axis, payload.dimension).id, selection.side) != selection.side:
            raise AttuneError(f"{selection.axis} is selected on both sides. Send one side, or leave it out.")
    if payload.context:
        return [Reacted(axis, side, "clear", context=payload.context) for axis, side in sides.items()]
    return [Selected(axis, side) for axis, side in sides.items()]


def _sampled(payload: Payload, number: int, source: Evidence) -> Derived:
    from attune_mcp.checks import measures
    from attune_mcp.checks.parts import Prose
    from attune_mcp.formats.drafts import draft_of
    from attune_mcp.operations.voices import counts_in, sampled

    if payload.dimension != "writing":
        return Derived([], [f"Sample {number} was discarded: only writing samples are measured."])
    measured = measures.measure(cast(Prose, draft_of(without_blocks(source.content)).parts[0]))
    if measured.words < limits.SAMPLE_MIN_WORDS:
        short = f"{measured.words} words is too short to measure ({limits.SAMPLE_MIN_WORDS} are needed)"
        return Derived([], [f"Sample {number} was discarded: {short}."])
    weight = SAMPLE_WEIGHTS[source.provenance]
    voice = sampled(payload.context, counts_in(source.content), weight)
    if payload.context:
        return Derived([voice], [f'Sample {number} was measured for the voice "{inert(voice.voice)}" and discarded.'])
    leans = list(measures.leans(measured))
    shown = "; ".join(f"{r.evidence} ({r.axis}: {find_axis(r.axis).pole(r.side).label.lower()})" for r in leans)
    return Derived(
        [voice, *(Measured(lean.axis, lean.side, weight if lean.strong else weight / 2) for lean in leans)],
        [f"Sample {number} was measured and discarded. It showed {shown or 'no clear lean'}."],
    )


def derive(payload: Payload) -> Derived:
    """All that is kept of a payload. No sample or URL is in it."""
    if not payload.selections and not payload.sources:
        raise AttuneError("The submission is empty. Send at least one selection or source.")
    changes, notes = _selected(payload), []
    for number, item in enumerate((source for source in payload.sources if source.provenance in _NAMED), 1):
        text = require_no_url(f"item {number}", storable(f"item {number}", item.content, limits.ITEM_BYTES))
        key = "n" + digest(payload.dimension, fingerprint(text) or text, length=8)
        changes.append(Named(key, payload.dimension, text, item.provenance == "named_dislike"))
    notes += [f'Kept the name "{inert(item.text)}" as {item.id}.' for item in changes if isinstance(item, Named)]
    for number, source in enumerate((s for s in payload.sources if s.provenance in SAMPLE_WEIGHTS), 1):
        sample = _sampled(payload, number, source)
        changes += sample.changes
        notes += sample.notes
    for number, url in enumerate(payload.contents("third_party_url"), 1):
        flaw = url_flaw(url)
        notes.append(
            f"URL {number} is unusable: it {flaw}."
            if flaw
            else f"URL {number} is usable; it was not fetched or stored."
        )
    return Derived(changes, notes)
