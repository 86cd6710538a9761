"""What a rule asks for beyond what is checked, so that it is never said to be checked whole."""

import re
from collections.abc import Iterator

from attune_mcp.english.clauses import Clause
from attune_mcp.english.lexicon import CONDITIONS, PREPOSITIONS, any_of
from attune_mcp.english.mentions import Span, Wordings, overlaps
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import CODE, Places
from attune_mcp.english.rewrites import normalise
from attune_mcp.taste.readings import AFFIX, REQUIRED, RUN, TOUCH, USE, Check

_A_BAN = r"^(?:[\w ]+: )?(?:please )?(?:no|not|never|avoid|stop)\b(?! (?:in|inside|on|for|even)\b)"
_A_BANNED_ITEM = r"(?:^|(?<=, )|(?<= or ))(?!or )[^,]+?(?=,| or |$)"
_NO_ITEM = {
    "an emphasis": r"anywhere|ever|at all|please|period|\W+",
    "more of the same": r"the like|any\w* (\w+ )?(like|of)\b.*|other \w+|similar|etc",
    "a place that its check looks at": r"code|comments",
    "a remark": r"(and )?that includes .*|.* included|not even .*|.* (do|does|is|are) .*|it'?s .*|\w+ not .*",
}
_REMEDY = (
    r"(, |: )(use|write|name|read|pass|take|make|do|catch|link|query|give|put|return|prefer|delete|import) .*"
    r"|, \w+i[sz]e$"
)
_AN_ITEM = r"(?:^|(?<=, )|(?<= and ))(?!and )[^,]+?(?=,| and |$)"
_A_LIMIT = r"\b(max\w*|at most|under|or fewer|or less|tops|wrap\w* at)\b|<"
_A_LIST_OF_WISHES = r"^(always )?(use|prefer|add|write) "
# What follows one of these says where or why, and asks for nothing more.
_ENDS_THE_LIST = rf"\b({any_of(PREPOSITIONS | CONDITIONS)}|with|like|such|as|to)\b|:"
_THE_ONLY_ONES = r"(?:^|(?<=, ))only (?!use )\w+, \w.*"  # "conventional commits, only feat, fix and docs"
_A_CONTRAST = r"\b(over|insteadof|not|never|no)\b"  # what is wanted is then the remedy for what is checked


def _end_of_bans(clause: str) -> int:
    """Where the last item starts. After "no print for" come its uses or examples, and no more bans."""
    if uses := re.search(r" (?:for|with|like|such as) ", clause):
        return uses.start()
    return clause.rfind(" or ") + len(" or ") if " or " in clause else len(clause)


class Leftovers:
    """For one rule and its checks."""

    def __init__(self, checks: list[Check], wordings: Wordings, places: Places) -> None:
        self._checks, self._wordings, self._places = checks, wordings, places
        self._armed = {check.convention for check in checks}
        values = [normalise(check.value) for check in checks if check.value and not check.value.isdigit()]
        values += [check.value.lower() for check in checks if check.convention == USE]
        values += [check.value.split()[1] for check in checks if check.convention == RUN and check.value[:4] == "git "]
        self._values = [value.replace("'", "") for value in values]

    def _unchecked(self, pattern: str, text: str, spans: list[Span]) -> list[re.Match[str]]:
        items = (item for item in compiled(pattern).finditer(text) if not overlaps(item.span(), spans))
        return [item for item in items if not any(value in item[0].replace("'", "") for value in self._values)]

    def _is_a_checked_place(self, words: str) -> bool:
        """As "commits" is in "no emoji in code or commits"."""
        named, kinds = self._places.named(f"in {words}"), self._places.genres(f"in {words}")
        checked = {CODE, *(place for check in self._checks for place in (*check.languages, *check.only_in))}
        return bool(named) and (checked.issuperset(named) or not checked.isdisjoint(kinds))

    def _bans(self, clause: Clause) -> Iterator[str]:
        text = compiled(_REMEDY).sub("", clause.text)
        if not has(_A_BAN, text):
            return
        left = self._unchecked(_A_BANNED_ITEM, text, self._wordings.spans(text, self._armed))
        is_all_of_it = len(left) == len(compiled(_A_BANNED_ITEM).findall(text))
        if is_all_of_it and not has(r"^no \S.{8}", text):  # it only says the rest again, as "not ever" does
            return
        for item in left:
            is_a_place = " in " in text[: item.start()] and self._is_a_checked_place(item[0])
            yield from [item[0]] if item.start() <= _end_of_bans(text) and not is_a_place else ()

    def _limits(self, clause: Clause) -> Iterator[str]:
        """As the "3 lines" of "no test plan, and max 3 lines"."""
        items = self._unchecked(_AN_ITEM, clause.text, self._wordings.spans(clause.text, self._armed))
        return (item[0] for item in items if has(r"\b\d+\b", item[0]) and has(_A_LIMIT, item[0]))

    def _wishes(self, clause: Clause) -> Iterator[str]:
        """As the "strict mode" of "use tabs, single quotes and strict mode"."""
        text, spans = clause.text, self._wordings.spans(clause.text, self._armed)
        end = compiled(_ENDS_THE_LIST).search(text)
        is_a_list = spans and has(_A_LIST_OF_WISHES, text) and not has(_A_CONTRAST, text)
        for item in self._unchecked(_AN_ITEM, text, spans):
            is_listed = is_a_list and not (end and end.start() <= item.start())
            yield from [item[0]] if is_listed or self._states_a_convention(item[0]) else ()
        yield from compiled(_THE_ONLY_ONES).findall(text)

    def _states_a_convention(self, words: str) -> bool:
        sides = ((topic, each) for topic, mentions in self._wordings.mentions(words) for each in mentions)
        return any(topic.sides[each.side].says and each.match[0] == words for topic, each in sides)

    def _other_conventions(self, clause: Clause) -> Iterator[str]:
        """Those that stand in a list with one that is checked, as "filler" does in "cut hedging and filler"."""
        checked = self._wordings.spans(clause.text, self._armed)
        for topic, [mention, *_] in self._wordings.mentions(clause.text) if checked else ():
            between = clause.text[min(checked)[1] : mention.match.start()]
            is_listed = has(r"(,| and| or) $", between) and not has(_ENDS_THE_LIST, between) and not topic.subject
            is_another = topic.id not in self._armed and not overlaps(mention.match.span(), checked)
            if is_listed and is_another and not has(_A_CONTRAST, mention.before):
                yield mention.match[0]

    def _secrets(self, clause: Clause) -> Iterator[str]:
        """A guard knows files by their names alone."""
        yield from re.findall(r"(?:,| or) (credentials|secrets)\b", clause.text)

    def of(self, said: list[Clause], *, has_examples: bool) -> list[str]:
        """With `has_examples`, what the rule lists only shows what its convention means."""
        bans_things = any(c.convention not in (RUN, TOUCH, AFFIX) and c.side != REQUIRED for c in self._checks)
        finders = [self._bans] if bans_things and not has_examples else []
        finders += [self._wishes] if self._checks and not has_examples else []
        finders += [self._limits] if self._checks and not any(check.excepting for check in self._checks) else []
        finders += [self._other_conventions] if self._checks and not has_examples else []
        finders += [self._secrets] if any(check.value.startswith("git add") for check in self._checks) else []
        found = (words.replace("~", "") for finder in finders for clause in said for words in finder(clause))
        asks = (words for words in found if not compiled("|".join(_NO_ITEM.values())).fullmatch(words))
        left = list(dict.fromkeys(words.removeprefix("and ") for words in asks))
        return [words for words in left if not any(words != other and words in other for other in left)]
