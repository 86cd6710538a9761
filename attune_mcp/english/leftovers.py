"""What a rule bans beyond what is checked, so that it is never said to be checked whole."""

import re

from attune_mcp.english.clauses import Clause
from attune_mcp.english.mentions import Wordings, overlaps
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.rewrites import normalise
from attune_mcp.taste.readings import RUN, Check

_A_BAN = r"^(?:[\w ]+: )?(?:please )?(?:no|not|never|avoid|stop)\b(?! (?:in|inside|on|for|even)\b)"
_AN_ITEM = r"(?:^|(?<=, )|(?<= or ))(?!or )[^,]+?(?=,| or |$)"
_NO_ITEM = {
    "an emphasis": r"anywhere|ever|at all|please|period|\W+",
    "more of the same": r"the like|any\w* (\w+ )?(like|of)\b.*|other \w+|similar|etc",
    "a place that its check looks at": r"code|comments",
    "a remark": r"(and )?that includes .*|.* included|not even .*|.* (do|does|is|are) .*",
}
_REMEDY = r", (use|write|name|read|pass|take|make|do|catch|link|query|give|put) .*"


def _end_of_list(clause: str) -> int:
    """Where the last item starts. After "no print for" come its uses, and no more bans."""
    if uses := re.search(r" (?:for|with) ", clause):
        return uses.start()
    return clause.rfind(" or ") + len(" or ") if " or " in clause else len(clause)


def _holds_any(words: str, values: list[str]) -> bool:
    return any(each in words.replace("'", "") for each in values)


def further_bans(clause: Clause, checks: list[Check], wordings: Wordings) -> list[str]:
    text = compiled(_REMEDY).sub("", clause.text)
    if not has(_A_BAN, text):
        return []
    spans = [each.match.span() for _, mentions in wordings.mentions(text) for each in mentions]
    armed = {check.convention for check in checks}
    subjects = "|".join(topic.subject for topic in wordings.topics(text) if topic.id in armed and topic.subject)
    spans += [found.span() for found in compiled(rf"\b(?:{subjects or '$^'})\b").finditer(text)]
    values = [normalise(check.value).replace("'", "") for check in checks if check.value and not check.value.isdigit()]
    values += [check.value.split()[1] for check in checks if check.convention == RUN and check.value.startswith("git ")]
    items = list(compiled(_AN_ITEM).finditer(text))
    left = [item for item in items if not overlaps(item.span(), spans) and not _holds_any(item[0], values)]
    if len(left) == len(items) and not has(r"^no \S.{8}", text):  # it only says the rest again, as "not ever" does
        return []
    listed = (item[0] for item in left if item.start() <= _end_of_list(text))
    return [words.replace("~", "") for words in listed if not compiled("|".join(_NO_ITEM.values())).fullmatch(words)]
