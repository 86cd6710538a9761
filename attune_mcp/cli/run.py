"""Commands that start a server, or a client of one."""

import json
import os
import socket
import sys
import tempfile
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from attune_mcp.cli.terminal import say, say_json
from attune_mcp.operations.call import Call
from attune_mcp.taste.errors import AttuneError, describe

if TYPE_CHECKING:
    from attune_mcp.install.doctor import Result
    from attune_mcp.server.client import ToolCall

_DEMO: "list[ToolCall]" = [
    (
        "submit_onboarding",
        {
            "request_id": "demo-0001",
            "dimension": "writing",
            "selections": [
                {"axis": "conclusion_vs_buildup", "side": "left"},
                {"axis": "short_vs_long", "side": "left"},
            ],
        },
    ),
    (
        "update_profile",
        {"axis": "flat_vs_hedged", "direction": "left", "strength": "clear", "reason": "Dislikes hedging"},
    ),
    ("learn_rule", {"text": "Never use em dashes", "scope": "global"}),
    ("read_profile", {"dimensions": ["writing"], "task": "Write a release note"}),
    ("check_draft", {"text": "Version 2 is out — it is twice as fast."}),
]
_LEAST_TOKEN = 16


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        reason = describe(error) if isinstance(error, OSError) else "no such port"
        raise AttuneError(f"Cannot listen on {host}:{port} ({reason}). Choose another with --port.") from error


def serve(call: Call, arguments: Namespace) -> None:
    if not arguments.http:
        from attune_mcp.server.stdio import serve

        return serve()
    from attune_mcp.server.http import serve_http

    given = os.environ.get("ATTUNE_TOKEN", "")
    if given and len(given) < _LEAST_TOKEN:
        raise AttuneError(f"ATTUNE_TOKEN must have at least {_LEAST_TOKEN} characters. Lengthen or unset it.")
    token, listener = given or call.store.token(), _listen(arguments.host, arguments.port)
    kept_in = "ATTUNE_TOKEN" if given else call.store.token_path
    say(
        f"Serving http://{arguments.host}:{listener.getsockname()[1]}/mcp with the bearer token in {kept_in}",
        error=True,
    )
    call = call._replace(
        folder=os.environ.get("ATTUNE_PROJECT", "")
    )  # clients work anywhere, so the launch folder says nothing
    return serve_http(call, listener, token, arguments.allow_host)


def _listen_as_before(call: Call) -> socket.socket:
    """On the last port if it is free, so that a page left open can carry on."""
    from attune_mcp.app.local import LastRun

    last_run = call.store.side_file("ui", LastRun)
    try:
        listener = _listen("127.0.0.1", last_run.get().port)
    except AttuneError:
        return _listen("127.0.0.1", 0)
    with suppress(OSError):
        last_run.put(LastRun(listener.getsockname()[1]), durable=False)
    return listener


def ui(call: Call, arguments: Namespace) -> None:
    from attune_mcp.app.local import LocalApp
    from attune_mcp.cli import app_hosts  # noqa: F401  # an action is found by being defined

    listener = _listen("127.0.0.1", arguments.port) if arguments.port else _listen_as_before(call)
    app = LocalApp(call, listener)
    say(f"Attune is at {app.address}\nPress Ctrl+C to stop.")
    sys.stdout.flush()
    app.run(open_browser=not arguments.no_browser)


def demo(_call: Call, arguments: Namespace) -> int:
    import shutil

    from attune_mcp.server.client import call_over_stdio

    outcomes = []

    def show(made: "ToolCall", text: str, succeeded: bool) -> None:
        say(("accent", f"\n› {made[0]} "), ("dim", json.dumps(made[1], ensure_ascii=False)), f"\n{text}")
        outcomes.append(succeeded)

    say("A real MCP client is talking to the real server, in a temporary data folder.")
    with tempfile.TemporaryDirectory() as folder:
        if arguments.source:
            shutil.copytree(
                arguments.source, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("settings.json")
            )
        call_over_stdio(Path(folder), _DEMO, show)
    say("\nThe folder is gone again. To begin for real: ", ("accent", "attune install"))
    return int(not all(outcomes))


def doctor(call: Call, arguments: Namespace) -> int:
    from attune_mcp.install.doctor import diagnose
    from attune_mcp.server.client import call_over_stdio

    def call_server() -> "Result":
        results: list[Result] = []
        try:
            call_over_stdio(
                call.store.home,
                [("check_draft", {"text": ""})],
                lambda _, text, ok: results.append(("ok", "answered a real call") if ok else ("fault", text)),
            )
        except Exception as error:  # the SDK raises groups of many kinds
            return "fault", f"It did not answer ({type(error).__name__}). Run attune-mcp to see why."
        return results[0]

    found = list(diagnose(call, call_server))
    if arguments.json:
        say_json(found)
    for each in [] if arguments.json else found:
        say(
            ({"ok": "green", "note": "dim", "fault": "red"}[each.level], f"{each.level:<6}"),
            f"{each.subject:<15}",
            each.detail,
        )
    return int(any(each.level == "fault" for each in found))
