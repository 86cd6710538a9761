"""What `attune import` takes from public rule files, and how long 10,000 rules take.

    python -m tests.bench.importing EVAL_FOLDER [--list]

The folder holds `rule_files.jsonl`, with a `path` and a `text` on each line.
"""

import argparse
import json
import tempfile
import time
from collections import Counter
from itertools import islice, product
from pathlib import Path

from tests.support import Person, write

_OPENINGS = ("Prefer", "Avoid", "Never use", "Always use", "Do not add", "Keep", "Write", "In Python, use")
_THINGS = (
    "early returns, default exports, type hints, em dashes, single quotes, global state, small functions, semicolons, "
    "`console.log`, mocks, f-strings, inline styles, named constants, retries, feature flags"
)
_AREAS = "billing search checkout login report import upload audit email cache admin mobile"
_PARTS = "service client tests worker module handlers views docs"


def varied_rules(count):
    combinations = product(_PARTS.split(), _AREAS.split(), _THINGS.split(", "), _OPENINGS)
    return [f"{opening} {thing} in the {area} {part}" for part, area, thing, opening in islice(combinations, count)]


def import_public_files(folder, scratch, *, listing):
    totals, reasons = Counter(), Counter()
    for number, line in enumerate((folder / "rule_files.jsonl").read_text("utf-8").splitlines()):
        row, person = json.loads(line), Person(scratch / str(number))
        report = json.loads(person.run("import", write(person.home / row["path"], row["text"]), "--json"))
        added, skipped = report["added"], report["skipped"]
        counts = {"taken": len(added), "armed": sum(rule["checked"] for rule in added), "skipped": len(skipped)}
        totals.update(counts)
        reasons.update(entry["reason"] for entry in skipped)
        print(*(f"{count:4} {name}" for name, count in counts.items()), f" {row['path']}")
        for rule in added if listing else ():
            print(f"     {'*' if rule['checked'] else '-'} {rule['text']}")
    print(*(f"{count:4} {name}" for name, count in totals.items()), " in all")
    for reason, count in reasons.most_common():
        print(f"{count:4} skipped: {reason}")


def time_large_import(scratch):
    person = Person(scratch / "large")
    path = write(person.home / "CLAUDE.md", "".join(f"- {rule}\n" for rule in varied_rules(10_000)))
    for attempt in ("first", "second"):
        start = time.perf_counter()
        report = json.loads(person.run("import", path, "--json"))
        seconds = time.perf_counter() - start
        print(f"{attempt} import: {len(report['added']):,} added and {report['known']:,} known in {seconds:.1f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--list", action="store_true", help="list the rules taken; * marks an armed one")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        import_public_files(arguments.folder, Path(scratch), listing=arguments.list)
        time_large_import(Path(scratch))


if __name__ == "__main__":
    main()
