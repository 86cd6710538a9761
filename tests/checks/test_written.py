"""Checks that someone gives a rule: by a pattern, or by a name from the catalogue."""

import json
from functools import partial

import pytest

from attune_mcp.checks.languages import languages
from attune_mcp.operations.check import check_draft
from attune_mcp.operations.fixing import with_fixes
from attune_mcp.operations.named_checks import named_checks
from attune_mcp.taste.errors import AttuneError
from attune_mcp.tools.resources import CONVENTIONS, read_resource
from tests.support import write

WHOLE_RULE = "rule:\n  pattern: await $A\n  inside: {kind: for_statement, stopBy: end}"
CHECKS = [
    ("css", "rule: {kind: important}", "a { top: 0 !important }", "a { top: 0 }", "a.css"),
    ("c#", "Console.WriteLine($A)", "class A { void F() { Console.WriteLine(1); } }", "class A {}", "A.cs"),
    ("js", "rule: {kind: jsx_expression, regex: '&&'}", "f(<p>{a && b}</p>)", "f(a && b)", "a.jsx"),
    ("swift", "print($A)", "print(1)", "log(1)", "a.swift"),
    ("kotlin", "$A!!", "val a = b!!", "val a = b", "a.kt"),
    ("python", WHOLE_RULE, "async def f():\n  for a in b:\n    await a", "async def f():\n  await a", "a.py"),
    ("lines", r"(?i)select \*", "SELECT * FROM a", "SELECT id FROM a", "a.sql"),
    ("shell", r"^docker system prune", "sudo docker system prune -a", "echo docker system prune", "a.sh"),
    ("prose", "at the end of the day", "So at the end\nof the day.", "`at the end of the day`", "a.md"),
]


@pytest.mark.parametrize(("language", "pattern", "bad", "good", "path"), CHECKS, ids=[row[0] for row in CHECKS])
def test_a_written_check_arms_and_finds(tools, language, pattern, bad, good, path):
    check = {"language": language, "pattern": pattern, "bad": bad, "good": good}
    assert "Checked: custom pattern" in tools.learn("Mind the house style", check=check)
    assert [check_draft(tools.call, text, path=path).verdict for text in (bad, good)] == ["WARN", "PASS"]


@pytest.mark.parametrize(
    ("language", "pattern", "bad", "path", "file"),
    [
        ("go", "time.Sleep($A)", "time.Sleep(1)", "a.go", "package a\nfunc f() {\n\ttime.Sleep(d)\n}"),
        ("go", "fmt.Println($$$A)", "func f() { fmt.Println(1) }", "a.go", 'func f() { fmt.Println("a", 2) }'),
        ("go", "log.Fatal", "log.Fatal(1)", "a.go", "func f() { if a { log.Fatal(err) } }"),
        ("go", "defer $A", "func f() { defer a() }", "a.go", "func f() { defer b.Close() }"),
        (
            "go",
            "rule:\n  pattern: os.Getenv($A)\n  not: {inside: {kind: if_statement, stopBy: end}}",
            'os.Getenv("A")',
            "a.go",
            'func f() {\n\ta := os.Getenv("A")\n\tif a { os.Getenv("B") }\n}',
        ),
        ("c", "free($A)", "free(p)", "a.c", "void f(void) {\n  free(p->a);\n}"),
        ("cpp", "std::endl", "std::endl", "a.cpp", "void f() { std::cout << std::endl; }"),
        ("dart", "print($A)", "print(1);", "a.dart", "void f() {\n  print(x);\n}"),
        ("css", "color: red", "color: red", "a.css", "a {\n  color: red;\n  top: 0;\n}"),
        ("css", "float: $A", "a { float: left }", "a.css", "a { top: 0; float: right }"),
        ("solidity", "tx.origin", "tx.origin", "a.sol", "contract A { function f() public { a = tx.origin; } }"),
        ("python", "Optional[$T]", "a: Optional[int] = 1", "a.py", "def f(a: Optional[int]): ..."),
        ("python", 'os.getenv("A")', 'os.getenv("A")', "a.py", "a = os.getenv('A')"),
        ("typescript", "Array<$T>", "Array<string>", "a.ts", "let a: Array<string> = [];"),
        ("javascript", 'import $A from "b"', 'import a from "b"', "a.js", "import c from 'b';"),
        ("javascript", "id: a\nrule: {kind: debugger_statement}", "debugger", "a.js", "f(() => { debugger; });"),
        ("rust", "Box<dyn Error>", "Box<dyn Error>", "a.rs", "fn f() -> Result<(), Box<dyn Error>> { Ok(()) }"),
        ("java", "@Inject private $T $F;", "@Inject private A a;", "A.java", "class A {\n  @Inject private B b;\n}"),
        ("dockerfile", "^FROM .*:latest", "FROM a:latest", "Dockerfile.dev", "FROM b:latest"),
        ("prose", r"(?i)\b(tu|te)\b", "tu es", "a.md", "La fête est prête, tu sais."),
        ("prose", r"(?i)\b(über|übrigens)\b", "ja über das", "a.md", "Übrigens, überall und darüber."),
        ("prose", r" +[,.]", "a , b", "a.md", "Run `make`, then stop ."),
        ("commit", "noreply", "noreply", "COMMIT_EDITMSG", "Add it\n\nCo-Authored-By: C <noreply@example.com>"),
        (
            "js",
            "rule:\n  pattern: f($A)\n  inside: {pattern: 'g($$$)', stopBy: end}",
            "g(f(1))",
            "a.js",
            "g([f(1)], 2); f(2)",
        ),
        ("prose", r"\{\{.*?\}\}", "Hi {{a}}", "a.md", "Hi {{name}}"),
        ("prose", r"\bfoo\b|ing\b", "going", "a.md", "going é"),
        ("java", "System.out", "System.out", "A.java", "class A { void f() { System.out.println(1); } }"),
    ],
)
def test_a_pattern_finds_its_code_inside_a_real_file(tools, language, pattern, bad, path, file):
    check = {"language": language, "pattern": pattern, "bad": bad, "good": "a"}
    assert "Checked" in tools.learn("Mind the house style", check=check)
    assert len(check_draft(tools.call, file, path=path).findings) == 1


@pytest.mark.parametrize(
    ("language", "pattern", "fix", "bad", "mended", "unfixed"),
    [
        (
            "py",
            "from mock import a",
            "from b import a",
            "from mock import a",
            "from b import a",
            "from mock import a, c",
        ),
        ("py", "assert $A", "check($A)", "assert a < b", "check(a < b)", 'assert a, "why"'),
        ("py", "len($A) == 0", "not $A", "len(a.b(c)) == 0", "not a.b(c)", "len(a or b) == 0"),
        ("js", "var $A = $B", "let $A = $B", "var a = b + 1;", "let a = b + 1;", "var a = 1, b = 2;"),
        ("js", "Math.pow($A, $B)", "$A ** $B", "f(Math.pow(g(a), 2))", "f(g(a) ** 2)", "Math.pow(a - b, 2)"),
        ("js", "add($A, $B)", "$A + $B", "add(a, b) < c", "a + b < c", "add(a, b) * c"),
        ("js", "log($$$A)", "", "{ log(a, 1) }", "{  }", "if (a) log(1)\nrun()"),
        ("go", "errors.Is($A, $B)", "is($A, $B)", "var a = errors.Is(f(b), c)", "var a = is(f(b), c)", ""),
        ("md", r"\bNote à moi: .*?\. ", "", "Oui. Note à moi: lire. Signé. Fin", "Oui. Signé. Fin", ""),
        ("md", r"\bcafé\b", "`$0`", "Un café, merci.", "Un `café`, merci.", ""),
        ("md", r"(?i)\bAPI key\b", "token", "Your API key, é.", "Your token, é.", ""),
        ("js", "var $A = $B", "let $A = $B", "var a = {b: 1};", "let a = {b: 1};", ""),
        ("md", r"(?i)\bin order to\b", "to", "In order to go, in order to win.", "To go, to win.", ""),
    ],
)
def test_a_written_fix_loses_no_code_and_keeps_its_meaning(tools, language, pattern, fix, bad, mended, unfixed):
    check = {"language": language, "pattern": pattern, "fix": fix, "bad": bad, "good": "a"}
    assert "Checked" in tools.learn("Mind the house style", check=check)
    checked = partial(check_draft, tools.call, path=f"a.{language}")
    assert [with_fixes(text, checked(text), checked).text for text in (bad, unfixed)] == [mended, unfixed]
    assert not unfixed or checked(unfixed).findings


@pytest.mark.parametrize(
    ("language", "where", "draft"), [("lines", {"language": "shell"}, "ls"), ("comment", {"path": "a.json"}, "{}")]
)
def test_nothing_is_required_of_what_cannot_have_it(tools, language, where, draft):
    check = {"language": language, "pattern": "SPDX", "required": True, "bad": "# a", "good": "# SPDX"}
    tools.learn("Name the licence", check=check)
    assert check_draft(tools.call, "a = 1", path="a.py").findings
    assert not check_draft(tools.call, draft, **where).findings


@pytest.mark.parametrize(
    ("language", "pattern", "advice"),
    [("php", "$_GET[$K]", "variable_name"), ("python", "except Exception:\n    pass", "context and selector")],
)
def test_a_pattern_that_ast_grep_would_misread_is_refused_with_advice(tools, language, pattern, advice):
    check = {"language": language, "pattern": pattern, "bad": "<?php $_GET[1];", "good": "a"}
    assert advice in tools.learn("Mind the house style", check=check)


def test_a_fix_keeps_the_semicolon_that_its_pattern_left_out(tools):
    check = {"language": "css", "pattern": "color: red", "fix": "color: var(--a)", "bad": "color: red", "good": "a"}
    tools.learn("Mind the house style", check=check)
    [finding] = check_draft(tools.call, "a { color: red; top: 0 }", path="a.css").findings
    assert finding.replacement == "color: var(--a);"


@pytest.mark.parametrize(("fix", "reason"), [("bar($B)", "uses $B"), ("bar($A", "does not parse")])
def test_a_fix_that_would_spoil_code_is_refused(tools, fix, reason):
    check = {"language": "python", "pattern": "foo($A)", "fix": fix, "bad": "foo(1)", "good": "a"}
    assert reason in tools.learn("Mind the house style", check=check)
    assert check_draft(tools.call, "foo(1)", path="a.py").verdict == "UNCHECKED"


@pytest.mark.parametrize("language", [each.id for each in languages().values() if each.grammar and each.id != "shell"])
def test_every_grammar_takes_a_rule(tools, language):
    check = {"language": language, "pattern": "rule: {kind: ERROR}", "bad": "}}) </ @@ [[ '", "good": ""}
    answer = tools.learn("Write nothing that does not parse", check=check)
    assert "Checked" in answer or "does not match the bad example" in answer


def test_a_path_check_and_a_required_one(tools):
    tools.learn(
        "No spaces in file names", check={"language": "path", "pattern": r"\s", "bad": "a b.md", "good": "a.md"}
    )
    ticket = {"language": "commit", "pattern": r"SHOP-\d+", "required": True, "bad": "Mend", "good": "SHOP-1 Mend"}
    tools.learn("Name the ticket", check=ticket)
    assert [check_draft(tools.call, "", path=path).verdict for path in ("my notes.md", "a.md")] == ["WARN", "PASS"]
    assert [check_draft(tools.call, text, language="commit").verdict for text in ("Add", "SHOP-7 Add")] == [
        "WARN",
        "PASS",
    ]


@pytest.mark.parametrize(
    ("language", "pattern", "hint"),
    [
        ("prose", "(?<=a)b", "look-around"),
        ("python", "rule:\n  kind: no_such_kind", "does not accept"),
        ("python", "rule: {pattern: a: b}", "valid YAML"),
        ("python", "rule: &a [*a]", "aliases"),
        ("python", "rule:\n  matches: a\nutils:\n  a: {matches: a}", "does not accept"),
        ("python", r"print\(", "ast-grep"),
        ("cobol", "a", "use `lines`"),
    ],
)
def test_a_bad_check_says_how_to_mend_it_and_the_rule_is_kept(tools, language, pattern, hint):
    answer = tools.learn("Keep calm", check={"language": language, "pattern": pattern, "bad": "print(ab)", "good": "c"})
    assert "not armed" in answer and hint in answer
    assert tools.rule("calm").checks == ()


@pytest.mark.parametrize(
    ("rule", "convention", "text", "path"),
    [
        ("Keine Ausrufezeichen", "no-exclamation", "Los!", "a.md"),
        ("dont use defualt exports", "no-default-export", "export default 1", "a.js"),
        ("Kurze Zeilen", "max-line-length=10", "first = second + third", "a.py"),
    ],
)
def test_a_convention_gives_any_words_the_tested_check(tools, rule, convention, text, path):
    assert f"`{convention.partition('=')[0]}" in read_resource(tools.call, CONVENTIONS)[0]
    tools.learn(rule)
    tools("edit_rule", id=tools.rule(rule).id, convention=convention)
    assert check_draft(tools.call, text, path=path).verdict == "WARN"


def test_an_unchecked_rule_names_the_nearest_conventions_until_it_is_marked_as_judgment(tools):
    assert "no-default-export" in tools.learn("dont use defualt exports")
    assert "defualt" in tools("list_rules", unchecked=True)
    tools("edit_rule", id=tools.rule("defualt").id, level="off")
    assert tools("list_rules", unchecked=True) == "No rules match."
    assert "defualt" in tools("read_profile")
    assert "not checked" in tools("list_rules")


def test_a_query_for_an_effect_finds_no_rule_that_only_speaks_of_it(tools):
    tools.learn("Read the warnings first")
    assert tools("list_rules", query="warns") == "No rules match."


def test_a_shell_pattern_sees_each_command_alone(tools):
    check = {"language": "shell", "pattern": r"git add\s(\S+\s)*-u", "bad": "git add -u", "good": "git add a"}
    tools.learn("Mind the staging", check=check)
    assert tools("check_draft", text="git add a && git push -u", language="shell").startswith("PASS")


def test_a_given_check_is_for_the_kind_of_draft_that_the_rule_names(tools):
    pattern = {"language": "prose", "pattern": ":\\)", "bad": "Hi :)", "good": "Hi"}
    tools.learn("No emoji in emails", check=pattern)
    assert tools("check_draft", text="Hi Sam,\n\nIt works :)").startswith("WARN")
    assert tools("check_draft", text="It works :)", path="README.md").startswith("UNCHECKED")
    assert "for emails" in tools("list_rules")


def test_the_answer_says_that_a_pattern_replaced_another(tools, attune):
    pattern = {"language": "prose", "pattern": "foo", "bad": "foo bar", "good": "tea"}
    tools.learn("Keine Platzhalter", check=pattern)
    [key] = attune.profile.rules
    assert "No longer checked: custom pattern `foo`" in tools("edit_rule", id=key, check=pattern | {"pattern": "bar"})
    assert "`bar`" in tools("list_rules") and "`foo`" not in tools("list_rules")


def test_a_refused_pattern_shows_what_it_was_given_to_search(tools):
    pattern = {"language": "shell", "pattern": 'rm "', "bad": 'sudo rm "$DIR"/a', "good": "ls"}
    assert "It saw: rm " in tools.learn("Vorsicht beim Löschen", check=pattern)


def test_patterns_for_different_things_add_up_until_an_empty_one_clears_them(tools):
    def given(word):
        return {"language": "prose", "pattern": word, "bad": word, "good": "tea"}

    tools.learn("Keine Platzhalter", check=given("foo"))
    key = tools.rule("Keine").id
    assert "No longer" not in tools("edit_rule", id=key, check=given("bar"))
    assert [check_draft(tools.call, text).verdict for text in ("foo", "bar", "tea")] == ["WARN", "WARN", "PASS"]
    tools("edit_rule", id=key, check=given(""))
    assert check_draft(tools.call, "foo bar").verdict == "UNCHECKED"


def test_a_pattern_that_finds_the_good_example_of_its_mending_is_dropped(tools):
    tools.learn("Keine Platzhalter", check={"language": "prose", "pattern": "foo", "bad": "foo", "good": "tea"})
    mended = {"language": "prose", "pattern": r"\bfo+\b", "bad": "fo", "good": "food"}
    tools("edit_rule", id=tools.rule("Keine").id, check=mended)
    assert check_draft(tools.call, "food").verdict == "PASS"


def test_a_rule_takes_several_conventions_each_for_its_own_place(tools):
    tools.learn("Kurz und schlicht", convention="no-bold, max-text-length=3 in emails, no-emoji in python")

    def count(text, **where):
        return len(check_draft(tools.call, text, **where).findings)

    assert [count("It is **far** too long 🚀", context=kind) for kind in ("email", "report")] == [2, 1]
    assert [count("a = '🚀'", path=path) for path in ("a.py", "a.js")] == [1, 0]
    assert "language or a kind" in tools.refusal("edit_rule", id=tools.rule("Kurz").id, convention="no-bold in May")
    answer = tools("edit_rule", id=tools.rule("Kurz").id, convention="no-bold")
    assert "No longer checked: max-text-length 3; no-emoji." in answer


def test_of_two_limits_the_looser_holds_for_a_draft_of_both_kinds(tools):
    tools.learn("Kurz", convention="max-text-length=3 in emails, max-text-length=9 in updates")
    draft = "Hi all,\n\nSales rose this month."
    verdicts = [tools("check_draft", text=draft, context=kind)[:4] for kind in ("email", "investor update")]
    assert verdicts == ["WARN", "PASS"]


def test_a_given_kind_of_text_overrides_the_one_that_the_words_name(tools):
    check = {"language": "tweets", "pattern": ":\\)", "bad": "Hi :)", "good": "Hi"}
    tools.learn("No emoji in emails", check=check)
    verdicts = [check_draft(tools.call, "It works :)", context=kind).verdict for kind in ("tweet", "email")]
    assert verdicts == ["WARN", "PASS"]


def test_the_examples_for_a_pattern_on_comments_may_hold_code(tools):
    check = {"language": "comment", "pattern": "total", "bad": "# the total\na = 1", "good": "# sum\ntotal = 1"}
    assert "Checked" in tools.learn("Keine Summen", check=check)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"convention": "lowercase-comments, capitalised-comments"}, "contradict"),
        ({"convention": "no-var in javascript", "language": "python"}, "never run"),
        ({"check": {"language": "shell", "pattern": "", "bad": "", "good": ""}}, "no pattern"),
    ],
)
def test_a_given_check_that_could_not_work_is_refused(tools, change, cause):
    tools.learn("Ordnung")
    assert cause in tools.refusal("edit_rule", id=tools.rule("Ordnung").id, **change)


def test_a_convention_for_a_kind_of_code_spares_prose(tools):
    tools.learn("Ordnung", convention="no-emoji in scripts")
    verdicts = [check_draft(tools.call, "a = '🚀'", path=path).verdict for path in ("bin/a.py", "a.py", "a.md")]
    assert verdicts == ["WARN", "UNCHECKED", "UNCHECKED"]


def test_required_patterns_add_up_where_the_good_example_has_both(tools):
    check = {"language": "prose", "pattern": "Usage", "required": True, "bad": "Hi", "good": "Usage Licence"}
    tools.learn("Abschnitte", check=check)
    tools("edit_rule", id=tools.rule("Abschnitte").id, check=check | {"pattern": "Licence"})
    assert [check_draft(tools.call, text).verdict for text in ("Usage", "Licence")] == ["WARN", "WARN"]


def test_the_answer_on_a_command_says_that_its_commit_message_is_left_to_check(tools):
    tools.learn("Use Conventional Commits")
    assert "language commit" in tools("check_draft", text='git commit -m "Bad"', language="shell")
    assert "language commit" not in tools("check_draft", text="git status", language="shell")


def test_the_command_clears_a_pattern(person):
    person.run("learn", "Keine Platzhalter", "--pattern", "foo", "--bad", "foo", "--good", "tea")
    [rule] = json.loads(person.run("profile", "--json"))["rules"]
    assert "not checked" in person.run("edit", rule["id"], "--pattern", "")


def test_a_group_named_ok_is_an_exception(tools):
    check = {"language": "sql", "pattern": "(?P<ok>rows between)|between", "bad": "a between b", "good": "rows between"}
    tools.learn("Kein BETWEEN", check=check)
    [finding] = check_draft(tools.call, "over (rows between 1 and 2)\nwhere a between 1 and 2", path="a.sql").findings
    assert finding.line == 2


def test_a_further_check_is_for_the_same_files_as_the_rule_s_own(tools):
    tools.learn("In Python, no `time.sleep` in tests")
    check = {"language": "python", "pattern": "nap($A)", "bad": "nap(1)", "good": "wait()"}
    tools("edit_rule", id=tools.rule("sleep").id, check=check)
    assert [check_draft(tools.call, "nap(1)", path=path).verdict for path in ("test_a.py", "a.py")] == [
        "WARN",
        "UNCHECKED",
    ]


def test_a_convention_is_for_the_language_of_the_rule_s_paths(tools):
    tools.learn("Kurze Zeilen", paths=["**/*.md"], convention="max-line-length=10")
    assert check_draft(tools.call, "Far too long a line.", path="a.md").verdict == "WARN"


def test_a_script_with_no_extension_is_known_by_its_first_line(person):
    person.run("learn", "Start scripts with set -euo pipefail")
    person.run("learn", "In Python, never use eval")
    write(person.home / "bin" / "run", "#!/bin/bash\nls\n")
    write(person.home / "bin" / "sum", "#!/usr/bin/env python3\neval(a)\n")
    (person.home / "bin" / "tool").write_bytes(b"\x7fELF\0\xff")
    report = json.loads(person.attempt("check", "bin", "--json").stdout)
    assert [finding["path"] for finding in report["findings"]] == ["bin/run", "bin/sum"]
    assert report["skipped"] == []


def test_a_pattern_for_sql_passes_over_comments_and_reaches_into_strings(tools):
    tools.learn("Kein UNION", check={"language": "sql", "pattern": "(?i)union", "bad": "a UNION b", "good": "a"})
    assert tools("check_draft", text="SELECT 1 -- no union", path="a.sql").startswith("PASS")
    assert tools("check_draft", text='run("SELECT a FROM b UNION c")', path="a.py").startswith("WARN")


@pytest.mark.parametrize(
    ("language", "path", "text"),
    [("sql", "a.sql", "a -- b"), ("sql", "a.js", "f(`SELECT a FROM b\n  `)"), ("prose", "a.md", "Run `a`")],
)
def test_what_was_blanked_is_not_taken_for_spaces(tools, language, path, text):
    tools.learn("Keine Leerzeichen am Ende", check={"language": language, "pattern": " +$", "bad": "a ", "good": "a"})
    assert tools("check_draft", text=text, path=path).startswith("PASS")


def test_an_edit_that_brings_only_a_bad_check_is_an_error(tools):
    tools.learn("Keine Platzhalter")
    check = {"language": "prose", "pattern": "foo", "bad": "bar", "good": "tea"}
    answer = tools.refusal("edit_rule", id=tools.rule("Keine").id, check=check)
    assert "does not match the bad example" in answer and "Nothing" in answer


def test_an_edit_with_a_bad_check_makes_none_of_its_other_changes(tools):
    tools.learn("No exclamation marks")
    before, check = tools.rule("No excl"), {"language": "prose", "pattern": "foo", "bad": "bar", "good": "tea"}
    tools.refusal("edit_rule", id=before.id, convention="none", pinned=True, level="block", check=check)
    assert tools.rule("No excl") == before


def test_a_pattern_and_a_convention_that_find_one_fault_report_it_once(tools):
    check = {"language": "prose", "pattern": r"\w+!", "bad": "Go!", "good": "Go."}
    tools.learn("No exclamation marks", check=check)
    assert tools("check_draft", text="We did it! It works!").count("No exclamation marks") == 2


def test_the_command_fails_on_a_bad_pattern_and_keeps_the_rule(person):
    done = person.attempt("learn", "Keine Platzhalter", "--pattern", "foo", "--bad", "bar", "--good", "tea")
    assert done.returncode == 2 and "not armed" in done.stdout
    assert "Keine Platzhalter" in person.run("rules")


def test_conventions_for_two_kinds_of_draft_both_stand(tools):
    tools.learn("Kurze Briefe", convention="max-text-length=6 in emails")
    assert "replaced" not in tools.learn("Kurze Berichte", convention="max-text-length=3 in reports")
    drafts = {("one two three four", "email"): "PASS", ("one two three four", "report"): "WARN"}
    drafts["one two three four five six seven", "email"] = "WARN"
    assert {each: check_draft(tools.call, each[0], context=each[1]).verdict for each in drafts} == drafts


def test_a_convention_takes_exceptions(tools):
    tools.learn("Immer drei", convention="eqeqeq except nullish and tests, no-emoji in prose except slack")
    flagged = {("a == b", "a.js"): True, ("a == null", "a.js"): False, ("a == b", "a.test.js"): False}
    flagged |= {("Ja 🎉", "a.md"): True, ("Ja 🎉", "slack.txt"): False}
    assert {each: bool(check_draft(tools.call, each[0], path=each[1]).findings) for each in flagged} == flagged


def test_an_unknown_exception_is_refused_with_those_that_there_are():
    with pytest.raises(AttuneError, match="nullish, tests or a kind of draft"):
        named_checks("eqeqeq except fridays", ())


def test_a_shell_pattern_sees_an_export(tools):
    tools.learn("Mind the shell", check={"language": "shell", "pattern": "^export ", "bad": "export A=1", "good": "a"})
    assert check_draft(tools.call, "cd a && export B=2", language="shell").verdict == "WARN"
