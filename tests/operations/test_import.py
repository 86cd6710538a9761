import json
import time
from contextlib import suppress

import pytest
from attune_mcp.operations.sharing.markdown_rules import read_rule_file
from hypothesis import given, settings
from hypothesis import strategies as st

from attune_mcp.operations.sharing.importing import import_files
from attune_mcp.operations.sharing.reading import read_rules
from attune_mcp.taste.errors import AttuneError
from attune_mcp.taste.rules import Rule
from attune_mcp.workspace.projects import NO_PROJECT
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
GUIDE_RULES = ["Tabs for indentation", "Errors: never swallow an exception", "Avoid default exports"]
FORMATS = {
    "CLAUDE.md": (GUIDE, GUIDE_RULES),
    "AGENTS.md": ("## Git\n- Small commits\n- Never force push\n", ["Small commits", "Never force push"]),
    "GEMINI.md": ("Keep answers short.\n", ["Keep answers short."]),
    ".cursorrules": ("You are an expert baker.\n\nStyle\n  - Use early returns\n", ["Use early returns"]),
    ".cursor/rules/web.mdc": ("---\nglobs: *.ts\n---\n- Never use enums\n", ["Never use enums"]),
    ".github/copilot-instructions.md": ("1. Prefer plain functions\n", ["Prefer plain functions"]),
    "note.md": (
        "---\nname: mocks\ntype: feedback\n---\nDo not mock the database.\n\n**Why:** we must\nnot repeat May.\n",
        ["Do not mock the database."],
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


def taken(text, *, plain_list=False):
    return [found.text for found in read_rule_file(text, plain_list=plain_list).candidates if not found.skipped]


def rules_in(path):
    return [entry for entry in read_rules(path, NO_PROJECT).entries if isinstance(entry, Rule)]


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


def test_a_nested_file_speaks_for_its_folder(attune, project):
    paths = [write(project / "web/AGENTS.md", "- Never use var\n"), write(project / "AGENTS.md", "- Be brief\n")]
    import_files(attune, paths, dry_run=False)
    assert {rule.text: rule.paths for rule in attune.profile.rules.values()} == {
        "Never use var": ("web/**",),
        "Be brief": (),
    }


def test_a_secret_is_neither_stored_nor_shown(attune, person):
    token = "ghp_" + "a1B2" * 9
    report = import_files(attune, [write(person.home / "rules.txt", f"Always use {token}\nBe brief\n")], dry_run=False)
    assert len(report.added) == 1
    assert token not in repr(report)
    assert token.encode() not in person.stored_bytes()


def test_a_link_cannot_leave_the_taste_folder(person):
    write(person.home / "other/taste.md", "- Never use var. Confidence: 0.9\n")
    path = write(person.home / "taste/taste.md", "See [x](../other/taste.md)\nSee [y](loop/taste.md)\n")
    (path.parent / "loop").symlink_to("loop")
    assert not rules_in(path)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## Avoid\n- Type assertions\n- Using any", ["Avoid Type assertions", "Avoid using any"]),
        ("## What NOT to do\n- Use var", ["Do not use var"]),
        ("**Never:**\n- Commit secrets", ["Never commit secrets"]),
        ("Never use:\n- lodash", ["Never use lodash"]),
        ("Do not commit:\n- build output", ["Do not commit build output"]),
        ("- Don't\n  - Log tokens\n- Do\n  - Use const", ["Do not log tokens", "Use const"]),
        ("## Avoid\n### Python\n- bare except", ["Avoid bare except"]),
        ("## Avoid\n- Never use var\n## Style\n- Use const", ["Never use var", "Use const"]),
        ("## Avoid\n- globals\n\nInstead:\n- Use arguments", ["Avoid globals", "Use arguments"]),
        ("## Do's and don'ts\n- ✅ Use const\n- ❌ Use var", ["Use const", "Do not use var"]),
        ("## Common pitfalls\n- Use absolute paths", ["Use absolute paths"]),
        ("Avoid\n-----\n- globals", ["Avoid globals"]),
        ("Evitar:\n- variables globales", ["Evitar: variables globales"]),
        ("## 禁止事项\n- 使用全局变量", ["禁止事项: 使用全局变量"]),
        ("When writing tests:\n- Use real files", ["When writing tests: use real files"]),
        ("Tests should cover:\n- errors\n- limits", ["Tests should cover: errors; limits"]),
        ("Choose libraries that:\n- Have types\n- Stay small", ["Choose libraries that: Have types; Stay small"]),
        ("- Linter: Ruff, not Flake8\n  - Settings in `ruff.toml`", ["Linter: Ruff, not Flake8"]),
        ("<rules>\n- Be brief\n</rules>\n<example>\n- Add a cart\n</example>", ["Be brief"]),
        ("Style\n\n    - Use const\n    - Be brief", ["Use const", "Be brief"]),
        ("- Use const\n-\xa0Be brief\n\x1b[1m- No var\x1b[0m", ["Use const", "Be brief", "No var"]),
        ("Here are a few notes for all future work:\n- Add a test", ["Add a test"]),
        ("• Use const\n• Be brief", ["Use const", "Be brief"]),
        ("Never use var\n---\nBe brief", ["Never use var", "Be brief"]),
        ("Keep every function short enough to\nread at once.", ["Keep every function short enough to read at once."]),
        ("use tabs\nno semicolons", ["use tabs", "no semicolons"]),
        ("never push a branch unless it\nis green", ["never push a branch unless it is green"]),
        ("Use Redis for queues:\n```\nconnect()\n```", ["Use Redis for queues"]),
    ],
)
def test_a_line_takes_its_meaning_from_what_is_above_it(text, expected):
    assert taken(text) == expected


@pytest.mark.parametrize("heading", ["", "## Git\n", "## Preferences\n"])
@pytest.mark.parametrize(
    "rule",
    [
        "Tabs for indentation",
        "Small commits",
        "No emojis",
        "Composition over inheritance",
        "Ensure that every page has a title",
        "Usa nombres descriptivos",
        "Kommentare immer auf Deutsch",
        "Toujours écrire des tests",
        "Пиши короткие функции",
        "コメントは日本語で書く",
        "提交信息使用中文",
    ],
)
def test_a_short_rule_is_kept(heading, rule):
    assert taken(f"{heading}- {rule}\n") == [rule]


@pytest.mark.parametrize(
    "text",
    [
        "## Tech stack\n- React 19\n- Tailwind for styling",
        "## Features\n- Create and edit orders\n- Export reports",
        "## 技术栈\n- 前端使用 Vue",
        "## Releasing\n1. Update the version\n2. Push the tag",
        "## Status\n- ❌ Refunds",
        "## Orders\n- State management with Redux\n- Clean code is easy to read",
        "- Follow these guidelines\n- Use when the list is long\n- Keep them in sync",
        "- [Write good tests](https://example.com)",
        "def total(price):\n  return price * 2",
        "<!-- Never use var -->",
        "<!-- attune:begin -->\n- Never use var\n<!-- attune:end -->",
        "---\nname: launch\ntype: project\n---\nNever deploy before May.",
    ],
)
def test_what_is_no_rule_is_left(text):
    assert taken(text) == []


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


def test_a_language_heading_limits_its_rules(person):
    path = write(person.home / "a.md", "## Python\n### Layout\n- Use four spaces\n## Git\n- Never force push\n")
    assert [rule.languages for rule in rules_in(path)] == [("python",), ()]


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
        ("a.json", '{"attune_package": 2, "name": "t", "rules": []}'),
        ("a.md", "".join(f"{'  ' * depth}- Be brief\n" for depth in range(100))),
    ],
    ids=["deep JSON", "no text", "newer package", "deep list"],
)
def test_a_malformed_file_is_refused_by_name(person, name, text):
    with pytest.raises(AttuneError, match=name):
        rules_in(write(person.home / name, text))


@pytest.mark.parametrize("piece", ["\n", " ", "[", "`a", "(", "<!--", "Use a. ", "See [", "---\n", "a:\n", "\n "])
def test_long_runs_take_little_time(piece):
    start = time.process_time()
    taken("- Use " + piece * (40_000 // len(piece)))
    assert time.process_time() - start < 2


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
