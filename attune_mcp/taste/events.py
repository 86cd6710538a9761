"""The format of the log. One event is one line, and its changes apply together or not at all."""

import msgspec
from msgspec import UNSET, UnsetType

from attune_mcp.taste.axes import Dimension, Side
from attune_mcp.taste.leaning import Strength
from attune_mcp.taste.readings import Category, Check, Reading
from attune_mcp.taste.rewards import Outcome
from attune_mcp.taste.rules import Level, Source, Statement, Status

FORMAT = 2
REMOTE_KEY = "@"  # starts the keys that name a project by its git remote
FILE_KEY = "file:"  # starts the holder of a rule that a linked file holds
# What `undo` reverses. Other actions are signals and upkeep.
DELIBERATE = frozenset(
    {
        "onboard",
        "update",
        "override",
        "page",
        "learn",
        "edit",
        "confirm",
        "forget",
        "scan",
        "import",
        "package",
        "decay",
        "voice",
    }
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
    disliked: bool = False


class Sampled(_Change):
    """Counts to add to a voice. None at all removes it."""

    voice: str
    counts: dict[str, float]


class Stated(_Change):
    """A rule was said, imported or inferred, for the first time or again."""

    id: str
    said: Statement
    source: Source
    confidence: float
    reading: Reading = Reading()
    replaces: tuple[str, ...] = ()
    holders: tuple[str, ...] = ()
    scanned: str = ""
    suggested_in: str = ""  # if set, it is only a suggestion


class Amendment(msgspec.Struct, frozen=True, gc=False):
    """Only what was named, so that two machines can each change their own part of a rule."""

    text: str | UnsetType = UNSET
    project: str | UnsetType = UNSET
    category: Category | UnsetType | None = UNSET
    paths: tuple[str, ...] | UnsetType = UNSET
    except_paths: tuple[str, ...] | UnsetType = UNSET
    languages: tuple[str, ...] | UnsetType = UNSET
    context: str | UnsetType = UNSET
    checks: tuple[Check, ...] | UnsetType = UNSET
    pinned: bool | UnsetType = UNSET
    level: Level | UnsetType | None = UNSET

    def applied_to(self, said: Statement) -> Statement:
        named = {name: value for name, value in msgspec.structs.asdict(self).items() if value is not UNSET}
        return msgspec.structs.replace(said, **named)


class Edited(_Change):
    id: str
    amendment: Amendment
    by: Source
    basis: str
    reading: Reading
    replaces: tuple[str, ...] = ()


class Reread(_Change):
    """A newer reader's reading of the statement with this basis."""

    id: str
    basis: str
    reading: Reading


class Dropped(_Change):
    id: str
    status: Status


class Released(_Change):
    """A line was deleted from a linked file."""

    id: str
    holder: str


class Followed(_Change):
    """A file was imported, and stays linked as this holder."""

    holder: str


class Weighed(_Change):
    """An edit or a verdict spoke for or against one rule."""

    id: str
    upheld: bool


class Observed(_Change):
    """An edit showed a habit, or went against it. `becomes` is its rule, once the habit may be clear."""

    id: str
    weight: float
    becomes: Stated | None = None


class Used(_Change):
    ids: tuple[str, ...] = ()
    project: str = ""


class Linked(_Change):
    """These keys all name one project, of which `checkout` is a clone from `remote`."""

    keys: tuple[str, ...]
    checkout: str = ""
    remote: str = ""
    leaves_remote: bool = False  # if it names a new remote, the project's earlier ones no longer find it


class Parted(_Change):
    """A clone took another remote, and became another project. The rules stated in it go with it."""

    keys: tuple[str, ...]  # the clone's own
    checkout: str
    former: str
    project: str
    takes_all: bool  # no other clone is left to keep the rest


class Switched(_Change):
    project: str
    enabled: bool


class Tallied(_Change):
    """Signals, rolled up. `distance` is the sum over the edits, and `edits` has a digest of each."""

    signals: dict[Outcome, int]
    task: str = ""
    arm: str = ""
    distance: float = 0.0
    edits: tuple[str, ...] = ()
    day: int = 0  # if not the event's own


class Packaged(_Change):
    """A package was installed or, with no digest, removed. Its rules follow in the same event."""

    name: str
    project: str = ""
    digest: str = ""


class Undone(_Change):
    """Undoing an undo is a redo."""

    event: str


class Erased(_Change):
    """A tombstone for one rule or item or, with no id, for each machine's events up to an order."""

    id: str = ""
    through: dict[str, int] = {}
    wording: str = ""  # a digest, by which the text is also found among other rules' headings


AxisChange = Selected | Reacted | Measured | Overridden | Silenced
RuleChange = Stated | Edited | Reread | Dropped | Released | Weighed | Observed | Packaged | Erased
Change = AxisChange | RuleChange | Named | Sampled | Followed | Used | Linked | Parted | Switched | Tallied | Undone


class Event(msgspec.Struct, omit_defaults=True, gc=False):
    v: int
    id: str
    order: int  # microseconds, but always past every event seen, so it rises along any chain of causes
    at: float
    machine: str
    action: str
    changes: tuple[Change, ...]
    request: str = ""
    digest: str = ""
    checkout: str = ""  # the clone in which it happened, if it concerns a project
    seen: dict[str, int] | None = None  # the latest order of each chain that its machine has newly heard from
    shared_chain: str = ""  # set where a machine's events follow those of all machines in the same chain

    @property
    def chain(self) -> str:
        return self.shared_chain or self.machine
