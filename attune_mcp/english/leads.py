"""Headings that say whether what they list is wanted or unwanted. Each pattern is for a whole normalised heading."""

from attune_mcp.english.lexicon import NEGATORS, any_of

_THINGS = (
    r"(?:(?:my|our|the|common|some|ai|llm|code|coding|writing|style|corporate|marketing) )*"
    r"(?:things|stuff|what|(?:buzz)?words?|phrases|words (?:and|&) phrases|terms|language|vocabulary|expressions|jargon"
    r"|clich[eé]s|fillers?|tells|tics|punctuation|formatting|habits|patterns|practices|constructs|constructions"
    r"|features|syntax|libraries|packages|dependencies|tools|actions|commands)"
)
_THESE = rf"(?: (?:any of )?(?:these|this|the following)(?: {_THINGS})?)?"
_TAKE_OUT = any_of(NEGATORS - {"no", "not", "never", "zero", "nor", "neither", "forget"} | {"strike", "retire"})
_DO = r"(?:do|doing|use|using|say|write|include|add|run|see)"
_RULED_OUT = r"(?:strictly )?(?:banned|forbidden|prohibited|disallowed|unwanted|taboo|retired|off.limits|not allowed)"

_BANNING = {
    "never use these": rf"(?:please |you |claude |agents? |never )?(?:never|not)(?: ever)?(?: {_DO})?{_THESE}",
    "avoid the following": (
        rf"(?:please |always )?(?:{_TAKE_OUT}|none of|write without)(?: doing| using)?{_THESE}(?: on sight)?"
    ),
    "words to avoid": rf"(?:{_THINGS} )?(?:to {_TAKE_OUT}|(?:not|never) to {_DO}|to never {_DO})",
    "things I never want to see": rf"(?:{_THINGS} )?(?:that )?(?:i|we) (?:never|not)(?: ever)?(?: want to)? {_DO}",
    "banned words": rf"{_RULED_OUT}(?: {_THINGS})?",
    "a name for such a list": r"(?:the )?(?:kill|ban|black|block|deny|no-go|do-not-use) ?list|don'ts|no-nos|hard no'?s",
}
# Under these, a bare name is a ban, but an order could be meant either way.
_DISLIKING = {
    "pet peeves": r"(?:my |common |ai )?(?:pet (?:peeves|hates)|dislikes|anti-?patterns|annoyances|bad habits)",
    "overused words": rf"overused {_THINGS}",
    "things I hate": rf"(?:{_THINGS} )?(?:that )?i (?:hate|dislike|avoid|not (?:like|want|abide|bear))",
    "what annoys me": (
        rf"(?:{_THINGS} )?(?:that )?(?:(?:annoys?|bugs?|irritates?) me|drives? me \w+|gives? me the ick)"
    ),
    "words I will cut": rf"(?:\w+ )?(?:that )?i(?: will|'ll| always)? {_TAKE_OUT}(?: on sight)?",
}
_LIKING = {
    "always use": (
        r"(?:you |i )?(?:always|must|should|prefer|preferred|like|use|good|recommended|instead|favou?r|encouraged)"
        rf"(?: always| have| {_DO})?{_THESE}"
    ),
    "stick to these": rf"(?:please )?(?:stick (?:to|with)|keep to|follow|remember){_THESE}",
    "things I like": rf"{_THINGS} (?:i|we) (?:like|love|prefer|want)",
    "reach for": r"(?:reach|strive|aim) for|lean into|more of this|yes please|be sure to use|do this|make sure to",
}
BANNING = f"(?:{'|'.join(_BANNING.values())})"
DISLIKING = rf"(?:{'|'.join(_DISLIKING.values())})(?: about [\w ]+)?(?:,? (?:pls |please )?(?:not|stop|avoid))?"
LIKING = f"(?:{'|'.join(_LIKING.values())})"
