import ast

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from attune_mcp.checks.syntax import Code
from attune_mcp.operations.check import check_draft
from attune_mcp.operations.fixing import with_fixes
from tests.support import write

ROWS = [
    ('Use "allowlist" and "blocklist", not "whitelist" and "blacklist"', "a.md", "The whitelist.", "The allowlist."),
    ('Use "allowlist", not "whitelist" or "blacklist"', "a.md", "The blacklist.", "The blacklist."),
    ("No semicolons", "c.js", "a();\n// Run\n(b)();", "a();\n// Run\n(b)()"),
    ("No em dashes", "e.md", "Our lawyer — Dr. Lee — is away.", "Our lawyer, Dr. Lee, is away."),
    ("No em dashes", "c.md", "It is stale — restarting fixes it.", "It is stale: restarting fixes it."),
    ("No em dashes", "d.md", "If you need it — I am here.", "If you need it, I am here."),
    ('Say "buy", not "purchase"', "a.md", "You can purchase it. A purchase.", "You can buy it. A purchase."),
    ('Say "select", not "click"', "a.md", "Click Save, then click the tab.", "Select Save, then select the tab."),
    ('Say "people", not "users"', "a.md", "Our new users like it.", "Our new people like it."),
    ('Write "sign in", not "log in"', "a.md", "Please log in.", "Please sign in."),
    ('Write "to", not "in order to"', "a.md", "We met in order to plan.", "We met to plan."),
    ("No em dashes", "a.md", "Hi Sam — thanks. We shipped it — finally.", "Hi Sam, thanks. We shipped it, finally."),
    ("Avoid em dashes, use a hyphen instead", "a.md", "It failed—we retried.", "It failed - we retried."),
    ("Straight quotes only", "a.md", "It’s “on”.", 'It\'s "on".'),
    ('Write "dbt", not "DBT"', "a.md", "We use DBT.", "We use dbt."),
    (
        "Use single quotation marks",
        "a.md",
        "She said “it’s hot”, and \"a 'b'\".",
        "She said ‘it’s hot’, and \"a 'b'\".",
    ),
    ("Use `[[ ]]`, not `[ ]`", "a.sh", '[ -f "$a" ]\n[ "$a" = $b ]', '[[ -f "$a" ]]\n[ "$a" = $b ]'),
    ("No conventional commit prefixes", "b/COMMIT_EDITMSG", "fix: handle it", "handle it"),
    ("No conventional commit prefixes", "c/COMMIT_EDITMSG", "fix: the crash", "fix: the crash"),
    ("Use British spelling", "b.md", "A loyalty program, a C program.", "A loyalty programme, a C program."),
    ("Use the Oxford comma", "a.md", "We sell jam, tea, milk and bread.", "We sell jam, tea, milk, and bread."),
    ("No Oxford comma", "a.md", "We sell jam, tea, milk, and bread.", "We sell jam, tea, milk and bread."),
    ("No Oxford comma", "b.md", "I thank my parents, Ann, and Bo.", "I thank my parents, Ann, and Bo."),
    (
        "Spell out one to nine",
        "a.md",
        "We hired 3 people for Windows 7 users.",
        "We hired three people for Windows 7 users.",
    ),
    ("Use numerals for 10 and above", "a.md", "It took twelve days.", "It took 12 days."),
    ("Headings in title case", "a.md", "# How to start\n\n# Using npm", "# How to Start\n\n# Using npm"),
    ("Use `import type` for types", "a.ts", "import { A } from 'a'\nlet a: A", "import type { A } from 'a'\nlet a: A"),
    ('Sign emails "Thanks, Jo"', "email.txt", "Hi,\n\nGo.\n\nBest,\n[Your Name]", "Hi,\n\nGo.\n\nThanks,\nJo"),
    ('Say "use", not "leverage" or "utilize"', "a.md", "We leverage and utilize it.", "We use and use it."),
    ('Write "app", not "program"', "a.md", "We program the program.", "We program the app."),
    ("No trailing comments", "b.js", 'a("b # c // d") // e', '// e\na("b # c // d")'),
    (
        "No trailing comments",
        "a.py",
        'if a:\n  b = 1  # one\nc = """\nd"""  # two',
        'if a:\n  # one\n  b = 1\nc = """\nd"""  # two',
    ),
    (
        "No trailing comments",
        "a.js",
        "// eslint-disable-next-line\na(); // b",
        "// eslint-disable-next-line\na(); // b",
    ),
    ("No conventional commit prefixes", "COMMIT_EDITMSG", "feat(api): close it", "close it"),
    ("No conventional commit prefixes", "a/COMMIT_EDITMSG", "revert: add it", "revert: add it"),
    ("No trailing comments", "b.py", "a = 1  # its encoding: none", "a = 1  # its encoding: none"),
    ("Use curly quotes", "b.md", '{% use "a" %}\n\n[a]: b "c"', '{% use "a" %}\n\n[a]: b "c"'),
    (
        "Use British spelling",
        "a.md",
        '> A color.\n\nShe said "a color". A color.',
        '> A color.\n\nShe said "a color". A colour.',
    ),
    ("Use curly quotes", "a.md", 'It\'s "new", at 5".', 'It’s “new”, at 5".'),
    ("No hope-you-are-well openers", "a.md", "Hi,\n\nI hope you're well. It shipped.", "Hi,\n\nIt shipped."),
    ("Write colour, not color", "a.md", "A color, background-color.", "A colour, background-color."),
    ("Cut filler words", "a.md", "Nobody was very glad. It is very old.", "Nobody was very glad. It is old."),
    (
        "Use contractions",
        "a.md",
        "We have not one. Those near you are in. We do not go.",
        "We have not one. Those near you are in. We don't go.",
    ),
    (
        "No em dashes",
        "a.md",
        "London—Paris. Two—Al, and Jo—came. It ran—and won.",
        "London—Paris. Two—Al, and Jo—came. It ran, and won.",
    ),
    ("Write dates day first", "a.md", "On June 4, 2000 people came on May 2.", "On June 4, 2000 people came on 2 May."),
    ("Never use backticks in scripts", "a.sh", "a=`(b)`\nc=`d`", "a=`(b)`\nc=$(d)"),
    ("Prefer const", "a.ts", "let a = 1;\n(a as any)++;\nlet b = 1;", "let a = 1;\n(a as any)++;\nconst b = 1;"),
    ("Use single quotes", "a.js", r'f("a", "b\"c", "it' + "'s\")", r"""f('a', 'b"c', "it's")"""),
    (
        "Use double quotes",
        "a.py",
        "f(b'a', f'{a}', r'\\'', f'{a[\"b\"]}')",
        'f(b"a", f"{a}", r\'\\\'\', f\'{a["b"]}\')',
    ),
    ("Always use semicolons", "a.js", "a() // b\nclass A { b = 1 }", "a(); // b\nclass A { b = 1; }"),
    ("No semicolons", "a.js", "a();\nb();\n[1].map(c);", "a()\nb();\n[1].map(c)"),
    (
        "Indent with 2 spaces",
        "a.js",
        "if (a) {\n    if (b) {\n        c(`\n    x`);\n    }\n}",
        "if (a) {\n  if (b) {\n    c(`\n    x`);\n  }\n}",
    ),
    (
        "Indent with tabs",
        "a.py",
        'def f():\n    """A.\n    B."""\n    if a:\n        b()\n    else:\n        c()\n',
        'def f():\n\t"""A.\n\tB."""\n\tif a:\n\t\tb()\n\telse:\n\t\tc()\n',
    ),
    ("Use trailing commas", "a.py", "a = [\n  1  # b\n]", "a = [\n  1,  # b\n]"),
    ("No trailing commas", "a.js", "a = [\n  1,\n];\nb = [\n  1,,\n];", "a = [\n  1\n];\nb = [\n  1,,\n];"),
    ("Prefer const", "a.js", "let a = 1;\nlet b = 1, c = 2;\nc++;", "const a = 1;\nlet b = 1, c = 2;\nc++;"),
    ("Omit parentheses around a single arrow parameter", "a.js", "f(async(a) => a)", "f(async a => a)"),
    ("Put spaces inside object braces", "a.js", "f({a: {b}})", "f({ a: { b } })"),
    ("Write array types as T[]", "a.ts", "let a: Array<B>, c: Array<D | E>", "let a: B[], c: Array<D | E>"),
    (
        "Use X | None instead of Optional",
        "a.py",
        "def f(a: Optional[int], b: Optional['B']) -> Union[str, Queue]: ...",
        "def f(a: int | None, b: Optional['B']) -> Union[str, Queue]: ...",
    ),
    ("Use built-in generics", "a.py", "a: List[Dict[str, int]]", "a: list[dict[str, int]]"),
    (
        "Use British spelling",
        "a.md",
        "Color the center, then organize the `color` catalog.",
        "Colour the centre, then organise the `color` catalogue.",
    ),
    (
        "Use American spelling",
        "a.md",
        "We travelled to analyse the grey neighbourhoods.",
        "We traveled to analyze the gray neighborhoods.",
    ),
    ("No bold", "a.md", "Read **this** and **the `a` file**.", "Read this and the `a` file."),
    ("Never open with flattery", "a.md", "Great question! Use it.", "Use it."),
    ('Never say "I hope this helps"', "a.md", "Use it.\n\nHope this helps! Ask Bo.", "Use it.\n\nAsk Bo."),
    ('Never say "simply" or "moreover"', "a.md", "Simply run it. Moreover, it is free.", "Run it. It is free."),
    ("No Oxford comma", "c.md", "It takes trust, time, and money.", "It takes trust, time and money."),
    (
        "Write one sentence per line",
        "a.md",
        "We left. It rained.\n\n> A b. C d.",
        "We left.\nIt rained.\n\n> A b. C d.",
    ),
    ("No emoji in code", "a.py", 'print("🚀 Started")\nicon = "🚀 a b"', 'print("Started")\nicon = "🚀 a b"'),
    (
        "Comments are lowercase",
        "a.sql",
        "-- Count them\n-- Twice\n\n-- Redis has them",
        "-- count them\n-- Twice\n\n-- Redis has them",
    ),
    ("Headings in sentence case", "b.md", "# Three Ways to Save", "# Three ways to save"),
    ("In Python, always declare return types", "a.py", "def f(a):\n    g(a)", "def f(a) -> None:\n    g(a)"),
    ("No exclamation marks", "a.md", "It shipped! Really?! Yahoo! says so.", "It shipped. Really? Yahoo! says so."),
    (
        "No emoji",
        "a.md",
        "## 🚀 Launch\nIt shipped 🎉\n| a | 🔥 |\nI 💚 it",
        "## Launch\nIt shipped\n| a | 🔥 |\nI 💚 it",
    ),
    (
        "Never use contractions",
        "a.md",
        "We don't know, and it's fine. Won't you go? I'm off.",
        "We do not know, and it's fine. Won't you go? I am off.",
    ),
    ('Say "use", not "utilize"', "a.md", "Utilize it; we utilized that.", "Use it; we utilized that."),
    ("Use single quotes", "a.md", '- Run:\n\n  ```js\n  f("a")\n  ```', "- Run:\n\n  ```js\n  f('a')\n  ```"),
    (
        "No em dashes",
        "a.md",
        "It works—mostly. A—b—c. Go — it's late. 1—3",
        "It works, mostly. A, b, c. Go. It's late. 1—3",
    ),
    ("Write dates day first", "a.md", "March 4th, 2031 or March 3 and 4", "4 March 2031 or March 3 and 4"),
    ("Use the 24-hour clock for times", "a.md", "At 2:30 pm, or 9am-5pm", "At 14:30, or 9am-5pm"),
    ("Headings in sentence case", "a.md", "# Getting Started\n## Using Jenkins", "# Getting started\n## Using Jenkins"),
    ("No emoji", "a.md", "✅ Quick\n✅ Small\n\nReact with 👍", "- Quick\n- Small\n\nReact with 👍"),
    (
        'Cut "very" and "really"',
        "a.md",
        "It is very good, not really a very old one",
        "It is good, not really a very old one",
    ),
    ('Say "main", not "master"', "a.md", "Use master, Scrum Master, a/master", "Use main, Scrum Master, a/master"),
    ('Sign off with "Best,"', "email.txt", "Hi,\n\nThanks!\n\nCheers,\nJo", "Hi,\n\nThanks!\n\nBest,\nJo"),
    ('Write "Nachricht", not "Brief"', "a.md", "Lies den neuen Brief", "Lies den neuen Brief"),
    ("No hashtags", "a.md", "We are #hiring.\n\n#jobs #work", "We are #hiring."),
    ("No banner comments", "a.js", "/* ===== */\nrun();\n// ---- C# ----\n/* a */", "run();\n// C#\n/* a */"),
    (
        "Always use braces",
        "a.js",
        "if (a) b();\nif (a) b(); else c();",
        "if (a) {\n  b();\n}\nif (a) b(); else {\n  c();\n}",
    ),
    ("Use type, not interface", "a.ts", "export interface A { b: 1 }", "export type A = { b: 1 }"),
    ("Use type, not interface", "a.ts", "interface Window { b: 1 }", "interface Window { b: 1 }"),
    ("Use the node: prefix", "a.js", "require('fs'); require('util/a')", "require('node:fs'); require('util/a')"),
    ("SQL keywords in uppercase", "a.sql", "select a from b -- or c", "SELECT a FROM b -- or c"),
    ("Scripts start with #!/usr/bin/env bash", "a.sh", "#!/bin/bash -e\nls", "#!/bin/bash -e\nls"),
    (
        "Wrap commit bodies at 20 columns",
        "COMMIT_EDITMSG",
        "Add\n\n- one two three four five",
        "Add\n\n- one two three four\n  five",
    ),
    ("No semicolons", "a.vue", "<p>a;</p>\n<script>\na();\n</script>", "<p>a;</p>\n<script>\na()\n</script>"),
]


def fixed(tools, text, path):
    def check(draft):
        return check_draft(tools.call, draft, path=path)

    return with_fixes(text, check(text), check).text


UNCERTAIN = [
    ("No em dashes", "b.md", "Open 9am — 5pm, Monday — Friday."),
    ("Use sentence case for headings", "b.md", "## Growth in France\n\n## Teams Using Notion"),
    ('Say "contact" instead of "reach out"', "b.md", "Please reach out to them."),
    ('Say "customer", not "client"', "b.md", "The HTTP client retries."),
    ('Start emails with "Dear"', "email.txt", "Hi there,\n\nIt is attached."),
    ("Write dates day first", "b.md", "We close December 24 through 26."),
    ("No emoji", "b.md", "✅ Tests\n⏳ Deploy"),
    ("No emoji", "a.sh", 'echo "✅ Lint"\necho "❌ Lint"\necho "🚀 Out" > a\necho "⭐ means liked"'),
    ('Never open with "Unfortunately not"', "a.md", "Unfortunately not. It ended in May."),
    ('Never say "I hope this helps"', "a.md", "It is on. I hope this helps. If not, call me."),
    ('Never say "note that" or "moreover"', "a.md", "Note that value down. Moreover, setup.py is read."),
    ('Never say "note that"', "a.md", "Note that it is small and that it expires."),
    ("Comments are lowercase", "a.py", "# True if set\na = 1\n# New York time\nb = 1"),
    ("Comments are lowercase", "Dockerfile", "FROM a\nCOPY <<EOF /a.md\n# Install the tool\nEOF"),
    ("Comments are lowercase", "b.go", "// Read reads.\nfunc (t T) Read() {}"),
    ("Headings in sentence case", "a.md", "# Working with Active Directory"),
    ("Commit subjects are lowercase", "COMMIT_EDITMSG", "New York office added"),
    ("No Oxford comma", "b.md", "We asked the staff, nurses, and doctors. I met my aunt, a nurse, and a cook."),
    ("In Python, always declare return types", "b.py", "def f():\n    pass  # later\ndef __len__(a):\n    g()"),
    ("Write one sentence per line", "a.rst", "Big news. We left\n~~~~~~~~~~~~~~~~~"),
    ("No bold", "a.md", "**1. Run it**"),
    ("No Oxford comma", "a.md", "It was late, sadly, and cold. We have two aims, speed, and cost."),
    ('Never open with "Absolutely"', "a.md", "Absolutely. It costs more, though."),
    ('Never say "simply"', "a.md", "Simply put, it works. Simply npm install it."),
    ("In Python, always declare return types", "a.py", "def f():\n    return 1\ndef g():\n    yield\ndef h(): ..."),
    ("Comments are lowercase", "a.go", "// Package a adds.\npackage a\n\n// Add adds.\nfunc Add() {}"),
    ("Use `import type` for types", "a.vue", "<script lang='ts'>import { A } from 'a'\nlet a: A</script><A />"),
    ("Use numerals for all numbers", "a.md", "We hired twenty five people, for two thirds of two point five days."),
    ("Spell out numbers through 100", "a.md", "It is there when pydantic 2 ships."),
    ("Use the Oxford comma", "a.md", "She has two dogs, Rex and Fido."),
    ("Headings in title case", "a.md", "## The --force flag\n\n## Our 2nd release"),
    ("Use single quotation marks", "a.md", 'Send {"name": "Ann"}.\nRun git commit -m "fix it" now.'),
    ("Never hyphenate -ly adverbs", "a.md", "A butterfly-shaped anomaly-detection chart."),
    ("No conventional commit prefixes", "COMMIT_EDITMSG", "fix: delete button removes all users"),
    ("Use `[[ ]]`, not `[ ]`", "a.sh", '#!/sbin/openrc-run\n[ -f "$a" ]'),
]
ROWS += [(rule, f"kept/{path}", text, text) for rule, path, text in UNCERTAIN]


@pytest.mark.parametrize(("rule", "path", "before", "after"), ROWS, ids=[f"{row[0]} {row[1]}" for row in ROWS])
def test_what_is_certain_is_fixed_and_the_rest_is_left(tools, rule, path, before, after):
    tools.learn(rule)
    assert fixed(tools, before, path) == after
    assert fixed(tools, after, path) == after


def test_a_finding_quotes_its_text_and_its_replacement(tools):
    tools.learn("Use British spelling")
    assert "Found: color → colour" in tools("check_draft", text="Pick a color.")


def test_a_written_check_brings_its_own_fix(tools):
    check = {"language": "js", "pattern": "$A.substr($$$B)", "fix": "$A.slice($$$B)", "bad": "a.substr(1)", "good": "a"}
    tools.learn("Mind the house style", check=check)
    assert fixed(tools, "f(b.substr(1, 2))", "a.js") == "f(b.slice(1, 2))"


def test_fixes_that_undo_each_other_are_not_applied(tools):
    for old, new in (("cat", "dog"), ("dog", "cat")):
        tools.learn(f"Mind the {old}", check={"language": "prose", "pattern": old, "fix": new, "bad": old, "good": "a"})
    assert fixed(tools, "A cat.", "a.md") == "A cat."


def test_a_fix_that_would_break_another_rule_is_left_out(tools):
    for rule in ("No em dashes", "Keep paragraphs to 1 sentences", "Use British spelling"):
        tools.learn(rule)
    assert fixed(tools, "Pick a color — it's late.", "a.md") == "Pick a colour — it's late."


PROSE = ["It works — mostly!", "# Getting Started 🚀", "- **Fast:** a color", "Due March 4, at 2 pm.", "`a — b!`", ""]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PROSE), min_size=1, max_size=8).map("\n".join))
def test_fixed_prose_keeps_its_code_and_stays_fixed(tools, text):
    for rule in ("No em dashes", "No emoji", "No exclamation marks", "No bold", "Write dates day first"):
        tools.learn(rule)
    result = fixed(tools, text, "a.md")
    assert result.count("`a — b!`") == text.count("`a — b!`")
    assert result.count("\n") == text.count("\n")
    assert fixed(tools, result, "a.md") == result


WORDY = ["We hired 3 people.", "# How to start", "It is 20MB.", 'She said "go".', "A fully-grown `3 x-ly-y` tree.", ""]


@settings(max_examples=40)
@given(st.lists(st.sampled_from(WORDY), min_size=1, max_size=6).map("\n".join))
def test_fixes_of_numbers_and_marks_keep_code_and_stay_fixed(tools, text):
    rules = ["Spell out one to nine", "Headings in title case", "Use single quotation marks"]
    for rule in (*rules, "Put a space between a number and its unit", "Never hyphenate -ly adverbs"):
        tools.learn(rule)
    result = fixed(tools, text, "a.md")
    assert result.count("`3 x-ly-y`") == text.count("`3 x-ly-y`")
    assert check_draft(tools.call, result, path="a.md").findings == []
    assert fixed(tools, result, "a.md") == result


def test_the_command_keeps_the_mark_the_line_endings_and_the_mode(person, project):
    person.run("learn", "Use single quotes and never use var")
    path = write(project / "a.js", b'\xef\xbb\xbff("a")\r\nf("b")\nvar c\r\n')
    path.chmod(0o755)
    done = person.attempt("check", "--fix")
    assert (done.returncode, done.stdout.splitlines()[0]) == (1, "BLOCK: 1 finding in 1 file; fixed 2")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"\xef\xbb\xbff('a')\r\nf('b')\nvar c\r\n", 0o755)


def programs(statements, openers, closer):
    def block(parts):
        opener, step, body = parts
        return [opener, *(step + line for lines in body for line in lines), *closer]

    steps = st.sampled_from(["  ", "    ", "\t"])
    nested = st.recursive(
        st.sampled_from(statements).map(lambda text: text.split("\n")),
        lambda inner: st.tuples(st.sampled_from(openers), steps, st.lists(inner, min_size=1, max_size=3)).map(block),
        max_leaves=8,
    )
    return st.lists(nested, min_size=1, max_size=4).map(
        lambda parts: "\n".join(line for lines in parts for line in lines) + "\n"
    )


PYTHON = [
    "a = 'x'",
    'b = "it\'s"',
    "c = 'a\\'b\\\\'",
    "d = [\n1,\n2\n]",
    'e = """\n  kept\n"""',
    "f(rb'\\d', f'{a!r}')  # 'q'",
]
SCRIPT = ["a('x');", 'b = "y"', "c = [\n1,\n2\n];", "d = `\n  kept\n`;", "e((x) => ({x}));", "[f].map(g);", "h() // ;"]


@settings(max_examples=60)
@given(programs(PYTHON, ["if a:", "for b in c:", "class K:"], []))
def test_fixed_python_is_the_same_program_and_stays_fixed(tools, text):
    for rule in ("Use double quotes", "Indent with 4 spaces", "Use trailing commas"):
        tools.learn(rule)
    result = fixed(tools, text, "a.py")
    assert ast.dump(ast.parse(result)) == ast.dump(ast.parse(text))
    assert check_draft(tools.call, result, path="a.py").verdict == "PASS"
    assert result.count("# 'q'") == text.count("# 'q'")


def shape_of(text):
    def walk(node):
        is_leaf = not node.named_children() or node.kind() == "template_string"
        return (node.kind(), node.text() if is_leaf else [walk(child) for child in node.named_children()])

    return walk(Code(text, "javascript").root)


@settings(max_examples=60)
@given(programs(SCRIPT, ["if (a) {", "function f() {"], ["}"]))
def test_fixed_javascript_is_the_same_program_and_stays_fixed(tools, text):
    for rule in ("Use single quotes", "Indent with 2 spaces", "No semicolons", "Put spaces inside object braces"):
        tools.learn(rule)
    result = fixed(tools, text, "a.js")
    assert shape_of(result) == shape_of(text)
    assert fixed(tools, result, "a.js") == result
