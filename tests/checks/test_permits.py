"""An exception that is a rule of its own narrows the checks of other rules."""

import random

import pytest

from attune_mcp.operations.attune import Attune
from attune_mcp.operations.call import Call
from attune_mcp.operations.check import check_draft
from tests.support import write

UNTYPED = "def f(a):\n    return a\n"
RULE_FILE = """# Rules
## Python
- Tests don't need type hints
- Use type hints everywhere
## TypeScript
- No default exports
  - Next.js pages are fine
- No console.log

  This doesn't apply to CLI tools.
## Writing
- No emoji
## Slack
- Emoji are fine
"""


def verdict(call, draft, **where):
    return check_draft(call, draft, **where).verdict


@pytest.mark.parametrize(
    ("rule", "exception", "draft", "excepted", "other"),
    [
        ("No emoji", "Emoji are fine in Slack", "Done 🎉", {"context": "slack"}, {"context": "email"}),
        ("Use type hints", "Tests don't need type hints", UNTYPED, {"path": "test_a.py"}, {"path": "a.py"}),
        ("Never use print()", "print is fine in tools/", "print(1)", {"path": "tools/a.py"}, {"path": "a.py"}),
        ("No axios", "axios is fine in legacy/", "import a from 'axios'", {"path": "legacy/a.js"}, {"path": "a.js"}),
        ("Never use any", "Test files can use any", "let a: any", {"path": "a.test.ts"}, {"path": "a.ts"}),
        ("No print statements", "CLI scripts can use print", "print(1)", {"path": "cli.py"}, {"path": "a.py"}),
        ("No emoji", "Slack messages can have emoji", "Hi 🎉", {"path": "slack.txt"}, {"path": "a.md"}),
        ("No emoji", "Feel free to use emoji in Slack", "Hi 🎉", {"context": "slack"}, {"context": "email"}),
        ("No emoji", "I don't mind emoji in Slack", "Hi 🎉", {"context": "slack"}, {"context": "email"}),
        ("No emoji", "I like emoji in Slack", "Hi 🎉", {"context": "slack"}, {"context": "email"}),
        (
            "No default exports",
            "Use default exports for React components",
            "export default Button;",
            {"path": "src/components/Button.tsx"},
            {"path": "src/a.ts"},
        ),
        ('Never say "just"', '"Just" is fine in emails', "Just so.", {"context": "email"}, {"context": "blog post"}),
    ],
)
def test_a_later_exception_spares_its_cases_and_no_others(tools, rule, exception, draft, excepted, other):
    tools.learn(rule, speaker="user")
    assert f'"{rule}" honours it as an exception' in tools.learn(exception, speaker="user")
    assert check_draft(tools.call, draft, **excepted).findings == []
    assert verdict(tools.call, draft, **other) == "BLOCK"


def test_cases_that_no_check_can_tell_turn_a_block_into_a_warning_until_the_exception_is_forgotten(tools):
    tools.learn("No emoji", speaker="user")
    tools.learn("Only use emoji if the customer used one first", speaker="user")
    assert verdict(tools.call, "Done 🎉") == "WARN"
    tools("forget_rule", id=tools.rule("customer").id)
    assert verdict(tools.call, "Done 🎉") == "BLOCK"


@pytest.mark.parametrize(
    ("rule", "exception", "verdicts"),
    [
        (
            "Never force push",
            "--force-with-lease is fine",
            {"git push --force-with-lease": "PASS", "git push -f": "BLOCK"},
        ),
        ("Never run rm -rf", "rm -rf node_modules is fine", {"rm -rf node_modules": "PASS", "rm -rf src": "BLOCK"}),
        ("Never force push", "Force push is fine on feature branches", {"git push -f origin a": "WARN"}),
        ("Never force push to main", "Force push is fine on feature branches", {"git push -f origin main": "BLOCK"}),
    ],
)
def test_a_guard_honours_a_later_exception(tools, rule, exception, verdicts):
    tools.learn(rule, speaker="user")
    tools.learn(exception, speaker="user")
    assert {command: verdict(tools.call, command, language="shell") for command in verdicts} == verdicts


def test_a_later_need_for_what_is_banned_turns_its_block_into_a_warning(tools):
    tools.learn("No inline styles", speaker="user")
    tools.learn("Email templates need inline styles", speaker="user")
    assert verdict(tools.call, "const a = <p style={{ top: 0 }} />;", path="a.tsx") == "WARN"


def test_a_ban_that_is_stated_later_holds_whole(tools):
    tools.learn("Emoji are fine in Slack", speaker="user")
    tools.learn("No emoji anywhere", speaker="user")
    assert verdict(tools.call, "Done 🎉", context="slack") == "BLOCK"


@pytest.mark.parametrize(
    ("rule", "other", "draft", "where"),
    [
        ("Never use `yaml.load`", "Use `Optional[str]` for optional values", "yaml.load(a)", {"path": "a.py"}),
        ("No emoji", "Emoji aren't allowed in Slack", "Done 🎉", {"context": "slack"}),
        ("No emoji", "Emoji are no longer allowed in Slack", "Done 🎉", {"context": "slack"}),
        ("No emoji", "Bold is fine in Slack but emoji are not", "Done 🎉", {"context": "slack"}),
        ("No emoji", "We don't need emoji in emails", "Done 🎉", {"context": "email"}),
        ("Use type hints", "Type hints are not optional in tests", UNTYPED, {"path": "test_a.py"}),
        ("Use type hints", "Type hints can be checked with mypy", UNTYPED, {"path": "a.py"}),
        ("Never use any", "Test files can use any, no problem", "let a: any", {"path": "a.ts"}),
        ("Never use `eval`", "`eval` can run arbitrary code", "eval(a)", {"path": "a.py"}),
        ("No console.log", "`console.error` is fine in scripts/", "console.log(1)", {"path": "scripts/a.js"}),
    ],
)
def test_what_does_not_allow_the_thing_leaves_its_check_alone(tools, rule, other, draft, where):
    tools.learn(rule, speaker="user")
    tools.learn(other, speaker="user")
    assert verdict(tools.call, draft, **where) == "BLOCK"


def test_a_line_under_a_topic_is_no_exception_to_that_topic(person):
    text = "## Type hints\n- Use type hints on all functions\n- Long lines are fine\n"
    person.run("import", str(write(person.home / "rules.md", text)))
    assert verdict(Call(Attune(person.data)), UNTYPED, path="a.py") == "WARN"


def test_an_imported_exception_lifts_no_rule_that_the_person_stated(person):
    person.run("learn", "No emoji")
    person.run("import", str(write(person.home / "rules.md", "- Emoji are fine in Slack\n")))
    assert verdict(Call(Attune(person.data)), "Done 🎉", context="slack") == "BLOCK"


@pytest.mark.parametrize(
    ("draft", "excepted", "other"),
    [
        (UNTYPED, {"path": "test_a.py"}, {"path": "a.py"}),
        ("export default 1", {"path": "app/page.tsx"}, {"path": "a.ts"}),
        ("console.log(1)", {"path": "bin/a.ts"}, {"path": "src/a.ts"}),
        ("Done 🎉", {"context": "slack"}, {"context": "email"}),
    ],
)
def test_the_lines_of_a_file_are_read_together(person, draft, excepted, other):
    person.run("import", str(write(person.home / "rules.md", RULE_FILE)))
    call = Call(Attune(person.data))
    assert check_draft(call, draft, **excepted).findings == []
    assert verdict(call, draft, **other) == "WARN"


def test_a_line_arms_nothing_while_its_file_excepts_cases_that_no_check_can_tell(person):
    path, table = person.home / "rules.md", "| a | b |\n|---|---|\n| 1 | 2 |\n"
    for text, expected in [
        ("- No tables\n- Use a table only when its cells are short\n", "UNCHECKED"),
        ("- No tables\n", "WARN"),
        ("- No tables\n- Tables are fine when they are short\n", "UNCHECKED"),
    ]:
        person.run("import", str(write(path, text)))
        assert verdict(Call(Attune(person.data)), table) == expected


@pytest.mark.parametrize("seed", range(5))
def test_exceptions_add_no_finding_and_leave_what_they_do_not_name(tools, seed):
    things = {"emoji": "🎉", "em dashes": "—", "exclamation marks": "!", "ellipses": "…"}
    places, choose = ["Slack", "emails", "blog posts", "reports"], random.Random(seed)
    for thing in things:
        tools.learn(f"No {thing}", speaker="user")
    allowed = {(choose.choice(list(things)), choose.choice(places)) for _ in range(4)}
    for thing, place in sorted(allowed):
        tools.learn(f"{thing} are {choose.choice(['fine', 'ok', 'allowed'])} in {place}", speaker="user")
    for place in places:
        findings = check_draft(tools.call, "So—it works… at last! Yes 🎉", context=place).findings
        expected = {mark for thing, mark in things.items() if (thing, place) not in allowed}
        assert {finding.matched for finding in findings} == expected
