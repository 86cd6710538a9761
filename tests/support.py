"""Real processes for tests and benchmarks: the command line, and a bare JSON-RPC client of any stdio server."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
BIN = Path(sys.executable).parent
NODE_TOOLS = ROOT / "tests" / "node"


class Server:
    def __init__(self, command, env, cwd=None, name="test-client"):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=env, cwd=cwd)
        self.sent = 0
        self.notifications = []
        hello = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": name, "version": "1"}}
        self.greeting = self.request("initialize", hello)
        self.write({"method": "notifications/initialized"})

    def write(self, message):
        self.process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        self.process.stdin.flush()

    def send(self, method, params):
        self.sent += 1
        self.write({"id": self.sent, "method": method, "params": params})

    def receive(self):
        """Every line of standard output must be JSON-RPC, so every test that uses this checks that."""
        line = self.process.stdout.readline()
        if not line:
            raise EOFError("the server ended")
        message = json.loads(line)
        assert message["jsonrpc"] == "2.0"
        return message

    def request(self, method, params=None):
        self.send(method, params or {})
        while "id" not in (message := self.receive()):
            self.notifications.append(message)
        return message.get("result", message)

    def call(self, tool, /, **arguments):
        return self.request("tools/call", {"name": tool, "arguments": arguments})

    def text(self, tool, /, **arguments):
        result = self.call(tool, **arguments)
        assert not result.get("isError"), result
        return result["content"][0]["text"]

    def close(self):
        try:
            self.process.stdin.close()
            self.process.wait(10)
        except (OSError, subprocess.TimeoutExpired):
            self.process.kill()
            self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Person:
    """Someone with a scratch home folder and a clean environment."""

    def __init__(self, folder):
        self.home = Path(folder).resolve() / "home"
        self.home.mkdir(parents=True, exist_ok=True)
        self.data = self.home / ".attune"
        self.cwd = self.home
        self.bin = BIN
        self.env = {"HOME": str(self.home), "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", "LANG": "C.UTF-8"}

    def spawn(self, *command, cwd=None, stdin="", env=None, **options):
        environment = self.env | (env or {})
        options = {"capture_output": True, "encoding": "utf-8", "timeout": 300} | options
        return subprocess.run(list(map(str, command)), cwd=cwd or self.cwd, env=environment, input=stdin, **options)

    def attempt(self, *words, **options):
        return self.spawn(self.bin / "attune", *words, **options)

    def run(self, *words, **options):
        done = self.attempt(*words, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def json(self, *words, **options):
        return json.loads(self.attempt(*words, "--json", **options).stdout)

    def rules(self, **options):
        return {rule["text"]: rule for rule in self.json("profile", **options)["rules"]}

    def axis(self, axis_id):
        return next(axis for axis in self.json("profile")["axes"] if axis["id"] == axis_id)

    def server(self, command=None, env=None, **options):
        return Server(command or [self.bin / "attune-mcp"], self.env | (env or {}), **({"cwd": self.cwd} | options))

    def git(self, *words, cwd=None):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@localhost", "-c", "init.defaultBranch=main"]
        return self.spawn("git", *identity, *words, cwd=cwd, check=True).stdout

    def repository(self, name="shop", files=None):
        folder = self.home / name
        folder.mkdir(parents=True)
        self.git("init", "-q", cwd=folder)
        for path, text in (files or {}).items():
            write(folder / path, text)
        return folder

    def page(self, dimension="writing"):
        return self.data / "memory" / "concepts" / f"taste-{dimension}.md"

    def settings(self, **values):
        write(self.data / "settings.json", json.dumps({"taste": values}))

    def stored_bytes(self):
        return b"\n".join(path.read_bytes() for path in sorted(self.data.rglob("*")) if path.is_file())


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path
