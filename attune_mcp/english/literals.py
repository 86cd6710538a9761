"""What a rule quotes, or writes as code. With a stand-in for each, the rest reads like any sentence."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from attune_mcp.english.patterns import compiled, has

_MARKED = {
    "code": r"`([^`]{1,80})`",
    "quoted": r"\"([^\"]{1,80})\"|“([^”]{1,80})”|(?<!\w)['‘]((?:[^'’]|['’](?=\w)){1,80})['’](?!\w)",
    "code without marks": (
        r"(?<![\w./@-])([A-Za-z_]\w+(?:\.[A-Za-z_]\w{1,40})+|!important|(?:dbg|unimplemented|unreachable)!|@[a-z]+_\w+|interface\{\}"
        r"|\w+=(?:True|False)|[a-z]+[A-Z]\w+)(?![\w(/-])"
    ),
}
_ABBREVIATION = r"(?i)(?:\w\.\w|etc|vs|viz|cf)\."
_STAND_IN = r"literal(\d+)"
_BETWEEN = r"(?:,? (?:or|and|nor)|,| ?/)? ?(?:an? )?"
# As in "A, not B, and C, not D", where "A and C, not B and D" is one contrast.
_ANOTHER_PAIR = r"((?:not|instead of) [^;.]{1,60}?)(?:,? and|,) (?=literal\d+,? (?:not|instead of) literal)"
_RUN = rf"\bliteral\d+(?:{_BETWEEN}literal\d+)*\b"


class Literal(NamedTuple):
    text: str
    is_code: bool
    is_marked: bool = True
    is_exclaimed: bool = False  # "Sure!" is a whole remark, and not the word in "make sure"


class Run(NamedTuple):
    """Literals that are listed together, and the words of the clause around them."""

    literals: list[Literal]
    span: tuple[int, int]
    before: str
    after: str


def with_stand_ins(text: str) -> tuple[str, list[Literal]]:
    literals: list[Literal] = []

    def stand_in(found: re.Match[str]) -> str:
        words = next(filter(None, found.groups())).strip()
        is_quoted, name = not (found[1] or found[5]), f"literal{len(literals)}"
        bare = words if not is_quoted or re.fullmatch(_ABBREVIATION, words) else words.rstrip(",.!?:… ")
        literals.append(Literal(bare.replace("’", "'"), not is_quoted, not found[5], words.endswith("!")))
        # Some styles put the sentence's own comma or full stop inside the quotation marks.
        ends_sentence = is_quoted and words.endswith(".") and has(r"^ [A-Z]", found.string[found.end() :])
        return name + ("." if ends_sentence else "," if is_quoted and words.endswith(",") else "")

    plain = compiled("|".join(_MARKED.values())).sub(stand_in, text)
    plain = re.sub(r"(literal\d+),(?=[,.;)]|$)", r"\1", plain)
    plain = re.sub(r"(literal\d+) and not (?=literal)", r"\1, not ", plain)
    plain = compiled(_ANOTHER_PAIR).sub(r"\1; use ", plain)
    # A list in brackets gives examples of what stands before it.
    examples = rf" \((?:e\.g\.,? |like |such as )?({_RUN})(?:,? (?:etc\.?|\.\.\.|and so on|or similar))?\)"
    return compiled(examples).sub(r" like \1", plain), literals


def runs_in(clause: str, literals: list[Literal]) -> Iterator[Run]:
    for found in compiled(_RUN).finditer(clause):
        listed = [literals[number] for number in map(int, re.findall(_STAND_IN, found[0])) if number < len(literals)]
        yield Run(listed, found.span(), clause[: found.start()], clause[found.end() :])


def restored(words: str, literals: list[Literal]) -> str:
    return re.sub(_STAND_IN, lambda found: "".join(each.text.lower() for each in literals[int(found[1]) :][:1]), words)
