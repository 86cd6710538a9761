"""The assistants, one module each. A module is found by being here, and holds one subclass of `Host`."""

from functools import cache
from importlib import import_module
from pathlib import Path

from attune_mcp.hooks.events import HookEvent, Json
from attune_mcp.hooks.host import Host


@cache
def hosts() -> dict[str, Host]:
    for path in Path(__file__).parent.glob("[!_]*.py"):
        import_module(f"{__name__}.{path.stem}")
    return {host.name: host() for host in sorted(Host.__subclasses__(), key=lambda host: host.name)}


def recognise(payload: Json) -> tuple[Host, HookEvent]:
    """Some hosts run each other's hooks, so only the payload can say which one is calling."""
    host = max(hosts().values(), key=lambda host: host.likeness(payload))
    event = host.parse(payload)
    actions = (each.tools[event.tool] for each in (host, *hosts().values()) if event.tool in each.tools)
    return host, event._replace(action=event.action or next(actions, ""))
