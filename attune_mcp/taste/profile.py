"""The state that the events fold into."""

import msgspec

from attune_mcp.taste.bandit import Tally
from attune_mcp.taste.decay import decayed
from attune_mcp.taste.events import Named, Packaged
from attune_mcp.taste.leaning import AxisState
from attune_mcp.taste.rules import Rule

DEFAULT_VOICE = "default"  # it has no context


class Day(msgspec.Struct, omit_defaults=True):
    accepts: int = 0
    rejects: int = 0
    edits: int = 0
    distance: float = 0.0
    standing: int = 0
    learned: int = 0
    caught: int = 0
    fixed: int = 0


class Profile(msgspec.Struct):
    revision: int = 0
    axes_revision: int = 0
    events: int = 0
    statements: int = 0
    order: int = 0
    time: float = 0.0
    heads: dict[str, int] = {}  # the latest order in each chain
    witnessed: dict[str, dict[str, int]] = {}  # for each machine, the heads that its events have named
    axes: dict[str, AxisState] = {}
    items: dict[str, Named] = {}
    voices: dict[str, dict[str, float]] = {}
    rules: dict[str, Rule] = {}
    habits: dict[str, float] = {}
    projects: dict[str, str] = {}  # by each of their keys
    checkouts: dict[str, str] = {}  # the remote of each clone
    former_remotes: set[str] = set()
    switched_off: set[str] = set()
    days_in_use: dict[str, set[int]] = {}  # for each project, and under "" for Attune as a whole
    packages: dict[str, Packaged] = {}  # by the holder that their rules name
    followed: set[str] = set()
    arms: dict[str, dict[str, Tally]] = {}
    days: dict[int, Day] = {}
    requests: dict[str, str] = {}
    recent_edits: list[str] = []

    def rules_in(self, project: str, status: str = "active") -> list[Rule]:
        return [rule for rule in self.rules.values() if rule.status == status and rule.said.project in ("", project)]

    def age_of(self, project: str) -> int:
        """The days by which a project's rules age. It stands still while the project is idle."""
        return len(self.days_in_use.get(project, ()))

    def idle_days(self, rule: Rule) -> int:
        return self.age_of(rule.said.project) - rule.used

    def confidence(self, rule: Rule) -> float:
        return decayed(rule.confidence, rule.source, self.idle_days(rule))

    def holder_of(self, name: str, project: str) -> str:
        """What the rules of a package name as their holder."""
        installed = (key for key, each in self.packages.items() if (each.name, each.project) == (name, project))
        return next(installed, f"{name}+{project}" if project else name)
