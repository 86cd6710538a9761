"""How many of the rules that apply reach a fresh conversation, and at what cost in bytes.

python -m tests.bench.delivery
"""

import tempfile

from tests.bench.preferences.trial import HERE, TASKS, attempt, opening, start_project
from tests.support import Person, write

SOURCE = {
    "shop/more.py": 'def load_all(a):\n    return ["a", "b"]\n\n\n' * 30,
    "web/src/more.ts": 'export function loadAll(): string[] {\n  const a = "b";\n  return [a];\n}\n' * 30,
}


def by_hooks(person, task):
    held = attempt(person, person.cwd, task, "a\n") if (first := opening(person, person.cwd, task)) else {}
    return first + held.get("permissionDecisionReason", held.get("additionalContext", ""))


def by_tool(person, task):
    with person.server() as server:
        return server.text("read_profile", task=task["prompt"], paths=[] if task.get("command") else [task["path"]])


def measure(title, files, scanned=False):
    with tempfile.TemporaryDirectory() as folder:
        person = Person(folder)
        person.cwd = start_project(person, person.home / "shop")
        texts = [(HERE / name).read_text("utf-8") for name in files]
        person.run("import", *(write(person.home / name, text) for name, text in zip(files, texts, strict=True)))
        if scanned:
            for name, text in SOURCE.items():
                write(person.cwd / name, text)
            person.run("scan")
        print(
            f"{title}: {len(person.rules())} rules, from {sum(len(text.encode()) for text in texts):,} bytes of files"
        )
        for door in (by_hooks, by_tool):
            arrived, sizes = [], []
            for task in TASKS.values():
                given = door(person, task)
                wanted = task["applies"] + (task.get("also_applies", []) if len(files) > 1 else [])
                arrived += [rule in given for rule in wanted]
                sizes.append(len(given.encode()))
            share = f"{sum(arrived)} of {len(arrived)} ({sum(arrived) / len(arrived):.1%})"
            print(f"  {door.__name__.replace('_', ' ')}: {share}, in at most {max(sizes):,} bytes")


if __name__ == "__main__":
    measure("Forty", ["forty.md"])
    measure("Forty, after a scan", ["forty.md"], scanned=True)
    measure("Among others", ["others.md", "forty.md"])
