"""OpenCode. Its hooks are JavaScript plugins, so it gets the server and the skill."""

from pathlib import Path

from attune_mcp.hooks.events import Json
from attune_mcp.hooks.host import Host, Places, xdg_config


class OpenCode(Host):
    name = "opencode"
    servers_key = ("mcp",)
    variables_key = "environment"

    def places(self) -> Places:
        folder = xdg_config() / "opencode"
        with_comments = folder / "opencode.jsonc"
        servers = with_comments if with_comments.exists() else folder / "opencode.json"
        return Places(folder, servers, skills=Path.home() / ".agents" / "skills")

    def server_entry(self, command: str) -> Json:
        return {"type": "local", "command": [command]}
