"""Find the rules in a Markdown or plain-text rule file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from attune_mcp.conventions import places
from attune_mcp.conventions.arming import arm
from attune_mcp.conventions.draft import FRONT_MATTER, block_parser, plain_newlines
from attune_mcp.operations.sharing import statements
from attune_mcp.taste import limits
from attune_mcp.taste.directives import is_echo, without_blocks

BEGIN, END = "<!-- attune:begin -->", "<!-- attune:end -->"
_EVERYTHING = {"**", "**/*", "*", "**/*.*", "*.*", "**/**"}
_BANS = (
    r"(?i)^\W*(?:(?:things|what|\w+s) (?:to avoid|not to do)|avoid|never|don['’]?ts?|do not|forbidden|banned"
    r"|prohibited|anti-?patterns?|common (?:mistakes|pitfalls))(?: (?:use|do|these|the following|this|\w+s))*\W*$"
)
_WISHES = r"(?i)^\W*(always|prefer|use|always use|(?:you )?(?:must|should)(?: not| never| always)?)\W*$"
_NOT_RULES = (
    r"(?i)^\W*(?:(?:\w+ ){0,2}commands?|scripts|(?:project|directory|folder|repo\w*) (?:structure|layout"
    r"|overview)|table of contents|contents"
    r"|install\w*|getting started|quick ?start|references?|resources|further reading|examples?\b.*|licen[sc]e"
    r"|steps.*|acceptance criteria)\W*$"
)
_LEARNED_LINE = (
    r"^\[\d{4}-\d\d-\d\d\]\s*(?:\(\d+%\)\s*)?(?:\[(?P<category>\w+)\]\s*)?|\s+confidence:\s*[01](?:[.,]\d+)?\s*$"
)
_SENTENCE_END = r"(?<!e\.g\.)(?<!i\.e\.)(?<!etc\.)(?<!vs\.)(?<=[.!?])\s+(?=[A-Z])"


class Candidate(NamedTuple):
    text: str
    skipped: str = ""
    category: str = ""
    languages: tuple[str, ...] = ()


class RuleFile(NamedTuple):
    candidates: list[Candidate]
    paths: tuple[str, ...]
    links: list[str]


def _front_matter(header: str) -> dict[str, str]:
    """Cursor's header is not valid YAML, so keys are read by their lines."""
    entries = re.findall(r"(?m)^[ \t]*(\w+)[ \t]*:(.*(?:\n+[ \t]*- .*)*)", header)
    return {key.lower(): value.strip() for key, value in entries}


def _expand(glob: str) -> list[str]:
    if (group := re.search(r"\{([^{}]*)\}", glob)) is None or glob.count("{") > 3:
        return [glob]
    return [
        each
        for option in group[1].split(",")
        for each in _expand(glob[: group.start()] + option.strip() + glob[group.end() :])
    ]


def _globs(header: dict[str, str]) -> tuple[str, ...]:
    listed = header.get("paths") or header.get("globs") or header.get("applyto") or ""
    listed = re.sub(r"(?m)^\s*- |^\[|\]$|[\"'“”‘’]| #.*", "", listed)
    globs = [glob for found in re.findall(r"(?:\{[^{}]*\}|[^,\n])+", listed) for glob in _expand(found.strip()) if glob]
    applies_always = header.get("alwaysapply", "").lower() == "true" or not _EVERYTHING.isdisjoint(globs)
    return () if applies_always else tuple(globs)


def _words(markdown: str) -> str:
    """A line without its emphasis, links and comments. Code spans stay."""
    marks = r"(`[^`]*`)|<!--.*?-->|!?\[([^\]]{1,200})\]\([^)]*\)|\*\*(?=[^\s/*])|(?<=[^\s/*])\*\*|\\(?=[\"'*_@<])"
    text = re.sub(marks, lambda found: found[1] or found[2] or "", " ".join(markdown.split()))
    return re.sub(r"^(?:\[[ xX]\]|//+|[•·▪✅✔️]+) *", "", text).strip()


def _under(lead: str, text: str) -> str:
    """A list item, with the heading or lead-in that gives it its meaning."""
    if re.match(r"[❌🚫⛔]", text):
        lead, text = "Avoid", text[1:].strip()
    if re.match(r"(?i)(never|do not|don['’]t|avoid|no|always)\b", text):
        return text
    lowered = text[0].lower() + text[1:] if text[1:2].islower() else text
    is_command = statements.is_directive(text) and not re.match(r"\w+ing\b", text)
    if re.match(_BANS, lead):
        if re.search(r"(?i)\b(instead|prefer)\b", text) and is_command:
            return text
        return f"Do not {lowered}" if is_command else f"Avoid {lowered if re.match(r'[A-Za-z]+ing ', text) else text}"
    if wish := re.match(_WISHES, lead):
        return (
            f"{wish[1].capitalize()} {lowered if is_command else text}"
            if not is_command or wish[1].lower() != "use"
            else text
        )
    if re.match(r"(?i)(when|before|after|if|for)\b[^.]{3,80}$", lead) and is_command:
        return f"{lead.rstrip(':, ')}: {lowered}"
    return text


class _Reader:
    def __init__(self, *, trusting: bool) -> None:
        self._trusting = trusting  # every line is meant as a rule
        self._headings: dict[int, str] = {}

    def _judge(self, text: str, *, listed: bool) -> Candidate:
        learned = re.search(_LEARNED_LINE, text, re.IGNORECASE)
        category = (learned and learned["category"]) or next(reversed(self._headings.values()), "")
        text = re.sub(_LEARNED_LINE, "", text, flags=re.IGNORECASE)
        nearest = next(reversed(self._headings.values()), "")
        named = places.programming_languages(nearest.lower()) if re.fullmatch(r"(?i)[\w#+/ ]{1,25}", nearest) else []
        candidate = Candidate(
            text,
            "",
            category.lower(),
            tuple(sorted(set(named))) if len(self._headings) > 1 or not self._headings.get(1) else (),
        )
        if is_echo(text):
            return candidate._replace(skipped="Attune's own text")
        if learned or len(text) > limits.RULE_CHARS:
            return candidate
        if reason := statements.flaw(text):
            return candidate._replace(skipped=reason)
        if any(re.match(_NOT_RULES, heading) for heading in self._headings.values()) and not re.search(
            r"(?i)\b(always|never|prefer)\b", text
        ):
            return candidate._replace(skipped="in a section of commands, layout or examples")
        taken_on_trust = listed and (self._trusting or statements.is_foreign(text))
        if taken_on_trust or statements.is_directive(text) or (listed and len(text) < 120 and arm(text).checks):
            return candidate
        return candidate._replace(skipped="a description, not a preference")

    def _paragraph(self, content: str, lead: str) -> Iterator[Candidate]:
        # A line that starts with a capital after a line that was not wrapped mid-sentence is a statement of its own.
        lines = re.split(r"\n(?=[^a-z`(])(?<![,]\n)", content) if not self._trusting else content.split("\n")
        for line in filter(None, map(_words, lines)):
            if re.match(_BANS, line) or re.match(_WISHES, line):
                lead = line
                continue
            sentences = re.split(_SENTENCE_END, line)
            is_item = self._trusting or (len(lines) > 1 and len(sentences) == 1)
            whole = self._judge(_under(lead, line) if is_item else line, listed=is_item)
            if not whole.skipped and (is_item or (len(line) <= 300 and statements.is_directive(sentences[0]))):
                yield whole
            elif len(sentences) > 3 and not any(
                re.match(r"(?i)(always|never|do not|don't|use|prefer|avoid)\b", s) for s in sentences[:2]
            ):
                yield Candidate(line, "a description, not a preference")  # an essay's sentences lean on one another
            else:
                yield from (self._judge(sentence, listed=False) for sentence in sentences)

    def _item(self, item: SyntaxTreeNode, lead: str) -> Iterator[Candidate]:
        first, *rest = item.children or [item]
        text = _words(first.children[0].content) if first.type == "paragraph" else ""
        nested = [child for node in rest if node.type.endswith("_list") for child in node.children]
        parts = [
            _words(n.children[0].children[0].content)
            for n in nested
            if n.children and n.children[0].type == "paragraph"
        ]
        is_lead = re.match(_BANS, text) or re.match(_WISHES, text)
        if text.endswith(":") and parts and not is_lead and not any(map(statements.is_directive, parts)):
            yield self._judge(f"{text} {'; '.join(part.rstrip('.;') for part in parts)}", listed=True)
            return
        if text and not is_lead:
            whole = self._judge(_under(lead, text), listed=True)
            if len(whole.text) > limits.RULE_CHARS and len(sentences := re.split(_SENTENCE_END, text)) > 1:
                yield from (self._judge(sentence, listed=False) for sentence in sentences)
            else:
                yield whole
        for child in nested:
            yield from self._item(child, text if text.endswith(":") or is_lead else "")

    def read(self, root: SyntaxTreeNode) -> Iterator[Candidate]:
        lead = ""
        for node in root.children:
            if node.type == "heading":
                level, lead = int(node.tag[1]), _words(node.children[0].content)
                self._headings = {n: text for n, text in self._headings.items() if n < level} | {level: lead}
            elif node.type == "paragraph":
                content = node.children[0].content
                yield from self._paragraph(content, lead if re.match(_BANS, lead) else "")
                last = _words(content.rpartition("\n")[2])
                lead = last if last.endswith(":") or re.match(_BANS, last) or not re.match(_BANS, lead) else lead
            elif node.type.endswith("_list"):
                for item in node.children:
                    yield from self._item(item, lead)
                lead = next(reversed(self._headings.values()), "")
            elif node.type == "blockquote":
                yield from self.read(node)


def read_rule_file(text: str, *, plain_list: bool) -> RuleFile:
    text = without_blocks(plain_newlines(text))
    text = re.sub(rf"(?is){BEGIN}.*?(?:{END}|\Z)", "", text)
    header = re.search(FRONT_MATTER, text, re.MULTILINE) or re.search(
        r"(?ims)\A[^\n]*\s*^---\n(?=\s*(?:description|globs|paths|applyTo|name):)(.*?)^---$", text
    )
    fields = _front_matter(header[1]) if header else {}
    text = text[header.end() :] if header and fields else text
    if fields.get("type", "").strip("\"'").lower() in ("project", "reference"):
        return RuleFile([Candidate(fields.get("name", ""), "a memory note that holds no preference")], (), [])
    text = re.sub(r"(?im)^\*\*(?:why|how to apply):?\*\*.*", "", text) if "type" in fields else text
    text = re.sub(r"(?m)^([ \t]*)[•·▪–] ", r"\1- ", text)
    links = re.findall(r"(?im)^\s*See \[[^\]]*\]\(([^)]*taste\.md)\)", text)
    has_markup = re.search(r"(?m)^\s*(?:[-*+] |\d+[.)] |```)", text)
    is_list = plain_list and not has_markup
    tree = SyntaxTreeNode(block_parser().parse(re.sub(r"(?m)^[ \t]+", "", text) if is_list else text))
    return RuleFile(list(_Reader(trusting=plain_list).read(tree)), _globs(fields), links)
