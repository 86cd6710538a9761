"""Checks that take their subject from the rule: a banned word, import, call, command or path, or an affix."""

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from attune_mcp.checks import affixes, guards, sayings
from attune_mcp.checks.parts import Hit, Part, Span, span_of
from attune_mcp.checks.shell import Script
from attune_mcp.checks.swaps import found_again
from attune_mcp.checks.syntax import Code
from attune_mcp.english.lexicon import ALSO_METHODS
from attune_mcp.taste.readings import (
    AFFIX,
    CALL,
    IMPORT,
    JUDGMENT,
    KEYWORD,
    REQUIRED,
    RUN,
    SAY,
    SCRIPT,
    SWAP,
    TOUCH,
    USE,
    Check,
)

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_CASE_BLIND = ("sql", "css", "dockerfile")
_BEFORE_A_COMMAND = r"(?:^|[\n;|&({!]|\b(?:if|then|else|elif|while|do))[ \t]*\Z"
_IN_AN_IMPORT = r"\b(?:import|export|use) (?:type )?(?:\w+, )?(?:\{[^{}]*|[\w.:*]+ )\Z"
_NOT_CODE = r"comment|string|heredoc|text|regex|char"
_LIBRARIES_APART = ("log/slog", "urllib.parse", "net/http", "net/url")  # they only live under another's name
_GLOBAL_OWNER = r"(?:^|^(?:window|globalThis|global|builtins|typing|glob)\.)"
_MODULE_IN = {
    **dict.fromkeys(
        ("rust", "java", "csharp", "kotlin", "swift", "php"),
        r"\b(?:use|using|import)(?: static| class| struct| func)?\s+([\w.:]+)",
    ),
    **dict.fromkeys(("c", "cpp"), r'[<"]([^>"]+)'),
    "dart": r"""['"](?:package:)?([^'"]+)""",
    "ruby": r"""^require\W+([^'"]+)""",
}


def _packages_in(path: str) -> list[str]:
    """A Go module goes by its repository's name, or by its last part."""
    parts = path.split("/")
    return [parts[-1], *parts[2:3]] if "." in parts[0] else parts[-1:]


def _imported_by(statement: str, language: str) -> list[str]:
    if language == "python":
        if found := re.match(r"from\s+(\S+)\s+import\s(.*)", statement, re.DOTALL):
            names = re.findall(r"(?:^|,)[\s(]*(\w+)", found[2])
            return [found[1], *(f"{found[1]}.{name}" for name in names)]
        return re.findall(r"(?:^import|,)\s+([\w.]+)", statement)
    if language in _MODULE_IN:
        return re.findall(_MODULE_IN[language], statement)
    if language == "go":
        return [name for path in re.findall(r'"([^"]+)"', statement) for name in (path, *_packages_in(path))]
    source = r"""(?:(?:require|import)\s*\(?|(?:import|export)\b[^'"=(]*\bfrom)\s*['"](?:node:)?([^'"]+)"""
    return [found[1], found[1].lstrip("@")] if (found := re.match(source, statement)) else []


def _may_name(code: Code, name: str) -> bool:
    return name.rpartition(".")[2].lower() in code.text.lower()


def _imported(part: Part, check: Check) -> Iterator[Hit]:
    if isinstance(part, Script):
        yield from guards.installed(part, check.value)
    elif isinstance(part, Code) and _may_name(part, check.value):
        apart = "|".join(re.escape(each) for each in _LIBRARIES_APART if not check.value.startswith(each))
        module = re.compile(rf"(?i)(?!{apart}){re.escape(check.value)}(?:-es)?(?:$|[./:])")
        for node in part.nodes("@imports"):
            if any(map(module.match, _imported_by(node.text(), part.language))):
                yield Hit(span_of(node))


def _may_pass(arguments: "SgNode", keyword: str) -> bool:
    """A third argument, or an unpacked one, may be it under no name."""
    given = arguments.named_children()
    unnamed = [each for each in given if each.kind() != "keyword_argument"]
    return len(unnamed) > 2 or any(re.match(rf"\*|{re.escape(keyword)}\s*=", each.text()[:100]) for each in given)


def _imported_as(code: Part, dotted: str) -> set[str]:
    """The names that it goes by after Python's `from time import sleep`."""
    module, _, name = map(re.escape, dotted.rpartition("."))
    if code.language != "python" or not module:
        return set()
    lists = re.findall(rf"(?mi)^[ \t]*from {module} import (\([^()]*+|.*)", code.text)
    return {found[2] or found[1] for names in lists for found in re.finditer(rf"(?i)\b({name})\b(?: as (\w+))?", names)}


def _called(part: Part, check: Check) -> Iterator[Hit]:
    if isinstance(part, Code) and _may_name(part, check.value):
        owner = (
            _GLOBAL_OWNER if check.value in ALSO_METHODS else r"\." if check.value.startswith(".") else r"^|\.|::|->|\\"
        )
        imported = _imported_as(part, check.value)
        callee = re.compile(rf"(?i)(?:{owner}){re.escape(check.value.lstrip('.'))}!?$")
        for node in part.nodes("@call"):
            arguments = node.field("type_arguments") or node.field("arguments") or node.children()[-1]
            is_bare = arguments == node.field("method")  # Ruby needs no brackets
            start, end = span_of(node).start, span_of(node).end if is_bare else span_of(arguments).start
            name = part.text[max(start, end - 200) : end].removeprefix("new ").rstrip()
            is_meant = name in imported or callee.search(name)
            if is_meant and not (check.side == REQUIRED and _may_pass(arguments, check.at)):
                yield Hit(span_of(node))


def _token_pattern(token: str, language: str) -> str:
    """The token as a whole, with any spacing between its pieces."""
    opening = re.sub(r"\.\.\.\)+$", "", token)  # what follows may hold brackets of its own
    pieces = re.findall(r"[\w-]+|\S", opening)
    body = r"\s*".join(r"[\w.]+" if piece in ("x", "i") and "(" in token else re.escape(piece) for piece in pieces)
    body = re.sub("[\"']", "[\"']", body)
    body += "(?:f|ln)?" * (language == "go" and token[-1].isalpha())  # log.Fatal stands for log.Fatalf too
    start, end = (r"\b" * bool(re.match(r"\w", edge)) for edge in (opening[0], opening[-1]))
    return f"{'(?i)' * (language in _CASE_BLIND)}{start}{body}{end}"


def _is_distinctive(token: str) -> bool:
    """A name in camel case means one thing, wherever it stands."""
    return bool(re.search("[a-z][A-Z]", token)) and token.lower() not in ALSO_METHODS


def _is_something_else(part: Part, token: str, span: Span) -> bool:
    before, after = part.text[max(0, span.start - 500) : span.start], part.text[span.end : span.end + 3]
    is_a_plain_word = token.isidentifier() and not _is_distinctive(token)
    is_a_plain_function = token.endswith("()") and token.removesuffix("()") in ALSO_METHODS
    is_a_command = part.language == SCRIPT and token.isalpha()
    is_an_instruction = part.language == "dockerfile" and token.isupper()
    look_alikes = {
        "`return null == a`": token.startswith(("return ", "using ")) and re.match(r" ?[=!]=|::", after),
        "the careful way to call a method": before.endswith(".prototype."),
        "an `as` that only renames": token == "as" and re.search(_IN_AN_IMPORT, before),
        "a member, or a part of a longer name": is_a_plain_word and before.endswith((".", "-", "$")),
        "a method named like the function": is_a_plain_function and before.endswith((".", ") ")),
        "the word in `npm test`": is_a_command and not re.search(_BEFORE_A_COMMAND, before[-80:]),
        "the word in `apk add`": is_an_instruction and before[-1:] not in ("", "\n"),
    }
    return any(look_alikes.values())


def _in_code(spans: list[Span], code: Code, pattern: str, check: Check) -> list[Span]:
    """By the syntax tree, for a language whose comments and strings are not blanked."""
    spared = _NOT_CODE
    spared += "" if _is_distinctive(check.value) else "|property_identifier"
    spared += "|identifier" if check.at == KEYWORD else ""
    smallest = code.root.find_all({"rule": {"regex": pattern, "not": {"has": {"regex": pattern}}}})
    in_text = {at for node in smallest if re.search(spared, node.kind()) for at in range(*span_of(node))}
    return [span for span in spans if span.start not in in_text]


def _used(part: Part, check: Check) -> Iterator[Hit]:
    """The value is a piece of code, which may stand in a comment or a string."""
    pattern = _token_pattern(check.value, part.language)
    spans = [Span(*found.span()) for found in re.finditer(rf"{pattern}(?!(?<=\w)-\w)", part.code_only)]
    spans = [span for span in spans if not _is_something_else(part, check.value, span)]
    if spans and isinstance(part, Code) and part.code_only is part.text:
        spans = _in_code(spans, part, pattern, check)
    yield from map(Hit, spans)
    if _imported_as(part, check.value):
        found = {span.start for span in spans}
        yield from (hit for hit in _called(part, check) if hit.span.start not in found)


class Kind(NamedTuple):
    find: Callable[[Part, Check], Iterator[Hit]]
    advice: str = ""


KINDS = {
    SAY: Kind(sayings.said, 'Reword it without "{value}".'),
    IMPORT: Kind(_imported, "Do without {value}."),
    CALL: Kind(_called, "Do without {value}()."),
    USE: Kind(_used, "Do without {value}."),
    RUN: Kind(guards.run),
    TOUCH: Kind(guards.touched, "Leave that file as it is."),
    SWAP: Kind(found_again, 'Do without "{value}".'),
    AFFIX: Kind(affixes.misnamed, "Rename it."),
}


def _with_its_owner(part: Part, span: Span) -> str:
    """The finding in lower case, from the start of the dotted name that it is in."""
    owner = re.search(r"[\w.]*\Z", part.text[max(0, span.start - 80) : span.start])
    return f"{owner[0] if owner else ''}{part.text_at(span)}".lower()


def hits(part: Part, check: Check) -> list[Hit]:
    found = KINDS[check.convention].find(part, check)
    spared = set() if check.convention == RUN else set(check.excepting) - {JUDGMENT}  # a guard goes by whole words
    return [hit for hit in found if not any(name in _with_its_owner(part, hit.span) for name in spared)]
