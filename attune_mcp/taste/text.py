"""Keep people's text as text: on the way in, and wherever it is shown again."""

import hashlib
import re
import time
import unicodedata
from base64 import b32encode

from attune_mcp.taste import limits
from attune_mcp.taste.errors import AttuneError, SecretError
from attune_mcp.taste.secrets import holds_secret

_HIDDEN_CATEGORIES = {"Cc", "Cf", "Cs", "Co"}
_BLANK_LETTERS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
_JOINERS = "\u200c\u200d\ufe0f"
_TERMINAL_ESCAPE = r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))"
# Tags that frame a conversation, and comments that mark or hide part of a file. `<UserCard>` is none of these.
_FRAMING_TAG = (
    r"<(?=\s*/?\s*(?:(?i:attune[_:-]|system[_-]reminder)|(?:system|assistant|human|user|SYSTEM)\s*>)"
    r"|\||!--(?!.*-->)|!--\s*attune)"
)


def _is_hidden(character: str, previous: str) -> bool:
    if character in _JOINERS:
        # Persian, Indic scripts and emoji need a joiner; after ASCII or in a run, one can only hide something.
        return previous.isascii() or previous in _JOINERS[:2] or previous == character
    selector = "\ufe00" <= character <= "\ufe0e" or "\U000e0000" <= character <= "\U000e0fff"
    return selector or character in _BLANK_LETTERS or unicodedata.category(character) in _HIDDEN_CATEGORIES


def visible(text: str) -> str:
    """One line with single spaces and no control, escape or invisible characters."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    kept = [" "]
    for character in " ".join(re.sub(_TERMINAL_ESCAPE, "", text).split()):
        if not _is_hidden(character, kept[-1]):
            kept.append(character)
    return " ".join("".join(kept).split())


def storable(what: str, text: str, max_chars: int) -> str:
    """The form of `text` that may be stored, or an error that names why there is none."""
    limits.require_within(what, len(text.strip()), max_chars, "characters")
    if len(text.strip().splitlines()) > 1:
        raise AttuneError(f"{what} must be one line. Send each statement by itself.")
    line = visible(text)
    if not line:
        raise AttuneError(f"{what} is empty. Say it in a few words.")
    if holds_secret(line):
        raise SecretError(f"{what} seems to hold a secret, such as a key or password. Say it again without the secret.")
    return line


def inert(line: str) -> str:
    """A stored line, safe inside a prompt block or rule file: it closes no tag and imports no file."""
    if "<" in line:
        line = re.sub(_FRAMING_TAG, "‹", line)
    if "@" in line:
        # Claude Code and Gemini CLI expand @path everywhere but in a code span.
        if line.count("`") % 2 or "``" in line or "\\`" in line:
            line = line.replace("`", "'")
        line = re.sub(r"(`[^`]*`)|(?<!\w)@[^\s`]*[^\s`.,;:)]", lambda found: found[1] or f"`{found[0]}`", line)
    return line


def plain_newlines(text: str) -> str:
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else text.encode(errors="replace").decode()  # a parser cannot take lone surrogates


def digest(*parts: str, length: int = 16) -> str:
    """A short, stable, lower-case name for some text."""
    hashed = hashlib.sha256("\0".join(parts).encode(errors="replace")).digest()
    return b32encode(hashed[: length * 5 // 8 + 1]).decode().lower()[:length]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def when(at: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(at))
