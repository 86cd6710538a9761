"""A draft, and the pieces that it is checked in."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import accumulate, count
from operator import add
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from attune_mcp.checks.languages import find_language
from attune_mcp.english.sentences import sentence_ends
from attune_mcp.taste.readings import COMMENT

if TYPE_CHECKING:
    from ast_grep_py import SgNode

COMMENT_MARKS = ("--", "#", "/*")  # in the languages that have no grammar
_TEST_FOLDER = r"(?i:(^|/)(tests?|specs?|__tests__|__mocks__|e2e)/)"
_TEST_FILE = r"(?i:(^|/)(test_|conftest|tests\.py$)|[._](test|spec)\.\w+$)|Tests?\.(java|kt|cs|swift)$"
_NOT_WORDS = {
    "code": r"``[^\n]{1,500}?``|`[^`\n]{1,500}`",
    "code in tags": r"<(?:code|kbd|samp|tt)>[^<\n]{0,500}+</\w+>",
    "the target of a link": r"\]\((?:[^()\n]|\([^()\n]{0,99}\)){0,500}+\)|!(?=\[)",
    "an address": r"https?://[^\s)>]*[^\s)>.,;:!?]",
    "markup": r"</?(?![\w.+-]{1,64}@)[A-Za-z][^<>\n]{0,300}>|<!--(?s:.*?)(?:-->|\Z)|&#?\w{1,8};",
}
# Only a written pattern looks inside these.
_NAMES_FOR_A_PROGRAM = {
    "a placeholder": r"\{\{[^{}\n]{1,99}\}\}|\{%[^{}\n]{1,99}%\}|\{[\w.]{1,60}\}",
    "a wiki's link": r"\[\[[^\[\]\n]{1,99}\]\]",
    "a package to install": r"\b(?:npm|pip) install [\w@/.-]*\w",
}
_LONGEST_HEADING = 300
# Scripts without spaces are counted by the mean length of a word: about two characters, or five in Thai.
_WORD = r"[\u3040-\u30ff\u3400-\u9fff]{1,2}|[\u0e00-\u0e7f]{1,5}|[^\W_](?:[^\W\u3040-\u9fff]|['’-])*"
_QUOTATION = r'(?m)^[ \t]*>.*|"[^"\n]*"|“[^“”\n]*”|«[^«»\n]*»|(?<!\w)[‘\x27]\w[^‘\n]{0,400}?[.,!?][’\x27](?!\w)'
_WRAPPED_LINE = r"(?<=\S)\n(?=[^\W\d]|[\"'“‘(])"
_BLOCK_END = r"\n(?=[ \t]{0,40}(?:\n|[-*+•|#] |\d+[.)] |#))"


class Span(NamedTuple):
    start: int
    end: int


Spot: TypeAlias = "SgNode | Span"


# A draft can have thousands of these, and a struct is made several times as fast as a named tuple.
class Replacement(Struct, frozen=True):
    span: Span
    text: str


class Hit(Struct, frozen=True):
    span: Span
    fix: Replacement | None = None


class Block(NamedTuple):
    """A piece of a Markdown document."""

    kind: Literal["heading", "paragraph", "item", "code", "header row", "row", "html", "too deep"]
    text: str
    rows: range  # its lines, from 0
    depth: int = 0  # how many list items hold it, its own included; for a heading, its level
    mark: str = ""  # an item's bullet, a heading's underline, or the language of a fence


class Circumstances(NamedTuple):
    """What a guard needs to know of where a command would run, or a file be written."""

    branch: str = ""
    undone: frozenset[str] = frozenset()  # whether tests, or a linter, have yet to run since the last edit
    is_new_file: bool = True
    may_be_a_folder: bool = False


class Unreadable(Exception):
    """The part cannot be checked; the message says why."""


def span_of(spot: Spot) -> Span:
    if isinstance(spot, Span):
        return spot
    where = spot.range()
    return Span(where.start.index, where.end.index)


def span_around(spans: Sequence[Span], offset: int) -> Span | None:
    """Of spans that are in order and apart."""
    after = bisect_right(spans, offset, key=lambda span: span.start)
    return spans[after - 1] if after and offset < spans[after - 1].end else None


def blank(text: str) -> str:
    """Spaces in place of the text, so that every offset and line number still holds."""
    return re.sub(r"[^\n]+", lambda run: " " * len(run[0]), text)


def blank_around(text: str, spans: Iterable[Span]) -> str:
    """Only these stretches of the text, each where it stood."""
    pieces, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            pieces += [blank(text[done:start]), text[start:end]]
            done = end
    return "".join(pieces)


def words_only(text: str) -> str:
    return re.sub("|".join(_NOT_WORDS.values()), lambda found: blank(found[0]), text)


def _anchor(heading: str) -> str:
    """As GitHub makes it."""
    return re.sub(r"[^\w -]", "", heading.lstrip("#").strip().lower()).replace(" ", "-")


class Part:
    """Text in one language. `origins` has the offset of each line in the draft, if it is not the line's own."""

    can_be_fixed = True
    is_a_snippet = False  # it may leave out what a whole file must have
    path = ""  # empty unless it is a whole file
    held_in = ""  # the language of the file around it, if it is a script or a cell
    circumstances = Circumstances()
    typed = ""  # the text with nothing blanked, if anything is

    def __init__(self, text: str, language: str, origins: Sequence[int] = ()) -> None:
        self.text = text
        self.language = language
        self.origins = origins

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *map(add, accumulate(map(len, self.lines[:-1])), count(1))]

    @cached_property
    def code_only(self) -> str:
        """The text with its comments and strings blanked, where the language's file says what those are."""
        pattern = find_language(self.language).not_code
        return re.sub(pattern, lambda found: blank(found[0]), self.text) if pattern else self.text

    def comment_spans(self) -> list[Span]:
        pattern = find_language(self.language).not_code
        found = re.finditer(pattern, self.text) if pattern else ()
        return [Span(*each.span()) for each in found if each[0].lstrip().startswith(COMMENT_MARKS)]

    def comments(self) -> "Prose":
        """The text with everything but the words of its comments blanked."""
        comments = Prose(words_only(blank_around(self.text, self.comment_spans())), COMMENT, self.origins)
        comments.is_a_snippet = self.is_a_snippet or self.language == "json"  # which can have none
        return comments

    def text_at(self, spot: Spot) -> str:
        return self.text[slice(*span_of(spot))]

    def row_of(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset) - 1

    def line_span(self, row: int) -> Span:
        return Span(self.line_starts[row], self.line_starts[row] + len(self.lines[row]))

    def offset_in_draft(self, offset: int) -> int:
        if not self.origins:
            return offset
        row = min(self.row_of(offset), len(self.origins) - 1)
        return self.origins[row] + offset - self.line_starts[row]

    def in_draft(self, span: Span) -> Span:
        if not self.origins:
            return span
        return Span(self.offset_in_draft(span.start), self.offset_in_draft(span.end))

    def fix_in_draft(self, fix: Replacement) -> Replacement | None:
        """A fix that spans lines would lose the margin of a fence, so there it is not certain."""
        span = self.in_draft(fix.span)
        keeps_margins = span.end - span.start == fix.span.end - fix.span.start
        return Replacement(span, fix.text) if self.can_be_fixed and keeps_margins else None


class FileName(Part):
    """A finding in a file's name stands at the file's start."""

    can_be_fixed = False

    def in_draft(self, span: Span) -> Span:
        return Span(0, 0)


class Prose(Part):
    """Text with its code, links and markup blanked. `headings` and `bullets` are line indexes."""

    has_front_matter = False
    blocks: Sequence[Block] = ()

    @cached_property
    def headings(self) -> list[int]:
        return [block.rows.start for block in self.blocks if block.kind == "heading"]

    @cached_property
    def bullets(self) -> list[int]:
        marked = [block.rows.start for block in self.blocks if block.kind == "item" and block.mark in "-*+"]
        return marked + [row for row, line in enumerate(self.lines) if line.lstrip().startswith("• ")]

    def _showing(self, text: str) -> "Prose":
        own = Prose(text, self.language, self.origins)
        own.typed, own.blocks, own.path = self.typed, self.blocks, self.path
        return own

    @cached_property
    def without_quotations(self) -> "Prose":
        return self._showing(re.sub(_QUOTATION, lambda found: blank(found[0]), self.text))

    @cached_property
    def unwrapped(self) -> str:
        """The text with a space where a line was only wrapped."""
        return re.sub(rf"(?m)(^#.*\n)|{_WRAPPED_LINE}", lambda found: found[1] or " ", self.text)

    @cached_property
    def first_line(self) -> "Prose":
        end = self.line_span(self.row_of(len(self.text) - len(self.text.lstrip()))).end
        return self._showing(self.text[:end] + blank(self.text[end:]))

    @cached_property
    def _quotations(self) -> list[Span]:
        return [Span(*found.span()) for found in re.finditer(_QUOTATION, self.text)]

    def is_in_a_quotation(self, span: Span) -> bool:
        """Such words are someone else's. The marks around them are the writer's own."""
        quotation = span_around(self._quotations, span.start)
        return quotation is not None and quotation.start < span.start

    @cached_property
    def _placeholders(self) -> list[Span]:
        return [Span(*found.span()) for found in re.finditer("|".join(_NAMES_FOR_A_PROGRAM.values()), self.text)]

    def is_in_a_placeholder(self, span: Span) -> bool:
        placeholder = span_around(self._placeholders, span.start)
        return placeholder is not None and span.end <= placeholder.end and span != placeholder

    @cached_property
    def _linked_anchors(self) -> set[str]:
        return set(re.findall(r"\]\(#([\w-]+)", self.typed))

    def would_break_a_link(self, fix: Replacement) -> bool:
        """Whether it changes the anchor of a heading that the text links to."""
        row = self.row_of(fix.span.start)
        if not self._linked_anchors or not self.lines[row].startswith("#") or len(self.lines[row]) > _LONGEST_HEADING:
            return False
        start, end = self.line_span(row)
        before = _anchor(self.typed[start:end])
        after = _anchor(self.typed[start : fix.span.start] + fix.text + self.typed[fix.span.end : end])
        return before != after and before in self._linked_anchors

    def span_of_rows(self, rows: range) -> Span:
        return Span(self.line_starts[rows.start], self.line_span(min(rows.stop, len(self.lines)) - 1).end)

    @cached_property
    def words(self) -> list[int]:
        return [found.start() for found in re.finditer(_WORD, self.text)]

    @cached_property
    def sentences(self) -> list[tuple[Span, int]]:
        """Each sentence, with its number of words."""
        bounds = {*sentence_ends(self.text), len(self.text)}
        bounds |= {found.start() for found in re.finditer(_BLOCK_END, self.text)}
        bounds |= {self.line_span(row).end for row in self.headings}
        sentences, first = [], 0
        for bound in sorted(bounds):
            if (after := bisect_right(self.words, bound - 1)) > first:
                if after - first > 1 or not self.text[self.words[first]].isdigit():  # "1." starts a list item
                    sentences.append((Span(self.words[first], bound), after - first))
                first = after
        return sentences


class Draft(Part):
    """A whole text. It is split only once something asks for its parts, of which the first is the main one."""

    def __init__(self, text: str, language: str, path: str, split: Callable[["Draft"], list[Part]]) -> None:
        super().__init__(text, language)
        self.path = path
        self._split = split

    @cached_property
    def parts(self) -> list[Part]:
        return self._split(self)

    @property
    def is_test(self) -> bool:
        return bool(re.search(f"{_TEST_FOLDER}|{_TEST_FILE}", self.path))
