"""What the headings above an imported line do to it. Under one that names a part of the work, nothing is armed."""

import re
from typing import NamedTuple

from attune_mcp.english import leads, lexicon
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import Places
from attune_mcp.english.rewrites import normalise
from attune_mcp.english.sentences import sentences

_NEGATIVE_LINE = r"(?:^|[:.;—-] )(?:never|not|avoid|no)\b|, (?:not|never) "
_PLACE_WORDS = frozenset().union(*lexicon.HEADING_PLACES.values())
_AND = r" and |[&,/+]"
_A_FILE = r"\w\.(?!js)[a-z]"
_A_CONDITION = r"^(when|if|for|in|inside|while|during)\b|^(on|with)( \S+){1,2}$|[`*]|\w/\w*/|\w/$"
_SAYS_WHAT_FOR = r"\b(for|when|if|only|these|this|appl(y|ies))\b"
_AN_OCCASION = r"^(when|while) (debugging|refactoring|planning)$|^for .+ (readers|audiences?)$"
# A part of the work goes by a plain name, such as "Seed data". A heading that talks or jokes only sorts its lines.
_TALK = {
    "a pronoun or a vague noun": r"^(?=(\S+ ){2}).*\b(i|me|my|we|you|stuff|things that|please|how|is an?)\b",
    "advice": r"^(be \w+|keep it \w+|get to the point|(write|sound) like an? \w+)$",
    "a nickname": r"\bthe (code|\S+ (list|stuff|bits?|rules|law|commandments))\b|^dear |^\w+ (things|bits)$",
}
_SAID_AT_LENGTH = {
    "components": "react components",
    "(plain|inclusive|accessible|clear|simple|figurative|gender-neutral|bias-free) language": "writing",
    "styl(es|ing)": "stylesheets and jsx",
    r"package manage(rs?|ment)( with \w+)?": "tooling",
    r"when (you )?((creat|writ|mak)(e|ing) (git )?commit(s| messages)|commit(ting)?)": "commits",
    r"(e-?mails?|replies) (to|for) (clients|customers)": "client emails",
    r"when (you )?(writ(e|ing) code|coding)": "code",
    r"(git |commit )?history": "commits",
    r"(at|on|in) the (shell|terminal|prompt|command line)|running things": "commands",
    r"(never )?(common )?(anti-?patterns|mistakes|pitfalls) to avoid": "anti-patterns",
}
_COMPLAINT, _NEGATION = "complaint", "negation"
# Under a heading that leaves open whether its lines are wishes or bans, the lines that show it by themselves.
_CLEAR_UNDER = {
    _COMPLAINT: r"^(\w+: )?(always|prefer|use(?! of)|keep|write|put|stop|skip)\b"
    r"|\b(no|not|never|insteadof|must|should)\b",
    _NEGATION: r"^(stop|skip)\b|\binsteadof\b",
}


class Frame(NamedTuple):
    is_understood: bool = True
    languages: tuple[str, ...] = ()
    hinted: tuple[str, ...] = ()  # the languages of a framework or a tool that it names, which limit only checks
    likely: tuple[str, ...] = ()  # those of the document's name, which settle only what is left open
    has_commits: bool = False  # they are one of several topics
    place: str = ""  # such as "in commits"
    genres: tuple[str, ...] = ()
    title: str = ""  # the nearest heading, which may be the subject that a line leaves out
    is_unsure: bool = False  # a heading may name a topic or a part of the work, for all that its words show
    lead: str = ""  # "never" bans what follows; "avoid" does so only for a bare name

    def completed(self, line: str) -> str | None:
        """A normalised line as it would be said alone, or None if it could be meant either way."""
        if not self.lead or has(_NEGATIVE_LINE, line):
            return line
        if self.lead in _CLEAR_UNDER:
            return line if has(_CLEAR_UNDER[self.lead], line) else None
        first = line.partition(" ")[0]
        is_order = first in lexicon.VERBS and not first.endswith("ing")
        offers_another = has(
            r"^(always|prefer)\b|\b(instead|insteadof|over|must|should|use)\b", line.removeprefix("use")
        )
        return None if offers_another or (is_order and self.lead != "never") else f"{self.lead} {line}"


def _kinds_listed_in(title: str, places: Places) -> str:
    """A heading such as "Writing (chat, docs, model cards)" is at least for chat and docs."""
    found = re.fullmatch(r"\W*(\w+) \(([\w ]+(?:, [\w ]+)+)\)", title)
    if not found or found[1] not in lexicon.HEADING_PLACES["in prose"] or has(r"\b(only|not|except)\b", found[2]):
        return ""
    return " and ".join(filter(places.genre_named, re.split(r", (?:and )?| and ", found[2])))


def _without_introduction(heading: str) -> str:
    """Before "Please stick to these", a sentence only introduces its writer, unless it says what the lines are for."""
    *earlier, last = sentences(heading) or [""]
    if not earlier or has(_SAYS_WHAT_FOR, " ".join(earlier).lower()):
        return heading
    is_a_lead = compiled(f"{leads.LIKING}|{leads.BANNING}").fullmatch(normalise(last).rstrip(".!:"))
    return last if is_a_lead else heading


def _title(heading: str, places: Places) -> str:
    """Without its number, and without an aside that limits nothing."""
    heading = _without_introduction(heading)

    def aside(found: re.Match[str]) -> str:
        words = found[1].lower()
        limits = has(r"[`/*]|^(only|for|in|not|except|when)\b|only$|legacy|old|bad|wrong", words)
        return found[0] if limits or places.mentioned(words) or places.genres_among(words)[0] else ""

    title = normalise(re.sub(r" \(([^)]*)\)", aside, heading).rstrip(":： "))
    title = _kinds_listed_in(title, places) or title
    title = re.sub(r"^[^\w~]*(?:\d[\d.]*\)? )?|[^\w)#+]+$", "", title)
    return next((plain for words, plain in _SAID_AT_LENGTH.items() if compiled(words).fullmatch(title)), title)


def _may_limit(title: str, places: Places) -> bool:
    """Whether it may confine its lines to some cases."""
    words = set(re.findall(r"[\w']+", title))
    has_a_sign = has(_A_CONDITION, title) or has(r"[^\W\x00-\x7f]", title) or places.is_narrow(f"in {title}")
    return has_a_sign or not words.isdisjoint(lexicon.LIMITING_WORDS)


def _names_a_part(title: str, places: Places) -> bool:
    """As "Server components" and "Git hooks" do, though each word alone names a topic. "Go services" is all Go."""
    title = re.sub(r"[()]", "", title)
    sorting = lexicon.SORTING_WORDS | {"the"} | {word for word in title.split() if places.named_by_title(word)}
    names = [set(name.split()) - sorting for name in re.split(_AND, title)]
    return any(len(name) > 1 and not name.isdisjoint(lexicon.PART_WORDS) for name in names)


def _with_lead(frame: Frame, title: str) -> Frame | None:
    if compiled(leads.BANNING).fullmatch(title):
        place = "in prose" if has("words|phrases|clich|jargon|filler|punctuation", title) else frame.place
        return frame._replace(lead="avoid" if "avoid" in title else "never", place=place)
    if compiled(leads.DISLIKING).fullmatch(title):
        return frame._replace(lead="avoid")
    return frame._replace(lead="") if compiled(leads.LIKING).fullmatch(title) else None


def _words_of(title: str) -> set[str]:
    """Less those that only name a topic."""
    return set(re.findall(r"[^\W\d][\w#+]*(?:\.js)?", re.sub(r"'\w+", "", title))) - lexicon.HEADING_WORDS


def _is_known(title: str, places: Places) -> bool:
    rest = places.genres_among(title)[1]
    others = _words_of(rest) - _PLACE_WORDS
    return not has(_A_FILE, rest) and all(places.named_by_title(word) or places.mentioned(word) for word in others)


def _only_sorts(title: str, places: Places) -> bool:
    """Whether it confines its lines to nothing but the languages and kinds of text that it names."""
    talks = has("|".join(_TALK.values()), title)
    if has(_AN_OCCASION, title) or (_names_a_part(places.genres_among(title)[1], places) and not talks):
        return False
    # Beside a known topic, as in "Git and other rituals", the rest takes nothing away.
    has_a_topic = any(name.strip() and _is_known(name, places) for name in re.split(_AND, title))
    return _is_known(title, places) or ((has_a_topic or talks) and not _may_limit(title, places))


def _with_topic(frame: Frame, title: str, places: Places) -> Frame | None:
    if not _only_sorts(title, places):
        texts = (words for words in title.split(" and ") if words == title or not places.code_genre_named(words))
        if kind := next(filter(None, map(places.genre_named, texts)), ""):  # it is at least for those
            return frame._replace(genres=(kind,), place="in prose")
        if _may_limit(title, places) or _names_a_part(title, places) or has(_A_FILE, title):
            return None
        frame = frame._replace(is_unsure=True)
    genres, rest = places.genres_among(title)
    words = _words_of(rest)
    of_places = words & _PLACE_WORDS
    named = {language for word in words for language in places.named_by_title(word)}
    hinted = {language for word in words - of_places for language in places.mentioned(word)}
    is_a_list = has(_AND, rest)
    if is_a_list and hinted == {"sql"} and not named:  # a database is one part of a stack, and no language of it
        hinted = set()
    fitting = (place for place, known in lexicon.HEADING_PLACES.items() if of_places and of_places <= known)
    place = next((each for each in fitting if each != "in tests" or named or not is_a_list), "")
    if languages := tuple(sorted(named | hinted)):
        if genres or (place and is_a_list):  # "Git and shell": each line must speak for itself
            return frame._replace(hinted=languages, has_commits=place == "in commits")
        frame = frame._replace(hinted=languages, place="" if place == "in prose" else place)
        return frame._replace(languages=languages) if hinted <= named else frame
    if genres and not (place == "in prose" and is_a_list):  # "Writing and docs" is all writing
        return frame._replace(genres=genres, place=place or "in prose")
    return frame._replace(place=place or frame.place)


def _doubt_from(title: str, *, is_over_sections: bool) -> str:
    """A title such as "How not to wake me up" does not turn round the sections under it."""
    words = set(re.findall(r"\w+", title))
    if not words.isdisjoint(lexicon.NEGATORS) and not is_over_sections:
        return _NEGATION
    return "" if words.isdisjoint(lexicon.COMPLAINTS) else _COMPLAINT


def frame_of(headings: tuple[str, ...], places: Places, *, has_title: bool) -> Frame:
    frame = Frame()
    for depth, heading in enumerate(headings):
        title, is_the_title = _title(heading, places), has_title and depth == 0
        if led := _with_lead(frame, title):
            frame = led
            continue
        # A document's title only names it, as "Shop" and "Shop coding guide" do.
        is_a_name = is_the_title and not _may_limit(title.removeprefix("for "), places)
        if not is_a_name or _only_sorts(title, places):
            frame = _with_topic(frame, title, places) or frame._replace(is_understood=False)
        else:
            frame = frame._replace(likely=tuple(places.programming(title)))
        doubt = _doubt_from(title, is_over_sections=is_the_title and len(headings) > 1)
        frame = frame._replace(lead=frame.lead or doubt, title=title)
    return frame
