"""Read imported lines: each by itself, and then in the light of the others in its file."""

from collections import defaultdict

from msgspec.structs import replace

from attune_mcp.operations.statements import reading_of
from attune_mcp.taste.events import Stated
from attune_mcp.taste.readings import COMMIT, JUDGMENT, PATTERN, RUN, Check, Permit, Reading, covers
from attune_mcp.taste.rules import STARTING_CONFIDENCE, Statement

_CHECKS_OF_A_STYLE_SHEET = 5  # for each one that is not on writing


def as_imported(said: Statement, holder: str, *, read: bool = True) -> Stated:
    """A package lists the checks that its words armed. Where they still do, only the words are kept."""
    reading = Reading(framed=True)
    if read:
        own = replace(said, checks=tuple(check for check in said.checks if check.convention == PATTERN))
        reading = reading_of(own, "imported")
        if own != said and set(said.checks) != {*own.checks, *reading.checks}:
            own, reading = said, reading_of(said, "imported")
        said = own
    return Stated("", said, "imported", STARTING_CONFIDENCE["imported"], reading, holders=(holder,))


def _in_a_writer_s_sense(lines: list[Stated], holder: str) -> list[Stated]:
    """In a file that is otherwise all about writing, "No semicolons" means those of prose."""
    checked = [line for line in lines if line.reading.checks]
    others = [line for line in checked if line.reading.category != "writing"]
    is_unplaced = not any(line.reading.about or line.said.category for line in others)
    if not is_unplaced or len(checked) < _CHECKS_OF_A_STYLE_SHEET * len(others):
        return lines

    def reread(line: Stated) -> Stated:
        as_writing = as_imported(replace(line.said, category="writing"), holder)
        is_on_a_subject_line = all(check.languages == (COMMIT,) for check in line.reading.checks)
        has_that_sense = bool(as_writing.reading.checks) or is_on_a_subject_line
        return as_writing if has_that_sense and as_writing.reading.checks != line.reading.checks else line

    doubtful = set(map(id, others))
    return [reread(line) if id(line) in doubtful else line for line in lines]


def _without_checks_in_doubt(lines: list[Stated], holder: str) -> list[Stated]:
    """A line arms nothing if another excepts cases from it that no check can tell: "tables are fine when short"."""
    in_doubt: dict[str, set[tuple[Permit, tuple[str, ...]]]] = defaultdict(set)  # each with its line's languages
    for line in lines:
        for permit in line.reading.permits:
            if JUDGMENT in permit.spared.excepting:
                in_doubt[permit.subject].add((permit, line.reading.languages))

    def is_in_doubt(check: Check) -> bool:
        """A guard is still worth its warning."""
        made = (each for subject in check.subjects for each in in_doubt.get(subject, ()))
        return check.convention != RUN and any(
            permit.narrows(check) and covers(languages, check.languages) for permit, languages in made
        )

    def settled(line: Stated) -> Stated:
        if not line.said.origin or not any(map(is_in_doubt, line.reading.checks)):
            return line
        return as_imported(replace(line.said, origin=replace(line.said.origin, goes_on=True)), holder)

    return list(map(settled, lines)) if in_doubt else lines


def read_together(lines: list[Stated], holder: str) -> list[Stated]:
    return _without_checks_in_doubt(_in_a_writer_s_sense(lines, holder), holder)
