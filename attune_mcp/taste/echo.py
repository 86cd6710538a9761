"""Recognise Attune's own output. Learning from that would only feed on itself."""

import re

from attune_mcp.taste.axes import DIMENSIONS
from attune_mcp.taste.axis_table import AXES
from attune_mcp.taste.directives import NOTHING_MORE, NOTHING_YET, PREAMBLE
from attune_mcp.taste.words import fingerprint

_FRAME = r"^</?attune_taste[^>]*>$|\(\w+_vs_\w+ \d+/100, |^Rules$|^Left out: \d|^(- )?Named references: "
_RULE_TAG = r"\s*\[(r[a-z2-7]{8})\]$"
_DIRECTIVES = [pole.directive for axis in AXES.values() for pole in (axis.left, axis.right)]
_OWN = frozenset(
    map(fingerprint, [PREAMBLE, NOTHING_YET, NOTHING_MORE, *PREAMBLE.split(". "), *DIMENSIONS, *_DIRECTIVES])
)


def is_echo(text: str) -> bool:
    return bool(re.search(_FRAME, text)) or fingerprint(text) in _OWN


def without_tag(text: str) -> tuple[str, str]:
    """A line copied from the block, as its words and the id of the rule it came from, if any."""
    tag = re.search(_RULE_TAG, text)
    return re.sub(r"^[-*] +", "", text[: tag.start()] if tag else text), tag[1] if tag else ""
