"""Dockerfiles."""

import re

from attune_mcp.checks.detectors import Forms, reads
from attune_mcp.checks.parts import Part, Span

_FROM = r"(?im)^FROM[ \t]+(?:--\S+[ \t]+)*(?P<image>\S+)(?:[ \t]+AS[ \t]+(?P<stage>\S+))?[ \t]*$"


@reads()
def unpinned(part: Part) -> Forms:
    stages = {"scratch"}
    for found in re.finditer(_FROM, part.code_only):
        name = found["image"].rpartition("/")[2].lower()
        if name not in stages and (name.endswith(":latest") or not re.search("[:@$]", name)):
            yield "absent", Span(*found.span("image"))
        stages.add((found["stage"] or "").lower())


@reads()
def root(part: Part) -> Forms:
    """Only a file that says what to run is whole."""
    starts = list(re.finditer(r"(?m)^(?:CMD|ENTRYPOINT)\b", part.code_only))
    stages = list(re.finditer(_FROM, part.code_only))
    if not (starts and stages):
        return
    own = [stages[0], *(stage for stage in stages if stage.start() < starts[-1].start())][-1]
    builds_on_another = any(own["image"].lower() == (stage["stage"] or "").lower() for stage in stages)
    users = re.findall(r"(?m)^USER[ \t]+\W?([\w$]+)", part.code_only[0 if builds_on_another else own.start() :])
    is_root = users[-1] in ("root", "0") if users else not re.search("nonroot|unprivileged", part.code_only)
    if is_root:
        yield "absent", Span(*starts[-1].span())


@reads()
def recommended_packages(part: Part) -> Forms:
    for found in re.finditer(r"\bapt(?:-get)?\b(?:[^\n&;|\\]++|\\\s*+)*+", part.code_only):
        if re.search(r"\sinstall\b", found[0]) and "--no-install-recommends" not in found[0]:
            yield "absent", Span(*found.span())
