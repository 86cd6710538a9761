"""`attune`: parse the command line, run one handler, and report a refusal plainly."""

import gc
import io
import os
import sys
from importlib import import_module

from attune_mcp.cli.arguments import build_parser

_REFUSED = 2  # 1 is kept for `check` finding a BLOCK, and `doctor` a fault
_LONG_RUNNING = ("serve", "ui", "scan", "check", None)


def run(words: list[str]) -> int:
    parser = build_parser(words[0] if words else "")
    # A usage error exits 2, which a host reads as "block the edit", so a hook ignores what it does not know.
    arguments = parser.parse_known_args(words)[0] if words[:1] == ["hook"] else parser.parse_args(words)
    if arguments.command is None and not (sys.stdin.isatty() and sys.stdout.isatty()):
        parser.print_help()
        return 0
    gc.disable()  # loading makes many objects and no cycles

    from attune_mcp.cli.terminal import say
    from attune_mcp.operations.attune import Attune
    from attune_mcp.taste.errors import AttuneError, describe
    from attune_mcp.workspace.projects import working_folder

    module, _, name = getattr(arguments, "handler", "menu.menu").partition(".")
    handler = getattr(import_module(f"attune_mcp.cli.{module}"), name)
    if arguments.command in _LONG_RUNNING:
        gc.enable()
    attune = Attune(getattr(arguments, "home", None), folder=working_folder())
    try:
        status: int | None = handler(attune, arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (AttuneError, OSError) as error:
        say(("red", "attune: "), describe(error) if isinstance(error, OSError) else str(error), error=True)
        return _REFUSED
    attune.upkeep()
    return status or 0


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = 130
    gc.freeze()  # so that exit does not walk every object
    sys.exit(status)
