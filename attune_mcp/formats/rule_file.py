"""Find the lines of a rule file, in the person's own words and under their headings. In doubt, a line is kept."""

import re
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from attune_mcp.checks.parts import Block, Unreadable
from attune_mcp.english import leads, lexicon
from attune_mcp.english.sentences import runs_on, sentences
from attune_mcp.formats import markdown
from attune_mcp.taste import limits
from attune_mcp.taste.directives import without_blocks
from attune_mcp.taste.secrets import secret_rows
from attune_mcp.taste.text import plain_newlines

BEGIN, END = "<!-- attune:begin -->", "<!-- attune:end -->"
SECRET = "(not shown)"

_COLOUR = r"\x1b\[[\d;]*m"  # in text copied from a terminal
_TAG_LINE = r"(?m)^[ \t]*<(/?)([A-Za-z][\w-]*)(?: [^<>\n]*)?>[ \t]*$"
_OTHER_BULLET = r"(?m)^([ \t]*)(?:[•·▪◦–—→➤►▸‣][ \t]+|・)"
_COMMENT = r"(?s)(```.*?```|`[^`\n]*`)|<!--.*?-->"
_LEARNED_PREFIX = r"^\[\d[\d./-]{5,9}\] ?(?:\(\d+ ?%\) ?)?(?:\[(?P<category>\w+)\] ?)?"
_LEARNED_SUFFIX = r"(?i) confidence: ?[01](?:[.,]\d+)?\.?$"
_TASTE_LINK = r"(?i)See \[[^\]]*\]\(([^)]*taste\.md)\)"
_IMPORT = r"`[^`]*`|(?<!\S)@((?:\\ |[^\s`])*[^\s`.,;:)])"
_QUALIFIES = r"(?i)\W*(?:except|unless|but|only|other than|exceptions?\b|ok|fine|allowed)"
_AN_EXCEPTION = r"(?i)\W*except(ions?)?\b"
_TURNS = rf"(?i)[^\w`=]*(?:{leads.BANNING}|{leads.DISLIKING}|{leads.LIKING}|don'?t|do not)\W*"
_ITEM_NUMBER = r"(?m)^\d{1,2}(?=[.)] .*\n\d{1,2}[.)] )"
_BARE_TITLE = r"[^\W\d][\w/&+#]*(?: [\w/&+#]+){0,4}"
_TITLE_CHARS, _SHORT_LINE, _LINES_OF_A_LIST = 60, 40, 3
_STOPS = tuple(".!?:")
_TAG_LEVEL, _LEAD_LEVEL = 6, 7


class Line(NamedTuple):
    text: str
    headings: tuple[str, ...]
    has_title: bool
    goes_on: bool = False
    category: str = ""


class Left(NamedTuple):
    text: str
    reason: str


class Import(NamedTuple):
    target: str
    headings: tuple[str, ...]
    is_alone: bool  # the line holds nothing else
    is_taste_link: bool = False


class RuleFile(NamedTuple):
    fields: dict[str, str]
    entries: list[Line | Left | Import]


def _split_long(text: str) -> list[tuple[str, bool]]:
    """Pieces that fit a rule, cut between sentences, each with whether it had to be cut inside one."""
    pieces: list[tuple[str, bool]] = []
    for sentence in sentences(text):
        if len(sentence) > limits.RULE_CHARS:
            pieces += [(part, True) for part in textwrap.wrap(sentence, limits.RULE_CHARS, break_on_hyphens=False)]
        elif pieces and not pieces[-1][1] and len(pieces[-1][0]) + len(sentence) < limits.RULE_CHARS:
            gap = "" if pieces[-1][0].endswith(tuple("。！？")) else " "
            pieces[-1] = (pieces[-1][0] + gap + sentence, False)
        else:
            pieces.append((sentence, False))
    return pieces


def _lines_of(paragraph: str) -> list[str]:
    return list(filter(None, (line.strip().removeprefix("//").strip() for line in paragraph.split("\n"))))


def _is_a_bare_list(paragraph: str) -> bool:
    """Wrapped text has no short lines that just stop."""
    short = [line for line in _lines_of(paragraph)[:-1] if len(line) < _SHORT_LINE and not line.endswith(_STOPS)]
    return len(short) >= _LINES_OF_A_LIST


def _statements(paragraph: str, *, line_each: bool, among_bare_lists: bool = False) -> list[str]:
    """A paragraph's lines, with those that only wrap joined again."""
    lines = _lines_of(paragraph)
    is_like_the_others = among_bare_lists and not any(line.endswith(_STOPS) for line in lines)
    may_wrap = not (is_like_the_others or _is_a_bare_list(paragraph))
    joined: list[list[str]] = []
    for line in lines:
        if joined and not line_each and runs_on(joined[-1][-1], line, may_wrap=may_wrap):
            joined[-1].append(line)
        else:
            joined.append([line])
    return [" ".join(lines) for lines in joined]


def _is_an_order(words: str) -> bool:
    first = re.sub(r"^\W*(?:\d+\W+)?", "", words).partition(" ")[0].lower()
    return first in ("always", "never", "do", "don't", "prefer", "avoid", "no", "use") and words.count(" ") > 1


def _leads_in(line: str, *, before_list: bool) -> bool:
    """Whether a line of a paragraph says how to take what follows it."""
    ends_with_a_listed_label = re.search(r"\w:,? (?:or )?\w+:$", line)  # "start with ENH:, BUG: or DOC:"
    if (line.rstrip("*_ ").endswith((":", "：")) and not ends_with_a_listed_label) or re.fullmatch(_TURNS, line):
        return True
    is_bold = re.fullmatch(r"(\*\*|__)[^*_]+\1", line)
    without_its_aside = line.partition(" (")[0] if line.endswith(")") else line
    is_title = len(without_its_aside) <= _TITLE_CHARS and not line.endswith(tuple(".!。"))
    points_ahead = re.search(r"(?i)\b(these|following|below|things)\b", sentences(line)[-1])
    return bool((before_list and points_ahead) or (is_title and (is_bold or before_list) and not _is_an_order(line)))


def _may_be_a_title(line: str) -> bool:
    words = line.lower().split()
    is_bare = re.fullmatch(_BARE_TITLE, line.strip())
    return bool(is_bare) and words[0] not in lexicon.GRAMMAR - {"my"} and lexicon.ORDERING_WORDS.isdisjoint(words)


def _stands_over(line: str, rules: list[str]) -> bool:
    """A few words are a title if they lack the full stop that the rules under them have."""
    return len(rules) > 1 and _may_be_a_title(line) and all(rule.endswith((".", '."')) for rule in rules[:2])


def _opens_with_a_title(block: Block) -> bool:
    lines = _lines_of(block.text) if block.kind == "paragraph" and not block.depth else []
    return bool(lines) and _stands_over(lines[0], lines[1:]) and lines[1][0].isupper()


def _is_a_bare_title(block: Block, following: Block) -> bool:
    """Over a rule a line. Where rules stand that close, even a lone word is no rule."""
    if not _may_be_a_title(block.text) or following.kind != "paragraph":
        return False
    rules = _statements(following.text, line_each=False)
    return _stands_over(block.text, rules) or (len(rules) > 1 and len(block.text.split()) == 1)


class _Reader:
    def __init__(self, blocks: list[Block], above: tuple[str, ...], *, line_each: bool) -> None:
        self._blocks, self._above, self._line_each = blocks, above, line_each
        self._headings: list[tuple[int, str]] = []
        self._items: list[str] = []  # those that hold the block in hand
        self._table = ""
        self._lead_ends_with_list = False
        self._titled: Block | None = None  # the paragraph that a bare title stands over
        self._has_bare_lists = any(_is_a_bare_list(block.text) for block in blocks if block.kind == "paragraph")
        self._has_inner_titles = sum(map(_opens_with_a_title, blocks)) > 1  # one alone may be a rule without its stop
        levels = [block.depth for block in blocks if block.kind == "heading"]
        self._has_title = not above and levels[:1] == [1] and levels.count(1) == 1

    def _trail(self, depth: int) -> tuple[str, ...]:
        own = (*(words for _, words in self._headings), *self._items[:depth])
        return *self._above, *(words[: limits.RULE_CHARS] for words in own if words)

    def _enter(self, level: int, words: str) -> None:
        self._headings = [*((above, text) for above, text in self._headings if above < level), (level, words)]

    def _line(self, text: str, headings: tuple[str, ...], *, goes_on: bool = False) -> Iterator[Line | Left | Import]:
        text = re.sub(r"[ \t]*\n[ \t]*", " ", text).strip()
        if link := re.fullmatch(_TASTE_LINK, text):
            yield Import(link[1], (), is_alone=True, is_taste_link=True)
            return
        targets = [found[1] for found in re.finditer(_IMPORT, text) if found[1]] if "@" in text else []
        is_only_imports = bool(targets) and all(word.startswith("@") for word in text.replace("\\ ", "_").split())
        yield from (Import(target.replace("\\ ", " "), headings, is_only_imports) for target in targets)
        if is_only_imports or not any(map(str.isalnum, text)) or re.fullmatch(r"\[[^\]]+\]: \S+", text):
            return
        if SECRET in text:
            yield Left(SECRET, "it holds a secret")
            return
        learned = re.match(_LEARNED_PREFIX, text)
        text = re.sub(_LEARNED_SUFFIX, "", text[learned.end() if learned else 0 :])
        has_title = self._has_title and bool(self._headings) and self._headings[0][0] == 1
        category = (learned["category"] or "").lower() if learned else ""
        for piece, is_cut in _split_long(text) if len(text) > limits.RULE_CHARS else [(text, False)]:
            yield Line(piece, headings, has_title, goes_on or is_cut, category)

    def _heading(self, block: Block, following: Block) -> Iterator[Line | Left | Import]:
        # A line of dashes under a rule is a divider, which must not turn the rule into a heading.
        if block.mark == "-" and ("\n" in block.text or _is_an_order(block.text) or block.text.endswith(".")):
            yield from self._paragraph(block._replace(depth=0), Block("heading", "", range(0)))
            return
        self._enter(block.depth, "")
        is_bare = following.kind in ("heading", "code") and (following.kind == "code" or following.depth <= block.depth)
        is_a_rule = _is_an_order(block.text) and not re.fullmatch(_TURNS, block.text) and not block.text.endswith(":")
        if is_a_rule or (is_bare and block.text.count(" ") > 2):
            yield from self._line(block.text, self._trail(0))
        self._enter(block.depth, " ".join(block.text.split()))

    def _paragraph(self, block: Block, following: Block) -> Iterator[Line | Left | Import]:
        if self._lead_ends_with_list and not block.depth:
            self._lead_ends_with_list = False
            self._enter(_LEAD_LEVEL, "")
        if not block.depth and _is_a_bare_title(block, following):
            self._enter(_LEAD_LEVEL, block.text.strip())
            self._titled = following
            return
        lines = _statements(block.text, line_each=self._line_each, among_bare_lists=self._has_bare_lists)
        for number, line in enumerate(lines, 1):
            is_last = number == len(lines)
            before_list = is_last and following.kind in ("item", "header row")
            has_followers = not is_last or following.kind not in ("code", "heading")
            is_import = line.startswith("@") or len(line) > limits.RULE_CHARS
            if number == 1 and self._has_inner_titles and _opens_with_a_title(block):
                self._enter(_LEAD_LEVEL, line)
                self._titled = block
            elif not block.depth and has_followers and not is_import and _leads_in(line, before_list=before_list):
                self._enter(_LEAD_LEVEL, line)
                self._lead_ends_with_list = before_list
            else:
                is_excepted_from = not is_last and bool(re.match(_AN_EXCEPTION, lines[number]))
                yield from self._line(line, self._trail(block.depth), goes_on=is_excepted_from)
        if block is self._titled:
            self._enter(_LEAD_LEVEL, "")

    def _item(self, block: Block, later: Iterator[Block]) -> Iterator[Line | Left | Import]:
        text = " ".join(block.text.split("\n")).strip()
        goes_on = False
        for inner in later:
            if inner.kind == "heading" or inner.rows.start >= block.rows.stop:
                goes_on |= inner.kind == "item" and bool(re.match(_AN_EXCEPTION, inner.text))
                break
            goes_on |= inner.kind == "item" and bool(text.rstrip("*").endswith(":") or re.match(_QUALIFIES, inner.text))
        yield from self._line(text, self._trail(block.depth - 1), goes_on=goes_on)
        self._items[block.depth - 1 :] = [re.sub(r" +", " ", text)]

    def _code(self, block: Block) -> Iterator[Line | Left | Import]:
        is_indented_text = self._line_each or re.match(markdown.BULLET, block.text.lstrip())
        if block.mark == " " and not block.depth and is_indented_text:
            inner = list(markdown.blocks(textwrap.dedent(block.text).lstrip()))
            yield from _Reader(inner, self._trail(0), line_each=self._line_each).read()
        elif block.text.strip():
            first, *others = block.text.strip().split("\n")
            yield Left(first + " …" * bool(others), "a code block")

    def read(self) -> Iterator[Line | Left | Import]:
        blocks = [*self._blocks, Block("heading", "", range(0))]
        for index, block in enumerate(self._blocks):
            match block.kind:
                case "too deep":
                    raise Unreadable("its lists or quotes are nested too deeply")
                case "heading":
                    yield from self._heading(block, blocks[index + 1])
                case "paragraph" | "html":
                    yield from self._paragraph(block, blocks[index + 1])
                case "item":
                    yield from self._item(block, (blocks[at] for at in range(index + 1, len(blocks))))
                case "header row":
                    self._table = block.text
                case "row":
                    yield from self._line(block.text, (*self._trail(block.depth), self._table[: limits.RULE_CHARS]))
                case "code":
                    yield from self._code(block)


def _without_secrets(body: str) -> str:
    """Each line that holds one keeps only its place in its list, so that nothing of it can be quoted or stored."""
    lines = body.split("\n")
    for row in secret_rows(lines):
        marker = re.match(rf"[\s>]*(?:{markdown.BULLET}|#+ )?", lines[row])
        lines[row] = (marker[0] if marker else "") + SECRET
    return "\n".join(lines)


def read_rule_file(text: str, above: tuple[str, ...] = (), *, line_each: bool) -> RuleFile:
    """With `line_each`, no line continues the one before it. `above` has the headings over the line that imports it."""
    text = without_blocks(re.sub(_COLOUR, "", plain_newlines(text)).replace("\xa0", " "))
    before, *marked = text.split(BEGIN)
    for own, _, after in (block.partition(END) for block in marked):  # of what Attune exported, only links count
        before += "".join(f"\n{link[0]}\n" for link in re.finditer(_TASTE_LINK, own)) + after
    fields, body = markdown.split_front_matter(before)
    body = re.sub(_COMMENT, lambda found: found[1] or "", body) if "-->" in body else body
    # Prompts are often divided by tags, which Markdown would take for HTML along with the lines between them.
    body = re.sub(_TAG_LINE, lambda tag: f"{'#' * _TAG_LEVEL} {'' if tag[1] else tag[2]}", textwrap.dedent(body))
    body = re.sub(_ITEM_NUMBER, "1", body)  # to Markdown, only a list that starts at 1 can follow a line of text
    body = _without_secrets(re.sub(_OTHER_BULLET, r"\1- ", body))
    return RuleFile(fields, list(_Reader(list(markdown.blocks(body)), above, line_each=line_each).read()))
