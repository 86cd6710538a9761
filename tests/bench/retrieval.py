"""How often the right rule is among the 8 of 100 that read_profile serves under a cap, by words and with the model."""

import random
import sys
import tomllib
from collections import defaultdict
from pathlib import Path

from attune_mcp.operations.delivery import read_profile
from attune_mcp.operations.switches import change_setting
from attune_mcp.store import model
from tests.bench.corpus import CACHE
from tests.bench.scratch import fresh_call, relayed, rows


def model_folder():
    if not (CACHE / "model" / model.WEIGHTS).exists():
        model.download(CACHE / "model")
    return CACHE / "model"


def recall(pools, with_model):
    hits = []
    for pool in pools:
        with fresh_call() as call:
            rules = [relayed(preference) for preference, _ in pool]
            change_setting(call, "maxInjectedRules", 8)
            call.store.record("learn", random.Random(0).sample(rules, len(rules)))
            if with_model:
                call.attune.ranker.install(model_folder(), call.shelf())
            for rule, (_, task) in zip(rules, pool, strict=True):
                hits.append(rule.id in {served.id for served in read_profile(call, task=task).rules})
    return sum(hits) / len(hits)


def main(folder):
    pools = defaultdict(list)
    for row in rows(Path(folder) / "rule_retrieval.jsonl"):
        pools[row["pool"]].append((" ".join(row["preference"].split())[:500], row["query"]))
    everyday = tomllib.loads(Path(__file__).with_name("everyday.toml").read_text("utf-8"))
    for name, sets in (("lint rules", list(pools.values())), ("everyday preferences", [list(everyday.items())])):
        print(
            f"{name} ({sum(map(len, sets))}): {recall(sets, False):.2f} by words, {recall(sets, True):.2f} with "
            "the model"
        )


if __name__ == "__main__":
    main(sys.argv[1])
