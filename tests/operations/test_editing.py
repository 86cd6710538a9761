"""Rules are edited in place, and read again when the reader improves."""

import json

import msgspec
import pytest

from attune_mcp.operations.attune import Attune
from attune_mcp.taste import events as ev
from attune_mcp.taste.readings import READER_VERSION, Check, Reading
from attune_mcp.taste.rules import Statement
from tests.support import Person, write

SLEEP = {"language": "python", "pattern": "sleep($A)", "bad": "sleep(1)", "good": "wait()"}


def verdict(tools, text, path):
    return tools("check_draft", text=text, path=path).partition(":")[0]


def store_as_read(attune, text, reading, source="user"):
    with attune.store.locked():
        attune.store.record("learn", [ev.Stated("rstored22", Statement(text), source, 0.9, reading)])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Write `userId`, not `userID`", "Write `userID`, not `userId`"),
        ("Dont ship on Fridays", "Don't ship on Fridays"),
        ("Host it on github", "Host it on GitHub"),
    ],
)
@pytest.mark.parametrize("names_it", [False, True])
def test_the_newer_spelling_is_kept(tools, person, first, second, names_it):
    tools.learn(first)
    tools.learn(second, replaces=tools.rule(first).id if names_it else "")
    assert list(person.rules()) == [second]


def test_restating_with_a_category_changes_what_is_checked(tools):
    tools.learn("No semicolons", speaker="user")
    tools.learn("No semicolons", category="writing", speaker="user")
    assert (verdict(tools, "a();", "a.js"), verdict(tools, "It rained; we left.", "a.md")) == ("UNCHECKED", "BLOCK")


def test_mending_a_typo_keeps_the_pattern(tools):
    tools.learn("Do not wiat on the clock", check=SLEEP)
    tools.learn("Do not wait on the clock", replaces=tools.rule("wiat").id)
    tools("edit_rule", id=tools.rule("wait").id, text="Never wait on the clock")
    assert verdict(tools, "sleep(2)", "a.py") == "WARN"


@pytest.mark.parametrize(
    ("options", "changed"),
    [
        (["--text", "Never use eval"], {"text": "Never use eval"}),
        (["--project"], {"scope": "project"}),
        (["--path", "lib/**"], {"paths": ["lib/**"]}),
        (["--path", ""], {"paths": []}),
        (["--except", "src/old/**"], {"except_paths": ["src/old/**"]}),
        (["--language", "typescript"], {"languages": ["typescript"]}),
        (["--context", "Demos"], {"context": "demos"}),
        (["--pin"], {"pinned": True}),
        (["--level", "warn"], {"level": "warn"}),
    ],
)
def test_each_part_changes_alone_under_the_same_id_and_undo_and_redo_follow(person, project, options, changed):
    def parts():
        [rule] = person.json("rules")["rules"]
        return {
            key: rule[key]
            for key in ("id", "text", "scope", "paths", "except_paths", "languages", "context", "pinned", "level")
        }

    person.run("learn", "Never use var", "--path", "src/**")
    before = parts()
    person.run("edit", before["id"], *options)
    assert parts() == before | changed
    person.run("undo")
    assert parts() == before
    assert person.run("redo").startswith("Redid edit")
    assert parts() == before | changed


def test_an_assistant_can_lower_a_level_but_not_raise_it(tools):
    tools.learn("Never use var", speaker="user")
    key = tools.rule("var").id
    tools("edit_rule", id=key, level="warn")
    assert "takes the user's own yes" in tools("edit_rule", id=key, level="block")
    assert verdict(tools, "var a", "a.js") == "WARN"
    tools("edit_rule", id=key, level="off")
    assert (verdict(tools, "var a", "a.js"), "Never use var" in tools("read_profile")) == ("UNCHECKED", True)
    tools("edit_rule", speaker="user", id=key, level="block")
    assert verdict(tools, "var a", "a.js") == "BLOCK"


def test_an_assistant_s_rewording_cannot_make_something_new_block(tools):
    tools.learn("Never use var", speaker="user")
    tools("edit_rule", id=tools.rule("var").id, text="Never use eval")
    assert verdict(tools, "eval(a)", "a.js") == "WARN"


def test_undo_takes_back_the_rule_and_not_the_page_edit_before_it(tools, person):
    tools.react("short_vs_long", "left")
    write(person.page(), person.page().read_text().replace("- I like short sentences.\n", ""))
    person.run("learn", "No emoji")
    assert "No emoji" in person.run("undo")
    assert not person.rules() and person.axis("short_vs_long")["silent"]


def test_a_path_that_only_excepts_leaves_the_rest_checked(tools, person, project):
    answer = person.run("learn", "no print() in python", "--path", "!scripts/**")
    assert "except in scripts/**" in answer and "!" not in answer + tools("read_profile")
    assert (verdict(tools, "print(1)", "a.py"), verdict(tools, "print(1)", "scripts/a.py")) == ("BLOCK", "UNCHECKED")


def test_the_answer_says_which_rule_wins_here(person, project):
    person.run("learn", "Always use semicolons", "--project")
    answer = person.run("learn", "no semis")
    assert "yields to the project's own rule" in answer and "Always use semicolons" in answer
    assert "It blocks" not in answer


@pytest.mark.parametrize(
    ("older", "newer", "draft", "path"),
    [
        ("Never use lodash", "actually lodash is fine now", "import _ from 'lodash'", "a.js"),
        ("Never use any", "any is ok in tests", "let a: any", "a.test.ts"),
    ],
)
def test_a_change_of_mind_stops_the_old_rule_blocking(tools, older, newer, draft, path):
    tools.learn(older, speaker="user")
    assert older in tools.learn(newer, speaker="user")
    assert verdict(tools, draft, path) == "UNCHECKED"


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("Use PostgreSQL as the database", "Use MySQL as the database"),
        ("Kommentare immer auf Deutsch schreiben", "Kommentare immer auf Englisch schreiben"),
    ],
)
def test_the_nearest_rules_are_shown_with_how_to_settle_them(tools, older, newer):
    tools.learn("Keep widgets small")
    tools.learn(older)
    answer = tools.learn(newer)
    assert older in answer and "forget_rule" in answer and "widgets" not in answer


def test_a_check_from_a_newer_catalogue_is_kept_and_said_not_to_run(attune, person):
    store_as_read(attune, "Never use goto", Reading(READER_VERSION + 1, checks=(Check("c.goto", "none", ("python",)),)))
    assert "newer Attune" in person.run("why", "rstored22")
    assert "unchecked" in person.run("profile") and "blocks" not in person.run("profile")
    assert person.json("check", "-", "--language", "python", stdin="a")["verdict"] == "UNCHECKED"


def test_a_better_reader_drops_a_wrong_check_and_its_new_one_only_warns_until_confirmed(attune, tools, person):
    store_as_read(attune, "Never use var", Reading(checks=(Check("code.eval", "none", ("javascript",)),)))
    assert (verdict(tools, "eval(a)", "a.js"), verdict(tools, "var a", "a.js")) == ("PASS", "WARN")
    assert Attune(person.data).profile.rules["rstored22"].reading.reader == READER_VERSION
    person.run("confirm", "rstored22")
    assert verdict(tools, "var a", "a.js") == "BLOCK"


def test_a_statement_holds_only_what_was_given(tools):
    tools.learn("In Python, never use print")
    assert msgspec.to_builtins(tools.rule("print").said) == {"text": "In Python, never use print"}


def test_several_rules_are_confirmed_or_forgotten_at_once_or_not_at_all(tools, person):
    for text in ("Never use var", "Never use eval"):
        tools.learn(text)
    ids = [rule["id"] for rule in person.rules().values()]
    assert person.attempt("forget", *ids, "rnothing").returncode == 2
    person.run("confirm", *ids)
    assert [rule["blocks"] for rule in person.rules().values()] == [True, True]
    person.run("forget", *ids)
    assert not person.rules()


def test_rules_are_listed_by_group_filtered_and_paged(tools, person, project):
    tools.learn("Never use var", "project")
    tools.learn("Keep modules small", language="python")
    assert [line.split()[0] for line in person.run("rules").splitlines()[:3:2]] == ["Everywhere:", "In"]
    assert "var" not in person.run("rules", "python") and "modules" not in person.run("rules", "warns")
    person.run("import", write(person.home / "a.txt", "\n".join(f"Keep widget {n} small" for n in range(400))))
    pages = [tools("list_rules", query="widget", page=page) for page in range(1, 6)]
    assert sum(page.count("\n- [") for page in pages) == 400
    assert all(len(page.encode()) <= 9_000 for page in pages)


def test_a_suggestion_waits_for_a_yes_or_a_second_piece_of_work_and_a_refused_one_never_returns(tools, person, clock):
    for text in ("Keep widgets small", "Keep gadgets small", "Keep gizmos small"):
        assert "suggestion" in tools.learn(text, inferred=True)
    tools.learn("Keep gizmos small", inferred=True)
    assert "small" not in tools("read_profile")
    person.run("review", stdin="y\nn\ns\n")
    clock.pass_days(1)
    for text in ("Keep gadgets small", "Keep gizmos small"):
        tools.learn(text, inferred=True)
    assert set(person.rules()) == {"Keep widgets small", "Keep gizmos small"}


def test_off_in_one_project_leaves_the_others_on(tools, person, project):
    person.run("learn", "Never use var")
    assert "off in this project" in person.run("off", "--project")
    assert "var" not in tools("read_profile") and verdict(tools, "var a", "a.js") == "UNCHECKED"
    assert person.run("hook", stdin=json.dumps({"hook_event_name": "SessionStart", "cwd": str(project)})) == ""
    assert "var" in tools("read_profile", project=str(person.repository("other")))
    person.run("on", "--project")
    assert "var" in tools("read_profile")


def test_config_shows_sets_refuses_and_resets(person):
    person.run("config", "max-answer-bytes", "4000")
    person.run("config", "autoFix", "false")
    assert "no value for minConfidence" in person.attempt("config", "minConfidence", "7").stderr
    assert json.loads((person.data / "settings.json").read_text()) == {
        "taste": {"maxAnswerBytes": 4000, "autoFix": False}
    }
    person.run("config", "autoFix", "--unset")
    assert person.json("config")["autoFix"] is True
    person.settings(minConfidence="high")
    assert "$.taste.minConfidence must have type number" in person.attempt("doctor").stdout


def test_a_misread_rule_can_lose_its_own_check_and_keep_a_written_one(tools, person, tmp_path):
    key = tools.learn("Never use print").split()[1]
    tools("edit_rule", id=key, convention="none")
    assert tools("check_draft", text="print(1)", path="a.py").startswith("UNCHECKED")
    assert key in tools("list_rules", unchecked=True)
    tools("edit_rule", id=key, check=SLEEP)
    package = write(person.home / "taste.json", person.run("export", "--include-global"))
    other = Person(tmp_path / "other")
    other.run("import", package)
    findings = other.json("check", write(other.cwd / "a.py", "print(1)\nsleep(1)\n"))["findings"]
    assert [finding["line"] for finding in findings] == [2]
    assert "no-eval" in tools("edit_rule", id=key, text="Never use eval")


def test_a_query_finds_rules_by_their_stems_and_by_what_they_do(tools):
    tools.learn("Keep the invoice libraries small")
    tools.learn("Never use var")
    assert ["var" in tools("list_rules", query=words) for words in ("library invoices", "warns")] == [False, True]
    assert "invoice" in tools("list_rules", query="library invoices unchecked")
