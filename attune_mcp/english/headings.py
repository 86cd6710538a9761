"""What the headings above an imported line do to it. Under one that is not understood, nothing is armed."""

import re
from itertools import chain
from typing import NamedTuple

from attune_mcp.english import lexicon
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import Places
from attune_mcp.english.rewrites import normalise
from attune_mcp.taste.readings import COMMIT

_NEGATIVE_LINE = r"(?:^|[:.;—-] )(?:never|not|avoid|no)\b"
_PLACE_WORDS = frozenset().union(*lexicon.HEADING_PLACES.values())


class Frame(NamedTuple):
    is_understood: bool = True
    is_vague: bool = False  # it may name a kind of text, such as "Recipes", so no check on wording is armed
    languages: tuple[str, ...] = ()
    hinted: tuple[str, ...] = ()  # the languages of a framework or a tool that it names, which limit only checks
    place: str = ""  # such as "in commits"
    genres: tuple[str, ...] = ()
    lead: str = ""  # "never" bans what follows; "avoid" does so only for a bare name

    def completed(self, line: str) -> str | None:
        """A normalised line as it would be said alone, or None if it could be meant either way."""
        if not self.lead or has(_NEGATIVE_LINE, line):
            return line
        first = line.partition(" ")[0]
        is_order = first in lexicon.VERBS and not first.endswith("ing")
        offers_another = has(
            r"^(always|prefer)\b|\b(instead|insteadof|over|must|should|use)\b", line.removeprefix("use")
        )
        return None if offers_another or (is_order and self.lead != "never") else f"{self.lead} {line}"


def _title(heading: str, places: Places) -> str:
    """Without its number, and without an aside that limits nothing."""

    def aside(found: re.Match[str]) -> str:
        words = found[1].lower()
        limits = has(r"[`/*]|^(only|for|in|not|except|when)\b|only$|legacy|old|bad|wrong", words)
        return found[0] if limits or places.mentioned(words) or places.genres_among(words)[0] else ""

    title = normalise(re.sub(r" \(([^)]*)\)", aside, heading).rstrip(":： "))
    return re.sub(r"^[^\w~]*(?:\d[\d.]*\)? )?|[^\w)#+]+$", "", title)


def _place(words: set[str], *, is_alone: bool) -> str | None:
    """Empty if the words name several places, or one among other topics: then each line must speak for itself."""
    fitting = [place for place, known in lexicon.HEADING_PLACES.items() if words <= known]
    if not words <= _PLACE_WORDS:
        return None
    is_clear = fitting and (is_alone or fitting[0] != "in tests")
    return fitting[0] if words and is_clear else ""


def _may_limit(title: str, places: Places) -> bool:
    words = re.findall(r"[\w']+", title)
    has_a_condition = has(r"^(when|if|for|in|while|during)\b|^(on|with)( \S+){1,2}$|[`*]|\w/\w*/|\w/$", title)
    is_foreign = has(r"[^\W\x00-\x7f]", title)
    return (
        has_a_condition or is_foreign or not lexicon.LIMITING_WORDS.isdisjoint(words) or places.is_narrow(f"in {title}")
    )


def _is_harmless(title: str, unknown: set[str], places: Places) -> bool:
    """Whether unknown words leave its lines as they are. "Python gripes" does, and "Academic writing" does not."""
    words = title.split()
    narrows_a_topic = len(words) == 2 and words[0] in unknown and words[1] not in unknown
    is_negative = has(r"^(no|not|never|avoid|stop)\b|(not|never|avoid)( \w+)?$", title)
    return not (narrows_a_topic or is_negative or _may_limit(title, places))


def _entered(frame: Frame, heading: str, places: Places) -> Frame | None:
    title = _title(heading, places)
    if compiled(lexicon.BANNING_HEADING).fullmatch(title):
        own = "in prose" if has("words|phrases", title) else frame.place
        return frame._replace(lead="avoid" if "avoid" in title else "never", place=own)
    if compiled(lexicon.DISLIKING_HEADING).fullmatch(title):
        return frame._replace(lead="avoid")
    if compiled(lexicon.LIKING_HEADING).fullmatch(title):
        return frame._replace(lead="")
    genres, rest = places.genres_among(title)
    all_words = set(re.findall(r"[^\W\d][\w#+]*(?:\.js)?", re.sub(r"'\w+", "", rest)))
    words = all_words - lexicon.TOPIC_WORDS
    named = {word: places.named_by_title(word) for word in words if places.named_by_title(word)}
    hinted = {word: places.mentioned(word) for word in words - named.keys()}
    hinted = {word: each for word, each in hinted.items() if each and COMMIT not in each and word != "docstrings"}
    others = words - named.keys() - hinted.keys()
    if (unknown := others - _PLACE_WORDS) and _is_harmless(title, unknown, places):
        others -= unknown
        is_vague = len(title.split()) < 3 and unknown == all_words
        frame = frame._replace(is_vague=frame.is_vague or (is_vague and not genres))
    if (place := _place(others, is_alone=not has(r"\band\b|[&,/]", rest) or bool(named))) is None:
        return None
    if named or hinted:
        languages = tuple(sorted(set(chain(*named.values(), *hinted.values()))))
        is_mixed = genres or (place and has(r"\band\b|[&,/]", rest))  # "Git and shell"
        is_exact = not is_mixed and set(languages) == set(chain(*named.values()))
        place = place if place != "in prose" and not is_mixed else ""
        return frame._replace(languages=languages if is_exact else frame.languages, hinted=languages, place=place)
    if genres and not (place == "in prose" and has(r"\band\b|[&,/]", rest)):  # "Writing and docs" is all writing
        return frame._replace(genres=genres, place=place or "in prose")
    return frame._replace(place=place or frame.place)


def _is_a_name(title: str, places: Places) -> bool:
    """Whether a document's title only names it, as "Shop" and "Shop coding guide" do."""
    words = normalise(title)
    return not _may_limit(words.removeprefix("for ").removeprefix("on "), places) and lexicon.NEGATORS.isdisjoint(
        words.split()
    )


def frame_of(headings: tuple[str, ...], places: Places, *, has_title: bool) -> Frame:
    frame = Frame()
    for depth, heading in enumerate(headings):
        entered = _entered(frame, heading, places)
        if entered is None and not (has_title and depth == 0 and _is_a_name(heading, places)):
            frame = frame._replace(is_understood=False)
        frame = entered or frame
    return frame
