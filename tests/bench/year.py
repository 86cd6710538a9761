"""A busy year through the real code, then what a day's commands cost, beside `python -c "import mcp"`.

python -m tests.bench.year [DAYS]
"""

import os
import subprocess
import sys
import tempfile
import time

from attune_mcp.operations import upkeep
from attune_mcp.operations.attune import Attune
from attune_mcp.operations.call import Call
from attune_mcp.operations.delivery import read_profile
from attune_mcp.operations.feedback import record_feedback
from attune_mcp.operations.signals import note_signal
from attune_mcp.operations.stating import learn_rule
from tests.conftest import Clock
from tests.support import BIN, Person

TURNS, COMMANDS_IN_A_TURN = 100, 10


def live_a_day(call, clock, day):
    learn_rule(call, f"Keep widget {day} small", in_project=False)
    for turn in range(TURNS):
        clock.now += 300
        ref = read_profile(call, task="fix the cart").ref if turn % 10 == 0 else ""
        for _ in range(COMMANDS_IN_A_TURN):
            note_signal(call, "tool_success", ref, durable=False)
        draft = f'const a{day}x{turn} = "b";\nrun(a);\n'
        record_feedback(call, "edit", draft, draft.replace('"', "'") if turn % 4 == 0 else draft + "more();\n", "a.js")
        upkeep.tidy(call)
    clock.now += 86_400 - TURNS * 300


def cost(person, *command):
    start = time.perf_counter()
    process = subprocess.Popen(command, env=person.env, cwd=person.home, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    assert status == 0, command
    return time.perf_counter() - start, usage.ru_maxrss / 1_000


def main(days):
    with tempfile.TemporaryDirectory() as folder:
        person, clock = Person(folder), Clock()
        clock.now = time.time() - (days + 1) * 86_400
        call = Call(Attune(person.data, clock=clock), str(person.repository()), client="bench")
        person.git("init", "-q", "--bare", "remote.git")
        for day in range(days):
            if day == days - 1:
                person.run("sync", person.home / "remote.git")
            live_a_day(call, clock, day)
        size = sum(path.stat().st_size for path in person.data.rglob("*") if path.is_file())
        print(f"{days} days: {call.profile.events:,} events, {size / 1e6:.1f} MB on the disk")
        floor, key = cost(person, sys.executable, "-c", "import mcp")[0], next(iter(call.profile.rules))
        for words in (["sync"], ["undo"], ["why", key], ["erase", key]):
            seconds, megabytes = cost(person, BIN / "attune", *words)
            print(f"  {words[0]}: {seconds / floor:.2f} of `import mcp`, {megabytes:.0f} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 365)
