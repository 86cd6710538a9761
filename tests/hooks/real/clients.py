"""Four real assistants from npm, each set up in a scratch home to talk to the scripted model."""

import json
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

from tests.hooks.real import scripted_model
from tests.hooks.real.scripted_model import SUBAGENT
from tests.support import NODE_TOOLS, write

NO_NETWORK = ["unshare", "--map-root-user", "--net"]
ADDRESS = f"http://127.0.0.1:{scripted_model.PORT}"
DUMMY_KEY = "not-a-key-only-for-the-scripted-model"
QUIET = {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1", "DISABLE_TELEMETRY": "1", "DISABLE_AUTOUPDATER": "1"}


class Turn(NamedTuple):
    """What reached the model, as the text of each request."""

    requests: list[str]
    subagent_requests: list[str]
    output: str


def program_of(name):
    return NODE_TOOLS / ("claude" if name == "claude" else "hosts") / "node_modules" / ".bin" / name


def tool(name, /, **arguments):
    return {"tool": name, "input": arguments}


class Client:
    name = protocol = ""
    env = {}

    def __init__(self, person):
        self.person, self.project = person, person.cwd
        self.prepare()
        person.run("install", self.name)

    def turn(self, *steps, prompt="Go on", resumed=False, subagent_steps=()):
        program, *words = self.command(prompt, resumed)
        steps = [{"text": step} if isinstance(step, str) else step for step in steps]
        script = {"command": [str(program_of(program)), *words], "protocol": self.protocol, "steps": steps}
        env = self.env | {"TERM": "dumb", "SHELL": "/bin/bash", "TMPDIR": str(self.person.home.parent)}
        stdin = json.dumps(script | {"subagent_steps": list(subagent_steps)})
        done = self.person.spawn(*NO_NETWORK, sys.executable, scripted_model.__file__, stdin=stdin, env=env)
        assert done.returncode == 0, done.stderr
        result = json.loads(done.stdout)
        assert result["status"] == 0, result["output"]
        return Turn(result["steps"], result["subagent_steps"], result["output"])


class ClaudeCode(Client):
    name, protocol = "claude-code", "anthropic"
    env = QUIET | {"ANTHROPIC_BASE_URL": ADDRESS, "ANTHROPIC_API_KEY": DUMMY_KEY}

    def prepare(self):
        trusted = {str(self.project): {"hasTrustDialogAccepted": True}}
        state = {
            "hasCompletedOnboarding": True,
            "projects": trusted,
            "customApiKeyResponses": {"approved": [DUMMY_KEY[-20:]]},
        }
        write(self.person.home / ".claude.json", json.dumps(state))

    def command(self, prompt, resumed):
        return [
            "claude",
            "-p",
            prompt,
            *["--continue"] * resumed,
            "--permission-mode",
            "acceptEdits",
            "--allowedTools",
            "Bash",
        ]

    def write(self, name, text):
        return tool("Write", file_path=str(self.project / name), content=text)

    def run(self, command):
        return tool("Bash", command=command)

    def read_profile(self):
        return tool("mcp__attune__read_profile")

    def delegate(self):
        return [tool("Agent", description="Help", prompt=SUBAGENT, subagent_type="general-purpose")]

    def after_compaction(self):
        self.turn("Summary.", prompt="/compact", resumed=True)
        return self.turn("Done.", resumed=True).requests


class Codex(Client):
    name, protocol = "codex", "openai"
    env = {"SCRIPTED_KEY": DUMMY_KEY}

    def __init__(self, person):
        super().__init__(person)
        with self.app_server() as ask:
            hooks = ask("hooks/list", cwds=[str(self.project)])["data"][0]["hooks"]
        trust = (f'\n[hooks.state."{hook["key"]}"]\ntrusted_hash = "{hook["currentHash"]}"\n' for hook in hooks)
        write(self.config, self.config.read_text() + "".join(trust))

    def prepare(self):
        self.config = write(
            self.person.home / ".codex" / "config.toml",
            'model_provider = "scripted"\ncheck_for_update_on_startup = false\n[analytics]\nenabled = false\n'
            f'[model_providers.scripted]\nname = "scripted"\nbase_url = "{ADDRESS}/v1"\nenv_key = "SCRIPTED_KEY"\n'
            f'wire_api = "responses"\n[projects."{self.project}"]\ntrust_level = "trusted"\n',
        )

    @contextmanager
    def app_server(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        command = [*NO_NETWORK, program_of("codex"), "app-server"]
        with subprocess.Popen(command, env=self.person.env | self.env, cwd=self.project, text=True, **pipes) as codex:

            def ask(method, **params):
                print(json.dumps({"id": method, "method": method, "params": params}), file=codex.stdin, flush=True)
                return next(each for each in map(json.loads, codex.stdout) if each.get("id") == method)["result"]

            ask("initialize", clientInfo={"name": "test", "version": "1"})
            print(json.dumps({"method": "initialized"}), file=codex.stdin, flush=True)
            try:
                yield ask
            finally:
                codex.terminate()

    def command(self, prompt, resumed):
        # The namespace is the sandbox here, and Codex's own cannot be nested in it.
        return ["codex", "exec", "-s", "danger-full-access", *["resume", "--last"] * resumed, prompt]

    def calls(self, name, argument):
        return {"tool": "exec", "input": f"text(await tools.{name}({json.dumps(argument)}))"}

    def write(self, name, text):
        lines = "".join(f"+{line}\n" for line in text.splitlines())
        return self.calls("apply_patch", f"*** Begin Patch\n*** Add File: {name}\n{lines}*** End Patch")

    def run(self, command):
        return self.calls("exec_command", {"cmd": command})

    def read_profile(self):
        return self.calls("mcp__attune__read_profile", {})

    def delegate(self):
        return [tool("spawn_agent", task_name="help", message=SUBAGENT, fork_turns="none"), tool("wait_agent")]

    def after_compaction(self):
        return self.turn(self.run("true") | {"tokens": 2_000_000}, "Summary.", "Done.", resumed=True).requests[-1:]


class Gemini(Client):
    name = protocol = "gemini"
    env = {"GOOGLE_GEMINI_BASE_URL": ADDRESS, "GEMINI_API_KEY": DUMMY_KEY}

    def prepare(self):
        quiet = {"privacy": {"usageStatisticsEnabled": False}, "general": {"enableAutoUpdate": False}}
        settings = quiet | {"security": {"auth": {"selectedType": "gemini-api-key"}}}
        write(self.person.home / ".gemini" / "settings.json", json.dumps(settings))
        write(self.person.home / ".gemini" / "trustedFolders.json", json.dumps({str(self.project): "TRUST_FOLDER"}))

    def command(self, prompt, resumed):
        return [
            "gemini",
            "-p",
            prompt,
            "-m",
            "gemini-2.5-flash",
            "--approval-mode",
            "yolo",
            *["--resume", "latest"] * resumed,
        ]

    def write(self, name, text):
        return tool("write_file", file_path=str(self.project / name), content=text)

    def run(self, command):
        return tool("run_shell_command", command=command)

    def read_profile(self):
        return tool("mcp_attune_read_profile")

    def after_compaction(self):
        steps = (self.run("true") | {"tokens": 900_000}, self.run("ls"), "Done.")
        [*_, last] = self.turn(*steps, resumed=True).requests
        assert "state_snapshot" in last
        return [last]


class Copilot(Client):
    name, protocol = "copilot", "anthropic"
    env = {
        "COPILOT_OFFLINE": "true",
        "COPILOT_PROVIDER_TYPE": "anthropic",
        "COPILOT_PROVIDER_BASE_URL": ADDRESS,
        "COPILOT_PROVIDER_API_KEY": DUMMY_KEY,
        "COPILOT_MODEL": "claude-sonnet-4.5",
        "COPILOT_AUTO_UPDATE": "false",
    }

    def prepare(self):
        (self.person.home / ".copilot").mkdir()

    def command(self, prompt, resumed):
        return ["copilot", "-p", prompt, "--allow-all-tools", *["--continue"] * resumed]

    def write(self, name, text):
        return tool("create", path=str(self.project / name), file_text=text)

    def run(self, command):
        return tool("bash", command=command, description="Run it")

    def read_profile(self):
        return tool("attune-read_profile")

    def delegate(self):
        return [tool("task", agent_type="task", name="help", description="Help", prompt=SUBAGENT)]

    def after_compaction(self):
        self.turn("Summary.", prompt="/compact", resumed=True)
        return self.turn("Done.", resumed=True).requests
