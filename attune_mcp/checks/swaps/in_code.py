"""The swaps that one edit of code may show: of imports, calls and names."""

import re
from collections.abc import Iterator

from attune_mcp.checks.parts import Part
from attune_mcp.checks.swaps import Swap, searchable
from attune_mcp.checks.swaps.alignment import differences

_NAME = r"(?<![\w$])[A-Za-z_$][\w$]*(?:\.[A-Za-z_$][\w$]*)*"
_PATH_START = r"(?<=['\"])(?:\.\./|[@~#]/)"
_TOKEN = rf"{_PATH_START}|{_NAME}|\S"
_MODULE = (
    r"""(?m)(?:from |require\(|^import )['"]([@\w][\w@/.-]*)['"]"""
    r"""|^\s*(?:from ([\w.]+) import|import ([\w.]+)\b(?! from|,))"""
)
_KEYWORDS = {
    "var", "let", "const", "function", "if", "else", "elif", "for", "while", "return", "import", "from", "def", "is",
    "not", "and", "or", "in", "new", "await", "async", "self", "this", "true", "false", "True", "False", "None", "null",
    "type", "interface", "class", "export", "default", "as", "with", "catch", "switch", "super", "require",
}  # fmt: skip
_MOST_MODULES = 4


def _modules(text: str) -> list[str]:
    return list(dict.fromkeys(filter(None, (name for groups in re.findall(_MODULE, text) for name in groups))))


def _respelt(old: str, new: str) -> Swap:
    """Of `items.substr` and `items.slice`, only what differs is the habit."""
    (old_holder, _, old_member), (new_holder, _, new_member) = old.rpartition("."), new.rpartition(".")
    if old_holder and old_holder == new_holder:
        return Swap(f".{old_member}", f".{new_member}")
    return Swap(old_holder, new_holder) if old_holder and new_holder and old_member == new_member else Swap(old, new)


def _is_borrowed(name: str, text: str) -> bool:
    """Whether it names something of a library's or the language's, and not of this file's own making."""
    root = re.escape(name.partition(".")[0])
    is_declared = re.search(
        rf"\b(?:const|let|var|def|function|class|for|as)\b[\s\[{{\w,]{{0,80}}\b{root}\b|[(,] ?{root}[:,)]|\b{root} =",
        text,
    )
    return not is_declared and name.partition(".")[0] not in _KEYWORDS


def swaps_in(draft: Part, final: Part) -> Iterator[Swap]:
    before, after = searchable(draft), searchable(final)
    had, has = _modules(before), _modules(after)
    gained = [name for name in has if name not in had][:_MOST_MODULES]
    for module in [name for name in had if name not in has][:_MOST_MODULES]:
        yield from (Swap(module, new) for new in gained)
    for difference in differences(before, after, _TOKEN):
        old, new = ([each[0] for each in run if re.match(rf"{_NAME}|\.\./|[@~#]/", each[0])] for run in difference[:2])
        if len(old) == len(new) and (len(old) == 1 or len(difference.old) == len(difference.new) <= 8):
            pairs = (pair for pair in zip(old, new, strict=True) if _KEYWORDS.isdisjoint(pair) and len(pair[0]) > 1)
            yield from (_respelt(*pair) for pair in pairs)
        elif old[:1] == ["../"] and new[:1] and new[0].endswith("/"):
            yield Swap(old[0], new[0])
        for token in difference.old[:40]:
            is_called = token.string[token.end() : token.end() + 1] == "("
            if re.fullmatch(_NAME, token[0]) and (is_called or "." in token[0]) and _is_borrowed(token[0], before):
                yield Swap(token[0], None, is_weak=not token[0][0].isupper() and not token[0].startswith("console."))


def phrases_of(text: str) -> Iterator[str]:
    """Every name that a swap could be about."""
    yield from _modules(text)
    for name in set(re.findall(rf"{_PATH_START}|{_NAME}", text)):
        holder, _, member = name.rpartition(".")
        yield from (name, holder, f".{member}")
