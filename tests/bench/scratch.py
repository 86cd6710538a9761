"""A throwaway profile for one benchmark case."""

import json
import tempfile
from contextlib import contextmanager
from pathlib import Path

from attune_mcp.operations.attune import Attune
from attune_mcp.operations.call import Call
from attune_mcp.operations.statements import reading_of
from attune_mcp.taste.events import Stated
from attune_mcp.taste.readings import SWAP
from attune_mcp.taste.rules import Statement, first_id


@contextmanager
def fresh_call():
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder) / "project"
        (project / ".git").mkdir(parents=True)
        yield Call(Attune(Path(folder) / "data"), str(project))


def served_checks(call):
    """Each convention and side that the profile now enforces."""
    return {(c.convention, c.side) for rule in call.shelf().rules.values() for c in rule.checks if c.convention != SWAP}


def rows(path):
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]


def relayed(text):
    """The change by which an assistant would save this rule."""
    said = Statement(text)
    return Stated(first_id(said), said, "assistant", 0.75, reading_of(said, "assistant"))
