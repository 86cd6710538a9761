"""Which languages a convention is meant for, by the words of a clause, of its rule, and of the headings above."""

from typing import NamedTuple

from attune_mcp.english.clauses import Clause
from attune_mcp.english.headings import Frame
from attune_mcp.english.patterns import has
from attune_mcp.english.places import ANYWHERE, CODE, Places
from attune_mcp.english.vocabulary import Topic
from attune_mcp.taste.readings import COMMENT, COMMIT, PATH, PROSE, SCRIPT, SHELL

TEXTS = (PROSE, COMMIT, COMMENT)
_CODE_COMMENTS = r"^(?!.*\b(prs?|reviews?|issues?|github|posts?)\b).*\bcomments?\b"


class Scene(NamedTuple):
    """What a whole rule, and the headings above it, say of where it applies."""

    frame: Frame
    limited: tuple[str, ...]  # the languages that the whole rule is confined to
    languages: tuple[str, ...]  # those, or else any that it or its headings name
    parsed: tuple[str, ...]  # those of them whose imports and calls can be found
    is_writing: bool
    presumed: tuple[str, ...] = ()  # those of its tools or its file, for what the rule leaves open
    is_about_comments: bool = False  # an earlier clause spoke of them

    @property
    def sole_language(self) -> tuple[str, ...]:
        """Where all is about one language, a line need not name it."""
        return self.presumed if len(set(self.presumed) - {"typescript"}) <= 1 else ()


def _goes_on_about_comments(said: list[Clause]) -> bool:
    """After "Keep comments timeless", a ban on "new" is for comments alone."""
    speaks_of_them = any(has(_CODE_COMMENTS, clause.text) for clause in said[:-1])
    return speaks_of_them and not any(has(ANYWHERE, clause.text) for clause in said)


def scene_of(said: list[Clause], limited: tuple[str, ...], frame: Frame, places: Places, *, is_writing: bool) -> Scene:
    words = " ".join(f"{clause.setting} {clause.text}" for clause in said).strip()
    languages = limited or tuple(places.programming(words)) or frame.hinted
    of_its_tools = tuple(dict.fromkeys(each for each in places.mentioned(words) if each in places.parsed))
    opens_with_shell = has(r"^(shell|bash|zsh) \w+:", words)
    presumed = of_its_tools or ((SHELL,) if opens_with_shell else frame.likely)
    parsed = tuple(each for each in languages or of_its_tools or places.parsed if each in places.parsed)
    return Scene(frame, limited, languages, parsed, is_writing, presumed, _goes_on_about_comments(said))


def _in_code(topic: Topic) -> list[str]:
    """What "in code" means for it. For most rules on wording, that is the comments."""
    if COMMENT not in topic.also_in:
        return []
    return [each for each in topic.also_in if each not in TEXTS] or [COMMENT]


def _among(topic: Topic, named: list[str], *, is_writing: bool) -> tuple[str, ...]:
    offered = topic.languages + topic.also_in
    if CODE in named and topic.category == "style" and COMMENT not in offered and set(named) <= {CODE, *TEXTS}:
        return () if topic.only_when_named else topic.languages
    named = [each for name in named for each in (_in_code(topic) if name == CODE else [name])]
    if topic.category == "writing" and named == [COMMENT] and COMMENT not in offered:
        return ()
    named = [name for name in named if name != COMMENT or COMMENT in offered]
    if SHELL in named and SCRIPT in offered:
        named.append(SCRIPT)
    if is_writing and not named and topic.category != "writing" and {PROSE, COMMIT}.isdisjoint(offered):
        return ()
    if topic.category == "writing" and not topic.only_when_named:  # "no em dashes in Python" is about its comments
        named = [name if name in (*offered, COMMIT) else COMMENT for name in named]
    elif topic.languages in ((SHELL,), (COMMIT,)):  # "use uv for Python" is about commands
        named = [name for name in named if name in (*offered, COMMIT)]
    if topic.languages == (PATH,):
        return topic.languages
    if not named:
        return () if topic.only_when_named and not is_writing else topic.languages
    return tuple(language for language in dict.fromkeys(offered) if language in named)


def _despite_heading(topic: Topic, scene: Scene, places: Places) -> bool:
    """Under "React" stand rules for its stylesheets too, and under "Docs" rules for docstrings."""
    frame = scene.frame
    if frame.has_commits and topic.languages == (COMMIT,):
        return True
    if scene.languages:
        is_for_one_format = len(topic.languages) == 1 and not places.programming(topic.languages[0])
        return scene.languages == frame.hinted and is_for_one_format and not (topic.subject or topic.only_when_named)
    is_only_about_code = topic.category != "writing" and not topic.formatting and not topic.limit
    return is_only_about_code and (frame.place not in ("", "in prose") or "docs" in frame.genres)


def _presumed(topic: Topic, languages: tuple[str, ...], scene: Scene, places: Places) -> tuple[str, ...]:
    """A file on Dart says nothing of how to name things in Python.

    What suits all code still holds for all, and a form that only one language has names that language."""
    if not scene.presumed or topic.category == "writing" or not any(map(places.is_programming, languages)):
        return languages
    own = _among(topic, list(scene.presumed), is_writing=False)
    if own and places.is_all_code(languages) and not topic.limit:
        return languages
    return own or (languages if set(languages) <= set(places.named_by_title(languages[0])) else ())


def languages_meant(topic: Topic, named: list[str], clause: str, scene: Scene, places: Places) -> tuple[str, ...]:
    """`named` are those that the clause itself names, to which the rest yield."""
    if topic.languages == (COMMIT,) and scene.is_writing and "commit" not in clause:
        return ()  # the subject line is an email's
    if scene.is_about_comments and not named and topic.category == "writing" and COMMENT not in topic.also_in:
        return ()  # "no section headers" are then no headings
    is_unplaced = not (named or scene.is_writing or scene.frame.place or scene.frame.genres)
    is_for_anywhere = has(ANYWHERE, clause) or (topic.reaches_code and is_unplaced)
    is_for_all_text = topic.category == "writing" and not topic.only_when_named and is_for_anywhere
    only_adds_places = set(named) <= {PROSE} or has(r"(any|every)where[,:]", clause)  # "anywhere, code included"
    if is_for_all_text and not scene.languages and only_adds_places and not places.genres(clause):
        return (*topic.languages, *_in_code(topic))
    meant = named or list(scene.languages) or places.named(scene.frame.place)
    if topic.only_when_named and topic.category != "writing" and not meant:
        meant = list(scene.sole_language)
    languages = _among(topic, meant, is_writing=scene.is_writing)
    languages = languages or (topic.languages if not named and _despite_heading(topic, scene, places) else ())
    return _presumed(topic, languages, scene, places) if set(meant) <= {CODE, *TEXTS} else languages
