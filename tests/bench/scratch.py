"""A throwaway profile for one benchmark case."""

import json
import tempfile
from contextlib import contextmanager
from pathlib import Path

from attune_mcp.operations.attune import Attune


@contextmanager
def fresh_attune():
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder) / "project"
        (project / ".git").mkdir(parents=True)
        yield Attune(Path(folder) / "data", folder=str(project))


def served_checks(attune):
    """Each convention and side that the profile now enforces."""
    return {(c.convention, c.side) for rule in attune.shelf(attune.project()).rules.values() for c in rule.checks}


def rows(path):
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]
