"""`attune-mcp`: the server on standard input and output."""

import gc
import signal
import sys


async def _serve() -> None:
    from mcp.server.stdio import stdio_server

    from attune_mcp.operations.attune import Attune
    from attune_mcp.operations.call import Call
    from attune_mcp.server.server import build_server
    from attune_mcp.workspace.projects import folder_from_host, working_folder

    named = folder_from_host()
    server = build_server(Call(Attune(), named or working_folder(), folder_is_named=bool(named)))
    gc.freeze()
    gc.enable()
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


def serve() -> None:
    gc.disable()  # importing the SDK makes many objects and no garbage; collecting meanwhile only slows start-up
    import anyio

    # A thread waits on standard input, so an orderly interrupt would hang; every write is safe to cut short.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    anyio.run(_serve)


def main() -> None:
    if sys.argv[1:]:
        sys.exit("attune-mcp is the stdio server and takes no arguments. For the rest, see: attune --help")
    serve()
