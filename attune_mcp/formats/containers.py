"""Files that hold text in other languages: notebooks, pages, components, MDX, reStructuredText and LaTeX."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from attune_mcp.checks.languages import language_named
from attune_mcp.checks.parts import Unreadable, blank
from attune_mcp.taste.readings import PROSE

_OF_A_TEMPLATE = r"\{[{%#]|\{!!|<[%?]"
_SCRIPT_OR_STYLE = r"(?is)<!--.*?(?:-->|\Z)|<(script|style)\b([^<>]*+(?:<[^<>]*+>[^<>]*+)?)>(.*?)(?:(</\1>)|\Z)"
_TOML_FRONT_MATTER = r"(?s)\A\+\+\+\n.*?\n\+\+\+"
_MDX_CODE = r"(?m)^(?:import|export) (?=[\w{*]).*(?:\n.+)*|\{[^{}\n]*\}"
_ASCIIDOC_BLOCK = r"(?ms)(?<=\n\n|[\]:]\n)(-{4,}|\.{4,}|\+{4,}|/{4,})$.*?(?:^\1$|\Z)|^(?::[\w-]+:|\[source)[^\n]*"
_RST_CODE_DIRECTIVES = (
    r"code|code-block|sourcecode|doctest|test\w+|ipython|jupyter-\w+|math|raw|highlight|literalinclude"
    r"|parsed-literal|graphviz|mermaid|plot|toctree|autosummary|image"
)
_RST_BLOCK = rf"(?m)(?:^[ \t]*\.\. (?:\|[^|\n]*\| )?(?:{_RST_CODE_DIRECTIVES})::.*|::$)(?:\n[ \t]*$|\n[ \t]+.*)+"
_MKDOCS_DIRECTIVE = r"(?m)^::: [\w.]+$(?:\n[ \t]+.*)*|^[ \t]*-+8<-+ .*"
_RST_INLINE = r"(?m)^[ \t]*(?:>>> .*(?:\n.+)*|\.\. .*|([=~^*#+\"-])\1{3,}$)|:\w+:(?=`)"
_NOT_LATEX_TEXT = {
    "the preamble": r"(?s:\A.*?\\begin\{document\})",
    "a comment": r"(?<!\\)%.*",
    "an environment that holds no sentences": (
        r"\\begin\{((?!document|abstract|itemize|enumerate|description|quot|frame)[\w*]+)\}(?s:.*?)(?:\\end\{\1\}|\Z)"
    ),
    "mathematics": r"\$\$[^$]*+\$\$|(?<!\\)\$[^$]{1,2000}+\$|\\\[(?s:.*?)(?:\\\]|\Z)|\\\((?s:.*?)(?:\\\)|\Z)",
    "a command around text": r"\\(?:emph|text\w\w|\w*section|chapter|paragraph|title|footnote)\*?\{",
    "any other command": r"\\verb(.).{0,200}?\2|\\[A-Za-z]+\*?(?:\[[^\]\n]{0,200}\]|\{[^{}]{0,500}\})*|\\.",
    "a mark that means something else in Markdown": r"[{}~*_#|<>]|``|''",
}
_MARKUP_BY_EXTENSION = {
    "md": [_MKDOCS_DIRECTIVE],
    "mdx": [_MDX_CODE],
    "adoc": [_ASCIIDOC_BLOCK],
    "rst": [_RST_BLOCK, _RST_INLINE],
    "tex": ["|".join(_NOT_LATEX_TEXT.values())],
}


class Held(NamedTuple):
    text: str
    language: str
    origins: list[int]  # where each of its lines starts in the file


def cell_language(notebook: str, cell_type: str = "code") -> str:
    if cell_type == "markdown":
        return PROSE
    named = re.search(r'"language_info":\s*\{[^{}]*?"name":\s*"([^"]+)"|"language":\s*"([^"]+)"', notebook)
    return language_named(named[1] or named[2]) if named else "python"


def cells(notebook: str) -> Iterator[Held]:
    try:
        sources = [
            (each["cell_type"], "".join(each["source"])) for each in json.loads(notebook or "{}").get("cells", ())
        ]
    except (ValueError, RecursionError, LookupError, TypeError, AttributeError) as error:
        raise Unreadable("it is not a valid notebook") from error
    position, code_language = 0, cell_language(notebook)
    for cell_type, source in sources:
        origins = []
        for line in source.split("\n"):
            found = notebook.find(json.dumps(line, ensure_ascii=False)[1:-1], position, position + 1_000_000)
            origins.append(position := max(found, position))
        if cell_type == "markdown":
            yield Held(source, PROSE, origins)
        elif cell_type == "code" and not source.startswith("%%"):  # a cell magic changes the language
            yield Held(re.sub(r"(?m)^[ \t]*[%!].*", lambda magic: blank(magic[0]), source), code_language, origins)


def _language_in(tag: str, attributes: str) -> str:
    """Empty for what only stands in such a tag: data, a template, or another language of style sheets."""
    if tag.lower() == "style":
        return "" if re.search(r"lang=(?!.s?css)", attributes) else "css"
    if re.search(r"\btype=(?!.?(?:module|\w+/javascript))", attributes):
        return ""
    return "typescript" if re.search(r"lang=.tsx?\b", attributes) else "javascript"


def _held(text: str, language: str, start: int) -> Held:
    return Held(text, language, [start, *(start + line.end() for line in re.finditer("\n", text))])


def scripts_and_styles(page: str, *, may_be_a_template: bool) -> Iterator[Held]:
    """Not those in a comment, nor those that a server has yet to fill in, which are no code as they stand."""
    for found in re.finditer(_SCRIPT_OR_STYLE, page):
        tag, attributes, text, closing = found.groups()
        if not closing or (may_be_a_template and re.search(_OF_A_TEMPLATE, text)):
            continue
        if language := _language_in(tag, attributes):
            yield _held(text, language, found.start(3))


def template(component: str) -> Iterator[Held]:
    """That of a Vue component, without the expressions in its text, which may hold a `<`."""
    opening, end = re.search(r"(?m)^<template>", component), component.rfind("</template>")
    if opening and end > opening.start():
        text = re.sub(r"\{\{[^{}]*\}\}", lambda found: blank(found[0]), component[opening.end() : end])
        yield _held(text, "html", opening.end())


def without_markup(text: str, path: str) -> str:
    """MDX, AsciiDoc, reStructuredText or LaTeX with its code blanked, so that the rest can be read as Markdown."""
    text = re.sub(_TOML_FRONT_MATTER, lambda found: blank(found[0]), text)
    extension = path.lower().rpartition(".")[2]
    for pattern in _MARKUP_BY_EXTENSION.get(extension, ()):
        text = re.sub(pattern, lambda found: blank(found[0]), text)
    return text
