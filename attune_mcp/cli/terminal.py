"""Print for people and for scripts. Whatever text was stored, it reaches the terminal as text."""

import json
import os
import re
import sys
from collections.abc import Sequence
from typing import Any

import msgspec

from attune_mcp.taste.errors import AttuneError

_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "accent": 36}
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
Span = str | tuple[str, str]  # text, or (style, text)


def say(*spans: Span, error: bool = False) -> None:
    stream = sys.stderr if error else sys.stdout
    coloured = stream.isatty() and not os.environ.get("NO_COLOR")
    pieces = []
    for span in spans:
        style, text = ("", span) if isinstance(span, str) else span
        text = _CONTROLS.sub("", text)
        pieces.append(f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if coloured and style else text)
    stream.write("".join(pieces) + "\n")


def say_json(value: object) -> None:
    """A file's name may hold bytes that are no text, which only the standard library's encoder lets through."""
    say(json.dumps(msgspec.to_builtins(value), indent=2, ensure_ascii=False))


def sparkline(values: Sequence[float | None]) -> str:
    """Values from 0 to 1 as block characters."""
    return "".join(" " if value is None else "▁▂▃▄▅▆▇█"[round(value * 7)] for value in values)


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _asker(otherwise: str) -> Any:
    if not is_interactive():
        raise AttuneError(f"This needs a terminal to ask in. {otherwise}".strip())
    import questionary

    return questionary


def choose(question: str, choices: dict[str, Any], otherwise: str = "") -> Any:
    """The value of the label that the person picks with the arrow keys."""
    return choices[_asker(otherwise).select(question, list(choices), qmark="›").unsafe_ask()]


def press(labels: dict[str, str], meanings: dict[str, str]) -> str:
    """What the one key that the person presses means. Any other key skips."""
    from prompt_toolkit import Application
    from prompt_toolkit.key_binding import KeyBindings

    say("  " + "   ".join(f"[{key}] {label}" for key, label in labels.items()))
    keys = KeyBindings()
    keys.add("<any>")(lambda event: event.app.exit(result=event.data.lower()))
    keys.add("c-c")(lambda event: event.app.exit(exception=KeyboardInterrupt))
    return meanings.get(Application[str](key_bindings=keys, erase_when_done=True).run(), "skip")


def choose_many(question: str, choices: dict[str, Any], otherwise: str = "") -> list[Any]:
    asker = _asker(otherwise)
    ticked = [asker.Choice(_CONTROLS.sub("", label), [value], checked=True) for label, value in choices.items()]
    return [value for [value] in asker.checkbox(question, ticked, qmark="›").unsafe_ask()]


def confirm(question: str, otherwise: str = "", *, default: bool = True) -> bool:
    return bool(_asker(otherwise).confirm(question, default=default, qmark="›").unsafe_ask())


def ask(question: str) -> str:
    return str(_asker("").text(question, qmark="›").unsafe_ask()).strip()
