"""The format of the log. One event is one line, and its changes apply together or not at all."""

import msgspec

from attune_mcp.taste.axes import Dimension, Side
from attune_mcp.taste.leaning import Strength
from attune_mcp.taste.rules import Rule, Status

FORMAT = 1
REMOTE_KEY = "@"  # starts the keys that name a project by its git remote

# What `undo` reverses. Other actions are signals and upkeep.
DELIBERATE = frozenset(
    {"onboard", "update", "override", "page", "learn", "confirm", "forget", "scan", "import", "package", "decay"}
)


class _Change(msgspec.Struct, tag=str.lower, tag_field="kind", omit_defaults=True, gc=False):
    pass


class Selected(_Change):
    axis: str
    side: Side


class Reacted(_Change):
    axis: str
    side: Side
    strength: Strength
    reason: str = ""
    context: str = ""


class Measured(_Change):
    axis: str
    side: Side
    weight: float


class Overridden(_Change):
    axis: str
    position: int | None


class Silenced(_Change):
    """The person deleted an axis's statement from its page, or put it back."""

    axis: str
    silent: bool


class Named(_Change):
    id: str
    dimension: Dimension
    text: str


class Added(_Change):
    rule: Rule
    replaces: tuple[str, ...] = ()


class Dropped(_Change):
    id: str
    status: Status


class Weighed(_Change):
    """An edit or a verdict spoke for or against one rule."""

    id: str
    upheld: bool


class Observed(_Change):
    """An edit showed a habit, or went against it. `rule` is what the habit becomes once it is clear."""

    id: str
    weight: float
    rule: Rule | None = None


class Used(_Change):
    ids: tuple[str, ...]
    project: str = ""


class Linked(_Change):
    """These keys all name one project."""

    keys: tuple[str, ...]


class Signalled(_Change):
    signal: str
    reward: float
    task_kind: str = ""
    arm: str = ""
    distance: float | None = None


class Packaged(_Change):
    """A package was installed or, with no digest, removed. Its rules follow in the same event."""

    name: str
    project: str = ""
    digest: str = ""


class Undone(_Change):
    event: str


class Erased(_Change):
    """A tombstone for one rule or item or, with no id, for each machine's events up to an order."""

    id: str = ""
    through: dict[str, int] = {}


Change = (
    Selected | Reacted | Measured | Overridden | Silenced | Named | Added | Dropped | Weighed
    | Observed | Used | Linked | Signalled | Packaged | Undone | Erased
)  # fmt: skip


class Event(msgspec.Struct, omit_defaults=True, gc=False):
    v: int
    id: str
    order: int  # microseconds, but always past every event seen, so a wrong clock cannot reorder cause and effect
    at: float
    machine: str
    action: str
    changes: tuple[Change, ...]
    request: str = ""
    digest: str = ""
