"""The text of a page: which lines are Attune's statements, and which are the person's."""

import re
from collections.abc import Collection, Mapping
from functools import cache

from attune_mcp.formats import markdown
from attune_mcp.taste.axes import SIDES, Dimension, Side
from attune_mcp.taste.axis_table import AXES, AXES_OF
from attune_mcp.taste.secrets import secret_rows

BOM = "\ufeff"
Wanted = Mapping[str, Side | None]  # None takes an axis's statement away
_BULLET = rf"^[\s>]*{markdown.BULLET}"


def blank_page(dimension: Dimension) -> str:
    return (
        f"# {dimension.title()} taste\n\n"
        "<!-- Write what you like here: assistants read it as notes. Delete a statement to silence it. -->\n\n"
    )


def _words(line: str) -> str:
    return " ".join(re.findall(r"\w+", re.sub(_BULLET, "", line.lstrip(BOM)).casefold()))


@cache
def _statements() -> dict[str, tuple[str, Side]]:
    return {_words(axis.pole(side).statement): (axis.id, side) for axis in AXES.values() for side in SIDES}


def statement_in(line: str) -> tuple[str, Side] | None:
    """The axis and side that a line states, however an editor has restyled it. A struck-out line states nothing."""
    return None if "~~" in line or "<!--" in line else _statements().get(_words(line))


def goes_against(note: str, sides: Mapping[str, Side]) -> bool:
    """Whether the note is a remark on a statement whose axis has since taken the other side."""
    words = _words(note)
    return any(text in words and sides.get(axis_id, side) != side for text, (axis_id, side) in _statements().items())


def _first_section(lines: list[str]) -> int:
    """Where the person's own headings begin. A statement under one, such as "Avoid", would change its meaning."""
    blocks = markdown.blocks("".join(line.rstrip() + "\n" for line in lines))
    headings = (block for block in blocks if (block.kind, block.mark) == ("heading", "#"))
    own = (block.rows.start for number, block in enumerate(headings) if number or block.depth > 1)
    return next(own, len(lines))


def split_lines(page: str) -> list[str]:
    return re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", page.removeprefix(BOM))


def statements_on(page: str) -> set[tuple[str, Side]]:
    return set(filter(None, map(statement_in, split_lines(page))))


def _newline(page: str) -> str:
    found = re.search(r"\r\n|\r|\n", page)
    return found[0] if found else "\n"


def insert_line(lines: list[str], index: int, text: str, page: str) -> None:
    if index and lines[index - 1] and not lines[index - 1].endswith(("\n", "\r")):
        lines[index - 1] += _newline(page)
    lines.insert(index, text + _newline(page))


def join_lines(lines: list[str], page: str) -> str:
    return (BOM if page.startswith(BOM) else "") + "".join(lines)


def merge(page: str, dimension: Dimension, wanted: Wanted) -> str:
    """The page with exactly the wanted statements for these axes, and every other byte as it was."""
    lines: list[str] = []
    owners: list[str] = []
    for line in split_lines(page):
        axis_id, side = statement_in(line) or ("", None)
        if axis_id in wanted:
            if (new_side := wanted[axis_id]) is None or axis_id in owners:
                continue
            if side != new_side:
                ending = line[len(line.rstrip("\r\n")) :]
                line = f"- {AXES[axis_id].pole(new_side).statement}{ending}"
        lines.append(line)
        owners.append(axis_id if axis_id in wanted else "")
    # New statements go in the table's order, so that the same profile gives the same page on every machine.
    index = next(at for at, owner in enumerate(owners) if owner) if any(owners) else _first_section(lines)
    for axis in AXES_OF[dimension]:
        if (side := wanted.get(axis.id)) and axis.id not in owners:
            insert_line(lines, index, f"- {axis.pole(side).statement}", page)
            owners.insert(index, axis.id)
        if axis.id in owners:
            index = owners.index(axis.id) + 1
    return join_lines(lines, page)


def own_lines(page: str, dimension: Dimension, managed: Collection[str]) -> list[str]:
    """The person's lines: all but blanks, Attune's heading, and the statements of the managed axes."""
    ours = set(blank_page(dimension).casefold().splitlines())
    lines = (line.rstrip() for line in split_lines(page))
    return [
        line for line in lines if line.strip().casefold() not in ours and (statement_in(line) or "-")[0] not in managed
    ]


def notes_on(page: str, dimension: Dimension, managed: Collection[str]) -> list[str]:
    """What the person's lines say, without front matter, comments, titles, secrets or struck-out text."""
    lines = own_lines(page, dimension, managed)
    secret = secret_rows(lines)
    text = "\n".join(line for row, line in enumerate(lines) if row not in secret)
    body = re.sub(r"(?s)<!--.*?(?:-->|\Z)", "", markdown.split_front_matter(text).body)
    headings = {
        block.rows.start: block for block in markdown.blocks(body) if (block.kind, block.mark) == ("heading", "#")
    }
    notes, label = [], ""
    for row, line in enumerate(body.split("\n")):
        if heading := headings.get(row):
            label = f"{heading.text.rstrip(': ')}: " if heading.depth > 1 else ""  # "Avoid" changes what follows
        elif re.search(r"\w", note := re.sub(r"~~[^~]*~~", "", re.sub(_BULLET, "", line))):
            notes.append(label + note.strip())
    return notes
