"""Tell a statement of preference from the rest of a rule file, by its wording alone."""

import re
from enum import IntEnum
from functools import lru_cache

_VERB_LIST = """accept adapt add adhere adopt aim align allow always annotate apply ask assert assume avoid be begin
centralize choose cite clarify co-locate colocate combine communicate compare compose conduct configure confirm consider
consult convert create cut debounce declare decouple defer define delegate delete derive describe destructure disable
discuss do don't eliminate embrace emit emphasize employ enable encapsulate encourage enforce enqueue ensure establish
exclude explain expose extend extract fail favor favour feel fix follow generate give go handle hardcode hard-code hide
identify ignore implement include indent initialize inject introduce isolate keep know lazy-load lean leave let leverage
localize maintain make manage maximize memoize mention minimise minimize modify move never normalize obey offer omit
optimise optimize organise organize perform pick place prefer prepare preserve prevent prioritise prioritize propagate
propose protect provide put raise rebase reduce refactor refrain reject rely remember remove rename replace reply
require reserve resolve respect respond restrict reuse rewrite rotate sanitise sanitize say simplify skip speak specify
spell squash stay stick stop strive subclass suggest summarise summarize suppress swallow take talk tell think throw
treat try understand use utilise utilize validate vary verify wait warn wrap write"""
_ALSO_NOUN_LIST = """address answer batch break build cache call capture catch check clean close comment commit cover
default deploy design document drop edit end escape estimate export express flag focus force format group guard
highlight import label lead limit link lint list load log mark match measure merge mirror mock monitor name open parse
pass pin plan prefix push quote read reference register report return review run save scope search separate set share
show sort split start state store structure support surface target test touch track trust type update watch"""
_VERBS, _ALSO_NOUNS = frozenset(_VERB_LIST.split()), frozenset(_ALSO_NOUN_LIST.split())

SENTENCE_END = re.compile(r"(?<!e\.g\.)(?<!i\.e\.)(?<!etc\.)(?<!vs\.)(?<=[.!?]) (?=[A-Z`])")
_CODE_SPAN = re.compile(r"`[^`]*`|https?://\S+")
_ASIDE = re.compile(r" ?\([^()]*\)|\"[^\"]*\"|“[^“”]*”")
_OPENERS = re.compile(r"^(?:(?:please|you|we|i|also|just|then|and|but|first|(?!apply|rely|reply)\w+ly),? )+")
_LABEL = re.compile(r"^[^:.!?]{1,60}?(?::| [-–—]) (?=\S)")
_CONDITION = re.compile(r"(?:when(?:ever)?|if|for|in|before|after|unless|while|where|on|once|during|instead of)\b")
_SUBORDINATE = re.compile(
    r"[,;:—]| (?:that|which|who|what|how|why|when|where|if|unless|so|because|before|after|until|to|and|as|-) "
)
_FINITE = re.compile(
    r"(?<=\S) (?:is|are|was|were|has|have|can|may|will|does|doesn't|lives?|uses|runs|contains|provides|handles|includes"
    r"|returns|requires|supports|manages|defines|exposes|serves|works|happens|allows|enables|creates|generates|gets"
    r"|makes|takes|reads|loads|sends|shows|holds|follows|means|comes|goes|\w+[iy]zes|\w+[^\Ws]s(?= (?:the|an?|all) ))\b"
)
_OBJECT = re.compile(r"(?:the|an?|all|any|every|each|your|my|our|me|only|up|out|on|early|before|after|`|\w+ly)(?!\w)")
_NO_VERB = re.compile(
    r"\w+(?:[^s]s|ed|ing|er|ion)|in|on|at|of|to|by|as|is|or|for|and|but|not|now|with|from|when|if|once|like|see|into"
    r"|while|where|what|how|why|are|has|was|both|all|then|that|this|via|per|only|just|within|inside|before|without"
)
_COMPOUND = re.compile(
    r"\w+(?:ment|tion|sion|ity|ance|ence|ing)\b|(?:of|cases?|data|files?|suites?|coverage|system|tools?|output|hints"
    r"|safety|exports?|imports|types|messages?|commands?|scripts?|assertions|order|router|source|js)\b|[&/+(-]"
)
_FIRM = re.compile(
    r"(?:^|[;,—] ?| - | and | but )(?:you |we |i |please )?(?:always|never|don't|do not|prefer|avoid|favou?r|keep) "
    r"|^(?:forbidden|banned|required)\b|\b(?:is|are) recommended|\w required for "
    r"|\b(?:must|should(?:n't)?|shall)\b(?! (?:now|see|already))"
    r"|\b(?:is|are) (?:\w+ly )?(?:mandatory|preferred|forbidden|banned|prohibited|discouraged|not allowed|never \w+)"
    r"|\bprefers\b|(?:\bi|^(?:the )?user) (?:\w+ly )?(?:like|want|hate|love|dislike|expect|doesn't (?:like|want))s?\b"
)
_ADVICE = re.compile(
    r"^(?:please )?(?:use|keep|follow|write|be|treat|stick|respond|reply|answer|ask|minimi[sz]e)\b"
    r"|\b(?:before|after|when|whenever|unless|instead|rather|only|every|not)\b"
)
_CHOICE = re.compile(
    r"^no (?!need|longer)|\w (?:over|instead of|rather than) \S|, not \S|\w only$|^only |\bpreferred\b|\bplease\b"
    r"|^(?:small|short|descriptive|meaningful|concise|consistent|atomic|early|max(?:imum)?|at (?:most|least))\b"
    r"|\b(?:camel|pascal|snake|kebab)[ _-]?case\b|\bone \w+(?: \w+)? per \w|^conventional commit"
)
_CUSTOM = re.compile(
    r"\b(?:uses?|follows?|go(?:es)? (?:in|under)|lives? (?:in|under|next|beside)|mirrors?|requires?|needs?|gets?"
    r"|(?:starts?|ends?) with|always|never|(?:is|are) (?:named|prefixed|written|kept|sorted|required|fine|ok))\b"
)
_POINTS_AWAY = re.compile(
    r"\b(?:the following|as follows|(?:see|shown|listed|described|examples?|steps?|template|format|rules?)"
    r" (?:above|below)|(?:above|below)\W*$"
    r"|(?:these|those) (?:\w+ )?(?:rules|guidelines|steps|practices|principles|patterns|conventions|instructions"
    r"|standards|tips|commands)"
    r"|this (?:file|document|guide|article|template|section|prompt|order|structure|format|pattern|approach"
    r"|example|way|command)\b(?!:))"
    r"|^(?:it|its|this(?! (?:project|repo\w*|codebase) )|that|these|those|they|them|here|there|such|otherwise"
    r"|instead(?! of)|however|but|so|then|or|for example|e\.g|similarly|in (?:some|this|that|these) cases?)\b"
    r"|^\w+ (?:it|this|them|these)\b(?! (?:short|simple|casual|brief|concise|clear|dry|small))"
    r"|^(?:(?:critical|important|note): )?(?:use|add|put|call|run|place) (?:only )?(?:when|for|to|in|with|if|as) "
    r"|^(?:why|reason|rationale|examples?|best for|good|bad|correct|wrong|incorrect|solution|problem|fix|result):"
    r"|, (?:add|run|use)$|^(?:see|refer to)\b|^(?:read|check|consult) (?:the )?(?:`|\S+\.md) (?:file )?for\b"
)
_PLACEHOLDER = re.compile(r"\[[A-Z][^\[\]]*\](?!\()|\{\{|^\||^\[[^\]]*\]:|^@\S+$")
_COMMAND_LINE = re.compile(
    r"(?:[^:`]{1,40}: *)?(?:run )?`(?:\W*$| *[-–—:#→] )|run ` to |(?:[^:`]{1,40}: )?run [\w ]{1,20} (?:using"
    r"|with|via) `\W*$|install (?:[^`]*`|dep)|to (?:run|build|start|install)\b"
    r"|\$ |(?:npm|npx|pnpm|yarn|pip|cargo|docker|git|uv) (?:run|install|test|build|clone|compose|add|sync)\b"
)
_CODE = re.compile(r"(?:return|import|export|raise|throw|assert|let|type|from|def|const) .*(?:[_=*({;\d]| - )|.*[{}]$")

# Enough of other languages to tell them from English, and to see a plain order or ban in them.
_FOREIGN_WORD = re.compile(
    r"\b(?:el|los|las|del|una?|para|con|por|que|de|en|les?|des|une|pour|avec|dans|pas|der|das|und|mit|nicht|statt|im"
    r"|ein|eine|keine?|zu|für|uma|em|não|il|di|gli|che|het|een|voor|geen|och|att|yang|dan|untuk|ve|bir|się|dla)\b"
    r"(?![-./])|[a-z][à-öø-ɏḀ-ỿ]|[à-öø-ɏḀ-ỿ][a-z]"
)
_ENGLISH_WORD = re.compile(r"\b(?:the|and|with|for|of|to|is|are|from|when|that)\b")
_FOREIGN_ORDER = re.compile(
    r"\b(?:siempre|nunca|sempre|toujours|jamais|immer|niemals|nie|keine?|altijd|nooit|alltid|aldrig|zawsze|nigdy|mai"
    r"|selalu|jangan|gunakan|luôn|usar?|evit[ae]r?|évite[rz]?|utili[sz](?:ar?|e[rz])|pr[eé]f[eéi]+r(?:[ei][rz]?|a)"
    r"|debe[ns]?|deve[m]?|doit|doivent|muss|müssen|(?:verwende|vermeide|bevorzuge)n?|gebruik|używaj"
    r"|всегда|никогда|использ(?:уй|овать)\w*|избега\w+|нельзя|должн\w+)\b"
    r"|必[须須ず]|禁止|不要|不得|避免|优先|優先|始终|请|請|应该|务必|统一"
    r"|ください|こと。?$|しない|避け|금지|반드시|항상|세요|말 것"
)


_CHARS_READ = 600


class Mood(IntEnum):
    """How plainly some words state a preference. The weaker ones need their surroundings to vouch for them."""

    DESCRIPTION = 0  # "The server handles retries"
    CUSTOM = 1  # "Private modules are prefixed with _"
    FRAGMENT = 2  # "Feature branches"
    CHOICE = 3  # "Small commits"
    ORDER = 4  # "Add a test"
    ADVICE = 5  # "Keep functions small"
    FIRM = 6  # "Never push to main"


def _plain(text: str) -> str:
    """Lower-case words, with each code span cut down to one backtick."""
    return re.sub(r"^[^\w`$]+", "", _CODE_SPAN.sub("`", text).lower().replace("’", "'"))


def _is_clause(words: str) -> bool:
    return bool(_FINITE.search(_SUBORDINATE.split(words, maxsplit=1)[0]))


def _is_order(words: str, *, nouns_too: bool = True) -> bool:
    words = _OPENERS.sub("", words)
    first, _, rest = words.partition(" ")
    first = first.rstrip(",").partition("/")[0]
    if not rest or re.match(r"(?:is|are|has|cases?|\d[\d.+]*$)\b", rest):
        return False
    if first in _VERBS:
        return True
    if first in _ALSO_NOUNS:
        return not _is_clause(words) and bool(_OBJECT.match(rest) or (nouns_too and not _COMPOUND.match(rest)))
    takes_object = re.match(r"(?:the|an?|all|every|your) ", rest)
    return bool(takes_object) and first.isalpha() and not _NO_VERB.fullmatch(first) and not _is_clause(words)


def opens_with_verb(text: str, *, nouns_too: bool) -> bool:
    """`nouns_too` reads a word such as "log" or "type" as a verb, unless what follows shows it to be a noun."""
    return _is_order(_plain(text), nouns_too=nouns_too)


def _sentence_mood(words: str) -> Mood:
    unlabelled = _LABEL.sub("", words)
    if _FIRM.search(words) or _FIRM.search(unlabelled):
        return Mood.FIRM
    clauses = [words, *words.split("; ")[1:]]
    if _CONDITION.match(words) or _CONDITION.match(unlabelled):
        clauses += re.split(r", |: |(?<!you)(?<!we)(?<!to) (?=use )", words)[1:3]
    # A label, and the gloss after it, is more often a noun than an order: "Log viewer: search and filters".
    readings = [(part, not _LABEL.match(clause)) for clause in clauses for part in {clause, _LABEL.sub("", clause)}]
    if orders := [part for part, nouns_too in readings if _is_order(part, nouns_too=nouns_too)]:
        return Mood.ADVICE if any(map(_ADVICE.search, [*orders, words.partition(" ")[0]])) else Mood.ORDER
    if _is_clause(unlabelled) or re.match(r"(?:the|an?|it|this) |\w+[^s]s (?:the|an?|all|`)(?!\w)", unlabelled):
        return Mood.CUSTOM if _CUSTOM.search(words) else Mood.DESCRIPTION
    return Mood.CHOICE if _CHOICE.search(unlabelled) or words.startswith("no ") else Mood.FRAGMENT


def is_foreign(text: str) -> bool:
    words = _plain(text)
    if not words.isascii():
        letters = [letter for letter in words if letter.isalpha()]
        if sum(ord(letter) > 0x24F for letter in letters) * 5 > len(letters):
            return True
    return bool(_FOREIGN_WORD.search(words) or _FOREIGN_ORDER.search(words)) and not _ENGLISH_WORD.search(words)


@lru_cache(maxsize=256)
def mood(text: str) -> Mood:
    """The mood of the most insistent sentence."""
    text = text[:_CHARS_READ]
    first, *others = (
        _sentence_mood(_ASIDE.sub("", _plain(sentence)).rstrip(".!")) for sentence in SENTENCE_END.split(text)
    )
    strongest = max([first, *(other for other in others if other >= Mood.ORDER)])
    if strongest >= Mood.CHOICE or not is_foreign(text):
        return strongest
    if _FOREIGN_ORDER.search(_plain(text)):
        return Mood.FIRM
    # Without its grammar, only the shape of a glossary entry gives a description away.
    return Mood.FRAGMENT if re.match(r"`|[^:：]{1,30}(?:[:：]| [-–—] )", text) else Mood.CHOICE


def is_code(line: str) -> bool:
    return bool(_CODE.match(_CODE_SPAN.sub("`", line)))


def flaw(text: str) -> str:
    """Why a line cannot stand by itself as a rule, whatever its mood."""
    words = _plain(text)
    if re.match(r"you(?:'re| are) (?:an?|the|\w+,)|you (?:understand|know|have|excel)\b|act as\b", words):
        return "a persona, not a preference"
    if _COMMAND_LINE.match(words) and not re.search(
        r"\b(?:never|always|must|prefer|avoid|do not|don't|before|after)\b", words
    ):
        return "a command or a path"
    opening = _ASIDE.sub("", _plain(SENTENCE_END.split(text, maxsplit=1)[0]))
    if (
        text.endswith((":", "：", "?", "？"))
        or _POINTS_AWAY.search(opening)
        or _PLACEHOLDER.search(_CODE_SPAN.sub("`", text))
    ):
        return "not self-contained"
    return ""
