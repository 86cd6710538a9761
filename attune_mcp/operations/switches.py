"""Settings, and the switch that stops Attune everywhere or in one project."""

import msgspec

from attune_mcp.operations.call import Call
from attune_mcp.operations.stating import project_for_rule
from attune_mcp.store import settings
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.events import Switched


def setting_named(given: str) -> str:
    bare = given.lower().removeprefix("taste.").replace("-", "").replace("_", "")
    if name := next((name for name in settings.NAMES if name.lower() == bare), ""):
        return name
    raise AttuneError(f"There is no such setting. Use one of: {', '.join(settings.NAMES)}.")


def current_settings(call: Call) -> dict[str, object]:
    values: dict[str, object] = msgspec.to_builtins(call.settings)
    return values


def change_setting(call: Call, name: str, value: object) -> None:
    """None goes back to the default."""
    with call.locked():
        call.store.settings.change(name, value)


def switch(call: Call, *, enabled: bool, in_project: bool) -> None:
    if not in_project:
        change_setting(call, "enabled", enabled)
        return
    project = project_for_rule(call, "")
    with call.writing(even_when_off=True) as write:
        if (project.id in write.profile.switched_off) == enabled:
            write.record("switch", [Switched(project.id, enabled)], project)
