"""The checker against linters: their examples, their findings on real packages, and ESLint's speed.

python -m tests.bench.linters EVAL_FOLDER [--only examples|tuned|fresh|speed] [--show N]
"""

import argparse
import json
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median

from attune_mcp.checks.catalogue import conventions
from attune_mcp.operations.attune import Attune
from attune_mcp.operations.call import Call
from attune_mcp.operations.check import check_draft
from attune_mcp.operations.stating import learn_rule
from tests.bench import reference_linters as linters
from tests.bench.corpus import source_files

# The detectors were adjusted on the first set. Of the second, only the totals for each rule have been read.
PACKAGES = {
    "tuned": {
        "pypi:requests==2.32.3": "**/*.py",
        "pypi:click==8.1.7": "**/*.py",
        "pypi:rich==13.9.4": "**/*.py",
        "pypi:bottle==0.13.2": "*.py",
        "pypi:paramiko==3.5.0": "**/*.py",
        "npm:express@4.21.2": "lib/**/*.js",
        "npm:axios@1.7.9": "lib/**/*.js",
        "npm:rxjs@7.8.1": "src/**/*.ts",
        "npm:immer@10.1.1": "src/**/*.ts",
        "npm:@tanstack/react-query@5.62.0": "src/**/*.ts*",
    },
    "fresh": {
        "pypi:tornado==6.4.2": "tornado/*.py",
        "pypi:httpx==0.28.1": "**/*.py",
        "pypi:docutils==0.21.2": "docutils/**/*.py",
        "pypi:werkzeug==3.1.3": "**/*.py",
        "pypi:boltons==24.1.0": "**/*.py",
        "npm:fastify@5.2.0": "lib/**/*.js",
        "npm:commander@12.1.0": "lib/**/*.js",
        "npm:preact@10.25.4": "src/**/*.js",
        "npm:mobx@6.13.5": "src/**/*.ts",
        "npm:@reduxjs/toolkit@2.5.0": "src/query/[cr]*/**/*.ts*",
    },
}
SPEED_FILES = {"npm:@remix-run/router@1.21.0": "utils.ts", "npm:axios@1.7.9": "dist/esm/axios.js"}
SENTENCES = {side.name: side.says for convention in conventions() for side in convention.sides.values()} | {
    "max-line-length": f"Keep lines under {linters.LINE_LIMIT} characters",
    "indent-width": "Indent with 2 spaces",
}


class Checker:
    """A scratch profile that was told these rules in plain words."""

    def __init__(self, names):
        self._folder = tempfile.TemporaryDirectory()
        self.call = Call(Attune(Path(self._folder.name)))
        for name in names:
            learn_rule(self.call, SENTENCES[name], in_project=False)
        named = {SENTENCES[name]: name for name in names}
        self.names = {rule.id: named[rule.text] for rule in self.call.profile.rules.values() if rule.checks}
        assert len(self.names) == len(names), f"not armed: {set(names) - set(self.names.values())}"

    def findings(self, text, **where):
        return {(self.names[found.rule], found.line) for found in check_draft(self.call, text, **where).findings}


def examples(folder, show):
    rows = [json.loads(line) for line in (folder / "check_examples.jsonl").read_text("utf-8").splitlines()]
    checkers = {name: Checker([name]) for name in {row["rule"] for row in rows}}
    for row in rows:
        row["flagged"] = bool(checkers[row["rule"]].findings(row["code"], language=row["language"]))
    exempt = [row for row in rows if row.get("linter_exemption")]
    for title, group in (("All", rows), ("Without exemptions", [row for row in rows if row not in exempt])):
        wrong, right = ([row["flagged"] for row in group if row["violates"] is side] for side in (True, False))
        print(f"{title}: found {_share(wrong)}, false alarms {_share(right)}")
    print(f"Linter exemptions: flagged {_share([row['flagged'] for row in exempt])}")
    for row in [row for row in rows if row["flagged"] != row["violates"]][:show]:
        print(f"  {'missed' if row['violates'] else 'false alarm'}: {row['rule']} {row['code'][:80]!r}")


def _share(flags):
    return f"{sum(flags)}/{len(flags)} ({sum(flags) / max(1, len(flags)):.1%})"


def _f1(tally):
    return 2 * tally["both"] / max(1, 2 * tally["both"] + tally["extra"] + tally["missed"])


def _compare(rules, theirs, show):
    checker, tallies = Checker(rules), defaultdict(Counter)
    for path, expected in theirs.items():
        text = path.read_text("utf-8")
        found = checker.findings(text, path=path.name)
        for outcome, pairs in (("both", found & expected), ("extra", found - expected), ("missed", expected - found)):
            for name, line in sorted(pairs):
                tallies[name][outcome] += 1
                if outcome != "both" and tallies[name][outcome] <= show:
                    print(f"  {outcome} {name} {path.name}:{line} {text.splitlines()[line - 1].strip()[:110]}")
    return tallies


def agreement(packages, show):
    for linter, registry, findings, rule_sets in (
        ("Ruff", "pypi", linters.ruff_findings, [linters.RUFF]),
        ("ESLint", "npm", linters.eslint_findings, [linters.ESLINT, linters.ESLINT_OPPOSITES]),
    ):
        paths = [path for spec in packages if spec.startswith(registry) for path in source_files(spec, packages[spec])]
        tallies = {}
        for rules in rule_sets:
            theirs = findings(rules, paths)
            tallies |= _compare(rules, theirs, show)
        print(f"{f'{linter}, {len(theirs)} files':26}  both  extra missed     F1")
        for name, tally in [*sorted(tallies.items()), ("overall", sum(tallies.values(), Counter()))]:
            print(f"{name:26}{tally['both']:6} {tally['extra']:6} {tally['missed']:6} {_f1(tally):6.3f}")
        print(f"{'mean of the rules':47} {sum(map(_f1, tallies.values())) / len(tallies):6.3f}\n")


def _thousand_lines(path):
    """The file up to the first end of a top-level statement from line 1,000 on."""
    lines = path.read_text("utf-8").splitlines(keepends=True)
    return "".join(lines[: next(row for row in range(999, len(lines)) if lines[row].rstrip() in ("}", "};")) + 1])


def speed(rounds=3, repeats=60):
    checker = Checker(linters.ESLINT)
    for spec, pattern in SPEED_FILES.items():
        [path] = source_files(spec, pattern)
        name, text = path.name, _thousand_lines(path)
        ours, theirs = [], []
        for _ in range(rounds):  # taking turns, so that other load on the machine falls on both
            [result] = linters.run_eslint(linters.ESLINT, [(name, text)], repeats)
            assert not any(message.get("fatal") for message in result["messages"])
            theirs += result["times"][repeats // 2 :]
            for _ in range(repeats // 2):
                start = time.perf_counter()
                check_draft(checker.call, text, path=name)
                ours.append(time.perf_counter() - start)
        print(
            f"{name}, {text.count(chr(10))} lines, {len(linters.ESLINT)} rules: Attune {median(ours) * 1000:.1f} ms, "
            f"warm ESLint {median(theirs) * 1000:.1f} ms, ratio {median(ours) / median(theirs):.2f} "
            f"(of the fastest runs {min(ours) / min(theirs):.2f})"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=["examples", *PACKAGES, "speed"])
    parser.add_argument("--show", type=int, default=0, help="disagreements to print for each rule")
    options = parser.parse_args()
    jobs = {
        "examples": lambda: examples(options.folder, options.show),
        "tuned": lambda: agreement(PACKAGES["tuned"], options.show),
        "fresh": lambda: agreement(PACKAGES["fresh"], options.show),
        "speed": speed,
    }
    for name in [options.only] if options.only else jobs:
        print(f"== {name}")
        jobs[name]()


if __name__ == "__main__":
    main()
