"""Each hook and command as a whole process, as a ratio of `python -c "import mcp"` in the same run."""

import json
import statistics
import sys
import time
from collections import defaultdict

from tests.bench import sentences
from tests.bench.peers import each_size, parser_for
from tests.support import BIN, write

ROUNDS = 5


def hooks(person, number):
    code, path = sentences.typescript(200), person.cwd / "a.ts"
    edit = {"tool_name": "Write", "tool_input": {"file_path": str(path), "content": code}}
    command = {"tool_name": "Bash", "tool_input": {"command": "npx vitest run"}, "tool_use_id": str(number)}
    yield "SessionStart", {}
    yield "UserPromptSubmit", {"prompt": sentences.tasks(1, number)[0][1]}
    yield "PreToolUse, an edit", edit
    write(path, code)
    yield "PostToolUse, an edit", edit
    yield "PreToolUse, a command", command
    yield "PostToolUse, a command", command | {"tool_response": {"stdout": "4 passed"}}
    yield "Stop", {}
    write(path, code.replace("sum(", f"add{number}("))
    yield "UserPromptSubmit, after a hand edit", {"prompt": "Go on"}


def commands(person, number):
    yield from (["--help"], ["status"], ["profile"], ["events"], ["statusline"], ["check", "a.ts"], ["export"])
    yield ["set", "light_vs_dark", str(number)]
    yield ["learn", f"Keep widget {number} small"]
    key = person.json("events", "-n", "1")[0]["summary"].split()[0]
    yield from (
        ["why", key],
        ["rules"],
        ["edit", key, "--pin"],
        ["confirm", key],
        ["forget", key],
        ["undo"],
        ["redo"],
        ["off"],
        ["on"],
        ["decay"],
        ["eval"],
        ["scan"],
    )
    yield ["import", write(person.home / "rules.txt", "\n".join(sentences.rules(20, seed=10 + number)))]
    sample = write(person.home / "sample.md", ". ".join(sentences.rules(60, seed=20 + number)))
    yield from (["voice", "add", "blog", sample], ["config"], ["review", "--json"])
    yield from (["packages"], ["install", "codex"], ["uninstall", "codex"])
    if number == 0:
        person.git("init", "-q", "--bare", person.home / "remote.git")
        yield from (["sync", person.home / "remote.git"], ["erase", key], ["doctor"])


def measure(person):
    samples = defaultdict(list)

    def run(label, command, stdin=""):
        start = time.perf_counter()
        done = person.spawn(*command, stdin=stdin)
        samples[label].append(time.perf_counter() - start)
        assert done.returncode == 0, done.stderr

    for number in range(ROUNDS):
        for _ in range(2):
            run("import mcp", [sys.executable, "-c", "import mcp"])
            run("pass", [sys.executable, "-c", "pass"])
        for label, fields in hooks(person, number):
            payload = {"hook_event_name": label.split(",")[0], "session_id": "one", "cwd": str(person.cwd)} | fields
            run(f"hook {label}", [BIN / "attune", "hook"], json.dumps(payload))
        for words in commands(person, number):
            run(words[0], [BIN / "attune", *words])
    medians = {label: statistics.median(values) for label, values in samples.items()}
    print("  ms, then as a ratio of `import mcp` and of `python -c pass`")
    for label, seconds in medians.items():
        print(
            f"  {label}: {seconds * 1000:.0f} ({seconds / medians['import mcp']:.2f}; {seconds / medians['pass']:.1f})",
            flush=True,
        )


if __name__ == "__main__":
    for someone, _ in each_size(parser_for(__doc__).parse_args()):
        measure(someone)
