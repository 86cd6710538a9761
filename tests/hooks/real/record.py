"""Record what each real client sends to the hook in one turn, as fixtures: python -m tests.hooks.real.record"""

import json
import re
import tempfile
from pathlib import Path

from tests.hooks.real.clients import ClaudeCode, Codex, Copilot, Gemini
from tests.support import Person, write

RECORDED = Path(__file__).parents[1] / "recorded"
RULES = ("Never use var", "Never use em dashes")
_VARYING = r'(?<=")(?:toolu_)?[0-9a-f]{8}[0-9a-f-]{8,}(?=")|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}'


def record(kind, folder):
    person, log, ids = Person(folder), folder / "payloads", {}
    person.cwd = person.repository()
    for rule in RULES:
        person.run("learn", rule)
    # The command that `install` finds beside Python is the real one, so the copy is taken as Python starts.
    write(folder / "site" / "sitecustomize.py", COPIER.format(log=str(log)))
    person.env["PYTHONPATH"] = str(folder / "site")
    write(person.cwd / "bin" / "pytest", "#!/bin/sh\necho 1 failed; exit 1").chmod(0o755)
    client = kind(person)
    client.turn(client.write("a.js", "var a\n"), client.write("b.js", "let b\n"), client.run("bin/pytest"), "Done.")
    text = log.read_text().replace(str(person.home), "/home/someone")
    text = re.sub(_VARYING, lambda found: ids.setdefault(found[0], f"id-{len(ids)}"), text)
    text = re.sub(r"-tmp-[\w-]*?-home", "-home-someone", text.replace(str(folder), "/tmp"))
    write(RECORDED / f"{kind.name}.jsonl", "".join(json.dumps(json.loads(line)) + "\n" for line in text.splitlines()))


COPIER = """
import io, sys
if sys.orig_argv[-1] == "hook":
    data = sys.stdin.buffer.read()
    sys.stdin = io.TextIOWrapper(io.BytesIO(data))
    with open({log!r}, "ab") as log:
        log.write(data.strip() + b"\\n")
"""

if __name__ == "__main__":
    for each in (ClaudeCode, Codex, Gemini, Copilot):
        with tempfile.TemporaryDirectory() as scratch:
            record(each, Path(scratch).resolve())
