"""The traits of a voice that can be asked for, and how close a draft comes."""

import math
from typing import NamedTuple

from attune_mcp.checks.voices.fingerprint import Counts, background, is_english, likeness, surprises

_TRAITS_SERVED, _WORDS_SERVED, _CHANGES_ADVISED = 7, 8, 3
_NOTABLE, _WORTH_CHANGING, _SURPRISING = 0.6, 0.8, 1.2  # in standard deviations of writing in general
# Other common words say more about the subject than about the writer.
_STYLE_WORDS = """this that which will would should could may might must can also only but so then than such just very
still even however instead rather because since while whether simply often always already both either most many much
more some any all each several well like here now there these those if when where without through within cannot"""
_PERSONS = {"I": ("i", "me", "my", "i'm"), "we": ("we", "us", "our"), "you": ("you", "your", "you're")}


class Trait(NamedTuple):
    keys: tuple[str, ...]
    per: str
    scale: int
    directive: str  # with {} for its number
    if_absent: str = ""
    needs_english: bool = False

    def value(self, counts: Counts) -> float:
        return self.scale * sum(counts.get(key, 0) for key in self.keys) / max(1, counts.get(self.per, 0))

    def figure(self, counts: Counts) -> str:
        unit = "" if self.scale == 1 else f" in {self.scale:,} {self.per.removeprefix('#')}"
        return _rounded(self.value(counts)) + unit

    def in_words(self, value: float) -> str:
        return self.if_absent if self.if_absent and value < 0.25 else self.directive.format(_rounded(value))


TRAITS = {
    "sentence length": Trait(("#words",), "#sentences", 1, "Average {} words a sentence."),
    "short sentences": Trait(("#short sentences",), "#sentences", 100, "Make {}% of sentences six words or fewer."),
    "long sentences": Trait(
        ("#long sentences",),
        "#sentences",
        100,
        "Let {}% of sentences run to 30 words or more.",
        "Never reach 30 words in a sentence.",
    ),
    "paragraphs": Trait(("#sentences",), "#paragraphs", 1, "Put about {} sentences in a paragraph."),
    "commas": Trait((",",), "#words", 100, "Use {} commas in 100 words.", "Use almost no commas."),
    "semicolons": Trait((";",), "#words", 1_000, "Use {} semicolons in 1,000 words.", "Use no semicolons."),
    "colons": Trait((":",), "#words", 1_000, "Use {} colons in 1,000 words.", "Use no colons."),
    "dashes": Trait(("—",), "#words", 1_000, "Use {} dashes in 1,000 words.", "Use no dashes."),
    "brackets": Trait(("(",), "#words", 1_000, "Add {} asides in parentheses to 1,000 words.", "Use no parentheses."),
    "questions": Trait(("?",), "#sentences", 100, "Make {}% of sentences questions.", "Ask no questions."),
    "exclamations": Trait(
        ("!",), "#sentences", 100, "End {}% of sentences with an exclamation mark.", "Never exclaim."
    ),
    "small openings": Trait(
        ("#small openings",),
        "#sentences",
        100,
        "Start {}% of sentences in lower case.",
        "Start sentences with a capital.",
    ),
    **{
        name: Trait(
            words,
            "#words",
            1_000,
            f'Say "{name}" or a form of it {{}} times in 1,000 words.',
            f'Never say "{name}".',
            True,
        )
        for name, words in _PERSONS.items()
    },
    "contractions": Trait(
        ("#contractions",), "#words", 1_000, "Use {} contractions in 1,000 words.", "Use no contractions.", True
    ),
    "long words": Trait(
        ("#long words",), "#words", 100, "Let {}% of words have nine letters or more.", "Use only short words.", True
    ),
    "openings": Trait(
        ("#joining openings",),
        "#sentences",
        100,
        "Open {}% of sentences with And, But or So.",
        "Never open with And, But or So.",
        True,
    ),
}


class Closeness(NamedTuple):
    score: float  # from 0 to 100
    changes: list[str]


def _rounded(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0") if value < 3 else f"{value:.0f}"


def _standings(counts: Counts, *, english: bool) -> dict[str, float]:
    """Each trait in standard deviations from writing in general. Square roots keep a rare mark from looming large."""
    spreads = background()["traits"]
    usable = ((name, trait) for name, trait in TRAITS.items() if english or not trait.needs_english)
    return {name: (math.sqrt(trait.value(counts)) - spreads[name][0]) / spreads[name][1] for name, trait in usable}


def _favourite_words(voice: Counts) -> list[str]:
    surprise = surprises(voice)
    unusual = [word for word in _STYLE_WORDS.split() if surprise.get(word, 0) > _SURPRISING]
    return sorted(unusual, key=surprise.__getitem__, reverse=True)[:_WORDS_SERVED]


def directives(voice: Counts) -> list[str]:
    """The traits that most set this writer apart, after the length of a sentence, which every writer has."""
    english = is_english(voice)
    standings = _standings(voice, english=english)
    notable = sorted(
        (name for name in standings if abs(standings[name]) >= _NOTABLE), key=lambda name: -abs(standings[name])
    )
    names = list(dict.fromkeys(["sentence length", *notable]))[:_TRAITS_SERVED]
    lines = [TRAITS[name].in_words(TRAITS[name].value(voice)) for name in names]
    if english and (words := _favourite_words(voice)):
        lines.append(f"Lean on these words: {', '.join(words)}.")
    return lines


def closeness(voice: Counts, draft: Counts) -> Closeness:
    english = is_english(voice) and is_english(draft)
    ours, theirs = _standings(voice, english=english), _standings(draft, english=english)
    gaps = {name: abs(ours[name] - theirs[name]) for name in ours}
    widest = [name for name in sorted(gaps, key=gaps.__getitem__, reverse=True) if gaps[name] >= _WORTH_CHANGING]
    changes = [
        f"{TRAITS[name].in_words(TRAITS[name].value(voice))} (This draft: {TRAITS[name].figure(draft)}.)"
        for name in widest[:_CHANGES_ADVISED]
    ]
    if english:  # an author's other writing has a likeness of about 0.3, and a colleague's about 0.15
        return Closeness(100 / (1 + math.exp(-8 * (likeness(voice, draft) - 0.15))), changes)
    return Closeness(100 * math.exp(-sum(gap * gap for gap in gaps.values()) / len(gaps) / 2), changes)
