"""All the changes that connecting or disconnecting one host makes, gathered first and then written."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from attune_mcp.install.configs import Config
from attune_mcp.store import files
from attune_mcp.store.store import Store
from attune_mcp.taste.errors import AttuneError, describe
from attune_mcp.taste.text import digest, plain_newlines

SKILL = Path(__file__).with_name("SKILL.md")
_SKILL_OF_0_1_0 = "qtdtfs54t62lgjgq"  # that version kept no digest of what it wrote


class Receipt(msgspec.Struct):
    created: dict[str, list[str]] = {}


class SkillsWritten(msgspec.Struct):
    digests: set[str] = set()


class FileChange(NamedTuple):
    path: Path
    old: str | None
    new: str | None


class Edits:
    def __init__(self, store: Store, host_name: str) -> None:
        self.skills_left: list[Path] = []  # the person's own, or edited by them
        self._name = host_name
        self._receipts = store.scratch("installs", Receipt)
        self._receipt = self._receipts.get(host_name) or Receipt()
        self._written = store.side_file("installs/skills", SkillsWritten)
        self._configs: dict[Path, Config] = {}
        self._skills: list[FileChange] = []

    def config(self, path: Path) -> Config:
        if path not in self._configs:
            self._configs[path] = Config(path, self._receipt.created.setdefault(str(path), []))
        return self._configs[path]

    def skill(self, folder: Path, *, is_wanted: bool) -> None:
        path, shipped = folder / "taste" / SKILL.name, SKILL.read_text("utf-8")
        old = path.read_text("utf-8", errors="replace") if path.exists() else None
        if old is None or digest(plain_newlines(old)) in {
            _SKILL_OF_0_1_0,
            digest(shipped),
            *self._written.get().digests,
        }:
            self._skills.append(FileChange(path, old, shipped if is_wanted else None))
        else:
            self.skills_left.append(path)

    def _write(self, change: FileChange) -> None:
        is_skill = change.path.name == SKILL.name
        if change.new is None:
            change.path.unlink()
            with suppress(OSError):
                change.path.parent.rmdir() if is_skill else None
            return
        self._receipts.put(self._name, self._receipt)
        if is_skill:
            self._written.put(SkillsWritten(self._written.get().digests | {digest(change.new)}))
        files.replace_file(change.path, change.new.encode())

    def apply(self, *, dry_run: bool) -> list[FileChange]:
        changes = [FileChange(each.path, each.original, each.result) for each in self._configs.values()] + self._skills
        changes = [change for change in changes if change.new != change.old]
        for done, change in enumerate([] if dry_run else changes):
            try:
                self._write(change)
            except OSError as error:
                written = ", ".join(str(each.path) for each in changes[:done])
                kept = f"Already written: {written}." if written else "Nothing changed."
                raise AttuneError(
                    f"Cannot write a file ({describe(error)}). Mend that and run it again.", kept=kept
                ) from error
        return changes

    def drop_receipt(self) -> None:
        self._receipts.put(self._name, Receipt())
