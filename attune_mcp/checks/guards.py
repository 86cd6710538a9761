"""Checks on what a command would do: a banned command or flag, a protected branch or path, a banned install."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import pairwise
from posixpath import basename, normpath

from attune_mcp.checks.commands import changed_paths
from attune_mcp.checks.parts import Hit, Part, Span
from attune_mcp.checks.runners import may_lint, runs_tests
from attune_mcp.checks.shell import Command, Script, run_by, words_of
from attune_mcp.taste.readings import ON_BRANCH, THROUGH_A_RUNNER, UNLINTED, UNTESTED, WHEN_NEW, WITHOUT, Check

# Spellings of one flag, by the command that takes it.
_SAME_FLAGS = {
    "git push": ({"-f", "--force", "--mirror"}, {"-d", "--delete"}),
    "git commit": ({"-n", "--no-verify"}, {"-a", "--all"}),
    "git add": ({"-A", "--all"}, {"-f", "--force"}),
    "git clean": ({"-f", "--force"},),
    "git checkout": ({"-f", "--force"},),
    "rm": ({"-r", "-R", "--recursive"}, {"-f", "--force"}),
    "npm": ({"-g", "--global"},),
    "pnpm": ({"-g", "--global"},),
    "bun": ({"-g", "--global"},),
    "docker compose down": ({"-v", "--volumes"},),
}
# Options that may stand before a subcommand, and whose value must not be taken for it.
_OPTIONS_WITH_A_VALUE = {
    "kubectl": ("--context", "-n", "--namespace", "--kubeconfig", "--cluster"),
    "helm": ("--kube-context", "-n", "--namespace"),
    "aws": ("--profile", "--region"),
    "gcloud": ("--project",),
    "docker": ("--context", "-H", "-f", "--file", "-p"),
    "pnpm": ("--filter", "-F", "-C", "--dir"),
    "npm": ("--prefix", "-w", "--workspace"),
    "yarn": ("--cwd",),
    "make": ("-C", "-f"),
    "uv": ("--directory", "--project"),
}
_ODD_LETTERS = {"--dry-run": "n", "--exitfirst": "x", "--directory": "c", "--quiet": "s"}
_ANY_PROGRAM = "*"  # for a flag that is banned by itself
_DONE_BY = {UNTESTED: runs_tests, UNLINTED: may_lint}
_FIRST = {UNTESTED: "Run the tests first.", UNLINTED: "Run that check first."}
# With one of these words, a command only looks, or backs out.
_HARMLESS_WITH = {
    "git stash": ("list", "show"),
    "git clean": ("-n",),
    "git rebase": ("--abort", "--continue"),
    "git merge": ("--abort",),
}
_ONLY_ASKS = frozenset({"--help", "-h", "help", "--version", "version"})
_SAME_WORDS = {"i": "install", "pip3": "pip", "python3": "python", "0777": "777", "./": "."}
_BANNED_BY_THEMSELVES = ("python", "python3", "pip", "pip3")  # a runner is the usual remedy for these
# A rule on such a file means these too, and not `.env.example`.
_ENDINGS_OF = {".env": (".local", ".*.local", ".dev", ".development", ".staging", ".prod", ".production")}
# `run` may be left out before a script. To Bun, `test` and `build` are its own commands, and npm has just two such.
_RUN_IS_OPTIONAL = r"(?:yarn|pnpm) run \S+|bun run (?!(?:test|build)$)\S+|npm run (?:test|start)"
_RUNS_A_SCRIPT = r"python[\d.]* \S+\.py"
_SKIPS_HOOKS = r"\b(?:HUSKY=0|core\.hooksPath=/dev/null)"
_INSTALLERS = r"(?:python[\d.]* |uv )?pip|npm|pnpm|yarn(?: workspace \S+)?|bun|uv|poetry|pdm|cargo|go|conda|mamba"
_INSTALLS = rf"(?:{_INSTALLERS}) (?:install|add|get) (.*)"


def _flags(command: Command) -> set[str]:
    flags = command.flags - {word.removesuffix("=false") for word in command.words if word.endswith("=false")}
    flags |= {flag[1:] for flag in flags if re.match(r"--\w+-", flag)}  # programs written in Go take either
    if command.words[:2] == ("git", "branch") and {"-d", "--delete"} & flags and {"-f", "--force"} & flags:
        flags.add("-D")
    if command.words[:2] == ("git", "push") and any(word.startswith("+") for word in command.words):
        flags.add("--force")
    for start, groups in _SAME_FLAGS.items():
        if f"{' '.join(command.words)} ".startswith(f"{start} "):
            flags.update(*(group for group in groups if group & flags))
    return flags


def _operands(command: Command) -> list[str]:
    with_a_value = _OPTIONS_WITH_A_VALUE.get(command.words[0], ())
    own = [word for before, word in pairwise(("", *command.words)) if before not in with_a_value]
    is_an_option = ("-", "+") if command.words[0] == "cargo" else "-"
    words = [_SAME_WORDS.get(word, word) for word in own if not word.startswith(is_an_option)]
    return [words[0], *words[2:]] if re.fullmatch(_RUN_IS_OPTIONAL, " ".join(words[:3])) else words


def _as_its_script(command: Command) -> Command:
    """`python manage.py` is `./manage.py`."""
    if not re.fullmatch(_RUNS_A_SCRIPT, " ".join(command.words[:2])):
        return command
    return command._replace(words=(basename(command.words[1]), *command.words[2:]))


def _is_elevated(command: Command, script: Script) -> bool:
    return bool(re.match(r"(\w+=\S* +)*sudo\b", script.source.text[slice(*command.span)]))


def _skips_hooks(command: Command, script: Script) -> bool:
    """By a setting that stands before `commit` or `push`."""
    settings = re.split(r" (?:commit|push)\b", script.source.text[slice(*command.span)])[0]
    return command.words[:2] in (("git", "commit"), ("git", "push")) and bool(re.search(_SKIPS_HOOKS, settings))


def _has_the_values(command: Command, banned: Command) -> bool:
    """A ban on `--target prod` is none on `--target dev`."""
    with_a_value = _OPTIONS_WITH_A_VALUE.get(banned.words[0], ())
    given = set(pairwise(piece for word in command.words for piece in word.split("=", 1)))
    wanted = ((flag, value) for flag, value in pairwise(banned.words[1:]) if not value.startswith("-"))
    return all(pair in given for pair in wanted if banned.words[0] == _ANY_PROGRAM or pair[0] in with_a_value)


def _is_within(path: str, glob: str) -> bool:
    """Whether it is that file or folder, or inside it, at any depth."""
    return fnmatchcase(f"/{normpath(path)}/", f"*/{glob.removeprefix('./').strip('/')}/*")


def _with_its_variants(glob: str) -> list[str]:
    return [glob, *(f"{glob}{ending}" for ending in _ENDINGS_OF.get(glob, ()))]


def _stages(command: Command, banned: Command) -> bool:
    """A ban on adding `.env` takes in `api/.env`. One on adding `.` or `*` is about that very spelling."""
    if {command.words[:2], banned.words[:2]} != {("git", "add")} or not banned.flags <= _flags(command):
        return False
    globs = [glob for word in _operands(banned)[2:] if re.search(r"\w", word) for glob in _with_its_variants(word)]
    return any(_is_within(path, glob) for glob in globs for path in _operands(command)[2:])


def _searches_files(command: Command, _script: Script) -> bool:
    """With no file to look in, it only filters a pipe."""
    has_a_file = sum(not word.isdigit() for word in _operands(command)) > 2
    return has_a_file or not {"-r", "-R"}.isdisjoint(command.flags)


def _is_the_system_s(command: Command, script: Script) -> bool:
    return not re.match(r"\S*venv/", script.source.text[slice(*command.span)])


# A ban on one of these programs is on that very name, and on these uses of it alone.
_BANNED_USES = {
    "grep": _searches_files,
    "python": _is_the_system_s,
    "python3": _is_the_system_s,
    "pip3": _is_the_system_s,
}


def _is_a_banned_use(command: Command, banned: Command, script: Script) -> bool:
    is_meant = _BANNED_USES.get(banned.words[0]) if len(banned.words) == 1 else None
    return is_meant is None or (command.words[0] == banned.words[0] and is_meant(command, script))


def _is_instance(command: Command, banned: Command, script: Script) -> bool:
    """Whether it has all the words and flags of the banned one, in any spelling and order."""
    own, wanted = _operands(command), _operands(banned)
    # A single dash can open one long option or several short ones.
    long = {flag for flag in banned.flags if re.match(r"-\w+-|-D\w{3}", flag)}
    flags = long or {flag for flag in banned.flags if len(flag) == 2 or flag.startswith("--")}
    if not (_has_the_values(command, banned) and _is_a_banned_use(command, banned, script)):
        return False
    if flags == {"--no-verify"} and wanted in ([_ANY_PROGRAM], own[:2]) and _skips_hooks(command, script):
        return True
    if wanted[:1] == [_ANY_PROGRAM]:
        return flags <= _flags(command) and command.words[0] not in ("echo", "printf", "grep", "rg")
    if wanted == ["sudo"]:
        return _is_elevated(command, script)
    is_same = own[: len(wanted[:2])] == wanted[:2] or (
        own[:1] == wanted[:1] and (own[0] == "make" or not wanted[1].isalpha())
    )
    has_it_all = is_same and set(wanted) <= set(own) and flags <= _flags(command)
    harmless = {"--dry-run", *_HARMLESS_WITH.get(" ".join(own[:2]), ())} - set(banned.words)
    return (has_it_all or _stages(command, banned)) and harmless.isdisjoint({*command.flags, *own[2:3]})


def _branch_after(command: Command, branch: str) -> str:
    if command.words[:3] in (("gh", "pr", "checkout"), ("git", "checkout", "-"), ("git", "switch", "-")):
        return ""
    if command.words[:2] in (("git", "checkout"), ("git", "switch")) and "--" not in command.words:
        names = _operands(command)[2:]
        is_a_file = (
            names
            and command.words[1] == "checkout"
            and {"-b", "-B"}.isdisjoint(command.flags)
            and ("." in names[0] or names[1:])
        )
        return names[0] if names and not is_a_file else branch
    return "" if command.words[0] == "cd" and command.words[1:2] != (".",) and "/" in command.words[-1][:3] else branch


def _branches_changed(command: Command, branch: str) -> set[str]:
    targets = _operands(command)[3:] if command.words[:2] == ("git", "push") else []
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
    targets = [word.lower() for word in _operands(command) if word not in _operands(banned)]
    return bool(targets) and all(any(_is_within(target, glob) for glob in excepting) for target in targets)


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
    banned = Command((_ANY_PROGRAM, *line.split()) if line.startswith("-") else tuple(words_of(line)), Span(0, 0))
    is_about_a_task = banned.words[2:] and "/" not in banned.words[1]  # and not about how, or which, script is run
    banned = _as_its_script(banned) if is_about_a_task else banned
    branch, undone = part.circumstances.branch, part.circumstances.undone
    is_banned_however_run = THROUGH_A_RUNNER not in check.excepting and banned.words[0] not in _BANNED_BY_THEMSELVES
    for row, command in enumerate(part.commands):
        states = {"", *(ON_BRANCH + name for name in _branches_changed(command, branch)), *undone}
        is_as_named = not line.startswith("sudo ") or _is_elevated(command, part)
        inner = run_by(command) if is_banned_however_run else None
        forms = (form for each in (command, inner) if each for form in (each, _as_its_script(each)))
        instance = next((form for form in forms if _is_instance(form, banned, part)), None)
        if instance and is_as_named and (condition in states or _lacks(instance, condition)):
            yield from () if _is_spared(instance, banned, check.excepting) else [Hit(part.line_span(row))]
        branch = _branch_after(command, branch)
        undone = frozenset(_DONE_BY) if any(changed_paths(command)) else undone
        undone = frozenset(state for state in undone if not _DONE_BY[state](command.line))


def installed(script: Script, library: str) -> Iterator[Hit]:
    for row, command in enumerate(script.commands):
        found = re.fullmatch(_INSTALLS, " ".join(_operands(command)))
        names = [re.split(r"(?<=.)[@=<>~!\[]", word)[0].lower() for word in found[1].split()] if found else []
        names += [name.rpartition("/")[2] for name in names if command.words[0] == "go"]
        if library in names:
            yield Hit(script.line_span(row))


def touched(part: Part, check: Check) -> Iterator[Hit]:
    """The value is a glob in gitignore syntax, and the part is the name of a file, or of a folder that would go."""
    from pathspec import GitIgnoreSpec

    is_meant = part.circumstances.is_new_file or check.at != WHEN_NEW
    globs = GitIgnoreSpec.from_lines(_with_its_variants(check.value))
    is_a_folder_of_them = (
        part.circumstances.may_be_a_folder
        and check.at != WHEN_NEW
        and (globs.match_file(f"{part.text}/_") or check.value.startswith(f"{part.text}/"))
    )
    if is_meant and (globs.match_file(part.text) or is_a_folder_of_them):
        yield Hit(Span(0, len(part.text)))
