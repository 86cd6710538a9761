"""Rules for one kind of draft, one place in a text, or one piece of code: what they find, and what they leave."""

import pytest

from attune_mcp.checks.catalogue import conventions
from attune_mcp.operations.check import check_draft
from tests.support import write

LETTER = "Subject: Lunch\n\nHi Sam,\n\nAre you free on Friday?\n\nBest regards,\nJo\n"
COMPONENT = "export default function Card() { return <p />; }"

# A rule, a file, a draft that breaks the rule there, and drafts that do not.
ROWS = [
    ("No emoji in emails", "email.txt", "It shipped 🚀", []),
    ("No emoji in emails", "README.md", None, ["It shipped 🚀"]),
    ("No emoji, anywhere", "a.py", 'print("🚀")', ["print(1)"]),
    ("No em dashes in anything you write", "a.py", 'def f():\n    """It works—mostly."""', ['a = "—"']),
    ("No exclamation marks outside direct quotes", "a.md", "Go!", ['She said "Go!"', "> Go!"]),
    ("Never use tables in your responses", "README.md", None, ["| a |\n|---|\n| b |"]),
    ('Never start a paragraph with "First"', "a.md", "First, run it.", ["First-time users run it."]),
    ("No headings in chat replies", "README.md", None, ["# Start"]),
    ("Keep emails under 5 words, newsletters excepted", "newsletter-email.txt", None, [LETTER]),
    ("No print(), use logging. CLI scripts ok", "app/a.py", "print(1)", ["import argparse\nprint(1)"]),
    ("Named exports only, unless the framework requires a default", "src/Card.tsx", COMPONENT, []),
    ("Named exports only, unless the framework requires a default", "app/page.tsx", None, [COMPONENT]),
    ("Use named exports for components", "Card.tsx", COMPONENT, []),
    ("Use named exports for components", "store.ts", None, ["export default store"]),
    ("No default exports", "vite.config.ts", None, ["export default {}"]),
    ("Use named exports. No default exports, except App.tsx", "src/App.tsx", None, [COMPONENT]),
    ("Never call unwrap()", "lib.rs", "fn f() { a.unwrap(); }", ["#[cfg(test)]\nmod tests { fn f() { a.unwrap(); } }"]),
    ("Never panic in library code", "shop/cart.go", 'package shop\nfunc f() { panic("x") }', []),
    ("Never panic in library code", "cmd/shop/main.go", None, ['package main\nfunc main() { panic("x") }']),
    ("Never call fetch(); use the client in src/api/", "src/a.ts", "fetch(url)", []),
    ("Docstrings on public funcs, not needed in tests", "tests/test_a.py", None, ["def f(): ..."]),
    ("Public functions need a docstring. Tests don't.", "a.py", "def f(): ...", []),
    ("Never use pandas in src/api", "src/api/a.py", "import pandas", []),
    ("Never use pandas in src/api", "src/jobs/a.py", None, ["import pandas"]),
    ("Never use yaml.load; use yaml.safe_load", "a.py", "yaml.load(a)", ["yaml.safe_load(a)", "# yaml.load(a)"]),
    ("In Go, write `any`, never `interface{}`", "a.go", "var a interface{}", ['var a = "interface{}"']),
    ("Never use `delete`", "a.js", "delete a.b", ["a.delete(b)", "a = { delete: 1 }"]),
    ("In Dockerfiles, never use `ADD`", "Dockerfile", "ADD a b", ["RUN apk add curl"]),
    ('Never open with "Sure" or "Of course"', "a.md", "Sure, here it is.", ["It works. Sure enough.", "Make sure."]),
    ('Never start a sentence with "However"', "a.md", "It works. However, not yet.", ["It is\nhowever late."]),
    ('Don\'t end with "let me know if"', "a.md", "Done.\n\nLet me know if not.", ["Let me know if so.\n\nDone."]),
    ('Greet people with "Hello", never "Hi"', "email.txt", LETTER, [LETTER.replace("Hi", "Hello")]),
    ('Sign off with "Best,"', "email.txt", LETTER, [LETTER.replace(" regards", "")]),
    ('Sign off with "Best,"', "README.md", None, ["It sorts files."]),
    ('Never use "here" as link text', "a.md", "See [here](a.md).", ["It is here."]),
    ("No buzzwords: leverage, circle back", "a.md", "We circle back.", ["We call back, seamlessly."]),
    ('Never say "real"', "a.md", "It is real.", ["It really is.", "See src/real/a."]),
    ("Three hashtags at most", "a.md", "#ab #cd #ef #gh", ["#one #two #three"]),
    ("Every fenced code block needs a language", "a.md", "```\nok\n```", ["```sh\nls\n```", "    indented"]),
    ("Write dates day first", "a.md", "Due March 4.", ["Due 4 March.", "In March 15 people left.", "2024-01-05.log"]),
    ("Never use bold text", "a.md", "Read **this**.", ["2**8 and 2**16", "f(**a, **b)", "**/dist/**"]),
    ("Never use italics", "a.md", "Read *this*.", ["src/*/test/*.js", "count(*), sum(*)"]),
    ("No trailing punctuation in headings", "a.md", "# Start:", ["## Class: `Agent`", "## Drive C:"]),
    ("Never use bare URLs", "a.md", "See https://example.org", ["[https://example.org](https://example.org)"]),
    ("No trailing whitespace", "a.py", "a = 1 ", ['a = """b \n"""']),
    ("Always pass encoding= when opening text files", "a.py", "open(a)", ['open(a, "rb")', "Image.open(a)"]),
    ("SQL keywords in uppercase", "a.sql", "select a", ["SELECT 'in' -- or\n{% if a %} %(limit)s"]),
    ("Always write INNER JOIN", "a.sql", "FROM a JOIN b", ["FROM a LEFT SEMI JOIN b"]),
    ("Use timestamptz", "a.sql", "CREATE TABLE a (b timestamp);", ["SELECT timestamp FROM a ORDER BY timestamp;"]),
    ("Never use SELECT *", "a.sql", "SELECT * FROM a", ["SELECT count(*) WHERE EXISTS (\n SELECT * FROM a)"]),
    ("Scripts start with `set -euo pipefail`", "a.sh", "#!/bin/bash\nls", ["#!/bin/bash\nset -eu\nset -o pipefail"]),
    ("Use `[[ ]]` for tests, not `[ ]`", "a.sh", "#!/bin/bash\n[ -f a ]", ["#!/bin/dash\n[ -f a ]"]),
    ("Pin base images", "Dockerfile", "FROM node", ["FROM node:22 AS Build\nFROM build"]),
    ("Font sizes in rem, not px", "a.css", "a { font-size: 12px }", ["a { width: 12px }"]),
    ("No hard-coded colours", "a.css", "a { color: #222 }", [":root { --ink: #222 }", "#add { top: 0 }"]),
    ("Never use the index as a key", "a.tsx", "a.map((b, i) => <li key={i} />)", ["a.map(i => <li key={i} />)"]),
    ("Never fetch in useEffect", "a.tsx", "useEffect(() => { fetch(a) })", ["useEffect(() => { api.on(a) })"]),
    ("More than 2 params? Take an options object", "a.js", "function f(a, b, c) {}", ["function f(a, b) {}"]),
    ("In TypeScript, file names are kebab-case", "src/UserCard.ts", "run()", []),
    ("Name Python files in snake_case", "src/UserCard.ts", None, ["run()"]),
    ("One component per file", "a.tsx", f"{COMPONENT}\nconst Row = () => <p />", [f"{COMPONENT}\nconst row = () => 1"]),
    ("Words I never want to see: delve, landscape", "a.md", "We delve.", ["We dig."]),
    ("No section called Conclusion or Final thoughts", "a.md", "## Conclusion", ["It is a conclusion."]),
    ('Sign emails "Thanks, Sam"', "email.txt", LETTER, [LETTER.replace("Best regards,\nJo", "Thanks, Sam")]),
    ("Emails should be 1 sentences or less", "email.txt", LETTER.replace("?", "? I am here."), [LETTER]),
    ("No colons in titles", "a.md", "# Notes: a guide", ["# At 10:30", "Note: this."]),
    ("Spell out acronyms on first use", "a.md", "Our CRM is slow.", ["Ask the CEO now.", "Our CRM (sales tool) is."]),
    ("Ranges take an en dash", "a.md", "Wait 10-15 minutes.", ["On 2024-01-05 prices rose.", "Call 555-1234 now."]),
    ('Never say "reach out"', "a.md", "I am reaching out.", ["It is out of reach."]),
    ("Always use braces on an if", "a.js", "if (a) b();", ["for (a of b) c();"]),
    ("Use `X | None`, not `Optional[X]`", "a.py", "a: Optional[int]", ["a: Union[int, str]"]),
    ("Use type, not interface", "a.ts", "interface A {}", ["declare global { interface Window {} }"]),
    ("No banner comments", "a.py", "# ------", ["# ------ -----"]),
    ("Function names are camelCase", "a.py", None, ["def load_all(): ..."]),
    ("Interfaces over types for props", "a.ts", "type CardProps = { a: 1 }", ["type User = { a: 1 }"]),
    ("Blog posts should be prose, no bullet lists", "README.md", None, ["- tea"]),
    ("Blog posts should be prose, no bullet lists", "blog/a.md", "- tea", ["Tea."]),
    ("Keep source files plain: no emoji", "a.md", None, ["Go 🚀"]),
    ("In Python, no `match` statements", "a.py", "match a:\n    case 1: ...", ["f(match=1)"]),
    (
        "READMEs need an Install and a Usage section",
        "README.md",
        "## Install",
        ["## Installation\n\n**Usage:** run it"],
    ),
    ("READMEs need an Install and a Usage section", "notes.md", None, ["It sorts files."]),
    ("`process.env` is only read in `env.ts`", "src/a.ts", "process.env.A", ["env.A"]),
    ("`process.env` is only read in `env.ts`", "src/env.ts", None, ["process.env.A"]),
    ("Prefer `??` over `||` for default values", "a.ts", "const a = b || 1", ["if (a || b) c()"]),
    ("Every source file starts with an SPDX identifier", "a.py", "a = 1", ["# SPDX-License-Identifier: MIT"]),
    ("Don't add yourself as co-author", "COMMIT_EDITMSG", "A\n\nCo-authored-by: Claude", ["A\n\nCo-authored-by: Jo"]),
    ("Keep functions under 1 lines", "a.js", "function f() {\n}", ["describe('a', () => {\n})"]),
    (
        "Never use SELECT *",
        "a.py",
        'run("""\n select * from a""")',
        ['say("Select * from it")', "# SELECT * FROM a"],
    ),
    ("SQL keywords in lowercase", "a.js", "run(`SELECT a FROM b`)", ["run(`select * from ${ALL.IN}`)"]),
    ("SQL keywords in uppercase", "a.go", 'var a = "select a from b where c = $1"', ['var a = "select one from it"']),
    ("Use uv, never pip", "Dockerfile", "RUN ls \\\n && pip install rich", ["RUN pip install uv\n# RUN pip install a"]),
    ("Never run rm -rf", "Dockerfile", None, ["RUN rm -rf /var/lib/apt/lists"]),
    ("No headings in anything under 5 words", "a.md", "# Tea\n\nIt boils.", ["# Tea\n\nIt is very hot today."]),
    ("Always pass `how=` to `merge`", "a.py", "a.merge(b, on=c)", ["a.merge(b, how=c)", "a.merge(b, **c)"]),
    ("No variables named data or tmp", "a.py", "data = 1", ["user_data = a.data"]),
    ("Avoid 'not only ... but also'", "a.md", "It is not only hot but also wet.", ["Not only I. But also."]),
    ('Never say "deep-dive" or "synergy"', "a.md", "A deep dive into synergies", ["We dive deep."]),
    ('Skip "Sure!" and "Certainly!"', "a.md", "Sure, here it is.", ["Make sure."]),
    ("READMEs end with a License section", "README.md", "## Licence\n\n## Use", ["## Use\n\n## Licence"]),
    ("Use -ise endings", "a.md", "We organize it.", ["The color."]),
    ("Spell out an acronym the first time, except ARR", "a.md", "Our MRR rose.", ["Our ARR rose."]),
    ("No obvious comments", "a.py", "# Load the user\nuser = get(a)", ["# Load it first, since b needs it\nload()"]),
    (
        "Use `import type` for types",
        "a.ts",
        "import { A, b } from 'a'\nb<A>()",
        ["import { A } from 'a'\nlet a: A = new A()"],
    ),
    ("Use parameterized queries", "a.py", 'f"SELECT a FROM b WHERE c = {d}"', ['f"SELECT a FROM {b} WHERE c = ?"']),
    ("No single-letter variable names", "a.js", "a.map(p => p.id)", ["for (let i = 0; ; ) {}"]),
    ("No single-letter variable names except in callbacks", "a.js", "const p = 1", ["a.map(p => p.id)"]),
    (
        "Booleans start with is or has",
        "a.tsx",
        "const [open, set] = useState(false)",
        ["const [isOpen, set] = useState(false)"],
    ),
    ("Don't end with a question", "a.md", "Done.\n\nWhat would you do? Tell me in the comments.", ["Why? It is hot."]),
    ("No testify in Go", "a.go", 'import "github.com/stretchr/testify/assert"', ['import "testing"']),
    ("Write 'email' without hyphens", "a.md", "Send an E-mail.", ["Send an email."]),
    ("Use `model_dump()`, not `.dict()`", "a.py", "a.dict()", ["dict(a)"]),
    ("Always use AS for aliases", "a.py", '"SELECT a FROM b c"', ['f"SELECT a FROM {b} WHERE id = 1"']),
    ("Always use AS for aliases", "a.sql", "SELECT sum(a) b FROM c", ["SELECT DISTINCT ON (a) b FROM c"]),
    ("Use parameterized queries", "a.js", None, ["sql`SELECT a FROM b WHERE c = ${d}`"]),
    ("Never use placeholder comments", "a.py", "# Rest of the code here", ["# Rest of the code needs it sorted"]),
    ("Don't use subheadings", "a.md", "# A\n\n## B", ["# A"]),
    ("Two emoji at most", "a.md", "Go 🎉🎉🎉", ["Go 👩🏽‍💻 🇩🇪"]),
    ("No `defaultProps`", "a.js", "A.defaultProps = {}", ["// A.defaultProps"]),
    ('Don\'t end with "Thoughts?"', "a.md", "It ran. Thoughts?\n\n#tea", ["It ran, to my thoughts."]),
    ("No `as any`", "a.ts", "a as any", ["let a: any"]),
    ("Tests must not call `time.sleep`", "tests/test_a.py", "time.sleep(1)", []),
    ("Tests must not call `time.sleep`", "a.py", None, ["time.sleep(1)"]),
    ("Never use `unwrap()` or `expect()`", "a.js", None, ["expect(a)"]),
    ("No em dashes in code comments", "a.sql", "-- it works—mostly", ["SELECT '—'"]),
    ("Use `enumerate`, not `range(len(...))`", "a.py", "range(len(a(b)))", ["range(length)", "# range(len(a))"]),
    ("Please stop writing bullets that start with a bold phrase and a colon", "a.md", "- **A:** b", ["- **A** b"]),
    ("Put a space between a number and its unit", "a.md", "It is 20MB.", ["It is 20 MB, in a-20MB.zip."]),
]


@pytest.mark.parametrize(("rule", "path", "breaking", "keeping"), ROWS, ids=[f"{row[0]} {row[1]}" for row in ROWS])
def test_a_draft_is_flagged_only_if_it_breaks_the_rule(tools, rule, path, breaking, keeping):
    assert "not checked" not in tools.learn(rule)
    flagged = [text for text in (breaking, *keeping) if text and check_draft(tools.call, text, path=path).findings]
    assert flagged == ([breaking] if breaking else [])


def test_a_context_says_what_kind_of_text_a_draft_is(tools):
    assert "for emails" in tools.learn("No emoji in emails")
    assert tools("check_draft", text="Go 🚀", context="work e-mail").startswith("WARN")
    assert tools("check_draft", text="Go 🚀", context="launch copy").startswith("UNCHECKED")
    assert "pass it as context: emails" in tools("check_draft", text="Go 🚀")
    assert tools("check_draft", text="Subject: Go 🚀").startswith("WARN")


def test_prose_with_no_name_is_taken_for_a_reply(tools):
    tools.learn("No headings in chat replies")
    assert tools("check_draft", text="# Start").startswith("WARN")
    assert tools("check_draft", text="# Start", context="reply to an email").startswith("UNCHECKED")


def test_a_heading_confines_its_rules_and_their_written_checks(person, tools):
    text = "# Stuff I keep repeating\n\n## LinkedIn\n- No emoji\n- Mind the cats\n\n## Emails\n- Use emoji\n"
    person.run("import", write(person.home / "rules.md", text))
    [cats] = [rule.id for rule in tools.attune.profile.rules.values() if "cats" in rule.text]
    tools("edit_rule", id=cats, check={"language": "prose", "pattern": "cat", "bad": "A cat", "good": "A dog"})
    assert len(check_draft(tools.call, "A cat 🚀", context="LinkedIn post").findings) == 2
    assert not check_draft(tools.call, "A cat 🚀", context="email").findings


def test_a_given_check_keeps_to_the_place_that_its_heading_names(person, tools):
    person.run("import", write(person.home / "rules.md", "## Node\n- Few inputs\n\n## READMEs\n- Mind the cats\n"))
    few, cats = tools.attune.profile.rules
    tools("edit_rule", id=few, convention="max-parameters=1")
    tools("edit_rule", id=cats, check={"language": "lines", "pattern": "cat", "bad": "cat", "good": "dog"})
    drafts = {"a.js": "function f(a, b) {}", "a.py": "def cat(a, b): ...", "README.md": "A cat", "a.md": "A cat"}
    flagged = [path for path, text in drafts.items() if check_draft(tools.call, text, path=path).findings]
    assert flagged == ["a.js", "README.md"]


def test_a_style_sheet_s_semicolons_are_those_of_prose(person, tools):
    lines = ["No em dashes", "No emoji", "No Oxford comma", "Use British spelling", "No semicolons"]
    person.run("import", write(person.home / "style.md", "".join(f"- {line}\n" for line in lines)))
    assert check_draft(tools.call, "It ran; it won.").findings
    assert not check_draft(tools.call, "run();", path="a.js").findings


def test_a_required_comment_is_missed_in_a_file_and_not_in_a_snippet(tools):
    check = {"language": "comment", "pattern": "Copyright", "bad": "Hi", "good": "Copyright", "required": True}
    tools.learn("Claim each file", check=check)
    assert check_draft(tools.call, "run()", path="a.js").findings
    assert not check_draft(tools.call, "```js\nrun() // now\n```", path="a.md").findings


@pytest.mark.parametrize(
    ("rule", "left"),
    [
        ("Prefer arrow functions", "functions that are not callbacks"),
        ("Run `cargo fmt` and `cargo clippy` before committing", "cargo fmt"),
        ("Run the linter and the type checker before committing", "the type checker"),
        ("Never use let", "a let that is reassigned"),
        ("Keep posts to 80-200 words", "at least 80"),
        ("Cut hedging and filler", "filler"),
        ("No emojis or emoticons", "emoticons"),
        ("No # type: ignore or # noqa", "# noqa"),
        ("Never commit `.env` files or credentials", "credentials"),
        ("Use Conventional Commits for commit messages and PR titles", "pull requests"),
    ],
)
def test_an_answer_names_what_a_check_leaves_of_its_rule(tools, rule, left):
    answer = tools.learn(rule)
    assert "Partly checked" in answer
    assert left in answer.partition("Not checked")[2]


def test_an_answer_names_the_cases_that_a_check_passes_over(tools):
    assert "in Python, but not for private functions" in tools.learn("Use type hints on public functions")
    assert "no-todo in all code, shell scripts." in tools.learn("No TODO comments")


def test_every_exception_that_spares_something_has_a_title():
    leeways = [(each.id, leeway) for each in conventions() for leeway in each.exceptions.values()]
    assert [key for key, leeway in leeways if (leeway.spares or leeway.holding) and not leeway.title] == []


def test_a_convention_given_to_a_rule_on_emails_leaves_commits_alone(tools):
    tools.learn("In emails, stay sober", convention="no-emoji")
    assert check_draft(tools.call, "It shipped 🚀", context="email").findings
    assert not check_draft(tools.call, "Ship it 🚀", language="commit").findings


def test_the_listing_shows_what_is_needed_to_review_an_imported_check(person, tools):
    person.run("import", write(person.home / "rules.md", "## Python\n- No print, except in scripts/\n- Be kind\n"))
    listing = tools("list_rules", query="imported warns")
    assert "no-print in Python; it spares scripts/) Under: Python" in listing and "kind" not in listing
    tools("edit_rule", id=tools.rule("No print").id, convention="none")
    assert tools("list_rules", query="imported warns") == "No rules match."


def test_a_rule_on_the_words_of_some_files_leaves_commits_alone(tools):
    tools.learn('Never say "simply"', paths=["*.md"])
    assert not check_draft(tools.call, "Simply fix it", language="commit").findings
