"""What a clause wants of a convention that it mentions."""

import re
from itertools import pairwise

from attune_mcp.english import lexicon
from attune_mcp.english.attitudes import Attitude, attitude, modifier
from attune_mcp.english.clauses import Clause
from attune_mcp.english.mentions import Mention
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import Places
from attune_mcp.english.vocabulary import Topic
from attune_mcp.taste.readings import SHELL

_NEGATIVE = r"\b(no|not|never|avoid|insteadof|over|without)\b"
_OPENS_WITH_A_BAN = r"^(please )?(no|not|never|avoid|stop)\b"
_A_LIST_OF_BANS = r"^no [^,]+, [^,]+, "
_SPARE_ONES = r"\b(unnecessary|redundant|needless|extra|unused|missing|duplicate) $"
# "Steps that have an order go in a numbered list, not bullets" says nothing of other lists.
_FOR_ONE_CASE = r"^\w+s (that|which|with|of) .*\b(not|insteadof|over) $|\buse \w+( \w+)? as $|^there (is|are) no "
_IN_A_COMBINATION = r"\b(use|run|mix|combine) (?!(it|them|\w+s) )\S+ with $"  # "never use sudo with pip"
_AT_ONE_END = (
    r"\b(?:(?P<opening>start|begin|open)|(?P<stop>end(?= (?:a )?sentence))|(?P<closing>end|close|finish))\w*"
    r" (?:\w+ ){0,3}with (?:\w+,? ){0,4}$"
)
# The first word of a list may describe all of it: "no needless comments or docstrings".
_IN_A_LIST_OF_SOME = (
    r"\b(unnecessary|needless|redundant|obvious|pointless|useless|trivial|superfluous|verbose|unused) \w+.*(,|or|and) $"
)
_ON_SOME = rf"\b(not|never) \w+ {lexicon.any_of(lexicon.SELECTORS)} \w+ with "  # "don't pad small answers with"
# As in "catch it and then pass", "echo -e", and "a docstring on every function".
_ONE_USE = r"^ (and then|-{1,2}\w|(on|to|for|after) (every|each) )"
_EARLIER_QUALITIES = (
    r"(?:(?<= are )|(?<= is )|(?<= be ))(?:[\w-]+(?: \w+)?(?:,|,? and) )+(?:all )?$"  # "are short, plain and"
)
REQUIREMENTS = ("present", "annotated", "explicit")  # sides that ask for something to be there
_A_SCRIPT_S_NAME = r"^ (run |exec )?(?!install|add|sync|(run|i|ci|not|insteadof|over)\b)[a-z]"
_RUNS_IT = r"\b(run|with|using|via|as|and) $|, $"
_LONGEST_LIST_OF_WISHES = 15  # in words; a longer clause that only names a thing is about something else
_LINKS = lexicon.GRAMMAR | lexicon.PREPOSITIONS | lexicon.SUBORDINATORS | {"as", "via", "even", "per"}
_MAY_FOLLOW_A_BAN = (_LINKS | lexicon.TRAILERS) - {"do", "will"}
_MAY_LEAD_A_STATEMENT = _LINKS | lexicon.STATING_WORDS | lexicon.TOPIC_WORDS | lexicon.TRAILERS
_MAY_FOLLOW_A_WISH = (
    _MAY_LEAD_A_STATEMENT | {"wherever", "spaces", "unions", "exec", "sync", "vs", "verbs", "nouns"}
) - lexicon.PART_WORDS


def side_meant(topic: Topic, side: str, said: Attitude) -> str:
    side = topic.sides[side].means or side
    if said != "against":
        return side
    if side.startswith("!"):
        return side[1:]
    return next(other for other in topic.sides if other != side) if len(topic.sides) == 2 else f"!{side}"


def offers_either(mentions: list[Mention], clause: str) -> bool:
    pairs = pairwise(mentions)
    is_choice = any(a.side != b.side and clause[a.match.end() : b.match.start()] in (" or ", " vs ") for a, b in pairs)
    return is_choice and not has(_NEGATIVE, mentions[-1].before)


def _bans_only_some(mention: Mention) -> bool:
    """As "no decorative emoji" and "no bullets nested under others" do."""
    before, words = mention.before, mention.match[0].split()
    is_described = (
        modifier(before) in ("", *lexicon.DESCRIBERS) or has(r"(?<!deep)(?<!over)ly $", before) or words[0] == "as"
    )
    following = re.match(r" ([a-z]+)(?<!ly)\b", mention.after)
    goes_on = before and following and following[1] not in _MAY_FOLLOW_A_BAN and words[-1] not in _LINKS
    is_one_use = has(_ONE_USE, mention.after)
    return (
        not is_described
        or is_one_use
        or bool(goes_on)
        or has(f"{_FOR_ONE_CASE}|{_ON_SOME}|{_IN_A_LIST_OF_SOME}|{_IN_A_COMBINATION}", before)
    )


def _bans_it_at_one_end(topic: Topic, mention: Mention) -> bool:
    """As "never start with an emoji" does, unless that is where the thing stands anyway."""
    found = compiled(_AT_ONE_END).search(mention.before)
    return bool(found and topic.category == "writing" and not topic.subject and found.lastgroup != topic.stands_at)


def _only_describes_the_next_word(topic: Topic, mention: Mention) -> bool:
    """As in "return type descriptions" and "Bun APIs"."""
    following = re.match(r" ([a-z]+)(?<!ly)(?<!ed)(?<!ing)\b", mention.after)
    if (
        following is None
        or mention.match[0].split()[-1] in _LINKS - lexicon.NOUNS_TOO
        or has(f"^ {topic.subject_words}", mention.after)
    ):
        return False
    return following[1] not in _MAY_FOLLOW_A_WISH and topic.category != "writing"


def _is_one_way_to_run(topic: Topic, mention: Mention) -> bool:
    """A ban on "`yarn start`" or "bare `pytest`" is none on the tool."""
    if topic.category not in ("tooling", "testing"):
        return False
    following = mention.after.split()[0].strip(",") if mention.after.startswith(" ") else ""
    is_a_subcommand = following in lexicon.VERBS | {"start", "dev", "test", "publish"}
    is_by_itself = has(r"\b(bare|plain) $", mention.before) or mention.after.startswith(" directly")
    return is_a_subcommand or (len(topic.sides) == 2 and is_by_itself)


def _sets_its_uses_apart(topic: Topic, mention: Mention, clause: Clause) -> bool:
    """As "use `npm ci`, not `npm install`" and "`print(a)` over `print(b)`" do, which take no side on the thing."""
    thing = re.escape(mention.match[0].rstrip("!()"))
    one_use = rf"{thing} \w" if topic.category == "tooling" else rf"{thing}!?\([^)]"
    return has(rf"\b{one_use}.* (not|insteadof|over) {one_use}", clause.text)


def _is_one_option(topic: Topic, mention: Mention) -> bool:
    """As in "use `ReadonlyArray<T>` or `T[]`", and "types/interfaces"."""
    if has(r"^((use|prefer|run) (\w+ )*)?$", mention.before) and has(r"^( \w+)? or (?!else)", mention.after):
        return not has(topic.subject_words, mention.after)
    return not topic.subject and has(r"^(use |prefer )?(\S+ or (\w+ )?|\w+s/)$", mention.before)


def _only_shows_a_command(topic: Topic, mention: Mention, clause: Clause) -> bool:
    """A rule such as "run `yarn format`" is about the formatter, and "use `uv run pytest`" about the tests."""
    rivals = [words for name, side in topic.sides.items() if name != mention.side for words in side.words]
    if topic.languages != (SHELL,) or topic.category != "tooling" or has(rf"\b({'|'.join(rivals)})\b", clause.text):
        return False
    return has(_RUNS_IT, mention.before) and has(_A_SCRIPT_S_NAME, mention.after)


def _asks_how_and_not_whether(mention: Mention) -> bool:
    """As "write brief docstrings" and "docstrings are lowercase" do, which require none."""
    is_of_a_kind = modifier(mention.before) in lexicon.MANNERS
    return is_of_a_kind or has(r"^ (that|which|passing)\b|^ and .* are (?!required|mandatory)", mention.after)


def _only_states_it(topic: Topic, mention: Mention, places: Places) -> bool:
    """Whether all the words before it are known: "keywords are in", but not "the logger prints keywords in"."""
    lead = compiled(rf"^[^:]*: |{topic.subject_words}|{_EARLIER_QUALITIES}").sub("", mention.before)
    unknown = set(re.findall(r"[a-z][\w'-]*", lead)) - _MAY_LEAD_A_STATEMENT
    return all(places.mentioned(word) or places.named_by_title(word) or places.genre_named(word) for word in unknown)


def said_of(topic: Topic, mention: Mention, clause: Clause, places: Places) -> Attitude | None:
    is_enforceable = bool(topic.sides[mention.side].says)
    said = attitude(clause.text, *mention.match.span(), wanted_as_a_rule=is_enforceable)
    is_only_its_label = mention.after.startswith(": ") and has(_NEGATIVE, mention.after)
    if (
        clause.is_refused
        and not is_only_its_label
        and (said in (None, "names") or clause.text.startswith(("you ", "why ")))
    ):
        return "against"
    if clause.without(mention.match[0]).is_softened or (is_enforceable and has(_SPARE_ONES, mention.before)):
        return None
    if _sets_its_uses_apart(topic, mention, clause):
        return None
    if said == "against" and (_is_one_way_to_run(topic, mention) or _bans_only_some(mention)):
        return None
    if said == "against" and _bans_it_at_one_end(topic, mention):
        return None
    if said != "against" and is_enforceable and _is_one_option(topic, mention):
        return None
    if said != "against" and _only_shows_a_command(topic, mention, clause):
        return None
    if said != "against" and mention.side in REQUIREMENTS and not topic.stated and _asks_how_and_not_whether(mention):
        return None
    if said != "against" and _only_describes_the_next_word(topic, mention):
        return None
    is_too_long = clause.text.count(" ") >= _LONGEST_LIST_OF_WISHES and ", " in clause.text
    is_only_listed = has(r"\betc\b", mention.after) and has(r"^, ", mention.after)
    is_only_listed |= topic.category == "tooling" and has(_A_LIST_OF_BANS, clause.text)
    is_supposed = has(r"^(if|when|whenever) [^,]*$", mention.before)
    if said in (None, "names") and (is_too_long or clause.shows_a_ban or is_only_listed or is_supposed):
        return None
    if said not in (None, "names") or not (topic.stated or topic.subject):
        return said
    if has(_NEGATIVE, mention.before):
        is_a_ban = topic.stated and not is_enforceable and has(_OPENS_WITH_A_BAN, mention.before)
        return "against" if is_a_ban else said
    if topic.stated and _only_states_it(topic, mention, places):
        return "for"
    is_plain = not has(r"\b(no|not|never|avoid)\b", clause.text) and _only_states_it(topic, mention, places)
    return "names" if is_plain else said
