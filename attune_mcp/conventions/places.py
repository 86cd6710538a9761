"""Where a rule's sentence says that it applies."""

import re

from attune_mcp.taste.languages import COMMENT, COMMIT, PROSE, language_named, meant_by
from attune_mcp.taste.rules import Files

_PROGRAMMING = (
    r"(?<![\w./-])(python|javascript|typescript|js|ts|golang|rust|java(?!-style)|c#|c\+\+|dart|flutter|kotlin"
    r"|swift|ruby|php|scala"
    r"|elixir|solidity|lua|perl|haskell|julia|clojure|zig|apex|powershell|terraform|gdscript)(?![\w#+])"
    r"|\b(?:in|for|writing|idiomatic) (go|c|r)\b(?![#+-])|^(go)(?=:| code\b)"
)
_DATA = (
    r"\b(?:in|for) (?:\w+ )?(sql|json|yaml|yml|html|css|scss|xml|toml|shell|bash|makefile)s?\b|^(sql|json|yaml|html"
    r"|css|bash)\b"
)
_TEXTS = {
    PROSE: r"\b(?:in|for|when|from) (?:\w+ )?(?:prose|writing(?! \w*(?:code|script|python|tests))|sentences|text|copy"
    r"|docs|documentation|markdown"
    r"|readmes?|english|essays|articles|answers|responses|replies|paragraphs)\b|^(?:prose|writing|markdown):",
    COMMIT: r"\b(?:in|for|to|from) (?:\w+ )?commits?\b|^commit",
    COMMENT: r"\b(?:in|or|and|,) (?:the |your )?(?:code )?comments\b|\bin (?:the |your |source )?code\b",
}
# Places that a check cannot tell from the rest of a draft, so that a rule limited to one is not armed.
_NARROW = (
    r"\b(?:in|inside|within|for|on|at the \w+ of) (?:[\w-]+ ){0,2}?(?:e-?mails?|slack|tweets?|posts?"
    r"|subject lines?|titles?|headings?|headlines?"
    r"|buttons?|labels?|ui|error messages?|log(?:s| messages?)|loops?|file ?names?|urls?|chats?|summar(?:y|ies)"
    r"|templates?|migrations?"
    r"|controllers?|notebooks?|scripts?|config(?:uration)?(?: files?)?|pages?|routes?|slides?|legal|formal"
    r"|marketing|launch|jsx|hot paths?)\b"
)
_TESTS = r"\b(?:in|for) (?:the |unit |your |all )?(?:tests?|specs?)\b"
_PRODUCTION = r"\b(?:in|for|to) (?:\w+ )?(?:production|library|non-test)\b"


def _languages(pattern: str, text: str) -> list[str]:
    names = (next(filter(None, found.groups())) for found in re.finditer(pattern, text))
    return [language for name in names for language in meant_by(language_named(name))]


def programming_languages(text: str) -> list[str]:
    return _languages(_PROGRAMMING, text)


def named_places(text: str) -> list[str]:
    """The languages, and kinds of text, that these words name as the place of a rule."""
    kinds = [kind for kind, pattern in _TEXTS.items() if re.search(pattern, text)]
    return programming_languages(text) + _languages(_DATA, text) + kinds


def limiting_languages(normalised: str) -> tuple[str, ...]:
    """The languages that a whole rule is confined to: "In Python, ..." or "... in Python"."""
    opening = re.match(r"(?:in|for|when writing) [^,:]{1,30}[,:]|[\w#+]+:", normalised)
    ending = re.search(r"(?<!except)(?<!not) in [\w#+]+( code| files)?\.?$", normalised)
    named = programming_languages(opening[0] if opening else ending[0] if ending else "")
    is_whole = set(programming_languages(normalised)) <= set(named) and not (ending and re.search(r"[.;] ", normalised))
    return tuple(sorted(set(named))) if is_whole else ()


def is_narrow(text: str) -> bool:
    found = re.search(_NARROW, text)
    # "in docs, emails or chats" lists examples of everywhere.
    return bool(found) and not re.search(r"\b(anywhere|including|even)\b", text) and not re.search(_TEXTS[PROSE], text)


def files_meant(clause: str, exception: str) -> Files:
    if re.search(r"\b(tests?|specs?)\b", exception) or re.search(_PRODUCTION, clause):
        return "source"
    return (
        "tests"
        if re.search(_TESTS, clause) and not re.search(r"\b(even|including|or|and) (in )?tests", clause)
        else "all"
    )
