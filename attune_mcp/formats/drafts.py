"""Split a draft into the parts that checks look at."""

import re
from itertools import chain

from attune_mcp.checks.languages import find_language, language_named, language_of, language_of_script
from attune_mcp.checks.parts import Block, Draft, Part, Prose, blank, words_only
from attune_mcp.checks.shell import Script
from attune_mcp.checks.syntax import Code
from attune_mcp.formats import containers, markdown
from attune_mcp.taste.readings import COMMIT, PROSE, SCRIPT, SHELL
from attune_mcp.taste.text import plain_newlines

_SCISSORS = r"(?m)^. -{20,} >8 -{20,}$"
_WRITTEN_BY_GIT = r"\s*(?:(?:fixup|squash|amend)! |Merge (?:branch|pull request|remote|tag)|Revert \")"
_NOBODY_S_PROSE = {
    "the data of tests": r"^(?!docs?/)(?:.*/)?(?:_*fixtures_*|_*snapshots_*|testdata)/(?!readme)",
    "a list of packages": r"^(?!docs?/)(?:.*/)?requirements/[^/]*\.txt$|[-_]requirements\.txt$|\.(?:egg|dist)-info/",
    "a licence": r"(?:^|/)(?:licen[sc]e|copying)(?:-(?:mit|apache|bsd|l?gpl))?\.\w+$",
}
_ONLY_IN_CPP = r"(?m)^[ \t]*+(?:namespace|class|template)\b"
_LOOKS_LIKE_CODE = {
    "a brace or a statement's end": r"[{}]\s*$|[)\]'\"];\s*$",
    "a declaration": r"^\s*(?:const|let|var|def|fn|func) \w+\s*[=(:]",
    "an import": r"^\s*(?:from \S+ )?import \S+(?:$|;|,| from| as)",
    "an assignment, a call or a return": r"^\s*[\w.\[\]]+(?: [-+]?= \S|\(.*\)\s*$)|^\s+return\b",
}


def _part(text: str, language: str, origins: list[int], path: str = "") -> Part:
    if language == SHELL:
        return Script(Part(text, language, origins))
    return Code(text, language, origins, path) if find_language(language).grammar else Part(text, language, origins)


def _fence(draft: Draft, block: Block, language: str) -> Part:
    """A fence in a list or a quotation has lost its margin, so its lines are found by their ends."""
    lines = block.text.split("\n")[:-1]
    rows = range(block.rows.start + 1, len(draft.lines))
    origins = [draft.line_span(row).end - len(line) for row, line in zip(rows, lines, strict=False)]
    part = _part(block.text, language, origins)
    part.is_a_snippet = True
    return part


def _markdown_parts(draft: Draft) -> list[Part]:
    body = containers.without_markup(markdown.split_front_matter(draft.text).body, draft.path)
    lines = body.split("\n")
    fences: list[Part] = []
    is_latex = draft.path.lower().endswith(".tex")
    blocks = list(markdown.paragraphs(body) if is_latex else markdown.blocks(body))
    for block in blocks:
        if block.kind == "code":
            lines[block.rows.start : block.rows.stop] = map(blank, lines[block.rows.start : block.rows.stop])
            if (language := language_named(block.mark)) not in ("", PROSE):
                fences.append(_fence(draft, block, language))
    prose = Prose(words_only("\n".join(lines)), PROSE)
    prose.typed, prose.blocks, prose.path = body, blocks, draft.path
    prose.can_be_fixed = not is_latex  # there a "%" or a "$" would be markup
    prose.has_front_matter = draft.text.startswith(("---\n", "+++\n"))
    return [prose, *fences]


def _commit_parts(draft: Draft) -> list[Part]:
    """A subject that git wrote, or that a rebase will drop, is nobody's style."""
    message = re.split(_SCISSORS, draft.text, maxsplit=1)[0]
    if re.match(_WRITTEN_BY_GIT, message):
        return [Prose("", COMMIT)]
    message = re.sub(r"(?m)^#.*", lambda comment: blank(comment[0]), message)
    prose = Prose(words_only(message), COMMIT)
    prose.typed = message
    return [prose]


def _held_parts(draft: Draft) -> list[Part]:
    """A script in a page shares its names with the rest of that page, so no fix there is certain."""
    is_notebook, is_page = draft.language == "notebook", draft.language == "html"
    if is_notebook:
        held = containers.cells(draft.text)
    else:
        held = containers.scripts_and_styles(draft.text, may_be_a_template=is_page)
    if draft.language == "vue":
        held = chain(held, containers.template(draft.text))
    parts = [_part(draft.text, draft.language, [], draft.path)]
    for text, language, origins in held:
        part = draft_of(text).parts[0] if language == PROSE else _part(text, language, origins)
        part.origins, part.can_be_fixed, part.held_in = origins, not (is_notebook or is_page), draft.language
        parts.append(part)
    return parts


def _split(draft: Draft) -> list[Part]:
    if draft.language == PROSE:
        return _markdown_parts(draft)
    if draft.language == COMMIT:
        return _commit_parts(draft)
    if find_language(draft.language).holds:
        return _held_parts(draft)
    main = _part(draft.text, draft.language, [], draft.path)
    if isinstance(main, Code):
        main.lines, main.line_starts = draft.lines, draft.line_starts  # the same text, so they are worked out once
    is_script = draft.language == SHELL and (draft.path or draft.text.startswith("#!"))
    return [main, Code(draft.text, SCRIPT, path=draft.path)] if is_script else [main]


def draft_of(text: str, path: str = "", language: str = "") -> Draft:
    """It is prose, when neither a path nor a language says otherwise."""
    path = path.replace("\\", "/")
    by_path = (language_of(path) or language_of_script(text) or "unknown") if path else PROSE
    if by_path == PROSE and re.search("|".join(_NOBODY_S_PROSE.values()), path.lower()):
        by_path = "unknown"
    if path.endswith(".h") and re.search(_ONLY_IN_CPP, text):  # its headers are named as C's are
        by_path = "cpp"
    return Draft(plain_newlines(text), language_named(language) or by_path, path, _split)


def fenced(draft: Draft, language: str) -> Draft:
    """All of a draft's code blocks in one language."""
    return draft_of("".join(part.text for part in draft.parts[1:] if part.language == language), language=language)


def is_unnamed_code(draft: Draft) -> bool:
    """Whether it is taken for prose only because nothing said that it is code."""
    if draft.path or draft.language != PROSE:
        return False
    unfenced = re.sub(r"(?s)```.*?(?:```|\Z)", "", draft.text[:20_000])
    lines = [line[:300] for line in unfenced.split("\n") if line.strip()]
    code_lines = [line for line in lines if re.search("|".join(_LOOKS_LIKE_CODE.values()), line)]
    return 3 * len(code_lines) > len(lines)
