"""Which side of which convention a clause takes."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from attune_mcp.english.attitudes import Attitude, attitude, modifier
from attune_mcp.english.clauses import Clause
from attune_mcp.english.exceptions import Spared, spared_by
from attune_mcp.english.headings import Frame
from attune_mcp.english.lexicon import DESCRIBERS, GRAMMAR, PREPOSITIONS, SELECTORS, SUBORDINATORS, TRAILERS
from attune_mcp.english.patterns import Sieve, compiled, has
from attune_mcp.english.places import ANYWHERE, CODE, Places, files_meant
from attune_mcp.english.stances import within
from attune_mcp.english.vocabulary import Topic
from attune_mcp.taste.readings import COMMENT, COMMIT, PATH, PROSE, SCRIPT, SHELL, Check, Files, Stance

# What a convention is ordinarily for: "single quotes for strings" is the whole rule, "for dictionary keys" is not.
_USUAL_PURPOSE = (
    r"\b(strings?|literals?|indent\w*|statements?|lines?|multi\w*|arrays?|objects?|lists?|files?|functions$|end"
    r"|packages?|dependenc\w+|install\w*|manag\w+|environments?|commands|run\w*|testing|shapes?|props|definitions?"
    r"|braces|param\w*|arrows?|items)\b"
)
_NO_NARROWER = (
    r"^(limit|cap|max\w*|split|break|each|individual|new|most|refactor|restrict|hold|wrap|local|both|section|page"
    r"|naming|regular|\S*case|\S*caps|\S*snake|capwords|underscores)$"
)
_MOST_MENTIONS = 8  # each is read against the whole clause, and no real clause has more
# "Steps that have an order go in a numbered list, not bullets" says nothing of other lists.
_FOR_ONE_CASE = r"^\w+s (that|which|with|of) .*\b(not|insteadof|over) $"
_MAY_FOLLOW_A_BAN = (TRAILERS | GRAMMAR | PREPOSITIONS | SUBORDINATORS | {"as", "via", "even", "per"}) - {"do", "will"}
_SPARE_ONES = r"\b(unnecessary|redundant|needless|extra|unused|missing|duplicate) $"
_NOT_A_MAXIMUM = r"\b(at least|minimum|min\b|ignore|no (hard |strict )?(limit|max)|fine|okay|allowed to)"
_MAXIMUM = (
    r"\b(max|limit|under|below|within|most|less|fewer|shorter|exceed|keep|wrap|cap|up to|length|width|no|not|never"
    r"|avoid|split|break|per|at|len|longer|tops|only)|[<≤]"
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


class Scene(NamedTuple):
    """What a whole rule, and the headings above it, say of where it applies."""

    languages: tuple[str, ...] = ()
    is_writing: bool = False
    frame: Frame = Frame()


class Mention(NamedTuple):
    side: str
    match: re.Match[str]


def _reach(clause: str, spans: list[tuple[int, int]], index: int) -> str:
    """The words that belong to one of several mentions: "A for x and B for y", or "x: A, y: B"."""
    if len(spans) == 1 or re.match(r",? (insteadof|over|not|never) ", clause[spans[0][1] :]):
        return clause
    if not re.search(r"\w", clause[spans[-1][1] :]) and not re.search(r"\b(for|in)\b", clause[spans[0][1] :]):
        between = clause[spans[0][1] : spans[1][0]]
        is_list = re.fullmatch(r"\W*(or|and)\W*", between)
        return clause if is_list else clause[spans[index - 1][1] if index else 0 : spans[index][1]]
    end = spans[index + 1][0] if index + 1 < len(spans) else len(clause)
    own = clause[spans[index][0] : end]
    return own if re.search(r"\b(for|in)\b", own) else clause


def _languages_for(topic: Topic, named: list[str], is_writing: bool) -> tuple[str, ...]:
    offered = topic.languages + topic.also_in
    in_code = [each for each in topic.also_in if each not in (PROSE, COMMIT, COMMENT)] if COMMENT in offered else []
    named = [each for name in named for each in ((in_code or [COMMENT]) if name == CODE else [name])]
    named = [name for name in named if name != COMMENT or COMMENT in offered]
    named += [SCRIPT] * (SHELL in named and SCRIPT in offered)
    if is_writing and not named and topic.category != "writing" and not {PROSE, COMMIT} & {*offered}:
        return ()
    if topic.category == "writing" or topic.languages in ((SHELL,), (COMMIT,)):
        # "No emoji in Python" is about comments; "use uv for Python" is about commands.
        in_comments = [COMMENT] if topic.category == "writing" and not topic.only_when_named else []
        named = [kind for name in named for kind in ([name] if name in (*offered, COMMIT) else in_comments or ["-"])]
        if topic.category != "writing":
            named = [name for name in named if name != "-"]
    if topic.languages == (PATH,):  # a check on a file's name cannot be limited to a language
        return () if named else topic.languages
    if not named:
        return () if topic.only_when_named and not is_writing else topic.languages
    return tuple(language for language in dict.fromkeys(offered) if language in named)


def overlaps(span: tuple[int, int], others: list[tuple[int, int]]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)


def _side_meant(topic: Topic, side: str, said: Attitude) -> str:
    side = topic.sides[side].means or side
    if said != "against":
        return side
    if side.startswith("!"):
        return side[1:]
    return next(other for other in topic.sides if other != side) if len(topic.sides) == 2 else f"!{side}"


def _offers_either(mentions: list[Mention], clause: str) -> bool:
    pairs = pairwise(mentions)
    is_choice = any(a.side != b.side and clause[a.match.end() : b.match.start()] == " or " for a, b in pairs)
    return is_choice and not has(r"\b(no|not|never|avoid|insteadof|over)\b", clause[: mentions[-1].match.start()])


def _said(topic: Topic, mention: Mention, clause: Clause) -> Attitude | None:
    before, is_enforceable = clause.text[: mention.match.start()], bool(topic.sides[mention.side].says)
    said = attitude(clause.text, *mention.match.span(), wanted_as_a_rule=is_enforceable)
    if clause.is_refused and (said in (None, "names") or clause.text.startswith(("you ", "why "))):
        return "against"
    if clause.without(mention.match[0]).is_softened or (is_enforceable and has(_SPARE_ONES, before)):
        return None
    if said == "against" and has(_FOR_ONE_CASE, before):
        return None
    following = re.match(r" ([a-z]+)(?<!ly)\b", clause.text[mention.match.end() :])
    is_cut_short = mention.match[0].rpartition(" ")[2] in _MAY_FOLLOW_A_BAN - TRAILERS  # its words end in "in" or "and"
    if said == "against" and before and following and following[1] not in _MAY_FOLLOW_A_BAN and not is_cut_short:
        return None
    picks_some = modifier(before) not in ("", *DESCRIBERS) and not before.endswith("ly ")
    if said == "against" and picks_some and not mention.match[0].startswith("as "):
        return None  # "no decorative emoji" leaves the others alone
    if topic.stated and said != "allows" and not has(r"\b(no|not|never|avoid|insteadof|over|without)\b", before):
        return said or "for"
    if topic.stated and said is None and not is_enforceable and has(r"^(please )?(no|not|never|avoid|stop)\b", before):
        return "against"
    if said is None and topic.subject and not has(r"\b(no|not|never|avoid)\b", clause.text):
        return "names"
    return said


def _is_partial(topic: Topic, said: Attitude, preposition: str, narrowing: str) -> bool:
    """Whether a phrase after a wish leaves other cases open, rather than giving a reason or a purpose."""
    reasons = ("to", "as", "of", "like") if said == "against" else ("to", "as", "of", "like", "for", "with")
    if said != "against" and has(r"^(that|which) (say|explain|describe|state)", f"{preposition} {narrowing}"):
        return False
    if topic.formatting or topic.category == "tooling" or not SELECTORS.isdisjoint(narrowing.split()):
        return True
    if topic.category == "writing":
        return preposition not in reasons
    return preposition not in (*reasons, "for", "with", "on", "around", "without", "at", "before")


def consistent(claims: list[Claim]) -> list[Claim]:
    """One convention's claims, unless the sentence seems to take both sides of it."""
    claims = [claim for claim in claims if claim.spared] or claims
    stances = [Stance(claim.topic.id, claim.position, claim.languages) for claim in claims]
    if any(one.opposes(other) for one in stances for other in stances):
        return []
    return [claim for claim in claims if not claim.side.startswith("!")] or claims


class ClaimReader:
    def __init__(self, topics: Sequence[Topic], places: Places) -> None:
        self._places = places
        sides = [(topic, name, side) for topic in topics for name, side in topic.sides.items()]
        self._wordings = [(topic, name, words) for topic, name, side in sides for words in side.words]
        self._sieve = Sieve(words for _, _, words in self._wordings)

    def mentions(self, clause: str) -> list[tuple[Topic, list[Mention]]]:
        found: dict[str, tuple[Topic, list[Mention]]] = {}
        for topic, side, words in map(self._wordings.__getitem__, self._sieve.candidates(clause)):
            whole_words = rf"(?<![\w=!@+-])(?<!\w\.)(?:{words})(?:(?![\w=-])|(?<=\W)(?!=))"
            for match in compiled(whole_words).finditer(clause):
                found.setdefault(topic.id, (topic, []))[1].append(Mention(side, match))
        for _, mentions in found.values():
            in_order = sorted(mentions, key=lambda mention: (mention.match.start(), -mention.match.end()))
            mentions.clear()
            for mention in in_order:  # of two wordings that overlap, the longer is meant
                if not mentions or mentions[-1].match.end() <= mention.match.start():
                    mentions.append(mention)
        return list(found.values())

    def _picking_word(self, before: str) -> str:
        """The word that picks out some of what follows, as in "database variables" or "opening sentences"."""
        word = modifier(before)
        return word if word not in ("", "short") and self._places.narrowing(f"for {word}", _NO_NARROWER) else ""

    def _narrowing(self, clause: Clause, match: re.Match[str], *, after: bool = True) -> tuple[str, str]:
        """What confines a mention to some cases: the words after it, the sentence's opening, or its subject."""
        tail = re.sub(
            r"(?:,| and) (?!not |never ).*", "", clause.text[match.end() :]
        )  # the rest belongs to the next item
        subject = re.match(r"([^:]+?) (?:must|should|needs?|uses?)\b", clause.text[: match.start()])
        phrases = [tail if after else "", clause.setting]
        phrases += [f"for {subject[1]}"] if subject and modifier(subject[1]) else []
        return next(filter(None, (self._places.narrowing(words, _USUAL_PURPOSE) for words in phrases)), ("", ""))

    def _limit(self, claim: Claim, match: re.Match[str], clause: Clause) -> Claim | None:
        if not has(_MAXIMUM, clause.text) or has(_NOT_A_MAXIMUM, clause.text):
            return None
        claim = claim._replace(value="1" if match["n"] == "one" else str(int(match["n"])))
        preposition, narrowing = self._narrowing(clause, match)
        if preposition not in ("for", "in", "on", "when", "if"):
            narrowing = ""
        if claim.topic.category != "workflow" and not re.match(r"line.?(len|wid|lim)|\d|wrap|within", match[0]):
            before = clause.text[: match.start()]
            claim = claim._replace(files="tests") if before.endswith("test ") else claim
            narrowing = narrowing or self._picking_word(before)
        return claim._replace(spared=None if narrowing else claim.spared, narrowing=narrowing)

    def _choice(self, claim: Claim, mention: Mention, clause: Clause) -> Claim | None:
        topic, spared = claim.topic, claim.spared
        if (said := _said(topic, mention, clause)) is None:
            return None
        meant = _side_meant(topic, claim.side, said)
        is_enforceable = meant.startswith("!") or bool(topic.sides[meant].says)
        is_usual = is_enforceable and (meant.startswith("!") or not topic.sides[meant].rare)
        if topic.subject and has(rf"\b(?:{topic.subject})\b", clause.setting):
            clause = clause._replace(setting="")
        preposition, narrowing = self._narrowing(clause, mention.match, after=not (topic.subject or clause.is_refused))
        if not is_usual and (said == "names" or narrowing):
            return None  # an unusual wish must be stated outright
        if said == "allows" and is_usual:
            return None  # "single quotes are fine" does not rule out double ones
        around = f"{clause.setting} {clause.text.replace(mention.match[0], '')}" if narrowing else ""
        if own := [name for name, leeway in topic.exceptions.items() if has(leeway.words, around)]:
            spared = spared and spared.with_leeway(own, topic.exceptions)
        elif narrowing and _is_partial(topic, said, preposition, narrowing):
            spared = None
        is_enforced = is_enforceable and said != "allows" and (is_usual or claim.files != "tests")
        only = mention.match.groupdict().get("only") or ""  # "no console.log" names one form of several
        return claim._replace(side=meant, spared=spared if is_enforced else None, value=only, narrowing=narrowing)

    def _fits(self, topic: Topic, reach: str, mention: Mention) -> bool:
        """Whether these words are about the convention, and about all of what its check looks at."""
        if topic.unless and has("|".join(topic.unless), reach):
            return False
        if not topic.subject:
            return topic.languages == (COMMIT,) or not self._places.is_narrow(reach.replace(mention.match[0], "it"))
        subjects = compiled(rf"\b(?:{topic.subject})\b").finditer(reach)
        return any(
            topic.category == "workflow" or topic.stated or not self._picking_word(reach[: found.start()])
            for found in subjects
        )

    def _spared(self, topic: Topic, clause: Clause) -> Spared | None:
        def is_unrelated(words: str) -> bool:
            mentioned = [each for each, _ in self.mentions(words)]
            return bool(mentioned) and topic not in mentioned

        is_prose = topic.category == "writing"
        spared = spared_by(clause, self._places, topic.exceptions, is_prose=is_prose, is_unrelated=is_unrelated)
        narrower = [name for name, each in topic.exceptions.items() if each.narrows and has(each.words, clause.text)]
        return spared if spared is None else spared.with_leeway(narrower, topic.exceptions)

    def _languages(self, topic: Topic, named: list[str], clause: Clause, scene: Scene) -> tuple[str, ...]:
        """A heading's place yields to the words of the line, and to a convention that can only be about code."""
        if named or scene.languages:
            return _languages_for(topic, named or list(scene.languages), scene.is_writing) or self._hinted(
                topic, named, scene
            )
        if topic.category == "writing" and has(ANYWHERE, clause.text) and not topic.only_when_named:
            return (*topic.languages, *_languages_for(topic, [CODE], is_writing=True)[: len(topic.also_in)])
        by_heading = _languages_for(topic, self._places.named(scene.frame.place), scene.is_writing)
        is_about_code = topic.category != "writing" and not topic.formatting and not topic.limit
        is_technical = scene.frame.place != "in prose" or "docs" in scene.frame.genres
        return by_heading or (topic.languages if is_about_code and is_technical and scene.frame.place else ())

    def _hinted(self, topic: Topic, named: list[str], scene: Scene) -> tuple[str, ...]:
        """Under "React" stand rules for its stylesheets too, and under "Shell" rules for commits."""
        is_only_hinted = not named and scene.languages == scene.frame.hinted
        has_one_language = len(topic.languages) == 1 and not self._places.programming(topic.languages[0])
        return topic.languages if is_only_hinted and has_one_language and not topic.subject else ()

    def _claims(self, topic: Topic, mentions: list[Mention], clause: Clause, scene: Scene) -> Iterator[Claim]:
        places, spans = self._places, [mention.match.span() for mention in mentions]
        for index, mention in enumerate(mentions):
            own = _reach(clause.text, spans, index)
            reach = f"{clause.setting}, {own}" if clause.setting else own
            # A convention's own words name no place, as "for tests" does not in "[[ ]] for tests".
            around = reach if topic.category == "writing" else reach.replace(mention.match[0], "it")
            named = places.named(around) or (places.named(clause.text) if own != clause.text else [])
            framed = reach if named or clause.setting else f"{scene.frame.place}, {reach}".removeprefix(", ")
            if not self._fits(topic, framed, mention):
                continue
            files: Files = (
                "source"
                if topic.not_in_tests
                else "all"
                if topic.category == "testing" or topic.languages == (SCRIPT,)
                else files_meant(framed.replace(reach, around))
            )
            languages = self._languages(topic, named, clause, scene)
            genres = () if topic.any_genre else places.genres(reach) or places.genres(clause.text)
            draft = Claim(topic, mention.side, languages, files, self._spared(topic, clause), genres=genres)
            claim = self._limit(draft, mention.match, clause) if topic.limit else self._choice(draft, mention, clause)
            if claim and languages:
                yield claim

    def claims_in(self, clause: Clause, scene: Scene) -> list[Claim]:
        claims: list[Claim] = []
        taken: list[tuple[int, int]] = []
        for topic, all_mentions in sorted(self.mentions(clause.text), key=lambda found: not found[0].outranks):
            mentions = [each for each in all_mentions if topic.outranks or not overlaps(each.match.span(), taken)]
            if 0 < len(mentions) <= _MOST_MENTIONS and not _offers_either(mentions, clause.text):
                claims += (own := list(self._claims(topic, mentions, clause, scene)))
                taken += [each.match.span() for each in mentions if topic.outranks and (own or not topic.subject)]
        return claims
