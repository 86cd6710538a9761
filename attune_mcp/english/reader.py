"""A rule's words in, a reading out. When in doubt, nothing is armed."""

from attune_mcp.english import caution, reach
from attune_mcp.english.asks import AskReader
from attune_mcp.english.categories import category_of
from attune_mcp.english.claims import Claim
from attune_mcp.english.clauses import clauses
from attune_mcp.english.familiarity import Familiarity
from attune_mcp.english.headings import Frame, frame_of
from attune_mcp.english.mentions import Wordings
from attune_mcp.english.patterns import has
from attune_mcp.english.permits import PermitReader
from attune_mcp.english.places import ABOUT_COMMITS, ANYWHERE, Places
from attune_mcp.english.rewrites import normalise
from attune_mcp.english.scenes import scene_of
from attune_mcp.english.stances import for_kinds
from attune_mcp.english.vocabulary import Vocabulary
from attune_mcp.taste.readings import COMMENT, PATH, READER_VERSION, SCRIPT, SHELL, Category, Check, Reading
from attune_mcp.taste.rules import Origin

# Such a line is for some cases only: "log calls are the exception: no f-strings".
_EXCEPTS_FROM_ANOTHER = (
    r"^[^.;:,(]* (is|are) (the|an) (one |only )?exception\b|^(except|unless) (?!\w+:|exception)(?!.*\bi (ask|say|tell))"
)

# What such a line goes on to ask is for commits too: "capitalise commit subjects, no full stop".
_OPENS_WITH_COMMITS = (
    r"^(?!.*\b(prs?|pull requests?|code|comments|docs|prose|everywhere)\b)"
    r"(\w+ ){0,6}(commit (messages?|msgs?|subjects?|titles?)|conventional commits)\b"
)


def _distinct(checks: list[Check], languages: tuple[str, ...]) -> list[Check]:
    """Those that bear on the languages that the rule was given, less any that another includes."""
    bearing = {*languages, COMMENT, SHELL, PATH, *([SCRIPT] if SHELL in languages else [])}
    own = [check for check in dict.fromkeys(checks) if not languages or bearing.intersection(check.languages)]
    return [check for check in own if not any(other != check and other.includes(check) for other in own)]


class Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._places = Places(vocabulary)
        self._wordings = Wordings(vocabulary.topics)
        self._asks = AskReader(self._wordings, self._places)
        self._permits = PermitReader(self._wordings, self._places)
        self._frames: dict[tuple[tuple[str, ...], bool], Frame] = {}

    def _frame(self, origin: Origin) -> Frame:
        """Many lines of a file stand under the same headings, which are read once."""
        key = origin.headings, origin.has_title
        frame = self._frames.get(key) or frame_of(origin.headings, self._places, has_title=origin.has_title)
        self._frames = {key: frame}
        return frame

    def _for_its_line(self, frame: Frame, line: str, origin: Origin) -> Frame:
        """With what the line itself and its whole file say of its place."""
        if not frame.place and (has(ABOUT_COMMITS, line) or has(_OPENS_WITH_COMMITS, line)):
            frame = frame._replace(place="in commits")
        if frame.genres == ("reply",) and has(r"\b(any|every)where\b", line):
            frame = frame._replace(genres=())
        of_its_file = tuple(each for each in origin.about if not self._places.is_a_genre(each))
        return frame._replace(likely=frame.likely or of_its_file)

    def _languages_mentioned(self, normalised: str, frame: Frame, origin: Origin) -> tuple[str, ...]:
        sections = [heading.lower() for heading in origin.headings[origin.has_title :]]
        mentioned = (language for words in (normalised, *sections) for language in self._places.mentioned(words))
        return tuple(sorted({*mentioned, *frame.hinted}))

    def read(
        self,
        text: str,
        languages: tuple[str, ...] = (),
        category: Category | None = None,
        origin: Origin | None = None,
    ) -> Reading:
        """`origin` is where the line stood, if it is from a file."""
        origin, normalised = origin or Origin(), normalise(text)
        reading, claims = self._reading(text, normalised, languages, category, origin)
        return self._permits.with_permits(reading, text, normalised, claims, "".join(origin.headings[-1:]))

    def _reading(
        self, text: str, normalised: str, languages: tuple[str, ...], category: Category | None, origin: Origin
    ) -> tuple[Reading, list[Claim]]:
        frame, places = self._frame(origin), self._places
        limited = languages or places.limiting(normalised) or frame.languages
        about = self._languages_mentioned(normalised, frame, origin)
        line = frame.completed(normalised) if frame.is_understood else None
        if line is None or has(_EXCEPTS_FROM_ANOTHER, line):
            return Reading(READER_VERSION, category or "general", limited, about, framed=True), []

        frame, said = self._for_its_line(frame, line, origin), clauses(line)
        text = f"{frame.lead} {text}" if line != normalised else text
        is_writing = category == "writing" or frame.place == "in prose"
        asks = self._asks.asks_in(text, said, scene_of(said, limited, frame, places, is_writing=is_writing))
        if frame.is_unsure:
            asks = caution.only_for_all_work(asks)
        if origin.file and asks.checks:
            asks = caution.only_if_familiar(asks, Familiarity(text, said, asks.checks, self._wordings, places))
        kinds = tuple(filter(places.is_a_genre, origin.about))
        if kinds and not frame.genres and not has(ANYWHERE, line):
            asks = caution.with_layout_for(kinds, asks)

        checks = _distinct(asks.checks, languages)
        spared_paths = [*reach.homes_named(said, checks), *(path for each in asks.spared for path in each.paths)]
        reading = Reading(
            READER_VERSION,
            category or category_of(asks.claims, checks, normalised),
            limited,
            about,
            framed=bool(frame.lead or frame.place or frame.is_unsure),
            checks=tuple(checks),
            stances=tuple(dict.fromkeys(for_kinds(stance, frame.genres) for stance in asks.stances)),
            only_in=reach.narrower_kinds(frame.genres, reach.kinds_named(said, checks, places), checks),
            readers=places.readers(line) if checks else "",
            paths=reach.as_typed(reach.folders_named(said, checks), text),
            except_paths=reach.as_typed(spared_paths, text),
            except_contexts=tuple(dict.fromkeys(context for each in asks.spared for context in each.contexts)),
            unchecked=tuple(asks.unchecked),
        )
        return reading, asks.claims
