import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from attune_mcp.operations.check import check_draft
from attune_mcp.operations.sharing.importing import import_files
from attune_mcp.operations.sharing.reading import read_rules
from attune_mcp.operations.sharing.sources import Home
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.rules import Statement
from tests.support import write

GUIDE = """\
# Shop

A storefront for a bakery. It is built with Vite.

## Commands
- `npm test` - run the tests
- Build: `npm run build`

## Architecture
- The server handles orders and payments
- `src/cart/` - the basket

## Code style
- Tabs for indentation
- **Errors**: never swallow an exception

```js
// Always use var
```

Avoid:
- default exports
"""
GUIDE_RULES = [
    "A storefront for a bakery. It is built with Vite.",
    "`npm test` - run the tests",
    "Build: `npm run build`",
    "The server handles orders and payments",
    "`src/cart/` - the basket",
    "Tabs for indentation",
    "**Errors**: never swallow an exception",
    "default exports",
]
FORMATS = {
    "CLAUDE.md": (GUIDE, GUIDE_RULES),
    "AGENTS.md": ("## Git\n- Small commits\n- Never force push\n", ["Small commits", "Never force push"]),
    "GEMINI.md": ("Keep answers short.\n", ["Keep answers short."]),
    ".cursorrules": (
        "You are an expert baker.\n\nStyle\n  - Use early returns\n",
        ["You are an expert baker.", "Use early returns"],
    ),
    ".cursor/rules/web.mdc": ("---\nglobs: *.ts\n---\n- Never use enums\n", ["Never use enums"]),
    ".github/copilot-instructions.md": ("1. Prefer plain functions\n", ["Prefer plain functions"]),
    "note.md": (
        "---\nname: mocks\ntype: feedback\n---\nDo not mock the database.\n\n**Why:** we must\nnot repeat May.\n",
        ["Do not mock the database.", "**Why:** we must not repeat May."],
    ),
    ".commandcode/taste/taste.md": (
        "# Taste\n[cmd]: https://example.com\n\n# cli\n- Flags are lower case. Confidence: 0.8\n"
        "# ui\nSee [ui/taste.md](ui/taste.md)\n",
        ["Flags are lower case.", "Buttons are square."],
    ),
    "TASTE.md": ("- [2026-01-05] (80%) [naming] Booleans start with is\n", ["Booleans start with is"]),
    "profile.json": ('{"version": 1, "rules": [{"kind": "testing", "text": "Test first"}]}', ["Test first"]),
    "team.json": ('{"attune_package": 1, "name": "t", "rules": [{"text": "No em dashes"}]}', ["No em dashes"]),
    "rules.txt": ("Feature branches\nbritish spelling\n", ["Feature branches", "british spelling"]),
}


def rules_in(path):
    return [entry for entry in read_rules(path, Home()).entries if isinstance(entry, Statement)]


@pytest.fixture
def files(project):
    write(project / ".commandcode/taste/ui/taste.md", "- Buttons are square. Confidence: 0.70\n")
    return [write(project / name, text) for name, (text, _) in FORMATS.items()]


def test_every_format_imports_once_and_one_undo_takes_it_back(person, files):
    expected = {text for _, texts in FORMATS.values() for text in texts}
    assert len(person.json("import", *files, "--dry-run")["added"]) == len(expected)
    assert not person.rules()

    assert f"Added {len(expected)} rules" in person.run("import", *files)
    rules = person.rules()
    assert set(rules) == expected
    assert {(rule["scope"], rule["source"]) for rule in rules.values()} == {("project", "imported")}
    assert rules["Tabs for indentation"]["checked"]
    assert rules["Booleans start with is"]["category"] == "naming"

    log = (person.data / "events.jsonl").read_bytes()
    again = person.json("import", *files)
    assert (again["added"], again["known"]) == ([], len(expected))
    assert (person.data / "events.jsonl").read_bytes() == log

    person.run("undo")
    assert not person.rules()


def test_a_file_outside_a_project_is_global_and_a_forgotten_rule_stays_forgotten(person, project):
    path = write(person.home / ".claude/CLAUDE.md", "- Never use var\n")
    [rule] = person.json("import", path)["added"]
    assert rule["scope"] == "global"
    person.run("forget", rule["id"])
    report = person.json("import", write(path, "- never use VAR.\n"))
    assert (report["added"], report["skipped"][0]["reason"]) == ([], "forgotten earlier")


def test_one_bad_file_changes_nothing(person):
    good = write(person.home / "CLAUDE.md", GUIDE)
    done = person.attempt("import", good, write(person.home / "AGENTS.md", "- No café".encode("utf-16")))
    assert done.returncode != 0
    assert "not UTF-8" in done.stderr
    assert not person.rules()


def test_a_nested_file_speaks_for_its_folder(tools, attune, project):
    paths = [write(project / "web/AGENTS.md", "- Never use var\n"), write(project / "AGENTS.md", "- Be brief\n")]
    import_files(tools.call, paths, dry_run=False)
    assert {rule.text: rule.said.paths for rule in attune.profile.rules.values()} == {
        "Never use var": ("web/**",),
        "Be brief": (),
    }


def test_a_secret_is_neither_stored_nor_shown(tools, person):
    token = "ghp_" + "a1B2" * 9
    report = import_files(
        tools.call, [write(person.home / "rules.txt", f"Always use {token}\nBe brief\n")], dry_run=False
    )
    assert len(report.added) == 1
    assert token not in repr(report)
    assert token.encode() not in person.stored_bytes()


def test_a_link_cannot_leave_the_taste_folder(person):
    write(person.home / "other/taste.md", "- Never use var. Confidence: 0.9\n")
    path = write(person.home / "taste/taste.md", "See [x](../other/taste.md)\nSee [y](loop/taste.md)\n")
    (path.parent / "loop").symlink_to("loop")
    assert not rules_in(path)


@pytest.mark.parametrize(
    ("header", "paths"),
    [
        ("globs: *.ts,src/**/*.py", ("*.ts", "src/**/*.py")),
        ('globs: ["*.{ts,tsx}"] # web', ("*.ts", "*.tsx")),
        ("paths:\n  - 'api/**'\n  - \"db/**\"\nname: x", ("api/**", "db/**")),
        ("applyTo: '**/*.go'", ("**/*.go",)),
        ("applyTo: '**'", ()),
        ("globs: *.ts\nalwaysApply: true", ()),
        ("description: Always use this\nglobs:\nalwaysApply: false", ()),
    ],
)
def test_globs_become_paths(person, header, paths):
    [rule] = rules_in(write(person.home / "a.mdc", f"---\n{header}\n---\n- Be brief\n"))
    assert rule.paths == paths


def test_a_language_heading_limits_its_rules(tools, person):
    path = write(person.home / "a.md", "## Python\n### Layout\n- Use four spaces\n## Git\n- Never force push\n")
    import_files(tools.call, [path])
    assert (tools.rule("four").languages, tools.rule("force").languages) == (("python",), ())


@pytest.mark.parametrize(
    ("name", "opening", "flagged"),
    [
        ("rules.md", "", ["a.rb", "a.py"]),
        ("on-the-go.md", "", ["a.rb", "a.py"]),
        ("rules.md", "```sh\n# set up ruby\n```\n", ["a.rb", "a.py"]),
        ("ruby-style.md", "", ["a.rb"]),
        ("rules.md", "# Shop, in Ruby\n", ["a.rb"]),
        ("rules.md", "We use Rails.\n\nRun RSpec often.\n\nSee `config/routes.rb`.\n\n", ["a.rb"]),
        ("rules.md", "## Ruby\n- Use Rails\n- Use RSpec\n- Use RuboCop\n## General\n", ["a.rb", "a.py"]),
    ],
)
def test_a_rule_that_names_no_language_is_for_those_of_its_file(tools, person, name, opening, flagged):
    import_files(tools.call, [write(person.home / name, f"{opening}- Name functions in snake_case\n")])
    drafts = {"a.rb": "def addItem; end", "a.py": "def addItem(): ..."}
    assert [path for path, text in drafts.items() if check_draft(tools.call, text, path=path).findings] == flagged


def test_a_mixed_list_keeps_the_checks_of_a_language_that_it_never_names(tools, person):
    lines = ["Use pytest", "Use pathlib", "Run mypy", "No console.log", "Never use lodash", "Use single quotes"]
    import_files(tools.call, [write(person.home / "rules.md", "".join(f"- {line}\n" for line in lines))])
    assert len(check_draft(tools.call, "import _ from 'lodash';\nconsole.log(\"a\");", path="a.js").findings) == 3


@pytest.mark.parametrize("at_once", [True, False])
def test_one_line_in_files_on_two_languages_is_one_rule_for_both(tools, person, at_once):
    files = [write(person.home / name, "- Name functions in snake_case\n") for name in ("ruby.md", "python.md")]
    for batch in [files, files] if at_once else [files[:1], files[1:], files[:1]]:
        import_files(tools.call, batch)
        assert len(tools.attune.profile.rules) == 1
    drafts = {"a.rb": "def addItem; end", "a.py": "def addItem(): ...", "a.rs": "fn addItem() {}"}
    assert [path for path in drafts if check_draft(tools.call, drafts[path], path=path).findings] == ["a.rb", "a.py"]


def test_a_forgotten_line_stays_forgotten_when_its_file_takes_up_another_language(tools, person):
    path = write(person.home / "rules.md", "# Python rules\n- Name functions in snake_case\n")
    [added] = import_files(tools.call, [path]).added
    person.run("erase", added.id, "--yes")
    write(path, "# Python rules\n- Name functions in snake_case\n- See b.ts\n")
    assert [rule.text for rule in import_files(tools.call, [path]).added if "snake" in rule.text] == []
    assert not check_draft(tools.call, "def addItem(): ...", path="a.py").findings


@pytest.mark.parametrize(("glob", "is_flagged"), [("**/*.py", True), ("backend/**/*.py", False)])
def test_a_rule_for_all_files_of_a_kind_holds_for_commands(tools, person, glob, is_flagged):
    import_files(tools.call, [write(person.home / "a.md", f'---\npaths: "{glob}"\n---\n- Use uv, never pip\n')])
    assert bool(check_draft(tools.call, "pip install rich", language="shell").findings) is is_flagged


@pytest.mark.parametrize("name", FORMATS)
def test_windows_files_read_the_same(files, project, name):
    text, expected = FORMATS[name]
    path = write(project / name, "\ufeff" + text.replace("\n", " \r\n"))
    assert [rule.text for rule in rules_in(path)] == expected


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", "[" * 100_000),
        ("a.json", '{"rules": [{"text": 3}]}'),
        ("a.json", '{"attune_package": 3, "name": "t", "rules": []}'),
        ("a.md", "".join(f"{'  ' * depth}- Be brief\n" for depth in range(100))),
    ],
    ids=["deep JSON", "no text", "newer package", "deep list"],
)
def test_a_malformed_file_is_refused_by_name(person, name, text):
    with pytest.raises(AttuneError, match=name):
        rules_in(write(person.home / name, text))


MARKUP = "- |  - |1. |## |---\n|```|<a>|globs: |Avoid|Never use|When |Use x| Confidence: 0.5|See [a](a/taste.md)"
PIECES = st.sampled_from([*"\n\n\n `*[](){}:.|>#❌✅é字\t", *MARKUP.split("|")])
VALUES = st.recursive(
    st.none() | st.integers(0, 2) | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["rules", "text", "kind", "attune_package", "name", "checks"]), inner)
    ),
    max_leaves=8,
)


@settings(max_examples=400)
@given(
    st.tuples(st.sampled_from(["a.md", "a.txt", "taste.md"]), st.lists(PIECES, max_size=40).map("".join))
    | st.tuples(st.just("a.json"), VALUES.map(json.dumps))
)
def test_any_file_gives_one_line_rules_or_a_clear_error(person, file):
    with suppress(AttuneError):
        for rule in rules_in(write(person.home / file[0], file[1])):
            assert 0 < len(rule.text) <= 500
            assert "\n" not in rule.text
