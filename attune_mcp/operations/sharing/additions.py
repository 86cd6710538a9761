"""What taking in some statements would record. A rule that was forgotten is never among it."""

from collections import Counter
from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from attune_mcp.checks.languages import title
from attune_mcp.formats.rule_file import Left
from attune_mcp.operations.sharing.lines import as_imported, read_together
from attune_mcp.operations.sharing.reading import Entry
from attune_mcp.operations.statements import reading_of
from attune_mcp.operations.stating import stated_among
from attune_mcp.taste import rulebook
from attune_mcp.taste.events import Stated
from attune_mcp.taste.outline import on_one_line
from attune_mcp.taste.rulebook import Rulebook, rule_of
from attune_mcp.taste.rules import Rule, first_id

_QUOTED_CHARS = 200


class AddedRule(msgspec.Struct):
    id: str
    text: str
    scope: str
    checked: bool


class Skipped(msgspec.Struct):
    text: str
    reason: str


class ImportReport(msgspec.Struct):
    added: list[AddedRule] = []
    known: int = 0
    retired: int = 0
    axes: int = 0
    skipped: list[Skipped] = []

    def skip(self, text: str, reason: str) -> None:
        self.skipped.append(Skipped(text[:_QUOTED_CHARS], reason))

    def reasons(self) -> list[tuple[str, int]]:
        return Counter(entry.reason for entry in self.skipped).most_common()


def read_all(entries: Iterable[Entry], holder: str, report: ImportReport) -> list[Stated]:
    """The slow half, which needs no lock."""
    stated = []
    for entry in entries:
        if isinstance(entry, Left):
            report.skip(*entry)
        else:
            stated.append(as_imported(entry, holder))
    return read_together(stated, holder)


def _global_twin(book: Rulebook, new: Stated) -> Rule | None:
    """A global rule that was exported into a repository is still known. A line that a team shares is the project's."""
    is_ours = new.holders == ("",) and new.said.project
    twin = book.twin_of(rule_of(replace(new, said=replace(new.said, project="")))) if is_ours else None
    return twin if twin and twin.status == "active" else None


def _for_both_files(new: Stated, known: Rule) -> Stated:
    """A line that stands in a file on Ruby and in one on Python is one rule, for both."""
    origin, earlier = new.said.origin, known.said.origin
    if not origin or not earlier or origin.about == earlier.about:
        return new
    if origin.file == earlier.file and len(known.holders) == 1:
        return new
    about = tuple(sorted({*origin.about, *earlier.about})) if origin.about and earlier.about else ()
    said = replace(new.said, origin=replace(origin, about=about))
    return replace(new, said=said, reading=reading_of(said, "imported") if new.reading.reader else new.reading)


class Additions:
    def __init__(self, book: Rulebook, report: ImportReport) -> None:
        self.changes: dict[tuple[str, tuple[str, ...]], Stated] = {}
        self._book, self._report = book, report
        self._fresh: dict[str, list[Rule]] = {}

    def restate(self, rule_id: str, new: Stated) -> None:
        self.changes[rule_id, new.holders] = replace(new, id=rule_id)

    def take(self, new: Stated, *, restating: bool = False) -> str:
        """Returns the id of the rule that stands for it, if any does. `restating` records even what changes nothing."""
        book, report = self._book, self._report
        new, twin = stated_among(book, new)
        new = _for_both_files(new, twin) if twin else new
        rule = rule_of(new)
        if not twin and (known := _global_twin(book, new)):
            report.known += 1
            return known.id
        erased = (book.profile.rules.get(key) for key in (new.id, first_id(new.said)))
        gone = twin or next((each for each in erased if each and each.status == "erased"), None)
        if gone and gone.status not in ("active", "retired", "suggested"):
            report.skip("(erased)" if gone.status == "erased" else new.said.text, f"{gone.status} earlier")
            return ""
        if repeated := next((each for each in self._fresh.get(rule.wording, ()) if each.is_repeated_by(rule)), None):
            report.known += 1
            both = _for_both_files(new, repeated)
            first = both if both.said.about != repeated.said.about else repeated
            repeated.said, repeated.reading = first.said, first.reading
            self.changes[repeated.id, new.holders] = replace(
                new, id=repeated.id, said=first.said, reading=first.reading
            )
            return repeated.id
        if twin and twin.status == "active":
            report.known += 1
            is_held = set(new.holders) <= set(twin.holders) and twin.said.origin and new.said.origin
            is_from_elsewhere = is_held and twin.said.origin.file != new.said.origin.file  # type: ignore[union-attr]
            if (
                restating
                or twin.said.about != new.said.about
                or (not is_from_elsewhere and rulebook.would_change(twin, rule))
            ):
                self.changes[new.id, new.holders] = new
        else:
            self.changes[new.id, new.holders] = new
            report.added.append(AddedRule(new.id, on_one_line(rule, title), rule.scope, bool(rule.checks)))
        self._fresh.setdefault(rule.wording, []).append(rule)
        return new.id
