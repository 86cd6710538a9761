"""Write the rates that voices are measured against, from a folder with one text file for each kind of writing.

python -m tests.bench.voice_background FOLDER
"""

import json
import math
import statistics
import sys
from collections import Counter
from pathlib import Path

from attune_mcp.checks.voices import fingerprint
from attune_mcp.checks.voices.traits import TRAITS
from attune_mcp.formats.drafts import draft_of

LISTED, PIECE_WORDS, PIECES = 500, 400, 50
LEAST_SPREAD = 0.3


def pieces(text):
    piece = []
    for paragraph in text.split("\n\n"):
        piece.append(paragraph)
        if sum(len(each.split()) for each in piece) >= PIECE_WORDS:
            yield "\n\n".join(piece)
            piece = []


def counted(piece):
    prose = draft_of(piece).parts[0]
    tokens = fingerprint.tokens_of(prose.text)
    return Counter(tokens) + fingerprint.measures_of(prose, tokens)


def main(folder):
    kinds = [list(map(counted, pieces(path.read_text("utf-8")))) for path in sorted(Path(folder).glob("*.txt"))]
    totals = [sum(kind, Counter()) for kind in kinds]
    words = sorted({word for total in totals for word in total if word[0] != "#"})
    rates = {word: [total[word] / total["#tokens"] for total in totals] for word in words}
    # The median keeps one kind's subject matter off the list. The traits' marks are on it however rare they are.
    needed = {key for trait in TRAITS.values() for key in trait.keys if key[0] != "#"}
    commonest = sorted(rates, key=lambda word: -statistics.median(rates[word]))
    listed = dict.fromkeys([*commonest[:LISTED], *sorted(needed)])
    sample = [piece for kind in kinds for piece in kind[:: max(1, len(kind) // PIECES)][:PIECES]]
    roots = {name: [math.sqrt(trait.value(piece)) for piece in sample] for name, trait in TRAITS.items()}
    table = {
        "traits": {
            name: [round(statistics.mean(each), 3), round(max(LEAST_SPREAD, statistics.stdev(each)), 3)]
            for name, each in roots.items()
        },
        "rates": {word: round(statistics.mean(rates[word]), 6) for word in listed},
    }
    fingerprint.BACKGROUND.write_text(json.dumps(table, indent=0, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
