"""Zed, which has no hooks."""

import sys
from pathlib import Path

from attune_mcp.hooks.host import Host, Places, application_data


class Zed(Host):
    name = "zed"
    servers_key = ("context_servers",)
    afterwards = "It picks that up by itself."

    def places(self) -> Places:
        folders = {"win32": application_data() / "Zed", "darwin": Path.home() / ".config" / "zed"}
        folder = folders.get(sys.platform, application_data() / "zed")
        return Places(folder, folder / "settings.json")
