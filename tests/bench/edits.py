"""Learning from edits to real code: simulated people, and release histories that should teach no junk."""

import json
import subprocess
import sys
from collections import Counter
from itertools import pairwise

from attune_mcp.checks import lessons
from attune_mcp.checks.catalogue import find_convention
from attune_mcp.formats.drafts import draft_of
from attune_mcp.operations.feedback import record_feedback
from tests.bench.corpus import NODE_BIN, package, source_files
from tests.bench.scratch import fresh_call, served_checks


def prettier(*options):
    return lambda path: [
        NODE_BIN / "prettier",
        "--no-config",
        "--no-editorconfig",
        "--stdin-filepath",
        path.name,
        *options,
    ]


def ruff(setting):
    return lambda path: [sys.executable, "-m", "ruff", "format", "--isolated", "--config", f"format.{setting}", "-"]


def eslint(rule):
    fix = ["--fix-dry-run", "--format", "json", "--no-inline-config", "--rule", rule]
    return lambda path: [NODE_BIN / "eslint", "--no-config-lookup", "--stdin", *fix]


SINGLE, DOUBLE = ("code.quotes", "single"), ("code.quotes", "double")
TWO, FOUR, TABS = (("code.indent", side) for side in ("2", "4", "tabs"))
SEMI, NO_SEMI = ("javascript.semicolons", "always"), ("javascript.semicolons", "never")
# package, files, the restyler that makes the draft, and (the package's side, the draft's side) for each convention
PEOPLE = [
    ("pypi:click==8.1.7", "click/*.py", ruff('quote-style="single"'), [(DOUBLE, SINGLE)]),
    ("pypi:pydantic==2.9.2", "pydantic/*.py", ruff('quote-style="double"'), [(SINGLE, DOUBLE)]),
    ("pypi:httpx==0.27.2", "httpx/*.py", ruff('indent-style="tab"'), [(FOUR, TABS)]),
    ("npm:fastify@4.28.1", "lib/*.js", prettier("--tab-width=4"), [(SINGLE, DOUBLE), (NO_SEMI, SEMI), (TWO, FOUR)]),
    (
        "npm:commander@12.1.0",
        "lib/*.js",
        prettier("--no-semi", "--use-tabs"),
        [(SINGLE, DOUBLE), (SEMI, NO_SEMI), (TWO, TABS)],
    ),
    (
        "npm:eslint@8.57.1",
        "lib/rules/no-[a-e]*.js",
        prettier("--single-quote"),
        [(DOUBLE, SINGLE), (FOUR, TWO), (("code.trailing-commas", "never"), None)],
    ),
    (
        "npm:execa@9.4.0",
        "lib/io/*.js",
        prettier("--single-quote"),
        [(TABS, TWO), (("javascript.brace-spacing", "tight"), ("javascript.brace-spacing", "spaced"))],
    ),
    ("npm:zod@3.25.76", "src/v3/*.ts", prettier("--single-quote", "--no-semi"), [(DOUBLE, SINGLE), (SEMI, NO_SEMI)]),
    ("npm:eslint@8.57.1", "lib/linter/*.js", eslint("curly: [2, multi]"), [(("code.curly", "always"), None)]),
]
RELEASES = [
    ("pypi:requests==", ["2.27.1", "2.28.0", "2.29.0", "2.31.0", "2.32.3"], "requests/*.py"),
    ("pypi:click==", ["8.0.4", "8.1.0", "8.1.4", "8.1.7", "8.2.0"], "click/*.py"),
    ("pypi:rich==", ["13.4.0", "13.5.0", "13.6.0", "13.7.0", "13.8.0", "13.9.0"], "rich/*.py"),
    ("pypi:tqdm==", ["4.63.0", "4.64.0", "4.65.0", "4.66.0", "4.67.0"], "tqdm/*.py"),
    ("npm:express@", ["4.17.1", "4.18.0", "4.19.0", "4.20.0", "4.21.0"], "lib/**/*.js"),
    ("npm:axios@", ["1.4.0", "1.5.0", "1.6.0", "1.7.0", "1.8.0"], "lib/**/*.js"),
    ("npm:fastify@", ["4.24.0", "4.25.0", "4.26.0", "4.27.0", "4.28.1"], "lib/*.js"),
    ("npm:undici@", ["6.16.0", "6.17.0", "6.18.0", "6.19.0", "6.20.0"], "lib/**/*.js"),
]


def restyled(path, command):
    output = subprocess.run(command(path), input=path.read_text("utf-8"), capture_output=True, text=True).stdout
    return json.loads(output)[0].get("output", path.read_text("utf-8")) if output.startswith("[{") else output


def simulate():
    learned, changed = Counter(), Counter()
    for spec, pattern, command, sides in PEOPLE:
        paths = [path for path in source_files(spec, pattern) if 1_500 < path.stat().st_size < 60_000][:10]
        edits = [(restyled(path, command), path.read_text("utf-8"), path.name) for path in paths]
        for start in range(0, len(edits) - 4, 1):
            with fresh_call() as call:
                for draft, final, name in edits[start : start + 2]:
                    record_feedback(call, "edit", draft, final, name)
                learned.update(own in served_checks(call) for own, _ in sides)
                for final, draft, name in edits[start + 2 : start + 5]:
                    record_feedback(call, "edit", draft, final, name)
                served = served_checks(call)
                changed.update(new in served and own not in served for own, new in sides if new)
    print(f"learned within two edits: {learned[True]} of {learned.total()} ({learned[True] / learned.total():.0%})")
    print(
        f"within three after a change of mind: {changed[True]} of {changed.total()} "
        f"({changed[True] / changed.total():.0%})"
    )


def releases():
    edits = served = junk = 0
    for name, versions, pattern in RELEASES:
        with fresh_call() as call:
            for old, new in pairwise(versions):
                paths = source_files(name + new, pattern)
                for path in paths:
                    before = package(name + old) / path.relative_to(package(name + new))
                    if before.exists() and before.read_bytes() != path.read_bytes():
                        record_feedback(call, "edit", before.read_text("utf-8"), path.read_text("utf-8"), path.name)
                        edits += 1
                summaries = (
                    [lessons.summarise(draft_of(path.read_text("utf-8"), path.name)) for path in paths]
                    if served_checks(call)
                    else []
                )
                for convention, side in served_checks(call):
                    against = sum(lessons.breaches(find_convention(convention), side, each) for each in summaries)
                    own = sum(each.counts.get(convention, {}).get(side, 0) for each in summaries)
                    is_junk = against > 0.2 * (own + against)
                    served, junk = served + 1, junk + is_junk
                    print(f"  {name}{new}: {convention} {side}, {own} for and {against} against{', JUNK' * is_junk}")
    print(
        f"{edits} release edits; rules served after a release: {served}; contradicted by over a fifth of the "
        f"code: {junk}"
    )


if __name__ == "__main__":
    releases()
    simulate()
