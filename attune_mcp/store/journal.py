"""The record of onboarding submissions. It holds statements from the closed table, never the evidence."""

from pathlib import Path
from typing import Literal

import msgspec

from attune_mcp.store.lines import Follower, LineFile
from attune_mcp.taste.axes import Dimension

SubmissionStatus = Literal["accepted", "persisted", "failed"]


class Submission(msgspec.Struct, omit_defaults=True):
    v: int
    request_id: str
    dimension: Dimension
    statements: list[str]
    digest: str
    status: SubmissionStatus
    accepted_at: float
    updated_at: float
    reason: str = ""


class Journal:
    def __init__(self, home: Path) -> None:
        self.path = home / "journal.jsonl"
        self._follower = Follower(LineFile(self.path, Submission))
        self._latest: dict[str, Submission] = {}

    def submissions(self) -> dict[str, Submission]:
        """The latest entry for each request id."""
        news = self._follower.news()
        if news is None:
            self._latest, news = {}, self._follower.from_start()
        self._latest.update((entry.request_id, entry) for entry in news)
        return self._latest

    def record(self, entry: Submission) -> None:
        """The caller holds the lock."""
        latest = self.submissions()
        self._follower.append(entry)
        latest[entry.request_id] = entry

    def complaints(self) -> list[str]:
        self.submissions()
        return self._follower.file.complaints(self._follower.cursor)
