"""Claude Desktop, which has no hooks."""

from attune_mcp.hooks.host import Host, Places, application_data


class ClaudeDesktop(Host):
    name = "claude-desktop"

    def places(self) -> Places:
        folder = application_data() / "Claude"
        return Places(folder, folder / "claude_desktop_config.json")
