"""What the front matter of a rule file says about where its rules apply."""

import re

_EVERYTHING = {"**", "**/*", "*", "**/*.*", "*.*", "**/**"}
_MOST_BRACES = 3


def _expand(glob: str) -> list[str]:
    group = re.search(r"\{([^{}]*)\}", glob)
    if group is None or glob.count("{") > _MOST_BRACES or len(glob) > 200:
        return [glob]
    options = (glob[: group.start()] + option.strip() + glob[group.end() :] for option in group[1].split(","))
    return [each for option in options for each in _expand(option)]


def _applies_always(fields: dict[str, str]) -> bool:
    return bool(re.match(r"(?i)\W?true", fields.get("alwaysapply", "")))


def _listed_globs(fields: dict[str, str]) -> list[str]:
    listed = fields.get("paths") or fields.get("globs") or fields.get("applyto") or ""
    listed = re.sub(r"(?m)(?:^|[ \t])#.*", "", listed).strip()
    listed = listed[1:-1] if listed.startswith("[") and listed.endswith("]") else listed
    listed = re.sub(r"(?m)^[ \t]*- |\A[>|]-?$|\A(?:null|~)\Z|[\"'“”‘’]", "", listed)
    entries = re.findall(r"(?:\{[^{}]*\}|[^,\n])+", listed)
    return [glob for entry in entries for glob in _expand(entry.strip()) if glob]


def _from_folder(glob: str, folder: str) -> str:
    sign, glob = ("!", glob[1:]) if glob.startswith("!") else ("", glob.removeprefix("./"))
    if glob.startswith(f"{folder}/"):
        return sign + glob
    return f"{sign}{folder}/{glob.lstrip('/') if '/' in glob.rstrip('/') else f'**/{glob}'}"


def globs_of(fields: dict[str, str], folder: str = "") -> tuple[str, ...]:
    """From the project's root, for a file that speaks for `folder`."""
    globs = _listed_globs(fields)
    globs = [] if _applies_always(fields) or not _EVERYTHING.isdisjoint(globs) else globs
    if not folder:
        return tuple(globs)
    folder = re.sub(r"([\[\]*?])", r"\\\1", folder)
    return tuple(_from_folder(glob, folder) for glob in globs) or (f"{folder}/**",)


def occasion_of(fields: dict[str, str], name: str) -> str:
    """When Cursor would load a rule that no glob attaches: when its description fits, or else when it is named."""
    if "alwaysapply" not in fields or _applies_always(fields) or _listed_globs(fields):
        return ""
    return " ".join(fields.get("description", "").lstrip(">|-").split()).strip("\"'") or name
