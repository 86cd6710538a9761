import json
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from attune_mcp.operations import erasing, history, stating
from attune_mcp.operations.attune import Attune
from attune_mcp.operations.sharing import sync as syncing
from attune_mcp.store.remote import Remote
from attune_mcp.taste.errors import AttuneError
from tests.conftest import Clock, Tools
from tests.support import ROOT, Person, write

TEXTS = ["Use single quotes", "Use double quotes", "Always squash commits", "Never squash commits"]


class Machine(Tools):
    def __init__(self, folder, name, skew_days=0):
        self.remote, clock = folder / "remote.git", Clock()
        if not self.remote.exists():
            subprocess.run(["git", "init", "-q", "--bare", self.remote], check=True)
        clock.pass_days(skew_days)
        super().__init__(Attune(folder / name, clock=clock))
        self.page = self.attune.store.pages.path("writing")

    def sync(self):
        return syncing.sync(self.call, str(self.remote))

    def note(self, line):
        write(self.page, (self.page.read_text() if self.page.exists() else "") + line + "\n")

    def stored(self):
        return b"".join(path.read_bytes() for path in self.attune.store.home.rglob("*") if path.is_file())

    def state(self):
        lines = self.page.read_text().splitlines() if self.page.exists() else []
        return replace(self.attune.profile, requests={}), {line for line in lines if line and line[0] not in "#<"}


@pytest.fixture
def pair(tmp_path):
    return Machine(tmp_path, "desk"), Machine(tmp_path, "laptop", skew_days=-3)


def exchange(*machines):
    for machine in (*machines, *machines[:-1]):
        machine.sync()


def test_both_sides_reach_one_profile_and_notes_from_both_survive(pair):
    desk, laptop = pair
    desk.react("short_vs_long", "left")
    laptop.react("flat_vs_hedged", "left")
    desk.note("No puns.")
    laptop.note("No jargon.")
    exchange(desk, laptop)
    assert desk.state() == laptop.state()
    assert desk.state()[1] == {
        "No puns.",
        "No jargon.",
        "- I like short sentences.",
        "- I like findings stated flatly, without hedges.",
    }
    laptop.page.write_text(laptop.page.read_text().replace("No puns.\n", "").replace("- I like short sentences.\n", ""))
    exchange(laptop, desk)
    assert not any(word in desk("read_profile") + desk.page.read_text() for word in ("puns", "short"))
    desk.page.unlink()
    exchange(desk, laptop)
    assert "No jargon." in desk.state()[1] & laptop.state()[1]


def test_what_was_forgotten_or_erased_stays_so(pair):
    desk, laptop = pair
    desk.learn("Mention wombats")
    desk.learn("Mention quokkas")
    exchange(desk, laptop)
    laptop("forget_rule", id=laptop.rule("wombats").id)
    erasing.erase(laptop.call, laptop.rule("quokkas").id)
    exchange(desk, laptop)
    assert "Mention" not in desk("read_profile")
    assert b"quokka" not in desk.stored() + laptop.stored()


def test_erasing_everything_reaches_the_other_machine(pair):
    desk, laptop = pair
    desk.learn("Mention quokkas")
    desk.note("I love quokkas.")
    exchange(desk, laptop)
    erasing.erase_everything(desk.call)
    exchange(desk, laptop)
    assert b"quokka" not in desk.stored() + laptop.stored()


def test_reasons_tokens_and_secrets_never_travel(pair, person):
    desk, _ = pair
    desk(
        "update_profile",
        axis="short_vs_long",
        direction="left",
        strength="clear",
        reason="A quokka reason",
        request_id="quokka-request",
    )
    desk.note("password = quokka12345")
    token = desk.attune.store.token()
    desk.sync()
    everything = person.git("log", "-p", "--all", cwd=desk.remote)
    assert "short_vs_long" in everything
    assert "quokka" not in everything
    assert token not in everything
    desk.sync()
    assert b"A quokka reason" in desk.stored()
    assert "quokka12345" in desk.page.read_text()


def test_an_unreachable_remote_loses_nothing_and_a_running_server_sees_the_result(pair, person):
    desk, _ = pair
    desk.learn("Keep widgets small")
    desk.sync()
    person.run("learn", "Keep gadgets small")
    failed = person.attempt("sync", person.home / "missing.git")
    assert (failed.returncode, "Nothing was lost" in failed.stderr) == (2, True)
    with person.server() as server:
        assert "widgets" not in server.text("read_profile")
        assert "received 1 event and sent 1" in person.run("sync", desk.remote)
        assert "widgets" in server.text("read_profile")
    assert "received 0 events and sent 0" in person.run("sync")


@pytest.mark.parametrize("pushed", [False, True])
def test_an_interrupted_sync_loses_nothing(pair, monkeypatch, pushed):
    desk, laptop = pair
    desk.note("No puns.")
    desk.sync()
    laptop.note("No jargon.")
    laptop.learn("Keep widgets small")
    push = Remote.push

    def interrupted(remote, content):
        if pushed:
            push(remote, content)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Remote, "push", interrupted)
        laptop.sync()
    exchange(laptop, desk)
    assert desk.state() == laptop.state()
    assert all(word in desk("read_profile") for word in ("puns", "jargon", "widgets"))


def test_a_push_that_another_machine_beats_is_merged_and_tried_again(pair, monkeypatch):
    desk, laptop = pair
    desk.learn("Keep widgets small")
    laptop.learn("Keep gadgets small")
    push = Remote.push

    def late(remote, content):
        monkeypatch.setattr(Remote, "push", push)
        desk.sync()
        push(remote, content)

    monkeypatch.setattr(Remote, "push", late)
    assert laptop.sync().received == 1


def act(machine, action, choice):
    ids = [key for key, rule in machine.attune.profile.rules.items() if rule.text]
    if action == "sync":
        machine.sync()
    elif action == "learn":
        machine.learn(TEXTS[choice])
    elif action == "react":
        machine.react("short_vs_long", "left" if choice % 2 else "right")
    elif action == "note":
        machine.note(f"Note {choice}")
    elif action == "cut" and machine.page.exists():
        machine.page.write_text("".join(machine.page.read_text().splitlines(keepends=True)[:-1]))
    elif action == "undo":
        with suppress(AttuneError):
            history.undo(machine.call)
    elif action == "forget" and ids:
        stating.forget(machine.call, [ids[choice % len(ids)]])
    elif action == "erase" and ids:
        erasing.erase(machine.call, ids[choice % len(ids)])


ACTIONS = st.sampled_from(["sync", "sync", "learn", "learn", "react", "note", "cut", "undo", "forget", "erase"])


@settings(max_examples=12)
@given(st.lists(st.tuples(st.integers(0, 2), ACTIONS, st.integers(0, 3)), min_size=12, max_size=30))
def test_any_interleaving_over_three_machines_with_skewed_clocks_converges(steps):
    with tempfile.TemporaryDirectory() as folder:
        machines = [Machine(Path(folder), f"machine-{skew}", skew) for skew in (0, -400, 30)]
        for index, action, choice in steps:
            act(machines[index], action, choice)
        for _ in range(2):  # a machine that finds another's clock ahead says so in an event of its own
            exchange(*machines)
        assert machines[0].state() == machines[1].state() == machines[2].state()
        read = machines[0]("read_profile")
        assert not ("single" in read and "double" in read)


def test_notes_keep_their_order_and_repeats(pair):
    desk, laptop = pair
    desk.note("## Email\n- Be brief\n\n## Docs\n- Be brief")
    exchange(desk, laptop)
    desk.page.write_text(desk.page.read_text().replace("## Email\n", "## Email\n- Use emoji\n"))
    laptop.note("- No puns")
    exchange(desk, laptop)
    assert desk.page.read_text() == laptop.page.read_text()
    assert desk.page.read_text() == "## Email\n- Use emoji\n- Be brief\n\n## Docs\n- Be brief\n- No puns\n"


@pytest.mark.parametrize("setback", [["-d", "refs/heads/attune"], ["refs/heads/attune", "attune~1"]])
def test_a_remote_that_was_emptied_or_rolled_back_deletes_no_note(pair, person, setback):
    desk, laptop = pair
    laptop.sync()
    desk.note("No puns.")
    desk.sync()
    person.git("update-ref", *setback, cwd=desk.remote)
    exchange(laptop, desk)
    assert "No puns." in desk.state()[1] & laptop.state()[1]


def test_erasing_everything_spares_what_that_machine_never_saw(pair):
    desk, laptop = pair
    laptop.learn("Keep widgets small")
    laptop.note("No puns.")
    laptop.sync()
    desk.learn("A trial rule")
    erasing.erase_everything(desk.call)
    exchange(desk, laptop)
    assert all(word in laptop("read_profile") for word in ("widgets", "puns"))
    assert b"trial" not in desk.stored() + laptop.stored()


def test_a_project_s_rules_reach_a_clone_when_its_remote_came_later(pair, person, project, tmp_path):
    person.run("learn", "Keep carts small", "--project")
    other = Person(tmp_path / "other")
    other.cwd = other.repository()
    for someone in (person, other):
        someone.git("remote", "add", "origin", "https://example.org/shop.git")
        someone.run("sync", pair[0].remote)
    assert list(other.rules()) == ["Keep carts small"]
    assert "own repository" in person.attempt("sync", ".").stderr


def test_a_branch_that_is_not_ours_is_left_alone(person):
    theirs = person.repository("theirs", {"a.txt": "Theirs"})
    for words in (["add", "."], ["commit", "-qm", "Begin"], ["branch", "attune"]):
        person.git(*words, cwd=theirs)
    assert "not Attune's" in person.attempt("sync", theirs).stderr


def test_a_remote_and_a_package_of_the_first_format_open_whole(person, tmp_path):
    first = ROOT / "tests" / "formats"
    expected = json.loads((first / "1" / "expected.json").read_text())["rules"]
    remote = shutil.copytree(first / "1-remote", person.home / "remote")
    for words in (
        ["init", "-q", "-b", "attune"],
        ["add", "."],
        ["commit", "-qm", "Sync"],
        ["checkout", "-q", "--detach"],
    ):
        person.git(*words, cwd=remote)
    person.run("sync", remote)
    assert sorted(person.rules()) == expected and "No puns." in person.page().read_text()
    other = Person(tmp_path / "other")
    other.run("sync", remote)
    assert other.rules().keys() == person.rules().keys()
    other.run("erase", "--all", "--yes")
    packaged = json.loads((first / "1-package.json").read_text())["rules"]
    other.run("import", shutil.copy(first / "1-package.json", other.home))
    assert {text: rule["checked"] for text, rule in other.rules().items()} == {
        rule["text"]: bool(rule.get("checks")) for rule in packaged
    }
