"""Tell a statement of preference from the rest of a rule file."""

import re

_VERBS = frozenset(
    [
        "accept",
        "add",
        "address",
        "adhere",
        "adopt",
        "aim",
        "align",
        "allow",
        "always",
        "annotate",
        "answer",
        "apply",
        "ask",
        "assert",
        "assume",
        "avoid",
        "base",
        "batch",
        "be",
        "begin",
        "break",
        "build",
        "cache",
        "call",
        "capture",
        "catch",
        "centralize",
        "check",
        "choose",
        "cite",
        "clean",
        "close",
        "co-locate",
        "colocate",
        "combine",
        "comment",
        "commit",
        "compare",
        "compose",
        "configure",
        "confirm",
        "consider",
        "convert",
        "cover",
        "create",
        "cut",
        "debounce",
        "declare",
        "decouple",
        "default",
        "defer",
        "define",
        "delegate",
        "delete",
        "deploy",
        "derive",
        "describe",
        "design",
        "disable",
        "discuss",
        "do",
        "document",
        "don't",
        "drop",
        "eliminate",
        "embrace",
        "emit",
        "emphasize",
        "employ",
        "enable",
        "encapsulate",
        "encourage",
        "end",
        "enforce",
        "enqueue",
        "ensure",
        "escape",
        "establish",
        "exclude",
        "explain",
        "export",
        "expose",
        "express",
        "extend",
        "extract",
        "fail",
        "favor",
        "favour",
        "fix",
        "flag",
        "focus",
        "follow",
        "format",
        "generate",
        "give",
        "group",
        "guard",
        "handle",
        "hide",
        "highlight",
        "identify",
        "ignore",
        "implement",
        "import",
        "include",
        "indent",
        "initialize",
        "inject",
        "isolate",
        "keep",
        "label",
        "lazy-load",
        "lead",
        "leave",
        "let",
        "leverage",
        "limit",
        "link",
        "lint",
        "list",
        "load",
        "localize",
        "log",
        "maintain",
        "make",
        "manage",
        "mark",
        "match",
        "maximize",
        "measure",
        "mention",
        "minimize",
        "mirror",
        "mock",
        "monitor",
        "move",
        "name",
        "never",
        "no",
        "normalize",
        "offer",
        "omit",
        "only",
        "open",
        "optimize",
        "organise",
        "organize",
        "pass",
        "perform",
        "pick",
        "pin",
        "place",
        "plan",
        "prefer",
        "prefix",
        "prepare",
        "preserve",
        "prevent",
        "prioritise",
        "prioritize",
        "protect",
        "provide",
        "push",
        "put",
        "quote",
        "raise",
        "read",
        "rebase",
        "reduce",
        "refactor",
        "reference",
        "register",
        "reject",
        "rely",
        "remember",
        "remove",
        "rename",
        "replace",
        "reply",
        "report",
        "require",
        "reserve",
        "respect",
        "respond",
        "restrict",
        "return",
        "reuse",
        "review",
        "rewrite",
        "run",
        "sanitize",
        "save",
        "say",
        "scope",
        "search",
        "separate",
        "set",
        "share",
        "show",
        "simplify",
        "skip",
        "sort",
        "specify",
        "spell",
        "split",
        "start",
        "state",
        "stay",
        "stick",
        "stop",
        "store",
        "strive",
        "structure",
        "suggest",
        "summarize",
        "support",
        "surface",
        "take",
        "talk",
        "target",
        "tell",
        "test",
        "think",
        "throw",
        "track",
        "treat",
        "trust",
        "try",
        "type",
        "update",
        "use",
        "utilise",
        "utilize",
        "validate",
        "vary",
        "verify",
        "warn",
        "watch",
        "wrap",
        "write",
    ]
)
_OPENERS = r"^(?:(?:please|you|we|i|also|just|then|and|but|\w+ly|first)\b,? )*"
_CONDITION = r"^(?:when(?:ever)?|if|for|in|before|after|unless|while|where|to|on|as|once|during|instead of)\b"
_MODAL = (
    r"\b(?:must|should(?:n't)?|shall|(?:is|are) (?:required|mandatory|preferred|forbidden|banned|not allowed)"
    r"|prefers|(?:i|user) (?:like|want|hate|love|dislike|need)s?)\b"
)
_LABEL = r"^([^:.!?`]{1,50}?|`[^`]+`)(?::| [-–—]) +(?=\S)"
_POINTS_AWAY = (
    r"\b(?:the following|as follows|(?:see|shown|listed|described|examples?|steps?|template|format"
    r"|rules?) (?:above|below)|(?:above|below)\W*$"
    r"|(?:these|those) (?:\w+ )?(?:rules|guidelines|steps|practices|principles|patterns|conventions|instructions"
    r"|standards|tips|best)"
    r"|this (?:file|document|guide|article|template|section|prompt|order|structure|format|pattern|approach"
    r"|example|way)\b(?!:))"
    r"|^(?:it|its|this|that|these|those|they|them|here|there|such|otherwise|instead|however|but|so|for example"
    r"|e\.g|similarly)\b"
    r"|^\w+ (?:it|this|that|them|these)\b(?! (?:short|simple|casual|brief|concise|clear))"
)
_PLACEHOLDER = r"\[[A-Z][^\]]*\](?!\()|\{\{.*\}\}|^\||^(?:given|scenario|as a)\b"


def _is_command(words: str) -> bool:
    first = re.sub(_OPENERS, "", words).split(" ", 2)
    is_subject = len(first) > 1 and first[1] in (
        "is",
        "are",
        "has",
        "have",
        "of",
        "can",
        "will",
        "was",
        "cases",
        "files",
    )
    return first[0].rstrip(",:") in _VERBS and len(first) > 1 and not is_subject and not first[0].endswith(":")


def _plain(text: str) -> str:
    return re.sub(r"^[^\w`]+", "", text.lower().replace("’", "'"))


def is_directive(sentence: str) -> bool:
    words = _plain(sentence)
    for candidate in dict.fromkeys([words, re.sub(_LABEL, "", words)]):
        if (
            _is_command(candidate)
            or re.search(_MODAL, candidate)
            or re.search(r"[;,—] ?(?:never|always|don't|do not) ", candidate)
        ):
            return True
        if re.match(_CONDITION, candidate) and any(
            map(_is_command, re.split(r", | (?=use |prefer |always |never )", candidate)[1:])
        ):
            return True
    return False


def is_foreign(text: str) -> bool:
    """Whether it is in a script whose grammar is not known here. Such a list item is taken on trust."""
    letters = [letter for letter in re.sub(r"`[^`]*`", "", text) if letter.isalpha()]
    return sum(ord(letter) > 0x24F for letter in letters) * 3 > len(letters)


def flaw(text: str) -> str:
    """Why a line cannot stand by itself as a rule, whatever its mood."""
    words = _plain(text)
    without_code = re.sub(r"`[^`]*`|https?://\S+", "", words)
    if re.match(r"you(?:'re| are)\b|act as\b", words):
        return "a persona, not a preference"
    is_command_line = re.match(r"(?:[^:`]{1,40}: *)?(?:run )?`[^`]+`(?:\W*$| *(?:[-–—:#]|/ `) *)", words)
    if (
        is_command_line and not re.search(r"\b(never|always|must|prefer|avoid|not|no|use)\b", without_code)
    ) or words.startswith("install "):
        return "a command or a path"
    if (
        text.endswith((":", "?", "？"))
        or re.search(_POINTS_AWAY, words)
        or re.search(_PLACEHOLDER, re.sub(r"`[^`]*`", "", text))
    ):
        return "not self-contained"
    return ""
