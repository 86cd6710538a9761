"""Clauses that grant an exception to the rest of their rule: "scripts/ is ok", "tests can be longer"."""

from typing import NamedTuple

from attune_mcp.english.patterns import compiled, has

_ALLOWED = (
    r"(?:(?:still|always|totally|also|perfectly|obviously) )?"
    r"(?:ok|okay|fine|allowed|permitted|exempt(?:ed)?|excepted|excluded|acceptable|welcome|(?<=still )(?:expected"
    r"|required)"
    r"|(?:^|(?<=is )|(?<=are )|(?<=as ))(?:an|the(?: only| one| single| sole)?) exceptions?)"
)
_NOT_NEEDED = (
    r"(?:not (?:needed|necessary|required|a must)|optional|no need|gets? a pass|not (?:need|count|matter)|need not)"
)
_MAY = (
    r"(?:can|may) (?:still )?(?:be|skip|use|have|leave|omit|stay|go|keep|run|remain|do|exceed|print|contain|include"
    r"|abbreviate"
    r"|differ|say)"
)
_PLACE = r"(?:only |just )?(?P<where>(?:in|for|when|where|if|on|with|as|inside|at) .*)"
_ADDS_NOTHING = r"it|them|one|too|though|obviously|now and then"
_IS = r"(?:(?:is|are|it is|it's|they're|that's) )?"
# Tried in order. `what` is the thing or the kind of file that is let off, and `where` the cases in which it is.
_FORMS = (
    r"the (?:(?:only|one|sole|single) (?:\w+ )?)?exceptions? (?:is|are|being) (?P<what>.+?)(?:, where .*)?",
    r"(?:this|that|it)(?: rule)? not apply (?:to|in) (?P<what>.+)",
    rf"(?P<where>(?:in|for|on) .*?),? {_IS}(?:{_ALLOWED}|{_NOT_NEEDED})(?: \w+)?",
    rf"{_IS}(?:{_ALLOWED}|{_NOT_NEEDED}|may)(?: \w+)?(?: to \w+(?: \w+)?)? {_PLACE}",
    rf"(?P<what>.+?) {_IS}(?:{_ALLOWED}|{_NOT_NEEDED})\b(?: (?:{_ADDS_NOTHING}))?(?:.*? {_PLACE})?",
    r"(?P<what>(?:[\w./-]+ ){0,2}[\w./-]+[s/]) not need (?!to )[\w ~-]+",
    rf"(?:you (?:can|may)|i(?:'ll| will)? allow|feel free to) (?:\w+ )??(?P<what>.+?) {_PLACE}",
    rf"(?P<what>(?!(?:i|you|we|it|they|that|this) ).+?) (?:{_MAY}\b.*|(?<!\d )(?:may|can|not)$)",
    r"(?:use )?(?P<what>.+?) only (?P<where>(?:in|for|when|where|if|on|as) .*)",
    rf"only (?:use )?(?P<what>.+?) {_PLACE}",
    r"(?P<what>.+?) only (?P<where>to .*)",
    r"(?:please )?(?:use|keep)(?: them| it)? (?P<where>sparingly|to a minimum)",
    rf"(?P<what>.*\b{_ALLOWED}\b.*)",
)
_MAY_BE_ONE = (
    r"\b(ok|okay|fine|allow|permit|exempt|except|exclu|accept|welcome|still|need|necessary|required|optional|pass|count|matter|can"
    r"|may|not$|not apply|only|free|must|sparingly|minimum)"
)
_A_BAN = (
    r"^(?:no|not|never)\b(?! (?:need|necessary|required))|^only .* allowed$"
    rf"|\b(?:not|never|isn't|aren't) (?:{_ALLOWED}|optional)"
)


class Proviso(NamedTuple):
    what: str
    where: str


def proviso_in(piece: str) -> Proviso | None:
    if not has(_MAY_BE_ONE, piece) or has(_A_BAN, piece):
        return None
    found = next(filter(None, (compiled(form).fullmatch(piece.strip()) for form in _FORMS)), None)
    return found and Proviso(found.groupdict().get("what") or "", found.groupdict().get("where") or "")
