"""Rules on what to say: "never say X", "write A, not B", "don't open with X", "sign off with X"."""

import re
from collections.abc import Iterator
from itertools import pairwise, starmap

from msgspec.structs import replace

from attune_mcp.english.clauses import Clause
from attune_mcp.english.lexicon import BUZZWORDS, NEGATORS, any_of
from attune_mcp.english.literals import Literal, Run, runs_in
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import ANYWHERE, Places, files_meant
from attune_mcp.english.scenes import TEXTS
from attune_mcp.english.word_lists import AN_EMOJI, WORD_NOUNS
from attune_mcp.taste.readings import (
    IN_A_PHRASE,
    IN_MIXED_CASE,
    JUDGMENT,
    NEVER,
    PROSE,
    REQUIRED,
    SAY,
    SIGNATURE,
    Check,
)

# Where a phrase is meant, by the words before it. The first that fits holds.
_POSITIONS = {
    "link": r"\blinks?\b",
    "heading": r"\b(?:sections?|head(?:ing|er)s?)\b",
    "sentence start": (
        r"\b(?:start|begin|open)\w* (?:\w+ )?(?:sentence|bullet)|\bsentences? (?:\w+ ){0,2}(?:start|begin)|start of "
        r"(?:a )?sentence"
    ),
    "paragraph start": r"\b(?:start|begin|open)\w* (?:\w+ ){0,2}(?:paragraphs?|body|bodies)\b",
    "opening": (
        r"^(?!.*\b(?:closing|last|final) (?:paragraph|line|sentence)).*\b(?:open(?:s|ers?|ings?)?"
        r"|(?:start|begin)(?:s|n?ing)?(?! (?!.*\b(?:with|by|of)\b)\w+ \w+ \w)"  # not "start a dev server"
        r"|greet\w*|salutations?|preamble|preface|kick off|up front|lead)\b"
    ),
    "closing": (
        r"\b(?:end(?:s|ings?)?(?! (?:a )?lists?\b)|clos(?:e|es|ers?|ings?)|finish(?:ing)?|sign(?:ing|-?offs?)?"
        r"|wrap up|(?:last|final) "
        r"(?:paragraph|line|sentence))\b"
    ),
}

# The words before a phrase.
_NEGATOR = rf"\b(?:{any_of(NEGATORS)}|banned|forbidden|nothing)\b"
_SPEECH = (
    r"\b(?:says?|saying|write|writing|tell|telling|spell|call(?:ing)? (?:it|them|me|\w*s|anything|anyone)|describe"
    r"|address"
    r"|refer"
    rf"|{WORD_NOUNS})\b"
)
_BARE = r"(?: ever| more)?(?: us(?:e|ing)| is(?= a)| want to (?:see|hear|read))?(?: an?| any| the)?:? ?"
_POINTS_AT_IT = r"(?:\blike|such as|with(?: an?)?|:|called|titled) $"
_TURNS_AWAY = (
    r"\bthat (?:just|only)\b|\b(?:forget|without|insteadof|but|instead|then|every)\b|literal|, \w+ $"
    r"|: (?:write|say|use) $"
)
_CONTRAST = r",? ?\b(?:insteadof|over|not|never)(?: (?:say|write|use))? $"
_OFFER = (
    r"(?:^|[:,] |\band )(?:(?:always|please|just|we|i) )*"
    r"(?:(?:say|write|use|prefer|spell(?: it| out)?|it's|it is|they're|they are"
    r"|call (?:it|them|\w+s)|refer to(?: \w+ as)?) )?$"
    r"|\b(?:are|we have|are called) $"
)
_AN_ORDER = (
    r"(?:^begin|\bend|\bstart|\bwith|\bis|\bas|\boff|\bsign(?: \w+){1,2}|:)(?: (?:just|only|a simple|a plain))? $"
)
_WELCOME = r"\b(?:use|prefer|say|write|like|love|fine|ok|okay|allow\w*|may|can|keep|mind|only)\b"
_ABOUT_CODE = (
    r"\b(?:tests?|titles?|names?|variables?|functions?|branch\w*|subjects?|errors?|files?|folders?|prefix\w*|lines?"
    r"|trailers?|values)\b|^(?:if|when) |\bmay\b"
)
_OF_ANOTHER_TEXT = r"^(every|each) (?!e-?mail|message|letter|newsletter)"
_LONGEST_LEAD = 9
_LONGEST_EXAMPLE = 3  # in words; a longer one shows a pattern, and will never come again
_EMAIL = ("email",)

_FOR_ONE_THING = r"\b(?:never|not) (?:refer to|describe) [\w ]+ as $"  # the word has other uses, so it only warns

# The words after it.
_IN_ONE_SENSE = r"^ (?:to (?:refer|mean|describe|point)|as an? (?:verb|noun))\b"
_VERDICT = r" (?:is|are) (?:all )?(?:banned|forbidden|not allowed|off.limits|out)$"
_A_PLACE = r"as link|as an? (?:e-?mail )?(?:sign-?off|greeting|opener)|up front|(?:at|from|on) the (?:start|end)"
_SAYS_NO_MORE = (
    r"^(?: to \w+| \+ | plus |,? (?:and|or|then|followed by) (?!in )"
    rf"| (?:type|style|bit|bait|stuff|thing|openers?|construction|wherever|{_A_PLACE})\b).*"
)
_MAY_FOLLOW = (
    r"^$|^[,:]|^ (?:in|on|any\w*|wherever|ever|again|at all|please|too|for (?:me|the same reason)|etc|when (?:you|writ"
    r"|explain)|section|heading)"
)
_LIKEWISE = r"(?:\blike|such as) literal|literal\d+,? (?:etc|(?:or|and) (?:any|some|the like|similar|other|that|so on))"

# A rule against one of these means some of its uses, which only grammar can tell from the rest.
_RIGHT_IN_ITS_PLACE = "less who whom that which what why how amount affect effect since over th st".split()  # noqa: SIM905
# No text can do without these, so a bare ban is on one use: 'it is Fern & Kiln, never "and"'.
_JOINS_WORDS = frozenset({"and", "or", "the", "a", "an", "to", "of"})
_A_PHRASE = rf"[^\W\d_](?:[^\W\d_]|[ ',./;-])*|{AN_EMOJI}"
_A_PLACEHOLDER = r"\b[XYZ]\b| A\b.* B\b|^\.\.\.|\.\.\.(?! \w)"
_SEVERAL_SENTENCES = r"[a-z]{3}\. [A-Z]"
_A_NICKNAME = r"[a-z][A-Z]|^use | (\w+[^s]s|code)$"
_A_GREETING = r"(?i)^(?:hi|hello|hey|dear|best|thanks|regards|kind|cheers|many|warm\w*|sincerely|yours|all the best)\b"
_NAME_IN_A_GREETING = r",| ?[<\[{]| (?:first ?)?name\b| (?!Regards|Wishes|Thanks|You\b)[A-Z]\w*$"


def _phrases(literals: list[Literal], *, is_about_words: bool) -> list[str]:
    """With nothing to show that words are meant, quotation marks may hold a name from code, or a nickname."""
    marked = [each.text for each in literals if each.is_marked and (is_about_words or not each.is_code)]
    words = [text for text in marked if re.fullmatch(_A_PHRASE, text) and not has(_A_PLACEHOLDER, text)]
    words = [text.partition("/")[0] if " " in text else text for text in words if not has(_SEVERAL_SENTENCES, text)]
    return [text for text in words if is_about_words or not has(_A_NICKNAME, text)]


def _position(words: str) -> str:
    return next((name for name, pattern in _POSITIONS.items() if has(pattern, words)), "")


def _is_refused(run: Run) -> bool:
    """Whether the last negator before the phrases is about them. A list of buzzwords needs none."""
    is_buzz = len(run.literals) > 1 and any(each.text.lower() in BUZZWORDS for each in run.literals)
    is_only_listed = has(rf"^$|: $|{_NEGATOR}", run.before) and not has(_WELCOME, run.before + run.after)
    if has(_VERDICT, run.after) or (is_buzz and is_only_listed):
        return True
    *earlier, lead = compiled(_NEGATOR).split(run.before)
    if not earlier or run.before == "stop: " or len(lead.split()) > _LONGEST_LEAD or has(_TURNS_AWAY, lead):
        return False
    are_set_phrases = all(each.text.count(" ") < _LONGEST_EXAMPLE for each in run.literals)
    is_pointed_at = has(_POINTS_AT_IT, lead) and (are_set_phrases or not has(r"(like|as|:) $", lead))
    if lead == " be " and _position(run.before):  # "link text should never be"
        return True
    is_a_section = has(r"^ (add|include|write)( an?)? $", lead) and has(r"^ (section|heading)", run.after)
    return (
        bool(compiled(_BARE).fullmatch(lead) or _position(lead)) or is_a_section or has(_SPEECH, lead) or is_pointed_at
    )


def _signature(run: Run, later: list[Run]) -> str:
    """The name in "Thanks, Dana", or in "'Thanks,' and then 'Dana'"."""
    words = [run.literals[0].text.partition(", ")[2], *(each.literals[0].text for each in later[:1])]
    is_followed = has(r"^,? (?:and |then |followed by )+literal\d+(?: on |$)", run.after)
    return next((name for name in words[: 1 + is_followed] if re.fullmatch(r"(?!Name)[A-Z][a-z]+", name)), "")


def _required(run: Run, later: list[Run], position: str) -> Iterator[Check]:
    """A greeting or a sign-off, and the name under it."""
    if position == "closing" and (
        alone := re.fullmatch(r"[-–—] ?([A-Za-z]+)", run.literals[0].text if run.literals else "")
    ):
        yield Check(SAY, REQUIRED, (PROSE,), alone[1].lower(), fix=alone[1], at=SIGNATURE, only_in=_EMAIL)
    phrases = [compiled(_NAME_IN_A_GREETING).split(each.text)[0] for each in run.literals]
    are_words = phrases and all(re.fullmatch(_A_PHRASE, each) and " -" not in each for each in phrases)
    if (
        are_words
        and has(_AN_ORDER, run.before)
        and (has(r"\b(?:greet|sign)", run.before) or has(_A_GREETING, phrases[0]))
    ):
        check = Check(
            SAY, REQUIRED, (PROSE,), " or ".join(phrases).lower(), fix=phrases[0], at=position, only_in=_EMAIL
        )
        yield check
        if position == "closing" and (name := _signature(run, later)):
            yield replace(check, value=name.lower(), fix=name, at=SIGNATURE)


def _banned(run: Run, offered: Run | None, position: str, *, is_about_words: bool) -> Iterator[Check]:
    """A phrase has a fix if one was offered for each, or one that can stand for any of them."""
    phrases = _phrases(run.literals, is_about_words=is_about_words)
    fixes = _phrases(offered.literals, is_about_words=True) if offered else []
    are_alike = BUZZWORDS.issuperset(phrases) or all(each.endswith("s") for each in (*phrases, *fixes))
    are_opposites = {"whitelist", "blacklist"} <= set(phrases)
    if len(fixes) == 1 and (position or are_alike) and not are_opposites:
        fixes *= len(phrases)
    for number, phrase in enumerate(phrases):
        if phrase.lower() in _RIGHT_IN_ITS_PLACE:
            continue
        is_a_remark = phrase.count(" ") < 2 and any(each.is_exclaimed for each in run.literals)
        fix = fixes[number] if len(fixes) == len(phrases) else None
        at = position or "sentence start" * is_a_remark
        may_be_misspelt = has(r"^[A-Z][a-z]+$", phrase) and not (fix or at)
        excepting = (IN_MIXED_CASE,) * may_be_misspelt + (IN_A_PHRASE,) * (is_a_remark and " " not in phrase)
        yield Check(SAY, NEVER, (), phrase.lower(), excepting=excepting, fix=fix, at=at)


def _offered_next(later: list[Run]) -> Run | None:
    """What the next clause offers, as in "never say A; say B"."""
    offers = (run for run in later[:1] if has(r"^(?:just )?(?:say|write|use) $", run.before))
    return next((run for run in offers if run.after in ("", " instead")), None)


def _in_run(run: Run, previous: Run | None, later: list[Run], carried: str, *, is_writing: bool) -> Iterator[Check]:
    """`carried` is the position that the clause before spoke of, as in "open with A. Never B"."""
    is_a_place = has(rf"^ (?:section|heading|{_A_PLACE})", run.after)
    position = _position(run.before + run.after if is_a_place else run.before) or carried
    rival = previous if previous and compiled(_CONTRAST).fullmatch(run.before[previous.span[1] :]) else None
    lead, tail = rival.before if rival else run.before, compiled(_SAYS_NO_MORE).sub("", run.after)
    if not has(f"{_MAY_FOLLOW}|{_VERDICT}", tail) or (has(_ABOUT_CODE, lead) and position != "heading"):
        return
    if _JOINS_WORDS.issuperset(each.text for each in run.literals) and not (position or has(_SPEECH, lead)):
        return
    may_be_a_tool = len(run.literals) == 1 and run.literals[0].is_code and run.literals[0].text not in BUZZWORDS
    is_about_words = (is_writing and not may_be_a_tool) or bool(position) or has(_SPEECH, lead)
    if rival and not has(_NEGATOR, lead.rpartition("literal")[2]):
        if has(_OFFER, lead) or position:
            yield from _banned(run, rival, position, is_about_words=is_about_words)
    elif _is_refused(run):
        yield from _banned(run, None if rival else _offered_next(later), position, is_about_words=is_about_words)
    elif position in ("opening", "closing") and not has(f"{_NEGATOR}|{_OF_ANOTHER_TEXT}", run.before):
        yield from _required(run, later, position)


def is_open_ended(clause: Clause) -> bool:
    """Whether its phrases are only examples of what it bans."""
    describes_them = has(r"^no \w+ \w+: literal", clause.text) and not has(WORD_NOUNS, clause.text)
    return describes_them or has(_LIKEWISE, clause.text)


def _is_for_some_cases(clause: Clause, earlier: list[Clause], runs: list[Run], places: Places) -> bool:
    """An earlier clause may have named the cases, as in "buttons say what they do, so no X"."""
    spots = [f"{clause.setting} {clause.text}", *(f"in {each.text.partition(' ')[0]}" for each in earlier)]
    tails = [compiled(_SAYS_NO_MORE).sub("", run.after) for run in runs]
    is_narrow = any(map(places.is_narrow, spots)) or has(r"\bdocstrings?\b", " ".join(spots))
    only_ends_the_last = earlier and clause.text.startswith("not literal")  # "use A for this. Not B"
    tails += [each.text for each in earlier[-1:] if only_ends_the_last and "for" in each.text.split()]
    is_narrow = is_narrow or files_meant(spots[0].strip()) == "tests"
    return clause.is_softened or is_narrow or any(map(places.narrowing, [clause.setting, *tails]))


def _is_an_example_pair(wanted: Run, unwanted: Run) -> bool:
    """Two long phrases, or two versions of one title: "Add feature", not "Added feature"."""
    phrases = [each.text for run in (wanted, unwanted) for each in run.literals]
    stems = [{word[:3].lower() for word in each.split()} for each in phrases]
    are_versions = all(has(r"^[A-Z]\S* \S", each) for each in phrases) and stems[0] & stems[-1]
    return bool(are_versions) or all(each.count(" ") > 1 for each in phrases)


def _only_illustrates(runs: list[Run], *, follows_a_rule: bool) -> bool:
    """After a rule, phrases that are set against each other may be its examples."""
    pairs = [
        (one, other) for one, other in pairwise(runs) if compiled(_CONTRAST).fullmatch(other.before[one.span[1] :])
    ]
    follows_a_rule = follows_a_rule or any(has(r"\w \w+: ", run.before) for run in runs[:1])
    return follows_a_rule and any(starmap(_is_an_example_pair, pairs))


def _as_a_ban(clause: Clause) -> Clause:
    """The next clause says "never use them", so what this one says of its phrases is only the reason."""
    listed = re.findall(r"literal\d+(?:(?:,? (?:or|and)|,) literal\d+)*", clause.text)
    return clause._replace(text=f"never say {listed[0]}") if len(listed) == 1 else clause


def phrase_checks(
    said: list[Clause], literals: list[Literal], texts: tuple[str, ...], places: Places, *, is_writing: bool
) -> Iterator[tuple[Clause, Check]]:
    """The clauses have stand-ins for the literals. `texts` are the kinds of text that the whole rule is for."""
    said = [_as_a_ban(clause) if clause.is_refused else clause for clause in said]
    runs = [*(list(runs_in(clause.text, literals)) for clause in said), []]
    for number, clause in enumerate(said):
        whole = clause.whole
        named = tuple(each for each in TEXTS if has(ANYWHERE, whole) or each in places.named(whole))
        if not (languages := named or texts) or _is_for_some_cases(clause, said[:number], runs[number], places):
            continue
        if _only_illustrates(runs[number], follows_a_rule=number > 0):
            continue
        carried = _position(said[number - 1].text) if number and has(r"^(?:never|not|no) literal", clause.text) else ""
        for index, (previous, run) in enumerate(zip([None, *runs[number]], runs[number], strict=False)):
            later = runs[number][index + 1 :] or runs[number + 1]
            for check in _in_run(run, previous, later, carried, is_writing=is_writing):
                own = (PROSE,) if check.at and PROSE in languages else languages
                is_one_sense = has(_FOR_ONE_THING, run.before) or has(_IN_ONE_SENSE, run.after)
                only_in, excepting = places.genres(whole) or check.only_in, check.excepting + (JUDGMENT,) * is_one_sense
                yield clause, replace(check, languages=own, only_in=only_in, excepting=excepting)
