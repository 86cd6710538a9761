"""What the headings above an imported line do to it. Under one that is not understood, nothing is armed."""

import re
from typing import NamedTuple

from attune_mcp.english import lexicon
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import Places
from attune_mcp.english.rewrites import normalise

_NEGATIVE_LINE = r"(?:^|[:.;—-] )(?:never|not|avoid|no)\b"


class Frame(NamedTuple):
    is_understood: bool = True
    languages: tuple[str, ...] = ()
    place: str = ""  # such as "in commits"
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


def _entered(frame: Frame, heading: str, places: Places) -> Frame | None:
    title = re.sub(
        r"^[^\w~]*(?:\d[\d.]*\)? )?|[^\w)#+]+$",
        "",
        normalise(re.sub(r" \((?:see|per) [^)]*\)", "", heading).rstrip(":： ")),
    )
    if compiled(lexicon.BANNING_HEADING).fullmatch(title):
        return frame._replace(lead="avoid" if "avoid" in title else "never")
    if compiled(lexicon.DISLIKING_HEADING).fullmatch(title):
        return frame._replace(lead="avoid")
    if compiled(lexicon.LIKING_HEADING).fullmatch(title):
        return frame._replace(lead="")
    words = set(re.findall(r"[^\W\d][\w#+']*", title)) - lexicon.TOPIC_WORDS - {"when"}
    named = {word: places.named_by_title(word) for word in words}
    if languages := sorted({language for each in named.values() for language in each}):
        # A framework beside its language, as in "TypeScript / React", narrows nothing.
        is_understood = all(named[word] or set(places.mentioned(word)) & set(languages) for word in words - {"writing"})
        return frame._replace(languages=tuple(languages)) if is_understood else None
    if not words:
        return frame
    fitting = (place for place, known in lexicon.HEADING_PLACES.items() if words <= known and words != {"messages"})
    return frame._replace(place=place) if (place := next(fitting, "")) else None


def _is_a_name(title: str, places: Places) -> bool:
    """Whether a document's title only names it, as "Shop" and "Shop coding guide" do."""
    words = set(re.findall(r"[\w']+", title.lower()))
    turns_its_lines = not words.isdisjoint(lexicon.NEGATORS | {"don't", "bad", "peeves"})
    is_plain = title.isascii() and not turns_its_lines and not places.is_narrow(f"in {title.lower()}")
    return is_plain and (len(title.split()) == 1 or not words.isdisjoint(lexicon.TOPIC_WORDS - lexicon.GRAMMAR))


def frame_of(headings: tuple[str, ...], places: Places, *, has_title: bool) -> Frame:
    frame = Frame()
    for depth, heading in enumerate(headings):
        entered = _entered(frame, heading, places)
        if entered is None and not (has_title and depth == 0 and _is_a_name(heading, places)):
            frame = frame._replace(is_understood=False)
        frame = entered or frame
    return frame
