"""Connect Attune to a host, and disconnect it."""

from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from attune_mcp.hooks.host import Addition, Host
from attune_mcp.hooks.hosts import hosts
from attune_mcp.install.commands import command_line, is_ours, program
from attune_mcp.install.configs import Config
from attune_mcp.install.edits import Edits, FileChange
from attune_mcp.store.store import Store
from attune_mcp.taste.errors import AttuneError


class Done(NamedTuple):
    changes: list[FileChange]
    skills_left: list[Path]


def wanted_hooks(host: Host, command: str) -> dict[str, dict[str, Any]]:
    return {name: host.hook_entry(each.tools, command) for name, each in host.events.items() if each.tools is not None}


def _add_server(servers: Config, host: Host, store: Store) -> str:
    """Returns the data folder, if it is not the default one: hosts do not pass the shell's variables on."""
    key = (*host.servers_key, "attune")
    entry, fresh = servers.get(*key) or {}, host.server_entry(program("attune-mcp"))
    # The hooks follow a folder that the entry already names, or they would use a second store.
    named = servers.get(*key, host.variables_key, "ATTUNE_HOME", kind=str) or ""
    home = named if store.home == Path.home() / ".attune" else str(store.home)
    # What the person has set there stays, but for how the server is started.
    entry = fresh | entry | {name: fresh[name] for name in ("type", "command", "args") if name in fresh}
    if variables := {**({"ATTUNE_HOME": home} if home else {}), **host.variables}:
        entry[host.variables_key] = {**(entry.get(host.variables_key) or {}), **variables}
    servers.put(key, entry)
    return home


def _add_hooks(hooks: Config, host: Host, home: str, *, statusline: bool) -> None:
    if host.hooks_version and hooks.get("version", kind=int) is None:
        hooks.put(("version",), host.hooks_version)
        hooks.created.append("version")
    command = command_line("hook", home, for_powershell=host.runs_powershell)
    for event, entry in wanted_hooks(host, command).items():
        if entry not in (hooks.get("hooks", event, kind=list) or []):
            hooks.discard(("hooks", event), is_ours)
            hooks.push(("hooks", event), entry)
    if statusline and host.has_status_line and (hooks.get("statusLine") is None or is_ours(hooks.get("statusLine"))):
        hooks.put(("statusLine",), {"type": "command", "command": command_line("statusline", home)})


def _mark(addition: Addition) -> str:
    return f"{'/'.join(addition.key)}={addition.value}"


def _add(config: Config, addition: Addition) -> None:
    """One that the person has made already is theirs, and is never taken back."""
    present = config.get(*addition.key, kind=list if addition.is_item else object)
    if addition.is_item and addition.value not in (present or []):
        config.push(addition.key, addition.value)
    elif present is None:
        config.put(addition.key, addition.value)
    else:
        return
    config.created.append(_mark(addition))


def _take_back(config: Config, addition: Addition) -> None:
    if _mark(addition) not in config.created:
        return
    if addition.is_item:
        config.discard(addition.key, lambda item: item == addition.value)
    elif config.get(*addition.key, kind=object) == addition.value:
        config.delete(addition.key)


def install(store: Store, host: Host, *, dry_run: bool = False, statusline: bool = False) -> Done:
    edits, places = Edits(store, host.name), host.places()
    home = _add_server(edits.config(places.servers), host, store)
    if places.hooks:
        _add_hooks(edits.config(places.hooks), host, home, statusline=statusline)
    for addition in host.additions():
        _add(edits.config(addition.file), addition)
    if places.rival_skills:
        edits.skill(places.rival_skills, is_wanted=False)
    if places.skills and not edits.skills_left:
        edits.skill(places.skills, is_wanted=True)
    return Done(edits.apply(dry_run=dry_run), edits.skills_left)


def _shares_skills(host: Host, other: Host) -> bool:
    with suppress(AttuneError):
        return other is not host and other.places().skills == host.places().skills and bool(registered_command(other))
    return False


def uninstall(store: Store, host: Host, *, dry_run: bool = False) -> Done:
    edits, places = Edits(store, host.name), host.places()
    edits.config(places.servers).delete((*host.servers_key, "attune"))
    for addition in host.additions():
        _take_back(edits.config(addition.file), addition)
    if places.hooks:
        hooks = edits.config(places.hooks)
        for event in [name for name in hooks.get("hooks") or {} if name in host.events]:
            hooks.discard(("hooks", event), is_ours)
        if is_ours(hooks.get("statusLine", kind=object)):
            hooks.delete(("statusLine",))
        if "version" in hooks.created and not ("hooks" in hooks.created and hooks.get("hooks")):
            hooks.delete(("version",))
    is_shared = any(_shares_skills(host, other) for other in hosts().values())
    for folder in filter(None, [places.rival_skills, None if is_shared else places.skills]):
        edits.skill(folder, is_wanted=False)
    if (changes := edits.apply(dry_run=dry_run)) and not dry_run:
        edits.drop_receipt()
    return Done(changes, edits.skills_left)


def registered_command(host: Host) -> str | None:
    entry = Config(host.places().servers, []).get(*host.servers_key, "attune")
    command = (entry or {}).get("command", "")
    return None if entry is None else str(command[0] if command and isinstance(command, list) else command)


def missing_hooks(host: Host) -> list[str]:
    """The events for which the host's settings lack the hook that this version needs."""
    if (path := host.places().hooks) is None:
        return []
    listed = Config(path, []).get("hooks") or {}

    def is_there(event: str, wanted: dict[str, Any]) -> bool:
        entries = [entry for entry in listed.get(event) or [] if isinstance(entry, dict)]
        fitting = (entry for entry in entries if entry.get("matcher", "") == wanted.get("matcher", ""))
        return any(is_ours(hook) for entry in fitting for hook in entry.get("hooks", [entry]))

    return [event for event, wanted in wanted_hooks(host, "").items() if not is_there(event, wanted)]


def is_found(host: Host) -> bool:
    return host.places().folder.exists() or host.places().servers.exists()


def state_of(host: Host) -> Literal["connected", "out of date", "found", "not found", "unreadable"]:
    try:
        if registered_command(host) is None:
            return "found" if is_found(host) else "not found"
        return "out of date" if missing_hooks(host) else "connected"
    except (AttuneError, OSError):
        return "unreadable"
