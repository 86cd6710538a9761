"""The protocol's own inspector, conformance suite and bundle validator."""

import asyncio
import json
import os
import queue
import shutil
import threading
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import pytest

from tests.server.test_http import listening
from tests.support import BIN, NODE_TOOLS, ROOT

pytestmark = pytest.mark.node
TOOLS = NODE_TOOLS / "node_modules" / ".bin"
SCENARIOS = [
    "server-initialize",
    "ping",
    "tools-list",
    "resources-list",
    "prompts-list",
    "server-sse-multiple-streams",
    "dns-rebinding-protection",
]


@pytest.mark.parametrize("era", ["legacy", "modern"])
def test_the_inspector_lists_and_calls_the_tools(person, era):
    def inspect(*words):
        command = [TOOLS / "mcp-inspector", "--cli", BIN / "attune-mcp", "--protocol-era", era, "--format", "json"]
        return person.spawn(*command, *words, env={"MCP_INSPECTOR_SECRET_STORE": "memory"})

    def call(tool, *arguments):
        return inspect(
            "--method",
            "tools/call",
            "--tool-name",
            tool,
            *(word for each in arguments for word in ("--tool-arg", each)),
        )

    listed = inspect("--method", "tools/list", "--strict")
    assert listed.returncode == 0, listed.stderr
    assert all(
        tool["name"] in listed.stdout for tool in json.loads((ROOT / "manifests" / "tools.json").read_text())["tools"]
    )
    selections = 'selections=[{"axis": "short_vs_long", "side": "left"}]'
    assert "persisted" in call("submit_onboarding", "request_id=inspector", "dimension=writing", selections).stdout
    assert "short_vs_long 28/100" in call("read_profile").stdout
    assert call("forget_rule", "id=rnothing").returncode == 5


@contextmanager
def adding_token(address, token):
    """The suite cannot send a bearer token, so this loopback relay adds one and changes nothing else."""

    async def pump(reader, writer):
        while data := await reader.read(65_536):
            writer.write(
                data.replace(b" /mcp HTTP/1.1\r\n", f" /mcp HTTP/1.1\r\nAuthorization: Bearer {token}\r\n".encode())
            )
        writer.close()

    async def relay(reader, writer):
        server_reader, server_writer = await asyncio.open_connection("127.0.0.1", urlsplit(address).port)
        with closing(writer), closing(server_writer):
            await asyncio.gather(pump(reader, server_writer), pump(server_reader, writer), return_exceptions=True)

    async def serve():
        server = await asyncio.start_server(relay, "127.0.0.1", 0)
        ports.put(server.sockets[0].getsockname()[1])
        with closing(server):
            await asyncio.to_thread(is_done.wait)

    ports, is_done = queue.Queue(), threading.Event()
    thread = threading.Thread(target=asyncio.run, args=[serve()])
    thread.start()
    try:
        yield f"http://127.0.0.1:{ports.get(timeout=30)}/mcp"
    finally:
        is_done.set()
        thread.join()


def test_the_conformance_suite_s_general_scenarios_pass_over_http(person):
    node = shutil.which("node", path=f"{ROOT / '.tools' / 'node' / 'bin'}{os.pathsep}{os.environ['PATH']}")
    with (
        listening(person, "serve", "--http") as address,
        adding_token(address, (person.data / "token").read_text()) as relayed,
    ):
        for scenario in SCENARIOS:
            done = person.spawn(node, TOOLS / "conformance", "server", "--url", relayed, "--scenario", scenario)
            assert done.returncode == 0, done.stdout + done.stderr
            assert " 0 failed" in done.stdout


def test_the_bundle_manifest_is_valid(person):
    bundle = person.home / "bundle"
    shutil.copytree(ROOT / "attune_mcp", bundle / "attune_mcp")
    done = person.spawn(TOOLS / "mcpb", "validate", shutil.copy(ROOT / "manifests" / "mcpb" / "manifest.json", bundle))
    assert done.returncode == 0, done.stdout + done.stderr
