"""`attune voice`: measure how you write, and score other writing against it."""

from argparse import Namespace

from attune_mcp.cli.terminal import say, say_json
from attune_mcp.operations import voices
from attune_mcp.operations.call import Call
from attune_mcp.taste import limits
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.text import counted
from attune_mcp.workspace import disk

_NOT_ENGLISH = "  It is not in English, so word rates, person, contractions and openings are not measured."


def _show(voice: voices.VoiceView) -> None:
    say(("bold", voice.name), ("dim", f"  {counted(voice.words, 'word')} measured"))
    for directive in voice.directives:
        say(f"  {directive}")
    if not voice.is_english:
        say(("dim", _NOT_ENGLISH))


def _counts(arguments: Namespace) -> list[dict[str, float]]:
    if not arguments.files:
        raise AttuneError(f"Name the files: attune voice {arguments.action} NAME FILE...")
    return [voices.counts_in(disk.read_text(path, limits.DRAFT_BYTES), path.name) for path in arguments.files]


def _score(call: Call, arguments: Namespace) -> None:
    name = voices.voice_named(call, arguments.name)
    scored = [
        (str(path), voices.closeness_to(call, name, counts))
        for path, counts in zip(arguments.files, _counts(arguments), strict=True)
    ]
    if arguments.json:
        return say_json([{"path": path, **closeness._asdict()} for path, closeness in scored])
    for path, closeness in scored:
        say(
            ("accent", f"{closeness.score:3.0f}  "),
            path,
            *(("dim", f"\n     {change}") for change in closeness.changes),
        )
    return None


def voice(call: Call, arguments: Namespace) -> None:
    if arguments.action != "list" and not arguments.name:
        raise AttuneError(
            f"Name the voice: attune voice {arguments.action} NAME. The one named default has no context."
        )
    if arguments.action == "score":
        return _score(call, arguments)
    if arguments.action == "remove":
        return say(f"Removed the voice {voices.remove_voice(call, arguments.name)}. `attune undo` brings it back.")
    is_adding = arguments.action == "add"
    shown = [voices.add_to_voice(call, arguments.name, _counts(arguments))] if is_adding else voices.list_voices(call)
    if arguments.json:
        return say_json(shown)
    for each in shown:
        _show(each)
    return None if shown else say("No voices yet: attune voice add NAME FILE...")
