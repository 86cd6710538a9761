"""A draft that only looks like a breach of its rule is never blocked, and no fix does harm."""

from functools import partial
from pathlib import Path

import pytest

from attune_mcp.operations.check import check_draft
from attune_mcp.operations.fixing import with_fixes


def rows(name):
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()[1:]
    return [line.replace("\\n", "\n").split(" ||| ") for line in lines]


def checker(tools, rule, where):
    tools.learn(rule, speaker="user")
    is_a_path = "." in where or where == "Dockerfile"
    return partial(check_draft, tools.call, **{"path" if is_a_path else "language": where})


@pytest.mark.parametrize(("rule", "where", "draft"), rows("accepted.txt"))
def test_what_a_rule_s_author_would_accept_is_not_flagged(tools, rule, where, draft):
    assert checker(tools, rule, where)(draft).findings == []


@pytest.mark.parametrize(("rule", "where", "draft"), rows("unfixed.txt"))
def test_a_fix_that_would_do_harm_is_left_out(tools, rule, where, draft):
    check = checker(tools, rule, where)
    assert with_fixes(draft, check(draft), check).text == draft


@pytest.mark.parametrize(
    ("rule", "where", "certain", "doubtful"),
    [
        ("No exclamation marks", "prose", "It prints it!", 'It prints "Hello!" and exits.'),
        ('Never say "delve"', "prose", "We delve into it.", 'I cut the word "delve".'),
        ("Don't call .unshift() or .push()", "a.js", "a.unshift(1)", "router.push('/')"),
    ],
)
def test_a_finding_that_may_be_wrong_only_warns(tools, rule, where, certain, doubtful):
    check = checker(tools, rule, where)
    assert [check(draft).verdict for draft in (certain, doubtful)] == ["BLOCK", "WARN"]


def test_a_rule_for_some_readers_only_warns_under_a_context_that_names_others(tools):
    tools.learn("No emoji in client emails", speaker="user")
    contexts = {"client email": "BLOCK", "email": "BLOCK", "internal email": "WARN"}
    assert {each: check_draft(tools.call, "Done 🎉", context=each).verdict for each in contexts} == contexts


@pytest.mark.parametrize(
    ("rule", "where", "draft", "mended"),
    [
        (
            "Indent with tabs",
            "a.py",
            "if a:\n  # one\n  if b:\n    # two\n    c\n",
            "if a:\n\t# one\n\tif b:\n\t\t# two\n\t\tc\n",
        ),
        (
            "Write SQL keywords in uppercase",
            "a.sql",
            "insert into t (key) values (case when a then 0 end) on conflict do nothing; alter table t add column b",
            "INSERT INTO t (key) VALUES (CASE WHEN a THEN 0 END) ON CONFLICT DO NOTHING; ALTER TABLE t ADD COLUMN b",
        ),
        (
            "Indent with tabs",
            "a.tsx",
            "function f() {\n  /*\n   * a\n   */\n  switch (a) {\n    case 1:\n      g(1,\n         2);\n  }\n"
            "  return (\n    <a>\n      <b />\n    </a>\n  );\n}\n",
            "function f() {\n\t/*\n\t * a\n\t */\n\tswitch (a) {\n\t\tcase 1:\n\t\t\tg(1,\n\t\t\t   2);\n\t}\n"
            "\treturn (\n\t\t<a>\n\t\t\t<b />\n\t\t</a>\n\t);\n}\n",
        ),
        (
            "Wrap commit bodies at 20 characters",
            "commit",
            "Add it\n\nIt used to fail on one\nline of the file.\n\n1. Replace the retry loop\n2. Go\nFixes #1",
            "Add it\n\nIt used to fail on\none line of the\nfile.\n\n1. Replace the retry\n   loop\n2. Go\nFixes #1",
        ),
        ("No exclamation marks", "a.md", "### [Become a sponsor!](a.md)", "### [Become a sponsor](a.md)"),
        ("Write colour, not color", "prose", "The colors are colored.", "The colours are coloured."),
        ("No emoji", "a.md", "## Go 🎉\n\n## Up 🎉\n\n[a](#go-)", "## Go 🎉\n\n## Up\n\n[a](#go-)"),
    ],
)
def test_a_fix_takes_along_what_belongs_to_it(tools, rule, where, draft, mended):
    check = checker(tools, rule, where)
    assert with_fixes(draft, check(draft), check).text == mended
