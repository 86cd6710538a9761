"""How often real wordings arm the right check, and look-alikes a wrong one.

python -m tests.bench.arming EVAL_FOLDER
"""

import json
import statistics
import sys
import time
from pathlib import Path

from attune_mcp.checks.arming import reader
from attune_mcp.checks.descriptions import check_name

arm = reader().read


def is_right(row):
    armed = {check_name(check) for check in arm(row["text"]).checks}
    names = {name.split()[0] for name in armed}
    if row["kind"] == "uncheckable":
        return not armed
    if row["kind"] != "rule":
        return names.isdisjoint(row["must_not"])
    number = (row.get("value") or {}).get(row["rule"])
    return f"{row['rule']} {number}" in armed if number else row["rule"] in names


def milliseconds(text):
    start = time.perf_counter()
    arm(text)
    return 1000 * (time.perf_counter() - start)


def main(folder):
    lines = (Path(folder) / "rule_phrasings.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [json.loads(line) for line in lines]
    for row in rows:
        if not is_right(row):
            print(f"wrong ({row['kind']}, {row['rule'] or row.get('must_not')}): {row['text']}")
    right = [is_right(row) for row in rows if row["kind"] == "rule"]
    wrong = [not is_right(row) for row in rows if row["kind"] != "rule"]
    print(f"Wordings that arm the right check: {sum(right)} of {len(right)} ({statistics.mean(right):.1%})")
    print(f"Look-alikes that arm a wrong one: {sum(wrong)} of {len(wrong)} ({statistics.mean(wrong):.1%})")
    print(f"Median time: {statistics.median(milliseconds(row['text']) for row in rows):.2f} ms a sentence")


if __name__ == "__main__":
    main(sys.argv[1])
