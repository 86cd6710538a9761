"""Rules that bring their own subject: "never say X", "never import X", "never call X"."""

import re
from collections.abc import Iterator

from attune_mcp.english.attitudes import attitude
from attune_mcp.english.clauses import Clause
from attune_mcp.english.lexicon import LIBRARIES, LIBRARIES_AND_WORDS
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import Places, files_meant
from attune_mcp.english.sentences import sentences
from attune_mcp.taste.readings import CALL, COMMIT, IMPORT, NEVER, PROSE, SAY, SHELL, Check

_NAME = r"(?<![\w.@/)-])\.?(@?[a-z_][\w./-]*\w)(\(\))?"
_NOT_A_CALL = r"\.(md|json|jsx?|tsx?|py|txt|toml|ya?ml|lock|env|css|html|sh|com?|org|net|io|dev|exports)$"
_NAME_ENDS = r"$|[,/:]| (or|and|library|package|module|crate|directly|anywhere|calls?|at all|ever|in|for|to)\b"

_NEGATION = (
    r"(?:never|do not|don['’]?t|avoid|stop|quit|no|ban(?:ned)?|forbidden|(?<=[a-z] )not|^not|hate|dislike|(?:sick"
    r"|tired) of)\b"
)
_QUOTED = r"\"([^\"]{1,60})\"|“([^”]{1,60})”|(?<!\w)['‘]((?:[^'’]|['’](?=\w)){1,60})['’](?!\w)"
_SPEECH = (
    r"\b(say|saying|words?|buzzwords?|phrases?|terms?|expressions?|jargon|fillers?|clich[eé]s|write|writing|open|start"
    r"|begin|end|sign off|call (?:it|them|me|us|\w+s))\b"
)
_WORDS_NAMED = r"\b(say|saying|words?|buzzwords?|phrases?|jargon|fillers?|clich[eé]s)\b"
_BARE_WORDS = (
    r"(?i) (?:ever )?(?:say(?:ing)?|(?:(?:use|using|say|write) )?(?:the (?:word|term)s?:?|(?:buzz)?words(?: like"
    r"| such as|:))) ([\w-]+(?:(?:,? or |,? and |, )[\w-]+(?: (?!or |and |again|anymore|please|in |when )[\w-]+)?)*)"
    r"(?: again| anymore| please)?[.!]?"
)
_NOT_WORDS = {
    "anything", "nothing", "no", "it", "that", "this", "so", "never", "yes", "please", "why", "what", "etc",
    "less", "more", "how",
}  # fmt: skip
_A_QUOTE = r"[\"'“‘][\w -]+,?[\"'”’]"
_ONE_FOR_ANOTHER = (
    rf"(?i)(?:always )?(?:say|write|use|prefer) ({_A_QUOTE}),? (?:instead of|rather than|over|not|never) {_A_QUOTE}\.?"
    rf"|(?:never|do not|don't) (?:say|write|use) {_A_QUOTE}[,;.] (?:say|write|use) ({_A_QUOTE})(?: instead)?\.?"
)
_BARE_SWAP = r"(?i)(?:always )?(say|write) ([a-z-]+),? (?:instead of|rather than|not|never) ([a-z-]+)\.?"
_VERDICT = r"(?i)((?:the )?(?:word|phrase|term)s? .{1,200}) (?:is|are) (?:banned|forbidden|not allowed|off.limits)\.?"


def _quoted(text: str) -> list[str]:
    return [next(filter(None, groups)).strip(" ,.!") for groups in compiled(_QUOTED).findall(text)]


def _refused_phrases(words: str, is_writing: bool, places: Places) -> list[str]:
    """The phrases that the words after a negation ban."""
    lead, *_, tail = ["", ""] if not has(_QUOTED, words) else compiled(_QUOTED).split(words)
    if not lead:
        bare = compiled(_BARE_WORDS).fullmatch(words)
        return [word for word in re.split(r",? or |,? and |, ", bare[1]) if word not in _NOT_WORDS] if bare else []
    if len(lead.split()) > 7 or places.narrowing(tail.lower().rstrip(".")):
        return []
    if has(_SPEECH, lead.lower()):
        is_position = has(r"(?i)\b(start|begin|open|end)\w*\b", lead)  # "never start with So" allows "so"
        return [phrase for phrase in _quoted(words) if not is_position or " " in phrase]
    if not re.fullmatch(r"(?i)( ever| more)?( us(e|ing))?:? ", lead) or re.match(r" (?!or|and|in|any|ever)\w", tail):
        return []
    # With no word for speech, quotation marks may hold a name from code, or a nickname such as "magic numbers".
    return [phrase for phrase in _quoted(words) if is_writing or not has(r"[a-z][A-Z]|^use | (\w+[^s]s|code)$", phrase)]


def _banned_phrases(text: str, is_writing: bool, places: Places) -> Iterator[str]:
    for sentence in (part for whole in sentences(text) for part in whole.split("; ")):
        if verdict := compiled(_VERDICT).fullmatch(sentence):
            sentence = f"avoid {verdict[1]}"
        if swap := re.match(
            rf"(?i)(?!{_NEGATION})(.*[\"'”’]),? (?:instead of|rather than|over|not|never) (.*)", sentence
        ):
            if _quoted(swap[1]) and (is_writing or has(r"(?i)\b(say|write|words?|terms?|use|prefer) [\"'“‘]", swap[1])):
                yield from _refused_phrases(f" {swap[2]}", is_writing or has(_SPEECH, swap[1].lower()), places)
        elif ban := re.search(
            rf"(?i)\b{_NEGATION}(.*?)(?:\b(?:instead|unless|except|but)\b|[,:] (?:use|say|write|prefer)\b|$)", sentence
        ):
            yield from _refused_phrases(ban[1], is_writing, places)


def _with_quotes(text: str) -> str:
    """In "Say use, not utilize" both are words. "Write tests, not docs" is no such thing, unless they are spellings."""
    if not (swap := compiled(_BARE_SWAP).fullmatch(text)):
        return text
    verb, wanted, unwanted = swap.groups()
    are_spellings = wanted[:3] == unwanted[:3] and abs(len(wanted) - len(unwanted)) <= 2 and wanted[-1] == unwanted[-1]
    is_about_words = (verb.lower() == "say" or are_spellings) and not _NOT_WORDS & {wanted, unwanted}
    return f'Say "{wanted}", not "{unwanted}"' if is_about_words and wanted.lower() != unwanted.lower() else text


def phrase_checks(text: str, languages: tuple[str, ...], places: Places, *, is_writing: bool) -> list[Check]:
    text = _with_quotes(text)
    if is_writing or has(rf"(?i){_WORDS_NAMED}", text.partition("`")[0]):  # there, code marks only quote
        text = re.sub(r"`([a-z][a-z' -]*)`", r'"\1"', text)
    if not has(r"[\"'“‘]|[sS]ay|[wW]ord|term", text):
        return []
    texts = (
        tuple(language for language in languages if not places.programming(language)) if languages else (PROSE, COMMIT)
    )
    phrases = dict.fromkeys(phrase.lower().replace("’", "'") for phrase in _banned_phrases(text, is_writing, places))
    words = [phrase for phrase in phrases if re.fullmatch(r"\w[\w ',-]*", phrase) and "_" not in phrase]
    swap = compiled(_ONE_FOR_ANOTHER).fullmatch(text)
    fix = next(iter(_quoted(swap[1] or swap[2])), None) if swap and len(words) == 1 else None
    return [Check(SAY, NEVER, texts, phrase, fix=fix) for phrase in words] if texts else []


def _kind(found: re.Match[str], original: str) -> str:
    """Whether a name is that of a function, of a library, or of neither."""
    name, before, after = found[1], found.string[: found.start()], found.string[found.end() :]
    library, is_marked = name.removesuffix(".js"), f"`{name}" in original.lower()
    looks_like_code = is_marked or has(r"[._]", name)
    if found[2] or (before.endswith(("call ", "calling ")) and (looks_like_code or _is_camel_case(name, original))):
        return CALL
    if library in LIBRARIES:
        is_object = has(r"\b(use|using|import|insteadof|over|not) $", before) and not re.match(r" (?!in\b)\w", after)
        if library not in LIBRARIES_AND_WORDS or is_marked or is_object or name != library:
            return IMPORT
    if before.endswith(("import ", "importing ", "import from ", "importing from ")):
        is_noun = not is_marked and len(name) > 3 and name.endswith(("s", "thing"))
        return IMPORT if not is_noun and re.match(r"$|,| (or|and|in|directly|anywhere)\b", after) else ""
    if before.endswith(("use the ", "using the ", "import the ", "avoid the ")):
        return IMPORT if re.match(r" (library|package|module|crate)\b", after) else ""
    return CALL if is_marked and re.fullmatch(r"\w+\.\w+", name) and not has(_NOT_A_CALL, name) else ""


def _is_camel_case(name: str, original: str) -> bool:
    return name in map(str.lower, re.findall(r"\b[a-z]+[A-Z]\w*", original))


def code_checks(clause: Clause, original: str, parsed: tuple[str, ...], places: Places) -> Iterator[Check]:
    text, whole = clause.text, f"{clause.text} {clause.setting}"
    if not parsed or not has(
        r"\b(no|not|never|avoid|stop|ban|drop|remove|ditch|over|insteadof|banned|forbidden)\b", text
    ):
        return
    for found in compiled(_NAME).finditer(text):
        after = text[found.end() :]
        if not compiled(_NAME_ENDS).match(after) or not (kind := _kind(found, original)):
            continue
        narrowing = places.narrowing(after) or places.narrowing(clause.setting)
        # A library has one purpose, so "for HTTP" does not narrow its ban; "for tokens" narrows that of random().
        is_partial = narrowing and (kind == CALL or narrowing[0] not in ("for", "to"))
        if is_partial or clause.is_softened or places.is_narrow(whole) or attitude(text, *found.span()) != "against":
            continue
        name = found[1].removesuffix(".js") if kind == IMPORT else found[1]
        yield Check(kind, NEVER, parsed, name, files_meant(whole))
        if kind == IMPORT and name in LIBRARIES and files_meant(whole) == "all":
            yield Check(kind, NEVER, (SHELL,), name)
