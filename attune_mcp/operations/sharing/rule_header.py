"""The front matter of a rule file. Cursor's is not valid YAML, so keys are read by their lines."""

import re

_EVERYTHING = {"**", "**/*", "*", "**/*.*", "*.*", "**/**"}
_FENCED = re.compile(r"(?ms)^[ \t]*---[ \t]*\n(.*?)^[ \t]*(?:---|\.\.\.)[ \t]*$")
_KEYS = {"description", "globs", "paths", "applyto", "alwaysapply", "name", "type"}
_HEADER_CHARS = 20_000
_MOST_BRACES = 3


def split_header(text: str) -> tuple[dict[str, str], str]:
    """The fields, by lower-case name, and the rest of the file."""
    text = text.lstrip("\n")
    start = re.search(r"(?m)^[ \t]*---[ \t]*$", text[:500])
    header = start and _FENCED.match(text, start.start(), _HEADER_CHARS)
    if not header:
        return {}, text
    entries = re.findall(r"(?m)^[ \t]*[\"']?(\w+)[\"']?[ \t]*:(.*(?:\n+(?![ \t]*[\w-]+[ \t]*:).+)*)", header[1])
    fields = {key.lower(): value.strip() for key, value in entries}
    before = text[: header.start()]
    is_header = not _KEYS.isdisjoint(fields) or (re.match(r"[\w-]+:", header[1]) and not before.strip())
    return (fields, before + text[header.end() :]) if is_header else ({}, text)


def _expand(glob: str) -> list[str]:
    group = re.search(r"\{([^{}]*)\}", glob)
    if group is None or glob.count("{") > _MOST_BRACES or len(glob) > 200:
        return [glob]
    options = (glob[: group.start()] + option.strip() + glob[group.end() :] for option in group[1].split(","))
    return [each for option in options for each in _expand(option)]


def globs_of(fields: dict[str, str]) -> tuple[str, ...]:
    listed = fields.get("paths") or fields.get("globs") or fields.get("applyto") or ""
    listed = re.sub(r"(?m)(?:^|[ \t])#.*", "", listed).strip()
    listed = listed[1:-1] if listed.startswith("[") and listed.endswith("]") else listed
    listed = re.sub(r"(?m)^[ \t]*- |\A[>|]-?$|\A(?:null|~)\Z|[\"'“”‘’]", "", listed)
    globs = [glob for found in re.findall(r"(?:\{[^{}]*\}|[^,\n])+", listed) for glob in _expand(found.strip()) if glob]
    applies_always = re.match(r"(?i)\W?true", fields.get("alwaysapply", "")) or not _EVERYTHING.isdisjoint(globs)
    return () if applies_always else tuple(globs)
