"""Rules on how names start or end: "prefix booleans with is or has", "no I prefix on interfaces"."""

import re

from attune_mcp.english.patterns import compiled, has
from attune_mcp.taste.readings import AFFIX, NEVER, PATH, REQUIRED, SHELL, Check

_SUBJECTS = {
    "interface": r"(?:typescript |ts )?interfaces?",
    "enum": r"enums?",
    "type": r"type alias(?:es)?|types?",
    "exception": r"(?:custom )?(?:exceptions?|errors?)(?: class(?:es)?)?",
    "class": r"class(?:es)?",
    "boolean": r"bool(?:ean)?s?(?: variables?| vars?| flags?| state)?",
    "async-function": r"async (?:methods?|functions?)",
    "test-file": r"test files?",
    "branch": r"(?:git |new )?branch(?:es)?",
}
_SUBJECT = rf"(?:all |the )?(?P<subject>{'|'.join(_SUBJECTS.values())})(?: names?)?"
_ONE = r"[`\"']?\*?[\w.]+(?:/(?!\w))?\*?[`\"']?"
_AFFIXES = rf"(?:an? |the )?(?P<affixes>{_ONE}(?:(?:,? or |, ?| ?/ ?){_ONE})*)"
_OPENING = r"(?:always |please )?(?P<no>(?:never|do not|don't|no|avoid) )?"
_VERB = r"(?P<verb>start|begin|end|(?:be |are )?(?:pre|suf)fix)(?:s|ed|ing)?"
_SHAPES = (
    rf"{_OPENING}{_VERB} {_SUBJECT} (?:with|in) {_AFFIXES}",
    rf"{_SUBJECT}:? (?:should |must |always )*(?P<no>(?:not|never|do not|don't) )?{_VERB} (?:with|in) {_AFFIXES}",
    rf"{_OPENING}(?:use |add )?{_AFFIXES}[ -](?P<verb>prefix|suffix)(?:es)? (?:on|for|in|to) {_SUBJECT}",
    rf"{_SUBJECT}:? (?:should |must |always )*(?:use|have|get|take) (?P<no>no )?{_AFFIXES}[ -]"
    r"(?P<verb>prefix|suffix)(?:es)?",
)
_AN_EXAMPLE = r"(?: ?[(:,] ?(?:e\.g\.,? |like |as in )?`?\w*[A-Z_]\w+`?(?:,? (?:or |and |not )?`?\w+`?)*\)?)?\.?"
_ITS_RIVAL = r",? (?:not|never|instead of|rather than) [`\"']?\*?[\w.]+[`\"']?$"  # which the check finds anyway
_A_KIND_OF_AFFIX = r"(?i)^(verbs?|nouns?|capitals?|uppercase|lowercase|letters?|underscores?|hungarian|any|type)$"
# Without this, the rule is about what such a thing holds, or describes its name.
_IN_ITS_AFFIXES = {"branch": "/", "test-file": r"(?i)(test|spec)s?(?![a-z])"}
_VAGUE = r"(?:(?:vague|generic|meaningless|lazy|throwaway|placeholder) )"
_BANNED_NAMES = (
    rf"(?i:(?:never|do not|don't|no|avoid) (?:use )?(?:{_VAGUE}?(?:variable|var) names?|{_VAGUE}names?|variables?)"
    r"(?: (?:like|such as|named|called)|:| \()|(?:never|do not|don't) (?:name|call(?! (?:things|anything) [^`]))"
    r" (?:an? )?(?:variables?|things|anything|data ?frames?)) ?"
    rf"{_AFFIXES}\)?\.?"
)
_CAUGHT = (
    r"(?:the )?(?:caught (?:error|exception)s?|(?:catch|exception) (?:var(?:iable)?|param(?:eter)?|binding)s?"
    r"|variables? in (?:a )?catch)"
)
_ONE_NAME = r"[`\"']?(?P<name>e|ex|exc|err|error|exception)[`\"']?(?:[,.]? (?:not|never|rather than) [\w`\"', /]+)?\.?"
_CAUGHT_NAME = (
    rf"(?:always )?(?:name|call) {_CAUGHT} {_ONE_NAME}",
    rf"{_CAUGHT} (?:is|are|(?:should|must) be) (?:always )?(?:named |called )?{_ONE_NAME}",
)


def _banned_names(text: str, parsed: tuple[str, ...]) -> list[Check]:
    found = compiled(_BANNED_NAMES).fullmatch(text.replace("’", "'"))
    names = [word for word in re.findall(r"\w+", found["affixes"]) if word not in ("or", "etc")] if found else []
    return [Check(AFFIX, NEVER, parsed, " ".join(["variable", "name", *names]))] if names and parsed else []


def _caught_name(text: str, parsed: tuple[str, ...]) -> list[Check]:
    found = next(filter(None, (compiled(f"(?i){shape}").fullmatch(text) for shape in _CAUGHT_NAME)), None)
    return [Check(AFFIX, REQUIRED, parsed, f"caught-error name {found['name']}")] if found and parsed else []


def affix_checks(text: str, parsed: tuple[str, ...]) -> list[Check]:
    if not has(r"(?i)start|begin|\bend|prefix|suffix", text):
        return _banned_names(text, parsed) or _caught_name(text, parsed)
    text = compiled(_ITS_RIVAL).sub("", text.replace("’", "'"))
    matches = (compiled(f"(?i:{shape}){_AN_EXAMPLE}").fullmatch(text) for shape in _SHAPES)
    if (found := next(filter(None, matches), None)) is None:
        return []
    subject = next(name for name, words in _SUBJECTS.items() if re.fullmatch(words, found["subject"].lower()))
    affixes = [word for word in re.findall(r"[\w.]+", found["affixes"]) if word != "or"]
    affixes = [word.rstrip(".") if word[0] == "." or subject == "test-file" else word.strip("._") for word in affixes]
    place = "prefix" if has(r"(?i)start|begin|prefix", found["verb"]) else "suffix"
    languages = {"test-file": (PATH,), "branch": (SHELL,)}.get(subject, parsed)
    is_described = has(_A_KIND_OF_AFFIX, affixes[0]) or not has(_IN_ITS_AFFIXES.get(subject, ""), found["affixes"])
    if is_described or not all(affixes) or not languages:
        return []
    return [Check(AFFIX, NEVER if found["no"] else REQUIRED, languages, " ".join([subject, place, *affixes]))]
