"""This data folder's name among the machines that sync. A copy of the folder takes a new one."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from attune_mcp.store import files
from attune_mcp.taste.events import Event
from attune_mcp.taste.text import digest


class Machine(msgspec.Struct):
    id: str
    binding: str  # a digest of where the folder was when it took this name
    former: dict[str, int] = {}  # its earlier names, each with the last order that it had then written

    def wrote(self, event: Event) -> bool:
        return event.machine == self.id or event.order <= self.former.get(event.machine, 0)


def _binding(home: Path) -> str:
    system = b""
    with suppress(OSError):
        system = Path("/etc/machine-id").read_bytes()
    return digest(str(home.stat().st_ino), system.hex(), length=10)


def identify(home: Path, heads: Mapping[str, int]) -> Machine:
    """`heads` has the latest order of each chain in the log. The caller holds the lock."""
    path, binding = home / "machine", _binding(home)
    known = files.load_json(path, Machine)
    if known and known.binding == binding:
        return known
    former = {}
    if known:
        former = known.former | {known.id: heads.get(known.id, 0)}
    elif path.is_file():  # format 1 kept the bare name
        former = {path.read_bytes()[:8].decode(errors="replace"): max(heads.values(), default=0)}
    machine = Machine(os.urandom(4).hex(), binding, former)
    files.replace_file(path, msgspec.json.encode(machine))
    return machine
