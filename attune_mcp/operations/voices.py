"""Add to, list, remove and score against voices. A voice is numbers; no text is kept."""

from collections.abc import Sequence
from typing import cast

import msgspec

from attune_mcp.checks.parts import Prose
from attune_mcp.checks.voices import fingerprint, traits
from attune_mcp.formats.drafts import draft_of
from attune_mcp.operations.call import Call
from attune_mcp.operations.statements import context_name
from attune_mcp.taste import contexts, limits
from attune_mcp.taste.directives import without_blocks
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Sampled
from attune_mcp.taste.profile import DEFAULT_VOICE
from attune_mcp.taste.readings import PROSE


class VoiceView(msgspec.Struct):
    name: str
    words: int
    is_english: bool  # else the measures that need English are left out
    directives: list[str]


def counts_in(text: str, path: str = "") -> dict[str, float]:
    limits.require_within("The text", limits.utf8_size(text), limits.DRAFT_BYTES)
    return fingerprint.counts_of(cast(Prose, draft_of(without_blocks(text), path, PROSE).parts[0]))


def sampled(name: str, counts: fingerprint.Counts, weight: float = 1.0) -> Sampled:
    return Sampled(name or DEFAULT_VOICE, {key: round(count * weight, 2) for key, count in counts.items()})


def _view(name: str, counts: fingerprint.Counts) -> VoiceView:
    return VoiceView(name, round(counts["#words"]), fingerprint.is_english(counts), traits.directives(counts))


def list_voices(call: Call) -> list[VoiceView]:
    return [_view(*voice) for voice in call.profile.voices.items()]


def voice_named(call: Call, given: str) -> str:
    known = call.profile.voices
    if meant := contexts.resolve(contexts.context_key(given), known).meant:
        return meant[0]
    names = ", ".join(known) or "none yet"
    raise AttuneError(f"No one voice has that name (there are: {names}). `attune voice add NAME FILE` makes one.")


def add_to_voice(call: Call, given: str, samples: Sequence[fingerprint.Counts]) -> VoiceView:
    name = context_name(given, call.shelf().contexts()) or DEFAULT_VOICE
    if (words := sum(counts.get("#words", 0) for counts in samples)) < limits.SAMPLE_MIN_WORDS:
        raise AttuneError(f"{words:.0f} words is too short to measure. Give at least {limits.SAMPLE_MIN_WORDS}.")
    with call.writing() as write:
        write.record("voice", [sampled(name, counts) for counts in samples])
        return _view(name, write.profile.voices[name])


def remove_voice(call: Call, given: str) -> str:
    with call.writing(even_when_off=True) as write:
        name = voice_named(call, given)
        write.record("voice", [Sampled(name, {})])
    return name


def closeness_to(call: Call, name: str, counts: fingerprint.Counts) -> traits.Closeness:
    return traits.closeness(call.profile.voices[name], counts)
