"""Put quotation marks round words that a rule names without them: "no buzzwords: leverage, synergy"."""

import re

from attune_mcp.english.lexicon import BUZZWORDS
from attune_mcp.english.patterns import compiled, has

WORD_NOUNS = (
    r"(?:(?:buzz)?words?|phrases?|terms?|expressions?|jargon|fillers?|clich[eé]s|speak|hype|fluff|intensifiers"
    r"|adjectives|superlatives|idioms|slang|openers?|hedges|qualifiers|vocabulary|transitions|language)"
)
AN_EMOJI = r"[\U0001F300-\U0001FAFF\u2728\u2705]"
_NEGATION = r"(?:never|do not|don['’]?t|avoid|stop|no|ban(?:ned)?|forbidden|skip|cut|drop|leave out|kill|hate)"
_ITEM = (
    r"(?:e\.g\.|i\.e\.|etc\.|(?!(?:or|and|etc|please|again|in|when|unless|except|use|say|give|write|name|pick"
    r"|tell)\b)\w[\w'’-]*(?: (?!(?:or|and"
    r"|again|anymore|please|in|when|wherever|unless|except|etc)\b)[\w'’-]+){0,3})"
)
_BETWEEN = r",? or |,? and |, | ?/ ?"
_LIST = rf"(?P<list>{_ITEM}(?:(?:{_BETWEEN}){_ITEM})*)"
_ENDS = (
    r"(?=\)|$|[.;!]|,? etc\b| \(|, (?:give|write|name|pick|tell) |,? (?:again|anymore|please|unless|except|in"
    r"|with|wherever) )"
)
_ANNOUNCED = (
    rf"\b{_NEGATION}\b[^:(\"`]{{0,40}}?(?:\bsay(?:ing)? |\bcall (?:anything|things) |\bthe (?:word|term)s?:? (?!of )"
    rf"|\b(?:start|begin|open)\w* (?:\w+ ){{0,2}}with (?-i:(?=[A-Z]))|\b{WORD_NOUNS}(?:: | like | such as | \("
    rf"(?:e\.g\.,? |like )?)){_LIST}{_ENDS}"
)
_HEADED = rf"^{WORD_NOUNS} (?:[\w'’]+ ){{0,3}}{_NEGATION}\b[^:(\"`]{{0,30}}: {_LIST}{_ENDS}"
_A_TITLE = r"(?!Title|Markdown)[A-Z][a-z]+(?: [A-Z][a-z]+)?"
_SECTIONS = (
    rf"\b{_NEGATION}\b[^:(\"`]{{0,20}}?\b(?:sections?|headings?) (?:called|named|titled) {_LIST}{_ENDS}",
    rf"\b{_NEGATION} (?:the )?(?-i:(?P<list>{_A_TITLE}(?:(?:{_BETWEEN}){_A_TITLE})*))(?= (?:section|heading)s?\b)",
)
_UNANNOUNCED = (
    rf"(?:\b{_NEGATION}(?: outright| for life)?:?(?: ever)?(?: (?:use|using|write|writing):?)?"
    rf"|instead of|rather than|(?<=[\"”],) not) {_LIST}{_ENDS}"
)
_SOME_EMOJI = (
    rf"^({_NEGATION}(?: use)?)(?: the)? ({AN_EMOJI}(?:(?:,? or |, | )?{AN_EMOJI})*)(?: emojis?)?(?=[.!]?$| in "
    r"|, (?:they|it) )"
)
_SWAP = (
    r"(?:always )?(say |write |use |it['’]s |)([a-z-]+(?:(?: and |/)\w+)?),? (?:instead of|rather than|not|never) "
    r"([a-z-]+(?:(?: and |/)\w+)?)\.?"
)
_NOT_WORDS = r"(anything|nothing|no|it|that|this|so|never|yes|please|why|what|less|more|how|you|something|things?)\b"


def _quoted(found: re.Match[str], *, needs_a_buzzword: bool) -> str:
    items = re.split(_BETWEEN, found["list"])
    is_clause = any(re.match(_NOT_WORDS, item.lower()) for item in items) or (
        has(r"^\S+ \S+ \S+", found["list"]) and len(items) < 2
    )
    if is_clause or (needs_a_buzzword and BUZZWORDS.isdisjoint(map(str.lower, items))):
        return found[0]
    return found[0][: found.start("list") - found.start()] + ", ".join(f'"{item}"' for item in items)


def _with_quoted_swap(text: str) -> str:
    """In "Say use, not utilize" both are words. "Write tests, not docs" is no such thing, unless they are spellings."""
    if not (swap := compiled(f"(?i){_SWAP}").fullmatch(text)):
        return text
    verb, wanted, unwanted = swap.groups()
    are_spellings = wanted[:3] == unwanted[:3] and abs(len(wanted) - len(unwanted)) <= 2 and wanted[-1] == unwanted[-1]
    is_a_name = wanted.lower() == unwanted.lower() and wanted[0].isupper() and wanted[1:] != unwanted[1:]
    is_written = verb.lower() not in ("", "use ") and (are_spellings or is_a_name)
    is_about_words = verb.lower() == "say " or is_written or re.split("[ /]", unwanted)[0] in BUZZWORDS
    is_clause = re.match(_NOT_WORDS, wanted) or re.match(_NOT_WORDS, unwanted)
    if not is_about_words or is_clause or (wanted.lower() == unwanted.lower() and not is_a_name):
        return text
    return re.sub(" and |/", '" and "', f'Say "{wanted}", not "{unwanted}"')


def _quoted_emoji(found: re.Match[str]) -> str:
    return f"{found[1]} " + ", ".join(f'"{each}"' for each in re.findall(AN_EMOJI, found[2]))


def with_quoted_words(text: str) -> str:
    text = compiled(f"(?i){_SOME_EMOJI}").sub(_quoted_emoji, text)
    text = _with_quoted_swap(re.sub(r"(?i)(not only) X,? (but also) Y", r"\1 ... \2", text))
    for pattern in (_ANNOUNCED, _HEADED, *_SECTIONS):
        text = compiled(f"(?i){pattern}").sub(lambda found: _quoted(found, needs_a_buzzword=False), text)
    return compiled(f"(?i){_UNANNOUNCED}").sub(lambda found: _quoted(found, needs_a_buzzword=True), text)
