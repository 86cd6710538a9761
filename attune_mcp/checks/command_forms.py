"""Whether a command is one that a rule names, in any spelling of its words and flags."""

import re
from fnmatch import fnmatchcase
from itertools import pairwise
from posixpath import basename, normpath

from attune_mcp.checks.shell import Command, Script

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
ANY_PROGRAM = "*"  # for a flag that is banned by itself
# With one of these words, a command only looks, or backs out.
_HARMLESS_WITH = {
    "git stash": ("list", "show"),
    "git clean": ("-n",),
    "git rebase": ("--abort", "--continue"),
    "git merge": ("--abort",),
}
_SAME_WORDS = {"i": "install", "pip3": "pip", "python3": "python", "0777": "777", "./": "."}
# A rule on such a file means these too, and not `.env.example`.
_ENDINGS_OF = {".env": (".local", ".*.local", ".dev", ".development", ".staging", ".prod", ".production")}
# `run` may be left out before a script. To Bun, `test` and `build` are its own commands, and npm has just two such.
_RUN_IS_OPTIONAL = r"(?:yarn|pnpm) run \S+|bun run (?!(?:test|build)$)\S+|npm run (?:test|start)"
_RUNS_A_SCRIPT = r"python[\d.]* \S+\.py"
_SKIPS_HOOKS = r"\b(?:HUSKY=0|core\.hooksPath=/dev/null)"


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


def operands_of(command: Command) -> list[str]:
    with_a_value = _OPTIONS_WITH_A_VALUE.get(command.words[0], ())
    own = [word for before, word in pairwise(("", *command.words)) if before not in with_a_value]
    is_an_option = ("-", "+") if command.words[0] == "cargo" else "-"
    words = [_SAME_WORDS.get(word, word) for word in own if not word.startswith(is_an_option)]
    return [words[0], *words[2:]] if re.fullmatch(_RUN_IS_OPTIONAL, " ".join(words[:3])) else words


def as_its_script(command: Command) -> Command:
    """`python manage.py` is `./manage.py`."""
    if not re.fullmatch(_RUNS_A_SCRIPT, " ".join(command.words[:2])):
        return command
    return command._replace(words=(basename(command.words[1]), *command.words[2:]))


def is_elevated(command: Command, script: Script) -> bool:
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
    return all(pair in given for pair in wanted if banned.words[0] == ANY_PROGRAM or pair[0] in with_a_value)


def is_within(path: str, glob: str) -> bool:
    """Whether it is that file or folder, or inside it, at any depth."""
    return fnmatchcase(f"/{normpath(path)}/", f"*/{glob.removeprefix('./').strip('/')}/*")


def with_its_variants(glob: str) -> list[str]:
    return [glob, *(f"{glob}{ending}" for ending in _ENDINGS_OF.get(glob, ()))]


def _stages(command: Command, banned: Command) -> bool:
    """A ban on adding `.env` takes in `api/.env`. One on adding `.` or `*` is about that very spelling."""
    if {command.words[:2], banned.words[:2]} != {("git", "add")} or not banned.flags <= _flags(command):
        return False
    globs = [glob for word in operands_of(banned)[2:] if re.search(r"\w", word) for glob in with_its_variants(word)]
    return any(is_within(path, glob) for glob in globs for path in operands_of(command)[2:])


def _searches_files(command: Command, _script: Script) -> bool:
    """With no file to look in, it only filters a pipe."""
    has_a_file = sum(not word.isdigit() for word in operands_of(command)) > 2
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


def is_instance(command: Command, banned: Command, script: Script) -> bool:
    """Whether it has all the words and flags of the banned one, in any spelling and order."""
    own, wanted = operands_of(command), operands_of(banned)
    # A single dash can open one long option or several short ones.
    long = {flag for flag in banned.flags if re.match(r"-\w+-|-D\w{3}", flag)}
    flags = long or {flag for flag in banned.flags if len(flag) == 2 or flag.startswith("--")}
    if not (_has_the_values(command, banned) and _is_a_banned_use(command, banned, script)):
        return False
    if flags == {"--no-verify"} and wanted in ([ANY_PROGRAM], own[:2]) and _skips_hooks(command, script):
        return True
    if wanted[:1] == [ANY_PROGRAM]:
        return flags <= _flags(command) and command.words[0] not in ("echo", "printf", "grep", "rg")
    if wanted == ["sudo"]:
        return is_elevated(command, script)
    has_a_subcommand = wanted[1:] and wanted[1].isalpha() and wanted[0] != "make"  # whose targets come in any order
    is_same = own[:2] == wanted[:2] if has_a_subcommand else own[:1] == wanted[:1]
    has_it_all = is_same and set(wanted) <= set(own) and flags <= _flags(command)
    harmless = {"--dry-run", *_HARMLESS_WITH.get(" ".join(own[:2]), ())} - set(banned.words)
    return (has_it_all or _stages(command, banned)) and harmless.isdisjoint({*command.flags, *own[2:3]})
