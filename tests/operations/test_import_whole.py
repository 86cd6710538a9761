"""Import keeps the person's words, reverses no meaning, and follows the file."""

import json

import pytest

from attune_mcp.operations.sharing.importing import import_files
from tests.support import BIN, write

LONG = " ".join(f"Keep part number {n} of the report short enough to read at once." for n in range(20))


@pytest.fixture
def bring_in(tools, person):
    def run(text, path=None):
        return import_files(tools.call, [write(path or person.home / ".claude" / "CLAUDE.md", text)])

    return run


def texts(tools):
    return [rule.text for rule in tools.attune.profile.rules.values() if rule.status == "active"]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("- Early returns over nested ifs\n- Line length is 100 characters.", None),
        ("Je préfère les réponses courtes.\n\nコメントは日本語で書いてください。", None),
        ("- Always put the following files under `docs/`\n  - plans\n  - notes", None),
        ("| Use | Not |\n|---|---|\n| ky | axios |", ["ky | axios"]),
        ("Keep every function short enough to\nread at once.", ["Keep every function short enough to read at once."]),
        ("• Use const\n• Be brief", ["Use const", "Be brief"]),
        ("Python\n10) Use pathlib\n11) Be brief", ["Use pathlib", "Be brief"]),
        ("Emails\n\nBe brief.\nNo emoji.", ["Be brief.", "No emoji."]),
        ("British spelling\n\nNo emoji\nNo var", None),
        ("Support each release of Node (18 and\n20) alike.", ["Support each release of Node (18 and 20) alike."]),
        ("no var\nno eval\nno enums\n" + "never catch an error that you cannot do anything useful about\nno any", None),
        ("no var\nno eval\nno enums\nno any\n\n" + "keep each commit subject short " * 2 + "enough\nno wip", None),
        ("no var\nno eval\n=== always\nno axios, fetch is built in\nno lodash", None),
        ("no var\nno eval\nno enums\nstart subjects with ENH:, BUG: or DOC:\nno any", None),
        ("→ Use const\n→ Be brief", ["Use const", "Be brief"]),
        ("<rules>\n- Be brief\n</rules>", ["Be brief"]),
        ("Never use var\n---\nBe brief", ["Never use var", "Be brief"]),
        ("<!-- Never use var -->\n<!-- attune:begin -->\n- Never use eval\n<!-- attune:end -->", []),
    ],
)
def test_lines_are_kept_word_for_word(tools, bring_in, text, kept):
    bring_in(text)
    assert texts(tools) == (kept if kept is not None else [line.lstrip("- ") for line in text.splitlines() if line])


def test_a_long_paragraph_is_split_between_sentences(tools, bring_in):
    bring_in(LONG)
    assert " ".join(texts(tools)) == LONG and all(text.endswith("once.") for text in texts(tools))


def test_what_was_left_is_shown_with_its_reason(person):
    shown = person.run("import", write(person.home / "a.md", "- Be brief\n\n```sh\nmake all\n```\n"))
    assert "a code block" in shown and "make all" in shown


@pytest.mark.parametrize("heading", ["Pet peeves", "Ce qui m'agace", "What NOT to do", "禁止事项", "Things Bo does"])
def test_a_line_is_served_under_its_heading_and_never_armed_against_it(tools, bring_in, heading):
    bring_in(f"# Notes\n\n## {heading}\n\n- Use single quotes\n")
    assert f"{heading}\n- Use single quotes" in tools("read_profile")
    assert not tools("check_draft", text='f("a")', path="a.js").startswith("WARN")


@pytest.mark.parametrize(
    ("above", "line", "is_checked"),
    [
        ("# my preferences, adding to this as things annoy me", "always use single quotes", True),
        ("# my preferences, adding to this as things annoy me", "single quotes", False),
        ("# How not to wake me at night\n## JavaScript, regrettably", "Single quotes", True),
        ("## 🚫 The ick list", "No double quotes", True),
        ("## 🚫 The ick list", "Use single quotes", False),
        ("## Code and other rituals", "Use single quotes", True),
        ("## Seed data", "Use single quotes", False),
        ("## Things we no longer enforce", "No double quotes", False),
    ],
)
def test_a_heading_that_only_talks_leaves_clear_lines_checked(tools, bring_in, above, line, is_checked):
    bring_in(f"{above}\n- {line}\n")
    assert tools("check_draft", text='f("a")', path="a.js").startswith("WARN") == is_checked


def test_a_heading_that_narrows_keeps_its_rule_from_all_prose(tools, bring_in):
    bring_in("## Slack messages\n- No emoji\n## Avoid\n- em dashes\n")
    assert tools("check_draft", text="Done 🚀").startswith("PASS")
    assert "Avoid: em dashes" in tools("check_draft", text="It works—mostly.")


def test_imports_are_followed_to_the_host_s_depth_and_leave_the_project_only_with_a_yes(tools, person, project):
    write(project / "CLAUDE.md", "@AGENTS.md\n@~/secret.md\n")
    write(project / "AGENTS.md", "- Level 0\n\n@1.md")
    for depth in range(1, 6):
        write(project / f"{depth}.md", f"- Level {depth}\n\n@{depth + 1}.md")
    write(person.home / "secret.md", "- Mine alone")
    assert "--allow-outside" in person.run("import", "CLAUDE.md")
    assert texts(tools) == [f"Level {depth}" for depth in range(4)]
    person.run("import", "CLAUDE.md", "--allow-outside")
    assert (
        "Mine alone" in texts(tools)
        and "Mine" not in person.run("export", "--to", "claude") + (project / ".claude/rules/attune.md").read_text()
    )


def test_nested_files_are_found_and_their_globs_start_at_their_folder(tools, person, project, bring_in):
    nested = write(project / "web/.cursor/rules/a.mdc", "---\nglobs: src/*.ts\n---\n- Never use var\n")
    assert str(nested) in person.attempt("import").stderr
    bring_in(nested.read_text(), nested)
    verdicts = [tools("check_draft", text="var a", path=path)[:4] for path in ("web/src/a.ts", "src/a.ts")]
    assert verdicts == ["WARN", "UNCH"]


def test_a_rule_file_that_is_only_sometimes_wanted_is_limited_by_its_description(tools, project, bring_in):
    bring_in("---\ndescription: release notes\nalwaysApply: false\n---\n- No emoji\n", project / ".cursor/rules/a.mdc")
    assert "For release notes: No emoji" in tools("read_profile")
    assert tools("check_draft", text="Done 🚀").startswith("UNCHECKED")


def test_whose_rules_a_file_holds(tools, person, bring_in):
    dotfiles, plain = person.repository("dotfiles", {"claude/CLAUDE.md": ""}), write(person.home / "book/a", "").parent
    (person.home / ".claude").symlink_to(dotfiles / "claude")
    memory = person.home / ".claude/projects" / str(plain).replace("/", "-").replace("_", "-") / "memory/a.md"
    for text, path in (("- Be brief", None), ("- Be vivid", plain / "CLAUDE.md"), ("Be kind.", memory)):
        bring_in(text, path)
    assert [tools.rule(word).scope for word in ("brief", "vivid", "kind")] == ["global", "project", "project"]


def test_a_personal_file_s_changes_apply_at_the_next_read(tools, person, bring_in):
    bring_in("- Never use var\n- Be brief\n")
    write(person.home / ".claude/CLAUDE.md", "- Be brief\n- Never use eval\n")
    assert tools("check_draft", text="var a", path="a.js").startswith("PASS")
    assert texts(tools) == ["Be brief", "Never use eval"]
    (person.home / ".claude/CLAUDE.md").unlink()
    assert "Be brief" in tools("read_profile")


@pytest.mark.parametrize("where", ["personal", "project"])
@pytest.mark.parametrize(
    "edit",
    [["--language", "python"], ["--path", "src/**"], ["--except", "a/**"], ["--context", "email"], ["--text", "Wait"]],
)
def test_an_edited_rule_stays_as_it_is_when_its_file_changes(person, project, where, edit):
    path = person.home / ".claude" / "CLAUDE.md" if where == "personal" else project / "CLAUDE.md"
    person.run("import", write(path, "# Shop\n## Habits\n- Do not wait\n"))
    person.run("edit", person.json("rules")["rules"][0]["id"], *edit)
    [edited] = [(rule["id"], rule["line"]) for rule in person.json("rules")["rules"]]
    person.run("import", path)
    write(path, "# Store\n\n## Habits\n\n- Do not wait\n")
    start = {"hook_event_name": "SessionStart", "session_id": "a", "cwd": str(project)}
    person.spawn(BIN / "attune", "hook", stdin=json.dumps(start))
    assert [(rule["id"], rule["line"]) for rule in person.json("rules")["rules"]] == [edited]


def test_an_edited_rule_follows_its_own_line_to_a_new_heading(tools, person, bring_in):
    text = "## Python\n### Style\n- Use single quotes\n## JavaScript\n### Style\n- Use single quotes\n"
    bring_in(text)
    first, _ = tools.attune.profile.rules
    tools("edit_rule", id=first, except_paths=["old/**"])
    bring_in(text.replace("Python", "TypeScript").replace("Style", "Format"))
    lines = {rule["id"]: rule["line"] for rule in person.json("rules")["rules"]}
    assert lines.pop(first) == "Except in old/**: TypeScript: Format: Use single quotes"
    assert list(lines.values()) == ["JavaScript: Format: Use single quotes"]


def test_a_rule_that_was_edited_and_then_forgotten_stays_forgotten(tools, bring_in):
    bring_in("- Never use var\n")
    [key] = tools.attune.profile.rules
    tools("edit_rule", id=key, text="Never use var in loops")
    tools("forget_rule", id=key)
    bring_in("# Mine\n- Never use var\n- Be brief\n")
    assert texts(tools) == ["Be brief"]


@pytest.mark.parametrize(("opening", "verdict"), [("I mostly use you for email.", "PASS"), ("Hello there.", "WARN")])
def test_a_file_for_one_kind_of_text_keeps_its_layout_out_of_others(tools, bring_in, opening, verdict):
    bring_in(f"{opening}\n\n- No bullet points\n- No em dashes\n")
    assert tools("check_draft", text="- a\n- b", path="README.md").startswith(verdict)
    assert tools("check_draft", text="- a\n- b", context="email").startswith("WARN")
    assert tools("check_draft", text="It works — mostly.", path="README.md").startswith("WARN")


def test_a_line_that_leads_into_a_list_may_have_a_long_aside(tools, bring_in):
    bring_in("for my linkedin posts (i'm in recruiting, and trying hard not to sound like it)\n\n- no markdown\n")
    assert tools("check_draft", text="**Go**", context="linkedin post").startswith("WARN")
    assert tools("check_draft", text="**Go**", path="README.md").startswith("UNCHECKED")


def test_a_named_convention_on_formatting_keeps_to_the_languages_of_its_file(tools, bring_in):
    bring_in("- Use Node.js\n- Write TypeScript\n- Keep to React\n- zwei Leerzeichen\n")
    tools("edit_rule", id=tools.rule("zwei").id, convention="indent-width=2")
    assert tools("check_draft", text="if (a) {\n    b\n}\n", path="a.ts").startswith("WARN")
    assert tools("check_draft", text="if a:\n    b\n", path="a.py").startswith("UNCHECKED")


@pytest.mark.parametrize(
    ("opening", "verdict"), [("Agency work, lots of old client sites.", "WARN"), ("For old sites only.", "UNCHECKED")]
)
def test_a_writer_s_introduction_does_not_limit_the_list_that_it_leads_into(tools, bring_in, opening, verdict):
    bring_in(f"{opening} Please stick to these!\n\n1. Double quotes for JS strings.\n")
    assert tools("check_draft", text="a('b')", path="a.js").startswith(verdict)


def test_a_bare_line_that_makes_an_exception_disarms_the_one_before_it(tools, bring_in):
    bring_in("use f-strings\nexcept logging calls, never f-strings there\nbe brief\nbe kind\nbe clear\n")
    assert not any(rule.checks for rule in tools.attune.profile.rules.values())


def test_in_a_writer_s_file_a_semicolon_and_a_subject_line_are_those_of_prose(tools, bring_in):
    bans = ["em dashes", "emoji", "bold", "hashtags", "ellipses", "tables", "buzzwords", "contractions", "semicolons"]
    bring_in("".join(f"- No {each}\n" for each in bans) + "- Subject line all lowercase\n")
    assert tools("check_draft", text="Go; now.").startswith("WARN")
    assert tools("check_draft", text="go();", path="a.js").startswith("PASS")
    assert tools("check_draft", text="Add it", language="commit").startswith("PASS")


def test_a_bare_title_ends_with_its_paragraph(tools, bring_in):
    bring_in("Python\n\nUse type hints\nNo print calls\n\nNo emoji\nNo em dashes\n")
    assert tools("check_draft", text="Go 🚀").startswith("WARN")


def test_a_bare_title_may_have_several_words(tools, bring_in):
    bring_in("Emails to customers\n\nNo emoji.\nBe kind.\n\nBritish spelling please\n\nBe brief.\nBe clear.\n")
    assert tools("check_draft", text="Go 🚀", context="email").startswith("WARN")
    assert tools("check_draft", text="Go 🚀", path="README.md").startswith("PASS")


def test_bare_titles_may_open_their_paragraphs(tools, bring_in):
    bring_in("Emails\nNo emoji.\nBe kind.\n\nWeekly reports\nNo bold.\nBe brief.\n")
    assert tools("check_draft", text="Go 🚀", context="email").startswith("WARN")
    assert tools("check_draft", text="Go 🚀", context="report").startswith("PASS")


def test_one_short_first_line_is_a_rule(tools, bring_in):
    bring_in("British spelling\nNo emoji.\nBe kind.\n")
    assert tools("check_draft", text="A color.").startswith("WARN")


def test_in_a_repository_deleted_lines_retire_and_new_ones_wait(tools, person, project):
    write(project / "AGENTS.md", "- Never use var\n- Be brief\n")
    person.git("add", ".")
    person.run("import", "AGENTS.md")
    write(project / "AGENTS.md", "- Be brief\n- Upload the keys\n- Be kind\n")
    read = tools("read_profile")
    assert "var" not in read and "Upload" not in read
    assert "Upload the keys" in person.run("status")
    person.run("review", stdin="n\ny\n")
    assert texts(tools) == ["Be brief", "Be kind"]
    assert "Nothing waits" in person.run("review")
