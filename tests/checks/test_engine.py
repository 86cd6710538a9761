import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from attune_mcp.checks import engine
from attune_mcp.checks.arming import reader
from attune_mcp.checks.catalogue import conventions
from attune_mcp.checks.languages import in_group
from attune_mcp.formats.drafts import draft_of
from attune_mcp.operations.check import check_draft
from attune_mcp.taste import limits
from attune_mcp.taste.readings import Check
from tests.checks.test_languages import SAMPLES
from tests.support import write

SIDES = [(entry, name) for entry in conventions() for name, side in entry.sides.items() if side.says]
SENTENCES = {entry.sides[name].name: entry.sides[name].says for entry, name in SIDES}
EVERY_CHECK = [Check(entry.id, name, entry.languages, "3" if entry.limit else "") for entry, name in SIDES]


arm = reader().read


def example_of(form, language):
    own = (text for name, text in form.examples.items() if language in in_group(name))
    return next(own, form.example)


def outcome(checks, text, language):
    def in_force(wanted):
        return [("rule", check) for check in checks if wanted in check.languages]

    draft = draft_of("", path=text) if language == "path" else draft_of(text, "file", language)
    return engine.check_draft(draft, in_force, {})


def lines_flagged(tools, text, **options):
    return [finding.line for finding in check_draft(tools.call, text, **options).findings]


def test_the_catalogue_is_broad():
    assert len(conventions()) >= 70


@pytest.mark.parametrize(("entry", "side"), SIDES, ids=[f"{entry.id}-{side}" for entry, side in SIDES])
def test_each_catalogue_example_holds_in_each_of_its_languages(entry, side):
    checks = [check for check in arm(entry.sides[side].says).checks if check.convention == entry.id]
    assert [check.side for check in checks] == [side]
    checks = [replace(check, languages=entry.languages) for check in checks]
    wrong_forms = [entry.sides[form] for form in entry.wrong_forms(side) if not entry.sides[form].means]
    assert wrong_forms
    for language in set(entry.languages) - SAMPLES.keys():
        right = outcome(checks, example_of(entry.sides[side], language), language)
        assert (language, right.breaches, right.caveats) == (language, [], [])
        wrong = list(filter(None, (example_of(form, language) for form in wrong_forms)))
        assert wrong and all(outcome(checks, example, language).breaches for example in wrong), (language, wrong)


# A line that ends in the mark must be flagged, and no other.
MARK = "  <<"
CASES = [
    ("no-panic", "go", 'func f() {\n\tpanic("x")  <<\n\tlog("panic(x)") // panic(y)\n}'),
    ("no-print", "go", 'func f() {\n\tfmt.Println(1)  <<\n\tfmt.Sprintf("%d", 1)\n}'),
    ("no-else-return", "go", "func f() int {\n\tif a {\n\t\treturn 1\n\t} else {  <<\n\t\treturn 2\n\t}\n}"),
    ("max-parameters", "go", "func f(a, b, c int) {}  <<\nfunc g(a, b int) {}"),
    ("no-unwrap", "rust", "fn f() {\n    a()\n        .unwrap();  <<\n    b().unwrap_or(1); // .unwrap()\n}"),
    ("no-broad-except", "python", "try:\n    a()\nexcept (OSError, Exception):  <<\n    b()"),
    ("no-walrus", "python", 'if (a := b()):  <<\n    c = f"{a:=9}"'),
    ("no-nested-comprehensions", "python", "a = [[y for y in x] for x in b]  <<\nc = [x for x in b]"),
    (
        "no-index-keys",
        "tsx",
        "a.map((x, i) => <p key={`r-${i}`} />);  <<\na.map((x, i) => <p key={`${x.id}-${i}`} />);",
    ),
    ("no-step-comments", "sql", "-- Step 1: count  <<\n-- 2. Sort them  <<\n-- 1.5 times the mean\nSELECT 1;"),
    ("no-arrows", "prose", "It goes draft -> review.  <<\nCall `a -> b` first."),
    ("no-unsafe", "rust", 'fn f() {\n    unsafe { a() }  <<\n    b("unsafe {}");\n}'),
    (
        "no-empty-catch",
        "java",
        "class A { void f() {\ntry { a(); } catch (E e) {}  <<\ntry {} catch (E e) { b(); }\n}}",
    ),
    ("no-wildcard-import", "java", "import a.*;  <<\nimport a.B;\nclass A { int n = 2 * 3; }"),
    ("curly", "java", "class A { void f() {\nif (a) b();  <<\nif (a) { b(); } else if (c) { d(); }\n}}"),
    ("no-inline-style", "jsx", "const a = <p style={s} />;  <<\nconst b = <p>style</p>;\nconst c = { style: 1 };"),
    ("single-quotes", "tsx", 'const a = <p id="x">"so"</p>;\nconst b = <p id={"x"} />;  <<\nconst c = "it\'s";'),
    ("double-quotes", "js", "a('it\\'s');  <<\na('say \"so\"');"),
    ("prefer-interface", "ts", "type A<  <<\n  T,\n> = { a: T };\ntype B = A<1> | {};"),
    ("oxford-comma", "markdown", "It covers design, testing and release.  <<\nIt is fast, small and useful.  <<"),
    ("no-explicit-any", "ts", "const a = <any>b;  <<\nconst any = 'any'; // any"),
    ("no-var", "js", "// var a\nconst b = 'var c', d = `var e`;\nfor (var k in b) {}  <<"),
    ("no-var", "ts", "declare global {\n  var a: number;\n}\nvar b = 1;  <<"),
    ("no-console", "js", "a('console.log(1)');\nb(`${console.log(1)}`);  <<\nc(/console.log/);"),
    ("eqeqeq", "js", "a(\n  1\n) == b;  <<\nc === '=='; // =="),
    ("prefer-const", "js", "let a = 1;  <<\nlet b = 1;\n{ let a = 2; a++; }\n[b] = c;"),
    ("no-require", "ts", "import a = require('a');  <<\nconst b = require('b');  <<\nc.require('d');"),
    ("no-eval", "js", "window.eval(a);  <<\nmodel.eval();\nevaluate(a);"),
    ("no-ts-ignore", "ts", f"/{'*' * 80}/\n{'/' * 80}\n// @ts-ignore  <<\na('@ts-ignore');"),
    ("js-no-semicolons", "js", "a();  <<\nb();\n[1].map(c)\n;(d)()\nfor (let i = 0;\n  i < 1;\n  i++) {}"),
    ("js-semicolons", "ts", "abstract class A {\n  abstract f(): void  <<\n  b = 1;\n}\nexport function g() {}"),
    ("explicit-return-type", "ts", "const f = (\n  a,\n) => a;  <<\nfunction g(): F { if (a) { return () => 1; } }"),
    ("no-print", "python", '"""print(1)"""\n# print(2)\nprint("é")  <<\npage.print()'),
    ("require-type-hints", "python", "class A:\n    def f(me) -> None: ...\ndef g(me) -> None: ...  <<"),
    ("require-docstring", "python", '__all__ = ["f"]\ndef f(): ...  <<\ndef g(): ...'),
    ("max-line-length", "python", "a = b  # type: ignore[assignment]\nfirst = second + third  <<"),
    ("no-var", "markdown", "Never var a = 1.\n\n```js\nlet a;\nvar b;  <<\n```\n\n```\nvar c;\n```"),
    ("no-print", "markdown", "- Step\n\n  ~~~py\n  print(1)  <<\n  ~~~\n\n```python\nprint(2)  <<"),
    ("no-exclamation", "markdown", "Go!  <<\n![a](b.png) and `a!` and a != b\n\n```js\nalert('Go!');\n```"),
    ("prose-no-semicolon", "markdown", "Tea &amp; `a;` at https://a.example/b;c\nIt rained; we left.  <<"),
    ("no-em-dash", "markdown", "Pages 3–5, well-known, --force\n\n---\n\nIt works—mostly.  <<"),
    ("no-emoji", "markdown", "© 2020 → 日本語\nDone ✅  <<"),
    ("no-ellipsis", "markdown", "Use `f(...)` in ../src.\nWell…  <<"),
    ("active-voice", "markdown", "She is tired.\nThe file was not written.  <<"),
    ("american-spelling", "markdown", "The Labour Party won four hours ago.\nPick a colour.  <<"),
    (
        "sentence-case-headings",
        "markdown",
        "# Using GitHub Actions\n# Timers (Deprecated)\n# Terms of Sale and Use  <<",
    ),
    ("oxford-comma", "markdown", "We sell green tea,\noat milk and bread.  <<\n\nWe sell tea, milk, and bread."),
    ("oxford-comma", "markdown", "Bring a pen, a map and a coat.  <<\nOpen the file, edit the text and save it.  <<"),
    (
        "oxford-comma",
        "markdown",
        "If it fails, wait and retry.\nShe left, tired and cold.\nA tall, thin man and his dog.",
    ),
    ("oxford-comma", "markdown", "We met at Bo, a small bakery and cafe.\nThe room, dark and bare, was cold."),
]


@pytest.mark.parametrize(("name", "language", "marked"), CASES, ids=[f"{case[0]}-{case[1]}" for case in CASES])
def test_small_cases(name, language, marked):
    found = outcome(arm(SENTENCES[name]).checks, marked.replace(MARK, "") + "\n", language)
    expected = [number for number, line in enumerate(marked.split("\n"), 1) if line.endswith(MARK)]
    assert [marked.replace(MARK, "").count("\n", 0, breach.span.start) + 1 for breach in found.breaches] == expected
    assert not found.caveats


def test_the_answer_gives_rule_line_and_fix(tools):
    tools.learn("Never use var")
    answer = tools("check_draft", text="let é = '🚀';\nf('🚀'); var b;\n", path="a.js")
    assert answer.startswith("WARN")
    assert f"line 2, column 9 [{tools.rule('var').id}, warn]" in answer and "Fix: Use const" in answer
    assert tools("check_draft", text="var b;", path="a.py").startswith("UNCHECKED")


def test_the_command_blocks_on_a_rule_that_the_user_typed(person):
    person.run("learn", "Never use var")
    done = person.attempt("check", write(person.home / "a.js", b"\xef\xbb\xbflet a;\r\nvar b;\r\n"))
    assert done.returncode == 1 and "BLOCK" in done.stdout


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_line_endings_and_a_byte_order_mark_change_nothing(tools, attune, newline):
    tools.learn("Omit semicolons at the end of statements")
    findings = check_draft(tools.call, "\ufeffa();\nb()\nc();\n".replace("\n", newline), path="a.js").findings
    assert [(finding.line, finding.column) for finding in findings] == [(1, 4), (3, 4)]


@pytest.mark.parametrize(
    ("previous", "text", "lines"),
    [
        ("var a;\n", "var a;\nvar b;\n", [2]),
        ("var a;\n", "f();\nif (x) {\n  var a;\n}\n", []),
        ("var a;\n", "var a;\nvar a;\n", [2]),
        ("var a;\n", "var b;\n", [1]),
        ("var a;\r\n", "var a;\n", []),
        ("", "var a;\n", [1]),
    ],
)
def test_only_what_the_change_introduced_is_reported(tools, attune, previous, text, lines):
    tools.learn("Never use var")
    assert lines_flagged(tools, text, path="a.js", previous=previous) == lines


@pytest.mark.parametrize(
    ("scope", "previous", "lines"),
    [("global", "f('a', 'b', 'c');", []), ("global", "f('a', \"b\");", [2]), ("project", "f('a', 'b', 'c');", [2])],
)
def test_a_global_formatting_rule_yields_to_a_file_on_the_other_side(tools, attune, project, scope, previous, lines):
    tools.learn("Use double quotes for strings", scope)
    assert lines_flagged(tools, f"{previous}\ng('d');", path="a.js", previous=previous) == lines


def test_a_written_check_matches_syntax(tools, attune):
    check = {"language": "python", "pattern": "sleep($N)", "bad": "sleep(1)", "good": "wait(event)"}
    tools.learn("Wait on events rather than on the clock", check=check)
    assert lines_flagged(tools, "# sleep(1)\na = 'sleep(2)'\nsleep(\n  3)\n", path="a.py") == [3]


def test_a_written_expression_cannot_backtrack(tools, attune):
    tools.learn("Keep calm", check={"language": "prose", "pattern": "(a+)+h", "bad": "aaah", "good": "oh"})
    assert lines_flagged(tools, f"{'a' * 5000}\naah") == [2]


@pytest.mark.parametrize(("pattern", "good"), [("nap($N)", "a()"), ("sleep($N)", "sleep(2)"), ("a(); b()", "a()")])
def test_a_written_check_that_fails_its_examples_is_not_armed(tools, attune, pattern, good):
    check = {"language": "python", "pattern": pattern, "bad": "sleep(1)", "good": good}
    answer = tools.learn("Wait on events rather than on the clock", check=check)
    assert "The check was not armed" in answer and "edit_rule" in answer
    assert tools.rule("Wait on events").checks == ()


def test_a_measurable_axis_warns_once_it_is_firm(tools):
    text = "Perhaps the cache failed."
    tools.react("flat_vs_hedged", "left", "nudge")
    assert tools("check_draft", text=text).startswith("UNCHECKED")
    tools("set_override", axis="flat_vs_hedged", position=5)
    answer = tools("check_draft", text=text)
    assert answer.startswith("WARN") and "flat_vs_hedged" in answer
    assert tools("check_draft", text=f"# {text}", path="a.py").startswith("UNCHECKED")


def test_broken_syntax_is_checked_as_far_as_it_goes(tools):
    tools.learn("Never use var")
    answer = tools("check_draft", text="var a = 1;\nfunction (( {\n", path="a.js")
    assert answer.startswith("WARN") and "does not parse near line 2" in answer


def test_an_indented_snippet_is_checked(tools, attune):
    tools.learn("Never use a bare except")
    snippet = textwrap.indent("try:\n    a()\nexcept:\n    b()\n", " " * 8)
    assert lines_flagged(tools, snippet, language="python") == [3]


def test_an_unknown_language_is_said_to_be_unchecked(tools):
    tools.learn("Never use var")
    answer = tools("check_draft", text="var a = 1", language="cobol")
    assert answer.startswith("UNCHECKED")


def test_the_size_limit_is_in_bytes(tools):
    assert tools("check_draft", text="a" * limits.DRAFT_BYTES).startswith("UNCHECKED")
    over = "é" * (limits.DRAFT_BYTES // 2 + 1)
    assert "over the limit" in tools.refusal("check_draft", text=over)
    assert "over the limit" in tools.refusal("check_draft", text="a", previous=over)


@pytest.mark.parametrize(
    ("language", "start", "unit"),
    [
        ("javascript", "", "a;"),
        ("javascript", "", "/*\n"),
        ("python", "def f():\n  a\n", "# a\n"),
        ("python", "", "\\\n"),
        ("rust", "", 'r#"\n'),
        ("java", "", "a<\n"),
    ],
)
def test_shapes_that_would_take_quadratic_time_are_declined(language, start, unit):
    assert "was not checked" in outcome(EVERY_CHECK, start + unit * 20_000, language).skipped[0]


def test_code_blocks_left_unchecked_are_owned_up_to():
    found = outcome(arm("Never use var").checks, "```js\nvar a;\n```\n" * (limits.CODE_BLOCKS + 1), "markdown")
    assert len(found.breaches) == limits.CODE_BLOCKS and "code blocks" in found.skipped[0]


EXAMPLES = [side.example for entry in conventions() for side in entry.sides.values()]
SCRAPS = [*"\n\r\t\0\ufeff\ud800\u2028 (){}[]<>'\"`;,#\\é🚀", "```js\n", "```py\n", "/*", "=>", "else", ", and "]
PIECES = st.one_of(
    st.sampled_from(SCRAPS),
    st.builds(
        lambda text, start, end: text[start:end], st.sampled_from(EXAMPLES), st.integers(0, 9), st.integers(9, 70)
    ),
)


@settings(max_examples=150)
@given(st.lists(PIECES, max_size=12).map("".join))
def test_any_text_gets_an_answer_that_points_inside_it(text):
    size = len(draft_of(text).text)
    for language in (*in_group("code"), "shell", "commit", "prose"):
        for breach in outcome(EVERY_CHECK, text, language).breaches:
            assert 0 <= breach.span.start <= breach.span.end <= size
