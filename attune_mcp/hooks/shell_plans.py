"""What a shell command would write, commit or publish, as far as that can be read beforehand."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from attune_mcp.checks.commands import changed_paths, options_of, written_text
from attune_mcp.checks.shell import UNKNOWN, Command, as_posix_shell, commands_in
from attune_mcp.hooks.events import HookEvent
from attune_mcp.hooks.proposals import Plan, Proposal, earlier_text, patched, text_on_disk
from attune_mcp.taste.readings import COMMIT, PROSE, SHELL
from attune_mcp.taste.text import plain_newlines

_PUBLISHING = (("git", "commit"), ("git", "push"), ("gh", "pr", "create"))
_NAMES_A_FILE = r"[\w./@\[\]-]+\.[A-Za-z]\w{0,5}"
_OF_POWERSHELL = r"""(?m:^|[ (])@['"]\n|\A[A-Z][a-z]+-(?:Item|Content) """
_POSTED = {"pr": "pull request", "issue": "issue", "release": "release notes"}
_FILES_NOTICED = 20


class _Script:
    """The commands of one call in order, so that a later one sees the folder and the files that earlier ones leave."""

    def __init__(self, folder: str) -> None:
        self.folder = Path(folder)
        self.files: dict[Path, Proposal] = {}

    def _text_of(self, name: str, command: Command) -> str:
        if name in ("-", "", "/dev/stdin"):  # the grammar drops a dash before a here-document
            return command.document or ""
        path = self.folder / name
        return self.files[path].after if path in self.files else text_on_disk(path) or ""

    def _on_disk(self, name: str) -> str:
        path = self.folder / name  # `Path.is_dir` would raise for a name that is too long
        return "folder" if os.path.isdir(path) else "file" * os.path.isfile(path)  # noqa: PTH112, PTH113

    def messages(self, command: Command) -> Iterator[Proposal]:
        if command.words[:2] == ("git", "commit"):
            paragraphs = options_of(command, "-m", "--message")
            paragraphs += [self._text_of(name, command) for name in options_of(command, "-F", "--file")]
            signed = "\n\nSigned-off-by: the author" * bool({"-s", "--signoff"} & command.flags)
            trailers = "".join(f"\n{trailer}" for trailer in options_of(command, "--trailer"))
            if (message := "\n\n".join(paragraphs)).strip() and not message.startswith(UNKNOWN):
                yield Proposal(None, None, message + signed + trailers, COMMIT)
        elif command.words[0] == "gh":
            texts = options_of(command, "-t", "--title") + options_of(command, "-b", "--body", "--notes")
            texts += [self._text_of(name, command) for name in options_of(command, "-F", "--body-file")]
            kind = next((_POSTED[word] for word in command.words[1:4] if word in _POSTED), "")
            if texts and kind:
                yield Proposal(None, None, "\n\n".join(texts), PROSE, context=kind)

    def follow(self, command: Command) -> None:
        if command.words[0] == "cd" and len(command.words) > 1:
            self.folder /= Path(command.words[1]).expanduser()
        if command.words[0] == "apply_patch":
            self.files |= {each.path: each for each in patched(command.document or "", self.folder) if each.path}
        text = written_text(command)
        for name, appends in changed_paths(command, self._on_disk):
            if UNKNOWN in name or name.startswith("/dev/"):
                continue
            path = self.folder / name
            before = self.files[path].before if path in self.files else earlier_text(path)
            so_far = self.files[path].after if path in self.files else before or ""
            self.files[path] = Proposal(path, before, so_far if text is None else so_far * appends + text)


def plan_of_command(event: HookEvent) -> Plan:
    line = plain_newlines(event.command)
    line = as_posix_shell(line) if event.tool.lower() == "powershell" or re.search(_OF_POWERSHELL, line) else line
    script, commands, messages = _Script(event.folder), tuple(commands_in(line)), list[Proposal]()
    named: list[str] = []
    for command in commands:
        messages += script.messages(command)
        script.follow(command)
        named += [str(script.folder / word) for word in command.words[1:] if re.fullmatch(_NAMES_A_FILE, word)]
    publishes = any(command.words[: len(start)] == start for command in commands for start in _PUBLISHING)
    written = [each for each in script.files.values() if each.after != (each.before or "")]
    is_binding = publishes or bool(written)
    return Plan(
        (Proposal(None, None, line, SHELL), *messages, *script.files.values()),
        tuple(str(each.path) for each in written) if is_binding else tuple(named[:_FILES_NOTICED]),
        (COMMIT,) if publishes else () if is_binding else (SHELL,),
        is_binding,
        commands,
    )
