"""Follow the files that an assistant wrote, and keep its own later changes apart from the person's.

Only counts are kept, never text.
"""

import zlib
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from attune_mcp.hooks.conversation import Conversation
from attune_mcp.hooks.proposals import text_on_disk
from attune_mcp.taste.readings import PROSE
from attune_mcp.taste.text import digest
from attune_mcp.workspace import disk, git_activity

_FILES_FOLLOWED = 40
_SKETCH_UNITS = 20_000
_LONGEST_COMMAND_SECONDS = 600  # one that runs on after this is a server or a watcher


class Written(msgspec.Struct):
    ref: str
    original: str  # digest of the file before the assistant touched it in this turn
    approved: bool = False
    digest: str = ""
    summary: msgspec.Raw = msgspec.Raw(b"null")  # left undecoded, since that would load the checks
    sketch: bytes = b""
    reflog_size: int = 0


def _stamp(name: str) -> str:
    return str(disk.stamp(Path(name)))


def _sketch(text: str, language: str) -> bytes:
    """Four bits for each line, or word of prose: enough to measure an edit, too little to recover any text."""
    units = text.split() if language == PROSE else text.split("\n")
    return bytes(zlib.crc32(unit.encode()) & 15 for unit in units[:_SKETCH_UNITS])


class HandEdits:
    """In the folder's notebook, `followed` has each file's stamp and writer, and `running` each unfinished command."""

    def __init__(self, talk: Conversation) -> None:
        self._talk, self._shared, self._session = talk, talk.shared, talk.event.session
        self.records = talk.call.store.scratch("sessions/files", Written)

    def measured(self, written: Written, path: Path, text: str) -> Written:
        from attune_mcp.checks import lessons
        from attune_mcp.formats.drafts import draft_of

        draft = draft_of(text, path.name)
        return replace(
            written,
            digest=digest(text),
            summary=msgspec.Raw(msgspec.json.encode(lessons.summarise(draft))),
            sketch=_sketch(draft.text, draft.language),
            reflog_size=git_activity.reflog_size(self._talk.call.project_of(str(path)).root),
        )

    def follow(self, name: str, written: Written, writer: str) -> None:
        """`writer` is the conversation, or empty once that turn has been judged."""
        self.records.put(name, written)
        self._shared.put("followed", name, {"stamp": _stamp(name), "writer": writer})
        self._shared.trim("followed", keep=_FILES_FOLLOWED)

    def wrote(self, path: Path, original: str, *, approved: bool) -> None:
        if (text := text_on_disk(path)) and digest(text) != original:  # else the edit did not land
            written, name = Written(self._talk.ref, original, approved), str(path)
            is_same_turn = (self._shared.get("followed", name) or {}).get("writer") == self._session
            if is_same_turn and (earlier := self.records.get(name)):
                written = replace(written, original=earlier.original, approved=approved or earlier.approved)
            self.follow(name, self.measured(written, path, text), self._session)

    def changed(self) -> dict[str, str]:
        """The followed files that are no longer as the assistant left them, with their stamps."""
        stamps = {name: _stamp(name) for name in self._shared.table("followed")}
        return {name: stamp for name, stamp in stamps.items() if stamp != self._shared.get("followed", name)["stamp"]}

    def _absorb(self, names: list[str]) -> None:
        for name in names:
            written, text = self.records.get(name), text_on_disk(Path(name))
            if written and text is not None:
                written = replace(written, approved=written.approved and digest(text) != written.original)
                self.follow(
                    name, self.measured(written, Path(name), text), self._shared.get("followed", name)["writer"]
                )

    def _own_changes(self) -> list[str]:
        return [name for name in self.changed() if self._shared.get("followed", name)["writer"] == self._session]

    def _finish(self, command: dict[str, Any]) -> None:
        """Whatever changed while a command ran is the assistant's. What had changed before it is left alone."""
        self._absorb([name for name, stamp in self.changed().items() if command["changed"].get(name) != stamp])

    def _running(self, *, own: bool) -> dict[str, Any]:
        commands = self._shared.table("running")
        return {key: each for key, each in commands.items() if (each["session"] == self._session) == own}

    @property
    def _key(self) -> str:
        return digest(self._session, self._talk.call_key, length=10)

    def command_begins(self) -> None:
        if self._shared.table("followed"):
            began = {"session": self._session, "at": self._talk.call.attune.clock(), "changed": self.changed()}
            self._shared.put("running", self._key, began)

    def command_goes_on(self) -> None:
        if self._shared.get("running", self._key) is None:
            self.command_begins()
        if command := self._shared.get("running", self._key):
            self._shared.put("running", self._key, command | {"in background": True})

    def command_ends(self) -> None:
        if command := self._shared.take("running", self._key):
            self._finish(command)
        else:
            self._absorb(self._own_changes())

    def own_commands_end(self, *, in_background_too: bool = True) -> None:
        """For those whose end no hook has reported, as after an interrupt."""
        for key, command in self._running(own=True).items():
            if in_background_too or not command.get("in background"):
                self._finish(self._shared.take("running", key))

    def turn_ends(self) -> None:
        self.own_commands_end(in_background_too=self._talk.event.raw.get("background_tasks") == [])
        self._absorb(self._own_changes())

    def is_any_command_running(self) -> bool:
        for key, command in list(self._shared.table("running").items()):
            if abs(self._talk.call.attune.clock() - command["at"]) > _LONGEST_COMMAND_SECONDS:
                self._finish(self._shared.take("running", key))
        return bool(self._shared.table("running"))
