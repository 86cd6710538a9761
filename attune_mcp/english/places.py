"""Where a rule's sentence says that it applies."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from attune_mcp.english.lexicon import SELECTORS
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.vocabulary import Vocabulary
from attune_mcp.taste.readings import COMMENT, COMMIT, PROSE, Files

_REMEMBERED = 256
CODE = "code"  # as a place: for a rule on wording, its comments
ABOUT_COMMITS = r"^(keep |write )?(the )?(git )?commit (messages?|msgs?|subjects?|titles?|bod(y|ies))\b"
ANYWHERE = r"\b(anywhere|everywhere|in (any|every)thing|in any context|including|even|ever$)\b"
FILE_ENDING = r"\.(?:py|[cm]?[jt]sx?|go|rs|rb|php|cs|kt|java|swift|sql|css|sh|html|vue|md|json|ya?ml|toml)\b"
A_FILE_NAME = rf"\w(?<!node)(?<!next)(?<! _test){FILE_ENDING}"
_TEXTS = {
    PROSE: r"\b(?:in|for|when|from|to) (?:\w+ ){0,2}(?:prose|writing(?! \w*(?:code|script|python|tests|sql))|text|copy"
    r"|sentences?|markdown|english|answers|(?<=in )messages|(?<!api )responses"
    r"|communications?|paragraphs|you write)\b|\bin .*(?:,| or| and) (?:responses|replies|answers|prose)$"
    r"|^(?:prose|writing|markdown|punctuation|grammar):|\b(?:sentences|clauses) with\b",
    COMMIT: r"\b(?:in|for|to|from|or|and) (?:\w+ )?commits?\b|(?:^|, )commit(?! to)|\bcommit bod(?:y|ies)\b"
    r"|\b(?:start|begin|open|end) (?:an? |the )?commit",
    COMMENT: r"(?:\b(?:in|or|and)|,) (?:the |your )?(?:code )?comments\b",
    CODE: r"(?:\b(?:in|to|or|and)|,) (?:the |your |my |source )?code\b"
    r"(?! (?:comments|blocks?|reviews?|fences?|you|that|which))|\bsource files\b",
}
# Places that a check cannot tell from the rest of a draft, so that a rule limited to one is not armed.
_SPOTS = (
    r"(?:e-?mails?|slack|tweets?|posts?|subject lines?|titles?|headings?|headlines?|buttons?|labels?|ui|error messages?"
    r"|log(?:s| messages?)|loops?|file ?names?|urls?|chats?|summar(?:y|ies)|templates?(?! (?:literal|string))"
    r"|migrations?|controllers?|notebooks?|scripts?|config(?:uration)?(?: files?)?|pages?|routes?|slides?|legal|formal"
    r"|marketing|launch|jsx|hot paths?)\b"
)
_NARROW = (
    rf"\b(?<![.-])(?:in|inside|within|for|on|at the \w+ of) (?:[\w-]+ ){{0,2}}?{_SPOTS}"
    rf"|^(?!loops)(?:\w+ )?{_SPOTS}:|^branch names:"
)
_TESTS = (
    r"\b(?:in|on|for|writing) (?:the |unit |your |all |my )?(?:tests?|specs?|_test\.go)\b|^keep (the )?tests \w+:"
    r"|^tests?(:| (must|should"
    r"|never|not)\b)"
)
_PRODUCTION = r"\b(?:in|for|to) (?:\w+ )?(?:prod(?:uction)?|library|non-test|app(?:lication)? code)\b"
_PURPOSE = (
    r"(?:^| )(for|in|on|from|when|whenever|where|while|if|to|with|as|of|that|which|like|into|inside|within|around"
    r"|during"
    r"|until"
    r"|before|after|between|at|without|beyond|across|outside|past|deeper than|(?:under|shorter than|longer than)"
    r"(?= \d)) (.+?)(?=,? (?:insteadof|over) |, not | not (?!being|yet|\w+ed\b)|$)"
)
# A purpose with one of these words gives a reason, or names the whole of what the rule could apply to.
_GENERAL = (
    r"\b(all|every\w*|any(thing|where)|whole|both$|(own|next) line|same reason|(a|one|any) (draft|doc|document|piece"
    r"|text)$|a dependency|entire|general|default|now|future|times?|possible|can|project|repos?|repositor\w+"
    r"|(^|(the|my|y?our|this|new|app|application|service|library|finished|final) )code(base)?$"
    r"|coding|production|source|commit\w*|(^|(your|the|any|all) )output"
    r"|content|messages to me|me|style|format\w*|consisten\w+|read\w+ty"
    r"|clarity|better|clean\w*|improve\w*|maintain\w*|safety|avoid|prevent|reduce|keep|ensure|simplicity|brevity|diffs"
    r"|writ(e|ing)|prettier|eslint|black|ruff|pep|standard|place|guide|per|emphasis|effect|communicat\w+"
    r"|conversations?|this$|explain\w*|lying|throughout|each|please|rule|least|most|entirely"
    r"|escape hatch|crutch|shortcut|workaround)\b"
)
_BEFORE_A_GENRE = (
    r"(?:\b(?:in|for|on|of|from|within|inside|per|when(?: you)?(?:'re)?(?: writ\w+)?|(?:open|start|begin|end|close"
    r"|finish|sign off|write)s?)|^(?:keep|limit|cap|hold)|, and(?= every| each)|^)"
)
_SMALL = (
    r"(?:(?:an?|the|my|our|your|all|any|every|each|no(?= \w+ (?:should|must))|client|customer|work|project|bash"
    r"|shell|python|node) )*"
)
_NO_GENRE = r"(?! (?:address|errors?|back|with|the|a|an|it|to me|names?|files?|links?|comments?|examples?)\b|-|[/.]\w)"
_LANGUAGES_LISTED = r"^([jt]sx?|css|html)/\w+/\w+$"
_IN_A_FOLDER = r"\b(?:in|inside|under|within) (?:the )?((?:[\w*.-]+/)+[\w*.-]*)(?<!\.)(?: folder| directory)?"
# A phrase of one of these shapes narrows, whatever general words it holds.
_PICKS_CASES = {
    "a clause with a subject of its own": r"^where (every|each|all|no) |^(when|if) (the|an?) \w+ \w+s\b",
    "an activity with a purpose": r"^when \w+ing \w+ for (?!me)",
    "a proviso": r"^without ",
    "a condition": r"^if (the|an?|this) |^(when|if|where) (it \w+s |\w+ \w+s )",
    "a kind of copy": r"^(in|for) (?!the |your |my |any |all |body |running )\w+ copy",
    "a length": r"\b(under|shorter than) \d+ words|^(in|for) \w+ (longer|shorter|larger|bigger|smaller) than",
    "one file": rf"^for .*{A_FILE_NAME}",
}
_CONDITION = r"\b(that|which|contain\w*|with)\b"


def _either(names: Iterable[str]) -> str:
    return f"({'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})"


def _named(pattern: str, text: str, table: Mapping[str, tuple[str, ...]]) -> list[str]:
    names = (next(filter(None, found.groups())) for found in compiled(pattern).finditer(text))
    return [language for name in names for language in table[name]]


class Places:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._programming, self._formats = vocabulary.programming, vocabulary.formats
        self._mentions = {**vocabulary.mentions, **vocabulary.formats, **vocabulary.programming}
        self.parsed = vocabulary.parsed
        self._genres = {each.id: each for each in vocabulary.genres}
        longest_first = sorted(vocabulary.genres, key=lambda each: each.id == "post")
        self._text_words = "|".join(each.words for each in longest_first if not each.is_code)
        self._subjects = "|".join(each.as_subject for each in vocabulary.genres if each.as_subject)
        one = rf"(?:{self._text_words}|scripts?|migrations?|notebooks?)\b{_NO_GENRE}"
        more = rf"(?:(?:,? (?:and|or)|,| ?/) ?(?:in |on )?{_SMALL}(?:{one}|(?:code )?comments|commit(?:s| messages?)))*"
        after_others = r"(?:(?:(?:code )?comments|code|commit(?:s| messages?))(?:,? (?:and|or)|,) )*"
        self._genre_pattern = (
            rf"{_BEFORE_A_GENRE} ?{_SMALL}(?P<kinds>{after_others}{one}{more})"
            rf"|^(?:keep |limit )?{_SMALL}(?P<subject>{self._subjects})\b"
            rf"|(?:^(?:not |never )?(?:open|start|begin|end|close|finish|format|write) {_SMALL}|^no |\bend of your )"
            rf"(?P<object>{self._text_words}|{self._subjects})(?= with | as |(?: drafts?)? (?:longer|over \d)|$)"
        )
        plain = _either(self._programming.keys() - vocabulary.also_words)
        also_words = _either(self._programming.keys() & vocabulary.also_words)
        formats = _either(self._formats.keys() - vocabulary.also_words)
        self._programming_pattern = (
            rf"\b(?<![.-])(?<!\w\w\w\w/)(?<!even in ){plain}(?![\w#+]|-style|-based| (?:cli )?tools)"
            r"|(?<=/)(javascript|typescript)\b"
            rf"|\b(?:in|for|writing|idiomatic) {also_words}\b(?![#+-])|^{also_words}(?=:| code\b|$| \w+s (?:are|use"
            r"|must|should)\b)"
        )
        self._format_pattern = (
            rf"\b(?:in|for|writing|indent|wrap) (?:\w+ (?:and )?)?\.?{formats}s?\b|^{formats}s?\b(?!=| ?= )"
        )
        mentions = _either(self._mentions.keys() - vocabulary.also_words)
        self._mention_pattern = rf"(?<![\w-])(?<!even in ){mentions}(?![\w#+])"
        # Reading one line asks these of the same words many times.
        self.genres = lru_cache(maxsize=_REMEMBERED)(self._genres_in)
        self._places_in = lru_cache(maxsize=_REMEMBERED)(self._find_places)

    def programming(self, text: str) -> list[str]:
        return _named(self._programming_pattern, text, self._programming)

    def is_programming(self, language: str) -> bool:
        return language in self._programming

    def is_a_genre(self, key: str) -> bool:
        return key in self._genres

    def is_all_code(self, languages: tuple[str, ...]) -> bool:
        return set(self.parsed) <= set(languages)

    def named_by_title(self, word: str) -> tuple[str, ...]:
        """The languages that a word means where it stands alone, as in a heading."""
        return self._programming.get(word) or self._formats.get(word) or self._formats.get(word.removesuffix("s"), ())

    def mentioned(self, text: str) -> list[str]:
        """The languages that some words are about, by name or by one of their frameworks."""
        return [*self.programming(text), *_named(self._mention_pattern, text, self._mentions)]

    def genre_named(self, words: str) -> str:
        """The kind of draft that these words are a name for."""
        names = ((key, f"{each.words}|{each.as_subject or each.words}") for key, each in self._genres.items())
        return next((key for key, name in names if compiled(rf"{_SMALL}(?:{name})").fullmatch(words)), "")

    def code_genre_named(self, words: str) -> str:
        key = self.genre_named(words) if words else ""
        return key if key and self._genres[key].is_code else ""

    def code_genres_in(self, words: str) -> list[str]:
        return [key for key, each in self._genres.items() if each.is_code and has(rf"\b(?:{each.words})\b", words)]

    def genres_among(self, title: str) -> tuple[tuple[str, ...], str]:
        """The kinds of text that a heading names, and its other words."""
        pattern = compiled(rf"\b(?:{self._text_words})\b|^(?:{self._subjects})$")
        return tuple(dict.fromkeys(self.genre_named(each[0]) for each in pattern.finditer(title))), pattern.sub(
            "", title
        )

    def _genres_in(self, text: str) -> tuple[str, ...]:
        """The kinds of draft that these words confine a rule to. "Even in emails" confines it to none."""
        found = compiled(self._genre_pattern).search(text)
        if not found or has(ANYWHERE, text[: found.end()]):
            return ()
        names = re.split(
            r"(?:,? (?:and|or) |, | ?/ ?)(?:in |on )?", found["kinds"] or found["subject"] or found["object"]
        )
        return tuple(dict.fromkeys(filter(None, map(self.genre_named, names))))

    def readers(self, text: str) -> str:
        """A kind of text with whom it is for, which no draft shows."""
        found = compiled(rf"\b(?:client|customer|work) (?:{self._text_words})\b").search(text)
        return found[0] if found and self.genres(text) else ""

    def _without_genres(self, text: str) -> str:
        return compiled(self._genre_pattern).sub("", text) if self.genres(text) else text

    def named(self, text: str) -> list[str]:
        """The languages, and kinds of text, that these words name as the place of a rule."""
        return list(self._places_in(text))

    def _find_places(self, text: str) -> list[str]:
        if has(ABOUT_COMMITS, text):
            return [COMMIT]
        kinds = [kind for kind, pattern in _TEXTS.items() if has(pattern, text)]
        kinds += [PROSE for key in self.genres(text) if not self._genres[key].is_code]
        return [*self.programming(text), *_named(self._format_pattern, text, self._formats), *kinds]

    def limiting(self, normalised: str) -> tuple[str, ...]:
        """The languages that a whole rule is confined to: "In Python, ..." or "... in Python"."""
        opening = re.match(r"(?:in|for|when writing) [^,:]{1,30}[,:]|[\w#+]+:", normalised)
        ending = re.search(
            r" (?<!except )(?<!not )(?<!ok )(?<!fine )(?<!even )in [\w#+]+( code| files)?\.?$", normalised
        )
        if not (found := opening or ending) or not (named := self.programming(found[0])):
            return ()
        is_whole = set(self.programming(normalised)) <= set(named) and not (ending and has(r"[.;] ", normalised))
        return tuple(sorted(set(named))) if is_whole else ()

    def is_narrow(self, text: str) -> bool:
        # "in docs, emails or chats" lists examples of everywhere.
        return has(_NARROW, self._without_genres(text)) and not has(ANYWHERE, text) and not has(_TEXTS[PROSE], text)

    def narrowing(self, words: str, usual: str = "") -> tuple[str, str] | None:
        """The preposition and phrase that confine a rule to some cases. `usual` matches what does not."""
        found = compiled(_PURPOSE).search(compiled(_IN_A_FOLDER).sub("", self._without_genres(words)))
        if not found or has(ANYWHERE, found.string[: found.start() + 1]):
            return None
        is_place = bool(self.named(found[0].strip())) and not has(r"^(short|long|simple|casual|formal) ", found[2])
        picks_some = not (SELECTORS - {"new"}).isdisjoint(found[2].split()[:1])
        is_place = is_place or (found[1] == "in" and " " not in found[2] and bool(self.mentioned(found[2])))
        is_source = found[1] == "from" and has(r"^(the )?(typing|\S+ module)\b", found[2])
        is_general = is_place or is_source or (has(_GENERAL, found[2]) and not picks_some) or has(_TESTS, found[0])
        is_conditional = found[1] in ("when", "if", "where", "that") or has(_CONDITION, found[2])
        is_general = is_general and not has("|".join(_PICKS_CASES.values()), f"{found[1]} {found[2]}")
        is_usual = usual and has(usual, found[2]) and not is_conditional and SELECTORS.isdisjoint(found[2].split())
        return None if is_general or is_usual else (found[1], found[2])


def files_meant(clause: str) -> Files:
    if has(_PRODUCTION, clause):
        return "source"
    return "tests" if has(_TESTS, clause) and not has(r"\b(even|including|or|and) (in |for )?tests", clause) else "all"


def folders_meant(clause: str) -> list[str]:
    """The folders that it is confined to. "In JS/TS" names none."""
    found = [path for path in compiled(_IN_A_FOLDER).findall(clause) if not has(_LANGUAGES_LISTED, path)]
    return [
        path for path in found if has(r"/$|\*|/.*/|^(src|lib|apps?|packages|internal|pkg|server|client|web)/", path)
    ]
