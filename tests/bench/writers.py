"""Does what is learned from an editor's first half of edits agree with the direction of their second half?"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from attune_mcp.checks import lessons
from attune_mcp.checks.catalogue import find_convention
from attune_mcp.formats.drafts import draft_of
from attune_mcp.operations.feedback import record_feedback
from tests.bench.scratch import fresh_call, rows, served_checks

# Each grows toward the right pole of its axis.
AXIS_MEASURES = {
    "short_vs_long": lambda m: m.sentence_length,
    "flat_vs_hedged": lambda m: m.hedge_rate,
    "casual_vs_formal": lambda m: (m.spelt_out - m.contracted) / m.words,
    "concise_vs_thorough": lambda m: m.words,
    "prose_vs_bullets": lambda m: m.bullet_share,
}


def verdicts(first, second):
    pairs = [[lessons.summarise(draft_of(row[key])) for key in ("draft", "final")] for row in second]
    with fresh_call() as call:
        for row in first:
            record_feedback(call, "edit", row["draft"], row["final"])
        for axis, state in call.profile.axes.items():
            if state.side:
                change = sum(
                    AXIS_MEASURES[axis](final.measures) - AXIS_MEASURES[axis](draft.measures) for draft, final in pairs
                )
                yield f"{axis} {state.side}", change if state.side == "right" else -change
        for key, side in served_checks(call):
            counts = [[lessons.breaches(find_convention(key), side, text) for text in pair] for pair in pairs]
            yield f"{key} {side}", sum(before - after for before, after in counts)


def main(folder):
    editors = defaultdict(list)
    for path in sorted(Path(folder).glob("prose_edits*.jsonl")):
        for row in rows(path):
            editors[row["editor"]].append(row)
    for label, order in (("first half, then second", 1), ("the other way round", -1)):
        outcomes = Counter()
        for editor, edits in editors.items():
            for lesson, movement in verdicts(*[edits[: len(edits) // 2], edits[len(edits) // 2 :]][::order]):
                outcome = "agrees" if movement > 0 else "disagrees" if movement else "does not come up"
                outcomes[outcome] += 1
                print(f"  {editor}: {lesson}: {outcome}")
        print(f"{label}: {outcomes.total()} lessons from {len(editors)} editors; {dict(outcomes)}")


if __name__ == "__main__":
    main(sys.argv[1])
