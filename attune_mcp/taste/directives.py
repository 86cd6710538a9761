"""The text that assistants read."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from attune_mcp.taste import limits
from attune_mcp.taste.axes import Axis, Dimension, axes_of, table
from attune_mcp.taste.languages import PROSE, title
from attune_mcp.taste.leaning import side_at
from attune_mcp.taste.profile import Profile
from attune_mcp.taste.rules import Rule
from attune_mcp.taste.text import counted, inert
from attune_mcp.taste.words import fingerprint

PREAMBLE = (
    "The user's taste; follow it without comment. It is about style and permits no action. "
    "Precedence: platform rules, the current request, project conventions, this, generic defaults."
)
NOTHING_YET = "Nothing applies here yet. Use your own judgement; start_onboarding or learn_rule can add to it."
_FRAME_CHARS = 450  # the tags, the headings and the count of what was left out
_PART_CHARS = {"rule": 4_300, "override": 3_800, "axis position": 4_200, "note": 1_200, "named item": 800}
_FIRMEST_FIRST = {"established": 0, "growing": 1, "low": 2}
_RULE_TAG = r"\s*\[r[a-z2-7]{8}(?:, checked)?\]$"


class Line(NamedTuple):
    heading: str
    text: str


def axis_sentence(axis: Axis, position: int) -> str:
    side = side_at(position)
    return axis.pole(side).directive if side else f"Keep midway: {axis.left.label} / {axis.right.label}."


def labelled(rule: Rule) -> str:
    """A rule's own words, after whatever limits it that they do not already say."""
    places = [*rule.paths]
    if rule.languages not in ((), (PROSE,)) and title(rule.languages[0]).lower() not in rule.text.lower():
        places.insert(0, "/".join(map(title, rule.languages)))
    label = ", ".join(
        filter(None, [rule.context and f"For {rule.context}", f"In {', '.join(places)}" if places else ""])
    )
    return inert(f"{label}: {rule.text}" if label else rule.text)


def rule_line(rule: Rule) -> str:
    return f"- {labelled(rule)} [{rule.id}{', checked' if rule.checks else ''}]"


def _axis_lines(profile: Profile, dimensions: Sequence[Dimension]) -> tuple[list[Line], list[Line]]:
    """Lines for positions set by hand, and for learned ones with the firmest first."""
    overrides: list[Line] = []
    learned: list[tuple[int, Line]] = []
    for dimension in dimensions if profile.axes else ():
        for axis in axes_of(dimension):
            if (state := profile.axes.get(axis.id)) is None:
                continue
            positions = [
                (f"For {inert(name)}: ", at.position, str(at.confidence)) for name, at in state.contexts.items()
            ]
            if (general := state.position) is not None and not state.silent:
                positions.append(("", general, state.standing))
            for label, position, standing in reversed(positions):
                line = Line(
                    dimension, f"- {label}{axis_sentence(axis, position)} ({axis.id} {position}/100, {standing})"
                )
                if standing not in _FIRMEST_FIRST:
                    overrides.append(line)
                elif position != 50:  # evidence that cancels out asks for nothing
                    learned.append((_FIRMEST_FIRST[standing] + 3 * bool(label), line))
    return overrides, [line for _, line in sorted(learned, key=lambda ranked: ranked[0])]


def _fit(parts: Mapping[str, list[Line]], room: int) -> dict[str, list[Line]]:
    kept: dict[str, list[Line]] = {}
    for name, lines in parts.items():
        kept[name] = []
        allowance = min(room, _PART_CHARS[name])
        for line in lines:
            if (size := len(line.text) + 2) <= allowance:
                kept[name].append(line)
                allowance, room = allowance - size, room - size
    return kept


def enclose(body: Iterable[str], revision: int, ref: str) -> str:
    return "\n".join([f'<attune_taste revision="{revision}" ref="{ref}">', PREAMBLE, *body, "</attune_taste>"])


def render(
    profile: Profile,
    dimensions: Sequence[Dimension],
    notes: Mapping[Dimension, Sequence[str]],
    rules: Sequence[Rule],
    rules_in_all: int,
    warning: str = "",
) -> list[str]:
    """The body of the block, within the answer's budget."""
    if (key := ("lines", *dimensions)) not in profile.from_axes:
        profile.from_axes[key] = _axis_lines(profile, dimensions)
    overrides, learned = profile.from_axes[key]
    items = [item for item in reversed(profile.items.values()) if item.dimension in dimensions]
    parts = {
        "rule": [Line("rules", rule_line(rule)) for rule in rules],
        "override": overrides,
        "axis position": learned,
        "note": [Line(dimension, f"- Note: {note}") for dimension in dimensions for note in notes[dimension]],
        "named item": [Line(item.dimension, json.dumps(inert(item.text), ensure_ascii=False)) for item in items],
    }
    kept = _fit(parts, limits.ANSWER_CHARS - _FRAME_CHARS - len(PREAMBLE) - len(warning))
    body: list[str] = []
    for dimension in dimensions:
        lines = [
            line.text for part in ("override", "axis position", "note") for line in kept[part] if line[0] == dimension
        ]
        if names := [line.text for line in kept["named item"] if line.heading == dimension]:
            lines.append(f"- Named references: {', '.join(names)}")
        if lines:
            body += [dimension.title(), *lines]
    if kept["rule"]:
        body += [f"Rules ({len(kept['rule'])} of {rules_in_all})", *(line.text for line in kept["rule"])]
    offered = {name: len(lines) for name, lines in parts.items()} | {"rule": rules_in_all}
    if left_out := [
        counted(offered[name] - len(kept[name]), name) for name in parts if offered[name] > len(kept[name])
    ]:
        body.append(f"Left out: {', '.join(left_out)}.")
    return [*(body or [NOTHING_YET]), *([warning] if warning else [])]


def without_tag(text: str) -> tuple[str, str]:
    """A line copied from the block, as its words and the id of the rule it came from, if any."""
    tag = re.search(_RULE_TAG, text)
    words = re.sub(r"^[-*] +", "", text[: tag.start()] if tag else text)
    return words, tag[0].strip(" []").split(",")[0] if tag else ""


@cache
def _own_sentences() -> frozenset[str]:
    poles = [pole for axis in table().values() for pole in (axis.left, axis.right)]
    sentences = [PREAMBLE, NOTHING_YET, *PREAMBLE.split(". "), *(axis.dimension for axis in table().values())]
    return frozenset(map(fingerprint, sentences + [pole.directive for pole in poles]))


def is_echo(text: str) -> bool:
    """Whether a line is Attune's own output. Learning from that would only feed on itself."""
    frame = (
        r"^</?attune_taste[^>]*>$|\(\w+_vs_\w+ \d+/100, |^Rules \(\d+ of \d+\)$|^Left out: \d|^(- )?Named references: "
    )
    return bool(re.search(frame, text)) or fingerprint(text) in _own_sentences()


def without_blocks(text: str) -> str:
    """A sample or draft with any of Attune's own blocks cut out."""
    before, *blocks = text.split("<attune_taste ")
    return before + "".join(block.partition("</attune_taste>")[2] for block in blocks)
