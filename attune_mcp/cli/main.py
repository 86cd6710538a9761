"""`attune`: parse the command line, run one handler, and report a refusal plainly."""

import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from attune_mcp.operations.call import Call

_REFUSED = 2  # 1 is kept for `check` finding a BLOCK, and `doctor` a fault
_LONG_RUNNING = ("serve", "ui", "scan", "check", None)
_NEED_NO_PROFILE = ("serve", "demo", "install", "uninstall", "statusline", "config", "on", "off", "erase", "doctor")


def _call(home: Path | None) -> "Call":
    from attune_mcp.operations.attune import Attune
    from attune_mcp.operations.call import Call
    from attune_mcp.workspace.projects import working_folder

    return Call(Attune(home), working_folder())


def hook(words: list[str]) -> int:
    """It has no parser: that takes time, and a usage error exits 2, which a host reads as "block the edit"."""
    from attune_mcp.hooks.hook import run

    options = [part for word in words for part in (word.split("=", 1) if word.startswith("--") else [word])]
    home = options[options.index("--home") + 1] if "--home" in options[:-1] else ""
    return run(_call(Path(home) if home else None))


def run(words: list[str]) -> int:
    gc.disable()  # loading makes many objects and no cycles
    if words[:1] == ["hook"] and not {"-h", "--help"} & set(words):
        return hook(words)
    from attune_mcp.cli.arguments import build_parser

    parser = build_parser(words[0] if words else "")
    arguments = parser.parse_args(words)
    if arguments.command is None and not (sys.stdin.isatty() and sys.stdout.isatty()):
        parser.print_help()
        return 0

    from attune_mcp.cli.terminal import say
    from attune_mcp.operations import upkeep
    from attune_mcp.taste.errors import AttuneError, describe

    module, _, name = getattr(arguments, "handler", "menu.menu").partition(".")
    handler = getattr(import_module(f"attune_mcp.cli.{module}"), name)
    if arguments.command in _LONG_RUNNING:
        gc.enable()
    call = _call(getattr(arguments, "home", None))
    try:
        if arguments.command not in _NEED_NO_PROFILE and not getattr(arguments, "package", None):
            upkeep.catch_up(call)
        status: int | None = handler(call, arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (AttuneError, OSError) as error:
        say(("red", "attune: "), describe(error) if isinstance(error, OSError) else str(error), error=True)
        return _REFUSED
    upkeep.tidy(call)
    return status or 0


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = 130
    if sys.argv[1:2] == ["hook"]:  # it has flushed its answer, and taking the interpreter apart is a tenth of its time
        os._exit(status)
    gc.freeze()  # so that exit does not walk every object
    sys.exit(status)
