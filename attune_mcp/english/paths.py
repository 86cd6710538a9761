"""Rules about paths: "don't edit `dist/`", "never commit `.env`", "don't create new `.md` files"."""

import re
from collections.abc import Iterator

from attune_mcp.english.patterns import compiled, has
from attune_mcp.english.requirements import AN_EXCEPTION
from attune_mcp.taste.readings import NEVER, PATH, RUN, SHELL, TOUCH, WHEN_NEW, Check

_A_PATH = r"`?((?:[\w*.-]+/)+[\w*.-]*|[\w*-]*(?:\.[A-Za-z*][\w*-]*)+)`?"
_PATHS = rf"(?P<paths>{_A_PATH}(?:(?:,? or |,? and |, ){_A_PATH})*)"
_BAN = r"(?i)(?:please )?(?:never|do not|don['’]?t|avoid)"
_ENDS = r"(?:[.!]?$|\. |[;:] | [-–—] | \(|, (?:it|they)\b)"
_AND_SECRETS = r"(?:(?:,? or|,? and|,) (?:credentials|secrets|(?:API )?keys|tokens))*"
_TOUCHING = (
    rf"{_BAN} (?:(?:manually|directly|hand)[ -]|read or )?"
    r"(?P<verb>(?:edit|modif|touch|chang|overwrit|writ|commit|stag)\w*)(?: or (?:edit|modify|delete|remove))?(?: to)? "
    rf"(?:(?:any |the |generated )*(?:files?|code|anything) (?:in|under|inside) )?(?:the )?{_PATHS}"
    rf"(?: (?:files?|folder|directory))?{_AND_SECRETS}(?: (?:directly|by hand|manually))?{_ENDS}"
)
_LOCK_FILES = "uv.lock, poetry.lock, yarn.lock, bun.lock, Cargo.lock, package-lock.json or pnpm-lock.yaml"
_ON_REQUEST = r"(?i) (?:unless|without) (?:\w+ ){0,3}?(?:ask|request)\w*(?: [\w ]{1,20})?"
_MARKDOWN_FILES = r"(?i)\b(?:markdown files|documentation files \(`?\*?\.md`?\)(?: or README files)?)"
_CREATING = (
    rf"{_BAN} (?:proactively )?(?:creat|generat|add)(?:e|ing)? (?:any |new |extra )*{_PATHS} files(?:{_ENDS}|, I )"
)
_BUT_ONE = rf"(?i)(?:[.,;] | \()(?:except (?:for )?{_A_PATH}|{_A_PATH} is the (?:only )?(?:one|exception))\)?\.?$"


def _as_a_glob(path: str) -> str:
    """`.csv` is the ending of some files, where `.env` is the name of one."""
    return f"*{path}" if re.fullmatch(r"\.\w{1,4}", path) and path != ".env" else path


def _changes(text: str) -> Iterator[Check]:
    text = re.sub(rf"^({_A_PATH}) is read-only(?=\.?$)", r"Never edit \1", text)
    text = re.sub(r"(?i)\block ?files(?= (?:manually|directly|by hand))", _LOCK_FILES, text)
    if (found := compiled(_TOUCHING).match(text)) and not has(AN_EXCEPTION, text):
        for path in re.findall(_A_PATH, found["paths"]):
            if has(r"^\w+\.[a-z]+[A-Z]\w*$", path):  # a setting, such as `system.stateVersion`
                continue
            if found["verb"].lower().startswith(("commit", "stag")):
                yield Check(RUN, NEVER, (SHELL,), f"git add {_as_a_glob(path).rstrip('/')}")
            else:
                yield Check(TOUCH, NEVER, (PATH,), path.removeprefix("./"))


def _new_files(text: str) -> Iterator[Check]:
    text = compiled(_MARKDOWN_FILES).sub(".md files", compiled(_ON_REQUEST).sub("", text))
    spared = tuple((found[1] or found[2]).lower() for found in compiled(_BUT_ONE).finditer(text))
    text = compiled(_BUT_ONE).sub("", text)
    if (found := compiled(_CREATING).match(text)) and not has(rf"{AN_EXCEPTION}|\b(fine|ok|okay|may|can)\b", text):
        for path in re.findall(_A_PATH, found["paths"]):
            yield Check(TOUCH, NEVER, (PATH,), _as_a_glob(path), excepting=spared, at=WHEN_NEW)


def path_checks(text: str) -> list[Check]:
    return [*_changes(text), *(_new_files(text) if "files" in text else ())]
