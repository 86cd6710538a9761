"""Attune's package: rules and their checks, with nothing about where they came from."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from attune_mcp.taste.axes import Side
from attune_mcp.taste.rules import Category, Check

PackageName = Annotated[str, Meta(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$")]


class PackagedRule(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    text: str
    scope: Literal["global", "project"] = "global"
    category: Category | None = None
    paths: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    context: str = ""
    checks: tuple[Check, ...] = ()


class PackagedAxis(msgspec.Struct, forbid_unknown_fields=True):
    id: str
    side: Side
    directive: str = ""


class Package(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    attune_package: Literal[1]
    name: PackageName
    rules: list[PackagedRule]
    axes: list[PackagedAxis] = []
    schema: str = msgspec.field(default="", name="$schema")
