"""Serve the profile: everything that applies while it fits, and past that what matters most."""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import chain, islice
from typing import NamedTuple

from attune_mcp.operations.call import Call
from attune_mcp.operations.occasions import occasion_of
from attune_mcp.operations.selection import IsKnown, Occasion, Selection, Standing
from attune_mcp.operations.shelf import Shelf
from attune_mcp.taste import bandit, directives
from attune_mcp.taste.axes import Dimension
from attune_mcp.taste.limits import utf8_size
from attune_mcp.taste.outline import ID_BYTES
from attune_mcp.taste.profile import DEFAULT_VOICE
from attune_mcp.taste.rules import Rule
from attune_mcp.taste.text import counted, digest, inert
from attune_mcp.workspace.projects import Project

DAMAGED = "Part of the stored profile is damaged and was skipped; the user can run `attune doctor`."
_HOW_TO_FETCH = "read_profile with paths, context or task brings those for that work; list_rules shows all."
_FRAME_BYTES = 110  # the tags and the sections' titles
_LEFT_OUT_BYTES = 380
_TASTE_SHARE = 0.45  # of the room, kept for axes, notes and names when rules alone could fill it
_RELEVANT_UNASKED = 8
_SHORT_RULE_BYTES = 10
_NAMED = {"named item": "Named references", "named dislike": "Named dislikes"}
_ALL = tuple(Standing)
_NEAR = (Standing.GENERAL, Standing.POSSIBLE)


class Served(NamedTuple):
    text: str
    ref: str = ""
    rules: Sequence[Rule] = ()
    left_out: Counter[str] = Counter()
    is_whole: bool = True  # every rule that applies is in it, or was known already


class TasteLine(NamedTuple):
    kind: str
    dimension: Dimension
    text: str


def _draw(kind: str, rewards: int) -> float:
    return int(digest(kind, str(rewards), length=6), 36) % 10_007 / 10_007


def _arm_for(call: Call, shelf: Shelf, occasion: Occasion) -> tuple[str, str]:
    if "building" not in occasion.dimensions or not call.settings.bandit_enabled:
        return bandit.NO_ARM
    kind = bandit.task_kind(occasion.task)
    return kind, bandit.choose_arm(shelf.profile.arms.get(kind, {}), lambda rewards: _draw(kind, rewards))


def _voice_lines(call: Call, occasion: Occasion) -> list[TasteLine]:
    """The voice for the work in hand; with none named, each voice under its name."""
    voices = call.profile.voices if "writing" in occasion.dimensions else {}
    if not voices:
        return []
    from attune_mcp.checks.voices.traits import directives as traits_of

    meant = [name for name in (*occasion.target.contexts, *occasion.named_contexts) if name in voices]
    names = meant or [name for name in voices if name == DEFAULT_VOICE or not occasion.has_context]
    labels = {name: "Voice" if name == DEFAULT_VOICE else f"Voice for {inert(name)}" for name in names}
    return [
        TasteLine("voice", "writing", f"- {label}: {' '.join(traits_of(voices[name]))}")
        for name, label in labels.items()
    ]


def _taste_lines(call: Call, occasion: Occasion) -> tuple[list[TasteLine], bool]:
    """Axes, notes and named items, the firmest first, and whether a page could not be read."""
    views = {dimension: call.attune.pages.view(call, dimension) for dimension in occasion.dimensions}
    wanted = ("", *occasion.target.contexts, *occasion.named_contexts)
    axes = [
        (line.firmness, TasteLine("axis position", dimension, line.text))
        for dimension, view in views.items()
        for line in view.axes
        if line.context in wanted or not occasion.has_context
    ]
    notes = [(0, TasteLine("note", name, f"- Note: {note}")) for name, view in views.items() for note in view.notes]
    items = [
        TasteLine(
            "named dislike" if item.disliked else "named item",
            item.dimension,
            json.dumps(inert(item.text), ensure_ascii=False),
        )
        for item in reversed(call.profile.items.values())
        if item.dimension in views
    ]
    axes += [(0, line) for line in _voice_lines(call, occasion)]
    lines = [line for _, line in sorted([*axes, *notes], key=lambda ranked: ranked[0])]
    return [*lines, *items], any(view.problem for view in views.values())


def _size(lines: Collection[TasteLine]) -> int:
    named = {(line.dimension, line.kind) for line in lines if line.kind in _NAMED}
    text_size = utf8_size("".join([line.text for line in lines]))
    return text_size + 2 * len(lines) + len(named) * len("- Named references: ")


def _fitting(lines: list[TasteLine], room: int) -> list[TasteLine]:
    if _size(lines) <= room:
        return lines
    kept = []
    for line in lines:
        if (size := _size([line])) <= room:
            kept.append(line)
            room -= size
    return kept


def _taste_body(lines: list[TasteLine], dimensions: Collection[Dimension]) -> list[str]:
    groups = defaultdict(list)
    for kind, dimension, text in lines:
        groups[dimension, kind if kind in _NAMED else ""].append(text)
    body = []
    for dimension in dimensions:
        own = groups[dimension, ""]
        for kind, label in _NAMED.items():
            if names := groups[dimension, kind]:
                own.append(f"- {label}: {', '.join(names)}")
        if own:
            body += [dimension.title(), *own]
    return body


def _left_out_line(groups: Counter[str], others: Counter[str]) -> str:
    named, room = [], _LEFT_OUT_BYTES - len(_HOW_TO_FETCH) - 120
    for name, count in groups.most_common():
        if (room := room - utf8_size(entry := f"{count:,} {inert(name)}") - 2) < 0:
            named.append("and others")
            break
        named.append(entry)
    parts = [f"{counted(groups.total(), 'rule')} ({', '.join(named)})"] if groups else []
    parts += [counted(count, kind) for kind, count in others.items()]
    return f"Left out: {'; '.join(parts)}. {_HOW_TO_FETCH if groups else 'Ask for fewer dimensions to get them.'}"


def _context_remark(occasion: Occasion, known: set[str]) -> list[str]:
    if not occasion.has_context or not known or (occasion.target.contexts and not occasion.named_contexts):
        return []
    names = ", ".join(f'"{inert(name)}"' for name in islice(occasion.named_contexts or sorted(known), 12))
    opening = "That context could mean any of" if occasion.named_contexts else "No context has that name. There are"
    return [f"{opening}: {names}."]


def _rule_lines(selection: Selection, spare: int) -> list[str]:
    """Ids come last in line for the room: no rule is left out to show another's id."""
    entries = selection.outline.entries
    return ["Rules", *selection.outline.lines(with_ids=len(entries) * ID_BYTES <= spare)] if entries else []


def _note_use(
    call: Call, shelf: Shelf, project: Project, selection: Selection, ids: Collection[str], relevant: list[str]
) -> None:
    """Of these rules, those that fit the task count as used."""
    near = {section for section, standing in selection.standings.items() if standing <= Standing.GOVERNING}
    fitting = {key for key in ids if shelf.section_of[key] in near} if near else set()
    fitting.update(filter(ids.__contains__, relevant))
    call.note_use(shelf.profile, project, map(shelf.rules.__getitem__, fitting))


def serve(
    call: Call,
    project: Project,
    occasion: Occasion,
    is_known: IsKnown | None = None,
    *,
    used: bool,
    room: int = sys.maxsize,
) -> Served:
    """The whole block. `used` says that an assistant gets it, and not merely the person."""
    taste, has_bad_page = _taste_lines(call, occasion)
    shelf, settings = call.shelf(project), call.settings
    remarks = _context_remark(occasion, shelf.contexts())
    remarks += [DAMAGED] if has_bad_page or call.store.log.is_damaged else []
    room = min(room, settings.max_answer_bytes) - _FRAME_BYTES - utf8_size("\n".join([directives.PREAMBLE, *remarks]))
    served = _arm_for(call, shelf, occasion)
    leading = bandit.ARMS.get(served[1], ())
    selection = Selection(shelf, occasion, settings.max_injected_rules, is_known)

    ranker, taste_size = call.attune.ranker, _size(taste)
    relevant, rule_room, is_whole = [], room - taste_size, False
    if selection.count(*_ALL) * _SHORT_RULE_BYTES < room:
        relevant = ranker.best_first(shelf, occasion.task, by_meaning=False)
        first = [*selection.ranked(Standing.PINNED), *islice(selection.relevant(relevant, *_ALL), _RELEVANT_UNASKED)]
        is_whole = selection.take_whole(chain(first, selection.ranked(*_ALL, leading=leading)), rule_room)
    kept = taste
    if not is_whole or rule_room < 0:
        room -= _LEFT_OUT_BYTES
        has_foreign = selection.count(Standing.FOREIGN)
        held = call.attune.languages_held(project.root) if project.root and has_foreign else frozenset()
        selection.consider_held(held)
        relevant = ranker.best_first(shelf, occasion.task)
        selection.take(selection.ranked(Standing.PINNED), room)
        selection.take(selection.relevant(relevant, Standing.GOVERNING), room)
        selection.take(selection.ranked(Standing.GOVERNING), room)
        rule_room = room - min(taste_size, int(room * _TASTE_SHARE))
        if has_foreign and not (held or occasion.named):  # nothing shows the work's language, so any may be meant
            selection.take(islice(selection.relevant(relevant, *_ALL), _RELEVANT_UNASKED), rule_room)
        selection.take(selection.relevant(relevant, *_NEAR), rule_room)
        selection.take(selection.ranked(*_NEAR, leading=leading), rule_room)
        kept = _fitting(taste, room - selection.outline.size)

    groups = Counter[str]() if is_whole else selection.left_out()
    others = Counter(line.kind for line in taste) - Counter(line.kind for line in kept) if kept is not taste else None
    body = _taste_body(kept, occasion.dimensions) + _rule_lines(selection, room - _size(kept) - selection.outline.size)
    body += [_left_out_line(groups, others or Counter())] if groups or others else []
    ref = bandit.REFS[served]
    nothing = directives.NOTHING_MORE if is_known and shelf.rules else directives.NOTHING_YET
    text = directives.enclose([*(body or [nothing]), *remarks], shelf.profile.revision, ref)
    if used:
        call.note_read(ref)
        _note_use(call, shelf, project, selection, selection.outline.entries, relevant)
    return Served(text, ref, list(map(shelf.rules.__getitem__, selection.outline.entries)), groups, not groups)


def read_profile(
    call: Call,
    dimensions: Sequence[Dimension] = (),
    task: str = "",
    paths: Sequence[str] = (),
    context: str = "",
    project: str = "",
    *,
    used: bool = True,
) -> Served:
    where = call.project_of(paths[0] if paths else "", project)
    call.require_on(where)
    occasion = occasion_of(where, call.shelf(where).contexts(), dimensions, task, paths, context)
    return serve(call, where, occasion, used=used)


def hand_over(call: Call, project: Project, occasion: Occasion, is_known: IsKnown, *, whole: bool, room: int) -> Served:
    """What a conversation lacks and now needs. With `whole` it has had every rule so far, and gets any new one too."""
    shelf = call.shelf(project)
    selection = Selection(shelf, occasion, call.settings.max_injected_rules, is_known)
    room = min(room, call.settings.max_answer_bytes) - _FRAME_BYTES
    is_whole = whole and selection.take_whole(selection.ranked(*_ALL), room)
    relevant = call.attune.ranker.best_first(shelf, occasion.task, by_meaning=not is_whole, unasked=True)
    if not is_whole:
        selection.take(selection.ranked(Standing.PINNED), room)
        selection.take(selection.relevant(relevant, Standing.GOVERNING), room)
        selection.take(selection.ranked(Standing.GOVERNING), room)
        selection.take(islice(selection.relevant(relevant, *_NEAR), _RELEVANT_UNASKED), room)
        if occasion.task:  # a prompt brings the rest of the general rules, unless there is no end to them
            selection.take_whole(selection.ranked(Standing.GENERAL), room)
    _note_use(call, shelf, project, selection, shelf.rules, relevant)
    ref = bandit.REFS[_arm_for(call, shelf, occasion)]
    if not (body := _rule_lines(selection, room - selection.outline.size)):
        return Served("", ref, is_whole=is_whole)
    text = directives.enclose(body, shelf.profile.revision, ref, with_preamble=False)
    return Served(text, ref, [shelf.rules[key] for key in selection.outline.entries], is_whole=is_whole)
