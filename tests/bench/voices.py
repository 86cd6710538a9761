"""How well a voice tells its author's other writing from colleagues': python -m tests.bench.voices EVAL_FOLDER"""

import statistics
import sys
from pathlib import Path

from attune_mcp.checks.voices.traits import closeness
from attune_mcp.operations.voices import counts_in
from tests.bench.scratch import rows


def main(folder):
    authors, areas = rows(Path(folder) / "voices.jsonl"), []
    for author in authors:
        voice = counts_in(author["sample"])
        scores = [
            (each is author, closeness(voice, counts_in(text)).score) for each in authors for text in each["others"]
        ]
        areas.append(
            statistics.mean(
                own > other for is_own, own in scores if is_own for is_other, other in scores if not is_other
            )
        )
    print(f"Mean AUC over {len(authors)} authors: {statistics.mean(areas):.3f} (the lowest {min(areas):.2f})")


if __name__ == "__main__":
    main(sys.argv[1])
