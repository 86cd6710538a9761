"""Shell text as the commands that would run, so that a word in a message or a here-document is no command."""

import re
import shlex
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from attune_mcp.checks.parts import Part, Span, span_of
from attune_mcp.checks.syntax import Code
from attune_mcp.english.programs import RUNNERS
from attune_mcp.taste.readings import SHELL

if TYPE_CHECKING:
    from ast_grep_py import SgNode

UNKNOWN = "\ufffd"  # stands for what only the shell could work out, such as a variable

_SHELLS = ("sh", "bash", "zsh", "dash", "pwsh", "powershell")
# Programs that run the rest of their arguments, each with its options that take a value.
_WRAPPERS = {
    "sudo": ("-u", "-g"),
    "env": ("-u", "-C"),
    "time": (),
    "exec": (),
    "nohup": (),
    "nice": ("-n",),
    "xargs": ("-n", "-I", "-P"),
    "timeout": ("-s", "-k"),
}
_GIT_OPTIONS_WITH_A_VALUE = ("-C", "-c", "--git-dir", "--work-tree")
_RUNNER_OPTIONS_WITH_A_VALUE = ("-p", "--package", "--python", "--with", "--from", "--extra", "--group", "--project")
_NEED_NO_EXEC = ("pnpm", "yarn", "bun")
_SUBCOMMANDS_NAMED_AS_PROGRAMS = ("rm", "ls", "ln", "link", "unlink", "patch", "install", "test", "info", "init")
_TAKE_PLAIN_TEXT = ("echo", "printf", "grep", "rg", "git", "gh")
_A_REDIRECT = re.compile(r"(?:[ \t-]|\\\n)*+[\d&]*[<>]")
_QUOTED = r"""'[^']*'|"[^"]*\""""
_THIS_BRANCH = r"\$\(git (?:branch --show-current|rev-parse --abbrev-ref HEAD)\)"
_DEEPEST = 3


class Command(NamedTuple):
    words: tuple[str, ...]  # unquoted, from the program's own name on
    span: Span
    document: str | None = None  # a here-document or here-string
    output: str = ""  # the file that it is redirected to
    appends: bool = False

    @property
    def flags(self) -> set[str]:
        """Each option by itself: `-rf` is `-r` and `-f`, and `--force=x` is `--force`."""
        options = [word.partition("=")[0] for word in self.words[1:] if word.startswith("-")]
        bundles = [found[1] for word in options if (found := re.match(r"-([A-Za-z]+)", word))]
        return {*options, *(f"-{letter}" for bundle in bundles for letter in bundle)}

    @property
    def line(self) -> str:
        """As patterns see it. The sentences handed to `echo` or `git commit` are not part of what runs."""
        hides_text = self.words[0] in _TAKE_PLAIN_TEXT
        shown = [*self.words]
        if self.words[0] in ("echo", "printf"):
            shown[1:] = takewhile(re.compile(r"-[a-zA-Z]+$").match, self.words[1:])
        shown += [">>" if self.appends else ">", self.output] if self.output else []
        return " ".join("…" if hides_text and len(word.split()) > 1 else " ".join(word.split()) for word in shown)


def _document(redirect: "SgNode") -> str:
    children = {child.kind(): child for child in redirect.children()}
    if "heredoc_body" not in children:
        return ""
    body = children["heredoc_body"]
    text = " " * body.range().start.column + body.text()  # the grammar leaves the first line's indent out
    for expansion in (child for child in body.named_children() if child.kind() != "heredoc_content"):
        text = text.replace(expansion.text(), UNKNOWN)
    return re.sub(r"(?m)^\s+", "", text) if "<<-" in children else text


def _value(node: "SgNode") -> str:
    text = node.text()
    match node.kind():
        case "raw_string":
            return text[1:-1]
        case "ansi_c_string":
            return text[2:-1].replace("\\n", "\n")
        case "string":
            inside = text[1:-1]
            for part in (child for child in node.named_children() if child.kind() != "string_content"):
                inside = inside.replace(part.text(), _value(part))
            return re.sub(r'\\(["$`\\])', r"\1", inside)
        case "concatenation" | "command_name":
            return "".join(map(_value, node.children()))
        case "command_substitution":
            if re.fullmatch(_THIS_BRANCH, text):
                return "HEAD"
            redirect = node.find(kind="heredoc_redirect")
            return _document(redirect).rstrip("\n") if redirect and re.match(r"\$\(\s*cat\s*<<", text) else UNKNOWN
        case "process_substitution":
            return f"<({UNKNOWN})"
        case "simple_expansion" | "expansion" | "arithmetic_expansion":
            return UNKNOWN
    return re.sub(r"\\(.)", r"\1", text)


def _without_options(words: list[str], with_a_value: Sequence[str]) -> list[str]:
    start = 0
    while start < len(words) and re.match(r"-|\w+=|\d+[smh]?$", words[start]):
        start += 2 if words[start] in with_a_value else 1
    return words[start:]


def _program_first(words: list[str]) -> list[str]:
    """The command that does the work, without `sudo`, its folder, or git's own options."""
    while words:
        program = words[0].rpartition("/")[2]
        if program == "git":
            return [program, *_without_options(words[1:], _GIT_OPTIONS_WITH_A_VALUE)]
        if program not in _WRAPPERS or not (inner := _without_options(words[1:], _WRAPPERS[program])):
            return [program, *words[1:]]
        words = inner
    return words


def _with_redirects(command: Command, node: "SgNode", script: str) -> Command:
    redirects = node.field_children("redirect")
    is_followed = _A_REDIRECT.match(script, command.span.end)  # finding a parent takes as long as the list before it
    statement = node.parent() if is_followed else None
    while statement and statement.kind() in ("list", "pipeline") and span_of(statement).end == command.span.end:
        statement = statement.parent()  # the grammar hangs the last command's redirects on the whole list
    if statement and statement.kind() == "redirected_statement":
        redirects += statement.field_children("redirect")
    for redirect in redirects:
        if redirect.kind() == "heredoc_redirect":
            command = command._replace(document=_document(redirect))
            redirects += redirect.field_children("redirect")
        elif redirect.kind() == "herestring_redirect":
            command = command._replace(document=_value(redirect.children()[-1]) + "\n")
        elif (operator := re.match(r"[1&]?(>>?)(?!&)", redirect.text())) and (target := redirect.field("destination")):
            command = command._replace(output=_value(target), appends=operator[1] == ">>")
    return command


def _inner_script(command: Command) -> str | None:
    words = command.words
    if words[0] == "eval":
        return " ".join(words[1:])
    if words[0] == "find":
        starts = [at + 1 for at, word in enumerate(words) if word in ("-exec", "-execdir")]
        return "\n".join(shlex.join(takewhile(lambda word: word not in (";", "+"), words[at:])) for at in starts)
    if words[0] not in _SHELLS:
        return None
    flags = (at for at, word in enumerate(words[:-1]) if re.fullmatch(r"-[a-z]*c|-Command", word))
    return command.document if (at := next(flags, None)) is None else words[at + 1]


def printed_by(command: Command) -> str | None:
    """Its standard output, if that can be read from the command."""
    program, *arguments = command.words
    if program == "cat" and all(word == "-" for word in arguments):
        return command.document
    if program == "echo":
        text = " ".join(word for word in arguments if word not in ("-e", "-n"))
        return (text.replace("\\n", "\n") if "-e" in arguments else text) + "\n" * ("-n" not in arguments)
    if program == "printf" and arguments:
        template, *values = arguments
        filled = "".join(template.replace("%s", value) for value in values) if template.count("%") == 1 else template
        return filled.replace("\\n", "\n").replace("\\t", "\t") if "%" not in template or "%s" not in filled else None
    return None


def _is_piped(source: "SgNode", sink: "SgNode", script: str) -> bool:
    return bool(re.fullmatch(r"[^|;&\n]*\|\s*", script[span_of(source).end : span_of(sink).start]))


def as_posix_shell(powershell: str) -> str:
    """PowerShell is near enough to parse as shell, once its here-strings, continued lines and paths are."""

    def quoted(found: re.Match[str]) -> str:
        return "echo " * bool(found[3]) + shlex.quote(found[2]) + (found[3] or "")

    script = re.sub(r"""(?ms)@(['"])\n(.*?)\n\1@( *\|)?""", quoted, powershell).replace("`\n", " ")
    if script == powershell:
        script = re.sub(rf"(?m)^(?=(?:{_QUOTED}) *[|>])", "echo ", script)
    return re.sub(rf"({_QUOTED})|\\", lambda found: found[1] or "/", script)


def commands_in(script: str, depth: int = 0) -> Iterator[Command]:
    without_prompts = re.sub(r"(?m)^\$ ", "  ", script)
    previous: tuple[SgNode, Command] | None = None
    nodes = Code(without_prompts, SHELL).nodes("command declaration_command")
    for node in sorted(nodes, key=lambda node: span_of(node).start):
        parts = [*node.field_children("name"), *node.field_children("argument")] or node.children()
        if not (words := _program_first(list(map(_value, parts)))) or not words[0]:
            continue
        command = _with_redirects(Command(tuple(words), span_of(node)), node, without_prompts)
        if previous and command.document is None and _is_piped(previous[0], node, without_prompts):
            command = command._replace(document=printed_by(previous[1]))
        previous = node, command
        yield command
        if depth < _DEEPEST and (inner := _inner_script(command)):
            yield from (each._replace(span=command.span) for each in commands_in(inner, depth + 1))


def run_by(command: Command) -> Command | None:
    """What a tool such as `npx` or `uv run` would run."""
    is_its_own = command.words[1:2] and command.words[1] in _SUBCOMMANDS_NAMED_AS_PROGRAMS
    for runner in map(str.split, (*RUNNERS, *(() if is_its_own else _NEED_NO_EXEC))):
        if list(command.words[: len(runner)]) == runner:
            words = _without_options(list(command.words[len(runner) :]), _RUNNER_OPTIONS_WITH_A_VALUE)
            return command._replace(words=(words[0].removesuffix("@latest"), *words[1:])) if words else None
    return None


def words_of(line: str) -> list[str]:
    """The words of one command as a person wrote it in a rule."""
    try:
        return _program_first(shlex.split(line))
    except ValueError:
        return line.split()


class Script(Part):
    """One line for each command that would run. A finding on a line covers that command."""

    can_be_fixed = False

    def __init__(self, source: Part) -> None:
        self.source = source
        self.language = SHELL

    @cached_property
    def commands(self) -> list[Command]:
        return list(commands_in(self.source.text))

    @cached_property
    def text(self) -> str:  # type: ignore[override]
        return "\n".join(command.line for command in self.commands)

    def in_draft(self, span: Span) -> Span:
        return self.source.in_draft(self.commands[self.row_of(span.start)].span if self.commands else Span(0, 0))
