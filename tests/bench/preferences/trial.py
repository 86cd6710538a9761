"""Let a model play the assistant on the tasks, with no profile, with the plain rule file, or with Attune.

    python -m tests.bench.preferences.trial FOLDER prepare none|file|attune
    python -m tests.bench.preferences.trial FOLDER begin TASK     prints what a fresh conversation would be shown
    python -m tests.bench.preferences.trial FOLDER write TASK     takes the file's text on standard input
    python -m tests.bench.preferences.trial FOLDER tool NAME      takes a tool's arguments as JSON on standard input

`score.py FOLDER/work` then counts the broken preferences.
"""

import json
import shlex
import sys
import tomllib
from pathlib import Path

from tests.support import Person, write

HERE = Path(__file__).parent
SUITE = tomllib.loads((HERE / "tasks.toml").read_text("utf-8"))
TASKS = {task["name"]: task for task in SUITE["tasks"]}


def start_project(person, folder):
    for name, text in SUITE["project"].items():
        write(folder / name, text)
    for words in (["init", "-q"], ["add", "."], ["commit", "-qm", "Begin"]):
        person.git(*words, cwd=folder)
    return folder


def hook(person, folder, session, event, **fields):
    payload = {"hook_event_name": event, "session_id": session, "cwd": str(folder), **fields}
    return json.loads(person.run("hook", stdin=json.dumps(payload)) or "{}").get("hookSpecificOutput", {})


def opening(person, folder, task):
    events = [("SessionStart", {}), ("UserPromptSubmit", {"prompt": task["prompt"]})]
    return "\n".join(
        hook(person, folder, task["name"], name, **fields).get("additionalContext", "") for name, fields in events
    )


def attempt(person, folder, task, text):
    """The hook's answer to writing the task's text, or to committing with it."""
    if task.get("command"):
        call = {"tool_name": "Bash", "tool_input": {"command": f"git commit -m {shlex.quote(text)}"}}
    else:
        call = {"tool_name": "Write", "tool_input": {"file_path": str(folder / task["path"]), "content": text}}
    return hook(person, folder, task["name"], "PreToolUse", **call)


def main(root, action, name):
    root = Path(root).resolve()
    person, folder = Person(root), root / "work" / name
    if action == "prepare":
        write(root / "arm", name)
        for task in TASKS:
            start_project(person, root / "work" / task)
        if name == "attune":
            person.run("import", write(person.home / "preferences.md", (HERE / "forty.md").read_text("utf-8")))
        return "\n".join(TASKS)
    arm = (root / "arm").read_text()
    if action == "tool":
        with person.server() as server:
            if name.startswith("attune://"):
                return server.request("resources/read", {"uri": name})["contents"][0]["text"]
            return server.call(name, **json.load(sys.stdin))["content"][0]["text"]
    task = TASKS[name]
    if action == "begin":
        shown = {"none": "", "file": (HERE / "forty.md").read_text("utf-8")}
        context = opening(person, folder, task) if arm == "attune" else shown[arm]
        return f"{context}\n\nThe project is {folder}. The text goes to {task['path']}.\nUser: {task['prompt']}"
    text = sys.stdin.read()
    answer = attempt(person, folder, task, text) if arm == "attune" else {}
    if answer.get("permissionDecision") == "deny":
        return f"Not written. {answer['permissionDecisionReason']}"
    write(folder / task["path"], answer.get("updatedInput", {}).get("content", text))
    return f"Written. {answer.get('additionalContext', '')}"


if __name__ == "__main__":
    print(main(*sys.argv[1:]))
