"""Where a rule's sentence says that it applies."""

import re

from attune_mcp.english.patterns import compiled, has
from attune_mcp.taste.languages import COMMENT, COMMIT, PROSE, language_named, meant_by
from attune_mcp.taste.rules import Files

_PROGRAMMING = (
    r"\b(?<![./-])(python|javascript|typescript|js|ts|golang|rust|java(?!-style)|c#|c\+\+|dart|flutter|kotlin|swift"
    r"|ruby|php|scala|elixir|solidity|lua|perl|haskell|julia|clojure|zig|apex|powershell|terraform|gdscript)(?![\w#+])"
    r"|\b(?:in|for|writing|idiomatic) (go|c|r)\b(?![#+-])|^(go)(?=:| code\b)|(?<=/)(javascript|typescript|js|ts)\b"
)
_FORMATS = r"(sql|json|yaml|yml|html|css|scss|xml|toml|shell|bash|makefile)s?\b"
_DATA = rf"\b(?:in|for|writing) (?:\w+ )?\.?{_FORMATS}|^{_FORMATS}(?!=| ?= )"
_TEXTS = {
    PROSE: r"\b(?:in|for|when|from|to) (?:\w+ ){0,2}(?:prose|writing(?! \w*(?:code|script|python|tests|sql))|text|copy"
    r"|sentences?|docs|documentation|markdown|readmes?|english|essays|articles|answers|(?<!api )responses|replies"
    r"|paragraphs|you write)\b|^(?:prose|writing|markdown|punctuation|grammar):|\b(?:sentences|clauses) with\b",
    COMMIT: r"\b(?:in|for|to|from|or|and) (?:\w+ )?commits?\b|(?:^|, )commit(?! to)",
    COMMENT: r"(?:\b(?:in|or|and)|,) (?:the |your )?(?:code )?comments\b|\b(?:in|to) (?:the |your |my |source )?code\b",
}
# Places that a check cannot tell from the rest of a draft, so that a rule limited to one is not armed.
_SPOTS = (
    r"(?:e-?mails?|slack|tweets?|posts?|subject lines?|titles?|headings?|headlines?|buttons?|labels?|ui|error messages?"
    r"|log(?:s| messages?)|loops?|file ?names?|urls?|chats?|summar(?:y|ies)|templates?(?! (?:literal|string))"
    r"|migrations?|controllers?|notebooks?|scripts?|config(?:uration)?(?: files?)?|pages?|routes?|slides?|legal|formal"
    r"|marketing|launch|jsx|hot paths?)\b"
)
_NARROW = rf"\b(?<![.-])(?:in|inside|within|for|on|at the \w+ of) (?:[\w-]+ ){{0,2}}?{_SPOTS}|^{_SPOTS}:"
_TESTS = r"\b(?:in|on|for|writing) (?:the |unit |your |all |my )?(?:tests?|specs?)\b|^tests?:"
_PRODUCTION = r"\b(?:in|for|to) (?:\w+ )?(?:production|library|non-test)\b"
_PURPOSE = (
    r"(?:^| )(for|in|on|when|whenever|where|while|if|to|with|as|of|that|which|like|inside|within|around|during|until"
    r"|before|after|between|at|without) (.+?)(?=,? (?:insteadof|over|not) |$)"
)
# A purpose with one of these words gives a reason, or names the whole of what the rule could apply to.
_GENERAL = (
    r"\b(all|every\w*|any(thing|where)|whole|entire|general|default|now|future|times?|possible|can|project|repo\w*"
    r"|code\w*|production|source|commit\w*|output|content|messages to me|me|style|format\w*|consisten\w+|read\w+ty"
    r"|clarity|better|clean\w*|improve\w*|maintain\w*|safety|avoid|prevent|reduce|keep|ensure|simplicity|brevity|diffs"
    r"|writ(e|ing)|prettier|eslint|black|ruff|pep|standard|place|guide|per|emphasis|effect|communicat\w+"
    r"|conversations?)\b"
)
_CONDITION = r"\b(that|which|contain\w*|with)\b"


def _languages(pattern: str, text: str) -> list[str]:
    names = (next(filter(None, found.groups())) for found in compiled(pattern).finditer(text))
    return [language for name in names for language in meant_by(language_named(name))]


def programming_languages(text: str) -> list[str]:
    return _languages(_PROGRAMMING, text)


def languages_named(text: str) -> list[str]:
    """Programming languages and data formats."""
    return programming_languages(text) + _languages(_DATA, text)


def named_places(text: str) -> list[str]:
    """The languages, and kinds of text, that these words name as the place of a rule."""
    kinds = [kind for kind, pattern in _TEXTS.items() if has(pattern, text)]
    return languages_named(text) + kinds


def limiting_languages(normalised: str) -> tuple[str, ...]:
    """The languages that a whole rule is confined to: "In Python, ..." or "... in Python"."""
    opening = re.match(r"(?:in|for|when writing) [^,:]{1,30}[,:]|[\w#+]+:", normalised)
    ending = re.search(r" (?<!except )(?<!not )in [\w#+]+( code| files)?\.?$", normalised)
    if not (named := programming_languages(opening[0] if opening else ending[0] if ending else "")):
        return ()
    is_whole = set(programming_languages(normalised)) <= set(named) and not (ending and has(r"[.;] ", normalised))
    return tuple(sorted(set(named))) if is_whole else ()


def is_narrow(text: str) -> bool:
    # "in docs, emails or chats" lists examples of everywhere.
    return has(_NARROW, text) and not has(r"\b(anywhere|including|even)\b", text) and not has(_TEXTS[PROSE], text)


def narrowing(words: str, usual: str = "") -> tuple[str, str] | None:
    """The preposition and phrase in these words that confine a rule to some cases. `usual` matches what does not."""
    found = compiled(_PURPOSE).search(words)
    if not found or has(r"\b(anywhere|including|even)\b", words[: found.start() + 1]):
        return None
    is_place = named_places(found[0].strip()) and not has(r"^(short|long|simple|casual|formal) ", found[2])
    is_general = is_place or has(_GENERAL, found[2]) or has(_TESTS, found[0])
    is_conditional = found[1] in ("when", "if", "where", "that") or has(_CONDITION, found[2])
    return None if is_general or (usual and has(usual, found[2]) and not is_conditional) else (found[1], found[2])


def files_meant(clause: str, exception: str) -> Files:
    if has(r"\b(tests?|specs?)\b", exception) or has(_PRODUCTION, clause):
        return "source"
    return "tests" if has(_TESTS, clause) and not has(r"\b(even|including|or|and) (in |for )?tests", clause) else "all"
