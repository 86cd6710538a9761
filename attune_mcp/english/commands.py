"""Rules about commands and branches: "never force push", "use `rg`, not `grep`", "don't commit to main"."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import product

from msgspec.structs import replace

from attune_mcp.english.attitudes import attitude
from attune_mcp.english.clauses import Clause, clauses
from attune_mcp.english.exceptions import spared_by
from attune_mcp.english.lexicon import (
    BRANCHES,
    FILLERS,
    PREPOSITIONS,
    PROGRAMS,
    SUBORDINATORS,
    any_of,
    word_set,
)
from attune_mcp.english.paths import path_checks
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import Places
from attune_mcp.english.programs import RUNNERS
from attune_mcp.english.requirements import required_flags, steps_first
from attune_mcp.english.rewrites import normalise
from attune_mcp.english.vocabulary import Leeway
from attune_mcp.taste.readings import NEVER, ON_BRANCH, RUN, SHELL, THROUGH_A_RUNNER, Check, Spared

_FORCE = ("git push --force", "git push --force-with-lease")
_A_FLAG_AS_A_REMEDY = r"[.;,] (?i:use|add|pass) `?(--?[a-z][\w-]*)"
_FOR_FILES = ("--", "--ours", "--theirs")  # with these, `git checkout` does what `git switch` cannot
_HOW_IT_IS_RUN = rf"(?i)\b({'|'.join(RUNNERS)}|bare|plain|raw|directly|uv|poetry|pipenv|pdm|hatch|bundler?|venv)\b"
_GLOBAL = ("npm install -g", "pnpm add -g", "yarn global add", "bun add -g")
# How people name a command without typing it.
_SAID_AS = {
    r"force[- ]?push(?:ing|es)?|push(?:ing)? with force": _FORCE,
    r"amend(?:ing)?(?: (?:a |any )?commits?)?": ("git commit --amend",),
    r"(?:skip|bypass)(?:p?ing)? (?:the )?(?:git |pre-commit |commit )?hooks": ("--no-verify",),
    r"hard[- ]reset(?:s|ting)?": ("git reset --hard",),
    r"(?:auto-?)?push(?:ing)?(?: code| changes| commits)?": ("git push",),
    r"(?:auto-?)?commit(?:ting)?(?: code| changes)?": ("git commit",),
    r"global (?:npm |package )?installs?|install(?:ing)? (?:anything|(?:npm |node )?packages|things) globally": _GLOBAL,
    r"destructive git (?:commands|operations)": ("git reset --hard", "git clean -f", "git push --force"),
    r"direct pushes(?= to )": ("git push",),
    r"direct commits(?= to | on )": ("git commit",),
    r"rebas(?:e|ing)": ("git rebase",),
    r"publish(?:ing)? to npm": ("npm publish", "pnpm publish", "yarn publish"),
    r"merg(?:e|ing) (?:a )?(?:PRs?|pull requests?)": ("gh pr merge",),
    r"sudo": ("sudo",),
}
_TYPED = (
    rf"`((?:{any_of(PROGRAMS)})(?: [^`|;&<>]*)?|--[a-z][\w-]+(?: [a-z]+)?|-D\w+|-[a-z]+-[a-z-]+|(?<=with `)-[a-zA-Z])`"
    rf"|(?<![\w`-])((?:git [a-z-]+|rm|chmod)(?: --?[A-Za-z][\w-]*| \.(?=[ ,]|$))+|--[a-z]+-[\w-]+"
    r"|git (?:checkout|clean|rebase|stash|reset|restore)|npx|(?:pip|npm) install|yarn add)(?![\w`])"
)
_ALSO_WORDS = frozenset({"make", "go", "less", "black", "bundle", "which", "kill", "python", "git", "rails", "ssh"})
_RIVALS = (
    rf"(?i)(?<![\w-])({any_of(PROGRAMS - _ALSO_WORDS)}(?: compose)?`?)((?: for \w+)?,?(?: and)? (?:instead of"
    r"|rather than|over"
    r"|not|>))"
    rf" ({any_of(PROGRAMS - _ALSO_WORDS)})(?![\w-])(?: -r\b)?"
)
_TWO_RIVALS = rf"(?i)( (?:instead of|rather than|over) )({any_of(PROGRAMS)}) (?:and|or) ({any_of(PROGRAMS)})(?=\.?$)"
_BESIDE_ITS_RUNNER = rf"(?<!`)({'|'.join(RUNNERS)}) ([\w-]+)(,? (?:not|never|instead of) (?:bare |plain )?)\2\b"
_RIVALS_IN_GIT = r"(?<!`)\bgit (switch)(,? (?:not|instead of|over) )(?:git )?(checkout)\b(?! -)"
_A_PROGRAM = rf"{any_of(PROGRAMS)}(?![\w-])"
_WITH_ITS_VERB = rf"git \w+|{_A_PROGRAM}(?: install| add)?(?!`? (?!with )\w)"
_RUN_BY_NAME = rf"(?i)(\brun(?:ning)? )({_A_PROGRAM}(?:(?:,| or|, or) {_A_PROGRAM})*)(?=[.;!]|, use |$)"
_OF_THE_SENTENCE = (
    FILLERS | PREPOSITIONS | SUBORDINATORS | word_set("or and with unless without yourself commands directly")
)
# "Never run terraform apply": the words after a program are its own, up to one that a sentence would use.
_A_COMMAND = rf"{any_of(PROGRAMS - _ALSO_WORDS)}(?![\w-])(?: (?!{any_of(_OF_THE_SENTENCE)}\b)\w[\w:-]*){{0,3}}"
_UNMARKED = (
    rf"(?i)((?:\bnever|\bnot|n['’]t) (?:ever )?(?:run|use) )({_A_COMMAND}(?:(?:,| or|, or) {_A_COMMAND})*)"
    r"(?=[.;!]?$|[.;,] | (?:unless|without|yourself)\b)"
)
# After such a verb, words in code marks are a command, whatever the program.
_RUN_IN_MARKS = r"(?i)\b(?:run(?:ning)?|execute|launch) `([a-z][\w-]*) [a-z-][^`|;&<>]*`"
_MAY_NAME_A_COMMAND = (
    rf"(?i)`|--| -[a-z]|push|commit|amend|rebas|merg|hooks|reset|global|black"
    rf"|\b(?:git|{any_of(PROGRAMS - _ALSO_WORDS)})\b"
)
_BEFORE_A_COMMAND = (
    r"(?:^|,| /|\b(?:never|not|no|avoid|stop|ever|use|using|run|running|pass|do|never with|anything with|or|and|over"
    r"|insteadof|suggest|give me|put|plain|bare)) ?$"
)
_NOTHING_MORE = (
    r"(?:,? (?:and )?command\d+ (?:if|when|instead|over|not).*"
    r"|, not even [\w ]+|,? (?:or |and |/ )?(?:command\d+|npm|yarn)|,? to search[\w ]*|,? for any reason|, (?:stage|add"
    r"|name|list) [\w ]+| (?:directly|straight|anything|ever|at all|automatically|yourself|on your own"
    r"|flags?|option|(?:in )?(?:shell )?commands?(?: you give me)?|in the (?:shell|terminal)"
    r"|or -[a-z]\b"
    r"|for (?:me|(?:file |text |content )?search\w*|anything(?: you (?:tell|ask|give|suggest)[\w ]*)?)"
    r"|when (?:you )?(?:commit|search)"
    r"(?:t?ing)?(?: (?:the |a )?(?:repo|code|codebase|files))?|to (?:the )?(?:any branch|remote|origin"
    r"|github)))*"
)
_SET_AGAINST_A_FLAG = r"`([a-z][^`]*?) --[\w-]+`(?: \([^()]*\))?\W+(?i:not|instead of) (?:`--[\w-]+` or )*`"
_IN_ONE_CASE = (
    r"^\w+ branch(es)?: |command\d+ .*\b(in (ci|production|pipelines?|scripts|docker\w*)|when|if)\b.* (not|insteadof) $"
)
_NO_WHOLE_COMMAND = r"^git$|[\"']|(?<!/)\.\.\."  # a ban on these is about some of their uses
_ON_A_BRANCH = rf" (?:to|on|into|onto) (?:the )?((?:(?:{any_of(BRANCHES)})(?:,? or |, |/| and )?)+)(?: branch(?:es)?)?"
_ASKING = (
    r"(?i)\bwithout (?=(?:\w+'?s? ){0,3}?(?:asking|asked|permission|approval|confirmation|consent|request|told"
    r"|instruction))[\w' ]+"
)

_LEEWAY = {"piped": Leeway(r"\bpipe")}  # a search that filters another command's output is never a finding


def _with_stand_ins(text: str) -> tuple[str, list[tuple[str, ...]]]:
    """The text with a plain word in the place of each command, so that it reads like any other sentence."""
    meant: list[tuple[str, ...]] = []

    def stand_in(lines: tuple[str, ...], found: re.Match[str]) -> str:
        lines = lines or ((found[1] or found[2]).strip(),)
        meant.extend([] if lines in meant else [lines])
        return f"command{meant.index(lines)}"

    text = re.sub(r" <\w+>(?=`)", "", text)
    text = re.sub(r"(?<=--no-verify)(`?) when (?:you )?commit(?:ting)?", r"\1", text)
    text = re.sub(r"(with-lease,? (?:instead of|not|over) )--force\b", r"\1`--force`", text)
    text = re.sub(r"(?<=push --force`), not even with (?:a )?lease", " or `git push --force-with-lease`", text)
    text = re.sub(r"the default branch \(([^()]*)\)", r"\1", text)
    text = compiled(_BESIDE_ITS_RUNNER).sub(r"`\1 \2`\3`\2`", text)
    text = compiled(_TWO_RIVALS).sub(r"\1`\2` or `\3`", text)
    text = compiled(_RIVALS).sub(r"\1\2 `\3`", text)
    text = compiled(_UNMARKED).sub(lambda found: found[1] + compiled(_A_COMMAND).sub(r"`\g<0>`", found[2]), text)
    text = re.sub(r"(python3(?: [\w ]{1,20})?, not )python\b(?! \d)", r"\1`python`", text)
    text = compiled(rf"`?(--[\w-]+)`? with `?({_WITH_ITS_VERB})`?").sub(r"`\2 \1`", text)
    text = compiled(rf"(?<=use )`?({_WITH_ITS_VERB})`? with `?(--[\w-]+)`?").sub(r"`\1 \2`", text)
    text = compiled(rf"`?sudo`? with `?({_WITH_ITS_VERB})`?").sub(r"`sudo \1`", text)
    text = re.sub(_RIVALS_IN_GIT, r"`git \1`\2`git \3`", text)
    text = compiled(_RUN_BY_NAME).sub(lambda found: found[1] + compiled(_A_PROGRAM).sub(r"`\g<0>`", found[2]), text)
    text = re.sub(r"(?<=docker compose)`?,? (?:without the|with no|no) hyphen", "`, not `docker-compose`", text)
    text = re.sub(r"\b(git add) \. (or|and|/) (-A|--all)\b", r"`\1 .` \2 `\1 \3`", text)
    for program in dict.fromkeys(compiled(_RUN_IN_MARKS).findall(text)):
        text = re.sub(rf"`({re.escape(program)} [^`|;&<>]*)`", partial(stand_in, ()), text)
    text = compiled(_TYPED).sub(partial(stand_in, ()), text)
    is_lease_spared = any("--force-with-lease" in line for lines in meant for line in lines)
    meant[:] = [_FORCE[:1] if is_lease_spared and lines == ("--force",) else lines for lines in meant]
    for words, lines in _SAID_AS.items():
        lines = lines[:1] if is_lease_spared else lines
        text = compiled(rf"(?i)(?<![\w`-])(?:git )?(?:{words})(?![\w`-])").sub(partial(stand_in, lines), text)

    def with_its_flag(found: re.Match[str]) -> str:
        if max(int(found[1]), int(found[2])) >= len(meant):  # the rule's own words
            return found[0]
        lines, [flag, *_] = meant[int(found[1])], meant[int(found[2])]
        whole = tuple(line if flag in line.split() else f"{line} {flag}" for line in lines)
        return stand_in(whole, found) if flag.startswith("-") else found[0]

    text = re.sub(r"\bcommand(\d+) (?:with|using) (?:the )?command(\d+)\b", with_its_flag, text)
    return compiled(_ASKING).sub("unless asked", text), meant


def commands_named(text: str) -> list[str]:
    return [line for lines in _with_stand_ins(text)[1] for line in lines] if has(_MAY_NAME_A_COMMAND, text) else []


def _banned(clause: Clause, meant: list[tuple[str, ...]], places: Places) -> Iterator[Check]:
    def is_unrelated(what: str) -> bool:
        """Another command is allowed, or one that the ban spares anyway."""
        return bool(re.fullmatch(r"command\d+", what) and what not in clause.text)

    names = re.fullmatch(r"[; ]*(?:it'?s |on |for )?([\w./-]+(?:(?:,| or| and) [\w./-]+)*)", clause.exception)
    operands = tuple(re.findall(r"\S*[_./]\S*[^\s,]|\bdist\b|\bbuild\b", names[1])) if names else ()
    is_leased = any(
        f"command{number}" in clause.exception for number, lines in enumerate(meant) if "with-lease" in lines[0]
    )
    clause = clause._replace(exception="") if operands or is_leased else clause
    spared = spared_by(clause, places, _LEEWAY, is_unrelated=is_unrelated)
    if spared is None or spared != Spared(paths=spared.paths) or clause.setting or clause.is_softened:
        return
    for found in re.finditer(r"\bcommand(\d+)\b", clause.text):
        rest = compiled(rf"{_NOTHING_MORE}(?:{_ON_A_BRANCH})?{_NOTHING_MORE}").fullmatch(clause.text[found.end() :])
        lead = re.sub(r"(?<=with )(command\d+(,| or|, or) )+$", "", clause.text[: found.start()])  # of the whole list
        is_the_object = has(_BEFORE_A_COMMAND, lead) and int(found[1]) < len(meant)
        is_the_object = is_the_object and not has(_IN_ONE_CASE, lead)
        if rest and is_the_object and attitude(clause.text, *found.span()) == "against":
            conditions = [f" @{ON_BRANCH}{name}" for name in re.findall(r"\w+", rest[1] or "") if name in BRANCHES]
            # In "no `--no-verify` or force push to main", the branch belongs to the push.
            is_another_s = meant[int(found[1])][0].startswith("-") and "command" in rest[0]
            for line, condition in product(meant[int(found[1])], [""] if is_another_s else conditions or [""]):
                if not has(_NO_WHOLE_COMMAND, line):
                    yield Check(RUN, NEVER, (SHELL,), line + condition, excepting=spared.paths + operands)


def _for_its_command(check: Check, text: str) -> Check:
    """In "use `gh pr merge --merge`, not `--squash`", the flag is banned for that command alone."""
    found = re.search(rf"{_SET_AGAINST_A_FLAG}{re.escape(check.value)}`", text) if check.value[0] == "-" else None
    return replace(check, value=f"{found[1]} {check.value}") if found else check


def _allowed(said: list[Clause], meant: list[tuple[str, ...]]) -> list[str]:
    """The commands that the rule asks for, or lets off."""
    words = [proviso.what for clause in said for proviso in clause.provisos]
    for clause in said:
        named = re.finditer(r"\bcommand\d+\b", clause.text)
        words += [found[0] for found in named if attitude(clause.text, *found.span()) in ("for", "allows")]
    return [line for number, lines in enumerate(meant) if f"command{number}" in words for line in lines]


def _sparing(check: Check, allowed: list[str], text: str) -> Check:
    """What the rule allows may be a form of what it bans: "not `cargo test` (`cargo test --doc` is fine)"."""
    longer = (line.removeprefix(check.value).strip() for line in allowed if line.startswith(f"{check.value} -"))
    rests = (re.sub(r" [^-].*", "", rest) for rest in longer)  # a flag's value is only an example
    only_switches = check.value == "git checkout" and allowed == ["git switch"]
    flags = [] if check.value.startswith("-") else re.findall(_A_FLAG_AS_A_REMEDY, text)
    flags += _FOR_FILES if only_switches else ()
    is_about_how_it_is_run = has(_HOW_IT_IS_RUN, text) and not check.value.startswith(("git ", "-", *RUNNERS))
    flags += [THROUGH_A_RUNNER] * is_about_how_it_is_run
    return replace(check, excepting=(*check.excepting, *rests, *flags))


def _is_wanted_by_another_name(check: Check, text: str) -> bool:
    """In "use `.venv/bin/pip`, not `pip`" and "pip3, not pip", both are one program to a guard."""
    is_numbered = check.value == "pip" and has(r"pip3`?,? (instead of|rather than|over|not) ", text)
    return is_numbered or has(rf"`\S*/{re.escape(check.value)}[` ]", text)


def guard_checks(text: str, places: Places) -> list[Check]:
    text = re.sub(r"\*\*(\w[^*]*)\*\*", r"\1", text)
    checks = path_checks(text)
    if not has(_MAY_NAME_A_COMMAND, text):
        return checks
    if steps := steps_first(text):
        return [Check(RUN, NEVER, (SHELL,), line) for line in steps]
    checks += [Check(RUN, NEVER, (SHELL,), line) for line in required_flags(text)]
    plain, meant = _with_stand_ins(text)
    said = clauses(normalise(plain)) if meant else []
    banned = [check for clause in said for check in _banned(clause, meant, places)]
    values = {check.value.partition(" @")[0] for check in banned}
    wanted = [line for lines in meant for line in lines if line not in values]
    banned = [_for_its_command(check, text) for check in banned]
    if bare := re.findall(r"(?i)\b(?:plain|bare|raw) `([^`]+)`", text):  # by itself it is banned, beside a better one
        wanted = [line for line in wanted if line not in bare]
        is_run_by_another = any(f"{runner} {line}" in text for runner in RUNNERS for line in bare)
        banned = [
            check
            for check in banned
            if (wanted or is_run_by_another) and not any(f"{line} ".startswith(f"{check.value} ") for line in wanted)
        ]
    return checks + [
        _sparing(check, _allowed(said, meant), text) for check in banned if not _is_wanted_by_another_name(check, text)
    ]
