"""Cut a normalised rule into clauses, each with its setting and its exceptions."""

import re
from typing import NamedTuple

from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.sentences import is_question, sentences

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
_CLAUSE_BREAK = (
    r"(?<!~);\s|\s[-–—→]+\s|(?<=\w)—(?=\w)|\s\((?!\))|(?<=[\w.])\)(?=[\s.,;:]|$)"
    r"|,? but (?!not\b)|,? because |, so |, otherwise "
    rf"|(?:,|,? and) (?={_CLAUSE_VERB})|,? and (?=not \w+ )|, (?=(?:please )?not (?:use|add|do|write)\b|please )"
)
_SETTING = r"((?:in|for|on|when|whenever|while|if|inside|within|during) [^,:]{1,60})[,:] (?!(?:\S+,? )?(?:and|or) )"
_PYTHON_EXCEPT = (
    r"(?<!bare )(?<!empty )(?<!naked )(?<!blanket )(?<!broad )(?<!generic )(?<!plain )"
    r"(?<!silent )(?<!use )(?<!\bin )(?<!try[-/])"
    r"except(?= \S)(?! (?:exception|baseexception|pass|blocks?|clauses?|handlers?|statements?|without|that|and|or)\b)"
)
_EXCEPTION = rf"\b(?:unless|{_PYTHON_EXCEPT}|other than|apart from|exceptions?:|outside(?: of)?|but not (?=in|for))"
_ALLOWED = r"(?:still |always |totally )?(?:ok|okay|fine|allowed|exempt|excepted|acceptable|an exception)\b"
# After a wish, these grant an exception: "scripts/ is ok", "tests can be longer", "fine in tests".
_ALLOWANCE = (
    rf"(?!no |not |never )(?:(.+?) (?:(?:is|are) )?{_ALLOWED}|(?!you )(.+?) (?:can|may) \w.*|(?:it's )?{_ALLOWED})"
    r"( (?:in|for|when|if) .*)?"
)
_REFUSAL = (
    r"(?:(?:please|so|just) )*(?:stop|not|never|(?:not|never|avoid|stop|remove|cut|drop|skip|omit|kill|lose)"
    r"(?: ever)?(?: (?:use|using|add|adding|do|doing|write))? (?:them|it|that|those|these))"
    r"(?: (?:please|again|ever|entirely|all|completely|altogether))*"
)


class Clause(NamedTuple):
    text: str
    setting: str = ""  # what opens the sentence, as in "In tests, ..."
    exception: str = ""
    allowances: tuple[str, ...] = ()  # what later clauses permit
    is_refused: bool = False  # the next clause says "do not use them"

    @property
    def is_softened(self) -> bool:
        return has(_SOFTENERS, self.text)


def _pieces(sentence: str) -> list[str]:
    pieces = []
    for piece in compiled(_CLAUSE_BREAK).split(sentence):
        start, _, last = piece.rpartition(", ")
        pieces += [start, last] if has(r"\b(no|not|never|avoid)\b|\d", start) and _allowance(last) else [piece]
    return pieces


def _allowance(piece: str) -> str:
    found = compiled(_ALLOWANCE).fullmatch(piece.strip())
    return (found[3] or found[1] or found[2] or "") if found else ""


def clauses(normalised: str) -> list[Clause]:
    found: list[Clause] = []
    for sentence in sentences(normalised):
        if is_question(sentence):  # it asks for nothing
            continue
        opening, first = re.match(_SETTING, sentence), len(found)
        for piece in _pieces(re.sub(r"(?<![~.])[.!]+$", "", sentence[opening.end() if opening else 0 :])):
            text, *excepted = compiled(_EXCEPTION).split(piece, maxsplit=1)
            text = text.strip(" ,")
            if found and compiled(_REFUSAL).fullmatch(text):
                found[-1] = found[-1]._replace(is_refused=True)
            elif found and not excepted and (allowed := _allowance(text)):
                found = [clause._replace(allowances=(*clause.allowances, allowed)) for clause in found]
            elif text:
                found.append(Clause(text, opening[1] if opening else ""))
            for index in range(first if first < len(found) else 0, len(found)) if excepted else ():
                found[index] = found[index]._replace(exception=f"{found[index].exception}; {excepted[0]}")
    return found
