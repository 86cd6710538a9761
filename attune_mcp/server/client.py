"""A real client of this same server, for `demo` and `doctor`."""

import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import anyio
from mcp import Client, StdioServerParameters
from mcp_types import TextContent

ToolCall = tuple[str, dict[str, Any]]


def call_over_stdio(home: Path, calls: Sequence[ToolCall], show: Callable[[ToolCall, str, bool], None]) -> None:
    """Start the server as a host would, make each call, and hand its text and success to `show`."""

    async def session() -> None:
        arguments = ["-P", "-m", "attune_mcp", "serve"]
        server = StdioServerParameters(
            command=sys.executable, args=arguments, env={"ATTUNE_HOME": str(home)}, cwd=tempfile.gettempdir()
        )
        async with Client(server) as client:
            for call in calls:
                result = await client.call_tool(*call)
                show(
                    call,
                    "\n".join(part.text for part in result.content if isinstance(part, TextContent)),
                    not result.is_error,
                )

    anyio.run(session)
