"""Rules on what to say: "never say X", "write A, not B", "don't open with X", "sign off with X"."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from attune_mcp.english.clauses import Clause
from attune_mcp.english.lexicon import BUZZWORDS, NEGATORS, any_of
from attune_mcp.english.literals import Literal, Run, runs_in
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import ANYWHERE, Places
from attune_mcp.english.word_lists import WORD_NOUNS
from attune_mcp.taste.readings import COMMENT, COMMIT, NEVER, PROSE, REQUIRED, SAY, Check

_NEGATOR = rf"\b(?:{any_of(NEGATORS)}|banned|forbidden|nothing)\b"
_SPEECH = rf"\b(?:say|says|saying|write|writing|tell|spell|call (?:it|them|me|us|\w+s|anything)|describe|refer|{WORD_NOUNS})\b"
_BARE = r"(?: ever| more)?(?: us(?:e|ing))?(?: an?| any| the)?:? ?"
_CONTRAST = r",? ?\b(?:insteadof|over|not|never)(?: (?:say|write|use))? $"
_OFFER = (
    r"(?:^|[:,] |\band )(?:(?:always|please|just|we|i) )*"
    r"(?:(?:say|write|use|prefer|spell(?: it| out)?|it's|it is|call (?:it|them|\w+s)|refer to \w+ as) )?$"
)
# Where a phrase is meant, by the words before it. The first that fits holds.
_POSITIONS = {
    "link": r"\blinks?\b",
    "heading": r"\b(?:sections?|head(?:ing|er)s?)\b",
    "sentence start": r"\b(?:start|begin|open)\w* (?:\w+ )?(?:sentences?|bullets?)\b|\bsentences? (?:\w+ ){0,2}(?:start|begin)",
    "paragraph start": r"\b(?:start|begin|open)\w* (?:\w+ )?paragraphs?\b",
    "opening": r"\b(?:open(?:s|ers?|ings?)?|start(?:s|ing)?|begin(?:s|ning)?|greet\w*|salutations?|preamble|lead)\b",
    "closing": r"\b(?:end(?:s|ings?)?|clos(?:e|es|ers?|ings?)|finish(?:ing)?|sign(?:ing)?(?: \w+)?[ -]?offs?|sign|wrap up)\b",
}
_IN_A_LETTER = r"\b(?:greet|salutation|sign)"
_ABOUT_CODE = r"\b(?:tests?|titles?|names?|variables?|functions?|branch\w*|subjects?|errors?|files?|folders?|prefix\w*|lines?|trailers?)\b"
_LIKEWISE = r"^,? (?:or|and) (?:any|some|the like|similar|other|its|variations?|friends|so on)|^,? etc"
_AFTER = r"^$|^[,:]|^ (?:or|and|in|on|to|any\w*|ever|again|at all|please|for me|etc|when (?:you|writ|explain)\w*|type|style|as link|section|heading)\b"
_VERDICT = r" (?:is|are) (?:all )?(?:banned|forbidden|not allowed|off.limits|out)$"
_WELCOME = r"\b(use|prefer|say|write|like|love|fine|ok|okay|allow\w*|may|can|keep|mind|only)\b"
_PLACEHOLDER = r"\b[XYZ]\b|[<\[{]|\d|\.\.\.|…"


def _phrases(literals: list[Literal], *, is_about_words: bool) -> list[str]:
    """With nothing to show that words are meant, quotation marks may hold a name from code, or a nickname."""
    marked = [each.text for each in literals if each.is_marked and (is_about_words or not each.is_code)]
    words = [
        text for text in marked if re.fullmatch(r"[^\W_](?:[^\W_]|[ ',./-])*", text) and not has(_PLACEHOLDER, text)
    ]
    return [text for text in words if is_about_words or not has(r"[a-z][A-Z]|^use | (\w+[^s]s|code)$", text)]


def _position(run: Run) -> str:
    words = run.before + (run.after if has(r"^ (section|heading|as link)", run.after) else "")
    return next((name for name, pattern in _POSITIONS.items() if has(pattern, words)), "")


def _is_refused(run: Run) -> bool:
    """Whether the last negator before the phrases is about them."""
    is_buzz = len(run.literals) > 1 and any(each.text.lower() in BUZZWORDS for each in run.literals)
    if has(_VERDICT, run.after) or (is_buzz and not has(_WELCOME, run.before + run.after)):
        return True
    *_, lead = parts = compiled(_NEGATOR).split(run.before)
    if (
        len(parts) < 2
        or len(lead.split()) > 9
        or has(r"\b(?:forget|without|insteadof|but|instead)\b|literal|, \w+ $", lead)
    ):
        return False
    return bool(
        compiled(_BARE).fullmatch(lead)
        or _position(run._replace(before=lead))
        or has(rf"{_SPEECH}|(?:\blike|such as|with(?: an?)?|:|called|titled) $", lead)
    )


def _required(run: Run, position: str) -> Iterator[Check]:
    """A greeting or a sign-off, without the name that goes with it."""
    phrases = [re.split(r",| ?[<\[{]| (?:first ?)?name\b| [A-Z]\w*$", each.text, flags=0)[0] for each in run.literals]
    phrases = [
        whole.text if has(r"(?i)^(kind|best|warm|many|thank) \w+$", whole.text) else cut
        for whole, cut in zip(run.literals, phrases, strict=True)
    ]
    is_order = has(r"(?:\bwith|\bis|\bas|\boff|:)(?: (?:just|only|a simple|a plain))? $", run.before)
    is_letter = has(_IN_A_LETTER, run.before) or has(
        r"(?i)^(hi|hello|hey|dear|best|thanks|regards|kind|cheers)\b", phrases[0]
    )
    if is_order and is_letter and all(re.fullmatch(r"[^\W\d][\w ']*", each) for each in phrases):
        value = " or ".join(phrases).lower()
        yield Check(SAY, REQUIRED, (PROSE,), value, fix=phrases[0], at=position, only_in=("email",))


def _banned(run: Run, offered: Run | None, position: str, *, is_about_words: bool) -> Iterator[Check]:
    phrases = _phrases(run.literals, is_about_words=is_about_words)
    wanted = _phrases(offered.literals, is_about_words=True) if offered else []
    fixes = wanted if len(wanted) == len(phrases) else wanted * len(phrases) if len(wanted) == 1 and position else []
    for number, phrase in enumerate(phrases):
        yield Check(SAY, NEVER, (), phrase.lower(), fix=fixes[number] if fixes else None, at=position)


def _offer_for(run: Run, runs: list[Run], following: Run | None) -> Run | None:
    """The phrases that are to be used in the place of these: just before "not", or in the next clause."""
    earlier = [each for each in runs if each.span[1] <= run.span[0]]
    if earlier and compiled(_CONTRAST).fullmatch(run.before[earlier[-1].span[1] :]):
        return earlier[-1]
    is_offer = (
        following and has(r"^(?:just )?(?:say|write|use) $", following.before) and following.after in ("", " instead")
    )
    return following if is_offer else None


def _in_clause(
    clause: Clause, runs: list[Run], following: Run | None, carried: str, *, is_writing: bool
) -> Iterator[Check]:
    for run in runs:
        offered, position = _offer_for(run, runs, following), _position(run) or carried
        is_contrast = offered is not None and offered is not following
        lead = offered.before if offered and is_contrast else run.before
        is_about_words = is_writing or bool(position) or has(_SPEECH, lead)
        if not has(f"{_AFTER}|{_VERDICT}", run.after) or (has(_ABOUT_CODE, lead) and position != "heading"):
            continue
        if is_contrast and not has(_NEGATOR, lead.rpartition("literal")[2] if "literal" in lead else lead):
            if has(_OFFER, lead) or position:
                yield from _banned(run, offered, position, is_about_words=is_about_words)
        elif _is_refused(run):
            yield from _banned(run, offered, position, is_about_words=is_about_words)
        elif position in ("opening", "closing") and not has(_NEGATOR, run.before):
            yield from _required(run, position)


def is_open_ended(clause: Clause) -> bool:
    """Whether its phrases are only examples of what it bans."""
    return has(r"(?:\blike|such as) literal", clause.text) or any(
        has(_LIKEWISE, after) for after in re.split(r"literal\d+", clause.text)[1:]
    )


def phrase_checks(
    said: list[Clause], literals: list[Literal], texts: tuple[str, ...], places: Places, *, is_writing: bool
) -> Iterator[tuple[Clause, Check]]:
    """The clauses have stand-ins for the literals. `texts` are the kinds of text that the whole rule is for."""
    runs, carried = [list(runs_in(clause.text, literals)) for clause in said], ""
    for number, clause in enumerate(said):
        following = next(iter(runs[number + 1]), None) if number + 1 < len(said) else None
        whole = f"{clause.setting} {clause.text}".strip()
        where = [
            compiled(r"^(?: to \w+|,? (?:and|or) (?!in )| type| as link).*").sub("", run.after) for run in runs[number]
        ]
        is_about_a_spot = any(places.is_narrow(f"in {each.text.partition(' ')[0]}") for each in said[:number])
        is_narrowed = is_about_a_spot or places.is_narrow(whole) or any(map(places.narrowing, [clause.setting, *where]))
        named = tuple(each for each in places.named(whole) if each in (PROSE, COMMIT, COMMENT))
        languages = (PROSE, COMMIT, COMMENT) if has(ANYWHERE, whole) else tuple(dict.fromkeys(named)) or texts
        is_continued = has(r"^(?:never|not|no) literal", clause.text)  # "Open with A, never B"
        checks = _in_clause(
            clause,
            runs[number],
            following,
            carried if is_continued else "",
            is_writing=is_writing or (is_continued and bool(carried)),
        )
        for check in () if is_narrowed or clause.is_softened or not languages else checks:
            own = (PROSE,) if check.at and PROSE in languages else languages
            yield clause, replace(check, languages=own, only_in=places.genres(whole) or check.only_in)
        carried = next((name for name, pattern in _POSITIONS.items() if has(pattern, clause.text)), "")
