"""Split a draft into the parts that conventions look at."""

import re
from functools import cache, cached_property
from typing import TYPE_CHECKING

from attune_mcp.checks.parts import Code, Part, Prose, blank
from attune_mcp.taste.languages import COMMENT, COMMIT, PARSED, PROSE, language_named, language_of

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

FRONT_MATTER = r"\A\s*---[ \t]*\n(?s:(.*?))^---[ \t]*$"
_NOT_WORDS = (
    r"``[^\n]{1,500}?``|`[^`\n]{1,500}`|\]\([^)\n]{0,500}\)|!(?=\[)|https?://[^\s)>]*[^\s)>.,;:!?]"
    r"|</?[A-Za-z][^<>\n]{0,300}>|<!--(?s:.*?)(?:-->|\Z)|&#?\w{1,8};"
)
_CODE_LINE = (
    r"[{}]\s*$|[)\]'\"];\s*$|^\s*(?:const|let|var|def|fn|func) \w+\s*[=(:]|^\s*(?:from \S+ )?import \S+(?:$|;|,"
    r"| from| as)"
    r"|^\s*[\w.\[\]]+(?: [-+]?= \S|\(.*\)\s*$)|^\s+return\b"
)
_TEST_PATH = r"(?i:(^|/)(tests?|specs?|__tests__|e2e)/|(^|/)(test_|conftest)|[._](test|spec)\.\w+$)|Tests?\.java$"


@cache
def block_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("table").disable("inline")


def plain_newlines(text: str) -> str:
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else text.encode(errors="replace").decode()  # a parser cannot take lone surrogates


def _words_only(text: str) -> str:
    return re.sub(_NOT_WORDS, lambda found: blank(found[0]), text)


def _code_part(text: str, language: str, first_line: int, path: str = "") -> Part:
    return Code(text, language, first_line, path) if language in PARSED else Part(text, language, first_line)


def _markdown_parts(text: str) -> list[Part]:
    text = re.sub(
        FRONT_MATTER, lambda found: blank(found[0]) if re.match(r"[\w-]+:", found[1]) else found[0], text, flags=re.M
    )
    lines = text.split("\n")
    fences: list[Part] = []
    headings, bullets = [], []
    # Most prose has no block markup, and then the parser is not worth importing.
    if re.search(r"(?m)^[ \t>]*(?:[-*+#=~`]|\d+[.)])|^(?: {4}|\t)", text):
        for token in block_parser().parse(text):
            start, end = token.map or (0, 0)
            if token.type == "heading_open":
                headings.append(start)
            elif token.type == "list_item_open" and token.markup in "-*+":
                bullets.append(start)
            elif token.type in ("fence", "code_block"):
                lines[start:end] = map(blank, lines[start:end])
                language = language_named(re.split(r"[\s{,:]", token.info.strip())[0])
                if language and language != PROSE:
                    fences.append(_code_part(token.content, language, start + 2))
    prose = Prose(_words_only("\n".join(lines)), PROSE)
    prose.headings = headings
    prose.bullets = bullets + [row for row, line in enumerate(lines) if line.lstrip().startswith("• ")]
    return [prose, *fences]


class Draft:
    """Prose, when neither a path nor a language says otherwise."""

    def __init__(self, text: str, path: str = "", language: str = "") -> None:
        self.text = plain_newlines(text)
        self.path = path.replace("\\", "/")
        self.language = language_named(language) or (language_of(path) or "unknown" if path else PROSE)

    @property
    def is_test(self) -> bool:
        return bool(re.search(_TEST_PATH, self.path))

    @property
    def is_unnamed_code(self) -> bool:
        """Whether it is taken for prose only because nothing said that it is code."""
        if self.path or self.language != PROSE:
            return False
        lines = [line for line in re.sub(r"(?s)```.*?(?:```|\Z)", "", self.text[:20_000]).split("\n") if line.strip()]
        return 3 * sum(bool(re.search(_CODE_LINE, line[:300])) for line in lines) > len(lines)

    def fenced(self, language: str) -> "Draft":
        return Draft("".join(part.text for part in self.parts[1:] if part.language == language), language=language)

    @cached_property
    def parts(self) -> list[Part]:
        if self.language == PROSE:
            return _markdown_parts(self.text)
        if self.language == COMMIT:
            return [Prose(_words_only(re.sub(r"(?m)^#.*", "", self.text)), COMMIT)]
        return [_code_part(self.text, self.language, 1, self.path)]


def comments_of(code: Code) -> Prose:
    return Prose(_words_only(code.comment_text()), COMMENT, code.first_line)
