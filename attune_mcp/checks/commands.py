"""What well-known programs do with their arguments."""

import posixpath
from collections.abc import Callable, Iterator

from attune_mcp.checks.shell import Command, printed_by

OnDisk = Callable[[str], str]  # for a name: "file", "folder", or nothing

_ANY_FILE = "…"
_REMOVE_OR_CHANGE = ("rm", "rmdir", "touch", "truncate", "tee", "unlink", "git rm", "remove-item")
_MOVE = ("mv", "git mv", "move-item", "rename-item")
_COPY = ("cp", "ln", "install", "copy-item")
_EDIT_IN_PLACE = ("sed", "perl")
_POWERSHELL_WRITERS = ("set-content", "add-content", "out-file", "new-item")
_ONLY_LOOK = (
    *("ls", "cat", "head", "tail", "grep", "rg", "wc", "echo", "printf", "pwd", "cd", "which", "tree", "stat", "diff"),
    *("sort", "uniq", "cut", "tr", "jq", "nl", "du", "date", "true", "sleep", "test", "find", "sed", "mkdir", "gh"),
    *("git status", "git diff", "git log", "git show", "git add", "git commit", "git push", "git branch", "git grep"),
    *("pytest", "mypy", "tsc", "jest", "vitest", "go test", "cargo test", "npm test", "pnpm test", "yarn test"),
)
_GIVE_IT_HANDS = {"-exec", "-execdir", "-delete", "--in-place"}


def _arguments_after(command: Command, names: tuple[str, ...]) -> list[str] | None:
    """The arguments that are no options, if the command is one of these."""
    for length in (1, 2):
        if " ".join(command.words[:length]).lower() in names:
            return [word for word in command.words[length:] if word and not word.startswith("-")]
    return None


def options_of(command: Command, *names: str) -> list[str]:
    """The values of an option in any spelling: `-m x`, `-mx`, `-am x`, `--message x`, `--message=x`."""
    values, words = [], iter(command.words[1:])
    letters = [name[1] for name in names if len(name) == 2]
    for word in words:
        name, equals, value = word.partition("=")
        if name in names or name.lower() in (each for each in names if len(each) > 2):
            values.append(value if equals else next(words, ""))
        elif word[:1] == "-" and word[1:2] != "-":
            at = next(
                (at for at, letter in enumerate(word) if letter in letters or not (letter.isalpha() or not at)), 0
            )
            if word[at] in letters:
                values.append(word[at + 1 :] or next(words, ""))
    return values


def _edits_in_place(command: Command) -> bool:
    return command.words[0] in _EDIT_IN_PLACE and bool({"-i", "--in-place"} & command.flags)


def written_text(command: Command) -> str | None:
    """What it would put in a file, if that is known."""
    if command.words[0].lower() in _POWERSHELL_WRITERS:
        unnamed = (_arguments_after(command, _POWERSHELL_WRITERS) or [])[1:2] if command.document is None else []
        values = options_of(command, "-value", "-inputobject") or unnamed
        return values[0] + "\n" if values else command.document
    return command.document if command.words[0] == "tee" else printed_by(command)


def _destinations(names: list[str], on_disk: OnDisk) -> list[str]:
    """Of a copy or a move. What goes into a folder and overwrites nothing changes only the folder."""
    *sources, target = names
    if not (target.endswith("/") or on_disk(target) == "folder"):
        return [target]
    inside = (posixpath.join(target, posixpath.basename(source.rstrip("/"))) for source in sources)
    return [name if on_disk(name) == "file" else posixpath.join(target, _ANY_FILE) for name in inside]


def changed_paths(command: Command, on_disk: OnDisk = lambda _: "") -> Iterator[tuple[str, bool]]:
    """Each file or folder that it would write, move or delete, and whether it would only add to it."""
    if command.output:
        yield command.output, command.appends
    if "directory" in map(str.lower, options_of(command, "-itemtype")):
        return
    if (names := _arguments_after(command, _POWERSHELL_WRITERS)) is not None:
        appends = command.words[0].lower() == "add-content" or "-append" in map(str.lower, command.words)
        yield from (
            (name, appends) for name in (options_of(command, "-path", "-filepath", "-literalpath") or names)[:1]
        )
    for name in _arguments_after(command, _REMOVE_OR_CHANGE) or ():
        yield name, bool({"-a", "--append"} & command.flags)
    yield from ((name, False) for name in (_arguments_after(command, _MOVE) or [])[:-1])
    if names := _arguments_after(command, (*_MOVE, *_COPY)):
        yield from ((name, False) for name in _destinations(names, on_disk))
    if _edits_in_place(command):
        yield from ((name, False) for name in (_arguments_after(command, _EDIT_IN_PLACE) or [])[1:])


def may_change_files(command: Command) -> bool:
    """Whether it may change files in a way that cannot be read from it."""
    if command.output and not command.output.startswith("/dev/"):
        return written_text(command) is None
    only_looks = _arguments_after(command, _ONLY_LOOK) is not None
    return not only_looks or _edits_in_place(command) or not _GIVE_IT_HANDS.isdisjoint(command.words)
