"""A rule's words in, a reading out. When in doubt, nothing is armed."""

import re
from collections import defaultdict
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from attune_mcp.english.affixes import affix_checks
from attune_mcp.english.claims import Claim, ClaimReader, consistent
from attune_mcp.english.clauses import Clause, clauses
from attune_mcp.english.commit_parts import commit_part_checks
from attune_mcp.english.familiarity import Familiarity
from attune_mcp.english.headings import Frame, frame_of
from attune_mcp.english.leftovers import Leftovers
from attune_mcp.english.lexicon import BUZZWORDS
from attune_mcp.english.libraries import LIBRARIES
from attune_mcp.english.mentions import Wordings
from attune_mcp.english.named_things import NameReader
from attune_mcp.english.patterns import has
from attune_mcp.english.permits import PermitReader
from attune_mcp.english.places import A_FILE_NAME, ABOUT_COMMITS, ANYWHERE, Places, folders_meant
from attune_mcp.english.requirements import required_arguments
from attune_mcp.english.rewrites import normalise
from attune_mcp.english.scenes import Scene
from attune_mcp.english.sections import section_checks
from attune_mcp.english.sentences import sentences
from attune_mcp.english.stances import plain_stances, within
from attune_mcp.english.vocabulary import Vocabulary
from attune_mcp.taste.readings import (
    AFFIX,
    COMMENT,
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
    Category,
    Check,
    Reading,
    Spared,
    Stance,
)
from attune_mcp.taste.rules import Origin

_CATEGORY_WORDS: dict[Category, str] = {
    "testing": r"\b(unit tests?|integration tests?|write tests|test coverage|mocks?|fixtures?|tdd)\b",
    "security": r"\b(sql injection|xss|csrf|sanitiz\w+|sanitis\w+|credentials|api keys?|secrets|passwords)\b",
    "performance": r"\b(memoi[sz]\w+|n\+1|lazy.load\w*|bundle size|hot paths?)\b",
    "naming": r"\b(variable|function|class|file) names\b|\bnaming\b",
    "architecture": r"\b(dependency injection|inheritance|microservices?|business logic|coupling|abstractions?)\b",
    "workflow": r"\b(pull requests?|rebase|force.push|code reviews?)\b",
}
_CATEGORY_OF_KIND: dict[str, Category] = {SAY: "writing", AFFIX: "naming", RUN: "workflow", TOUCH: "workflow"}
_PLACING = r"(end|start|open|close|finish|begin)s?"
_OPENS_WITH_ITS_PLACE = (
    rf"^(in|for|on|keep|{_PLACING}) |^\w+: |^(\S+ ){{1,6}}(should|must|needs?|always|never|are|is|has|{_PLACING})\b"
)

# Another later clause names a folder for its remedy: "never call fetch; use the client in src/api/".
_A_BAN_OR_A_PLACE = r"^(no|not|never|avoid|in|inside|under|within|only) "
# Such a line is for some cases only: "log calls are the exception: no f-strings".
_EXCEPTS_FROM_ANOTHER = r"^[^.;:,]* (is|are) (the|an) (one |only )?exception\b"
# After a clause that was not understood, such a one is about whatever that named: "write errors: short, with types".
_DESCRIBES_THE_LAST = r"^(\w+, )?with (?!no )|^(no more than|at most|under|max\w*) \d+ words|^\d+ sentences"
_CODE_COMMENTS = r"^(?!.*\b(prs?|reviews?|issues?|github|posts?)\b).*\bcomments?\b"


class _Findings(NamedTuple):
    claims: list[Claim]
    checks: list[Check]
    stances: list[Stance]
    spared: list[Spared]
    unchecked: list[str]


class Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._parsed = vocabulary.parsed
        self._places = Places(vocabulary)
        self._wordings = Wordings(vocabulary.topics)
        self._claims = ClaimReader(self._wordings, self._places)
        self._names = NameReader(self._wordings, self._places)
        self._permits = PermitReader(self._wordings, self._places)
        self._frames: dict[tuple[tuple[str, ...], bool], Frame] = {}

    def _scene(self, said: list[Clause], limited: tuple[str, ...], frame: Frame, *, is_writing: bool) -> Scene:
        words = " ".join(f"{clause.setting} {clause.text}" for clause in said).strip()
        languages = limited or tuple(self._places.programming(words)) or frame.hinted
        of_its_tools = tuple(dict.fromkeys(each for each in self._places.mentioned(words) if each in self._parsed))
        opens_with_shell = has(r"^(shell|bash|zsh) \w+:", words)
        presumed = of_its_tools or ((SHELL,) if opens_with_shell else frame.likely)
        parsed = tuple(each for each in languages or of_its_tools or self._parsed if each in self._parsed)
        return Scene(frame, languages, parsed, is_writing, presumed, _goes_on_about_comments(said))

    def _read(self, text: str, said: list[Clause], limited: tuple[str, ...], scene: Scene) -> _Findings:
        places, stances = self._places, []
        framed = [c if c.setting or places.named(c.text) else c._replace(setting=scene.frame.place) for c in said]
        by_topic: dict[str, list[Claim]] = defaultdict(list)
        for number, clause in enumerate(said):
            own = self._claims.claims_in(clause, scene)
            if number and not by_topic and has(_DESCRIBES_THE_LAST, clause.text):
                own = []
            for claim in own:
                by_topic[claim.topic.id].append(claim)
            stances += [] if own else plain_stances(framed[number], limited, places, is_first=not number)
        claims = [claim for each in by_topic.values() for claim in consistent(each)]
        named = self._names.named_in(text, framed, claims, scene)
        if any(claim.spared and not claim.topic.is_a_word_list for claim in claims) and "(" in text:
            named = [each for each in named if not each.is_an_example]  # it shows the convention, on either side
        are_examples = any(each.is_an_example and each.check.side != REQUIRED for each in named)
        if not are_examples and any(each.check.convention == SAY for each in named):
            claims = [claim for claim in claims if not claim.topic.is_a_word_list]
        armed = [(each.check, each.spared) for each in named] + [(c.check, c.spared) for c in claims if c.spared]
        checks = [each for check, spared in armed for each in spared.applied_to(check)]
        of_its_file = tuple(each for each in scene.parsed if each in scene.presumed)
        has_no_exception = bool(said) and not any(clause.provisos or clause.exception for clause in said)
        asked = next(iter(sentences(text))) if has_no_exception else text
        if not claims and (on_names := affix_checks(asked, of_its_file or scene.parsed)):
            checks = [check for check in checks if check.convention != SAY] + on_names
        checks += required_arguments(text) if "python" in scene.parsed and not claims else []
        checks += [] if checks else commit_part_checks(text)
        if not checks and (scene.frame.genres or self._genres(said, [])):  # not every text needs the section
            checks = section_checks(text, places)
        unchecked = ["other phrases of the kind"] if are_examples and not claims else []
        has_examples = ": " in text and any(claim.topic.has_examples for claim in claims)
        unchecked += Leftovers(checks, self._wordings, places).of(said, has_examples=has_examples)
        unchecked += [claim.rest for claim in claims if claim.rest and claim.spared]
        stances += [claim.stance for claim in claims]
        return _Findings(claims, checks, stances, [spared for _, spared in armed], unchecked)

    def _read_in_its_sense(self, text: str, said: list[Clause], limited: tuple[str, ...], scene: Scene) -> _Findings:
        """Beside "em dashes", "semicolons" are those of prose."""
        found = self._read(text, said, limited, scene)
        in_code = [claim.topic for claim in found.claims if claim.topic.category != "writing"]
        if len(in_code) == 1 and in_code[0].formatting and len(found.claims) > 1 and not scene.languages:
            as_writing = self._read(text, said, limited, scene._replace(is_writing=True))
            return as_writing if len(as_writing.claims) == len(found.claims) else found
        return found

    def _without_unfamiliar(self, found: _Findings, text: str, said: list[Clause]) -> _Findings:
        familiarity = Familiarity(text, said, found.checks, self._wordings, self._places)
        doubts = {check: familiarity.clause_in_doubt(check) for check in found.checks}
        checks = [check for check in found.checks if not doubts[check]]
        unchecked = dict.fromkeys([*found.unchecked, *filter(None, doubts.values())] if checks else ())
        return found._replace(checks=checks, unchecked=list(unchecked))

    def _genres(self, said: list[Clause], checks: list[Check]) -> tuple[str, ...]:
        """The kinds of draft that a rule opens by naming. Its later clauses and any written check are for those."""
        words = " ".join(f"{clause.setting} {clause.text}" for clause in said[:1]).strip()
        names_its_place = has(_OPENS_WITH_ITS_PLACE, words) or (not checks and has(r" in \w+$", words))
        genres = self._places.genres(words) if names_its_place else ()
        is_for_code = any(PROSE not in check.languages for check in checks)
        reaches_further = is_for_code or any(has(ANYWHERE, clause.text) for clause in said[1:])
        return () if reaches_further or any(check.only_in not in ((), genres) for check in checks) else genres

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
        origin: Origin | None = None,
    ) -> Reading:
        """`origin` is where the line stood, if it is from a file."""
        normalised = normalise(text)
        reading = self._reading(text, normalised, languages, category, origin)
        heading = origin.headings[-1] if origin and origin.headings else ""
        return reading if reading.checks else replace(reading, permits=self._permits.permits(text, normalised, heading))

    def _reading(
        self, text: str, normalised: str, languages: tuple[str, ...], category: Category | None, origin: Origin | None
    ) -> Reading:
        headings, has_title = (origin.headings, origin.has_title) if origin else ((), False)
        frame, places = self._frame(headings, has_title=has_title), self._places
        limited = languages or places.limiting(normalised) or frame.languages
        sections = [heading.lower() for heading in headings[has_title:]]
        mentioned = (language for words in (normalised, *sections) for language in places.mentioned(words))
        about = tuple(sorted({*mentioned, *frame.hinted}))
        line = frame.completed(normalised) if frame.is_understood else None
        if line is None or has(_EXCEPTS_FROM_ANOTHER, line):
            return Reading(READER_VERSION, category or "general", limited, about, framed=True)
        if not frame.place and has(ABOUT_COMMITS, line):
            frame = frame._replace(place="in commits")
        if frame.genres == ("reply",) and has(r"\b(any|every)where\b", line):
            frame = frame._replace(genres=())
        of_its_file = origin.about if origin else ()
        kinds = tuple(filter(places.is_a_genre, of_its_file))
        frame = frame._replace(likely=frame.likely or tuple(each for each in of_its_file if each not in kinds))
        said = clauses(line)
        text = f"{frame.lead} {text}" if line != normalised else text
        scene = self._scene(said, limited, frame, is_writing=category == "writing" or frame.place == "in prose")
        found = self._read_in_its_sense(text, said, limited, scene)
        found = _without_doubtful(found) if frame.is_unsure else found
        found = self._without_unfamiliar(found, text, said) if origin and origin.file and found.checks else found
        found = found if frame.genres or has(ANYWHERE, line) else _with_layout_for(kinds, found)
        checks = _distinct(found.checks, languages)
        is_a_guard = all(check.convention in (RUN, TOUCH) for check in checks)  # its folder is what it protects
        placing = [each for number, each in enumerate(said) if not number or has(_A_BAN_OR_A_PLACE, each.text)]
        folders = () if is_a_guard else chain(*(folders_meant(f"{each.setting} {each.text}") for each in placing))
        homes = _homes_in(said[1:]) if any(PROSE not in each.languages for each in checks) and not is_a_guard else []
        spared_paths = dict.fromkeys(chain(homes, *(spared.paths for spared in found.spared)))
        return Reading(
            READER_VERSION,
            category or _category(found.claims, checks, normalised),
            limited,
            about,
            framed=bool(frame.lead or frame.place or frame.is_unsure),
            checks=tuple(checks),
            stances=tuple(dict.fromkeys(_within(stance, frame.genres) for stance in found.stances)),
            only_in=_narrower(frame.genres, self._genres(said, checks), checks),
            paths=tuple(_as_typed(path, text) for path in folders),
            except_paths=tuple(_as_typed(path, text) for path in spared_paths),
            except_contexts=tuple(dict.fromkeys(chain(*(spared.contexts for spared in found.spared)))),
            unchecked=tuple(found.unchecked),
        )


def _homes_in(remedies: list[Clause]) -> list[str]:
    """The file that a remedy names is where the banned thing belongs: "no axios; use the client in http.ts"."""
    wishes = (clause.text for clause in remedies if not has(_A_BAN_OR_A_PLACE, clause.text))
    return [path for words in wishes for path in re.findall(rf"(?:[\w.-]+/)*[\w-]*{A_FILE_NAME}", words)]


def _goes_on_about_comments(said: list[Clause]) -> bool:
    """After "Keep comments timeless", a ban on "new" is for comments alone."""
    speaks_of_them = any(has(_CODE_COMMENTS, clause.text) for clause in said[:-1])
    return speaks_of_them and not any(has(ANYWHERE, clause.text) for clause in said)


def _is_for_all_work(check: Check, claims: list[Claim]) -> bool:
    """Whether nobody would want it for just one part of their work, as they might a layout or a way to write."""
    claim = next((claim for claim in claims if claim.topic.id == check.convention), None)
    if claim is None:
        is_a_cliche = check.convention == SAY and check.side != REQUIRED and check.value in BUZZWORDS
        return is_a_cliche or check.convention == RUN or (check.convention == IMPORT and check.value in LIBRARIES)
    is_a_fault = claim.topic.category not in ("writing", "architecture", "ui") and not claim.topic.formatting
    return is_a_fault and check.side == "none" and not claim.narrowing


def _without_doubtful(found: _Findings) -> _Findings:
    checks = [check for check in found.checks if _is_for_all_work(check, found.claims)]
    return found._replace(checks=checks, stances=[]) if checks == found.checks else _Findings([], [], [], [], [])


def _with_layout_for(kinds: tuple[str, ...], found: _Findings) -> _Findings:
    """In a file on emails, "no headings" is not for a README. A rule on wording still holds for all text."""
    open_ones = [c.check for c in found.claims if c.topic.shapes_a_text and PROSE in c.languages and not c.genres]
    layout = {check.convention for check in open_ones} if kinds else set()
    checks = [replace(c, languages=(PROSE,), only_in=kinds) if c.convention in layout else c for c in found.checks]
    return found._replace(checks=checks)


def _distinct(checks: list[Check], languages: tuple[str, ...]) -> list[Check]:
    """Those that bear on the languages that the rule was given, less any that another includes."""
    bearing = {*languages, COMMENT, SHELL, PATH, *([SCRIPT] if SHELL in languages else [])}
    own = [check for check in dict.fromkeys(checks) if not languages or bearing.intersection(check.languages)]
    return [check for check in own if not any(other != check and other.includes(check) for other in own)]


def _narrower(of_heading: tuple[str, ...], own: tuple[str, ...], checks: list[Check]) -> tuple[str, ...]:
    """A line's own kinds outrank its heading's, but under "The blog" a post is a blog post."""
    if not of_heading:
        return own
    if not own and all(check.only_in and check.languages == (PROSE,) for check in checks):
        own = tuple(dict.fromkeys(key for check in checks for key in check.only_in))
    shared = tuple(key for key in own if key in of_heading)
    return shared or (own if own and "post" not in own else of_heading)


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
