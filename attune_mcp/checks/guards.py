"""Checks on what a command would do: a banned command or flag, a protected branch or path, a banned install."""

import re
from collections.abc import Iterator

from attune_mcp.checks.command_forms import (
    ANY_PROGRAM,
    as_its_script,
    is_elevated,
    is_instance,
    is_within,
    operands_of,
    with_its_variants,
)
from attune_mcp.checks.commands import changed_paths
from attune_mcp.checks.parts import Hit, Part, Span
from attune_mcp.checks.runners import may_lint, runs_tests
from attune_mcp.checks.shell import Command, Script, run_by, words_of
from attune_mcp.taste.readings import ON_BRANCH, THROUGH_A_RUNNER, UNLINTED, UNTESTED, WHEN_NEW, WITHOUT, Check

_ODD_LETTERS = {"--dry-run": "n", "--exitfirst": "x", "--directory": "c", "--quiet": "s"}
_DONE_BY = {UNTESTED: runs_tests, UNLINTED: may_lint}
_FIRST = {UNTESTED: "Run the tests first.", UNLINTED: "Run that check first."}
_ONLY_ASKS = frozenset({"--help", "-h", "help", "--version", "version"})
_BANNED_BY_THEMSELVES = ("python", "python3", "pip", "pip3")  # a runner is the usual remedy for these
_INSTALLERS = r"(?:python[\d.]* |uv )?pip|npm|pnpm|yarn(?: workspace \S+)?|bun|uv|poetry|pdm|cargo|go|conda|mamba"
_INSTALLS = rf"(?:{_INSTALLERS}) (?:install|add|get) (.*)"


def _branch_after(command: Command, branch: str) -> str:
    if command.words[:3] in (("gh", "pr", "checkout"), ("git", "checkout", "-"), ("git", "switch", "-")):
        return ""
    if command.words[:2] in (("git", "checkout"), ("git", "switch")) and "--" not in command.words:
        names = operands_of(command)[2:]
        is_a_file = (
            names
            and command.words[1] == "checkout"
            and {"-b", "-B"}.isdisjoint(command.flags)
            and ("." in names[0] or names[1:])
        )
        return names[0] if names and not is_a_file else branch
    return "" if command.words[0] == "cd" and command.words[1:2] != (".",) and "/" in command.words[-1][:3] else branch


def _branches_changed(command: Command, branch: str) -> set[str]:
    targets = operands_of(command)[3:] if command.words[:2] == ("git", "push") else []
    if "--tags" in command.flags and not targets:
        return set()
    names = {target.lstrip("+").rpartition(":")[2].removeprefix("refs/heads/") for target in targets}
    return {branch if name == "HEAD" else name for name in names} or {branch}


def _may_be(given: str, wanted: str) -> bool:
    """A short flag may stand for a long one with its initial, and the other way round."""
    short, long = sorted((given.lower(), wanted.lower()), key=lambda flag: flag.startswith("--"))
    letters = [_ODD_LETTERS.get(long, ""), *(word[:1] for word in long[2:].split("-"))]
    is_its_initial = long.startswith("--") and not short.startswith("--") and not set(letters).isdisjoint(short[1:])
    return is_its_initial or wanted.lstrip("-") in given


def _lacks(command: Command, condition: str) -> bool:
    if not condition.startswith(WITHOUT) or not _ONLY_ASKS.isdisjoint(command.words):
        return False
    wanted = condition.removeprefix(WITHOUT)
    given = [word.partition("=")[0] for word in command.words if word.startswith("-")]
    return not any(_may_be(flag, wanted) for flag in given)


def _is_spared(command: Command, banned: Command, excepting: tuple[str, ...]) -> bool:
    """By a flag that the rule allows, or by acting on nothing but what it allows."""
    if any(set(each.split()) <= set(command.words) for each in excepting if each.startswith("-")):
        return True
    targets = [word.lower() for word in operands_of(command) if word not in operands_of(banned)]
    return bool(targets) and all(any(is_within(target, glob) for glob in excepting) for target in targets)


def advice_for(check: Check) -> str:
    condition = check.value.partition(" @")[2]
    if condition.startswith(WITHOUT):
        return f"Add {condition.removeprefix(WITHOUT)}."
    return _FIRST.get(condition, "Do without that command.")


def run(part: Part, check: Check) -> Iterator[Hit]:
    """The value is a command, which may end with the branch, the state or the missing flag that makes it a finding."""
    if not isinstance(part, Script):
        return
    line, _, condition = check.value.partition(" @")
    banned = Command((ANY_PROGRAM, *line.split()) if line.startswith("-") else tuple(words_of(line)), Span(0, 0))
    is_about_a_task = banned.words[2:] and "/" not in banned.words[1]  # and not about how, or which, script is run
    banned = as_its_script(banned) if is_about_a_task else banned
    branch, undone = part.circumstances.branch, part.circumstances.undone
    is_banned_however_run = THROUGH_A_RUNNER not in check.excepting and banned.words[0] not in _BANNED_BY_THEMSELVES
    for row, command in enumerate(part.commands):
        states = {"", *(ON_BRANCH + name for name in _branches_changed(command, branch)), *undone}
        is_as_named = not line.startswith("sudo ") or is_elevated(command, part)
        inner = run_by(command) if is_banned_however_run else None
        forms = (form for each in (command, inner) if each for form in (each, as_its_script(each)))
        instance = next((form for form in forms if is_instance(form, banned, part)), None)
        if instance and is_as_named and (condition in states or _lacks(instance, condition)):
            yield from () if _is_spared(instance, banned, check.excepting) else [Hit(part.line_span(row))]
        branch = _branch_after(command, branch)
        undone = frozenset(_DONE_BY) if any(changed_paths(command)) else undone
        undone = frozenset(state for state in undone if not _DONE_BY[state](command.line))


def installed(script: Script, library: str) -> Iterator[Hit]:
    for row, command in enumerate(script.commands):
        found = re.fullmatch(_INSTALLS, " ".join(operands_of(command)))
        names = [re.split(r"(?<=.)[@=<>~!\[]", word)[0].lower() for word in found[1].split()] if found else []
        names += [name.rpartition("/")[2] for name in names if command.words[0] == "go"]
        if library in names:
            yield Hit(script.line_span(row))


def touched(part: Part, check: Check) -> Iterator[Hit]:
    """The value is a glob in gitignore syntax, and the part is the name of a file, or of a folder that would go."""
    from pathspec import GitIgnoreSpec

    is_meant = part.circumstances.is_new_file or check.at != WHEN_NEW
    globs = GitIgnoreSpec.from_lines(with_its_variants(check.value))
    is_a_folder_of_them = (
        part.circumstances.may_be_a_folder
        and check.at != WHEN_NEW
        and (globs.match_file(f"{part.text}/_") or check.value.startswith(f"{part.text}/"))
    )
    if is_meant and (globs.match_file(part.text) or is_a_folder_of_them):
        yield Hit(Span(0, len(part.text)))
