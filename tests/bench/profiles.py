"""A data folder of a given size, as months of use would leave it."""

import os
import random
import time

from attune_mcp.operations.attune import Attune
from attune_mcp.store.lines import encode_lines
from attune_mcp.taste.axis_table import AXES
from attune_mcp.taste.events import FORMAT, Event, Reacted, Tallied
from tests.bench import sentences
from tests.bench.retrieval import model_folder
from tests.bench.scratch import relayed
from tests.support import Person


def person_with(folder, rules, events, with_model=False):
    person, randomness = Person(folder), random.Random(2)
    person.cwd = person.repository()
    attune = Attune(person.data)
    with attune.store.locked():
        machine, axes, start = attune.store.machine.id, list(AXES), time.time() - 3_600
    texts = sentences.rules(rules)

    def history():
        for number in range(max(events, rules)):
            if number < rules:
                action, change = "learn", relayed(texts[number])
            elif number % 10 == 0:
                action, change = "update", Reacted(randomness.choice(axes), "left", "nudge", "Liked it this way")
            else:
                action, change = "signal", Tallied({"test_pass": 1}, "fix", "minimal")
            yield Event(FORMAT, os.urandom(8).hex(), int(start * 1e6) + number, start, machine, action, (change,))

    with attune.store.log.file.path.open("wb") as log:
        log.writelines(encode_lines(history()))
    person.run("status")
    if with_model:
        person.run("model", "install", "--from", model_folder())
    return person
