"""Attune's package: rules and their checks, with nothing about where they came from."""

import re
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from attune_mcp.taste.axes import Side
from attune_mcp.taste.readings import Category, Check

VERSION: Literal[2] = 2
OWN_FILE = "<!-- Written by `attune export`, which replaces this file. -->"
PackageName = Annotated[str, Meta(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$")]


class PackagedRule(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    text: str
    scope: Literal["global", "project"] = "global"
    category: Category | None = None
    paths: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    context: str = ""
    checks: tuple[Check, ...] = ()
    except_paths: tuple[str, ...] = ()
    headings: tuple[str, ...] = ()
    has_title: bool = False
    goes_on: bool = False
    about: tuple[str, ...] = ()
    pinned: bool = False
    unchecked: bool = False


class PackagedAxis(msgspec.Struct, forbid_unknown_fields=True):
    id: str
    side: Side
    directive: str = ""


class Package(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    attune_package: Literal[1, 2]
    name: PackageName
    rules: list[PackagedRule]
    axes: list[PackagedAxis] = []
    schema: str = msgspec.field(default="", name="$schema")


def read_package(document: dict[str, Any]) -> Package:
    """Raises ValueError, naming each place where the document is not a package."""
    from attune_mcp.formats.schemas import faults_in

    if isinstance(version := document["attune_package"], int) and version > VERSION:
        raise ValueError(f"it has format {version}, newer than this Attune reads; upgrade Attune")
    if faults := faults_in(document, Package):
        raise ValueError("; ".join(faults))
    return msgspec.convert(document, Package, strict=False)


def as_comment(rule: PackagedRule) -> str:
    """JSON escapes keep the text from ending the comment or importing a file."""
    text = re.sub("[<>@]", lambda mark: f"\\u{ord(mark[0]):04x}", msgspec.json.encode(rule).decode())
    return f"<!-- attune:rule {text} -->"


def in_comments(text: str) -> list[PackagedRule]:
    return [
        msgspec.json.decode(found, type=PackagedRule) for found in re.findall("<!-- attune:rule ([^<>]*) -->", text)
    ]
