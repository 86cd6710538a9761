"""The commands and their arguments. Each names its handler, which is imported only when it runs."""

import argparse
from pathlib import Path
from typing import Any

from attune_mcp import __version__

HOSTS = ("claude-code", "claude-desktop", "cursor", "vscode", "codex", "gemini")
EXPORTS = ("package", "agents", "claude", "cursor", "copilot", "command-code", "text")
Argument = tuple[tuple[str, ...], dict[str, Any]]


def _value(*names: str, about: str = "", **options: Any) -> Argument:
    return names, {"help": about, **options}


def _flag(name: str, about: str, **options: Any) -> Argument:
    return _value(name, about=about, action="store_true", **options)


_JSON = _flag("--json", "print JSON")
_DRY_RUN = _flag("--dry-run", "show what would happen, and change nothing")
_ID = _value("id", metavar="ID", about="an id, or the start of one")
_HOME = _value("--home", type=Path, about="the data folder, for hosts that do not pass ATTUNE_HOME on")
_IN_PROJECT = _flag("--project", "for this project only")
_LANGUAGE = _value("--language", default="", about="such as python, typescript, prose or commit")
_CONTEXT = _value("--context", default="", about='a kind of work, such as "launch copy"')

# name: (handler, summary, arguments)
COMMANDS: dict[str, tuple[str, str, list[Argument]]] = {
    "status": ("look.status", "Show what is stored and what needs you", [_JSON]),
    "profile": ("look.profile", "Show the axes, and the rules that apply here", [_JSON]),
    "events": (
        "look.events",
        "Show the latest events",
        [_JSON, _value("-n", "--limit", type=int, default=20, about="how many (20)")],
    ),
    "why": ("look.why", "Show the evidence for a rule or an axis", [_ID, _JSON]),
    "eval": ("look.evaluate", "Show the profile's health, and how to mend it", [_JSON]),
    "doctor": ("run.doctor", "Check the store, the server and each host", [_JSON]),
    "statusline": ("look.statusline", "Print one line for a host's status bar", [_HOME]),
    "ui": (
        "run.ui",
        "Open the app in a browser",
        [
            _value("--port", type=int, default=0, about="a free one by default"),
            _flag("--no-browser", "only print the address"),
        ],
    ),
    "demo": ("run.demo", "Walk through the real server in a temporary folder", []),
    "onboard": (
        "onboard.onboard",
        "Answer this-or-that questions",
        [_value("dimension", nargs="?", choices=("writing", "music", "visual", "building"), about="asked if left out")],
    ),
    "set": (
        "teach.set_axis",
        "Pin an axis, or clear the pin",
        [
            _value("axis", metavar="AXIS", about="such as short_vs_long"),
            _value("position", metavar="POSITION", nargs="?", type=int, about="0 to 100; left out, it clears"),
        ],
    ),
    "learn": (
        "teach.learn",
        "State a rule; it blocks drafts that break it",
        [
            _value("text", metavar="TEXT", nargs="+", about="one sentence"),
            _IN_PROJECT,
            _value("--category", about="such as style, testing or writing"),
            _value("--path", action="append", default=[], metavar="GLOB", about="only for these files; repeatable"),
            _LANGUAGE,
            _CONTEXT,
            _value("--replaces", default="", metavar="ID", about="a rule that this one ends"),
            _value("--pattern", about="your own check: an ast-grep pattern, or RE2 for prose"),
            _value("--bad", default="", about="an example that the pattern must match"),
            _value("--good", default="", about="an example that it must not"),
        ],
    ),
    "confirm": ("teach.confirm", "Make a rule block, or restore one", [_ID]),
    "forget": ("teach.forget", "Drop a rule or a named item", [_ID]),
    "undo": ("teach.undo", "Reverse this machine's latest deliberate change", []),
    "erase": (
        "teach.erase",
        "Remove text from the disk for good",
        [
            _value("id", metavar="ID", nargs="?", about="a rule or named item"),
            _flag("--all", "everything, pages included"),
            _value("-y", "--yes", action="store_true", about="do not ask before --all"),
        ],
    ),
    "scan": (
        "teach.scan",
        "Learn a project's conventions from its code",
        [_value("folder", metavar="DIR", nargs="?", type=Path, about="this project by default"), _DRY_RUN, _JSON],
    ),
    "decay": ("teach.decay", "Show what has faded, and retire what fell too low", [_DRY_RUN, _JSON]),
    "on": ("teach.switch", "Serve and learn", []),
    "off": ("teach.switch", "Stop serving and learning", []),
    "check": (
        "enforce.check",
        "Check files against the rules; exit 1 on BLOCK",
        [
            _value("files", metavar="FILE", nargs="+", type=Path, about="files or folders; - is standard input"),
            _value(
                "--package",
                action="append",
                default=[],
                type=Path,
                about="use only this package, as blocking; repeatable",
            ),
            _LANGUAGE,
            _CONTEXT,
            _JSON,
        ],
    ),
    "hook": ("enforce.hook", "Answer a host's hook, given as JSON on standard input", [_HOME]),
    "serve": (
        "run.serve",
        "Run the MCP server",
        [
            _flag("--http", "Streamable HTTP instead of standard input and output"),
            _value("--host", default="127.0.0.1", about="the address to listen on (127.0.0.1)"),
            _value("--port", type=int, default=8765, about="the port (8765)"),
            _value("--allow-host", action="append", default=[], metavar="NAME", about="another Host header to accept"),
        ],
    ),
    "install": (
        "connect.install",
        "Connect an assistant",
        [
            _value("host", nargs="?", choices=HOSTS, about="detected if left out"),
            _flag("--statusline", "also fill Claude Code's status line, if it is free"),
            _DRY_RUN,
        ],
    ),
    "uninstall": (
        "connect.uninstall",
        "Disconnect an assistant; the profile stays",
        [_value("host", choices=HOSTS, about="the assistant"), _DRY_RUN],
    ),
    "model": (
        "connect.model",
        "Add or remove ranking by meaning",
        [
            _value("action", choices=("install", "remove"), about="what to do"),
            _value(
                "--from", dest="source", type=Path, metavar="FOLDER", about="copy the model instead of downloading it"
            ),
        ],
    ),
    "import": (
        "share.import_files",
        "Bring in rule files",
        [_value("files", metavar="FILE", nargs="*", type=Path, about="found and offered if left out"), _DRY_RUN, _JSON],
    ),
    "export": (
        "share.export",
        "Write the profile as a package, a rule file or text",
        [
            _value("--to", "--format", choices=EXPORTS, default="package", about="the form (package)"),
            _value("-o", "--output", type=Path, about="the file; a package or text is printed by default"),
            _value("--min-confidence", type=float, default=0.0, about="leave out rules below this"),
            _flag("--include-global", "put your personal taste in a repository too"),
            _value("--name", default="", about="the package's name"),
        ],
    ),
    "packages": (
        "share.packages",
        "Add, list, remove or trust rule packages",
        [
            _value(
                "action",
                nargs="?",
                default="list",
                choices=("list", "add", "remove", "trust"),
                about="what to do (list)",
            ),
            _value("target", metavar="FILE|NAME", nargs="?", about="a file to add or trust, or a name to remove"),
            _IN_PROJECT,
            _JSON,
        ],
    ),
    "sync": (
        "share.sync",
        "Keep machines in step through a git remote",
        [_value("remote", metavar="REMOTE", nargs="?", default="", about="remembered after the first time")],
    ),
}


def build_parser(only: str = "") -> argparse.ArgumentParser:
    """`only` spares building the other commands' parsers when the command is already known."""
    parser = argparse.ArgumentParser(
        prog="attune", description="One profile of your taste for every AI assistant. With no command, a menu."
    )
    parser.add_argument("--version", action="version", version=f"attune {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name in [only] if only in COMMANDS else COMMANDS:
        handler, summary, arguments = COMMANDS[name]
        command = commands.add_parser(name, help=summary, description=f"{summary}.")
        command.set_defaults(handler=handler)
        for names, options in arguments:
            command.add_argument(*names, **options)
    return parser
