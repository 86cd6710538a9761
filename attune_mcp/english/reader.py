"""A rule's words in, a reading out. When in doubt, nothing is armed."""

import re
from collections import defaultdict
from itertools import chain

from msgspec.structs import replace

from attune_mcp.english import bans, sayings
from attune_mcp.english.affixes import affix_checks
from attune_mcp.english.claims import Claim, ClaimReader, Scene, consistent, overlaps
from attune_mcp.english.clauses import Clause, clauses
from attune_mcp.english.commands import guard_checks
from attune_mcp.english.exceptions import Spared, spared_by
from attune_mcp.english.headings import Frame, frame_of
from attune_mcp.english.literals import restored, with_stand_ins
from attune_mcp.english.patterns import has
from attune_mcp.english.places import Places, folders_meant
from attune_mcp.english.rewrites import normalise
from attune_mcp.english.stances import plain_stances, within
from attune_mcp.english.vocabulary import Vocabulary
from attune_mcp.english.word_lists import with_quoted_words
from attune_mcp.taste.readings import (
    AFFIX,
    COMMENT,
    COMMIT,
    IMPORT,
    PATH,
    PROSE,
    READER_VERSION,
    REQUIRED,
    RUN,
    SAY,
    SCRIPT,
    SHELL,
    TOUCH,
    USE,
    Category,
    Check,
    Reading,
    Stance,
)

_CATEGORY_WORDS: dict[Category, str] = {
    "testing": r"\b(unit tests?|integration tests?|write tests|test coverage|mocks?|fixtures?|tdd)\b",
    "security": r"\b(sql injection|xss|csrf|sanitiz\w+|sanitis\w+|credentials|api keys?|secrets|passwords)\b",
    "performance": r"\b(memoi[sz]\w+|n\+1|lazy.load\w*|bundle size|hot paths?)\b",
    "naming": r"\b(variable|function|class|file) names\b|\bnaming\b",
    "architecture": r"\b(dependency injection|inheritance|microservices?|business logic|coupling|abstractions?)\b",
    "workflow": r"\b(pull requests?|rebase|force.push|code reviews?)\b",
}
_CATEGORY_OF_KIND: dict[str, Category] = {SAY: "writing", AFFIX: "naming", RUN: "workflow", TOUCH: "workflow"}
_NO_BAN = r"^(anywhere|ever|at all|please|period|the like|any\w* (\w+ )?(like|of)\b.*|other \w+|similar|etc|(use|write|name|read|pass|take|make) .*|\W+)$"
_OTHERS_LIKE_THEM = "other phrases of the kind"


class _Findings:
    """What the clauses of one rule have yielded so far."""

    def __init__(self) -> None:
        self.claims: list[Claim] = []
        self.checks: list[Check] = []
        self.stances: list[Stance] = []
        self.spared: list[Spared] = []
        self.unchecked: list[str] = []


class Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._parsed = vocabulary.parsed
        self._places = Places(vocabulary)
        self._claims = ClaimReader(vocabulary.topics, self._places)
        self._frames: dict[tuple[tuple[str, ...], bool], Frame] = {}

    def _with_exceptions(self, check: Check, clause: Clause, found: _Findings) -> list[Check]:
        def is_unrelated(what: str) -> bool:
            """Another name is allowed, as in "no axios, fetch is fine"."""
            is_a_name = check.convention != SAY and " " not in what and not what.endswith(("s", "/"))
            return bool(re.fullmatch(r"literal\d+", what)) or (
                is_a_name and what.isalpha() and not self._places.genre_named(what)
            )

        spared = spared_by(clause, self._places, is_prose=check.convention == SAY, is_unrelated=is_unrelated)
        if spared is None:
            return []
        spared = spared.with_modules_of(check.value) if check.convention == IMPORT else spared
        found.spared.append(spared)
        return spared.applied_to(check)

    def _further_bans(self, clause: Clause, checks: list[Check]) -> list[str]:
        """The things that a clause lists as banned, beyond those that are checked."""
        if not has(
            r"^(?:[\w ]+: )?(?:please )?(?:no|not|never|avoid|stop)\b(?! (?:in|inside|on|for|even)\b)", clause.text
        ):
            return []
        spans = [each.match.span() for _, mentions in self._claims.mentions(clause.text) for each in mentions]
        values = [normalise(check.value).partition(" or ")[0] for check in checks if not check.value.isdigit()]
        pieces = list(re.finditer(r"(?:^|(?<=, )|(?<= or ))(?!or )[^,]+?(?=,| or |$)", clause.text))
        left = [
            piece
            for piece in pieces
            if not overlaps(piece.span(), spans) and not any(value and value in piece[0] for value in values)
        ]
        # After the last "or" the list has ended, and a clause that names nothing known only says the rest again.
        narrowed = re.search(r" (?:for|with) ", clause.text)  # "no print for debugging or status" lists its uses
        end = (
            narrowed.start()
            if narrowed
            else clause.text.rfind(" or ") + len(" or ")
            if " or " in clause.text
            else len(clause.text)
        )
        is_known = len(left) < len(pieces) or (clause.text.startswith("no ") and len(clause.text) > 12)
        listed = (piece[0] for piece in left if is_known and piece.start() <= end and not has(_NO_BAN, piece[0]))
        return [words.replace("~", "") for words in listed]

    def _quoted_checks(self, text: str, scene: Scene, parsed: tuple[str, ...], found: _Findings) -> list[Check]:
        """Checks on the phrases and pieces of code that the rule names, unless a convention stands for them."""
        plain, literals = with_stand_ins(with_quoted_words(text))
        if not literals:
            return []
        places, said, checks = self._places, clauses(normalise(plain)), []
        named = [
            each for each in scene.languages or places.named(scene.frame.place) if each in (PROSE, COMMIT, COMMENT)
        ]
        texts = tuple(named) or (
            () if scene.languages and (scene.frame.languages or not scene.frame.hinted) else (PROSE, COMMIT)
        )
        pairs = list(sayings.phrase_checks(said, literals, texts, places, is_writing=scene.is_writing))
        for clause in () if scene.is_writing else said:
            own = [each for each in places.named(f"{clause.setting} {clause.text}") if places.named_by_title(each)]
            pairs += [
                (clause, each)
                for each in bans.token_checks(clause, literals, tuple(own) or scene.languages, parsed, places)
            ]
        required = {check.at for _, check in pairs if check.side == REQUIRED}
        claimed = {claim.topic.id for claim in found.claims}
        for clause, check in pairs:
            mentioned = [topic for topic, _ in self._claims.mentions(normalise(f"`{check.value}`"))]
            topics = {
                topic.id
                for topic in mentioned
                if not topic.subject and (check.convention == SAY or {*topic.languages} & {*check.languages})
            }
            is_an_example = any(claim.topic.has_examples for claim in found.claims)
            is_known = any(check.value.lower().removesuffix("()") == each.value for each in found.checks)
            is_implied = check.side != REQUIRED and check.at in required
            is_wanted_too = check.convention == USE and any(check.value in each.text.split()[1:] for each in literals)
            if not (
                is_wanted_too
                or topics & claimed
                or (topics and check.convention == USE)
                or is_an_example
                or is_known
                or is_implied
            ):
                checks += self._with_exceptions(
                    check, clause._replace(exception=restored(clause.exception, literals)), found
                )
        if any(check.convention == SAY for check in checks) and not (
            required or any(not claim.topic.is_a_word_list for claim in found.claims)
        ):
            found.unchecked += [_OTHERS_LIKE_THEM for clause, _ in pairs[:1] if sayings.is_open_ended(clause)]
        return checks

    def _read(
        self, text: str, said: list[Clause], limited: tuple[str, ...], frame: Frame, *, is_writing: bool
    ) -> _Findings:
        places, found = self._places, _Findings()
        spoken = tuple(places.programming(" ".join(f"{c.setting} {c.text}" for c in said).strip()))
        scene = Scene(limited or spoken or frame.hinted, is_writing, frame)
        parsed = tuple(language for language in scene.languages or self._parsed if language in self._parsed)
        by_topic: dict[str, list[Claim]] = defaultdict(list)
        for clause in said:
            claims = self._claims.claims_in(clause, scene)
            for claim in claims:
                by_topic[claim.topic.id].append(claim)
            framed = clause if clause.setting or places.named(clause.text) else clause._replace(setting=frame.place)
            if not claims:
                found.stances += plain_stances(framed, limited, places, is_first=clause is said[0])
            for check in bans.code_checks(framed, text, parsed, places):
                if not self._claims.mentions(f"{check.value}() .{check.value}()"):
                    found.checks += self._with_exceptions(check, clause, found)
        found.claims = [claim for claims in by_topic.values() for claim in consistent(claims)]
        guards = guard_checks(text, places)
        if any(claim.languages == (SHELL,) and claim.spared for claim in found.claims):
            guards = [check for check in guards if not self._claims.mentions(check.value)]
        found.checks += guards
        found.checks += self._quoted_checks(text, scene, parsed, found)
        if _OTHERS_LIKE_THEM not in found.unchecked and any(each.convention == SAY for each in found.checks):
            found.claims = [claim for claim in found.claims if not claim.topic.is_a_word_list]  # the rule has its own
        found.checks += affix_checks(text, parsed) if not found.claims else []
        for claim in found.claims:
            found.stances.append(claim.stance)
            if claim.spared:
                found.spared.append(claim.spared)
                found.checks += claim.spared.applied_to(claim.check)
        if any(check.convention not in (RUN, TOUCH, AFFIX) and check.side != REQUIRED for check in found.checks):
            found.unchecked += [piece for clause in said for piece in self._further_bans(clause, found.checks)]
        return found

    def _frame(self, headings: tuple[str, ...], *, has_title: bool) -> Frame:
        """Many lines of a file stand under the same headings, which are read once."""
        frame = self._frames.get((headings, has_title)) or frame_of(headings, self._places, has_title=has_title)
        self._frames = {(headings, has_title): frame}
        return frame

    def read(
        self,
        text: str,
        languages: tuple[str, ...] = (),
        category: Category | None = None,
        headings: tuple[str, ...] = (),
        *,
        has_title: bool = False,
    ) -> Reading:
        """`has_title` says that the first heading is the title of a whole document."""
        frame, places, normalised = self._frame(headings, has_title=has_title), self._places, normalise(text)
        limited = languages or places.limiting(normalised) or frame.languages
        sections = [heading.lower() for heading in headings[has_title:]]
        about = tuple(sorted({language for words in (normalised, *sections) for language in places.mentioned(words)}))
        line = frame.completed(normalised) if frame.is_understood else None
        if line is None:
            return Reading(READER_VERSION, category or "general", limited, about, framed=True)
        if not frame.place and has(r"^(git )?commit (messages?|msgs?|subjects?|titles?)\b", line):
            frame = frame._replace(place="in commits")
        said = clauses(line)
        text = f"{frame.lead} {text}" if line != normalised else text
        found = self._read(text, said, limited, frame, is_writing=category == "writing" or frame.place == "in prose")
        in_code = [claim.topic for claim in found.claims if claim.topic.category != "writing"]
        has_prose_sense = len(in_code) == 1 and in_code[0].formatting and len(found.claims) > 1
        if has_prose_sense and not places.programming(normalised):  # "no em dashes or semicolons"
            as_writing = self._read(text, said, limited, frame, is_writing=True)
            found = as_writing if len(as_writing.claims) == len(found.claims) else found
        checks = [
            c
            for c in found.checks
            if not languages or {*languages, COMMENT, SHELL, PATH, *[SCRIPT] * (SHELL in languages)} & set(c.languages)
        ]
        checks = [check for check in checks if not (frame.is_vague and PROSE in check.languages)]
        checks = [c for c in dict.fromkeys(checks) if not any(other != c and other.includes(c) for other in checks)]
        paths = chain.from_iterable(spared.paths for spared in found.spared)
        reading = Reading(READER_VERSION, category or _category(found.claims, checks, normalised), limited, about)
        return replace(
            reading,
            framed=bool(frame.lead or frame.place),
            only_in=frame.genres,
            paths=tuple(
                _as_typed(path, text) for clause in said for path in folders_meant(f"{clause.setting} {clause.text}")
            )
            if checks
            else (),
            checks=tuple(checks),
            stances=tuple(dict.fromkeys(_within(stance, frame.genres) for stance in found.stances)),
            except_paths=tuple(dict.fromkeys(_as_typed(path, text) for path in paths)),
            except_contexts=tuple(dict.fromkeys(chain.from_iterable(spared.contexts for spared in found.spared))),
            unchecked=tuple(found.unchecked),
        )


def _within(stance: Stance, genres: tuple[str, ...]) -> Stance:
    return replace(stance, within=tuple(sorted({*stance.within, *within(" ".join(genres))}))) if genres else stance


def _as_typed(path: str, text: str) -> str:
    found = re.search(re.escape(path), text, re.IGNORECASE)
    return found[0] if found else path


def _category(claims: list[Claim], checks: list[Check], normalised: str) -> Category:
    """A category hides a rule from reads of other dimensions, so an unclear one stays general."""
    if len(categories := {claim.topic.category for claim in claims}) == 1 and claims[0].languages != (COMMENT,):
        return categories.pop()
    if categories:
        return "general" if "writing" in categories else "style"
    if checks:
        return _CATEGORY_OF_KIND.get(checks[0].convention, "tooling")
    return next((name for name, words in _CATEGORY_WORDS.items() if has(words, normalised)), "general")
