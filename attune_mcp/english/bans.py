"""Rules that ban something in code by its name: "never import X", "never call X", "never use `X`"."""

import re
from collections.abc import Iterator

from attune_mcp.english.attitudes import attitude, modifier
from attune_mcp.english.clauses import Clause
from attune_mcp.english.lexicon import (
    ALSO_METHODS,
    DESCRIBERS,
    FUNCTIONS,
    FUNCTIONS_TOO,
    KEYWORDS,
    PROGRAMS,
    SHARED_METHODS,
    any_of,
)
from attune_mcp.english.libraries import ALSO_WORDS, LIBRARIES, PURPOSES, names_a_rival
from attune_mcp.english.literals import Literal, runs_in
from attune_mcp.english.narrowing import Narrowing
from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.places import Places, files_meant, folders_meant
from attune_mcp.english.scenes import Scene
from attune_mcp.english.subjects import is_for_a_part
from attune_mcp.taste.readings import CALL, IMPORT, JUDGMENT, KEYWORD, NEVER, SCRIPT, SHELL, USE, Check

_NAME = r"(?<![\w.@/)-])\.?((?:dart:|@)?[a-z_](?:[\w./-]|::)*\w)(\(\))?"
_NOT_A_CALL = (
    r"\.(md|json|jsx?|tsx?|py|txt|toml|ya?ml|lock|env|css|html|sh|com?|org|net|io|dev|rs|go|sql|csv|cfg|ini|log)$"
)
_WHICH_LIBRARY = ("entire", "whole", "full", "standard", "same", "other", "wrong", "main", "root", "parent", "core")
_BEFORE_A_LIBRARY = (
    rf"\b(use|using|import|want|reach for|insteadof|over|(?<=, )(not|never)|(use|prefer) (\S+ ){{1,4}}not"
    rf"|{any_of(LIBRARIES)} (or|not)) $"
)
_ANOTHER_FUNCTION = rf"\b({any_of(FUNCTIONS)}|eval|unwrap|alert|pry)\b"
_IN_A_LIST = r"(,|\b(or|use|call|no)) $"
_A_MODULE_OF_GO = r"^(github\.com|golang\.org|gopkg\.in)/"
_PLACEHOLDERS = ("foo", "bar", "baz", "qux")
_SHOWS_A_SHAPE = r"^(camelCase|snake_case|PascalCase)$|[a-z](Something|Foo|Xxx|Xyz)$"
_A_STAND_IN_OWNER = r"^(?:e|ex|err|df|obj|arr)\.(?=\w+$)"  # `e.printStackTrace()` means that of any error
_NAME_ENDS = (
    r"$|[,/:]| (is (?=banned|forbidden)\w+|or|as a dependency|and|library|package|module|crate|directly|anywhere|here"
    r"|calls?|at all|ever|either|in|for|to)\b"
)

_TOKEN_SHAPES = {
    "a dotted name": r"[A-Za-z_]\w*(?:(?:\.|::)[A-Za-z_]\w+)+",
    "a decorator, a directive, a flag or a pseudo-class": r"[@!#:][A-Za-z][\w-]+",
    "an empty pair of braces or brackets": r"\w+(?:\{\}|\(\))",
    "a property with its value": r"[a-z-]+: ?[a-z-]+|\w+=(?:True|False|None)",
    "a word, or keywords in capitals": r"[A-Za-z_]\w+|[A-Z]{2,}(?: [A-Z]{2,})+|\?\?|\?\.|:=|<>",
    "a call with one plain argument": r"[\w.]+\((?:\d|'\w+')\)",
    "a call with a hole in it": r"(?:raise |throw new |for \w in )?[\w.]{4,}\((?:[\w.]+\()?(?:\.\.\.|x)\)+(?: ==)?",
    "keywords and signs": r"(?:export|import|as|new) (?:\* from|\* as|unknown as|Array|Object)|\[\[",
    "a keyword with what follows it": r"(?:return|lateinit|extern|static|using namespace) [a-z]+",
    "a member": r"\.[a-z]+[A-Z]\w+",
    "a directive or an attribute, with its word": r"#pragma \w+|@unchecked \w+",
    "a macro, an attribute or an operator": r"[a-z_]+!|#\[\w+\(\w+\)\]|!!",
    "a type with its arguments": r"[A-Z]\w+<(?:dyn )?[A-Z]\w+>",
    "a call on a fixed argument": r"\.?[\w.]+\((?:[\w.]+\(\)|\"\w+\")\)",
    "a command with its flag": r"echo -[en]",
    "keywords of SQL": r"(?:full|cross|natural)(?: outer)? join|not in|select distinct",
}
_NEEDS_NO_LANGUAGE = r"[.@=*]|:[: ]|[a-z][A-Z]|^as |\(\.\.\.\)|\w!$"
_BEFORE_A_TOKEN = (
    r"(?:^|\b(?:no|not|never|avoid|stop|insteadof|over|ban)(?: ever)?(?: (?:use|using|write|writing|call|calling|leave"
    r"|pass|want|see|suggest|assign to|reach for|add|import|read|reading|type \w+ (?:with|as)"
    r"|(?:hide|silence|suppress) \w+ with|(?:query )?(?:with|by"
    r"|via)))?)"
    r"(?: [\w()]+(?:,| or))*(?: (?:an?|the"
    r"|any|plain|bare|raw))? ?$"
)
_ABOUT_NAMES = (
    r"\b(nam(e|es|ed|ing)|like|e\.g|such as|prefix\w*|suffix\w*|call (it|them)|alias\w*|folders?|branch\w*|flags?"
    r"|(bash|shell) commands)\b"
)
_A_WAY_TO_NAME = (
    r"\b(names?|naming|identifiers|prefix\w*|suffix\w*|underscores?|(lower|upper|camel|snake|pascal|kebab).?case)\b"
)
_ILLUSTRATES = r"(\S+ ){2}\S+: literal\d+,? not $"  # of a pair of names, as in "put the kind last: `A`, not `B`"
_IN_ONE_ROLE = r"\b(catch|throw|raise|rescue|extend)\b"  # the class is still needed in its other roles
_TO_HIDE = r"\b(hide|silence|suppress) \w+ with $"
_FOR_ONE_PURPOSE = r" for \w.* insteadof $| (when|if|where) \w.* (not|insteadof) $"  # so is its rival, then
_THE_NEXT_WISH = r"\w not \w+, X(?!,? or )"  # "A not B, `C` for D" is two wishes
_AFTER_A_TOKEN = (
    r"(?: (?:statements?|keywords?|types?|functions?|operators?|columns?|directly|at all|ever|by hand"
    r"|calls?|macros?|annotations?|decorators?|attributes?|directives?|(?:left )?behind))*"
)


def _kind(found: re.Match[str], original: str) -> str:
    """Whether a name is that of a function, of a library, or of neither."""
    name, before, after = found[1], found.string[: found.start()], found.string[found.end() :]
    library, is_marked = name.removesuffix(".js"), f"`{name}" in original.lower()
    looks_like_code = is_marked or has(r"[._]", name)
    if name in _PLACEHOLDERS or before.endswith("throw new "):  # that is one use of a class, and no call
        return ""
    is_listed_with_one = (
        name in FUNCTIONS_TOO and has(_ANOTHER_FUNCTION, f"{before} {after}") and has(_IN_A_LIST, before)
    )
    if (
        name in FUNCTIONS
        or is_listed_with_one
        or found[2]
        or (before.endswith(("call ", "calling ")) and (looks_like_code or _is_camel_case(name, original)))
    ):
        return CALL
    if has(_A_MODULE_OF_GO, name) and has(_BEFORE_A_LIBRARY, before):
        return IMPORT
    if library in LIBRARIES:
        is_object = has(_BEFORE_A_LIBRARY, before) and not re.match(r" (?!in\b|or\b|for\b|as a dep)\w", after)
        is_quoted = has(rf"(?i)[\"“']{re.escape(name)}\b", original)  # then it is a word
        is_listed = names_a_rival(original, library) and not is_quoted
        is_object = (is_object or after.startswith(" library")) and not is_quoted
        if library not in ALSO_WORDS or is_marked or is_object or name != library or is_listed:
            return IMPORT
    is_another_path = is_marked and "/" in name and has(r"^import .* from \S+/\S+,? (not|never|insteadof) $", before)
    if (
        is_another_path
        or has(r"\bimport(ing)? (from )?$", before)
        or (is_marked and has(r"\bimport (\S+(,| or) )+$", before))
    ):
        is_noun = not is_marked and "/" not in name and len(name) > 3 and name.endswith(("s", "thing"))
        return IMPORT if not is_noun and re.match(r"$|,| (or|and|in|directly|anywhere)\b", after) else ""
    if has(r"\b(use|using|import|avoid|not|never|over|insteadof) the (old |legacy )?$", before):
        is_a_name = looks_like_code or name not in _WHICH_LIBRARY
        return IMPORT if is_a_name and re.match(r" (library|package|module|crate)\b", after) else ""
    return ""


def _is_camel_case(name: str, original: str) -> bool:
    return name in map(str.lower, re.findall(r"\b[a-z]+[A-Z]\w*", original))


def code_checks(clause: Clause, original: str, scene: Scene, places: Places) -> Iterator[Check]:
    text, whole, parsed = clause.text, f"{clause.text} {clause.setting}", scene.parsed
    if not parsed or not has(
        r"\b(no|not|never|avoid|stop|ban|drop|remove|ditch|over|insteadof|banned|forbidden)\b", text
    ):
        return
    for found in () if is_for_a_part(text, places) else compiled(_NAME).finditer(text):
        after = text[found.end() :]
        if not compiled(_NAME_ENDS).match(after) or not (kind := _kind(found, original)):
            continue
        narrowing = places.narrowing(after) or places.narrowing(clause.setting)
        purpose = PURPOSES.get(found[1].removesuffix(".js"), "") if kind == IMPORT else ""
        is_partial = narrowing and not Narrowing(*narrowing).is_all_of(purpose)
        if is_partial or clause.is_softened or places.is_narrow(whole) or attitude(text, *found.span()) != "against":
            continue
        if kind == IMPORT and after.startswith(" directly") and has(r"\b(over|insteadof) ", text):
            continue  # the library is still used, through what is preferred
        if kind == CALL and modifier(text[: found.start()]) not in ("", *DESCRIBERS):
            continue
        name = found[1].removesuffix(".js") if kind == IMPORT else found[0].removesuffix("()")
        name = re.sub(_A_STAND_IN_OWNER, ".", name) if kind == CALL else name
        name = name if name.lstrip(".") in ALSO_METHODS else name.lstrip(".")
        is_any_type_s = kind == CALL and name not in ALSO_METHODS and name.lstrip(".") in SHARED_METHODS
        excepting = (JUDGMENT,) if is_any_type_s else ()
        is_a_library = kind == IMPORT and name in LIBRARIES
        is_only_hinted = scene.languages == scene.frame.hinted and scene.languages != scene.limited
        languages = places.parsed if is_a_library and is_only_hinted else parsed  # jQuery is no Python under "Django"
        yield Check(kind, NEVER, languages, name, files_meant(whole), excepting, only_in=places.genres(whole))
        if is_a_library and files_meant(whole) == "all" and not folders_meant(whole):
            yield Check(kind, NEVER, (SHELL,), name)


def remedies(check: Check, said: list[Clause]) -> Iterator[str]:
    """Longer names that hold the banned one and that the rule asks for, such as `Number.isNaN` and `fs/promises`."""
    name = re.escape(check.value.lower().strip(".()"))
    longer = rf"(?<![\w./])(?:{name}[/.]\w+|[\w.]+\.{name})\b"
    for clause in said:
        for found in re.finditer(longer, clause.text):
            end = found.end() + len("()") * clause.text.startswith("()", found.end())
            if attitude(clause.text, found.start(), end) in ("for", "allows"):
                yield found[0]


def _only_ends_the_last(clause: Clause, last: Clause) -> bool:
    """In "paths must use `PathBuf`, never `String`", the ban is for paths alone."""
    names_its_cases = has(r"^(?!(we|i|you|always|code) )\w+( \w+)? (must|should|uses?) ", last.text)
    return names_its_cases and has(r"^(not|never) literal\d", clause.text)


def without_examples(said: list[Clause]) -> list[Clause]:
    """A rule on how to name things shows a good name and a bad one, and so may the end of any long rule."""
    is_about_names = any(has(_A_WAY_TO_NAME, clause.text) for clause in said[:1])
    orders = [clause for clause in said[2:] if not has(r"^not (literal\d|\S+\()", clause.text)]
    if said[1:] and _only_ends_the_last(said[1], said[0]):
        return [said[0], *orders]
    return said[:1] if is_about_names else [*said[:2], *orders]


def _languages_of(token: str, named: tuple[str, ...], scene: Scene) -> tuple[str, ...]:
    """A plain word means something else in each language, so it needs one."""
    if not named and (token in KEYWORDS or has(_NEEDS_NO_LANGUAGE, token)):
        return scene.parsed
    is_plain = token.isidentifier() and "_" not in token
    return tuple(
        SCRIPT if each == SHELL else each for each in dict.fromkeys(named) or (() if is_plain else scene.sole_language)
    )


def _token(literal: Literal) -> str:
    """The piece of code that is meant, without what only stands for its arguments. Empty if it is an example."""
    token = re.sub(r"\((?:n|\d\d+|\.\.\.|…)\)$|(?<=!)\(\)$|(\.\w+)<(?:\w+|\.\.\.)>$", r"\1", literal.text)
    token = literal.text if has(r"^(raise|throw) |\(\w.*\(", literal.text) else token
    is_code = literal.is_code and compiled("|".join(_TOKEN_SHAPES.values())).fullmatch(token)
    is_a_name = token not in (*PROGRAMS, *_PLACEHOLDERS) and not has(_SHOWS_A_SHAPE, token)
    return token if is_code and is_a_name and not has(rf"(?i){_NOT_A_CALL}", token) else ""


def token_checks(clause: Clause, literals: list[Literal], scene: Scene, places: Places) -> Iterator[Check]:
    """The clause has stand-ins for the literals."""
    whole = f"{clause.text} {clause.setting}"
    named = tuple(filter(places.named_by_title, places.named(f"{clause.setting} {clause.text}"))) or scene.languages
    if clause.is_softened or has(_ABOUT_NAMES, whole) or places.is_narrow(whole) or places.narrowing(clause.setting):
        return
    for run in () if is_for_a_part(clause.text, places) else runs_in(clause.text, literals):
        tail = compiled(rf"^{_AFTER_A_TOKEN}").sub("", run.after)
        is_whole = has(r"^$|^[,:]|^ (in|for|to|anywhere|and|or)\b", tail) and not places.narrowing(tail)
        is_whole = is_whole or has(r"^ (is|are) (banned|forbidden|not allowed)$", tail)
        is_whole = is_whole and not has(_FOR_ONE_PURPOSE, run.before)
        is_whole = is_whole and not has(_THE_NEXT_WISH, run.before + "X" + run.after)
        if is_whole and has(_BEFORE_A_TOKEN, run.before) and attitude(clause.text, *run.span) == "against":
            # A part of what is wanted cannot be banned: "`union all`, never `union`".
            wanted = {word for each in literals if " " in each.text for word in each.text.split()}
            meant = [each for each in run.literals if each.text not in wanted]
            if has(f"{_ILLUSTRATES}|{_IN_ONE_ROLE}", run.before):
                meant = [each for each in meant if not has(r"^([A-Z][a-z]+)+$", each.text)]
            if has(_TO_HIDE, run.before):  # a keyword has other uses
                meant = [each for each in meant if not each.text.isidentifier()]
            at = KEYWORD if has(r"^ (statement|keyword)", run.after) else ""
            for token in filter(None, map(_token, meant)):
                languages = _languages_of(token, named, scene)
                if not languages or (token == "any" and "python" in languages):  # there it would find the function
                    continue
                yield Check(USE, NEVER, languages, token, files_meant(whole), at=at, only_in=places.genres(whole))
