"""Follow the files that an assistant wrote, to see what the person then did to them. It keeps counts, never text."""

import zlib
from pathlib import Path

import msgspec
from msgspec.structs import replace

from attune_mcp.checks import lessons
from attune_mcp.checks.lessons import Summary
from attune_mcp.formats.drafts import Draft
from attune_mcp.hooks.proposals import text_on_disk
from attune_mcp.operations.attune import Attune
from attune_mcp.store.scratch import Scratch
from attune_mcp.taste.languages import PROSE
from attune_mcp.taste.text import digest
from attune_mcp.workspace import git_activity, projects
from attune_mcp.workspace.projects import Project

_FILES_FOLLOWED = 40
_KEPT_SECONDS = 7 * 86_400
_SKETCH_UNITS = 20_000


class Written(msgspec.Struct):
    session: str  # empty once that turn is over
    ref: str
    at: float
    original: str  # digest of the file before the assistant touched it in this turn
    digest: str = ""
    summary: Summary | None = None
    sketch: bytes = b""
    reflog_size: int = 0
    approved: bool = False


class Followed(msgspec.Struct):
    files: dict[str, Written] = {}


def _sketch(text: str, language: str) -> bytes:
    """Four bits for each line, or word of prose: enough to measure an edit, too little to recover any text."""
    units = text.split() if language == PROSE else text.split("\n")
    return bytes(zlib.crc32(unit.encode()) & 15 for unit in units[:_SKETCH_UNITS])


class HandEdits:
    def __init__(self, attune: Attune) -> None:
        self._attune = attune
        self._scratch = Scratch(attune.store.home / "sessions" / "files", Followed)
        self._followed = self._scratch.get("written") or Followed()

    def _project(self, path: Path) -> Project:
        """The file's own project, or else the session's."""
        project = projects.identify(str(path.parent), self._attune.profile, named=False)
        return project if project.id else self._attune.project()

    def _measured(self, written: Written, path: Path, text: str) -> Written:
        draft, size = Draft(text, path.name), git_activity.reflog_size(self._project(path).root)
        summary, sketch = lessons.summarise(draft), _sketch(draft.text, draft.language)
        return replace(written, digest=digest(text), summary=summary, sketch=sketch, reflog_size=size)

    def _save(self) -> None:
        recent = [item for item in self._followed.files.items() if self._attune.clock() - item[1].at < _KEPT_SECONDS]
        self._scratch.put("written", Followed(dict(recent[-_FILES_FOLLOWED:])))

    def wrote(self, path: Path, written: Written) -> None:
        if (text := text_on_disk(path)) and digest(text) != written.original:  # else the edit did not land
            earlier = self._followed.files.pop(str(path), None)
            if earlier and earlier.session == written.session:
                written = replace(written, original=earlier.original, approved=written.approved or earlier.approved)
            self._followed.files[str(path)] = self._measured(written, path, text)
            self._save()

    def absorb(self) -> None:
        """Whatever changed while the assistant was at work, such as a formatter that it ran, is the assistant's."""
        changed = {
            name: self._measured(
                replace(written, approved=written.approved and digest(text) != written.original), Path(name), text
            )
            for name, written in self._followed.files.items()
            if (text := text_on_disk(Path(name))) is not None and digest(text) != written.digest
        }
        if changed:
            self._followed.files.update(changed)
            self._save()

    def _judge(self, path: Path, written: Written, text: str) -> None:
        from attune_mcp.operations import feedback

        project, found = self._project(path), digest(text)
        if found == written.digest:
            feedback.record_signal(self._attune, "accept", project, ref=written.ref)
        elif found == written.original:
            if not git_activity.left_the_commit(project.root, written.reflog_size):
                feedback.record_signal(self._attune, "reject", project, ref=written.ref)
        elif text and not git_activity.wrote(project.root, path, written.reflog_size):
            now, edit = self._measured(written, path, text), None
            if written.summary and now.summary:
                changed = feedback.edit_distance(written.sketch, now.sketch)
                distance = changed / max(len(written.sketch), len(now.sketch), 1)
                name, key = project.relative(str(path)), written.digest + found
                edit = feedback.Edit(written.summary, now.summary, distance, changed, name, key)
            feedback.record_signal(self._attune, "edit", project, ref=written.ref, edit=edit)

    def review(self, session: str) -> None:
        """At a prompt: learn from each file that the person changed, reverted, or approved and left alone."""
        for name, written in list(self._followed.files.items()):
            text = text_on_disk(Path(name))
            if text is not None and digest(text) == written.digest:
                if written.session != session:
                    continue
                self._followed.files[name] = replace(written, session="", approved=False)
            else:
                del self._followed.files[name]
            self._save()
            if text is not None and (written.approved or digest(text) != written.digest):
                self._judge(Path(name), written, text)
