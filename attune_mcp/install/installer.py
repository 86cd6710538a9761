"""Connect Attune to a host, and disconnect it."""

import os
import re
import shlex
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from attune_mcp.install.configs import Config
from attune_mcp.install.registry import Host, hook_entry, hosts
from attune_mcp.operations.attune import Attune
from attune_mcp.store import files
from attune_mcp.store.scratch import Scratch
from attune_mcp.taste.errors import AttuneError, describe

SKILL = Path(__file__).with_name("SKILL.md")
_WORD = r"""(?:'[^']*'|"[^"]*"|[^\s;&|'"])+"""
# The whole command: one that the person has combined with their own is theirs.
_OWN_COMMAND = rf"({_WORD}) (?:hook|statusline)(?: --home {_WORD})?"
_SKILL_MARK = b"origin: attune"


class Receipt(msgspec.Struct):
    created: dict[str, list[str]] = {}


class FileChange(NamedTuple):
    path: Path
    old: str | None
    new: str | None


def _program(name: str) -> str:
    """An absolute path: hosts start servers with a PATH of their own."""
    beside = os.pathsep.join(str(Path(file).absolute().parent) for file in (sys.executable, sys.argv[0]))
    if (found := shutil.which(name, path=beside) or shutil.which(name)) is None:
        raise AttuneError(f"The {name} command is not installed beside this Python. In your clone, run: pip install .")
    return str(Path(found).absolute())


def _moved_home(attune: Attune) -> str:
    """The data folder, if it is not the default one: hosts do not pass the shell's variables on."""
    return "" if attune.store.home == Path.home() / ".attune" else str(attune.store.home)


def _command(action: str, home: str) -> str:
    words = [_program("attune"), action, *(["--home", home] if home else [])]
    if sys.platform == "win32":  # forward slashes and double quotes suit cmd, PowerShell and Git Bash alike
        return " ".join(f'"{word}"' if " " in word else word for word in (word.replace("\\", "/") for word in words))
    return shlex.join(words)


def _is_ours(entry: Any) -> bool:
    command = entry.get("command") if isinstance(entry, dict) else None
    found = re.fullmatch(_OWN_COMMAND, command.strip()) if isinstance(command, str) else None
    return found is not None and Path(found[1].strip("'\"")).stem.lower() == "attune"


class _Edits:
    def __init__(self, attune: Attune, name: str) -> None:
        self.attune, self.name, self.host = attune, name, hosts()[name]
        self.receipts = Scratch(attune.store.home / "installs", Receipt)
        self.receipt = self.receipts.get(name) or Receipt()
        self._configs: dict[Path, Config] = {}
        self._skill: list[FileChange] = []

    def config(self, path: Path) -> Config:
        if path not in self._configs:
            self._configs[path] = Config(path, self.receipt.created.setdefault(str(path), []))
        return self._configs[path]

    def skill(self, content: str | None) -> None:
        if self.host.skills:
            path = self.host.skills / "taste" / "SKILL.md"
            if not path.exists() or _SKILL_MARK in path.read_bytes():  # another skill of this name is left alone
                self._skill = [FileChange(path, path.read_text("utf-8") if path.exists() else None, content)]

    def apply(self, *, dry_run: bool) -> list[FileChange]:
        changes = [FileChange(c.path, c.original, c.result) for c in self._configs.values()] + self._skill
        changes = [change for change in changes if change.new != change.old]
        for done, change in enumerate([] if dry_run else changes):
            try:
                if change.new is not None:
                    self.receipts.put(self.name, self.receipt)
                    files.replace_file(change.path, change.new.encode())
                    continue
                change.path.unlink()
                if change.path.name == SKILL.name:
                    with suppress(OSError):
                        change.path.parent.rmdir()
            except OSError as error:
                kept = (
                    f"Already written: {', '.join(str(c.path) for c in changes[:done])}."
                    if done
                    else "Nothing changed."
                )
                raise AttuneError(
                    f"Cannot write a file ({describe(error)}). Mend that and run it again.", kept=kept
                ) from error
        return changes


def install(attune: Attune, name: str, *, dry_run: bool = False, statusline: bool = False) -> list[FileChange]:
    edits = _Edits(attune, name)
    host, servers = edits.host, edits.config(edits.host.servers_file)
    entry = servers.get(host.servers_key, "attune") or {}
    # The hooks follow a folder that the entry already names, or they would use a second store.
    home = _moved_home(attune) or servers.get(host.servers_key, "attune", "env", "ATTUNE_HOME", kind=str) or ""
    entry |= {
        **({"type": "stdio"} if name in ("claude-code", "vscode") else {}),
        "command": _program("attune-mcp"),
        "args": [],
    }
    variables = {"ATTUNE_HOME": home, "ATTUNE_PROJECT": "${workspaceFolder}" if name == "cursor" else ""}
    if variables := {key: value for key, value in variables.items() if value}:
        entry["env"] = {**entry.get("env", {}), **variables}
    servers.put((host.servers_key, "attune"), entry)
    if host.hooks_file and host.events:
        hooks = edits.config(host.hooks_file)
        if name == "cursor" and hooks.get("version", kind=int) is None:
            hooks.put(("version",), 1)
            hooks.created.append("version")
        for event, matcher in host.events.items():
            if (wanted := hook_entry(name, matcher, _command("hook", home))) not in (
                hooks.get("hooks", event, kind=list) or []
            ):
                hooks.discard(("hooks", event), _is_ours)
                hooks.push(("hooks", event), wanted)
        if (
            statusline
            and name == "claude-code"
            and (hooks.get("statusLine") is None or _is_ours(hooks.get("statusLine")))
        ):
            hooks.put(("statusLine",), {"type": "command", "command": _command("statusline", home)})
    edits.skill(SKILL.read_text("utf-8"))
    return edits.apply(dry_run=dry_run)


def uninstall(attune: Attune, name: str, *, dry_run: bool = False) -> list[FileChange]:
    edits = _Edits(attune, name)
    host = edits.host
    edits.config(host.servers_file).delete((host.servers_key, "attune"))
    if host.hooks_file and host.events:
        hooks = edits.config(host.hooks_file)
        for event in hooks.get("hooks") or {}:
            if event in host.events:
                hooks.discard(("hooks", event), _is_ours)
        if _is_ours(hooks.get("statusLine")):
            hooks.delete(("statusLine",))
        if "version" in hooks.created and not ("hooks" in hooks.created and hooks.get("hooks")):
            hooks.delete(("version",))
    edits.skill(None)
    changes = edits.apply(dry_run=dry_run)
    if changes and not dry_run:
        edits.receipts.put(name, Receipt())
    return changes


def registered_command(host: Host) -> str | None:
    entry = Config(host.servers_file, []).get(host.servers_key, "attune")
    return None if entry is None else str(entry.get("command", ""))


def has_hooks(host: Host) -> bool:
    listed = Config(host.hooks_file, []).get("hooks") or {} if host.hooks_file else {}
    entries = [entry for event in host.events or () for entry in listed.get(event, []) if isinstance(entry, dict)]
    return any(_is_ours(hook) for entry in entries for hook in entry.get("hooks", [entry]))
