"""What a tool call would write, run or read."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from attune_mcp.hooks.events import HookEvent, Json, text_at
from attune_mcp.taste import limits
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.text import plain_newlines
from attune_mcp.workspace import disk

if TYPE_CHECKING:
    from attune_mcp.checks.shell import Command

_PATCHED_FILE = r"(?m)^\*\*\* (Add|Update|Delete) File: (.+)\n(?:\*\*\* Move to: (.+)\n)?"
_PATH_FIELDS = ("file_path", "filePath", "notebook_path", "path", "absolute_path")
_CONTENT_FIELDS = ("content", "contents", "file_text")
_OLD_FIELDS = ("old_string", "oldString", "old_str")
_NEW_FIELDS = ("new_string", "newString", "new_str")
_FRAGMENT_FIELDS = ("code", "new_source")


class Origin(NamedTuple):
    """The field of the tool's input that the new text came from, and where that stands in the result."""

    field: str
    start: int
    end: int


class Proposal(NamedTuple):
    """A text as it would be. `before` is None for a new one."""

    path: Path | None
    before: str | None
    after: str
    language: str = ""
    origin: Origin | None = None
    context: str = ""


class Plan(NamedTuple):
    texts: tuple[Proposal, ...] = ()
    paths: tuple[str, ...] = ()  # every file that it names
    languages: tuple[str, ...] = ()  # of what is no file: a command, a commit, a pull request
    is_binding: bool = False  # it writes or publishes, so rules that arrive after it come too late
    commands: "tuple[Command, ...]" = ()


class Swap(NamedTuple):
    old: str
    new: str
    everywhere: bool = False


def text_on_disk(path: Path) -> str | None:
    """A missing file is empty. One that is too large or is not text is None."""
    try:
        return plain_newlines(disk.read_text(path, limits.DRAFT_BYTES)) if path.is_file() else ""
    except AttuneError:
        return None


def earlier_text(path: Path) -> str | None:
    return (text_on_disk(path) or "") if path.is_file() else None


def _swapped(path: Path, before: str | None, swaps: list[Swap], field: str = "") -> Proposal:
    after = before or ""
    for old, new, everywhere in swaps:
        if old not in after:  # the file is not as the model thinks, so the fragments are all there is to go by
            return Proposal(path, "\n".join(swap.old for swap in swaps), "\n".join(swap.new for swap in swaps))
        after = after.replace(old, new, -1 if everywhere else 1) if old else after + new
    if not field or not swaps[0].old or (before or "").count(swaps[0].old) != 1:
        return Proposal(path, before, after)
    start = (before or "").find(swaps[0].old)
    return Proposal(path, before, after, origin=Origin(field, start, start + len(swaps[0].new)))


def _hunk(text: str) -> Swap:
    lines = [line for line in text.splitlines() if not line.startswith("*** ")]
    old, new = ("".join(f"{line[1:]}\n" for line in lines if not line.startswith(other)) for other in "+-")
    return Swap(old, new)


def patched(patch: str, folder: Path) -> list[Proposal]:
    pieces, proposals = re.split(_PATCHED_FILE, plain_newlines(patch))[1:], []
    for verb, name, new_name, body in zip(*(pieces[at::4] for at in range(4)), strict=True):
        path = folder / name.strip()
        hunks = [_hunk(hunk) for hunk in re.split(r"(?m)^@@.*\n", body) if hunk.strip()]
        proposal = _swapped(path, None if verb == "Add" else earlier_text(path), hunks)
        if verb == "Delete" or new_name:
            proposals.append(Proposal(path, "", ""))
        if new_name:
            path = folder / new_name.strip()
            proposals += [Proposal(path, None, ""), proposal._replace(path=path)]  # a new name, and the old text in it
        elif verb != "Delete":
            proposals.append(proposal)
    return proposals


def _field(edit: Json, names: tuple[str, ...]) -> str:
    return next((name for name in names if isinstance(edit.get(name), str)), "")


def _swap(edit: Json) -> Swap:
    old, new = text_at(edit, *_OLD_FIELDS), text_at(edit, *_NEW_FIELDS)
    return Swap(plain_newlines(old), plain_newlines(new), bool(edit.get("replace_all") or edit.get("allow_multiple")))


def _written(edit: Json, path: Path) -> Proposal:
    before = earlier_text(path)
    if field := _field(edit, _CONTENT_FIELDS):
        after = plain_newlines(edit[field])
        return Proposal(path, before, after, origin=Origin(field, 0, len(after)))
    if field := _field(edit, _FRAGMENT_FIELDS):
        from attune_mcp.formats.containers import cell_language, cells

        language = cell_language(before or "", text_at(edit, "cell_type")) if field == "new_source" else ""
        earlier = (
            "\n".join(cell.text for cell in cells(before) if cell.language == language)
            if language and before
            else before
        )
        return Proposal(path, earlier, plain_newlines(edit[field]), language)
    if isinstance(several := edit.get("edits"), list):
        return _swapped(path, before, [_swap(each) for each in several])
    return _swapped(path, before, [_swap(edit)], _field(edit, _NEW_FIELDS))


def _edits(event: HookEvent) -> list[tuple[Json, Path]]:
    edits = event.tool_input.get("replacements") or [event.tool_input]
    return [(edit, Path(event.folder, name)) for edit in edits if (name := text_at(edit, *_PATH_FIELDS))]


def _patch(event: HookEvent) -> str:
    return text_at(event.tool_input, "command", "input", "patch")


def edited_paths(event: HookEvent) -> list[Path]:
    if event.action == "patch":
        named = re.findall(_PATCHED_FILE, plain_newlines(_patch(event)))
        return [Path(event.folder, (new_name or name).strip()) for verb, name, new_name in named if verb != "Delete"]
    return [path for _, path in _edits(event)] if event.action == "write" else []


def plan_of(event: HookEvent) -> Plan:
    if event.action == "shell":
        from attune_mcp.hooks.shell_plans import plan_of_command

        return plan_of_command(event)
    if event.action == "read":
        return Plan(paths=tuple(str(path) for _, path in _edits(event)))
    texts = [_written(*edit) for edit in _edits(event)] if event.action == "write" else []
    texts += patched(_patch(event), Path(event.folder)) if event.action == "patch" else []
    return Plan(tuple(texts), tuple(str(each.path) for each in texts), is_binding=bool(texts))
