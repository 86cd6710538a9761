"""Cut a normalised rule into clauses, each with its setting and its exceptions."""

import re
from typing import NamedTuple

from attune_mcp.english.lexicon import CONDITIONS, PREPOSITIONS, any_of
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.provisos import Proviso, proviso_in
from attune_mcp.english.sentences import is_question, sentences

_SOFTENERS = (
    r"^(please )?not (just|only|merely) |\b(eventually|says? to|plan(ning)? to)\b|^checks (for|that) |^default: "
    r"|^only the "
    r"|\b(sparing|judicious|thoughtful|overus|over-us|overdo|excessive|extensive|(too|so) (many|much|often)|moderat"
    r"|(?<!to )(?<!and )(?<!for )(minimi[sz]e|minimal|reduce|fewer)|occasional|rarely|abus|caution|careful|consider\b"
    r"|either\b(?!$|,)|whether|only (when|if|where|for|in|to)\b|(as|if|when|where) (needed|required|appropriate"
    r"|necessary|applicable)"
    r"|limit (the )?(use|usage)|more than (1|one)\b|multiple exc|sometimes|not always|go easy|maybe|used to\b"
    r"|not (all|every)\b|some people|never said|^(please )?(not|never) (replace|swap|convert|change)|alone$|preserve"
    r"|loosely|everywhere else|(?<!or )(?<!and )elsewhere|\bnew (projects?|repos?)\b"
    r"|keep existing|usually not|not usually|or else\b|as (a )?fallback)"
)
_CLAUSE_VERB = (
    r"(?:use|prefer|favou?r|always|never(?= \w+ \S+ \S|$| use)|avoid|omit|no|keep|write|put|add|follow|just|only use"
    r"|leave|stop|pass|say|wrap|save|reserve)\b"
)
_REMEDY = (
    r"(?:make|change|fix|pin|tell|ask|name|list|split|create|open|catch|extract|pick|take|give|raise|return|log|move)"
    r" (?:the|an?|it|them|me|another|your)\b"
)
_SPEAKER = r"(?:it|they|that|this|i|we|you|nobody|people|there)"
_A_REMARK = (
    r"(?:(?:in|on) my \w+ it|(?:as )?(?:my|our|the) \w+(?: \w+)? (?:is|are|isn't|aren't)|(?:my|our) \w+ \w+s(?= \w))\b"
)
_WHAT_IS_WANTED = r"(?:(?!or |and )[\w-]+ ){1,2}(?:only\b(?! \w)|please$|if you )"  # "no npm, pnpm only"
_CLAUSE_BREAK = (
    r"(?<!~);\s|\s[-–—→]+\s|(?<=\w)—(?=\w)|\s\((?!\))|(?<=[\w.])\)(?=[\s.,;:]|$)"
    r"|,? but (?!not\b)|,? (?:al)?though |,? (?=because |since (?!\d)|so that )|,? so (?=\w+ )|, otherwise |, "
    r"(?=either )|, (?=to (?:match|keep|avoid|make|stay|save|be) )|, (?=only \S+,? )"
    rf"|,? (?=as {_SPEAKER} )|, (?=as in )|, (?=which |or {_SPEAKER} |{_SPEAKER}(?:'\w+)? )"
    rf"|, (?={_A_REMARK}|{_WHAT_IS_WANTED})"
    rf"|, (?={_REMEDY}|the \w+ \w+s (?:it|them)\b)"
    rf"|(?:,|,? and) (?={_CLAUSE_VERB})|,? and (?=not \w+ )|, (?=(?:please )?not (?:use|add|do|write|run)\b|please )"
)
_SETTING = (
    r"((?:in|for|on|when|whenever|while|if|where(?= no | the | an? )|inside|within|during|after|before|once)"
    r" [^,:]{1,150}?)(?:[,:]| (?=(?:not|never|always|use|i|we) )) ?(?<= )(?!(?:\S+,? )?(?:and|or) )"
)
_FOR_SOME_CASES = r"^(if|when|whenever) (?!possible)|^otherwise\b|\b(if|when) (?!possible)[^;]{1,150}[,;] otherwise\b"
_PYTHON_EXCEPT = (
    r"(?<!bare )(?<!empty )(?<!naked )(?<!blanket )(?<!broad )(?<!generic )(?<!plain )"
    r"(?<!silent )(?<!use )(?<!\bin )(?<!try[-/])"
    r"except(?= \S)(?! (?:exception|baseexception|pass|blocks?|clauses?|handlers?|statements?|without|that|and|or)\b)"
)
_EXCEPTION = (
    rf"\b(?:unless|{_PYTHON_EXCEPT}|other than|apart from|aside from|save for|outside(?: of)?"
    r"|(?:the )?(?:only |one |sole )?exceptions?:|with the exception of"
    r"|but not (?=in|for)|(?<=anywhere )but(?= in)|(?<=, )bar"
    r"|not count(?:ing)?(?= )|excluding|^exclude(?= )"
    r"|without (?=re-?rais|rais|an? (?:\w+ )?comment))"
)
_REASON = (
    r"(?:because|since|so that|which|as|or|to (?:match|keep|avoid|make|stay|save|be)) |(?:it|they|that|this|there"
    r"|nobody|people|those)(?:'\w+)? (?!should|must)"
    r"|i(?:'m|'ve| am| have| find| get| read| was| can| must| need to| not (?:read|know|see))\b"
)
_ONLY_SAYS_WHY = r"^(because|since|so that) (?!.*\b(fine|ok|okay|allowed)\b)|^it('s| is) not (needed|necessary)$"
_A_CASE = r"^(when|if) (?!.*\b(writ|cod|commit|doubt|unsure|uncertain))"
_AN_EXAMPLE = r"^(?:examples?:|e\.g\.|for (?:example|instance)\b|(?:good|bad|wrong|right|correct|incorrect):)"
_ASIDE_IN_A_LIST = r" \([^()]{1,100}\)(?=, | or )"
_ASIDE_IN_A_PHRASE = rf" \(([^()]{{1,100}})\)( {any_of(PREPOSITIONS | CONDITIONS)} [^,;:()—]*\w)"
_A_WAY_OUT = (
    r"^(?:if|when) (?:you |it's |it is )?(?:\w+ly )?(?:must|not|have to|need to|unavoidable|necessary)\b[^,]*,"
    r" .*\b(?:comment|document|explain|justify|why)\b|last resort"
    r"|^(?:if|when) (?:you (?:\w+ly )?(?:must|have to|need)(?: \w+)? one|one is (?:unavoidable|needed|necessary))\b"
    r"|^(?:only )?(?:add|use|write|include|leave) (?:one|them|a body) (?:only )?(?:when|if|where|for)\b"
    r"|^only (?:explain|comment|document|annotate)\b"
    r"|^this (?:rule )?(?:only applies|applies only|is (?:only )?for)\b|^for [\w ]+, switch\b"
    r"|^(?:if|when) [^,]*\b(?:not (?:available|installed)|unavailable|missing)\b.*\b(?:back to|use)\b"
)
# "One component per file (or small related ones)", but not "(or the build will fail)".
_ANOTHER_OPTION = rf"^or (?!{_SPEAKER}\b|the |.*\b(will|would|breaks?|fails?)\b)\S+ \S+ "
# After "but": "use absolute imports, but relative ones in tests".
_FOR_OTHER_CASES = (
    r"(?!no |not |never |avoid )(?:(?:do |always )?(?:use|prefer) )?(.+?) ((?:in|for|on|when|if|where) .+)"
)
OPENS_WITH_A_BAN = r"^(no|not|never|avoid) "
_END_OF_A_CALL = "\x00"  # stands for the bracket in `type(x)`, which ends no clause
_REFUSAL = (
    r"(?:(?:please|so|just) )*(?:stop|not|never|(?:not|never|avoid|stop|remove|cut|drop|skip|omit|kill|lose|delete)"
    r"(?: ever)?(?: (?:use|using|add|adding|do|doing|write))? (?:them|it|that|those|these))"
    r"(?: (?:please|again|ever|entirely|all|completely|altogether))*"
)


class Clause(NamedTuple):
    text: str
    setting: str = ""  # what opens the sentence, as in "In tests, ..."
    exception: str = ""
    provisos: tuple[Proviso, ...] = ()  # what other clauses permit
    shows_a_ban: bool = False  # it is in brackets after one, so what it only names is an example
    is_refused: bool = False  # the next clause says "do not use them"

    @property
    def whole(self) -> str:
        return f"{self.setting} {self.text}".strip()

    @property
    def is_softened(self) -> bool:
        return has(_SOFTENERS, self.text)

    def with_provisos(self, *provisos: Proviso) -> "Clause":
        return self._replace(provisos=(*self.provisos, *provisos))

    def without(self, words: str) -> "Clause":
        return self._replace(text=self.text.replace(words, ""))


def _with_asides_last(sentence: str) -> str:
    """A list goes on after a bracket: "never use arrows (use ->), em dashes or curly quotes".

    A phrase after a bracket limits both sides of it: "no dashes (—) in comments"."""
    sentence = re.sub(r"^([\w ]+) (\([^()]{1,100}\)): (.*?)\.?$", r"\1: \3 \2", sentence)  # and a label's value
    sentence = compiled(_ASIDE_IN_A_PHRASE).sub(r"\2 (\1\2)", sentence)
    asides = compiled(_ASIDE_IN_A_LIST).findall(sentence) if has(r"\b(no|not|never|avoid)\b", sentence) else []
    return compiled(_ASIDE_IN_A_LIST).sub("", sentence).rstrip(".") + "".join(asides) if asides else sentence


def _pieces(sentence: str) -> list[str]:
    pieces = []
    masked = re.sub(r"(?<=[\w$])(\([^()]*)\)", rf"\1{_END_OF_A_CALL}", sentence)
    for piece in compiled(_CLAUSE_BREAK).split(masked):
        piece = piece.replace(_END_OF_A_CALL, ")")
        start, _, last = piece.rpartition(", ")
        pieces += [start, last] if start and proviso_in(last) and not proviso_in(start) else [piece]
    return pieces


def clauses(normalised: str) -> list[Clause]:
    found: list[Clause] = []
    provisos: list[Proviso] = []
    for sentence in sentences(normalised):
        if is_question(sentence) or (found and has(_AN_EXAMPLE, sentence)):  # these ask for nothing
            continue
        sentence = _with_asides_last(sentence)
        if found and has(_A_WAY_OUT, sentence):  # as in "if you must, say why"
            provisos.append(Proviso("", "if it must be"))
        opening, first = re.match(_SETTING, sentence), len(found)
        # After "When I say stop, stop.", a bare "No summary." is for that case too.
        goes_on = bool(found) and has(_A_CASE, found[0].setting) and sentence.startswith("no ")
        setting = opening[1] if opening else "if so" * (goes_on or has(_FOR_SOME_CASES, sentence))
        for piece in _pieces(re.sub(r"(?<![~.])[.!]+$", "", sentence[opening.end() if opening else 0 :])):
            text, *excepted = compiled(_EXCEPTION).split(piece, maxsplit=1)
            text = text.strip(" ,").removeprefix("and ").removeprefix("also ")
            proviso = proviso_in(f"{text} {setting}".strip())
            if found and compiled(_REFUSAL).fullmatch(text):
                found[-1] = found[-1]._replace(is_refused=True)
            elif found and has(_ANOTHER_OPTION, text) and not has(OPENS_WITH_A_BAN, found[-1].text):
                found[-1] = found[-1]._replace(exception=f"{found[-1].exception}; {text}")
            elif found and proviso and not has(_ONLY_SAYS_WHY, text):
                provisos.append(proviso)
            elif text and not (found and compiled(_REASON).match(text)):
                if f"but {text}" in sentence and (other := compiled(_FOR_OTHER_CASES).fullmatch(text)):
                    found[first:] = [clause.with_provisos(Proviso(*other.groups())) for clause in found[first:]]
                follows_a_ban = len(found) > first and has(OPENS_WITH_A_BAN, found[-1].text)
                label = re.match(r"[^:]{1,40}: (?=no )", found[first].text) if len(found) > first else None
                text = label[0] + text if label and text.startswith("no ") else text
                found.append(Clause(text, setting, shows_a_ban=follows_a_ban and f"({text}" in sentence))
            for index in range(first if first < len(found) else 0, len(found)) if excepted else ():
                found[index] = found[index]._replace(exception=f"{found[index].exception}; {excepted[0]}")
    if found[1:] and (leading := proviso_in(found[0].text)):
        found[1:] = [clause._replace(provisos=(leading,)) for clause in found[1:]]
    return [clause.with_provisos(*provisos) for clause in found]
