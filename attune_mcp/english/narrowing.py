"""What confines a mention of a convention to some cases, as "for private functions" does."""

import re
from typing import NamedTuple

from attune_mcp.english.attitudes import Attitude, modifier
from attune_mcp.english.clauses import Clause
from attune_mcp.english.lexicon import SELECTORS, word_set
from attune_mcp.english.mentions import Mention
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import A_FILE_NAME, Places
from attune_mcp.english.vocabulary import Topic

# What a convention is ordinarily for: "single quotes for strings" is the whole rule, "for dictionary keys" is not.
_USUAL_PURPOSE = (
    r"\b(strings?|literals?|indent\w*|statements?|(?<!-)lines?|multi-?line|arrays?|objects?|lists?|files?"
    r"|functions?$|end"
    r"|packages?|dependenc\w+|deps|install\w*|manag\w+|environments?|commands|run(?!ner)\w*|testing|shapes?|props|definitions?"
    r"|dash|braces|param\w*|arrows?|items|^promises|^(sql )?queries$)\b"
)
ALL_OF_A_UI = r"(?:^|(?<=in )|(?<=on ))(?:react )?(?:jsx|components)$"
_NO_NARROWER = (
    r"^(limit|cap|max\w*|split|break|each|individual|new|most|refactor|restrict|hold|wrap|local|both|section|page"
    r"|naming|nothing|regular|\S*case|\S*caps|\S*snake|capwords|underscores)$"
)
_ALWAYS_HOLDS = (
    r"possible|applicable|practical|in doubt|(are )?(never|not) (re|change)|you|i\b|we\b|(say|explain|describe"
    r"|state)|writing"
)
_A_CONDITION = rf"^ (in|on|for|with|of) [^,]*\w(?<!thing)(?<!code) (that|which|whose|where|when|if) (?!{_ALWAYS_HOLDS})"
_SPELLS_IT_OUT = r"^\W(?!-?\w)|except|catch|comment"  # "concatenate with +" only shows the banned form
_A_HEDGE = (
    r"\b(when|where|if)(ever)? (possible|practical|feasible|reasonable|available|you can)|\bsoft (limit|cap|max)"
    r"|\bideal$"
)
# "To code you didn't write", which may close a list.
_NOT_YOUR_OWN = r"^(,? (or )?[\w-]+){0,6} (in|on|to|for) (\w+ ){1,3}(that )?(you|i|we) not "
_NEXT_ITEM = r"(?:,| and| or(?= with )) (?!not |never ).*"
_REST_OF_A_LIST = r"(?:, [\w -]+?)*?,? or [\w-]+(?: [\w-]+)??( (?:that|which|in|to) .*)"
_A_CASE = r"^if |^when (the|an?) "
_AN_EDGE = r"^(the )?(very )?(start|beginning|top|end|bottom)\b"  # where a thing stands anyway, unlike "at boundaries"
_REASONS = ("to", "of", "like")
_PURPOSES = (*_REASONS, "as", "for", "with")
_AROUND_A_PURPOSE = word_set("""a the and or with of make making do doing work working handle handling manage managing
    management process processing manipulation manipulating build building write writing call calls client clients
    access purposes stuff tasks operations""")


class Narrowing(NamedTuple):
    preposition: str = ""
    words: str = ""

    def is_all_of(self, purpose: str) -> bool:
        """Whether it only says what a thing is for: "axios for HTTP calls", but not "axios for uploads"."""
        if self.preposition not in ("for", "to") or not purpose:
            return False
        rest, count = compiled(rf"\b(?:{purpose})\b").subn("", self.words)
        return count > 0 and _AROUND_A_PURPOSE.issuperset(re.findall(r"\w+", rest))

    def leaves_cases_open(self, topic: Topic, said: Attitude) -> bool:
        """Rather than giving a reason or a purpose."""
        if not self.words:
            return False
        if has(A_FILE_NAME, self.words) or (said, self.preposition) in (("against", "without"), ("against", "as")):
            return True
        if (said, self.preposition) == ("against", "for") and topic.purpose:
            return not self.is_all_of(topic.purpose)
        if (said, self.preposition) == ("against", "on") and topic.category != "security":
            return True
        if (said, self.preposition) == ("against", "at") and not has(_AN_EDGE, self.words):
            return True
        if (said, self.preposition) == ("against", "with") and topic.category not in ("security", "writing"):
            return not has(_SPELLS_IT_OUT, self.words)
        if said != "against" and has(r"^(that|which) (say|explain|describe|state)", " ".join(self)):
            return False
        if (
            topic.formatting
            or topic.category in ("tooling", "workflow")
            or not SELECTORS.isdisjoint(self.words.split())
        ):
            return True
        if topic.category == "writing":
            return self.preposition not in (_REASONS if said == "against" else _PURPOSES)
        return self.preposition not in (*_PURPOSES, "on", "around", "without", "at", "before")


def has_a_condition(mention: Mention) -> bool:
    """As in "for lists that reorder". No check can tell those cases, whatever else the phrase names."""
    return has(f"{_A_CONDITION}|{_NOT_YOUR_OWN}", mention.after)


def is_hedged(topic: Topic, clause: Clause) -> bool:
    """Code shows whether one form of it is possible, as in "const where possible". Nothing else shows that."""
    takes_judgment = topic.limit or topic.category in ("writing", "workflow", "tooling")
    return takes_judgment and has(_A_HEDGE, f"{clause.setting} {clause.text}")


def picking_word(before: str, places: Places) -> str:
    """The word that picks out some of what follows, as in "database variables" or "opening sentences"."""
    word = modifier(before)
    return word if word not in ("", "short") and places.narrowing(f"for {word}", _NO_NARROWER) else ""


def narrowing_of(topic: Topic, mention: Mention, clause: Clause, places: Places) -> Narrowing:
    """By the words after the mention, the sentence's opening, or its subject. The convention's own subject is none."""
    phrases = ["" if clause.is_refused else compiled(_NEXT_ITEM).sub("", mention.after), clause.setting]
    if (
        subject := re.match(
            r"(?:no |.*, and (?=every |each ))?([^:]+?) (?:must|should|needs?|uses?|has)\b", mention.before
        )
    ) and modifier(subject[1]):
        phrases.append(f"in {subject[1]}" if has(r"^the \S+ \S+ ", subject[1]) else f"for {subject[1]}")
    if end_of_its_list := re.match(_REST_OF_A_LIST, mention.after):
        phrases.insert(0, end_of_its_list[1])
    usual = f"{_USUAL_PURPOSE}|{ALL_OF_A_UI}" if topic.category == "ui" else _USUAL_PURPOSE
    found = filter(None, (places.narrowing(words, usual) for words in phrases))
    others = (each for each in found if has(_A_CASE, " ".join(each)) or not has(topic.subject_words, each[1]))
    return Narrowing(*next(others, ()))
