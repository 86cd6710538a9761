"""Reduce a rule's sentence to a small vocabulary, and cut it into clauses."""

import re
import unicodedata
from typing import NamedTuple

from attune_mcp.english.patterns import Sieve, compiled, has

_NUMBERS = {
    "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "eight": 8, "ten": 10, "twelve": 12, "fifteen": 15,
    "twenty": 20, "twenty-five": 25, "thirty": 30, "forty": 40, "fifty": 50, "eighty": 80, "a hundred": 100,
}  # fmt: skip
# In code marks these are keywords; bare, they are ordinary English. The catalogue spells the keyword with a tilde.
_KEYWORDS = r"any|type|global|require|print|let|var|function|unsafe|panic|eval|as|optional|union|[!;%|—]|\.\.\."
_VERSUS = r"(over|insteadof|not|never)"
_KINDS = r"(single|double|british|american|uk|us|named|default|absolute|relative|active|passive|em|en|title|sentence)"
_THING = r"([^,;.:]{1,40}?)"
_LABEL = r"^([^:,.]{1,30}?)(?::| [-–—])"
_VERDICT_ENDS = r"(?=$|[.,;!]| \(| (?:for|in|on|over|insteadof|everywhere|throughout|whe\w+|unless|except)\b)"

# Applied in order. Before lower-casing: only their capitals tell Python's types from English words and built-ins.
_CASED = (
    (r"\]\([^)]*\)|https?://\S+", " "),
    (r"\b(?<!typing\.)(List|Dict|Tuple|Set)(?=[\[`])", r"typing.\1"),
    (
        r"(?:, |/|\b(?:or|and|of|over|not|than) )(?=(?:List|Dict|Tuple)\b)|\b(?:import|use|no) (?=List\b)",
        r"\g<0>typing.",
    ),
    (r"(?<=[\w,] )(Optional|Union)\b(?! [a-z]{4,}(?<!from)(?<!instead))|(?<=/)Union", r"~\g<0>"),
    (r"`Any`(?!.*Type[Ss]cript)", "typing.Any"),
)
_REWRITES = (
    # Marks and numbers.
    (rf"[`\"'“‘]({_KEYWORDS})[`\"'”]", r"~\1"),
    (r"[`\"“”]|(?<!\w)'|'(?!\w)", ""),
    (r"\*\*|(?<!\w)__(?=\w+ )|\b_(?=[a-z]+_(?: |$))|^\W*(?:✅|✔️?|do:)|^\W*\[[ x]\]|^[-*•] ", ""),
    (r"(?<!\S)\*(\w[^*]{0,30})\*", r"\1"),
    (r"^\s+", ""),
    (rf"\b({'|'.join(sorted(_NUMBERS, key=len, reverse=True))})\b", lambda number: str(_NUMBERS[number[0]])),
    (r"\b(use|no|avoid|using) (—|\.\.\.)(?= |$)", r"\1 ~\2"),
    (r"~\.\.\.", "ellipses"),
    (r" \(((?:in|for|when|only (?:in|for)) [^()]{1,60})\)", r" \1"),
    (r"\bsoft tabs", "space indents"),
    (r"\bspaces \((\d)\)|\bspaces, (\d) (?=wide|per)", r"\1\2 spaces "),
    # Ways to ask, and to say "not".
    (r"\b(?:can|could|would|will) you(?: please)? ([^?]{1,200})\?*", r"\1."),
    (r"^\W*[❌🚫⛔]\s*(?!(?:no|never|do not|don't|avoid)\b)", "never "),
    (r"^\W*[❌🚫⛔]\s*", ""),
    (r"\b(?:(?:do|does|did|must|should|would)(?: not|n'?t)|shall not|cannot|can'?t|won'?t)\b:?", "not"),
    (r"\bi(?:'d| would)? (?:rather|prefer|appreciate)(?: it)?(?: if| that)?(?: you| we)? (?=not\b|never\b)", ""),
    (r"(^|[.;] |\b(?:please|you|we|i) )(never|not), (?:ever,?|[^,.;]{1,30},) ", r"\1\2 "),
    (r"\b(?:under no circumstances?|at no point)(?: should you)?", "never"),
    (r"\bnot (?:mind|care about|worry about|bother (?:avoiding|removing))|\bno problem with", "allow"),
    (r"\b(?:not|never) (?:have|need) to|\bno need (?:to|for)|\bnot be afraid (?:of|to)", "may"),
    (r"\b(?:no longer|no more(?! than)|stay away from|steer clear of|get rid of|leave (?:out|off)|refrain from"
     r"|quit(?: it with)?|^enough(?: with| of)?|cut out|(?:sick|tired) of|fed up with|done with|not stand|do without"
     r"|not a (?:big )?fan of|lay off|knock it off with|abstain from|do away with|(?:be |stay )?free (?:of|from))\b",
     "avoid"),
    (r"\b(?:keep|make) ([^,;.]{1,30}?) ((?:em[- ])?\w+)-free\b", r"no \2 in \1"),
    (rf"\b(?:keep|leave) {_THING} out(?:( )of\b|(?=$|[.,;!]))", lambda m: f"avoid {m[1]}{' in' if m[2] else ''}"),
    (rf"\b(?:only (?:use|add|include) {_THING}|use {_THING} only) (?:if|when|as) (?=[^,;.]*(?:\bask|request"
     r"|last resort|ly necessary))", r"avoid \1\2 unless "),
    (r"\b(?:only use ~?let|use ~?let only) (?:if|when|for)\b", "prefer const unless"),
    # Ways to say "instead".
    (r"\b(?:instead of|rather than|in place of|as opposed to|in preference to)\b", "insteadof"),
    (r",? in favou?r of\b", "; use"),
    (r"^([^\s>]+(?: [^\s>]+)?) > (?=[a-z~])", r"prefer \1 over "),
    (r"\b(?<!not )(?<!never )(?:replace|swap|convert|rewrite|(?:switch|move"
    r"|migrate)(?:e?d)? from) (.{1,60}?) (?:with|for|to|by|as) "
     r"([^,;]{1,60}?)(?=[,;]|\.?$|\. )", r"use \2 insteadof \1"),
    (r"\b(prefer(?:s|red)? [^,;]{1,50}?) to (?!(?:be|keep|make|improve|avoid|ensure|reduce|help|define|prevent"
     r"|enable|format|build|handle|describe|declare|catch)\b)", r"\1 over "),
    (r"\b(?:(?:is|are) (?:\w+ly )?(?:preferred|preferable|better)|preferred) (?:over|to|than)\b", "over"),
    # A verdict that follows its subject.
    (r"^(?:any )?([^.?]{1,40}?)(?: anywhere)?\? (?=(?:remove|cut|kill|delete|find|rewrite|replace|fix)\b)", r"no \1. "),
    (r"^(avoid|never|no|not|forbidden|banned|prohibited):", "never"),
    (rf"{_LABEL} (?:(?:never|not) (?:use|allowed)|no|never|none|off|omit|avoid|forbidden|banned|prohibited|false"
     rf"|disabled)(?: them| it)?{_VERDICT_ENDS}", r"no \1"),
    (rf"{_LABEL} (?:(?:always )?(?:use|prefer|add|include|required)(?: them| it)?|yes|always|mandatory|on|true|enabled"
     rf"|preferred){_VERDICT_ENDS}", r"use \1"),
    (r"^([^:,.]{1,30}): ((?:[\w-]+ ){0,2}(?:for|on) (?:all|every) )", r"use \1: \2"),
    (rf"{_THING} (?:not|(?:should|must) never) be (?:left )?(nested|chained|empty|mutable|relative)\b", r" no \2 \1"),
    (r"\b(imports|exports|equality(?: checks)?|return types) (?:should|must) (?:always )?be (absolute|named|strict)\b",
     r"use \2 \1"),
    (r"\b(?:quotes?(?: style)?|strings): (single|double)\b(?![- ]quot)", r"use \1 quotes"),
    (rf"^(exports|imports|voice): {_KINDS}\b(?! \1)", r"use \2 \1"),
    (r"\bsemi: ?(true|false)", lambda m: "use semicolons" if m[1] == "true" else "no semicolons"),
    (r"\bsingle ?quotes?: ?(true|false)", lambda m: f"use {'single' if m[1] == 'true' else 'double'} quotes"),
    # Words that the sentence leaves to be understood.
    (rf"\b{_KINDS}-?,? (over|insteadof|not|or|and) {_KINDS},?[- ](quot\w+|dash\w*|exports?|imports?|voice|spelling"
     r"|english|case)", r"\1 \4 \2 \3 \4"),
    (rf"(?<!~)\btypes?,? {_VERSUS} (?=interface)", r"~type \1 "),
    (rf"\b(interfaces?),? {_VERSUS} types?\b", r"\1 \2 ~type"),
    (r"(?<!~)\btypes? (?=(?:only )?for (?:union|intersection|everything))", "~type "),
    (rf"\b(?<!\d )(?<!\d-)spaces,? {_VERSUS} tabs", "no tabs"),
    (r"(?<!~)\bany(?=,| -|\.(?: |$)|;|!|\))", "~any"),
    (rf"\bconst,? {_VERSUS} let\b", r"const \1 ~let"),
    (rf"(?<!~)\blet,? {_VERSUS} const\b", r"~let \1 const"),
    (rf"(?<!~)\brequire,? {_VERSUS} import", r"~require \1 import"),
)  # fmt: skip

_SOFTENERS = (
    r"^checks (for|that) "
    r"|\b(sparing|judicious|thoughtful|overus|over-us|overdo|excessive|extensive|(too|so) (many|much|often)|moderat"
    r"|(?<!to )(?<!and )(?<!for )(minimi[sz]e|minimal|reduce|fewer)|occasional|rarely|abus|caution|careful|consider\b"
    r"|either\b(?!$)|whether|only (when|if|where|for|in|to)\b|(as|if|when|where) (needed|appropriate|necessary"
    r"|applicable)"
    r"|limit (the )?(use|usage)|more than (1|one)\b|multiple exc|sometimes|not always|go easy|maybe|used to\b"
    r"|not (all|every)\b|some people|never said|^(please )?(not|never) (replace|swap|convert|change)|alone$|preserve"
    r"|keep existing)"
)
_CLAUSE_VERB = r"(?:use|prefer|favou?r|always|never|avoid|omit|no|keep|write|put|add|follow|just|only use|leave|stop)\b"
_SENTENCE_BREAK = r"(?<!e\.g)(?<!i\.e)(?<!\bvs)(?<!\.\.)(?<!~)[.!?]+(?:\s+|$)"
_CLAUSE_BREAK = (
    r"(?<!~);\s|\s[-–—→]+\s|(?<=\w)—(?=\w)|\s\((?!\))|(?<=[\w.])\)(?=[\s.,;:]|$)|,? but (?!not\b)|,? because |, so "
    rf"|(?:,|,? and) (?={_CLAUSE_VERB})|,? and (?=not \w+ )|, (?=(?:please )?not (?:use|add|do|write)\b|please )"
)
_SETTING = r"((?:in|for|on|when|whenever|while|if|inside|within|during) [^,:]{1,60})[,:] (?!(?:\S+,? )?(?:and|or) )"
_EXCEPTION = (
    r"\b(?:unless|(?<!bare )(?<!empty )(?<!naked )(?<!blanket )(?<!broad )(?<!not use )except (?=(?:in|for|when|where"
    r"|if|as|to|on)\b)|other than|apart from|exception:|outside(?: of)?|but not (?=in|for))"
)
_REFUSAL = (
    r"(?:(?:please|so|just) )*(?:stop|not|never|(?:not|never|avoid|stop|remove|cut|drop|skip|omit|kill|lose)"
    r"(?: ever)?(?: (?:use|using|add|adding|do|doing|write))? (?:them|it|that|those|these))"
    r"(?: (?:please|again|ever|entirely|all|completely|altogether))*"
)
_CASED_SIEVE, _SIEVE = (Sieve(pattern for pattern, _ in table) for table in (_CASED, _REWRITES))


class Clause(NamedTuple):
    text: str
    exception: str = ""
    setting: str = ""  # what opens the sentence, as in "In tests, ..."
    is_refused: bool = False  # the next clause says "do not use them"

    @property
    def is_softened(self) -> bool:
        return has(_SOFTENERS, self.text)


def normalise(text: str) -> str:
    """Lower case, without code marks, and with each way of saying "not" or "instead" reduced to one."""
    text = unicodedata.normalize("NFKC", text.encode(errors="ignore").decode()).replace("’", "'")
    for number in _CASED_SIEVE.candidates(text):
        text = compiled(_CASED[number][0]).sub(_CASED[number][1], text)
    text = " ".join(text.lower().split())
    waiting = _SIEVE.candidates(text)
    while waiting:
        pattern, replacement = _REWRITES[number := waiting.pop(0)]
        if (rewritten := compiled(pattern).sub(replacement, text)) != text:
            text = " ".join(rewritten.split())
            waiting = [later for later in _SIEVE.candidates(text) if later > number]
    return text


def clauses(normalised: str) -> list[Clause]:
    found: list[Clause] = []
    if normalised.endswith("?"):  # a question asks for nothing
        normalised = normalised[: max(normalised.rfind(". "), normalised.rfind("! ")) + 1]
    for sentence in compiled(_SENTENCE_BREAK).split(normalised):
        opening = re.match(_SETTING, sentence)
        for piece in compiled(_CLAUSE_BREAK).split(sentence[opening.end() if opening else 0 :]):
            text, *exception = compiled(_EXCEPTION).split(piece, maxsplit=1)
            if not (text := text.strip(" ,")):
                continue
            if found and compiled(_REFUSAL).fullmatch(text):
                found[-1] = found[-1]._replace(is_refused=True)
            else:
                found.append(Clause(text, "".join(exception), opening[1] if opening else ""))
    return found
