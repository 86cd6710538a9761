import json
import shutil

import pytest

from attune_mcp.operations import erasing, history
from attune_mcp.operations.attune import Attune
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.secrets import holds_secret
from tests.conftest import Tools
from tests.operations.test_sync import Machine, exchange
from tests.support import write


@pytest.fixture
def desk(tmp_path):
    return Machine(tmp_path, "desk")


@pytest.fixture
def laptop(tmp_path):
    return Machine(tmp_path, "laptop")


def test_two_clones_of_a_starter_part_when_each_gets_its_own_origin(person):
    starter = person.repository("starter", {"a": ""})
    person.git("add", ".", cwd=starter)
    person.git("commit", "-qm", "Begin", cwd=starter)
    for name in ("one", "two"):
        person.git("clone", "-q", starter, name)
        person.run("learn", f"Serve client {name}", "--project", cwd=person.home / name)
    for name in ("one", "two"):
        person.git("remote", "set-url", "origin", f"https://example.org/{name}.git", cwd=person.home / name)
    for name in ("one", "two"):
        person.run("export", "--to", "agents", cwd=person.home / name)
        assert list(person.rules(cwd=person.home / name)) == [f"Serve client {name}"]
        assert (person.home / name / "AGENTS.md").read_text().count("Serve client") == 1


def test_a_repository_at_an_old_plain_folder_s_path_starts_clean(person):
    folder = write(person.home / "notes" / "a.md", "").parent
    person.run("learn", "Keep notes small", "--project", cwd=folder)
    shutil.rmtree(folder)
    assert not person.rules(cwd=person.repository("notes"))


def test_export_withholds_private_and_global_rules_unless_asked(person, project):
    write(project / ".gitignore", "CLAUDE.local.md\n")
    person.run("import", write(project / "CLAUDE.local.md", "- Use my sandbox\n"))
    assert "--include-private" in person.run("export", "--to", "agents")
    assert "sandbox" not in (project / "AGENTS.md").read_text()
    person.run("export", "--to", "agents", "--include-private")
    assert "sandbox" in (project / "AGENTS.md").read_text()
    person.run("learn", "Call me Captain")
    plain = write(person.home / "new" / "a.md", "").parent
    person.run("export", "--to", "agents", cwd=plain)
    assert "Captain" not in (plain / "AGENTS.md").read_text()


@pytest.mark.parametrize("name", ["origin", "upstream"])
def test_sync_refuses_any_remote_of_the_project(person, project, desk, name):
    person.git("remote", "add", name, desk.remote)
    assert "others may read" in person.attempt("sync", desk.remote).stderr
    assert person.git("branch", cwd=desk.remote) == ""


@pytest.mark.parametrize(
    "text",
    [
        "password=" + "SuperSecretPass",
        "curl -u admin:" + "Hunter2024x",
        "mysql -u root -p" + "S3cr3tPass99",
        "The password for staging is " + "Hunter2024x",
        "Datadog key " + "0123456789abcdef" * 2,
    ],
)
def test_a_credential_is_refused(tools, text):
    assert "secret" in tools.refusal("learn_rule", text=text, scope="global")


@pytest.mark.parametrize(
    "text",
    [
        "Never commit a password or an API key",
        "The password for staging is in 1Password",
        "Run curl -u $USER:$TOKEN, never a literal",
        "Use mysql -p and type it at the prompt",
        "Pass password=None in tests",
        "Run docker with -u 1000:1000",
    ],
)
def test_a_rule_about_credentials_is_saved(text):
    assert not holds_secret(text)


def test_no_line_of_a_private_key_travels(desk, person):
    desk.note(
        "-----BEGIN RSA "
        + "PRIVATE KEY-----\nMIIEow"
        + "Ab1" * 20
        + "\nquokka==\n-----END RSA PRIVATE KEY-----\nNo puns."
    )
    desk.sync()
    sent = person.git("log", "-p", "--all", cwd=desk.remote)
    assert "No puns" in sent and "quokka" not in sent and "END RSA" not in sent


def test_what_was_undone_or_forgotten_can_be_erased(tools, person):
    tools.learn("Mention quokkas")
    key = tools.rule("quokkas").id
    history.undo(tools.call)
    sources = [{"provenance": "named_preference", "content": "The Quokkas"}]
    tools("submit_onboarding", request_id="request-1", dimension="music", selections=[], sources=sources)
    [item] = tools.attune.profile.items
    tools("forget_rule", id=item)
    for each in (key, item):
        person.run("erase", each)
    assert b"uokka" not in person.stored_bytes()


@pytest.mark.parametrize("everything", [False, True])
def test_after_erase_no_file_that_attune_writes_holds_the_text(tools, person, project, desk, everything):
    text = "Never mention a quokka or use var"
    package = {"attune_package": 1, "name": "team", "rules": [{"text": text}]}
    person.run("packages", "add", write(person.home / "team.json", json.dumps(package)))
    key = tools.rule("quokka").id
    person.run("import", write(person.home / "rules.md", f"- {text}\n"))
    person.run("edit", key, "--text", text + " at all")
    person.run("packages", "add", write(person.home / "team.json", json.dumps(package | {"rules": []})))
    for event in ({"hook_event_name": "SessionStart"}, {"hook_event_name": "BeforeTool", "tool_name": "write_file"}):
        person.run("hook", stdin=json.dumps(event | {"tool_input": {"file_path": "a.js", "content": "var a"}}))
    person.run("sync", desk.remote, cwd=person.home)
    write(person.data / "transit" / "interrupted" / "pack", text)
    with (person.data / "events.jsonl").open("a") as log:
        log.write(f'{{"v":2,"broken,"text":"{text}"\n')
    if everything:
        write(person.page(), "I love a quokka.\n")
        tools.react("short_vs_long", "left")
        person.settings(pagesDir=str(person.data / "moved"))
    person.run("erase", *(["--all", "--yes"] if everything else [key]))
    assert b"quokka" not in person.stored_bytes()
    person.run("sync", cwd=person.home)
    assert "quokka" not in tools("read_profile") and b"quokka" not in person.stored_bytes()


def test_erased_notes_do_not_come_back_from_the_remote(desk):
    desk.note("I love quokkas.")
    desk.sync()
    shutil.rmtree(desk.attune.store.home / "memory")
    erasing.erase_everything(desk.call)
    desk.sync()
    assert b"quokka" not in desk.stored()


def test_a_log_that_was_cut_short_is_reported_and_sync_restores_it(person, desk):
    for number in range(8):
        person.run("learn", f"Keep widget {number} small")
    person.run("sync", desk.remote)
    with (person.data / "events.jsonl").open("r+b") as log:
        log.truncate(600)
    assert "has lost" in person.attempt("doctor").stdout
    person.run("learn", "Be brief")
    assert "has lost" in person.run("status")
    person.run("sync")
    assert len(person.rules()) == 9 and "has lost" not in person.run("status")


def test_a_copied_data_folder_is_another_machine(desk, laptop):
    desk.learn("Keep widgets small")
    desk.sync()
    shutil.copytree(desk.attune.store.home, laptop.attune.store.home, dirs_exist_ok=True)
    laptop.learn("Keep gadgets small")
    exchange(laptop, desk)
    assert "widgets" in history.undo(desk.call).entry.summary
    with pytest.raises(AttuneError, match="nothing to undo"):
        history.undo(desk.call)
    laptop.learn("Keep gizmos small")
    desk.attune.clock.pass_days(1)
    desk.learn("A trial rule")
    erasing.erase_everything(desk.call)
    exchange(desk, laptop)
    assert "gizmos" in desk("read_profile")


def test_one_event_dated_a_year_ahead_changes_no_later_choice(desk, laptop):
    desk.learn("Mention quokkas")
    desk.attune.clock.pass_days(365)
    desk.learn("Be brief")
    desk.attune.clock.pass_days(-365)
    desk.learn("Use single quotes")
    desk.learn("Mention quokkas", speaker="user")
    laptop.attune.clock.pass_days(1)
    laptop.learn("Use double quotes")
    laptop.learn("Mention quokkas")
    erasing.erase(laptop.call, laptop.rule("quokkas").id)
    exchange(desk, laptop)
    for machine in (desk, laptop):
        read = machine("read_profile")
        assert "double" in read and "single" not in read and "quokka" not in read


def test_a_page_emptied_to_nothing_gets_its_notes_back_and_deleted_notes_leave_a_copy(desk, laptop):
    desk.note("No puns.\nNo jargon.")
    exchange(desk, laptop)
    write(desk.page, "")
    exchange(desk, laptop)
    assert all("No puns." in machine.page.read_text() for machine in (desk, laptop))
    write(desk.page, "No jargon.\n")
    desk.sync()
    [copy] = laptop.sync().kept_pages
    assert "No puns." in copy.read_text() and "puns" not in laptop.page.read_text()


def test_a_day_s_sync_sends_only_what_is_new(desk, person):
    for number in range(50):
        desk.learn(f"Keep widget {number} small")
    desk.sync()
    desk.learn("Be brief")
    desk.sync()
    added = person.git("show", "--format=", "attune", cwd=desk.remote)
    assert "Be brief" in added and "widget" not in added


def test_signals_take_one_event_however_many_and_survive_a_restart(tools, person, clock):
    for _ in range(200):
        tools("record_feedback", signal="tool_success", ref="")
    Tools(Attune(person.data, clock=clock)).upkeep()
    assert [event["summary"] for event in person.json("events")] == ["tool_success × 200"]


def test_a_formatter_s_work_is_not_the_person_s_taste(tools, project):
    write(project / ".prettierrc", "{}")
    draft = "".join(f'const a{number} = "b";\n' for number in range(6))
    assert "formatter" in tools(
        "record_feedback", signal="edit", draft=draft, final=draft.replace('"', "'"), path="a.js"
    )
    assert not tools.attune.profile.rules


def test_scanning_one_folder_speaks_for_that_folder_alone(tools, person, project):
    write(project / "src/a.js", "f('a');\n" * 200)
    write(project / "legacy/a.js", 'f("a");\n' * 12)
    person.run("scan")
    assert "In JavaScript in legacy/**: Use double quotes" in person.run("scan", "legacy/")
    verdicts = [tools("check_draft", text='f("a");', path=path)[:4] for path in ("src/b.js", "legacy/b.js")]
    assert verdicts == ["WARN", "PASS"]
