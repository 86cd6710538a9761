"""Concurrency, crashes and damage, with real processes and real files."""

import itertools
import json
import os
import random
import re
import shutil
import signal
import sys
import textwrap
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from attune_mcp.operations import history
from attune_mcp.operations.attune import Attune
from attune_mcp.store import files
from attune_mcp.tools import calls
from attune_mcp.tools.table import TOOLS
from tests.conftest import Tools
from tests.support import BIN, ROOT, write

REACTION = {"axis": "short_vs_long", "direction": "left", "strength": "nudge", "reason": "Likes it short"}
SUBMISSION = {"dimension": "writing", "selections": [{"axis": "short_vs_long", "side": "left"}]}


def reopened(person):
    return Tools(Attune(person.data))


def signals(person):
    state = reopened(person).attune.profile.axes.get("short_vs_long")
    return state.signals if state else 0


@pytest.mark.parametrize("processes", [4, 8])
def test_servers_that_write_at_once_lose_nothing(person, processes):
    def write_a_hundred(_):
        with person.server() as server:
            for _ in range(100):
                server.text("update_profile", **REACTION)

    with ThreadPoolExecutor(processes) as pool:
        list(pool.map(write_a_hundred, range(processes)))
    assert person.axis("short_vs_long")["evidence_count"] == 100 * processes
    assert reopened(person).attune.store.log.verify()


def test_twenty_parallel_calls_on_one_server_lose_nothing(person):
    with person.server() as server:
        for _ in range(20):
            server.send("tools/call", {"name": "update_profile", "arguments": REACTION})
        assert not any(server.receive()["result"]["isError"] for _ in range(20))
    assert signals(person) == 20


def in_child(work):
    """Run `work` in a forked process and return its pid."""
    if pid := os.fork():
        return pid
    try:
        work()
        os._exit(0)
    finally:
        os._exit(1)


def die_at_step(step):
    """Every open, rename, truncation and flush is a step."""
    steps = itertools.count()

    def count(*_):
        if next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(lambda event, _: event in ("open", "os.rename", "os.truncate", "os.remove") and count())
    os.fsync = count


@pytest.mark.parametrize(("tool", "arguments"), [("update_profile", REACTION), ("submit_onboarding", SUBMISSION)])
def test_a_process_killed_at_each_step_loses_nothing_and_a_retry_applies_once(person, tools, tool, arguments):
    tools(
        "submit_onboarding",
        request_id="earlier-1",
        **SUBMISSION | {"selections": [{"axis": "short_vs_long", "side": "right"}]},
    )
    tools.react("flat_vs_hedged", "left")
    arguments = arguments | {"request_id": "request-1"} | ({"strength": "clear"} if "strength" in arguments else {})
    pristine = shutil.copytree(person.data, person.home / "pristine")
    for step in itertools.count():
        shutil.rmtree(person.data)
        shutil.copytree(pristine, person.data)
        child = in_child(lambda step=step: (die_at_step(step), reopened(person)(tool, **arguments)))
        status = os.waitpid(child, 0)[1]
        assert status in (0, signal.SIGKILL)
        after = reopened(person)
        assert "flat_vs_hedged" in after("read_profile")
        assert "short_vs_long" in after("read_profile")
        after(tool, **arguments)
        assert signals(person) == 2
        assert person.page().read_text().count("sentences.") == 1
        assert "I like short sentences." in person.page().read_text()
        assert not after.attune.store.log.complaints()
        if status == 0:
            assert step > 10
            break


def test_two_hundred_random_kills_under_mixed_load_lose_and_repeat_nothing(person, tools):
    acknowledged, randomness = person.home / "acknowledged", random.Random(7)

    def perform(worker, key):
        kind = int(key.rpartition("-")[2]) % 4
        if kind == 0:
            worker.learn(f"Keep widget {key} small")
        elif kind == 1:
            worker("submit_onboarding", request_id=key, **SUBMISSION)
        else:
            worker("update_profile", request_id=key, **REACTION)
            worker("read_profile", task="widget")
        return kind > 0

    def work(life):
        worker = reopened(person)
        with acknowledged.open("ab", buffering=0) as record:
            for number in itertools.count():
                record.write(f"sent life-{life}-step-{number}\n".encode())
                perform(worker, f"life-{life}-step-{number}")
                record.write(f"done life-{life}-step-{number}\n".encode())

    expected = sum(perform(tools, f"warm-up-{number}") for number in range(4))
    workers = [in_child(lambda life=life: work(life)) for life in range(4)]
    for life in range(4, 208):
        time.sleep(randomness.uniform(0, 0.03))
        victim = workers.pop(randomness.randrange(len(workers)))
        os.kill(victim, signal.SIGKILL)
        assert os.waitpid(victim, 0)[1] == signal.SIGKILL
        if life < 204:
            workers.append(in_child(lambda life=life: work(life)))
    lines = [line.split() for line in acknowledged.read_text().splitlines()]
    after = reopened(person)
    profile = after.attune.profile
    known = profile.requests.keys() | {rule.text.split()[2] for rule in profile.rules.values()}
    done = {key for state, key in lines if state == "done"}
    assert done
    assert done <= known
    expected += sum(perform(after, key) for state, key in lines if state == "sent")
    assert signals(person) == expected
    assert after.attune.store.log.verify()
    assert not after.attune.store.log.complaints()


def test_a_torn_last_line_is_recovered(tools, person):
    tools.react("short_vs_long", "left")
    log = person.data / "events.jsonl"
    whole, head = log.read_bytes(), (person.data / "events.head").read_bytes()
    for tail, before in ((whole[:40], whole), (b"\0" * 30, whole), (b"", whole.rstrip())):
        log.write_bytes(before + tail)
        write(person.data / "events.head", head)
        (person.data / "profile.json").unlink(missing_ok=True)
        reopened(person).react("short_vs_long", "left")
        assert signals(person) == 2
        assert len([json.loads(line) for line in log.read_bytes().splitlines()]) == 2


def test_other_damage_is_kept_and_reported(tools, person):
    for axis in ("short_vs_long", "flat_vs_hedged", "light_vs_dark"):
        tools.react(axis, "left")
    log = person.data / "events.jsonl"
    first, _, last = log.read_bytes().splitlines(keepends=True)
    log.write_bytes(first + b"\xff not an event\n" + last)
    tools.react("muted_vs_vivid", "left")
    assert all(word in tools("read_profile") for word in ("short_vs_long", "light_vs_dark", "damaged"))
    assert "line 2" in person.run("status")
    assert b"not an event" in log.read_bytes()


@pytest.mark.parametrize(
    "damage", [lambda log: log.unlink(), lambda log: log.write_text(""), lambda log: log.write_text("junk\n")]
)
def test_a_lost_log_is_never_replaced_by_an_empty_profile(tools, person, damage):
    tools.react("short_vs_long", "left")
    snapshot = (person.data / "profile.json").read_bytes()
    damage(person.data / "events.jsonl")
    for door in (tools, reopened(person)):
        assert "Restore it" in door.refusal("read_profile")
        assert "Restore it" in door.refusal("update_profile", **REACTION)
    assert (person.data / "profile.json").read_bytes() == snapshot


@pytest.mark.parametrize("name", ["profile.json", "journal.jsonl", "pages.json", "machine", "lock"])
@pytest.mark.parametrize("content", [None, b"", b'{"v": 1, "tr', b"\xff\xfe\x00 junk\n"])
def test_any_other_file_may_be_lost_or_damaged(tools, person, name, content):
    tools("submit_onboarding", request_id="request-1", **SUBMISSION)
    (person.data / name).unlink(missing_ok=True) if content is None else (person.data / name).write_bytes(content)
    after = reopened(person)
    assert after("submit_onboarding", request_id="request-1", **SUBMISSION).startswith("persisted")
    after.react("short_vs_long", "left")
    assert signals(person) == 2


def test_a_newer_format_is_refused_and_not_rewritten(tools, person):
    tools.react("short_vs_long", "left")
    log = person.data / "events.jsonl"
    log.write_bytes(saved := log.read_bytes() + b'{"v": 3, "shape": "unknown"}\n')
    assert "Upgrade Attune" in tools.refusal("update_profile", **REACTION)
    assert "Upgrade Attune" in reopened(person).refusal("read_profile")
    assert log.read_bytes() == saved


def test_a_lock_held_by_a_stopped_process_is_named_and_reads_go_on(tools, person, attune):
    tools.react("short_vs_long", "left")

    def hold():
        with reopened(person).attune.store.locked():
            os.kill(os.getpid(), signal.SIGSTOP)

    holder = in_child(hold)
    os.waitpid(holder, os.WUNTRACED)
    try:
        assert (
            "Resume or end that process"
            in calls.answer(tools.call._replace(lock_wait=0.1), TOOLS["update_profile"], REACTION).text
        )
        assert "short_vs_long" in tools("read_profile")
    finally:
        os.kill(holder, signal.SIGKILL)
        os.waitpid(holder, 0)
    tools("update_profile", **REACTION)


def test_a_clock_that_jumps_cannot_reorder_choices(tools, person, clock):
    for days, side in ((4_000, "left"), (-9_000, "right"), (0, "left"), (-1, "right")):
        clock.pass_days(days)
        tools.react("short_vs_long", side)
    (person.data / "profile.json").unlink()
    assert reopened(person).attune.profile.axes["short_vs_long"].side == "right"
    assert "clear right" in history.undo(tools.call).entry.summary


def test_a_write_is_flushed_before_it_is_acknowledged_and_a_read_never_is(tools, attune, clock, monkeypatch):
    flushed = []
    monkeypatch.setattr(files.os, "fsync", lambda descriptor: flushed.append(os.fstat(descriptor).st_ino))
    tools.learn("Keep widgets small")
    assert attune.store.log.file.path.stat().st_ino in flushed
    tools("read_profile")
    tools.upkeep()
    flushed.clear()
    clock.pass_days(2)
    for _ in range(3):
        tools("read_profile", task="a widget")
        tools.upkeep()
    assert (attune.profile.events, flushed) == (2, [])


@pytest.mark.parametrize(
    ("spoil", "cause"), [("cat /dev/zero > disk/filler", "No space left"), ("mount -o remount,ro disk", "Read-only")]
)
def test_a_full_or_read_only_disk_gives_failed_and_loses_nothing(person, spoil, cause):
    if not shutil.which("unshare") or person.spawn("unshare", "-rm", "true").returncode:
        pytest.skip("mounting a small disk needs Linux user namespaces")
    script = textwrap.dedent(f"""
        import os, subprocess
        from tests.support import Server
        os.mkdir("disk")
        subprocess.run("mount -t tmpfs -o size=256k tmpfs disk", shell=True, check=True)
        with Server([{str(BIN / "attune-mcp")!r}], os.environ | {{"ATTUNE_HOME": "~/disk/data"}}) as server:
            server.text("update_profile", **{REACTION})
            subprocess.run({spoil!r}, shell=True)
            answer = server.call("submit_onboarding", request_id="request-1", dimension="music",
                                 selections=[{{"axis": "raw_vs_polished", "side": "left"}}])["structuredContent"]
            assert answer["status"] == "failed" and {cause!r} in answer["reason"], answer
            answers = [server.call("learn_rule", text=f"Keep part {{n}} small", scope="global") for n in range(40)]
            saved = [answer for answer in answers if not answer["isError"]]
            assert len(saved) < 40 and "short_vs_long" in server.text("read_profile")
            subprocess.run("mount -o remount,rw disk; rm -f disk/filler", shell=True)
            server.text("learn_rule", text="Keep the last part small", scope="global")
            assert server.text("read_profile").count("- Keep") == len(saved) + 1
            assert "damaged" not in server.text("read_profile")
    """)
    done = person.spawn("unshare", "-rm", sys.executable, "-c", script, env={"PYTHONPATH": str(ROOT)})
    assert done.returncode == 0, done.stderr


def test_a_data_folder_of_the_second_format_opens_whole(person):
    shutil.copytree(ROOT / "tests" / "formats" / "2", person.data)
    expected, profile = json.loads((person.data / "expected.json").read_text()), person.json("profile")
    assert {axis["id"]: axis["position"] for axis in profile["axes"] if axis["position"] != 50} == expected["axes"]
    assert {rule["id"]: rule["text"] for rule in profile["rules"]} == expected["rules"]
    assert [rule["text"] for rule in profile["suggestions"]] == ["Name tests for what they prove"]
    assert [voice["words"] for voice in person.json("voice", "list")] == [540]
    assert person.json("check", "-", "--language", "python", stdin="time.sleep(2)")["verdict"] == "BLOCK"
    shop = person.repository()
    person.git("remote", "add", "origin", "https://example.org/team/shop.git", cwd=shop)
    assert "Keep carts small" in person.rules(cwd=shop)
    assert person.json("status")["problems"] == []


def test_a_data_folder_of_the_first_format_opens_whole(person):
    shutil.copytree(ROOT / "tests" / "formats" / "1", person.data)
    expected = json.loads((person.data / "expected.json").read_text())
    profile = person.json("profile")
    assert {axis["id"]: axis["position"] for axis in profile["axes"] if axis["position"] != 50} == expected["axes"]
    assert sorted(rule["text"] for rule in profile["rules"]) == expected["rules"]
    assert person.json("check", "-", "--language", "typescript", stdin="let a: any")["verdict"] == "BLOCK"
    assert person.json("status")["problems"] == []
    assert {rule["id"] for rule in profile["rules"]} <= set(
        re.findall(r"r[a-z2-7]{8}", (person.data / "events.jsonl").read_text())
    )
    assert "It warns" in person.run("demo", "--from", ROOT / "tests" / "formats" / "1")
    after = reopened(person)
    assert after("submission_status", request_id="first-format").startswith("persisted")
    assert all(words in after("read_profile") for words in ("Note: No puns.", '"Grouper"', "For launch copy"))


@given(st.lists(st.tuples(st.integers(0, 9_999), st.integers(0, 12), st.binary(max_size=3)), max_size=4))
def test_a_log_with_any_bytes_changed_opens_or_is_refused_by_name_and_is_kept(person, edits):
    data = (ROOT / "tests" / "formats" / "1" / "events.jsonl").read_bytes()
    for place, length, junk in edits:
        data = data[: place % len(data)] + junk + data[place % len(data) + length :]
    log = write(person.data / "events.jsonl", data)
    after = reopened(person)
    for tool, arguments in (
        ("read_profile", {"task": "quotes"}),
        ("check_draft", {"text": "var a = 'b'", "path": "a.js"}),
    ):
        answer = after.answer(tool, **arguments)
        assert not answer.is_error or "events.jsonl" in answer.text
    assert log.read_bytes().startswith(data[: data.rfind(b"\n")])
