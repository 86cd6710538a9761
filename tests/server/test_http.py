"""The two HTTP doors, on loopback ports of their own."""

import http.client
import json
import re
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

HELLO = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
INITIALIZE = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": HELLO})


@contextmanager
def listening(person, *words):
    command = [person.bin / "attune", *words, "--port", "0"]
    with subprocess.Popen(
        command, env=person.env, cwd=person.cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()


def send(address, body=None, **headers):
    url = urlsplit(address)
    connection = http.client.HTTPConnection(url.netloc, timeout=60)
    usual = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    connection.request("GET" if body is None else "POST", f"{url.path}?{url.query}", body, usual | headers)
    response = connection.getresponse()
    response.text = response.read().decode()
    connection.close()
    return response


def test_the_mcp_endpoint_needs_the_token_and_its_own_host_and_origin(person):
    with listening(person, "serve", "--http") as address:
        assert address.startswith("http://127.0.0.1:")
        bearer = {"Authorization": f"Bearer {(person.data / 'token').read_text()}"}
        assert "read_profile" in send(address, INITIALIZE, **bearer).text
        assert send(address, INITIALIZE).status == 401
        assert send(address, INITIALIZE, Authorization="Bearer wrong").status == 401
        assert send(address, INITIALIZE, Host="foreign.example", **bearer).status == 421
        assert send(address, INITIALIZE, Origin="http://foreign.example", **bearer).status == 403
        assert send(address, "", **bearer | {"Content-Length": "5000000"}).status == 413
    assert (person.data / "token").stat().st_mode & 0o077 == 0


def test_the_browser_app_needs_a_fresh_token_and_its_own_host_and_origin(person):
    with listening(person, "ui", "--no-browser") as address, listening(person, "ui", "--no-browser") as second:
        base, token = address.split("/?token=")
        assert token not in second
        assert send(address).getheader("Content-Security-Policy").startswith("default-src 'none'; script-src 'sha256-")
        assert send(f"{base}/").status == 401
        assert send(address, Host="foreign.example").status == 403
        learn = json.dumps({"name": "learn_rule", "arguments": {"text": "Never use var", "scope": "global"}})
        bearer = {"Authorization": f"Bearer {token}"}
        assert send(f"{base}/act", learn).status == 401
        assert send(f"{base}/act", learn, Origin="http://localhost:1", **bearer).status == 403
        assert send(f"{base}/act", "[", **bearer).status == 400
        assert not person.rules()
        assert "It blocks" in send(f"{base}/act", learn, **bearer).text


@pytest.mark.parametrize("name", ["confirm", "confirm_rule", "undo"])
def test_the_app_s_own_actions_are_no_tools_and_an_unknown_tool_is_a_protocol_error(person, name):
    with person.server() as server:
        error = server.call(name)["error"]
    assert (error["code"], "read_profile" in error["message"]) == (-32602, True)
