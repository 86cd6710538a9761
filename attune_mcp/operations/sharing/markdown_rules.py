"""Find the rules in a Markdown or plain-text rule file."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from attune_mcp.english.arming import arm
from attune_mcp.formats.drafts import plain_newlines
from attune_mcp.operations.sharing import statements
from attune_mcp.operations.sharing.outline import Block, outline
from attune_mcp.operations.sharing.rule_header import globs_of, split_header
from attune_mcp.operations.sharing.sections import Section, is_lead
from attune_mcp.operations.sharing.statements import SENTENCE_END, Mood, mood
from attune_mcp.taste import limits
from attune_mcp.taste.directives import is_echo, without_blocks

BEGIN, END = "<!-- attune:begin -->", "<!-- attune:end -->"
_LEARNED = re.compile(
    r"(?i)^\[\d[\d./-]{5,9}\] ?(?:\(\d+ ?%\) ?)?(?:\[(?P<category>\w+)\] ?)?| confidence: ?[01](?:[.,]\d+)?\.?$"
)
_UNFINISHED = re.compile(
    r"(?i)\b(?:that|which|who|to|by|when|if|for|with|on|be|is|are|can|will|includes?|it|they|as|like|including"
    r"|scenarios|cases|situations):$"
)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # in text copied from a terminal
_DESCRIPTION = "a description, not a preference"
_TOO_LONG = "too long for one rule"
_LISTS = ("list", "steps")
_TITLE_CHARS = 120
_SAMPLE = 12  # items enough to tell what kind of list it is


class Candidate(NamedTuple):
    text: str
    skipped: str = ""
    category: str = ""
    languages: tuple[str, ...] = ()


class RuleFile(NamedTuple):
    candidates: list[Candidate]
    paths: tuple[str, ...]
    links: list[str]


def _objection(text: str, section: Section, least: Mood) -> str:
    if is_echo(text):
        return "Attune's own text"
    if flaw := statements.flaw(text):
        return flaw
    if least == Mood.DESCRIPTION or (found := mood(text)) >= least:
        return ""
    if section.kind == "no rules" or found >= Mood.ORDER:
        return "a step, a command or a detail"
    is_terse_rule = (
        least < Mood.FIRM and found >= Mood.FRAGMENT and len(text) < 50 and "`" not in text and arm(text).checks
    )
    return "" if is_terse_rule else _DESCRIPTION


def _judge(text: str, section: Section, least: Mood) -> Iterator[Candidate]:
    """The rule in a line that is at least this insistent, or the reason that there is none."""
    if learned := _LEARNED.search(text):  # another tool has already made it a rule
        text = _LEARNED.sub("", text)
        yield Candidate(text, "", (learned["category"] or section.title).lower(), section.languages)
    elif len(text) > limits.RULE_CHARS and len(sentences := SENTENCE_END.split(text)) > 1:
        for sentence in sentences:
            yield from _judge(sentence, section, max(least, Mood.ADVICE))
    elif len(text) > limits.RULE_CHARS:
        yield Candidate(text, _TOO_LONG)
    else:
        text = re.sub(r"(?<=[.!]) See \S+$", "", text).lstrip("❌ ")
        yield Candidate(text, _objection(text, section, least), section.title.lower(), section.languages)


def _is_title(line: str) -> bool:
    """Whether a line of plain text serves as a heading."""
    if len(line) > _TITLE_CHARS or SENTENCE_END.search(line, 4):  # past any "A." that numbers it
        return False
    is_capitalised = len(line) < 50 and line.isascii() and not re.search(r"(?<!\S)[a-z]{4}|[:`]|[.!]$", line)
    return line.endswith((":", "：")) or is_lead(line) or (is_capitalised and mood(line) == Mood.FRAGMENT)


def _completed(item: str, section: Section) -> str:
    return item if len(item) > limits.RULE_CHARS else section.complete(item)


def _joined(intro: str, items: Sequence[str], section: Section) -> str:
    """The one sentence that a list makes with the line above it, if the items mean nothing alone."""
    if not intro.endswith(":") or (section.lead and "," not in intro):
        return ""
    stated = mood(intro)
    is_sentence = stated == Mood.FIRM or (intro.count(" ") > 2 and stated not in (Mood.FRAGMENT, Mood.CHOICE))
    has_orders = any(mood(item) >= Mood.ORDER for item in items[:_SAMPLE])
    if not _UNFINISHED.search(intro) and (not is_sentence or has_orders or section.kind == "rules"):
        return ""
    opening = re.sub(r"(?i)\bthe following\b", "these" if intro.endswith("s:") else "this", intro)
    return f"{opening} {'; '.join(item.rstrip('.;,') for item in items)}"


def _prose(line: str, section: Section, *, before_code: bool = False) -> Iterator[Candidate]:
    least = Mood.FIRM if section.kind == "no rules" else Mood.ADVICE
    if before_code and line.endswith(":") and re.search(r"(?i)\b(?:for|not|over|always|never)\b", line):
        line = line[:-1]  # the code only illustrates it
    elif least < Mood.FIRM and (section.kind == "rules" or not section.title):
        least = Mood.ORDER
    sentences = SENTENCE_END.split(line)
    is_whole = len(line) <= limits.RULE_CHARS and not line.endswith(":") and "the following" not in line
    if is_whole and not statements.flaw(sentences[0]) and (len(sentences) <= 2 or mood(sentences[0]) >= Mood.ORDER):
        return _judge(line, section, least)
    return (found for sentence in sentences for found in _judge(sentence, section, max(least, Mood.ADVICE)))


class _Reader:
    def __init__(self, *, trusting: bool) -> None:
        self._trusting = trusting  # every line is meant as a rule
        self._headings: list[tuple[int, Section]] = []
        self._headed = Section()  # under the latest heading
        self._section = Section()  # and under any title line since

    def _least(self, lines: Sequence[str], section: Section, *, ordered: bool = False) -> Mood:
        """How insistent an item of this list must be. Its heading and its neighbours may vouch for it."""
        if self._trusting and (section.kind != "no rules" or not section.title):
            return Mood.DESCRIPTION
        if section.kind in ("rules", "no rules"):
            return Mood.CUSTOM if section.kind == "rules" else Mood.FIRM
        moods = [mood(line) for line in lines[:_SAMPLE]]
        if ordered and sum(found >= Mood.ADVICE for found in moods) * 3 < len(moods):
            return Mood.FIRM  # the steps of a procedure
        share = sum(found >= Mood.CHOICE for found in moods) / max(len(moods), 1)
        is_terse = Mood.DESCRIPTION not in moods and all(len(line) < 50 and ": " not in line for line in lines)
        if share >= 0.5 and section.kind == "under rules":
            return Mood.CUSTOM
        if share >= 0.6 or (is_terse and (share >= 0.5 or section.kind == "under rules" or not section.title)):
            return Mood.FRAGMENT
        return Mood.CHOICE if share >= 0.3 or section.kind == "under rules" else Mood.ADVICE

    def _list(self, block: Block, section: Section, intro: str, floor: Mood = Mood.DESCRIPTION) -> Iterator[Candidate]:
        """`intro` is the title or sentence above the list. `floor` rises with depth, where items lean on a parent."""
        *earlier, intro = SENTENCE_END.split(intro)
        yield from _prose(" ".join(earlier), section) if earlier else ()
        lines = [item.text for item in block.children if item.text]
        inner = section.enter(intro) if intro and _is_title(intro) else section
        if whole := _joined(intro, lines, inner):
            fits = len(whole) <= limits.RULE_CHARS
            firmness = Mood.FIRM if section.kind == "no rules" else Mood.ORDER
            yield from _judge(whole, section, firmness) if fits else [Candidate(whole, _TOO_LONG)]
            return
        if intro.count(" ") > 2 and not inner.lead and mood(intro) == Mood.FIRM:
            yield from _judge(intro.rstrip(":"), section, Mood.FIRM)
        least = self._least(lines, inner, ordered=block.kind == "steps")
        least = least if inner.lead and intro else max(least, floor)
        for item in block.children:
            lists = [child for child in item.children if child.kind in _LISTS]
            if lists and item.text and (_is_title(item.text) or item.text.endswith(":")):
                for child in lists:
                    yield from self._list(child, inner, item.text, Mood.ADVICE if floor else Mood.CUSTOM)
                continue
            if item.text.endswith(":"):
                yield from _prose(item.text, inner, before_code=bool(item.children))
            elif item.text:
                yield from _judge(_completed(item.text, inner), inner, least)
            for line in (line for child in item.children if child.kind == "paragraph" for line in child.children):
                yield from _judge(line.text, inner, Mood.FIRM)
            is_rule = not inner.lead and mood(item.text) >= Mood.ORDER
            for child in lists:
                yield from self._list(child, inner._replace(lead=""), "", Mood.CHOICE if is_rule else Mood.ADVICE)

    def _heading(self, block: Block) -> Iterator[Candidate]:
        self._headings = [(level, above) for level, above in self._headings if level < block.level]
        above = self._headings[-1][1] if self._headings else Section()
        self._headed = self._section = entered = above.enter(block.text[:_TITLE_CHARS])
        # A document's title says little about its sections.
        self._headings.append((block.level, Section() if block.level == 1 and not entered.lead else entered))
        is_rule = re.match(r"(?i)(?:always|never|do not|don.t|prefer|avoid) \w+ ", entered.title) and not entered.lead
        if is_rule and len(block.text) <= _TITLE_CHARS:
            yield from _judge(entered.title, above, Mood.FIRM)

    def _paragraph(self, lines: Sequence[str], *, before_code: bool) -> Iterator[Candidate]:
        is_list = self._trusting or (len(lines) > 1 and not any(map(SENTENCE_END.search, lines)))
        for number, line in enumerate(lines, 1):
            section, is_caption = self._section, before_code and number == len(lines)
            if not is_caption and (not self._trusting or line.endswith(":") or is_lead(line)) and _is_title(line):
                self._section = self._headed.enter(line)
            elif not self._trusting and statements.is_code(line[: limits.RULE_CHARS]):
                yield Candidate(line, "code")
            elif is_list or (section is not self._headed and section.lead and len(line) < 60):
                yield from _judge(_completed(line, section), section, self._least(lines[:_SAMPLE], section))
            else:
                yield from _prose(line, section, before_code=is_caption)

    def read(self, blocks: Sequence[Block]) -> Iterator[Candidate]:
        intro = ""
        for block, following in pairwise([*blocks, Block("line")]):
            if block.kind == "heading":
                yield from self._heading(block)
            elif block.kind == "table":
                yield Candidate(block.text, "a table")
            elif block.kind in _LISTS:
                yield from self._list(block, self._headed if intro else self._section, intro)
                self._section, intro = self._headed, ""
            elif lines := [line.text for line in block.children]:
                if following.kind in _LISTS and (lines[-1].endswith(":") or _is_title(lines[-1])):
                    intro = lines.pop()
                yield from self._paragraph(lines, before_code=following.kind == "code")


def read_rule_file(text: str, *, plain_list: bool) -> RuleFile:
    text = without_blocks(_COLOUR.sub("", plain_newlines(text)).replace("\xa0", " "))
    links = re.findall(r"(?im)^[ \t]*See \[[^\]\n]*\]\(([^)\n]*taste\.md)\)", text)
    fields, text = split_header(re.sub(rf"(?is){BEGIN}.*?(?:{END}|\Z)", "", text))
    note = fields.get("type", "").strip("\"'").lower()
    if note in ("project", "reference"):
        return RuleFile([Candidate(fields.get("name", ""), "a memory note that holds no preference")], (), [])
    if note in ("user", "feedback"):
        text = re.sub(r"(?im)^\*{0,2}(?:why|how to apply)\*{0,2}:.*(?:\n.+)*", "", text)
    blocks = outline(text, line_each=plain_list)
    return RuleFile(list(_Reader(trusting=plain_list).read(blocks)), globs_of(fields), links)
