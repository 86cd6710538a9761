"""Rules that bring their own subject: "never say X", "never import X", "use X instead of Y"."""

import re
from collections.abc import Iterator

from attune_mcp.conventions import custom, places, wording
from attune_mcp.taste.languages import COMMIT, PARSED, PROSE
from attune_mcp.taste.rules import Check, Stance
from attune_mcp.taste.text import digest
from attune_mcp.taste.words import fingerprint, stems

# Libraries that people ban by bare name. Any other name needs the word "import", "library" or "package" beside it.
_LIBRARIES = frozenset(
    [
        "lodash",
        "underscore",
        "ramda",
        "moment",
        "dayjs",
        "date-fns",
        "luxon",
        "axios",
        "superagent",
        "node-fetch",
        "jquery",
        "puppeteer",
        "playwright",
        "cypress",
        "selenium",
        "enzyme",
        "sinon",
        "chai",
        "redux",
        "mobx",
        "zustand",
        "recoil",
        "jotai",
        "styled-components",
        "bootstrap",
        "express",
        "fastify",
        "koa",
        "sequelize",
        "typeorm",
        "prisma",
        "mongoose",
        "knex",
        "yup",
        "joi",
        "zod",
        "formik",
        "rxjs",
        "bluebird",
        "winston",
        "pino",
        "chalk",
        "webpack",
        "requests",
        "httpx",
        "aiohttp",
        "urllib",
        "urllib3",
        "pandas",
        "polars",
        "numpy",
        "matplotlib",
        "seaborn",
        "plotly",
        "tensorflow",
        "keras",
        "flask",
        "django",
        "fastapi",
        "sqlalchemy",
        "pydantic",
        "attrs",
        "marshmallow",
        "argparse",
        "optparse",
        "typer",
        "pickle",
        "pytz",
        "loguru",
        "structlog",
        "beautifulsoup",
        "lxml",
        "psycopg2",
        "lombok",
        "guava",
        "logrus",
        "testify",
        "anyhow",
        "thiserror",
    ]
)
_ENGLISH_TOO = frozenset({"requests", "express", "moment", "underscore", "bootstrap", "chalk", "pickle", "anyhow"})
_NEGATION = r"(?:never|do not|don['’]?t|avoid|stop|no|ban|not)\b"
_QUOTED = r"\"([^\"]{1,60})\"|“([^”]{1,60})”|(?<!\w)['‘]((?:[^'’]|['’](?=\w)){1,60})['’](?!\w)"
_SPEECH = (
    r"\b(say|saying|words?|phrases?|terms?|expressions?|write|writing|open|start|begin|end|sign off|call (?:it|them"
    r"|me|us|\w+s))\b"
)
_NAME = r"@?[a-z_][\w./-]*\w"
_PREPOSITION = r" (?:for|in|when|on|to|with|as|during|inside) "
_LEAD = r"^(?:(?:please|i|we|you|should|must|always|only|just|from now on,?|now|do) )*"
_GENERIC_VERB = r"^(?:ever )?(?:use|using|prefer|choose|like|want) "
_SMALL = frozenset({"the", "a", "an", "any", "all", "my", "our", "your", "for", "in", "when", "on", "to", "with", "as"})


def _quoted(text: str) -> list[str]:
    return [next(filter(None, groups)).strip(" ,.!") for groups in re.findall(_QUOTED, text)]


def _banned_phrases(text: str, is_writing: bool) -> Iterator[str]:
    for sentence in re.split(r"(?<=[.;])\s+(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)", text):
        if swap := re.match(
            rf"(?i)(?!{_NEGATION})(.*[\"'”’]),? (?:instead of|rather than|over|not|never) (.*)", sentence
        ):
            if _quoted(swap[1]) and (is_writing or re.search(r"(?i)\b(say|write|word|term|use|prefer)\b", swap[1])):
                yield from _quoted(swap[2])
        elif ban := re.search(
            rf"(?i)\b{_NEGATION}(.*?)(?:\b(?:instead|unless|except|without|when|but)\b|[,:] (?:use|say|write"
            r"|prefer)\b|$)",
            sentence,
        ):
            lead = re.split(_QUOTED, ban[1])[0]
            is_direct = re.fullmatch(r"(?i)( ever)?( us(e|ing))? ", lead)
            is_position = re.search(r"(?i)\b(start|begin|open|end)\w*\b", lead)
            if (re.search(_SPEECH, lead.lower()) or is_direct) and len(lead.split()) <= 7:
                phrases = [phrase for phrase in _quoted(ban[1]) if not is_position or " " in phrase]
                bare = re.fullmatch(
                    r"(?i) (?:ever )?(?:say|(?:(?:use|using|say|write) )?the words?) ([\w-]+(?:(?:,? or |,? and "
                    r"|, )[\w-]+)*)\.?",
                    ban[1],
                )
                words = re.split(r",? or |,? and |, ", bare[1]) if bare else []
                yield from phrases or [
                    word for word in words if word not in ("anything", "nothing", "no", "it", "that")
                ]


def _code_bans(clause: str, original: str) -> Iterator[tuple[str, str]]:
    for found in re.finditer(rf"(?<![\w.@/-])\.?({_NAME})(\(\))?", clause):
        name, before, after = found[1], clause[: found.start()], clause[found.end() :]
        library = name.removesuffix(".js")
        is_marked = f"`{name}" in original.lower()
        said_import = re.search(r"\b(import|importing)( from)? $", before) and re.match(
            r"$|,| (or|and|in|directly|anywhere)\b", after
        )
        said_library = re.match(r" (library|package|module|crate)\b", after) and re.search(
            r"\b(use|using|import|avoid) the $", before
        )
        is_library = library in _LIBRARIES and (
            library not in _ENGLISH_TOO
            or is_marked
            or (
                re.search(r"\b(use|insteadof|over|not) $", before) and not re.match(r" \w+", after.removeprefix(" in "))
            )
        )
        said_call = re.search(r"\b(call|calling) $", before) and (
            is_marked or re.search(r"[._]", name) or re.search(r"[a-z][A-Z]", original)
        )
        is_dotted_call = (
            is_marked
            and re.fullmatch(r"\w+\.\w+", name)
            and not re.search(r"\.(md|json|js|ts|py|txt|toml|ya?ml|lock|env|css|html)$", name)
        )
        kind = (
            custom.CALL
            if found[2] or said_call or is_dotted_call
            else custom.IMPORT
            if said_import or said_library or is_library
            else ""
        )
        is_plain = re.match(
            r"$|,|/| (or|and|library|package|module|crate|directly|anywhere|calls?|at all|ever|in|for|to)\b", after
        )
        is_plural_noun = (
            said_import and not is_marked and not is_library and re.search(r"s$|thing$", name) and len(name) > 3
        )
        if (
            kind
            and is_plain
            and not is_plural_noun
            and wording.attitude(clause, found.start(), found.end()) == "against"
        ):
            yield kind, library if kind == custom.IMPORT else name


def phrase_checks(text: str, languages: tuple[str, ...], *, is_writing: bool) -> list[Check]:
    texts = tuple(language for language in languages if language not in PARSED) if languages else (PROSE, COMMIT)
    phrases = dict.fromkeys(phrase.lower().replace("’", "'") for phrase in _banned_phrases(text, is_writing))
    words = [phrase for phrase in phrases if re.fullmatch(r"\w[\w ',-]*", phrase) and "_" not in phrase]
    return [Check(custom.SAY, "never", texts, phrase) for phrase in words] if texts else []


def code_checks(clause: wording.Clause, original: str, languages: tuple[str, ...]) -> list[Check]:
    parsed = tuple(language for language in languages or PARSED if language in PARSED)
    files = places.files_meant(*clause)
    return [Check(kind, "never", parsed, name, files) for kind, name in _code_bans(clause.text, original) if parsed]


def _stance(
    phrase: str, side: str, languages: tuple[str, ...], purpose: str = "", *, supplants: bool = False
) -> Stance:
    def key(words: str) -> list[str]:
        return stems([word for word in fingerprint(words).split() if word not in _SMALL])

    subject, *narrowing = re.split(_PREPOSITION, re.sub(_GENERIC_VERB, "", phrase), maxsplit=1)
    within = tuple(sorted({digest(stem, length=4) for stem in key("".join(narrowing) or purpose)}))
    return Stance(digest(*key(subject), length=10), side, languages, within, supplants)


def plain_stances(clause: str, languages: tuple[str, ...]) -> list[Stance]:
    """Positions on things outside the catalogue: "always X", "never X" and "use B instead of A"."""
    text = re.sub(_LEAD, "", clause).removesuffix(" anymore")
    if refusal := re.match(r"(?:never|not|avoid|no|stop) (.+)", text):
        return [_stance(refusal[1], "no", languages)]
    if swap := re.match(r"(.+?),? (?:insteadof|over|not|never) (.+)", text):
        purpose = "".join(
            re.split(_PREPOSITION, swap[1], maxsplit=1)[1:] or re.split(_PREPOSITION, swap[2], maxsplit=1)[1:]
        )
        return [_stance(swap[1], "yes", languages, purpose), _stance(swap[2], "no", languages, purpose, supplants=True)]
    return [_stance(text, "yes", languages)] if text else []
