"""Are habits planted in real edits learned within three? And do real edits teach swaps that later text contradicts?"""

import random
import re
import sys
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

from attune_mcp.checks.swaps import places_of
from attune_mcp.operations.check import Judge, drafts_of
from attune_mcp.operations.feedback import record_feedback
from attune_mcp.taste.readings import SWAP
from tests.bench.corpus import package, source_files
from tests.bench.edits import RELEASES
from tests.bench.scratch import fresh_call, rows

# What the assistant writes, and what the person makes of it.
PROSE_HABITS = [
    ("amongst", "among"), ("whilst", "while"), ("commenced", "began"), ("prior to", "before"), ("purchased", "bought"),
    ("a plethora of", "many"), ("subsequently", "later"), ("in the vicinity of", "near"), ("honestly", ""),
    ("endeavoured", "tried"),
]  # fmt: skip
CODE_HABITS = {
    ".py": [
        ("stamp = datetime.utcnow()", "stamp = datetime.now()"), ("import simplejson", "import orjson"),
        ("logger.warn(NAME)", "logger.warning(NAME)"), ("rows = fetch_legacy(NAME)", "rows = fetch_rows(NAME)"),
    ],
    ".js": [
        ("const when = moment(NAME)", "const when = dayjs(NAME)"), ("NAME.substr(1)", "NAME.slice(1)"),
        ("const got = require('superagent')", "const got = require('ky')"),
        ("_.cloneDeep(NAME)", "structuredClone(NAME)"),
    ],
}  # fmt: skip


def served_swaps(call):
    return [check for rule in call.shelf().rules.values() for check in rule.checks if check.convention == SWAP]


def is_flagged(call, text, path=""):
    draft, _ = drafts_of(call.project(), text, None, path)
    judge = Judge(call.shelf(), draft, "")
    rules = call.profile.rules
    return any(rules[each.rule].checks[0].convention == SWAP for each in judge.report().findings)


def planted_in_prose(row, old, new, chance):
    """Put the habit between two words that the editor kept, or else in a sentence of its own."""
    kept = [run for run in re.findall(r"(?=\b([a-z]+ [a-z]+ [a-z]+ [a-z]+)\b)", row["draft"]) if run in row["final"]]
    if not kept:
        return f"{row['draft']} It was {old} that.", f"{row['final']} It was {new} that."
    words = chance.choice(kept).split()
    mended = [" ".join(filter(None, [*words[:2], phrase, *words[2:]])) for phrase in (old, new)]
    return row["draft"].replace(" ".join(words), mended[0], 1), row["final"].replace(" ".join(words), mended[1], 1)


def release_edits(name, old, new, pattern):
    for path in source_files(name + new, pattern):
        before = package(name + old) / path.relative_to(package(name + new))
        if before.exists() and before.read_bytes() != path.read_bytes():
            yield before.read_text("utf-8"), path.read_text("utf-8"), path.name


def planted(editors):
    chance, prose, code = random.Random(1), Counter(), Counter()
    for edits in [edits for edits in editors.values() if len(edits) >= 3]:
        for old, new in PROSE_HABITS:
            with fresh_call() as call:
                for row in chance.sample(edits, 3):
                    record_feedback(call, "edit", *planted_in_prose(row, old, new, chance))
                prose[is_flagged(call, f"The dog ran {old} the barn.")] += 1
    for name, versions, pattern in RELEASES:
        edits = [edit for pair in pairwise(versions) for edit in release_edits(name, *pair, pattern)]
        for old, new in CODE_HABITS[suffix := Path(pattern).suffix]:
            with fresh_call() as call:
                for number, (draft, final, path) in enumerate(chance.sample(edits, 3)):
                    lines = [habit.replace("NAME", f"item{number}") for habit in (old, new)]
                    record_feedback(call, "edit", f"{draft}\n{lines[0]}\n", f"{final}\n{lines[1]}\n", path)
                code[is_flagged(call, old.replace("NAME", "other") + "\n", f"next{suffix}")] += 1
    print(f"learned within three edits: prose {prose[True]} of {prose.total()}; code {code[True]} of {code.total()}")


def junk_in(edits, *, is_prose):
    """For each swap that was served, whether a later final text has its old phrase."""
    first_served = {}
    with fresh_call() as call:
        for number, edit in enumerate(edits):
            record_feedback(call, "edit", *edit)
            first_served = {(check.value, check.fix): number for check in served_swaps(call)} | first_served
    for (old, new), number in first_served.items():
        is_junk = any(any(places_of(old, edit[1], is_prose=is_prose)) for edit in edits[number + 1 :])
        print(f"  {old} -> {new}{', JUNK' * is_junk}")
        yield is_junk


def junk(editors):
    prose, code = Counter(), Counter()
    for edits in editors.values():
        prose.update(junk_in([(row["draft"], row["final"]) for row in edits], is_prose=True))
    for name, versions, pattern in RELEASES:
        edits = [edit for pair in pairwise(versions) for edit in release_edits(name, *pair, pattern)]
        code.update(junk_in(edits, is_prose=False))
    print(f"later contradicted: prose {prose[True]} of {prose.total()} served; code {code[True]} of {code.total()}")


def main(folder):
    editors = defaultdict(list)
    for path in sorted(Path(folder).glob("prose_edits*.jsonl")):
        for row in rows(path):
            editors[row["editor"]].append(row)
    junk(editors)
    planted(editors)


if __name__ == "__main__":
    main(sys.argv[1])
