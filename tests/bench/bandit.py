"""Regret over 1,000 simulated tasks, whose best arm differs by kind, against context-blind epsilon-greedy at 0.2."""

import random
import statistics
from collections import defaultdict

from attune_mcp.operations import upkeep
from attune_mcp.operations.delivery import read_profile
from attune_mcp.operations.feedback import record_feedback
from attune_mcp.taste.bandit import ARMS, SERVED_BY_REF, Tally
from tests.bench.scratch import fresh_call

TASKS = [
    "fix the login crash",
    "add a cart page",
    "refactor the parser",
    "write tests for billing",
    "review this change",
]


def regrets(seed, best_rate, other_rate):
    randomness = random.Random(seed)
    best = dict(zip(TASKS, randomness.sample(list(ARMS), len(TASKS)), strict=True))
    blind, ours, theirs = defaultdict(Tally), 0, 0
    with fresh_call() as call:
        for task in randomness.choices(TASKS, k=1_000):
            upkeep.roll_up_signals(call)  # as the tool does before it reads
            ref = read_profile(call, task=task).ref
            is_best = SERVED_BY_REF[ref][1] == best[task]
            accepted = randomness.random() < (best_rate if is_best else other_rate)
            record_feedback(call, "accept" if accepted else "reject", ref=ref)
            arm = randomness.choice(list(ARMS)) if randomness.random() < 0.2 else max(ARMS, key=lambda a: blind[a].mean)
            blind[arm].add(1 if randomness.random() < (best_rate if arm == best[task] else other_rate) else -1)
            ours, theirs = ours + (not is_best), theirs + (arm != best[task])
    return ours / theirs


if __name__ == "__main__":
    for rates in ((0.8, 0.4), (0.7, 0.5)):
        ratios = [regrets(seed, *rates) for seed in range(10)]
        print(
            f"accept rates {rates}: regret is {statistics.mean(ratios):.2f} of the blind bandit's (worst of 10: "
            f"{max(ratios):.2f})"
        )
