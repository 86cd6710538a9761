"""Commands that change settings."""

import json
from argparse import Namespace

from attune_mcp.cli.terminal import say, say_json
from attune_mcp.operations import switches
from attune_mcp.operations.call import Call
from attune_mcp.taste.errors import AttuneError, OffError


def config(call: Call, arguments: Namespace) -> None:
    if (not arguments.name and arguments.unset) or (arguments.unset and arguments.value is not None):
        raise AttuneError("--unset takes a setting's name, and no value.")
    name = switches.setting_named(arguments.name) if arguments.name else ""
    if arguments.unset or arguments.value is not None:
        switches.change_setting(call, name, arguments.value)
    values = {key: value for key, value in switches.current_settings(call).items() if name in ("", key)}
    if arguments.json:
        return say_json(values)
    for key, value in values.items():
        say(("accent", f"{key:<21}"), json.dumps(value, ensure_ascii=False))
    return None


def switch(call: Call, arguments: Namespace) -> None:
    switches.switch(call, enabled=arguments.command == "on", in_project=arguments.project)
    try:
        call.require_on(call.project())
    except OffError as error:
        return say(error.cause)
    return say("Attune is on.")
