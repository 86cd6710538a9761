"""The commands that a host's settings are given to run, and how to know them again."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path
from typing import Any

from attune_mcp.taste.errors import AttuneError

_WORD = r"""(?:'[^']*'|"[^"]*"|[^\s;&|'"])+"""
# The whole command: one that the person has combined with their own is theirs.
_OWN_COMMAND = rf"(?:& )?({_WORD}) (?:hook|statusline)(?: --home {_WORD})?"


def program(name: str) -> str:
    """An absolute path: hosts start servers with a PATH of their own."""
    beside = os.pathsep.join(str(Path(file).absolute().parent) for file in (sys.executable, sys.argv[0]))
    if (found := shutil.which(name, path=beside) or shutil.which(name)) is None:
        raise AttuneError(f"The {name} command is not installed beside this Python. In your clone, run: pip install .")
    return str(Path(found).absolute())


def windows_line(words: list[str], *, for_powershell: bool) -> str:
    """Forward slashes suit every shell there. PowerShell takes a quoted program for a string, unless & comes first."""
    words = [word.replace("\\", "/") for word in words]
    if for_powershell:
        quoted = [word if re.fullmatch(r"[\w:/.-]+", word) else "'" + word.replace("'", "''") + "'" for word in words]
        return "& " * (quoted[0] != words[0]) + " ".join(quoted)
    return " ".join(word if re.fullmatch(r"[\w:/.-]+", word) else f'"{word}"' for word in words)


def command_line(action: str, home: str, *, for_powershell: bool = False) -> str:
    words = [program("attune"), action, *(["--home", home] if home else [])]
    return windows_line(words, for_powershell=for_powershell) if sys.platform == "win32" else shlex.join(words)


def is_ours(entry: Any) -> bool:
    command = entry.get("command") if isinstance(entry, dict) else None
    found = re.fullmatch(_OWN_COMMAND, command.strip()) if isinstance(command, str) else None
    return found is not None and Path(found[1].strip("'\"")).stem.lower() == "attune"
