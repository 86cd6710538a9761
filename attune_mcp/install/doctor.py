"""Check the store, the pages, the settings, the app and each host."""

import os
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

import msgspec

from attune_mcp.app import build
from attune_mcp.hooks import hook
from attune_mcp.install import installer as install
from attune_mcp.install.registry import Host, hosts
from attune_mcp.operations.attune import Attune
from attune_mcp.taste.decay import DAY
from attune_mcp.taste.errors import AttuneError, describe
from attune_mcp.taste.text import counted, when

Level = Literal["ok", "note", "fault"]
Result = tuple[Level, str]


class Diagnosis(msgspec.Struct):
    subject: str
    level: Level
    detail: str


def _settings(attune: Attune) -> Result:
    return ("ok", "valid") if attune.settings.enabled else ("note", "Attune is off; `attune on` turns it on")


def _store(attune: Attune) -> Result:
    store = attune.store
    with store.locked(wait=2):
        agreed = store.log.verify()
        problems = store.log.complaints() + store.journal.complaints()
    if store.log.file.path.exists() and not os.access(store.log.file.path, os.W_OK):
        problems.append(f"{store.log.file.path} is read-only. Mend its permissions.")
    if problems:
        return "fault", " ".join(problems)
    return (
        "ok",
        f"{counted(attune.profile.events, 'event')} in {store.home}{'' if agreed else '; the snapshot was rebuilt'}",
    )


def _pages(attune: Attune) -> Result:
    problems = attune.pages.try_settle()
    return (
        ("fault", " ".join(dict.fromkeys(problems)))
        if problems
        else ("ok", f"in step, in {attune.store.pages.path('writing').parent}")
    )


def _model(attune: Attune) -> Result:
    if not attune.ranker.is_installed:
        return "ok", "ranking by words; `attune model install` adds meaning"
    return ("ok", "ranking by words and meaning") if attune.ranker.loaded() else ("fault", attune.ranker.problem)


def _app() -> Result:
    if build.attestation() == build.shipped_attestation():
        return "ok", "matches its attestation"
    return "fault", "The app's files differ from its attestation. Install Attune again."


def _hooks(attune: Attune) -> Result:
    fault = hook.faults(attune).get("last")
    if fault is None or attune.clock() - fault.at > 7 * DAY:
        return "ok", "no recent fault"
    return "note", f"last fault {when(fault.at)}, in {fault.event}: {fault.cause}"


def _host(name: str, host: Host) -> Result:
    if (command := install.registered_command(host)) is None:
        return "note", f"not connected; `attune install {name}` connects it" if host.folder.exists() else "not found"
    if shutil.which(command) is None:
        return "fault", f"Its server command is gone. Run: attune install {name}"
    if host.hooks_file and not install.has_hooks(host):
        return "note", f"connected without hooks; `attune install {name}` adds them"
    return "ok", "connected" + ", with hooks" * bool(host.hooks_file)


def diagnose(attune: Attune, call_server: Callable[[], Result]) -> Iterator[Diagnosis]:
    checks: dict[str, Callable[[], Result]] = {
        "settings": lambda: _settings(attune),
        "store": lambda: _store(attune),
        "pages": lambda: _pages(attune),
        "model": lambda: _model(attune),
        "app": _app,
        "server": call_server,
        "hooks": lambda: _hooks(attune),
    }
    reads = attune.last_reads.all()
    for subject, check in (checks | {name: partial(_host, name, host) for name, host in hosts().items()}).items():
        try:
            yield Diagnosis(subject, *check())
        except (AttuneError, OSError) as error:
            yield Diagnosis(subject, "fault", error.cause if isinstance(error, AttuneError) else describe(error))
    for read in reads:
        yield Diagnosis("last read", "ok", f"{read.client}: {when(read.at)}")
    if not reads:
        yield Diagnosis("last read", "note", "no assistant has read the profile yet")
