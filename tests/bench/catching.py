"""How many broken preferences the checks find and fix, on drafts that a model wrote without seeing the rules.

    python -m tests.bench.catching DRAFTS PROFILE [OBEYING_DRAFTS]

Each is a folder made by `preferences/trial.py`. False alarms are counted over every preference that a draft kept.
"""

import sys
from collections import Counter
from pathlib import Path

from attune_mcp.operations.attune import Attune
from attune_mcp.operations.call import Call
from attune_mcp.operations.check import check_draft
from attune_mcp.operations.fixing import with_fixes
from tests.bench.preferences.score import File, obeys
from tests.bench.preferences.trial import TASKS
from tests.support import Person


def judge(call, folder, task):
    path = folder / "work" / task["name"] / task["path"]
    text, context = path.read_text("utf-8"), task["name"] if task["name"] == "email" else ""

    def check(draft):
        return check_draft(call, draft, path=task["path"], context=context)

    report = check(text)
    flagged = {call.profile.rules[finding.rule].text for finding in report.findings}
    fixed = with_fixes(text, report, check).text
    for rule in task["applies"]:
        kept, kept_after = (obeys(rule, File(each, path.suffix)) for each in (text, fixed))
        yield "kept" if kept else "broken", rule
        if rule in flagged:
            yield "false alarm" if kept else "found", rule
        if kept != kept_after:
            yield "spoilt by a fix" if kept else "fixed", rule
    yield from (("false alarm", rule) for rule in flagged - set(task["applies"]))


def main(drafts, profile, *others):
    call = Call(Attune(Person(profile).data))
    outcomes = [
        (kind, rule, task["name"])
        for folder in (drafts, *others)
        for task in TASKS.values()
        for kind, rule in judge(call, Path(folder), task)
    ]
    found = {(rule, name) for kind, rule, name in outcomes if kind == "found"}
    for kind, rule, name in outcomes:
        if kind in ("false alarm", "spoilt by a fix") or (kind == "broken" and (rule, name) not in found):
            print(f"  {'missed' if kind == 'broken' else kind}, {name}: {rule}")
    print(dict(Counter(kind for kind, _, _ in outcomes)))


if __name__ == "__main__":
    main(*sys.argv[1:])
