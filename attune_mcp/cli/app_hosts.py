"""The app's actions on assistants. They are here since `install` lies above the app."""

from attune_mcp.app.actions import Action
from attune_mcp.hooks.hosts import hosts
from attune_mcp.install import installer
from attune_mcp.operations.call import Call
from attune_mcp.taste.errors import AttuneError


class Assistants(Action):
    name = "assistants"

    def run(self, call: Call) -> object:
        return [{"name": name, "state": installer.state_of(host)} for name, host in hosts().items()]


class Connect(Action):
    name = "connect"
    host: str

    def run(self, call: Call) -> object:
        if (host := hosts().get(self.host)) is None:
            raise AttuneError("There is no such assistant.")
        installer.install(call.store, host, dry_run=False, statusline=False)
        return host.afterwards + " Attune's read-only tools will run there without a prompt." * host.lets_tools_run
