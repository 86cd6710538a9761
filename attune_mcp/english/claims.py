"""Which side of which convention a clause takes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from attune_mcp.english.attitudes import modifier
from attune_mcp.english.clauses import Clause
from attune_mcp.english.exceptions import spared_by, with_leeway
from attune_mcp.english.lexicon import SELECTORS
from attune_mcp.english.mentions import Mention, Span, Wordings, overlaps, reach
from attune_mcp.english.narrowing import ALL_OF_A_UI, Narrowing, has_a_condition, is_hedged, narrowing_of, picking_word
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import Places, files_meant
from attune_mcp.english.scenes import Scene, languages_meant
from attune_mcp.english.stances import within
from attune_mcp.english.subjects import is_for_a_part
from attune_mcp.english.vocabulary import Topic
from attune_mcp.english.wishes import REQUIREMENTS, offers_either, said_of, side_meant
from attune_mcp.taste.readings import COMMIT, FROM_WORDS, PATH, SCRIPT, SHELL, Check, Files, Spared, Stance

_MOST_MENTIONS = 8  # each is read against the whole clause, and no real clause has more
_PARTS_OF_A_TEXT = (
    r"(^|in (\w+ )?)(tables?|headings?|bullets|bullet points)$"  # conventions are about them, and they are places too
)
_IN_SHORT_TEXTS = r"(?:in (?:\w+ ){1,2})?(?:under|shorter than) (?P<n>\d{1,5}) words"
# As in "no tables in replies under 100 words", which sets no limit.
_ONLY_SAYS_WHERE = r"^(no|not|never|avoid) (?!more|longer|go|exceed)\w.* (in|for|on) (an? |any )?(\w+ (of|with) )?$"
_ASKS_SOMETHING_ELSE = (
    r"^,? (should |must |always )*(have|has|needs?|gets?|starts?|opens?|ends?|includes?|uses?|adds?) (?!to be |split)"
)
_COUNTS_NOTHING_NAMED = r"^(it|them) |^under \d+ words$"
_ANOTHER_MARK = (
    r"^(an? )?(plain |regular |normal |spaced )?(hyphen|en dash|comma|colon|period|full stop)s?( (and|or) \w+)?$"
)
_OF_PULL_REQUESTS = r"\b(prs?|pull requests?)\b"
_THE_START_OF_A_RANGE = r"\b([2-9]|\d\d+) ?(?:[-–]|to) ?$"
_ROUGHLY = r"(~|\b(about|around|roughly|approx\w*\.?) )"
_ROUGH_BY_ONE_IN = 5  # "about 50 lines" is clearly broken only past 60
_NOT_A_MAXIMUM = (
    r"\b(at least|minimum|min\b|ignore|no (hard |strict )?(limit|max)|fine|okay|allowed to"
    r"|not (all|every|change|enforce)|(not|never) (\w+ly |hard[- ])?(wrap|limit|cap|restrict)\b|forget"
    r"|\bno \d+\S*( \w+){1,2} limit)"
)
_MAXIMUM = (
    r"\b(max|limit|under|below|within|most|less|fewer|shorter|exceed|keep|wrap|cap|up to|length|width|no|not|never"
    r"|avoid|split|break|per|at|len|longer|tops|only|fits?|deeper)|[<≤]|^\d+[- ]?(char|col)\w*( lines$|,|$"
    r"| for the subject)"
    r"|^\d+ ?(-|to) ?\d+ \w+$"
)


class Claim(NamedTuple):
    topic: Topic
    side: str
    languages: tuple[str, ...]
    files: Files
    spared: Spared | None  # None if the claim is only a stance, which no check can hold drafts to
    value: str = ""
    narrowing: str = ""
    genres: tuple[str, ...] = ()
    rest: tuple[str, ...] = ()  # what its words ask for beyond the check
    has_limits: bool = False  # its clause names a place or an exception

    @property
    def position(self) -> str:
        return self.value if self.topic.limit else self.side

    @property
    def stance(self) -> Stance:
        narrowed_by = within(" ".join([self.narrowing, *self.genres, "" if self.topic.limit else self.value]).strip())
        return Stance(self.topic.id, self.position, self.languages, narrowed_by, in_tests=self.files == "tests")

    @property
    def check(self) -> Check:
        return Check(self.topic.id, self.side, self.languages, self.value, self.files, only_in=self.genres)


def _takes_cases_from(claim: Claim, other: Claim) -> bool:
    """As "default exports for components" does from "named exports", in a way that the check cannot follow."""
    topic, is_opposed = claim.topic, other.position != claim.position and other.value in ("", claim.value)
    is_spared_anyway = any(has(each.words, other.narrowing) for each in topic.exceptions.values() if not each.title)
    return is_opposed and bool(other.narrowing) and not (other.spared or is_spared_anyway or topic.category == "naming")


def consistent(claims: list[Claim]) -> list[Claim]:
    """One convention's claims, unless the sentence seems to take both sides of it."""
    if limited := [claim for claim in claims if claim.has_limits]:  # the others only say it again, or give a remedy
        claims = [claim for claim in claims if claim in limited or claim.position != limited[0].position]
    firm = [claim for claim in claims if claim.spared]
    if any(_takes_cases_from(claim, other) for claim in firm for other in claims):
        return []
    claims = firm or claims
    stances = [Stance(claim.topic.id, claim.position, claim.languages) for claim in claims]
    if any(one.opposes(other) for one in stances for other in stances):
        return []
    return [claim for claim in claims if not claim.side.startswith("!")] or claims


def _only_picks_cases(mention: Mention) -> bool:
    """As in "any answer longer than 100 words needs a summary", and "two paragraphs should never open alike"."""
    is_of_larger_ones = has(r"\b(longer|more|over|above|past|exceed\w*) (than )?\d", mention.match[0])
    is_the_subject = not mention.before and has(r"^( \w+){0,3} (should|must|may|can|not|never)\b", mention.after)
    return is_the_subject or (is_of_larger_ones and has(_ASKS_SOMETHING_ELSE, mention.after))


def _rest(topic: Topic, mention: Mention) -> tuple[str, ...]:
    """What the words ask for beyond the check."""
    rest = [(mention.match.groupdict().get("rest") or "").strip(" ,")]
    rest += [left for left, words in topic.leaves.items() if has(words, mention.match.string)]
    if topic.limit and (low := re.search(_THE_START_OF_A_RANGE, mention.match.string[: mention.match.start("n")])):
        rest.append(f"at least {low[1]}")
    return tuple(filter(None, rest))


def _files_for(topic: Topic, words: str) -> Files:
    if topic.not_in_tests:
        return "source"
    has_no_tests = topic.languages in ((SCRIPT,), (SHELL,), (COMMIT,))
    return "all" if topic.category == "testing" or has_no_tests else files_meant(words)


class ClaimReader:
    def __init__(self, wordings: Wordings, places: Places) -> None:
        self._wordings = wordings
        self._places = places

    def _limit(self, claim: Claim, mention: Mention, clause: Clause) -> Claim | None:
        if not claim.topic.is_a_minimum and (not has(_MAXIMUM, clause.text) or has(_NOT_A_MAXIMUM, clause.text)):
            return None
        if has(_ONLY_SAYS_WHERE, mention.before) or _only_picks_cases(mention):
            return None
        number, words = mention.match["n"], mention.match[0]
        limit = 1 if number == "one" else int(number)
        limit += limit // _ROUGH_BY_ONE_IN if has(rf"{_ROUGHLY}{number}\b", clause.text) else 0
        claim = claim._replace(value=str(limit))
        preposition, narrowing = narrowing_of(claim.topic, mention, clause, self._places)
        if preposition not in ("for", "in", "on", "when", "if"):
            narrowing = ""
        if claim.topic.category != "workflow" and not re.match(r"line.?(len|wid|lim)|\d|wrap|within", words):
            claim = claim._replace(files="tests") if mention.before.endswith("test ") else claim
            is_of_a_part = has(r"\w of (an?|the|each|every) $", mention.before)  # "the first line of a post"
            picking = "" if self._places.genres(clause.text) else picking_word(mention.before, self._places)
            narrowing = narrowing or (mention.before if is_of_a_part else picking)
        is_firm = not narrowing and not is_hedged(claim.topic, clause)
        return claim._replace(spared=claim.spared if is_firm else None, narrowing=narrowing)

    def _choice(self, claim: Claim, mention: Mention, clause: Clause) -> Claim | None:
        topic, spared = claim.topic, claim.spared
        if (said := said_of(topic, mention, clause, self._places)) is None:
            return None
        meant = side_meant(topic, claim.side, said)
        is_enforceable = meant.startswith("!") or bool(topic.sides[meant].says)
        is_usual = is_enforceable and (meant.startswith("!") or not topic.sides[meant].rare)
        narrowing = narrowing_of(topic, mention, clause, self._places)
        if spared and topic.category == "writing" and (length := re.fullmatch(_IN_SHORT_TEXTS, " ".join(narrowing))):
            spared, narrowing = replace(spared, excepting=(*spared.excepting, FROM_WORDS + length["n"])), Narrowing()
        only = mention.match.groupdict().get("only") or ""  # "no console.log" names one form of several
        if not is_usual and said == "for" and narrowing.words:
            return claim._replace(side=meant, spared=None, value=only, narrowing=narrowing.words)
        if not is_usual and (said == "names" or narrowing.words):
            return None  # an unusual wish must be stated outright
        if meant in REQUIREMENTS and has(r"^ (over|insteadof) ", mention.after) and modifier(mention.before):
            return None  # "narrow return types over broad ones" is about their kind
        if said == "allows" and is_usual:
            return None  # "single quotes are fine" does not rule out double ones
        around = f"{clause.setting} {clause.without(mention.match[0]).text}" if narrowing.words else ""
        kind = self._places.code_genre_named(narrowing.words) if narrowing.preposition == "for" else ""
        if kind:  # "named exports for components"
            claim, narrowing = claim._replace(genres=(kind,)), Narrowing()
        if has_a_condition(mention) or is_hedged(topic, clause):
            spared = None
        elif own := [name for name, leeway in topic.exceptions.items() if has(leeway.words, around)]:
            spared = spared and with_leeway(spared, own, topic.exceptions)
        elif narrowing.leaves_cases_open(topic, said) or (
            narrowing.preposition == "for" and meant in REQUIREMENTS and not topic.stated
        ):
            spared = None
        is_enforced = is_enforceable and said != "allows" and (is_usual or claim.files != "tests")
        return claim._replace(side=meant, spared=spared if is_enforced else None, value=only, narrowing=narrowing.words)

    def _fits(self, topic: Topic, words: str, mention: Mention) -> bool:
        """Whether these words are about the convention, and about all of what its check looks at."""
        if topic.unless and has("|".join(topic.unless), words):
            return False
        if not topic.subject:
            around = words.replace(mention.match[0], "it")
            around = compiled(ALL_OF_A_UI).sub("", around) if topic.category == "ui" else around
            return topic.languages == (COMMIT,) or not self._places.is_narrow(around)
        subjects = compiled(topic.subject_words).finditer(words)
        is_any_kind = topic.category == "workflow" or topic.stated
        return any(is_any_kind or not picking_word(words[: found.start()], self._places) for found in subjects)

    def _spared(self, topic: Topic, clause: Clause) -> Spared | None:
        def is_unrelated(words: str) -> bool:
            if topic.category == "writing" and has(_ANOTHER_MARK, words):
                own = (
                    each for named, mentions in self._wordings.mentions(words) if named is topic for each in mentions
                )
                return all(topic.sides[mention.side].says for mention in own)
            is_its_own = any(has(each.words, words) for each in topic.exceptions.values() if not each.narrows)
            if (directive := re.match(r"@[\w-]+", words)) and directive[0] not in clause.text:  # another directive
                return True
            if is_its_own or words.partition(" ")[0] in SELECTORS:
                return False
            mentioned = [each for each in self._wordings.topics(words) if set(each.languages) & set(topic.languages)]
            mentioned = [
                each for each in mentioned if not each.subject or has(each.subject_words, clause.whole + words)
            ]
            return bool(mentioned) and topic not in mentioned and not has(_PARTS_OF_A_TEXT, words)

        is_prose = topic.category == "writing"
        spared = spared_by(clause, self._places, topic.exceptions, is_prose=is_prose, is_unrelated=is_unrelated)
        narrower = [name for name, each in topic.exceptions.items() if each.narrows and has(each.words, clause.text)]
        return spared and with_leeway(spared, narrower, topic.exceptions)

    def _claims(self, topic: Topic, mentions: list[Mention], clause: Clause, scene: Scene) -> Iterator[Claim]:
        places, spans = self._places, [mention.match.span() for mention in mentions]
        for index, mention in enumerate(mentions):
            own = reach(clause.text, spans, index)
            words = f"{clause.setting}, {own}" if clause.setting else own
            # A convention's own words name no place, as "text files" does not in "open text files with an encoding".
            around = words if topic.category == "writing" else words.replace(mention.match[0], "it")
            named = places.named(around) or (places.named(clause.text) if own != clause.text else [])
            heading = f"{scene.frame.place}, " if scene.frame.place and not (named or clause.setting) else ""
            heading = "in commits, " if scene.frame.has_commits and topic.languages == (COMMIT,) else heading
            languages = languages_meant(topic, named, clause.text, scene, places)
            if (
                topic.limit
                and has(_COUNTS_NOTHING_NAMED, mention.match[0])
                and not (scene.frame.genres or named or topic.subject)
            ):
                continue  # it is about whatever its heading or the line before named
            is_under_its_subject = topic.subject and re.fullmatch(topic.subject, scene.frame.title)
            subject = f"{scene.frame.title}, " if is_under_its_subject else ""
            if not languages or not self._fits(topic, subject + heading + words, mention):
                if languages and own != clause.text and places.is_narrow(own):  # "A for config files and B for source"
                    yield Claim(topic, mention.side, languages, "all", None, narrowing=own)
                continue
            genres = () if topic.any_genre else places.genres(words) or places.genres(clause.text)
            if languages == (COMMIT,) and has(_OF_PULL_REQUESTS, clause.text) and not has(r"\bcommit", around):
                continue
            languages += (SCRIPT,) * (SCRIPT in genres and SCRIPT in topic.also_in and SCRIPT not in languages)
            if languages == (PATH,):  # a file's language is then its kind
                genres = tuple(dict.fromkeys(named or scene.languages)) or genres
            files, spared = _files_for(topic, heading + around), self._spared(topic, clause)
            if is_for_a_part(mention.before, places, topic.subject_words + "|components" * (topic.category == "ui")):
                spared = None
            if spared and not (named or scene.languages):
                spared = replace(spared, languages=(*spared.languages, *topic.sides[mention.side].alien_to))
            draft = Claim(topic, mention.side, languages, files, spared, genres=genres, rest=_rest(topic, mention))
            draft = draft._replace(has_limits=bool(clause.exception or named))
            if claim := (self._limit if topic.limit else self._choice)(draft, mention, clause):
                yield claim

    def claims_in(self, clause: Clause, scene: Scene) -> list[Claim]:
        claims: list[Claim] = []
        taken: list[Span] = []
        if has(r"^e\.?g\.?,? ", clause.text):
            return []
        for topic, found in sorted(self._wordings.mentions(clause.text), key=lambda pair: not pair[0].outranks):
            mentions = [each for each in found if topic.outranks or not overlaps(each.match.span(), taken)]
            if not 0 < len(mentions) <= _MOST_MENTIONS or offers_either(mentions, clause.text):
                continue
            own = list(self._claims(topic, mentions, clause, scene))
            claims += own
            if topic.outranks and (own or not (topic.subject or topic.only_when_named)):
                taken += [each.match.span() for each in mentions]
        return claims
