"""Payloads that real clients sent, played again."""

import json

import pytest

from attune_mcp.hooks.hosts import recognise
from tests.hooks.real.record import RECORDED, RULES


@pytest.mark.parametrize("name", ["claude-code", "codex", "gemini", "copilot"])
def test_a_recorded_turn_gets_one_profile_and_one_denial_and_records_the_failing_test(person, project, name):
    for rule in RULES:
        person.run("learn", rule)
    payloads = (RECORDED / f"{name}.jsonl").read_text().replace("/home/someone", str(person.home)).splitlines()
    assert {recognise(json.loads(payload))[0].name for payload in payloads} == {name}
    answers = [person.run("hook", stdin=payload) for payload in payloads]
    assert sum("<attune_taste" in answer for answer in answers) == 1
    assert sum('"deny"' in answer for answer in answers) == 1
    assert "test_fail" in person.run("events")
    assert not list(person.data.glob("sessions/faults/*"))
