"""What a command or a call must come with: "run the tests before committing", "always pass `how=` to `merge`"."""

import re

from attune_mcp.english.lexicon import PROGRAMS, any_of
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.programs import LINTERS, LINTING_SUBCOMMANDS, TEST_PROGRAMS
from attune_mcp.english.rewrites import normalise
from attune_mcp.taste.readings import CALL, JUDGMENT, REQUIRED, UNLINTED, UNTESTED, WITHOUT, Check

AN_EXCEPTION = r"(?i)\b(unless|except|but|only)\b"
_RUN_FIRST = (
    r"(?:always |please )*(?P<order>run |make sure |ensure )?(?P<steps>.+?)(?:(?: must| should)? pass(?:es)?)?"
    r" before (?:you |every |each |any )?(?P<step>commit|push)\w*"
    r"|(?:never|not) (?P<banned>commit|push) (?:without running|with failing) (?P<skipped>.+?)(?: first)?"
)
_SCRIPT = r"(?:(?:npm|pnpm|yarn|bun|make|just|uv|cargo|go)(?: run)? )?"
_TEST_PROGRAM, _LINTER = "|".join(TEST_PROGRAMS), "|".join([*LINTERS, *LINTING_SUBCOMMANDS])
# What may be asked for first, by the state that it ends.
_STEPS = {
    UNTESTED: rf"(?:all |the |unit )*(?:tests|test suite)|{_SCRIPT}(?:test|{_TEST_PROGRAM})(?: [-.]\S*)*",
    UNLINTED: rf"(?:the )?{_SCRIPT}(?:lint(?:ers?|ing)?|type[- ]?check(?:er|s)?|{_LINTER})(?: check| run)?(?: [-.].*)?"
    r"|(?:make|just) check|pre-commit(?: run)?(?: -.*)?",
}
_COMMAND, _FLAG = (
    rf"`?(?P<command>(?:{any_of(PROGRAMS)}|(?<=`)[a-z][\w-]*(?= ))(?: [a-z][\w-]*)??)`?",
    r"`?(?P<flag>--?[a-z][\w-]*)`?(?:(?<= `-\w`) or `--[\w-]+`)?",
)
_WITH_A_FLAG = (
    rf"(?:always (?:run|use|call)|(?:run|use)(?= `)) {_COMMAND} with {_FLAG}",
    rf"{_COMMAND} (?:always (?:gets|takes|has|with|needs)|needs|only with|(?:must|should)(?: always)? (?:have|use"
    rf"|include)) {_FLAG}",
    rf"always (?:pass|add|use) {_FLAG} (?:to|with) (?:the )?{_COMMAND}(?: cli| commands?)?",
    rf"{_COMMAND}: always (?:pass|add|use) {_FLAG}",
    rf"always give {_COMMAND} (?:an explicit |an? |the )?{_FLAG}",
    rf"when(?:ever)? (?:you )?run(?:ning)? {_COMMAND}, (?:always )?(?:pass|add|use) {_FLAG}",
    rf"every {_COMMAND} (?:command|call) (?:(?:must|should) \w+|has|gets|needs|takes|carries) (?:an explicit "
    rf"|its )?{_FLAG}",
)
_CALL = r"`\.?(?P<call>[A-Za-z_][\w.]*)(?:\(\))?`(?: calls?)?"
_ARGUMENT = r"(?:an? |an explicit )?`(?P<argument>[a-z_]+)(?:=\w*)?`"
_WITH_AN_ARGUMENT = (
    rf"(?:every |each )?{_CALL} (?:always (?:takes|has|with)|(?:always )?gets|needs|says|(?:must|should) (?:have|state"
    r"|pass|spell out|specify"
    rf"|set)) {_ARGUMENT}",
    rf"always (?:pass|give|set) {_ARGUMENT} (?:to|in|on|when calling) {_CALL}",
    rf"always call {_CALL} with {_ARGUMENT}",
)
_ENDS = r"(?=[.!]?$|\. | \((?!in |on |for |if |when )|,? (?:so|because) |, or an? | explicitly)"


def _steps_before(text: str) -> tuple[str, list[str]]:
    """The git command, and what is to be run first."""
    if not (found := compiled(_RUN_FIRST).fullmatch(normalise(text).rstrip(".!"))):
        return "", []
    steps = re.split(r",? and |, | && ", found["steps"] or found["skipped"])
    is_an_order = found["order"] or found["skipped"] or all(map(_state_ended_by, steps))
    has_a_condition = has(r"\b(only|if|when|unless)\b", found[0])
    return found["step"] or found["banned"], steps if is_an_order and not has_a_condition else []


def _state_ended_by(step: str) -> str:
    return next((state for state, words in _STEPS.items() if compiled(words).fullmatch(step)), "")


def steps_first(text: str) -> list[str]:
    """As in "run the tests and the linter before committing"."""
    command, steps = _steps_before(text)
    return [f"git {command} @{state}" for state in _STEPS if state in map(_state_ended_by, steps)]


def steps_unchecked(text: str) -> list[str]:
    """A guard knows tests and linters, and does not tell one linter from another."""
    steps = _steps_before(text)[1]
    states = list(map(_state_ended_by, steps))
    return [step for at, step in enumerate(steps) if not states[at] or states[at] in states[:at]]


def required_flags(text: str) -> list[str]:
    text = re.sub(r"(?i)^(?:always )?(pull|commit|merge|fetch) (?=with `-)", r"always run git \1 ", text)
    each = (compiled(f"(?i){pattern}{_ENDS}").match(text) for pattern in _WITH_A_FLAG)
    has_an_exception = has(AN_EXCEPTION, text.replace(" only with ", " with "))
    return [f"{found['command'].lower()} @{WITHOUT}{found['flag']}" for found in each if found and not has_an_exception]


def required_arguments(text: str) -> list[Check]:
    """Keyword arguments, which only Python has. They only warn, since another library may have a call of that name."""
    each = filter(None, (compiled(f"(?i){pattern}{_ENDS}").match(text) for pattern in _WITH_AN_ARGUMENT))
    calls = (found for found in each if found["call"] not in PROGRAMS and not has(AN_EXCEPTION, text))
    return [
        Check(CALL, REQUIRED, ("python",), found["call"].lower(), excepting=(JUDGMENT,), at=found["argument"])
        for found in calls
    ]
