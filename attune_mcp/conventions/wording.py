"""Read a rule's sentence: its clauses, and whether it speaks for or against what it mentions."""

import re
import unicodedata
from typing import Literal, NamedTuple

Attitude = Literal["for", "against", "allows", "names"]

_NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5, "eight": 8, "ten": 10, "fifteen": 15, "twenty": 20, "fifty": 50}
# In code marks these are keywords; bare, they are ordinary English. The catalogue spells the keyword with a tilde.
_KEYWORDS = r"any|type|global|require|print|let|var|function|unsafe|panic|eval|as|optional|union|[!;%|—]"
_NEGATORS = frozenset(
    [
        "no",
        "not",
        "never",
        "avoid",
        "avoids",
        "avoiding",
        "omit",
        "omitting",
        "skip",
        "ban",
        "forbid",
        "disallow",
        "prohibit",
        "drop",
        "remove",
        "eliminate",
        "stop",
        "cut",
        "kill",
        "ditch",
        "hate",
        "dislike",
        "detest",
        "zero",
        "nor",
        "neither",
        "refrain",
        "discourage",
        "reject",
        "forget",
        "lose",
        "strip",
        "delete",
    ]
)
_CONTRASTS = frozenset({"over", "without", "insteadof"})
_VERBS = frozenset(
    [
        "use",
        "uses",
        "using",
        "prefer",
        "prefers",
        "preferring",
        "favor",
        "favour",
        "always",
        "must",
        "should",
        "add",
        "write",
        "include",
        "put",
        "keep",
        "require",
        "requires",
        "enforce",
        "follow",
        "stick",
        "choose",
        "declare",
        "define",
        "provide",
        "specify",
        "end",
        "terminate",
        "indent",
        "wrap",
        "have",
        "has",
        "need",
        "needs",
        "want",
        "like",
        "love",
        "employ",
        "utilize",
        "utilise",
        "leverage",
        "apply",
        "adopt",
        "name",
        "format",
        "give",
        "leave",
        "commit",
        "import",
        "call",
        "ensure",
        "document",
        "annotate",
        "compare",
        "build",
        "spell",
        "manage",
        "run",
        "install",
        "set",
        "embrace",
        "maintain",
        "create",
        "make",
        "be",
        "allow",
        "introduce",
        "insert",
        "rely",
    ]
)
_BOUNDARIES = frozenset(
    [
        "in",
        "for",
        "on",
        "when",
        "while",
        "if",
        "from",
        "that",
        "which",
        "because",
        "about",
        "at",
        "by",
        "into",
        "inside",
        "between",
        "before",
        "after",
        "where",
        "so",
        "since",
        "to",
        "of",
        "than",
        "is",
        "are",
        "can",
        "will",
        "may",
    ]
)
_FILLERS = frozenset(
    [
        "the",
        "a",
        "an",
        "any",
        "all",
        "ever",
        "to",
        "do",
        "please",
        "try",
        "you",
        "i",
        "we",
        "just",
        "really",
        "also",
        "even",
        "of",
        "more",
        "explicit",
        "only",
        "it",
    ]
)
_SOFTENERS = (
    r"\b(sparing|judicious|thoughtful|overus|over-us|excessive|too (many|much)|minimi[sz]e|minimal|reduce|fewer"
    r"|moderat|occasional|rarely|abus|caution|careful|consider\b|either\b|whether|only (when|if|where|for|in|to)\b"
    r"|(as|if|when|where) (needed|appropriate|necessary)|limit (the )?(use|usage)|deeply|more than (1|one)\b"
    r"|multiple exc)"
)
_CLAUSE_VERB = r"(?:use|prefer|favou?r|always|never|avoid|not|omit|no|keep|write|put|add|follow|just|only use|leave)\b"
_CLAUSE_BREAK = (
    r"(?<!e\.g)(?<!i\.e)(?<!\bvs)(?<!\.\.)(?<!~)[.!?]+(?:\s+|$)|;\s|\s[-–—→]+\s|(?<=\w)—(?=\w)|\s\((?!\))"
    r"|(?<=[\w.])\)(?=[\s.,;:]|$)"
    rf"|,? but (?!not\b)|,? because |, so |(?:,|,? and|:) (?=(?!not\b){_CLAUSE_VERB})|,? and (?=not \w+ )"
)
_EXCEPTION = (
    r"\b(?:unless|(?<!bare )(?<!empty )(?<!naked )(?<!blanket )(?<!broad )(?<!not use )except (?=in|for|when|where"
    r"|if|as|to)|other than|apart from|exception:|outside(?: of)?|but not (?=in|for))"
)
_AFTERWARDS: dict[Attitude, str] = {
    "against": r"(?:is|are) (?:\w+ly )?(?:forbidden|banned|prohibited|disallowed|discouraged|evil|off.limits|out\b"
    r"|(?:not|never) (?:allowed|permitted|ok|okay|acceptable|used|wanted|welcome|to be used))"
    r"|(?:not|never) (?:be used|appear|allowed)|(?:should|must|to) be (?:avoided|removed|omitted)|(?:forbidden"
    r"|banned)$",
    "allows": r"(?:is|are) (?:\w+ly )?(?:fine|ok|okay|allowed|acceptable|permitted|optional|welcome|not (?:required"
    r"|needed))",
    "for": r"(?:is|are) (?:\w+ly |always )?(?:required|mandatory|preferred|a must|expected|the (?:default|standard))"
    r"|(?:should|must) (?:always )?be (?:used|added|included|provided|present|explicit|declared|specified)"
    r"|(?:required|mandatory|only|always|everywhere|preferred|throughout)$",
}
_REWRITES = (
    (r"\*\*|(?<!\w)__(?=\w+ )|^\W*(?:✅|✔️?|do:)", ""),
    (r"^\W*(?:❌|🚫|⛔)\s*(?!(?:no|never|do not|don't|avoid)\b)", "never "),
    (r"\b(?:do not|don'?t|does not|doesn'?t|must not|mustn'?t|should not|shouldn'?t|shall not|cannot|can'?t"
    r"|won'?t)\b:?", "not"),
    (r"\b(?:no longer|no more(?! than)|stay away from|steer clear of"
    r"|get rid of|leave (?:out|off)|refrain from)\b", "avoid"),
    (r"\b(?:instead of|rather than|in place of|as opposed to|in preference to)\b", "insteadof"),
    (r"\b(?:replace|swap|convert|(?:switch|move|migrate) from) (.{1,60}?) (?:with|for|to"
    r"|by) ([^,;]{1,60}?)(?=[,;]|\.?$|\. )", r"use \2 insteadof \1"),
    (r"\b(prefer(?:s|red)? [^,;]{1,50}?) to (?!(?:be|keep|make|improve|avoid|ensure|reduce|help|define|prevent"
    r"|enable)\b)", r"\1 over "),
    (r"\b(?:is|are) (?:preferred|preferable|better) (?:over|to|than)\b", "over"),
    (r"^(?:any )?([^.?]{1,40}?)(?: anywhere)?\? (?=(?:remove|cut|kill|delete|find|rewrite|replace|fix)\b)", r"no \1. "),
    (r"^(avoid|never|no|not|forbidden|banned):", "never"),
    (r"^([^:]{1,30}): (?:no|never|none|off|omit|avoid|forbidden|false)\.?$", r"no \1"),
    (r"^([^:]{1,30}): (?:yes|always|required|on|true)\.?$", r"use \1"),
    (r"\bquotes?(?: style)?: (single|double)\b(?! quot)", r"use \1 quotes"),
    (r"\b(single|double) (over|insteadof|not) (single|double) quot", r"\1 quotes \2 \3 quot"),
    (r"(?<!~)\btypes? (over|insteadof|not) (?=interface)"
    r"|(?<=interfaces )(over|insteadof) types?\b", lambda m: f"~type {m[1]} " if m[1] else f"{m[2]} ~type"),
    (r"\b(?<!\d )(?<!\d-)spaces,? (over|insteadof|not|never) tabs", "no tabs"),
    (r"\bany(?=,| -|\.( |$)|;)", "~any"),
    (r"\bconst,? (over|insteadof|not|never) let\b", r"const \1 ~let"),
    (r"\blet,? (over|insteadof|not|never) const\b", r"~let \1 const"),
)  # fmt: skip


class Clause(NamedTuple):
    text: str
    exception: str

    @property
    def is_softened(self) -> bool:
        return bool(re.search(_SOFTENERS, self.text))


def normalise(text: str) -> str:
    """Lower case, without code marks, and with each way of saying "not" or "instead" reduced to one."""
    text = unicodedata.normalize("NFKC", text).replace("’", "'")
    # Only their capitals tell these Python types from English words and built-ins.
    text = re.sub(r"\b(List|Dict|Tuple)(?=\[|`)|(?<=, )(List|Dict|Tuple)\b", r"typing.\g<0>", text)
    text = re.sub(r"(?<=[\w,] )(Optional|Union)\b(?! [a-z]{4,}(?<!from)(?<!instead))|(?<=/)Union", r"~\g<0>", text)
    text = re.sub(rf"[`\"'“‘]({_KEYWORDS})[`\"'”]", r"~\1", text.lower())
    text = re.sub(r"[`\"“”]|(?<!\w)'|'(?!\w)", "", text).replace("typing.typing.", "typing.")
    text = re.sub(rf"\b({'|'.join(_NUMBERS)})\b", lambda number: str(_NUMBERS[number[0]]), text)
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return " ".join(text.split())


def clauses(normalised: str) -> list[Clause]:
    found = []
    if normalised.endswith("?"):
        normalised = re.sub(r"[^.!]*\?$", "", normalised)  # a question asks for nothing
    for piece in re.split(_CLAUSE_BREAK, normalised):
        text, *exception = re.split(_EXCEPTION, piece, maxsplit=1)
        found.append(Clause(text.strip(" ,"), "".join(exception)))
    return found


def _tokens(text: str) -> list[str]:
    text = re.sub(r"\b(?:use|usage) of\b", "using", text)
    return re.findall(
        r"[,:/]|[^\s,:/]+", re.sub(r"\b(rely|relying|fall back|resort|default|stick) (on|to)\b", "use", text)
    )


def _is_negated(before: list[str]) -> bool:
    """Whether the words just before a verb or negator turn it around, as in "never ever" or "do not forget to"."""
    negated = False
    for word in reversed(before):
        if word in _NEGATORS:
            negated = not negated
        elif word not in _FILLERS and word not in _VERBS:
            break
    return negated


def _governing(words: list[str], *, wanted_as_a_rule: bool, is_or_list: bool) -> Attitude | None:
    """Walk back from a mention to the verb or negator that governs it."""
    distance, in_list = 0, False
    for index in range(len(words) - 1, -1, -1):
        word, before = words[index], words[:index]
        if word in _CONTRASTS:
            return (
                "for" if any(earlier in _NEGATORS for earlier in before) and not _has_later_verb(before) else "against"
            )
        if word in _NEGATORS:
            if in_list and wanted_as_a_rule and not is_or_list and word in ("no", "not"):
                return "names"  # "no semicolons, single quotes" lists two wishes
            return "for" if word != "no" and _is_negated(before) else "against"
        if word in _VERBS:
            if {"can", "may", "fine", "ok", "okay", "free", "allowed", "need"} & set(before[-3:]) or word == "allow":
                return "against" if word == "allow" and _is_negated(before) else "allows"
            if before and before[-1] in _CONTRASTS:
                continue
            subject_is_negated = bool(before) and before[0] == "no" and word in ("should", "must", "have", "use", "be")
            return "against" if _is_negated(before) or subject_is_negated else "for"
        if word in (",", "/", "or", "and", "&", "+"):
            distance, in_list = 0, in_list or word in (",", "and", "+")
        elif word == ":":
            return "against" if before and before[0] in _NEGATORS else "names"
        elif word in ("with", "as", "via"):
            distance = 0
        elif word in _BOUNDARIES and not (
            word == "in" and before[-1:] and before[-1] in ("write", "written", "be", "name")
        ):
            if not in_list:
                return None
            distance = 0
        elif word not in _FILLERS and (distance := distance + 1) > 3:
            return None
    return "names" if distance <= 1 or in_list else None


def _has_later_verb(words: list[str]) -> bool:
    last_negator = max(index for index, word in enumerate(words) if word in _NEGATORS)
    return "," in words[last_negator:] and any(word in _VERBS for word in words[last_negator + 2 :])


def attitude(clause: str, start: int, end: int, *, wanted_as_a_rule: bool = False) -> Attitude | None:
    """What the clause says of the thing mentioned at start:end. `names` is a bare mention, as in a list of wishes."""
    words = _tokens(clause[:start])
    governing = _governing(words, wanted_as_a_rule=wanted_as_a_rule, is_or_list=bool(re.search(r"\bn?or\b", clause)))
    if governing in ("names", None) or words[:1] == ["using"]:
        for verdict, pattern in _AFTERWARDS.items():
            if governing and re.match(rf"[^,:]{{0,30}}?\b(?:{pattern})", clause[end:]):
                return verdict
        if governing == "names" and re.match(
            r"\S*( \S+){0,2}? (is|are|can|may|should|must|will|not|make|help)s?\b", clause[end:]
        ):
            return None  # the subject of a remark, not a wish
    return governing
