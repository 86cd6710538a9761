"""Find the rules in a Markdown or plain-text rule file."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attune_mcp.conventions.arming import arm
from attune_mcp.conventions.draft import plain_newlines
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
_UNFINISHED = re.compile(r"(?i)\b(?:that|which|who|to|by|when|if|for|with|on|be|is|are|can|will|includes?|it|they):$")
_DESCRIPTION = "a description, not a preference"
_TITLE_CHARS = 120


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
        return "a step, a command or an example"
    is_terse_rule = least <= Mood.CHOICE and found > Mood.DESCRIPTION and len(text) < 80 and arm(text).checks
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
        yield Candidate(text, "too long for one rule")
    else:
        text = re.sub(r"(?<=[.!]) See \S+$", "", text)
        yield Candidate(text, _objection(text, section, least), section.title.lower(), section.languages)


def _is_title(line: str) -> bool:
    """Whether a line of plain text serves as a heading."""
    if len(line) > _TITLE_CHARS:
        return False
    is_capitalised = len(line) < 50 and line[-1] not in ".!" and not re.search(r"(?<!\S)[a-z]{4}|[:`]", line)
    return (
        line.endswith((":", "："))
        or is_lead(line)
        or (is_capitalised and line.isascii() and mood(line) == Mood.FRAGMENT)
    )


class _Reader:
    def __init__(self, *, trusting: bool) -> None:
        self._trusting = trusting  # every line is meant as a rule

    def _least(self, lines: Sequence[str], section: Section, *, ordered: bool = False) -> Mood:
        """How insistent an item of this list must be. Its heading and its neighbours may vouch for it."""
        if section.kind == "no rules":
            return Mood.FIRM
        if self._trusting:
            return Mood.DESCRIPTION
        moods = [mood(line[: limits.RULE_CHARS]) for line in lines[:20]]
        if section.kind == "rules":
            return Mood.CUSTOM
        if ordered and sum(found >= Mood.ADVICE for found in moods) * 3 < len(moods):
            return Mood.FIRM  # the steps of a procedure
        share = sum(found >= Mood.CHOICE for found in moods) / max(len(moods), 1)
        is_terse = Mood.DESCRIPTION not in moods and all(len(line) < 50 and ": " not in line for line in lines[:20])
        if share >= 0.6 or (is_terse and (section.kind == "under rules" or not section.title)):
            return Mood.FRAGMENT
        return Mood.CHOICE if share >= 0.3 or section.kind == "under rules" else Mood.ADVICE

    def _item(self, line: str, section: Section, least: Mood) -> Iterator[Candidate]:
        if len(line) > limits.RULE_CHARS or (section.kind == "no rules" and not section.lead and "❌" in line):
            return _judge(line, section, least)
        return _judge(section.complete(line), section, least)

    def _list(self, block: Block, section: Section, intro: str = "") -> Iterator[Candidate]:
        """`intro` is the line above the list, if that is a sentence which the items may finish."""
        lines = [item.text for item in block.children if item.text]
        inner = section.enter(intro) if intro and _is_title(intro) else section
        least = self._least(lines, inner, ordered=block.kind == "steps")
        if intro.endswith(":") and not is_lead(intro) and not inner.lead:
            orders = sum(mood(line[: limits.RULE_CHARS]) >= Mood.ORDER for line in lines[:20])
            is_sentence = intro.count(" ") > 2 and mood(intro[: limits.RULE_CHARS]) not in (Mood.FRAGMENT, Mood.CHOICE)
            if _UNFINISHED.search(intro) or (is_sentence and not orders and inner.kind != "rules"):
                whole = re.sub(r"(?i)\bthe following\b", "these" if intro[-2:] == "s:" else "this", intro)
                whole = f"{whole} {'; '.join(line.rstrip('.;,') for line in lines)}"
                fits = len(whole) <= limits.RULE_CHARS
                yield from _judge(whole, section, max(least, Mood.ORDER)) if fits else [Candidate(whole, _DESCRIPTION)]
                return
            if is_sentence:
                yield from _judge(intro[:-1], section, Mood.FIRM)
        for item in block.children:
            lists = [child for child in item.children if child.kind in ("list", "steps")]
            is_intro = lists and item.text and (_is_title(item.text) or item.text.endswith(":"))
            if item.text and not is_intro:
                yield from self._item(item.text, inner, least)
            # What hangs from a command or a description is about that, and so is a gloss on a banned thing.
            is_detail = not is_intro and (inner.lead or statements.flaw(item.text[: limits.RULE_CHARS]))
            below = inner._replace(kind="no rules", lead="") if is_detail else inner
            for child in lists:
                yield from self._list(child, below, item.text if is_intro else "")

    def _prose(self, line: str, section: Section, following: str) -> Iterator[Candidate]:
        least = Mood.FIRM if section.kind == "no rules" else Mood.ORDER if section.kind == "rules" else Mood.ADVICE
        if line.endswith(":") and following == "code" and re.search(r"(?i)\b(for|not|over|always|never)\b", line):
            line, least = line[:-1], max(least, Mood.ADVICE)  # the code only illustrates it
        sentences = SENTENCE_END.split(line)
        if len(line) <= limits.RULE_CHARS and not line.endswith(":"):
            opening = mood(sentences[0])
            stands_alone = not statements.flaw(sentences[0]) and "the following" not in line
            if stands_alone and (len(sentences) <= 2 or opening >= Mood.ORDER):
                return _judge(line, section, min(least, Mood.ORDER) if not section.title else least)
        return (found for sentence in sentences for found in _judge(sentence, section, max(least, Mood.ADVICE)))

    def read(self, blocks: Sequence[Block]) -> Iterator[Candidate]:
        headings: list[tuple[int, Section]] = []
        headed = section = Section()
        intro = ""
        for index, block in enumerate(blocks):
            following = blocks[index + 1].kind if index + 1 < len(blocks) else ""
            if block.kind == "heading":
                headings = [(level, above) for level, above in headings if level < block.level]
                above = headings[-1][1] if headings else Section()
                headed = section = above.enter(block.text[:_TITLE_CHARS])
                if re.match(r"(?i)(always|never|do not|don.t|prefer|avoid) \w+ ", headed.title) and not headed.lead:
                    stated = _judge(headed.title, above, Mood.FIRM)
                    yield from (found for found in stated if not found.skipped and len(block.text) <= _TITLE_CHARS)
                # A document's title says little about its sections.
                is_name = block.level == 1 and not headed.lead
                headings.append((block.level, Section() if is_name else headed))
            elif block.kind in ("list", "steps"):
                yield from self._list(block, headed if intro else section, intro)
                section = headed
            elif block.kind == "paragraph":
                lines = [line.text for line in block.children]
                is_list = self._trusting or (len(lines) > 1 and not any(map(SENTENCE_END.search, lines)))
                for number, line in enumerate(lines, 1):
                    is_last = number == len(lines)
                    is_title = _is_title(line) and (not self._trusting or line.endswith(":") or is_lead(line))
                    if is_last and following in ("list", "steps") and (is_title or line.endswith(":")):
                        *earlier, intro = SENTENCE_END.split(line)
                        yield from self._prose(" ".join(earlier), section, "") if earlier else ()
                        break
                    if is_title and not (is_last and following == "code"):
                        section = headed.enter(line)
                    elif statements.is_code(line[: limits.RULE_CHARS]) and not self._trusting:
                        yield Candidate(line, "code")
                    elif is_list or (section is not headed and section.lead and len(line) < 60):
                        yield from self._item(line, section, self._least(lines, section))
                    else:
                        yield from self._prose(line, section, following if is_last else "")
                continue
            elif block.kind == "table":
                yield Candidate(block.text, "a table")
            intro = ""


def read_rule_file(text: str, *, plain_list: bool) -> RuleFile:
    text = without_blocks(plain_newlines(text))
    fields, text = split_header(re.sub(rf"(?is){BEGIN}.*?(?:{END}|\Z)", "", text))
    note = fields.get("type", "").strip("\"'").lower()
    if note in ("project", "reference"):
        return RuleFile([Candidate(fields.get("name", ""), "a memory note that holds no preference")], (), [])
    if note in ("user", "feedback"):
        text = re.sub(r"(?im)^\*{0,2}(?:why|how to apply)\*{0,2}:.*(?:\n.+)*", "", text)
    links = re.findall(r"(?im)^[ \t]*See \[[^\]\n]*\]\(([^)\n]*taste\.md)\)", text)
    blocks = outline(text, line_each=plain_list)
    return RuleFile(list(_Reader(trusting=plain_list).read(blocks)), globs_of(fields), links)
