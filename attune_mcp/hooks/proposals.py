"""What a tool call would do to which files."""

import re
from pathlib import Path
from typing import NamedTuple

from attune_mcp.formats.drafts import plain_newlines
from attune_mcp.hooks.payloads import HookEvent, Json, text_at
from attune_mcp.store import files
from attune_mcp.taste import limits
from attune_mcp.taste.errors import AttuneError

_EDIT_TOOLS = (
    "Write",
    "Edit",
    "MultiEdit",
    "StrReplace",
    "write_file",
    "replace",
    "create_file",
    "replace_string_in_file",
)
_PATCHED_FILE = r"(?m)^\*\*\* (Add|Update|Delete) File: (.+)\n"


class Proposal(NamedTuple):
    path: Path
    before: str
    after: str


def text_on_disk(path: Path) -> str | None:
    """A missing file is empty. One that is too large or is not text is None."""
    try:
        return plain_newlines(files.read_text(path, limits.DRAFT_BYTES)) if path.is_file() else ""
    except AttuneError:
        return None


def _patch_sections(event: HookEvent) -> list[tuple[str, Path, str]]:
    pieces = re.split(_PATCHED_FILE, plain_newlines(text_at(event.tool_input, "command", "input", "patch")))[1:]
    sections = zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True)
    return [(verb, Path(event.folder, name.strip()), body) for verb, name, body in sections if verb != "Delete"]


def edited_paths(event: HookEvent) -> list[Path]:
    if event.tool == "apply_patch":
        return [path for _, path, _ in _patch_sections(event)]
    named = text_at(event.tool_input, "file_path", "filePath", "path")
    return [Path(event.folder, named)] if named and event.tool in _EDIT_TOOLS else []


def _replaced(path: Path, before: str, swaps: list[tuple[str, str, bool]]) -> Proposal:
    after = before
    for old, new, everywhere in swaps:
        if old not in after:  # the file is not as the model thinks, so the fragments are all there is to go by
            return Proposal(path, "\n".join(swap[0] for swap in swaps), "\n".join(swap[1] for swap in swaps))
        after = after.replace(old, new, -1 if everywhere else 1) if old else after + new
    return Proposal(path, before, after)


def _hunk(text: str) -> tuple[str, str, bool]:
    lines = [line for line in text.splitlines() if not line.startswith("*** ")]
    old, new = ("".join(f"{line[1:]}\n" for line in lines if not line.startswith(other)) for other in "+-")
    return old, new, False


def _swap(edit: Json) -> tuple[str, str, bool]:
    old, new = text_at(edit, "old_string", "oldString"), text_at(edit, "new_string", "newString")
    return plain_newlines(old), plain_newlines(new), bool(edit.get("replace_all") or edit.get("allow_multiple"))


def proposals(event: HookEvent) -> list[Proposal]:
    found = []
    if event.tool == "apply_patch":
        for verb, path, body in _patch_sections(event):
            before = (text_on_disk(path) or "") if verb == "Update" else ""
            found.append(
                _replaced(path, before, [_hunk(hunk) for hunk in re.split(r"(?m)^@@.*\n", body) if hunk.strip()])
            )
        return found
    for path in edited_paths(event):
        before, edits = text_on_disk(path) or "", event.tool_input.get("edits") or [event.tool_input]
        if "content" in event.tool_input or "contents" in event.tool_input:
            found.append(Proposal(path, before, plain_newlines(text_at(event.tool_input, "content", "contents"))))
        else:
            found.append(_replaced(path, before, [_swap(edit) for edit in edits]))
    return found


def commit_message(command: str) -> str:
    """The message of a `git commit`, whether given with -m or in a here-document."""
    words = r"""(?:"(?:[^"\\]|\\.)*+"|'[^']*'|[^"';&|\n])*+"""
    if (commit := re.search(rf"(?s)\bgit\s+(?:-[Cc]\s+\S+\s+)*commit\b({words})", command)) is None:
        return ""
    document = re.search(r"(?ms)<<-?\s*['\"]?(\w+)['\"]?\n(.*?)^\s*\1$", command[commit.start() :])
    if document and "<<" in commit[1]:
        return document[2]
    parts = re.findall(r"""(?s)\s(?:-\w*m|--message)[ =]*(?:"((?:[^"\\]|\\.)*)"|'([^']*)')""", commit[1])
    return "\n\n".join(double or single for double, single in parts)
